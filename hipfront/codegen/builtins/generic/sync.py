"""The `__sync` operations, which work on integers of the object's size and are sequentially consistent."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.builtins.generic import instructions
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import AtomicOp, Op
from hipfront.ir.values import Value
from hipfront.sema.builtins.generic.atomics import object_type
from hipfront.target.atomics import Ordering
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr

_ORDER: Final = Ordering.SEQ_CST


def _object(f: Frame, expr: BuiltinCall) -> Place:
    """Clang takes a misaligned object for an aligned one."""
    place = lvalues.pointed_to(f, expr.arguments[0])
    return Place(place.pointer, max(place.align, object_type(expr).size))


def _as_integer(f: Frame, argument: Expr) -> Value:
    opcode = Op.PTRTOINT if isinstance(argument.type, t.PointerType) else Op.ZEXT
    return f.cast(opcode, scalars.value_of(f, argument), f.types.integer(8 * argument.type.size))


def _as_result(f: Frame, expr: BuiltinCall, integer: Value) -> Value:
    type = f.types.value(expr.type)
    return scalars.to_bool(f, integer) if type is ir.I1 else f.cast(Op.INTTOPTR, integer, type)


def update(f: Frame, expr: BuiltinCall, name: str, returns: str = "old") -> Value:
    operation = AtomicOp(name)
    place, operand = _object(f, expr), _as_integer(f, expr.arguments[1])
    old = instructions.update(f, operation, place, operand, _ORDER)
    return _as_result(f, expr, old if returns == "old" else instructions.updated(f, operation, old, operand))


def compare_exchange(f: Frame, expr: BuiltinCall, returns: str) -> Value:
    place = _object(f, expr)
    expected, desired = (_as_integer(f, argument) for argument in expr.arguments[1:])
    pair = instructions.compare_exchange(f, place, expected, desired, _ORDER, _ORDER)
    return _as_result(f, expr, f.extract_value(pair, 0)) if returns == "old" else f.extract_value(pair, 1)


def release(f: Frame, expr: BuiltinCall) -> None:
    instructions.store(
        f, c.zero(f.types.integer(8 * object_type(expr).size)), _object(f, expr), Ordering.RELEASE
    )
