"""Reading the directives of -verify, such as `expected-error@+1 2 {{text}}`, from comments."""

from __future__ import annotations

import os
import re
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from hipfront.source.posix_regex import RegexError, translate
from hipfront.source.reading import Origin, Reading
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile

KINDS: Final = ("error", "warning", "remark", "note")
# A comment, or something in which `//` starts none.
COMMENT_OR_TEXT: Final = re.compile(
    r"""(?P<comment>//(?:\\[ \t]*\n|.)*|/\*[\s\S]*?\*/)
    | ^[ \t]*\#[ \t]*(?:error|warning|include[ \t]*<[^>\n]*(?P<header>>))(?(header)|\b(?:\\\n|.)*)
    | \b(?:u8|[uUL])?R"(?P<tag>[^\s()\\]{0,16})\([\s\S]*?\)(?P=tag)"
    | "(?:\\[\s\S]|[^"\\\n])*"? | \b[0-9][\w']* | '(?:\\[\s\S]|[^'\\\n])*'?""",
    re.VERBOSE | re.MULTILINE,
)
WORD_START: Final = r"(?:(?<=\s)|(?<=/[/*]))"
PLACE: Final = re.compile(r"@(?:([-+]?[0-9]{1,9})|(#[\w-]+)|([^:]*):([0-9]{1,9}|\*)?|(\*))?")
COUNT: Final = re.compile(r"\s*(?:([0-9]{1,9})(?:(\+)|(-)([0-9]{1,9})?)?|(\+))?\s*")


class ExpectedPlace(NamedTuple):
    file: str | None  # None is any
    line: int | None


class Expectation(NamedTuple):
    kind: str
    written_at: ExpectedPlace
    place: ExpectedPlace
    text: str
    pattern: re.Pattern[str] | None
    least: int
    most: int


class _MalformedError(Exception):
    pass


