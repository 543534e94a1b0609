"""The types of host expressions that involve a library, where they follow all the same.

`p + v.size()` has the type of `p`, and `v.data()` points to the first argument of `std::vector`. A launch may
deduce from such expressions. Their values are never known. The operands of an expression whose meaning does
not follow are noted as `escapes`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import calls, conditionals, conversions, operators
from hipfront.sema.host import escapes, host, identity, implicit, reach
from hipfront.sema.host.state import Escape, words
from hipfront.sema.names import lookup
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import Braces, Expr, Overloads
from hipfront.tree.kinds import Form, TemplateKind
from hipfront.tree.templates import (
    Argument,
    Dependent,
    MemberType,
    SpecializationType,
    Template,
    UnknownType,
    placeholder_in,
    unknown_in,
)
from hipfront.tree.types import ArrayType, PointerType, RecordType, Type

_OWNERS: Final = ("unique_ptr", "shared_ptr")
_SEQUENCES: Final = ("vector", "span")
_MAKERS: Final = {"make_unique": "unique_ptr", "make_shared": "shared_ptr"}
# The template whose instance is the default for the second argument.
_SECOND_ARGUMENTS: Final = {
    **dict.fromkeys(("vector", "list", "forward_list", "deque"), "allocator"),
    "unique_ptr": "default_delete",
}
_CONTAINERS: Final = words(
    "vector span list forward_list deque map set multimap multiset unordered_map unordered_set string "
    "string_view"
)
_CONTAINER_TYPES: Final[dict[str, Type]] = {"size_type": t.SIZE, "difference_type": t.PTRDIFF}
# Functions whose names start so are C functions, which call nothing through a pointer to a class.
_C_PREFIXES: Final = ("hip", "cuda", "mem", "free", "fread", "fwrite", "printf", "fprintf")
_NOT_MODELLED: Final = "names from host libraries cannot be used in device code, nor in types that it needs"


def _instance(s: Sema, name: str, written: Sequence[Argument], reason: SourceError) -> SpecializationType:
    """A library's template keeps its arguments, so that a host template can deduce from them."""
    template = s.host.library_templates.get(name)
    if not template:
        template = s.host.library_templates[name] = Template(name, reason.at, s.globals, [])
    template.kind, template.opaque = TemplateKind.CLASS, reason
    arguments = list(written)
    if name in _SECOND_ARGUMENTS and len(written) == 1:
        arguments.append(_instance(s, _SECOND_ARGUMENTS[name], written, reason))
    return SpecializationType(template, arguments, written)


def unknown_type(s: Sema, name: Name) -> Type:
    """What a name that is not found stands for, if it is a type."""
    reason = SourceError(name.at, f"'{name.text}' is not declared, or comes from a host library")
    reason.note(None, _NOT_MODELLED)
    arguments = name.arguments or ()
    if name.text in _OWNERS or name.text in _MAKERS:
        owned = [type for type in arguments[:1] if isinstance(type, Type) and not type.shared]
        s.host.escapes += [Escape(type, name.at, reason, is_only_destroyed=True) for type in owned]
        arguments = arguments[1:]
    # A library's type among the arguments had its own escape where it was written.
    escapes.note(s, [argument for argument in arguments if not unknown_in(argument)], name.at, reason)
    if isinstance(name.qualifier, Type):
        return MemberType(name.qualifier, name.text, name.arguments)
    if name.arguments is None:
        return UnknownType(reason, name.text)
    return _instance(s, name.text, name.arguments, reason)


def element_of(type: Type, templates: tuple[str, ...] = (*_OWNERS, *_SEQUENCES)) -> Type | None:
    """What a standard container or smart pointer holds."""
    name = identity.class_name(type)
    if name not in templates or not isinstance(type, SpecializationType) or not type.arguments:
        return None
    element = type.arguments[0]
    if not isinstance(element, Type):
        return None
    if name == "vector":
        return None if element is t.BOOL else element.qualified(type.qualifiers & t.CONST)
    return element.element if isinstance(element, ArrayType) and name in _OWNERS else element


