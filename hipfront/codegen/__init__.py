"""Lowering of the typed tree to the IR that Clang emits."""

from ..deferred_imports import defer

defer(
    __name__,
    """aggregates aliasing asm asm_operands builtins classes coercion conditions constants generic lane_values
    lifetimes loops lowerings mangling_calls mangling_constraints mangling_expressions nvidia_lowerings printf
    records structors switches vtables""",
)
