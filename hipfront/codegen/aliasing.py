"""Type-based alias metadata, which tells the optimiser that accesses of different types do not overlap.

An access with no tag may overlap any other, so leaving one out is always safe.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.codegen import linkage
from hipfront.codegen.classes import records
from hipfront.codegen.mangling import mangling
from hipfront.ir import constants as c
from hipfront.ir.metadata import Attachment, Attachments, MetadataKind, MetadataNode
from hipfront.ir.values import Constant
from hipfront.source.stack import recursive
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Namespace, Record, Tag
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.frame import Place
    from hipfront.codegen.unit import CodeGenModule


class AccessPath:
    """`base` is the outermost class that the access is known to be in. A module has one of each."""

    def __init__(self, type: MetadataNode, base: MetadataNode | None, offset: int) -> None:
        self.type = type
        self.base = base
        self.offset = offset
        self.attachments: Attachments = ()  # once an access has needed them


def _is_std_byte(enum: Tag) -> bool:
    return enum.name == "byte" and isinstance(enum.parent, Namespace) and enum.parent.name == "std"


def _has_paths(record: Record) -> bool:
    return record.is_complete and not record.is_union and not records.has_flexible_array(record)


_SIGNED_OF: Final = {unsigned: signed for signed, unsigned in t.UNSIGNED_OF.items()}


class Aliasing:
    def __init__(self, unit: CodeGenModule) -> None:
        self._unit = unit
        self._module = unit.module
        self._root = self._module.node("Simple C++ TBAA")
        self._char = self._scalar("omnipotent char", self._root)
        self._accesses: dict[Type, AccessPath] = {}
        self._paths: dict[tuple[MetadataNode, MetadataNode | None, int], AccessPath] = {}
        self._copies: dict[Type, Attachments] = {}

    def _path(self, type: MetadataNode, base: MetadataNode | None = None, offset: int = 0) -> AccessPath:
        found = self._paths.get((type, base, offset))
        if found is None:
            found = self._paths[type, base, offset] = AccessPath(type, base, offset)
        return found

    def _scalar(self, name: str, parent: MetadataNode) -> MetadataNode:
        return self._module.node(name, parent, c.i64(0))

    def _symbol(self, tag: Tag) -> str:
        return "_ZTS" + mangling.Mangler(self._unit).name(tag)

    def _any_pointer(self, depth: int) -> MetadataNode:
        node = self._scalar("any pointer", self._char)
        for level in range(2, depth + 1):
            node = self._scalar(f"any p{level} pointer", node)
        return node

    def _name(self, type: t.NamedType) -> str:
        if isinstance(type, t.BitIntType):
            return f"_BitInt({type.bits})"
        signed = _SIGNED_OF.get(type, type) if isinstance(type, t.IntegerType) else type
        return "omnipotent char" if signed in (t.CHAR, t.SCHAR) else signed.name

    def _pointer(self, pointee: Type) -> MetadataNode:
        depth, pointee = 1, t.innermost_element(pointee)
        while isinstance(pointee, t.PointerType):
            depth, pointee = depth + 1, t.innermost_element(pointee.pointee)
        parent, pointee = self._any_pointer(depth), pointee.canonical.unqualified
        if isinstance(pointee, t.NamedType) and pointee.mangling and pointee is not t.VOID:
            return self._scalar(f"p{depth} {self._name(pointee)}", parent)
        if isinstance(pointee, t.RecordType) and pointee.record.name and not pointee.record.unmodelled:
            return self._scalar(f"p{depth} {self._symbol(pointee.record)}", parent)
        return parent

    def _class(self, record: Record) -> MetadataNode:
        bases = [base for base in record.bases if not base.record.is_empty and not base.is_virtual]
        fields = [field for field in record.fields if not field.is_padding and not _takes_no_space(field)]
        parts: list[Base | Field] = [*sorted(bases, key=lambda base: base.offset), *fields]
        members = [one for part in parts for one in (self.of(part.type).type, c.i64(part.offset))]
        return self._module.node(self._symbol(record), *members)

    @recursive
    def _type(self, type: Type) -> MetadataNode:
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

    def of(self, type: Type) -> AccessPath:
        access = self._accesses.get(type)
        if access is None:
            access = self._accesses[type] = self._path(self._type(type.canonical.unqualified))
        return access

    def mark(self, place: Place, type: Type) -> None:
        """Says that the place is a whole object. A class gets its tags when its fields are reached."""
        if not type.is_aggregate:
            place.access = (
                self._path(self._char) if place.is_punned else self._accesses.get(type) or self.of(type)
            )

    def mark_field(self, place: Place, object: Place, field: Field) -> None:
        record = field.record
        place.is_punned |= record.is_union or isinstance(field.type, t.VectorType)
        if place.is_punned:
            place.access = self._path(self._char)
        elif object.access and object.access.base:
            base, offset = object.access.base, object.access.offset
            place.access = self._path(self.of(field.type).type, base, offset + field.offset)
        elif _has_paths(record):
            place.access = self._path(self.of(field.type).type, self.of(record.type).type, field.offset)
        else:
            place.access = self.of(field.type)

    def _tag(self, access: AccessPath) -> MetadataNode:
        return self._module.node(access.base or access.type, access.type, c.i64(access.offset))

    def attachment(self, access: AccessPath) -> Attachments:
        if not access.attachments:
            access.attachments = (Attachment(MetadataKind.TBAA, self._tag(access)),)
        return access.attachments

    def of_vtable_pointer(self) -> Attachments:
        return self.attachment(self._path(self._scalar("vtable pointer", self._root)))

    def of_errno(self) -> MetadataNode:
        number = self.of(t.INT).type
        return self._tag(self._path(number, self._scalar("__libc_errno", number)))

    def _leaves(self, whole: Type) -> list[tuple[int, int, MetadataNode]] | None:
        """The offset, size and node of each scalar or array in an object, if all can be described."""
        leaves, is_described = [], True
        pending: list[tuple[Type | records.BitField, int]] = [(whole, 0)]
        while pending:
            type, offset = pending.pop()
            if isinstance(type, records.BitField):
                leaves += [] if type.shift else [(offset, type.storage.store_size, self._char)]
            elif not isinstance(type, t.RecordType) or type.record.is_union:
                leaves.append((offset, type.size, self.of(type).type))
            elif type.record.bases or not _has_paths(type.record):
                is_described = False
            else:
                bit_fields = self._unit.types.layout(type.record).bit_fields
                fields = [
                    field
                    for field in reversed(type.record.fields)
                    if not records.is_dataless(self._unit.types, field)
                ]
                pending += [(bit_fields.get(field) or field.type, offset + field.offset) for field in fields]
        return leaves if is_described else None

    def of_copy(self, type: Type) -> Attachments:
        """The attachment of a `memcpy` of an object."""
        if type not in self._copies:
            self._copies[type] = ()
            if (leaves := self._leaves(type)) is not None:
                triples: list[Constant] = []
                for offset, size, node in leaves:
                    triples += c.i64(offset), c.i64(size), self._tag(self._path(node))
                self._copies[type] = (Attachment(MetadataKind.TBAA_STRUCT, self._module.node(*triples)),)
        return self._copies[type]


def _takes_no_space(field: Field) -> bool:
    is_empty = isinstance(field.type, t.RecordType) and field.type.record.is_empty
    return is_empty and "no_unique_address" in field.attributes
