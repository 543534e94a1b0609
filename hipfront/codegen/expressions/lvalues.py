"""Expressions as places."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.codegen import constants, managed, memory, variables
from hipfront.codegen.classes import classes, member_pointers, records
from hipfront.codegen.expressions import aggregates, calls, complexes, conditions, operators, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups, lifetimes
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS, INBOUNDS_NUW
from hipfront.ir.values import Value
from hipfront.sema.expressions import constants as constant_rules
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Field
from hipfront.tree.expressions import Expr
from hipfront.tree.values import Pointer


def place_of(f: Frame, expr: Expr) -> Place:
    """A prvalue is put in a temporary."""
    return f.descend(_RULES[type(expr)] if expr.category else _in_temporary, expr, expr.at)


def _in_temporary(f: Frame, expr: Expr) -> Place:
    if expr.type.is_aggregate:
        place = f.temporary_for(expr.type, "tmp")
        aggregates.emit(f, expr, aggregates.Slot(place, destroyed_elsewhere=False))
        return place
    value = scalars.value_of(f, expr)
    place = f.temporary_for(expr.type, "tmp")
    memory.store(f, value, place, type=expr.type)
    return place


def discard(f: Frame, expr: Expr) -> None:
    if expr.category:
        place_of(f, expr)
    elif expr.type.is_aggregate:
        aggregates.emit(f, expr, None)
    else:
        scalars.value_of(f, expr)


def variable_place(f: Frame, expr: x.VariableRef) -> Place:
    variable = expr.variable
    place, type = f.locals.get(variable), variable.type
    if place and type.is_scalar:
        return place
    if place is None or (isinstance(type, t.ReferenceType) and variable.initializer):
        is_captured_reference = expr.capture is not None and isinstance(type, t.ReferenceType)
        if not is_captured_reference and (constant := constant_place(f, expr)):
            return constant
        if expr.capture:
            return place_of(f, expr.capture)
    if place is None:
        is_managed = managed.is_managed(variable)
        address = managed.address(f, variable) if is_managed else variables.address_of(f.unit, variable)
        place = Place(address, variables.alignment(f.unit, variable))
        place.declared, place.volatile = True, bool(type.qualifiers & t.VOLATILE)
        f.holding(place, type)
    return memory.load_reference(f, place, type) if isinstance(type, t.ReferenceType) else place


def constant_place(f: Frame, expr: x.VariableRef) -> Place | None:
    """Where only a constant's value matters: the object that a reference is bound to, or a private copy."""
    variable = expr.variable
    is_reference = isinstance(variable.type, t.ReferenceType)
    if (
        not (is_reference or (expr.constant_use and variable.parent))
        or not (cell := constant_rules.cell_of(f.s, variable)).known
    ):
        return None
    if is_reference:
        bound = cell.value
        if (
            not isinstance(bound, Pointer)
            or not bound.cell
            or isinstance(bound.cell.origin, x.Materialize)
            or cell.foldable_only
        ):
            return None
        return memory.pointee(f, constants.scalar(f.unit, bound, variable.type), expr.type)
    copy = f.unit.copies.get(variable)
    if not copy:
        value = constants.in_memory(f.unit, cell.value, variable.type)
        copy = f.unit.copies[variable] = variables.private_constant(
            f.unit, f"__const.{variable.name}", value, variables.alignment(f.unit, variable)
        )
    place = Place(variables.in_space(f.unit, copy, ir.GENERIC), variables.alignment(f.unit, variable))
    place.declared = True
    return f.holding(place, variable.type)


def pointed_to(f: Frame, pointer: Expr) -> Place:
    """What a pointer points to, with the alignment that its origin shows."""
    return f.descend(_pointed_to, pointer, pointer.at)


def _pointed_to(f: Frame, pointer: Expr) -> Place:
    assert isinstance(pointer.type, t.PointerType)
    pointee = pointer.type.pointee
    if isinstance(pointer, x.Load):
        return memory.pointee(f, scalars.value_of(f, pointer), pointee)
    if isinstance(pointer, x.AddressOf):
        return place_of(f, pointer.operand)
    if isinstance(pointer, x.Cast) and isinstance(t.decayed(pointer.operand.type), t.PointerType):
        if pointer.kind == x.DECAY:
            return decayed(f, pointer.operand)
        if pointer.kind == x.TO_BASE:
            return classes.to_base(
                f, pointed_to(f, pointer.operand), pointer.path, scalars.may_be_null(pointer.operand)
            )
        if pointer.kind in (x.NOOP, x.REINTERPRET, x.ADDRESS_SPACE):
            inner = pointed_to(f, pointer.operand)
            place = memory.pointee(f, f.in_space(inner.pointer, pointee.address_space), pointee)
            if inner.declared or not pointer.explicit:
                place.align, place.declared = inner.align, inner.declared
            if inner.is_punned:
                place.is_punned = True
                f.holding(place, pointee)
            elif inner.access and not pointer.explicit:
                place.access = inner.access
            return place
    if isinstance(pointer, x.Binary):
        return operators.offset_place(f, pointer)
    return memory.pointee(f, scalars.value_of(f, pointer), pointee)


