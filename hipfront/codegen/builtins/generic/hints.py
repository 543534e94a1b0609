"""What a program tells the compiler, and what it asks of it."""

from __future__ import annotations

from hipfront.codegen.builtins.generic.operands import arguments
from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import Op
from hipfront.ir.values import Value
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall


def first_argument(f: Frame, expr: BuiltinCall) -> Value:
    """A second is the value that it is expected to have, and a third how probable that is."""
    values = arguments(f, expr)
    if len(values) == 1 or not f.optimises:
        return values[0]
    type = values[0].type
    if len(values) == 2:
        return f.intrinsic(f"llvm.expect.{type.suffix}", type, values)
    probability = scalars.folded(f, expr.arguments[2]) or values[2]
    return f.intrinsic(f"llvm.expect.with.probability.{type.suffix}", type, (*values[:2], probability))


def assume(f: Frame, expr: BuiltinCall) -> None:
    """Sema has dropped a condition that has side effects."""
    for condition in arguments(f, expr):
        f.intrinsic("llvm.assume", ir.VOID, [condition])


def any_value(f: Frame, expr: BuiltinCall) -> Value:
    type = f.types.value(expr.type)
    return f.freeze(c.poison(type))


def unreachable(f: Frame, expr: BuiltinCall) -> None:
    f.unreachable()
    f.current_block()


def is_constant(f: Frame, expr: BuiltinCall) -> Value:
    argument = expr.arguments[0]
    if not t.representation(argument.type).is_arithmetic:
        return c.i32(0)
    value = scalars.value_of(f, argument)
    return f.cast(Op.ZEXT, f.intrinsic(f"llvm.is.constant.{value.type.suffix}", ir.I1, [value]), ir.I32)
