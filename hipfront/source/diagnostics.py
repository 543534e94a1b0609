"""Collecting errors and warnings.

Stages do not report in source order: the preprocessor reads the whole file first, and templates are checked
late. So each report notes its position in the token stream, and `finish` sorts by that. The same positions
say which `#pragma clang diagnostic` is in force.
"""

from __future__ import annotations

import sys
from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import Enum
from operator import attrgetter
from typing import TYPE_CHECKING

from hipfront.options import ERROR_LIMIT
from hipfront.source.tokens import Token
from hipfront.source.warnings import SHOWN_AS, WARNINGS, Level, WarningLevels

if TYPE_CHECKING:
    from hipfront.source.rendering import Diagnostic

__all__ = ["ERROR_LIMIT", "Diagnostics", "SourceError", "StopCompiling", "plain_diagnostic"]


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
        # The instantiations that it has come out of. Sema shortens a long chain, and adds it to the notes.
        self.instantiations: list[tuple[Token | None, str]] = []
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


class Severity(Enum):
    WARNING = "warning"
    ERROR = "error"
    FATAL = "fatal error"


class _Report:
    def __init__(self, position: int, severity: Severity, error: SourceError, flag: str | None) -> None:
        self.position = position
        self.severity = severity
        self.error = error
        self.flag = flag


class _LevelChange:
    def __init__(self, position: int, pragma: Token, levels: WarningLevels) -> None:
        self.position = position
        self.pragma = pragma
        self.levels = levels


class Diagnostics:
    def __init__(self, warning_flags: Sequence[str], error_limit: int = ERROR_LIMIT) -> None:
        self.error_limit = error_limit or sys.maxsize
        self.error_count = 0
        self.position: Callable[[], int] = lambda: 0  # index in the token stream, for ordering
        self.stream: list[Token] = []  # the parser's tokens, to place a warning that comes after them
        self.includers: dict[str, Token] = {}  # by file name, for library files, which compiles share
        self._reports: list[_Report] = []
        self._seen: set[tuple[Token, str]] = set()
        self._initial_levels = WarningLevels(list(warning_flags))
        self._level_changes: list[_LevelChange] = []
        self._pushed_levels: list[WarningLevels] = []

    def report(self, error: SourceError) -> None:
        self._record(Severity.FATAL if error.fatal else Severity.ERROR, error, None)

    def warn(self, flag: str, warning: SourceError) -> None:
        """`flag` must be a row of `WARNINGS`."""
        if warning.at.origin().file.is_system and WARNINGS[flag] is not Level.ERROR:
            return
        level = self._levels_at(warning.at).level(flag)
        if level is not Level.OFF:
            self._record(Severity.ERROR if level is Level.ERROR else Severity.WARNING, warning, flag)

    def finish(self) -> list[Diagnostic]:
        """Everything reported, in source order, up to the first fatal error."""
        finished = []
        errors = 0
        for entry in sorted(self._reports, key=attrgetter("position")):
            errors += entry.severity is not Severity.WARNING
            if errors > self.error_limit:
                finished.append(plain_diagnostic("fatal error", "too many errors emitted, stopping now"))
                break
            finished.append(_publish(entry, self.includers))
            if entry.error.fatal:
                break
        return finished

    def make_room(self, position: int, count: int) -> None:
        """Tokens have been inserted at `position`."""
        for entry in self._reports:
            if entry.position >= position:
                entry.position += count
        for change in self._level_changes:
            if change.position >= position:
                change.position += count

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

    def _record(self, severity: Severity, error: SourceError, flag: str | None) -> None:
        if (error.at, error.message) not in self._seen:
            self._seen.add((error.at, error.message))
            self._reports.append(_Report(self.position(), severity, error, flag))
            self.error_count += severity is not Severity.WARNING
        if error.fatal or (severity is not Severity.WARNING and self.error_count > self.error_limit):
            raise StopCompiling

    def _change_levels(self, pragma: Token, levels: WarningLevels) -> None:
        self._level_changes.append(_LevelChange(self.position(), pragma, levels))

    def _latest_levels(self) -> WarningLevels:
        return self._level_changes[-1].levels if self._level_changes else self._initial_levels

    def _levels_at(self, at: Token) -> WarningLevels:
        if not self._level_changes:
            return self._initial_levels
        origin = at.origin()
        position = self.stream.index(at) if at in self.stream else self.position()
        count = bisect_right(self._level_changes, position, key=attrgetter("position"))
        # The parser may have read past a pragma by the time it warns about a token before it.
        while count and _comes_before(origin, self._level_changes[count - 1].pragma):
            count -= 1
        return self._level_changes[count - 1].levels if count else self._initial_levels


def plain_diagnostic(severity: str, message: str) -> Diagnostic:
    """One that has no place in a source."""
    from hipfront.source.rendering import Diagnostic

    return Diagnostic(severity, message)


def _comes_before(origin: Token, pragma: Token) -> bool:
    pragma = pragma.origin()
    return origin.file is pragma.file and origin.offset < pragma.offset


def _publish(entry: _Report, includers: dict[str, Token]) -> Diagnostic:
    from dataclasses import replace

    from hipfront.source import locations

    error, flag = entry.error, entry.flag
    diagnostic = locations.locate(
        entry.severity.value,
        error.message,
        error.at,
        error.first,
        error.last,
        error.after,
        includers=includers,
    )
    notes = list(diagnostic.notes)
    for at, message in error.notes:
        note = locations.locate("note", message, at, includers=includers)
        notes += [replace(note, notes=()), *note.notes]
    promoted = flag is not None and entry.severity is Severity.ERROR and WARNINGS[flag] is not Level.ERROR
    return replace(diagnostic, flag=flag and SHOWN_AS.get(flag, flag), notes=tuple(notes), promoted=promoted)
