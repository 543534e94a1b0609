"""Which names and expressions of an instance were dependent in its template.

An instance is parsed with its parameters bound, so its types no longer show what came from them. Instead each
scope marks its dependent names: the parameters, and whatever is declared in terms of a marked name. Lookup
counts each use of one in `Sema.dependent_uses`, and also in `type_dependent_uses` unless only the value
depends. A construct is dependent if a count rose while it was parsed. One whose type does not follow from its
operand, as a cast's does not, sets the second count back.
"""

from __future__ import annotations

from hipfront.sema.context import Sema
from hipfront.sema.names import lookup
from hipfront.tree import types as t
from hipfront.tree.declarations import Record, Scope, Variable


def mark(scope: Scope, name: str, by_type: bool = True) -> None:
    if scope.dependent is None:
        scope.dependent = {}
    scope.dependent[name] = by_type or scope.dependent.get(name, False)


def count(s: Sema, by_type: bool = True) -> None:
    s.dependent_uses += 1
    s.type_dependent_uses += by_type


def count_use(s: Sema, scope: Scope, name: str) -> None:
    marks = scope.dependent
    if marks is not None and (by_type := marks.get(name)) is not None:
        count(s, by_type)


def mark_variable(scope: Scope, variable: Variable, by_type: bool, by_value: bool) -> None:
    """`by_value` is about its initialiser, which only counts for what may be a constant."""
    if by_type or (by_value and may_be_constant(variable)):
        mark(scope, variable.name, by_type)


def may_be_constant(variable: Variable) -> bool:
    type = variable.type
    return (
        variable.is_constexpr
        or isinstance(type, t.ReferenceType)
        or bool(type.qualifiers & t.CONST and t.representation(type).is_integer)
    )


def is_current_instantiation(s: Sema, record: Record) -> bool:
    scope: Scope | None = s.scope
    while scope is not None and scope is not record:
        scope = scope.outer
    return scope is not None


def is_known_member(s: Sema, record: Record, name: str) -> bool:
    """Whether the template itself could look this member up, although its class is dependent."""
    return is_current_instantiation(s, record) and (
        bool(lookup.declared_in(record, name))
        or not any(base.dependent for base in record.bases)
        or bool(lookup.inherited(record, name))
    )
