"""Hands the suspects of a complete module to the checks that judge them."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING, Final

from hipfront.codegen.checks.program import Program
from hipfront.source.diagnostics import SourceError
from hipfront.tree.spelling import qualified_name

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_WIDE_WAVE: Final = 64
_LARGEST_BLOCK: Final = 1024


def _check_launches(unit: CodeGenModule) -> None:
    for kernel in unit.kernels:
        for launch in unit.s.host.launches.get(kernel, ()):
            bounds = unit.machine.block_sizes(unit, kernel)
            threads, most = prod(launch.block), bounds[1] if bounds else _LARGEST_BLOCK
            if threads > most:
                name = qualified_name(kernel)
                message = f"a block of {threads} threads exceeds the launch bound ({most}) of '{name}'"
                unit.s.instantiation = launch.instantiation
                unit.s.warn("launch-bounds", SourceError(launch.at, message).note(kernel.at, "declared here"))


def check(unit: CodeGenModule) -> None:
    if unit.s.diagnostics.error_count:
        return
    program = Program(unit)
    for f in program.definitions.values():
        noted = f.suspects
        if f.decl.at.origin().file.is_system:
            continue
        unit.s.instantiation = f.decl.instantiation
        if noted.constants or noted.returned or noted.may_fall_off:
            from hipfront.codegen.checks import mistakes

            mistakes.check(program, f)
        if (noted.shifts or (noted.narrowed and program.has_masks)) and program.wave_size(f) == _WIDE_WAVE:
            from hipfront.codegen.checks import lane_masks

            lane_masks.check(program, f)
        if calls := program.barriers_under_thread_conditions(f):
            from hipfront.codegen.checks import barriers

            barriers.check(program, f, calls)
    _check_launches(unit)
    unit.s.instantiation = None
