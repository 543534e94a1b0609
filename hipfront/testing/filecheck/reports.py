"""Saying why a check failed, and which directives check nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final, NamedTuple

from hipfront.source.rendering import Diagnostic
from hipfront.testing.filecheck.directives import COMMAND_LINE, KINDS, MODIFIERS, CheckFile, substitutions
from hipfront.testing.filecheck.matching import MismatchError
from hipfront.testing.filecheck.patterns import Span, Variables
from hipfront.testing.filecheck.syntax import Use

CONTEXT: Final = 5  # lines of input shown around a failure
CANDIDATES: Final = 200  # lines in which the intended match is looked for
WIDTH: Final = 400
MOST_WARNINGS: Final = 3


def _readable(text: str) -> str:
    return text.encode("latin-1").decode("utf-8", "replace")


class Document(NamedTuple):
    name: str
    text: str

    def line_number(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line_around(self, offset: int) -> Span:
        end = self.text.find("\n", offset)
        return self.text.rfind("\n", 0, offset) + 1, len(self.text) if end < 0 else end

    def point(self, severity: str, message: str, offset: int, length: int = 1) -> str:
        if offset == COMMAND_LINE:
            return f"command line: {severity}: {_readable(message)}"
        start, end = self.line_around(offset)
        shown = max(start, offset - WIDTH // 2)
        line = _readable(self.text[shown : min(end, shown + WIDTH)]).replace("\t", " ")
        marker = " " * len(_readable(self.text[shown:offset])) + "^".ljust(length, "~")
        place = self.name, self.line_number(offset), offset - start + 1
        return Diagnostic(
            severity, _readable(message), *place, source_line=line, marker=marker[: len(line) + 1]
        ).render()

    def excerpt(self, offset: int) -> str:
        number = self.line_number(offset)
        first = max(1, number - CONTEXT)
        lines = self.text.removesuffix("\n").split("\n")[first - 1 : number + CONTEXT]
        rows = (
            f"{'>' if n == number else ' '}{n:4} | {_readable(line[:WIDTH])}"
            for n, line in enumerate(lines, first)
        )
        return "\n".join(["Input was:", *rows])


def explain(mismatch: MismatchError, variables: Variables, checks: Document, output: Document) -> str:
    check, offset = mismatch.directive
    if offset != COMMAND_LINE:
        offset += checks.text.startswith(" ", offset)
    parts = [checks.point("error", f"{check.name}: {mismatch.message}", offset)]
    values = substitutions(check, variables)
    for index, value in values.items():
        piece = check.pieces[index]
        name = f'"{piece.name}"' if isinstance(piece, Use) else "the expression"
        parts.append(f'note: with {name} equal to "{_readable(value)}"')
    focus, end = mismatch.searched
    if check.kind != "NOT":
        parts.append(output.point("note", "scanning from here", focus))
    if mismatch.found:
        focus, end = mismatch.found
        parts.append(output.point("note", "found here", focus, end - focus))
    else:
        wanted = "".join(p if isinstance(p, str) else values.get(i, "") for i, p in enumerate(check.pieces))
        lines = [line.strip()[:WIDTH] for line in output.text[focus:end].split("\n", CANDIDATES)[:CANDIDATES]]
        for line in get_close_matches(wanted[:WIDTH], filter(None, lines), n=1, cutoff=0.5):
            focus = output.text.index(line, focus)
            parts.append(output.point("note", "possible intended match here", focus))
    return "\n".join([*parts, output.excerpt(focus)])


def missing_colons(checks: CheckFile, document: Document) -> list[str]:
    """Warnings for directives that lack a colon. After a few, one warning lists the rest."""
    found = list(_without_colon(checks, document))
    warnings = [
        document.point("warning", f"'{name}' has no colon after it, so this line checks nothing", offset)
        for name, offset in found[:MOST_WARNINGS]
    ]
    runs: list[list[int]] = []
    number, counted = 1, 0
    for _, offset in found[MOST_WARNINGS:]:
        number, counted = number + document.text.count("\n", counted, offset), offset
        if not runs or runs[-1][-1] < number - 1:
            runs.append([])
        runs[-1].append(number)
    if runs:
        lines = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        warnings[-1] += (
            f"\n{document.name}: note: {len(found)} lines lack their colon; the others are {lines}"
        )
    return warnings


def _without_colon(checks: CheckFile, document: Document) -> Iterator[tuple[str, int]]:
    """Each comment that starts like a directive, with the offset at which its colon belongs."""
    ending = re.compile(rf"(-(?:{KINDS}|COUNT-[0-9]+))?({MODIFIERS})?(?=[\s;%@\[{{]|$)")
    text = document.text
    for mention in checks.mentions:
        prefix = mention[1]
        start, end = document.line_around(mention.start())
        suffix = ending.match(text, mention.end(), end)
        if not suffix or not re.fullmatch(r"\s*(?:.*(?://|/\*|;)|[#*]+)?\s*", text[start : mention.start()]):
            continue
        # A prefix such as GFX9 may also be the first word of a remark.
        rest = text[suffix.end() : end]
        nearby = text[document.line_around(max(start - 1, 0))[0] : document.line_around(end + 1)[1]]
        among_checks = re.search(rf"{prefix}(-(?:{KINDS}))?:", nearby) and not re.match(r"( [a-z]+){3}", rest)
        if suffix[0] or "CHECK" in prefix or re.search(r"^ ?[:;]|\{\{|\[\[", rest) or among_checks:
            yield prefix + suffix[0], suffix.end()
