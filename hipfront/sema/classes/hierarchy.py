"""The subobjects of a dynamic class, its final overriders, and the slots of its vtable.

Where virtual bases are shared, the bases form a graph and not a tree. A function's final overrider for one
subobject is found by going up that graph: it is the override that no other contains.
"""

from __future__ import annotations

from hipfront.sema.context import Sema
from hipfront.sema.expressions import conversions
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import DESTRUCTOR, Base, Function, Record, Subobject, base_paths
from hipfront.tree.spelling import qualified_name


def note_virtual_bases(record: Record, base: Base) -> None:
    """Those that a new direct base brings, each after its own."""
    found = {known.record: known for known in record.virtual_bases}
    for inner in base.record.virtual_bases:
        if inner.record not in found:
            found[inner.record] = Base(record, inner.record, inner.access, base.dependent)
            found[inner.record].is_virtual = True
    if base.is_virtual:
        found[base.record] = base
    record.virtual_bases = list(found.values())


def subobjects(record: Record) -> list[Subobject]:
    """Still without their offsets, and the first without its primary base."""
    whole, own = Subobject(record, None), {base.record: base for base in record.virtual_bases}
    found, shared = [whole], dict[Record, Subobject]()
    pending = [(whole, base) for base in reversed(record.bases)]
    while pending:
        derived, base = pending.pop()
        part = shared.get(base.record) if base.is_virtual else None
        if not part:
            part = Subobject(base.record, own[base.record] if base.is_virtual else base)
            if base.is_virtual:
                shared[base.record] = part
            else:
                part.home = derived.home
            found.append(part)
            pending += [(part, inner) for inner in reversed(base.record.bases)]
        part.derived.append(derived)
        derived.bases.append(part)
    for part in found[1:]:
        if primary := part.record.primary_base:
            part.primary = shared[primary.record] if primary.is_virtual else part.bases[primary.slot]
    return found


def within(whole: Subobject) -> list[Subobject]:
    """It and its bases, depth first."""
    found: dict[Subobject, None] = {}
    pending = [whole]
    while pending:
        if (part := pending.pop()) not in found:
            found[part] = None
            pending += part.bases[::-1]
    return list(found)


def own_override(record: Record, function: Function) -> Function | None:
    return next((m for m in record.methods if m is function or function in m.overrides), None)


def overriders(
    part: Subobject, function: Function, inside: set[Subobject] | None = None
) -> list[tuple[Function, Subobject]]:
    """The final ones, of which a valid class has one. With `inside`, only those subobjects count."""
    above = [part]
    seen = {part}
    for lower in above:
        for derived in lower.derived:
            if derived not in seen and (inside is None or derived in inside):
                seen.add(derived)
                above.append(derived)
    found = [(method, holder) for holder in above if (method := own_override(holder.record, function))]
    hidden: set[Subobject] = set()
    pending = [base for _, holder in found for base in holder.bases]
    while pending:
        lower = pending.pop()
        if lower in seen and lower not in hidden:
            hidden.add(lower)
            pending += lower.bases
    return [(method, holder) for method, holder in found if holder not in hidden]


def final_overrider(record: Record, function: Function) -> Function:
    """It is `function` itself only if that holds for every subobject of its class."""
    for part in record.subobjects:
        if part.record is function.record and (found := overriders(part, function)[0][0]) is not function:
            return found
    return function


def _referred(type: t.Type) -> t.Type:
    return type.pointee if isinstance(type, t.PointerType) else t.without_reference(type)


def check_covariant(s: Sema, method: Function, other: Function) -> None:
    derived, base = _referred(method.type.result), _referred(other.type.result)
    is_alike = type(method.type.result) is type(other.type.result) and derived is not method.type.result
    if not is_alike or conversions.base_distance(s, derived, base, method.at) is None:
        message = (
            f"virtual function '{method.name}' has a different return type than the function it overrides"
        )
        raise SourceError(method.at, message).note(other.at, "overridden virtual function is here")
    assert isinstance(derived, t.RecordType) and isinstance(base, t.RecordType)
    conversions.base_path(s, derived.record, base.record, method.at, check=False)


def result_path(method: Function, other: Function) -> tuple[Base, ...]:
    """From the class that an override returns to the one that its caller expects."""
    derived, base = t.record_of(_referred(method.type.result)), t.record_of(_referred(other.type.result))
    paths = base_paths(derived, base) if derived and base else []
    return paths[0] if paths else ()


def moves_result(method: Function, other: Function) -> bool:
    return any(step.offset or step.is_virtual for step in result_path(method, other))


def _assign_slots(record: Record) -> None:
    """An override takes its slot in the primary base, unless its result has to be moved."""
    slots = record.virtuals = [*record.primary_base.record.virtuals] if record.primary_base else []
    for method in record.methods:
        if method.is_virtual:
            nearest = next((other for other in reversed(slots) if other in method.overrides), None)
            if nearest and not moves_result(method, nearest):
                slots[:] = [method if other is nearest else other for other in slots]
            else:
                slots += [method] * (2 if method.name == DESTRUCTOR else 1)


def complete(s: Sema, record: Record) -> None:
    _assign_slots(record)
    for part in record.subobjects:
        for function in part.record.methods:
            if function.is_virtual and not function.overrides:
                found = overriders(part, function)
                if len(found) > 1:
                    message = (
                        f"virtual function '{qualified_name(function)}' has more than one final overrider"
                    )
                    s.report(SourceError(record.at, f"{message} in '{qualified_name(record)}'"))
                if found[0][0].is_pure:
                    record.pure_function = record.pure_function or found[0][0]
