"""The visibility of a symbol, by Clang's rules.

It is the narrowest of several: the declaration's own, its class's, and those of its template arguments.
What has none from an attribute or a pragma has that of `-fvisibility`.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from hipfront.codegen import mentions
from hipfront.ir.module import Visibility
from hipfront.options import Options
from hipfront.sema.declarations import attributes
from hipfront.sema.declarations.visibility import INHERITED
from hipfront.source.stack import recursive
from hipfront.tree.declarations import Decl, Function, Namespace, Record, Tag, Variable
from hipfront.tree.kinds import SpecializationKind

_WIDTHS: Final = {Visibility.HIDDEN: 0, Visibility.PROTECTED: 1, Visibility.DEFAULT: 2}


class Computed(NamedTuple):
    visibility: Visibility
    is_explicit: bool


_UNLIMITED: Final = Computed(Visibility.DEFAULT, False)


def _narrower(a: Computed, b: Computed) -> Computed:
    if a.visibility is b.visibility:
        return a if a.is_explicit else b
    return a if _WIDTHS[a.visibility] < _WIDTHS[b.visibility] else b


def _written(decl: Decl, name: str) -> Computed | None:
    """An instance has that of its template."""
    pattern = decl.pattern if isinstance(decl, Record) else None
    for source in (decl, pattern, decl.template):
        if source and (attribute := source.attributes.get(name)):
            return Computed(Visibility(attributes.text(attribute).replace("internal", "hidden")), True)
    return None


class Visibilities:
    def __init__(self, options: Options) -> None:
        self.by_flag = Computed(Visibility(options.visibility), False)
        self._known: dict[tuple[Decl, bool, bool], Computed] = {}

    def of(self, decl: Decl, for_type: bool, is_settled: bool = False) -> Computed:
        """With `is_settled`, a member has its own visibility, and only template arguments count."""
        key = decl, for_type, is_settled
        if key not in self._known:
            self._known[key] = self._compute(decl, for_type, is_settled)
        return self._known[key]

    def _limited(self, found: Computed, part: object, for_type: bool, is_settled: bool) -> Computed:
        for named in mentions.declarations_in(part):
            own = self.of(named, True) if isinstance(named, Tag) else self.of(named, for_type, is_settled)
            found = _narrower(found, own)
        return found

    @recursive
    def _compute(self, decl: Decl, for_type: bool, is_settled: bool) -> Computed:
        parent = decl.parent
        if isinstance(parent, Function):
            return self.of(parent, for_type, is_settled)
        own = None
        if not is_settled:
            own = (_written(decl, "type_visibility") if for_type else None) or _written(decl, "visibility")
        if isinstance(parent, Tag):
            outer = self.of(parent, for_type, is_settled or own is not None)
            if own and parent.linkage_request == SpecializationKind.SPECIALIZED:
                return own
            found = _narrower(own or _UNLIMITED, outer)
        elif isinstance(parent, Namespace) and not is_settled:
            found = own or _written(decl, INHERITED) or self.by_flag
        else:
            found = _UNLIMITED
        if isinstance(decl, Variable) and not found.is_explicit and not decl.extern_c:
            found = self._limited(found, decl.type, for_type, is_settled)
        is_own_word = own is not None and decl.linkage_request == SpecializationKind.SPECIALIZED
        if is_own_word and "visibility" in decl.attributes:
            return found
        return self._limited(found, [*decl.template_arguments], for_type, is_settled)
