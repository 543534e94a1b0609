"""Which steps have a wide form: those on scalars, in variables that are only ever used whole."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.ir.types import DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64, Type, int_type
from hipfront.simulate.accesses import Birth, Copy, Load, Store
from hipfront.simulate.program import Piece, Step, Storage, Timing
from hipfront.simulate.protocol import AccessKind
from hipfront.simulate.steps import Barrier, Compute, Meet, RequireSet, Stop

SCALARS: Final = frozenset(type.text for type in (I1, I8, I16, I32, I64, HALF, FLOAT, DOUBLE))


def moved_type(step: Step) -> Type | None:
    """Of a plain access to one scalar."""
    if type(step) is Load:
        moved = step.result.type
    elif type(step) is Store:
        moved = step.inputs[0].type
    elif type(step) is Copy and step.size <= 8:
        moved = int_type(8 * step.size)
    else:
        return None
    return moved if moved.text in SCALARS and step.kind is AccessKind.PLAIN else None


def scalar_variables(pieces: Sequence[Piece]) -> dict[Storage, Type]:
    """Each with a type that it is used as. Any others have as many bits."""
    found: dict[Storage, Type] = {}
    others: set[Storage] = set()
    for step in (step for piece in pieces for step in piece.steps):
        for address in step.addresses:
            if not address.is_private or not (storage := address.storage):
                continue
            moved = moved_type(step)
            is_whole = moved and address.offset.number == 0 and moved.size == storage.size
            if not moved or not is_whole or (found.setdefault(storage, moved) is I1) != (moved is I1):
                others.add(storage)
    return {storage: type for storage, type in found.items() if storage not in others and not storage.escapes}


def has_wide_form(step: Step, variables: dict[Storage, Type]) -> bool:
    if step.timing is Timing.POLLING:
        return False
    if type(step) is Compute:
        return step.timing is Timing.ALONE and all(
            one.type.text in SCALARS for one in (step.result, *step.inputs)
        )
    if moved_type(step):
        return all(address.storage in variables for address in step.addresses if address.is_private)
    return type(step) in (Barrier, Birth, Meet, RequireSet, Stop)


def wide_pieces(pieces: Sequence[Piece], variables: dict[Storage, Type]) -> set[Piece]:
    return {
        piece
        for piece in pieces
        if all(has_wide_form(step, variables) for step in piece.steps)
        and (not piece.condition or piece.condition.type.text in SCALARS)
    }
