"""The built-in operator <=>."""

from __future__ import annotations

from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir.operations import Predicate
from hipfront.ir.values import Value
from hipfront.tree import expressions as x
from hipfront.tree import types as t


def compare(f: Frame, expr: x.ThreeWay) -> Value:
    """The value of the result's one field."""
    assert isinstance(expr.type, t.RecordType)
    type = f.types.value(expr.type.record.fields[0].type)
    a, b = scalars.value_of(f, expr.left), scalars.value_of(f, expr.right)
    if a.type.is_floating:
        otherwise = expr.unordered
        tests = [(Predicate.OEQ, expr.equal), (Predicate.OGT, expr.greater), (Predicate.OLT, expr.less)]
    else:
        otherwise = expr.greater
        less = Predicate.SLT if t.is_signed(expr.left.type) else Predicate.ULT
        tests = [(less, expr.less), (Predicate.EQ, expr.equal)]
    value: Value = c.number(type, otherwise)
    for predicate, outcome in tests:
        value = f.select(f.compare(predicate, a, b), c.number(type, outcome), value)
    return value


def store(f: Frame, expr: x.ThreeWay, value: Value, result: Place) -> None:
    assert isinstance(expr.type, t.RecordType)
    f.write(value, lvalues.field_place(f, result, expr.type.record.fields[0]))
