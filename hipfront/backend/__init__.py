"""From IR to assembly and code objects, through llvmlite's LLVM 22."""

from hipfront.deferred_imports import defer

defer(__name__, "culprits messages ptx")
