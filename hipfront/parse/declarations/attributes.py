"""__attribute__((...)), [[...]] and alignas(...)"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import ambiguity, skipping
from hipfront.parse.declarations import declarators
from hipfront.parse.expressions import expressions
from hipfront.parse.templates import packs
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import attribute_names
from hipfront.sema.declarations import attributes as rules
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.target import queries
from hipfront.tree.declarations import Attribute
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import counted
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

STARTS: Final = frozenset(("__attribute__", "alignas", "[", "__noinline__"))
_STANDARD: Final = frozenset(
    (
        "assume",
        "carries_dependency",
        "deprecated",
        "fallthrough",
        "likely",
        "maybe_unused",
        "no_unique_address",
        "nodiscard",
        "noreturn",
        "unlikely",
    )
)


_WITHOUT_ARGUMENTS: Final = {
    name: ["(", "(", name, ")", ")"] for name, arity in rules.ARITY.items() if 0 in arity
}


def starts(p: Parser) -> bool:
    return p.value in STARTS and (p.value != "[" or p.ahead() == "[")


def _plain(name: str) -> str:
    return name[2:-2] if name.startswith("__") and name.endswith("__") else name


def _is_known(p: Parser, gnu: bool, scope: str, name: str) -> bool:
    """To Clang, in this spelling."""
    if gnu and (name in rules.ARITY or name in attribute_names.WITHOUT_EFFECT):
        return True
    if not gnu and not scope:
        return name in _STANDARD
    query, spelling = ("__has_attribute", name) if gnu else ("__has_cpp_attribute", f"{scope}::{name}")
    return spelling in queries.answers(query, p.s.target.vendor, p.s.options.standard)


def _attribute(p: Parser, gnu: bool, scope: str) -> Attribute | None:
    """[scope ::] name [( arguments )]"""
    at = p.advance()
    if not gnu and p.accept("::"):
        scope, at = _plain(at.value), p.advance()
    name = _plain(at.value)
    if not name.isidentifier():
        raise SourceError(at, "expected the name of an attribute")
    p.s.has_may_alias |= name == "may_alias"
    is_known = _is_known(p, gnu, "clang" if scope == "_Clang" else scope, name)
    if not is_known or name not in rules.ARITY:
        if p.value == "(":
            skipping.group(p)
        if not is_known:
            spelling = f"{scope}::{name}" if scope else name
            p.s.warn("unknown-attributes", SourceError(at, f"unknown attribute '{spelling}' ignored"))
        elif name in attribute_names.REFUSED_ON_USE:
            return Attribute(name, at)
        elif name not in attribute_names.WITHOUT_EFFECT:
            raise unsupported(at, f"attribute '{name}' is")
        return None
    arguments = expressions.arguments(p) if p.value == "(" else []
    arity = rules.ARITY[name]
    if len(arguments) not in arity:
        least = f"{arity[0]} to " if len(arity) > 1 else ""
        raise SourceError(at, f"'{name}' attribute takes {least}{counted(arity[-1], 'argument')}")
    return Attribute(name, at, arguments)


@recursive
def _alignment(p: Parser) -> Type | Expr:
    return declarators.type_id(p) if ambiguity.is_type_id(p) else expressions.conditional(p)


def _alignas(p: Parser) -> list[Attribute]:
    """alignas ( argument [...] )"""
    at, opening, start = p.advance(), p.expect("("), p.pos
    skipping.until(p, (",",))
    if p.value == ",":
        raise p.missing("')'")
    p.seek(start)
    arguments: list[Type | Expr] = packs.comma_list(p, _alignment, ")", lambda pattern, at: pattern)
    if p.pos == start:
        raise p.missing("expression")
    p.close(")", opening)
    return [Attribute("alignas", at, (argument,)) for argument in arguments]


def parse(p: Parser) -> list[Attribute]:
    found: list[Attribute] = []
    while p.value == "__attribute__" or (p.value in STARTS and starts(p)):
        pos = p.pos
        if plain := p.plain_attributes.get(pos):
            found.append(plain)
            p.seek(pos + 6)
        elif p.value == "__attribute__" and p.values[pos + 1 : pos + 6] == _WITHOUT_ARGUMENTS.get(p.ahead(3)):
            p.plain_attributes[pos] = Attribute(p.values[pos + 3], p.tokens[pos + 3])
        elif p.value == "alignas":
            found += _alignas(p)
        elif p.value == "__noinline__":
            found.append(Attribute("noinline", p.advance()))
        else:
            gnu = p.accept("__attribute__")
            opener, closer = "()" if gnu else "[]"
            p.expect(opener)
            p.expect(opener)
            scope = ""
            if not gnu and p.accept("using"):
                scope = _plain(p.advance().value)
                p.expect(":")
            while p.value != closer:
                if p.value != "," and (attribute := _attribute(p, gnu, scope)):
                    found.append(attribute)
                if p.value != closer and not p.accept(","):
                    raise p.missing(f"'{closer}'")
            p.advance()
            p.expect(closer)
    return found
