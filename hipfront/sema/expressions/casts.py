"""Explicit conversions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.sema.builtins import traits
from hipfront.sema.classes import member_pointers
from hipfront.sema.context import Sema, error_between, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import complexes, conversions, names, operators
from hipfront.sema.overloads import overloads, ranking
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import LVALUE, Braces, Cast, Expr
from hipfront.tree.kinds import Category, Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent, Placeholder
from hipfront.tree.types import (
    CV,
    EnumType,
    MemberPointerType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
)

C_STYLE: Final = "C-style cast"


def _downcast(
    s: Sema, operand: Expr, source: Type, target: Type, result: Type, category: Category, lax: bool
) -> Expr | None:
    if not conversions.base_distance(s, target, source, operand.at):
        return None
    assert isinstance(source, RecordType) and isinstance(target, RecordType)
    cast = Cast(result, x.TO_DERIVED, operand, category)
    cast.path = conversions.fixed_path(s, target.record, source.record, operand.at, "cast", not lax)
    return cast if lax or conversions.includes_qualifiers(target, source) else None


def _static_reference(s: Sema, operand: Expr, target: ReferenceType, lax: bool) -> Expr | None:
    referee, category = target.referee, overloads.category_of(target)
    if operand.category and (target.rvalue or operand.category == LVALUE):
        if cast := _downcast(s, operand, operand.type, referee, referee, category, lax):
            return cast
        related = ranking.related_distance(s, operand, referee) is not None
        if (
            related
            and initialization.is_addressable(operand)
            and (lax or conversions.includes_qualifiers(referee, operand.type))
        ):
            if isinstance(referee, RecordType):
                operand = conversions.to_base(s, operand, referee.record, check=not lax)
            return Cast(referee, x.NOOP, initialization.requalified(operand, referee), category)
    if not ranking.implicit(s, operand, target):
        return None
    return Cast(referee, x.NOOP, initialization.convert(s, operand, target, explicit=True), category)


def _static_pointer(s: Sema, value: Expr, target: PointerType, lax: bool) -> Expr | None:
    assert isinstance(value.type, PointerType)
    source, pointee = value.type.pointee, target.pointee
    if lax and isinstance(pointee, RecordType) and conversions.base_distance(s, source, pointee, value.at):
        return conversions.pointer_cast(conversions.to_base(s, value, pointee.record, check=False), target)
    if cast := _downcast(
        s, value, source, pointee, t.pointer_to(pointee.with_qualifiers(source.qualifiers)), x.PRVALUE, lax
    ):
        return conversions.pointer_cast(cast, target)
    from_void = source.unqualified is t.VOID and not isinstance(pointee, t.FunctionType)
    if from_void and (lax or not source.qualifiers & ~pointee.qualifiers & CV):
        return conversions.pointer_cast(value, target, x.REINTERPRET)
    return None


def _static(s: Sema, operand: Expr, target: Type, lax: bool) -> Expr | None:
    """`lax` is for a C-style cast, which may also drop qualifiers and ignore access."""
    if target is t.VOID:
        return Cast(t.VOID, x.TO_VOID, operators.discarded(s, operand))
    if isinstance(target, ReferenceType):
        return _static_reference(s, operand, target, lax)
    if (
        isinstance(target, RecordType)
        or isinstance(operand.type, RecordType)
        or isinstance(operand, x.Overloads)
    ):
        if isinstance(target, RecordType):
            initialization.require_concrete(target.record, operand.at)
        return initialization.as_temporary(s, initialization.direct(s, target, [operand], operand.at))
    value = conversions.rvalue(s, operand)
    source = value.type
    if (
        isinstance(source, PointerType)
        and isinstance(target, PointerType)
        and lax
        and (cast := _static_pointer(s, value, target, lax))
    ):
        return cast
    if isinstance(target, MemberPointerType) and (cast := member_pointers.static_cast(s, value, target, lax)):
        return cast
    if conversion := conversions.standard_conversion(s, value, target):
        return conversions.apply(s, value, conversion, target)
    if isinstance(source, t.ComplexType) and target.is_arithmetic:
        return complexes.converted(value, target)
    if target is t.BOOL and source is t.NULLPTR:
        return Cast(target, x.TO_BOOL, value)
    if all(type.is_arithmetic or isinstance(type, EnumType) for type in (source, target)) and (
        isinstance(source, EnumType) or isinstance(target, EnumType)
    ):
        return Cast(target, x.ARITHMETIC, value)
    if isinstance(source, PointerType) and isinstance(target, PointerType):
        return _static_pointer(s, value, target, lax)
    return None


def _reinterpret(s: Sema, operand: Expr, target: Type, lax: bool) -> Expr | None:
    if isinstance(target, ReferenceType):
        keeps_qualifiers = lax or not operand.type.qualifiers & ~target.referee.qualifiers & CV
        if not operand.category or not initialization.is_addressable(operand) or not keeps_qualifiers:
            return None
        return Cast(target.referee, x.REINTERPRET, operand, overloads.category_of(target))
    value = conversions.rvalue(s, operand)
    source = value.type
    if isinstance(source, VectorType) or isinstance(target, VectorType):
        integers_only = all(isinstance(type, VectorType) or type.is_integer for type in (source, target))
        return (
            Cast(target, x.BITCAST, value)
            if integers_only and conversions.are_lax_vectors(source, target)
            else None
        )
    if isinstance(target, PointerType):
        if isinstance(source, PointerType):
            keeps_qualifiers = lax or not source.pointee.qualifiers & ~target.pointee.qualifiers & CV
            return conversions.pointer_cast(value, target, x.REINTERPRET) if keeps_qualifiers else None
        return (
            Cast(target, x.TO_POINTER, value) if source.is_integer or isinstance(source, EnumType) else None
        )
    if isinstance(target, MemberPointerType):
        return member_pointers.reinterpret_cast(value, target, lax)
    if operators.is_pointer_like(source) and target.is_integer and not isinstance(source, MemberPointerType):
        if target.size < source.size:
            raise error_between(
                operand.at, [operand], f"cast from pointer to smaller type {quoted(target)} loses information"
            )
        return Cast(target, x.TO_INTEGER, value)
    return value if source is target and not source.is_float and source.is_scalar else None


def _are_similar(a: Type, b: Type) -> bool:
    while (isinstance(a, PointerType) and isinstance(b, PointerType)) or (
        isinstance(a, MemberPointerType) and isinstance(b, MemberPointerType) and a.owner is b.owner
    ):
        a, b = a.pointee, b.pointee
    return a.canonical.unqualified is b.canonical.unqualified and a.address_space == b.address_space


def _const(s: Sema, operand: Expr, target: Type, lax: bool) -> Expr | None:
    if isinstance(target, ReferenceType):
        is_object = operand.category == LVALUE or (
            target.rvalue and (operand.category or operand.type.is_aggregate)
        )
        if (
            is_object
            and initialization.is_addressable(operand)
            and _are_similar(operand.type, target.referee)
        ):
            return Cast(
                target.referee, x.NOOP, conversions.materialized(s, operand), overloads.category_of(target)
            )
    elif isinstance(target, (PointerType, MemberPointerType)) and _are_similar(
        t.decayed(operand.type), target
    ):
        return Cast(target, x.NOOP, conversions.rvalue(s, operand))
    return None


_Attempt = Callable[[Sema, Expr, Type, bool], Expr | None]
_ATTEMPTS: Final[dict[str, tuple[_Attempt, ...]]] = {
    "static_cast": (_static,),
    "reinterpret_cast": (_reinterpret,),
    "const_cast": (_const,),
    C_STYLE: (_const, _static, _reinterpret),
}


def cast(s: Sema, at: Token, style: str, target: Type, operand: Expr) -> Expr:
    if target.dependent or operand.type.dependent:
        return Dependent(at, Form.CAST, style, target, operand)
    if style not in _ATTEMPTS:
        if not isinstance(target, (ReferenceType, t.PointerType)):
            wanted = "target type must be a reference or pointer type to a defined class"
            raise SourceError(at, f"invalid target type {quoted(target)} for dynamic_cast; {wanted}")
        raise unsupported(at, f"'{style}' needs RTTI, which device code lacks: it is")
    if isinstance(target, (t.FunctionType, t.ArrayType)):
        raise SourceError(at, f"cannot cast to {quoted(target)}, which is not the type of a value")
    target = target if isinstance(target, ReferenceType) else target.unqualified
    if isinstance(operand, x.Overloads) and not operand.object and names.only_function(s, operand):
        operand = names.sole_function(s, operand)
    for attempt in _ATTEMPTS[style]:
        if result := attempt(s, operand, target, style == C_STYLE):
            if result.type.is_aggregate and not result.category:
                return result
            if not isinstance(result, Cast) or result is operand:
                result = Cast(result.type, x.NOOP, result, result.category)
            result.explicit, result.at = True, at
            return result
    if (
        style == C_STYLE
        and isinstance(target, t.PointerType)
        and isinstance(operand.type, (t.OpaqueType, t.FloatType))
    ):
        message = f"cannot cast from type {quoted(operand.type)} to pointer type {quoted(target)}"
        raise error_between(at, [operand], message)
    raise error_between(
        at, [operand], f"{style} from {quoted(operand.type)} to {quoted(target)} is not allowed"
    )


def functional(s: Sema, at: Token, type: Type, initializer: Initializer) -> Expr:
    """T(...) and T{...}"""
    values = initializer.values
    if (type.dependent and not isinstance(type, Placeholder)) or any(
        value.type.dependent for value in values
    ):
        return Dependent(at, Form.CONSTRUCT if initializer.parenthesized else Form.BRACED, type, [*values])
    if isinstance(type, Placeholder):
        if not type.template:
            raise SourceError(at, f"'{type.spelling}' not allowed here")
        type = deduction.of_placeholder(s, type, initializer)
    if isinstance(type, t.FunctionType):
        raise SourceError(at, f"cannot create object of function type {quoted(type)}")
    if initializer.parenthesized and len(values) == 1 and not isinstance(values[0], Braces):
        return cast(s, at, C_STYLE, type, values[0])
    if type.unqualified is t.VOID and not (values if initializer.parenthesized else [*x.operands(values[0])]):
        return Cast(t.VOID, x.TO_VOID, x.Literal(t.INT, at, 0))
    if (record := t.record_of(type)) and conversions.is_complete(s, record.type, at):
        initialization.require_concrete(record, at)
    value = initialization.initialize(s, type, initializer.moved(at), "a value")
    return (
        initialization.as_temporary(s, value)
        if value.type.is_aggregate
        else Cast(value.type, x.NOOP, value, value.category)
    )


def compound_literal(s: Sema, at: Token, type: Type, braces: Braces) -> Expr:
    if type.dependent or braces.type.dependent:
        return Dependent(at, Form.BRACED, type, [braces])
    value = initialization.from_list(s, braces, type, is_direct=False)
    return initialization.as_temporary(s, x.CompoundLiteral(value.type, at, value))


def bit_cast(s: Sema, at: Token, type: Type, operand: Expr) -> Expr:
    if type.dependent or operand.type.dependent:
        return Dependent(at, Form.CAST, at.value, type, operand)
    for side in (type, operand.type):
        conversions.require_complete(s, side, at, "'__builtin_bit_cast' of incomplete type")
        if (record := t.record_of(side)) and not traits.is_trivially_copyable(s, record):
            raise SourceError(at, f"'__builtin_bit_cast' needs a trivially copyable type, not {quoted(side)}")
    if type.size != operand.type.size:
        sizes = f"({operand.type.size} vs {type.size} bytes)"
        message = (
            f"size of '__builtin_bit_cast' source type {quoted(operand.type)} does not match destination type"
        )
        raise SourceError(at, f"{message} {quoted(type)} {sizes}")
    # Clang reads lane 0 whichever lane is named. A copy of the lane gives the bits that were asked for.
    source = operand if initialization.is_addressable(operand) else conversions.rvalue(s, operand)
    return Cast(type.unqualified, x.BIT_CAST, conversions.materialized(s, source))


def convert_vector(s: Sema, at: Token, operand: Expr, type: Type) -> Expr:
    if type.dependent or operand.type.dependent:
        return Dependent(at, Form.CAST, at.value, type, operand)
    value = conversions.loaded(s, operand)
    if not isinstance(value.type, VectorType) or not isinstance(type, VectorType):
        raise SourceError(at, "the arguments to __builtin_convertvector must be a vector and a vector type")
    if value.type.lanes != type.lanes:
        raise SourceError(
            at, "first two arguments to __builtin_convertvector must have the same number of elements"
        )
    return Cast(type.unqualified, x.ARITHMETIC, value)
