"""What goes where in a class's vtables, by the Itanium C++ ABI. Nothing here is LLVM's.

Each subobject with a vtable pointer of its own has a table. Before the place that the pointer points to are
the offsets of virtual bases, those that thunks add to `this`, the offset to the top, and the type
information. After it are the functions. While a base with virtual bases is being constructed, it has tables
of its own, in which only its own overrides count but the offsets are the complete object's. The VTT lists
what its constructor needs.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final, NamedTuple

from hipfront.sema.classes import hierarchy
from hipfront.source.stack import recursive
from hipfront.target.data_models import MODEL
from hipfront.tree.declarations import CONVERSION, DESTRUCTOR, Base, Function, Record, Subobject

ENTRY_SIZE: Final = MODEL.ir_pointer_size
HEADER_ENTRIES: Final = 2  # the offset to the top, and the type information


class Adjustment(NamedTuple):
    """A number of bytes, and where in the vtable to find some more, or 0."""

    fixed: int = 0
    entry: int = 0


NO_ADJUSTMENT: Final = Adjustment()


class FunctionEntry(NamedTuple):
    function: Function
    is_deleting: bool
    this: Adjustment
    result: Adjustment


def needs_thunk(entry: FunctionEntry) -> bool:
    return entry.this != NO_ADJUSTMENT or entry.result != NO_ADJUSTMENT


def _signature(function: Function) -> Hashable:
    type = function.type
    return function.name, type.parameters, type.traits[:3], function.name == CONVERSION and type.result


def _primaries(part: Subobject) -> list[Subobject]:
    chain = [part]
    while chain[-1].primary:
        chain.append(chain[-1].primary)
    return chain


@recursive
def _called_through(part: Subobject) -> list[tuple[Subobject, Function]]:
    """The virtual functions of a virtual base and of what has a fixed place in it."""
    fixed = [base for base in part.bases if not base.is_virtual]
    found = _called_through(part.primary) if part.primary in fixed and part.primary else []
    found += [(part, method) for method in part.record.methods if method.is_virtual]
    return found + [pair for base in fixed if base is not part.primary for pair in _called_through(base)]


def _offset_entries(part: Subobject, is_virtual: bool) -> dict[Hashable, tuple[Subobject, Function | None]]:
    """From the header backwards: one for each virtual base, and one for each signature in a virtual base."""
    entries: dict[Hashable, tuple[Subobject, Function | None]] = {}
    if part.record.virtual_bases or is_virtual:
        for link in reversed(_primaries(part)):
            for base in hierarchy.within(link)[1:]:
                if base.is_virtual:
                    entries.setdefault(base.record, (base, None))
            if is_virtual if link is part else link.is_virtual:
                for holder, method in _called_through(link):
                    entries.setdefault(_signature(method), (holder, method))
    return entries


def _position(part: Subobject, is_virtual: bool, key: Hashable) -> int:
    return -ENTRY_SIZE * (HEADER_ENTRIES + 1 + list(_offset_entries(part, is_virtual)).index(key))


def adjustment_to_base(path: tuple[Base, ...]) -> Adjustment:
    """Only the last virtual base on the way has to be looked up."""
    fixed = 0
    for step in reversed(path):
        if step.is_virtual:
            return Adjustment(fixed, _position(path[0].derived.subobjects[0], False, step.record))
        fixed += step.offset
    return Adjustment(fixed)


class VTableGroup:
    """The tables of a complete object, or of a base that is under construction."""

    def __init__(self, whole: Subobject) -> None:
        self.whole = whole
        self.parts = hierarchy.within(whole)
        self._inside = set(self.parts)
        self.owners: list[Subobject] = []  # of each table
        self._add_tables(whole, is_shared=False)
        hosted = {
            p.primary for p in self.parts if p.primary and (not whole.base or p.primary.offset == p.offset)
        }
        for part in self.parts[1:]:
            if part.is_virtual and part.record.is_dynamic and part not in hosted:
                self._add_tables(part, is_shared=True)

    def _add_tables(self, first: Subobject, is_shared: bool) -> None:
        pending = [first]
        while pending:
            part = pending.pop()
            if part is first or part is not part.derived[0].primary:
                self.owners.append(part)
            pending += [
                base
                for base in reversed(part.bases)
                if base.record.is_dynamic
                and not base.is_virtual
                and (is_shared or not self.whole.base or base.record.virtual_bases)
            ]

    def _overrider(self, part: Subobject, function: Function) -> tuple[Function, Subobject]:
        return hierarchy.overriders(part, function, self._inside)[0]

    def index_at(self, offset: int) -> int:
        return [owner.offset for owner in self.owners].index(offset)

    def offsets(self, owner: Subobject) -> list[int]:
        """The entries of a table that come before the type information."""
        found = [self.whole.offset]
        for holder, method in _offset_entries(owner, owner.is_virtual).values():
            found.append((self._overrider(holder, method)[1] if method else holder).offset)
        return [offset - owner.offset for offset in reversed(found)]

    def slot(self, part: Subobject, declared: Function, is_deleting: bool = False) -> FunctionEntry:
        """What a call of a subobject's function leads to."""
        function, holder = self._overrider(part, declared)
        result, this = adjustment_to_base(hierarchy.result_path(function, declared)), NO_ADJUSTMENT
        if holder.home is part.home:
            this = Adjustment(holder.offset - part.offset)
        elif holder.offset != part.offset or result != NO_ADJUSTMENT:
            this = Adjustment(
                part.home.offset - part.offset, _position(part.home, True, _signature(declared))
            )
        return FunctionEntry(function, is_deleting, this, result)

    def slots(self, owner: Subobject) -> list[FunctionEntry | None]:
        """None is one that no call uses, as it is for a primary base that lies elsewhere."""
        chain, declared = _primaries(owner), owner.record.virtuals
        parts = {link.record: link for link in chain}
        present = [link.record for link in chain if link.offset == owner.offset]
        found: list[FunctionEntry | None] = []
        for index, function in enumerate(declared):
            assert function.record
            slot = self.slot(parts[function.record], function, index > 0 and declared[index - 1] is function)
            is_used = any(method.record in present for method in (slot.function, *slot.function.overrides))
            found.append(slot if is_used else None)
        return found

    def thunks_of(self, function: Function) -> list[FunctionEntry]:
        """Those that are emitted with a function of the complete class, for derived classes too."""
        found = [slot for owner in self.owners for slot in self.slots(owner) if slot]
        for owner in self.owners:
            for link in _primaries(owner):
                overridden = next(
                    (other for other in function.overrides if other.record is link.record), None
                )
                is_shadowed = overridden not in owner.record.virtuals
                if overridden and is_shadowed and link.home is not self.whole:
                    slot = self.slot(link, overridden)
                    this = Adjustment(
                        link.home.offset - link.offset, _position(link.home, True, _signature(function))
                    )
                    found += [
                        slot._replace(this=this, is_deleting=form)
                        for form in (False, function.name == DESTRUCTOR)
                    ]
        return [slot for slot in found if slot.function is function and needs_thunk(slot)]


class TableOfTables:
    """The VTT. An entry is a subobject's vtable pointer while it, or one that holds it, is constructed."""

    def __init__(self, record: Record) -> None:
        self.entries: list[tuple[Subobject, Subobject]] = []  # what is constructed, and whose pointer it is
        whole = record.subobjects[0]
        self._add(whole)
        for part in record.subobjects:
            if part.is_virtual:
                self._add(part)

    @recursive
    def _add(self, whole: Subobject) -> None:
        if not whole.record.virtual_bases:
            return
        self.entries.append((whole, whole))
        for base in whole.bases:
            if not base.is_virtual:
                self._add(base)
        for part in hierarchy.within(whole)[1:]:
            is_shared = part.home is not whole.home
            if part.record.is_dynamic and has_own_pointer(part) and (is_shared or part.record.virtual_bases):
                self.entries.append((whole, part))


def has_own_pointer(part: Subobject) -> bool:
    """Whether a constructor sets it. A virtual primary base may lie elsewhere in a larger object."""
    return not part.base or part.is_virtual or part is not part.derived[0].primary
