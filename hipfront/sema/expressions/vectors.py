"""Vector types, and the operators and swizzles of their values."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Sema, error_between, unsupported
from hipfront.sema.expressions import bit_ints, constants, conversions, operators, refused
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.expressions import Binary, Cast, Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.types import FloatType, IntegerType, Type, VectorType

_LANE_NAMES: Final = ("xyzw", "rgba")


def vector_type(s: Sema, element: Type, size: Expr, ext: bool, at: Token) -> Type:
    """`size` is in lanes for ext_vector_type, and in bytes for vector_size."""
    qualifiers, element = element.qualifiers & t.QUALIFIERS, element.unqualified
    if size.type.dependent or (element.dependent and not ext):
        return VectorType(element, 0, ext, size).qualified(qualifiers)
    if isinstance(element, t.BitIntType):
        bit_ints.check_lane(element, at)
    if not element.dependent and (not element.is_arithmetic or (element is t.BOOL and not ext)):
        raise SourceError(at, f"invalid vector element type {quoted(element)}")
    count = constants.integer(s, size, "vector size")
    if not ext:
        count, rest = divmod(count, element.size)
        if rest:
            raise SourceError(at, "vector size not an integral multiple of component size")
    if not 0 < count <= limits.MOST_LANES:
        raise SourceError(at, "vector size too large" if count else "zero vector size")
    if isinstance(element, IntegerType) and element.bits < 8:
        return refused.packed_vector(s, at, t.vector_of(element, count, ext)).qualified(qualifiers)
    return t.vector_of(element, count, ext).qualified(qualifiers)


def mask_type(vector: VectorType) -> VectorType:
    """The type of a comparison."""
    lane = t.SIGNED_OF_SIZE[vector.element.size]
    return t.vector_of(t.LONGLONG if lane is t.LONG and not vector.ext else lane, vector.lanes, vector.ext)


def _fits_lane(s: Sema, scalar: Expr, lane: Type) -> bool:
    """GCC's vectors take only a scalar that loses nothing in a lane."""
    source, value = t.representation(scalar.type), constants.try_value(s, scalar)
    if isinstance(lane, IntegerType):
        if not isinstance(source, IntegerType):
            return source.size == lane.size
        if isinstance(value, int):
            return (~value if value < 0 else value).bit_length() + (value < 0) <= lane.bits
        return source.rank <= lane.rank
    assert isinstance(lane, FloatType)
    if isinstance(value, (int, float)):
        return lane.format.round(float(value)) == value
    return (
        source.bits <= lane.format.precision if isinstance(source, IntegerType) else source.size <= lane.size
    )


def matched(s: Sema, at: Token, left: Expr, right: Expr) -> tuple[Expr, Expr]:
    """Two operands, of which at least one is a vector, converted to one type."""
    a, b = left.type, right.type
    if a is b:
        return left, right
    if isinstance(a, VectorType) and isinstance(b, VectorType):
        if conversions.are_compatible_vectors(a, b) and not a.ext:
            return Cast(b, x.BITCAST, left), right
        if conversions.are_lax_vectors(a, b):
            return left, Cast(a, x.BITCAST, right)
        message = f"cannot convert between vector values of different size ({quoted(a)} and {quoted(b)})"
        raise error_between(at, (left, right), message)
    vector, scalar = (a, right) if isinstance(a, VectorType) else (b, left)
    assert isinstance(vector, VectorType)
    if not conversions.is_number(scalar.type):
        raise operators.invalid_operands(at, left, right)
    if (
        (vector.element.is_float or conversions.is_integral(scalar.type))
        if vector.ext
        else _fits_lane(s, scalar, vector.element)
    ):
        converted = conversions.splat(scalar, vector)
    elif conversions.are_lax_vectors(a, b):
        converted = Cast(vector, x.BITCAST, scalar)
    else:
        pair = f"scalar type {quoted(scalar.type)} and vector type {quoted(vector)}"
        raise error_between(
            at, (left, right), f"cannot convert between {pair} as implicit conversion would cause truncation"
        )
    return (left, converted) if scalar is right else (converted, right)


