"""Lowering of the builtins that every target has. A row names its lowering as `module.function`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir.constants import Value
from hipfront.ir.instructions import Call
from hipfront.sema.builtins import generic as rules
from hipfront.sema.builtins.generic import operands
from hipfront.sema.context import unsupported
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr


def emit(f: Frame, expr: BuiltinCall) -> Value:
    builtin = expr.builtin
    # Clang folds numbers here, but not vectors or pointers.
    is_number = t.representation(expr.type).is_arithmetic
    if "folds" in builtin.fields and is_number and (constant := scalars.folded(f, expr)):
        return constant
    if builtin.lowering:
        lower, words = rules.named_rule(__name__, builtin.fields["lowering"])
        result: Value | None = lower(f, expr, *words)
        return result or scalars.NOTHING
    if not builtin.call:
        raise unsupported(expr.at, f"'{builtin.name}' with arguments that are not constant is")
    return intrinsic_calls.plain_call(f, expr)


def arguments(f: Frame, expr: BuiltinCall) -> list[Value]:
    return [scalars.value_of(f, argument) for argument in expr.arguments]


def evaluated_again(f: Frame, argument: Expr, value: Value) -> Value:
    """Clang evaluates the argument of some builtins twice. We follow it unless that repeats a side effect."""
    return value if operands.has_side_effects(argument) else scalars.value_of(f, argument)


def overloaded(f: Frame, name: str, *values: Value) -> Call:
    """A call of an intrinsic whose result has the type of its first operand."""
    return f.intrinsic(f"llvm.{name}.{values[0].type.suffix}", values[0].type, values)


@contextmanager
def math_flag(f: Frame, *extra: str) -> Iterator[None]:
    outer, f.math_flags = f.math_flags, f.math_flags_with(*extra, *f.math_flags.split())
    yield
    f.math_flags = outer
