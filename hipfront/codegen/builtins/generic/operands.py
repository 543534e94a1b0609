"""What the lowerings of many generic builtins share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir.instructions import CallInst
from hipfront.ir.operations import OpFlag
from hipfront.ir.values import Value
from hipfront.sema.builtins.generic import operands
from hipfront.tree.expressions import BuiltinCall, Expr


def arguments(f: Frame, expr: BuiltinCall) -> list[Value]:
    return [scalars.value_of(f, argument) for argument in expr.arguments]


def evaluated_again(f: Frame, argument: Expr, value: Value) -> Value:
    """Clang evaluates the argument of some builtins twice. We follow it unless that repeats a side effect."""
    return value if operands.has_side_effects(argument) else scalars.value_of(f, argument)


def overloaded(f: Frame, name: str, *values: Value) -> CallInst:
    """A call of an intrinsic whose result has the type of its first operand."""
    return f.intrinsic(f"llvm.{name}.{values[0].type.suffix}", values[0].type, values)


@contextmanager
def math_flag(f: Frame, *extra: OpFlag) -> Iterator[None]:
    outer, f.math_flags = f.math_flags, f.math_flags.union(extra)
    yield
    f.math_flags = outer
