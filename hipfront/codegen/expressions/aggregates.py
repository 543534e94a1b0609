"""Expressions of class and array type, which are built in memory."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.codegen import constants, memory, origins, variables
from hipfront.codegen.abi import coercion
from hipfront.codegen.classes import classes
from hipfront.codegen.expressions import calls, conditions, lvalues, scalars, three_way
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups, statements
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS, NUW, Op, Predicate
from hipfront.ir.values import Value
from hipfront.sema.builtins import traits
from hipfront.sema.expressions import constants as constant_rules
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, Base, Field, Record
from hipfront.tree.expressions import Expr
from hipfront.tree.types import Type

_SMALL: Final = 16  # up to this size, an object is always written piece by piece


class Slot:
    def __init__(
        self,
        place: Place,
        destroyed_elsewhere: bool = True,
        zeroed: bool = False,
        may_overlap: bool = False,
        as_base: bool = False,
        base: Base | None = None,
    ) -> None:
        self.place = place
        self.destroyed_elsewhere = destroyed_elsewhere
        self.zeroed = zeroed
        self.may_overlap = may_overlap
        self.as_base = as_base
        self.base = base  # with `as_base`, unless the constructor delegates

    def copy(self) -> Slot:
        return Slot(
            self.place, self.destroyed_elsewhere, self.zeroed, self.may_overlap, self.as_base, self.base
        )


def initialize(
    f: Frame, value: Expr, place: Place, type: Type, zeroed: bool = False, may_overlap: bool = False
) -> None:
    """Initialises an object or a reference of any type."""
    if zeroed and _is_zero(f, value):
        return
    if isinstance(type, t.ReferenceType):
        f.write(calls.reference_to(f, value), f.holding(Place(place.pointer, place.align), type))
    elif not type.is_aggregate:
        memory.store(f, scalars.value_of(f, value), place, type=type)
    elif isinstance(value, x.Zero):
        memory.clear(f, Place(place.pointer, place.align), type)
    else:
        emit(f, value, Slot(place, zeroed=zeroed, may_overlap=may_overlap))


def _is_zero(f: Frame, value: Expr) -> bool:
    while isinstance(value, x.Cast) and value.kind in (x.NOOP, x.ARITHMETIC, x.SPLAT, x.BITCAST, x.NULL):
        if not f.types.zero_is_all_zeros(value.type):
            return False
        value = value.operand
    is_written = (
        isinstance(value, x.Literal) and value.at.type in ("NUMBER", "CHAR")
    ) or value.type is t.NULLPTR
    return (is_written and isinstance(value, x.Literal) and not value.value) or (
        isinstance(value, x.Zero) and f.types.zero_is_all_zeros(value.type)
    )


@recursive
def _nonzero_bytes(f: Frame, value: Expr) -> int:
    if _is_zero(f, value):
        return 0
    while isinstance(value, x.Cast) and value.kind == x.NOOP:
        value = value.operand
    if not isinstance(value, x.InitList) or not f.types.zero_is_all_zeros(value.type) or _is_lambda(value):
        return (
            t.pointer_to(t.VOID).size
            if value.category and not isinstance(value, x.StringLiteral)
            else value.type.size
        )
    return sum([_nonzero_bytes(f, item) for item in value.items])


def _is_lambda(value: Expr) -> bool:
    return isinstance(value.type, t.RecordType) and value.type.record.closure is not None


def _zeroed_first(f: Frame, value: Expr, slot: Slot) -> Slot:
    """A large object that is mostly zero is cleared at once."""
    size = memory.occupied_size(value.type, may_overlap=True) if slot.may_overlap else value.type.size
    if slot.zeroed or slot.place.volatile or size <= _SMALL:
        return slot
    record = t.record_of(value.type)
    has_constructor = record and any(
        not getattr(d, "is_implicit", False) for d in record.names.get(CONSTRUCTOR, ())
    )
    if has_constructor or _nonzero_bytes(f, value) * 4 > size:
        return slot
    memory.fill_bytes(f, slot.place, 0, size)
    slot = slot.copy()
    slot.zeroed = True
    return slot


def emit(f: Frame, expr: Expr, slot: Slot | None) -> None:
    """With no slot, the value is not wanted."""
    _visit(f, expr, slot and _zeroed_first(f, expr, slot))


def _visit(f: Frame, expr: Expr, slot: Slot | None) -> None:
    f.descend(lambda f, expr: _RULES[type(expr)](f, expr, slot), expr, expr.at)


def _ensured(f: Frame, expr: Expr, slot: Slot | None) -> Slot:
    return slot or Slot(f.temporary_for(expr.type, "agg.tmp.ensured"), destroyed_elsewhere=False)


def _copy(f: Frame, expr: Expr, slot: Slot | None) -> None:
    slot = _ensured(f, expr, slot)
    source = expr.operand if isinstance(expr, x.Load) else expr
    memory.copy(f, slot.place, lvalues.place_of(f, source), expr.type, slot.may_overlap)


def _builtin(f: Frame, expr: x.BuiltinCall, slot: Slot | None) -> None:
    """A builtin gives the address of its result."""
    result = Place(origins.builtin(f, expr), expr.type.align)
    if slot:
        memory.copy(f, slot.place, result, expr.type, slot.may_overlap)


def _temporary(f: Frame, expr: x.Temporary, slot: Slot | None) -> None:
    slot = _ensured(f, expr, slot)
    inner = slot.copy()
    inner.destroyed_elsewhere = True
    _visit(f, expr.operand, inner)
    if not slot.destroyed_elsewhere:
        place = slot.place
        cleanups.push(f, lambda: classes.destroy(f, place, expr.type, expr.destructor))


def _full_expression(f: Frame, expr: x.FullExpression, slot: Slot | None) -> None:
    depth = len(f.cleanups)
    _visit(f, expr.operand, slot)
    cleanups.pop_to(f, depth)


def _cast(f: Frame, expr: x.Cast, slot: Slot | None) -> None:
    source = lvalues.place_of(f, expr.operand)
    if slot:
        memory.copy_bytes(f, slot.place, source, expr.type.size)


def _zero(f: Frame, expr: x.Zero, slot: Slot | None) -> None:
    slot = _ensured(f, expr, slot)
    if not slot.zeroed:
        memory.clear(f, slot.place, expr.type)


def _evaluated(f: Frame, expr: x.Evaluated, slot: Slot | None) -> None:
    slot = _ensured(f, expr, slot)
    constant = constants.in_memory(f.unit, expr.value, expr.type)
    size = memory.occupied_size(expr.type, may_overlap=True) if slot.may_overlap else expr.type.size
    coercion.store(f, constant, slot.place, f.types.memory(expr.type), size)


def may_overlap(base: Base | Field, derived: Record | None) -> bool:
    """A base's padding can be written if all of it lies in what is initialised later."""
    return not derived or base.offset + base.type.size > derived.data_size


