"""struct, class and union."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import names, skipping
from hipfront.parse.declarations import attributes, declarations, declarators, unread_members
from hipfront.parse.expressions import expressions, generic_lambdas
from hipfront.parse.host import host
from hipfront.parse.templates import packs
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import classes as rules
from hipfront.sema.declarations import visibility
from hipfront.sema.names import dependence, lookup
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree.declarations import (
    PRIVATE,
    PROTECTED,
    PUBLIC,
    Attribute,
    BlockScope,
    Deferred,
    Function,
    Namespace,
    Property,
    Record,
    Scope,
    TypeAlias,
    enclosing,
)
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.kinds import Access, ClassKey
from hipfront.tree.types import RecordType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_ACCESS: Final = {access.value: access for access in (PUBLIC, PROTECTED, PRIVATE)}
_KEYS: Final = {key.value: key for key in ClassKey}


def starts_definition(p: Parser) -> bool:
    return p.value in ("{", ":") or (p.value == "final" and p.ahead() in ("{", ":"))


def _base(p: Parser) -> tuple[Type, Access | None, bool, bool, Token]:
    """[virtual] [access] [virtual] name"""
    attributes.parse(p)
    is_virtual = p.accept("virtual")
    access = _ACCESS[p.advance().value] if p.value in _ACCESS else None
    is_virtual = is_virtual or p.accept("virtual")
    uses = p.s.type_dependent_uses
    name = names.parse(p)
    type = name.type or name.unknown or names.dependent_type(name)
    if not type:
        raise SourceError(name.at, "expected class name")
    is_enclosing = isinstance(type, RecordType) and dependence.is_current_instantiation(p.s, type.record)
    return type, access, is_virtual, p.s.type_dependent_uses != uses and not is_enclosing, name.at


def _member(p: Parser) -> None:
    record = p.s.scope
    assert isinstance(record, Record)
    if p.value in _ACCESS:
        record.current_access = _ACCESS[p.advance().value]
        p.expect(":")
    elif p.value == "__declspec" and p.token.file.is_system:
        _property(p, record)
    elif not unread_members.step_over(p, record):
        declarations.declaration(p)


def _members(p: Parser) -> None:
    record = p.s.scope
    assert isinstance(record, Record)
    if p.pos in p.classes_read or not _has_lazy_members(record):
        declarations.sequence(p, _member)
    else:
        _first_members(p, record)


def _first_members(p: Parser, record: Record) -> None:
    """Of the first instance of a template."""
    s, spans = p.s, list[unread_members.Span]()
    errors = s.diagnostics.error_count

    def noted(p: Parser) -> None:
        start = p.pos
        _member(p)
        spans.append(unread_members.Span(start, p.pos))

    p.classes_read.add(p.pos)
    declarations.sequence(p, noted)
    if s.diagnostics.error_count == errors and not record.unmodelled:
        unread_members.learn(p, record, spans)


def _property(p: Parser, record: Record) -> None:
    """__declspec ( property ( get = function ) ) type name ;"""
    if p.values[p.pos + 1 : p.pos + 6] != ["(", "property", "(", "get", "="]:
        raise unsupported(p.token, "this '__declspec' is")
    p.seek(p.pos + 6)
    getter = p.advance()
    p.seek(p.values.index(";", p.pos) - 1)
    lookup.declare(p.s, Property(p.advance(), record, getter), record)
    p.advance()


def definition(p: Parser, record: Record, written: list[Attribute]) -> None:
    """[final] [: bases] { members } [attributes]"""
    s = p.s
    if record.is_complete or record.is_being_defined:
        raise lookup.redefinition(p.tokens[p.pos - 1], record.name, record)
    limits.check_scope(record, record.at, s.options)
    outer, pending = s.scope, p.pending_bodies
    record.outer, record.is_final = outer, p.accept("final")
    default_access = record.current_access = PRIVATE if record.keyword == ClassKey.CLASS else PUBLIC
    rules.begin(s, record)
    s.scope, p.pending_bodies = record, [] if pending is None else pending
    try:
        if p.accept(":"):
            for type, access, is_virtual, dependent, at in packs.comma_list(
                p, _base, "{", lambda item, at: item
            ):
                rules.add_base(s, record, type, access or default_access, is_virtual, dependent, at)
        opening = p.expect("{")
        expressions.bracketed(p, _members)
        p.close("}", opening)
        written += attributes.parse(p) if p.value == "__attribute__" else ()
    finally:
        bodies, s.scope, p.pending_bodies = p.pending_bodies, outer, pending
        record.current_access = PUBLIC
        rules.complete(s, record, written)
    if pending is None:
        for function in bodies:
            instantiation.require_definition(s, function)


def head(p: Parser) -> tuple[Token, list[Attribute]]:
    return p.advance(), attributes.parse(p)


def instance(p: Parser, record: Record) -> None:
    """A definition that was put aside, from its keyword on."""
    keyword, written = head(p)
    record.keyword, record.is_union = _KEYS[keyword.value], keyword.value == "union"
    start = p.pos
    p.seek(p.class_heads.get(start, start))
    while p.value and not starts_definition(p):
        skipping.until(p, ("{", ":", "final"))
    p.class_heads[start] = p.pos
    definition(p, record, written)


def skip_definition(p: Parser) -> None:
    skipping.until(p, ("{", ";"))
    if p.value != "{":
        raise p.missing("'{'")
    skipping.group(p)
    while p.accept("__attribute__"):
        skipping.group(p)


def _elaborated(p: Parser, keyword: Token) -> Record:
    """`struct name` that only mentions a class, and declares it if it is new."""
    s, at = p.s, p.advance()
    found = lookup.unqualified(s, lookup.tag_key(at.value)) or lookup.unqualified(s, at.value)
    if found and isinstance(found[0], TypeAlias) and isinstance(found[0].type, RecordType):
        return found[0].type.record
    if (found and isinstance(found[0], Record)) or lookup.unqualified(s, lookup.tag_key(at.value)):
        return rules.check_keyword(found[0], ClassKey(keyword.value), at)
    home: Scope = next(scope for scope in lookup.open_scopes(s) if isinstance(scope, (Namespace, BlockScope)))
    return rules.declare(s, ClassKey(keyword.value), at, at.value, home)


def _has_lazy_members(record: Record) -> bool:
    """A local class is instantiated whole, with its function."""
    is_local = any(isinstance(outer, Function) for outer in enclosing(record))
    return instantiation.is_instantiated(record) and not is_local


def specifier(p: Parser, specifiers: Specifiers) -> Type:
    """keyword [attributes] [name] [definition]"""
    s, start = p.s, p.pos
    keyword, written = head(p)
    outer = s.scope
    if s.in_pattern and (starts_definition(p) or p.ahead() in ("{", ":", "final", ";")):
        return generic_lambdas.local_class(p)
    if p.value == "::" or p.ahead() in ("::", "<"):
        name = names.parse(p)
        type = name.type or names.dependent_type(name)
        if not starts_definition(p) and type:
            if isinstance(type, RecordType) and type.record.is_complete:
                rules.check_keyword(type.record, ClassKey(keyword.value), name.at)
            elif not isinstance(type, RecordType) and not type.dependent:
                raise SourceError(name.at, f"'{name.text}' cannot be referenced with '{keyword.value}'")
            return type
        if not isinstance(type, RecordType):
            raise SourceError(name.at, f"no {keyword.value} named '{name.text}' to refer to")
        if name.arguments is not None and type.record.template:
            raise SourceError(keyword, "template specialization requires 'template<>'")
        record, s.scope = type.record, declarators.member_scope(p, name)
    elif p.token.type != "ID":
        record = rules.declare(s, ClassKey(keyword.value), keyword, "", lookup.declaring_scope(s))
    elif p.ahead() in ("{", ":", "final") or (p.ahead() == ";" and "friend" not in specifiers.words):
        at = p.advance()
        record = rules.declare(s, ClassKey(keyword.value), at, at.value, lookup.declaring_scope(s))
    else:
        return _elaborated(p, keyword).type
    specifiers.tag = record
    if instantiation.is_instantiated(record):
        dependence.count(s)
    visibility.attach_to_name(s, record, written)
    if record.name and not starts_definition(p):
        return record.type
    record.keyword = ClassKey(keyword.value)
    if record.name and isinstance(outer, Record) and _has_lazy_members(outer):
        # A class in a template is instantiated only when it is needed.
        record.deferred = Deferred(start, outer)
        skip_definition(p)
    else:
        definition(p, record, written)
    s.scope = outer
    return record.type


def field(p: Parser, record: Record, written: Specifiers, declarator: Declarator | None) -> None:
    """[: width] [initializer], after a declarator or in place of one."""
    if not declarator:
        declarator = Declarator(p.token)
        assert written.type
        declarator.type = written.type
    width = expressions.binary(p, 1) if p.accept(":") else None
    declarator.attributes = [*declarator.attributes, *attributes.parse(p)]
    member = rules.add_field(p.s, record, written, declarator, width)
    if p.value in ("=", "{"):
        if record.is_union and any(other.initializer for other in record.fields):
            raise SourceError(member.at, "initializing multiple members of union")
        member.initializer = default = Deferred(p.pos, record)
        skipping.until(p, (",", ";"))
        host.note_tokens(p, default.start)
