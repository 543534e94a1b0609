"""Moving between a class and its bases, and constructing and destroying objects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hipfront.codegen import memory
from hipfront.codegen.expressions import aggregates, calls
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS, Predicate
from hipfront.ir.values import Value
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Function

if TYPE_CHECKING:
    from hipfront.codegen.expressions.aggregates import Slot


def _moved(f: Frame, pointer: Value, offset: int) -> Value:
    return f.element_pointer(ir.I8, pointer, (c.i64(offset),), INBOUNDS)


def to_base(f: Frame, derived: Place, path: Sequence[Base], may_be_null: bool) -> Place:
    offset, pointer = sum(base.offset for base in path), derived.pointer
    if not offset or not may_be_null:
        return derived.at(_moved(f, pointer, offset) if offset else pointer, offset)
    before, not_null, end = f.current_block(), f.new_block("cast.notnull"), f.new_block("cast.end")
    null = f.types.null_pointer(pointer.type)
    f.branch_if(f.compare(Predicate.EQ, pointer, null), end, not_null)
    f.place(not_null)
    moved = _moved(f, pointer, offset)
    f.place(end)
    return derived.at(f.phi(pointer.type, (moved, not_null), (null, before)), offset)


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
    f: Frame, function: Function, variant: Variant, this: Value, arguments: Sequence[calls.Argument] = ()
) -> None:
    calls.invoke(f, f.unit.function(function, variant), function.type, function, this, arguments)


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
        call_special(f, constructor, Variant.BASE if slot.as_base else Variant.COMPLETE, this, arguments)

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
            f.element_pointer(lowered, first, (c.i64(count),), INBOUNDS),
            "arrayctor",
            call,
        )


def destroy(
    f: Frame, place: Place, type: t.Type, destructor: Function, variant: Variant = Variant.COMPLETE
) -> None:
    if not isinstance(type, t.ArrayType):
        call_special(f, destructor, variant, f.in_space(place.pointer, ir.GENERIC))
        return
    first, element, count = _elements(f, place, type)
    if not count:
        return
    lowered = f.types.memory(element)
    end = f.element_pointer(lowered, first, (c.i64(count),), INBOUNDS)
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
    current = f.element_pointer(lowered, past, (c.i64(-1),), INBOUNDS)
    call_special(f, destructor, Variant.COMPLETE, f.in_space(current, ir.GENERIC))
    past.add_entry(current, f.current_block())
    f.branch_if(f.compare(Predicate.EQ, current, first), done, body)
    f.place(done)
