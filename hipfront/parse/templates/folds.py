"""Fold expressions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse.expressions import expressions
from hipfront.parse.templates import packs
from hipfront.sema.expressions import operators
from hipfront.sema.names import dependence
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.expressions import TO_VOID, Cast, Expr
from hipfront.tree.kinds import Form
from hipfront.tree.templates import Dependent

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _operator(p: Parser) -> tuple[str, Token]:
    operator, length = expressions.current_operator(p)
    if operator not in expressions.PRECEDENCE and operator not in operators.ASSIGNMENTS and operator != ",":
        raise p.missing("')'")
    at = p.token
    p.seek(p.pos + length)
    return operator, at


def _of_nothing(operator: str, at: Token) -> Expr:
    if operator not in ("&&", "||", ","):
        raise SourceError(
            at, f"unary fold expression has empty expansion for operator '{operator}' with no fallback value"
        )
    value = expressions.boolean(at, operator == "&&")
    return Cast(t.VOID, TO_VOID, value) if operator == "," else value


def fold(p: Parser, left: Expr | None, start: int, mark: int) -> Expr:
    """[operand op] ... [op operand], where `left` has been read from `start`."""
    named = packs.take(p, mark)
    from_right = bool(named)
    right = None
    if left:
        operator, at = _operator(p)
    p.expect("...")
    if not left or p.value != ")":
        operator, at = _operator(p)
        start = start if from_right else p.pos
        right = expressions.operand(p)
        named = named or packs.take(p, mark)
    elements = packs.repeat(p, expressions.operand, start, named, at, backwards=from_right)
    if elements is None or any(is_open for _, is_open in elements):
        return Dependent(at, Form.FOLD, operator, left, right, from_right)
    initial = right if from_right else left
    values = [value for value, _ in elements]
    dependence.count(p.s)
    for value in values:
        value.is_type_dependent = True
    result, *rest = [initial, *values] if initial else values or [_of_nothing(operator, at)]
    for value in rest:
        result = expressions.combine(p, at, operator, *((value, result) if from_right else (result, value)))
    return result
