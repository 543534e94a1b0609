"""Barriers that only some lanes of a wave arrive at."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.checks import threads
from hipfront.codegen.checks.outline import Outline, Path
from hipfront.codegen.checks.program import Program, callee_of
from hipfront.codegen.checks.threads import Block, Values
from hipfront.codegen.definitions import Definition
from hipfront.sema.context import error_from
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import LoopKind
from hipfront.tree.statements import Loop, substatements

_MOST_ITERATIONS: Final = 40  # of all loops together, for one barrier and one block
_MOST_CONDITIONS: Final = 64  # a barrier under more than these is not judged


class _Trial:
    """Sends the threads of one block towards one barrier."""

    def __init__(self, outline: Outline, block: Block, steps: list[Path]) -> None:
        self.outline = outline
        self.block = block
        self.steps = steps
        self.iterations = 0
        self.is_reached = False
        self.culprit: Expr | None = None  # the condition that splits a wave
        block.start_question()

    def splits(self, before: list[int], after: list[int]) -> bool:
        wave = self.block.wave_size
        return not {n // wave for n in after}.isdisjoint([n // wave for n in set(before) - set(after)])

    def counters(self, loop: Loop) -> list[Variable]:
        """The variables that its condition tests, that it alone changes, and that start afresh for it."""
        outline = self.outline
        named = (
            [use.variable for use in x.walk(loop.cond) if isinstance(use, x.VariableRef)] if loop.cond else []
        )
        outer = next((step.loop for step in reversed(self.steps_before(loop)) if step.loop), None)
        return [
            variable
            for variable in dict.fromkeys(named)
            if variable in outline.changes
            and outline.declared_in.get(variable, loop) is outer
            and all(outline.sites[change].loop is loop for change in outline.changes[variable])
        ]

    def steps_before(self, loop: Loop) -> list[Path]:
        return self.steps[: [step.loop for step in self.steps].index(loop)]

    def advance(self, loop: Loop, variable: Variable) -> Expr | None:
        """What ends each iteration, if nothing else changes the counter."""
        last = loop.next or (substatements(loop.stmt) or [loop.stmt])[-1]
        return last if isinstance(last, Expr) and self.outline.changes[variable] == [last] else None

    def next_values(self, advance: Expr) -> Values | None:
        if isinstance(advance, x.Increment):
            old = threads.values_of(self.block, advance.operand) or []
            return threads.converted([value + advance.step for value in old], advance.type)
        if isinstance(advance, x.CompoundAssign) and advance.computation.is_integer:
            return threads.converted(self.block.operation(advance, advance.computation), advance.type)
        return threads.values_of(self.block, advance.right) if isinstance(advance, x.Assign) else None


def _iterate(trial: _Trial, index: int, loop: Loop, active: list[int], culprit: Expr | None) -> None:
    block, since, counters = trial.block, trial.outline.loop_starts[loop], trial.counters(loop)
    for variable in counters:
        block.set_counter(variable, block.initial_values(variable), since)
    advances = {variable: trial.advance(loop, variable) for variable in counters}
    is_first, entered = True, active
    while active and not trial.culprit and trial.iterations < _MOST_ITERATIONS:
        trial.iterations += 1
        is_tested = not is_first or loop.keyword != LoopKind.DO
        passing = block.passing(trial.steps[index], active) if is_tested else active
        if passing is None and not is_first:
            break
        for variable, advance in advances.items():
            if not advance:
                block.set_counter(variable, None, since)
        active = active if passing is None else passing
        _send(trial, index + 1, active, culprit or (loop.cond if trial.splits(entered, active) else None))
        if passing is None or not counters or loop in trial.outline.left_early:
            break
        for variable, advance in advances.items():
            block.set_counter(variable, trial.next_values(advance) if advance else None, since)
        is_first = False


@recursive
def _send(trial: _Trial, index: int, active: list[int], culprit: Expr | None) -> None:
    """Sends threads on from one of the conditions. `culprit` is an earlier one that split their wave."""
    if not active:
        return
    if index == len(trial.steps):
        trial.is_reached, trial.culprit = True, culprit
        return
    step = trial.steps[index]
    if step.loop:
        _iterate(trial, index, step.loop, active, culprit)
        return
    passing = trial.block.passing(step, active)
    if passing is not None and not culprit and not step.is_survival and trial.splits(active, passing):
        culprit = step.condition
    _send(trial, index + 1, active if passing is None else passing, culprit)


def _culprit(outline: Outline, blocks: list[Block], steps: list[Path]) -> Expr | None:
    """A condition that splits a wave in every block that gets as far as the barrier."""
    culprit = None
    for block in blocks:
        trial = _Trial(outline, block, steps)
        _send(trial, 0, list(range(block.size)), None)
        if block.has_given_up() or (trial.is_reached and not trial.culprit):
            return None
        culprit = culprit or trial.culprit
    return culprit


def check(program: Program, f: Definition, calls: list[Expr]) -> None:
    outline, blocks = program.outline(f), threads.sample_blocks(program, f)
    verdicts: dict[Path, Expr | None] = {}
    for call in calls:
        if call not in outline.sites:
            continue
        path = outline.sites[call].path
        if path not in verdicts:
            steps = path.steps()
            verdicts[path] = _culprit(outline, blocks, steps) if len(steps) <= _MOST_CONDITIONS else None
        if culprit := verdicts[path]:
            callee = callee_of(call)
            what = (
                f"the barrier in '{callee.name}'" if callee and not callee.at.file.is_own else "this barrier"
            )
            warning = error_from(call, f"only some lanes of a wave reach {what}")
            f.s.warn(
                "divergent-barrier",
                warning.note(x.first_token(culprit), "this condition differs between them"),
            )
