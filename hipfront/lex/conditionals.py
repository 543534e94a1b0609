"""The `#if` groups that are open in one file, and whether they amount to an include guard."""

from __future__ import annotations

from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token


class Group:
    __slots__ = ("has_else", "opening", "taken")

    def __init__(self, opening: Token) -> None:
        self.opening = opening
        self.taken = False  # one of its branches has been chosen
        self.has_else = False


class Conditionals:
    def __init__(self) -> None:
        self.groups: list[Group] = []
        self._guard: str | None = None
        self._top_level_items = 0

    def note_content(self) -> None:
        """Called for each directive and run of text."""
        if not self.groups:
            self._top_level_items += 1

    def open(self, directive: Token, operands: list[Token]) -> Group:
        if not self.groups and directive.value == "ifndef" and operands:
            self._guard = operands[0].value
        self.groups.append(Group(directive))
        return self.groups[-1]

    def next_branch(self, directive: Token) -> Group:
        group = self._innermost(directive)
        if group.has_else:
            raise SourceError(directive, f"#{directive.value} after #else")
        group.has_else = directive.value == "else"
        if len(self.groups) == 1:
            self._guard = None
        return group

    def close(self, directive: Token) -> None:
        self._innermost(directive)
        self.groups.pop()

    def guard(self) -> str | None:
        """The macro X, if the whole file was one `#ifndef X` ... `#endif`."""
        return self._guard if self._top_level_items == 1 else None

    def _innermost(self, directive: Token) -> Group:
        if not self.groups:
            raise SourceError(directive, f"#{directive.value} without #if")
        return self.groups[-1]
