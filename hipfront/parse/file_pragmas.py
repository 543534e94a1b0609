"""The pragmas that hold over a stretch of the file: packing, sides, visibility and those of floats.

They count wherever they stand, even in a host function or a template that is never parsed. So all of them are
read before parsing starts, into `Sema.pragma_timeline`. When the parser meets one, it only steps over it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse import pragmas, skipping
from hipfront.sema.context import unsupported
from hipfront.sema.environment import Pragmas
from hipfront.sema.expressions import literals
from hipfront.source.diagnostics import SourceError
from hipfront.tree.expressions import Literal
from hipfront.tree.statements import FloatSettings

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_FLOAT_OPTIONS: Final = {
    "contract": ("on", "off", "fast"),
    "reassociate": ("on", "off"),
    "reciprocal": ("on", "off"),
}
_CLASS_KEYS: Final = frozenset(("struct", "class", "union"))


class _Scan:
    def __init__(self, p: Parser) -> None:
        self.p = p
        self.state = Pragmas()
        self.pushed: list[tuple[str, int]] = []  # by `pack(push)`: a label, and the packing
        self.visibilities: list[tuple[int, str]] = []  # outside each `visibility push`
        self.forcing = 0  # how many `begin`s are open
        self.blocks: list[tuple[int, FloatSettings]] = []  # where each ends, and the settings outside it

    def change(self, position: int, state: Pragmas) -> None:
        self.state = state
        self.p.s.pragma_timeline.change(position, state)

    def close_blocks(self, position: int) -> None:
        while self.blocks and self.blocks[-1][0] <= position:
            end, floats = self.blocks.pop()
            self.change(end, self.state._replace(floats=floats))


def _alignment(p: Parser) -> int:
    at = p.advance()
    if at.type == "NUMBER":
        value = literals.number(p.s, at)
        if isinstance(value, Literal) and value.type.is_integer and value.value in (0, 1, 2, 4, 8, 16):
            return int(value.value)
    raise SourceError(at, "expected #pragma pack parameter to be '1', '2', '4', '8', or '16'")


def _pack(scan: _Scan, start: int) -> Pragmas:
    """pack ( [alignment] | show | push [, label] [, alignment] | pop [, label] [, alignment] )"""
    p, packing = scan.p, scan.state.packing
    p.advance()
    p.expect("(")
    if p.value in ("push", "pop"):
        is_push, label = p.advance().value == "push", ""
        if p.value == "," and p.tokens[p.pos + 1].type == "ID":
            p.advance()
            label = p.advance().value
        wanted = _alignment(p) if p.accept(",") else None
        if is_push:
            scan.pushed.append((label, packing))
        elif matches := [i for i, (name, _) in enumerate(scan.pushed) if label in ("", name)]:
            packing = scan.pushed[matches[-1]][1]
            del scan.pushed[matches[-1] :]
        packing = packing if wanted is None else wanted
    elif not p.accept("show"):
        packing = 0 if p.value == ")" else _alignment(p)
    p.expect(")")
    return scan.state._replace(packing=packing)


def _force(scan: _Scan, start: int) -> Pragmas:
    """clang force_cuda_host_device begin | end"""
    p = scan.p
    p.seek(p.pos + 2)
    at = p.advance()
    if at.value not in ("begin", "end"):
        raise SourceError(at, "expected 'begin' or 'end'")
    if at.value == "end" and not scan.forcing:
        raise SourceError(at, "force_cuda_host_device end pragma without matching begin")
    scan.forcing += 1 if at.value == "begin" else -1
    return scan.state._replace(forces_host_device=scan.forcing > 0)


def _visibility(scan: _Scan, start: int) -> Pragmas:
    """GCC visibility push ( name ) | GCC visibility pop"""
    p = scan.p
    p.seek(p.pos + 2)
    at = p.advance()
    if at.value == "pop":
        if not scan.visibilities:
            raise SourceError(at, "#pragma visibility pop with no matching #pragma visibility push")
        return scan.state._replace(visibility=scan.visibilities.pop())
    if at.value != "push":
        raise SourceError(at, "expected 'push' or 'pop'")
    p.expect("(")
    name = p.advance()
    if name.value not in ("default", "hidden", "protected", "internal"):
        raise SourceError(name, f"unknown visibility '{name.value}'")
    p.expect(")")
    scan.visibilities.append(scan.state.visibility)
    p.s.has_visibility = True
    return scan.state._replace(visibility=(start, name.value))


def float_settings(p: Parser) -> FloatSettings:
    """STDC FP_CONTRACT state | clang fp option ( state ) ..."""
    is_standard = p.value == "STDC"
    p.seek(p.pos + 2)
    if is_standard:
        at = p.advance()
        if at.value not in ("ON", "OFF", "DEFAULT"):
            raise SourceError(at, "expected 'ON' or 'OFF' or 'DEFAULT' in pragma")
        return (("contract", at.value.lower()),)
    settings = []
    while p.value != "#end":
        settings.append(pragmas.option(p, _FLOAT_OPTIONS, "clang fp"))
    return tuple(settings)


def opened_block(p: Parser, start: int) -> int | None:
    """Where the `{` is, if the pragma at `start` has only pragmas between it and the start of a block."""
    pos = start - 1
    while p.values[pos] == "#end":
        while p.values[pos] != "#pragma":
            pos -= 1
        pos -= 1
    if p.values[pos] != "{" or p.tokens[pos - 1].type == "STRING":
        return None
    head = pos - 1
    while p.values[head] not in ("namespace", ";", "{", "}", ""):
        head -= 1
    return None if p.values[head] == "namespace" else pos


def _floats(scan: _Scan, start: int) -> Pragmas:
    """At the start of a block it holds to the block's end, and anywhere else to the end of the file."""
    p, floats = scan.p, scan.state.floats
    settings = float_settings(p)
    if (opening := opened_block(p, start)) is not None:
        scan.blocks.append((skipping.after_group(p, opening), floats))
    return scan.state._replace(floats=tuple((dict(floats) | dict(settings)).items()))


