"""Counting and moving bits."""

from __future__ import annotations

from hipfront.codegen.builtins.generic.operands import arguments, evaluated_again, overloaded
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import NUW, Op, Predicate
from hipfront.ir.values import Value
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall


def _as_result(f: Frame, expr: BuiltinCall, count: Value) -> Value:
    return f.int_cast(count, f.types.value(expr.type), signed=False)


def _is_zero(f: Frame, value: Value) -> Value:
    return f.compare(Predicate.EQ, value, c.zero(value.type))


def ones(f: Frame, expr: BuiltinCall) -> Value:
    return _as_result(f, expr, overloaded(f, "ctpop", *arguments(f, expr)))


def parity(f: Frame, expr: BuiltinCall) -> Value:
    count = overloaded(f, "ctpop", *arguments(f, expr))
    return _as_result(f, expr, f.binary(Op.AND, count, c.number(count.type, 1)))


def zeros(f: Frame, expr: BuiltinCall, name: str) -> Value:
    """The second argument, if any, is the count for zero."""
    value = scalars.value_of(f, expr.arguments[0])
    is_alone = len(expr.arguments) == 1
    poisons_zero = c.FALSE if is_alone and f.unit.machine.counts_in_zero else c.TRUE
    count = _as_result(f, expr, overloaded(f, name, value, poisons_zero))
    if is_alone:
        return count
    return f.select(_is_zero(f, value), scalars.value_of(f, expr.arguments[1]), count)


def first_set(f: Frame, expr: BuiltinCall) -> Value:
    (value,) = arguments(f, expr)
    position = f.binary(Op.ADD, overloaded(f, "cttz", value, c.TRUE), c.number(value.type, 1))
    return _as_result(f, expr, f.select(_is_zero(f, value), c.zero(value.type), position))


def redundant_signs(f: Frame, expr: BuiltinCall) -> Value:
    (value,) = arguments(f, expr)
    is_negative = f.compare(Predicate.SLT, value, c.zero(value.type))
    positive = f.select(is_negative, f.binary(Op.XOR, value, c.number(value.type, -1)), value)
    count = overloaded(f, "ctlz", positive, c.FALSE)
    return _as_result(f, expr, f.binary(Op.SUB, count, c.number(value.type, 1), NUW))


def reorder(f: Frame, expr: BuiltinCall, name: str, unit: str) -> Value:
    """A value of one `unit` of bits stays as it is."""
    (value,) = arguments(f, expr)
    assert isinstance(value.type, ir.IntType)
    if value.type.width <= int(unit):
        return value
    return overloaded(f, name, evaluated_again(f, expr.arguments[0], value))


def rotate(f: Frame, expr: BuiltinCall, name: str) -> Value:
    """The count is reduced to the width first, and a negative one turns the other way."""
    value, count = arguments(f, expr)
    assert isinstance(value.type, ir.IntType) and isinstance(count.type, ir.IntType)
    signed = t.is_signed(expr.arguments[1].type)
    if count.type.width < value.type.width:
        count = f.int_cast(count, value.type, signed)
    width = c.number(count.type, value.type.width)
    count = f.binary(Op.SREM if signed else Op.UREM, count, width)
    if signed:
        is_negative = f.compare(Predicate.SLT, count, c.zero(count.type))
        count = f.select(is_negative, f.binary(Op.ADD, count, width), count)
    return overloaded(f, name, value, value, f.int_cast(count, value.type, signed=False))
