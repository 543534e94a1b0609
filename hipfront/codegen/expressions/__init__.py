"""Expressions, which are emitted in one of three ways, as in Clang.

`scalars.value_of` gives an LLVM value, `lvalues.place_of` gives a place in memory, and `aggregates.emit`
builds a class or an array in a slot. Each has a table with a rule for every kind of node.
"""
