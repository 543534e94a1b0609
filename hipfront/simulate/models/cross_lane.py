"""The builtins that pass values between lanes. `native/lanes.hip` says which lane gives each value."""

from __future__ import annotations

from typing import Final

from hipfront.ir.types import I16, I64, Type, vector_type
from hipfront.simulate.building import ProgramBuilder, constant, zero
from hipfront.simulate.code import Code, NotModelledError, Term
from hipfront.simulate.lanes import LANE
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.steps import Ballot, Exchange, RequireSet

_FFT_SWIZZLES: Final = 0xE000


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


def transposed(builder: ProgramBuilder, address: Address, type: Type) -> Operand:
    """Each 16 lanes read 4 rows of 16 halves, four lanes to a row, and each lane gets a column."""
    builder.libraries["lanes"] = None
    own = builder.load(I64, address)
    column = []
    for row in range(4):
        theirs = builder.result(Exchange("transposing_lane", own, zero(I64), [constant(I64, row)], None))
        column.append(builder.rearrange(I16, [theirs], _half_for_lane))
    return builder.reinterpret(builder.assemble(vector_type(I16, 4), column), type)


def _half_for_lane(c: Code, halves: Term) -> Term:
    return c.resize(c.binary("lshr", halves, c.binary("mul", c.binary("and", LANE, 3), 16)), I16)


model("ds.read.tr16.b64")(lambda call: transposed(call.builder, call.address(0), call.type))
