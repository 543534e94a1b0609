"""`new` and `delete`. An array whose length `delete[]` needs has it in a cookie, just before its elements."""

from __future__ import annotations

from hipfront.codegen import memory
from hipfront.codegen.abi import abi
from hipfront.codegen.builtins.generic.overflow import with_overflow
from hipfront.codegen.classes import classes, vtables
from hipfront.codegen.expressions import aggregates, calls, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.statements import cleanups
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import AttrKind
from hipfront.ir.instructions import CallInst
from hipfront.ir.operations import INBOUNDS, Op, Predicate
from hipfront.ir.values import Value
from hipfront.sema.expressions import allocation as rules
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Record, base_paths


def _call(f: Frame, function: Function, arguments: list[calls.Argument]) -> Value:
    call = calls.invoke(f, f.unit.function(function), function.type, function, None, arguments)
    if isinstance(call, CallInst) and rules.is_replaceable(function):
        call.group = f.module.attribute_group((*call.group.attrs, attrs.BUILTIN))
    return call


def _inner_count(element: t.Type) -> int:
    """How many objects that are not arrays are in one element."""
    count = 1
    while isinstance(element, t.ArrayType):
        count, element = count * (element.count or 0), element.element
    return count


def _listed(expr: x.New) -> int:
    """How many elements have an initialiser of their own."""
    value = expr.initializer
    if isinstance(value, x.InitList):
        return len(value.items)
    return value.type.size // t.innermost_element(value.type).size if value else 0


def _array_size(f: Frame, expr: x.New, element: t.Type, count: Value) -> tuple[Value, Value, Value]:
    """The bytes to allocate, those of the elements, and how many objects there are.

    A size that overflows, or is too small for the initialisers, becomes one that cannot be allocated.
    """
    inner, least = _inner_count(element), _listed(expr)
    if isinstance(count, c.Int):
        size = count.value * element.size
        fits = count.value >= least and size + expr.cookie <= t.SIZE.max
        return c.intptr(size + expr.cookie if fits else -1), c.intptr(size), c.intptr(count.value * inner)
    failed = f.compare(Predicate.ULT, count, c.intptr(least)) if least else None
    data = count
    if element.size != 1:
        overflow, data = with_overflow(f, "umul", count, c.intptr(element.size), failed)
        failed = overflow
        if inner != 1:
            count = data if inner == element.size else f.binary(Op.MUL, count, c.intptr(inner))
    total = data
    if expr.cookie:
        failed, total = with_overflow(f, "uadd", data, c.intptr(expr.cookie), failed)
    if failed:
        total = f.select(failed, c.intptr(-1), total)
    return total, data if expr.cookie else total, count


def _is_cleared(f: Frame, filler: x.Expr) -> bool:
    if isinstance(filler, x.InitList):
        is_zero = all(isinstance(item, x.Zero) for item in filler.items)
    else:
        is_zero = isinstance(filler, x.Zero) or (isinstance(filler, x.Construct) and not filler.constructor)
    return is_zero and f.types.zero_is_all_zeros(filler.type)


def _initialize_array(
    f: Frame, expr: x.New, element: t.Type, start: Place, count: Value, size: Value
) -> None:
    inner, value, filler = t.innermost_element(element), expr.initializer, expr.filler
    lowered, place, listed = f.types.memory(inner), start, _listed(expr)
    if isinstance(value, x.InitList):
        for item in value.items:
            aggregates.initialize(f, item, f.holding(place, element), element)
            following = f.element_pointer(f.types.memory(element), place.pointer, (c.intptr(1),), INBOUNDS)
            place = place.at(following, element.size)
    elif value:
        aggregates.emit(f, value, aggregates.Slot(place))
        place = place.at(
            f.element_pointer(lowered, place.pointer, (c.intptr(listed),), INBOUNDS), listed * inner.size
        )
    done = listed * _inner_count(element)
    if not filler or (isinstance(count, c.Int) and count.value <= done):
        return
    if _is_cleared(f, filler):
        if memory.occupied_size(inner, may_overlap=False) or not isinstance(filler, x.Construct):
            rest = f.binary(Op.SUB, size, c.intptr(done * inner.size)) if done else size
            memory.fill(f, "memset", place, c.Int(ir.I8, 0), rest)
        return

    def fill(pointer: Value) -> None:
        aggregates.initialize(f, filler, f.holding(place.at(pointer, inner.size), inner), inner)

    is_known = isinstance(count, c.Int)
    if not isinstance(filler, x.Construct):
        end = f.element_pointer(lowered, start.pointer, (count,), INBOUNDS)
        is_empty = None if is_known else f.compare(Predicate.EQ, place.pointer, end)
        aggregates.each_element(f, lowered, place.pointer, end, "new.loop", fill, is_empty, c.i32(1))
        return
    count = f.binary(Op.SUB, count, c.intptr(done)) if done else count
    test, loop = f.current_block(), f.new_block("new.ctorloop")
    is_empty = None if is_known else f.compare(Predicate.EQ, count, c.intptr(0))
    if is_empty:
        f.position_at(None)
        f.place(loop)
    end = f.element_pointer(lowered, place.pointer, (count,), INBOUNDS)
    aggregates.each_element(f, lowered, place.pointer, end, "arrayctor", fill)
    if is_empty:
        after = f.current_block()
        f.position_at(test)
        f.branch_if(is_empty, after, loop)
        f.position_at(after)


