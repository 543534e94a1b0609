"""A frame that gives each instruction the very location that Clang gives it, for line tables.

Clang has a current location. A statement moves it for good, so the branch that ends a block is where the last
statement left it. An expression moves it only until its value is there. The prologue has none.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pycparser import c_ast

from hipfront.codegen.frame import Emitted, Frame, Node
from hipfront.codegen.landmarks import Landmarks
from hipfront.ir import module as m
from hipfront.ir.metadata import MetadataNode
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import Expr, MemberDefault
from hipfront.tree.statements import Case, Loop, Statement, location

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


class LocatingFrame(Frame):
    def __init__(self, unit: CodeGenModule, decl: Function, function: m.Function) -> None:
        super().__init__(unit, decl, function)
        self.landmarks = unit.landmarks = unit.landmarks or Landmarks(unit.s.diagnostics.stream)
        self.loops_by_node: dict[MetadataNode, Statement] = {}
        self.at = None
        self.name = self.landmarks.defined_name(decl.at, decl.body) if decl.body else decl.at
        # Only the tokens from the current statement to the function's end move the location. So a default
        # argument, a template's argument and a structured binding are where they are used.
        self.first_position = self.last_position = 0
        if decl.body and not decl.is_defaulted:
            self.first_position = self.landmarks.positions.get(self.name, 0)
            self.last_position = self.landmarks.positions.get(self.landmarks.end(decl.body), 0)
        self.member_defaults = 0  # that are open; they do have locations of their own
        self.colons: dict[Token, Token] = {}  # where the hidden parts of each range-based for are

    def _moved_to(self, at: Token) -> Token:
        position = self.landmarks.positions.get(at)
        if self.at is None or position is None or self.member_defaults:
            return at
        return self.colons.get(at, at) if self.first_position <= position <= self.last_position else self.at

    def descend(self, rule: Callable[[Frame, Node], Emitted], node: Node, at: Token) -> Emitted:
        first_position, member_defaults = self.first_position, self.member_defaults
        if isinstance(node, MemberDefault):
            self.member_defaults += 1
        if isinstance(node, Expr):
            at = self._moved_to(self.landmarks.place(node) if at is node.at else at)
            emitted = super().descend(rule, node, at)
        else:
            emitted = self._statement(rule, node, at)
        self.first_position, self.member_defaults = first_position, member_defaults
        return emitted

    def _statement(self, rule: Callable[[Frame, Node], Emitted], node: Node, at: Token) -> Emitted:
        if isinstance(node, Loop) and node.element:
            start = location(node.element)
            self.colons[start] = self.landmarks.colon(start)
        reached: list[Token | None] = []

        def and_note_location(f: Frame, statement: Node) -> Emitted:
            emitted = rule(f, statement)
            reached.append(f.at)
            return emitted

        if not isinstance(node, (c_ast.Label, Case)):
            self._start_at(at)
        emitted = super().descend(and_note_location, node, self.at or at)
        self.at = reached[0]
        return emitted

    def _start_at(self, at: Token) -> None:
        self.first_position = self.landmarks.positions.get(at, self.first_position)
        self.at = self._moved_to(at)

    def at_start_of(self, statement: Statement) -> None:
        self._start_at(self.landmarks.start(statement))

    def at_end_of(self, statement: Statement | None) -> None:
        if statement is not None:
            self.at = self._moved_to(self.landmarks.end(statement))

    def at_expression(self, expr: Expr) -> None:
        self.at = self.landmarks.start(expr) if expr.parenthesized else self.landmarks.place(expr)

    def at_body(self) -> None:
        decl = self.decl
        if decl.is_defaulted and not decl.is_implicit:
            self.at = self.landmarks.default_keyword(decl.at)
        else:
            self.at = location(decl.body) if decl.body else decl.at

    def at_initializer(self, name: str, value: Expr) -> None:
        self.at_body()
        if isinstance(value, MemberDefault):
            return
        self.at = self._moved_to(self.landmarks.member_name(name, value) or self.landmarks.start(value))

    def at_nothing(self) -> None:
        self.at = None

    def finish(self) -> None:
        """The stack's slots belong to the prologue."""
        for instruction in [*self.allocas, *self.alloca_casts]:
            instruction.at = None
        super().finish()

    def loop_node(self, loop: Statement, properties: list[MetadataNode]) -> MetadataNode | None:
        node = self.module.distinct_node(*properties)
        self.loops_by_node[node] = loop
        return node
