"""Finds the lowering that a generic builtin's row names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.builtins.generic import (
    atomics,
    bits,
    fences,
    floats,
    hints,
    library,
    memory,
    overflow,
    sync,
    vectors,
)
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir.values import Value
from hipfront.sema.context import unsupported
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall

_MODULES: Final = {
    "atomics": atomics,
    "bits": bits,
    "fences": fences,
    "floats": floats,
    "hints": hints,
    "library": library,
    "memory": memory,
    "overflow": overflow,
    "sync": sync,
    "vectors": vectors,
}
# These take a pragma's flags, and so do their arguments.
_UNDER_PRAGMAS: Final = (
    "floats.classify",
    "floats.compare",
    "floats.in_class",
    "floats.infinity_sign",
    "floats.remainder",
)


def named_lowering(name: str) -> Callable[..., Value | None]:
    module, _, function = name.partition(".")
    lower: Callable[..., Value | None] = getattr(_MODULES[module], function)
    return lower


def _lowered(f: Frame, expr: BuiltinCall) -> Value:
    return named_lowering(expr.builtin.lowering)(f, expr, *expr.builtin.lowering_arguments) or scalars.NOTHING


def emit(f: Frame, expr: BuiltinCall) -> Value:
    builtin = expr.builtin
    # Clang folds numbers here, but not vectors or pointers.
    is_number = t.representation(expr.type).is_arithmetic
    if "folds" in builtin.fields and is_number and (constant := scalars.folded(f, expr)):
        return constant
    if builtin.lowering in _UNDER_PRAGMAS:
        with f.pragma_flags():
            return _lowered(f, expr)
    if builtin.lowering:
        return _lowered(f, expr)
    if not builtin.call:
        raise unsupported(expr.at, f"'{builtin.name}' with arguments that are not constant is")
    return intrinsic_calls.plain_call(f, expr)
