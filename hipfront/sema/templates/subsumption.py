"""Which of two declarations is the more constrained. Each result is positive for the first.

A constraint is brought into a normal form: alternatives, each of which is a set of atoms that must all hold.
An atom is an expression other than `&&`, `||` and a concept. It is named by where it is written and by what
the parameters in it stand for. Nothing is evaluated: the declarations' own parameters stay unbound.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.templates import instantiation, template_arguments
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree.declarations import Deferred, Function, TemplateScope
from hipfront.tree.kinds import ParameterKind
from hipfront.tree.templates import Argument, NormalForm, Template, TemplateParameter, key

_MOST_ALTERNATIVES: Final = 4096
_UNCONSTRAINED: Final[NormalForm] = frozenset([frozenset()])


def atom(name: Hashable) -> NormalForm:
    return frozenset([frozenset([name])])


def _without_redundant(alternatives: Iterable[frozenset[Hashable]]) -> NormalForm:
    kept: list[frozenset[Hashable]] = []
    for alternative in sorted(alternatives, key=len):
        if not any(other <= alternative for other in kept):
            kept.append(alternative)
    return frozenset(kept)


def both(a: NormalForm, b: NormalForm, at: Token) -> NormalForm:
    if len(a) * len(b) > _MOST_ALTERNATIVES:
        raise limits.exceeded(at, "number of alternatives in a constraint", _MOST_ALTERNATIVES)
    return _without_redundant([first | second for first in a for second in b])


def of_concept(s: Sema, concept: Template, written: Sequence[Argument], at: Token) -> NormalForm:
    arguments = template_arguments.convert(s, concept, written, at)
    keys = tuple([key(argument) for argument in arguments])
    if keys not in concept.normal_forms:
        mapping = {parameter.name: own for parameter, own in zip(concept.parameters, keys, strict=False)}
        with instantiation.Instantiating(s, concept, at, substituting=True):
            tokens = instantiation.bound(concept.declaration, arguments)
            concept.normal_forms[keys] = s.reader.read_normal_form(tokens, mapping, is_leading=False)
    return concept.normal_forms[keys]


def _of_head(s: Sema, template: Template) -> NormalForm:
    if None in template.normal_forms:
        return template.normal_forms[None]
    form, parameters = _UNCONSTRAINED, template.declaration.parameters
    scope = TemplateScope(template.declaration.scope)
    scope.names = {parameter.name: [parameter] for parameter in parameters}
    for parameter in parameters:
        if not (constraint := parameter.concept):
            continue
        own = atom(parameter)  # that of a pack is a fold, which is one atom
        if not parameter.is_pack:
            start = constraint.start
            others = [] if start is None else s.reader.read_arguments(Deferred(start, scope))
            own = of_concept(s, constraint.concept, [parameter.type, *others], parameter.at)
        form = both(form, own, parameter.at)
    if template.constraint is not None:
        clause = s.reader.read_normal_form(Deferred(template.constraint, scope), {}, is_leading=True)
        form = both(form, clause, template.at)
    template.normal_forms[None] = form
    return form


def _of_function(s: Sema, function: Function) -> NormalForm:
    template = function.template
    form = _of_head(s, template) if template else _UNCONSTRAINED
    if tokens := (template.pattern if template else function).constraint:
        return both(form, s.reader.read_normal_form(tokens, {}, is_leading=False), function.at)
    return form


def _implies(a: NormalForm, b: NormalForm) -> bool:
    return all(any(wanted <= given for wanted in b) for given in a)


def _order(a: NormalForm, b: NormalForm) -> int:
    return int(_implies(a, b)) - int(_implies(b, a))


@recursive
def _are_alike(a: Sequence[TemplateParameter], b: Sequence[TemplateParameter]) -> bool:
    return len(a) == len(b) and all(
        (p.kind, p.is_pack) == (q.kind, q.is_pack)
        and (p.kind != ParameterKind.VALUE or key(p.type) == key(q.type))
        and _are_alike(p.parameters, q.parameters)
        for p, q in zip(a, b, strict=True)
    )


def _head_is_constrained(template: Template) -> bool:
    return template.constraint is not None or any(parameter.concept for parameter in template.parameters)


def _is_constrained(function: Function) -> bool:
    return function.constraint is not None or bool(
        function.template and _head_is_constrained(function.template)
    )


def _parameter_keys(function: Function) -> list[Hashable]:
    return [
        key(type) for type in (function.template.pattern if function.template else function).type.parameters
    ]


def of_functions(s: Sema, f: Function, g: Function, is_one_reversed: bool = False) -> int:
    """Constraints decide only between functions that are otherwise declared alike."""
    first, second = _is_constrained(f), _is_constrained(g)
    if not first and not second:
        return 0
    if f.template and g.template and not _are_alike(f.template.parameters, g.template.parameters):
        return 0
    a, b = _parameter_keys(f), _parameter_keys(g)
    if bool(f.record) != bool(g.record) and len(a) != len(b):  # an operator's object has no parameter
        a, b = (a, b[1:]) if f.record else (a[1:], b)
    if a != (b[::-1] if is_one_reversed else b):
        return 0
    return _order(_of_function(s, f), _of_function(s, g)) if first and second else int(first) - int(second)


def of_partials(s: Sema, a: Template, b: Template) -> int:
    first, second = _head_is_constrained(a), _head_is_constrained(b)
    if not _are_alike(a.parameters, b.parameters):
        return 0
    return _order(_of_head(s, a), _of_head(s, b)) if first and second else int(first) - int(second)
