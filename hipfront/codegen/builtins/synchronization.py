"""The AMDGCN builtins that have a memory order or a scope."""

from __future__ import annotations

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.checks import hazards
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import types as ir
from hipfront.ir.instructions import AtomicUpdateInst, Instruction
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import AtomicOp, Op
from hipfront.ir.values import Value
from hipfront.sema.builtins.builtins import number_of, text_of
from hipfront.target.atomics import ORDERS, RELAXED, SCOPES, Ordering
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr


def _string(f: Frame, argument: Expr) -> str:
    scalars.value_of(f, argument)  # Clang leaves the characters in the module
    return text_of(argument)


def _scope(f: Frame, argument: Expr) -> str:
    if isinstance(argument, x.Literal):
        return SCOPES.get(number_of(argument), "")
    hazards.check_scope(f, argument)
    return _string(f, argument)


def _written_ordering(f: Frame, order: Expr, scope: Expr) -> tuple[Ordering, str]:
    return ORDERS[number_of(order)], _scope(f, scope)


def _points_to_volatile(pointer: Expr) -> bool:
    while isinstance(pointer, x.Cast) and not pointer.explicit and pointer.kind != x.DECAY:
        pointer = pointer.operand
    return isinstance(pointer.type, t.PointerType) and bool(pointer.type.pointee.qualifiers & t.VOLATILE)


def _atomic(f: Frame, expr: BuiltinCall, ordering: tuple[Ordering, str], volatile: bool) -> Value:
    operation = AtomicOp(expr.builtin.lowering_arguments[0])
    place, value = lvalues.pointed_to(f, expr.arguments[0]), scalars.value_of(f, expr.arguments[1])
    type = value.type
    if operation is AtomicOp.FADD and not type.is_floating:
        value = f.cast(Op.BITCAST, value, ir.shaped_like(type, ir.BFLOAT))
    old = f.add(AtomicUpdateInst(f.temporary(), operation, place.pointer, value))
    old.order, old.sync_scope = ordering
    old.volatile, old.align = volatile, place.align
    if place.pointer.type is not f.module.pointer(ir.SHARED):
        old.attach(MetadataKind.NO_FINE_GRAINED_MEMORY, f.module.node())
        if operation is AtomicOp.FADD and type is ir.FLOAT:
            old.attach(MetadataKind.IGNORE_DENORMAL_MODE, f.module.node())
    return f.cast(Op.BITCAST, old, type)


def atomic_wrap(f: Frame, expr: BuiltinCall) -> Value:
    pointer, _, order, scope = expr.arguments
    return _atomic(f, expr, _written_ordering(f, order, scope), _points_to_volatile(pointer))


def atomic_float(f: Frame, expr: BuiltinCall) -> Value:
    return _atomic(f, expr, (RELAXED, "agent"), _points_to_volatile(expr.arguments[0]))


def atomic_lds(f: Frame, expr: BuiltinCall) -> Value:
    order, scope, volatile = expr.arguments[2:]
    return _atomic(f, expr, _written_ordering(f, order, scope), bool(number_of(volatile)))


def fence(f: Frame, expr: BuiltinCall) -> Instruction:
    order, scope, *spaces = expr.arguments
    result = f.fence(*_written_ordering(f, order, scope))
    for space in spaces:
        hazards.check_fence_space(f, space)
    names = sorted({_string(f, space) for space in spaces})
    if tags := [f.module.node("amdgpu-synchronize-as", name) for name in names]:
        result.attach(MetadataKind.MMRA, f.module.node(*tags) if len(tags) > 1 else tags[0])
    return result


def scoped_call(f: Frame, expr: BuiltinCall) -> Value:
    call = intrinsic_calls.call_of(f, expr)
    operands = intrinsic_calls.operands_of(f, call, expr)
    scope = f.module.node(_scope(f, expr.arguments[-1]))
    return intrinsic_calls.invoke(f, call, expr, [*operands, scope])
