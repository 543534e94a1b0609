"""LLVM IR in memory.

Types, values and instructions are slim subclasses of those in `llvmlite.ir`. They add what llvmlite cannot
say, such as volatile accesses and scopes, as typed fields. `builder.py` appends instructions and folds
constants, and `printer.py` writes a module as LLVM 22 or 23 spells it. The compiler has no use for llvmlite's
own bookkeeping, so `editing.py` sets that up only when a program asks for the module.
"""