def _record_list(f: Frame, expr: x.InitList, type: t.RecordType, slot: Slot) -> None:
    record, place = type.record, slot.place
    outer, f.initializing = f.initializing, place.pointer
    for base, item in zip(record.bases, expr.items, strict=False):
        emit(
            f,
            item,
            Slot(
                classes.to_base(f, place, (base,), may_be_null=False), may_overlap=may_overlap(base, record)
            ),
        )
    fields = ([expr.member] if expr.member else []) if record.is_union else record.fields
    for field, item in zip(fields, expr.items[len(record.bases) :], strict=True):
        if not field.is_padding:
            initialize(
                f, item, lvalues.field_place(f, place, field), field.type, slot.zeroed, may_overlap=True
            )
    f.initializing = outer


def each_element(
    f: Frame,
    type: ir.Type,
    first: Value,
    end: Value,
    name: str,
    action: Callable[[Value], object],
    is_empty: Value | None = None,
    step: Value | None = None,
) -> None:
    """A loop over at least one element, unless `is_empty` is given and true."""
    before, body, after = f.current_block(), f.new_block(name + ".body"), f.new_block(name + ".end")
    if is_empty:
        f.branch_if(is_empty, after, body)
    f.place(body)
    current = f.phi(first.type, (first, before))
    depth = len(f.cleanups)
    action(current)
    cleanups.pop_to(f, depth)
    following = f.element_pointer(type, current, (step or c.intptr(1),), INBOUNDS)
    current.add_entry(following, f.current_block())
    f.branch_if(f.compare(Predicate.EQ, following, end), after, body)
    f.place(after)


def _copy_if_constant(f: Frame, expr: x.InitList, type: t.ArrayType, slot: Slot) -> bool:
    record = t.record_of(type)
    if len(expr.items) * type.element.size <= _SMALL:
        return False
    if record and not traits.is_trivially_copyable(f.s, record):
        return False
    value = constant_rules.try_value(f.s, expr)
    if not constant_rules.is_static_value(value):
        return False
    source = variables.private_constant(
        f.unit, "constinit", constants.in_memory(f.unit, value, type), type.align
    )
    source.unnamed_addr = False
    memory.copy(f, slot.place, Place(source, type.align), type)
    return True


@recursive
def _is_trivial_filler(filler: Expr) -> bool:
    if isinstance(filler, x.InitList):
        is_unwritten = not filler.items or (filler.member is not None and isinstance(filler.items[0], x.Zero))
        return is_unwritten and (not filler.filler or _is_trivial_filler(filler.filler))
    return isinstance(filler, x.Zero) or (isinstance(filler, x.Construct) and not filler.constructor)


