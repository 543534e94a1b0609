"""Keeps all the bytes of a union that is passed or returned by value.

LLVM has no unions, so a union has the type of its most aligned member. A value of that type does not carry
the type's padding, where another member may keep data. Clang loses those bytes. We pass such a union, and
any class that holds one, as an array of integers of the same size.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import types as ir
from hipfront.source.integers import ceiling_quotient
from hipfront.source.stack import recursive
from hipfront.tree import types as t
from hipfront.tree.declarations import Field

if TYPE_CHECKING:
    from hipfront.codegen.types import Types

_LARGEST_COMPARED: Final = 1 << 20  # a larger union whose type has padding is taken to have data there


def _span(start: int, end: int) -> int:
    """A set of bytes is an integer with a bit for each."""
    return (1 << end) - (1 << start)


def _repeated(element: int, stride: int, count: int) -> int:
    return element * (_span(0, stride * count) // _span(0, stride)) if stride else 0


@recursive
def _carried_bytes(type: ir.Type) -> int:
    if isinstance(type, ir.ArrayType):
        return _repeated(_carried_bytes(type.element), type.element.size, type.count)
    if isinstance(type, ir.StructType):
        return sum([_carried_bytes(e) << at for e, at in zip(type.elements, type.offsets, strict=True)])
    return _span(0, type.store_size)


@recursive
def _data_bytes(types: Types, type: t.Type) -> int:
    if isinstance(type, t.ArrayType):
        return _repeated(_data_bytes(types, type.element), type.element.size, type.count or 0)
    if not isinstance(type, t.RecordType):
        return _carried_bytes(types.memory(type))
    found = _carried_bytes(ir.PTR) if type.record.is_dynamic else 0
    for part in type.record.parts:
        if not isinstance(part, Field) or part.width is None:
            found |= _data_bytes(types, part.type) << part.offset
        elif not part.is_padding:
            found |= _span(part.bit_offset // 8, ceiling_quotient(part.bit_offset + part.width, 8))
    return found


@recursive
def _has_padding(type: ir.Type) -> bool:
    if isinstance(type, ir.ArrayType):
        return _has_padding(type.element)
    if isinstance(type, ir.StructType):
        return sum([e.size for e in type.elements]) < type.size or any(map(_has_padding, type.elements))
    return type.store_size < type.size


@recursive
def loses_bytes(types: Types, type: t.Type) -> bool:
    """Whether a value of the LLVM type would leave some of the object's data behind."""
    record = t.record_of(type)
    if not record or not _has_padding(lowered := types.memory(record.type)):
        return False
    if not record.is_union:
        return any(loses_bytes(types, part) for part in {part.type for part in record.parts})
    return record.size > _LARGEST_COMPARED or bool(_data_bytes(types, record.type) & ~_carried_bytes(lowered))


def carrier(types: Types, type: t.Type) -> ir.Type:
    """The LLVM type in which an object is passed as a whole."""
    if not loses_bytes(types, type):
        return types.value(type)
    word = min(type.align, ir.I64.size)
    return ir.array_type(ir.int_type(8 * word), type.size // word)
