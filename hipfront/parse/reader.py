"""Parses, when sema asks, the tokens that were put aside: bodies, defaults and all of a template."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from hipfront.parse.declarations import classes, declarations, declarators, functions, specifiers
from hipfront.parse.expressions import initializers, lambdas
from hipfront.parse.templates import constraints, guides, templates
from hipfront.sema.declarations import variables
from hipfront.tree.declarations import Deferred, Function, Record, Scope, TypeAlias, Variable
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.templates import Argument, Template
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


class Reader:
    def __init__(self, p: Parser) -> None:
        self.p = p

    def read_body(self, function: Function, tokens: Deferred) -> None:
        with self.p.reading(tokens):
            functions.body(self.p, function)

    def read_class(self, record: Record, tokens: Deferred) -> None:
        with self.p.reading(tokens):
            classes.instance(self.p, record)

    def read_declaration(self, tokens: Deferred) -> None:
        with self.p.reading(tokens):
            declarations.declaration(self.p)

    def read_signature(self, template: Template, tokens: Deferred) -> Function:
        p = self.p
        with p.reading(tokens):
            if template.guide_for:
                return guides.constructor_guide(p, template.guide_for)
            if template.is_lambda and isinstance(template.parent, Record):
                function = lambdas.call_operator(p, template.parent)
            else:
                function = templates.function_signature(p)
                function.side = template.pattern.side  # a later declaration need not repeat it
            if functions.starts_body(p):
                function.in_host_code = template.pattern.in_host_code
                function.deferred, function.is_defined = Deferred(p.pos, p.s.scope), True
                function.is_inline |= isinstance(p.s.context, Record)
            return function

    def read_variable(self, tokens: Deferred) -> Variable:
        with self.p.reading(tokens):
            variable = templates.variable_signature(self.p)
            if variable.is_defined or self.p.value != ";":
                variable.deferred = Deferred(self.p.pos, self.p.s.scope)
            return variable

    def read_variable_initializer(self, variable: Variable, tokens: Deferred) -> None:
        with self.p.reading(tokens):
            variables.initialize(self.p.s, variable, initializers.initializer(self.p))

    def read_initializer(self, tokens: Deferred) -> Initializer:
        with self.p.reading(tokens):
            initializer = initializers.initializer(self.p)
            assert initializer
            return initializer

    def read_type(self, tokens: Deferred) -> Type:
        with self.p.reading(tokens):
            return declarations.aliased_type(self.p)

    def read_noexcept(self, tokens: Deferred) -> bool:
        with self.p.reading(tokens):
            return declarators.noexcept_condition(self.p)

    def read_alias(self, alias: TypeAlias, scope: Scope) -> Type:
        """What its declaration says in another scope."""
        p, start = self.p, alias.position
        while p.tokens[start] is not alias.at:
            start -= 1
        if p.values[start - 1] == "using":
            return self.read_type(Deferred(start + 1, scope))
        while p.values[start - 1] not in (";", "{", "}", ":"):
            start -= 1
        with p.reading(Deferred(start, scope)):
            written = specifiers.parse(p)
            while True:
                declarator = declarators.parse(p, written, declarators.NAMED)
                if declarator.name and declarator.name.at is alias.at:
                    return declarator.type
                p.expect(",")

    def read_parameter_type(self, tokens: Deferred) -> Type:
        with self.p.reading(tokens):
            return templates.value_parameter(self.p).type

    def read_argument(self, tokens: Deferred, kind: str) -> Argument:
        with self.p.reading(tokens):
            self.p.in_template_arguments = True
            return templates.default_argument(self.p, kind)

    def read_arguments(self, tokens: Deferred) -> list[Argument]:
        with self.p.reading(tokens):
            return templates.arguments(self.p)

    def read_constraint(self, tokens: Deferred, atoms: set[Hashable]) -> bool:
        with self.p.reading(tokens):
            return constraints.holds(self.p, atoms)

    def read_constraint_form(self, tokens: Deferred) -> Expr:
        with self.p.reading(tokens):
            return constraints.form(self.p)

    def read_implicit_guides(self, template: Template) -> list[Template]:
        if not template.definition:
            return []
        with self.p.reading(Deferred(template.definition.start, template.definition.scope)):
            return guides.of_constructors(self.p, template, template.definition)
