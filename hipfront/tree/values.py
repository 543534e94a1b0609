"""The values of constant expressions.

A number is an int or a float. A vector is a list of lanes, and a class a list of its bases and fields.
None is an object that has not been initialised.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from hipfront.source.stack import deeper
from hipfront.tree.declarations import Base, Field, Function, IndirectField, Variable
from hipfront.tree.types import (
    ArrayType,
    ComplexType,
    FloatType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
)

if TYPE_CHECKING:
    from hipfront.tree.expressions import Expr


class Cell:
    """The storage of one complete object."""

    known = True  # its value can be read
    writable = False
    foldable_only = False  # its value can be read, but not in a constant expression

    def __init__(self, origin: Variable | Function | Expr, type: Type, value: Value = None) -> None:
        self.origin = origin
        self.type = type
        self.value = value


class Pointer:
    """With no cell, `offset` is an address; null is address 0. It is never changed."""

    def __init__(
        self,
        cell: Cell | None,
        path: tuple[int, ...] | None = (),
        offset: int = 0,
        bound: int = -1,
        is_past: bool = False,
    ) -> None:
        self.cell = cell
        self.path = path  # slots and indices down to the object, or None if not known
        self.offset = offset
        self.bound = bound  # the length of the array, if the last step is an index into one
        self.is_past = is_past  # it points just past an object that is no array's element

    @property
    def object_path(self) -> tuple[int, ...] | None:
        """None unless it is known to point to an object."""
        path = self.path
        return None if self.is_past or (self.bound >= 0 and path and self.bound <= path[-1]) else path

    def without_path(self) -> Pointer:
        return Pointer(self.cell, None, self.offset, self.bound, self.is_past)

    def _parts(self) -> tuple[object, ...]:
        return self.cell, self.path, self.offset, self.bound, self.is_past

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pointer) and self.cell is other.cell and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())


class Array:
    """Leading elements, and a filler for the rest."""

    is_string = False

    def __init__(self, items: list[Value], count: int, filler: Value = None) -> None:
        self.items = items
        self.count = count
        self.filler = filler


class Union:
    def __init__(self, field: Field | None, value: Value = None) -> None:
        self.field = field
        self.value = value


class Outcome:
    """What a call gave, and how much of each limit it used."""

    def __init__(self, result: Value, steps: int, operations: int, depth: int) -> None:
        self.result = result
        self.steps = steps
        self.operations = operations
        self.depth = depth


class BaseStep(NamedTuple):
    """From a class to one of its direct bases, or back."""

    base: Base
    to_base: bool


class MemberPointer:
    """`steps` lead from the class in its type to the class that declares the member. A null one is 0."""

    def __init__(self, member: Field | IndirectField | Function, steps: tuple[BaseStep, ...] = ()) -> None:
        self.member = member
        self.steps = steps

    @property
    def adjustment(self) -> int:
        return sum([step.base.offset if step.to_base else -step.base.offset for step in self.steps])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MemberPointer) and self.member is other.member and self.steps == other.steps

    def __hash__(self) -> int:
        return hash(self.member)


Value = int | float | Pointer | MemberPointer | Array | Union | list["Value"] | None
NULL_POINTER: Final = Pointer(None)


def copied(value: Value) -> Value:
    if isinstance(value, list):
        return deeper(4, _copy_of_parts, value) if value else []
    return deeper(4, _copy_of_parts, value) if isinstance(value, (Array, Union)) else value


def _copy_of_parts(value: Value) -> Value:
    if isinstance(value, list):
        return [copied(item) for item in value]
    if isinstance(value, Array):
        return Array([copied(item) for item in value.items], value.count, value.filler)
    return Union(value.field, copied(value.value)) if isinstance(value, Union) else value


def blank(type: Type, zero: bool) -> Value:
    """An object that is zero-initialised, or not initialised at all."""
    if not isinstance(type, RecordType):
        return deeper(4, _blank, type, zero) if type.is_aggregate else _blank(type, zero)
    record = type.record
    if record.is_union or record.fields or record.bases:
        return deeper(4, _blank, type, zero)
    return []


def _blank(type: Type, zero: bool) -> Value:
    if isinstance(type, ArrayType):
        return Array([], type.count or 0, blank(type.element, zero))
    if isinstance(type, ComplexType):
        return [blank(type.element, zero)] * 2
    if isinstance(type, VectorType):
        return [blank(type.element, zero)] * type.lanes
    if isinstance(type, RecordType):
        record = type.record
        if record.is_union:
            first = next((field for field in record.fields if zero and not field.is_padding), None)
            return Union(first, blank(first.type, True) if first else None)
        bases = [blank(base.type, zero) for base in record.bases]
        return bases + [blank(field.type, zero or field.is_padding) for field in record.fields]
    if not zero:
        return None
    if isinstance(type, (PointerType, ReferenceType)):
        return NULL_POINTER
    return 0.0 if isinstance(type, FloatType) else 0
