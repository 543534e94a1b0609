"""Moving between a class and its bases, and constructing and destroying objects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hipfront.codegen import memory
from hipfront.codegen.abi import abi
from hipfront.codegen.classes import vtables
from hipfront.codegen.classes.vtable_layout import Adjustment, adjustment_to_base
from hipfront.codegen.expressions import aggregates, calls
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS, Op, Predicate
from hipfront.ir.values import Value
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Function, Record

if TYPE_CHECKING:
    from hipfront.codegen.expressions.aggregates import Slot


def _moved(f: Frame, pointer: Value, offset: int) -> Value:
    return f.element_pointer(ir.I8, pointer, (c.intptr(offset),), INBOUNDS)


def at_offset(f: Frame, object: Place, offset: int) -> Place:
    return object.at(_moved(f, object.pointer, offset) if offset else object.pointer, offset)


def this_place(f: Frame, record: Record) -> Place:
    return Place(f.this, t.pointee_align(record.type))


def in_virtual_base(f: Frame, object: Place, derived: Record, base: Record, adjustment: Adjustment) -> Place:
    offset = vtables.stored_offset(f, object, adjustment.entry)
    if adjustment.fixed:
        offset = f.binary(Op.ADD, offset, c.intptr(adjustment.fixed))
    align = base.base_align if object.align >= derived.base_align else min(object.align, base.base_align)
    pointer = f.element_pointer(ir.I8, object.pointer, (offset,), INBOUNDS)
    place = object.at(pointer)
    place.align = align
    return place.at(pointer, adjustment.fixed)


def to_base(f: Frame, derived: Place, path: Sequence[Base], may_be_null: bool) -> Place:
    record, adjustment = path[0].derived, adjustment_to_base(tuple(path))
    shared = [base.record for base in path if base.is_virtual][-1] if adjustment.entry else None
    offset = adjustment.fixed
    if shared and record.is_final:
        offset += next(base.offset for base in record.virtual_bases if base.record is shared)
        shared = None

    def moved() -> Place:
        return (
            in_virtual_base(f, derived, record, shared, adjustment)
            if shared
            else at_offset(f, derived, offset)
        )

    if not may_be_null or not (offset or shared):
        return moved()
    before, not_null, end = f.current_block(), f.new_block("cast.notnull"), f.new_block("cast.end")
    null = f.types.null_pointer(derived.pointer.type)
    f.branch_if(f.compare(Predicate.EQ, derived.pointer, null), end, not_null)
    f.place(not_null)
    base = moved()
    f.place(end)
    return base.at(f.phi(null.type, (base.pointer, not_null), (null, before)))


def to_derived(f: Frame, pointer: Value, path: Sequence[Base], may_be_null: bool) -> Value:
    offset = sum(base.offset for base in path)
    if not offset or not may_be_null:
        return _moved(f, pointer, -offset) if offset else pointer
    is_null, not_null, end = (f.new_block(name) for name in ("cast.null", "cast.notnull", "cast.end"))
    null = f.types.null_pointer(pointer.type)
    f.branch_if(f.compare(Predicate.EQ, pointer, null), is_null, not_null)
    f.place(not_null)
    moved = _moved(f, pointer, -offset)
    f.branch(end)
    f.place(is_null)
    f.place(end)
    return f.phi(pointer.type, (moved, not_null), (null, is_null))


@contextmanager
def default_this(f: Frame) -> Iterator[None]:
    """In a default member initialiser, `this` is the object being initialised."""
    outer, f.captured_this = f.captured_this, f.initializing
    yield
    f.captured_this = outer


def call_special(
    f: Frame,
    function: Function,
    variant: Variant,
    this: Value,
    arguments: Sequence[calls.Argument] = (),
    base: Base | None = None,
) -> None:
    """`base` is the subobject, if the caller's class is not the callee's."""
    if variant is Variant.BASE and function.record and function.record.virtual_bases:
        arguments = [(vtables.tables_for(f, base), abi.table_of_tables_type(f.unit)), *arguments]
    calls.invoke(
        f, f.unit.function(function, variant), function.type, function, this, arguments, variant=variant
    )


def _elements(f: Frame, place: Place, type: t.ArrayType) -> tuple[Value, t.Type, int]:
    """The first innermost element of an array, its type, and how many there are."""
    indices, count, element = [c.i32(0)], 1, type.unqualified
    inner: t.Type = element
    while isinstance(inner, t.ArrayType):
        indices.append(c.i32(0))
        count, inner = count * (inner.count or 0), inner.element
    return f.element_pointer(f.types.memory(type), place.pointer, indices, INBOUNDS), inner, count


def construct(f: Frame, expr: x.Construct, slot: Slot) -> None:
    constructor, place = expr.constructor, slot.place
    if expr.zero_first and not slot.zeroed:
        has_data = slot.as_base and memory.occupied_size(expr.type, may_overlap=True)
        memory.clear(f, place.at(_moved(f, place.pointer, 0)) if has_data else place, expr.type, slot.as_base)
    if not constructor:
        return

    def call(pointer: Value) -> None:
        arguments = calls.evaluate(f, constructor.type.parameters, expr.arguments)
        this = f.in_space(pointer, ir.GENERIC)
        call_special(
            f, constructor, Variant.BASE if slot.as_base else Variant.COMPLETE, this, arguments, slot.base
        )

    if not isinstance(expr.type, t.ArrayType):
        call(place.pointer)
        return
    first, element, count = _elements(f, place, expr.type)
    if count:
        lowered = f.types.memory(element)
        aggregates.each_element(
            f,
            lowered,
            first,
            f.element_pointer(lowered, first, (c.intptr(count),), INBOUNDS),
            "arrayctor",
            call,
        )


def destroy(f: Frame, place: Place, type: t.Type, destructor: Function) -> None:
    if not isinstance(type, t.ArrayType):
        call_special(f, destructor, Variant.COMPLETE, f.in_space(place.pointer, ir.GENERIC))
        return
    first, element, count = _elements(f, place, type)
    if not count:
        return
    lowered = f.types.memory(element)
    end = f.element_pointer(lowered, first, (c.intptr(count),), INBOUNDS)
    destroy_range(f, lowered, first, end, destructor, may_be_empty=False)


def destroy_range(
    f: Frame, lowered: ir.Type, first: Value, end: Value, destructor: Function, may_be_empty: bool
) -> None:
    """The last element first."""
    before, body, done = f.current_block(), f.new_block("arraydestroy.body"), f.new_block("arraydestroy.done")
    if may_be_empty:
        f.branch_if(f.compare(Predicate.EQ, first, end), done, body)
    f.place(body)
    past = f.phi(end.type, (end, before))
    current = f.element_pointer(lowered, past, (c.intptr(-1),), INBOUNDS)
    call_special(f, destructor, Variant.COMPLETE, f.in_space(current, ir.GENERIC))
    past.add_entry(current, f.current_block())
    f.branch_if(f.compare(Predicate.EQ, current, first), done, body)
    f.place(done)
