"""The bodies of constructors, destructors and defaulted assignment operators."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from hipfront.codegen import functions, memory
from hipfront.codegen.classes import classes, vtables
from hipfront.codegen.expressions import aggregates, allocation, lvalues
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.statements import cleanups, statements
from hipfront.ir import attributes as attrs
from hipfront.ir import types as ir
from hipfront.sema.builtins import traits
from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.expressions import allocation as allocation_rules
from hipfront.source.integers import ceiling_quotient
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Function, MemberInitializer, Record
from hipfront.tree.statements import Statement, substatements


def _initialize(f: Frame, this: Place, initializer: MemberInitializer, variant: Variant) -> None:
    path, value = initializer
    f.at_initializer(path[-1].name if path and isinstance(path[-1], Field) else "", value)
    if not path or isinstance(path[0], Base):
        base = next((part for part in path if isinstance(part, Base)), None)
        if base and base.derived.is_dynamic and any(isinstance(part, x.This) for part in x.walk(value)):
            vtables.set_pointers(f, base.derived, this)  # through which it may reach a virtual base
        place = classes.at_offset(f, this, base.offset if base else 0)
        as_base = bool(path) or variant == Variant.BASE
        constructor = value.constructor if isinstance(value, x.Construct) else None
        if constructor and f.decl.inherited and f.decl.inherited in (constructor, constructor.inherited):
            classes.call_special(f, constructor, Variant.BASE, place.pointer, functions.forwarded(f), base)
        else:
            overlaps = aggregates.may_overlap(path[0], f.decl.record) if path else as_base
            aggregates.emit(
                f, value, aggregates.Slot(place, may_overlap=overlaps, as_base=as_base, base=base)
            )
        return
    place = this
    for field in [part for part in path if isinstance(part, Field)]:
        f.initializing = place.pointer
        place = lvalues.field_place(f, place, field)
    if isinstance(value, x.ArrayCopy) and f.decl.is_defaulted and _is_copied_as_bytes(f, value):
        memory.copy(f, place, _source_field(f, field), field.type)
    else:
        aggregates.initialize(f, value, place, field.type, may_overlap=field.shared_tail is not None)


def _is_copied_as_bytes(f: Frame, value: Statement) -> bool:
    """For the elements of an array, a trivial copy constructor is not enough."""
    record = t.record_of(value.type) if isinstance(value, x.ArrayCopy) else None
    return special_members.is_bitwise(value) and (not record or traits.is_trivially_copyable(f.s, record))


def _source_field(f: Frame, field: Field) -> Place:
    other = f.locals[f.decl.parameters[0]]
    return lvalues.field_place(
        f, Place(f.load(ir.PTR, other.pointer, other.align), field.record.align), field
    )


def _copy_fields(f: Frame, this: Place, fields: Sequence[Field]) -> None:
    """A defaulted copy moves each run of plain fields with one memcpy."""
    first, last = fields[0], fields[-1]
    target = lvalues.field_place(f, this, first)
    source = _source_field(f, first)
    start = 8 * target.bit_field.storage_offset if target.bit_field else first.bit_offset
    end = last.bit_offset + (last.width or 8 * memory.occupied_size(last.type, may_overlap=True))
    memory.copy_bytes(
        f,
        Place(target.pointer, target.align),
        Place(source.pointer, source.align),
        ceiling_quotient(end - start, 8),
    )


def _in_runs(
    f: Frame, this: Place, steps: Sequence[tuple[Base | Field, Statement, Callable[[], object]]]
) -> None:
    def is_plain(step: tuple[Base | Field, Statement, object]) -> bool:
        part, value, _ = step
        return (
            isinstance(part, Field)
            and _is_copied_as_bytes(f, value)
            and not part.type.qualifiers & t.VOLATILE
        )

    for plain, group in groupby(steps, is_plain):
        run = list(group)
        if plain and len(run) > 1:
            _copy_fields(f, this, [part for part, _, _ in run if isinstance(part, Field)])
        else:
            for _, _, emit in run:
                emit()


def _with_trivial(function: Function, record: Record) -> list[MemberInitializer]:
    """Clang computes the address even of a class whose default constructor does nothing."""
    written = {part: [*own] for part, own in groupby(function.initializers, lambda i: i.path[0])}
    result = []
    for part in special_members.constructed_parts(record):
        own = written.get(part, [])
        inner = t.record_of(part.type)
        if not own and inner and not (inner.is_anonymous or record.is_union):
            own = [MemberInitializer((part,), x.Construct(part.type, function.at, None, []))]
        result += own
    return result


def _is_virtual(part: Base | Field) -> bool:
    """Such a part is the complete object's to construct and destroy."""
    return isinstance(part, Base) and part.is_virtual


