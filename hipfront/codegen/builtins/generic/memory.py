"""The builtins that take pointers: copies, non-temporal access, alignment and the stack."""

from __future__ import annotations

from typing import Final

from hipfront.codegen import memory
from hipfront.codegen.builtins.generic.operands import arguments
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import AlignmentAssumption, LoadInst, StoreInst
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import INBOUNDS, Op, Predicate
from hipfront.ir.values import Value
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr

_LARGEST_ALIGNMENT: Final = 1 << 32
_ALLOCA_ALIGNMENT: Final = 8


def _plain_place(f: Frame, pointer: Expr) -> Place:
    """These builtins use a pointer's alignment, but make no volatile access."""
    place = lvalues.pointed_to(f, pointer)
    return Place(place.pointer, place.align)


def copy(f: Frame, expr: BuiltinCall, name: str, variant: str = "") -> Value:
    places = [_plain_place(f, pointer) for pointer in expr.arguments[:2]]
    to, source = reversed(places) if variant == "source_first" else places
    size = scalars.value_of(f, expr.arguments[2])
    memory.transfer(f, name, to, source, size)
    end = f.element_pointer(ir.I8, to.pointer, [size], INBOUNDS) if variant == "to_end" else to.pointer
    return scalars.NOTHING if expr.type is t.VOID else end


def fill(f: Frame, expr: BuiltinCall, name: str) -> Value:
    """Without a byte among the arguments, it is zero."""
    pointer, *given, size = expr.arguments
    to = _plain_place(f, pointer)
    byte = f.cast(Op.TRUNC, scalars.value_of(f, given[0]), ir.I8) if given else c.zero(ir.I8)
    memory.fill(f, name, to, byte, scalars.value_of(f, size))
    return scalars.NOTHING if expr.type is t.VOID else to.pointer


def nontemporal(f: Frame, expr: BuiltinCall) -> Value:
    *stored, pointer = expr.arguments
    value = scalars.value_of(f, stored[0]) if stored else None
    place, start = _plain_place(f, pointer), len(f.code)
    f.holding(place, stored[0].type if stored else expr.type)
    result = memory.store(f, value, place) if value else memory.load(f, place, expr.type)
    for access in f.code[start:]:
        # Clang leaves the mark off a load of three lanes that it widens to four.
        is_widened = isinstance(access.type, ir.VectorType) and access.type is not result.type
        if isinstance(access, (LoadInst, StoreInst)) and not is_widened:
            access.attach(MetadataKind.NONTEMPORAL, f.module.node(c.i32(1)))
    return scalars.NOTHING if value else result


def prefetch(f: Frame, expr: BuiltinCall) -> None:
    pointer, *given = arguments(f, expr)
    defaults = [c.i32(parameter.default or 0) for parameter in expr.builtin.parameters[len(given) + 1 :]]
    data_cache = c.i32(1)
    f.intrinsic(f"llvm.prefetch.{pointer.type.suffix}", ir.VOID, (pointer, *given, *defaults, data_cache))


def assume_aligned(f: Frame, expr: BuiltinCall) -> Value:
    pointer, alignment, *offset = arguments(f, expr)
    assert isinstance(alignment, c.Int)
    callee = f.module.intrinsic("llvm.assume", ir.VOID, [c.TRUE])
    bundle = pointer, c.intptr(min(alignment.value, _LARGEST_ALIGNMENT)), *offset
    f.add(AlignmentAssumption(ir.VOID, "", [callee, *bundle]))
    return pointer


def aligned(f: Frame, expr: BuiltinCall, direction: str) -> Value:
    value, boundary = arguments(f, expr)
    is_pointer = isinstance(value.type, ir.PointerType)
    integer = value.type.index_type if isinstance(value.type, ir.PointerType) else value.type
    mask = f.binary(Op.SUB, f.int_cast(boundary, integer, signed=False), c.number(integer, 1))
    if direction == "test":
        return f.compare(
            Predicate.EQ, f.binary(Op.AND, f.cast(Op.PTRTOINT, value, integer), mask), c.zero(integer)
        )
    if direction == "up":
        value = (
            f.element_pointer(ir.I8, value, [mask], INBOUNDS) if is_pointer else f.binary(Op.ADD, value, mask)
        )
    kept = f.binary(Op.XOR, mask, c.number(integer, -1))
    if is_pointer:
        return f.intrinsic(f"llvm.ptrmask.{value.type.suffix}.{integer.suffix}", value.type, (value, kept))
    return f.binary(Op.AND, value, kept)


def alloca(f: Frame, expr: BuiltinCall) -> Value:
    size, *given = arguments(f, expr)
    align = given[0].value // 8 if given and isinstance(given[0], c.Int) else _ALLOCA_ALIGNMENT
    return f.in_space(f.add(f.new_alloca(ir.I8, align, "dynamic", size)), ir.GENERIC)
