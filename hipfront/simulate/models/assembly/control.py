"""Waits, barriers and branches."""

from __future__ import annotations

from hipfront.ir.types import I32
from hipfront.isa.expressions import SymbolUse
from hipfront.isa.syntax import Special
from hipfront.simulate.code import NotModelledError
from hipfront.simulate.models import launch
from hipfront.simulate.models.assembly.lines import Line, instruction
from hipfront.simulate.program import Piece, Timing
from hipfront.simulate.protocol import Problem
from hipfront.simulate.steps import Fence, Meet, Stop


@instruction(r"s_(?:wait.*|nop|setprio.*|clause|delay_alu|[id]cache_inv|dcache_wb)|v_nop", heeds_exec=False)
def _idle(line: Line) -> None:
    pass


@instruction(r"(?:buffer|global)_(?:(wb|wbl2)|inv|invl2|wbinvl1|wbinvl1_vol|gl[01]_inv)", heeds_exec=False)
def _tend_cache(line: Line, writes_back: str | None) -> None:
    """These are what LLVM makes of a release and an acquire."""
    line.modifiers.clear()
    if line.builder.checks:
        line.builder.add(Fence(acquires=not writes_back, releases=bool(writes_back), reaches_device=True))


@instruction(r"s_barrier(?:_(signal|wait))?", heeds_exec=False)
def _barrier(line: Line, half: str | None) -> None:
    if half and line.instruction.operands[0].value not in (-1, 0xFFFF):
        raise NotModelledError("it is for a named barrier")
    if half != "signal":
        launch.barrier(line.statement.call)


instruction("s_sleep", heeds_exec=False)(lambda line: line.builder.add(Meet(Timing.POLLING)))
instruction("s_trap", heeds_exec=False)(lambda line: line.builder.add(Stop(Problem.TRAP)))
instruction("s_endpgm", heeds_exec=False)(lambda line: launch.end_program(line.statement.call))


@instruction(r"s_branch|s_cbranch_(scc|vcc|exec)(0|1|z|nz)", heeds_exec=False)
def _branch(line: Line, register: str | None, state: str | None) -> None:
    builder, registers, label = line.builder, line.registers, line.instruction.operands[0].value
    if not isinstance(label, SymbolUse) or label.name not in line.statement.labels:
        raise NotModelledError("its label is not one of this statement's")
    target, following = line.statement.labels[label.name], Piece()
    if register:
        masks = {"vcc": registers.vcc, "exec": registers.exec}
        value = registers.read(
            masks.get(register, Special.SCC), registers.mask_type if register in masks else I32
        )
        is_taken = line.do.compare("eq" if state in ("0", "z") else "ne", value, 0)
        builder.jump(following, target, condition=is_taken, cases=[1])
    else:
        builder.jump(target)
    builder.start(following)