def owned_by(type: Type) -> Type | None:
    """What a library's class is sure to destroy when it is destroyed itself."""
    if not isinstance(type, SpecializationType) or len(type.written) != 1:
        return None
    return element_of(type, ("vector", "unique_ptr"))


def member_type(scope: Type, name: str) -> Type | None:
    if name in ("value_type", "element_type"):
        return element_of(scope)
    return _CONTAINER_TYPES.get(name) if identity.class_name(scope) in _CONTAINERS else None


def _object(type: Type, at: Token) -> Expr:
    return overloads.stand_in(t.reference_to(type), at)


def _escape(s: Sema, values: Sequence[Expr], at: Token, reason: SourceError) -> None:
    pending = list(values)
    while pending:
        value = pending.pop()
        if isinstance(value, Braces):
            pending += [known(s, item) if isinstance(item, Dependent) else item for item in value.items]
        elif not value.type.dependent:  # a library's type escaped where it was written
            escapes.note(s, [value.type], at, reason)


def construct(s: Sema, type: Type, arguments: list[Expr], at: Token, explicit: bool = True) -> Expr:
    """Notes the constructor or conversion that initialises an object, or else what may be used for that."""
    values = [known(s, argument) for argument in arguments]
    target = t.without_reference(type).unqualified
    reason = unknown_in(type) or unknown_in(values)
    if len(values) == 1 and isinstance(values[0], Braces) and isinstance(target, RecordType):
        values = [known(s, item) for item in values[0].items]
    try:
        if len(values) == 1 and not (target.dependent or unknown_in(values)):
            initialization.convert(s, values[0], type, explicit=explicit)
        elif isinstance(target, RecordType) and conversions.is_complete(s, target, at):
            _construct_class(s, type, target, values, at, explicit)
        elif reason and not _is_adopted(target, values):
            _escape(s, values, at, reason)
            if isinstance(target, ArrayType):
                escapes.note(s, [target], at, reason)
        elif not values and not reason:
            initialization.default_initialize(s, target, at)
    except SourceError as error:
        escapes.note(s, [type], at, error)
        _escape(s, values, at, error)
    return overloads.stand_in(type, at)


def _construct_class(
    s: Sema, type: Type, target: RecordType, values: list[Expr], at: Token, explicit: bool
) -> None:
    if not reach.type_leads(s, target) and not any(reach.type_leads(s, value.type) for value in values):
        return
    may_be_copy = (
        len(values) == 1 and identity.match(target, values[0].type.unqualified) is identity.Match.UNSURE
    )
    if may_be_copy and (isinstance(type, t.ReferenceType) or target.record.is_aggregate):
        raise unknown_in(values) or SourceError(at, "the type of this initializer is not known")
    if target.record.is_aggregate and values:
        initialization.from_list(s, Braces(at, values, {}), target, is_direct=True)
    else:
        initialization.construct(s, target, values, at, explicit)


def _is_adopted(target: Type, values: list[Expr]) -> bool:
    """Whether a smart pointer takes over a plain one."""
    return bool(element_of(target, _OWNERS)) and len(values) == 1 and isinstance(values[0].type, PointerType)


def _temporary(s: Sema, at: Token, type: Type, values: list[Expr]) -> Expr | None:
    if placeholder_in(type):
        type = host.deduced_type(s, type, Initializer(values, True, at, parenthesized=True))
    implicit.destroy(s, type, at)
    return construct(s, type, values, at)


def _cast(s: Sema, at: Token, type: Type, operand: Expr) -> Expr | None:
    if isinstance(type, RecordType) or isinstance(operand.type, RecordType):
        return _temporary(s, at, type, [operand])
    return overloads.stand_in(type, at)


