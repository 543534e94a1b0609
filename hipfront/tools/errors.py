"""Mistakes in a tool's input."""

from __future__ import annotations

from dataclasses import replace

from ..source.rendering import Diagnostic
from ..source.tokens import SourceFile, Token


class InputError(Exception):
    """`at` is an offset in the input's text, or None where no place is to blame."""

    def __init__(self, at: int | None, message: str, *notes: str) -> None:
        super().__init__(message)
        self.at = at
        self.message = message
        self.notes: list[tuple[int | None, str]] = [(None, note) for note in notes]

    def note(self, at: int, message: str) -> InputError:
        self.notes.append((at, message))
        return self

    def diagnostic(self, file: SourceFile) -> Diagnostic:
        from ..source.locations import locate

        def located(severity: str, at: int | None, message: str) -> Diagnostic:
            return locate(severity, message, None if at is None else Token("", "", file, at))

        notes = tuple(located("note", at, message) for at, message in self.notes)
        return replace(located("error", self.at, self.message), notes=notes)
