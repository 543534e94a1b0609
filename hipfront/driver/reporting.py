"""Printing a command's diagnostics on standard error."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.driver.output import complain, terminal_wants_color
from hipfront.driver.request import DiagnosticsFormat, UsageError
from hipfront.source.diagnostics import plain_diagnostic

if TYPE_CHECKING:
    from hipfront.source.rendering import Diagnostic


class Reporter:
    """Text is printed as it comes. Any other format is one document, which `finish` prints."""

    def __init__(
        self, color: bool | None = None, format: DiagnosticsFormat = DiagnosticsFormat.CLANG
    ) -> None:
        self.color = terminal_wants_color() if color is None else color
        self.format = format
        self.held: list[Diagnostic] = []

    def report(self, diagnostics: list[Diagnostic], cpu: str, error_count: int | None = None) -> None:
        """`error_count` is for -verify, which lists several errors in one diagnostic."""
        if self.format is not DiagnosticsFormat.CLANG:
            self.held += diagnostics
            return
        for diagnostic in diagnostics:
            complain(diagnostic.render(self.color))
        warnings = sum(diagnostic.severity == "warning" for diagnostic in diagnostics)
        counts = {"warning": warnings, "error": error_count or len(diagnostics) - warnings}
        totals = [f"{n} {kind}s" if n > 1 else f"1 {kind}" for kind, n in counts.items() if n]
        if totals:
            complain(
                " and ".join(totals) + (f" generated when compiling for {cpu}." if cpu else " generated.")
            )

    def refuse(self, error: UsageError) -> None:
        self.about_command(plain_diagnostic("error", str(error)))

    def about_command(self, diagnostic: Diagnostic) -> None:
        if self.format is DiagnosticsFormat.CLANG:
            complain("hipfront: " + diagnostic.render(self.color))
        else:
            self.held.append(diagnostic)

    def finish(self) -> None:
        if self.format is not DiagnosticsFormat.CLANG:
            from hipfront.driver.formats import document

            complain(document(self.format, self.held))
