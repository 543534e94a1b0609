"""Virtual tables, and calls through them. Device code has no RTTI, so that entry is null."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.codegen import linkage, variables
from hipfront.codegen.classes import classes, thunks
from hipfront.codegen.classes.vtable_layout import (
    ENTRY_SIZE,
    HEADER_ENTRIES,
    Adjustment,
    FunctionEntry,
    TableOfTables,
    VTableGroup,
    adjustment_to_base,
    has_own_pointer,
)
from hipfront.codegen.mangling import mangling
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import Instruction
from hipfront.ir.module import Linkage
from hipfront.ir.operations import INBOUNDS, NO_FLAGS, Op
from hipfront.ir.values import Constant, Value
from hipfront.sema.classes import special_members
from hipfront.source.stack import recursive
from hipfront.tree.declarations import HOST, Base, Function, Record, Subobject

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame, Place
    from hipfront.codegen.unit import CodeGenModule


def _entry_type(unit: CodeGenModule) -> ir.Type:
    return unit.module.pointer(unit.machine.table_space)


def _key_function(record: Record) -> Function | None:
    """The class's vtable is emitted where this is defined."""
    if linkage.of_source(record) is not linkage.SourceLinkage.STRONG:
        return None
    return next(
        (
            f
            for f in record.methods
            if f.is_virtual and not f.is_pure and not f.is_inline and f.is_user_provided
        ),
        None,
    )


def _runtime_trap(unit: CodeGenModule, name: str) -> m.GlobalValue:
    if name not in unit.module.globals:
        m.Function(unit.module, name, ir.VOID, []).unnamed_addr = True
    return unit.module.globals[name]


def group_of(unit: CodeGenModule, whole: Subobject) -> VTableGroup:
    if whole not in unit.vtable_groups:
        unit.vtable_groups[whole] = VTableGroup(whole)
    return unit.vtable_groups[whole]


def _function_entry(unit: CodeGenModule, slot: FunctionEntry | None) -> Constant:
    if slot and slot.function.is_defaulted:
        special_members.synthesize(unit.s, slot.function)
    if not slot or slot.function.side == HOST:
        return c.zero(_entry_type(unit))
    function = slot.function
    if function.is_pure or function.is_deleted:
        target = _runtime_trap(unit, "__cxa_pure_virtual" if function.is_pure else "__cxa_deleted_virtual")
    else:
        target = thunks.entry_point(unit, slot)
    return variables.in_space(unit, target, unit.machine.table_space)


def _entries(unit: CodeGenModule, group: VTableGroup, owner: Subobject) -> Constant:
    entry = _entry_type(unit)
    entries = [
        c.Conversion(Op.INTTOPTR, c.intptr(n), entry) if n else c.zero(entry) for n in group.offsets(owner)
    ]
    entries += [c.zero(entry), *[_function_entry(unit, slot) for slot in group.slots(owner)]]
    return c.aggregate(ir.array_type(entry, len(entries)), entries)


def _declare(unit: CodeGenModule, name: str, type: ir.Type) -> m.GlobalVariable:
    table = m.GlobalVariable(unit.module, name, type, unit.machine.table_space)
    table.unnamed_addr, table.global_constant, table.align = True, True, _entry_type(unit).align
    return table


def _is_defined_here(record: Record) -> bool:
    key = _key_function(record)
    return not key or key.is_defined


def _define(unit: CodeGenModule, record: Record, table: m.GlobalVariable, items: list[Constant]) -> None:
    table.initial_value = c.aggregate(table.value_type, items)
    linkage.apply(unit, record, table, defined=True)
    if not _key_function(record) and table.linkage_type is Linkage.EXTERNAL:
        table.linkage_type, table.has_comdat = Linkage.LINKONCE_ODR, True
    elif linkage.of_source(record) is linkage.SourceLinkage.INSTANTIATED:
        table.linkage_type = Linkage.WEAK_ODR


@recursive
def _table(unit: CodeGenModule, record: Record, whole: Subobject | None = None) -> m.GlobalValue:
    """The class's own, or that of a base while it is being constructed."""
    whole, mangler = whole or record.subobjects[0], mangling.Mangler(unit)
    if whole.base:
        name = f"_ZTC{mangler.type(record.type)}{whole.offset}_{mangler.type(whole.record.type)}"
    else:
        name = "_ZTV" + mangler.name(record)
    if name not in unit.module.globals:
        group = group_of(unit, whole)
        lengths = [len(group.offsets(owner)) + 1 + len(owner.record.virtuals) for owner in group.owners]
        table = _declare(
            unit, name, ir.literal_struct([ir.array_type(_entry_type(unit), n) for n in lengths])
        )
        if _is_defined_here(record):
            _define(unit, record, table, [_entries(unit, group, owner) for owner in group.owners])
            if record.virtual_bases and not whole.base:
                _table_of_tables(unit, record)
    return unit.module.globals[name]


