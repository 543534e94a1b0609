"""Statements and local variables.

After a jump there is no current block, and code is skipped until a label or a case starts one. Whatever must
run when a scope is left is on the stack of `cleanups.py`.
"""
