"""Telling a declaration or a type from an expression, by looking ahead. What can be a declaration is one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse import names, skipping
from hipfront.parse.declarations import attributes, member_pointers, specifiers
from hipfront.sema.names import lookup
from hipfront.source.stack import recursive
from hipfront.tree.declarations import Constant, Field, Function, TypeAlias, Variable

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_VALUES: Final = frozenset((Variable, Function, Constant, Field))
_STARTS_OF_VALUES: Final = frozenset(
    ("NUMBER", "LPAREN", "MINUS", "TIMES", "AND", "LNOT", "PLUSPLUS", "SIZEOF")
)
_POINTER_PARTS: Final = frozenset(("*", "&", "&&", "const", "volatile", "__restrict", "..."))
_AFTER_DECLARATOR: Final = frozenset((";", ",", "=", "{", "(", ":", "asm", "__attribute__"))
_AFTER_TYPE_ID: Final = frozenset((")", ",", ">", "...", ";"))
_FUNCTION_SUFFIXES: Final = frozenset(("const", "volatile", "&", "&&", "noexcept"))


def _after_type(p: Parser, needs_typename: bool = True) -> bool | None:
    """Moves past a simple type. False if there is none, and True if no expression could go on like this."""
    if p.value in specifiers.BASIC:
        p.advance()
    elif p.value == "_BitInt" and p.ahead() == "(":
        p.advance()
        skipping.group(p)
    elif p.value == "typename":
        p.advance()
        names.parse(p)
    elif p.value in specifiers.DECLARATION_KEYWORDS or attributes.starts(p):
        return True
    elif not names.starts(p) or p.value == "operator" or p.ahead() in ("new", "delete"):
        return False
    else:
        name = names.parse(p)
        if p.value == "::":  # a pointer to a member
            return False
        if needs_typename:
            names.check_typename(p, name)
        if not specifiers.names_type(p, name):
            return not name.found and p.token.type == "ID"  # an unknown type, which the declaration reports
    return None if p.value == "(" else p.value != "{"


@recursive
def _declarator(p: Parser, named: bool, abstract: bool) -> bool:
    while (p.value in _POINTER_PARTS and p.advance()) or member_pointers.skip(p):
        pass
    if named and p.token.type == "ID":
        p.advance()
    elif p.value == "(" and not (abstract and peek(p, _parameters)):
        p.advance()
        if not _declarator(p, named, abstract) or not p.accept(")"):
            return False
    elif not abstract:
        return False
    while p.value == "[" or (p.value == "(" and peek(p, _parameters)):
        skipping.group(p)
        while p.value in _FUNCTION_SUFFIXES and p.ahead(-1) != "]":
            p.advance()
    return True


@recursive
def _parameters(p: Parser) -> bool:
    p.advance()
    while p.value not in (")", "..."):
        verdict = _after_type(p, needs_typename=False)
        if verdict is not None:
            return verdict
        if not _declarator(p, named=True, abstract=True):
            return False
        if p.accept("="):
            skipping.until(p, (",",))
        if not p.accept(",") and p.value != ")":
            return False
    return True


def peek(p: Parser, test: Callable[[Parser], bool]) -> bool:
    s = p.s
    start, mark, counts = p.pos, len(s.packs), (s.dependent_uses, s.type_dependent_uses)
    verdict = test(p)
    p.seek(start)
    del s.packs[mark:]
    s.dependent_uses, s.type_dependent_uses = counts
    return verdict


def _declaration(p: Parser) -> bool:
    verdict = _after_type(p)
    return (
        _declarator(p, named=True, abstract=False) and p.value in _AFTER_DECLARATOR
        if verdict is None
        else verdict
    )


def _type_id(p: Parser) -> bool:
    verdict = _after_type(p)
    return (
        _declarator(p, named=False, abstract=True) and p.value in _AFTER_TYPE_ID
        if verdict is None
        else verdict
    )


def at_a_glance(p: Parser, pos: int) -> bool | None:
    """Whether a type starts here, in the common cases that two tokens decide."""
    token, following = p.tokens[pos], p.values[pos + 1]
    if token.type in _STARTS_OF_VALUES:
        return False
    if token.value in specifiers.DECLARATION_KEYWORDS and token.value not in ("typename", "_BitInt"):
        return None if following in ("(", "{") and token.value in specifiers.BASIC else True
    if token.type == "ID" and following != "::" and (found := lookup.unqualified(p.s, token.value)):
        if type(found[0]) in _VALUES:
            return False
        if type(found[0]) is TypeAlias and following not in ("(", "{", "<") and len(found) == 1:
            return True
    return None


def is_declaration(p: Parser) -> bool:
    verdict = at_a_glance(p, p.pos)
    return peek(p, _declaration) if verdict is None else verdict


def is_type_id(p: Parser) -> bool:
    verdict = at_a_glance(p, p.pos)
    return peek(p, _type_id) if verdict is None else verdict


def encloses_pointer(p: Parser) -> bool:
    p.advance()
    return p.value in ("*", "&", "&&") or member_pointers.starts(p)


def _cast(p: Parser) -> bool:
    p.advance()
    verdict = _after_type(p)
    if verdict is None:
        is_pointer = peek(p, encloses_pointer)
        return is_pointer and _declarator(p, named=False, abstract=True) and p.value == ")"
    return verdict


def is_cast(p: Parser) -> bool:
    """At a `(`. Nothing is cast to a function type, so `(T())` is an expression."""
    verdict = at_a_glance(p, p.pos + 1)
    return peek(p, _cast) if verdict is None else verdict


def are_parameters(p: Parser) -> bool:
    """At a `(`: a function's parameters, or else an initialiser or a nested declarator."""
    s = p.s
    counts = s.dependent_uses, s.type_dependent_uses
    verdict = p.values[p.pos + 1] == ")" or at_a_glance(p, p.pos + 1)
    s.dependent_uses, s.type_dependent_uses = counts
    return peek(p, _parameters) if verdict is None else verdict
