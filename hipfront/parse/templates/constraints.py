"""requires-clauses, concepts' definitions, and requires-expressions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.lex.macros import spell
from hipfront.parse import names, skipping
from hipfront.parse.declarations import declarators, specifiers
from hipfront.parse.expressions import expressions
from hipfront.sema.context import Preserved, raise_if_refusal
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.declarations import exceptions
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.names import lookup
from hipfront.sema.templates import constraints as rules
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.tree.declarations import FunctionScope, TemplateScope, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.templates import Dependent, Part, TypeConstraint, any_dependent

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_CLAUSE_ENDS: Final = ("{", ";", "=", ":", "try")


def _skip_to(p: Parser, stops: tuple[str, ...]) -> None:
    """Braces end a clause, unless they are those of a requires-expression."""
    while True:
        skipping.until(p, (*stops, "requires"))
        if not p.accept("requires"):
            return
        while p.value == "(":
            skipping.group(p)
        if p.value == "{":
            skipping.group(p)


def skip(p: Parser, *operators: str) -> None:
    """To the end of the constraint, or to one of these operators."""
    _skip_to(p, (*_CLAUSE_ENDS, *operators))


def spelling(p: Parser, start: int) -> tuple[str, ...]:
    """The constraint's tokens, to compare redeclarations by. Template parameters are given by position."""
    scopes = [scope for scope in lookup.open_scopes(p.s) if isinstance(scope, TemplateScope) and scope.names]
    numbered = {
        name: f"{depth}.{index}"
        for depth, scope in enumerate(scopes)
        for index, name in enumerate(scope.names)
    }
    return tuple(numbered.get(value, value) for value in p.values[start : p.pos])


def form(p: Parser) -> Expr:
    """The constraint as an expression, for a template whose parameters are not bound."""
    return expressions.unevaluated(p, lambda p: expressions.binary(p, 1))


def is_group(p: Parser) -> bool:
    """Whether the parentheses here hold a whole constraint, and not a fold or a `?:`."""
    start, end = p.pos, skipping.after_group(p, p.pos)
    if expressions.PRECEDENCE.get(p.values[end], 0) > expressions.PRECEDENCE["&&"]:
        return False
    pos = start + 1
    while pos < end and p.values[pos] not in ("...", "?"):
        pos = skipping.after_group(p, pos) if p.values[pos] in skipping.CLOSERS else pos + 1
    if pos >= end:
        return True
    while p.pos == start or (p.value == "..." and p.ahead(-1) == "sizeof"):
        p.advance()
        skipping.until(p, ("...", "?"))
    is_whole = p.pos == end - 1
    p.seek(start)
    return is_whole


def concept_id(p: Parser) -> TypeConstraint | None:
    """Takes a concept and its arguments, if they are a whole operand."""
    start = p.pos
    if p.value == "::" or (p.token.type == "ID" and p.ahead() in ("<", "::")):
        constraint = specifiers.concept_of(names.parse(p))
        if constraint and expressions.PRECEDENCE.get(p.value, 0) <= expressions.PRECEDENCE["&&"]:
            return constraint
        p.seek(start)
    return None


def operand(p: Parser) -> Expr:
    return expressions.unevaluated(p, lambda p: expressions.binary(p, expressions.PRECEDENCE["&&"] + 1))


def _atom(p: Parser) -> bool:
    s, start = p.s, p.pos
    if p.value == "(" and is_group(p):
        p.advance()
        verdict = deeper(4, holds, p)
        p.seek(skipping.after_group(p, start))
        return verdict
    try:
        if constraint := concept_id(p):
            return rules.concept_holds(s, constraint.concept, constraint.arguments, p.tokens[start])
        value = operand(p)
        verdict = bool(
            constants.required(s, conversions.rvalue(s, value), "constraint is not a constant expression")
        )
    except SourceError as error:
        raise_if_refusal(error)
        s.unsatisfied = spell(p.tokens[start : max(p.pos, start + 1)])
        p.seek(start)
        return False
    if not verdict:
        s.unsatisfied = spell(p.tokens[start : p.pos])
    return verdict


def holds(p: Parser) -> bool:
    """atom && atom ... || atom && ..., of which no more is substituted than decides it."""
    substituting, p.s.substituting = p.s.substituting, True
    try:
        while True:
            while verdict := _atom(p):
                if not p.accept("&&"):
                    break
            if verdict:
                return True
            skip(p, "||")
            if not p.accept("||"):
                return False
    finally:
        p.s.substituting = substituting


def _requirement(p: Parser) -> tuple[bool | None, Part]:
    """Whether it is met, None if that depends, and its form.

    typename T ; | requires C ; | { e } [noexcept] [-> concept] ; | e ;
    """
    s, at = p.s, p.token
    if p.value == "typename" and p.values[p.values.index(";", p.pos) - 1] not in (")", "}"):
        p.advance()
        type = declarators.type_id(p)
        return None if type.dependent else True, Dependent(at, Form.TYPE_REQUIREMENT, type)
    if p.accept("requires"):
        value = form(p)
        nested = Dependent(at, Form.NESTED_REQUIREMENT, value)
        if value.type.dependent:
            return None, nested
        return bool(
            constants.required(s, conversions.rvalue(s, value), "constraint is not a constant expression")
        ), nested
    braced = p.accept("{")
    value = expressions.expression(p)
    if braced:
        p.close("}", at)
    no_throw = braced and p.accept("noexcept")
    constraint = specifiers.concept_of(names.parse(p)) if braced and p.accept("->") else None
    concept: Part = [constraint.concept, *constraint.arguments] if constraint else None
    syntax = Dependent(at, Form.REQUIREMENT, value, no_throw, concept)
    if value.type.dependent or (constraint and any_dependent(constraint.arguments)):
        return None, syntax
    type = type_rules.decltype(s, value, names_entity=False)
    met = not constraint or rules.concept_holds(s, constraint.concept, [type, *constraint.arguments], at)
    return met and (not no_throw or exceptions.cannot_throw(s, value)), syntax


def requires_expression(p: Parser) -> Expr:
    """requires [( parameters )] { requirement ; ... }"""
    s, at = p.s, p.advance()
    opening = skipping.after_group(p, p.pos) if p.value == "(" else p.pos
    if p.values[opening] != "{":
        raise p.missing("'{'")
    end = skipping.after_group(p, opening)
    in_arguments = p.in_template_arguments
    scope = FunctionScope(s.scope)
    scope.prototypes = getattr(lookup.declaring_scope(s), "prototypes", 0)
    forms: list[Part] = []
    parameters: list[Variable] | None = None
    depends = False
    try:
        with Preserved(s):
            s.scope, s.unevaluated, s.substituting, p.in_template_arguments = scope, True, True, False
            parameters = declarators.parameters(p, scope)[0] if p.value == "(" else None
            for parameter in parameters or ():
                parameter.depth = scope.prototypes
            p.advance()
            met = True
            while met and p.value != "}":
                verdict, requirement = expressions.bracketed(p, _requirement)
                met, depends = verdict is not False, depends or verdict is None
                forms.append(requirement)
                p.expect(";")
    except SourceError as error:
        raise_if_refusal(error)
        met = False
    p.in_template_arguments = in_arguments
    p.seek(end)
    syntax = Dependent(at, Form.REQUIRES, parameters, [v.type for v in parameters or ()], forms)
    result = syntax if depends else expressions.boolean(at, met)
    result.syntax = None if depends or not met else syntax
    return result
