"""Loops and their metadata."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from pycparser import c_ast

from hipfront.codegen.checks.suspects import Guard
from hipfront.codegen.expressions import conditions, scalars
from hipfront.codegen.frame import Destination, Frame
from hipfront.codegen.statements import cleanups, statements
from hipfront.ir import constants as c
from hipfront.ir.instructions import Block
from hipfront.ir.metadata import Attachment, Attachments, MetadataKind
from hipfront.ir.values import Value
from hipfront.options import OptimisationLevel, Options
from hipfront.tree.kinds import LoopKind
from hipfront.tree.statements import Loop, substatements


def _forbids_unrolling(options: Options) -> bool:
    if options.unrolls_loops is None:
        return options.optimisation is OptimisationLevel.O1
    return options.optimises and not options.unrolls_loops


def _metadata(f: Frame, loop: Loop) -> Attachments:
    module, properties = f.module, []
    is_empty = isinstance(loop.stmt, (c_ast.EmptyStatement, c_ast.Compound)) and not substatements(loop.stmt)
    if is_empty and not loop.next and (not loop.cond or conditions.known(f, loop.cond)):
        f.makes_progress = False  # a trivial infinite loop is allowed
    elif loop.keyword != LoopKind.RANGE:
        properties.append(module.node("llvm.loop.mustprogress"))
    unroll = loop.hints.get("unroll", "disable" if _forbids_unrolling(f.unit.options) else "")
    if unroll and isinstance(unroll, int):
        properties.append(module.node("llvm.loop.unroll.count", c.i32(unroll)))
    elif unroll:
        properties.append(module.node(f"llvm.loop.unroll.{unroll}"))
    node = f.loop_node(loop, properties)
    return (Attachment(MetadataKind.LOOP, node),) if node else ()


def _test(f: Frame, loop: Loop, value: Value, body: Block, exit: Destination, needs_cleanup: bool) -> None:
    f.at_start_of(loop)
    leaving = f.new_block("loop.cleanup") if needs_cleanup else exit.block
    f.branch_if(conditions.expecting(f, value, f.s.likelihoods.get(loop.stmt)), body, leaving)
    if needs_cleanup:
        f.place(leaving)
        cleanups.jump(f, exit)


def _body(f: Frame, loop: Loop, exit: Destination, again: Destination) -> None:
    f.loops.append((exit, again))
    guard = f.suspects.guard
    f.suspects.guard = Guard(loop.cond, guard)
    statements.in_scope(f, (loop.element, loop.stmt))
    f.suspects.guard = guard
    f.loops.pop()


def _close(f: Frame, loop: Loop, head: Block, metadata: Attachments) -> None:
    f.at_start_of(loop)
    f.branch(head).attachments = metadata


def _remove_forwarder(f: Frame, block: Block) -> None:
    branch = block.end
    if not f.cleanups and branch and len(block.instructions) == len(branch.operands) == 1:
        target = branch.successors[0]
        target.users.remove(branch)
        for user in list(block.users):
            user.redirect(block, target)
        f.remove_block(block)


def _while(f: Frame, loop: Loop) -> None:
    head = f.destination("while.cond")
    f.place(head.block)
    exit, body, depth = f.destination("while.end"), f.new_block("while.body"), len(f.cleanups)
    statements.emit(f, loop.condition_variable)
    assert loop.cond
    value = scalars.value_of(f, loop.cond)
    head.loop_metadata = _metadata(f, loop)
    is_endless = isinstance(value, c.Int) and value.value
    if not is_endless:
        _test(f, loop, value, body, exit, len(f.cleanups) > depth)
    f.place(body)
    _body(f, loop, exit, head)
    cleanups.pop_to(f, depth)
    _close(f, loop, head.block, head.loop_metadata)
    f.finish_block(exit.block)
    if is_endless:
        _remove_forwarder(f, head.block)


def _do(f: Frame, loop: Loop) -> None:
    exit, test, body = f.destination("do.end"), f.destination("do.cond"), f.new_block("do.body")
    f.place(body)
    _body(f, loop, exit, test)
    f.place(test.block)
    assert loop.cond
    value = scalars.value_of(f, loop.cond)
    runs_once = isinstance(value, c.Int) and not value.value
    if not runs_once:
        f.branch_if(value, body, exit.block).attachments = _metadata(f, loop)
    f.place(exit.block)
    if runs_once:
        _remove_forwarder(f, test.block)


def _for(f: Frame, loop: Loop) -> None:
    exit, outer_depth = f.destination("for.end"), len(f.cleanups)
    for step in (loop.init, *loop.setup):
        statements.emit(f, step)
    head = (
        Destination(f.new_block("for.cond"), 0, 0)
        if loop.keyword == LoopKind.RANGE
        else f.destination("for.cond")
    )
    f.place(head.block)
    head.loop_metadata, depth = _metadata(f, loop), len(f.cleanups)
    statements.emit(f, loop.condition_variable)
    again = f.destination("for.inc") if loop.next else head
    if loop.cond:
        body = f.new_block("for.body")
        _test(f, loop, scalars.value_of(f, loop.cond), body, exit, len(f.cleanups) > outer_depth)
        f.place(body)
    _body(f, loop, exit, again)
    if loop.next:
        f.place(again.block)
        statements.emit(f, loop.next)
    cleanups.pop_to(f, depth)
    _close(f, loop, head.block, head.loop_metadata)
    f.at_end_of(loop)
    cleanups.pop_to(f, outer_depth)
    f.finish_block(exit.block)


RULES: Final[dict[str, Callable[[Frame, Loop], None]]] = {
    "while": _while,
    "do": _do,
    "for": _for,
    "range": _for,
}
