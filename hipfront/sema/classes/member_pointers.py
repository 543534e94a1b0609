"""Pointers to members: their types, how they are formed and converted, and the .* and ->* operators."""

from __future__ import annotations

from hipfront.sema.context import Sema, error_between
from hipfront.sema.declarations import exceptions
from hipfront.sema.expressions import calls, conversions
from hipfront.sema.names import access, lookup
from hipfront.sema.overloads import overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, Field, Function, IndirectField, Record
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Cast, Expr, Overloads
from hipfront.tree.kinds import CastKind, Form, Rank, RefQualifier
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent
from hipfront.tree.types import FunctionType, MemberPointerType, RecordType, Type
from hipfront.tree.values import MemberPointer


def type_of(member: Type, owner: Type, at: Token) -> Type:
    if not owner.dependent and not isinstance(owner, RecordType):
        raise SourceError(at, f"member pointer refers into non-class type {quoted(owner)}")
    if isinstance(member, t.ReferenceType) or member.unqualified is t.VOID:
        raise SourceError(at, f"cannot form a member pointer to {quoted(member)}")
    return limits.checked_type(t.member_pointer_to(member, owner.canonical.unqualified), at)


def fields_of(member: Field | IndirectField) -> tuple[Field, ...]:
    """The anonymous members that hold a field, and then the field."""
    if isinstance(member, Field):
        return (member,)
    assert isinstance(member.holder, Field)
    return (member.holder, *member.path)


def _constant(at: Token, member: Field | IndirectField | Function, type: Type) -> Expr:
    assert isinstance(member.parent, Record)
    pointer = x.Evaluated(t.member_pointer_to(type, member.parent.type), at, MemberPointer(member))
    pointer.syntax = Dependent(at, Form.UNARY, "&", Dependent(at, Form.ENTITY, member))
    return pointer


def to_field(s: Sema, at: Token, name: Name) -> Expr:
    member = lookup.single(name.found, name.at)
    assert isinstance(member, (Field, IndirectField)) and isinstance(name.qualifier, Record)
    access.check_member(s, member, name.qualifier, name.at)
    field = fields_of(member)[-1]
    access.check_object(s, field, name.qualifier, name.at)
    if field.width is not None:
        raise SourceError(at, "address of bit-field requested")
    if isinstance(field.type, t.ReferenceType):
        raise SourceError(
            at,
            f"cannot form a pointer to member '{field.name}' of reference type {quoted(field.type)}",
        )
    return _constant(at, member, field.type)


def can_be_formed(functions: Overloads) -> bool:
    """Only `&Class::name`, with no parentheses around the name, gives a pointer to a member function."""
    return functions.address_taken and functions.qualified and not functions.object


def to_function(s: Sema, functions: Overloads, function: Function) -> Expr:
    at = functions.at
    if not functions.address_taken:
        raise SourceError(at, "reference to non-static member function must be called")
    if not can_be_formed(functions):
        raise SourceError(at, "the address of a member function must be written as '&Class::name'")
    if function.name in (CONSTRUCTOR, DESTRUCTOR):
        raise SourceError(at, "cannot take the address of a constructor or destructor")
    calls.check_use(s, function, at, functions.naming_class)
    exceptions.resolve(s, function, at)
    return _constant(at, function, function.type)


def function_of_type(s: Sema, functions: Overloads, type: MemberPointerType) -> Function | None:
    """The member that an overload set means where a pointer of this type is wanted."""
    if not isinstance(type.pointee, FunctionType) or not can_be_formed(functions):
        return None
    matches = overloads.functions_of_type(
        s, functions.candidates, functions.template_arguments, type.pointee, functions.at
    )
    viable = [f for f in matches if f.record and overloads.preference(s, f) != overloads.NEVER]
    best = overloads.best_of(s, [overloads.Candidate(f, f) for f in viable])
    return best.function if best else None


def chosen_for(s: Sema, functions: Overloads, type: MemberPointerType) -> Expr | None:
    """A stand-in for the pointer to that member, with which a conversion can be ranked."""
    function = function_of_type(s, functions, type)
    if not function or not function.record:
        return None
    return overloads.stand_in(t.member_pointer_to(function.type, function.record.type), functions.at)


def conversion(s: Sema, expr: Expr, target: MemberPointerType) -> conversions.Standard | None:
    source = expr.type
    if not isinstance(source, MemberPointerType):
        return conversions.Standard(Rank.CONVERSION, x.NULL) if conversions.is_null_constant(expr) else None
    if not conversions.is_qualification(source.pointee, target.pointee):
        return None
    if source.owner is target.owner:
        return conversions.Standard(Rank.EXACT, x.NOOP)
    distance = conversions.base_distance(s, target.owner, source.owner, expr.at)
    return conversions.Standard(Rank.CONVERSION, CastKind.MEMBER_POINTER, distance) if distance else None