_RULES: Final[dict[tuple[str, str], Callable[[_Scan, int], Pragmas]]] = {
    ("pack", "("): _pack,
    ("clang", "force_cuda_host_device"): _force,
    ("GCC", "visibility"): _visibility,
    ("clang", "fp"): _floats,
    ("STDC", "FP_CONTRACT"): _floats,
}


def is_about_floats(p: Parser) -> bool:
    return _RULES.get((p.value, p.ahead())) is _floats


def read_all(p: Parser) -> None:
    """A mistake in one waits for the parser to meet it, as host code is not checked."""
    scan, values, start = _Scan(p), p.values, -1
    for _ in range(values.count("#pragma")):
        start = values.index("#pragma", start + 1)
        if rule := _RULES.get((values[start + 1], values[start + 2])):
            scan.close_blocks(start)
            p.seek(start + 1)
            try:
                state = rule(scan, start)
                pragmas.end(p)
                scan.change(p.pos, state)
            except SourceError as error:
                p.pragma_errors[start] = error
    scan.close_blocks(len(values))
    p.seek(0)


def step_over(p: Parser) -> bool:
    """Just after `#pragma`. Returns whether it is one of these, and then stands at its end."""
    if (p.value, p.ahead()) not in _RULES:
        return False
    if error := p.pragma_errors.get(p.pos - 1):
        raise error
    p.seek(p.values.index("#end", p.pos))
    return True


def check_member_body(p: Parser, class_end: int) -> None:
    """Clang reads a body in a class after the class, and only then acts on the pragmas in it."""
    timeline, end = p.s.pragma_timeline, skipping.after_group(p, p.pos)
    first, last, late = (timeline.at(pos)._replace(floats=()) for pos in (p.pos, end, class_end))
    if first.packing != last.packing or (first != late and not _CLASS_KEYS.isdisjoint(p.values[p.pos : end])):
        raise unsupported(p.token, "a pragma that changes between this body and the end of its class is")
