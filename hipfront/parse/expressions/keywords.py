"""Expressions that start with a keyword, or with a builtin that has a syntax of its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse.declarations import declarators
from hipfront.parse.expressions import allocation, expressions, generic_lambdas, lambdas, selections
from hipfront.parse.host import host
from hipfront.parse.templates import constraints, packs
from hipfront.sema.builtins import traits
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import exceptions
from hipfront.sema.expressions import casts, literals, objects, operators
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.target.builtins import Builtin
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Variable
from hipfront.tree.expressions import Expr, Literal
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import plain_name
from hipfront.tree.templates import Dependent, ExpansionType, PackBinding, PackElement, TemplateParameter
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _pack_size(p: Parser, at: Token) -> Expr:
    """sizeof ... ( name )"""
    opening = p.expect("(")
    name = p.identifier()
    p.close(")", opening)
    pack = next(iter(lookup.unqualified(p.s, name.value)), None)
    pack = pack.pack if isinstance(pack, PackElement) else pack
    if isinstance(pack, PackBinding) and not any(pack.open_ended):
        size = Literal(t.SIZE, at, pack.length)
        size.syntax = Dependent(at, Form.PACK_SIZE, pack)
        return size
    if not (
        isinstance(pack, PackBinding) or (isinstance(pack, (TemplateParameter, Variable)) and pack.is_pack)
    ):
        raise SourceError(name, f"'{name.value}' does not refer to the name of a parameter pack")
    return Dependent(at, Form.PACK_SIZE, pack)


def _size(p: Parser) -> Expr:
    at = p.advance()
    if p.accept("..."):
        return _pack_size(p, at)
    return operators.size_or_alignment(p.s, at, expressions.type_or_operand(p))


def _of_fixed_type(rule: Callable[[Parser], Expr]) -> Callable[[Parser], Expr]:
    def parse(p: Parser) -> Expr:
        typed = p.s.type_dependent_uses
        result = rule(p)
        expressions.has_own_type(p, typed, is_dependent=False)
        return result

    return parse


def _named_cast(p: Parser) -> Expr:
    """keyword < type > ( expression )"""
    s, at, opening = p.s, p.advance(), p.expect("<")
    uses, typed = s.dependent_uses, s.type_dependent_uses
    type = deeper(expressions.FRAMES_OF_BRACKETS, declarators.type_id, p)
    is_dependent = s.dependent_uses != uses
    p.close(">", opening)
    result = casts.cast(s, at, at.value, type, expressions.parenthesized_operand(p))
    expressions.has_own_type(p, typed, is_dependent)
    return result


def _noexcept(p: Parser) -> Expr:
    at = p.advance()
    operand = expressions.unevaluated(p, expressions.parenthesized_operand)
    syntax = Dependent(at, Form.NOEXCEPT, operand)
    if operand.type.dependent:
        return syntax
    verdict = expressions.boolean(at, exceptions.cannot_throw(p.s, operand))
    verdict.syntax = syntax
    return verdict


def _bit_cast(p: Parser) -> Expr:
    """__builtin_bit_cast ( type , expression )"""
    at, opening = p.advance(), p.expect("(")
    type = expressions.bracketed(p, declarators.type_id)
    p.expect(",")
    operand = expressions.bracketed(p, expressions.assignment)
    p.close(")", opening)
    return casts.bit_cast(p.s, at, type, operand)


def _convert_vector(p: Parser) -> Expr:
    """__builtin_convertvector ( expression , type )"""
    at, opening = p.advance(), p.expect("(")
    operand = expressions.bracketed(p, expressions.assignment)
    p.expect(",")
    type = expressions.bracketed(p, declarators.type_id)
    p.close(")", opening)
    return casts.convert_vector(p.s, at, operand, type)


def _offset(p: Parser) -> Expr:
    """__builtin_offsetof ( type , name [. name | [ index ]]... )"""
    at, opening = p.advance(), p.expect("(")
    type = declarators.type_id(p, may_define=True)
    p.expect(",")
    steps: list[Token | Expr] = [p.identifier()]
    while p.value in (".", "["):
        if p.accept("."):
            steps.append(p.identifier())
        else:
            bracket = p.advance()
            steps.append(expressions.bracketed(p, expressions.expression))
            p.close("]", bracket)
    p.close(")", opening)
    return objects.offset_of(p.s, at, type, steps)


def trait(p: Parser) -> Expr:
    """name ( type , ... )"""
    at, opening, typed = p.advance(), p.expect("("), p.s.type_dependent_uses
    types: list[Type] = packs.comma_list(p, declarators.type_id, ")", lambda type, at: ExpansionType(type))
    expressions.has_own_type(p, typed, is_dependent=False)
    p.close(")", opening)
    verdict = traits.predicate(p.s, at, types)
    verdict.syntax = Dependent(at, Form.TRAIT, at.value, [*types])
    return verdict


def builtin_arguments(p: Parser, builtin: Builtin) -> list[Expr]:
    """One builtin takes the bare name of another, which arrives as a string."""
    if builtin.lowering != "is_invocable":
        return expressions.arguments(p)
    opening, name = p.advance(), p.identifier()
    p.close(")", opening)
    return [literals.string_of(name, name.value.encode())]


def _function_name(p: Parser) -> Expr:
    at, context = p.advance(), p.s.context
    if at.value == "__PRETTY_FUNCTION__":
        from hipfront.parse.expressions import pretty_function  # few sources need it

        return pretty_function.literal(p, at)
    return literals.string_of(at, plain_name(context).encode() if isinstance(context, Function) else b"")


def _throw(p: Parser) -> Expr:
    generic_lambdas.refuse_in_pattern(p, "'throw'")
    return host.throw(p)


def _extension(p: Parser) -> Expr:
    p.advance()
    return expressions.inner_operand(p)


def _refusal(what: str) -> Callable[[Parser], Expr]:
    def refuse(p: Parser) -> Expr:
        raise unsupported(p.token, what)

    return refuse


RULES: Final[dict[str, Callable[[Parser], Expr]]] = {
    **dict.fromkeys(("true", "false"), lambda p: expressions.boolean(p.token, p.advance().value == "true")),
    "nullptr": lambda p: Literal(t.NULLPTR, p.advance(), 0),
    "__null": lambda p: Literal(t.PTRDIFF, p.advance(), 0),
    "this": lambda p: name_rules.this(p.s, p.advance()),
    **dict.fromkeys(("sizeof", "alignof", "__alignof__", "__builtin_vectorelements"), _of_fixed_type(_size)),
    **dict.fromkeys(("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast"), _named_cast),
    **dict.fromkeys(("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"), _function_name),
    "noexcept": _of_fixed_type(_noexcept),
    "new": lambda p: allocation.new(p),
    "[": lambda p: expressions.bracketed(p, lambdas.expression),
    "requires": _of_fixed_type(lambda p: constraints.requires_expression(p)),
    "__extension__": _extension,
    "__builtin_bit_cast": _bit_cast,
    "__builtin_convertvector": _convert_vector,
    "__builtin_offsetof": _of_fixed_type(_offset),
    "delete": lambda p: allocation.delete(p),
    "throw": _throw,
    "typeid": _refusal("RTTI does not exist in device code: 'typeid' is"),
    **dict.fromkeys(("co_await", "co_yield", "co_return"), _refusal("coroutines in device code are")),
    **dict.fromkeys(
        ("__real__", "__imag__"), lambda p: operators.unary(p.s, p.advance(), expressions.inner_operand(p))
    ),
    "&&": _refusal("the address of a label is"),
    "_Generic": lambda p: selections.generic_selection(p),
}
