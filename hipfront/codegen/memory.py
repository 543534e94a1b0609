"""Loading from places and storing to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.codegen import constants, variables
from hipfront.codegen.expressions import complexes
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import NO_ATTRS, aligned
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Value
from hipfront.sema.expressions import conversions
from hipfront.source.stack import recursive
from hipfront.tree import types as t
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.classes.records import BitField


def _widened(f: Frame, triple: ir.Type) -> ir.VectorType | None:
    """Three lanes are accessed as four, unless the hardware has an access of their size."""
    is_whole = triple.store_size == f.unit.machine.whole_triple
    return None if is_whole else ir.vector_type(ir.scalar_of(triple), 4)


def load(f: Frame, place: Place, type: Type) -> Value:
    lowered = f.types.value(type)
    if place.vector:
        vector = f.load(place.vector, place.pointer, place.align, place.volatile)
        if place.lane or not isinstance(lowered, ir.VectorType):
            return f.extract_element(vector, place.lane or c.intptr(place.lanes[0]))
        return f.shuffle(vector, None, place.lanes)
    if place.bit_field:
        return _load_bits(f, place, place.bit_field, lowered)
    if lowered is ir.I1:
        return _load_bool(f, place)
    if isinstance(type, t.ComplexType):
        return complexes.load(f, place, type)
    if lowered.is_padded:
        return f.cast(Op.TRUNC, f.read(f.types.memory(type), place), lowered)
    if lowered.is_triple and (wide := _widened(f, lowered)):
        return f.shuffle(f.load(wide, place.pointer, place.align, place.volatile), None, range(3))
    if place.access:
        return f.read(lowered, place)
    return f.load(lowered, place.pointer, place.align, place.volatile)


def _load_bool(f: Frame, place: Place) -> Value:
    byte = f.read(ir.I8, place)
    if not f.optimises:
        return f.compare(Predicate.NE, byte, c.zero(ir.I8))
    byte.attach(MetadataKind.RANGE, f.module.node(c.Int(ir.I8, 0), c.Int(ir.I8, 2)))
    byte.attach(MetadataKind.NOUNDEF, f.module.node())
    return f.cast(Op.TRUNC, byte, ir.I1)


def store(f: Frame, value: Value, place: Place, wants_result: bool = False, type: Type = t.VOID) -> Value:
    """Returns what was stored, which in a bit-field is less than was given.

    `type` only decides the padding of a _BitInt, and has a complex constant stored in parts.
    """
    stored = value
    if place.vector:
        old = f.load(place.vector, place.pointer, place.align, place.volatile)
        stored = _with_lanes(f, old, value, place, place.vector.count)
    elif place.bit_field:
        return _store_bits(f, value, place, place.bit_field, wants_result)
    elif isinstance(value, complexes.Parts) or isinstance(type, t.ComplexType):
        complexes.store(f, value, place)
        return value
    elif value.type is ir.I1:
        stored = f.cast(Op.ZEXT, value, ir.I8)
    elif value.type.is_padded:
        stored = f.int_cast(value, f.types.integer(8 * value.type.size), t.is_signed(type))
    elif value.type.is_triple and _widened(f, value.type):
        stored = f.shuffle(value, c.undef(value.type), range(4))
    f.write(stored, place)
    return value


def _with_lanes(f: Frame, vector: Value, value: Value, place: Place, count: int) -> Value:
    lanes = place.lanes
    if place.lane or not isinstance(value.type, ir.VectorType):
        return f.insert_element(vector, value, place.lane or c.intptr(lanes[0]))
    if len(lanes) == count:
        return f.shuffle(value, None, [lanes.index(lane) for lane in range(count)])
    extended = f.shuffle(value, None, [*range(len(lanes)), *[-1] * (count - len(lanes))])
    return f.shuffle(vector, extended, [count + lanes.index(i) if i in lanes else i for i in range(count)])


def _shifted(f: Frame, opcode: Op, value: Value, bits: int) -> Value:
    return f.binary(opcode, value, c.number(value.type, bits)) if bits else value


def _load_bits(f: Frame, place: Place, field: BitField, type: ir.Type) -> Value:
    value: Value = f.load(field.storage, place.pointer, place.align, place.volatile)
    above = field.storage.width - field.shift - field.width
    if field.signed:
        value = _shifted(f, Op.ASHR, _shifted(f, Op.SHL, value, above), field.shift + above)
    else:
        value = _shifted(f, Op.LSHR, value, field.shift)
        if above:
            value = f.binary(Op.AND, value, c.Int(field.storage, (1 << field.width) - 1))
    return f.int_cast(value, type, field.signed)


def _store_bits(f: Frame, value: Value, place: Place, field: BitField, wants_result: bool) -> Value:
    storage, mask = field.storage, (1 << field.width) - 1
    masked = merged = f.int_cast(value, storage, signed=False)
    if field.width != storage.width:
        old = f.load(storage, place.pointer, place.align, place.volatile)
        if value.type is not ir.I1:
            masked = f.binary(Op.AND, masked, c.Int(storage, mask))
        moved = _shifted(f, Op.SHL, masked, field.shift)
        merged = f.binary(Op.OR, f.binary(Op.AND, old, c.Int(storage, ~(mask << field.shift))), moved)
    f.store(merged, place.pointer, place.align, place.volatile)
    if not wants_result:
        return value
    if value.type is ir.I1 and not f.optimises:
        return f.compare(Predicate.NE, f.int_cast(masked, ir.I8, signed=False), c.zero(ir.I8))
    above = storage.width - field.width if field.signed else 0
    return f.int_cast(
        _shifted(f, Op.ASHR, _shifted(f, Op.SHL, masked, above), above), value.type, field.signed
    )


def pointee(f: Frame, pointer: Value, type: Type) -> Place:
    """An object of which nothing is known but its type."""
    known = type.is_scalar or conversions.is_complete(f.s, t.innermost_element(type), f.decl.at)
    place = Place(pointer, type.align if type.is_scalar else t.pointee_align(type) if known else 1)
    if type.qualifiers & t.VOLATILE:
        place.volatile = True
    if f.aliasing and known:
        f.aliasing.mark(place, type)
    return place


def load_reference(f: Frame, place: Place, type: t.ReferenceType) -> Place:
    pointer = f.read(f.types.value(type), place)
    target = pointee(f, pointer, type.referee)
    if not type.referee.address_space:
        pointer.attach(MetadataKind.NONNULL, f.module.node())
    if target.align > 1 and not isinstance(type.referee, t.FunctionType):
        pointer.attach(MetadataKind.ALIGN, f.module.node(c.i64(target.align)))
    return target


def transfer(f: Frame, name: str, to: Place, source: Place, size: Value) -> None:
    """A call of llvm.memcpy or one of its kin."""
    name = f"llvm.{name}.{to.pointer.type.suffix}.{source.pointer.type.suffix}.{size.type.suffix}"
    volatile = c.TRUE if to.volatile or source.volatile else c.FALSE
    call = f.intrinsic(name, ir.VOID, (to.pointer, source.pointer, size, volatile))
    call.argument_attrs = aligned(to.align), aligned(source.align), NO_ATTRS, NO_ATTRS


def fill(f: Frame, name: str, to: Place, byte: Value, size: Value) -> None:
    arguments = to.pointer, byte, size, c.TRUE if to.volatile else c.FALSE
    call = f.intrinsic(f"llvm.{name}.{to.pointer.type.suffix}.{size.type.suffix}", ir.VOID, arguments)
    call.argument_attrs = aligned(to.align), NO_ATTRS, NO_ATTRS, NO_ATTRS


def copy_bytes(f: Frame, to: Place, source: Place, size: int) -> None:
    transfer(f, "memcpy", to, source, c.intptr(size))


def fill_bytes(f: Frame, to: Place, byte: int, size: int) -> None:
    fill(f, "memset", to, c.Int(ir.I8, byte), c.intptr(size))


def occupied_size(type: Type, may_overlap: bool) -> int:
    """Another object may live in the tail padding of a base."""
    if isinstance(type, t.RecordType):
        return 0 if type.record.is_empty else type.record.data_size if may_overlap else type.size
    return type.size


def copy(f: Frame, to: Place, source: Place, type: Type, may_overlap: bool = False) -> None:
    if not isinstance(type, t.RecordType) or not type.record.is_empty:
        copy_bytes(f, to, source, occupied_size(type, may_overlap))
        if f.aliasing:
            f.code[-1].attachments = f.aliasing.of_copy(type)


@recursive
def has_volatile_member(type: Type) -> bool:
    record = t.record_of(type)
    parts = [part.type for part in record.parts] if record else []
    return any(part.qualifiers & t.VOLATILE or has_volatile_member(part) for part in parts)


def assign(f: Frame, to: Place, source: Place, type: Type) -> None:
    """A class's trivial assignment operator."""
    to = to.at(to.pointer)
    to.volatile |= has_volatile_member(type)
    copy(f, to, source, type, may_overlap=True)


def clear(f: Frame, place: Place, type: Type, may_overlap: bool = False) -> None:
    size = occupied_size(type, may_overlap)
    if size and f.types.zero_is_all_zeros(type):
        fill_bytes(f, place, 0, size)
    elif size:
        pattern = variables.private_constant(f.unit, ".null", constants.null(f.unit, type), place.align)
        copy_bytes(f, place, Place(pattern, place.align), size)
