"""Letting go of a function's instructions as soon as it is complete.

If only the module's text is wanted, a function that no pass will change is printed at once. If only
diagnostics are wanted, it is not even printed. Either way the next function reuses its memory.

At -O0 the inliner runs last, so a function that is always inlined, or calls one that is, stays open until the
inliner is done with it. It may turn out that the inliner needs a closed one after all: `flatten` takes in any
callee, and a function may get its attribute after a call to it. The module is then generated again, with
nothing closed.
"""

from __future__ import annotations

from hipfront.codegen.definitions import Definition
from hipfront.ir import module as m
from hipfront.ir.attributes import AttrKind
from hipfront.ir.printer import Printer


class Closer:
    def __init__(self, printer: Printer | None, awaits_inliner: bool) -> None:
        self._printer = printer
        self._awaits_inliner = awaits_inliner
        self._has_flatten = False
        self._has_closed = False
        self._named: set[m.GlobalValue] = set()  # by those that are closed

    def offer(self, definition: Definition, has_calls_to_inline: bool) -> None:
        function = definition.function
        if self._awaits_inliner:
            self._has_flatten |= "flatten" in definition.decl.attributes
            if self._has_flatten or has_calls_to_inline or _is_always_inlined(function):
                return
        self._has_closed = True
        self._named.update(definition.uses.named)
        self.close(function)

    def close(self, function: m.Function) -> None:
        function.printed_body = self._printer.body(function) if self._printer else ""
        function.free_code()

    @property
    def was_too_early(self) -> bool:
        return self._has_closed and (self._has_flatten or any(map(_is_always_inlined, self._named)))


def _is_always_inlined(value: m.GlobalValue) -> bool:
    return isinstance(value, m.Function) and value.group.has(AttrKind.ALWAYSINLINE)
