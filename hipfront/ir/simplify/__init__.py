"""LLVM's instruction simplifier: finds a constant or an existing value that an instruction equals."""

from hipfront.ir.simplify.instructions import fold, simplify
from hipfront.ir.simplify.ranges import note_declared_bounds

__all__ = ["fold", "note_declared_bounds", "simplify"]
