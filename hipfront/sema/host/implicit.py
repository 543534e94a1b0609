"""The calls that host code makes without spelling them: destructors, virtual functions and defaults."""

from __future__ import annotations

from hipfront.sema.classes import hierarchy, special_members
from hipfront.sema.context import Preserved, Sema
from hipfront.sema.declarations import bindings, initialization
from hipfront.sema.expressions import conversions
from hipfront.sema.host import escapes, host, host_types, reach
from hipfront.sema.names import lookup
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, Base, Field, Function, Record
from hipfront.tree.expressions import Braces, Expr, VariableRef
from hipfront.tree.kinds import SpecializationKind
from hipfront.tree.templates import AUTO, UnknownType, unknown_in


def destroy(s: Sema, type: t.Type, at: Token) -> None:
    """Notes the destructor of an object, or of what a library's container owns."""
    pending, seen = [type], set[Record]()
    while pending:
        type = t.innermost_element(pending.pop())
        if element := host_types.owned_by(type):
            pending.append(element)
        record = t.record_of(type)
        if not record or record in seen or not conversions.is_complete(s, record.type, at):
            continue
        seen.add(record)
        # A class whose members are all plain or a library's has no destructor that sema would call.
        if not special_members.destructor_to_call(s, record, at) and record.unmodelled:
            pending += _leading_parts(s, record)


def _leading_parts(s: Sema, record: Record) -> list[t.Type]:
    return [] if record.is_union else [part.type for part in record.parts if reach.type_leads(s, part.type)]


def use_virtual_functions(s: Sema, record: Record) -> None:
    """A vtable holds every final overrider, whether or not anything calls it."""
    if record.linkage_request == SpecializationKind.EXTERN:
        return
    for owner in (record, *lookup.all_bases(record)):
        for method in owner.methods:
            if method.is_virtual and not method.is_pure:
                overrider = hierarchy.final_overrider(record, method)
                if overrider.is_defaulted:
                    special_members.synthesize(s, overrider)
                host.note_use(s, overrider, record.at)


def define_member(s: Sema, function: Function) -> None:
    """What a constructor or a destructor uses, beyond its body and its written initialisers."""
    record = function.record
    if not record or function.name not in (CONSTRUCTOR, DESTRUCTOR):
        return
    if record.is_dynamic:
        use_virtual_functions(s, record)
    if not function.is_trivial or record.unmodelled:
        with Preserved(s):
            s.scope = record  # a base's destructor may be protected
            for part in _leading_parts(s, record):
                destroy(s, part, record.at)
    if function.is_defaulted and function.special == special_members.DEFAULT_CONSTRUCTOR:
        for field in record.fields:
            host.note_member_default(s, field)


def initialize_part(s: Sema, part: Base | Field, at: Token) -> None:
    """A base or a member that a constructor does not list."""
    if isinstance(part, Field) and part.initializer:
        host.note_member_default(s, part)
    elif reach.type_leads(s, part.type):
        host_types.construct(s, t.innermost_element(part.type), [], at)


def _use_allocator(s: Sema, type: t.Type, name: str, at: Token) -> None:
    record = t.record_of(type)
    functions = lookup.member(record, name) if record and record.is_complete else ()
    if len(functions) == 1 and isinstance(functions[0], Function):
        host.note_use(s, functions[0], at)
    elif functions:
        escapes.note(s, [type], at, SourceError(at, f"it is not known which '{name}' is called"))


def allocate(s: Sema, type: t.Type, values: list[Expr], is_array: bool, at: Token) -> None:
    """`new`. That of an array destroys the earlier elements if a later one throws."""
    if is_array and values and isinstance(values[0], Braces) and values[0].items:
        host_types.construct(s, t.array_of(type, None), values, at)
        escapes.note(s, [type], at, SourceError(at, "the size of this array is not known"))
    else:
        host_types.construct(s, type, values, at)
    if is_array:
        destroy(s, type, at)
    for name in ("operator new", "operator delete"):
        _use_allocator(s, type, f"{name}[]" if is_array else name, at)


def delete(s: Sema, pointer: Expr, is_array: bool) -> None:
    if isinstance(pointer.type, t.PointerType):
        destroy(s, pointer.type.pointee, pointer.at)
        _use_allocator(
            s, pointer.type.pointee, "operator delete[]" if is_array else "operator delete", pointer.at
        )
    else:
        convert_somehow(s, pointer)


def throw(s: Sema, value: Expr) -> None:
    if isinstance(value.type, t.RecordType):
        is_local = (
            isinstance(value, VariableRef) and value.variable.is_local and not value.variable.is_parameter
        )
        source = overloads.stand_in(t.reference_to(value.type, rvalue=True), value.at) if is_local else value
        host_types.construct(s, value.type.unqualified, [source], value.at, explicit=False)
        destroy(s, value.type, value.at)


def catch(s: Sema, type: t.Type, at: Token) -> None:
    if isinstance(type, t.RecordType):
        host_types.construct(s, type, [overloads.stand_in(t.reference_to(type.unqualified), at)], at)
        destroy(s, type, at)


def convert_condition(s: Sema, condition: Expr, type: t.Type) -> None:
    """Converts the condition of a statement, which wants a `bool` or an integer."""
    if isinstance(condition.type, t.RecordType):
        if type is t.BOOL:
            initialization.to_bool(s, condition)
        else:
            operator_calls.as_scalar(s, condition)


def convert_somehow(s: Sema, value: Expr) -> None:
    """A value is converted to a type that is not known."""
    if isinstance(value.type, t.RecordType):
        escapes.note(
            s, [value.type], value.at, SourceError(value.at, "it is not known what this is converted to")
        )


def iterate(s: Sema, whole: Expr) -> Expr:
    """Makes the calls of a range `for`, and gives its element."""
    at = whole.at
    record = whole.type.record if isinstance(whole.type, t.RecordType) else None
    if record and (not record.unmodelled or lookup.member(record, "begin")):
        range = bindings.hidden_variable(s, "__range", t.reference_to(AUTO, rvalue=True), whole)
        return bindings.range_loop(s, range, at).element
    convert_somehow(s, whole)
    reason = unknown_in(whole) or SourceError(at, "the elements of this range are not known")
    return host_types.range_element(s, whole) or host.unknown_value(s, at, UnknownType(reason), reason)
