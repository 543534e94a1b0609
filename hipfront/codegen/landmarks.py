"""Where Clang takes a statement or an expression to start, to end and to be.

The tree keeps one token for each node, for the caret of a diagnostic. Line tables need more, and they alone,
so the rest is found here from the program's tokens.
"""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from pycparser import c_ast

from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.kinds import LoopKind
from hipfront.tree.statements import Declare, If, Loop, Statement, location, substatements

_OPENING: Final = ("(", "[", "{")
_CLOSING: Final = (")", "]", "}")
_ENDING: Final = (";", "", ")", "]", "}")
# Clang has these operators, if they are overloaded, at the start of their first operand.
_AT_OPERAND: Final = ("(", "[", "->", "++", "--")
_FARTHEST_NAME: Final = 16  # tokens before its initialiser's first operand


def _leading_operand(expr: x.Expr) -> x.Expr | None:
    """One that may be written before the expression's own token."""
    if isinstance(expr, x.Call):
        if expr.object:
            return expr.object
        if isinstance(expr.callee, x.FunctionRef):
            return expr.arguments[0] if expr.arguments else None
        return expr.callee
    if isinstance(expr, (x.Wrapper, x.Pair, x.Conditional, x.Construct)):
        return next(iter(x.operands(expr)), None)
    return None


class Landmarks:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.positions = {token: position for position, token in enumerate(tokens)}
        self.partners: dict[int, int] = {}  # the closing bracket of each opening one
        self.starts: dict[x.Expr, Token] = {}
        opened = []
        for position, token in enumerate(tokens):
            if token.value in _OPENING:
                opened.append(position)
            elif token.value in _CLOSING and opened:
                self.partners[opened.pop()] = position
        self.openings = {closing: opening for opening, closing in self.partners.items()}

    def start(self, statement: Statement) -> Token:
        if not isinstance(statement, x.Expr):
            return location(statement)
        chain: list[x.Expr] = []
        expr: x.Expr | None = statement
        while expr and expr not in self.starts:
            chain.append(expr)
            expr = _leading_operand(expr)
        first = self.starts[expr] if expr else None
        for link in reversed(chain):
            first = self._earlier(link, first)
            if link.parenthesized:
                first = self._enclosing(first)
            self.starts[link] = first
        return self.starts[statement]

    def _earlier(self, expr: x.Expr, operand: Token | None) -> Token:
        """An operand may have been written far away, as a default argument is."""
        own, other = self.positions.get(expr.at), self.positions.get(operand) if operand else None
        if operand is None or own is None or other is None or other > own:
            return self._qualifier(expr.at)
        is_plain_call = isinstance(expr, (x.Call, x.Construct)) and expr.at.type == "ID"
        has_object = isinstance(expr, x.Call) and expr.object is not None
        return expr.at if is_plain_call and not has_object else operand

    def _enclosing(self, first: Token) -> Token:
        before = self._beside(first, -1)
        return before if before.value == "(" else first

    def _bare_start(self, expr: x.Expr) -> Token:
        """Within any parentheses."""
        operand = _leading_operand(expr)
        return self._earlier(expr, self.start(operand) if operand else None)

    def place(self, expr: x.Expr) -> Token:
        """Of the instructions that an expression itself gives."""
        if isinstance(expr, x.Subscript):
            base = expr.base_and_index[0]
            while isinstance(base, x.Subscript) and not base.parenthesized:
                base = base.base_and_index[0]
            return self.start(base)
        if isinstance(expr, x.Cast):  # even an explicit one converts by an implicit cast within it
            return self.start(expr.operand)
        if isinstance(expr, (x.Conditional, x.FullExpression, x.Materialize, x.Swizzle)):
            return self._bare_start(expr)
        if isinstance(expr, x.Call) and (
            expr.at.value in _AT_OPERAND or not isinstance(expr.callee, x.FunctionRef)
        ):
            return self._bare_start(expr)
        if isinstance(expr, x.Construct) and expr.at.value in _OPENING:
            return self._beside(expr.at, -1)
        is_named = isinstance(expr, x.VariableRef) or (isinstance(expr, x.Call) and not expr.object)
        return self._qualifier(expr.at) if is_named else expr.at

    def _qualifier(self, name: Token) -> Token:
        """The start of `a::b::name`."""
        position = self.positions.get(name)
        if position is None:
            return name
        while self.tokens[position - 1].value == "::":
            position -= 2 if self.tokens[position - 2].type == "ID" else 1
        return self.tokens[position]

    def defined_name(self, declared: Token, body: Statement) -> Token:
        """A function's name in its definition, given that in its first declaration."""
        name, position = declared, self.positions.get(location(body), 0)
        if self.tokens[position].value != "{":
            return name
        while position > 0 and self.tokens[position - 1].value not in (";", "{"):
            position -= 1
            token, following = self.tokens[position], self.tokens[position + 1].value
            if token is declared:
                return token
            if token.value == "}" and following not in (",", "{"):  # it ends no member's initialiser
                break
            if token.value == declared.value and (
                following in ("(", "<") or token.value in ("operator", "~")
            ):
                name = token
            position = self.openings.get(position, position)
        return name

    def colon(self, start: Token) -> Token:
        """That of a range-based for, from the start of its variable."""
        position = self.positions.get(start)
        if position is None:
            return start
        while self.tokens[position].value not in (":", ""):
            position = self.partners.get(position, position) + 1
        return self.tokens[position]

    def member_name(self, name: str, value: x.Expr) -> Token | None:
        """In a constructor's `name(value)`."""
        position = self.positions.get(self.start(value), 0)
        nearby = self.tokens[max(position - _FARTHEST_NAME, 0) : position + 1]
        for token, following in reversed(list(pairwise(nearby))):
            if token.value == name and following.value in _OPENING:
                return token
        return None

    def default_keyword(self, name: Token) -> Token:
        """Clang has all of a defaulted function at the last letter of `default`."""
        position = self.positions.get(name)
        if position is None:
            return name
        while self.tokens[position].value not in (";", "", "default"):
            position = self.partners.get(position, position) + 1
        word = self.tokens[position]
        if word.value != "default":
            return name
        return Token(word.type, word.value, word.file, word.offset + len(word.value) - 1, word.expansion)

    def end(self, statement: Statement) -> Token:
        """The last token, which for most statements is the one before the semicolon."""
        while not isinstance(statement, c_ast.Compound) and (inner := substatements(statement)):
            if isinstance(statement, Loop) and statement.keyword is LoopKind.DO:
                assert statement.cond
                return self._beside(self.end(statement.cond), 1)
            statement = inner[-1]
        if isinstance(statement, If):  # whose branches were discarded
            statement = statement.cond
        start = self.start(statement)
        position = self.positions.get(start)
        if position is None:
            return start
        if isinstance(statement, c_ast.Compound):  # one that sema made has no braces
            return self.tokens[self.partners.get(position, position)] if start.value == "{" else start
        if isinstance(statement, c_ast.EmptyStatement):
            return start
        while self.tokens[position].value not in _ENDING:
            position = self.partners.get(position, position) + 1
        return self.tokens[position if isinstance(statement, Declare) else position - 1]

    def _beside(self, token: Token, distance: int) -> Token:
        position = self.positions.get(token)
        return token if position is None else self.tokens[position + distance]
