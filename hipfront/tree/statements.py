"""Statements. They are pycparser's nodes, extended where C++ needs more; `coord` is a token.

Each class declares `coord` itself, or mypyc would give every node a dictionary to hold it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, cast

from pycparser import c_ast

from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import LoopKind

if TYPE_CHECKING:
    from hipfront.source.tokens import Token
    from hipfront.tree.declarations import Variable

Statement = c_ast.Node | Expr
FloatSettings = tuple[tuple[str, str], ...]  # the names of options, each with its state


class Declare(c_ast.Node):
    coord: Token

    def __init__(self, variables: list[Variable], coord: Token) -> None:
        self.variables = variables
        self.coord = coord


class If(c_ast.Node):
    coord: Token
    cond: Expr
    iftrue: Statement | None
    iffalse: Statement | None
    setup: tuple[Statement, ...] = ()  # the init-statement, and a variable declared as the condition

    def __init__(self, cond: Expr, iftrue: Statement | None, coord: Token) -> None:
        self.cond, self.iftrue, self.iffalse, self.coord = cond, iftrue, None, coord


class Switch(c_ast.Node):
    coord: Token
    cond: Expr
    stmt: Statement
    setup: tuple[Statement, ...] = ()

    def __init__(self, cond: Expr, stmt: Statement, labels: list[Case], coord: Token) -> None:
        self.cond, self.stmt, self.labels, self.coord = cond, stmt, labels, coord


class Case(c_ast.Node):
    """A case label, or with no values the default one."""

    coord: Token
    stmt: Statement

    def __init__(self, low: int | None, high: int | None, coord: Token) -> None:
        self.low = low
        self.high = high
        self.coord = coord


class Loop(c_ast.Node):
    coord: Token
    init: Statement | None
    cond: Expr | None
    next: Expr | None
    stmt: Statement
    setup: tuple[Statement, ...] = ()  # the hidden variables of a range-based for
    condition_variable: Declare | None = None
    element: Declare | None = None  # the variable of a range-based for
    hints: Mapping[str, int | str] = {}

    def __init__(self, keyword: LoopKind, coord: Token) -> None:
        self.init = self.cond = self.next = None
        self.coord = coord
        self.keyword = keyword


class Return(c_ast.Node):
    coord: Token
    expr: Expr | None
    named: Variable | None = None  # the local that is returned by name

    def __init__(self, expr: Expr | None, coord: Token) -> None:
        self.expr, self.coord = expr, coord


class FloatPragma(c_ast.Node):
    """Changes floating-point or atomic options until the end of the enclosing block."""

    coord: Token

    def __init__(self, settings: FloatSettings, coord: Token) -> None:
        self.settings = settings
        self.coord = coord


class AsmOperand(NamedTuple):
    constraint: str  # in LLVM's spelling, without = or +
    value: Expr
    at: Token
    read_write: bool = False
    register: bool = False  # which of these the constraint allows
    memory: bool = False
    immediate: bool = False
    tied_to: int | None = None


class Asm(c_ast.Node):
    coord: Token

    def __init__(
        self,
        template: str,
        outputs: list[AsmOperand],
        inputs: list[AsmOperand],
        clobbers: list[str],
        volatile: bool,
        coord: Token,
    ) -> None:
        self.template = template  # in LLVM's spelling
        self.outputs = outputs
        self.inputs = inputs
        self.clobbers = clobbers
        self.volatile = volatile
        self.coord = coord
        self.lines: list[Token] = []  # where each line of the template was written


def location(statement: Statement) -> Token:
    return statement.at if isinstance(statement, Expr) else cast("Token", statement.coord)


def substatements(statement: Statement | None) -> list[Statement]:
    if isinstance(statement, c_ast.Compound):
        return statement.block_items or []
    if isinstance(statement, If):
        return [branch for branch in (statement.iftrue, statement.iffalse) if branch]
    if isinstance(statement, (Loop, Switch, Case, c_ast.Label)):
        return [statement.stmt]
    return []


def contains_label(statement: Statement | None, count_cases: bool = True) -> bool:
    """Whether control can enter a statement other than at its start."""
    pending = [(statement, count_cases)]
    while pending:
        statement, count_cases = pending.pop()
        if isinstance(statement, c_ast.Label) or (count_cases and isinstance(statement, Case)):
            return True
        count_cases = count_cases and not isinstance(statement, Switch)
        pending += [(child, count_cases) for child in substatements(statement)]
    return False
