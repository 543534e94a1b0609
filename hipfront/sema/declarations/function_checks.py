"""Errors in a function's declaration."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.declarations import declaration_checks, initialization
from hipfront.sema.expressions import members
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, CONVERSION, DESTRUCTOR, KERNEL, Decl, Function, Record
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.kinds import DeclarationKind
from hipfront.tree.spelling import counted, quoted

_ONE_OR_TWO: Final = dict.fromkeys(("+", "-", "*", "&", "++", "--"), (1, 2))
_OPERAND_COUNTS: Final = {**_ONE_OR_TWO, **dict.fromkeys(("~", "!", "->"), (1,))}  # the others take two
_MEMBERS_ONLY: Final = ("=", "[]", "()", "->")


_WITHOUT_RESULT: Final = {
    CONSTRUCTOR: DeclarationKind.CONSTRUCTOR,
    DESTRUCTOR: DeclarationKind.DESTRUCTOR,
    CONVERSION: DeclarationKind.CONVERSION_FUNCTION,
}


def _kind(s: Sema, specifiers: Specifiers, name: str, parent: Decl) -> DeclarationKind:
    if "friend" not in specifiers.words and type(parent) is not Record:
        return DeclarationKind.FUNCTION
    in_class = isinstance(s.context, Record)
    if in_class and "friend" in specifiers.words:
        return DeclarationKind.FRIEND_FUNCTION
    if not isinstance(parent, Record):
        return DeclarationKind.FUNCTION
    return (
        _WITHOUT_RESULT.get(name, DeclarationKind.MEMBER_FUNCTION)
        if in_class
        else DeclarationKind.OUTSIDE_MEMBER
    )


def check_written(s: Sema, specifiers: Specifiers, declarator: Declarator, parent: Decl) -> None:
    assert declarator.name
    name, at = declarator.name.text, declarator.name.at
    declaration_checks.check_specifiers(s, _kind(s, specifiers, name, parent), specifiers, declarator)
    special = _WITHOUT_RESULT.get(name)
    if not special and not specifiers.type:
        raise SourceError(at, "a type specifier is required for all declarations")
    if specifiers.tag:
        raise SourceError(specifiers.tag.at, "a type cannot be defined in the result type of a function")
    if special and not isinstance(parent, Record):
        raise SourceError(at, f"{special} must be a non-static member function")
    if specifiers.type and (special or (isinstance(parent, Record) and name == parent.name)):
        raise SourceError(at, f"{special or 'constructor'} cannot have a return type")
    if isinstance(parent, Record):
        members.check_destructor_name(s, parent, declarator.name)
    if "static" in specifiers.words and isinstance(s.context, Function):
        raise SourceError(at, "function declared in block scope cannot have 'static' storage class")
    if declarator.name.qualifier and isinstance(s.context, Function):
        raise SourceError(at, f"definition or redeclaration of '{name}' not allowed inside a function")


def check_definition(s: Sema, function: Function) -> None:
    for type in (function.type.result, *function.type.parameters):
        if isinstance(type, t.RecordType) and type.record.is_complete:
            initialization.require_concrete(type.record, function.at)


def check(function: Function) -> None:
    type = function.type
    if (type.method_qualifiers or type.reference_qualifier) and (
        not function.record or function.name in (CONSTRUCTOR, DESTRUCTOR)
    ):
        raise SourceError(function.at, "only an ordinary non-static member function can have qualifiers")
    is_main = function.name == "main" and function.parent and not function.parent.parent
    if is_main and type.result is not t.INT and not type.result.dependent:
        raise SourceError(function.at, "'main' must return 'int'")
    if function.name in (DESTRUCTOR, CONVERSION) and (type.parameters or type.variadic):
        raise SourceError(function.at, f"{_WITHOUT_RESULT[function.name]} cannot have any parameters")
    if function.is_virtual and function.declared_result:
        raise SourceError(function.at, "function with deduced return type cannot be virtual")
    if function.is_virtual and function.record and function.record.is_union:
        raise SourceError(function.at, "unions cannot have virtual functions")
    if function.is_virtual and function.is_static:
        raise SourceError(function.at, "'virtual' can only appear on non-static member functions")
    record, types = function.record, function.type.parameters
    if function.name == CONSTRUCTOR and record and types == (record.type,) and not _is_instance(function):
        raise SourceError(function.at, "copy constructor must pass its first argument by reference")
    symbol = function.name.removeprefix("operator")
    if symbol != function.name and symbol and symbol[0] in "+-*/%^&|~!=<>,[(":
        _check_operator(function, symbol)


def _is_instance(function: Function) -> bool:
    """Whether the signature may be a template's with its arguments put in."""
    scope = function.parameter_scope
    return scope is not None and scope.outer is not function.record


