"""The grammar of declarations.

`declarations.py` reads the specifiers, which give a base type, and then each declarator, which wraps that
type and names it. The type decides what has been declared: a function, a field, a variable or an alias. The
bodies of member functions wait until their outermost class is complete.
"""
