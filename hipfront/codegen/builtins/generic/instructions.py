"""LLVM's atomic instructions."""

from __future__ import annotations

from hipfront.codegen.builtins.generic import overloaded
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.constants import Value
from hipfront.ir.instructions import Instruction, Suffixed, spell_ordering


def _ordering(f: Frame, order: str, scope: str) -> str:
    return spell_ordering(order, f.unit.machine.scope_names.get(scope, scope))


def fence(f: Frame, order: str, scope: str) -> None:
    f.add(Suffixed(ir.VOID, "", "fence", (), _ordering(f, order, scope)))


def _spell(
    f: Frame, instruction: Instruction, opname: str, place: Place, order: str, scope: str, operation: str = ""
) -> Instruction:
    instruction.opname = " ".join(filter(None, (opname, "volatile" * place.volatile, operation)))
    instruction.detail = f"{_ordering(f, order, scope)}, align {place.align}"
    return instruction


def load(f: Frame, type: ir.Type, place: Place, order: str, scope: str = "") -> Instruction:
    return _spell(f, f.load(type, place.pointer, place.align), "load atomic", place, order, scope)


def store(f: Frame, value: Value, place: Place, order: str, scope: str = "") -> Instruction:
    return _spell(f, f.store(value, place.pointer, place.align), "store atomic", place, order, scope)


def update(f: Frame, operation: str, place: Place, value: Value, order: str, scope: str = "") -> Instruction:
    instruction = f.add(Suffixed(value.type, f.temporary(), "", (place.pointer, value)))
    return _spell(f, instruction, "atomicrmw", place, order, scope, operation)


def compare_exchange(
    f: Frame, place: Place, expected: Value, desired: Value, orders: str, scope: str = "", weak: bool = False
) -> Instruction:
    """`orders` is that for success, then that for failure."""
    type = ir.StructType([expected.type, ir.I1])
    instruction = f.add(Suffixed(type, f.temporary(), "", (place.pointer, expected, desired)))
    return _spell(f, instruction, "cmpxchg weak" if weak else "cmpxchg", place, orders, scope)


_COMPARISONS = {"max": "sgt", "min": "slt", "umax": "ugt", "umin": "ult"}


def updated(f: Frame, operation: str, old: Value, operand: Value) -> Value:
    """What an `atomicrmw` left in memory."""
    if operation in _COMPARISONS:
        return f.select(f.compare(_COMPARISONS[operation], old, operand), old, operand)
    if operation in ("fmax", "fmin"):
        return overloaded(f, operation[1:] + "num", old, operand)
    if operation == "nand":
        return f.binary("xor", f.binary("and", old, operand), c.number(old.type, -1))
    return f.binary(operation, old, operand)
