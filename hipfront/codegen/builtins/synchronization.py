"""The AMDGCN builtins that have a memory order or a scope."""

from __future__ import annotations

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.checks import hazards
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.constants import Value
from hipfront.ir.instructions import Instruction, Suffixed, spell_ordering
from hipfront.sema.builtins.builtins import number_of, text_of
from hipfront.target.atomics import ORDERS, RELAXED, SCOPES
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


def _written_ordering(f: Frame, order: Expr, scope: Expr) -> str:
    return spell_ordering(ORDERS[number_of(order)], _scope(f, scope))


def _points_to_volatile(pointer: Expr) -> bool:
    while isinstance(pointer, x.Cast) and not pointer.explicit and pointer.kind != x.DECAY:
        pointer = pointer.operand
    return isinstance(pointer.type, t.PointerType) and bool(pointer.type.pointee.qualifiers & t.VOLATILE)


def _atomic(f: Frame, expr: BuiltinCall, ordering: str, volatile: bool) -> Value:
    operation = expr.builtin.lowering_arguments[0]
    place, value = lvalues.pointed_to(f, expr.arguments[0]), scalars.value_of(f, expr.arguments[1])
    type = value.type
    if operation == "fadd" and not type.is_floating:
        value = f.cast("bitcast", value, ir.shaped_like(type, ir.BFLOAT))
    opname = f"atomicrmw {'volatile ' * volatile}{operation}"
    detail = f"{ordering}, align {place.align}"
    old = f.add(Suffixed(value.type, f.temporary(), opname, (place.pointer, value), detail))
    if place.pointer.type is not ir.pointer_type(ir.SHARED):
        old.attachments = f", !amdgpu.no.fine.grained.memory {f.module.node('')}"
        if operation == "fadd" and type is ir.FLOAT:
            old.attachments += f", !amdgpu.ignore.denormal.mode {f.module.node('')}"
    return f.cast("bitcast", old, type)


def atomic_wrap(f: Frame, expr: BuiltinCall) -> Value:
    pointer, _, order, scope = expr.arguments
    return _atomic(f, expr, _written_ordering(f, order, scope), _points_to_volatile(pointer))


def atomic_float(f: Frame, expr: BuiltinCall) -> Value:
    return _atomic(f, expr, spell_ordering(RELAXED, "agent"), _points_to_volatile(expr.arguments[0]))


def atomic_lds(f: Frame, expr: BuiltinCall) -> Value:
    order, scope, volatile = expr.arguments[2:]
    return _atomic(f, expr, _written_ordering(f, order, scope), bool(number_of(volatile)))


def fence(f: Frame, expr: BuiltinCall) -> Instruction:
    order, scope, *spaces = expr.arguments
    result = f.add(Suffixed(ir.VOID, "", "fence", (), _written_ordering(f, order, scope)))
    for space in spaces:
        hazards.check_fence_space(f, space)
    names = sorted({_string(f, space) for space in spaces})
    if tags := [f.module.node(f'!"amdgpu-synchronize-as", !{ir.quote(name)}') for name in names]:
        result.attachments = f", !mmra {f.module.node(', '.join(tags)) if len(tags) > 1 else tags[0]}"
    return result


def scoped_call(f: Frame, expr: BuiltinCall) -> Value:
    call = intrinsic_calls.call_of(f, expr)
    operands = intrinsic_calls.operands_of(f, call, expr)
    scope = f.module.node("!" + ir.quote(_scope(f, expr.arguments[-1])))
    return intrinsic_calls.invoke(f, call, expr, [*operands, c.Constant(ir.METADATA, scope)])
