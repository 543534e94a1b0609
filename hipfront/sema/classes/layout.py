"""Where the bases and fields of a class go, by the Itanium C++ ABI.

The primary base or the vtable pointer comes first, then the other bases, then the fields. An empty part
takes offset 0, unless that would give two empty classes of one type the same address. A class that is not
POD lends its tail padding to a derived class, so `data_size` can be less than `size`.
"""

from typing import Final

from hipfront.source.integers import round_up
from hipfront.tree.declarations import Base, Field, Record
from hipfront.tree.types import ArrayType, RecordType, Type, innermost_element, record_of

POINTER_SIZE: Final = 8


def takes_no_space(field: Field) -> bool:
    if "no_unique_address" in field.attributes and isinstance(field.type, RecordType):
        return field.type.record.is_empty
    return field.width == 0


def _empty_parts(type: Type, offset: int, limit: int) -> list[tuple[Record, int]]:
    """The empty classes within an object. Two of one type may not share an address."""
    found, pending = [], [(type, offset)]
    while pending:
        type, offset = pending.pop()
        if offset >= limit or not isinstance(innermost_element(type), RecordType):
            continue
        if isinstance(type, ArrayType):
            starts = range(offset, min(limit, offset + type.size), type.element.size or 1)
            pending += [(type.element, start) for start in starts]
        elif isinstance(type, RecordType) and type.record.has_empty_part:
            if type.record.is_empty:
                found.append((type.record, offset))
            pending += [(part.type, offset + part.offset) for part in type.record.parts]
    return found


class _Layout:
    def __init__(self, record: Record, align: int) -> None:
        self.record = record
        self.packed = "packed" in record.attributes
        self.data_bits = 0
        self.size = 0
        self.align = align
        self.empties: set[tuple[Record, int]] = set()
        sizes = [base.record.size for base in record.bases]
        sizes += [field.type.size for field in record.fields if takes_no_space(field)]
        self.overlap_limit = sum(sizes)  # beyond it, nothing can collide

    @property
    def data_size(self) -> int:
        return round_up(self.data_bits, 8) // 8

    def capped(self, align: int) -> int:
        return min(align, self.record.max_field_align or align)

    def place(self, type: Type, size: int, align: int, empty: bool) -> int:
        def collides(offset: int) -> bool:
            return not self.empties.isdisjoint(_empty_parts(type, offset, self.overlap_limit + 1))

        offset = 0
        if not self.record.is_union and (not empty or collides(0)):
            offset = round_up(self.data_size, align)
            while self.empties and collides(offset):
                offset += align
        if self.overlap_limit:
            self.empties.update(_empty_parts(type, offset, self.overlap_limit + 1))
        if not empty:
            self.data_bits = max(self.data_bits, 8 * (offset + size))
        self.size = max(self.size, offset + size)
        self.align = max(self.align, align)
        return offset

    def add_base(self, base: Base) -> None:
        record = base.record
        size = record.size if record.is_empty else record.data_size
        base.offset = self.place(record.type, size, self.capped(record.align), record.is_empty)

    def add_field(self, field: Field) -> None:
        type = innermost_element(field.type)
        keeps_align = isinstance(type, RecordType) and not type.record.is_pod
        keeps_align = keeps_align and isinstance(type, RecordType) and "packed" not in type.record.attributes
        packed = "packed" in field.attributes or (self.packed and not keeps_align)
        if field.width is not None:
            self.add_bit_field(field, field.width, packed)
            return
        align = self.capped(max(1 if packed else field.type.align, field.align))
        shared = None if takes_no_space(field) else field.shared_tail
        size = shared.data_size if shared else field.type.size
        field.bit_offset = 8 * self.place(field.type, size, align, takes_no_space(field))

    def add_bit_field(self, field: Field, width: int, packed: bool) -> None:
        unit, align = 8 * field.type.size, 8 * max(field.type.align, field.align)
        offset = 0 if self.record.is_union else self.data_bits
        if width:
            align = 8 * self.capped(align // 8) if not packed else max(1, 8 * field.align)
        straddles = offset % align + width > unit and not self.record.max_field_align
        if not width or straddles:
            offset = round_up(offset, align)
        elif field.align:
            offset = round_up(offset, 8 * field.align)
        field.bit_offset = offset
        self.data_bits = max(self.data_bits, offset + width)
        self.size = max(self.size, self.data_size)
        if field.name:
            self.align = max(self.align, align // 8)


def lay_out(record: Record, requested_align: int) -> None:
    layout = _Layout(record, max(requested_align, 1))
    record.primary_base = next((base for base in record.bases if base.record.is_dynamic), None)
    if record.primary_base:
        layout.add_base(record.primary_base)
    elif record.is_dynamic:
        layout.data_bits, layout.size = 8 * POINTER_SIZE, POINTER_SIZE
        layout.align = max(layout.align, 1 if layout.packed else layout.capped(POINTER_SIZE))
    for slot, base in enumerate(record.bases):
        base.slot = slot
        if base is not record.primary_base:
            layout.add_base(base)
    for slot, field in enumerate(record.fields, len(record.bases)):
        field.slot = slot
        layout.add_field(field)
    record.is_empty = (
        not record.is_dynamic
        and all(base.record.is_empty for base in record.bases)
        and all(field.is_padding or takes_no_space(field) for field in record.fields)
    )
    classes = [record_of(part.type) for part in record.parts]
    record.has_empty_part = record.is_empty or any(inner and inner.has_empty_part for inner in classes)
    record.align = layout.align
    record.size = round_up(layout.size or record.is_empty, layout.align)
    record.data_size = record.size if record.is_pod else layout.size
