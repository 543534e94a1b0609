"""The member initialisers that a constructor is written with."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema import statements
from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import conversions
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import Field, Function, IndirectField, MemberInitializer, Record
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import Expr
from hipfront.tree.types import RecordType


def _target(record: Record, name: Name) -> special_members.Path:
    found = name.found[0] if name.found else None
    if isinstance(found, Field) and found.parent is record:
        return (found,)
    if isinstance(found, IndirectField) and found.parent is record and isinstance(found.holder, Field):
        return (found.holder, *found.path)
    if isinstance(name.type, RecordType):
        if name.type.record is record:
            return ()
        for base in (*record.bases, *record.virtual_bases):
            if base.record is name.type.record:
                return (base,)
    raise SourceError(
        name.at, f"member initializer '{name.text}' does not name a non-static data member or base class"
    )


def _share_storage(first: special_members.Path, second: special_members.Path) -> bool:
    fork = next((a for a, b in zip(first, second, strict=False) if a is not b), None)
    return isinstance(fork, Field) and fork.record.is_union


def _check_delegation(constructor: Function) -> None:
    """The last constructor of a cycle to be defined finds it."""
    step: Function | None = constructor
    while step and step.initializers and not step.initializers[0].path:
        step = special_members.constructor_of(step.initializers[0].value)
        if step is constructor:
            constructor.initializers = ()
            raise SourceError(constructor.at, "this constructor creates a delegation cycle")


def _as_base(s: Sema, type: RecordType, value: Expr) -> Expr:
    """What a function returns is a complete object, whose virtual bases a base has no room for."""
    if special_members.constructor_of(value):
        return value
    return initialization.direct(
        s, type, [conversions.materialized(s, initialization.as_temporary(s, value))], value.at
    )


def set_initializers(s: Sema, constructor: Function, written: Sequence[tuple[Name, Initializer]]) -> None:
    record = constructor.record
    assert record
    values: dict[special_members.Path, Expr] = {}
    for name, initializer in written:
        path = _target(record, name)
        if path in values:
            raise SourceError(name.at, f"multiple initializations given for '{name.text}'")
        if not path and len(written) > 1:
            raise SourceError(name.at, "an initializer for a delegating constructor must appear alone")
        if any(_share_storage(path, other) for other in values):
            raise SourceError(name.at, "initializing multiple members of union")
        type = path[-1].type if path else record.type
        s.has_temporaries = True
        value = initialization.initialize(s, type, initializer.moved(name.at), "a member")
        if (
            isinstance(type, RecordType)
            and type.record.virtual_bases
            and not (path and isinstance(path[-1], Field))
        ):
            value = _as_base(s, type, value)
        values[path] = statements.full_expression(s, value)
    if () in values:
        constructor.initializers = [MemberInitializer((), values[()])]
        _check_delegation(constructor)
    else:
        constructor.initializers = special_members.member_initializers(s, record, values, constructor.at)
