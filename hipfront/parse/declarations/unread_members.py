"""Member functions that an instance of a class template declares only if something looks for them.

A library's class has dozens, of which a kernel uses a few. The first instance is read whole. A declaration
that names nothing of the class or its parameters is then known to be valid and to mean the same in every
instance, so later ones step over it. Lookup reads it when it meets the name.
"""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING, Final, NamedTuple

from hipfront.sema.names import lookup
from hipfront.sema.names.lookup import UnreadMember
from hipfront.tree.declarations import (
    ALLOCATORS,
    CONVERSION,
    KERNEL,
    Decl,
    Function,
    Namespace,
    Record,
    Scope,
)
from hipfront.tree.templates import Template

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

# Completing the class, or a rule of the language, looks at these without a lookup.
_ALWAYS_READ: Final = ALLOCATORS | {CONVERSION, "operator=", "operator==", "operator<=>"}
_EMITTED_UNASKED: Final = frozenset(("used", "retain"))


class Span(NamedTuple):
    """The tokens of a member declaration."""

    start: int
    end: int


def step_over(p: Parser, record: Record) -> bool:
    """Puts the member that starts here aside, if it can wait."""
    member = p.unread_members.get(p.pos)
    if member is None or any(base.record.is_dynamic for base in record.bases):  # it may override
        return False
    overloads = record.names.setdefault(member.name, [])
    if overloads and not isinstance(overloads[0], UnreadMember):
        return False
    overloads.append(member)
    p.seek(member.end)
    return True


def _can_wait(record: Record, decl: Decl) -> bool:
    function = decl.pattern if isinstance(decl, Template) and lookup.is_function(decl) else decl
    return (
        isinstance(function, Function)
        and decl.parent is record
        and decl.name[0] != "("
        and decl.name not in _ALWAYS_READ
        and not (function.is_virtual or function.is_defaulted or function.side == KERNEL)
        and _EMITTED_UNASKED.isdisjoint(function.attributes)
    )


def _names_of_instance(record: Record) -> set[str]:
    """Those that may mean something else in another instance, or once the class is complete."""
    found = {"this", "["}  # a lambda is numbered where it stands
    scope: Scope | None = record
    while scope and not isinstance(scope, Namespace):
        found.update(scope.names)
        scope = scope.outer
    for base in lookup.all_bases(record):
        found.update(base.names)
    return found


def _is_same_everywhere(p: Parser, record: Record, decl: Decl, start: int, names: set[str]) -> bool:
    values = p.values
    for pos in range(start, decl.position):
        value, following = values[pos], values[pos + 1]
        is_own_template = value == record.name and following == "<"
        is_attribute = value == "[" and "[" in (following, values[pos - 1])
        is_own_name = p.tokens[pos] is decl.at or values[pos - 1] == "operator"
        if value in names and not (is_own_template or is_attribute or is_own_name):
            return False
    return True


def learn(p: Parser, record: Record, spans: list[Span]) -> None:
    """From the first instance, once it has been read without an error."""
    starts = [span.start for span in spans]
    declared: dict[int, list[Decl]] = {}  # by the index of their span
    for overloads in record.names.values():
        for decl in overloads:
            if decl.parent is record:
                declared.setdefault(bisect_right(starts, decl.position) - 1, []).append(decl)
    alone = [(decls[0], spans[index]) for index, decls in declared.items() if index >= 0 and len(decls) == 1]
    candidates = [(decl, span) for decl, span in alone if _can_wait(record, decl)]
    names = _names_of_instance(record) if candidates else set()
    waiting = {d: span for d, span in candidates if _is_same_everywhere(p, record, d, span.start, names)}
    for decl, span in waiting.items():
        if all(overload in waiting for overload in record.names[decl.name]):
            p.unread_members[span.start] = UnreadMember(p.s, decl, span.start, span.end)
