"""Implicit conversions that lose part of a value that moves between lanes."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.frame import Frame
from hipfront.sema.context import Sema, error_from
from hipfront.sema.expressions import constants
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.spelling import quoted

_DATA_PARAMETERS: Final = ("value", "old", "left", "right")
_WORD: Final = 32
BALLOT: Final = "llvm.amdgcn.ballot.i64"


def _constant_bits(number: int) -> int:
    return number.bit_length() if number >= 0 else (~number).bit_length() + 1


@recursive
def bits_needed(s: Sema, expr: Expr) -> int:
    """How many bits an integer can need, as far as its outermost operators show."""
    whole = 8 * expr.type.size
    if isinstance(number := constants.try_value(s, expr), int):
        return _constant_bits(number)
    if isinstance(expr, x.Cast) and expr.kind in (x.ARITHMETIC, x.NOOP) and expr.operand.type.is_integer:
        return min(whole, bits_needed(s, expr.operand))
    if isinstance(expr, x.Conditional):
        return max(bits_needed(s, expr.then), bits_needed(s, expr.otherwise))
    if not isinstance(expr, x.Binary) or not expr.left.type.is_integer:
        return whole
    right = constants.try_value(s, expr.right)
    if expr.operator in ("*", "+", "-"):  # `sizeof` makes an offset wide, but not its value
        widest = max(bits_needed(s, expr.left), bits_needed(s, expr.right))
        return _WORD if widest <= _WORD < whole else whole
    if expr.operator == ">>":
        return whole - right if isinstance(right, int) else whole // 2  # a variable shift picks a part
    if expr.operator in ("&", "%") and not (isinstance(right, int) and right < 0):
        return min(bits_needed(s, expr.left), bits_needed(s, expr.right))
    return whole


def is_ballot(expr: Expr) -> bool:
    return isinstance(expr, BuiltinCall) and expr.builtin.intrinsic == BALLOT and expr.type.size == 8


def _loss(f: Frame, source: Expr, type: t.Type) -> tuple[str, str] | None:
    """What is lost, and how to keep it."""
    if source.type.is_float and not type.is_float:
        return "its fraction", "to move its bits, use __builtin_bit_cast on the argument and the result"
    if source.type.size <= type.size:
        return None
    if source.type.is_float:
        return "precision", "cast it if that is meant"
    if not type.is_float and bits_needed(f.s, source) > 8 * type.size:
        return "its upper bits", "handle each 32-bit part separately, with a cast on each"
    return None


def check_widened(f: Frame, value: Expr, type: t.Type) -> None:
    """An address in LDS has only 32 bits, so cutting one is a mistake only if it is then made wide again."""
    if (
        isinstance(value, BuiltinCall)
        and value.builtin.family == "amdgcn/lane"
        and type.size > value.type.size
    ):
        check_arguments(f, value, is_widened=True)


def check_arguments(f: Frame, call: BuiltinCall, is_widened: bool = False) -> None:
    for index, (parameter, argument) in enumerate(zip(call.builtin.parameters, call.arguments, strict=False)):
        is_converted = (
            isinstance(argument, x.Cast) and argument.kind == x.ARITHMETIC and not argument.explicit
        )
        if parameter.name not in _DATA_PARAMETERS or not is_converted:
            continue
        (source,) = x.operands(argument)
        if source.type.is_float and _survives(f, source, argument):
            continue
        if isinstance(source, x.Cast) and source.kind == x.TO_INTEGER and not is_widened:
            continue
        if loss := _loss(f, source, argument.type):
            f.suspects.judged.add(source)
            conversion = f"from {quoted(source.type)} to {quoted(argument.type)}"
            message = f"implicit conversion {conversion} in {call.builtin.describe_argument(index)}"
            f.s.warn("lane-conversion", error_from(source, f"{message} loses {loss[0]}").note(None, loss[1]))


def _survives(f: Frame, source: Expr, converted: Expr) -> bool:
    """A floating constant is meant to be rounded to a narrower one, but not to be cut to an integer."""
    number = constants.try_value(f.s, source)
    return number is not None and (converted.type.is_float or number == constants.try_value(f.s, converted))
