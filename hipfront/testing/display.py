"""What `hipfront test` prints."""

from __future__ import annotations

import os
import shutil
from collections import Counter
from collections.abc import Mapping

import click

from hipfront.testing.results import STATUSES, Result

COLORS = {"PASS": "green", "XFAIL": "yellow", "SKIP": "yellow"}
CLEAR_LINE = "\r\x1b[K"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


class Display:
    """A terminal gets one line of progress, which is rewritten. A log gets a line for each test."""

    def __init__(self, total: int, quiet: bool) -> None:
        self.total = total
        self.quiet = quiet
        self.is_terminal = os.isatty(1) and os.environ.get("TERM") != "dumb"
        self.colored = self.is_terminal and not os.environ.get("NO_COLOR")
        self.counts: Counter[str] = Counter()
        self.warnings = 0

    def show(self, path: str, result: Result) -> None:
        self.counts[result.status] += 1
        self.warnings += len(result.warnings)
        lines = []
        is_plain = result.status == "PASS" and (self.is_terminal or self.quiet)
        if result.failed or result.updated or not (is_plain or self.quiet):
            remark = "updated" if result.updated else result.reason if result.status == "SKIP" else ""
            lines.append(self._heading(path, result) + f" ({remark})" * bool(remark))
        lines += result.warnings
        if result.failed:
            lines += [result.report(), ""]
        self._write(lines)
        if self.is_terminal:
            progress = f"[{self.counts.total()}/{self.total}] {self._tally()}"
            click.echo(progress[: shutil.get_terminal_size().columns - 1], nl=False)

    def summarise(self, results: Mapping[str, Result], seconds: float) -> None:
        failures = [self._heading(path, result) for path, result in results.items() if result.failed]
        warnings = f", {plural(self.warnings, 'warning')}" * bool(self.warnings)
        summary = f"{plural(self.total, 'test')}: {self._tally()}{warnings} in {seconds:.2f} s"
        self._write([*(failures if self.total > 1 else []), summary])

    def _heading(self, path: str, result: Result) -> str:
        return f"{click.style(result.status, COLORS.get(result.status, 'red'), bold=True)}: {path}"

    def _tally(self) -> str:
        return ", ".join(
            f"{self.counts[s]} {name}" for s, name in STATUSES.items() if self.counts[s] or s == "PASS"
        )

    def _write(self, lines: list[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        text = CLEAR_LINE * self.is_terminal + (text if self.colored else click.unstyle(text))
        click.echo(text.encode("utf-8", "surrogateescape"), nl=False)
