"""The LLVM struct that stands for a class, and where each field is in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import types as ir
from hipfront.sema.context import unsupported
from hipfront.source.integers import ceiling_quotient, round_up
from hipfront.source.stack import deeper
from hipfront.target.data_models import MODEL
from hipfront.tree import types as t
from hipfront.tree.declarations import Field, Function, Record, enclosing
from hipfront.tree.spelling import plain_name

if TYPE_CHECKING:
    from hipfront.codegen.types import Types

_REGISTER_SIZE: Final = MODEL.pointer_size


class _Part:
    def __init__(self, offset: int, type: ir.Type, fields: tuple[Field, ...] = ()) -> None:
        self.offset = offset
        self.type = type
        self.fields = fields


class BitField:
    def __init__(self, types: Types, field: Field, part: _Part) -> None:
        self.storage = types.integer(8 * part.type.size)
        self.storage_offset = part.offset
        self.shift = field.bit_offset - 8 * part.offset
        self.width = field.width or 0
        self.signed = t.is_signed(field.type)


def holds_no_data(types: Types, record: Record) -> bool:
    if record not in types.dataless:
        types.dataless[record] = not record.is_dynamic and deeper(6, _parts_hold_no_data, types, record)
    return types.dataless[record]


def _parts_hold_no_data(types: Types, record: Record) -> bool:
    bases = all(holds_no_data(types, base.record) for base in record.bases)
    return bases and all(is_dataless(types, field) for field in record.fields)


def is_dataless(types: Types, field: Field) -> bool:
    """Such a field has no element in the struct."""
    return field.width == 0 or (
        isinstance(field.type, t.RecordType) and holds_no_data(types, field.type.record)
    )


def has_flexible_array(record: Record) -> bool:
    return (
        bool(record.fields) and isinstance(last := record.fields[-1].type, t.ArrayType) and last.count is None
    )


def byte_array(size: int) -> ir.Type:
    return ir.I8 if size == 1 else ir.array_type(ir.I8, size)


def _spans(run: list[Field]) -> list[list[Field]]:
    """Adjacent bit-fields, split wherever one starts on a byte boundary."""
    spans: list[list[Field]] = []
    for field in run:
        if not spans or field.bit_offset % 8 == 0:
            spans.append([])
        spans[-1].append(field)
    return spans


def _access_unit(
    types: Types, record: Record, spans: list[list[Field]], limit_after_run: int
) -> tuple[ir.Type, int]:
    """The widest aligned integer that covers some leading spans, and how many it covers."""
    start = spans[0][0].offset
    best: tuple[ir.Type, int] | None = None
    for count, span in enumerate(spans, 1):
        size = ceiling_quotient(span[-1].bit_offset + (span[-1].width or 0), 8) - start
        integer = types.integer(8 * size)
        best = best or (integer if integer.size == size else byte_array(size), count)
        if (count > 1 and size > _REGISTER_SIZE) or integer.align > record.align or start % integer.align:
            break
        following = [later[0] for later in spans[count:]]
        limit = next((field.offset for field in following if field.width), limit_after_run)
        if start + integer.size <= limit:
            best = types.integer(8 * integer.size), count
        if following and not following[0].width:
            break
    assert best
    return best


def _bit_field_parts(types: Types, record: Record, run: list[Field], limit: int) -> list[_Part]:
    parts, spans = [], _spans(run)
    while spans:
        spans[0] = [field for field in spans[0] if field.width]
        count = 1
        if spans[0]:
            type, count = _access_unit(types, record, spans, limit)
            parts.append(_Part(spans[0][0].offset, type, tuple(f for span in spans[:count] for f in span)))
        del spans[:count]
    return parts


def _struct_parts(types: Types, record: Record) -> list[_Part]:
    parts = []
    if record.is_dynamic and not record.primary_base:
        parts.append(_Part(0, ir.PTR))
    bases = [base for base in record.bases if not base.is_virtual]
    if record.virtual_bases:
        primaries = {part.primary for part in record.subobjects[1:]} - {record.subobjects[0].primary}
        bases += [p.base for p in record.subobjects if p.base and p.is_virtual and p not in primaries]
    for base in bases:
        if not holds_no_data(types, base.record) and base.record.data_size:
            parts.append(_Part(base.offset, types.layout(base.record).as_base))
    run: list[Field] = []
    for field in record.fields:
        if field.width is not None:
            run.append(field)
        elif not is_dataless(types, field):
            parts += _bit_field_parts(types, record, run, field.offset)
            type = types.layout(field.shared_tail).as_base if field.shared_tail else types.memory(field.type)
            parts.append(_Part(field.offset, type, (field,)))
            run = []
    parts += _bit_field_parts(types, record, run, record.data_size)
    return sorted(parts, key=lambda part: part.offset)


def _padded(types: Types, parts: list[_Part], size: int, packed: bool) -> list[_Part]:
    result, end = [], 0
    align = 1 if packed else max((part.type.align for part in parts), default=1)
    for part in parts:
        if part.offset != round_up(end, 1 if packed else part.type.align):
            result.append(_Part(end, byte_array(part.offset - end)))
        result.append(part)
        end = part.offset + part.type.size
    if size != round_up(end, types.integer(8 * align).align):  # Clang asks an integer type for the alignment
        result.append(_Part(end, byte_array(size - end)))
    return result


def _name(record: Record) -> str:
    if not record.name and not record.typedef_name:
        return f"{record.keyword}.anon"
    scopes = [decl for decl in enclosing(record) if decl.parent]
    local = next((index for index, decl in enumerate(scopes) if isinstance(decl, Function)), len(scopes))
    return f"{record.keyword}.{'::'.join(map(plain_name, reversed(scopes[:local])))}"


def _check_pointer_members(types: Types, record: Record) -> None:
    """Clang gives 8 bytes to AMD's buffer pointers, which LLVM stores in 16 or 32."""
    for field in record.fields:
        element = t.innermost_element(field.type)
        if isinstance(element, t.PointerType) and types.value(element).size > element.size:
            space = element.pointee.address_space
            raise unsupported(field.at, f"a member that points into address space {space} is")


