"""The operators and conversions of constant values."""

from __future__ import annotations

import math
import operator as op
from collections.abc import Callable
from typing import Final

from hipfront.lex.vocabulary import TRUTH_OPERATORS
from hipfront.sema.constants.storage import NotConstant, advanced
from hipfront.source.integers import truncated_quotient
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.spelling import quoted
from hipfront.tree.types import FloatType, IntegerType, PointerType, Type, VectorType
from hipfront.tree.values import MemberPointer, Pointer, Value

_EXACT: Final[dict[str, Callable[[int, int], int]]] = {
    "+": op.add,
    "-": op.sub,
    "*": op.mul,
    "&": op.and_,
    "|": op.or_,
    "^": op.xor,
}


def _integer(operator: str, a: int, b: int, type: IntegerType, at: Token, strict: bool) -> int:
    if operator in _EXACT:
        result = _EXACT[operator](a, b)
    elif operator in ("<<", ">>"):
        if not 0 <= b < type.bits:
            raise NotConstant(at, f"shift count {b} is out of range for type {quoted(type)}")
        return type.wrap(a << b) if operator == "<<" else a >> b
    elif b == 0:
        raise NotConstant(at, "division by zero")
    else:
        quotient = truncated_quotient(a, b)
        result = quotient if operator == "/" or (strict and quotient > type.max) else a - quotient * b
    if type.min <= result <= type.max:
        return result
    if type.signed and strict:
        raise NotConstant(
            at, f"value {result} is outside the range of representable values of type {quoted(type)}"
        )
    return type.wrap(result)


def _pointers(operator: str, a: Pointer, b: Pointer, type: PointerType, at: Token) -> int:
    if a.cell is b.cell:
        if operator == "-":
            return (a.offset - b.offset) // (type.pointee.size or 1)
        return int(TRUTH_OPERATORS[operator](a.offset, b.offset))
    is_weak = any("weak" in getattr(p.cell.origin, "attributes", ()) for p in (a, b) if p.cell)
    if operator not in ("==", "!=") or is_weak:
        raise NotConstant(at, "the result for pointers to unrelated objects is unspecified")
    return int(operator == "!=")


def binary(operator: str, a: Value, b: Value, left: Type, right: Type, at: Token, strict: bool) -> Value:
    """`left` and `right` are the types of the operands."""
    if isinstance(a, (int, float)) and isinstance(b, (int, float)):
        if operator in TRUTH_OPERATORS:
            return int(TRUTH_OPERATORS[operator](a, b))
        if isinstance(left, FloatType):
            result = left.format.apply(operator, a, b)
            if strict and (math.isnan(result) or (operator == "/" and not b)):
                raise NotConstant(at, "floating point arithmetic produces a NaN or divides by zero")
            return result
        assert isinstance(left, IntegerType)
        return _integer(operator, int(a), int(b), left, at, strict)
    if isinstance(a, list) and isinstance(b, list):
        lane = t.lane_type(left)
        lanes = [binary(operator, x, y, lane, lane, at, False) for x, y in zip(a, b, strict=True)]
        return [-1 if result else 0 for result in lanes] if operator in TRUTH_OPERATORS else lanes
    if isinstance(left, t.MemberPointerType):
        if (
            isinstance(a, MemberPointer)
            and isinstance(b, MemberPointer)
            and any(getattr(p.member, "is_virtual", False) for p in (a, b))
        ):
            raise NotConstant(at, "comparison of pointer to virtual member function has unspecified value")
        return int((a == b) == (operator == "=="))
    if isinstance(a, int):
        a, b, left = b, a, right
    assert isinstance(a, Pointer) and isinstance(left, PointerType)
    if isinstance(b, Pointer):
        return _pointers(operator, a, b, left, at)
    assert isinstance(b, int)
    return advanced(a, b if operator == "+" else -b, left.pointee, at if strict else None)


def unary(operator: str, value: Value, type: Type, at: Token, strict: bool) -> Value:
    if isinstance(value, list):
        lanes = [unary(operator, lane, t.lane_type(type), at, False) for lane in value]
        return [-1 if lane else 0 for lane in lanes] if operator == "!" else lanes
    if operator == "!":
        return int(not value)
    if operator == "+" or isinstance(value, float):
        return -value if operator == "-" and isinstance(value, float) else value
    assert isinstance(value, int) and isinstance(type, IntegerType)
    return type.wrap(~value) if operator == "~" else _integer("-", 0, value, type, at, strict)


def converted(value: Value, type: Type, at: Token, saturates: bool = False) -> Value:
    """A number, or each lane of a vector, as another type."""
    if isinstance(value, Pointer):
        return value
    if isinstance(value, list):
        assert isinstance(type, VectorType)
        return [converted(lane, type.element, at, saturates) for lane in value]
    assert isinstance(value, (int, float))
    type = t.representation(type)
    if type is t.BOOL:
        return int(value != 0)
    if isinstance(type, FloatType):
        return type.format.from_ratio(value) if isinstance(value, int) else type.format.round(value)
    assert isinstance(type, IntegerType)
    if isinstance(value, float) and not (math.isfinite(value) and type.min <= int(value) <= type.max):
        if saturates:
            return 0 if math.isnan(value) else type.max if value > 0 else type.min
        raise NotConstant(
            at, f"value {value} is outside the range of representable values of type {quoted(type)}"
        )
    return type.wrap(int(value))


def in_bit_field(value: Value, width: int, type: Type) -> Value:
    if not isinstance(value, int):
        return value
    low = -(1 << width - 1) if t.is_signed(type) and width else 0
    return (value - low) % (1 << width) + low
