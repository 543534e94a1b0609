"""Thunks: they move `this` from a base to the class that overrides a function, and its result back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.codegen import functions
from hipfront.codegen.abi import abi
from hipfront.codegen.classes import classes, vtables
from hipfront.codegen.classes.vtable_layout import NO_ADJUSTMENT, Adjustment, FunctionEntry, needs_thunk
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling import mangling
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.attributes import AttrSet
from hipfront.ir.instructions import CallInst
from hipfront.ir.operations import INBOUNDS, Predicate, TailKind
from hipfront.ir.values import Value
from hipfront.sema.classes import special_members
from hipfront.tree import types as t
from hipfront.tree.declarations import Function

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


def _in_symbol(adjustment: Adjustment) -> str:
    fixed, entry = [f"{'n' if number < 0 else ''}{abs(number)}_" for number in adjustment]
    return f"v{fixed}{entry}" if adjustment.entry else f"h{fixed}"


def _by_entry(f: Frame, object: Place, entry: int) -> Place:
    if not entry:
        return object
    offset = vtables.stored_offset(f, object, entry, is_thunk=True)
    return object.at(f.element_pointer(ir.I8, object.pointer, (offset,), INBOUNDS))


def _moved_result(f: Frame, pointer: Value, type: t.Type, adjustment: Adjustment) -> Value:
    def moved(referee: t.Type) -> Value:
        base = _by_entry(f, Place(pointer, t.pointee_align(referee)), adjustment.entry)
        return classes.at_offset(f, base, adjustment.fixed).pointer

    if not isinstance(type, t.PointerType):
        return moved(t.without_reference(type))
    not_null, is_null, end = [f.new_block("adjust." + name) for name in ("notnull", "null", "end")]
    f.branch_if(f.compare(Predicate.EQ, pointer, c.zero(pointer.type)), is_null, not_null)
    f.place(not_null)
    result = moved(type.pointee)
    f.branch(end)
    f.place(is_null)
    f.place(end)
    return f.phi(pointer.type, (result, not_null), (c.zero(pointer.type), is_null))


def _body(f: Frame, slot: FunctionEntry, variant: Variant) -> None:
    function, f.makes_progress = slot.function, False
    assert function.record
    this = classes.at_offset(f, classes.this_place(f, function.record), slot.this.fixed)
    value = functions.forward(
        f, function, f.unit.function(function, variant), _by_entry(f, this, slot.this.entry).pointer, variant
    )
    if slot.result != NO_ADJUSTMENT:
        value = _moved_result(f, value, function.type.result, slot.result)
    elif isinstance(value, CallInst):
        value.tail_kind = TailKind.TAIL
    functions.return_forwarded(f, value)


def entry_point(unit: CodeGenModule, slot: FunctionEntry) -> m.GlobalValue:
    """The function itself, if nothing has to be moved."""
    function, variant = slot.function, Variant.DELETING if slot.is_deleting else Variant.COMPLETE
    target = unit.function(function, variant)
    if not needs_thunk(slot):
        return target
    moves = _in_symbol(slot.this)
    if slot.result != NO_ADJUSTMENT:
        moves = f"c{moves}{_in_symbol(slot.result)}"
    name = f"_ZT{moves}{mangling.symbol(unit, function, variant)[2:]}"
    if name not in unit.module.globals:
        value = unit.declare(function, name, variant)
        value.args[unit.signature(function).result.kind is abi.Way.INDIRECT].attrs = AttrSet([attrs.NOUNDEF])
        if isinstance(function.type.result, t.ReferenceType):
            value.result_attrs = AttrSet([attrs.NOUNDEF])
        if special_members.defined(unit.s, function).body:
            functions.generate(unit, function, variant, value, lambda f: _body(f, slot, variant))
        else:
            unit.leave_undefined(function, value)
    return unit.module.globals[name]


def emit_for(unit: CodeGenModule, function: Function, variant: Variant) -> None:
    """A function that is defined has its thunks defined too."""
    if function.record and variant is not Variant.BASE and not function.is_pure:
        for slot in vtables.group_of(unit, function.record.subobjects[0]).thunks_of(function):
            if slot.is_deleting == (variant is Variant.DELETING):
                entry_point(unit, slot)
