"""Slim llvmlite.ir subclasses that print as LLVM 23 does, and a folding builder."""
