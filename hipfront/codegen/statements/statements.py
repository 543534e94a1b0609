"""Statements, apart from loops and switches."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final

from pycparser import c_ast

from hipfront.codegen import memory
from hipfront.codegen.checks.suspects import Guard
from hipfront.codegen.expressions import aggregates, calls, complexes, conditions, lvalues, scalars
from hipfront.codegen.frame import Destination, Frame
from hipfront.codegen.statements import cleanups, locals, loops, switches
from hipfront.ir import constants as c
from hipfront.ir.instructions import Block
from hipfront.ir.values import Value
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.statements import (
    Asm,
    Case,
    Declare,
    FloatPragma,
    If,
    Loop,
    Return,
    Statement,
    Switch,
    contains_label,
    location,
)

if TYPE_CHECKING:
    from hipfront.codegen.expressions.aggregates import Slot

# These may hold a label or a declaration, which matter even where control cannot reach them.
_ALWAYS_VISITED: Final = (c_ast.Compound, Declare, c_ast.Label, Case, FloatPragma)


def emit(f: Frame, statement: Statement | None) -> None:
    if statement is None:
        return
    if not f.block and not isinstance(statement, _ALWAYS_VISITED):
        if not contains_label(statement):
            return
        f.current_block()
    if rule := _RULES.get(type(statement)):
        f.descend(rule, statement, location(statement))
        return
    assert isinstance(statement, x.Expr)
    before = f.block
    f.at_start_of(statement)
    lvalues.discard(f, statement)
    if f.block and f.block is not before and not f.code and not f.block.users:
        f.remove_block(f.block)  # what follows a call that does not return
        f.position_at(None)


def in_scope(f: Frame, statements: Iterable[Statement | None], block: Statement | None = None) -> None:
    depth, options = len(f.cleanups), f.float_options
    for statement in statements:
        emit(f, statement)
    f.at_end_of(block)
    if len(f.cleanups) > depth:
        cleanups.pop_to(f, depth)
    f.float_options = options


def function_body(f: Frame, body: Statement | None) -> None:
    """The outermost block's cleanups are left for the epilogue."""
    for statement in (body.block_items or ()) if isinstance(body, c_ast.Compound) else (body,):
        emit(f, statement)


@contextmanager
def _region(f: Frame, expr: x.StatementExpr) -> Iterator[None]:
    """No jump enters a statement expression, and its statements are not part of the expression around it."""
    outer_region, outer_extended = f.jump_region, f.extended_cleanups
    f.jump_region, f.extended_cleanups = expr, []
    with cleanups.unconditionally(f):
        yield
    f.jump_region, f.extended_cleanups = outer_region, outer_extended


def as_expression(f: Frame, expr: x.StatementExpr, slot: Slot | None) -> Value:
    depth = len(f.cleanups)
    with _region(f, expr):
        for statement in expr.statements:
            emit(f, statement)
        f.current_block()
        place = f.private_for(expr.type, "tmp") if expr.result and not expr.type.is_aggregate else None
        if expr.result and place:
            aggregates.initialize(f, expr.result, place, expr.type)
        elif expr.result:
            aggregates.emit(f, expr.result, slot)
        cleanups.pop_to(f, depth)
        f.current_block()
    return memory.load(f, place, expr.type) if place else scalars.NOTHING


def _declare(f: Frame, statement: Declare) -> None:
    for variable in statement.variables:
        f.at = variable.at
        locals.declare(f, variable)
    f.at = statement.coord


def _likelihood(f: Frame, statement: If) -> bool | None:
    then, otherwise = (arm and f.s.likelihoods.get(arm) for arm in (statement.iftrue, statement.iffalse))
    if then == otherwise:
        return None
    return not otherwise if then is None else bool(then)


