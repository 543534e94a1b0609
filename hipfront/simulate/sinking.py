"""Moving reads of shared memory into the branch that uses them, as LLVM does.

All threads often read a word that only one wave needs, and which that wave then overwrites. That is no race
that matters. Only reads at a fixed place inside a variable are moved, so none out of bounds is hidden.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from hipfront.simulate.accesses import Load
from hipfront.simulate.program import Operand, Piece, Step, Timing, dominators
from hipfront.simulate.protocol import Space


def _can_move(step: Step) -> bool:
    if not isinstance(step, Load) or step.timing is not Timing.ALONE:
        return False
    storage, offset = step.source.storage, step.source.offset.number
    if not storage or storage.space is not Space.SHARED or offset is None:
        return False
    return 0 <= offset <= (storage.size or 0) - step.result.type.store_size


def sink_reads(pieces: Sequence[Piece]) -> None:
    reads = [(piece, step) for piece in pieces for step in piece.steps if _can_move(step)]
    if not reads:
        return
    users: dict[Operand | None, set[int]] = defaultdict(set)
    for piece in pieces:
        for operand in (piece.condition, *[operand for step in piece.steps for operand in step.operands]):
            users[operand].add(piece.index)
    entries = Counter(target for piece in pieces for target in piece.targets)
    dominating = dominators([[target.index for target in piece.targets] for piece in pieces])

    def can_enter(piece: Piece, following: Piece, read: Step) -> bool:
        """Nothing is written between the two, since any step that others can see has a piece of its own."""
        is_next = following in piece.targets and entries[following] == 1 and following.timing is Timing.ALONE
        return is_next and all(dominating[user] >> following.index & 1 for user in users[read.result])

    for home, read in reads:
        piece = home
        while piece is not pieces[-1] and can_enter(piece, pieces[piece.index + 1], read):
            piece = pieces[piece.index + 1]
        if piece is not home:
            home.steps.remove(read)
            piece.steps.insert(0, read)
