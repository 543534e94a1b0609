"""Checking a call of a builtin against its row in the tables."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from ..source.diagnostics import SourceError
from ..source.tokens import Token
from ..target import builtins as tables
from ..target.builtins import Builtin, Parameter, TypeSpec
from ..target.chips import Target
from ..target.signature import spell_ranges
from ..tree import expressions as x
from ..tree import types as t
from ..tree.expressions import BuiltinCall, Expr, Literal
from ..tree.templates import Dependent
from ..tree.types import PointerType, Type
from ..tree.values import Value
from . import calls, constants, conversions, generic, initialization, traits
from .context import Sema, error_from, unsupported
from .storage import NotConstant

if TYPE_CHECKING:
    from .evaluation import Evaluator

find = tables.find_builtin
_WITH_OWN_SYNTAX = frozenset(("__builtin_bit_cast", "__builtin_convertvector", "__builtin_offsetof"))


def has_builtin(target: Target, name: str) -> bool:
    is_syntax = name in _WITH_OWN_SYNTAX or name in traits.PREDICATES or name in traits.TRANSFORMS
    return is_syntax or tables.has_builtin(target, name)


def similar_names(s: Sema, name: str) -> list[str]:
    """What a misspelt name may have meant."""
    return (
        [known for known in tables.builtin_names() if tables.has_builtin(s.target, known)]
        if name.startswith("__")
        else []
    )


@cache
def type_of(spec: TypeSpec) -> Type:
    type = t.FUNDAMENTAL_TYPES[spec.scalar]
    if spec.lanes:
        type = t.vector_of(type, spec.lanes, spec.ext_vector)
    space = 0 if spec.address_space is None else t.space_qualifier(spec.address_space)
    type = type.qualified(t.CONST * spec.const | t.VOLATILE * spec.volatile | space)
    return t.pointer_to(type) if spec.pointer else t.reference_to(type) if spec.reference else type


def _immediate(s: Sema, builtin: Builtin, parameter: Parameter, value: Expr) -> Expr:
    if isinstance(value.type, PointerType):
        if not (isinstance(value, x.Cast) and isinstance(value.operand, x.StringLiteral)):
            raise error_from(value, "expression is not a string literal")
        return value
    if not isinstance(value, Literal):
        number = constants.required(s, value, f"argument to '{builtin.name}' must be a constant integer")
        assert isinstance(number, int)
        value = Literal(value.type, x.first_token(value), number)
    if parameter.allowed and not parameter.allows(int(value.value)):
        raise error_from(
            value,
            f"argument value {value.value} is outside the valid values {spell_ranges(parameter.allowed)}",
        )
    return value


def _argument(s: Sema, builtin: Builtin, parameter: Parameter, argument: Expr) -> Expr:
    type = type_of(parameter.type)
    if isinstance(type, PointerType) and type.pointee.qualifiers & t.SPACE:
        argument = conversions.rvalue(s, argument)
        if isinstance(argument.type, PointerType) and not argument.type.pointee.qualifiers & t.SPACE:
            pointee = argument.type.pointee.qualified(type.pointee.qualifiers & t.SPACE)
            argument = conversions.pointer_cast(argument, t.pointer_to(pointee))
    value = initialization.convert(s, argument, type, "a parameter")
    return _immediate(s, builtin, parameter, value) if parameter.immediate else value


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    for argument in arguments:
        if argument.type.dependent:
            return Dependent(at, "call", x.Overloads(at, builtin.name, ()), [*arguments])
    if generic.is_generic(builtin):
        return generic.call(s, at, builtin, arguments, closing)
    if builtin.check:
        raise unsupported(at, f"'{builtin.name}' is")
    return by_prototype(s, at, builtin, arguments, closing)


def by_prototype(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> BuiltinCall:
    parameters = builtin.parameters
    if len(arguments) != len(parameters):
        least = sum(parameter.default is None for parameter in parameters)
        calls.check_count(arguments, least, None if builtin.variadic else len(parameters), closing)
    values = [_argument(s, builtin, *pair) for pair in zip(parameters, arguments, strict=False)]
    values += [Literal(type_of(p.type), closing, p.default or 0) for p in parameters[len(arguments) :]]
    values += [calls.variadic_argument(s, argument) for argument in arguments[len(parameters) :]]
    return BuiltinCall(type_of(builtin.result), at, builtin, values)


def evaluate(ev: Evaluator, expr: BuiltinCall) -> Value:
    if generic.is_generic(expr.builtin):
        return generic.evaluate(ev, expr)
    raise NotConstant(expr.at, f"'{expr.builtin.name}' cannot be used in a constant expression")


def unavailable(target: Target, builtin: Builtin, at: Token) -> SourceError:
    error = SourceError(at, f"'{builtin.name}' needs target feature {builtin.features}")
    return error.note(None, f"these chips have it: {', '.join(tables.chips_with(builtin))}")
