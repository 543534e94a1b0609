"""switch statements."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from pycparser import c_ast

from hipfront.codegen.checks.suspects import Guard
from hipfront.codegen.expressions import conditions, scalars
from hipfront.codegen.frame import Frame, SwitchInfo
from hipfront.codegen.statements import cleanups, statements
from hipfront.ir import constants as c
from hipfront.ir.instructions import Block
from hipfront.ir.metadata import Attachment, Attachments, MetadataKind
from hipfront.ir.operations import Op, Predicate
from hipfront.tree.statements import Case, Declare, Loop, Statement, Switch, contains_label, substatements

_WHOLE_WEIGHT: Final = (1 << 31) - 1
_LISTED_RANGE: Final = 64  # a shorter range of values becomes that many cases


def _contains_break(statement: Statement) -> bool:
    pending = [statement]
    while pending and not isinstance(pending[-1], c_ast.Break):
        statement = pending.pop()
        pending += () if isinstance(statement, (Loop, Switch)) else substatements(statement)
    return bool(pending)


def _flattened(statement: Statement) -> Iterator[Statement]:
    while isinstance(statement, Case):
        yield statement
        statement = statement.stmt
    yield statement


def _taken_path(switch: Switch, value: int) -> list[Statement] | None:
    """The statements that a constant selects; None if they cannot be lifted out of the switch."""
    if any(label.low != label.high for label in switch.labels):
        return None
    label = next((label for wanted in (value, None) for label in switch.labels if label.low == wanted), None)
    if not label:
        return None if contains_label(switch) else []
    body = substatements(switch.stmt) if isinstance(switch.stmt, c_ast.Compound) else [switch.stmt]
    items = [item for statement in body for item in _flattened(statement)]
    if label not in items:
        return None
    start = items.index(label)
    skipped = [item for item in items[:start] if not isinstance(item, Case)]
    if any(isinstance(item, Declare) for item in skipped):
        return None
    taken: list[Statement] = []
    rest = [item for item in reversed(items[start:]) if not isinstance(item, Case)]
    while rest and not isinstance(item := rest.pop(), c_ast.Break):
        if isinstance(item, c_ast.Compound) and _contains_break(item):
            rest += reversed(substatements(item))
        elif _contains_break(item):
            return None
        else:
            taken.append(item)
    return None if any(contains_label(item, count_cases=False) for item in (*skipped, *rest)) else taken


def _weights(f: Frame, info: SwitchInfo) -> Attachments:
    hints = [info.likelihoods.get(value) for value in (None, *[value for value, _ in info.instruction.arms])]
    if len(hints) == 1 or not any(hint is not None for hint in hints):
        return ()
    likely = _WHOLE_WEIGHT // (hints.count(True) + 2)
    weights = {True: likely, None: likely // (hints.count(None) + 1), False: 0}
    numbers = [c.i32(weights[hint] + 1) for hint in hints]
    return (Attachment(MetadataKind.PROF, f.module.node("branch_weights", *numbers)),)


def _add_case(f: Frame, info: SwitchInfo, label: Case, number: int, block: Block) -> None:
    value = c.number(info.instruction.operands[0].type, number)
    info.instruction.add_arm(value, block)
    if label in f.s.likelihoods:
        info.likelihoods[value] = f.s.likelihoods[label]


def switch(f: Frame, statement: Switch) -> None:
    outer, value = f.switch_info, conditions.known(f, statement.cond)
    taken = None if value is None else _taken_path(statement, value)
    if taken is not None:
        f.switch_info = None
        statements.in_scope(f, (*statement.setup, *taken))
        f.switch_info = outer
        return
    exit, depth, default = f.destination("sw.epilog"), len(f.cleanups), f.new_block("sw.default")
    for step in statement.setup:
        statements.emit(f, step)
    info = f.switch_info = SwitchInfo(f.switch(scalars.value_of(f, statement.cond), default), default)
    f.loops.append((exit, None))
    guard = f.suspects.guard = Guard(statement.cond, f.suspects.guard)
    statements.emit(f, statement.stmt)
    f.suspects.guard = guard.outer
    f.loops.pop()
    info.instruction.set_target(1, info.first_test)
    if f.optimises:
        info.instruction.attachments = _weights(f, info) + conditions.unpredictability(f, statement.cond)
    if not default.is_placed and len(f.cleanups) > depth:
        f.place(default)
    elif not default.is_placed:
        for user in list(default.users):
            user.redirect(default, exit.block)
    cleanups.pop_to(f, depth)
    f.finish_block(exit.block)
    f.switch_info = outer


def _range(f: Frame, info: SwitchInfo, label: Case, low: int, high: int) -> None:
    block, subject = f.new_block("sw.bb"), info.instruction.operands[0]
    f.place(block)
    statements.emit(f, label.stmt)
    if high - low < _LISTED_RANGE:
        for value in range(low, high + 1):
            _add_case(f, info, label, value, block)
        return
    current, test = f.block, f.new_block("sw.caserange")
    f.position_at(None)
    f.place(test)
    distance = f.binary(Op.SUB, subject, c.number(subject.type, low))
    f.branch_if(
        f.compare(Predicate.ULE, distance, c.number(subject.type, high - low)), block, info.first_test
    )
    info.first_test = test
    f.position_at(current)


def _plain_break(f: Frame, statement: Statement) -> Block | None:
    """Where a `break` with no cleanups on its way goes."""
    exit = f.loops[-1][0]
    return exit.block if isinstance(statement, c_ast.Break) and exit.depth >= len(f.cleanups) else None


def case(f: Frame, label: Case) -> None:
    info = f.switch_info
    following: Statement = label.stmt
    if info and label.low is None:
        f.place(info.default)
        info.likelihoods[None] = f.s.likelihoods.get(label)
    elif info and label.low is not None and label.high is not None and label.low != label.high:
        _range(f, info, label, label.low, label.high)
        return
    elif info and label.low is not None and f.optimises and (exit := _plain_break(f, following)):
        _add_case(f, info, label, label.low, exit)
        f.branch(exit)
        return
    elif info:
        block, following = f.new_block("sw.bb"), label
        f.place(block)
        while isinstance(following, Case) and following.low is not None and following.low == following.high:
            _add_case(f, info, following, following.low, block)
            following = following.stmt
            if following in f.s.likelihoods:
                break
    statements.emit(f, following)
