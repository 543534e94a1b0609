"""Looking at what a value is made of."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir.constants import Float, Int, is_splat, items_of
from hipfront.ir.instructions import Instruction
from hipfront.ir.operations import Op, OpFlag
from hipfront.ir.types import IntType, scalar_of
from hipfront.ir.values import Constant, Value


def operands_of(value: Value, *opcodes: Op, flag: OpFlag | None = None) -> Sequence[Value]:
    """Empty unless the value is one of these instructions, with this flag."""
    if isinstance(value, Instruction) and value.opcode in opcodes and (not flag or flag in value.flag_set):
        return value.operands
    return ()


def uniform_lane(value: Value) -> Value:
    """What every lane of a constant vector holds, if they agree; otherwise the value itself."""
    items = items_of(value) if is_splat(value) and isinstance(value, Constant) else None
    return items[0] if items else value


def integer(value: Value) -> Int | None:
    lane = uniform_lane(value)
    return lane if isinstance(lane, Int) else None


def signed(value: Value) -> int | None:
    lane = integer(value)
    return lane.signed if lane else None


def real(value: Value) -> float | None:
    lane = uniform_lane(value)
    return lane.value if isinstance(lane, Float) else None


def width_of(value: Value) -> int:
    lane = scalar_of(value.type)
    return lane.width if isinstance(lane, IntType) else lane.size * 8


def inverted(value: Value) -> Value | None:
    """x, given ~x."""
    operands = operands_of(value, Op.XOR)
    return operands[0] if operands and signed(operands[1]) == -1 else None
