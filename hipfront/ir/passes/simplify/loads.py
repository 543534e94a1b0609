"""Loads from constant globals."""

from __future__ import annotations

from bisect import bisect_right

from hipfront.ir import folding
from hipfront.ir.constants import Aggregate, Conversion, Filled, Int, Offset, poison, zero
from hipfront.ir.instructions import ElementPointerInst, LoadInst
from hipfront.ir.module import GlobalVariable, Linkage
from hipfront.ir.operations import Op
from hipfront.ir.passes.simplify.matching import operands_of
from hipfront.ir.types import I1, FloatType, IntType, StructType, Type, member_type, scalar_of
from hipfront.ir.values import Constant, Value


def _locate(pointer: Value) -> tuple[Value, int | None]:
    """The object and the offset in it, which is None if it varies."""
    offset: int | None = 0
    while True:
        step: int | None = 0
        if isinstance(pointer, ElementPointerInst):
            numbers = [index.signed for index in pointer.operands[1:] if isinstance(index, Int)]
            is_fixed = len(numbers) == len(pointer.operands) - 1
            step = folding.element_offset(pointer.source_etype, numbers) if is_fixed else None
            pointer = pointer.operands[0]
        elif isinstance(pointer, Offset):
            step = pointer.offset
            pointer = pointer.base
        elif isinstance(pointer, Conversion) and pointer.opcode == Op.ADDRSPACECAST:
            pointer = pointer.operand
        elif operands := operands_of(pointer, Op.ADDRSPACECAST):
            pointer = operands[0]
        else:
            return pointer, offset
        offset = None if offset is None or step is None else offset + step


def _member_at(whole: Aggregate, offset: int) -> tuple[Constant, int]:
    """The member that a byte is in or follows, and the byte's offset in it."""
    if isinstance(whole.type, StructType):
        index = bisect_right(whole.type.offsets, offset) - 1
        return whole.items[index], offset - whole.type.offsets[index]
    size = member_type(whole.type, 0).size
    index = min(offset // size, len(whole.items) - 1)
    return whole.items[index], offset - index * size


def _byte_at(constant: Constant, offset: int) -> int | None:
    while isinstance(constant, Aggregate) and offset < constant.type.store_size:
        if scalar_of(constant.type) is I1:
            return None
        constant, offset = _member_at(constant, offset)
    if isinstance(constant, Filled) or offset >= constant.type.store_size:
        return 0
    bits = folding.bits_of(constant)
    return bits[0] >> 8 * offset & 255 if bits else None


def _read(whole: Constant, offset: int, type: Type) -> Constant | None:
    part, rest = whole, offset
    while (part.type is not type or rest) and isinstance(part, Aggregate):
        part, rest = _member_at(part, rest)
    if part.type is type and not rest and scalar_of(type) is not I1:
        return part
    if isinstance(part, Filled) and rest + type.store_size <= part.type.store_size:
        return zero(type) if part.is_zero else Filled(type, part.filler)
    if not isinstance(scalar_of(type), (IntType, FloatType)) or type.store_size > 32:
        return None
    data = [byte for n in range(type.store_size) if (byte := _byte_at(whole, offset + n)) is not None]
    return folding.from_bits(type, int.from_bytes(data, "little")) if len(data) == type.store_size else None


def load(instruction: LoadInst) -> Value | None:
    if instruction.volatile or instruction.order:
        return None
    variable, offset = _locate(instruction.operands[0])
    if not isinstance(variable, GlobalVariable) or not variable.global_constant or not variable.initial_value:
        return None
    if variable.externally_initialized or variable.linkage_type is Linkage.WEAK:
        return None
    if offset is None or offset < 0:
        return zero(instruction.type) if variable.initial_value.is_zero else None
    if offset >= variable.value_type.size and not variable.initial_value.is_zero:
        return poison(instruction.type)
    return _read(variable.initial_value, offset, instruction.type)