def _unary(s: Sema, at: Token, operator: str, operand: Expr) -> Expr | None:
    if operator == "*" and (element := element_of(operand.type, _OWNERS)):
        return _object(element, at)
    if operator == "*" and isinstance(operand.type, PointerType):
        return _object(operand.type.pointee, at)
    return operators.unary(s, at, operand)


def _defines(operand: Expr, operator: str) -> bool:
    return isinstance(operand.type, RecordType) and bool(
        lookup.member(operand.type.record, f"operator{operator}")
    )


def _binary(s: Sema, at: Token, operator: str, left: Expr, right: Expr) -> Expr | None:
    if operator == "[]" and (element := element_of(left.type)):
        construct(s, t.SIZE, [right], at, explicit=False)
        return _object(element, at)
    if (
        operator in ("&&", "||")
        and f"operator{operator}" not in s.operator_names
        and not _defines(left, operator)
    ):
        implicit.convert_condition(s, left, t.BOOL)
        implicit.convert_condition(s, right, t.BOOL)
        return overloads.stand_in(t.BOOL, at)
    pointer = t.decayed(left.type)
    if isinstance(pointer, PointerType) and operator in ("[]", "+"):
        implicit.convert_somehow(s, right)
        return _object(pointer.pointee, at) if operator == "[]" else overloads.stand_in(pointer, at)
    if isinstance(pointer, PointerType) and operator == "=":
        return construct(s, left.type, [right], at, explicit=False)
    if any(isinstance(side.type, RecordType) and reach.type_leads(s, side.type) for side in (left, right)):
        return operator_calls.overloaded(s, at, operator, [left, right])
    return operators.binary(s, at, operator, left, right)


