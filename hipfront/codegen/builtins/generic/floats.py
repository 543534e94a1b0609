"""The math builtins that are more than a plain call, and classification."""

from __future__ import annotations

import math

from hipfront.codegen import memory
from hipfront.codegen.builtins.generic import choices
from hipfront.codegen.builtins.generic.operands import arguments, evaluated_again, math_flag, overloaded
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import MemoryEffect
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import NSW, Op, OpFlag, Predicate
from hipfront.ir.values import Value
from hipfront.sema.builtins.generic import floats as rules
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall


def ignoring_zero_sign(f: Frame, expr: BuiltinCall, name: str) -> Value:
    """In Clang the flag also reaches the arithmetic of the arguments."""
    with math_flag(f, OpFlag.NSZ):
        values = arguments(f, expr)
        with f.pragma_flags():
            return overloaded(f, name, *values)


def remainder(f: Frame, expr: BuiltinCall) -> Value:
    left, right = arguments(f, expr)
    return f.binary(Op.FREM, left, right)


def _frexp(f: Frame, value: Value) -> Value:
    return f.intrinsic(
        f"llvm.frexp.{value.type.suffix}.i32", ir.literal_struct([value.type, ir.I32]), [value]
    )


def frexp(f: Frame, expr: BuiltinCall) -> Value:
    value, pointer = arguments(f, expr)
    pair = _frexp(f, value)
    f.write(f.extract_value(pair, 1), memory.pointee(f, pointer, t.INT))
    return f.extract_value(pair, 0)


def logb(f: Frame, expr: BuiltinCall) -> Value:
    (value,) = arguments(f, expr)
    type = value.type
    exponent = f.cast(Op.SITOFP, f.binary(Op.ADD, f.extract_value(_frexp(f, value), 1), c.i32(-1), NSW), type)
    magnitude = overloaded(f, "fabs", evaluated_again(f, expr.arguments[0], value))
    result = f.select(f.compare(Predicate.ONE, magnitude, c.number(type, math.inf)), exponent, magnitude)
    return f.select(f.compare(Predicate.OEQ, value, c.zero(type)), c.number(type, -math.inf), result)


def _pair(f: Frame, name: str, value: Value) -> tuple[Value, Value]:
    pair = f.intrinsic(f"llvm.{name}.{value.type.suffix}", ir.literal_struct([value.type] * 2), [value])
    return f.extract_value(pair, 0), f.extract_value(pair, 1)


def modf(f: Frame, expr: BuiltinCall) -> Value:
    value, pointer = arguments(f, expr)
    fraction, whole = _pair(f, "modf", value)
    f.write(whole, memory.pointee(f, pointer, expr.type))
    return fraction


def sincos(f: Frame, expr: BuiltinCall, name: str) -> None:
    value, *pointers = arguments(f, expr)
    results = _pair(f, name, value)
    scopes = f.module.node(f.module.distinct_node(f.module.distinct_node()))
    for result, pointer, kind in zip(
        results, pointers, (MetadataKind.ALIAS_SCOPE, MetadataKind.NOALIAS), strict=True
    ):
        f.store(result, pointer, result.type.align).attach(kind, scopes)


def in_class(f: Frame, expr: BuiltinCall, name: str = "") -> Value:
    value, *given = arguments(f, expr)
    mask = c.i32(rules.CLASSES[name]) if name else f.int_cast(given[0], ir.I32, signed=False)
    test = f.intrinsic(
        f"llvm.is.fpclass.{value.type.suffix}", ir.shaped_like(value.type, ir.I1), (value, mask)
    )
    return f.cast(Op.ZEXT, test, f.types.value(expr.type))


def compare(f: Frame, expr: BuiltinCall, predicate: str) -> Value:
    left, right = arguments(f, expr)
    return f.cast(Op.ZEXT, f.compare(Predicate(predicate), left, right), ir.I32)


def _is_negative(f: Frame, value: Value) -> Value:
    bits = f.cast(Op.BITCAST, value, f.types.integer(8 * value.type.size))
    return f.compare(Predicate.SLT, bits, c.zero(bits.type))


def sign_bit(f: Frame, expr: BuiltinCall) -> Value:
    return f.cast(Op.ZEXT, _is_negative(f, *arguments(f, expr)), ir.I32)


def _magnitude(f: Frame, value: Value) -> Value:
    call = overloaded(f, "fabs", value)
    call.group = f.module.attribute_group((attrs.memory(MemoryEffect.NONE),))
    return call


def infinity_sign(f: Frame, expr: BuiltinCall) -> Value:
    (value,) = arguments(f, expr)
    is_infinite = f.compare(Predicate.OEQ, _magnitude(f, value), c.number(value.type, math.inf))
    sign = f.select(_is_negative(f, value), c.i32(-1), c.i32(1))
    return f.select(is_infinite, sign, c.i32(0))


def classify(f: Frame, expr: BuiltinCall) -> Value:
    nan, infinite, normal, subnormal, zero, operand = expr.arguments
    value = scalars.value_of(f, operand)
    assert isinstance(value.type, ir.FloatType)
    start, end = f.current_block(), choices.appended_block(f, "fpclassify_end")
    f.position_at(end)
    result = f.phi(ir.I32)
    f.position_at(start)

    def leave_if(condition: Value, answer: Value) -> None:
        rest = choices.appended_block(f, "fpclassify_next")
        result.add_entry(answer, f.current_block())
        f.branch_if(condition, end, rest)
        f.position_at(rest)

    leave_if(f.compare(Predicate.OEQ, value, c.zero(value.type)), scalars.value_of(f, zero))
    leave_if(f.compare(Predicate.UNO, value, value), scalars.value_of(f, nan))
    magnitude = _magnitude(f, value)
    leave_if(
        f.compare(Predicate.OEQ, magnitude, c.number(value.type, math.inf)), scalars.value_of(f, infinite)
    )
    is_normal = f.compare(
        Predicate.UGE, magnitude, c.number(value.type, rules.smallest_normal(value.type.format))
    )
    if_subnormal = scalars.value_of(f, subnormal)
    answer = f.select(is_normal, scalars.value_of(f, normal), if_subnormal)
    result.add_entry(answer, f.current_block())
    f.branch(end)
    f.position_at(end)
    return result
