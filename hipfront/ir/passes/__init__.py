"""Changes to a finished module.

Clang runs LLVM's always-inliner even at -O0, so `inlining.py` and `simplify/` repeat what that does to the
text. They never run when the code is to be optimised. `llvm22_atomics.py` works around LLVM 22's faults.
"""
