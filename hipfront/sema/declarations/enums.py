"""Enumerations."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.declarations import classes, initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.names import dependence, lookup
from hipfront.sema.overloads import operator_calls
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Constant, Enum
from hipfront.tree.expressions import Expr, Literal
from hipfront.tree.spelling import quoted
from hipfront.tree.types import IntegerType, Type

_PROMOTED: Final = (t.INT, t.UINT, t.INT64, t.UINT64, t.INT128, t.UINT128)
_UNSIGNED: Final = (t.UCHAR, t.USHORT, t.UINT, t.UINT64, t.UINT128)
_SIGNED: Final = (t.SCHAR, t.SHORT, t.INT, t.INT64, t.INT128)


def declare(s: Sema, at: Token, name: str, scoped: bool, underlying: Type | None) -> Enum:
    scope = lookup.declaring_scope(s)
    previous = scope.names.get(lookup.tag_key(name), [None])[0] if name else None
    if isinstance(previous, Enum):
        is_other_type = (
            previous.is_fixed and previous.underlying is not (underlying or t.INT).canonical.unqualified
        )
        if previous.is_scoped != scoped or is_other_type:
            error = SourceError(at, f"enumeration '{name}' is redeclared in another way")
            raise error.note(previous.at, "previous declaration is here")
        return previous
    if scoped and not name:
        raise SourceError(at, "scoped enumeration requires a name")
    enum = Enum(name, at, s.context, s.scope)
    enum.is_scoped = scoped
    if underlying or scoped:
        base = (underlying or t.INT).unqualified
        if not isinstance(base, IntegerType):
            raise SourceError(at, f"non-integral type {quoted(base)} is an invalid underlying type")
        if isinstance(base, t.BitIntType):
            raise SourceError(at, f"{quoted(base)} is an invalid underlying type")
        promoted = conversions.promoted_type(base)
        assert isinstance(promoted, IntegerType)
        enum.is_fixed, enum.underlying, enum.promoted = True, base, promoted
    classes.enter_tag(s, enum, scope)
    return enum


def _fitting(types: tuple[IntegerType, ...], low: int, high: int) -> IntegerType:
    return next((type for type in types if type.min <= low and high <= type.max), types[-1])


def add_enumerator(s: Sema, enum: Enum, at: Token, written: Expr | None) -> None:
    """Until the enum is complete, an enumerator has the type of its value."""
    last = enum.enumerators[-1].value if enum.enumerators else Literal(t.INT, at, -1)
    assert isinstance(last, Literal)
    value, type = int(last.value) + 1, last.type
    if written:
        written = operator_calls.as_scalar(s, written)
        value, type = constants.integer(s, written, "enumerator value"), t.representation(written.type)
        if enum.is_fixed:
            initialization.check_narrowing(s, written, enum.underlying)
    assert isinstance(type, IntegerType)
    if enum.is_fixed:
        if not written and value > enum.underlying.max:
            raise SourceError(at, f"enumerator value {value} is not representable in the underlying type")
        type, value = enum.underlying, enum.underlying.wrap(value)
    elif value > type.max:
        type = _fitting(_PROMOTED[2:], value, value)
    enumerator = Constant(at.value, at, enum, Literal(type, at, value))
    lookup.declare(s, enumerator, enum)
    if not enum.is_scoped:
        lookup.declare(s, enumerator, enum.outer)
        if enum.outer and instantiation.is_instantiated(enum):
            dependence.mark(enum.outer, enumerator.name)
    enum.enumerators.append(enumerator)


def complete(enum: Enum) -> None:
    literals = [e.value for e in enum.enumerators if isinstance(e.value, Literal)]
    if not enum.is_fixed:
        values = [int(literal.value) for literal in literals] or [0]
        low, high = min(values), max(values)
        candidates = _SIGNED if low < 0 else _UNSIGNED
        enum.underlying = _fitting(candidates if "packed" in enum.attributes else candidates[2:], low, high)
        enum.promoted = _fitting(_PROMOTED, low, high)
    for enumerator, literal in zip(enum.enumerators, literals, strict=True):
        enumerator.value = Literal(enum.type, literal.at, literal.value)
    enum.is_complete = True
