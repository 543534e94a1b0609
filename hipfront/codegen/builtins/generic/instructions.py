"""LLVM's atomic instructions."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.builtins.generic.operands import overloaded
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import AtomicUpdateInst, CompareExchangeInst, Instruction, MemoryInst
from hipfront.ir.operations import AtomicOp, Op, Predicate
from hipfront.ir.values import Value
from hipfront.target.atomics import Ordering


def _scope(f: Frame, name: str) -> str:
    return f.unit.machine.scope_names.get(name, name)


def fence(f: Frame, order: Ordering, scope: str) -> None:
    f.fence(order, _scope(f, scope))


def _atomic(f: Frame, access: MemoryInst, place: Place, order: Ordering, scope: str) -> Instruction:
    access.align, access.volatile = place.align, place.volatile
    access.order, access.sync_scope = order, _scope(f, scope)
    return access


def load(f: Frame, type: ir.Type, place: Place, order: Ordering, scope: str = "") -> Instruction:
    return _atomic(f, f.load(type, place.pointer, place.align), place, order, scope)


def store(f: Frame, value: Value, place: Place, order: Ordering, scope: str = "") -> Instruction:
    return _atomic(f, f.store(value, place.pointer, place.align), place, order, scope)


def update(
    f: Frame, operation: AtomicOp, place: Place, value: Value, order: Ordering, scope: str = ""
) -> Instruction:
    return _atomic(
        f, f.add(AtomicUpdateInst(f.temporary(), operation, place.pointer, value)), place, order, scope
    )


def compare_exchange(
    f: Frame,
    place: Place,
    expected: Value,
    desired: Value,
    success: Ordering,
    failure: Ordering,
    scope: str = "",
    weak: bool = False,
) -> Instruction:
    exchange = f.add(CompareExchangeInst(f.temporary(), [place.pointer, expected, desired], failure, weak))
    return _atomic(f, exchange, place, success, scope)


_COMPARISONS: Final = {
    AtomicOp.MAX: Predicate.SGT,
    AtomicOp.MIN: Predicate.SLT,
    AtomicOp.UMAX: Predicate.UGT,
    AtomicOp.UMIN: Predicate.ULT,
}
_INTRINSICS: Final = {AtomicOp.FMAX: "maxnum", AtomicOp.FMIN: "minnum"}


def updated(f: Frame, operation: AtomicOp, old: Value, operand: Value) -> Value:
    """What an `atomicrmw` left in memory."""
    if operation in _COMPARISONS:
        return f.select(f.compare(_COMPARISONS[operation], old, operand), old, operand)
    if operation in _INTRINSICS:
        return overloaded(f, _INTRINSICS[operation], old, operand)
    if operation is AtomicOp.NAND:
        return f.binary(Op.XOR, f.binary(Op.AND, old, operand), c.number(old.type, -1))
    return f.binary(Op(operation), old, operand)
