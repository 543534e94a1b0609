"""Diagnostics for code that the language allows, but that the chip or the back end cannot carry out.

They run while code is generated, so a function that is never emitted draws none.
"""
