"""Calls of builtins.

Most rows of the builtin tables describe one intrinsic call, which `intrinsic_calls.py` makes. Any other row
names a lowering: in `lowerings.py` for AMD, in `nvidia_lowerings.py`, or in `generic/` for every target.
"""
