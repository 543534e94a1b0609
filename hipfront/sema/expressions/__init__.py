"""The types and rules of expressions.

Each function takes typed operands, applies the conversions that the language asks for, and returns a typed
node. If an operand is a class or an enum, `sema/overloads/` is asked first.
"""
