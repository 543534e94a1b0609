"""Memory as constant evaluation sees it: reading, writing and pointing into objects."""

from __future__ import annotations

from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Variable
from hipfront.tree.values import Array, Cell, Pointer, Union, Value, blank, copied


class NotConstant(SourceError):  # noqa: N818
    """Why an expression is not a constant one. It becomes a note where a constant was required."""


class Varies(NotConstant):
    """It touches an object of the running program, so it cannot even be folded."""


class TooCostly(NotConstant):
    """The evaluation ran into one of hipfront's limits."""

    def __init__(self, at: Token, what: str, limit: int) -> None:
        super().__init__(at, f"constant evaluation exceeded maximum of {limit} {what}")


def _cell_of(pointer: Pointer, at: Token, access: str) -> tuple[Cell, tuple[int, ...]]:
    cell, path = pointer.cell, pointer.object_path
    if cell is None or path is None:
        raise NotConstant(
            at, f"{access} through a null, past-the-end or reinterpreted pointer is not allowed"
        )
    if not cell.known or (access != "read" and not cell.writable):
        name = f"variable '{cell.origin.name}'" if isinstance(cell.origin, Variable) else "this object"
        raise Varies(at, f"{access} of {name} is not allowed in a constant expression")
    return cell, path


def read(pointer: Pointer, at: Token, strict: bool) -> Value:
    cell, path = _cell_of(pointer, at, "read")
    if strict and cell.foldable_only:
        raise NotConstant(at, "read of non-constexpr variable is not allowed in a constant expression")
    value = cell.value
    for step in path:
        if isinstance(value, list):
            value = value[step]
        elif isinstance(value, Array):
            value = value.items[step] if step < len(value.items) else value.filler
        elif isinstance(value, Union) and value.field and value.field.slot == step:
            value = value.value
        else:
            raise NotConstant(at, "read of a union's inactive member is not allowed in a constant expression")
    if value is None:
        raise NotConstant(at, "read of uninitialized object is not allowed in a constant expression")
    return value


def _fill_in(array: Array, count: int, place: Pointer, at: Token) -> None:
    if count > limits.MOST_ELEMENTS:
        raise TooCostly(at, "elements of an array", limits.MOST_ELEMENTS)
    if place.offset > limits.LAST_OFFSET:
        raise TooCostly(at, "bytes of an object", limits.LAST_OFFSET)
    array.items += [copied(array.filler) for _ in range(len(array.items), count)]


def write(pointer: Pointer, new: Value, at: Token) -> None:
    cell, path = _cell_of(pointer, at, "modification")
    holder: list[Value] | Cell | Union = cell
    index, type = 0, cell.type
    for step in path:
        value = holder[index] if isinstance(holder, list) else holder.value
        if isinstance(type, t.RecordType):
            record = type.record
            field = record.fields[step - len(record.bases)] if step >= len(record.bases) else None
            type = field.type if field else record.bases[step].type
            if isinstance(value, Union) and value.field is not field:
                value.field, value.value = field, blank(type, zero=False)
        else:
            assert isinstance(type, (t.ArrayType, t.VectorType, t.ComplexType))
            type = type.element
        if isinstance(value, Array):
            if step >= len(value.items):
                _fill_in(value, step + 1, pointer, at)
            value = value.items
        assert isinstance(value, (list, Union))
        holder, index = value, step
    if isinstance(holder, list):
        holder[index] = new
    else:
        holder.value = new


def subobject(pointer: Pointer, part: Base | Field) -> Pointer:
    path = pointer.object_path
    return Pointer(pointer.cell, None if path is None else (*path, part.slot), pointer.offset + part.offset)


def derived_object(pointer: Pointer, bases: tuple[Base, ...]) -> Pointer:
    slots = tuple([base.slot for base in bases])
    path = pointer.path[: -len(slots)] if pointer.path and pointer.path[-len(slots) :] == slots else None
    return Pointer(pointer.cell, path, pointer.offset - sum([base.offset for base in bases]))


def first_element(array: Pointer, count: int | None) -> Pointer:
    path = array.object_path
    if path is None or count is None:
        return Pointer(array.cell, None, array.offset)
    return Pointer(array.cell, (*path, 0), array.offset, count)


def advanced(pointer: Pointer, steps: int, element: t.Type, strict_at: Token | None = None) -> Pointer:
    """With `strict_at`, it may not leave its array."""
    offset, path = pointer.offset + steps * element.size, pointer.path
    if path is not None and pointer.bound >= 0 and 0 <= path[-1] + steps <= pointer.bound:
        return Pointer(pointer.cell, (*path[:-1], path[-1] + steps), offset, pointer.bound)
    if not steps:
        return pointer
    if pointer.cell and path is not None and pointer.bound < 0 and pointer.is_past + steps in (0, 1):
        return Pointer(pointer.cell, path, offset, is_past=steps > 0)
    if strict_at and path is not None:
        raise NotConstant(strict_at, "a pointer cannot leave its array in a constant expression")
    return Pointer(pointer.cell, None, offset)


def _parts(type: t.Type) -> list[tuple[t.Type, int]]:
    if isinstance(type, t.RecordType):
        parts = type.record.parts
        return [(part.type, part.offset) for part in parts]
    if isinstance(type, t.ComplexType):
        return [(type.element, 0), (type.element, type.element.size)]
    assert isinstance(type, (t.ArrayType, t.VectorType))
    count = type.lanes if isinstance(type, t.VectorType) else type.count or 0
    return [(type.element, index * type.element.size) for index in range(count)]


def _require_plain_bits(type: t.Type, at: Token) -> None:
    if type.size > limits.LARGEST_BIT_CAST:
        raise TooCostly(at, "bytes in a bit_cast", limits.LARGEST_BIT_CAST)
    record = type.record if isinstance(type, t.RecordType) else None
    irregular = record and (record.is_union or any(field.width is not None for field in record.fields))
    if irregular or isinstance(type, (t.PointerType, t.ReferenceType, t.MemberPointerType)):
        raise NotConstant(
            at, "bit_cast of a pointer, union or bit-field is not allowed in a constant expression"
        )


@recursive
def to_bits(value: Value, type: t.Type, at: Token) -> int:
    type = t.representation(type)
    _require_plain_bits(type, at)
    if isinstance(value, int):
        return value & (1 << 8 * type.size) - 1
    if isinstance(value, float) and isinstance(type, t.FloatType):
        return type.format.to_bits(value)
    items = (
        value.items + [value.filler] * (value.count - len(value.items)) if isinstance(value, Array) else value
    )
    if not isinstance(items, list):
        raise NotConstant(at, "bit_cast of an uninitialized object is not allowed in a constant expression")
    return sum(
        to_bits(item, part, at) << 8 * offset
        for item, (part, offset) in zip(items, _parts(type), strict=True)
    )


@recursive
def from_bits(bits: int, type: t.Type, at: Token) -> Value:
    type = t.representation(type)
    _require_plain_bits(type, at)
    if isinstance(type, t.IntegerType):
        return type.wrap(bits)
    if isinstance(type, t.FloatType):
        return type.format.from_bits(bits & (1 << type.format.bits) - 1)
    items = [from_bits(bits >> 8 * offset, part, at) for part, offset in _parts(type)]
    return Array(items, len(items)) if isinstance(type, t.ArrayType) else items
