"""The builtins that pass values between lanes. `native/lanes.hip` says which lane gives each value."""

from __future__ import annotations

from math import nan
from typing import Final

from hipfront.ir.types import I1, I64
from hipfront.simulate.building import constant, zero
from hipfront.simulate.code import Code, NotModelledError, Term, number, shadow_type, width_of, word
from hipfront.simulate.lanes import MASK, LaneCode
from hipfront.simulate.models.denormals import in_float_mode
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.program import Operand, Step, Timing
from hipfront.simulate.steps import Ballot, Exchange, RequireSet, Rule

_FFT_SWIZZLES: Final = 0xE000
_EXTREMES: Final = {
    "min": "smin",
    "max": "smax",
    "umin": "umin",
    "umax": "umax",
    "fmin": "minnum",
    "fmax": "maxnum",
}


def exchange(
    call: Call,
    function: str,
    value: Operand,
    *controls: Operand | int,
    old: Operand | None = None,
    table: Operand | None = None,
) -> Operand:
    builder = call.builder
    builder.libraries["lanes"] = None
    inputs = [constant(I64, control) if isinstance(control, int) else control for control in controls]
    value, table = builder.held(value), table and builder.held(table)
    return builder.result(Exchange(function, value, old or zero(value.type), inputs, table))


def _reach(call: Call) -> int:
    """On gfx10 and gfx11 a permute stays within each half of a wave of 64."""
    target = call.builder.target
    return 32 if target.chip.family in ("gfx10", "gfx11") else target.wave_size


model("readfirstlane")(lambda call: exchange(call, "first_active_lane", call.operand(0)))
model("readlane")(lambda call: exchange(call, "named_lane", *call.operands))
model("writelane")(lambda call: exchange(call, "unless_named_lane", *call.operands[:2], old=call.operand(2)))
model("wave.shuffle")(lambda call: exchange(call, "shuffled_lane", *call.operands))
model("permlane64")(lambda call: exchange(call, "other_half_lane", call.operand(0)))
model("mov.dpp8")(lambda call: exchange(call, "dpp8_lane", *call.operands))
model("mov.dpp")(lambda call: exchange(call, "dpp_lane", *call.operands))
model("update.dpp")(lambda call: exchange(call, "dpp_lane", *call.operands[1:], old=call.operand(0)))
model("ds.bpermute")(
    lambda call: exchange(call, "pulled_lane", call.operand(1), call.operand(0), _reach(call))
)
model("ds.permute")(
    lambda call: exchange(call, "pushing_lane", call.operand(1), _reach(call), table=call.operand(0))
)


@model("ds.swizzle")
def _swizzle(call: Call) -> Operand:
    if call.number(1) & 0xFFFF >= _FFT_SWIZZLES:
        raise NotModelledError("the FFT mode of a swizzle")
    return exchange(call, "swizzled_lane", call.operand(0), call.number(1) & 0xFFFF)


def _register_row_permutes(name: str, crosses: bool) -> None:
    for suffix, function in (("", "picked_row_lane"), (".var", "row_lane")):

        def permute(call: Call, function: str = function) -> Operand:
            old, value, *controls = call.operands
            return exchange(call, function, value, crosses, *controls, old=old)

        model(name + suffix)(permute)


_register_row_permutes("permlane16", crosses=False)
_register_row_permutes("permlanex16", crosses=True)


def _swap_rows(call: Call, size: int) -> Operand:
    first, second, *controls = call.operands
    halves = [
        exchange(call, "swapped_row_lane", second, size, 1, *controls, old=first),
        exchange(call, "swapped_row_lane", first, size, 0, *controls, old=second),
    ]
    return call.builder.assemble(call.type, halves)


model("permlane16.swap")(lambda call: _swap_rows(call, 16))
model("permlane32.swap")(lambda call: _swap_rows(call, 32))


@model("ballot")
def _ballot(call: Call) -> Operand:
    builder = call.builder
    builder.libraries["lanes"] = None
    builder.add(RequireSet(vote := call.operand(0)))
    return builder.result(Ballot(call.type, builder.held(vote)))


class _Reduce(Step):
    """Folds the values of the active lanes, from the lowest."""

    timing = Timing.TOGETHER
    result: Operand

    def __init__(self, value: Operand, start: Term, combine: Rule) -> None:
        self.result, self.lent, self.start, self.combine = Operand(value.type), [value], start, combine

    def _fold(self, code: LaneCode, total: Term, combine: Rule, is_shadow: bool) -> Term:
        for lane in range(code.module.wave_size):
            theirs = code.load(total.type, code.in_lane(self.lent[0], word(lane), is_shadow))
            is_active = code.resize(code.binary("lshr", MASK, lane), I1)
            total = code.select(is_active, combine(code, total, theirs), total)
        return total

    def prepare(self, code: LaneCode) -> None:
        self.total, self.unset = self._fold(code, self.start, self.combine, is_shadow=False), None
        if self.result.may_be_unset:
            type = shadow_type(self.result.type)
            unset = self._fold(code, number(type, 0), lambda c, a, b: c.binary("or", a, b), is_shadow=True)
            self.unset = code.spread(code.any_bit(unset), type)

    def write(self, code: LaneCode) -> None:
        code.define(self.result, self.total, self.unset)


@model("add sub and or xor fadd fsub min max umin umax fmin fmax", "llvm.amdgcn.wave.reduce.")
def _reduce(call: Call) -> Operand:
    name, builder, type = call.name.split(".")[4], call.builder, call.type
    sign = 1 << width_of(type) - 1
    starts = {"and": -1, "umin": -1, "min": sign - 1, "max": sign, "fadd": -0.0, "fmin": nan, "fmax": nan}

    def combine(c: Code, total: Term, value: Term) -> Term:
        return (
            c.intrinsic(_EXTREMES[name], total, value) if name in _EXTREMES else c.binary(name, total, value)
        )

    start = number(type, starts.get(name, 0))
    return builder.result(_Reduce(builder.held(call.operand(0)), start, in_float_mode(builder, combine)))