def _check_operator(function: Function, symbol: str) -> None:
    name, types = function.name, [t.without_reference(type) for type in function.type.parameters]
    if not isinstance(function.parent, Record):
        if symbol in _MEMBERS_ONLY:
            raise SourceError(function.at, f"overloaded '{name}' must be a non-static member function")
        if not any(type.dependent or isinstance(type, (t.RecordType, t.EnumType)) for type in types):
            message = f"overloaded '{name}' must have at least one parameter of class or enumeration type"
            raise SourceError(function.at, message)
    elif not function.record:
        if symbol in ("()", "[]"):
            return
        raise SourceError(function.at, f"overloaded '{name}' cannot be a static member function")
    if symbol != "()" and (function.type.variadic or any(p.default for p in function.parameters)):
        raise SourceError(function.at, f"overloaded '{name}' cannot be variadic or have a default argument")
    is_postfix = symbol in ("++", "--") and len(types) + bool(function.record) == 2
    if is_postfix and types[-1] is not t.INT and not types[-1].dependent:
        raise SourceError(function.at, f"the last parameter of a postfix '{name}' must have type 'int'")
    count, allowed = len(types) + bool(function.record), _OPERAND_COUNTS.get(symbol, (2,))
    if count not in allowed and symbol != "()" and not any(p.is_pack for p in function.parameters):
        kinds = " or ".join(("unary", "binary")[n - 1] for n in allowed)
        has = f"has {counted(count, 'parameter')}"
        raise SourceError(function.at, f"overloaded '{name}' must be a {kinds} operator ({has})")


def redeclaration_problem(previous: Function, function: Function) -> str:
    if function.is_static and not previous.is_static and not isinstance(previous.parent, Record):
        return f"static declaration of '{function.name}' follows non-static declaration"
    # A specialisation may differ from its template, and hipfront's headers from those that a program expects.
    if previous.template or previous.linkage_request or previous.at.file.is_system:
        return ""
    if function.is_constexpr != previous.is_constexpr and not previous.is_defaulted:
        return f"only some declarations of '{function.name}' are 'constexpr'"
    if function.extern_c and not previous.extern_c and not previous.is_static:
        return f"declaration of '{function.name}' has a different language linkage"
    if function.is_inline and previous.is_defined and not previous.is_inline and not previous.record:
        return f"inline declaration of '{function.name}' follows non-inline definition"
    return ""


def check_defaults(function: Function) -> None:
    """Only for a first declaration: a later one may rely on the defaults before it."""
    for index in range(1, len(function.parameters)):
        before, parameter = function.parameters[index - 1], function.parameters[index]
        if before.default and not parameter.default and not parameter.is_pack:
            raise SourceError(parameter.at, f"missing default argument on parameter '{parameter.name}'")


def check_kernel(function: Function, side: int) -> None:
    type, at = function.type, function.at
    if side != KERNEL:
        raise SourceError(at, "a '__global__' function cannot also be '__host__' or '__device__'")
    if type.result is not t.VOID and not type.result.dependent:
        raise SourceError(at, f"kernel function type {quoted(type)} must have void return type")
    if function.record:
        message = f"kernel function '{function.name}' must be a free function or static member function"
        raise SourceError(at, message)
    if type.variadic:
        raise SourceError(at, "kernel function cannot be variadic")
