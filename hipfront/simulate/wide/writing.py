"""Writing a segment as a function that takes all its lanes through each piece together.

Each stop has a cell for the lanes that wait there. A branch on a uniform value is a real branch. Any other
shares the mask out, and the wave goes to the first stop that may have lanes.
"""

from __future__ import annotations

from functools import cached_property

from hipfront.ir.types import I64
from hipfront.simulate.code import Cell, Term, word
from hipfront.simulate.lanes import FRAME, MASK, LaneCode, ModuleState
from hipfront.simulate.program import Piece, Timing
from hipfront.simulate.scheduling import Schedule
from hipfront.simulate.segments import Loop, Plan
from hipfront.simulate.wide.frontiers import each_bit, lowest
from hipfront.simulate.wide.steps import write_step
from hipfront.simulate.wide.uniformity import Holder, Uniformity
from hipfront.simulate.wide.values import WaveCode


class WideWriter:
    """Writes the wide segments of one kernel, in their order."""

    def __init__(self, module: ModuleState, plan: Plan, facts: Uniformity, schedule: Schedule) -> None:
        self.module, self.plan, self.facts, self.schedule = module, plan, facts, schedule
        module.frame_size += 8 * len(facts.route.stops)  # for the lanes at each stop, during a barrier
        self.likely_strides: dict[Holder, int | None] = {}
        self.lone_loops = set(plan.lone_loops)

    def is_divergent(self, piece: Piece) -> bool:
        condition = piece.condition
        return bool(condition and not condition.text and not condition.is_uniform)

    @cached_property
    def unsure(self) -> set[int | None]:
        """The stops that the wave may come to and find no lanes, or lanes from more than one place."""
        route, waited_at = self.facts.route, 0
        for frontier in self.facts.frontiers.values():
            waited_at |= frontier
        divergent = filter(self.is_divergent, route.pieces)
        return {
            *each_bit(waited_at),
            *[route.destination(piece, to) for piece in divergent for to in piece.targets],
        }

    def code_for(self, pieces: list[Piece]) -> LaneCode:
        writer = _SegmentWriter(self, pieces)
        writer.write()
        return writer.code


