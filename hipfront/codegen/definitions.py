"""What is still needed of a function once its code has been generated, and its frame is gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.ir import module as m
from hipfront.ir.instructions import CallInst

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.source.tokens import Token
    from hipfront.tree.declarations import Variable


class Definition:
    def __init__(self, f: Frame) -> None:
        self.s = f.s
        self.decl = f.decl
        self.function = f.function
        self.suspects = f.suspects
        self.known_conditions = f.known_conditions
        self.variables: list[Variable] = []
        self.stack_size = 0
        self.named_barriers: list[Token] = []  # where it has one on the stack
        self._uses: Uses | None = None

    @property
    def uses(self) -> Uses:
        if self._uses is None:
            self._uses = Uses(self.function)
        return self._uses


class Uses:
    """The globals that a function's code names, and those of them that it calls."""

    def __init__(self, function: m.Function) -> None:
        self.named: list[m.GlobalValue] = []
        self.called: list[m.Function] = []
        for block in function.blocks:
            for instruction in block.instructions:
                m.add_globals_in(instruction.operands, self.named)
                if isinstance(instruction, CallInst) and isinstance(
                    callee := instruction.operands[0], m.Function
                ):
                    self.called.append(callee)
