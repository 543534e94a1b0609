"""Matching directives against the input, in order."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from hipfront.testing.filecheck.directives import CheckFile, Directive
from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.patterns import Span

NEWLINES_BEFORE: Final = {"NEXT": 1, "EMPTY": 1, "SAME": 0}


class MismatchError(Exception):
    def __init__(self, directive: Directive, message: str, searched: Span, found: Span | None = None) -> None:
        self.directive = directive
        self.message = message
        self.searched = searched
        self.found = found


class NotFoundError(MismatchError):
    pass


class Matcher:
    def __init__(self, checks: CheckFile, text: str) -> None:
        self.checks = checks
        self.text = text
        self.variables = checks.variables
        self.has_returns = "\r" in text

    def mismatches(self) -> Iterator[MismatchError]:
        """The first failure between each two labels, with the variables as they were then."""
        directives, start, first = self.checks.directives, 0, 0
        stops = [index + 1 for index, (check, _) in enumerate(directives) if check.kind == "LABEL"]
        for stop in [*stops, None]:
            try:
                end = self.require(directives[stop - 1], start, len(self.text))[1] if stop else len(self.text)
            except MismatchError as mismatch:
                yield mismatch
                return
            if first and "enable-var-scope" in self.checks.settings.switches:
                self.forget_locals()
            try:
                self.match_block(directives[first:stop], start, end, is_last=stop is None)
            except MismatchError as mismatch:
                yield mismatch
            start, first = end, stop or 0

    def forget_locals(self) -> None:
        for table in self.variables:
            for name in [name for name in table if not name.startswith("$")]:
                del table[name]

    def match_block(self, directives: list[Directive], at: int, end: int, is_last: bool) -> None:
        implicit = self.checks.implicit
        waiting = list(implicit)  # the NOTs and DAGs since the last match
        for directive in directives:
            check = directive[0]
            kind = check.kind
            if kind == "NOT" or kind == "DAG":
                waiting.append(directive)
                continue
            if waiting:
                at, waiting = self.match_groups(waiting, at, end)
            first, last = self.require(directive, at, end)
            if check.repeats > 1:
                last = self.repeat(directive, last, end)
            if kind in NEWLINES_BEFORE:
                first += kind == "EMPTY"
                newlines = (
                    self.count_breaks(at, first) if self.has_returns else self.text.count("\n", at, first)
                )
                if newlines != NEWLINES_BEFORE[kind]:
                    raise MismatchError(directive, _wrong_line(kind, newlines), (at, end), (first, last))
            if waiting or implicit:
                self.forbid(waiting, at, first)
                waiting = list(implicit)
            at = last
        if is_last:
            at, waiting = self.match_groups(waiting, at, end)
            self.forbid(waiting, at, end)

    def count_breaks(self, start: int, end: int) -> int:
        """A lone carriage return ends a line too."""
        between = self.text[start:end].replace("\n\r", "\n").replace("\r\n", "\n")
        return between.count("\n") + between.count("\r")

    def repeat(self, directive: Directive, at: int, end: int) -> int:
        repeats = directive[0].repeats
        for number in range(2, repeats + 1):
            try:
                at = self.require(directive, at, end)[1]
            except MismatchError as mismatch:
                mismatch.message = f"{mismatch.message} ({number} out of {repeats})"
                raise
        return at

    def match_groups(self, waiting: list[Directive], at: int, end: int) -> tuple[int, list[Directive]]:
        """Matches each run of DAGs. Returns where the last ends, and the NOTs after it."""
        forbidden: list[Directive] = []
        taken: list[Span] = []
        for index, directive in enumerate(waiting, 1):
            if directive[0].kind == "NOT":
                forbidden.append(directive)
                continue
            self.match_unordered(directive, taken, at, end)
            if index == len(waiting) or waiting[index][0].kind == "NOT":
                self.forbid(forbidden, at, taken[0][0])
                at, forbidden, taken = taken[-1][1], [], []
        return at, forbidden

    def match_unordered(self, directive: Directive, taken: list[Span], at: int, end: int) -> None:
        """Adds to `taken`, which is in order, the first match that overlaps none of it."""
        first, last = self.require(directive, at, end)
        if "allow-deprecated-dag-overlap" in self.checks.settings.switches and taken:
            taken[0] = min(first, taken[0][0]), max(last, taken[0][1])
            return
        for index, (other_first, other_last) in enumerate(taken):
            if first < other_last:
                if last <= other_first:
                    taken.insert(index, (first, last))
                    return
                first, last = self.require(directive, other_last, end)
        taken.append((first, last))

    def forbid(self, forbidden: list[Directive], start: int, end: int) -> None:
        for directive in forbidden:
            with suppress(NotFoundError):
                found = self.require(directive, start, end)
                raise MismatchError(directive, "excluded string found in input", (start, end), found)

    def require(self, directive: Directive, start: int, end: int) -> Span:
        try:
            found = directive[0].pattern.find(self.text, start, end, self.variables)
        except KeyError as missing:
            raise MismatchError(directive, f"undefined variable: {missing.args[0]}", (start, end)) from None
        except CheckError as error:
            raise MismatchError(directive, str(error), (start, end)) from None
        if found is None:
            raise NotFoundError(directive, "expected string not found in input", (start, end))
        return found


def _wrong_line(kind: str, newlines: int) -> str:
    if kind == "SAME":
        return "is not on the same line as the previous match"
    return (
        "is not on the line after the previous match" if newlines else "is on the same line as previous match"
    )
