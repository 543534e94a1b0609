"""Looking at what a value is made of."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir.constants import Constant, Float, Int, Value, items_of
from hipfront.ir.instructions import Instruction
from hipfront.ir.types import IntType, VectorType, scalar_of


def operands_of(value: Value, *opnames: str, flag: str = "") -> Sequence[Value]:
    """Empty unless the value is one of these instructions, with this flag."""
    if isinstance(value, Instruction) and value.opname in opnames and flag in value.detail:
        return value.operands
    return ()


def _lane(value: Value) -> Value:
    """What every lane of a constant vector holds, if they agree; otherwise the value itself."""
    is_uniform = isinstance(value.type, VectorType) and value.ref.startswith(("splat", "zeroinitializer"))
    items = items_of(value) if is_uniform and isinstance(value, Constant) else None
    return items[0] if items else value


def integer(value: Value) -> Int | None:
    lane = _lane(value)
    return lane if isinstance(lane, Int) else None


def signed(value: Value) -> int | None:
    lane = integer(value)
    return lane.signed if lane else None


def real(value: Value) -> float | None:
    lane = _lane(value)
    return lane.value if isinstance(lane, Float) else None


def width_of(value: Value) -> int:
    lane = scalar_of(value.type)
    return lane.width if isinstance(lane, IntType) else lane.size * 8


def inverted(value: Value) -> Value | None:
    """x, given ~x."""
    operands = operands_of(value, "xor")
    return operands[0] if operands and signed(operands[1]) == -1 else None
