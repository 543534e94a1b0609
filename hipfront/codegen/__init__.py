"""Lowering of the typed tree to the IR that Clang emits.

`module.py` emits what must be emitted, and then all that it refers to. The state of the whole is a
`CodeGenModule`, called `unit`. That of one function is a `Frame`, called `f`, which is also its builder. Sema
has made every conversion a node, so no rule of the language is decided here. The order of instructions
follows Clang's, even where another would do, so that the two compilers' output can be compared.
"""
