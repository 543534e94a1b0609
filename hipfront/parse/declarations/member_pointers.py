"""`Class::*` in a declarator, and `&Class::member` in an expression."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import ambiguity, names
from hipfront.parse.expressions import expressions
from hipfront.sema.classes import member_pointers as rules
from hipfront.sema.expressions import names as name_rules
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import Field, IndirectField, Record
from hipfront.tree.expressions import Expr
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _may_be_qualified(p: Parser) -> bool:
    if p.tokens[p.pos].type == "ID":
        return p.values[p.pos + 1] in ("::", "<")
    return p.value == "decltype" or (p.value == "::" and p.tokens[p.pos + 1].type == "ID")


def _skip_class(p: Parser) -> bool:
    names.parse(p)
    return p.accept("::") and p.accept("*")


def starts(p: Parser) -> bool:
    return _may_be_qualified(p) and ambiguity.peek(p, _skip_class)


def skip(p: Parser) -> bool:
    """Moves past `Class::*`, if that is here."""
    return starts(p) and _skip_class(p)


def declarator(p: Parser, member: Type) -> Type:
    """class :: *"""
    name = names.parse(p)
    owner = name.type or name.unknown or names.dependent_type(name)
    if not owner and not name.found:
        raise name_rules.undeclared(p.s, name)
    if not owner:
        raise SourceError(name.at, f"member pointer does not point into a class: '{name.text}' is none")
    p.seek(p.pos + 2)
    return rules.type_of(member, owner, name.at)


def _names_field(p: Parser) -> bool:
    name = names.parse(p)
    return (
        isinstance(name.qualifier, Record)
        and bool(name.found)
        and isinstance(name.found[0], (Field, IndirectField))
        and p.value not in expressions.POSTFIXES
    )


def address_of_field(p: Parser) -> Expr | None:
    """After `&`: class :: field. The address of a member function is an ordinary overload set."""
    if not _may_be_qualified(p) or not ambiguity.peek(p, _names_field):
        return None
    at = p.tokens[p.pos - 1]
    return rules.to_field(p.s, at, names.parse(p))
