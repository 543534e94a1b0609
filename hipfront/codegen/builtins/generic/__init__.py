"""Lowering of the builtins that every target has.

A row of the tables in `builtins/generic/` names its lowering as `module.function`, followed by any words that
are passed to it. `dispatch.py` looks that up.
"""
