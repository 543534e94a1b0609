"""What a stretch of host code may lead to, judged from its tokens before it is parsed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import skipping
from hipfront.sema.expressions import names
from hipfront.sema.host import reach
from hipfront.sema.names import lookup
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Decl, Function, Variable
from hipfront.tree.kinds import MemorySpace

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_BEFORE_SUBSCRIPT: Final = frozenset(("ID", "RPAREN", "RBRACKET", "STRING"))
_BEFORE_OTHER_BRACKETS: Final = frozenset(("auto", "operator", "delete", "new"))
_AFTER_INTRODUCER: Final = frozenset(
    ("(", "{", "<", "->", "mutable", "constexpr", "noexcept", "__attribute__")
)
_DEVICE_SPACES: Final = (MemorySpace.DEVICE, MemorySpace.CONSTANT)  # spelt as their attributes are


def words(p: Parser, tokens: range) -> list[str]:
    return p.values[tokens.start : tokens.stop]


def lambdas(p: Parser, tokens: range) -> list[int]:
    """Where each lambda starts, nested ones included."""
    if "[" not in words(p, tokens):
        return []
    return [
        pos
        for pos in tokens
        if p.values[pos] == "["
        and p.tokens[pos - 1].type not in _BEFORE_SUBSCRIPT
        and p.values[pos - 1] not in _BEFORE_OTHER_BRACKETS
        and p.values[pos + 1] != "["
        and p.values[skipping.after_group(p, pos)] in _AFTER_INTRODUCER
    ]


def lambda_at(p: Parser, start: int) -> range:
    pos = skipping.after_group(p, start)
    while p.values[pos] not in ("{", ""):
        pos = skipping.after_group(p, pos) if p.values[pos] == "(" else pos + 1
    return range(start, skipping.after_group(p, pos) if p.values[pos] else pos)


def is_device_static(decl: Decl) -> bool:
    return isinstance(decl, Variable) and isinstance(decl.parent, Function) and decl.space in _DEVICE_SPACES


def declarations(p: Parser, tokens: range) -> list[tuple[Token, Decl]]:
    """What the names mean here that are or may lead to something of interest. `this` names its class."""
    s = p.s
    found: list[tuple[Token, Decl]] = []
    for pos in tokens:
        at = p.tokens[pos]
        if at.value == "this":
            found += [(at, n) for n in reach.nodes_in([names.this_type(s)]) if isinstance(n, Decl)]
        elif at.type == "ID" and p.values[pos - 1] not in (".", "->"):
            found += [(at, decl) for decl in lookup.is_declared(s, at.value)]
            found += [
                (at, decl) for decl in s.host.graph.carriers.get(at.value, ()) if p.values[pos - 1] == "::"
            ]
    return [(at, decl) for at, decl in found if is_device_static(decl) or reach.decl_leads(s, decl)]


def may_lead(p: Parser, tokens: range) -> bool:
    host, spelled = p.s.host, words(p, tokens)
    if not host.launching.isdisjoint(spelled) or not host.graph.carriers.keys().isdisjoint(spelled):
        return True
    return bool(declarations(p, tokens))


def is_worth_parsing(p: Parser, tokens: range) -> bool:
    """Every lambda is parsed, since the later ones are numbered after it."""
    return may_lead(p, tokens) or bool(lambdas(p, tokens))


def _declares_variable(p: Parser, pos: int) -> bool:
    """Whether the declaration around `pos` has no parameters before its end or its initialiser."""
    while p.values[pos] not in ("(", ";", "=", "{", "["):
        pos = skipping.after_group(p, pos + 1) if p.values[pos] == "__attribute__" else pos + 1
        if not p.values[pos]:
            return False
    return p.values[pos] != "(" or p.tokens[pos + 1].type == "NUMBER"


def has_device_static(p: Parser, tokens: range) -> bool:
    """Whether they declare a `static __device__` or `static __constant__` variable."""
    spelled = words(p, tokens)
    if "static" not in spelled or not any(space in spelled for space in _DEVICE_SPACES):
        return False
    start = tokens.start
    for pos in tokens:
        if p.values[pos] in (";", "{", "}"):
            start = pos + 1
        elif p.values[pos] in _DEVICE_SPACES and p.values[pos - 2 : pos] == ["(", "("]:
            end = skipping.after_group(p, pos - 2)
            if "static" in p.values[start : end + 1] and _declares_variable(p, end):
                return True
    return False
