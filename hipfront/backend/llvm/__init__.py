"""The worker's side of the back end. Its modules load LLVM, so the caller's process imports none of them.

`pipeline` carries out one task, with the single `steps` that llvmlite offers. `imports` links functions from
the device libraries.
"""
