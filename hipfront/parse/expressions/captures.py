"""What can be learnt about a lambda from its tokens, before they are parsed.

A generic lambda's body is parsed once for each call, but its captures are part of its type. So they
are found from the names that the body mentions. Capturing too much changes only the closure's size.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import skipping
from hipfront.parse.declarations import specifiers
from hipfront.parse.expressions import expressions
from hipfront.sema.classes import lambdas as rules
from hipfront.sema.expressions import constants
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.names import lookup
from hipfront.source.tokens import Token
from hipfront.tree.declarations import (
    Constant,
    Decl,
    Field,
    Function,
    IndirectField,
    Record,
    TypeDecl,
    Variable,
)
from hipfront.tree.templates import PackBinding, PackElement, Template

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_UNEVALUATED = frozenset(("decltype", "sizeof", "alignof", "noexcept", "static_assert"))
_MEMBER_ACCESS = frozenset((".", "->", "::"))
_STATEMENT_ENDS = frozenset((";", "{", "}"))


def unexpanded_packs(p: Parser, start: int, end: int) -> list[Decl]:
    """The packs that are named between two tokens and not expanded within their statement."""
    found: list[Decl] = []
    values = p.values
    for pos in range(start, end):
        if p.tokens[pos].type != "ID" or values[pos - 1] in _MEMBER_ACCESS:
            continue
        decl = next(iter(lookup.unqualified(p.s, values[pos])), None)
        if isinstance(decl, (PackBinding, PackElement)):
            first = next((i for i in range(pos, start, -1) if values[i] == ";"), start)
            last = next((i for i in range(pos, end) if values[i] == ";"), end)
            is_nested_pattern = (
                values[first:pos].count("{") > 1
                or values[start:first].count("{") > values[start:first].count("}") + 1
            )
            if "..." not in values[first : end if is_nested_pattern else last]:
                found.append(decl.pack if isinstance(decl, PackElement) else decl)
    return found


def _declares(p: Parser, pos: int) -> bool:
    """Whether the name at `pos` is plainly being declared."""
    pos -= 1
    while p.values[pos] in ("&", "&&", "*", "const"):
        pos -= 1
    if p.values[pos] in specifiers.BASIC or p.values[pos] == "auto":
        return True
    found = lookup.unqualified(p.s, p.values[pos]) if p.tokens[pos].type == "ID" else ()
    return bool(found) and isinstance(found[0], TypeDecl)


def _meets_dependent_operand(p: Parser, pos: int, dependent: set[str]) -> bool:
    """Clang captures a constant where it cannot yet tell that only the value is read."""
    values = p.values
    if values[pos - 1] == "&" and values[pos - 2] in ("(", ",", "="):
        return True
    is_operand = [
        values[pos + step] in expressions.PRECEDENCE or values[pos + step] in ("=", "+=") for step in (-1, 1)
    ]
    before = pos - 4 if values[pos - 3] == "." else pos - 2
    if (is_operand[0] and values[before] in dependent) or (is_operand[1] and values[pos + 2] in dependent):
        return values[pos - 1] != "<" or values[pos + 1] not in (",", ">")
    if values[pos - 1] not in ("(", ",") or values[pos + 1] not in (",", ")"):
        return False
    depth, opening = 0, pos
    while depth >= 0 and values[opening] not in _STATEMENT_ENDS:
        opening -= 1
        depth += (values[opening] in (")", ">")) - (values[opening] in ("(", "<"))
    return values[opening] == "(" and not dependent.isdisjoint(
        values[opening - 1 : skipping.after_group(p, opening)]
    )


def _needs_this(decl: Decl) -> bool:
    member = decl.pattern if isinstance(decl, Template) and decl.kind == "function" else decl
    return isinstance(member, (Field, IndirectField)) or (
        isinstance(member, Function) and member.record is not None
    )


def _is_local(entity: Decl) -> bool:
    is_binding = isinstance(entity, Constant) and isinstance(entity.parent, Function)
    return is_binding or (isinstance(entity, Variable) and entity.is_local)


def _capture_this(p: Parser, record: Record, at: Token, name: str) -> None:
    assert record.closure
    found = lookup.unqualified(p.s, name)
    is_needed = at.value == "this" or any(_needs_this(d) and isinstance(d.parent, Record) for d in found)
    if is_needed and None not in record.closure.captures and name_rules.this_type(p.s):
        rules.capture_this(p.s, record, at, by_reference=True)


def _capture(p: Parser, record: Record, pos: int, dependent: set[str]) -> None:
    s, closure, at = p.s, record.closure, p.tokens[pos]
    assert closure
    decl = next(iter(lookup.unqualified(s, at.value)), None)
    for entity in decl.elements if isinstance(decl, PackBinding) else [getattr(decl, "element", decl)]:
        if not entity or not _is_local(entity) or entity in closure.captures:
            continue
        is_constant = (
            isinstance(entity, Variable) and entity.type.is_scalar and constants.is_usable(s, entity)
        )
        if not is_constant or _meets_dependent_operand(p, pos, dependent):
            rules.capture_named(s, record, at, entity, closure.default == "&")


def of_generic_body(p: Parser, record: Record, pattern: Function) -> None:
    """Steps over the body."""
    pos, end = p.pos, skipping.after_group(p, p.pos)
    p.seek(end)
    if not record.closure or not record.closure.default:
        return
    own = [{parameter.name for parameter in pattern.parameters}]  # the names declared in each open block
    dependent = {parameter.name for parameter in pattern.parameters if parameter.type.dependent}
    # Clang captures `this` at once, and variables at the end of the full expression.
    mentions: list[list[int]] = [[]]
    header_ends = set()
    while pos < end:
        value = p.values[pos]
        while mentions[-1] and (value in (";", "}") or pos in header_ends):
            _capture(p, record, mentions[-1].pop(0), dependent)
        if value in ("if", "for", "while", "switch"):
            header_ends.add(skipping.after_group(p, p.values.index("(", pos)))
        elif value == "operator" and p.values[pos - 1] not in _MEMBER_ACCESS:
            symbol = p.values[pos + 1]
            _capture_this(p, record, p.tokens[pos], value + symbol + skipping.CLOSERS.get(symbol, ""))
        elif value == "{":
            own.append(set())
            mentions.append([])
        elif value == "}":
            own.pop()
            mentions.pop()
        elif value in _UNEVALUATED and p.values[pos + 1 + (p.values[pos + 1] == "...")] == "(":
            pos = skipping.after_group(p, p.values.index("(", pos)) - 1
        elif (p.tokens[pos].type == "ID" or value == "this") and p.values[pos - 1] not in _MEMBER_ACCESS:
            if _declares(p, pos):
                in_header = p.values[pos - 2] in ("(", ",") or p.values[pos - 3] in ("(", ",")
                if not in_header or not lookup.unqualified(p.s, value):
                    own[-1].add(value)
                statement = p.values[
                    pos : next((i for i in range(pos, end) if p.values[i] in (";", ")")), end)
                ]
                if "auto" in p.values[pos - 3 : pos] and (in_header or not dependent.isdisjoint(statement)):
                    dependent.add(value)
            elif not any(value in names for names in own):
                _capture_this(p, record, p.tokens[pos], value)
                mentions[-1].append(pos)
        pos += 1
