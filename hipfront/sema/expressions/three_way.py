"""The built-in operator <=>, and the classes of the standard library that it returns."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Refusal, Sema, error_between, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions, names, operators
from hipfront.sema.names import lookup
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Namespace, Record, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import ComparisonCategory
from hipfront.tree.spelling import qualified_name, quoted

_CLASS_NAMES: Final = {category: f"{category.name.lower()}_ordering" for category in ComparisonCategory}


def category_class(s: Sema, at: Token, category: ComparisonCategory) -> Record:
    name = _CLASS_NAMES[category]
    std = s.globals.names.get("std", [None])[0]
    for namespace in lookup.with_inline_namespaces(std) if isinstance(std, Namespace) else []:
        found = namespace.names.get(name, [None])[0]
        if isinstance(found, Record) and found.is_complete:
            return found
    raise Refusal(
        at, f"cannot use operator '<=>' because type 'std::{name}' was not found; include <compare>"
    )


def category_of(type: t.Type) -> ComparisonCategory | None:
    if not isinstance(type, t.RecordType):
        return None
    home = type.record.parent
    while isinstance(home, Namespace) and home.is_inline:
        home = home.parent
    if not isinstance(home, Namespace) or qualified_name(home) != "std":
        return None
    return next((category for category, name in _CLASS_NAMES.items() if name == type.record.name), None)


def constant(s: Sema, at: Token, category: ComparisonCategory, name: str) -> Expr:
    """Such as `std::strong_ordering::less`."""
    record = category_class(s, at, category)
    member = record.names.get(name, [None])[0]
    if not isinstance(member, Variable):
        raise unsupported(at, f"a 'std::{record.name}' without the member '{name}' is")
    return names.variable_reference(s, member, at)


def _number(s: Sema, at: Token, category: ComparisonCategory, name: str) -> int:
    member = constant(s, at, category, name)
    match constants.try_value(s, x.Load(member.type, at, member)):
        case [int() as number]:
            return number
    raise unsupported(at, f"a {quoted(member.type.unqualified)} that is more than one constant integer is")


def zero(at: Token) -> Expr:
    """The literal with which a result is compared."""
    return x.Literal(t.INT, at.replaced("NUMBER", "0"), 0)


def _common_type(s: Sema, left: Expr, right: Expr) -> t.Type | None:
    a, b = left.type, right.type
    if isinstance(a, t.EnumType) and isinstance(b, t.EnumType):
        return conversions.promoted_type(a.enum.underlying) if a is b else None
    if conversions.is_number(a) and conversions.is_number(b):
        has_enum = not (a.is_arithmetic and b.is_arithmetic)
        if (a is t.BOOL) != (b is t.BOOL) or (has_enum and (a.is_float or b.is_float)):
            return None
        return conversions.common_number(
            conversions.promoted_type(a, left), conversions.promoted_type(b, right)
        )
    if all(
        isinstance(type, t.PointerType) and not isinstance(type.pointee, t.FunctionType) for type in (a, b)
    ):
        return operators.composite_pointer(s, left, right)
    return None


def _converted(s: Sema, value: Expr, type: t.Type) -> Expr:
    if not type.is_arithmetic:
        return initialization.convert(s, value, type)
    source = t.representation(value.type)
    if (
        isinstance(source, t.IntegerType)
        and isinstance(type, t.IntegerType)
        and (source.min < type.min or source.max > type.max)
    ):
        number = constants.try_value(s, value, strict=True)
        if not isinstance(number, int) or not type.min <= number <= type.max:
            pair = f"{quoted(value.type)} to {quoted(type)}"
            raise error_between(value.at, [value], f"argument to '<=>' cannot be narrowed from type {pair}")
    return conversions.arithmetic_cast(value, type)


def built_in(s: Sema, at: Token, left: Expr, right: Expr) -> Expr:
    left, right = conversions.rvalue(s, left), conversions.rvalue(s, right)
    type = _common_type(s, left, right)
    if not type:
        raise operators.invalid_operands(at, left, right)
    category = ComparisonCategory.PARTIAL if type.is_float else ComparisonCategory.STRONG
    result = x.ThreeWay(
        category_class(s, at, category).type, at, "<=>", _converted(s, left, type), _converted(s, right, type)
    )
    result.less, result.greater = _number(s, at, category, "less"), _number(s, at, category, "greater")
    result.equal = _number(s, at, category, "equivalent")
    if type.is_float:
        result.unordered = _number(s, at, category, "unordered")
    return result