class RecordLayout:
    def __init__(self, types: Types, record: Record) -> None:
        self._types = types
        self.indices: dict[Field, int] = {}
        self.bit_fields: dict[Field, BitField] = {}
        _check_pointer_members(types, record)
        parts = self._union_parts(types, record) if record.is_union else _struct_parts(types, record)
        align = max((part.type.align for part in parts), default=1)
        own = [part for part in parts if part.offset < record.data_size] if record.virtual_bases else parts
        own_align = max((part.type.align for part in own), default=1)
        packed = any(part.offset % part.type.align for part in parts) or bool(
            record.size % align or record.data_size % own_align
        )
        whole = _padded(types, parts, record.size, packed)
        if record.is_union and parts and parts[0].type.size < record.size:
            whole = [parts[0], _Part(parts[0].type.size, byte_array(record.size - parts[0].type.size))]
        for index, part in enumerate(whole):
            for field in part.fields:
                self.indices[field] = index
                self._place_bit_field(field, part)
        self.type = types.module.add_struct(_name(record), [part.type for part in whole], packed)
        self._record, self._parts = record, own
        self._as_base = self.type if record.data_size == record.size else None

    def _place_bit_field(self, field: Field, part: _Part) -> None:
        if field.width:
            self.bit_fields[field] = BitField(self._types, field, part)

    def _union_parts(self, types: Types, record: Record) -> list[_Part]:
        candidates = []
        for field in record.fields:
            if field.width != 0:
                type = types.integer(round_up(field.width, 8)) if field.width else types.memory(field.type)
                unit = type if type.size <= record.size else byte_array(record.size)  # if it is packed
                self._place_bit_field(field, _Part(0, unit))
                candidates.append(type)
        if not candidates:
            return []
        storage = max(candidates, key=lambda type: (type.align, type.size))
        return [_Part(0, storage if storage.size <= record.size else byte_array(record.size))]

    @property
    def as_base(self) -> ir.StructType:
        """Without the tail padding that a derived class may use."""
        if not self._as_base:
            parts = _padded(self._types, self._parts, self._record.data_size, self.type.is_packed)
            elements = [part.type for part in parts]
            self._as_base = self._types.module.add_struct(
                self.type.name + ".base", elements, self.type.is_packed
            )
        return self._as_base
