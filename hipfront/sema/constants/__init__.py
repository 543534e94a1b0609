"""The constant evaluator, which interprets the typed tree.

`evaluation.py` has the expressions and `execution.py` the statements and calls. Each object is a `Cell`,
and a pointer is a cell with a path to a subobject, so a read or write that the language forbids is noticed.
That raises `NotConstant`. The rest of sema asks through `sema/expressions/constants.py`.
"""
