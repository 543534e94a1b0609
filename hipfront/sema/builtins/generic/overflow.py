"""Arithmetic that reports overflow or a carry."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.sema.builtins.generic import operands
from hipfront.sema.constants import storage
from hipfront.sema.context import Sema, error_from
from hipfront.sema.expressions import conversions
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.spelling import quoted
from hipfront.tree.values import Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

_OPERATIONS: Final[dict[str, Callable[[int, int], int]]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
}


def any_integers(s: Sema, call: BuiltinCall) -> None:
    *inputs, result = call.arguments
    for argument in inputs:
        if not conversions.is_integral(argument.type):
            failure = "operand argument to overflow builtin must be an integer type"
            raise error_from(argument, f"{failure} ({quoted(argument.type)} invalid)")
    failure = "result argument to overflow builtin must be a pointer to a non-const integer type"
    type = operands.pointee(result, failure)
    if not conversions.is_integral(type) or type.qualifiers & t.CONST:
        raise error_from(result, f"{failure} ({quoted(result.type)} invalid)")


def output_type(call: BuiltinCall) -> t.IntegerType:
    """What the last argument points to."""
    pointer = call.arguments[-1].type
    assert isinstance(pointer, t.PointerType)
    type = t.representation(pointer.pointee)
    assert isinstance(type, t.IntegerType)
    return type


def checked(ev: Evaluator, call: BuiltinCall, operation: str) -> Value:
    exact = _OPERATIONS[operation](*(operands.integer(ev, side) for side in call.arguments[:2]))
    result = output_type(call).wrap(exact)
    storage.write(ev.address(call.arguments[2]), result, call.at)
    return int(result != exact)


def carrying(ev: Evaluator, call: BuiltinCall, operation: str) -> Value:
    left, right, carry = (operands.integer(ev, argument) for argument in call.arguments[:3])
    exact = _OPERATIONS[operation](left, right + carry)
    result = output_type(call).wrap(exact)
    storage.write(ev.address(call.arguments[3]), int(result != exact), call.at)
    return result
