"""The builtins that every target has.

A row names its check and its fold as `module.function`. The module is imported when a call first needs it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ...source.tokens import Token
from ...target.builtins import Builtin, Parameter
from ...tree import types as t
from ...tree.expressions import BuiltinCall, Expr
from ...tree.values import Value
from .. import builtins, calls, conversions, initialization
from ..context import Sema
from ..storage import NotConstant

if TYPE_CHECKING:
    from ..evaluation import Evaluator

_TYPE_VARIABLES = ("T", "U", "V")


def is_generic(builtin: Builtin) -> bool:
    return builtin.family.startswith("generic")


@cache
def named_rule(package: str, field: str) -> tuple[Callable[..., Any], tuple[str, ...]]:
    """The function that a row's field names, and the words that follow its name."""
    name, *words = field.split()
    module, _, function = name.partition(".")
    return getattr(import_module(f"{package}.{module}"), function), tuple(words)


def _argument(s: Sema, parameter: Parameter, argument: Expr) -> Expr:
    if parameter.type.scalar in _TYPE_VARIABLES:
        return argument if parameter.type.reference else conversions.rvalue(s, argument)
    type, given = builtins.type_of(parameter.type), t.decayed(argument.type)
    if isinstance(type, t.PointerType) and isinstance(given, t.PointerType):
        # A pointer parameter takes on the address space of its argument.
        type = t.pointer_to(type.pointee.qualified(given.pointee.qualifiers & t.SPACE))
    return initialization.convert(s, argument, type, "a parameter")


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    parameters = builtin.parameters
    least = sum(parameter.default is None for parameter in parameters)
    calls.check_count(arguments, least, None if builtin.variadic else len(parameters), closing)
    values = [_argument(s, *pair) for pair in zip(parameters, arguments, strict=False)]
    values += [conversions.rvalue(s, argument) for argument in arguments[len(parameters) :]]
    result = t.VOID if builtin.result.scalar in _TYPE_VARIABLES else builtins.type_of(builtin.result)
    expr = BuiltinCall(result, at, builtin, values)
    if not builtin.check:
        return expr
    check, words = named_rule(__name__, builtin.check)
    replacement: Expr | None = check(s, expr, *words)
    return replacement or expr


def evaluate(ev: Evaluator, expr: BuiltinCall) -> Value:
    if "folds" not in expr.builtin.fields:
        raise not_constant(expr)
    fold, words = named_rule(__name__, expr.builtin.fields["folds"])
    value: Value = fold(ev, expr, *words)
    return value


def not_constant(expr: BuiltinCall) -> NotConstant:
    return NotConstant(expr.at, f"'{expr.builtin.name}' cannot be used in a constant expression")