def _allocate(f: Frame, expr: x.New, type: t.Type, size: Value) -> Place:
    function = expr.allocator
    if rules.is_in_place(function):
        place = lvalues.pointed_to(f, expr.placement[0])
        return Place(place.pointer, place.align if place.declared else type.align)
    f.unit.uses_heap = True
    arguments: list[calls.Argument] = [(size, t.SIZE)]
    if expr.passes_alignment:
        arguments.append((c.intptr(type.align), t.SIZE))
    arguments += calls.evaluate(f, function.type.parameters[len(arguments) :], expr.placement)
    pointer, align = _call(f, function, arguments), type.align
    if isinstance(pointer, CallInst) and rules.is_replaceable(function):
        fitting = 1 << max(t.innermost_element(type).size.bit_length() - 1, 0)
        align = max(align, min(rules.default_alignment(f.s), fitting))
        if expr.passes_alignment:
            pointer.result_attrs = pointer.result_attrs.plus(attrs.sized(AttrKind.ALIGN, type.align))
    return Place(pointer, align)


def _initialize(f: Frame, expr: x.New, type: t.Type, place: Place, count: Value, size: Value) -> Value:
    if expr.cookie:
        length = classes.at_offset(f, place, expr.cookie - t.SIZE.size)
        f.store(count, length.pointer, max(length.align, t.SIZE.align))
        place = classes.at_offset(f, place, expr.cookie)
    if expr.count:
        _initialize_array(f, expr, type, place, count, size)
    elif expr.initializer:
        aggregates.initialize(f, expr.initializer, f.holding(place, type), type)
    return place.pointer


def new(f: Frame, expr: x.New) -> Value:
    assert isinstance(expr.type, t.PointerType)
    type, function = expr.type.pointee, expr.allocator
    sizes: tuple[Value, Value, Value] = c.intptr(type.size), c.intptr(type.size), c.intptr(1)
    if expr.count:
        sizes = _array_size(f, expr, type, scalars.folded(f, expr.count) or scalars.value_of(f, expr.count))
    total, size, count = sizes
    place, record = _allocate(f, expr, type, total), t.record_of(type)
    is_written = bool(record or expr.initializer or expr.filler)
    if not (is_written and function.type.noexcept) or rules.is_in_place(function):
        return _initialize(f, expr, type, place, count, size)
    before, not_null, end = f.current_block(), f.new_block("new.notnull"), f.new_block("new.cont")
    f.branch_if(f.compare(Predicate.EQ, place.pointer, c.zero(ir.PTR)), end, not_null)
    f.place(not_null)
    with cleanups.Conditionally(f, before):
        pointer = _initialize(f, expr, type, place, count, size)
    last = f.current_block()
    f.place(end)
    return f.phi(ir.PTR, (pointer, last), (c.zero(ir.PTR), before))


def free(
    f: Frame, function: Function, pointer: Value, type: t.Type, count: Value | None = None, cookie: int = 0
) -> None:
    """Calls an `operator delete` with the size and the alignment, if it takes them."""
    parameters = function.type.parameters
    arguments: list[calls.Argument] = [(pointer, parameters[0])]
    if rules.is_destroying(function):
        derived, base = t.record_of(type), function.parent
        assert derived and isinstance(base, Record)
        if path := base_paths(derived, base)[0]:
            pointer = classes.to_base(f, memory.pointee(f, pointer, type), path, may_be_null=False).pointer
        is_passed = f.unit.signature(function).parameters[1].kind is not abi.Way.IGNORED
        tag = f.temporary_for(parameters[1], "tag") if is_passed else Place(pointer, 1)
        arguments = [(pointer, parameters[0]), (tag, parameters[1])]
    for parameter in parameters[len(arguments) :]:
        value: Value = c.intptr(type.size if parameter is t.SIZE else type.align)
        if parameter is t.SIZE and count:
            value = f.binary(Op.ADD, f.binary(Op.MUL, value, count), c.intptr(cookie))
        arguments.append((value, parameter))
    _call(f, function, arguments)


def _delete_array(f: Frame, expr: x.Delete, place: Place, type: t.Type) -> None:
    start, count = classes.at_offset(f, place, -expr.cookie), None
    if expr.cookie:
        length = classes.at_offset(f, start, expr.cookie - t.SIZE.size)
        count = f.load(ir.INTPTR, length.pointer, length.align)
        if expr.destructor:
            lowered = f.types.memory(type)
            end = f.element_pointer(lowered, place.pointer, (count,), INBOUNDS)
            classes.destroy_range(f, lowered, place.pointer, end, expr.destructor, may_be_empty=True)
    assert expr.deallocator
    free(f, expr.deallocator, start.pointer, type, count, expr.cookie)


def _delete_object(f: Frame, expr: x.Delete, place: Place, type: t.Type) -> None:
    destructor, start = expr.destructor, place.pointer
    if destructor and expr.is_virtual:
        f.unit.uses_heap = True
        start = vtables.complete_object(f, place) if expr.deallocator else start
        variant = Variant.COMPLETE if expr.deallocator else Variant.DELETING
        callee = vtables.lookup(f, place, destructor, variant)
        calls.invoke(f, callee, destructor.type, destructor, place.pointer, (), variant=variant)
    elif destructor:
        classes.destroy(f, place, type, destructor)
    if expr.deallocator:
        free(f, expr.deallocator, start, type)


def delete(f: Frame, expr: x.Delete) -> Value:
    assert isinstance(expr.operand.type, t.PointerType)
    place, type = lvalues.pointed_to(f, expr.operand), t.innermost_element(expr.operand.type.pointee)
    not_null, end = f.new_block("delete.notnull"), f.new_block("delete.end")
    f.branch_if(f.compare(Predicate.EQ, place.pointer, c.zero(ir.PTR)), end, not_null)
    f.place(not_null)
    (_delete_array if expr.is_array else _delete_object)(f, expr, place, type)
    f.place(end)
    return scalars.NOTHING