def decayed(f: Frame, array: Expr) -> Place:
    place = place_of(f, array)
    if not isinstance(array.type, t.ArrayType):
        return place
    first = f.element_pointer(f.types.memory(array.type), place.pointer, (c.intptr(0), c.intptr(0)), INBOUNDS)
    return f.holding(place.at(first), array.type.element)


def _subscript(f: Frame, expr: x.Subscript) -> Place:
    base, index = expr.base_and_index
    position = scalars.value_of(f, index) if index is expr.left else None
    is_vector = isinstance(base.type, t.VectorType)
    array = base.operand if isinstance(base, x.Cast) and base.kind == x.DECAY and not base.explicit else None
    place = place_of(f, array or base) if is_vector or array else pointed_to(f, base)
    position = position or scalars.value_of(f, index)
    if is_vector:
        return _lane(f, place, base.type, position)
    signed = t.is_signed(index.type)
    position = f.int_cast(position, ir.INTPTR, signed)
    if array and isinstance(position, c.Int):
        f.suspects.element(expr, array.type, position.value)
    indices = (c.intptr(0), position) if array else (position,)
    source = f.types.memory(array.type if array else expr.type)
    pointer = f.element_pointer(source, place.pointer, indices, INBOUNDS if signed else INBOUNDS_NUW)
    steps = position.value if isinstance(position, c.Int) else 1
    return f.holding(place.at(pointer, expr.type.size * steps), expr.type)


def _lane(f: Frame, vector: Place, type: t.Type, position: Value) -> Place:
    lowered = f.types.value(type)
    assert isinstance(lowered, ir.VectorType)
    place = vector.at(vector.pointer)
    place.vector, place.lane = vector.vector or lowered, position
    if vector.lanes:
        order = c.aggregate(ir.vector_type(ir.I32, len(vector.lanes)), [c.i32(lane) for lane in vector.lanes])
        place.lane = f.extract_element(order, position)
    return place


def field_place(f: Frame, object: Place, field: Field) -> Place:
    """The field itself, even if it is a reference."""
    layout = f.types.layout(field.record)
    pointer, offset, bit_field = object.pointer, field.offset, layout.bit_fields.get(field)
    index = layout.indices.get(field)
    if bit_field:
        offset = bit_field.storage_offset
    if index is not None and (index or not bit_field):
        pointer = f.field_pointer(layout.type, pointer, index)
    elif offset and records.is_dataless(f.types, field):
        pointer = f.element_pointer(ir.I8, pointer, (c.intptr(offset),), INBOUNDS)
    place = object.at(pointer, offset)
    place.declared, place.bit_field = True, bit_field
    place.volatile |= bool(field.type.qualifiers & t.VOLATILE)
    if f.aliasing and not bit_field:
        f.aliasing.mark_field(place, object, field)
    return place


def _member(f: Frame, expr: x.Member) -> Place:
    place, type = field_place(f, place_of(f, expr.operand), expr.field), expr.field.type
    return memory.load_reference(f, place, type) if isinstance(type, t.ReferenceType) else place


def swizzle(f: Frame, expr: x.Swizzle) -> Place:
    inner = expr.operand
    if inner.category:
        vector = f.descend(swizzle, inner, inner.at) if isinstance(inner, x.Swizzle) else place_of(f, inner)
    else:
        value = scalars.value_of(f, inner)
        vector = f.temporary_for(inner.type, "tmp")
        f.store(value, vector.pointer, vector.align)  # three lanes are not widened here
    lowered = f.types.value(inner.type)
    assert isinstance(lowered, ir.VectorType)
    place = vector.at(vector.pointer)
    place.vector = vector.vector or lowered
    place.lanes = [vector.lanes[lane] if lane < len(vector.lanes) else lane for lane in expr.lanes]
    return place


def _materialize(f: Frame, expr: x.Materialize) -> Place:
    value = expr.operand
    while isinstance(value, x.Cast) and value.kind == x.NOOP and not value.operand.category:
        value = value.operand
    while isinstance(value, x.Comma) and value.operator == ",":
        value = comma_operands(f, value)
    place = f.temporary_for(expr.type, "ref.tmp")
    if f.optimises:
        lifetimes.of_temporary(f, expr, place)
    aggregates.initialize(f, value, place, expr.type, may_overlap=True)
    while isinstance(value, (x.Conditional, x.Comma)):
        value = value.then if isinstance(value, x.Conditional) else value.right
    if isinstance(value, x.Temporary):
        destructor = value.destructor
        cleanups.push(
            f, lambda: classes.destroy(f, place, expr.type, destructor), expr.extended_by is not None
        )
    return place


