"""Declarators, which wrap the base type in pointers, arrays and functions, and give it a name.

A declarator is read inside out: in `int (*p)[4]` the suffix applies before the `*`. Names, parameters and
trailing words are collected in a `Declarator`, from which sema builds the declaration.
"""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING, Final

from hipfront.parse import ambiguity, names, skipping
from hipfront.parse.declarations import attributes, member_pointers, specifiers
from hipfront.parse.expressions import expressions
from hipfront.parse.host import host
from hipfront.parse.templates import constraints, packs
from hipfront.sema.classes import captures
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.sema.declarations import declaration_checks, initialization
from hipfront.sema.declarations import declarators as rules
from hipfront.sema.expressions import constants, literals
from hipfront.sema.names import dependence, lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    Deferred,
    FunctionScope,
    Record,
    Scope,
    TemplateScope,
    Variable,
)
from hipfront.tree.declarators import Declarator, Name, Signature, Specifiers
from hipfront.tree.kinds import DeclarationKind, RefQualifier
from hipfront.tree.templates import AUTO, PackBinding
from hipfront.tree.types import Traits, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


class Naming(IntEnum):
    """Whether a declarator has a name."""

    ABSTRACT = 0
    OPTIONAL = 1
    NAMED = 2
    INITIALIZED = 3  # named, and a `(` after it may start an initialiser


ABSTRACT: Final = Naming.ABSTRACT
OPTIONAL: Final = Naming.OPTIONAL
NAMED: Final = Naming.NAMED
INITIALIZED: Final = Naming.INITIALIZED
_POINTERS: Final = frozenset(("*", "&", "&&"))
_NAME_STARTS: Final = frozenset(("::", "operator", "~"))
_PLAIN_ENDS: Final = frozenset((",", ")", ";", "="))
_TYPE_ID_ENDS: Final = frozenset((",", ")", ";", ">"))
_VIRT_SPECIFIERS: Final = ("override", "final")


def _qualified(p: Parser, type: Type, declarator: Declarator) -> Type:
    while True:
        if p.value in specifiers.QUALIFIERS:
            type = type.qualified(specifiers.QUALIFIERS[p.advance().value])
        elif p.value != "alignas" and attributes.starts(p):
            type = _with_attributes(p, type, declarator)
        else:
            return type


def _with_attributes(p: Parser, type: Type, declarator: Declarator) -> Type:
    written = attributes.parse(p)
    declarator.attributes = [*declarator.attributes, *written]
    return attribute_rules.apply_to_type(p.s, type, written)


def _pointers(p: Parser, type: Type, declarator: Declarator) -> Type:
    while p.value in _POINTERS or member_pointers.starts(p):
        if p.value not in _POINTERS:
            type = _qualified(p, member_pointers.declarator(p, type), declarator)
            continue
        at = p.advance()
        if p.ahead(-2) in ("&", "&&") or (at.value != "*" and p.value in ("const", "volatile")):
            raise SourceError(at, "a reference cannot be qualified, pointed to or referred to")
        type = _qualified(
            p, rules.pointer(type, at) if at.value == "*" else rules.reference(type, at), declarator
        )
    return type


def member_scope(p: Parser, name: Name | None) -> Scope:
    """The scope after a qualified name, as in `A::f(...)`: the template's parameters, and then `A`."""
    if not name or not isinstance(name.qualifier, Scope):
        return p.s.scope
    inner = TemplateScope(name.qualifier)
    for scope in lookup.open_scopes(p.s):
        if not isinstance(scope, TemplateScope):
            break
        inner.names = scope.names | inner.names
        if scope.dependent is not None:
            inner.dependent = scope.dependent | (inner.dependent or {})
    return inner


def _name(p: Parser, has_type: bool) -> Name:
    if p.tokens[p.pos].type == "ID" and p.values[p.pos + 1] not in ("::", "<"):
        at = p.advance()
        return Name(at.value if has_type else CONSTRUCTOR, at)
    name = names.parse(p)
    if not has_type and not name.qualifier and name.type:
        return Name(CONSTRUCTOR, name.at)
    return name


