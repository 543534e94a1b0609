"""Whether concepts and requires-clauses hold."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema, Undeduced
from hipfront.sema.templates import instantiation, template_arguments
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Deferred, Function, Scope
from hipfront.tree.spelling import spell_arguments
from hipfront.tree.templates import Argument, Pack, Template, TypeConstraint


def concept_holds(s: Sema, concept: Template, written: Sequence[Argument], at: Token) -> bool:
    arguments = template_arguments.convert(s, concept, written, at)
    if arguments not in concept.verdicts:
        with instantiation.Instantiating(s, concept, at, substituting=True):
            tokens = instantiation.bound(concept.declaration, arguments)
            concept.verdicts[arguments] = s.reader.read_constraint(tokens)
    verdict = concept.verdicts[arguments]
    if not verdict:
        s.unsatisfied = concept.name + spell_arguments(arguments)
    return verdict


def type_satisfies(s: Sema, constraint: TypeConstraint, subject: Argument, scope: Scope, at: Token) -> bool:
    others = [] if constraint.start is None else s.reader.read_arguments(Deferred(constraint.start, scope))
    return concept_holds(s, constraint.concept, [subject, *others], at)


def hold(s: Sema, template: Template, arguments: tuple[Argument, ...]) -> bool:
    parameters = template.declaration.parameters
    if template.constraint is None and not any(parameter.concept for parameter in parameters):
        return True
    scope = template_arguments.bind(parameters, arguments, template.declaration.scope)
    for parameter, argument in zip(parameters, arguments, strict=True):
        for subject in argument.items if isinstance(argument, Pack) else (argument,):
            if parameter.concept and not type_satisfies(s, parameter.concept, subject, scope, parameter.at):
                return False
    return template.constraint is None or s.reader.read_constraint(Deferred(template.constraint, scope))


def failure(s: Sema, subject: str = "") -> str:
    return f"constraints not satisfied{subject}, because '{s.unsatisfied}' is false"


def require(s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token) -> None:
    if not hold(s, template, arguments):
        name = template.name + spell_arguments(arguments)
        error = Undeduced(at, failure(s, f" for {template.kind} template '{name}'"))
        raise error.note(template.at, "template is declared here")


def holds_for_member(s: Sema, function: Function) -> bool:
    """The requires-clause of a member of a class template."""
    assert function.constraint
    return s.reader.read_constraint(function.constraint)
