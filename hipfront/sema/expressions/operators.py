"""The built-in operators."""

from __future__ import annotations

from typing import Final

from hipfront.sema.classes import member_pointers
from hipfront.sema.context import NoConversion, Sema, error_at, error_between, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import complexes, conversions, names, refused, three_way, vectors
from hipfront.sema.host import host
from hipfront.sema.overloads import operator_calls
from hipfront.sema.templates import patterns
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import LVALUE, Binary, Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent, UnknownType
from hipfront.tree.types import (
    BOOL,
    CONST,
    CV,
    ArrayType,
    EnumType,
    PointerType,
    RecordType,
    Type,
    VectorType,
)

_ORDERINGS: Final = frozenset(("<", ">", "<=", ">="))
COMPARISONS: Final = _ORDERINGS | {"==", "!="}
_OVERLOADABLE: Final = frozenset((RecordType, EnumType))
SHIFTS: Final = frozenset(("<<", ">>"))
INTEGER_ONLY: Final = frozenset(("%", "&", "|", "^", *SHIFTS))
ASSIGNMENTS: Final = frozenset(("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="))


def is_pointer_like(type: Type) -> bool:
    return isinstance(type, (PointerType, t.MemberPointerType)) or type.unqualified is t.NULLPTR


_LONGEST_CHAIN: Final = 64


def invalid_operands(at: Token, left: Expr, right: Expr) -> SourceError:
    message = f"invalid operands to binary expression ({quoted(left.type)} and {quoted(right.type)})"
    return error_between(at, (left, right), message)