def _declarator(p: Parser, type: Type | None, declarator: Declarator, mode: Naming) -> Type:
    if type and (p.value in _POINTERS or p.value in ("::", "decltype") or p.values[p.pos + 1] in ("::", "<")):
        type = _pointers(p, type, declarator)
    if mode == OPTIONAL and p.value == "...":
        declarator.is_pack = p.accept("...")
    if p.value == "(" and type and (mode >= NAMED or not ambiguity.are_parameters(p)):
        # What follows the parentheses binds tighter than what is inside them.
        inside, opening = p.pos + 1, p.token
        skipping.group(p)
        type = _suffixes(p, type, declarator, mode if p.values[inside + 1] == ")" else min(mode, NAMED))
        end = p.pos
        p.seek(inside)
        type = deeper(3, _declarator, p, _qualified(p, type, declarator), declarator, min(mode, NAMED))
        p.close(")", opening)
        p.seek(end)
        return type
    if mode != ABSTRACT and (p.tokens[p.pos].type == "ID" or p.value in _NAME_STARTS):
        name = declarator.name = _name(p, type is not None)
        type = name.conversion or type
        if isinstance(name.qualifier, Type):
            return type or t.VOID  # the rest waits until the class is instantiated
    elif mode >= NAMED:
        raise SourceError(p.token, "expected unqualified-id")
    if p.value in _PLAIN_ENDS and type:
        return type
    if p.value == "(" and not (declarator.name and declarator.name.qualifier):
        return _suffixes(p, type or t.VOID, declarator, mode)
    outer, p.s.scope = p.s.scope, member_scope(p, declarator.name)
    try:
        if p.value == "[" and p.ahead() == "[":
            declarator.attributes = [*declarator.attributes, *attributes.parse(p)]
        return _suffixes(p, type or t.VOID, declarator, mode)
    finally:
        p.s.scope = outer


def _suffixes(p: Parser, type: Type, declarator: Declarator, mode: Naming) -> Type:
    at = p.token
    if p.value == "(" and (mode != INITIALIZED or type is t.VOID or ambiguity.are_parameters(p)):
        return function_suffix(p, type, declarator)
    if p.value != "[" or p.ahead() == "[":
        return type
    p.advance()
    uses, waiting = p.s.dependent_uses, captures.waiting(p.s)
    size = None if p.value == "]" else expressions.bracketed(p, expressions.conditional)
    if p.s.dependent_uses == uses:
        captures.drop_since(p.s, waiting)
    p.close("]", at)
    return rules.array(p.s, deeper(3, _suffixes, p, type, declarator, mode), size, at)


def _plain_parameter(p: Parser) -> Variable | None:
    """[const] type [* [__restrict] | &] [name], which is most parameters, by a shorter road."""
    start, at = p.pos, p.tokens[p.pos]
    if type := specifiers.plain_type(p):
        if p.value == "*":
            type = rules.pointer(type, p.advance())
            if p.value == "__restrict" and p.accept("__restrict"):
                type = type.qualified(t.RESTRICT)
        elif p.value == "&":
            type = rules.reference(type, p.advance())
        name = ""
        if p.tokens[p.pos].type == "ID":
            name, at = p.value, p.advance()
        if p.value in (",", ")"):
            return rules.parameter(name, at, type)
    p.seek(start)
    return None


