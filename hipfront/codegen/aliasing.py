"""Type-based alias metadata, which tells the optimiser that accesses of different types do not overlap.

An access with no tag may overlap any other, so leaving one out is always safe.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipfront.codegen import linkage
from hipfront.codegen.classes import records
from hipfront.codegen.mangling import mangling
from hipfront.ir.types import quote
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Namespace, Record, Tag
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.frame import Place
    from hipfront.codegen.unit import Unit


class Access(NamedTuple):
    """`type` and `base` are metadata nodes. The base is the outermost class that it is known to be in."""

    type: str
    base: str = ""
    offset: int = 0


def _is_std_byte(enum: Tag) -> bool:
    return enum.name == "byte" and isinstance(enum.parent, Namespace) and enum.parent.name == "std"


def _has_paths(record: Record) -> bool:
    return record.is_complete and not record.is_union and not records.has_flexible_array(record)


_SIGNED_OF = {unsigned: signed for signed, unsigned in t.UNSIGNED_OF.items()}


class Aliasing:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._node = unit.module.node
        self._root = self._node('!"Simple C++ TBAA"')
        self._char = self._scalar("omnipotent char", self._root)
        self._accesses: dict[Type, Access] = {}
        self._attachments: dict[Access, str] = {}
        self._copies: dict[Type, str] = {}

    def _scalar(self, name: str, parent: str) -> str:
        return self._node(f"!{quote(name)}, {parent}, i64 0")

    def _symbol(self, tag: Tag) -> str:
        return "_ZTS" + mangling.Mangler(self._unit).name(tag)

    def _any_pointer(self, depth: int) -> str:
        if depth == 1:
            return self._scalar("any pointer", self._char)
        return self._scalar(f"any p{depth} pointer", self._any_pointer(depth - 1))

    def _name(self, type: t.NamedType) -> str:
        signed = _SIGNED_OF.get(type, type) if isinstance(type, t.IntegerType) else type
        return "omnipotent char" if signed in (t.CHAR, t.SCHAR) else signed.name

    def _pointer(self, pointee: Type) -> str:
        depth, pointee = 1, t.innermost_element(pointee)
        while isinstance(pointee, t.PointerType):
            depth, pointee = depth + 1, t.innermost_element(pointee.pointee)
        parent, pointee = self._any_pointer(depth), pointee.canonical.unqualified
        if isinstance(pointee, t.NamedType) and pointee is not t.VOID:
            return self._scalar(f"p{depth} {self._name(pointee)}", parent)
        if isinstance(pointee, t.RecordType) and pointee.record.name and not pointee.record.unmodelled:
            return self._scalar(f"p{depth} {self._symbol(pointee.record)}", parent)
        return parent

    def _class(self, record: Record) -> str:
        bases = [base for base in record.bases if not base.record.is_empty]
        fields = [field for field in record.fields if not field.is_padding and not _takes_no_space(field)]
        parts: list[Base | Field] = [*sorted(bases, key=lambda base: base.offset), *fields]
        members = [f"{self.of(part.type).type}, i64 {part.offset}" for part in parts]
        return self._node(", ".join([f"!{quote(self._symbol(record))}", *members]))

    def _type(self, type: Type) -> str:
        match type:
            case t.NamedType() if (name := self._name(type)) != "omnipotent char":
                return self._scalar(name, self._char)
            case t.PointerType():
                return self._pointer(type.pointee)
            case t.ReferenceType():
                return self._pointer(type.referee)
            case t.EnumType(enum=enum) if not _is_std_byte(enum) and not linkage.is_private(enum):
                return self._scalar(self._symbol(enum), self._char)
            case t.RecordType() if _has_paths(type.record):
                return self._class(type.record)
        return self._char

    def of(self, type: Type) -> Access:
        access = self._accesses.get(type)
        if access is None:
            access = self._accesses[type] = Access(self._type(type.canonical.unqualified))
        return access

    def mark(self, place: Place, type: Type) -> None:
        """Says that the place is a whole object. A class gets its tags when its fields are reached."""
        if not type.is_aggregate:
            place.access = (
                Access(self._char) if place.is_punned else self._accesses.get(type) or self.of(type)
            )

    def mark_field(self, place: Place, object: Place, field: Field) -> None:
        record = field.record
        place.is_punned |= record.is_union or isinstance(field.type, t.VectorType)
        if place.is_punned:
            place.access = Access(self._char)
        elif object.access and object.access.base:
            _, base, offset = object.access
            place.access = Access(self.of(field.type).type, base, offset + field.offset)
        elif _has_paths(record):
            place.access = Access(self.of(field.type).type, self.of(record.type).type, field.offset)
        else:
            place.access = self.of(field.type)

    def _tag(self, access: Access) -> str:
        return self._node(f"{access.base or access.type}, {access.type}, i64 {access.offset}")

    def attachment(self, access: Access) -> str:
        text = self._attachments.get(access)
        if text is None:
            text = self._attachments[access] = f", !tbaa {self._tag(access)}"
        return text

    def of_vtable_pointer(self) -> str:
        return self.attachment(Access(self._scalar("vtable pointer", self._root)))

    def of_errno(self) -> str:
        number = self.of(t.INT).type
        return self._tag(Access(number, self._scalar("__libc_errno", number)))

    def _leaves(self, type: Type, offset: int) -> Iterator[tuple[int, int, str] | None]:
        """The offset, size and node of each scalar or array in an object. None spoils the whole."""
        if not isinstance(type, t.RecordType) or type.record.is_union:
            yield offset, type.size, self.of(type).type
        elif type.record.bases or not _has_paths(type.record):
            yield None
        else:
            bit_fields = self._unit.types.layout(type.record).bit_fields
            for field in type.record.fields:
                if records.is_dataless(field):
                    continue
                if field not in bit_fields:
                    yield from self._leaves(field.type, offset + field.offset)
                elif not bit_fields[field].shift:
                    yield offset + field.offset, bit_fields[field].storage.store_size, self._char

    def of_copy(self, type: Type) -> str:
        """The attachment of a `memcpy` of an object."""
        if type not in self._copies:
            leaves = list(self._leaves(type, 0))
            triples = [
                f"i64 {at}, i64 {size}, {self._tag(Access(node))}" for at, size, node in filter(None, leaves)
            ]
            self._copies[type] = "" if None in leaves else f", !tbaa.struct {self._node(', '.join(triples))}"
        return self._copies[type]


def _takes_no_space(field: Field) -> bool:
    is_empty = isinstance(field.type, t.RecordType) and field.type.record.is_empty
    return is_empty and "no_unique_address" in field.attributes
