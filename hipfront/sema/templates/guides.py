"""Deducing a class template's arguments from an initialiser."""

from __future__ import annotations

from hipfront.sema.context import Sema, raise_if_refusal, unsupported
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import deduction, instantiation, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.tree.declarations import Function
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Braces
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import AUTO, SpecializationType, Template, flattened
from hipfront.tree.types import RecordType, Type


def _deduce_alias(s: Sema, alias: Template, initializer: Initializer) -> Type:
    """By the class template that it names, as long as the alias can stand for the result."""
    at = initializer.at
    own = flattened([template_arguments.as_argument(parameter) for parameter in alias.parameters])
    pattern = instantiation.specialize(s, alias, own, at)
    if not isinstance(pattern, SpecializationType) or not isinstance(pattern.template, Template):
        raise SourceError(at, f"alias template '{alias.name}' requires template arguments")
    try:
        deduced = deeper(4, deduce_class, s, pattern.template, initializer)
        found = deduction.Deduction(s, at)
        if found.match_type(pattern, deduced, loose=False):
            named = instantiation.specialize(s, alias, flattened(found.arguments(alias)), at)
            if named.canonical is deduced.canonical:
                return deduced
    except SourceError as error:
        raise_if_refusal(error)
    raise unsupported(at, f"deducing arguments of '{alias.name}' that its class would not deduce is")


def deduce_class(s: Sema, template: Template, initializer: Initializer) -> Type:
    values, at = initializer.values, initializer.at
    if template.kind != TemplateKind.CLASS:
        return _deduce_alias(s, template, initializer)
    if not initializer.parenthesized and values and isinstance(values[0], Braces):
        values = values[0].items
    if (
        len(values) == 1
        and isinstance(values[0].type, RecordType)
        and values[0].type.record.template is template
    ):
        return values[0].type.unqualified
    if template.implicit_guides is None:
        template.implicit_guides = s.reader.read_implicit_guides(template)
    candidates = overloads.Candidates(s, at)
    for guide in (*template.guides, *template.implicit_guides):
        candidates.add(guide, values)
    viable = candidates.viable()
    written = [candidate for candidate in viable if candidate.decl in template.guides]
    best = overloads.best_of(s, viable) or overloads.best_of(s, written)
    if not viable and not values:
        return instantiation.specialize(s, template, [], at)
    if not best:
        subject = f"for deduction of template arguments of '{template.name}'"
        none = f"no viable constructor or deduction guide {subject}"
        raise candidates.failure(none, f"ambiguous guides {subject}")
    assert isinstance(best.function, Function)
    return best.function.type.result


def deduce_list(s: Sema, braces: Braces) -> Type:
    """`auto x = {...}`"""
    template = lookup.standard_template(s, "initializer_list")
    if not template or not braces.items:
        raise SourceError(
            braces.at,
            "cannot deduce type of initializer list: it is empty, or std::initializer_list is not declared",
        )
    element = deduction.of_placeholder(s, AUTO, Initializer(braces.items[:1], False, braces.at))
    return instantiation.specialize(s, template, [element], braces.at)
