"""_Generic, which selects an expression by the type of another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import ambiguity, skipping
from hipfront.parse.declarations import declarators
from hipfront.parse.expressions import expressions
from hipfront.sema.context import unsupported
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _controlling_type(p: Parser) -> t.Type:
    if ambiguity.is_type_id(p):
        return declarators.type_id(p).canonical
    return t.decayed(expressions.unevaluated(p, expressions.assignment).type).canonical


def _selected(p: Parser) -> Expr:
    """The expressions that are not selected are stepped over."""
    at, wanted = p.token, _controlling_type(p)
    starts: dict[t.Type | None, int] = {}  # None is the default
    while p.accept(","):
        label = p.token
        type = None if p.accept("default") else declarators.type_id(p).canonical
        if wanted.dependent or (type and type.dependent):
            raise unsupported(label, "'_Generic' on a type that is not yet known is")
        if type in starts:
            what = f"type {quoted(type)}" if type else "'default'"
            raise SourceError(label, f"duplicate {what} in generic association")
        p.expect(":")
        starts[type] = p.pos
        skipping.until(p, (",",))
    end, start = p.pos, starts.get(wanted, starts.get(None))
    if start is None:
        message = (
            f"controlling expression type {quoted(wanted)} not compatible with any generic association type"
        )
        raise SourceError(at, message)
    p.seek(start)
    result = expressions.assignment(p)
    if p.value not in (",", ")"):
        raise p.missing("')'")
    p.seek(end)
    return result


def generic_selection(p: Parser) -> Expr:
    """_Generic ( expression , type : expression , ... )"""
    p.advance()
    opening = p.expect("(")
    result = expressions.bracketed(p, _selected)
    p.close(")", opening)
    return result
