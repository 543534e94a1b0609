"""Virtual tables, and calls through them. Device code has no RTTI, so that entry is null."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.codegen import functions, linkage, variables
from hipfront.codegen.mangling import mangling
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import Instruction
from hipfront.ir.module import Linkage
from hipfront.ir.operations import INBOUNDS, Op
from hipfront.ir.values import Constant, Value
from hipfront.sema.classes import special_members
from hipfront.source.stack import recursive
from hipfront.tree.declarations import DESTRUCTOR, HOST, Function, Record

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame, Place
    from hipfront.codegen.unit import CodeGenModule

_HEADER_ENTRIES: Final = 2  # the offset to the top, and the type information


def _entry_type(unit: CodeGenModule) -> ir.Type:
    return unit.module.pointer(unit.machine.table_space)


@recursive
def tables_of(record: Record, offset: int = 0, has_own: bool = True) -> list[tuple[Record, int]]:
    """The subobjects that have a vtable pointer of their own, and their offsets."""
    found = [(record, offset)] if has_own and record.is_dynamic else []
    for base in record.bases:
        found += tables_of(base.record, offset + base.offset, base is not record.primary_base)
    return found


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


@recursive
def _overrider_in(record: Record, function: Function, offset: int) -> tuple[Function, int]:
    """The final overrider for the subobject at `offset`, and the offset of the class that defines it."""
    for method in record.methods:
        if method is function or function in method.overrides:
            return method, 0
    for base in sorted(record.bases, key=lambda base: -base.offset):
        if base.record.is_dynamic and base.offset <= offset:
            overrider, inner = _overrider_in(base.record, function, offset - base.offset)
            return overrider, base.offset + inner
    return function, 0


def _runtime_trap(unit: CodeGenModule, name: str) -> m.GlobalValue:
    if name not in unit.module.globals:
        m.Function(unit.module, name, ir.VOID, []).unnamed_addr = True
    return unit.module.globals[name]


def _entries(unit: CodeGenModule, record: Record, part: Record, offset: int) -> Constant:
    entry = _entry_type(unit)
    top = c.Conversion(Op.INTTOPTR, c.i64(-offset), entry) if offset else c.zero(entry)
    entries = [top, c.zero(entry)]
    for index, slot in enumerate(part.virtuals):
        function, home = _overrider_in(record, slot, offset)
        if function.is_defaulted:
            special_members.synthesize(unit.s, function)
        variant = (
            Variant.DELETING
            if function.name == DESTRUCTOR and part.virtuals[index - 1] is slot and index
            else Variant.COMPLETE
        )
        if function.side == HOST:
            entries.append(c.zero(entry))
            continue
        if function.is_pure or function.is_deleted:
            target = _runtime_trap(
                unit, "__cxa_pure_virtual" if function.is_pure else "__cxa_deleted_virtual"
            )
        else:
            target = (
                unit.function(function, variant)
                if home == offset
                else functions.thunk(unit, function, variant, home - offset)
            )
        entries.append(variables.in_space(unit, target, unit.machine.table_space))
    return c.aggregate(ir.array_type(entry, len(entries)), entries)


@recursive
def _table(unit: CodeGenModule, record: Record) -> m.GlobalValue:
    name = "_ZTV" + mangling.Mangler(unit).name(record)
    if name not in unit.module.globals:
        parts, entry = tables_of(record), _entry_type(unit)
        type = ir.literal_struct(
            [ir.array_type(entry, _HEADER_ENTRIES + len(part.virtuals)) for part, _ in parts]
        )
        table = m.GlobalVariable(unit.module, name, type, unit.machine.table_space)
        table.unnamed_addr, table.global_constant, table.align = True, True, entry.align
        key = _key_function(record)
        if not key or key.is_defined:
            table.initial_value = c.aggregate(type, [_entries(unit, record, *part) for part in parts])
            linkage.apply(unit, record, table, defined=True)
            if not key and table.linkage_type is Linkage.EXTERNAL:
                table.linkage_type, table.has_comdat = Linkage.LINKONCE_ODR, True
            elif linkage.of_source(record) is linkage.SourceLinkage.INSTANTIATED:
                table.linkage_type = Linkage.WEAK_ODR
    return unit.module.globals[name]


def emit_if_key_function(unit: CodeGenModule, function: Function) -> None:
    if function.record and _key_function(function.record) is function:
        _table(unit, function.record)


def emit_for_instantiation(unit: CodeGenModule, record: Record) -> None:
    _table(unit, record)


def address_point(unit: CodeGenModule, record: Record, offset: int) -> Constant:
    table, entry = _table(unit, record), _entry_type(unit)
    assert isinstance(table, m.GlobalVariable) and isinstance(table.value_type, ir.StructType)
    index = [start for _, start in tables_of(record)].index(offset)
    header = _HEADER_ENTRIES * entry.size
    extent = -header, table.value_type.elements[index].size - header
    operands = table, c.i32(0), c.i32(index), c.i32(_HEADER_ENTRIES)
    return c.ElementAddress(table.value_type, operands, INBOUNDS, extent)


def _tag(f: Frame, access: Instruction) -> Instruction:
    if f.aliasing:
        access.attachments = f.aliasing.of_vtable_pointer()
    return access


def set_pointers(f: Frame, record: Record, this: Place) -> None:
    for _, offset in tables_of(record):
        point = address_point(f.unit, record, offset)
        pointer = (
            f.element_pointer(ir.I8, this.pointer, (c.i64(offset),), INBOUNDS) if offset else this.pointer
        )
        _tag(f, f.store(point, pointer, this.at(pointer, offset).align))


def load(f: Frame, object: Place) -> Value:
    """The object's vtable pointer."""
    return _tag(f, f.load(_entry_type(f.unit), object.pointer, object.align))


def complete_object(f: Frame, object: Place) -> Value:
    """The start of the object of which this is a base."""
    table = _tag(f, f.load(ir.PTR, object.pointer, object.align))
    entry = f.element_pointer(ir.I64, table, (c.i64(-_HEADER_ENTRIES),), INBOUNDS)
    return f.element_pointer(ir.I8, object.pointer, (f.load(ir.I64, entry, ir.I64.align),), INBOUNDS)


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
