"""The steps that do not touch memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from hipfront.ir.types import I64, VOID, Type
from hipfront.simulate.code import Term, shadow_type, zero
from hipfront.simulate.lanes import LANE, MASK, WAVE, LaneCode
from hipfront.simulate.program import Operand, Step, Timing
from hipfront.simulate.protocol import Action, Problem

Rule = Callable[..., Term]  # takes the code and a term for each input
ShadowRule = Callable[[LaneCode, list[Term], list[Term]], Term]  # takes the values and their shadows

_KEEP_OLD: Final = -1  # in place of a lane; any other negative number gives zero


class Compute(Step):
    """With no rule for its shadow, one unset bit in an input spoils the whole result."""

    result: Operand

    def __init__(
        self, type: Type, inputs: Sequence[Operand], rule: Rule, shadow_rule: ShadowRule | None = None
    ) -> None:
        self.result, self.inputs, self.rule, self.shadow_rule = Operand(type), inputs, rule, shadow_rule

    def write(self, code: LaneCode) -> None:
        values, shadow = [code.value(operand) for operand in self.inputs], None
        if self.result.may_be_unset and self.shadow_rule:
            shadow = self.shadow_rule(code, values, [code.shadow(operand) for operand in self.inputs])
        elif self.result.may_be_unset:
            shadows = [code.shadow(operand) for operand in self.inputs if operand.may_be_unset]
            shadow = code.spread(code.any_bit(*shadows), shadow_type(self.result.type))
        code.define(self.result, self.rule(code, *values), shadow)


class Effect(Step):
    """Code with no result, which must not be skipped."""

    has_effect = True

    def __init__(self, inputs: Sequence[Operand], rule: Callable[..., object]) -> None:
        self.inputs, self.rule = inputs, rule

    def write(self, code: LaneCode) -> None:
        self.rule(code, *[code.value(operand) for operand in self.inputs])


class Stop(Step):
    has_effect = True

    def __init__(self, problem: Problem, detail: str = "") -> None:
        self.problem, self.detail = problem, detail

    def write(self, code: LaneCode) -> None:
        code.runtime("stop", self.site, self.problem, detail=self.detail)


class RequireSet(Step):
    def __init__(self, operand: Operand) -> None:
        self.inputs = [operand]

    def write(self, code: LaneCode) -> None:
        code.require_set(self.inputs[0], self.site, Problem.UNSET_CONDITION)


class Meet(Step):
    """The lanes of a wave wait for one another."""

    def __init__(self, timing: Timing) -> None:
        self.timing = timing


class Barrier(Step):
    """HIP wants all waves at the same `__syncthreads`. The chip's bare barrier only counts them."""

    timing = Timing.BARRIER

    def __init__(self, is_bare: bool) -> None:
        self.action = Action.MEET_ANYWHERE if is_bare else Action.MEET


class Fence(Step):
    timing = Timing.ONCE

    def __init__(self, acquires: bool, releases: bool, reaches_device: bool) -> None:
        self.acquires, self.releases, self.reaches_device = acquires, releases, reaches_device

    def prepare(self, code: LaneCode) -> None:
        if code.checks and self.acquires:
            code.call(VOID, "acquire", WAVE)
        if code.checks and self.releases:
            code.call(VOID, "release", WAVE, self.reaches_device)


class Exchange(Step):
    """Each lane takes a value from the lane that a function of `native/lanes.hip` names."""

    timing = Timing.TOGETHER
    result: Operand

    def __init__(
        self, function: str, value: Operand, old: Operand, controls: Sequence[Operand], table: Operand | None
    ) -> None:
        """`table` is a control that the function reads for all lanes."""
        self.function, self.result, self.inputs = function, Operand(value.type), [old, *controls]
        self.lent = [value, table] if table else [value]

    def write(self, code: LaneCode) -> None:
        (old, *controls), (value, *tables) = self.inputs, self.lent
        arguments = [*map(code.slots, tables), *[code.resize(code.value(one), I64) for one in controls]]
        lane = code.call(I64, self.function, LANE, MASK, code.module.wave_size, *arguments)
        is_named, keeps_old = code.compare("sge", lane, 0), code.compare("eq", lane, _KEEP_OLD)
        lane = code.select(is_named, lane, LANE)

        def choose(theirs: Term, own: Term) -> Term:
            return code.select(is_named, theirs, code.select(keeps_old, own, zero(own.type)))

        shadow, type = None, shadow_type(value.type)
        if self.result.may_be_unset:
            theirs = code.load(type, code.in_lane(value, lane, True)) if value.may_be_unset else zero(type)
            spoilt = code.spread(code.any_bit(*map(code.shadow, controls)), type)
            shadow = code.binary("or", choose(theirs, code.shadow(old)), spoilt)
        code.define(
            self.result, choose(code.load(value.type, code.in_lane(value, lane)), code.value(old)), shadow
        )


class Ballot(Step):
    timing = Timing.TOGETHER
    result: Operand

    def __init__(self, type: Type, vote: Operand) -> None:
        self.result, self.lent = Operand(type), [vote]

    def passes_unset_bits(self) -> bool:
        return False

    def prepare(self, code: LaneCode) -> None:
        self.votes = code.call(I64, "count_votes", MASK, code.slots(self.lent[0]))

    def write(self, code: LaneCode) -> None:
        code.define(self.result, code.resize(self.votes, self.result.type))