def moved(s: Sema, value: Expr, target: MemberPointerType, check: bool = True) -> Expr:
    """To a class that is derived from its own, or is a base of it."""
    assert isinstance(value.type, MemberPointerType)
    derived, base = target.owner, value.type.owner
    if conversions.base_distance(s, derived, base, value.at) is None:
        derived, base = base, derived
    assert isinstance(derived, RecordType) and isinstance(base, RecordType)
    cast = Cast(target, CastKind.MEMBER_POINTER, value)
    cast.path = conversions.fixed_path(
        s, derived.record, base.record, value.at, "convert a member pointer", check
    )
    return cast


def is_to_derived(cast: Cast) -> bool:
    source = cast.operand.type
    return isinstance(source, MemberPointerType) and source.owner is cast.path[-1].type


def static_cast(s: Sema, value: Expr, target: MemberPointerType, lax: bool) -> Expr | None:
    """`lax` is for a C-style cast, which may also drop qualifiers and ignore access."""
    source = value.type
    if not isinstance(source, MemberPointerType):
        return None
    pointee = source.pointee.with_qualifiers(target.pointee.qualifiers) if lax else source.pointee
    is_related = conversions.base_distance(
        s, source.owner, target.owner, value.at
    ) or conversions.base_distance(s, target.owner, source.owner, value.at)
    return (
        moved(s, value, target, not lax)
        if is_related and conversions.is_qualification(pointee, target.pointee)
        else None
    )


def reinterpret_cast(value: Expr, target: MemberPointerType, lax: bool) -> Expr | None:
    source = value.type
    if not isinstance(source, MemberPointerType) or source.to_function != target.to_function:
        return None
    keeps_qualifiers = lax or conversions.includes_qualifiers(target.pointee, source.pointee)
    return Cast(target, x.REINTERPRET, value) if keeps_qualifiers else None


def composite(s: Sema, left: Expr, right: Expr) -> Type | None:
    """The type in which two pointers to members meet."""
    a, b = left.type, right.type
    if isinstance(a, MemberPointerType) and isinstance(b, MemberPointerType):
        for pointee in (a.pointee.qualified(b.pointee.qualifiers), b.pointee):
            for owner in (a.owner, b.owner):
                type = t.member_pointer_to(pointee, owner)
                if conversion(s, left, type) and conversion(s, right, type):
                    return type
    return None


def _object(s: Sema, at: Token, operator: str, left: Expr, owner: Type) -> Expr:
    object: Expr | None = left
    if operator == "->*":
        pointer = conversions.rvalue(s, left)
        object = (
            x.Deref(pointer.type.pointee, at, pointer) if isinstance(pointer.type, t.PointerType) else None
        )
    if not object or conversions.base_distance(s, object.type, owner, at) is None:
        what = "class" if operator == ".*" else "pointer to class"
        message = f"left hand operand to {operator} must be a {what} compatible with the right hand operand"
        raise error_between(at, [left], f"{message}, but is {quoted(left.type)}")
    assert isinstance(owner, RecordType)
    if isinstance(object, x.Deref) and object is not left:  # Clang converts the pointer, which may be null
        pointer = conversions.to_base(s, object.operand, owner.record)
        return x.Deref(owner.qualified(object.type.qualifiers), at, pointer)
    return conversions.to_base(s, conversions.materialized(s, object), owner.record)


def _check_object(object: Expr, type: MemberPointerType, at: Token) -> None:
    function = type.pointee
    assert isinstance(function, FunctionType)
    if object.type.qualifiers & t.CV & ~function.method_qualifiers:
        raise SourceError(
            at, f"call to pointer to member function of type {quoted(function)} drops a qualifier"
        )
    wanted, is_lvalue = function.reference_qualifier, object.category == x.LVALUE
    takes_any = not wanted or (wanted == RefQualifier.LVALUE and function.method_qualifiers == t.CONST)
    if not takes_any and is_lvalue != (wanted == RefQualifier.LVALUE):
        category = "an rvalue" if is_lvalue else "an lvalue"
        raise SourceError(
            at, f"pointer-to-member function type {quoted(type)} can only be called on {category}"
        )


def apply(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    """The built-in .* and ->*"""
    pointer = conversions.rvalue(s, right)
    type = pointer.type
    if not isinstance(type, MemberPointerType):
        message = f"right hand operand to {operator} has non-pointer-to-member type {quoted(type)}"
        raise error_between(at, [right], message)
    object = _object(s, at, operator, left, type.owner)
    if type.to_function:
        _check_object(object, type, at)
        bound = Overloads(at, "", ())
        bound.object, bound.member_pointer = object, pointer
        return bound
    member = x.MemberThrough(
        type.pointee.qualified(object.type.qualifiers & (t.CV | t.SPACE)), at, ".*", object, pointer
    )
    member.category = object.category
    return member


def call(s: Sema, object: Expr | None, pointer: Expr, arguments: list[Expr], at: Token) -> Expr:
    assert isinstance(pointer.type, MemberPointerType) and isinstance(pointer.type.pointee, FunctionType)
    result = calls.through_pointer(s, pointer, pointer.type.pointee, arguments, at)
    inner = result.operand if isinstance(result, x.Temporary) else result
    assert isinstance(inner, x.Call)
    inner.object = object
    return result
