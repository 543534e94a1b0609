"""What the checks of type-generic builtins ask of an argument."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.sema.context import Sema, error_from
from hipfront.sema.expressions import calls, constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr, Literal
from hipfront.tree.spelling import quoted
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

_ORDINALS: Final = ("1st", "2nd", "3rd")


def is_plain_integer(type: Type) -> bool:
    return type.is_integer and type is not t.BOOL


def _is_signed_or_float(type: Type) -> bool:
    return type.is_float or t.is_signed(type)


# What a row may ask of a number or of each lane, and how an error says it.
KINDS: Final[dict[str, tuple[Callable[[Type], bool], str]]] = {
    "number": (lambda type: type.is_float or is_plain_integer(type), "integer or floating-point"),
    "float": (lambda type: type.is_float, "floating-point"),
    "integer": (conversions.is_integral, "integer"),
    "signed": (_is_signed_or_float, "signed integer or floating-point"),
    "unsigned": (lambda type: is_plain_integer(type) and not t.is_signed(type), "unsigned integer"),
}


def wrong_type(call: BuiltinCall, index: int, wanted: str) -> SourceError:
    argument = call.arguments[index]
    return error_from(argument, f"{_ORDINALS[index]} argument must be {wanted} (was {quoted(argument.type)})")


def constant(s: Sema, call: BuiltinCall, index: int, allowed: range | None = None) -> int:
    """An argument that must be an integer constant. A literal takes its place."""
    argument = call.arguments[index]
    failure = f"argument to '{call.builtin.name}' must be a constant integer"
    value = constants.required(s, argument, failure) if conversions.is_integral(argument.type) else None
    if not isinstance(value, int):
        raise error_from(argument, failure)
    if allowed and value not in allowed:
        raise error_from(
            argument, f"argument value {value} is outside the valid range [{allowed[0]}, {allowed[-1]}]"
        )
    call.arguments[index] = Literal(argument.type, x.first_token(argument), value)
    return value


def pointee(argument: Expr, failure: str) -> Type:
    if not isinstance(argument.type, t.PointerType):
        raise error_from(argument, f"{failure} ({quoted(argument.type)} invalid)")
    return argument.type.pointee


def original_pointee(pointer: Expr) -> Type:
    """What a pointer pointed to before it became `void *`."""
    assert isinstance(pointer.type, t.PointerType)
    type = pointer.type.pointee.unqualified
    if type is t.VOID and isinstance(pointer, x.Cast) and isinstance(pointer.operand.type, t.PointerType):
        return original_pointee(pointer.operand)
    return type


def require_complete(s: Sema, type: Type, pointer: Expr) -> None:
    if not conversions.is_complete(s, type, pointer.at):
        raise error_from(pointer, f"incomplete type {quoted(type)} where a complete type is required")


def has_side_effects(expr: Expr) -> bool:
    return any(map(_is_side_effect, x.walk(expr)))


def _is_side_effect(expr: Expr) -> bool:
    match expr:
        case x.Call(
            callee=x.FunctionRef(function=function) | x.Cast(operand=x.FunctionRef(function=function))
        ):
            return "const" not in function.attributes and "pure" not in function.attributes
        case BuiltinCall():
            return "pure" not in expr.builtin.traits
        case x.Load():
            return bool(expr.operand.type.qualifiers & t.VOLATILE)
        case x.Construct():
            return expr.constructor is not None
    return isinstance(
        expr, (x.Call, x.Assign, x.CompoundAssign, x.Increment, x.New, x.Delete, x.StatementExpr, x.Temporary)
    )


def integer(ev: Evaluator, expr: Expr) -> int:
    value = ev.value(expr)
    assert isinstance(value, int)
    return value


def promote_variadic(s: Sema, call: BuiltinCall) -> None:
    declared = len(call.builtin.parameters)
    call.arguments[declared:] = [calls.variadic_argument(s, value) for value in call.arguments[declared:]]
