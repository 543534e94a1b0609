"""Putting the worker's numbers into words, at the user's lines."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from hipfront.simulate.kernels import Prepared
from hipfront.simulate.outcomes import LineCounts
from hipfront.simulate.program import Site
from hipfront.simulate.protocol import (
    OBJECT_SHIFT,
    FaultRecord,
    LaunchRequest,
    ObjectRow,
    Problem,
    Size,
    Tally,
)
from hipfront.source.locations import locate
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import Token

# The flag, and what the thread does.
_WORDING: Final = {
    Problem.READ_OUTSIDE: ("out-of-bounds", "reads {size} {place}"),
    Problem.WRITE_OUTSIDE: ("out-of-bounds", "writes {size} {place}"),
    Problem.WRITE_TO_CONSTANT: ("out-of-bounds", "writes to {variable}, which is read-only"),
    Problem.RACE: ("race", "{access} {variable} at byte {offset}, in a race with another thread"),
    Problem.UNSET_CONDITION: ("uninitialised", "decides on a value that was never set"),
    Problem.UNSET_ADDRESS: ("uninitialised", "makes an address from a value that was never set"),
    Problem.UNSET_STORE: ("uninitialised", "stores a value that was never set to global memory"),
    Problem.SPLIT_BARRIER: ("barrier", "reaches a barrier without the rest of its wave"),
    Problem.OTHER_BARRIER: ("barrier", "waits at a barrier while another wave waits at a different one"),
    Problem.TRAP: ("trap", "traps"),
    Problem.UNREACHABLE: (
        "trap",
        "reaches code that is marked unreachable, or ends a function without a result",
    ),
    Problem.HANG: ("hang", "is still in this loop after {steps} steps; raise max_steps if it would end"),
}
_NOTES: Final = {
    Problem.RACE: "{other} {other_access} it here, and no barrier or release and acquire orders the two",
    Problem.SPLIT_BARRIER: "{other} has not returned, and goes on from here",
    Problem.OTHER_BARRIER: "{other} waits here",
}
_UNSET: Final = (Problem.UNSET_CONDITION, Problem.UNSET_ADDRESS, Problem.UNSET_STORE)


def _users_tokens(site: Site | None) -> list[Token]:
    """Innermost first, without those in hipfront's own headers."""
    tokens = []
    while site:
        if site.at and not (site.at.origin().file.is_system or site.at.origin().file.is_own):
            tokens.append(site.at.origin())
        site = site.caller
    return tokens


def _position(number: int, size: Size) -> str:
    return f"({number % size[0]}, {number // size[0] % size[1]}, {number // size[0] // size[1]})"


def _bytes(count: int) -> str:
    return f"{count} byte" if count == 1 else f"{count} bytes"


class Reporter:
    def __init__(
        self, request: LaunchRequest, prepared: Prepared, rows: list[ObjectRow], kernel: Token
    ) -> None:
        self.request, self.rows, self.kernel = request, rows, kernel
        self.sites, self.objects = prepared.sites, prepared.objects

    def _thread(self, block: int, thread: int) -> str:
        return (
            f"thread {_position(thread, self.request.block)} of block {_position(block, self.request.grid)}"
        )

    def _located(self, severity: str, message: str, site: int) -> list[Diagnostic]:
        first, *calls = _users_tokens(self.sites[site][0]) or [self.kernel]
        return [
            locate(severity, message, first),
            *[locate("note", "called from here", at) for at in dict.fromkeys(calls)],
        ]

    def _target(self, pointer: int) -> dict[str, object]:
        number = pointer + (1 << OBJECT_SHIFT - 1) >> OBJECT_SHIFT
        offset = pointer - (number << OBJECT_SHIFT)
        if number >= len(self.objects) or not (name := self.objects[number].name):
            place = "through a null pointer" if number == 0 else "through a pointer to no object"
            return {"variable": "a variable", "offset": offset, "place": place}
        size = _bytes(self.rows[number].size)
        return {
            "variable": name,
            "offset": offset,
            "place": f"at offset {offset} of {name}, which has {size}",
        }

    def fault(self, fault: FaultRecord) -> Diagnostic:
        """It has no flag if the kernel did something that is not modelled."""
        problem, detail = Problem(fault.problem), self.sites[fault.site][1]
        facts = self._target(fault.pointer) | {
            "size": _bytes(fault.size),
            "steps": self.request.max_steps,
            "access": "writes" if fault.is_write else "reads",
            "other_access": "wrote" if fault.other_is_write else "read",
            "other": self._thread(fault.other_block, fault.other_thread),
        }
        if problem is Problem.NOT_MODELLED:
            flag, message = None, f"cannot simulate {detail}"
        else:
            flag, wording = _WORDING[problem]
            message = f"{self._thread(fault.block, fault.thread)} {detail or wording.format_map(facts)}"
        diagnostic, *notes = self._located("error", message, fault.site)
        if problem in _NOTES:
            notes += self._located("note", _NOTES[problem].format_map(facts), fault.other_site)
        elif problem in _UNSET and fault.other_site:
            note = "its last read of such a value was of {variable} at byte {offset}"
            notes += self._located("note", note.format_map(facts), fault.other_site)
        return replace(diagnostic, flag=flag, notes=tuple(notes))

    def counts(self, tallies: Sequence[Tally]) -> list[LineCounts]:
        by_line = defaultdict(list)
        for (site, _), tally in zip(self.sites, tallies, strict=False):
            if any(tally):
                at = (_users_tokens(site) or [self.kernel])[0]
                by_line[at.file.presumed_place(at.offset)].append(tally)
        return [
            LineCounts(*place, *map(sum, zip(*found, strict=True)))
            for place, found in sorted(by_line.items())
        ]
