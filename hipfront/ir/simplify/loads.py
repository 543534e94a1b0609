"""Loads from constant globals."""

from __future__ import annotations

from bisect import bisect_right

from hipfront.ir import folding
from hipfront.ir.constants import Aggregate, Constant, Conversion, Filled, Int, Offset, Value, poison, zero
from hipfront.ir.instructions import ElementPointer, Instruction
from hipfront.ir.module import Variable
from hipfront.ir.simplify.matching import operands_of
from hipfront.ir.types import FloatType, IntType, StructType, Type, member_type, scalar_of


def _locate(pointer: Value) -> tuple[Value, int | None]:
    """The object and the offset in it, which is None if it varies."""
    offset: int | None = 0
    while True:
        step: int | None = 0
        if isinstance(pointer, ElementPointer):
            numbers = [index.signed for index in pointer.operands[1:] if isinstance(index, Int)]
            is_fixed = len(numbers) == len(pointer.operands) - 1
            step = folding.element_offset(pointer.source, numbers) if is_fixed else None
            pointer = pointer.operands[0]
        elif isinstance(pointer, Offset):
            step = pointer.offset
            pointer = pointer.base
        elif isinstance(pointer, Conversion) and pointer.opname == "addrspacecast":
            pointer = pointer.operand
        elif operands := operands_of(pointer, "addrspacecast"):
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
        if scalar_of(constant.type).text == "i1":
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
    if part.type is type and not rest and scalar_of(type).text != "i1":
        return part
    if isinstance(part, Filled) and rest + type.store_size <= part.type.store_size:
        return zero(type) if part.is_zero else Filled(type, part.ref)
    if not isinstance(scalar_of(type), (IntType, FloatType)) or type.store_size > 32:
        return None
    data = [byte for n in range(type.store_size) if (byte := _byte_at(whole, offset + n)) is not None]
    return folding.from_bits(type, int.from_bytes(data, "little")) if len(data) == type.store_size else None


def load(instruction: Instruction) -> Value | None:
    variable, offset = _locate(instruction.operands[0])
    if not isinstance(variable, Variable) or not variable.global_constant or not variable.initializer:
        return None
    if variable.externally_initialized or variable.linkage == "weak":
        return None
    if offset is None or offset < 0:
        return zero(instruction.type) if variable.initializer.is_zero else None
    if offset >= variable.value_type.size and not variable.initializer.is_zero:
        return poison(instruction.type)
    return _read(variable.initializer, offset, instruction.type)
