"""Declaring and defining functions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.declarations import attributes, classes, function_checks
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    ALLOCATORS,
    CONVERSION,
    DEVICE,
    HOST,
    HOST_DEVICE,
    KERNEL,
    Attribute,
    Decl,
    Deferred,
    Function,
    FunctionScope,
    Namespace,
    Record,
    Scope,
    Variable,
)
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.kinds import Side
from hipfront.tree.spelling import plain_name, qualified_name
from hipfront.tree.templates import key, placeholder_in, unknown_in
from hipfront.tree.types import FunctionType

_SIDES: Final = {"host": HOST.value, "device": DEVICE.value, "global": KERNEL.value}
_BY_BITS: Final = {0: HOST, **{side.value: side for side in Side}}


def home_of(s: Sema, specifiers: Specifiers, declarator: Declarator) -> Decl:
    """The namespace or class that a function or template belongs to."""
    assert declarator.name
    qualifier, context = declarator.name.qualifier, s.context
    if isinstance(qualifier, Decl):
        return qualifier
    return (
        lookup.nearest_namespace(context)
        if "friend" in specifiers.words or isinstance(context, Function)
        else context
    )


def build(s: Sema, specifiers: Specifiers, declarator: Declarator) -> Function:
    """The function is not yet in any scope."""
    name, words, type = declarator.name, specifiers.words, declarator.type
    assert name and isinstance(type, FunctionType)
    parent = home_of(s, specifiers, declarator)
    function_checks.check_written(s, specifiers, declarator, parent)
    function = Function(name.text, name.at, parent, type)
    if signature := declarator.signature:
        function.parameters, function.parameter_scope = signature.parameters, signature.scope
        signature.scope.first_token = specifiers.at
        if signature.scope.defaults:
            signature.scope.declared, signature.scope.is_in_class = function, isinstance(s.context, Record)
        function.has_noexcept, function.noexcept_condition = (
            signature.has_noexcept,
            signature.noexcept_condition,
        )
    else:
        function.parameters = [Variable("", name.at, function, parameter) for parameter in type.parameters]
    if words:
        function.is_static = "static" in words
        function.is_consteval = "consteval" in words
        function.is_constexpr = function.is_consteval or "constexpr" in words
        function.is_inline = function.is_constexpr or "inline" in words
        function.is_explicit = "explicit" in words
        function.is_virtual = "virtual" in words
        if "friend" in words and isinstance(context := s.context, Record):
            function.lexical_record = context
    if isinstance(parent, Record):
        function.is_static |= name.text in ALLOCATORS
        function.is_final = "final" in declarator.virt_specifiers
        function.record = None if function.is_static else parent
    else:
        function.extern_c = s.extern_c
    if type.result.dependent and placeholder_in(type.result):
        function.declared_result = type.result
    function.asm_label = declarator.asm_label
    if declarator.constraint:
        function.constraint, function.constraint_spelling = (
            declarator.constraint,
            declarator.constraint_spelling,
        )
    written = [*specifiers.attributes, *declarator.attributes]
    if "inline" in words:  # a hint to the optimiser, unlike being inline by a rule of the language
        written.append(Attribute("inline", name.at))
    attributes.attach(s, function, written)
    _set_side(s, function)
    function_checks.check(function)
    if type.dependent and s.host.has_opaque_headers and (reason := unknown_in(type)):
        function.deferred_errors = [reason]
    return function


def _set_side(s: Sema, function: Function) -> None:
    side = 0
    for name, attribute in function.attributes.items():
        side |= _SIDES.get(name, 0)
        if name.startswith("amdgpu_") and "device" in function.attributes:
            raise SourceError(attribute.at, f"'{name}' attribute only applies to kernel functions")
    function.explicit_side = bool(side)
    if side & KERNEL:
        function_checks.check_kernel(function, side)
    elif (not side and function.is_constexpr) or s.pragmas.forces_host_device:
        side = HOST_DEVICE
    function.side = _BY_BITS[side]


def same_signature(a: Function, b: Function) -> bool:
    """Two functions that differ only in where they run are overloads, unless one runs on both sides."""
    if len(a.type.parameters) != len(b.type.parameters):
        return False
    if a.type.traits[:3] != b.type.traits[:3] or {a.side, b.side} == {HOST, DEVICE}:
        return False
    if a.name == CONVERSION and key(a.type.result) != key(b.type.result):
        return False
    if a.constraint_spelling != b.constraint_spelling:
        return False
    return a.type.parameters == b.type.parameters or (
        a.type.dependent and [*map(key, a.type.parameters)] == [*map(key, b.type.parameters)]
    )


def merge(previous: Function, function: Function) -> Function:
    """Adds what a redeclaration says to the first declaration."""
    declared = previous.declared_result or previous.type.result
    note = previous.at, "previous declaration is here"
    if key(declared.canonical) != key(function.type.result.canonical):
        raise SourceError(
            function.at, "functions that differ only in their return type cannot be overloaded"
        ).note(*note)
    if function.side != previous.side and (function.explicit_side or not previous.template):
        sides = overloads.side_name(function), overloads.side_name(previous)
        name = plain_name(function)
        raise SourceError(
            function.at, f"{sides[0]} function '{name}' cannot overload {sides[1]} function '{name}'"
        ).note(*note)
    if problem := function_checks.redeclaration_problem(previous, function):
        raise SourceError(function.at, problem).note(*note)
    previous.is_inline |= function.is_inline
    previous.attributes = {**previous.attributes, **function.attributes}
    previous.asm_label = previous.asm_label or function.asm_label
    for old, new in zip(previous.parameters, function.parameters, strict=True):
        if old.default and new.default and old.at is not new.at and not previous.template:
            raise SourceError(new.at, "redefinition of default argument").note(
                old.at, "previous definition is here"
            )
        if not old.default and isinstance(new.default, Deferred) and not previous.record:
            old.default_position = new.default.start
        old.default = new.default = old.default or new.default
        new.default_position = old.default_position
    return previous


def candidates_in(home: Decl, name: str) -> Sequence[Decl]:
    if isinstance(home, Namespace):
        spaces = lookup.with_inline_namespaces(home) if home.inline_namespaces else (home,)
        return [
            d
            for n in spaces
            for table in (n.names, n.hidden_friends)
            for d in table.get(name, ())
            if d.parent is n
        ]
    assert isinstance(home, Scope)
    return [decl for decl in lookup.declared_in(home, name) or [] if decl.parent is home]


def enter(s: Sema, decl: Decl, is_friend: bool, is_new: bool) -> None:
    """Makes a function or a function template visible where its declaration stands."""
    if decl.name.startswith("operator") and not isinstance(decl.parent, Record):
        s.operator_names.add(decl.name)
        if s.function:
            s.start_generation()
    if is_friend:
        record = s.context
        assert isinstance(record, Record)
        record.friends.append(decl)
        s.start_generation()
        if is_new and isinstance(decl.parent, Namespace):
            decl.parent.hidden_friends.setdefault(decl.name, []).append(decl)
        return
    scope = lookup.declaring_scope(s)
    if is_new or decl not in scope.names.get(decl.name, ()):
        lookup.declare_overload(s, decl, scope, is_new)
        if is_new and isinstance(decl.parent, Namespace) and scope is not decl.parent:
            decl.parent.hidden_friends.setdefault(decl.name, []).append(decl)


def no_match(function: Function) -> SourceError:
    assert function.parent
    place = qualified_name(function.parent)
    return SourceError(
        function.at,
        f"out-of-line definition of '{plain_name(function)}' does not match any declaration in '{place}'",
    )


def declare(s: Sema, function: Function, qualified: bool) -> Function:
    """Returns the function's first declaration."""
    assert function.parent
    is_friend = function.lexical_record is not None
    for previous in candidates_in(function.parent, function.name):
        if not isinstance(previous, Function):
            continue
        if same_signature(previous, function):
            if isinstance(previous.parent, Record) and not qualified:
                raise SourceError(function.at, "class member cannot be redeclared").note(
                    previous.at, "previous declaration is here"
                )
            if is_friend or not qualified:
                enter(s, previous, is_friend, is_new=False)
            return merge(previous, function)
        qualifiers = previous.type.reference_qualifier, function.type.reference_qualifier
        if any(qualifiers) and not all(qualifiers) and previous.type.parameters == function.type.parameters:
            raise SourceError(function.at, "either both overloads or neither must have a ref-qualifier")
        overloadable = "overloadable" in function.attributes or previous.side != function.side
        if previous.extern_c and function.extern_c and not overloadable and not function.is_static:
            error = SourceError(function.at, f"conflicting types for '{function.name}'")
            raise error.note(previous.at, "previous declaration is here")
    if qualified:
        raise no_match(function)
    function_checks.check_defaults(function)
    enter(s, function, is_friend, is_new=True)
    if function.record:
        classes.add_method(s, function.record, function)
    if function.is_final and not function.is_virtual and not s.host.has_opaque_headers:
        raise SourceError(function.at, "only virtual member functions can be marked 'final'")
    return function


def define(s: Sema, function: Function, definition: Function) -> None:
    """`definition` is the declaration that has the body, and whose parameters the body uses."""
    is_the_librarys = function.asm_label and function.at.file.is_system and not definition.at.file.is_system
    if function.is_defined or function.is_deleted or is_the_librarys:
        raise lookup.redefinition(definition.at, plain_name(function), function)
    function_checks.check_definition(s, definition)
    function.is_defined = True
    function.parameters, function.parameter_scope = definition.parameters, definition.parameter_scope
    function.lexical_record = definition.lexical_record
    s.definitions.append(function)


def body_scope(function: Function, outer: Scope) -> FunctionScope:
    """The scope of the parameters, made ready for the body."""
    scope = function.parameter_scope or FunctionScope(outer)
    scope.function = function
    if function.record and not function.record.closure:
        scope.this = t.pointer_to(function.record.type.qualified(function.type.method_qualifiers & t.CV))
    elif not scope.closure:
        scope.this = None
    for parameter in function.parameters:
        parameter.parent = function
    return scope
