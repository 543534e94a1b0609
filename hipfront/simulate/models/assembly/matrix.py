"""MFMA, WMMA and their sparse forms, each as the builtin of the same name."""

from __future__ import annotations

import re

from hipfront.ir.types import I32, vector_type
from hipfront.simulate.code import NotModelledError
from hipfront.simulate.models import matrices
from hipfront.simulate.models.assembly.lines import Line, instruction
from hipfront.simulate.products import Role
from hipfront.target import layouts
from hipfront.target.builtins import Builtin, can_select
from hipfront.target.chips import Target


def _row(name: str, target: Target) -> Builtin | None:
    """Chips put underscores in different places, and some add a count of blocks."""
    stem = re.sub(r"_\d+b(?=_)|_", "", name)
    suffixes = ("", "1k", f"w{target.wave_size}", f"w{target.wave_size}gfx12")
    rows = [matrices.ROWS.get(stem + suffix) for suffix in suffixes]
    return next((row for row in rows if row and target.has(row.features) and can_select(target, row)), None)


def _modifiers(line: Line, parameters: set[str]) -> dict[str, int]:
    found = {}
    for name in parameters.intersection(("cbsz", "abid", "blgp")):
        found[name] = line.offset(name).number or 0
    if "signed_a" in parameters:
        found["signed_a"], found["signed_b"], *_ = line.bits("neg_lo")
    if "clamp" in parameters:
        found["clamp"] = line.flag("clamp")
    return found


@instruction(r"v_((?:mfma|smfmac|wmma|swmmac)_.*)")
def _multiply(line: Line, name: str) -> None:
    row = _row(name, line.builder.target)
    if not row or not (matrix := row.matrix):
        raise NotModelledError
    parameters = {parameter.name for parameter in row.parameters}
    if matrix.c != matrix.d or not parameters.isdisjoint(("format_a", "scale_a")):
        raise NotModelledError
    if any(isinstance(line.modifiers.get(name), str) for name in parameters):
        raise NotModelledError("its modifier is not a constant")
    line.expect(4)
    sources = {Role.A: (1, matrix.a), Role.B: (2, matrix.b), Role.C: (3, matrix.c)}
    if "index" in parameters:
        sources |= {Role.C: (0, matrix.c), Role.INDEX: (3, "i2")}
    operands = {}
    for role, (index, format) in sources.items():
        slots = 1 << len(layouts.layouts_of(row)[role.name.lower()].slot_bits)
        operands[role] = line.read(
            index, vector_type(I32, max(1, layouts.element_width(format) * slots // 32))
        )
    line.write(
        0, matrices.multiply(line.builder, row, operands[Role.C].type, operands, _modifiers(line, parameters))
    )
