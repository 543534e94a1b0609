"""Lowering of the typed tree to the IR that Clang emits."""

from ..deferred_imports import defer

defer(
    __name__,
    """aggregates asm builtins classes coercion conditions constants generic lane_values lifetimes loops
    mangling_calls mangling_constraints mangling_expressions records structors switches vtables""",
)