def _if(f: Frame, statement: If) -> None:
    """A chain of `else if` is walked in a loop."""
    open_links: list[tuple[int, Block | None]] = []
    following: Statement | None = statement
    guard = f.suspects.guard
    while isinstance(following, If) and f.block:
        link, depth, f.at = following, len(f.cleanups), following.coord
        for step in link.setup:
            emit(f, step)
        f.at_expression(link.cond)
        known = conditions.known(f, link.cond)
        if known is not None and not contains_label(link.iffalse if known else link.iftrue):
            open_links.append((depth, None))
            following = link.iftrue if known else link.iffalse
            continue
        then, end = f.new_block("if.then"), f.new_block("if.end")
        otherwise = f.new_block("if.else") if link.iffalse else end
        conditions.branch(f, link.cond, then, otherwise, _likelihood(f, link) if f.optimises else None)
        f.place(then)
        f.suspects.guard = Guard(link.cond, f.suspects.guard)
        in_scope(f, (link.iftrue,))
        f.branch(end)
        if link.iffalse:
            f.place(otherwise)
        open_links.append((depth, end))
        following = link.iffalse
    in_scope(f, (following,))
    f.suspects.guard = guard
    for depth, end_block in reversed(open_links):
        if end_block:
            f.at_nothing()
            f.finish_block(end_block)
        if len(f.cleanups) > depth:
            f.at_expression(statement.cond)
            cleanups.pop_to(f, depth)
    f.at_end_of(statement.cond)


def store_result(f: Frame, value: Value) -> None:
    assert f.result
    if isinstance(f.decl.type.result, t.ComplexType):
        complexes.store(f, value, f.result)
        return
    f.result_stores.append((f.store(value, f.result.pointer, f.result.align), f.current_block()))


def _return(f: Frame, statement: Return) -> None:
    value, depth, type = statement.expr, len(f.cleanups), f.decl.type.result
    if isinstance(value, x.FullExpression):
        value = value.operand  # the result is stored before the temporaries die
    if statement.named and statement.named.in_return_slot:
        if flag := f.moved_flags.get(statement.named):
            f.store(c.TRUE, flag.pointer, 1)
    elif value and not f.result:
        lvalues.discard(f, value)
    elif value and f.result and type.is_aggregate:
        aggregates.emit(f, value, aggregates.Slot(f.result))
    elif value:
        if isinstance(type, (t.ReferenceType, t.PointerType)):
            f.suspects.result(value)
        store_result(
            f,
            calls.reference_to(f, value) if isinstance(type, t.ReferenceType) else scalars.value_of(f, value),
        )
    if len(f.cleanups) > depth:
        cleanups.pop_to(f, depth)
    cleanups.jump(f, f.exit)


def _label_destination(f: Frame, name: str) -> Destination:
    if name not in f.labels:
        f.labels[name] = f.destination(name if name.isascii() else "label")
        f.labels[name].depth = -1
    return f.labels[name]


def _label(f: Frame, statement: c_ast.Label) -> None:
    destination = _label_destination(f, statement.name)
    destination.depth = len(f.cleanups)
    f.placed_labels.append(destination)
    cleanups.resolve_fixups(f, destination)
    f.place(destination.block)
    emit(f, statement.stmt)


def _break(f: Frame, statement: c_ast.Break) -> None:
    f.suspects.jumps.append(f.suspects.guard)
    cleanups.jump(f, f.loops[-1][0])


def _continue(f: Frame, statement: c_ast.Continue) -> None:
    f.suspects.jumps.append(f.suspects.guard)
    cleanups.jump(f, next(target for _, target in reversed(f.loops) if target))


def _asm(f: Frame, statement: Asm) -> None:
    from hipfront.codegen.statements import asm

    asm.emit(f, statement)


_RULES: Final[dict[type, Callable[[Frame, Any], object]]] = {
    c_ast.Compound: lambda f, block: in_scope(f, block.block_items or (), block),
    c_ast.EmptyStatement: lambda f, statement: None,
    c_ast.Label: _label,
    c_ast.Goto: lambda f, statement: cleanups.jump(f, _label_destination(f, statement.name)),
    c_ast.Break: _break,
    c_ast.Continue: _continue,
    Declare: _declare,
    If: _if,
    Return: _return,
    FloatPragma: lambda f, pragma: f.set_float_options(pragma.settings),
    Loop: lambda f, loop: loops.RULES[loop.keyword](f, loop),
    Switch: lambda f, switch: switches.switch(f, switch),
    Case: lambda f, label: switches.case(f, label),
    Asm: _asm,
}
