"""The branch of `if constexpr` that an instance of a template leaves out.

It is not parsed. But Clang numbers a function's static variables and local classes in the template, so those
in the branch take their numbers all the same, and the symbols of later ones show it.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Final

from hipfront.parse import skipping
from hipfront.sema.names import lookup
from hipfront.tree.declarations import Function

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_TAGS: Final = frozenset(("struct", "class", "union", "enum"))
_NUMBERED: Final = _TAGS | {"static", "shared"}
_HEADS: Final = ("if", "for", "while", "switch")
_AFTER_NAME: Final = frozenset(("[", "=", ",", ";", "(", "{", "__attribute__", "alignas"))
_ATTRIBUTES: Final = ("__attribute__", "alignas")


def _outer_positions(p: Parser, tokens: range) -> list[int]:
    """Those outside brackets and attributes. An opening bracket stands for its group."""
    found, pos = [], tokens.start
    while pos < tokens.stop:
        if p.values[pos] in _ATTRIBUTES:
            pos = skipping.after_group(p, pos + 1)
        else:
            found.append(pos)
            pos = skipping.after_group(p, pos) if p.values[pos] in skipping.CLOSERS else pos + 1
    return found


def _defined_tag(p: Parser, tokens: range) -> Hashable | None:
    words = [p.values[pos] for pos in _outer_positions(p, tokens)]
    if "{" not in words:
        return None
    head = words[: words.index("{")]
    head = [word for word in (head[: head.index(":")] if ":" in head else head) if word not in ("final", "[")]
    if head and head[-1] in _TAGS:
        return "unnamed"
    return lookup.tag_key(head[-1]) if len(head) > 1 and head[-2] in _TAGS else None


def _is_static(p: Parser, tokens: range) -> bool:
    words = [p.values[pos] for pos in _outer_positions(p, tokens)]
    head = p.values[tokens.start : tokens.stop]
    head = head[: head.index("=")] if "=" in head else head
    is_shared = any(head[i : i + 2] == ["(", "shared"] for i in range(len(head)))
    return "static" in words or (is_shared and "extern" not in words)


def _declared_name(p: Parser, tokens: range) -> str:
    """The last name before the initialiser of one declarator."""
    name = ""
    for pos in _outer_positions(p, tokens):
        value = p.values[pos]
        if value == "=":
            break
        if value == "(" and p.values[pos + 1] in ("*", "&"):
            inside = range(pos + 1, skipping.after_group(p, pos))
            return next((p.values[i] for i in inside if p.tokens[i].type == "ID"), "")
        if p.tokens[pos].type == "ID" and p.values[pos + 1] in _AFTER_NAME:
            name = value
    return name


def _numbered_in(p: Parser, tokens: range) -> list[Hashable]:
    """Of a statement that holds no other."""
    tag = _defined_tag(p, tokens)
    found = [tag] if tag else []
    if _is_static(p, tokens):
        p.seek(tokens.start)
        while p.pos < tokens.stop:
            start = p.pos
            skipping.until(p, (",", ";"))
            found.append(_declared_name(p, range(start, p.pos)))
            p.advance()
    return found


def statement(p: Parser, function: Function) -> None:
    start = p.pos
    skipping.statement(p)
    end = p.pos
    if _NUMBERED.isdisjoint(p.values[start:end]):
        return
    p.seek(start)
    while p.pos < end:
        if p.value in ("{", "}", "else", "do", ";"):
            p.advance()
        elif p.value == "#pragma":
            p.seek(p.values.index("#end", p.pos) + 1)
        elif p.value == "[" and p.ahead() == "[":
            skipping.group(p)
        elif p.value in _HEADS:
            p.seek(skipping.after_group(p, p.values.index("(", p.pos)))
        elif p.value in ("case", "default") or (p.ahead() == ":" and p.token.type == "ID"):
            skipping.until(p, (":",))
            p.advance()
        else:
            start = p.pos
            skipping.until(p, (";",))
            tokens = range(start, p.pos)
            for key in _numbered_in(p, tokens):
                function.counts[key] = function.counts.get(key, -1) + 1
            p.seek(tokens.stop + 1)
    p.seek(end)