def constructor(f: Frame, function: Function, record: Record, variant: Variant) -> None:
    this = classes.this_place(f, record)
    delegates = bool(function.initializers) and not function.initializers[0].path
    if variant == Variant.COMPLETE and not (delegates or function.type.variadic or record.virtual_bases):
        classes.call_special(f, function, Variant.BASE, f.this, functions.forwarded(f))
        return
    initializers = function.initializers if delegates else _with_trivial(function, record)
    members = [i for i in initializers if i.path and isinstance(i.path[0], Field)]
    for initializer in initializers[: len(initializers) - len(members)]:
        if variant == Variant.COMPLETE or not (initializer.path and _is_virtual(initializer.path[0])):
            _initialize(f, this, initializer, variant)
    if not delegates:
        vtables.set_pointers(f, record, this)
    steps = [(i.path[0], i.value, partial(_initialize, f, this, i, variant)) for i in members]
    if function.is_defaulted and function.special in special_members.COPIES:
        _in_runs(f, this, steps)
    else:
        for _, _, emit in steps:
            emit()
    statements.emit(f, function.body)


def assignment(f: Frame, function: Function, record: Record) -> None:
    *body, result = substatements(function.body)
    parts = special_members.named_parts(record)
    steps = [(part, step, partial(statements.emit, f, step)) for part, step in zip(parts, body, strict=True)]
    _in_runs(f, classes.this_place(f, record), steps)
    statements.emit(f, result)


def _has_empty_body(function: Function) -> bool:
    return function.body is not None and not substatements(function.body)


@recursive
def _runs_no_code(f: Frame, destructor: Function) -> bool:
    is_empty = _has_empty_body(special_members.defined(f.s, destructor))
    return is_empty and all(_runs_no_code(f, inner) for _, inner in destructor.destroys)


def _destroy_part(f: Frame, this: Place, part: Base | Field, destructor: Function) -> None:
    if isinstance(part, Base):
        classes.call_special(
            f, destructor, Variant.BASE, classes.at_offset(f, this, part.offset).pointer, (), part
        )
    else:
        classes.destroy(f, lvalues.field_place(f, this, part), part.type, destructor)


def frees_to_library(s: Sema, destructor: Function) -> bool:
    """Whether its deleting form would call `free`, which needs a device library.

    So in a module that keeps nothing on the heap, it traps instead.
    """
    assert destructor.record
    function = allocation_rules.deallocator(s, destructor.record.type, destructor.at)
    return function.is_defined and function.at.file.is_system and allocation_rules.is_replaceable(function)


def destructor(f: Frame, function: Function, record: Record, variant: Variant) -> None:
    this = classes.this_place(f, record)
    is_unreached = variant == Variant.DELETING and not f.unit.uses_heap and frees_to_library(f.s, function)
    if is_unreached or (variant != Variant.BASE and record.pure_function):
        f.intrinsic("llvm.trap", ir.VOID, ()).group = f.module.attribute_group(
            (attrs.NORETURN, attrs.NOUNWIND)
        )
        f.unreachable()
    elif variant == Variant.DELETING:
        delete = allocation_rules.deallocator(f.s, record.type, function.at)
        if not allocation_rules.is_destroying(delete):
            classes.call_special(f, function, Variant.COMPLETE, f.this)
        allocation.free(f, delete, f.this, record.type)
    elif variant == Variant.COMPLETE:
        classes.call_special(f, function, Variant.BASE, f.this)
        for part, inner in reversed(function.destroys):
            if _is_virtual(part):
                _destroy_part(f, this, part, inner)
    else:
        for part, inner in function.destroys:
            if not _is_virtual(part):
                cleanups.push(f, partial(_destroy_part, f, this, part, inner))
        fields = [inner for part, inner in function.destroys if isinstance(part, Field)]
        is_idle = _has_empty_body(function) and all(_runs_no_code(f, inner) for inner in fields)
        if not record.is_final and not is_idle:
            vtables.set_pointers(f, record, this)
        statements.emit(f, function.body)