def _parameter(p: Parser) -> Variable:
    """specifiers declarator [= default]"""
    if parameter := _plain_parameter(p):
        return parameter
    written = specifiers.parse(p, in_parameter=True)
    declarator = parse(p, written, OPTIONAL)
    name = declarator.name
    at = name.at if name else written.at
    declaration_checks.check_object(p.s, DeclarationKind.PARAMETER, written, declarator)
    rules.check_not_deduced(declarator.type, at, "a function prototype")
    if written.tag:
        raise SourceError(written.tag.at, "a type cannot be defined in a parameter type")
    parameter = rules.parameter(name.text if name else "", at, declarator.type)
    if declarator.is_pack:
        parameter.is_pack = True
    if written.attributes or declarator.attributes:
        parameter.align = attribute_rules.alignment(p.s, [*written.attributes, *declarator.attributes])
        attribute_rules.attach(p.s, parameter, [*written.attributes, *declarator.attributes])
        if not parameter.attributes.keys().isdisjoint(("device", "constant")):
            raise SourceError(at, "a parameter cannot be __device__ or __constant__")
    if p.value == "=":
        parameter.default = default = Deferred(p.pos, p.s.scope)
        skipping.until(p, (",",))
        host.note_tokens(p, default.start)
        if isinstance(scope := p.s.scope, FunctionScope):
            scope.defaults = [*scope.defaults, (range(default.start, p.pos), parameter)]
    return parameter


def parameters(p: Parser, scope: FunctionScope) -> tuple[list[Variable], bool]:
    """( parameter , ... [...] ). Returns them, and whether more arguments may follow."""
    s, opening = p.s, p.advance()
    found: list[Variable] = []
    variadic, first = False, p.pos
    if p.value == "void" and p.ahead() == ")":
        p.advance()
    while p.value != ")" and not variadic:
        if p.value == "...":
            variadic = p.accept("...")
            break
        start, mark, uses = p.pos, len(s.packs), s.dependent_uses
        parameter = _parameter(p)
        parameter.index = len(found)
        declared: Variable | PackBinding = parameter
        elements = None
        if parameter.is_pack:
            named = packs.take(p, mark)
            variadic = not named and not parameter.name
            parameter.is_pack = not variadic
            elements = None if variadic else packs.repeat(p, _parameter, start, named, parameter.at)
        if elements is None:
            found.append(parameter)
        else:
            for element, is_open in elements:
                element.is_pack, element.index = is_open, len(found)
                found.append(element)
            declared = PackBinding(
                parameter.name, parameter.at, [e for e, _ in elements], [o for _, o in elements]
            )
        if parameter.name:
            lookup.declare(s, declared, scope)
            if s.dependent_uses != uses:
                dependence.mark(scope, parameter.name)
        variadic |= p.value == "..." and p.accept("...")
        if not p.accept(","):
            break
        if p.value == ")":
            raise p.missing("parameter declarator")
    scope.parameter_tokens = range(first, p.pos)
    p.close(")", opening)
    return found, variadic


def noexcept_condition(p: Parser, signature: Signature | None = None) -> bool:
    """( condition )"""
    condition = expressions.unevaluated(p, expressions.parenthesized_operand)
    if condition.type.dependent:
        if signature:
            signature.dependent_noexcept = condition
        return False
    failure = "noexcept specifier argument is not a constant expression"
    return bool(constants.required(p.s, initialization.to_bool(p.s, condition), failure))


def noexcept(p: Parser, signature: Signature, of_function: bool) -> bool:
    """noexcept [( condition )] | throw ( ). A declared function's condition is put aside."""
    keyword, signature.has_noexcept = p.advance().value, True
    if p.value != "(":
        return True
    if keyword == "throw":
        skipping.group(p)
        return p.ahead(-2) == "("
    if not of_function:
        return noexcept_condition(p, signature)
    signature.noexcept_condition = Deferred(p.pos, signature.scope)
    skipping.group(p)
    return False


def _traits(p: Parser, variadic: bool, signature: Signature, of_function: bool) -> Traits:
    qualifiers = 0
    while p.value in specifiers.QUALIFIERS:
        qualifiers |= specifiers.QUALIFIERS[p.advance().value]
    reference = RefQualifier(p.advance().value) if p.value in ("&", "&&") else RefQualifier.NONE
    if p.value in ("->", "noexcept", "requires") and isinstance(record := p.s.context, Record):
        signature.scope.this = t.pointer_to(record.type.qualified(qualifiers & t.CV))
    cannot_throw = p.value in ("noexcept", "throw") and noexcept(p, signature, of_function)
    return variadic, qualifiers & t.CV, reference, cannot_throw


