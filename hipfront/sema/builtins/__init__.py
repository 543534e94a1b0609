"""Calls of builtins, and type traits.

A builtin's row in the tables gives its prototype, its immediates and its chips, and one routine checks a
call against that. A row that needs more names a function in `builtin_checks.py` or in `generic/`.
"""
