"""What `hipfront test` prints."""

from __future__ import annotations

import os
import shutil
from collections import Counter
from collections.abc import Mapping
from typing import Final

import click

from hipfront.testing.results import RunResult, Status

COLORS: Final = {Status.PASS: "green", Status.XFAIL: "yellow", Status.SKIP: "yellow"}
CLEAR_LINE: Final = "\r\x1b[K"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


class Display:
    """A terminal gets one line of progress, which is rewritten. A log gets a line for each test."""

    def __init__(self, total: int, quiet: bool) -> None:
        self.total = total
        self.quiet = quiet
        self.is_terminal = os.isatty(1) and os.environ.get("TERM") != "dumb"
        self.colored = self.is_terminal and not os.environ.get("NO_COLOR")
        self.counts: Counter[Status] = Counter()
        self.warnings = 0

    def show(self, path: str, result: RunResult) -> None:
        self.counts[result.status] += 1
        self.warnings += len(result.warnings)
        lines = []
        is_plain = result.status is Status.PASS and not result.reason and (self.is_terminal or self.quiet)
        if result.failed or result.updated or not (is_plain or self.quiet):
            remark = (
                "updated"
                if result.updated
                else result.reason
                if result.status in (Status.SKIP, Status.PASS)
                else ""
            )
            lines.append(self._heading(path, result) + (f" ({remark})" if remark else ""))
        lines += result.warnings
        if result.failed:
            lines += [result.report(), ""]
        self._write(lines)
        if self.is_terminal:
            progress = f"[{self.counts.total()}/{self.total}] {self._tally()}"
            click.echo(progress[: shutil.get_terminal_size().columns - 1], nl=False)

    def summarise(self, results: Mapping[str, RunResult], seconds: float) -> None:
        failures = [self._heading(path, result) for path, result in results.items() if result.failed]
        warnings = f", {plural(self.warnings, 'warning')}" if self.warnings else ""
        summary = f"{plural(self.total, 'test')}: {self._tally()}{warnings} in {seconds:.2f} s"
        self._write([*(failures if self.total > 1 else []), summary])

    def _heading(self, path: str, result: RunResult) -> str:
        return f"{click.style(result.status.name, COLORS.get(result.status, 'red'), bold=True)}: {path}"

    def _tally(self) -> str:
        return ", ".join(f"{self.counts[s]} {s}" for s in Status if self.counts[s] or s is Status.PASS)

    def _write(self, lines: list[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        text = (CLEAR_LINE if self.is_terminal else "") + (text if self.colored else click.unstyle(text))
        click.echo(text.encode("utf-8", "surrogateescape"), nl=False)
