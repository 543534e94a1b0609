"""_BitInt(N): integers of any width, which keep that width in arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import DependentBitIntType
from hipfront.tree.types import BitIntType, IntegerType, Type

_WIDEST: Final = 128


def type_of(s: Sema, at: Token, width: Expr, words: Sequence[str]) -> Type:
    """`words` are the other type specifiers."""
    if len(words) > 1 or not {"signed", "unsigned"}.issuperset(words):
        raise SourceError(at, f"cannot combine '{at.value}' with '{' '.join(words)}'")
    signed = "unsigned" not in words
    if width.type.dependent:
        return DependentBitIntType(width, signed)
    bits = constants.integer(s, width, "the width of a _BitInt")
    sign, least = ("signed", 2) if signed else ("unsigned", 1)
    if bits < least:
        raise SourceError(at, f"{sign} _BitInt must have a bit size of at least {least}")
    if bits > _WIDEST:
        raise unsupported(at, f"{sign} _BitInt of bit sizes greater than {_WIDEST}")
    return t.bit_int(bits, signed)


def common_type(a: IntegerType, b: IntegerType) -> Type:
    """The wider ranks higher, and of two of one width, that which is no _BitInt."""
    if a.bits != b.bits:
        return a if a.bits > b.bits else b
    higher = b if isinstance(a, BitIntType) else a
    if a.signed == b.signed or not higher.signed:
        return higher
    return a if isinstance(higher, BitIntType) else t.UNSIGNED_OF[higher]


def check_lane(element: BitIntType, at: Token) -> None:
    if element.bits.bit_count() != 1:
        raise SourceError(at, "'_BitInt' vector element width must be a power of 2")


def check_builtin_operands(at: Token, arguments: Sequence[Expr]) -> None:
    """Builtins that reach memory by themselves would not extend a value to the size of its object."""
    for argument in arguments:
        type = argument.type.pointee if isinstance(argument.type, t.PointerType) else None
        if isinstance(type, BitIntType) and type.is_padded:
            raise unsupported(at, f"'{at.value}' on {quoted(type)} is")