def _conditional(s: Sema, at: Token, condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    if isinstance(condition.type, RecordType):
        initialization.to_bool(s, condition)
    return conditionals.conditional(s, at, overloads.stand_in(t.BOOL, at), then, otherwise)


def _method_result(object: Expr, operator: object, name: object) -> Type | None:
    element = element_of(object.type)
    if operator != ".":
        return None
    if name == "size" and identity.class_name(object.type) in _CONTAINERS:
        return t.SIZE
    if not element:
        return None
    if element_of(object.type, _OWNERS):
        return t.pointer_to(element) if name in ("get", "release") else None
    if name in ("at", "front", "back"):
        return t.reference_to(element)
    return t.pointer_to(element) if name == "data" else None


def _library_call(s: Sema, at: Token, callee: Type, arguments: list[Expr]) -> Expr | None:
    """To the parser, `name<...>(...)` with an unknown name is a call even if the name is a class."""
    reason = unknown_in(callee)
    if not reason or not isinstance(callee, SpecializationType):
        return None
    name, written = callee.template.name, callee.written
    if name in _MAKERS and written and isinstance(written[0], Type):
        is_array = isinstance(written[0], ArrayType)
        _temporary(s, at, t.innermost_element(written[0]), [] if is_array else arguments)
        return overloads.stand_in(_instance(s, _MAKERS[name], written, reason), at)
    return _temporary(s, at, callee, arguments) if element_of(callee) else None


def _found_by_arguments(s: Sema, callee: Dependent, arguments: list[Expr]) -> Overloads | None:
    type, name = callee.parts[0], callee.parts[-1]
    if not isinstance(name, str):
        return None
    for argument in arguments:
        if isinstance(argument.type, RecordType):
            conversions.is_complete(s, argument.type, argument.at)  # which declares its friends
    functions = Overloads(callee.at, name, lookup.argument_dependent(s, name, arguments))
    functions.template_arguments = type.written if isinstance(type, SpecializationType) else None
    return functions if functions.candidates else None


def _call(s: Sema, at: Token, callee: Expr, arguments: list[Expr]) -> Expr | None:
    if isinstance(callee, Dependent):
        first = callee.parts[0]
        if callee.form == Form.UNKNOWN and isinstance(first, Type):
            found = _found_by_arguments(s, callee, arguments)
            return calls.call(s, found, arguments, at) if found else _library_call(s, at, first, arguments)
        is_method = callee.form == Form.MEMBER
        result = _method_result(first, *callee.parts[1:3]) if is_method and isinstance(first, Expr) else None
        for index in arguments if result else ():
            construct(s, t.SIZE, [index], at, explicit=False)
        return overloads.stand_in(result, at) if result else None
    if isinstance(callee, Overloads) and [type(decl) for decl in callee.candidates] == [Function]:
        return host.call(s, callee, arguments)
    return calls.call(s, callee, arguments, at)


def _meaning(s: Sema, expr: Dependent, operands: list[Expr]) -> Expr | None:
    at, form = expr.at, expr.form
    spelled = [part for part in expr.parts if isinstance(part, str)]
    types = [part for part in expr.parts if isinstance(part, Type)]
    if form in (Form.CONSTRUCT, Form.BRACED):
        return _temporary(s, at, types[0], operands)
    if form == Form.CAST:
        return _cast(s, at, types[0], operands[0])
    if form == Form.UNARY:
        return _unary(s, at, spelled[0], operands[0])
    if form == Form.BINARY:
        return _binary(s, at, spelled[0], operands[0], operands[1])
    if form == Form.CONDITIONAL and len(operands) == 3:
        return _conditional(s, at, operands[0], operands[1], operands[2])
    if (
        form in (Form.TEMPLATE_ID, Form.MEMBER)
        and spelled
        and spelled[-1] in s.host.launching
        and expr.parts[-1]
    ):
        raise SourceError(at, f"a template argument of '{spelled[-1]}' is not known")
    return _call(s, at, operands[0], operands[1:]) if form == Form.CALL else None


@recursive
def _settle(s: Sema, expr: Dependent, reason: SourceError) -> Expr:
    if expr.form in (Form.SIZEOF, Form.ALIGNOF):
        return overloads.stand_in(t.SIZE, expr.at)
    parts = [item for part in expr.parts for item in (part if isinstance(part, list) else [part])]
    operands = [known(s, part) for part in parts if isinstance(part, Expr)]
    result = _meaning(s, expr, operands)
    if result and not isinstance(result, Dependent):
        return result
    if expr.form == Form.CALL and operands[0].at.value.startswith(_C_PREFIXES):
        operands = [operand for operand in operands if not isinstance(t.decayed(operand.type), PointerType)]
    _escape(s, operands, expr.at, reason)
    return result or expr


@recursive
def _known_braces(s: Sema, braces: Braces) -> Braces:
    items = [known(s, item) for item in braces.items]
    return (
        braces if any(item.type.dependent for item in items) else Braces(braces.at, items, braces.designators)
    )


def known(s: Sema, expr: Expr) -> Expr:
    """A stand-in with the expression's type, if that can be told. Otherwise, the expression."""
    if isinstance(expr, Braces) and expr.type.dependent:
        return _known_braces(s, expr)
    if not isinstance(expr, Dependent) or not s.in_host_function:
        return expr
    if expr not in s.host.typed:
        reason = unknown_in(expr)
        s.host.typed[expr] = _settle(s, expr, reason) if reason else expr
    return s.host.typed[expr]


def range_element(s: Sema, range: Expr) -> Expr | None:
    """Of a range that is not one of the program's classes."""
    if isinstance(range, Braces):
        items = [known(s, item) for item in range.items]
        return _object(items[0].type.qualified(t.CONST), range.at) if items else None
    type = range.type
    element = type.element if isinstance(type, ArrayType) else element_of(type, _SEQUENCES)
    return _object(element, range.at) if element else None


def dereferenced(s: Sema, base: Expr, operator: Token) -> Expr:
    """What stands before `.` or `->`, with a smart pointer made a plain one."""
    base = known(s, base)
    element = element_of(base.type, _OWNERS) if operator.value == "->" else None
    return overloads.stand_in(t.pointer_to(element), base.at) if element else base
