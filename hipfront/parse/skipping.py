"""Stepping over tokens without parsing them."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, Final

from hipfront.interrupts import reraise_if_foreign
from hipfront.parse import names
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.tree.declarations import Decl, Namespace, Record
from hipfront.tree.kinds import ParameterKind
from hipfront.tree.templates import PackBinding, PackElement

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

CLOSERS: Final = {"(": ")", "[": "]", "{": "}"}
_ENDS: Final = frozenset((")", "]", "}", ""))
_NAMED_CASTS: Final = frozenset(("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast", "template"))


def after_group(p: Parser, start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    values, ends = p.values, p.group_ends
    if start in ends:
        return ends[start]
    opening = values[start]
    closing = CLOSERS.get(opening)
    if not closing:
        raise SourceError(p.tokens[start], "expected an opening bracket")
    pos, unclosed = start + 1, [start]
    try:
        while unclosed:
            end = values.index(closing, pos)
            for _ in range(values[pos:end].count(opening)):
                unclosed.append(values.index(opening, pos))
                pos = unclosed[-1] + 1
            pos = ends[unclosed.pop()] = end + 1
    except ValueError as failure:
        reraise_if_foreign(failure)
        error = SourceError(p.tokens[-1], f"expected '{closing}'")
        p.seek(len(values) - values.count(""))
        raise error.note(p.tokens[start], f"to match this '{opening}'") from None
    return pos


def group(p: Parser) -> None:
    p.seek(after_group(p, p.pos))


def _names_template(p: Parser, found: Sequence[Decl]) -> bool:
    decls = [decl.element if isinstance(decl, PackElement) else decl for decl in found]
    return any(
        names.template_of(d) or (isinstance(d, PackBinding) and d.kind == ParameterKind.TEMPLATE)
        for d in decls
    )


def _opens_arguments(p: Parser, pos: int) -> bool | None:
    """Whether the `<` at `pos` follows the name of a template. None if only parsing could tell."""
    s, values = p.s, p.values
    name, first = values[pos - 1], pos - 1
    if name in _NAMED_CASTS or values[pos - 2] == "template":
        return True
    if p.tokens[first].type != "ID":
        return False
    while values[first - 1] == "::" and p.tokens[first - 2].type == "ID":
        first -= 2
    if values[first - 1] in ("::", ".", "->"):
        return None if name in s.template_names or isinstance(s.context, Record) else False
    found = lookup.is_declared(s, values[first])
    for step in range(first + 2, pos, 2):
        scope = found[0] if found else None
        if not (isinstance(scope, Namespace) or (isinstance(scope, Record) and scope.is_complete)):
            return None
        found = lookup.qualified(s, scope, values[step])
    return _names_template(p, found) if found else None


def until(p: Parser, stops: Container[str]) -> None:
    """To the first of `stops`, or an unmatched closing bracket, outside brackets and template arguments.

    A `<` that lookup cannot explain, as in a default argument that names a later member, opens arguments if
    it has a `>` before the next `=` or `;`. What follows a comma could not be a declarator otherwise.
    """
    pos, values = p.pos, p.values
    angles: list[tuple[int, bool]] = []  # those that are open, and whether each is certain
    comparisons: set[int] = set()
    while True:
        value = values[pos]
        is_end = value in _ENDS or (value == ";" and ";" in stops)
        if angles and (is_end or value == ";" or (value == "=" and values[pos - 1] != "operator")):
            doubtful = [start for start, is_certain in angles if not is_certain]
            if doubtful:
                comparisons.update(doubtful)
                pos, angles = angles[0][0], []
                continue
            if not is_end or value == ";":
                raise SourceError(p.tokens[pos], "expected '>'").note(
                    p.tokens[angles[-1][0]], "to match this '<'"
                )
        if is_end or (value in stops and not angles):
            break
        if value in CLOSERS:
            pos = after_group(p, pos)
            continue
        if value == "<" and stops != (";",) and pos not in comparisons:
            opens = _opens_arguments(p, pos)
            if opens is not False:
                angles.append((pos, bool(opens)))
        elif value == ">" and angles:
            angles.pop()
        pos += 1
    p.seek(pos)


def template_argument(p: Parser) -> bool:
    """To the `,` or `>` after it. Returns False, and stays, if a `<` in it cannot be told without parsing."""
    pos, depth, values = p.pos, 0, p.values
    while (value := values[pos]) not in _ENDS and value != ";" and (depth or value not in (",", ">")):
        if value == "<":
            opens = _opens_arguments(p, pos)
            if opens is None:
                return False
            depth += opens
        depth -= value == ">"
        pos = after_group(p, pos) if value in CLOSERS else pos + 1
    p.seek(pos)
    return True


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


@recursive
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
