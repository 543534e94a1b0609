"""Where the bases and fields of a class go, by the Itanium C++ ABI.

The primary base or the vtable pointer comes first, then the other bases, the fields and the virtual bases.
An empty part takes offset 0, unless that would give two empty classes of one type the same address. A class
that is not POD lends its tail padding to a derived class, so `data_size` can be less than `size`. A virtual
base that is only a vtable pointer may be a primary base, and then lies where the subobject that claims it is.
"""

from collections.abc import Sequence

from hipfront.sema.classes import hierarchy
from hipfront.source.integers import round_up
from hipfront.source.stack import recursive
from hipfront.tree.declarations import Base, Field, Record, Subobject
from hipfront.tree.types import POINTER_SIZE, ArrayType, RecordType, Type, innermost_element, record_of


def takes_no_space(field: Field) -> bool:
    if "no_unique_address" in field.attributes and isinstance(field.type, RecordType):
        return field.type.record.is_empty
    return field.width == 0


def _empty_parts(type: Type, offset: int, limit: int, as_base: bool) -> list[tuple[Record, int]]:
    """The empty classes within an object. Two of one type may not share an address."""
    found, pending = [], [(type, offset, as_base)]
    while pending:
        type, offset, as_base = pending.pop()
        if offset >= limit or not isinstance(innermost_element(type), RecordType):
            continue
        if isinstance(type, ArrayType):
            starts = range(offset, min(limit, offset + type.size), type.element.size or 1)
            pending += [(type.element, start, False) for start in starts]
        elif isinstance(type, RecordType) and type.record.has_empty_part:
            record = type.record
            if record.is_empty:
                found.append((record, offset))
            bases = [base for base in record.bases if not base.is_virtual]
            bases += () if as_base else record.virtual_bases
            pending += [(base.type, offset + base.offset, True) for base in bases]
            pending += [(field.type, offset + field.offset, False) for field in record.fields]
    return found


def _primary_base(record: Record) -> Base | None:
    for base in record.bases:
        if base.record.is_dynamic and not base.is_virtual:
            return base
    parts = record.subobjects
    bare = [p for p in parts if p.is_virtual and p.record.is_dynamic and p.record.data_size == POINTER_SIZE]
    taken = {part.primary for part in parts}
    return next((part.base for part in (*[p for p in bare if p not in taken], *bare)), None)