class Expectations:
    def __init__(self, main: SourceFile, reading: Reading, prefixes: Sequence[str]) -> None:
        self.expected: list[Expectation] = []
        self.problems: list[Diagnostic] = []  # in the directives themselves
        self.first_directive = ""
        self._files = [main, *(file for file, origin in reading.headers if origin is not Origin.OWN)]
        self._markers: dict[str, list[ExpectedPlace]] = {}
        self._marked: list[tuple[str, Expectation]] = []
        names = "|".join(map(re.escape, prefixes))
        self._start = re.compile(
            rf"{WORD_START}(?:(#[\w-]+)|((?:{names})-(?:({'|'.join(KINDS)})(-re)?|no-diagnostics))(?![\w-]))",
            re.ASCII,
        )
        for file in self._files:
            for comment in _comments(file, reading.skipped.get(file, [])):
                self._read_comment(file, comment)
        for marker, expectation in self._marked:
            self._resolve(marker, expectation)

    def _complain(self, at: ExpectedPlace, message: str, severity: str = "error") -> None:
        self.problems.append(Diagnostic(severity, message, at.file, at.line or 0))

    def _read_comment(self, file: SourceFile, comment: re.Match[str]) -> None:
        text, at = re.sub(r"\\\n", "", comment[0]), 0
        while found := self._start.search(text, at):
            # As in Clang, a directive is where its comment starts, and a marker where it stands.
            at, here = found.end(), ExpectedPlace(*file.presumed_place(comment.start()))
            marker, name, kind, is_regex = found.groups()
            if marker:
                place = ExpectedPlace(*file.presumed_place(comment.start() + found.start()))
                self._markers.setdefault(marker, []).append(place)
                continue
            first = self.first_directive = self.first_directive or name
            if not kind and not first.endswith("-no-diagnostics"):
                self._complain(here, f"'{name}' directive cannot follow other expected directives")
            elif kind and first.endswith("-no-diagnostics"):
                self._complain(here, f"'{name}' directive cannot follow '{first}' directive")
            elif kind:
                try:
                    at = self._read_directive(file, comment.start(), text, at, kind, bool(is_regex))
                except _MalformedError as error:
                    self._complain(here, str(error))

    def _read_directive(
        self, file: SourceFile, offset: int, text: str, at: int, kind: str, is_regex: bool
    ) -> int:
        """Returns where it ends."""
        what = f"expected {'regex' if is_regex else 'string'}"
        here = place = ExpectedPlace(*file.presumed_place(offset))
        if where := PLACE.match(text, at):
            place, at = here if where[2] else self._place(where, file, offset, what), where.end()
        count = COUNT.match(text, at)
        assert count
        least = int(count[1] or 1)
        most = sys.maxsize if count[2] or count[5] else int(count[4] or least)
        if count[3] and (not count[4] or most < least):
            raise _MalformedError(f"invalid range following '-' in {what}")
        content, at = _braced(text, count.end(), is_regex, what)
        content = content.replace("\\n", "\n")
        expectation = Expectation(
            kind, here, place, content, _regex(content) if is_regex else None, least, most
        )
        if where and where[2]:
            self._marked.append((where[2], expectation))
        else:
            self.expected.append(expectation)
        return at

    def _place(self, where: re.Match[str], file: SourceFile, offset: int, what: str) -> ExpectedPlace:
        number, _, name, line, anywhere = where.groups()
        if anywhere or (name == "*" and line == "*"):
            return ExpectedPlace(None, None)
        if name == "*":
            raise _MalformedError("missing or invalid line number following '@' in expected '*'")
        if name is not None:
            endings = (
                os.sep + os.path.normpath(name),
                os.path.abspath(os.path.dirname(file.name) + "/" + name),
            )
            named = next((f for f in self._files if os.path.abspath(f.name).endswith(endings)), None)
            if named is None:
                raise _MalformedError(f"file '{name}' could not be located in {what}")
            if line == "*":
                return ExpectedPlace(named.name, None)
            file, number = named, line
        physical = int(number or 0) + (file.physical_line(offset) if number and number[0] in "+-" else 0)
        if physical < 1:
            raise _MalformedError(f"missing or invalid line number following '@' in {what}")
        return ExpectedPlace(*file.presumed_place(_start_of_line(file, physical)))

    def _resolve(self, marker: str, expectation: Expectation) -> None:
        places = self._markers.get(marker, [])
        if not places:
            self._complain(expectation.written_at, f"use of undefined marker '{marker}'")
            return
        self.expected.append(expectation._replace(place=places[0]))
        if len(places) > 1:
            self._complain(expectation.written_at, f"reference to marker '{marker}' is ambiguous")
            for place in places[:2]:
                self._complain(place, f"ambiguous marker '{marker}' is defined here", "note")


def _comments(file: SourceFile, skipped: list[range]) -> Iterator[re.Match[str]]:
    for found in COMMENT_OR_TEXT.finditer(file.text):
        if found["comment"]:
            before = bisect_right(skipped, found.start(), key=lambda stretch: stretch.start)
            if not (before and found.start() in skipped[before - 1]):
                yield found


def _start_of_line(file: SourceFile, line: int) -> int:
    """Past the end of the file, its last line."""
    last = len(file.text) - file.text.endswith("\n")
    return min(bisect_right(range(last + 1), line - 1, key=file.physical_line), last)


def _braced(text: str, at: int, is_regex: bool, what: str) -> tuple[str, int]:
    """The text between double braces, or between more of them, and where they end."""
    if not (opening := re.compile(r"\{\{" if is_regex else r"\{\{+").match(text, at)):
        raise _MalformedError(f"cannot find start ('{{{{') of {what}")
    closing, depth = "}" * len(opening[0]), 1
    for brace in re.compile(f"{re.escape(opening[0])}|{closing}").finditer(text, opening.end()):
        depth += -1 if brace[0] == closing else 1
        if not depth:
            return text[opening.end() : brace.start()], brace.end()
    raise _MalformedError(f"cannot find end ('{closing}') of {what}")


def _regex(text: str) -> re.Pattern[str]:
    """Only what is in double braces is a regex."""
    if "{{" not in text:
        raise _MalformedError(f"cannot find start of regex ('{{{{') in {text}")
    pieces = re.split(r"\{\{(.*?)\}\}", text)
    try:
        parts = [translate(f"({p})").source if index % 2 else re.escape(p) for index, p in enumerate(pieces)]
    except RegexError as error:
        raise _MalformedError(f"invalid expected regex: {error}") from None
    return re.compile("".join(parts), re.DOTALL)
