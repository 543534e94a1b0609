"""Mistakes in a tool's input."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile, Token


class InputError(Exception):
    """`at` is an offset in the input's text, or None where no place is to blame."""

    severity = "error"

    def __init__(self, at: int | None, message: str, *notes: str) -> None:
        super().__init__(message)
        self.at = at
        self.message = message
        self.notes: list[tuple[int | None, str]] = [(None, note) for note in notes]

    def note(self, at: int, message: str) -> InputError:
        self.notes.append((at, message))
        return self

    def diagnostic(self, file: SourceFile) -> Diagnostic:
        from hipfront.source.locations import locate

        def located(severity: str, at: int | None, message: str) -> Diagnostic:
            return locate(severity, message, None if at is None else Token("", "", file, at))

        notes = tuple(located("note", at, message) for at, message in self.notes)
        return replace(located(self.severity, self.at, self.message), notes=notes)


class InputWarning(InputError):  # noqa: N818
    severity = "warning"


def any_error(problems: Iterable[InputError]) -> bool:
    return any(problem.severity == "error" for problem in problems)
