"""What steps use to write one lane's turn in a segment.

A frame holds each value for all the lanes of a wave side by side, and its second half holds their shadows.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final

from hipfront.ir.types import I1, I8, I32, I64, PTR, VOID, Type
from hipfront.simulate.code import Cell, Code, Term, number, shadow_type, word, zero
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

CONTEXT: Final = (FRAME, STACK, SHARED, WAITING, WAVE, OBJECTS)  # the parameters before the mask

# Offsets into the runtime's Wave, and into its Machine.
_THREAD_IDS: Final = 16  # each axis has 64
_MACHINE: Final = _THREAD_IDS + 4 * 64 * 3
_ROW: Final = _MACHINE + 8
_IS_AT_BARRIER: Final = _ROW + 8
_STEP_LIMIT: Final = 0
_STEPS: Final = 8
_CHANGES: Final = 16

_STEPS_IN_WAVE_TRIP: Final = 32
_TRIPS_BETWEEN_LOOKS: Final = 4096  # so that LLVM can drop the count from a loop that it knows to be short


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

    def function(self, name: str, *extras: Term, is_internal: bool = False) -> str:
        """The definition, with the parameters of a segment and then any others."""
        parameters = [
            f"ptr noalias {one.text}" if one in (FRAME, WAITING) else str(one)
            for one in (*CONTEXT, MASK, *extras)
        ]
        head = f"define {'internal ' if is_internal else ''}void {name}({', '.join(parameters)}) nounwind {{"
        return "\n".join([head, *self.entry, *self.lines, "ret void\n}"])

    def first_of(self, mask: Term) -> Term:
        return self.intrinsic("cttz", mask, number(I1, 1))

    @contextmanager
    def each_lane(self) -> Iterator[None]:
        """A loop over the lanes of the mask. A turn may end early with a jump to `%next`."""
        first = self.first_of(MASK)
        end = self.binary("sub", word(64), self.intrinsic("ctlz", MASK, number(I1, 1)))
        self.do("br label %start\nstart:\nbr label %turn\nturn:")
        self.do(f"%lane = phi i64 [{first.text}, %start], [%following, %next]")
        is_active = self.compare("ne", self.binary("and", self.binary("shl", word(1), LANE), MASK), 0)
        self.do(f"br {is_active}, label %active, label %next\nactive:")
        yield
        self.do("br label %next\nnext:\n%following = add nuw nsw i64 %lane, 1")
        self.do(f"br {self.compare('ult', Term(I64, '%following'), end)}, label %turn, label %done\ndone:")

    def send(self, row: int, lanes: Term) -> None:
        place = self.offset(WAITING, 8 * row)
        self.store(self.binary("or", self.load(I64, place), lanes), place)

    def next_row(self) -> Term:
        return self.load(I64, self.offset(WAVE, _ROW))

    def wait_at_barrier(self, lanes: Term, row: int) -> None:
        """The wave goes on from the row once the others have arrived."""
        self.store(lanes, self.offset(WAITING, 8 * row))
        self.store(word(row), self.offset(WAVE, _ROW))
        self.store(number(I8, 1), self.offset(WAVE, _IS_AT_BARRIER))

    def thread_ids(self, axis: int) -> Term:
        return self.offset(WAVE, _THREAD_IDS + 4 * 64 * axis)

    def thread_id(self, axis: int) -> Term:
        return self.invariant(I32, self.offset(self.thread_ids(axis), self.binary("mul", LANE, 4)))

    def slots(self, operand: Operand) -> Term:
        assert operand.slot is not None
        return self.offset(FRAME, operand.slot)

    def in_lane(self, operand: Operand, lane: Term, is_shadow: bool = False) -> Term:
        place = self.offset(
            self.slots(operand), self.binary("mul", lane, 0 if operand.is_uniform else operand.type.size)
        )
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
        return self.offset(lanes, self.binary("mul", LANE, 0 if storage.is_uniform else storage.size))

    def runtime(
        self, name: str, site: Site, *arguments: Term | int, detail: object = None, type: Type = VOID
    ) -> Term:
        """Calls one of the functions that may report a fault of this lane."""
        return self.call(type, name, WAVE, LANE, word(self.module.site_number(site, detail)), *arguments)

    def stop(self, lane: Term, site: Site, problem: Problem, detail: object = None) -> None:
        """Reports a fault, and leaves the segment."""
        self.call(VOID, "stop", WAVE, lane, self.module.site_number(site, detail), problem)
        self.do(f"ret void\n{self.fresh()}:")

    def _in_machine(self, offset: int) -> Term:
        return self.offset(self.invariant(PTR, self.offset(WAVE, _MACHINE)), offset)

    def _stop_if_hanging(self, steps: Term, lane: Term, site: Site) -> None:
        with self.when(self.compare("ugt", steps, self.load(I64, self._in_machine(_STEP_LIMIT)))):
            self.stop(lane, site, Problem.HANG)

    def count_lone_trip(self, trips: Cell, lane: Term, site: Site) -> None:
        """Of a loop in which no lane affects another."""
        self.set(trips, count := self.binary("add", self.get(trips), 1))
        with self.when(self.compare("ugt", count, _TRIPS_BETWEEN_LOOKS)):
            self._stop_if_hanging(count, lane, site)

    def count_wave_trip(self, lane: Term, site: Site) -> None:
        steps = Cell(I64, self._in_machine(_STEPS))
        self.set(steps, count := self.binary("add", self.get(steps), _STEPS_IN_WAVE_TRIP))
        self._stop_if_hanging(count, lane, site)

    def count_change(self, old: Term, new: Term) -> None:
        """Of an atomic write, by which the scheduler tells progress from spinning."""
        changes = Cell(I64, self._in_machine(_CHANGES))
        differs = self.compare("ne", self.bits(old), self.bits(new))
        self.set(changes, self.binary("add", self.get(changes), self.resize(differs, I64)))

    def require_set(self, operand: Operand, site: Site, problem: Problem) -> None:
        if operand.may_be_unset:
            with self.when(self.any_bit(self.shadow(operand))):
                self.runtime("stop", site, problem)
