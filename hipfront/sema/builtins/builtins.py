"""Checking a call of a builtin against its row in the tables."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Final

from hipfront.sema.builtins import builtin_checks, generic, traits
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import ConstantRequired, Sema, error_between, error_from, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import calls, constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.target import builtins as tables
from hipfront.target.builtins import Builtin, Parameter, TypeSpec
from hipfront.target.chips import Target
from hipfront.target.signature import ranges_in_words
from hipfront.target.vendors import Vendor
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr, Literal
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent
from hipfront.tree.types import PointerType, Type
from hipfront.tree.values import Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

find = tables.find_builtin
_WITH_OWN_SYNTAX: Final = frozenset(("__builtin_bit_cast", "__builtin_convertvector", "__builtin_offsetof"))
# How Clang starts the error for a wrong value of the immediates with these names.
_OWN_WORDS: Final = {
    "scope": "synchronization scope argument to atomic operation is invalid",
    "order": "memory order argument to atomic operation is invalid",
    "dmask": "dmask argument cannot have more bits set than there are elements in return type",
}


def has_builtin(target: Target, name: str) -> bool:
    is_syntax = (
        name in _WITH_OWN_SYNTAX
        or name in traits.PREDICATES
        or name in traits.TRANSFORMS
        or name in traits.TEMPLATES
    )
    return is_syntax or tables.has_builtin(target, name)


def similar_names(s: Sema, name: str) -> list[str]:
    """What a misspelt name may have meant."""
    from hipfront.target.advice import nearest_builtin

    nearest = nearest_builtin(s.target, name) if name.startswith("_") and not find(name) else None
    return [nearest] if nearest else []


def explain_undeclared(s: Sema, name: str, error: SourceError) -> None:
    """Clang knows nothing of the builtins of other targets."""
    builtin = find(name)
    if name == "__syncthreads" and not find(name, s.target):
        error.note(None, "for AMD GPUs it is a function: include <hip/hip_runtime.h>")
    elif builtin and not find(name, s.target):
        from hipfront.target.advice import advice

        for text in advice(s.target, builtin):
            error.note(None, text)


@cache
def type_of(spec: TypeSpec, vendor: Vendor) -> Type:
    type = t.SIZE if spec.scalar == "size_t" else t.FUNDAMENTAL_TYPES[spec.scalar]
    if spec.lanes:
        type = t.vector_of(type, spec.lanes, spec.ext_vector)
    space = 0 if spec.address_space is None else t.space_qualifier(spec.address_space, vendor)
    type = type.qualified(t.CONST * spec.const | t.VOLATILE * spec.volatile | space)
    return t.pointer_to(type) if spec.pointer else t.reference_to(type) if spec.reference else type


def string_argument(s: Sema, value: Expr, failure: str = "expression is not a string literal") -> x.Cast:
    """The literal that a constant pointer points to."""
    pointer = constants.try_value(s, value) if isinstance(value.type, PointerType) else None
    literal = pointer.cell.origin if isinstance(pointer, Pointer) and pointer.cell else None
    if not isinstance(pointer, Pointer) or not isinstance(literal, x.StringLiteral) or pointer.offset:
        raise error_from(value, failure)
    result = x.Cast(t.decayed(literal.type), x.DECAY, literal)
    result.at = x.first_token(value)
    return result


def text_of(argument: Expr) -> str:
    """The characters of what `string_argument` gave."""
    assert isinstance(argument, x.Cast) and isinstance(argument.operand, x.StringLiteral)
    data = bytes(unit & 0xFF for unit in argument.operand.units)
    return data.partition(b"\0")[0].decode(errors="surrogateescape")


def number_of(argument: Expr) -> int:
    """The value of an immediate."""
    assert isinstance(argument, Literal)
    return int(argument.value)


def _out_of_range(s: Sema, builtin: Builtin, index: int, value: Literal, at: Token) -> SourceError:
    parameter = builtin.parameters[index]
    if parameter.name == "size":
        return invalid_size(s.target, builtin, index, value)
    (low, high), *others = parameter.allowed
    valid = f"values {ranges_in_words(parameter.allowed)}" if others else f"range [{low}, {high}]"
    message = f"argument value {value.value} is outside the valid {valid}"
    words = _OWN_WORDS.get(parameter.name, "")
    if parameter.name == "dmask" and int(value.value) not in range(16):
        return error_between(at, [value], f"argument value {value.value} is outside the valid range [0, 15]")
    if parameter.name == "dmask" and "gather" in builtin.name:
        words = "argument should be a power of 2"
    at = x.first_token(value) if parameter.name in ("scope", "order") else at
    return error_between(at, [value], f"{words}: {message}" if words else message)


def invalid_size(target: Target, builtin: Builtin, index: int, size: Expr) -> SourceError:
    """The error for a load into LDS of a size that no chip has, or that this one lacks."""
    features = tables.features_for_value(builtin, index, number_of(size))
    error = error_from(
        size,
        f"invalid size value: {number_of(size)}" + (f" needs target feature {features}" if features else ""),
    )
    has_wide = target.has(tables.features_for_value(builtin, index, 16))
    return error.note(error.at, f"size must be {'1, 2, 4, 12 or 16' if has_wide else '1, 2, or 4'}")


def _immediate(s: Sema, builtin: Builtin, index: int, value: Expr, at: Token) -> Expr:
    """As in Clang, an error points to the call at `at`, and underlines the argument."""
    parameter = builtin.parameters[index]
    if isinstance(value.type, PointerType):
        return string_argument(s, value)
    if not isinstance(value, Literal):
        failure = f"argument to '{builtin.name}' must be a constant integer"
        if parameter.default is not None:  # to Clang, an optional argument is a variadic one
            failure = f"expression is not an integral constant expression: {failure}"
        error = error_between(at, [value], failure)
        try:
            number = constants.required(s, value, failure, strict=False)
        except SourceError as reason:
            if not isinstance(reason, ConstantRequired):
                raise
            # Clang has no notes here for -verify to expect, so these get no place.
            error.notes.extend([(None, text) for _, text in reason.notes])
            raise error from None
        if not isinstance(number, int):
            raise error
        value = Literal(value.type, x.first_token(value), number)
    if parameter.allowed and not parameter.allows(int(value.value)):
        raise _out_of_range(s, builtin, index, value, at)
    return value


def _pointer(s: Sema, type: PointerType, argument: Expr) -> Expr:
    """A generic parameter takes its argument's address space. In HIP, a generic argument does the reverse."""
    pointer = t.decayed(argument.type)
    if isinstance(pointer, PointerType):
        given, wanted = pointer.pointee.qualifiers & t.SPACE, type.pointee.qualifiers & t.SPACE
        if wanted and not given and s.options.language == "hip":
            moved = t.pointer_to(pointer.pointee.qualified(wanted))
            argument = conversions.pointer_cast(conversions.rvalue(s, argument), moved)
        elif given and not wanted:
            type = t.pointer_to(type.pointee.qualified(given))
    return initialization.convert(s, argument, type, "a parameter")