def function_suffix(p: Parser, result: Type, declarator: Declarator) -> Type:
    """( parameters ) [qualifiers] [noexcept] [-> type]"""
    s, at = p.s, p.token
    outer, in_arguments = s.scope, p.in_template_arguments
    scope = s.scope = FunctionScope(outer)
    p.in_template_arguments = False
    try:
        found, variadic = deeper(10, parameters, p, scope)
        signature = Signature(found, scope)
        traits = _traits(p, variadic, signature, declarator.may_be_function and declarator.name is not None)
        if p.value in attributes.STARTS:
            declarator.attributes = [*declarator.attributes, *attributes.parse(p)]
        if p.value == "->":
            if result.unqualified is not AUTO:
                raise SourceError(
                    p.token, "function with trailing return type must specify return type 'auto'"
                )
            p.advance()
            scope.trailing_result = p.pos
            result = deeper(10, type_id, p)
    finally:
        s.scope, p.in_template_arguments = outer, in_arguments
    declarator.signature = signature
    type = rules.function(result, found, traits, at)
    if signature.dependent_noexcept and isinstance(type, t.FunctionType):
        type = t.FunctionType(type.result, type.parameters, traits)
        type.dependent_noexcept, type.dependent, type.shared = signature.dependent_noexcept, True, False
    return type


def trailing_constraint(p: Parser, declarator: Declarator) -> None:
    if declarator.signature and p.accept("requires"):
        start = p.pos
        constraints.skip(p)
        declarator.constraint = Deferred(start, declarator.signature.scope)
        declarator.constraint_spelling = constraints.spelling(p, start)


def parse(p: Parser, written: Specifiers, mode: Naming) -> Declarator:
    pos = p.pos
    at = p.tokens[pos]
    declarator = Declarator(at)
    if at.type == "ID" and p.values[pos + 1] in _PLAIN_ENDS and written.type and mode != ABSTRACT:
        declarator.name, declarator.type = Name(at.value, at), written.type
        p.pos, p.value = pos + 1, p.values[pos + 1]
        return declarator
    declarator.may_be_function = mode >= NAMED and "typedef" not in written.words
    type = _declarator(p, written.type, declarator, mode)
    while p.value not in _PLAIN_ENDS and p.value != "{":
        if attributes.starts(p):
            type = _with_attributes(p, type, declarator)
        elif p.value == "asm" and mode >= NAMED and not declarator.asm_label:
            p.advance()
            opening = p.expect("(")
            declarator.asm_label = literals.text_of(expressions.string(p))
            p.close(")", opening)
        elif p.value in _VIRT_SPECIFIERS and declarator.signature:
            declarator.virt_specifiers = [*declarator.virt_specifiers, p.advance().value]
        elif p.value == "requires" and declarator.signature:
            trailing_constraint(p, declarator)
        else:
            break
    declarator.type = type
    return declarator


def type_id(p: Parser, may_define: bool = False) -> Type:
    """specifiers [abstract-declarator]"""
    if p.values[p.pos + 1] in _TYPE_ID_ENDS and (type := specifiers.one_word_type(p)):
        return type
    written = specifiers.parse(p)
    if written.words and written.words - {"__extension__"}:
        raise SourceError(written.at, "type name does not allow a storage class or function specifier")
    if written.tag and not may_define:
        raise SourceError(written.tag.at, "a type cannot be defined in a type specifier")
    if p.value in _TYPE_ID_ENDS and written.type and not written.attributes:
        return written.type
    declarator = parse(p, written, ABSTRACT)
    align = attribute_rules.alignment(p.s, [*written.attributes, *declarator.attributes])
    return declarator.type.aligned(align) if align else declarator.type


@recursive
def conversion_type(p: Parser) -> Type:
    written = specifiers.parse(p)
    assert written.type
    return _pointers(p, written.type, Declarator(written.at))
