"""Calls of builtins, as their rows in the tables say."""

from __future__ import annotations

from hipfront.codegen.builtins import intrinsic_calls, lowerings
from hipfront.codegen.checks import hazards
from hipfront.codegen.frame import Frame
from hipfront.ir.operations import Op
from hipfront.ir.values import Value
from hipfront.tree.expressions import BuiltinCall


def emit(f: Frame, expr: BuiltinCall, may_be_wider: bool = False) -> Value:
    """`may_be_wider` is for a caller that will convert the result, and so can take it zero-extended."""
    hazards.check_call(f, expr)
    f.suspects.calls.append((expr, f.suspects.guard))
    if expr.builtin.is_generic:
        from hipfront.codegen.builtins.generic import dispatch  # many kernels use none

        if expr.builtin.name == "__builtin_printf":
            from hipfront.codegen.checks import formats

            formats.check(f, expr)
        return dispatch.emit(f, expr)
    if not expr.builtin.lowering:
        return intrinsic_calls.plain_call(f, expr)

    if expr.builtin.folder == "nvptx":
        from hipfront.codegen.builtins import nvidia_lowerings

        return nvidia_lowerings.LOWERINGS[expr.builtin.lowering](f, expr)

    value = lowerings.LOWERINGS[expr.builtin.lowering](f, expr)
    return value if may_be_wider else f.cast(Op.TRUNC, value, f.types.value(expr.type))
