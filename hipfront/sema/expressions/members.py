"""The . and -> operators."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.builtins import builtins
from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema, error_between
from hipfront.sema.expressions import calls, conversions, names, vectors
from hipfront.sema.host import host, host_types
from hipfront.sema.names import access, lookup
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import (
    CONVERSION,
    DESTRUCTOR,
    Field,
    Function,
    IndirectField,
    Property,
    Record,
)
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import LVALUE, Expr, Member, Overloads
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.templates import Dependent, UnknownType, any_dependent
from hipfront.tree.types import (
    CONST,
    CV,
    SPACE,
    UINT,
    VOID,
    PointerType,
    RecordType,
    ReferenceType,
    VectorType,
)

_LONGEST_ARROW_CHAIN: Final = 256


def object_of(s: Sema, base: Expr, operator: Token) -> Expr:
    """What the member after `operator` is looked up in."""
    if base.type.dependent:
        base = host_types.dereferenced(s, base, operator)
    if base.type.dependent:
        return base
    if operator.value == ".":
        if isinstance(base.type, PointerType):
            message = f"member reference type {quoted(base.type)} is a pointer; did you mean to use '->'?"
            raise error_between(operator, [base], message)
    else:
        for _ in range(_LONGEST_ARROW_CHAIN):
            if not isinstance(base.type, RecordType):
                break
            base = operator_calls.arrow(s, base, operator)
        base = conversions.rvalue(s, base)
        if not isinstance(base.type, PointerType):
            raise error_between(
                operator, [base], f"member reference type {quoted(base.type)} is not a pointer"
            )
        base = x.Deref(base.type.pointee, x.first_token(base), base)
    if isinstance(base.type, RecordType):
        conversions.require_members(s, base.type, operator, "member access into incomplete type")
    return base


def field_of(s: Sema, object: Expr, field: Field, at: Token) -> Expr:
    if isinstance(field.type, ReferenceType):
        return Member(field.type.referee, at, conversions.materialized(s, object), field, LVALUE)
    qualifiers = object.type.qualifiers & (CV | SPACE)
    if field.is_mutable:
        qualifiers &= ~CONST
    object = conversions.materialized(s, object)
    return Member(field.type.qualified(qualifiers), at, object, field, object.category)


def through(s: Sema, object: Expr, path: Sequence[Field], at: Token) -> Expr:
    for field in path:
        object = field_of(s, object, field, at)
    return object


def data_member(s: Sema, object: Expr, member: Field | IndirectField, at: Token, check: bool = True) -> Expr:
    assert isinstance(member.parent, Record)
    object = conversions.to_base(s, conversions.materialized(s, object), member.parent, check)
    if isinstance(member, Field):
        return field_of(s, object, member, at)
    assert isinstance(member.holder, Field)
    return through(s, object, (member.holder, *member.path), at)


def check_destructor_name(s: Sema, record: Record, name: Name) -> None:
    at = name.destroyed
    if at and at.value != record.name:
        found = [*lookup.member(record, at.value), *lookup.is_declared(s, at.value)]
        types = [getattr(getattr(decl, "element", decl), "type", None) for decl in found]
        if record.template not in found and not any(
            type and (type.dependent or type.canonical.unqualified is record.type) for type in types
        ):
            raise SourceError(at, f"'{at.value}' in destructor name does not name '{qualified_name(record)}'")


def find(s: Sema, record: Record, name: Name) -> None:
    if name.text == DESTRUCTOR:
        check_destructor_name(s, record, name)
        name.found = [special_members.destructor(s, record)]
    elif name.text == CONVERSION:
        functions = overloads.conversion_functions(s, record, name.at)
        name.found = [f for f in functions if isinstance(f, Function) and f.type.result is name.conversion]
    else:
        if name.text == "operator=":
            special_members.declare_implicit(s, record)
        name.found = lookup.member(record, name.text)


def member(s: Sema, object: Expr, operator: Token, name: Name) -> Expr:
    type, at = object.type, name.at
    if s.is_tolerant:
        host.note_member(s, object, name)
    may_launch = name.text in s.host.launching and host.follows(
        s, name.text, [object, *(name.arguments or ())]
    )
    if type.dependent and may_launch and name.text in s.host.member_templates:
        raise SourceError(at, f"the class of which '{name.text}' is a member is not known")
    if type.dependent or (name.arguments and any_dependent(name.arguments) and not may_launch):
        arguments = None if name.arguments is None else [*name.arguments]
        return Dependent(at, Form.MEMBER, object, operator.value, name.text, arguments)
    if not isinstance(type, RecordType):
        if isinstance(type, VectorType) and type.ext and name.text != DESTRUCTOR:
            return vectors.swizzle(s, object, at)
        raise error_between(
            operator, [object], f"member reference base type {quoted(type)} is not a structure or union"
        )
    record = name.qualifier if isinstance(name.qualifier, Record) else type.record
    if record is not type.record:
        if conversions.base_distance(s, type, record.type, at) is None:
            raise SourceError(at, f"'{qualified_name(record)}' is not a base of {quoted(type)}")
        object = conversions.to_base(s, conversions.materialized(s, object), record)
    if not name.found and record.unmodelled:
        return host.unknown_value(s, at, UnknownType(record.unmodelled), record.unmodelled)
    if not name.found:
        hint = "" if s.substituting else lookup.suggestion(name.text, [record, *lookup.all_bases(record)])
        raise SourceError(at, f"no member named '{name.text}' in '{qualified_name(record)}'{hint}")
    if lookup.is_function(name.found[0]):
        functions = Overloads(at, name.text, name.found)
        functions.object, functions.naming_class = object, record
        functions.template_arguments, functions.qualified = name.arguments, name.qualifier is not None
        return functions
    decl = lookup.single(name.found, at)
    if isinstance(decl, Property):
        if builtin := builtins.find(decl.getter.value):
            return after_evaluating(
                object, conversions.arithmetic_cast(builtins.call(s, at, builtin, [], at), UINT)
            )
        getter = Overloads(at, decl.getter.value, lookup.member(record, decl.getter.value))
        return after_evaluating(object, calls.call_overloads(s, getter, []))
    access.check_member(s, decl, record, at)
    if isinstance(decl, Field):
        access.check_object(s, decl, type.record, at)
    if isinstance(decl, (Field, IndirectField)) and not decl.invalid:
        return data_member(s, object, decl, at)
    return after_evaluating(object, names.entity(s, decl, name))


def after_evaluating(object: Expr, result: Expr) -> Expr:
    """A static member named through an object, which is evaluated and ignored."""
    if isinstance(object, x.VariableRef) and not isinstance(object.variable.type, ReferenceType):
        return result
    both = x.Comma(result.type, result.at, ".", object, result)
    both.category = result.category
    return both


def pseudo_destructor(object: Expr) -> Expr:
    return x.Cast(VOID, x.TO_VOID, object)
