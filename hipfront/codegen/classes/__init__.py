"""Classes: their LLVM structs, conversions to and from bases, constructors, destructors and virtual tables.

Sema has laid each class out. `records.py` only finds an LLVM struct with the same offsets.
"""
