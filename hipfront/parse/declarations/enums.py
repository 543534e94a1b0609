"""enum."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import names
from hipfront.parse.declarations import attributes, specifiers
from hipfront.parse.expressions import expressions, generic_lambdas
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.sema.declarations import enums as rules
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.tree.declarations import Enum
from hipfront.tree.declarators import Specifiers
from hipfront.tree.types import EnumType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _mention(p: Parser) -> Type:
    tagged = lookup.unqualified(p.s, lookup.tag_key(p.value))
    name = names.parse(p)
    type = tagged[0].type if tagged and isinstance(tagged[0], Enum) and not name.qualifier else name.type
    if not isinstance(type, EnumType):
        raise SourceError(
            name.at, f"no enum named '{name.text}'; C++ forbids forward references to 'enum' types"
        )
    return type


def _enumerators(p: Parser, enum: Enum) -> None:
    """{ name [= value] , ... }"""
    s, opening = p.s, p.advance()
    outer, s.scope = s.scope, enum
    try:
        while p.value != "}":
            at = p.identifier()
            attributes.parse(p)
            rules.add_enumerator(s, enum, at, expressions.conditional(p) if p.accept("=") else None)
            if not p.accept(","):
                break
    finally:
        s.scope = outer
    p.close("}", opening)


def _outside_definition(p: Parser) -> Type | None:
    """scope :: name [: type] { enumerators }"""
    start, name = p.pos, names.parse(p)
    if not isinstance(name.type, EnumType) or p.value not in ("{", ":"):
        p.seek(start)
        return None
    enum = name.type.enum
    if p.accept(":") and specifiers.parse(p).type is not enum.underlying:
        raise SourceError(name.at, "enumeration redeclared with different underlying type")
    if enum.is_complete:
        raise lookup.redefinition(name.at, enum.name, enum)
    outer, p.s.scope = p.s.scope, enum.outer or p.s.scope
    _enumerators(p, enum)
    p.s.scope = outer
    rules.complete(enum)
    return enum.type


def specifier(p: Parser, written: Specifiers) -> Type:
    """enum [class] [name] [: type] [{ enumerators }]"""
    s, at = p.s, p.advance()
    scoped = p.accept("class") or p.accept("struct")
    own_attributes = attributes.parse(p)
    if p.ahead() == "::" and (defined := _outside_definition(p)):
        return defined
    if names.starts(p) and p.ahead() not in ("{", ":") and not (scoped and p.ahead() == ";"):
        return _mention(p)
    name = p.advance() if p.token.type == "ID" else None
    if s.in_pattern:
        return generic_lambdas.local_enum(p, name, scoped)
    underlying = deeper(6, specifiers.parse, p).type if p.accept(":") else None
    enum = written.tag = rules.declare(s, name or at, name.value if name else "", scoped, underlying)
    if p.value == "{":
        if enum.is_complete:
            raise lookup.redefinition(name or at, enum.name, enum)
        _enumerators(p, enum)
        own_attributes += attributes.parse(p) if p.value == "__attribute__" else ()
        attribute_rules.attach(s, enum, own_attributes)
        rules.complete(enum)
    elif not enum.is_fixed:
        raise p.missing("'{'")
    return enum.type
