"""The types that declarators build, and names for types."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.classes import captures
from hipfront.sema.context import Sema, error_from, unsupported
from hipfront.sema.declarations import attributes
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Attribute, Decl, Enum, Record, TypeAlias, TypeDecl, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import DecltypeType, Dependent, ExpansionType, placeholder_in
from hipfront.tree.types import ArrayType, FunctionType, ReferenceType, Traits, Type

_LARGEST_OBJECT: Final = 1 << 61


def pointer(type: Type, at: Token) -> Type:
    if isinstance(type, ReferenceType):
        raise SourceError(at, f"cannot declare a pointer to a reference of type {quoted(type)}")
    if isinstance(type, FunctionType) and (type.method_qualifiers or type.reference_qualifier):
        raise SourceError(at, f"cannot declare a pointer to the qualified function type {quoted(type)}")
    return limits.checked_type(t.pointer_to(type), at)


def reference(type: Type, at: Token) -> Type:
    if type.unqualified is t.VOID:
        raise SourceError(at, "cannot form a reference to 'void'")
    return t.reference_to(type, at.value == "&&")


def _array_size(s: Sema, size: Expr) -> int:
    try:
        return constants.integer(s, size, "array size")
    except SourceError as error:
        if not error.notes or not s.function:
            raise
        refusal = unsupported(error.at, "variable length arrays are")
        refusal.notes = error.notes
    # With `reference.static_member` for its size, Clang's array has a variable length that never varies.
    try:
        return constants.integer(s, size, "array size", strict=True)
    except SourceError:
        raise refusal from None


def array(s: Sema, element: Type, size: Expr | None, at: Token) -> Type:
    if isinstance(element, (ReferenceType, FunctionType)):
        raise SourceError(at, f"cannot declare an array of type {quoted(element)}")
    if not element.dependent and not isinstance(element, t.RecordType):
        conversions.require_complete(s, element, at, "array has incomplete element type")
    if size is None:
        return t.array_of(element, None)
    if size.type.dependent:
        return ArrayType(element, None, size)
    count = _array_size(s, size)
    if count < 0 or (count == 0 and s.substituting):
        raise error_from(
            size, "array size is negative" if count else "zero-length arrays are not permitted here"
        )
    if not element.dependent and count * max(element.size, 1) >= _LARGEST_OBJECT:
        raise error_from(size, f"array is too large ({count} elements)")
    return limits.checked_type(t.array_of(element, count), at)


def check_not_deduced(type: Type, at: Token, where: str) -> None:
    if type.dependent and (placeholder := placeholder_in(type)):
        raise SourceError(at, f"'{placeholder.spelling}' is a deduced type, which is not allowed in {where}")


def parameter_type(type: Type, at: Token) -> Type:
    """The type of a parameter within its function."""
    if type.unqualified is t.VOID:
        raise SourceError(at, "parameter may not have 'void' type")
    if type.qualifiers & t.SPACE and not isinstance(type, ArrayType):
        raise SourceError(at, "parameter may not be qualified with an address space")
    return t.decayed(type) if isinstance(type, (ArrayType, FunctionType)) else type


def parameter(name: str, at: Token, type: Type) -> Variable:
    is_plain = type.is_scalar and not type.qualifiers & t.SPACE
    variable = Variable(name, at, None, type if is_plain else parameter_type(type, at))
    variable.is_local = variable.is_parameter = True
    return variable


def function(result: Type, parameters: Sequence[Variable], traits: Traits, at: Token) -> Type:
    if isinstance(result, (ArrayType, FunctionType)):
        kind = "array" if isinstance(result, ArrayType) else "function"
        raise SourceError(at, f"function cannot return {kind} type {quoted(result)}")
    types = []
    for declared in parameters:
        type = declared.type.canonical.unqualified
        types.append(ExpansionType(type) if declared.is_pack else type)
    return limits.checked_type(t.function_type(result, tuple(types), traits), at)


def decltype(s: Sema, expr: Expr, names_entity: bool) -> Type:
    """`names_entity` is false for a parenthesised expression."""
    if expr.type.dependent:
        names = isinstance(expr, Dependent) and expr.form in (
            Form.FUNCTION_PARAMETER,
            Form.PARAMETER,
            Form.MEMBER,
            Form.SCOPED_NAME,
            Form.TEMPLATE_ID,
        )
        return DecltypeType(expr, names and names_entity)
    if isinstance(expr, (x.Overloads, x.Braces)):
        conversions.rvalue(s, expr)
    if names_entity:
        if isinstance(expr, x.Comma) and expr.operator == ".":
            expr = expr.right
        if expr.declared_type:
            return expr.declared_type
        if isinstance(expr, (x.VariableRef, x.Member)):
            return expr.variable.type if isinstance(expr, x.VariableRef) else expr.field.type
        if isinstance(expr, x.FunctionRef):
            return expr.type
    if isinstance(expr, x.VariableRef) and expr.variable.is_local:
        return t.reference_to(captures.type_from_here(s, expr))
    return t.reference_to(expr.type, expr.category == x.XVALUE) if expr.category else expr.type


def alias(s: Sema, at: Token, type: Type, written: Sequence[Attribute]) -> Decl:
    check_not_deduced(type, at, "a typedef")
    if align := attributes.alignment(s, written):
        type = type.aligned(align)
    tag = (
        type.record if isinstance(type, t.RecordType) else type.enum if isinstance(type, t.EnumType) else None
    )
    if (
        (
            isinstance(tag, (Record, Enum))
            and not tag.name
            and not tag.typedef_name
            and not type.qualifiers & t.CV
        )
        and not getattr(tag, "closure", None)
        and tag.parent is s.context
    ):
        tag.typedef_name = at.value
    previous = lookup.declaring_scope(s).names.get(at.value, [None])[0]
    if isinstance(previous, TypeDecl) and not (
        isinstance(previous, TypeAlias) and isinstance(s.scope, Record)
    ):
        if previous.type.canonical is type.canonical:
            return previous
        message = f"typedef redefinition with different types ({quoted(type)} vs {quoted(previous.type)})"
        raise SourceError(at, message).note(previous.at, "previous definition is here")
    decl = TypeAlias(at.value, at, s.context, type)
    lookup.declare(s, decl)
    return decl
