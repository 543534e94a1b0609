"""_Complex: its conversions and operators, each of which becomes a `ComplexOperation`."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Sema, error_between, error_from, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import conversions, operators, refused
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import ComplexOperation, Expr
from hipfront.tree.kinds import ComplexOperator
from hipfront.tree.spelling import quoted
from hipfront.tree.types import ComplexType, Type

PARTS: Final = ("__real__", "__imag__")
_ELEMENTS: Final = (t.FLOAT, t.DOUBLE, t.LONGDOUBLE)
_TO_OR_FROM_REAL: Final = 1 << 22  # as a distance, so that any other conversion is better


def type_of(s: Sema, at: Token, element: Type) -> Type:
    return t.complex_of(element) if element in _ELEMENTS else refused.other_complex(s, at, element)


def imaginary(s: Sema, literal: x.Literal) -> Expr:
    type = type_of(s, literal.at, literal.type)
    refused.check_types(literal.at, [type])
    return x.Evaluated(type, literal.at, [0.0, literal.value])


def _element(type: Type) -> Type:
    return type.element if isinstance(type, ComplexType) else type


def conversion(source: Type, target: Type) -> conversions.Standard | None:
    """Only a cast may drop the imaginary part."""
    if isinstance(source, ComplexType) and isinstance(target, ComplexType):
        is_promotion = source.element is t.FLOAT and target.element is t.DOUBLE
        return conversions.Standard(
            conversions.PROMOTION if is_promotion else conversions.CONVERSION, x.ARITHMETIC
        )
    if conversions.is_number(source) or target is t.BOOL:
        return conversions.Standard(conversions.CONVERSION, x.ARITHMETIC, _TO_OR_FROM_REAL)
    return None


def converted(value: Expr, target: Type) -> Expr:
    if value.type is target:
        return value
    return ComplexOperation(target, value.at, ComplexOperator.CONVERT, [value])


def common_type(a: Type, b: Type) -> Type | None:
    """One of the two is complex."""
    first, second = _element(a), _element(b)
    if not (conversions.is_number(first) and conversions.is_number(second)):
        return None
    return t.complex_of(conversions.common_number(first, second))


def _operand(value: Expr, common: Type) -> Expr:
    """A real operand stays real, which keeps the signs of zeros and avoids NaNs."""
    return (
        conversions.arithmetic_cast(value, _element(common))
        if conversions.is_number(value.type)
        else converted(value, common)
    )


def binary(at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    common = common_type(left.type, right.type)
    if not common or operator not in ("+", "-", "*", "/", "==", "!="):
        raise operators.invalid_operands(at, left, right)
    type = t.BOOL if operator in ("==", "!=") else common
    return ComplexOperation(
        type, at, ComplexOperator(operator), [_operand(left, common), _operand(right, common)]
    )


def compound_assign(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    operators.require_modifiable(s, left, at)
    if not isinstance(left.type, ComplexType):
        raise unsupported(at, "a compound assignment of a complex number to a real one is")
    value = conversions.rvalue(s, right)
    common = common_type(left.type, value.type)
    if not common:
        raise operators.invalid_operands(at, left, right)
    operand, target = x.Shared(_operand(value, common)), x.Shared(left)
    result = binary(at, operator[:-1], conversions.rvalue(s, target), operand)
    assignment = x.Assign(left.type, at, "=", target, converted(result, left.type.unqualified))
    return x.Let(operand, x.Let(target, assignment))


def unary(at: Token, value: Expr) -> Expr:
    if at.value == "+":
        return value
    operator = ComplexOperator.NEGATE if at.value == "-" else ComplexOperator.CONJUGATE
    return ComplexOperation(value.type, at, operator, [value])


def part(s: Sema, at: Token, operand: Expr) -> Expr:
    """__real__ and __imag__, which a real number has too."""
    type = operand.type
    if isinstance(type, ComplexType):
        result = ComplexOperation(type.element, at, ComplexOperator(at.value), [operand])
        if operand.category:
            result.type, result.category = (
                type.element.qualified(type.qualifiers & t.QUALIFIERS),
                operand.category,
            )
        return result
    refused.check_types(at, [type])
    if not type.is_arithmetic:
        raise error_between(at, [operand], f"invalid type {quoted(type)} to {at.value[:-2]} operator")
    if at.value == ComplexOperator.REAL:
        return operand
    return x.Comma(type.unqualified, at, ",", operators.discarded(s, operand), x.Zero(type.unqualified, at))


def from_list(s: Sema, braces: x.Braces, type: ComplexType) -> Expr:
    """{ real , imaginary }"""
    if len(braces.items) > 2 or braces.designators:
        raise error_from(braces.items[-1], "excess elements in scalar initializer")
    for item in braces.items:
        initialization.check_narrowing(s, item, type.element)
    items = [initialization.convert(s, item, type.element) for item in braces.items]
    return ComplexOperation(type, braces.at, ComplexOperator.MAKE, items)
