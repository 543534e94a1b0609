"""Implicit conversions that lose part of a value that moves between lanes, or part of a lane mask."""

from __future__ import annotations

from typing import Final

from hipfront.codegen import attributes
from hipfront.codegen.frame import Frame
from hipfront.sema.context import error_from
from hipfront.sema.expressions import constants
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import Return

_DATA_PARAMETERS: Final = ("value", "old", "left", "right")
_WIDE_WAVE: Final = 64
_WRAPPER_DEPTH: Final = 3


def _constant_bits(number: int) -> int:
    return number.bit_length() if number >= 0 else (~number).bit_length() + 1


@recursive
def _bits(f: Frame, expr: Expr) -> int:
    """How many bits an integer can need, as far as its outermost operators show."""
    whole = 8 * expr.type.size
    if isinstance(number := constants.try_value(f.s, expr), int):
        return _constant_bits(number)
    if isinstance(expr, x.Cast) and expr.kind in (x.ARITHMETIC, x.NOOP) and expr.operand.type.is_integer:
        return min(whole, _bits(f, expr.operand))
    if isinstance(expr, x.Conditional):
        return max(_bits(f, expr.then), _bits(f, expr.otherwise))
    if not isinstance(expr, x.Binary) or not expr.left.type.is_integer:
        return whole
    right = constants.try_value(f.s, expr.right)
    if expr.operator == ">>":
        return whole - right if isinstance(right, int) else whole // 2  # a variable shift picks a part
    if expr.operator in ("&", "%") and not (isinstance(right, int) and right < 0):
        return min(_bits(f, expr.left), _bits(f, expr.right))
    return whole


def _returned(function: Expr) -> Expr | None:
    """What a function returns, if that is all that it does."""
    body = function.function.body if isinstance(function, x.FunctionRef) else None
    statements = getattr(body, "block_items", None) or []
    return statements[0].expr if len(statements) == 1 and isinstance(statements[0], Return) else None


@recursive
def _is_mask(expr: Expr, depth: int = _WRAPPER_DEPTH) -> bool:
    if isinstance(expr, BuiltinCall):
        return expr.builtin.intrinsic == "llvm.amdgcn.ballot.i64" and expr.type.size == 8
    if isinstance(expr, x.Call):
        returned = _returned(expr.callee) if depth else None
        return returned is not None and _is_mask(returned, depth - 1)
    if isinstance(expr, x.Binary) and expr.operator not in ("&", "|", "^"):
        return False
    keeps_lanes = isinstance(expr, (x.Binary, x.Unary, x.Cast, x.Conditional)) and expr.type.size == 8
    return keeps_lanes and any(_is_mask(operand, depth) for operand in x.operands(expr))


def check_mask(f: Frame, value: Expr, type: t.Type) -> None:
    """`value` is about to become `type` without a cast."""
    if value.type.size != 8 or type.size >= 8 or type.unqualified is t.BOOL or not _is_mask(value):
        return
    if attributes.target_of(f.unit, f.decl).wave_size == _WIDE_WAVE and _bits(f, value) > 8 * type.size:
        message = f"implicit conversion of a 64-lane mask to {quoted(type)} loses the upper lanes"
        hint = "keep the mask in an 'unsigned long long', or cast it if the low lanes are all that is wanted"
        f.s.warn("lane-mask-narrowing", error_from(value, message).note(None, hint))


def _loss(f: Frame, source: Expr, type: t.Type) -> tuple[str, str] | None:
    """What is lost, and how to keep it."""
    if source.type.is_float and not type.is_float:
        return "its fraction", "to move its bits, use __builtin_bit_cast on the argument and the result"
    if source.type.size <= type.size or _is_mask(source):
        return None
    if source.type.is_float:
        return "precision", "cast it if that is meant"
    if not type.is_float and _bits(f, source) > 8 * type.size:
        return "its upper bits", "handle each 32-bit part separately, with a cast on each"
    return None


def check_arguments(f: Frame, call: BuiltinCall) -> None:
    for index, (parameter, argument) in enumerate(zip(call.builtin.parameters, call.arguments, strict=False)):
        is_converted = (
            isinstance(argument, x.Cast) and argument.kind == x.ARITHMETIC and not argument.explicit
        )
        if parameter.name not in _DATA_PARAMETERS or not is_converted:
            continue
        (source,) = x.operands(argument)
        if source.type.is_float and _survives(f, source, argument):
            continue
        if loss := _loss(f, source, argument.type):
            conversion = f"from {quoted(source.type)} to {quoted(argument.type)}"
            message = f"implicit conversion {conversion} in {call.builtin.describe_argument(index)}"
            f.s.warn("lane-conversion", error_from(source, f"{message} loses {loss[0]}").note(None, loss[1]))


def _survives(f: Frame, source: Expr, converted: Expr) -> bool:
    """A floating constant is meant to be rounded to a narrower one, but not to be cut to an integer."""
    number = constants.try_value(f.s, source)
    return number is not None and (converted.type.is_float or number == constants.try_value(f.s, converted))
