"""Inline assembly.

`statements` gives each operand a register, as LLVM would, and has `isa/` parse the text and check it for the
chip. `registers` holds the values. Importing the other modules registers their instructions with `lines`.
Those decode operands and modifiers, and leave the work to the models of LLVM's instructions and the builtins.
"""

from hipfront.simulate.models.assembly import control, matrix, memory, scalar, vector
from hipfront.simulate.models.assembly.statements import lower

__all__ = ["control", "lower", "matrix", "memory", "scalar", "vector"]
