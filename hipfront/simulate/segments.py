"""Cutting a program into segments, and deciding where its values live.

A segment is a run of pieces that is entered only at its start, and in which no lane can affect another. So
each lane can go through it alone, whole loops included. A wide segment joins several that can all be written
in vectors, where lanes keep in step by themselves. Its function returns at a barrier, and is called again to
go on. Only what outlives a call needs room in the frame.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from hipfront.simulate.accesses import Birth
from hipfront.simulate.program import Operand, Piece, Step, Storage, Timing, dominators
from hipfront.source.integers import round_up


class Loop(NamedTuple):
    first: int
    last: int
    back_edge: Piece


class Plan(NamedTuple):
    segments: list[list[Piece]]
    loops: list[Loop]  # those that span segments, inner ones first
    all_loops: list[Loop]  # likewise ordered
    lone_loops: list[Loop]  # those in which no lane can affect another
    wide: set[Piece]  # those of wide segments
    homes: list[int]  # by piece; no value stays out of the frame from one to another
    endings: set[Piece]  # from these a thread does nothing but end
    frame_size: int


def _loops(pieces: Sequence[Piece]) -> list[Loop]:
    """Source order makes each loop an interval. Those that `goto` has made overlap are stretched to nest."""
    back_edges = {t.index: piece for piece in pieces for t in piece.targets if t.index <= piece.index}
    loops: list[Loop] = []
    outermost: list[Loop] = []
    for first, piece in sorted(back_edges.items(), reverse=True):
        last = piece.index
        while outermost and outermost[-1].first <= last:
            last = max(last, outermost.pop().last)
        outermost.append(Loop(first, last, piece))
        loops.append(outermost[-1])
    return loops


def _cut(
    pieces: Sequence[Piece], loops: list[Loop], apart: Iterable[Sequence[Piece]]
) -> tuple[list[int], list[Loop]]:
    """The segment of each piece, and the loops that span segments. Each run that is `apart` is cut off."""
    starts = {0, *[index for run in apart for index in (run[0].index, run[-1].index + 1)]}
    while True:
        count = len(starts)
        homes = [total - 1 for total in accumulate(int(index in starts) for index in range(len(pieces)))]
        spanning = [loop for loop in loops if homes[loop.first] != homes[loop.last]]
        starts.update(index for loop in spanning for index in (loop.first, loop.last + 1))
        starts.update(t.index for p in pieces for t in p.targets if homes[t.index] != homes[p.index])
        if len(starts) == count:
            return homes, spanning


def _grouped(pieces: Sequence[Piece], homes: list[int]) -> list[list[Piece]]:
    return [list(group) for _, group in groupby(pieces, lambda piece: homes[piece.index])]


def _endings(pieces: Sequence[Piece]) -> set[Piece]:
    found: set[Piece] = set()
    for piece in reversed(pieces):
        is_idle = piece.timing is Timing.ALONE and not any(step.has_effect for step in piece.steps)
        if is_idle and found.issuperset(piece.targets):
            found.add(piece)
    return found


def _variable_uses(pieces: Sequence[Piece]) -> dict[Storage, list[tuple[Piece, Step]]]:
    uses: dict[Storage, list[tuple[Piece, Step]]] = defaultdict(list)
    for piece in pieces:
        for step in piece.steps:
            if isinstance(step, Birth):
                uses[step.storage].append((piece, step))
            for address in step.addresses:
                if address.is_private and address.storage:
                    uses[address.storage].append((piece, step))
    return uses


def _is_set_first(storage: Storage, uses: list[tuple[Piece, Step]], dominating: list[int]) -> bool:
    if storage.escapes or not uses:
        return False
    first, step = uses[0]
    if (
        not step.target
        or step.target.storage is not storage
        or (step.source and step.source.storage is storage)
    ):
        return False
    is_whole = step.target.offset.number == 0 and step.written_size == storage.size
    return is_whole and all(dominating[piece.index] >> first.index & 1 for piece, _ in uses)


def _spread_unset_bits(pieces: Sequence[Piece]) -> None:
    steps = [step for piece in pieces for step in piece.steps]
    is_settled = False
    while not is_settled:
        is_settled = True
        for step in filter(lambda step: step.passes_unset_bits(), steps):
            if step.result:
                step.result.may_be_unset = True
            if step.target and step.target.is_private and (storage := step.target.storage):
                is_settled = is_settled and storage.may_be_unset
                storage.may_be_unset = True


def _lasting_operands(pieces: Sequence[Piece], homes: list[int]) -> list[Operand]:
    made = {step.result: homes[piece.index] for piece in pieces for step in piece.steps if step.result}
    lasting: dict[Operand, None] = {}
    for piece in pieces:
        used = [operand for step in piece.steps for operand in step.operands]
        for operand in [*used, piece.condition] if piece.condition else used:
            if not operand.text and made[operand] != homes[piece.index]:
                lasting[operand] = None
        if piece.timing is Timing.ONCE and piece.steps[0].result:
            lasting[piece.steps[0].result] = None
    return list(lasting)


def plan(pieces: Sequence[Piece], wave_size: int, checks: bool, may_be_wide: set[Piece]) -> Plan:
    """Also fills in the operands' slots and the variables' starts, and which of them may be unset."""
    all_loops = _loops(pieces)
    homes, _ = _cut(pieces, all_loops, ([piece] for piece in pieces if piece.timing is not Timing.ALONE))
    lone_loops = [loop for loop in all_loops if homes[loop.first] == homes[loop.last]]
    narrow = [segment for segment in _grouped(pieces, homes) if not may_be_wide.issuperset(segment)]
    functions, loops = _cut(pieces, all_loops, narrow)
    homes, _ = _cut(pieces, all_loops, [*narrow, *[[one] for one in pieces if one.timing is Timing.BARRIER]])
    dominating = dominators([[target.index for target in piece.targets] for piece in pieces])
    size = 0
    for storage, uses in _variable_uses(pieces).items():
        accesses = [use for use in uses if not isinstance(use[1], Birth)]
        storage.is_set_first = storage.is_set_first or _is_set_first(storage, accesses, dominating)
        storage.may_be_unset = checks and not storage.is_set_first
        if (
            storage.escapes
            or len({homes[p.index] for p, _ in (accesses if storage.is_set_first else uses)}) > 1
        ):
            storage.start, size = size, size + round_up((storage.size or 0) * wave_size, 64)
    if checks:
        _spread_unset_bits(pieces)
    for operand in _lasting_operands(pieces, homes):
        operand.slot, size = size, size + round_up(operand.type.size * wave_size, 64)
    wide = set(pieces).difference(*narrow)
    return Plan(
        _grouped(pieces, functions), loops, all_loops, lone_loops, wide, homes, _endings(pieces), size
    )
