"""MFMA, WMMA and their sparse and scaled forms.

One model serves them all. A builtin's row names its operands and modifiers, and its layouts place the
elements. The modifiers are constants, so they go into the plan: as other places, encodings or signs.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Final

from hipfront.ir.types import Type
from hipfront.simulate.building import ProgramBuilder
from hipfront.simulate.code import NotModelledError
from hipfront.simulate.models.conversions import FNUZ_CHIPS
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.products import Encoding, MultiplyMatrices, Part, Role, pack_plan
from hipfront.simulate.program import Operand
from hipfront.target import layouts
from hipfront.target.builtins import Builtin, can_select, rows_mentioning
from hipfront.target.layouts import BLOCK, COLUMN, COPY, DEPTH, ROW, SELECT, OperandLayout, Place

# By their names, without the prefix and the underscores.
ROWS: Final = {
    row.name.removeprefix("__builtin_amdgcn_").replace("_", ""): row
    for row in rows_mentioning("amdgcn", "\n  matrix ")
    if layouts.layouts_of(row)
}
_ROLES: Final = {role.name.lower(): role for role in Role}
_SCALE_ENCODINGS: Final = {0: Encoding.E8M0, 2: Encoding.FP8}
_EARLY_CHIPS: Final = ("gfx908", "gfx90a")

# For each `blgp`, the group of 16 lanes whose B each group takes.
_B_GROUPS: Final = (
    (0, 1, 2, 3),
    (0, 1, 0, 1),
    (2, 3, 2, 3),
    (1, 2, 3, 0),
    (0, 0, 0, 0),
    (1, 1, 1, 1),
    (2, 2, 2, 2),
    (3, 3, 3, 3),
)


class _Planner:
    def __init__(
        self, row: Builtin, chip: str, sizes: Mapping[Role, int], modifiers: Mapping[str, int]
    ) -> None:
        """`sizes` are those of one lane's operands, in bytes."""
        assert row.matrix
        self.row, self.matrix, self.chip, self.sizes, self.modifiers = row, row.matrix, chip, sizes, modifiers
        self.layouts = layouts.layouts_of(row, chip)
        self.is_sparse = Role.INDEX in sizes

    def modifier(self, name: str, limit: int = 2) -> int:
        """It is 0 if the builtin lacks it. What a value of `limit` or more does is not documented."""
        value = self.modifiers.get(name, 0)
        if not 0 <= value < limit:
            raise NotModelledError(f"'{self.row.name}' on {self.chip} with {value} for '{name}'")
        return value

    def plan(self) -> bytes:
        matrix = self.matrix
        negations = self._negations()
        parts = {role: self._factor(role, negations >> role & 1) for role in (Role.A, Role.B)}
        changes = self.modifier("mod_c", 4)
        parts[Role.C] = self._part(Role.C, "c", *self._element(matrix.c))._replace(
            is_absolute=bool(changes & 2), is_negated=bool((changes | negations >> Role.C) & 1)
        )
        parts[Role.D] = self._part(Role.D, "c", *self._element(matrix.d))
        if self.is_sparse:
            parts[Role.INDEX] = self._part(Role.INDEX, "index", Encoding.UNSIGNED, 2)
        for role, side in ((Role.SCALE_A, "a"), (Role.SCALE_B, "b")):
            if role in self.sizes:
                encoding = _SCALE_ENCODINGS.get(self.modifier(f"scale_format_{side}", 3))
                if encoding is None:
                    raise NotModelledError("scales in the format E5M3")
                parts[role] = self._part(role, f"scale_{side}", encoding, 8)
        return pack_plan(matrix, bool(self.modifier("clamp")), parts)

    def _negations(self) -> int:
        """A bit for each of A, B and C. The `blgp` of doubles means this from gfx942 on."""
        if self.matrix.a == "f64":
            return self.modifier("blgp", 1 if self.chip in _EARLY_CHIPS else 8)
        return self.modifier("neg_a") << Role.A | self.modifier("neg_b") << Role.B

    def _element(self, format: str, is_signed: bool = True) -> tuple[Encoding, int]:
        width = layouts.element_width(format)
        if format.startswith("i"):
            return Encoding.SIGNED if is_signed else Encoding.UNSIGNED, width
        return Encoding[format.upper() + ("_FNUZ" if width == 8 and self.chip in FNUZ_CHIPS else "")], width

    def _factor(self, role: Role, is_negated: int) -> Part:
        name = side = role.name.lower()
        format = self.matrix.a if role is Role.A else self.matrix.b
        if format == layouts.VARIABLE_FORMAT:
            format = layouts.NUMBERED_FORMATS[self.modifier(f"format_{side}", len(layouts.NUMBERED_FORMATS))]
            name = side if layouts.element_width(format) == 8 else f"narrow_{side}"
        is_signed = not format.startswith("iu") or bool(self.modifier(f"signed_{side}"))
        return self._part(role, name, *self._element(format, is_signed))._replace(is_negated=bool(is_negated))

    def _part(self, role: Role, name: str, encoding: Encoding, width: int) -> Part:
        layout, stride = self.layouts[name], 8 * self.sizes[role]
        places = self._places(role, layout, self._selected(role, name))
        copies = layout.size(COPY)
        return Part(
            encoding,
            width,
            array("H", [lane * stride + slot * width for lane, slot in places]).tobytes(),
            copies=copies,
            copy_distance=(stride << len(layout.lane_bits)) // copies,
        )

    def _selected(self, role: Role, name: str) -> int:
        if role is Role.INDEX and self.modifier("cbsz", 4):
            return 0
        return self.modifier(layouts.selector_of(self.row, name), self.layouts[name].size(SELECT))

    def _places(self, role: Role, layout: OperandLayout, selected: int) -> list[Place]:
        matrix = self.matrix
        blocks, rows, columns = range(matrix.blocks), (ROW, range(matrix.m)), (COLUMN, range(matrix.n))
        if role in (Role.C, Role.D):
            return layout.places([(BLOCK, blocks), rows, columns], selected)
        if role in (Role.B, Role.SCALE_B):
            places = layout.places([(BLOCK, blocks), (DEPTH, range(matrix.k)), columns], selected)
            groups = _B_GROUPS[self._lane_pattern()]
            return [Place(16 * groups[lane // 16] + lane % 16, slot) for lane, slot in places]
        depths = range(0, matrix.k, 2 if self.is_sparse else 1)
        return layout.places([(BLOCK, self._blocks_of_a()), rows, (DEPTH, depths)], selected)

    def _lane_pattern(self) -> int:
        matrix = self.matrix
        if matrix.a == "f64":
            return 0
        has_patterns = matrix.blocks > 1 or matrix.a == "f32" or self.chip in _EARLY_CHIPS
        return self.modifier("blgp", len(_B_GROUPS) if has_patterns else 1)

    def _blocks_of_a(self) -> list[int]:
        """Each group of 2 ** `cbsz` blocks takes the A of its block `abid`."""
        if self.is_sparse:
            return [0]
        blocks = self.matrix.blocks
        group = 1 << self.modifier("cbsz", 1 if self.matrix.a == "f64" else blocks.bit_length())
        return [block - block % group + self.modifier("abid", group) for block in range(blocks)]


@lru_cache(maxsize=256)
def _plan(
    row: Builtin, chip: str, sizes: tuple[tuple[Role, int], ...], modifiers: tuple[tuple[str, int], ...]
) -> bytes:
    return _Planner(row, chip, dict(sizes), dict(modifiers)).plan()


def _is_unscaled(row: Builtin, operands: Mapping[Role, Operand]) -> bool:
    """LLVM makes an MFMA whose scales are both the constant 0 into the instruction that has none."""
    zeros = [operands[role].number == 0 for role in (Role.SCALE_A, Role.SCALE_B) if role in operands]
    if any(zeros) and row.family != "amdgcn/mfma":
        raise NotModelledError("a WMMA whose scale is the constant 0")
    return zeros == [True, True]


def multiply(
    builder: ProgramBuilder,
    row: Builtin,
    type: Type,
    operands: dict[Role, Operand],
    modifiers: dict[str, int],
) -> Operand:
    chip = builder.target.chip.name
    if not can_select(builder.target, row) or not layouts.layouts_of(row, chip):
        raise NotModelledError(f"'{row.name}' on {chip}, where its layout is not known")
    sizes = [(role, operand.type.size) for role, operand in operands.items()]
    plan = _plan(row, chip, (*sizes, (Role.D, type.size)), tuple(modifiers.items()))
    builder.libraries["matrices"] = None
    held = {role: builder.held(operand) for role, operand in operands.items()}
    keeps_c = bool(layouts.selector_of(row, "c"))
    return builder.result(MultiplyMatrices(type, held, plan, keeps_c))


def _call(row: Builtin, call: Call) -> Operand:
    assert row.call
    operands: dict[Role, Operand] = {}
    modifiers: dict[str, int] = {}
    for position, operand in enumerate(row.call.operands):
        name = "" if operand.argument is None else row.parameters[operand.argument].name
        if name in _ROLES:
            operands[_ROLES[name]] = call.operand(position)
        elif name:
            modifiers[name] = call.number(position) & 1 if operand.type == "i1" else call.number(position)
    if _is_unscaled(row, operands):
        del operands[Role.SCALE_A], operands[Role.SCALE_B]
    return multiply(call.builder, row, call.type, operands, modifiers)


for _row in ROWS.values():
    model(_row.intrinsic, prefix="")(partial(_call, _row))
