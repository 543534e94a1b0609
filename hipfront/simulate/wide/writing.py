"""Writing a segment as a function that takes all its lanes through each piece together.

Each stop has a cell for the lanes that wait there. A branch on a uniform value is a real branch. Any other
shares the mask out, and the wave goes to the first stop that may have lanes.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from hipfront.ir.types import I64, PTR, Type, vector_type
from hipfront.simulate.accesses import Birth
from hipfront.simulate.code import Term, word, zero
from hipfront.simulate.lanes import CONTEXT, LANE, MASK, LaneCode, ModuleState
from hipfront.simulate.program import Address, Piece, Step, Timing
from hipfront.simulate.segments import Loop, Plan
from hipfront.simulate.steps import Compute, Stop
from hipfront.simulate.wide import memory, rules
from hipfront.simulate.wide.choosing import moved_type
from hipfront.simulate.wide.frontiers import each_bit, lowest
from hipfront.simulate.wide.strides import Lanes
from hipfront.simulate.wide.uniformity import Holder, Uniformity
from hipfront.simulate.wide.values import WaveCode, stored_type


def _for_each_lane(code: WaveCode, write: Callable[..., None], arrays: list[Term]) -> None:
    """Calls a new function, in which `write` is given the code for one lane, and the arrays."""
    lane_code, name = LaneCode(code.module), f"@lanes{len(code.declarations)}"
    parameters = [Term(PTR, f"%array{index}") for index in range(len(arrays))]
    code.declarations[name] = ""  # it keeps the name
    with lane_code.each_lane():
        write(lane_code, *parameters)
    code.declarations[name] = lane_code.function(name, *parameters, is_internal=True)
    code.do(f"call void {name}({', '.join(map(str, (*CONTEXT, code.mask, *arrays)))}) noinline")


def _compute_by_lane(code: WaveCode, step: Compute) -> Lanes:
    def write(lane: LaneCode, results: Term, *arrays: Term) -> None:
        def own(array: Term, type: Type) -> Term:
            return lane.offset(array, lane.binary("mul", LANE, type.size))

        given = {
            one: lane.load(one.type, own(array, one.type)) for one, array in zip(inputs, arrays, strict=True)
        }
        result = step.rule(lane, *[given.get(one) or lane.value(one) for one in step.inputs])
        lane.store(lane.cast("zext", result, stored_type(result.type)), own(results, result.type))

    inputs, type = [one for one in step.inputs if not one.text], vector_type(step.result.type, code.size)
    vectors = [zero(type), *[code.vector(code.lanes(one)) for one in inputs]]
    _for_each_lane(code, write, [code.spill(vector, index) for index, vector in enumerate(vectors)])
    return Lanes(code.reload(type, code.scratch(0)))


def _read(code: WaveCode, address: Address, type: Type) -> Lanes:
    if address.is_private and address.storage:
        return code.read(address.storage, type)
    return memory.load(code, address, type)


def _write_step(code: WaveCode, step: Step) -> None:
    """Those that only make lanes wait, or that check something, need no code."""
    if isinstance(step, Compute):
        inputs = list(map(code.lanes, step.inputs))
        code.give(step.result, rules.apply(code, step, inputs) or _compute_by_lane(code, step))
    elif type := moved_type(step):
        value = _read(code, step.source, type) if step.source else code.lanes(step.inputs[0])
        if step.result:
            code.give(step.result, value)
        elif step.target and step.target.is_private and step.target.storage:
            code.assign(step.target.storage, value)
        elif step.target:
            memory.store(code, step.target, value)
    elif isinstance(step, Birth) and not step.storage.is_set_first:
        if step.storage in code.facts.variables:
            code.clear(step.storage)
        elif step.storage.start is not None:
            _for_each_lane(code, step.write, [])
    elif isinstance(step, Stop):
        code.stop(code.first_of(code.mask), step.site, step.problem, step.detail)


class WideWriter:
    """Writes the wide segments of one kernel, in their order."""

    def __init__(self, module: ModuleState, plan: Plan, facts: Uniformity, rows: dict[Piece, int]) -> None:
        self.module, self.plan, self.facts, self.rows = module, plan, facts, rows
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
            else:
                self._write_piece(place, stop, mask)
        code.do("done:")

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
                code.send(self.kernel.rows[self.route.piece_at(destination)], lanes)
        code.do(f"br label {self._next(place, list(sent))}")

    def _write_piece(self, place: int, piece: Piece, mask: Term) -> None:
        code = self.code
        code.enter(piece, mask)
        if piece.timing is not Timing.ALONE:
            code.set(self.trips, word(0))
        for step in piece.steps:
            _write_step(code, step)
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
