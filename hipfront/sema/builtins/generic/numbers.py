"""The constant values of the builtins that compute a number from numbers, or a vector lane by lane."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce as fold_left
from typing import TYPE_CHECKING, Any, Final

from hipfront.sema.constants import arithmetic
from hipfront.sema.constants.storage import NotConstant
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.floats import extreme
from hipfront.tree.types import FloatType, IntegerType
from hipfront.tree.values import Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def _bits(type: IntegerType, value: int) -> int:
    return value & (1 << type.bits) - 1


def _absolute(type: IntegerType | FloatType, value: int | float) -> int | float | None:
    if isinstance(value, float):
        return math.fabs(value)
    return None if isinstance(type, IntegerType) and value == type.min else abs(value)


def _leading_zeros(type: IntegerType, value: int, fallback: int | None = None) -> int | None:
    return type.bits - _bits(type, value).bit_length() if value else fallback


def _trailing_zeros(type: IntegerType, value: int, fallback: int | None = None) -> int | None:
    return (value & -value).bit_length() - 1 if value else fallback


def _funnel_left(type: IntegerType, high: int, low: int, count: int) -> int:
    return (high << type.bits | _bits(type, low)) << count % type.bits >> type.bits


def _funnel_right(type: IntegerType, high: int, low: int, count: int) -> int:
    return (high << type.bits | _bits(type, low)) >> count % type.bits


def _saturated(type: IntegerType, value: int) -> int:
    return max(type.min, min(value, type.max))


# Each takes the type of its first operand, then the operands. None is a result that is not constant.
_OPERATIONS: Final[dict[str, Callable[..., Any]]] = {
    "abs": _absolute,
    "copysign": lambda type, a, b: math.copysign(a, b),
    "fmax": lambda type, a, b: extreme(max, a, b),
    "fmin": lambda type, a, b: extreme(min, a, b),
    "fma": lambda type, a, b, c: type.format.fused(a, b, c),
    "max": lambda type, a, b: max(a, b) if type.is_integer else None,
    "min": lambda type, a, b: min(a, b) if type.is_integer else None,
    "add_sat": lambda type, a, b: _saturated(type, a + b),
    "sub_sat": lambda type, a, b: _saturated(type, a - b),
    "popcount": lambda type, a: _bits(type, a).bit_count(),
    "parity": lambda type, a: _bits(type, a).bit_count() & 1,
    "clz": _leading_zeros,
    "ctz": _trailing_zeros,
    "ffs": lambda type, a: (a & -a).bit_length(),
    "clrsb": lambda type, a: type.bits - 1 - max(a, ~a).bit_length(),
    "bswap": lambda type, a: int.from_bytes(_bits(type, a).to_bytes(type.size, "little"), "big"),
    "bitreverse": lambda type, a: int(f"{_bits(type, a):0{type.bits}b}"[::-1], 2),
    "fshl": _funnel_left,
    "fshr": _funnel_right,
    "rotate_left": lambda type, a, count: _funnel_left(type, a, a, count),
    "rotate_right": lambda type, a, count: _funnel_right(type, a, a, count),
}


def _apply(call: BuiltinCall, operation: str, *operands: Value) -> Value:
    type = t.lane_type(call.arguments[0].type)
    result = None if None in operands else _OPERATIONS[operation](type, *operands)
    if result is None:
        raise NotConstant(call.at, f"'{call.builtin.name}' has no constant value for these arguments")
    return arithmetic.converted(result, t.lane_type(call.type), call.at)


def lanewise(ev: Evaluator, call: BuiltinCall, operation: str) -> Value:
    operands: list[Any] = [ev.value(argument) for argument in call.arguments]
    if isinstance(operands[0], list):
        return [_apply(call, operation, *lanes) for lanes in zip(*operands, strict=True)]
    return _apply(call, operation, *operands)


def reduce(ev: Evaluator, call: BuiltinCall, operation: str) -> Value:
    """The operation is one of those above, or an operator."""
    lanes, type = ev.value(call.arguments[0]), call.type
    assert isinstance(lanes, list)
    if operation in _OPERATIONS:
        return fold_left(lambda a, b: _apply(call, operation, a, b), lanes)
    return fold_left(lambda a, b: arithmetic.binary(operation, a, b, type, type, call.at, ev.strict), lanes)
