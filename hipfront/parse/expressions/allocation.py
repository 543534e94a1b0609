"""`new` and `delete`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import ambiguity, skipping
from hipfront.parse.declarations import declarators
from hipfront.parse.expressions import expressions, initializers
from hipfront.parse.host import host
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.expressions import allocation as rules
from hipfront.source.stack import deeper
from hipfront.tree.declarations import HOST
from hipfront.tree.expressions import Expr
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _stays_on_host(p: Parser) -> bool:
    """A lambda in host code may yet run on the device, until something rules that out."""
    state = p.s.function
    return bool(
        state and p.s.in_host_function and (state.function.side == HOST or state.function.deferred_errors)
    )


def _length(p: Parser) -> Expr | None:
    """[ [expression] ]"""
    opening = p.advance()
    length = None if p.value == "]" else expressions.bracketed(p, expressions.expression)
    p.close("]", opening)
    return length


def _with_inner_lengths(p: Parser, element: Type) -> Type:
    at, lengths = p.token, []
    while p.value == "[":
        lengths.append(_length(p))
    for length in reversed(lengths):
        element = type_rules.array(p.s, element, length, at)
    return element


def new(p: Parser) -> Expr:
    """[::] new [( placement )] type [[ length ]]... [initializer], or with the type in parentheses."""
    is_global, at = p.ahead(-1) == "::", p.advance()
    if p.value != "(" and _stays_on_host(p):
        return host.allocation(p, at)
    placement = expressions.arguments(p) if p.value == "(" and not ambiguity.is_cast(p) else []
    count, is_array = None, False
    if p.value == "(":
        opening = p.advance()
        type = expressions.bracketed(p, declarators.type_id)
        p.close(")", opening)
    else:
        type = deeper(expressions.FRAMES_OF_BRACKETS, declarators.conversion_type, p)
        if p.value == "[":
            count, is_array = _length(p), True
            type = _with_inner_lengths(p, type)
    initializer = initializers.initializer(p) if p.value in ("(", "{") else None
    return rules.new(p.s, rules.NewSyntax(at, is_global, placement, type, is_array, count, initializer))


def delete(p: Parser) -> Expr:
    """[::] delete [[ ]] operand"""
    is_global, at = p.ahead(-1) == "::", p.advance()
    is_array = p.value == "[" and p.ahead() == "]"
    if is_array:
        skipping.group(p)
    return rules.delete(p.s, at, expressions.inner_operand(p), is_array, is_global)