def _converted(s: Sema, parameter: Parameter, argument: Expr) -> Expr:
    type = type_of(parameter.type, s.target.vendor)
    if isinstance(type, PointerType):
        return _pointer(s, type, argument)
    if (
        parameter.immediate
        and isinstance(argument, Literal)
        and argument.type.is_integer
        and argument.value in (0, 1)
    ):
        return Literal(type, argument.at, int(argument.value))  # most immediates, and no type changes these
    return initialization.convert(s, argument, type, "a parameter")


def _is_lax_operand(s: Sema, builtin: Builtin, index: int, argument: Expr) -> bool:
    """Whether ROCm 6 would take the bits of this vector for a matrix operand of another type."""
    if "matrix" not in builtin.fields:
        return False
    given, wanted = argument.type.unqualified, type_of(builtin.parameters[index].type, s.target.vendor)
    return (
        given is not wanted
        and all(isinstance(type, t.VectorType) and type.element.is_integer for type in (given, wanted))
        and given.size == wanted.size
    )


def _low_bit(s: Sema, builtin: Builtin, index: int, argument: Expr, at: Token) -> Expr:
    """To Clang an optional flag is a variadic argument, so it is cut to one bit and not converted."""
    value = conversions.rvalue(s, argument)
    if value.type.is_float:
        wanted = "integral constant expression must have integral or unscoped enumeration type"
        raise error_from(value, f"{wanted}, not {quoted(value.type)}")
    if not conversions.is_integral(value.type):
        return value
    number = number_of(_immediate(s, builtin, index, value, at))
    return Literal(t.BOOL, x.first_token(value), number & 1)


