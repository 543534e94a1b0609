"""Reading and writing an object as the other LLVM type in which the ABI passes it."""

from __future__ import annotations

from hipfront.codegen import memory
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import types as ir
from hipfront.ir.operations import Op
from hipfront.ir.values import Value


def element_place(f: Frame, place: Place, struct: ir.StructType, index: int) -> Place:
    return place.at(f.field_pointer(struct, place.pointer, index), struct.offsets[index])


def _first_element(f: Frame, place: Place, type: ir.Type, size: int) -> tuple[Place, ir.Type]:
    """Enters leading elements for as long as they cover the access."""
    while isinstance(type, ir.StructType) and type.elements:
        if type.elements[0].store_size < min(size, type.store_size):
            break
        place, type = element_place(f, place, type, 0), type.elements[0]
    return place, type


def _as_integer_or_pointer(f: Frame, value: Value, type: ir.Type) -> Value:
    if isinstance(value.type, ir.PointerType):
        if isinstance(type, ir.PointerType):
            return f.cast(Op.ADDRSPACECAST, value, type)
        value = f.cast(Op.PTRTOINT, value, ir.INTPTR)
    if isinstance(type, ir.PointerType):
        return f.cast(Op.INTTOPTR, f.int_cast(value, ir.INTPTR, signed=False), type)
    return f.int_cast(value, type, signed=False)


def _temporary(f: Frame, type: ir.Type, object: Place, name: str) -> Place:
    return f.stack(type, max(type.preferred_align, object.align), name)


def load(f: Frame, place: Place, held: ir.Type, wanted: ir.Type) -> Value:
    if held is not wanted:
        place, held = _first_element(f, place, held, wanted.size)
    if isinstance(held, (ir.IntType, ir.PointerType)) and isinstance(wanted, (ir.IntType, ir.PointerType)):
        return _as_integer_or_pointer(f, f.load(held, place.pointer, place.align), wanted)
    if held.size < wanted.size:
        larger = _temporary(f, wanted, place, "coerce")
        memory.copy_bytes(f, larger, place, held.size)
        place = larger
    return f.load(wanted, place.pointer, place.align)


def store(f: Frame, value: Value, place: Place, held: ir.Type, size: int) -> None:
    """No more than `size` bytes are written."""
    type = value.type
    if not size:
        return
    if held is not type:
        place, held = _first_element(f, place, held, type.size)
    if type.size <= size and isinstance(type, ir.StructType):
        for index in range(len(type.elements)):
            element = element_place(f, place, type, index)
            f.store(f.extract_value(value, index), element.pointer, element.align, place.volatile)
    elif type.size <= size or isinstance(type, ir.IntType):
        value = value if type.size <= size else f.cast(Op.TRUNC, value, f.types.integer(8 * size))
        f.store(value, place.pointer, place.align, place.volatile)
    else:
        larger = _temporary(f, type, place, "tmp.coerce")
        f.store(value, larger.pointer, larger.align)
        memory.copy_bytes(f, place, larger, size)