def _cast(f: Frame, expr: x.Cast) -> Place:
    inner = place_of(f, expr.operand)
    if expr.kind == x.TO_BASE:
        return classes.to_base(f, inner, expr.path, may_be_null=False)
    if expr.kind == x.TO_DERIVED and any(base.offset for base in expr.path):
        return memory.pointee(
            f, classes.to_derived(f, inner.pointer, expr.path, may_be_null=False), expr.type
        )
    if inner.vector or inner.bit_field:
        return inner
    changes_space = expr.type.address_space != expr.operand.type.address_space
    place = inner.at(f.in_space(inner.pointer, expr.type.address_space) if changes_space else inner.pointer)
    place.volatile = bool(expr.type.qualifiers & t.VOLATILE)
    if expr.kind in (x.NOOP, x.ADDRESS_SPACE):
        place.access = inner.access
        return place
    return f.holding(place, expr.type)


def _assign(f: Frame, expr: x.Assign) -> Place:
    if expr.type.is_aggregate:
        if f.decl.is_defaulted:  # where it stands for a plain call of the member
            place, source = place_of(f, expr.left), place_of(f, expr.right)
        else:
            source, place = place_of(f, expr.right), place_of(f, expr.left)
        memory.assign(f, place, source, expr.type)
    else:
        value = scalars.value_of(f, expr.right)
        place = place_of(f, expr.left)
        memory.store(f, value, place, type=expr.type)
    return place


def comma_operands(f: Frame, expr: x.Comma) -> Expr:
    """Evaluates all but the last operand of a chain, and returns that."""
    chain = [expr]
    while isinstance(chain[-1].left, x.Comma):
        chain.append(chain[-1].left)
    for operand in (chain[-1].left, *[link.right for link in reversed(chain[1:])]):
        discard(f, operand)
    f.current_block()
    return expr.right


def _conditional(f: Frame, expr: x.Conditional) -> Place:
    if live := conditions.live_arm(f, expr):
        return place_of(f, live)
    (a, a_end), (b, b_end) = conditions.both_arms(f, expr, place_of)
    place = Place(f.phi(a.pointer.type, (a.pointer, a_end), (b.pointer, b_end)), min(a.align, b.align))
    place.volatile, place.declared = a.volatile, a.declared and b.declared
    place.access, place.is_punned = a.access, a.is_punned or b.is_punned or a.access != b.access
    if place.is_punned:
        place.access = None
        f.holding(place, expr.type)
    return place


def _full_expression(f: Frame, expr: x.FullExpression) -> Place:
    depth = len(f.cleanups)
    place = place_of(f, expr.operand)
    cleanups.pop_to(f, depth)
    return place


def _shared(f: Frame, expr: x.Shared) -> Place:
    place = f.shared[expr]
    assert isinstance(place, Place)
    return place


def _string(f: Frame, expr: x.StringLiteral) -> Place:
    place = Place(variables.string(f.unit, expr), expr.type.align)
    place.declared = True
    return place


def bind(f: Frame, expr: x.Let) -> Expr:
    source = expr.shared.source
    f.shared[expr.shared] = f.last_shared = (
        place_of(f, source) if source.category or source.type.is_aggregate else scalars.value_of(f, source)
    )
    return expr.operand


def _under_pragmas(f: Frame, expr: x.UnderPragmas) -> Place:
    with f.under_pragmas(expr.settings):
        return place_of(f, expr.operand)


def _member_default(f: Frame, expr: x.MemberDefault) -> Place:
    with classes.default_this(f):
        return place_of(f, expr.operand)


_RULES: Final[dict[type, Callable[[Frame, Any], Place]]] = {
    x.VariableRef: variable_place,
    x.FunctionRef: lambda f, expr: Place(f.unit.function(expr.function), 4),
    x.StringLiteral: _string,
    x.Deref: lambda f, expr: pointed_to(f, expr.operand),
    x.Subscript: _subscript,
    x.Member: _member,
    x.MemberThrough: lambda f, expr: member_pointers.data(f, expr),
    x.Swizzle: swizzle,
    x.ComplexOperation: lambda f, expr: complexes.place_of(f, expr),
    x.Materialize: _materialize,
    x.Cast: _cast,
    x.Assign: _assign,
    x.CompoundAssign: lambda f, expr: operators.compound_assign(f, expr)[0],
    x.Increment: lambda f, expr: operators.increment(f, expr)[0],
    x.Comma: lambda f, expr: place_of(f, comma_operands(f, expr)),
    x.Conditional: _conditional,
    x.Call: lambda f, expr: memory.pointee(f, calls.emit(f, expr, None), expr.type),
    x.FullExpression: _full_expression,
    x.MemberDefault: _member_default,
    x.UnderPragmas: _under_pragmas,
    x.Shared: _shared,
    x.Let: lambda f, expr: place_of(f, bind(f, expr)),
}
