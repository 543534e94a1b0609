"""Deducing a class template's arguments from an initialiser."""

from __future__ import annotations

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import Function
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Braces
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import AUTO, Template
from hipfront.tree.types import RecordType, Type


def deduce_class(s: Sema, template: Template, initializer: Initializer) -> Type:
    values, at = initializer.values, initializer.at
    if template.kind != TemplateKind.CLASS:
        raise unsupported(at, "deducing the arguments of an alias template is")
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
