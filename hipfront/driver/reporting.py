"""Printing a command's diagnostics on standard error."""

from __future__ import annotations

from collections import Counter

from hipfront.driver.output import complain, terminal_wants_color
from hipfront.driver.request import DiagnosticsFormat, UsageError
from hipfront.source import rendering


class Reporter:
    """Text is printed as it comes. Any other format is one document, which `finish` prints."""

    def __init__(
        self, color: bool | None = None, format: DiagnosticsFormat = DiagnosticsFormat.CLANG
    ) -> None:
        self.color = terminal_wants_color() if color is None else color
        self.format = format
        self.held: list[rendering.Diagnostic] = []

    def report(self, diagnostics: list[rendering.Diagnostic], cpu: str) -> None:
        if self.format is not DiagnosticsFormat.CLANG:
            self.held += diagnostics
            return
        counts: Counter[str] = Counter()
        for diagnostic in diagnostics:
            complain(diagnostic.render(self.color))
            differences = 0 if diagnostic.file else diagnostic.message.count("\n  File ")  # from -verify
            counts["warning" if diagnostic.severity == "warning" else "error"] += differences or 1
        totals = [f"{n} {kind}{'s' * (n > 1)}" for kind in ("warning", "error") if (n := counts[kind])]
        if totals:
            complain(
                " and ".join(totals) + (f" generated when compiling for {cpu}." if cpu else " generated.")
            )

    def refuse(self, error: UsageError) -> None:
        diagnostic = rendering.Diagnostic("error", str(error))
        if self.format is DiagnosticsFormat.CLANG:
            complain("hipfront: " + diagnostic.render(self.color))
        else:
            self.held.append(diagnostic)

    def finish(self) -> None:
        if self.format is not DiagnosticsFormat.CLANG:
            from hipfront.driver.formats import document

            complain(document(self.format, self.held))
