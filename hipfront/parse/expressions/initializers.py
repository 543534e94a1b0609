"""Initialisers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hipfront.parse import skipping
from hipfront.parse.expressions import expressions
from hipfront.parse.templates import packs
from hipfront.sema.context import unsupported
from hipfront.sema.expressions import literals
from hipfront.source.tokens import Token
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Braces, Expr
from hipfront.tree.templates import DEPENDENT

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def initializer(p: Parser) -> Initializer | None:
    """= clause | ( clauses ) | { clauses }"""
    at = p.token
    if p.accept("="):
        return Initializer([clause(p)], False, at)
    if p.value == "(":
        return Initializer(expressions.arguments(p), True, at, parenthesized=True)
    return Initializer([braces(p)], True, at) if p.value == "{" else None


def clause(p: Parser) -> Expr:
    return braces(p) if p.value == "{" else expressions.assignment(p)


def _designators(p: Parser) -> list[Token | Expr]:
    """.name or [index], repeated, then ="""
    found: list[Token | Expr] = []
    while True:
        if p.accept("."):
            found.append(p.identifier())
        elif p.value == "[" and (found or p.values[skipping.after_group(p, p.pos)] in ("=", "[", ".")):
            opening = p.advance()
            found.append(expressions.conditional(p))
            if p.value == "...":
                raise unsupported(p.token, "a range of indices as a designator is")
            p.close("]", opening)
        else:
            break
    if found and p.value != "{":
        p.expect("=")
    return found


def _item(designated: dict[Expr, list[Token | Expr]], p: Parser) -> Expr:
    at = p.tokens[p.pos]
    if at.type == "NUMBER" and p.values[p.pos + 1] == ",":  # tables can be long
        p.pos, p.value = p.pos + 1, ","
        return literals.number(p.s, at)
    designators = _designators(p) if p.value in (".", "[") else None
    value = clause(p)
    if designators:
        designated[value] = designators
    return value


def braces(p: Parser) -> Braces:
    """{ [designators] clause , ... [,] }"""
    designated: dict[Expr, list[Token | Expr]] = {}
    opening = p.advance()
    items: list[Expr] = []
    if p.value != "}":  # templates write `T{}` by the thousand
        item = partial(_item, designated)
        items = expressions.bracketed(p, lambda p: packs.comma_list(p, item, "}", expressions.unexpanded))
    p.close("}", opening)
    by_index = {i: designated[e] for i, e in enumerate(items) if e in designated} if designated else {}
    result = Braces(opening, items, by_index)
    for entry in items:
        if entry.type.dependent:
            result.type = DEPENDENT
        if entry.is_type_dependent:
            result.is_type_dependent = True
    return result
