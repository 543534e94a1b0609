"""Expressions, by precedence climbing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, TypeVar

from hipfront.parse import ambiguity, names, statements
from hipfront.parse.declarations import declarators, member_pointers, specifiers
from hipfront.parse.expressions import generic_lambdas, initializers, keywords
from hipfront.parse.host import host, launches
from hipfront.parse.templates import folds, packs
from hipfront.sema.builtins import builtins, traits
from hipfront.sema.expressions import (
    allocation,
    calls,
    casts,
    conditionals,
    literals,
    members,
    operators,
    slips,
)
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.names import dependence, lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import ALLOCATORS, DESTRUCTOR, Function
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Expr, Literal, StringLiteral
from hipfront.tree.kinds import Form
from hipfront.tree.templates import Dependent, Placeholder
from hipfront.tree.types import RecordType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

Parsed = TypeVar("Parsed")

FRAMES_OF_BRACKETS: Final = 18
_FRAMES_OF_OPERAND: Final = 6
_LEVELS: Final = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<=>", "<< >>", "+ -", "* / %", ".* ->*")
PRECEDENCE: Final = {operator: level for level, group in enumerate(_LEVELS, 1) for operator in group.split()}
_PREFIXES: Final = frozenset(("-", "+", "!", "~", "*", "&", "++", "--"))
POSTFIXES: Final = frozenset(("(", "[", ".", "->", "++", "--"))
_ENDS: Final = frozenset((",", ")", ";", "]", "}"))


def bracketed(p: Parser, rule: Callable[[Parser], Parsed]) -> Parsed:
    """Inside brackets, `>` is an operator again."""
    outer, p.in_template_arguments = p.in_template_arguments, False
    try:
        return deeper(FRAMES_OF_BRACKETS, rule, p)
    finally:
        p.in_template_arguments = outer


def unevaluated(p: Parser, rule: Callable[[Parser], Parsed]) -> Parsed:
    s, function = p.s, p.s.function
    outer, in_argument = s.unevaluated, function is not None and function.in_template_argument
    s.unevaluated = True
    if function:
        function.in_template_argument = False
    try:
        return rule(p)
    finally:
        s.unevaluated = outer
        if function:
            function.in_template_argument = in_argument


def combine(p: Parser, at: Token, operator: str, left: Expr, right: Expr) -> Expr:
    result = operators.binary(p.s, at, operator, left, right)
    if left.is_type_dependent or right.is_type_dependent:
        result.is_type_dependent = True
    return result


def expression(p: Parser) -> Expr:
    """assignment , assignment ..."""
    left = assignment(p)
    while p.value == "," and p.ahead() != "...":
        at = p.advance()
        left = combine(p, at, ",", left, assignment(p))
    return left


def assignment(p: Parser) -> Expr:
    """conditional [assignment-operator clause]"""
    left = operand(p)
    if p.value in _ENDS:
        return left
    if p.value in PRECEDENCE:
        left = _climb(p, left, 1)
    if p.value == "?":
        left = _conditional(p, left)
    if p.value in operators.ASSIGNMENTS and p.values[p.pos + 1] != "...":
        at = p.advance()
        return combine(p, at, at.value, left, deeper(_FRAMES_OF_OPERAND, initializers.clause, p))
    return left


def conditional(p: Parser) -> Expr:
    return _conditional(p, binary(p, 1))


def _conditional(p: Parser, condition: Expr) -> Expr:
    """binary [? [expression] : assignment]"""
    if p.value != "?":
        return condition
    at = p.advance()
    then = None if p.value == ":" else bracketed(p, expression)
    p.expect(":")
    otherwise = deeper(_FRAMES_OF_OPERAND, assignment, p)
    result = conditionals.conditional(p.s, at, condition, then, otherwise)
    result.is_type_dependent = any(part and part.is_type_dependent for part in (condition, then, otherwise))
    return result


def binary(p: Parser, lowest: int) -> Expr:
    return _climb(p, operand(p), lowest)


def current_operator(p: Parser) -> tuple[str, int]:
    """Its spelling and its length in tokens: `>>` is two."""
    return (">>", 2) if p.value == ">" and p.token.type == "RSHIFT" else (p.value, 1)


def _climb(p: Parser, left: Expr, lowest: int) -> Expr:
    first = left
    while p.value in PRECEDENCE:
        operator, length = p.value, 1
        if operator == ">":
            if p.in_template_arguments:
                return left
            operator, length = current_operator(p)
        level = PRECEDENCE[operator]
        if level < lowest or p.values[p.pos + length] == "...":
            return left
        at = p.tokens[p.pos]
        if operator == "<<" and p.ahead() == "<":
            generic_lambdas.refuse_in_pattern(p, "a launch")
            return launches.expression(p, left)
        pos = p.pos = p.pos + length
        p.value = p.values[pos]
        right = second = operand(p)
        if p.value in PRECEDENCE and (PRECEDENCE[p.value] > level or p.value == ">"):
            right = _climb(p, right, level + 1)
        if operator in slips.WEAK_OPERATORS and (left is not first or right is not second):
            bare = [side for side, single in ((left, first), (right, second)) if side is not single]
            slips.check_precedence(p.s, at, operator, left, bare)
        left = combine(p, at, operator, left, right)
    return left


def operand(p: Parser) -> Expr:
    """A cast-expression: prefix operators and casts, a primary expression, and postfix operators."""
    s = p.s
    typed = s.type_dependent_uses
    result = _prefixed(p)
    if s.type_dependent_uses != typed or result.is_type_dependent:
        result.is_type_dependent = s.type_dependent_uses != typed
    if p.value in POSTFIXES:
        return _postfix(p, result, typed)
    return result


def inner_operand(p: Parser) -> Expr:
    return deeper(2 * _FRAMES_OF_OPERAND, operand, p)


def _prefixed(p: Parser) -> Expr:
    """A cast or a prefix operator takes the postfix operators with its operand, so none is left after it."""
    after = p.pos + 1
    at, following = p.tokens[after - 1], p.values[after]
    kind, value = at.type, at.value
    if value in keywords.RULES:
        result = keywords.RULES[value](p)
    elif kind == "ID":
        if following in ("(", "::") or not (plain := name_rules.plain_value(p.s, at)):
            result = _name(p)
        else:
            result, p.pos, p.value = plain, after, following
    elif kind == "NUMBER":
        p.pos, p.value = after, following
        result = literals.number(p.s, at)
    elif value == "(":
        if following != "{" and ambiguity.is_cast(p):
            return _cast(p)
        result = bracketed(p, _parenthesized)
    elif value in _PREFIXES:
        p.pos, p.value = after, following
        if value == "&" and (pointer := member_pointers.address_of_field(p)):
            return pointer
        return operators.unary(p.s, at, inner_operand(p))
    elif value == "::" and following in ("new", "delete"):
        p.advance()
        result = keywords.RULES[following](p)
    elif value in names.STARTS:
        result = _name(p)
    elif kind == "STRING":
        result = _strings(p)
    elif kind == "CHAR":
        result = literals.character(p.s, p.advance())
    elif value in specifiers.TYPE_KEYWORDS:
        result = _functional_cast(p)
    else:
        raise SourceError(at, "expected expression")
    return result


def has_own_type(p: Parser, typed: int, is_dependent: bool) -> None:
    """After a construct such as a cast, whose type is dependent or not whatever its operands are."""
    p.s.type_dependent_uses = typed + is_dependent


def _cast(p: Parser) -> Expr:
    """( type ) operand | ( type ) { ... }"""
    s, opening = p.s, p.advance()
    uses, typed = s.dependent_uses, s.type_dependent_uses
    type = bracketed(p, declarators.type_id)
    is_dependent = s.dependent_uses != uses
    p.close(")", opening)
    if p.value == "{":
        result = casts.compound_literal(s, opening, type, initializers.braces(p))
    else:
        result = casts.cast(s, opening, casts.C_STYLE, type, inner_operand(p))
    has_own_type(p, typed, is_dependent)
    return result


def _parenthesized(p: Parser) -> Expr:
    opening = p.advance()
    start, mark = p.pos, len(p.s.packs)
    if p.value == "{":
        inner = statements.statement_expression(p)
    else:
        first = None if p.value == "..." else expression(p)
        inner = first if first and p.value == ")" else folds.fold(p, first, start, mark)
    p.close(")", opening)
    inner.parenthesized = True
    return inner


def parenthesized_operand(p: Parser) -> Expr:
    """( expression ), where the parentheses belong to the enclosing construct."""
    opening = p.expect("(")
    inner = bracketed(p, expression)
    p.close(")", opening)
    return inner


def type_or_operand(p: Parser) -> Type | Expr:
    """What sizeof applies to."""
    if p.value == "(" and p.ahead() != "{" and ambiguity.is_cast(p):
        start, opening = p.pos, p.advance()
        type = bracketed(p, declarators.type_id)
        p.close(")", opening)
        if p.value != "{":
            return type
        p.seek(start)
    return unevaluated(p, inner_operand)


def _functional_cast(p: Parser) -> Expr:
    """type ( arguments ) | type { arguments }"""
    at, uses, typed = p.token, p.s.dependent_uses, p.s.type_dependent_uses
    type = specifiers.simple_type(p)
    is_dependent = p.s.dependent_uses != uses
    initializer = initializers.initializer(p) if p.value in ("(", "{") else None
    if not initializer:
        raise SourceError(p.token, "expected '(' for function-style cast or type construction")
    result = casts.functional(p.s, at, type, initializer)
    if not isinstance(type, Placeholder):
        has_own_type(p, typed, is_dependent)
    if not result.type.dependent:
        form = Form.CONSTRUCT if initializer.parenthesized else Form.BRACED
        result.syntax = Dependent(at, form, type, [*initializer.values])
    return result


def _name(p: Parser) -> Expr:
    s, start = p.s, p.pos
    if p.value[:2] == "__" and p.ahead() == "(" and (special := _builtin(p)):
        return special
    name = names.parse(p)
    if (
        name.text in ALLOCATORS
        and name.qualifier in (None, s.globals)
        and all(d.parent is s.globals for d in name.found)
    ):
        name.found, name.unknown = allocation.global_functions(s, name.text, name.at), None
    if name.unknown:
        return host.unknown_expression(p, name)
    if name.is_unknown_member:
        names.check_typename(p, name)
        names.check_template_keyword(p, name)
    if name.type or (
        p.value in ("(", "{")
        and not (name.found and type(name.found[0]) is Function)
        and specifiers.names_type(p, name)
    ):
        if p.value not in ("(", "{"):
            raise SourceError(name.at, f"unexpected type name '{name.text}': expected expression")
        p.seek(start)
        return _functional_cast(p)
    if (
        not name.found
        and name.qualifier is s.globals
        and p.value == "("
        and builtins.find(name.text, s.target)
    ):
        p.seek(p.pos - 1)
        return _name(p)
    return _as_named(name_rules.expression(s, name, p.value == "("), name)


def _as_named(expr: Expr, name: Name) -> Expr:
    if name.qualifier:
        expr.qualified_name = name
    return expr


def _builtin(p: Parser) -> Expr | None:
    at = p.token
    if builtin := builtins.find(at.value, p.s.target):
        p.advance()
        values = keywords.builtin_arguments(p, builtin)
        return builtins.call(p.s, at, builtin, values, p.tokens[p.pos - 1])
    if at.value in traits.PREDICATES and not lookup.unqualified(p.s, at.value):
        return keywords.trait(p)
    return None


def _strings(p: Parser) -> Expr:
    tokens = []
    while p.token.type == "STRING":
        tokens.append(p.advance())
    return literals.string(p.s, tokens)


def string(p: Parser) -> StringLiteral:
    literal = _strings(p) if p.token.type == "STRING" else None
    if not isinstance(literal, StringLiteral):
        raise p.missing("string literal")
    return literal


def unexpanded(pattern: Expr, at: Token) -> Expr:
    return Dependent(at, Form.EXPANSION, pattern)


def _argument_list(p: Parser) -> list[Expr]:
    return packs.comma_list(p, initializers.clause, ")", unexpanded)


def arguments(p: Parser) -> list[Expr]:
    """( clause , ... )"""
    opening = p.advance()
    values = bracketed(p, _argument_list)
    p.close(")", opening)
    return values


def _member(p: Parser, base: Expr, typed: int) -> Expr:
    operator = p.advance()
    object = members.object_of(p.s, base, operator)
    record = object.type.record if isinstance(object.type, RecordType) else None
    is_dependent = base.is_type_dependent
    if is_dependent and record and dependence.is_known_member(p.s, record, p.value):
        has_own_type(p, typed, bool(record.dependent and record.dependent.get(p.value)))
        is_dependent = False
    name = names.parse(p, record, in_dependent_object=not record)
    if (
        is_dependent
        and name.arguments is not None
        and not name.qualifier
        and not lookup.is_declared(p.s, name.text)
    ):
        names.check_template_keyword(p, name)
    if name.text == DESTRUCTOR and object.type.is_scalar:
        p.close(")", p.expect("("))
        return members.pseudo_destructor(object)
    return _as_named(members.member(p.s, object, operator, name), name)


def _postfix(p: Parser, left: Expr, typed: int) -> Expr:
    """`typed` is the count of type-dependent names before `left`."""
    s = p.s
    while True:
        value = p.value
        if value == "[" and p.values[p.pos + 1] != "[":
            opening = p.advance()
            index = bracketed(p, initializers.braces if p.value == "{" else expression)
            p.close("]", opening)
            left = operators.binary(s, opening, "[]", left, index)
        elif value == "(":
            before = s.type_dependent_uses
            values = arguments(p)
            # A call may be dependent by its template arguments or by a pack, though no argument is.
            if left.is_type_dependent or (
                s.type_dependent_uses != before and not any(value.is_type_dependent for value in values)
            ):
                for argument in values:
                    argument.is_type_dependent = True
            left = calls.call(s, left, values, p.tokens[p.pos - 1])
        elif value in (".", "->"):
            left = _member(p, left, typed)
        elif value in ("++", "--"):
            left = operators.unary(s, p.advance(), left, postfix=True)
        else:
            return left
        if s.type_dependent_uses != typed or left.is_type_dependent:
            left.is_type_dependent = s.type_dependent_uses != typed


def boolean(at: Token, value: object) -> Expr:
    return Literal(t.BOOL, at, int(bool(value)))
