"""Changes to a finished module.

Clang runs LLVM's always-inliner even at -O0, so `inlining.py` repeats what that does to the text,
through `cloning.py`, `simplify/` and `splicing.py`. It never runs when the code is to be optimised.
`llvm22_atomics.py` works around LLVM 22's faults.
"""
