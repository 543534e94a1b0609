"""Finds the lowering that a generic builtin's row names."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Final

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir.values import Value
from hipfront.sema.context import unsupported
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall

# These take a pragma's flags, and so do their arguments.
_UNDER_PRAGMAS: Final = (
    "floats.classify",
    "floats.compare",
    "floats.in_class",
    "floats.infinity_sign",
    "floats.remainder",
)


@cache
def named_lowering(name: str) -> Callable[..., Value | None]:
    module, _, function = name.partition(".")
    lower: Callable[..., Value | None] = getattr(
        import_module(f"hipfront.codegen.builtins.generic.{module}"), function
    )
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
