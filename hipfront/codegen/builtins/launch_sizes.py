"""The sizes of the grid and of a work-group, which are in memory that the launch fills in."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import Instruction
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import INBOUNDS, NO_FLAGS, Flags, Op, Predicate
from hipfront.ir.values import Value
from hipfront.tree.expressions import BuiltinCall

_AXES: Final = "xyz"
_ABI_VERSION: Final = "__oclc_ABI_version"

# Offsets of the x members; y and z follow each.
_PACKET_GROUP_SIZE: Final = 4
_PACKET_GRID_SIZE: Final = 12
_IMPLICIT_GROUP_COUNT: Final = 0
_IMPLICIT_GROUP_SIZE: Final = 12
_IMPLICIT_REMAINDER: Final = 18


def _load(
    f: Frame, type: ir.Type, base: Value, offset: Value, flags: Flags, bounds: tuple[int, int] | None = None
) -> Instruction:
    """`bounds` are the least value, and one more than the greatest."""
    load = f.load(type, f.element_pointer(ir.I8, base, (offset,), flags), type.align)
    if bounds:
        load.attach(MetadataKind.RANGE, f.module.node(c.Int(type, bounds[0]), c.Int(type, bounds[1])))
    load.attach(MetadataKind.INVARIANT_LOAD, f.module.node())
    return load


def _load_grid_size(f: Frame, packet: Value, offset: Value, flags: Flags) -> Value:
    return _load(f, ir.I32, packet, offset, flags, (1, 1 << 32))


def _load_group_size(f: Frame, base: Value, offset: Value) -> Value:
    size = _load(f, ir.I16, base, offset, INBOUNDS, (1, 1025))
    size.attach(MetadataKind.NOUNDEF, f.module.node())
    return f.cast(Op.ZEXT, size, ir.I32)


def _dispatch_packet(f: Frame) -> Value:
    return f.intrinsic("llvm.amdgcn.dispatch.ptr", f.module.pointer(ir.CONSTANT), ())


def _group_id(f: Frame, axis: int) -> Value:
    return f.intrinsic(f"llvm.amdgcn.workgroup.id.{_AXES[axis]}", ir.I32, ())


def _axis(expr: BuiltinCall) -> int:
    return _AXES.index(expr.builtin.lowering_arguments[0])


def grid_size(f: Frame, expr: BuiltinCall) -> Value:
    return _load_grid_size(f, _dispatch_packet(f), c.i32(_PACKET_GRID_SIZE + 4 * _axis(expr)), NO_FLAGS)


def _from_implicit_arguments(f: Frame, expr: BuiltinCall, axis: int) -> Value:
    base = intrinsic_calls.invoke(f, intrinsic_calls.call_of(f, expr), expr, ())
    whole, partial = _IMPLICIT_GROUP_SIZE + 2 * axis, _IMPLICIT_REMAINDER + 2 * axis
    if f.unit.options.uniform_blocks:
        return _load_group_size(f, base, c.i64(whole))
    offset = c.i64(_IMPLICIT_GROUP_COUNT + 4 * axis)
    count = _load(f, ir.I32, base, offset, NO_FLAGS)
    count.attach(MetadataKind.NOUNDEF, f.module.node())
    is_whole = f.compare(Predicate.ULT, _group_id(f, axis), count)
    return _load_group_size(f, base, f.select(is_whole, c.i32(whole), c.i32(partial)))


def _from_dispatch_packet(f: Frame, axis: int) -> Value:
    packet = _dispatch_packet(f)
    size = _load_group_size(f, packet, c.i64(_PACKET_GROUP_SIZE + 2 * axis))
    if f.unit.options.uniform_blocks:
        return size
    group = _group_id(f, axis)
    grid = _load_grid_size(f, packet, c.i64(_PACKET_GRID_SIZE + 4 * axis), INBOUNDS)
    remainder = f.binary(Op.SUB, grid, f.binary(Op.MUL, group, size))
    return f.select(f.compare(Predicate.ULT, remainder, size), remainder, size)


def _linked_abi_version(f: Frame) -> Value:
    variable = f.module.globals.get(_ABI_VERSION) or m.GlobalVariable(
        f.module, _ABI_VERSION, ir.I32, ir.CONSTANT
    )
    return f.load(ir.I32, variable, ir.I32.align)


def workgroup_size(f: Frame, expr: BuiltinCall) -> Value:
    """As an i32. Code object version 5 moved it to the implicit arguments."""
    version, axis = f.unit.options.code_object_version, _axis(expr)
    if version is None:
        is_new = f.compare(Predicate.SGE, _linked_abi_version(f), c.i32(500))
        return f.select(is_new, _from_implicit_arguments(f, expr, axis), _from_dispatch_packet(f, axis))
    return _from_implicit_arguments(f, expr, axis) if version >= 5 else _from_dispatch_packet(f, axis)
