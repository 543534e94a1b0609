"""The step that multiplies matrices, and the plan that it hands to `native/matrices.hip`."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from enum import IntEnum
from typing import Final, NamedTuple

from hipfront.ir.types import I1, I8, I64, PTR, VOID, Type
from hipfront.simulate.code import Term, zero
from hipfront.simulate.lanes import MASK, WAVE, LaneCode
from hipfront.simulate.program import Operand, Step, Timing
from hipfront.simulate.protocol import Problem
from hipfront.target.rows import Matrix


class Encoding(IntEnum):
    """`Kind` in the native file."""

    F64, F32, XF32, F16, BF16, FP8, BF8, FP8_FNUZ, BF8_FNUZ, FP6, BF6, F4, E8M0, SIGNED, UNSIGNED = range(15)


class Role(IntEnum):
    """Each but the last has the name of a builtin's parameter."""

    A, B, C, INDEX, SCALE_A, SCALE_B, D = range(7)


class Part(NamedTuple):
    """How to find the elements of one operand, and read them."""

    encoding: Encoding = Encoding.UNSIGNED
    width: int = 0
    places: bytes = b""  # 16 bits for each element: how many bits into the wave's values it starts
    is_absolute: bool = False
    is_negated: bool = False
    copies: int = 1
    copy_distance: int = 0


# By the native function's `Outcome`.
_REFUSALS: Final = {
    1: "a WMMA whose groups of 16 lanes do not all hold the same A and B, as this chip requires",
    2: "a product whose scales are all 0, which means no scaling only if LLVM finds them to be constants",
}


def pack_plan(matrix: Matrix, clamps: bool, parts: Mapping[Role, Part]) -> bytes:
    words, places = array("I", [matrix.blocks, matrix.m, matrix.n, matrix.k, clamps]), b""
    for role in Role:
        part = parts.get(role, Part())
        words.extend([part.encoding, part.width, len(part.places) // 2, len(places) // 2])
        words.extend([part.is_absolute, part.is_negated, part.copies, part.copy_distance])
        places += part.places
    return words.tobytes() + places


class MultiplyMatrices(Step):
    timing = Timing.ONCE
    result: Operand

    def __init__(self, type: Type, operands: Mapping[Role, Operand], plan: bytes, keeps_c: bool) -> None:
        """With `keeps_c`, D fills only half of the result, and the rest is C's."""
        self.result, self.lent = Operand(type), list(operands.values())
        self.roles, self.plan, self.keeps_c = {**operands, Role.D: self.result}, plan, keeps_c

    def prepare(self, code: LaneCode) -> None:
        is_partial = code.compare("ne", MASK, (1 << code.module.wave_size) - 1)
        self._refuse(code, is_partial, "a matrix builtin in a wave that has inactive lanes")
        pointers = code.room(16 * len(Role))
        for role in Role:
            for is_shadow in (False, True):
                start = _start_of(code, self.roles.get(role), is_shadow)
                code.store(start, code.offset(pointers, 16 * role + 8 * is_shadow))
        if self.keeps_c:
            self._copy_c(code)
        outcome = code.call(I64, "multiply_matrices", self._plan_constant(code), pointers)
        for number, what in _REFUSALS.items():
            self._refuse(code, code.compare("eq", outcome, number), what)

    def _refuse(self, code: LaneCode, condition: Term, what: str) -> None:
        with code.when(condition):
            lane = code.intrinsic("cttz", MASK, zero(I1))
            code.call(
                VOID, "stop", WAVE, lane, code.module.site_number(self.site, what), Problem.NOT_MODELLED
            )

    def _copy_c(self, code: LaneCode) -> None:
        c, size = self.roles[Role.C], self.result.type.size * code.module.wave_size
        code.call(VOID, "llvm.memcpy.p0.p0.i64", code.slots(self.result), code.slots(c), size, zero(I1))
        if self.result.may_be_unset:
            shadows = [_start_of(code, operand, is_shadow=True) for operand in (self.result, c)]
            if c.may_be_unset:
                code.call(VOID, "llvm.memcpy.p0.p0.i64", *shadows, size, zero(I1))
            else:
                code.call(VOID, "llvm.memset.p0.i64", shadows[0], zero(I8), size, zero(I1))

    def _plan_constant(self, code: LaneCode) -> Term:
        """Calls that have the same plan share it."""
        contents = "\\" + self.plan.hex("\\")
        name = f"@plan{len(code.declarations)}"
        definition = f'{name} = private constant [{len(self.plan)} x i8] c"{contents}", align 16'
        return Term(PTR, code.declarations.setdefault(contents, definition).partition(" ")[0])


def _start_of(code: LaneCode, operand: Operand | None, is_shadow: bool) -> Term:
    if operand is None or (is_shadow and not operand.may_be_unset):
        return zero(PTR)
    return code.offset(code.slots(operand), code.module.frame_size if is_shadow else 0)
