"""Collecting errors and warnings."""

from __future__ import annotations

from collections.abc import Callable

from .tokens import Token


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


class StopCompiling(Exception):  # noqa: N818
    """Raised by `Diagnostics.report` after a fatal error or at the error limit."""


class Diagnostics:
    def __init__(self, warning_flags: list[str]) -> None:
        self.error_count = 0
        self.position: Callable[[], int] = lambda: 0  # index in the token stream, for ordering

    def report(self, error: SourceError) -> None:
        raise NotImplementedError

    def warn(self, flag: str, warning: SourceError) -> None:
        raise NotImplementedError
