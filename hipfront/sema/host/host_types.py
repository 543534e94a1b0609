"""The types of host expressions that involve a library, where they follow all the same.

`p + v.size()` has the type of `p`, and `v.data()` points to the first argument of `std::vector`. A launch may
deduce from such expressions. Their values are never known.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import calls, conditionals, conversions, operators
from hipfront.sema.host import host
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import Braces, Expr, Overloads
from hipfront.tree.templates import Dependent, SpecializationType, Template, placeholder_in, unknown_in
from hipfront.tree.types import ArrayType, PointerType, RecordType, Type

OWNERS = ("unique_ptr", "shared_ptr")
VENDORS = {"make_unique": "unique_ptr", "make_shared": "shared_ptr"}
_SEQUENCES = ("vector", "span")


def library_template(s: Sema, name: str, reason: SourceError) -> Template:
    template = s.host.opaque_templates.setdefault(name, Template(name, reason.at, s.globals, ()))
    template.kind, template.opaque = "class", reason
    return template


def element_of(type: Type, templates: tuple[str, ...] = (*OWNERS, *_SEQUENCES)) -> Type | None:
    """What a standard container or smart pointer holds."""
    if not isinstance(type, SpecializationType) or type.template.name not in templates:
        return None
    element = next(iter(type.arguments), None)
    if not isinstance(element, Type) or not unknown_in(type.template):
        return None
    if type.template.name == "vector":
        return None if element is t.BOOL else element.qualified(type.qualifiers & t.CONST)
    return element.element if isinstance(element, ArrayType) and type.template.name in OWNERS else element


def _object(type: Type, at: Token) -> Expr:
    return overloads.stand_in(t.reference_to(type), at)


def construct(s: Sema, type: Type, arguments: list[Expr], at: Token) -> Expr:
    """For the constructor and the destructor that it uses, which may launch kernels."""
    if isinstance(type, RecordType) and conversions.is_complete(s, type, at) and not type.record.is_plain:
        braces = arguments[0] if len(arguments) == 1 else None
        values = braces.items if isinstance(braces, Braces) else arguments
        try:
            initialization.construct(s, type.unqualified, [known(s, v) for v in values], at, explicit=True)
        except SourceError:
            if type.record.name in s.host.launching:
                raise
        special_members.destructor_to_call(s, type.record, at)
    return overloads.stand_in(type, at)


def _construction(s: Sema, at: Token, type: Type, values: list[Expr]) -> Expr | None:
    return None if placeholder_in(type) else construct(s, type, values, at)


def _cast(s: Sema, at: Token, style: str, type: Type, operand: Expr) -> Expr:
    return overloads.stand_in(type, at)


def _unary(s: Sema, at: Token, operator: str, operand: Expr) -> Expr | None:
    if operator == "*" and (element := element_of(operand.type, OWNERS)):
        return _object(element, at)
    if operator == "*" and isinstance(operand.type, PointerType):
        return _object(operand.type.pointee, at)
    return operators.unary(s, at, operand)


def _binary(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr | None:
    if operator == "[]" and (element := element_of(left.type)):
        return _object(element, at)
    pointer = t.decayed(left.type)
    if isinstance(pointer, PointerType) and operator in ("[]", "+"):
        return _object(pointer.pointee, at) if operator == "[]" else overloads.stand_in(pointer, at)
    if any(host.leads_to_launch(s, side.type) and t.record_of(side.type) for side in (left, right)):
        return operator_calls.overloaded(s, at, operator, [left, right])
    return operators.binary(s, at, operator, left, right)


def _conditional(s: Sema, at: Token, condition: Expr, then: Expr | None, otherwise: Expr) -> Expr | None:
    return then and conditionals.conditional(s, at, overloads.stand_in(t.BOOL, at), then, otherwise)


def _size(s: Sema, at: Token, operand: object) -> Expr:
    return overloads.stand_in(t.SIZE, at)


def _method_result(object: Expr, operator: str, name: str, arguments: object) -> Type | None:
    element = element_of(object.type)
    if not element or operator != ".":
        return None
    if element_of(object.type, OWNERS):
        return t.pointer_to(element) if name in ("get", "release") else None
    if name in ("at", "front", "back"):
        return t.reference_to(element)
    return {"data": t.pointer_to(element), "size": t.SIZE}.get(name)


def _library_call(s: Sema, at: Token, callee: Type, arguments: list[Expr]) -> Expr | None:
    """To the parser, `name<...>(...)` with an unknown name is a call even if the name is a class."""
    reason = unknown_in(callee)
    if not reason or not isinstance(callee, SpecializationType):
        return None
    name, written = callee.template.name, callee.arguments
    if name in VENDORS and written and isinstance(written[0], Type):
        construct(s, written[0], arguments, at)
        name = VENDORS[name]
    owner = SpecializationType(library_template(s, name, reason), written, written)
    return overloads.stand_in(owner, at) if element_of(owner) else None


def _call(s: Sema, at: Token, callee: Expr, arguments: list[Expr]) -> Expr | None:
    if isinstance(callee, Dependent):
        parts: Any = callee.parts
        if callee.form == "unknown":
            return _library_call(s, at, parts[0], arguments)
        result = _method_result(*parts) if callee.form == "member" else None
        return overloads.stand_in(result, at) if result else None
    if isinstance(callee, Overloads) and [type(decl) for decl in callee.candidates] == [Function]:
        return host.call(s, callee, arguments)
    return calls.call(s, callee, arguments, at)


_RULES: dict[str, Callable[..., Expr | None]] = {
    "construct": _construction,
    "braced": _construction,
    "cast": _cast,
    "unary": _unary,
    "binary": _binary,
    "?:": _conditional,
    "sizeof": _size,
    "call": _call,
}


def _known_part(s: Sema, part: Any) -> Any:
    if isinstance(part, list):
        return [_known_part(s, item) for item in part]
    return known(s, part) if isinstance(part, Expr) else part


def known(s: Sema, expr: Expr) -> Expr:
    """A stand-in with the expression's type, if that can be told. Otherwise, the expression."""
    if isinstance(expr, Braces) and expr.type.dependent:
        _known_part(s, expr.items)
    if not isinstance(expr, Dependent) or not s.in_host_function or not unknown_in(expr):
        return expr
    if expr not in s.host.typed:
        s.host.typed[expr] = _settle(s, expr)
    return s.host.typed[expr]


def _settle(s: Sema, expr: Dependent) -> Expr:
    parts = [_known_part(s, part) for part in expr.parts]
    result = _RULES[expr.form](s, expr.at, *parts) if expr.form in _RULES else None
    return result or expr


def range_element(s: Sema, range: Expr) -> Expr | None:
    if isinstance(range, Braces):
        return known(s, range.items[0]) if range.items else None
    type = known(s, range).type
    element = type.element if isinstance(type, ArrayType) else element_of(type, _SEQUENCES)
    return _object(element, range.at) if element else None


def dereferenced(s: Sema, base: Expr, operator: Token) -> Expr:
    """What stands before `.` or `->`, with a smart pointer made a plain one."""
    base = known(s, base)
    element = element_of(base.type, OWNERS) if operator.value == "->" else None
    return overloads.stand_in(t.pointer_to(element), base.at) if element else base
