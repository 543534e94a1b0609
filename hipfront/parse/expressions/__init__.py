"""The grammar of expressions.

Binary operators are parsed by precedence climbing, and all else starts in `expressions.operand`. Each rule
returns the typed node that sema made for it. One with a dependent operand returns a `Dependent` node, which
keeps the syntax and checks nothing.
"""
