"""What a library, or a statement that could not be read, may do with the program's classes.

Such code can construct, copy, destroy and convert an object, and apply operators to it. It can also hand the
object back, with its type unknown, for the program to call any member. All of those members are read on
trial at the end. If they lead to no further kernel, the list of kernels is proved complete.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.expressions import conversions
from hipfront.sema.host import host, reach
from hipfront.sema.host.state import Escape, Node, words
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import DESTRUCTOR, Decl, Field, Function, Record, Variable
from hipfront.tree.templates import Template
from hipfront.tree.types import Type

# The members that the standard library calls by name.
_PROTOCOLS: Final = words(
    "begin end cbegin cend rbegin rend size data empty get swap allocate deallocate construct destroy "
    "lock unlock try_lock push_back push_front emplace_back insert min max generate"
)


def note(s: Sema, types: Iterable[object], at: Token, reason: SourceError) -> None:
    if s.is_odr_use:
        s.host.escapes += [
            Escape(type, at, reason) for type in types if isinstance(type, Type) and not type.shared
        ]


class Trial:
    """Notes the members that may be used. `spelled` has the names used on objects of unknown types."""

    def __init__(self, s: Sema, spelled: set[str]) -> None:
        self.s = s
        self.spelled = spelled
        self.seen: set[tuple[Record, bool]] = set()

    def run(self, escape: Escape) -> list[Node]:
        """Returns what may launch through a template, which cannot be read without its arguments."""
        s, pending = self.s, [escape]
        lost: list[Node] = []
        while pending:
            escape = pending.pop()
            for record in reach.nodes_in([escape.type]):
                if not isinstance(record, Record) or (record, escape.is_only_destroyed) in self.seen:
                    continue
                self.seen.add((record, escape.is_only_destroyed))
                if reach.goal_of(s, [record]) and conversions.is_complete(s, record.type, escape.at):
                    handed_on = self._use_members(record, escape, lost)
                    pending += [escape._replace(type=base.type) for base in record.bases]
                    pending += [Escape(type, escape.at, escape.reason) for type in handed_on]
        return lost

    def _use_members(self, record: Record, escape: Escape, lost: list[Node]) -> list[Type]:
        """Returns the types that using them hands on."""
        s = self.s
        if record.closure and isinstance(record.closure.call_operator, Template):
            lost.append(record)
        if record.at.file.is_own:
            return [field.type for field in record.fields]
        special_members.declare_implicit(s, record)
        names = [name for name in record.names if name in self.spelled or name == DESTRUCTOR]
        friends: list[Decl] = []
        if not escape.is_only_destroyed:
            names += [name for name in record.names if _is_called_unnamed(name)]
            friends += [friend for friend in record.friends if _is_called_unnamed(friend.name)]
            for body in s.host.operator_bodies.get(record.name, ()):
                names += self._names_in(body, record, lost)
        members = [*friends, *[member for name in names for member in lookup.member(record, name)]]
        seen: set[Decl] = set()
        handed_on: list[Type] = []
        while members:
            member = members.pop()
            if member in seen:
                continue
            seen.add(member)
            if not isinstance(member, Template):
                handed_on += self._use(member, record, escape.at)
            elif member.definition:
                body = frozenset(s.host.words.get(member.definition.start, ())) - {member.name, record.name}
                members += [
                    used
                    for name in self._names_in(body, record, lost)
                    for used in lookup.member(record, name)
                ]
            elif member.name in s.host.launching:  # it may be defined outside the class
                lost.append(member.name)
        return handed_on

    def _names_in(self, body: frozenset[str], record: Record, lost: list[Node]) -> list[str]:
        """The members that a template's body names. What else it names that leads on is lost."""
        host = self.s.host
        lost += [word for word in body if word in host.launching]
        lost += [carrier for word in body for carrier in host.graph.carriers.get(word, ())]
        self.spelled |= body
        return [word for word in body if word in record.names]

    def _use(self, member: Decl, record: Record, at: Token) -> list[Type]:
        if isinstance(member, (Field, Variable)):
            return [member.type]
        if not isinstance(member, Function):
            return []
        if member.is_defaulted:
            special_members.synthesize(self.s, member)
        host.note_use(self.s, member, at)
        if (
            member.is_defaulted and member.is_deleted and record.unmodelled
        ):  # perhaps only for what is unknown
            return [field.type for field in record.fields]
        return [] if member.special else [member.type]


def _is_called_unnamed(name: str) -> bool:
    """Constructors and operators have names that are no identifiers."""
    return name in _PROTOCOLS or not name.isidentifier()
