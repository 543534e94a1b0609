"""`new` and `delete` in constant evaluation, which C++20 allows if nothing allocated outlives it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.sema.classes import special_members
from hipfront.sema.constants import execution, storage
from hipfront.sema.constants.storage import NotConstant, TooCostly
from hipfront.sema.expressions import allocation as rules
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.values import NULL_POINTER, Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def _require(ev: Evaluator, expr: x.Expr, is_allowed: bool) -> None:
    if not (is_allowed and ev.strict and ev.manifest and ev.s.options.standard >= 20):
        raise NotConstant(expr.at, f"this '{expr.at.value}' is not allowed in a constant expression")


def _is_standard(function: Function | None) -> bool:
    return function is not None and function.parent is not None and function.parent.name == "std"


def _new_array(ev: Evaluator, expr: x.New, element: t.Type, count: Value) -> Pointer:
    assert isinstance(count, int)
    if count * element.size > limits.MOST_ELEMENTS:
        raise TooCostly(expr.at, "bytes in an allocated array", limits.MOST_ELEMENTS)
    first = storage.first_element(ev.new_object(expr, t.array_of(element, count)), count)
    value = expr.initializer
    if isinstance(value, x.StringLiteral):
        items: list[x.Expr] = [x.Literal(element, value.at, unit) for unit in (*value.units, 0)]
    else:
        items = value.items if isinstance(value, x.InitList) else []
    if len(items) > count:
        raise NotConstant(expr.at, f"an array of {count} elements is too small for its initializers")
    for index, item in enumerate(items):
        ev.initialize(storage.advanced(first, index, element), item)
    filler = x.Zero(element, expr.at) if isinstance(value, x.StringLiteral) else expr.filler
    if filler:
        _require(ev, expr, not isinstance(element, t.ArrayType))
        for index in range(len(items), count):
            ev.initialize(storage.advanced(first, index, element), filler)
    return first


def new(ev: Evaluator, expr: x.New) -> Value:
    assert isinstance(expr.type, t.PointerType)
    if rules.is_in_place(expr.allocator):
        _require(ev, expr, _is_standard(ev.function) and not expr.count)  # as `construct_at` is
        place = expr.placement[0]
        while isinstance(place, x.Cast) and place.kind == x.NOOP:
            place = place.operand
        pointer = ev.address(place)
    else:
        _require(ev, expr, rules.is_replaceable(expr.allocator))
        if expr.count:
            return _new_array(ev, expr, expr.type.pointee, ev.value(expr.count))
        pointer = ev.new_object(expr, expr.type.pointee)
    if expr.initializer:
        ev.initialize(pointer, expr.initializer)
    return pointer


def delete(ev: Evaluator, expr: x.Delete) -> Value:
    _require(ev, expr, not expr.deallocator or rules.is_replaceable(expr.deallocator))
    pointer = ev.address(expr.operand)
    if pointer == NULL_POINTER:
        return None
    cell = pointer.cell
    is_whole = expr.is_virtual or pointer.object_path == ((0,) if expr.is_array else ()) or pointer.bound == 0
    if not (cell and cell.known and is_whole and isinstance(cell.origin, x.New)):
        raise NotConstant(expr.at, "delete of a pointer that does not point to a live object from 'new'")
    if expr.is_array != bool(cell.origin.count):
        raise NotConstant(expr.at, "the forms of 'new' and 'delete' do not match")
    record = t.record_of(cell.type)
    if record and expr.destructor:
        execution.destroy(ev, Pointer(cell), cell.type, special_members.destructor(ev.s, record), expr.at)
    cell.known = False
    return None
