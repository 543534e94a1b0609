"""The bit operations that take an integer of any width."""

from __future__ import annotations

from hipfront.sema.builtins.generic import operands
from hipfront.sema.context import Sema
from hipfront.sema.expressions import conversions
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall


def count(s: Sema, call: BuiltinCall) -> None:
    """The second argument, if any, is the count for zero."""
    type = call.arguments[0].type
    if not conversions.is_integral(type) or t.is_signed(type):
        raise operands.wrong_type(call, 0, "a scalar unsigned integer type")
    if len(call.arguments) > 1:
        call.arguments[1] = conversions.promoted(s, call.arguments[1])
        if call.arguments[1].type is not t.INT:
            raise operands.wrong_type(call, 1, "a scalar 'int' type")


def reorder(s: Sema, call: BuiltinCall) -> None:
    call.type = call.arguments[0].type
    if not conversions.is_integral(call.type):
        raise operands.wrong_type(call, 0, "a scalar integer type")


def rotate(s: Sema, call: BuiltinCall) -> None:
    call.type = call.arguments[0].type
    if not operands.KINDS["unsigned"][0](call.type):
        raise operands.wrong_type(call, 0, "a scalar unsigned integer type")
    if not conversions.is_integral(call.arguments[1].type):
        raise operands.wrong_type(call, 1, "a scalar integer type")