@recursive
def _claim_primaries(part: Subobject, met: set[Subobject], claims: dict[Subobject, Subobject]) -> None:
    """The first subobject that has a virtual base as its primary one takes it, even from its own bases."""
    met.add(part)
    primary = part.primary if part.primary and part.primary.is_virtual else None
    takes = primary not in met or primary not in claims
    if primary and takes and primary in met:
        claims[primary] = part
    for base in part.bases:
        if base not in met:
            _claim_primaries(base, met, claims)
    if primary and takes:
        claims[primary] = part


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
        if record.virtual_bases:  # which may come after everything else
            sizes += [part.type.size + part.type.align for part in (*record.parts, *record.virtual_bases)]
            sizes += [record.align + POINTER_SIZE, *[field.align for field in record.fields]]
        self.claims: dict[Subobject, Subobject] = {}  # by the virtual base
        self.overlap_limit = sum(sizes)  # beyond it, nothing can collide

    @property
    def data_size(self) -> int:
        return round_up(self.data_bits, 8) // 8

    def capped(self, align: int) -> int:
        return min(align, self.record.max_field_align or align)

    def _empties_at(
        self, type: Type, bases: Sequence[tuple[Base, int]], offset: int
    ) -> list[tuple[Record, int]]:
        limit = self.overlap_limit + 1
        if not bases:
            return _empty_parts(type, offset, limit, as_base=False)
        return [e for base, start in bases for e in _empty_parts(base.type, offset + start, limit, True)]

    def _collides(self, type: Type, bases: Sequence[tuple[Base, int]], offset: int) -> bool:
        return bool(self.empties) and not self.empties.isdisjoint(self._empties_at(type, bases, offset))

    def place(
        self, type: Type, size: int, align: int, empty: bool, bases: Sequence[tuple[Base, int]] = ()
    ) -> int:
        """A base comes with `bases`: itself and the virtual ones that lie in it, with their offsets in it."""
        offset = 0
        if not self.record.is_union and (not empty or self._collides(type, bases, 0)):
            offset = round_up(self.data_size, align)
            while self._collides(type, bases, offset):
                offset += align
        if self.overlap_limit:
            self.empties.update(self._empties_at(type, bases, offset))
        if not empty:
            self.data_bits = max(self.data_bits, 8 * (offset + size))
        self.size = max(self.size, offset + size)
        self.align = max(self.align, align)
        return offset

    def add_base(self, base: Base) -> None:
        record = base.record
        size = record.size if record.is_empty else record.data_size
        bases = [(base, 0), *self.claimed_within(base)] if self.claims else [(base, 0)]
        offset = self.place(record.type, size, self.capped(record.base_align), record.is_empty, bases)
        for placed, start in bases:
            placed.offset = offset + start

    def claimed_within(self, base: Base) -> list[tuple[Base, int]]:
        found = []
        pending = [(part, 0) for part in self.record.subobjects if part.base is base]
        while pending:
            part, offset = pending.pop()
            if (primary := part.primary) and primary.base and self.claims.get(primary) is part:
                found.append((primary.base, offset))
                pending.append((primary, offset))
            pending += [(p, offset + p.base.offset) for p in part.bases if p.base and not p.is_virtual]
        return found

    def choose_primary(self) -> None:
        record = self.record
        whole, *parts = record.subobjects = hierarchy.subobjects(record)
        record.primary_base = _primary_base(record)
        whole.primary = next((part for part in parts if part.base is record.primary_base), None)
        if record.virtual_bases:
            _claim_primaries(whole, set(), self.claims)

    def add_virtual_bases(self) -> None:
        for part in self.record.subobjects:
            if part.is_virtual and part.base and part not in self.claims:
                self.add_base(part.base)
        for part in self.record.subobjects:
            if part.base:
                part.offset = part.base.offset + (0 if part.is_virtual else part.derived[0].offset)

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


def may_differ_on_windows(record: Record) -> bool:
    """Device code lays a class out as the host does, and Microsoft's rules agree only for plain ones."""
    if record.is_dynamic or len(record.bases) > 1 or "packed" in record.attributes:
        return True
    if any(base.record.data_size != base.record.size and not base.record.is_empty for base in record.bases):
        return True
    starts_empty = any((inner := record_of(f.type)) and inner.has_empty_part for f in record.fields[:1])
    return (starts_empty and bool(record.bases)) or any(
        field.width is not None or "no_unique_address" in field.attributes for field in record.fields
    )


def lay_out(record: Record, requested_align: int) -> None:
    layout = _Layout(record, max(requested_align, 1))
    if record.is_dynamic:
        layout.choose_primary()
    if record.primary_base:
        layout.add_base(record.primary_base)
    elif record.is_dynamic:
        layout.data_bits, layout.size = 8 * POINTER_SIZE, POINTER_SIZE
        layout.align = max(layout.align, 1 if layout.packed else layout.capped(POINTER_SIZE))
    for slot, base in enumerate(record.bases):
        base.slot = slot
        if base is not record.primary_base and not base.is_virtual:
            layout.add_base(base)
    for slot, field in enumerate(record.fields, len(record.bases)):
        field.slot = slot
        layout.add_field(field)
    record.base_align, own_size = layout.align, layout.size
    if record.is_dynamic:
        layout.add_virtual_bases()
    record.is_empty = (
        not record.is_dynamic
        and all(base.record.is_empty for base in record.bases)
        and all(field.is_padding or takes_no_space(field) for field in record.fields)
    )
    classes = [record_of(part.type) for part in record.parts]
    record.has_empty_part = record.is_empty or any(inner and inner.has_empty_part for inner in classes)
    record.align = layout.align
    record.size = round_up(layout.size or record.is_empty, layout.align)
    record.data_size = record.size if record.is_pod else own_size
