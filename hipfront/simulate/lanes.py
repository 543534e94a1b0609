"""What steps use to write one lane's turn in a segment.

A frame holds each value for all the lanes of a wave side by side, and its second half holds their shadows.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from hipfront.ir.types import I32, I64, PTR, VOID
from hipfront.simulate.code import Code, Term, shadow_type, word, zero
from hipfront.simulate.program import ObjectTable, Operand, Site, Storage
from hipfront.simulate.protocol import Problem

# The parameters of a segment. The stack is the frame again, for variables that pointers may reach.
FRAME: Final = Term(PTR, "%frame")
STACK: Final = Term(PTR, "%stack")
SHARED: Final = Term(PTR, "%shared")
WAITING: Final = Term(PTR, "%waiting")
WAVE: Final = Term(PTR, "%wave")
OBJECTS: Final = Term(PTR, "%objects")
MASK: Final = Term(I64, "%mask")
LANE: Final = Term(I64, "%lane")

_THREAD_IDS: Final = 16  # an offset into the runtime's Wave, where each axis has 64


@dataclass
class ModuleState:
    """What the segments of one kernel share."""

    table: ObjectTable
    wave_size: int
    frame_size: int
    checks: bool
    declarations: dict[str, str] = field(default_factory=dict)
    sites: list[tuple[Site, object]] = field(default_factory=lambda: [(Site(None, None), None)])

    def site_number(self, site: Site, detail: object = None) -> int:
        self.sites.append((site, detail))
        return len(self.sites) - 1


class LaneCode(Code):
    def __init__(self, module: ModuleState) -> None:
        super().__init__(module.declarations)
        self.module = module
        self.checks = module.checks
        self._known: dict[Operand, tuple[Term, Term]] = {}
        self._rooms: dict[tuple[Storage, bool], Term] = {}

    def thread_ids(self, axis: int) -> Term:
        return self.offset(WAVE, _THREAD_IDS + 4 * 64 * axis)

    def thread_id(self, axis: int) -> Term:
        place = self.offset(self.thread_ids(axis), self.binary("mul", LANE, 4))
        return self.let(I32, f"load i32, {place}, align 4, !invariant.load !{{}}")

    def slots(self, operand: Operand) -> Term:
        assert operand.slot is not None
        return self.offset(FRAME, operand.slot)

    def in_lane(self, operand: Operand, lane: Term, is_shadow: bool = False) -> Term:
        place = self.offset(self.slots(operand), self.binary("mul", lane, operand.type.size))
        return self.offset(place, self.module.frame_size) if is_shadow else place

    def value(self, operand: Operand) -> Term:
        if operand.text:
            return Term(operand.type, operand.text)
        if operand in self._known:
            return self._known[operand][0]
        return self.load(operand.type, self.in_lane(operand, LANE))

    def shadow(self, operand: Operand) -> Term:
        type = shadow_type(operand.type)
        if not operand.may_be_unset:
            return zero(type)
        if operand in self._known:
            return self._known[operand][1]
        return self.load(type, self.in_lane(operand, LANE, is_shadow=True))

    def define(self, operand: Operand, value: Term, shadow: Term | None = None) -> None:
        shadow = shadow or zero(shadow_type(operand.type))
        self._known[operand] = value, shadow
        if operand.slot is not None:
            self.store(value, self.in_lane(operand, LANE))
            if operand.may_be_unset:
                self.store(shadow, self.in_lane(operand, LANE, is_shadow=True))

    def private(self, storage: Storage, is_shadow: bool = False) -> Term:
        """Where this lane's own variable starts."""
        assert storage.size is not None
        if storage.start is None:
            if (storage, is_shadow) not in self._rooms:
                self._rooms[storage, is_shadow] = self.room(storage.size)
            return self._rooms[storage, is_shadow]
        start = storage.start + (self.module.frame_size if is_shadow else 0)
        lanes = self.offset(STACK if storage.escapes else FRAME, start)
        return self.offset(lanes, self.binary("mul", LANE, storage.size))

    def runtime(self, name: str, site: Site, *arguments: Term | int, detail: object = None) -> None:
        """Calls one of the functions that may report a fault of this lane."""
        self.call(VOID, name, WAVE, LANE, word(self.module.site_number(site, detail)), *arguments)

    def require_set(self, operand: Operand, site: Site, problem: Problem) -> None:
        if operand.may_be_unset:
            with self.when(self.any_bit(self.shadow(operand))):
                self.runtime("stop", site, problem)
