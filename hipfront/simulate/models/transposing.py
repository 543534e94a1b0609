"""Loads that transpose. Each lane reads a row of a small matrix, and gets a column."""

from __future__ import annotations

from functools import partial
from typing import Final

from hipfront.ir.types import I64, int_type
from hipfront.simulate.code import NotModelledError, Term, number, width_of
from hipfront.simulate.lanes import LANE, MASK, LaneCode
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.program import Operand, Step, Timing
from hipfront.simulate.protocol import Problem

# The width of an element, and the bits of the number of the lane that has read it, from the lowest:
# `l2` is bit 2 of the lane that gets it, and `s0` is bit 0 of its slot there. The bits of the lane that
# are left out say which element of the row it is.
_PATTERNS: Final = {
    "ds.read.tr16.b64": (16, "l2 l3 s0 s1 l4 l5"),
    "ds.read.tr8.b64": (8, "l3 s0 s1 s2 l4 l5"),
    "ds.read.tr6.b96": (6, "s0 s1 s2 s3 l4 l5"),
    "ds.read.tr4.b64": (4, "s0 s1 s2 s3 l4 l5"),
    "ds.load.tr16.b128": (16, "s0 s1 s2 l3 l4"),
    "ds.load.tr8.b64": (8, "s0 s1 l3 s2 l4"),
    "ds.load.tr6.b96": (6, "s0 s1 l4 s2 s3"),
    "ds.load.tr4.b64": (4, "s0 s1 s2 l4 s3"),
    "global.load.tr.b128": (16, "s0 s1 s2 l3 l4"),
    "global.load.tr.b64": (8, "s0 s1 s2 l3 l4"),
}
FOR_WAVES_OF_32: Final = tuple(
    f"llvm.amdgcn.{name}" for name, (_, bits) in _PATTERNS.items() if "l5" not in bits
)


class _Transpose(Step):
    timing = Timing.TOGETHER
    result: Operand

    def __init__(self, rows: Operand, width: int, bits: list[str]) -> None:
        self.result, self.lent, self.width = Operand(rows.type), [rows], width
        self.lane_bits, self.slot_bits = (
            {place: int(bit[1]) for place, bit in enumerate(bits) if bit[0] == kind} for kind in "ls"
        )

    def _column(self, code: LaneCode, is_shadow: bool) -> Term:
        rows, type, count = self.lent[0], self.result.type, 1 << len(self.slot_bits)
        first, column = number(I64, 0), number(type, 0)
        for place, bit in self.lane_bits.items():
            one = code.binary("and", code.binary("lshr", LANE, bit), 1)
            first = code.binary("or", first, code.binary("shl", one, place))
        start = code.resize(code.binary("mul", code.binary("urem", LANE, count), self.width), type)
        for slot in range(count):
            distance = sum((slot >> bit & 1) << place for place, bit in self.slot_bits.items())
            row = code.load(type, code.in_lane(rows, code.binary("or", first, distance), is_shadow))
            element = code.binary("and", code.binary("lshr", row, start), (1 << self.width) - 1)
            column = code.binary("or", column, code.binary("shl", element, slot * self.width))
        return column

    def write(self, code: LaneCode) -> None:
        with code.when(code.compare("ne", MASK, (1 << code.module.wave_size) - 1)):
            code.runtime(
                "stop", self.site, Problem.NOT_MODELLED, detail="a transposing load by part of a wave"
            )
        shadow = self._column(code, is_shadow=True) if self.result.may_be_unset else None
        code.define(self.result, self._column(code, is_shadow=False), shadow)


def _load(width: int, pattern: str, call: Call) -> Operand:
    builder, bits = call.builder, pattern.split()
    if 1 << len(bits) != builder.target.wave_size:
        raise NotModelledError(f"this transposing load in a wave of {builder.target.wave_size}")
    rows = builder.load(int_type(width_of(call.type)), call.address(0))
    return builder.reinterpret(builder.result(_Transpose(rows, width, bits)), call.type)


for _name, _pattern in _PATTERNS.items():
    model(_name)(partial(_load, *_pattern))
