"""Which values are the same in all the lanes that can still use them, so that a wave needs only one copy.

A value is uniform if it is made from uniform ones, and is never set while a waiting lane needs what it was.
That covers a variable that is set on one side of a branch, and a value that is carried out of a loop which
lanes leave at different times.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hipfront.ir.types import Type
from hipfront.simulate.accesses import Birth
from hipfront.simulate.program import Operand, Piece, Step, Storage
from hipfront.simulate.segments import Plan
from hipfront.simulate.steps import Compute
from hipfront.simulate.wide.choosing import has_wide_form
from hipfront.simulate.wide.frontiers import Route, each_bit
from hipfront.simulate.wide.rules import depends_on_lane

Holder = Operand | Storage  # a result, or a scalar variable


class Uniformity(NamedTuple):
    route: Route
    frontiers: dict[int, int]
    variables: dict[Storage, Type]
    lasting: set[Holder]  # read by a piece that has not set it
    needed_by_others: set[tuple[Piece, Holder]]  # so the piece must keep the values of inactive lanes


def _read(step: Step, variables: dict[Storage, Type]) -> Iterator[Holder]:
    yield from (operand for operand in step.operands if not operand.text)
    if step.source and step.source.storage and step.source.storage in variables:
        yield step.source.storage


def _set(step: Step, variables: dict[Storage, Type]) -> Holder | None:
    if isinstance(step, Birth):
        return step.storage if step.storage in variables and not step.storage.is_set_first else None
    return step.target.storage if step.target and step.target.storage in variables else step.result


class _Liveness:
    """A bit for each holder that a lane at the start of a piece may read before it sets it."""

    def __init__(self, route: Route, variables: dict[Storage, Type]) -> None:
        self.bits: dict[Holder, int] = {}
        self.set_by: dict[Piece, set[Holder]] = {}
        self.live = {piece: self._scan(piece, variables) for piece in route.pieces}
        kept = {piece: ~self._bits_of(holders) for piece, holders in self.set_by.items()}
        is_settled = False
        while not is_settled:
            is_settled = True
            for piece in reversed(route.pieces):
                for target in piece.targets:
                    if target not in route.endings and (
                        more := self.live[target] & kept[piece] & ~self.live[piece]
                    ):
                        self.live[piece] |= more
                        is_settled = False

    def _scan(self, piece: Piece, variables: dict[Storage, Type]) -> int:
        done = self.set_by[piece] = set()
        wanted: list[Holder] = []
        for step in piece.steps:
            wanted += [holder for holder in _read(step, variables) if holder not in done]
            if holder := _set(step, variables):
                done.add(holder)
        if piece.condition and not piece.condition.text and piece.condition not in done:
            wanted.append(piece.condition)
        for holder in wanted:
            self.bits.setdefault(holder, 1 << len(self.bits))
        return self._bits_of(set(wanted))

    def _bits_of(self, holders: set[Holder]) -> int:
        return sum(self.bits.get(holder, 0) for holder in holders)


def _needed_by_others(
    route: Route, frontiers: dict[int, int], liveness: _Liveness
) -> set[tuple[Piece, Holder]]:
    found = set()
    for place, frontier in frontiers.items():
        if isinstance(piece := route.stops[place], Piece) and liveness.set_by[piece]:
            needed = 0
            for other in each_bit(frontier):
                needed |= liveness.live[route.piece_at(other)]
            found |= {(piece, one) for one in liveness.set_by[piece] if liveness.bits.get(one, 0) & needed}
    return found


def _is_own_to_lane(step: Step, variables: dict[Storage, Type], wave_size: int) -> bool:
    """Whether what it gives may differ between lanes even if what it is given does not."""
    if not has_wide_form(step, variables):
        return True
    if isinstance(step, Compute):
        return depends_on_lane(step, wave_size)
    return step.source is not None and step.source.storage is None  # it may point to a lane's own variable


def _varying_from_the_start(plan: Plan, variables: dict[Storage, Type], wave_size: int) -> Iterator[Holder]:
    """In a loop over lanes, one lane's turn must not change a copy that the next lane reads."""
    in_lone_loops = {index for loop in plan.lone_loops for index in range(loop.first, loop.last + 1)}
    for piece in (piece for segment in plan.segments for piece in segment):
        for step in piece.steps:
            yield from step.lent
            if holder := _set(step, variables):
                is_reset = piece not in plan.wide and (
                    isinstance(holder, Storage) or piece.index in in_lone_loops
                )
                if is_reset or _is_own_to_lane(step, variables, wave_size):
                    yield holder


def analyse(
    pieces: Sequence[Piece], plan: Plan, variables: dict[Storage, Type], wave_size: int
) -> Uniformity:
    """Also marks the results and variables that are uniform."""
    route = Route(pieces, plan.all_loops, plan.endings)
    liveness = _Liveness(route, variables)
    made_from = defaultdict(list)
    for step in (step for piece in pieces for step in piece.steps):
        if holder := _set(step, variables):
            for read in _read(step, variables):
                made_from[read].append(holder)
    varying: set[Holder] = set()

    def spread(holders: Iterable[Holder]) -> None:
        waiting = list(holders)
        while waiting:
            if (holder := waiting.pop()) not in varying:
                varying.add(holder)
                waiting += made_from[holder]

    spread(_varying_from_the_start(plan, variables, wave_size))
    while True:
        count = len(varying)
        frontiers = route.frontiers({piece for piece in pieces if piece.condition in varying})
        needed = _needed_by_others(route, frontiers, liveness)
        spread(holder for _, holder in needed)
        if len(varying) == count:
            break
    lent = {
        operand for piece in pieces for step in piece.steps for operand in step.lent
    }  # even by inactive lanes
    needed |= {(piece, holder) for piece in pieces for holder in liveness.set_by[piece] & lent}
    for piece in pieces:
        for holder in liveness.set_by[piece] - varying:
            holder.is_uniform = True
    return Uniformity(route, frontiers, variables, set(liveness.bits), needed)