def _table_of_tables(unit: CodeGenModule, record: Record) -> m.GlobalValue:
    name = "_ZTT" + mangling.Mangler(unit).name(record)
    if name not in unit.module.globals:
        entries = TableOfTables(record).entries
        table = _declare(unit, name, ir.array_type(_entry_type(unit), len(entries)))
        if _is_defined_here(record):
            _define(
                unit, record, table, [address_point(unit, record, p.offset, whole) for whole, p in entries]
            )
    return unit.module.globals[name]


def emit_if_key_function(unit: CodeGenModule, function: Function) -> None:
    if function.record and _key_function(function.record) is function:
        _table(unit, function.record)


def emit_for_instantiation(unit: CodeGenModule, record: Record) -> None:
    _table(unit, record)


def address_point(
    unit: CodeGenModule, record: Record, offset: int, whole: Subobject | None = None
) -> Constant:
    """What the vtable pointer at this offset points to."""
    table, group = _table(unit, record, whole), group_of(unit, whole or record.subobjects[0])
    assert isinstance(table, m.GlobalVariable) and isinstance(table.value_type, ir.StructType)
    index = group.index_at(offset)
    header = len(group.offsets(group.owners[index])) + 1
    extent = -header * ENTRY_SIZE, table.value_type.elements[index].size - header * ENTRY_SIZE
    operands = table, c.i32(0), c.i32(index), c.i32(header)
    return c.ElementAddress(table.value_type, operands, INBOUNDS, extent)


def tables_for(f: Frame, base: Base | None) -> Value:
    """The part of the VTT that a base's constructor or destructor needs, or with no base, all of it."""
    record = f.decl.record
    assert record
    if f.table_of_tables and not base:
        return f.table_of_tables
    part = next(part for part in record.subobjects if part.base is base)
    index = TableOfTables(record).entries.index((part, part))
    if f.table_of_tables:
        return f.element_pointer(_entry_type(f.unit), f.table_of_tables, (c.i64(index),), INBOUNDS)
    table = _table_of_tables(f.unit, record)
    assert isinstance(table, m.GlobalVariable)
    return f.element_pointer(table.value_type, table, (c.i64(0), c.i64(index)), INBOUNDS)


def _tag(f: Frame, access: Instruction) -> Instruction:
    if f.aliasing:
        access.attachments = f.aliasing.of_vtable_pointer()
    return access


def set_pointers(f: Frame, record: Record, this: Place) -> None:
    """In a base with virtual bases, the VTT has their values, and its vtable says where they go."""
    tables, entry = f.table_of_tables, _entry_type(f.unit)
    entries = TableOfTables(record).entries if tables else []
    for part in record.subobjects:
        if not part.record.is_dynamic or not has_own_pointer(part):
            continue
        point: Value
        if tables and (key := (record.subobjects[0], part)) in entries:
            index = entries.index(key)
            source = f.element_pointer(entry, tables, (c.i64(index),), INBOUNDS) if index else tables
            point = f.load(entry, source, entry.align)
        else:
            point = address_point(f.unit, record, part.offset)
        if tables and (shared := part.home.base):
            adjustment = Adjustment(part.offset - part.home.offset, adjustment_to_base((shared,)).entry)
            place = classes.in_virtual_base(f, this, record, shared.record, adjustment)
        else:
            place = classes.at_offset(f, this, part.offset)
        _tag(f, f.store(point, place.pointer, place.align))


def stored_offset(f: Frame, object: Place, entry: int, is_thunk: bool = False) -> Value:
    """The offset that is this many bytes from where the object's vtable pointer points."""
    table = _tag(f, f.load(ir.PTR, object.pointer, object.align))
    pointer = f.element_pointer(ir.I8, table, (c.i64(entry),), INBOUNDS if is_thunk else NO_FLAGS)
    return f.load(ir.INTPTR, pointer, ir.INTPTR.align)


def load(f: Frame, object: Place) -> Value:
    """The object's vtable pointer."""
    return _tag(f, f.load(_entry_type(f.unit), object.pointer, object.align))


def complete_object(f: Frame, object: Place) -> Value:
    """The start of the object of which this is a base."""
    table = _tag(f, f.load(ir.PTR, object.pointer, object.align))
    entry = f.element_pointer(ir.INTPTR, table, (c.i64(-HEADER_ENTRIES),), INBOUNDS)
    return f.element_pointer(ir.I8, object.pointer, (f.load(ir.INTPTR, entry, ir.INTPTR.align),), INBOUNDS)


def lookup(f: Frame, object: Place, function: Function, variant: Variant = Variant.COMPLETE) -> Value:
    assert function.record
    entry = _entry_type(f.unit)
    table = load(f, object)
    slot = f.element_pointer(
        entry,
        table,
        (c.i64(function.record.virtuals.index(function) + (variant == Variant.DELETING)),),
        INBOUNDS,
    )
    return f.load(entry, slot, entry.align)
