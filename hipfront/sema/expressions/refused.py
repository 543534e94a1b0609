"""Types that are not supported, and are refused only where they are used.

Each is a type of its own with Clang's size, so aliases, members, overloads and specialisations may name it.
It takes part in overload resolution too. The error comes when a value of it is read, converted or emitted.
"""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Refusal, Sema, unsupported
from hipfront.sema.expressions import conversions
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.spelling import quoted, spell
from hipfront.tree.types import RefusedType, Type


class UnplacedUse(Refusal):
    """Code generation met the type where it has no token at hand, so `at` is the first mention."""


def _interned(s: Sema, at: Token, name: str, size: int, align: int, model: Type | None = None) -> Type:
    key = name, model
    return s.refused_types.get(key) or s.refused_types.setdefault(
        key, RefusedType(name, at, size, align, model)
    )


def wide_float(s: Sema, at: Token) -> Type:
    """__float128 and __ibm128"""
    return _interned(s, at, at.value, 16, 16)


def atomic(s: Sema, at: Token, value: Type) -> Type:
    """One that is small enough for an instruction is padded to a power of two, and aligned to that."""
    if value.dependent:
        pattern = RefusedType(f"_Atomic({spell(value)})", at, 0, 1, None)
        pattern.dependent = True
        return pattern
    qualifiers, value = value.qualifiers & t.CV, value.canonical.unqualified
    if isinstance(value, (t.ArrayType, t.FunctionType, t.ReferenceType)):
        raise SourceError(at, f"_Atomic cannot be applied to type {quoted(value)}")
    conversions.require_complete(s, value, at, "_Atomic cannot be applied to incomplete type")
    size, align = value.size, value.align
    if size <= 8:
        size = align = 1 << (size - 1).bit_length()
    return _interned(s, at, f"_Atomic({spell(value)})", size, align, value).qualified(qualifiers)


def other_complex(s: Sema, at: Token, element: Type) -> Type:
    """Of integers, or of 16-bit floats."""
    return _interned(
        s, at, f"_Complex {spell(element)}", 2 * element.size, element.align, t.complex_of(t.DOUBLE)
    )


def packed_vector(s: Sema, at: Token, vector: t.VectorType) -> Type:
    """One whose lanes are narrower than a byte."""
    size = 1 << max((vector.lanes - 1).bit_length() - 3, 0) if vector.element is t.BOOL else vector.size
    return _interned(s, at, spell(vector), size, size, vector)


def _subject(type: RefusedType) -> str:
    return f"type {quoted(type.unqualified)} is"


def use_of(type: RefusedType) -> SourceError:
    return UnplacedUse(type.at, f"{_subject(type)} not supported")


def placed(error: SourceError, at: Token) -> SourceError:
    return Refusal(at, error.message) if isinstance(error, UnplacedUse) else error


def check_types(at: Token, types: Sequence[Type]) -> None:
    for type in types:
        if isinstance(type, RefusedType):
            raise unsupported(at, _subject(type))


def conversion(s: Sema, expr: x.Expr, source: Type, target: Type) -> conversions.Standard | None:
    """Only its rank is ever used."""
    ends = [
        type.model or t.LONGDOUBLE if isinstance(type, RefusedType) else type for type in (source, target)
    ]
    found = conversions.standard_conversion(s, x.Zero(ends[0], expr.at), ends[1])
    is_number = any(isinstance(type, RefusedType) and not type.model for type in (source, target))
    return conversions.Standard(conversions.CONVERSION, x.ARITHMETIC) if found and is_number else found