def _shift(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Binary:
    a, b = conversions.promoted(s, left), conversions.promoted(s, right)
    if not t.lane_type(a.type).is_integer or not t.lane_type(b.type).is_integer:
        raise operators.invalid_operands(at, left, right)
    if not isinstance(a.type, VectorType):
        assert isinstance(b.type, VectorType)
        a = conversions.splat(a, t.vector_of(b.type.element, b.type.lanes))
    elif not isinstance(b.type, VectorType):
        b = conversions.splat(b, t.vector_of(b.type, a.type.lanes))
    elif a.type.lanes != b.type.lanes:
        message = (
            f"vector operands do not have the same number of elements ({quoted(a.type)} and {quoted(b.type)})"
        )
        raise error_between(at, (left, right), message)
    return Binary(a.type, at, operator, a, b)


def binary(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Binary:
    if operator in operators.SHIFTS:
        return _shift(s, at, operator, left, right)
    a, b = matched(s, at, left, right)
    type = a.type
    assert isinstance(type, VectorType)
    if operator in operators.INTEGER_ONLY and not (
        t.lane_type(left.type).is_integer and type.element.is_integer
    ):
        raise operators.invalid_operands(at, left, right)
    if type.element is t.FP16:
        raise unsupported(at, "arithmetic on vectors of __fp16 (use _Float16) is")
    is_test = operator in operators.COMPARISONS or operator in ("&&", "||")
    return Binary(mask_type(type) if is_test else type, at, operator, a, b)


def conditional(s: Sema, at: Token, condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    mask = condition.type
    assert isinstance(mask, VectorType)
    if conversions.is_number(then.type) and conversions.is_number(otherwise.type):
        lane = then.type
        if lane is not otherwise.type:
            lane = conversions.common_number(*(conversions.promoted_type(e.type) for e in (then, otherwise)))
        then, otherwise = (
            conversions.splat(e, t.vector_of(lane, mask.lanes, mask.ext)) for e in (then, otherwise)
        )
    elif isinstance(then.type, VectorType) or isinstance(otherwise.type, VectorType):
        then, otherwise = matched(s, at, then, otherwise)
    type = then.type
    same_shape = isinstance(type, VectorType) and (type.lanes, type.size) == (mask.lanes, mask.size)
    if not same_shape or not mask.element.is_integer:
        message = f"vector condition type {quoted(mask)} and result type {quoted(type)} do not match"
        raise error_between(at, (condition, otherwise), message)
    return x.Conditional(type, at, condition, then, otherwise)


def _lanes_named(name: str, count: int) -> list[int] | None:
    half = (count + 1) // 2
    halves = {
        "lo": range(half),
        "hi": range(half, 2 * half),
        "even": range(0, 2 * half, 2),
        "odd": range(1, 2 * half, 2),
    }
    if name in halves:
        return list(halves[name])
    if name[0] in "sS" and len(name) > 1:
        lanes = ["0123456789abcdef".find(digit) for digit in name[1:].lower()]
        return None if -1 in lanes else lanes
    letters = next((letters for letters in _LANE_NAMES if set(name) <= set(letters)), None)
    return [letters.index(letter) for letter in name] if letters else None


def swizzle(s: Sema, vector: Expr, name: Token) -> Expr:
    type = vector.type
    assert isinstance(type, VectorType)
    lanes = _lanes_named(name.value, type.lanes)
    if lanes is None:
        raise SourceError(name, f"illegal vector component name '{name.value}'")
    if max(lanes) >= type.lanes and name.value not in ("hi", "odd"):
        raise SourceError(name, f"vector component access exceeds type {quoted(type.unqualified)}")
    result = type.element if len(lanes) == 1 else t.vector_of(type.element, len(lanes))
    if vector.category == x.PRVALUE or len(set(lanes)) < len(lanes):
        return x.Swizzle(result, name, vector, lanes, x.PRVALUE)
    return x.Swizzle(result.qualified(type.qualifiers & t.CV), name, vector, lanes, vector.category)