class _SegmentWriter:
    def __init__(self, kernel: WideWriter, pieces: list[Piece]) -> None:
        self.kernel, self.route, self.frontiers = kernel, kernel.facts.route, kernel.facts.frontiers
        self.code = WaveCode(kernel.module, kernel.facts, kernel.likely_strides)
        first, end = self.route.places[pieces[0]], self.route.places[pieces[-1]] + 1
        stops = self.route.stops
        while end < len(stops) and isinstance(loop := stops[end], Loop) and loop.first >= pieces[0].index:
            end += 1
        self.waiting = {place: self.code.cell(I64) for place in range(first, end) if place in self.frontiers}
        self.trips = self.code.cell(I64)

    def write(self) -> None:
        code = self.code
        if not self.waiting:  # no lane comes here with anything left to do
            return
        first = next(iter(self.waiting))
        pieces = {place: stop for place in self.waiting if isinstance(stop := self.route.stops[place], Piece)}
        barriers = {place: piece for place, piece in pieces.items() if piece.timing is Timing.BARRIER}
        rows = [self.kernel.schedule.resumptions[piece] + 1 for piece in barriers.values()]
        start, *resumptions = code.switch(code.next_row(), rows)
        for label, (place, piece) in zip(resumptions, barriers.items(), strict=True):
            code.do(f"{label}:")
            for cell, kept in self._kept_at(place):
                code.set(cell, code.get(kept))
            self._write_end(place, piece, MASK)
        code.do(f"{start}:")
        code.set(self.waiting[first], MASK)
        code.do(f"br label %stop{first}")
        for place, cell in self.waiting.items():
            code.do(f"stop{place}:")
            mask, stop = code.get(cell), self.route.stops[place]
            code.set(cell, word(0))
            if place in self.kernel.unsure:
                has_lanes = code.compare("ne", mask, 0)
                code.do(f"br {has_lanes}, label %run{place}, label {self._next(place, [])}\nrun{place}:")
            if isinstance(stop, Loop):
                self._count_trip(stop, mask)
                self._go(place, {self.route.places[self.route.piece_at(place)]: mask})
            elif place in barriers:
                self._arrive(place, stop, mask)
            else:
                self._write_piece(place, stop, mask)
        code.do("done:")

    def _kept_at(self, place: int) -> list[tuple[Cell, Cell]]:
        """The cells of the lanes that miss a barrier, each with its place in the frame."""
        start = self.kernel.plan.frame_size
        return [
            (self.waiting[other], Cell(I64, self.code.offset(FRAME, start + 8 * other)))
            for other in each_bit(self.frontiers[place])
            if other in self.waiting
        ]

    def _arrive(self, place: int, barrier: Piece, mask: Term) -> None:
        code = self.code
        for cell, kept in self._kept_at(place):
            code.set(kept, code.get(cell))
        code.wait_at_barrier(mask, self.kernel.schedule.resumptions[barrier])
        code.do("br label %done")

    def _next(self, place: int, sent: list[int]) -> str:
        following = [one for one in (lowest(self.frontiers[place]), *sent) if one in self.waiting]
        return f"%stop{min(following)}" if following else "%done"

    def _go(self, place: int, sent: dict[int, Term]) -> None:
        code = self.code
        for destination, lanes in sent.items():
            if cell := self.waiting.get(destination):
                code.set(
                    cell,
                    code.binary("or", code.get(cell), lanes) if destination in self.kernel.unsure else lanes,
                )
            else:
                code.send(self.kernel.schedule.starts[self.route.piece_at(destination)], lanes)
        code.do(f"br label {self._next(place, list(sent))}")

    def _write_piece(self, place: int, piece: Piece, mask: Term) -> None:
        code = self.code
        homes = self.kernel.plan.homes
        if homes[piece.index] != homes[code.piece.index]:
            code.forget_results()
        code.enter(piece, mask)
        if piece.timing is not Timing.ALONE:
            code.set(self.trips, word(0))
        for step in piece.steps:
            write_step(code, step)
        self._write_end(place, piece, mask)

    def _write_end(self, place: int, piece: Piece, mask: Term) -> None:
        code = self.code
        destinations = [self.route.destination(piece, target) for target in piece.targets]
        if not piece.condition:
            self._go(place, {one: mask for one in destinations if one is not None})
        elif self.kernel.is_divergent(piece):
            self._go(
                place, self._share_out(code.vector(code.lanes(piece.condition)), piece.cases, destinations)
            )
        else:
            labels = code.switch(code.lanes(piece.condition).term, piece.cases)
            for label, destination in zip(labels, destinations, strict=True):
                code.do(f"{label}:")
                self._go(place, {} if destination is None else {destination: mask})

    def _share_out(self, value: Term, cases: list[int], destinations: list[int | None]) -> dict[int, Term]:
        code, sent = self.code, dict[int, Term]()
        shares = [code.mask]
        for case in cases:
            matches = code.resize(code.bits(code.compare("eq", value, case)), I64)
            shares.append(code.binary("and", code.mask, matches))
            shares[0] = code.binary("xor", shares[0], shares[-1])
        for destination, lanes in zip(destinations, shares, strict=True):
            if destination is not None:
                sent[destination] = (
                    code.binary("or", sent[destination], lanes) if destination in sent else lanes
                )
        return sent

    def _count_trip(self, loop: Loop, mask: Term) -> None:
        code = self.code
        if loop in self.kernel.lone_loops:
            code.count_lone_trip(self.trips, code.first_of(mask), loop.back_edge.site)
        else:
            code.set(self.trips, word(0))
            code.count_wave_trip(code.first_of(mask), loop.back_edge.site)