def _array_list(f: Frame, expr: x.InitList, type: t.ArrayType, slot: Slot) -> None:
    if _copy_if_constant(f, expr, type, slot):
        return
    element, array = f.types.memory(type.element), slot.place

    def pointer_at(index: int) -> Value:
        return (
            f.element_pointer(element, array.pointer, (c.intptr(index),), INBOUNDS)
            if index
            else array.pointer
        )

    def set_element(pointer: Value, value: Expr) -> None:
        place = f.holding(array.at(pointer, type.element.size), type.element)
        initialize(f, value, place, type.element, slot.zeroed, may_overlap=True)

    for index, item in enumerate(expr.items):
        set_element(pointer_at(index), item)
    filler = expr.filler
    if filler and not (slot.zeroed and _is_trivial_filler(filler)):
        first = pointer_at(len(expr.items))
        each_element(
            f,
            element,
            first,
            pointer_at(type.count or 0),
            "arrayinit",
            lambda current: set_element(current, filler),
        )


def _list(f: Frame, expr: x.InitList, slot: Slot | None) -> None:
    slot = _ensured(f, expr, slot)
    if f.aliasing:  # the path of an access starts at the innermost list
        slot = slot.copy()
        slot.place = slot.place.at(slot.place.pointer)
        slot.place.is_punned = False
    if isinstance(expr.type, t.ArrayType):
        _array_list(f, expr, expr.type, slot)
    else:
        assert isinstance(expr.type, t.RecordType)
        _record_list(f, expr, expr.type, slot)


def _array_copy(f: Frame, expr: x.ArrayCopy, slot: Slot | None) -> None:
    type, array = expr.type, _ensured(f, expr, slot).place
    assert isinstance(type, t.ArrayType)
    f.shared[expr.source] = lvalues.place_of(f, expr.source.source)
    if not type.count:
        return
    first = f.element_pointer(f.types.memory(type), array.pointer, (c.intptr(0), c.intptr(0)), INBOUNDS)
    before, body, after = f.current_block(), f.new_block("arrayinit.body"), f.new_block("arrayinit.end")
    f.place(body)
    index = f.shared[expr.index] = f.phi(ir.INTPTR, (c.intptr(0), before))
    element = f.element_pointer(f.types.memory(type.element), first, (index,), INBOUNDS)
    depth = len(f.cleanups)
    place = f.holding(array.at(element, type.element.size), type.element)
    initialize(f, expr.element, place, type.element, may_overlap=True)
    cleanups.pop_to(f, depth)
    following = f.binary(Op.ADD, index, c.intptr(1), NUW)
    index.add_entry(following, f.current_block())
    f.branch_if(f.compare(Predicate.EQ, following, c.intptr(type.count)), after, body)
    f.place(after)


def _three_way(f: Frame, expr: x.ThreeWay, slot: Slot | None) -> None:
    three_way.store(f, expr, three_way.compare(f, expr), _ensured(f, expr, slot).place)


def _conditional(f: Frame, expr: x.Conditional, slot: Slot | None) -> None:
    conditions.both_arms(f, expr, lambda f, arm: _visit(f, arm, slot))


def _under_pragmas(f: Frame, expr: x.UnderPragmas, slot: Slot | None) -> None:
    with f.under_pragmas(expr.settings):
        _visit(f, expr.operand, slot)


def _member_default(f: Frame, expr: x.MemberDefault, slot: Slot | None) -> None:
    with classes.default_this(f):
        _visit(f, expr.operand, slot)


_RULES: Final[dict[type, Callable[[Frame, Any, Slot | None], object]]] = {
    **dict.fromkeys((x.Load, x.StringLiteral, x.Shared), _copy),
    x.Temporary: _temporary,
    x.BuiltinCall: _builtin,
    x.FullExpression: _full_expression,
    x.Cast: _cast,
    x.Zero: _zero,
    x.Evaluated: _evaluated,
    x.InitList: _list,
    x.ArrayCopy: _array_copy,
    x.Construct: lambda f, expr, slot: classes.construct(f, expr, _ensured(f, expr, slot)),
    x.Call: lambda f, expr, slot: calls.emit_into(f, expr, slot),
    x.CompoundLiteral: lambda f, expr, slot: emit(f, expr.operand, _ensured(f, expr, slot)),
    x.ThreeWay: _three_way,
    x.Conditional: _conditional,
    x.Comma: lambda f, expr, slot: _visit(f, lvalues.comma_operands(f, expr), slot),
    x.StatementExpr: lambda f, expr, slot: statements.as_expression(f, expr, slot),
    x.MemberDefault: _member_default,
    x.UnderPragmas: _under_pragmas,
    x.Let: lambda f, expr, slot: _visit(f, lvalues.bind(f, expr), slot),
}
