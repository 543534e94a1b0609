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
from hipfront.tree.declarations import DESTRUCTOR, Decl, Field, Function, Record, TypeDecl, Variable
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
                if not reach.goal_of(s, [record]) or not conversions.is_complete(s, record.type, escape.at):
                    continue
                handed_on: list[Type] = [base.type for base in record.bases]
                if record.at.file.is_system:
                    handed_on += [field.type for field in record.fields]
                for member in self._members(record, escape):
                    if isinstance(member, Template) and self._may_launch(member, record):
                        lost.append(record)
                    handed_on += self._use(member, record, escape.at)
                if not escape.is_only_destroyed and reach.operators_of(record.name) in s.host.launching:
                    lost.append(reach.operators_of(record.name))
                pending += [escape._replace(type=type) for type in handed_on]
        return lost

    def _members(self, record: Record, escape: Escape) -> list[Decl]:
        special_members.declare_implicit(self.s, record)
        names = [
            name
            for name in record.names
            if name in self.spelled
            or name == DESTRUCTOR
            or (not escape.is_only_destroyed and (name in _PROTOCOLS or not name.isidentifier()))
        ]
        members = [member for name in names for member in record.names[name]]
        if not escape.is_only_destroyed:
            members += [f for f in record.friends if f.name in _PROTOCOLS or not f.name.isidentifier()]
        return [member for member in members if not isinstance(member, TypeDecl)]

    def _may_launch(self, template: Template, record: Record) -> bool:
        s = self.s
        if record.closure:
            return True
        if record.at.file.is_system:
            return False
        if not template.definition:  # it may stand outside the class
            return template.name in s.host.launching
        for word in s.host.words.get(template.definition.start, frozenset()) - {template.name, record.name}:
            members = [m for m in lookup.member(record, word) if not isinstance(m, TypeDecl)]
            nodes = [record if isinstance(member, Function) else member for member in members]
            if word in s.host.graph.carriers or reach.goal_of(s, [word, *nodes]):
                return True
        return False

    def _use(self, member: Decl, record: Record, at: Token) -> list[Type]:
        """Returns the types that using a member hands on."""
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
