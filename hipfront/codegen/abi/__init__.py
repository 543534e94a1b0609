"""How arguments and results travel between functions.

`abi.py` gives each one a `Passing`, with the help of the vendor's `Machine`. `coercion.py` reads and writes
an object as the other type in which it travels, and `unions.py` picks a type that loses none of its bytes.
"""
