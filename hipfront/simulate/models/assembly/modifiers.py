"""What a vector instruction's modifiers do to its sources and its result: signs, halves, SDWA and DPP."""

from __future__ import annotations

from typing import Final

from hipfront.ir.types import I1, I32, FloatType, Type
from hipfront.simulate.building import constant, zero
from hipfront.simulate.code import NotModelledError, number, width_of
from hipfront.simulate.models.assembly.lines import Line
from hipfront.simulate.models.conversions import extract, insert
from hipfront.simulate.program import Operand

# The start and the width of each.
_PARTS: Final = {
    "DWORD": (0, 32),
    **{f"WORD_{index}": (16 * index, 16) for index in range(2)},
    **{f"BYTE_{index}": (8 * index, 8) for index in range(4)},
}
_DPP_CONTROLS: Final = (
    "quad_perm row_shl row_shr row_ror wave_shl wave_shr wave_rol wave_ror row_mirror row_half_mirror "
    "row_bcast row_newbcast row_share row_xmask"
)


def negated(line: Line, value: Operand) -> Operand:
    if not value.type.is_floating:
        raise NotModelledError("it negates an integer")
    return line.builder.compute(value.type, [value], lambda c, x: c.let(x.type, f"fneg {x}"))


class Modifiers:
    def __init__(self, line: Line, source_count: int) -> None:
        self.line, self.do, self.builder = line, line.do, line.builder
        halves = line.bits("op_sel")
        self._high_sources, self._is_result_high = halves[:source_count], halves[min(source_count, 3)]
        self._is_sdwa = line.instruction.suffix == "_sdwa" or not line.modifiers.keys().isdisjoint(
            ("src0_sel", "src1_sel", "dst_sel", "dst_unused")
        )
        self._has_three_sources = source_count == 3
        self._is_skipped: Operand | None = None

    def _from_other_lane(self, word: Operand) -> Operand:
        """The last word of the encoding has the controls, as the builtins take them."""
        line, do = self.line, self.do
        if line.take("dpp8"):
            return do.builtin("mov.dpp8", word.type, word, line.field(-24, 24))
        if not any([line.flag(name) for name in _DPP_CONTROLS.split()]):  # noqa: C419
            return word
        for name in ("row_mask", "bank_mask", "bound_ctrl"):
            line.take(name)
        controls = line.field(-24, 9), line.field(-4, 4), line.field(-8, 4), line.field(-13, 1)
        self._is_skipped = do.builtin("update.dpp", I1, constant(I1, 1), zero(I1), *controls)
        return do.builtin("mov.dpp", word.type, word, *controls)

    def source(self, index: int, position: int, type: Type) -> Operand:
        """Operand `index` of the line, which is its source `position`."""
        line, do, operand = self.line, self.do, self.line.instruction.operands[index]
        start, width = _PARTS[str(line.take(f"src{position}_sel", "DWORD"))]
        if self._high_sources[position]:
            if width_of(type) != 16:
                raise NotModelledError("its 'op_sel' is not modelled")
            start, width = _PARTS["WORD_1"]
        is_part = width < 32
        value = line.read(index, I32 if is_part else type)
        if is_part and not line.is_register(index):
            raise NotModelledError("it takes part of a constant")
        value = value if position else self._from_other_lane(value)
        if is_part:
            part = extract(self.builder, value, start, width)
            value = self.builder.reinterpret(
                do.cast("sext" if operand.sign_extended else "zext", part, I32), type
            )
        if operand.absolute:
            value = do.generic("fabs", negated(line, value))
        return negated(line, value) if operand.negated else value

    def _clamped(self, value: Operand) -> Operand:
        if not isinstance(value.type, FloatType) or not self.line.flag("clamp"):
            return value
        low, high = (Operand(value.type, number(value.type, bound).text) for bound in (0, 1))
        return self.do.generic("minnum", self.do.generic("maxnum", value, low), high)

    def _placed(self, value: Operand) -> Operand:
        """In the whole of its register."""
        line, builder = self.line, self.builder
        start, width = _PARTS[str(line.take("dst_sel", "DWORD"))]
        unused = line.take("dst_unused", "UNUSED_PRESERVE")
        if self._is_result_high and width_of(value.type) != 16:
            raise NotModelledError("its 'op_sel' is not modelled")
        if width_of(value.type) == 16 and not self._is_sdwa and not line.vector_register(0).half:
            is_early = builder.target.chip.family in ("gfx8", "gfx9")
            if self._is_result_high or self._has_three_sources or not is_early:
                start, width = 16 * self._is_result_high, 16
        if width == 32:
            return value
        part = extract(builder, value, 0, width)
        if unused == "UNUSED_PRESERVE":
            return insert(builder, line.read(0, I32), part, start)
        return self.do.binary(
            "shl", self.do.cast("sext" if unused == "UNUSED_SEXT" else "zext", part, I32), start
        )

    def write(self, value: Operand) -> None:
        value = self._placed(self._clamped(value))
        if self._is_skipped:
            value = self.do.select(self._is_skipped, self.line.read(0, value.type), value)
        self.line.write(0, value)

    def require_own_lane(self) -> None:
        if self._is_skipped:
            raise NotModelledError("DPP is not modelled for it")
