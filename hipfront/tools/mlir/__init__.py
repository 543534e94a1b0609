"""MLIR's LLVM and NVVM dialects: reading them, verifying them, and building LLVM IR from them.

Each operation is one `Definition`, which gives its syntax, its types and a function that builds its IR.
`dialects` gathers them. `regions` reads the text into operations, and `body` then verifies and builds them in
one walk. `translation` drives both, and has LLVM check and print the result.
"""
