"""Checks and constant values of the builtins that every target has.

A call's arguments are first converted as the row's prototype says. The row may then name a check, for what
a prototype cannot express, and a fold, which gives the call's value in a constant expression. `rules.py`
has those functions by name, and is imported only when a call needs one.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.sema.builtins import builtins
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema
from hipfront.sema.expressions import bit_ints, conversions
from hipfront.source.tokens import Token
from hipfront.target.builtins import Builtin
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.values import Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

_TYPE_VARIABLES: Final = ("T", "U", "V")


def is_position(expr: Expr) -> bool:
    """Whether it is `__builtin_LINE()` or one of its kin."""
    return isinstance(expr, BuiltinCall) and expr.builtin.family == "generic/position"


def _argument(s: Sema, builtin: Builtin, index: int, argument: Expr) -> Expr:
    """The row's check is left to convert an argument whose type is a variable."""
    type = builtin.parameters[index].type
    if type.scalar not in _TYPE_VARIABLES:
        return builtins.argument_for(s, builtin, index, argument)
    if builtin.name == "__builtin_shufflevector":
        return conversions.loaded(s, argument)
    return argument if type.reference else conversions.rvalue(s, argument)


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    parameters = builtin.parameters
    builtins.check_count(builtin, arguments, closing)
    values = [_argument(s, builtin, *pair) for pair in enumerate(arguments[: len(parameters)])]
    values += [conversions.rvalue(s, argument) for argument in arguments[len(parameters) :]]
    result = (
        t.VOID
        if builtin.result.scalar in _TYPE_VARIABLES
        else builtins.type_of(builtin.result, s.target.vendor)
    )
    expr = BuiltinCall(result, at, builtin, values)
    if "atomic" in builtin.name or builtin.name.startswith("__sync"):
        bit_ints.check_builtin_operands(at, values)
    if not builtin.check:
        return expr
    from hipfront.sema.builtins.generic.rules import CHECKS

    name, *words = builtin.check.split()
    return CHECKS[name](s, expr, *words) or expr


def evaluate(ev: Evaluator, expr: BuiltinCall) -> Value:
    if "folds" not in expr.builtin.fields:
        raise not_constant(expr)
    from hipfront.sema.builtins.generic.rules import FOLDS

    name, *words = expr.builtin.fields["folds"].split()
    return FOLDS[name](ev, expr, *words)


def not_constant(expr: BuiltinCall) -> NotConstant:
    return NotConstant(expr.at, f"'{expr.builtin.name}' cannot be used in a constant expression")
