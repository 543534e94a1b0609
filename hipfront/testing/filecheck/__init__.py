"""FileCheck, with the verdicts of LLVM 23's.

`directives` reads the check file, with `syntax` and `numeric` for what is inside a pattern. `matching` walks
the directives over the input, and `patterns` does each search. `reports` explains a failure. Text is held as
Latin-1, so that a character is a byte.
"""
