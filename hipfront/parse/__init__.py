"""The grammar, by recursive descent over one list of tokens.

Each rule is a function that takes the `Parser`, moves its cursor, and calls sema with what it has read. So
the result is the typed tree, and there is no untyped one. A rule's docstring is its grammar. Where a
declaration and an expression start alike, `ambiguity.py` looks ahead. Templates and host code are stepped
over with `skipping.py`, and parsed later through `reader.py`.
"""
