"""Moving the lanes of vectors."""

from __future__ import annotations

from typing import cast

from hipfront.ir import folding
from hipfront.ir.constants import Int, aggregate, is_poison, is_same, is_splat, items_of, poison
from hipfront.ir.instructions import Instruction
from hipfront.ir.operations import Op
from hipfront.ir.passes.simplify.integers import DEPTH
from hipfront.ir.passes.simplify.matching import operands_of
from hipfront.ir.types import VectorType
from hipfront.ir.values import Constant, Value


def _count(vector: Value) -> int:
    return cast("VectorType", vector.type).count


def _mask(constant: Value) -> list[int]:
    return [
        item.value if isinstance(item, Int) else -1 for item in items_of(cast("Constant", constant)) or ()
    ]


def _source(shuffled: Value, lane: int) -> tuple[Value, int]:
    """The operand and the lane that a shuffle takes one from; lane -1 is poison."""
    left, right, mask = operands_of(shuffled, Op.SHUFFLEVECTOR)
    chosen = _mask(mask)[lane]
    return (left, chosen) if chosen < _count(left) else (right, chosen - _count(left))


def _lane_of(vector: Value, lane: int) -> Value | None:
    while True:
        if not 0 <= lane < _count(vector):
            return poison(cast("VectorType", vector.type).element)
        if isinstance(vector, Constant):
            return folding.extract(vector, lane)
        if operands_of(vector, Op.SHUFFLEVECTOR):
            vector, lane = _source(vector, lane)
        elif (operands := operands_of(vector, Op.INSERTELEMENT)) and isinstance(operands[2], Int):
            if operands[2].value == lane:
                return operands[1]
            vector = operands[0]
        else:
            return None


def _is_splat(vector: Value) -> bool:
    operands = operands_of(vector, Op.SHUFFLEVECTOR)
    return not any(_mask(operands[2])) if operands else is_splat(vector)


def extract(instruction: Instruction) -> Value | None:
    vector, index = instruction.operands
    if isinstance(index, Int):
        return _lane_of(vector, index.value)
    return _lane_of(vector, 0) if _is_splat(vector) else None


def insert(instruction: Instruction) -> Value | None:
    vector, lane, index = instruction.operands
    if isinstance(index, Int):
        if isinstance(vector, Constant) and isinstance(lane, Constant):
            return folding.insert(vector, lane, index.value)
        if index.value >= _count(vector):
            return poison(vector.type)
    taken = operands_of(lane, Op.EXTRACTELEMENT)
    is_put_back = bool(taken) and taken[0] is vector and is_same(taken[1], index)
    return vector if is_put_back or is_poison(lane) else None


def _origin(vector: Value, lane: int) -> tuple[Value, int]:
    for _ in range(DEPTH):
        if lane < 0 or not operands_of(vector, Op.SHUFFLEVECTOR):
            break
        vector, lane = _source(vector, lane)
    return vector, lane


def shuffle(instruction: Instruction) -> Value | None:
    left, right, mask_constant = instruction.operands
    mask, count = _mask(mask_constant), _count(left)
    if all(lane >= count or lane < 0 for lane in mask):
        left = poison(left.type)
    if all(lane < count for lane in mask):
        right = poison(right.type)
    if isinstance(left, Constant) and isinstance(right, Constant):
        return folding.shuffle(left, right, mask)
    if -1 in mask:
        return None
    inserted = operands_of(left, Op.INSERTELEMENT)
    if (
        inserted
        and isinstance(inserted[1], Constant)
        and isinstance(index := inserted[2], Int)
        and set(mask) == {index.value}
    ):
        return aggregate(instruction.type, [inserted[1]] * len(mask))
    if _is_splat(left) and is_poison(right) and max(mask) < count == len(mask):
        return left
    origins = [_origin(instruction, lane) for lane in range(len(mask))]
    root = origins[0][0]
    return (
        root if root.type is instruction.type and origins == [(root, n) for n in range(len(mask))] else None
    )
