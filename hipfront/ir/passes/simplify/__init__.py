"""LLVM's instruction simplifier: finds a constant or an existing value that an instruction equals."""

from hipfront.ir.passes.simplify.instructions import fold, simplify

__all__ = ["fold", "simplify"]
