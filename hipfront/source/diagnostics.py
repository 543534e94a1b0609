"""Collecting errors and warnings."""

from __future__ import annotations

import sys
from bisect import bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from hipfront.options import ERROR_LIMIT
from hipfront.source import locations, rendering
from hipfront.source.tokens import Token
from hipfront.source.warnings import WARNINGS, Level, WarningLevels

__all__ = ["ERROR_LIMIT", "Diagnostics", "SourceError", "StopCompiling"]


class SourceError(Exception):
    """An error at a token, raised to the nearest place that can recover from it."""

    def __init__(
        self, at: Token, message: str, first: Token | None = None, last: Token | None = None
    ) -> None:
        self.at = at
        self.message = message
        self.first = first  # first and last bound the range to underline
        self.last = last
        self.notes: list[tuple[Token | None, str]] = []
        self.fatal = False  # nothing after a fatal error is reported
        self.after = False  # the caret goes just past `at`, as for a missing ';'

    def note(self, at: Token | None, message: str) -> SourceError:
        self.notes.append((at, message))
        return self

    def as_fatal(self) -> SourceError:
        self.fatal = True
        return self


class StopCompiling(Exception):  # noqa: N818
    """Raised by `Diagnostics.report` after a fatal error or at the error limit."""


class _Entry(NamedTuple):
    position: int
    severity: str
    error: SourceError
    flag: str | None


class _LevelChange(NamedTuple):
    position: int
    pragma: Token
    levels: WarningLevels


class Diagnostics:
    def __init__(self, warning_flags: Sequence[str], error_limit: int = ERROR_LIMIT) -> None:
        self.error_limit = error_limit or sys.maxsize
        self.error_count = 0
        self.position: Callable[[], int] = lambda: 0  # index in the token stream, for ordering
        self.stream: list[Token] = []  # the parser's tokens, to place a warning that comes after them
        self.includers: dict[str, Token] = {}  # by file name, for library files, which compiles share
        self._entries: list[_Entry] = []
        self._seen: set[tuple[Token, str]] = set()
        self._initial_levels = WarningLevels(list(warning_flags))
        self._level_changes: list[_LevelChange] = []
        self._pushed_levels: list[WarningLevels] = []

    def report(self, error: SourceError) -> None:
        self._record("fatal error" if error.fatal else "error", error, None)

    def warn(self, flag: str, warning: SourceError) -> None:
        """`flag` must be a row of `WARNINGS`."""
        origin = warning.at.origin()
        level = self._levels_at(warning.at).level(flag)
        if level != "off" and not (origin.file.is_system and WARNINGS[flag] != "error"):
            self._record(level, warning, flag)

    def finish(self) -> list[rendering.Diagnostic]:
        """Everything reported, in source order, up to the first fatal error."""
        finished = []
        errors = 0
        for entry in sorted(self._entries, key=attrgetter("position")):
            errors += entry.severity != "warning"
            if errors > self.error_limit:
                finished.append(rendering.Diagnostic("fatal error", "too many errors emitted, stopping now"))
                break
            finished.append(_publish(entry, self.includers))
            if entry.error.fatal:
                break
        return finished

    def make_room(self, position: int, count: int) -> None:
        """Tokens have been inserted at `position`."""
        self._entries = [
            e._replace(position=e.position + count * (e.position >= position)) for e in self._entries
        ]
        self._level_changes = [
            c._replace(position=c.position + count * (c.position >= position)) for c in self._level_changes
        ]

    def set_level(self, pragma: Token, flag: str, level: Level) -> None:
        self._change_levels(pragma, self._latest_levels().with_level(flag, level))

    def push_levels(self) -> None:
        self._pushed_levels.append(self._latest_levels())

    def pop_levels(self, pragma: Token) -> bool:
        """Returns whether there was a push to undo."""
        if not self._pushed_levels:
            return False
        self._change_levels(pragma, self._pushed_levels.pop())
        return True

    def _record(self, severity: str, error: SourceError, flag: str | None) -> None:
        if (error.at, error.message) not in self._seen:
            self._seen.add((error.at, error.message))
            self._entries.append(_Entry(self.position(), severity, error, flag))
            self.error_count += severity != "warning"
        if error.fatal or (severity != "warning" and self.error_count > self.error_limit):
            raise StopCompiling

    def _change_levels(self, pragma: Token, levels: WarningLevels) -> None:
        self._level_changes.append(_LevelChange(self.position(), pragma, levels))

    def _latest_levels(self) -> WarningLevels:
        return self._level_changes[-1].levels if self._level_changes else self._initial_levels

    def _levels_at(self, at: Token) -> WarningLevels:
        origin, is_placed = at.origin(), self._level_changes and at in self.stream
        position = self.stream.index(at) if is_placed else self.position()
        count = bisect_right(self._level_changes, position, key=attrgetter("position"))
        # The parser may have read past a pragma by the time it warns about a token before it.
        while count and _comes_before(origin, self._level_changes[count - 1].pragma):
            count -= 1
        return self._level_changes[count - 1].levels if count else self._initial_levels


def _comes_before(origin: Token, pragma: Token) -> bool:
    pragma = pragma.origin()
    return origin.file is pragma.file and origin.offset < pragma.offset


def _publish(entry: _Entry, includers: dict[str, Token]) -> rendering.Diagnostic:
    from dataclasses import replace  # a clean compile never needs it

    error, flag = entry.error, entry.flag
    diagnostic = locations.locate(
        entry.severity, error.message, error.at, error.first, error.last, error.after, includers=includers
    )
    notes = list(diagnostic.notes)
    for at, message in error.notes:
        note = locations.locate("note", message, at, includers=includers)
        notes += [replace(note, notes=()), *note.notes]
    promoted = flag is not None and entry.severity == "error" and WARNINGS[flag] != "error"
    return replace(diagnostic, flag=flag, notes=tuple(notes), promoted=promoted)
