"""Stepping over tokens without parsing them."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import Constant, Field, Variable

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ENDS = frozenset((")", "]", "}", ""))
_NAMED_CASTS = frozenset(("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast", "template"))


def after_group(p: Parser, start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    values = p.values
    opening = values[start]
    closing = CLOSERS.get(opening)
    if not closing:
        raise SourceError(p.tokens[start], "expected an opening bracket")
    pos = start
    depth = 1
    try:
        while depth:
            end = values.index(closing, pos + 1)
            depth += values[pos + 1 : end].count(opening) - 1
            pos = end
    except ValueError:
        error = SourceError(p.tokens[-1], f"expected '{closing}'")
        p.seek(len(values) - values.count(""))
        raise error.note(p.tokens[start], f"to match this '{opening}'") from None
    return pos + 1


def group(p: Parser) -> None:
    p.seek(after_group(p, p.pos))


def _opens_arguments(p: Parser, pos: int) -> bool:
    """Whether the `<` at `pos` follows the name of a template."""
    name, before = p.values[pos - 1], p.values[pos - 2]
    if name in _NAMED_CASTS or before == "template":
        return True
    if p.tokens[pos - 1].type != "ID":
        return False
    found = () if before in ("::", ".", "->") else lookup.unqualified(p.s, name)
    if found and isinstance(found[0], (Variable, Constant, Field)):
        return False
    return (
        name in p.s.template_names
        or (bool(found) and getattr(found[0], "kind", "") == "template")
        or bool(found and getattr(found[0], "parameters", None) and not lookup.is_function(found[0]))
    )


def until(p: Parser, stops: Container[str]) -> None:
    """To the first of `stops`, or an unmatched closing bracket, outside brackets and template arguments."""
    pos, angles, values = p.pos, 0, p.values
    while (value := values[pos]) not in _ENDS and (value != ";" or ";" not in stops):
        if value in stops and not angles:
            break
        if value in CLOSERS:
            pos = after_group(p, pos)
            continue
        if value == "<" and _opens_arguments(p, pos):
            angles += 1
        elif value == ">" and angles:
            angles -= 1
        pos += 1
    p.seek(pos)


def function_body(p: Parser) -> None:
    """[try] [: initializers] { ... } [catch (...) { ... }]..."""
    if p.value == "try":
        p.advance()
    if p.value == ":":
        p.advance()
        while p.value and (p.value != "{" or p.ahead(-1) not in (")", "}", "...")):
            until(p, ("(", "{", ";"))
            if p.value not in CLOSERS:
                break
            group(p)
            p.accept("...")
    if p.value != "{":
        raise p.missing("'{'")
    group(p)
    while p.value == "catch":
        p.advance()
        group(p)
        group(p)


def declaration(p: Parser) -> None:
    """The rest of a declaration, with its `;` or its function body."""
    initialized = False
    while True:
        until(p, (";", "{", ":", "=", "try"))
        if p.value == "=" and p.ahead(-1) != "operator":
            initialized = True
        elif p.value in (":", "{", "try") and not initialized:
            function_body(p)
            p.accept(";")
            return
        elif p.value in _ENDS or p.value == ";":
            p.expect(";")
            return
        if p.value == "{":
            group(p)
        else:
            p.advance()


def statement(p: Parser) -> None:
    while p.value == "#pragma":
        p.seek(p.values.index("#end", p.pos) + 1)
    keyword = p.value
    if keyword == "{":
        group(p)
    elif keyword in ("if", "for", "while", "switch"):
        until(p, ("(",))
        if p.value == "(":
            group(p)
        while p.value == "[" and p.ahead() == "[":
            group(p)
        statement(p)
        if keyword == "if" and p.accept("else"):
            statement(p)
    else:
        if p.accept("do"):
            statement(p)
        until(p, (";",))
        p.expect(";")


def recover(p: Parser, start: int) -> None:
    """After an error, to the end of the statement or declaration that began at `start`."""
    failed, pos, depth, parentheses = p.pos, start, 0, 0
    while value := p.values[pos]:
        if value == "}" and not depth:
            break
        pos += 1
        depth += (value == "{") - (value == "}")
        parentheses += (value == "(") - (value == ")")
        ends = value == "#end" or (value == "}" and p.values[pos] not in ("else", ",", ")", "while", "catch"))
        ends |= value == ";" and (parentheses <= 0 or p.values[start] != "for") and p.values[pos] != "else"
        if ends and not depth and pos >= failed:
            break
    p.seek(pos)