def binary(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    """Any operator with two operands, subscripts and assignments among them."""
    a, b = left.type, right.type
    if not (a.is_arithmetic and b.is_arithmetic):
        if a.dependent or b.dependent:
            is_long = isinstance(left, Dependent) and left.nesting > _LONGEST_CHAIN
            if is_long and s.in_pattern and not patterns.typed(s, left):
                left = Dependent(left.at, Form.STATEMENTS)  # this reading of a body only looks for captures
            return Dependent(at, Form.BINARY, operator, left, right)
        may_overload = (type(a) in _OVERLOADABLE or type(b) in _OVERLOADABLE) and operator != ".*"
        if may_overload and (call := operator_calls.overloaded(s, at, operator, [left, right])):
            return call
    return _BINARY_RULES.get(operator, _arithmetic)(s, at, operator, left, right)


def builtin_binary(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    return _BINARY_RULES.get(operator, _arithmetic)(s, at, operator, left, right)


def _check_not_chained(s: Sema, at: Token, left: Expr) -> None:
    is_chained = isinstance(left, Binary) and left.operator in _ORDERINGS and not left.parenthesized
    if is_chained and left.at is not at:  # a fold's operators all have one token
        message = "chained comparison does not behave the same as a mathematical expression"
        s.warn("parentheses", SourceError(at, message))


def _arithmetic(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    if (left.type.is_arithmetic or conversions.is_unscoped_enum(left.type)) and (
        right.type.is_arithmetic or conversions.is_unscoped_enum(right.type)
    ):
        a, b = conversions.promoted(s, left), conversions.promoted(s, right)
        if operator in INTEGER_ONLY and not (a.type.is_integer and b.type.is_integer):
            raise invalid_operands(at, left, right)
        if a.type is not b.type and operator not in SHIFTS:
            common = conversions.common_number(a.type, b.type)
            a, b = conversions.arithmetic_cast(a, common), conversions.arithmetic_cast(b, common)
        if left.type is BOOL and operator in _ORDERINGS:
            _check_not_chained(s, at, left)
        return Binary(BOOL if operator in COMPARISONS else a.type, at, operator, a, b)
    left, right = conversions.rvalue(s, left), conversions.rvalue(s, right)
    if isinstance(left.type, VectorType) or isinstance(right.type, VectorType):
        return vectors.binary(s, at, operator, left, right)
    if isinstance(left.type, t.ComplexType) or isinstance(right.type, t.ComplexType):
        return complexes.binary(at, operator, left, right)
    if operator in COMPARISONS:
        return _comparison(s, at, operator, left, right)
    pointer, other = (
        (right, left) if operator == "+" and conversions.is_integral(left.type) else (left, right)
    )
    if operator in ("+", "-") and isinstance(pointer.type, PointerType):
        if conversions.is_integral(other.type):
            _require_object_pointer(s, pointer.type, at)
            return Binary(
                pointer.type, at, operator, conversions.promoted(s, left), conversions.promoted(s, right)
            )
        if (
            operator == "-"
            and isinstance(other.type, PointerType)
            and pointer.type.pointee.canonical.unqualified is other.type.pointee.canonical.unqualified
        ):
            _require_object_pointer(s, pointer.type, at)
            return Binary(t.PTRDIFF, at, operator, left, right)
    raise invalid_operands(at, left, right)


def _require_object_pointer(s: Sema, type: PointerType, at: Token) -> None:
    if type.pointee.unqualified is t.VOID or isinstance(type.pointee, t.FunctionType):
        raise SourceError(at, f"arithmetic on a pointer to {quoted(type.pointee)}")
    conversions.require_complete(s, type.pointee, at, "arithmetic on a pointer to an incomplete type")


def composite_pointer(s: Sema, left: Expr, right: Expr) -> Type | None:
    """The type in which two pointers, or a pointer and a null constant, meet."""
    a, b = left.type, right.type
    if not isinstance(a, PointerType) or not isinstance(b, PointerType):
        for pointer, other in ((left, right), (right, left)):
            if is_pointer_like(pointer.type) and conversions.is_null_constant(other):
                return pointer.type
        return member_pointers.composite(s, left, right)
    for pointees in ((a.pointee, b.pointee), (b.pointee, a.pointee)):
        type = t.pointer_to(_with_qualifiers_of(*pointees))
        if all(conversions.standard_conversion(s, side, type) for side in (left, right)):
            return type
    return None


@recursive
def _with_qualifiers_of(type: Type, other: Type) -> Type:
    """Merges the qualifiers at each level of pointers. Levels above a difference become const."""
    qualifiers = type.qualifiers | (other.qualifiers & CV)
    if isinstance(type, PointerType) and isinstance(other, PointerType):
        qualifiers |= CONST * (type.pointee.canonical is not other.pointee.canonical)
        type = t.pointer_to(_with_qualifiers_of(type.pointee, other.pointee))
    return type.with_qualifiers(qualifiers)


def _comparison(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Binary:
    if isinstance(left.type, EnumType) and left.type is right.type:
        return Binary(BOOL, at, operator, left, right)
    type = composite_pointer(s, left, right)
    both_pointers = isinstance(left.type, PointerType) and isinstance(right.type, PointerType)
    if not type and both_pointers:
        message = f"comparison of distinct pointer types ({quoted(left.type)} and {quoted(right.type)})"
        raise error_between(at, (left, right), message)
    if not type or (operator not in ("==", "!=") and not both_pointers):
        raise invalid_operands(at, left, right)
    return Binary(
        BOOL, at, operator, initialization.convert(s, left, type), initialization.convert(s, right, type)
    )


def _logical(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    if isinstance(left.type, VectorType) or isinstance(right.type, VectorType):
        return vectors.binary(s, at, operator, conversions.rvalue(s, left), conversions.rvalue(s, right))
    return x.Logical(BOOL, at, operator, initialization.to_bool(s, left), initialization.to_bool(s, right))


def discarded(s: Sema, expr: Expr) -> Expr:
    """An expression whose value is not used. Naming a volatile object still reads it."""
    if isinstance(expr, (x.Overloads, x.Braces)):
        return conversions.rvalue(s, expr)
    if expr.type.qualifiers & t.VOLATILE and expr.type.is_scalar and _names_object(expr):
        return conversions.rvalue(s, expr)
    return expr


@recursive
def _names_object(expr: Expr) -> bool:
    if isinstance(expr, x.Conditional):
        return _names_object(expr.then) and _names_object(expr.otherwise)
    if isinstance(expr, x.Comma):
        return _names_object(expr.right)
    return isinstance(expr, (x.VariableRef, x.Subscript, x.Member, x.Deref))


def _comma(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    if isinstance(right, (x.Overloads, x.Braces)):
        right = conversions.rvalue(s, right)
    result = x.Comma(right.type, at, operator, discarded(s, left), right)
    result.category = right.category
    return result


def _subscript(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    if type(left.type) is ArrayType and left.category == LVALUE and right.type.is_integer:
        left = conversions.rvalue(s, left)
    if type(left.type) is PointerType and right.type.is_integer and left.type.pointee.is_scalar:
        return x.Subscript(
            left.type.pointee, at, "[]", conversions.rvalue(s, left), conversions.rvalue(s, right)
        )
    return _any_subscript(s, at, left, right)


def _any_subscript(s: Sema, at: Token, left: Expr, right: Expr) -> Expr:
    reversed_order = conversions.is_integral(left.type)
    base, index = (right, left) if reversed_order else (left, right)
    is_vector = isinstance(base.type, VectorType) and not reversed_order
    of_temporary = isinstance(base.type, ArrayType) and base.category != LVALUE
    base = conversions.materialized(s, base) if is_vector else conversions.rvalue(s, base)
    if not is_vector and not isinstance(base.type, PointerType):
        raise error_between(at, (left, right), "subscripted value is not an array, pointer, or vector")
    if not conversions.is_integral(index.type):
        raise error_between(at, (right,), "array subscript is not an integer")
    index = conversions.rvalue(s, index)
    if isinstance(base.type, PointerType):
        type = base.type.pointee
        if not type.is_scalar:
            _require_object_pointer(s, base.type, at)
    else:
        assert isinstance(base.type, VectorType)
        type = base.type.element.qualified(base.type.qualifiers & CV)
    result = x.Subscript(type, at, *(("reversed", index, base) if reversed_order else ("[]", base, index)))
    if of_temporary or (is_vector and base.category != LVALUE):
        result.category = x.XVALUE
    return result


def require_modifiable(s: Sema, target: Expr, at: Token) -> None:
    type = target.type
    if target.category != LVALUE or isinstance(type, t.FunctionType) or type is t.OVERLOADED:
        duplicates = isinstance(target, x.Swizzle) and target.operand.category == LVALUE
        message = "vector is not assignable (contains duplicate components)" if duplicates else ""
        raise error_between(at, [target], message or "expression is not assignable")
    if isinstance(type, ArrayType):
        raise error_between(at, [target], f"array type {quoted(type)} is not assignable")
    if type.qualifiers & CONST:
        if not isinstance(target, x.VariableRef):
            raise error_between(at, [target], "read-only variable is not assignable")
        name = target.variable.name
        error = error_between(
            at, [target], f"cannot assign to variable '{name}' with const-qualified type {quoted(type)}"
        )
        raise error.note(target.variable.at, f"variable '{name}' declared const here")
    if type.unqualified is t.VOID:
        raise error_between(at, [target], "incomplete type 'void' is not assignable")


def _assign(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    require_modifiable(s, left, at)
    if isinstance(left.type, RecordType):
        raise error_between(at, (left, right), "no viable overloaded '='")
    try:
        value = initialization.convert(s, right, left.type)
    except NoConversion as error:
        if error.expr is right:
            error.message = (
                f"assigning to {quoted(left.type.unqualified)} from incompatible type {quoted(right.type)}"
            )
        raise
    if (
        right.type.qualifiers
        and right.type.unqualified is value.type is BOOL
        and conversions.bit_field_of(left)
    ):
        value = x.Cast(BOOL, x.TO_BOOL, value)  # Clang tests it once more
    return x.Assign(left.type, at, operator, left, value)


def _compound_assign(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    type = left.type.unqualified
    if isinstance(left, (x.Overloads, x.Braces)):
        raise invalid_operands(at, left, right)
    if isinstance(type, t.ComplexType) or isinstance(right.type, t.ComplexType):
        return complexes.compound_assign(s, at, operator, left, right)
    operation = _arithmetic(
        s, at, operator[:-1], x.Load(type, left.at, left) if type.is_scalar else left, right
    )
    require_modifiable(s, left, at)
    assert isinstance(operation, Binary)
    same_kind = isinstance(operation.type, VectorType) == isinstance(type, VectorType)
    if (
        not same_kind
        or isinstance(type, EnumType)
        or isinstance(operation.type, PointerType) != isinstance(type, PointerType)
    ):
        raise invalid_operands(at, left, right)
    result = x.CompoundAssign(left.type, at, operation.operator, left, operation.right)
    result.computation = operation.type
    return result


def _through_member(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    return member_pointers.apply(s, at, operator, left, right)


def _three_way(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    return three_way.built_in(s, at, left, right)


_BINARY_RULES: Final = {
    **dict.fromkeys(ASSIGNMENTS, _compound_assign),
    "=": _assign,
    "&&": _logical,
    "||": _logical,
    ",": _comma,
    "[]": _subscript,
    "<=>": _three_way,
    **dict.fromkeys((".*", "->*"), _through_member),
}


def unary(s: Sema, at: Token, operand: Expr, postfix: bool = False) -> Expr:
    if not operand.type.is_arithmetic:
        if operand.type.dependent:
            return Dependent(at, Form.POSTFIX if postfix else Form.UNARY, at.value, operand)
        operands = [operand, x.Literal(t.INT, at, 0)] if postfix else [operand]
        if call := operator_calls.overloaded(s, at, at.value, operands):
            return call
    return builtin_unary(s, at, operand, postfix)


def builtin_unary(s: Sema, at: Token, operand: Expr, postfix: bool) -> Expr:
    operator = at.value
    if operator == "&":
        return address_of(s, at, operand)
    if operator in ("++", "--"):
        return _increment(s, at, operand, postfix)
    if operator in complexes.PARTS:
        return complexes.part(s, at, operand)
    value = conversions.rvalue(s, operand)
    type = value.type
    if operator == "*":
        if not isinstance(type, PointerType) or type.pointee.unqualified is t.VOID:
            raise error_between(
                at, [operand], f"indirection requires pointer operand ({quoted(type)} invalid)"
            )
        return x.Deref(type.pointee, at, value)
    if operator == "!":
        if isinstance(type, VectorType):
            return x.Unary(vectors.mask_type(type), at, operator, value)
        return x.Unary(BOOL, at, operator, initialization.to_bool(s, value))
    if isinstance(type, t.ComplexType):
        return complexes.unary(at, value)
    number = type.element if isinstance(type, VectorType) else type
    valid = conversions.is_integral(number) if operator == "~" else conversions.is_number(number)
    if not valid and not (operator == "+" and isinstance(type, PointerType)):
        raise error_between(at, [operand], f"invalid argument type {quoted(type)} to unary expression")
    value = conversions.promoted(s, value)
    return x.Unary(value.type, at, operator, value)


def _increment(s: Sema, at: Token, operand: Expr, postfix: bool) -> Expr:
    type = operand.type.unqualified
    if isinstance(type, PointerType):
        _require_object_pointer(s, type, at)
    elif type is BOOL or not type.is_arithmetic:
        refused.check_types(at, [type])
        if isinstance(type, t.ComplexType):
            raise unsupported(at, f"'{at.value}' of a complex number is")
        verb = "increment" if at.value == "++" else "decrement"
        raise error_between(at, [operand], f"cannot {verb} value of type {quoted(type)}")
    require_modifiable(s, operand, at)
    s.has_increments = True
    return x.Increment(
        type if postfix else operand.type, at, operand, 1 if at.value == "++" else -1, not postfix
    )


def address_of(s: Sema, at: Token, operand: Expr) -> Expr:
    if isinstance(operand, x.Overloads):
        operand.address_taken = True
        operand.qualified &= not operand.parenthesized
        if not operand.member_pointer and not names.only_function(s, operand):
            return operand
        operand = names.sole_function(s, operand)
        if isinstance(operand.type, t.MemberPointerType):
            return operand
    if operand.category != LVALUE:
        raise error_between(
            at, [operand], f"cannot take the address of an rvalue of type {quoted(operand.type)}"
        )
    if not initialization.is_addressable(operand):
        what = "bit-field" if conversions.bit_field_of(operand) else "vector element"
        raise error_between(at, [operand], f"address of {what} requested")
    return x.AddressOf(t.pointer_to(operand.type), at, operand)


def size_or_alignment(s: Sema, at: Token, operand: Type | Expr) -> Expr:
    """sizeof, alignof and __alignof__."""
    type = t.without_reference(operand) if isinstance(operand, Type) else operand.type
    if type.dependent:
        return Dependent(at, Form(at.value.replace("__alignof__", "alignof")), operand)
    if isinstance(operand, Expr) and conversions.bit_field_of(operand):
        raise error_at(operand, f"invalid application of '{at.value}' to bit-field")
    if isinstance(type, t.FunctionType) or type is t.OVERLOADED:
        raise SourceError(at, f"invalid application of '{at.value}' to a function type")
    if at.value == "__builtin_vectorelements":
        if not isinstance(type, t.VectorType):
            raise SourceError(at, f"argument to {at.value} must be of vector type")
        return x.Literal(t.SIZE, at, type.lanes)
    if at.value != "sizeof" and isinstance(type, ArrayType):
        type = type.element
    conversions.require_complete(s, type, at, f"invalid application of '{at.value}' to an incomplete type")
    if (record := t.record_of(type)) and record.unmodelled:
        return host.unknown_value(s, at, UnknownType(record.unmodelled), record.unmodelled)
    if at.value == "sizeof":
        return x.Literal(t.SIZE, at, type.size)
    align = type.align
    if isinstance(operand, x.VariableRef):
        align = operand.variable.align or align
    elif isinstance(operand, x.Member):
        offset = operand.field.offset | operand.field.record.align
        align = min(max(align, operand.field.align), offset & -offset)
    return x.Literal(t.SIZE, at, align)
