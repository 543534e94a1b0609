"""Slim llvmlite.ir subclasses that print as LLVM 23 does, and a folding builder."""

from hipfront.deferred_imports import defer

defer(__name__, "alias_scopes folding llvm22_atomics")