def argument_for(s: Sema, builtin: Builtin, index: int, argument: Expr, at: Token | None = None) -> Expr:
    parameter = builtin.parameters[index]
    if s.options.lax_builtin_vectors and _is_lax_operand(s, builtin, index, argument):
        return x.Cast(type_of(parameter.type, s.target.vendor), x.BITCAST, conversions.rvalue(s, argument))
    try:
        if parameter.immediate and parameter.default is not None and parameter.type.scalar == "bool":
            argument = _low_bit(s, builtin, index, argument, at or argument.at)
        value = _converted(s, parameter, argument)
        return _immediate(s, builtin, index, value, at or argument.at) if parameter.immediate else value
    except SourceError as error:
        takes = ("a constant " if parameter.immediate else "") + quoted(
            type_of(parameter.type, s.target.vendor)
        )
        error.note(None, f"{builtin.describe_argument(index)} takes {takes}")
        if _is_lax_operand(s, builtin, index, argument):
            error.note(None, "cast it, or pass -flax-builtin-vectors to have its bits reinterpreted")
        raise


def check_count(builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> None:
    least = sum(parameter.default is None for parameter in builtin.parameters)
    try:
        calls.check_count(arguments, least, None if builtin.variadic else len(builtin.parameters), closing)
    except SourceError as error:
        error.note(None, f"the prototype is {builtin.prototype}")
        raise


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    for argument in arguments:
        if argument.type.dependent:
            return Dependent(at, Form.CALL, x.Overloads(at, builtin.name, ()), [*arguments])
    if builtin.is_generic:
        return generic.call(s, at, builtin, arguments, closing)
    if t.LONG.size < 8 and any(p.type.scalar in ("long", "unsigned long") for p in builtin.parameters):
        raise unsupported(at, f"where 'long' has 32 bits, '{builtin.name}' is")
    if builtin.check:
        return builtin_checks.call(s, at, builtin, arguments, closing)
    result = by_prototype(s, at, builtin, arguments, closing)
    return _like_accumulator(s, result, arguments) if s.options.lax_builtin_vectors else result


def _like_accumulator(s: Sema, result: BuiltinCall, arguments: Sequence[Expr]) -> Expr:
    """A product whose C was reinterpreted comes back in the type that C was given in."""
    builtin = result.builtin
    for index, (parameter, argument) in enumerate(zip(builtin.parameters, arguments, strict=False)):
        is_accumulator = parameter.name == "c" and parameter.type == builtin.result
        if is_accumulator and _is_lax_operand(s, builtin, index, argument):
            return x.Cast(argument.type.unqualified, x.BITCAST, result)
    return result


def by_prototype(
    s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token
) -> BuiltinCall:
    parameters = builtin.parameters
    values: list[Expr] = []
    if len(arguments) != len(parameters):
        check_count(builtin, arguments, closing)
        values += [
            Literal(type_of(p.type, s.target.vendor), closing, p.default or 0)
            for p in parameters[len(arguments) :]
        ]
        values += [calls.variadic_argument(s, argument) for argument in arguments[len(parameters) :]]
    declared = [
        argument_for(s, builtin, index, argument, at)
        for index, argument in enumerate(arguments[: len(parameters)])
    ]
    return BuiltinCall(type_of(builtin.result, s.target.vendor), at, builtin, declared + values)


def evaluate(ev: Evaluator, expr: BuiltinCall) -> Value:
    if expr.builtin.is_generic:
        return generic.evaluate(ev, expr)
    raise NotConstant(expr.at, f"'{expr.builtin.name}' cannot be used in a constant expression")
