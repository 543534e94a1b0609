"""Which of two templates is the more specialised. Each result is positive for the first."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema
from hipfront.sema.templates import deduction, subsumption
from hipfront.tree import types as t
from hipfront.tree.declarations import CONVERSION, Function
from hipfront.tree.templates import Argument, ExpansionType, Partials, Template, flattened, key
from hipfront.tree.types import ReferenceType, Type


def _stripped(type: Type) -> Type:
    if isinstance(type, ExpansionType) and isinstance(type.pattern, Type):
        return ExpansionType(_stripped(type.pattern))
    return t.without_reference(type).unqualified


def _covers(s: Sema, general: Template, patterns: Sequence[Argument], arguments: Sequence[Argument]) -> bool:
    return deduction.Deduction(s, general.at).match_list([*patterns], [*arguments])


def _compared_types(function: Function, other: Function, count: int) -> list[Type]:
    assert function.template
    type = function.template.pattern.type
    if function.name == CONVERSION:
        return [type.result]
    types = list(type.parameters)
    if function.record and not other.record and function.name.startswith("operator"):
        types.insert(0, t.reference_to(function.record.type.qualified(type.method_qualifiers)))
    elif function.record and function.name.startswith("operator") and count > len(function.parameters):
        count -= 1
    return [p for index, p in enumerate(types) if index < count or isinstance(p, ExpansionType) or not count]


def _reference_order(a: Type, b: Type) -> int:
    if not isinstance(a, ReferenceType) or not isinstance(b, ReferenceType):
        return 0
    if a.rvalue != b.rvalue:
        return b.rvalue - a.rvalue
    first, second = a.referee.qualifiers, b.referee.qualifiers
    return (not second & ~first) - (not first & ~second)


def of_functions(s: Sema, f: Function, g: Function, argument_count: int) -> int:
    assert f.template and g.template
    a, b = _compared_types(f, g, argument_count), _compared_types(g, f, argument_count)
    plain_a, plain_b = [*map(_stripped, a)], [*map(_stripped, b)]
    order = _covers(s, g.template, plain_b, plain_a) - _covers(s, f.template, plain_a, plain_b)
    if order:
        return order
    alike = [
        i
        for i, (p, q) in enumerate(zip(plain_a, plain_b, strict=False))
        if _covers(s, f.template, [p], [q]) and _covers(s, g.template, [q], [p])
    ]
    orders = {_reference_order(a[i], b[i]) for i in alike} - {0}
    return orders.pop() if len(orders) == 1 and len(alike) == min(len(a), len(b)) else 0


def of_partials(s: Sema, partials: Partials, a: Template, b: Template) -> int:
    order = partials.orders.get((a, b))
    if order is None:
        first, second = flattened(a.specialized_for), flattened(b.specialized_for)
        order = _covers(s, b, second, first) - _covers(s, a, first, second)
        if not order and key(first) == key(second):
            order = subsumption.of_partials(s, a, b)
        partials.orders[a, b] = order
    return order
