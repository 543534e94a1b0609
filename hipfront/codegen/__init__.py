"""Lowering of the typed tree to the IR that Clang emits."""
