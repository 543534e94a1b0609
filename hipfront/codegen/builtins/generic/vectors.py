"""The elementwise and reducing builtins, and shuffles."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.builtins.generic.operands import arguments, math_flag, overloaded
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import Op, read_flags
from hipfront.ir.values import Value
from hipfront.tree import floats
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall


def _for_lane_type(expr: BuiltinCall, names: Sequence[str]) -> str:
    """There is one name for every type, or one each for signed, unsigned and floating-point lanes."""
    lane = t.lane_type(expr.type)
    return names[0] if len(names) == 1 or t.is_signed(lane) else names[2 if lane.is_float else 1]


def elementwise(f: Frame, expr: BuiltinCall, *names: str) -> Value:
    name, values = _for_lane_type(expr, names), arguments(f, expr)
    if name not in intrinsic_calls.ROUNDED:
        return overloaded(f, name, *values)
    with f.pragma_flags():
        return overloaded(f, name, *values)


def _one_float(value: Value) -> c.Float | None:
    """A floating-point constant, or the one that is in every lane of a vector."""
    lane = value.items[0] if isinstance(value, c.Aggregate) and value.is_splat else value
    return lane if isinstance(lane, c.Float) else None


def extreme(f: Frame, expr: BuiltinCall, *names: str) -> Value:
    """On floating-point values these are never constant expressions, but Clang's builder folds them."""
    name, (a, b) = _for_lane_type(expr, names), arguments(f, expr)
    if (left := _one_float(a)) and (right := _one_float(b)):
        choose = min if name.startswith("min") else max
        spreads_nan = name in ("minimum", "maximum")
        return c.number(a.type, floats.extreme(choose, left.value, right.value, spreads_nan=spreads_nan))
    return overloaded(f, name, a, b)


def absolute(f: Frame, expr: BuiltinCall) -> Value:
    (value,) = arguments(f, expr)
    return overloaded(f, "fabs", value) if value.type.is_floating else overloaded(f, "abs", value, c.FALSE)


def scaled(f: Frame, expr: BuiltinCall) -> Value:
    value, exponent = arguments(f, expr)
    with f.pragma_flags():
        return f.intrinsic(
            f"llvm.ldexp.{value.type.suffix}.{exponent.type.suffix}", value.type, (value, exponent)
        )


def reduction(f: Frame, expr: BuiltinCall, *names: str) -> Value:
    (vector,) = arguments(f, expr)
    name = f"llvm.vector.reduce.{_for_lane_type(expr, names)}.{vector.type.suffix}"
    return f.intrinsic(name, ir.scalar_of(vector.type), [vector])


def float_sum(f: Frame, expr: BuiltinCall, *flags: str) -> Value:
    vector, *given = arguments(f, expr)
    start = given[0] if given else c.number(ir.scalar_of(vector.type), -0.0)
    with math_flag(f, *read_flags(flags)):
        return f.intrinsic(f"llvm.vector.reduce.fadd.{vector.type.suffix}", start.type, (start, vector))


def shuffle(f: Frame, expr: BuiltinCall) -> Value:
    left, right, *indices = arguments(f, expr)
    if indices:
        return f.shuffle(left, right, [index.signed for index in indices if isinstance(index, c.Int)])
    assert isinstance(left.type, ir.VectorType)
    count = left.type.count
    mask = f.binary(Op.AND, right, c.number(right.type, (1 << (count - 1).bit_length()) - 1))
    result: Value = c.poison(left.type)
    for lane in map(c.i64, range(count)):
        result = f.insert_element(result, f.extract_element(left, f.extract_element(mask, lane)), lane)
    return result
