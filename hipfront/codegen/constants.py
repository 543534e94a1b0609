"""Constant values as LLVM constants, in the shapes that Clang gives them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.codegen import variables
from hipfront.codegen.classes import member_pointers, records, vtables
from hipfront.ir import constants as c
from hipfront.ir import folding
from hipfront.ir import types as ir
from hipfront.ir.operations import NO_FLAGS, Op
from hipfront.ir.values import Constant
from hipfront.sema.context import unsupported
from hipfront.source.integers import ceiling_quotient, round_up
from hipfront.source.stack import recursive
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Field, Function, Record, Variable
from hipfront.tree.expressions import StringLiteral
from hipfront.tree.values import Array, MemberPointer, Pointer, Union, Value, blank

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_LONGEST_TEXT: Final = 1 << 26  # for the repeats of one element
_LONG_RUN: Final = 8  # this many trailing zeros get an array of their own


def null(unit: CodeGenModule, type: t.Type) -> Constant:
    """A zero-initialised object."""
    if isinstance(type, t.PointerType):
        return unit.types.null_pointer(unit.types.memory(type))
    return (
        c.zero(unit.types.memory(type))
        if unit.types.zero_is_all_zeros(type)
        else in_memory(unit, blank(type, True), type)
    )


def _address(unit: CodeGenModule, pointer: Pointer, type: ir.Type) -> Constant:
    if not pointer.cell:
        number = folding.cast(Op.INTTOPTR, c.Int(unit.types.address_integer(type), pointer.offset), type)
        return number if number and pointer.path is None else unit.types.null_pointer(type)
    origin = pointer.cell.origin
    if isinstance(origin, Function):
        base: Constant = unit.function(origin)
    elif isinstance(origin, Variable):
        base = variables.address_of(unit, origin)
    elif isinstance(origin, StringLiteral):
        base = variables.string(unit, origin)
    else:
        raise unsupported(origin.at, "a temporary that a reference with static storage keeps alive is")
    if pointer.offset:
        base = c.Offset(base, pointer.offset, NO_FLAGS)
    return base if base.type is type else folding.cast(Op.ADDRSPACECAST, base, type) or base


def scalar(unit: CodeGenModule, value: Value, type: t.Type) -> Constant:
    lowered = unit.types.value(type)
    if isinstance(value, Pointer):
        return _address(unit, value, lowered)
    if isinstance(value, list):
        part = type.element if isinstance(type, t.ComplexType) else t.lane_type(type)
        return c.aggregate(lowered, [scalar(unit, lane, part) for lane in value])
    if value is None:
        return c.undef(lowered)
    if isinstance(type, t.MemberPointerType):
        return member_pointers.constant(unit, value if isinstance(value, MemberPointer) else None, type)
    assert isinstance(value, (int, float))
    return c.zero(lowered) if lowered is ir.PTR else c.number(lowered, value)


def in_memory(unit: CodeGenModule, value: Value, type: t.Type) -> Constant:
    if isinstance(type, t.ArrayType) and isinstance(value, Array):
        return _array(unit, value, type)
    if isinstance(type, t.RecordType):
        builder = _StructBuilder(unit)
        builder.add_record(value, type.record, 0, type.record)
        return builder.finish(unit.types.layout(type.record).type)
    if isinstance(type, t.BitIntType):
        held = unit.types.memory(type)
        return c.number(held, value) if isinstance(value, int) else c.undef(held)
    constant = scalar(unit, value, type)
    return (folding.cast(Op.ZEXT, constant, ir.I8) or constant) if constant.type is ir.I1 else constant


def _literal_struct(items: list[Constant], packed: bool) -> Constant:
    return c.aggregate(ir.literal_struct([item.type for item in items], packed), items)


def _uniform_array(items: list[Constant]) -> Constant | None:
    element = items[0].type
    same = all(item.type is element or item.type.text == element.text for item in items)
    return c.aggregate(ir.array_type(element, len(items)), items) if same else None


def _elements(unit: CodeGenModule, values: Sequence[Value], type: t.Type) -> list[Constant]:
    """A table of integers may be very long."""
    lowered = unit.types.memory(type) if type.is_integer else None
    if not isinstance(lowered, ir.IntType):
        return [in_memory(unit, value, type) for value in values]
    return [c.Int(lowered, v) if isinstance(v, int) else in_memory(unit, v, type) for v in values]


@recursive
def _is_blank(constant: Constant) -> bool:
    """Whether it has nothing but zeros and padding."""
    if isinstance(constant, c.Aggregate):
        return all(_is_blank(item) for item in {id(item): item for item in constant.items}.values())
    return constant.is_zero or c.is_undefined(constant)


@recursive
def _array(unit: CodeGenModule, array: Array, type: t.ArrayType) -> Constant:
    items = _elements(unit, array.items, type.element)
    if unlisted := array.count - len(items):
        filler = in_memory(unit, array.filler, type.element)
        if not filler.is_zero and _is_blank(filler):
            if type.size > limits.MOST_ELEMENTS:
                filler = c.zero(filler.type)
            elif not items and array.filler is not None:
                return _literal_struct([filler] * unlisted, packed=True)
        if not filler.is_zero and unlisted * len(filler.typed) > _LONGEST_TEXT:
            at = (t.record_of(type) or unit.s.globals).at
            raise limits.exceeded(at, "length of an array's text in the IR", _LONGEST_TEXT)
        if not filler.is_zero or array.is_string:
            items += [filler] * unlisted
    while items and items[-1].is_zero and not array.is_string:
        items.pop()
    element, zeros = unit.types.memory(type.element), array.count - len(items)
    if not items:
        return c.zero(unit.types.memory(type))
    if zeros < _LONG_RUN:
        items += [c.zero(element)] * zeros
        return _uniform_array(items) or _literal_struct(items, packed=True)
    head = _uniform_array(items) if len(items) >= _LONG_RUN else None
    return _literal_struct([*([head] if head else items), c.zero(ir.array_type(element, zeros))], packed=True)


class _StructBuilder:
    def __init__(self, unit: CodeGenModule) -> None:
        self.unit = unit
        self.items: dict[int, Constant] = {}  # by offset

    @recursive
    def add_record(self, value: Value, record: Record, offset: int, whole: Record) -> None:
        if isinstance(value, Union):
            if value.field:
                self.add_field(value.value, value.field, offset)
            return
        assert isinstance(value, list)
        if record.virtual_bases:
            raise unsupported(
                record.at, "clearing a class that has virtual bases and a null that is not zero is"
            )
        if record.is_dynamic and not record.primary_base:
            self.items[offset] = vtables.address_point(self.unit, whole, offset)
        for base in record.bases:
            self.add_record(value[base.slot], base.record, offset + base.offset, whole)
        for field in record.fields:
            self.add_field(value[field.slot], field, offset)

    def add_field(self, value: Value, field: Field, offset: int) -> None:
        if field.is_padding or records.is_dataless(self.unit.types, field):
            return
        if record := field.shared_tail:
            self.add_record(value, record, offset + field.offset, record)
            return
        if field.width is None:
            self.items[offset + field.offset] = in_memory(self.unit, value, field.type)
            return
        shift = field.bit_offset % 8
        bits = (value if isinstance(value, int) else 0) % (1 << field.width) << shift
        for index in range(ceiling_quotient(shift + field.width, 8)):
            earlier = self.items.get(offset + field.offset + index)
            byte = bits >> 8 * index | (earlier.value if isinstance(earlier, c.Int) else 0)
            self.items[offset + field.offset + index] = c.Int(ir.I8, byte)

    def laid_out(self, size: int, packed: bool) -> list[Constant] | None:
        """The items with their padding; None if they do not fall on their natural alignment."""
        result, end, align = [], 0, 1
        for offset, item in sorted(self.items.items(), key=lambda pair: pair[0]):
            item_align = 1 if packed else item.type.align
            if offset % item_align:
                return None
            if round_up(end, item_align) < offset:
                result.append(c.undef(records.byte_array(offset - end)))
            result.append(item)
            end, align = offset + item.type.size, max(align, item_align)
        if size % align:
            return None
        return [*result, c.undef(records.byte_array(size - end))] if round_up(end, align) < size else result

    def finish(self, named: ir.StructType) -> Constant:
        if not self.items:
            return c.undef(named)
        natural = self.laid_out(named.size, packed=False)
        items = natural or self.laid_out(named.size, packed=True) or []
        literal = ir.literal_struct([item.type for item in items], packed=not natural)
        return c.aggregate(named if literal.body == named.body else literal, items)
