"""Parses, when sema asks, the tokens that were put aside: bodies, defaults and all of a template."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING

from hipfront.parse.declarations import classes, declarations, declarators, functions, specifiers
from hipfront.parse.expressions import initializers, lambdas
from hipfront.parse.templates import constraints, guides, subsumption, templates
from hipfront.sema.context import Reader
from hipfront.sema.declarations import variables
from hipfront.source.stack import with_headroom
from hipfront.tree.declarations import Deferred, Function, Record, Scope, TypeAlias, Variable
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import ParameterKind
from hipfront.tree.templates import Argument, NormalForm, Template
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _signature(p: Parser, template: Template) -> Function:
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


def _variable(p: Parser) -> Variable:
    variable = templates.variable_signature(p)
    if variable.is_defined or p.value != ";":
        variable.deferred = Deferred(p.pos, p.s.scope)
    return variable


def _initialize(p: Parser, variable: Variable) -> None:
    variables.initialize(p.s, variable, initializers.initializer(p))


def _typedef(p: Parser, alias: TypeAlias) -> Type:
    written = specifiers.parse(p)
    while True:
        declarator = declarators.parse(p, written, declarators.NAMED)
        if declarator.name and declarator.name.at is alias.at:
            return declarator.type
        p.expect(",")


def _argument(p: Parser, kind: ParameterKind) -> Argument:
    p.in_template_arguments = True
    return templates.default_argument(p, kind)


class TokenReader(Reader):
    def __init__(self, p: Parser) -> None:
        self.p = p

    def read_body(self, function: Function, tokens: Deferred) -> None:
        with_headroom(self.p.read, tokens, functions.body, function)

    def read_class(self, record: Record, tokens: Deferred) -> None:
        with_headroom(self.p.read, tokens, classes.instance, record)

    def read_declaration(self, tokens: Deferred) -> None:
        self.p.read(tokens, declarations.declaration)

    def read_signature(self, template: Template, tokens: Deferred) -> Function:
        return self.p.read(tokens, _signature, template)

    def read_variable(self, tokens: Deferred) -> Variable:
        return self.p.read(tokens, _variable)

    def read_variable_initializer(self, variable: Variable, tokens: Deferred) -> None:
        self.p.read(tokens, _initialize, variable)

    def read_initializer(self, tokens: Deferred) -> Initializer:
        initializer = self.p.read(tokens, initializers.initializer)
        assert initializer
        return initializer

    def read_type(self, tokens: Deferred) -> Type:
        return self.p.read(tokens, declarations.aliased_type)

    def read_noexcept(self, tokens: Deferred) -> bool:
        return self.p.read(tokens, declarators.noexcept_condition)

    def read_alias(self, alias: TypeAlias, scope: Scope) -> Type:
        """What its declaration says in another scope."""
        p, start = self.p, alias.position
        while p.tokens[start] is not alias.at:
            start -= 1
        if p.values[start - 1] == "using":
            return self.read_type(Deferred(start + 1, scope))
        while p.values[start - 1] not in (";", "{", "}", ":"):
            start -= 1
        return p.read(Deferred(start, scope), _typedef, alias)

    def read_parameter_type(self, tokens: Deferred) -> Type:
        return self.p.read(tokens, templates.value_parameter).type

    def read_argument(self, tokens: Deferred, kind: ParameterKind) -> Argument:
        return self.p.read(tokens, _argument, kind)

    def read_arguments(self, tokens: Deferred) -> list[Argument]:
        return self.p.read(tokens, templates.arguments)

    def read_constraint(self, tokens: Deferred) -> bool:
        return self.p.read(tokens, constraints.holds)

    def read_normal_form(
        self, tokens: Deferred, mapping: Mapping[str, Hashable], is_leading: bool
    ) -> NormalForm:
        return self.p.read(tokens, subsumption.normal_form, mapping, is_leading)

    def read_constraint_form(self, tokens: Deferred) -> Expr:
        return self.p.read(tokens, constraints.form)

    def read_implicit_guides(self, template: Template) -> list[Template]:
        source = template.definition
        if not source:
            return []
        return self.p.read(Deferred(source.start, source.scope), guides.of_constructors, template, source)
