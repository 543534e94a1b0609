"""Finding a pattern in the input.

Compiling a regex costs as much as checking a hundred lines, so the patterns that most tests are made of, with
only text, variables and `.*`, are found by string searches.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Final, NamedTuple

from hipfront.source.posix_regex import LINE_END, LINE_START, Regex, RegexError, translate
from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.numeric import NumericBlock
from hipfront.testing.filecheck.syntax import Piece, Use, Wildcard

Span = tuple[int, int]
ANYTHING: Final = re.compile(r"([^][\\^$.|?*+(){}]*)\.\*([^][\\^$.|?*+(){}]*)")
MOST_BACK_REFERENCES: Final = 9


class Variables(NamedTuple):
    strings: dict[str, str]
    numbers: dict[str, int]


class Pattern(ABC):
    @abstractmethod
    def find(self, text: str, start: int, end: int, variables: Variables) -> Span | None:
        """The leftmost longest match, whose captures are stored. An undefined variable is a KeyError."""


def make_pattern(pieces: list[Piece], ignore_case: bool) -> Pattern:
    return (None if ignore_case else _without_regex(pieces)) or RegexPattern(pieces, ignore_case)


def _without_regex(pieces: list[Piece]) -> Pattern | None:
    templates = [""]
    captures: list[_Capture] = []
    for piece in pieces:
        if isinstance(piece, str):
            templates[-1] += piece.replace("%", "%%")
        elif isinstance(piece, Use) and all(piece.name != capture.name for capture in captures):
            templates[-1] += f"%({piece.name})s"
        elif isinstance(piece, Wildcard) and (around := ANYTHING.fullmatch(piece.regex)):
            if piece.defines:
                captures.append(_Capture(piece.defines, len(templates) - 1, len(around[1]), len(around[2])))
            templates[-1] += around[1].replace("%", "%%")
            templates.append(around[2].replace("%", "%%"))
        else:
            return None
    if len(templates) == 1:
        return TextPattern(templates[0])
    return (OneGapPattern if len(templates) == 2 and captures else GapPattern)(templates, captures)


class TextPattern(Pattern):
    def __init__(self, template: str) -> None:
        self.template = template

    def find(self, text: str, start: int, end: int, variables: Variables) -> Span | None:
        wanted = self.template % variables.strings
        at = text.find(wanted, start, end)
        return None if at < 0 or not wanted else (at, at + len(wanted))


class _Capture(NamedTuple):
    name: str
    gap: int
    before: int  # how many characters it takes on each side of the gap
    after: int


class GapPattern(Pattern):
    """Runs of text with `.*` between them."""

    def __init__(self, templates: list[str], captures: list[_Capture]) -> None:
        self.template = "\n".join(templates)
        self.gaps = len(templates) - 1
        self.captures = captures
        self.templates = templates

    def find(self, text: str, start: int, end: int, variables: Variables) -> Span | None:
        strings = variables.strings
        runs = (self.template % strings).split("\n")
        if len(runs) != self.gaps + 1:  # a variable holds a newline
            return self._as_regex(strings).find(text, start, end, variables)
        first = runs[0]
        while (at := text.find(first, start, end)) >= 0:
            line_end = text.find("\n", at, end)
            if line_end < 0:
                line_end = end
            # Each gap is as long as it can be, so the later runs are placed from the right.
            left, place, places = at + len(first), line_end, []
            for run in runs[:0:-1]:
                if (place := text.rfind(run, left, place)) < 0:
                    break
                places.append(place)
            else:
                for name, gap, before, after in self.captures:
                    opening = places[-gap] + len(runs[gap]) if gap else left
                    strings[name] = text[opening - before : places[~gap] + after]
                return at, places[0] + len(runs[-1])
            if (place := text.find(max(runs, key=len), line_end + 1, end)) < 0:
                break
            start = text.rfind("\n", line_end, place) + 1
        return None

    def _as_regex(self, strings: dict[str, str]) -> Pattern:
        runs = [template % strings for template in self.templates]
        gaps = [Wildcard(".*")] * self.gaps
        for name, gap, before, after in self.captures:
            cut = len(runs[gap]) - before
            gaps[gap] = Wildcard(f"{runs[gap][cut:]}.*{runs[gap + 1][:after]}", name)
            runs[gap], runs[gap + 1] = runs[gap][:cut], runs[gap + 1][after:]
        return RegexPattern([*(p for pair in zip(runs, gaps, strict=False) for p in pair), runs[-1]], False)


class OneGapPattern(GapPattern):
    """Most generated checks define one variable, and match at the first place where they could."""

    def find(self, text: str, start: int, end: int, variables: Variables) -> Span | None:
        strings = variables.strings
        head, tail = self.templates
        head, tail = head % strings, tail % strings
        at = text.find(head, start, end)
        left = at + len(head)
        line_end = text.find("\n", left, end)
        if at < 0 or line_end < 0 or "\n" in tail or (place := text.rfind(tail, left, line_end)) < 0:
            return super().find(text, start, end, variables)
        name, _, before, after = self.captures[0]
        strings[name] = text[left - before : place + after]
        return at, place + len(tail)


@lru_cache(maxsize=4096)
def _compiled(source: str, flags: int, ends_line: bool = True) -> re.Pattern[str]:
    """`re` takes the end of a search for the end of a line, which is wrong unless `ends_line`."""
    return re.compile(source if ends_line else source.replace(LINE_END, r"(?=\n)"), flags)


class RegexPattern(Pattern):
    def __init__(self, pieces: list[Piece], ignore_case: bool) -> None:
        self.flags = re.ASCII | re.MULTILINE | (re.IGNORECASE if ignore_case else 0)
        self.parts: list[str | Use | NumericBlock] = []  # a string is the source of a regex
        self.definitions: dict[int, Wildcard | NumericBlock] = {}  # by part
        self.ambiguous = self.multiline = self.refers_back = False
        groups = 0
        defined: dict[str, tuple[int, int]] = {}  # the part, and the group's number in LLVM's regex
        for piece in filter(None, pieces):
            part = len(self.parts)
            if isinstance(piece, Wildcard | NumericBlock) and piece.defines:
                groups += 1
                self.definitions[part] = piece
                if isinstance(piece, Wildcard):
                    defined[piece.defines] = part, groups
            if isinstance(piece, str):
                self.parts.append(re.escape(piece))
                self.multiline |= "\n" in piece
            elif isinstance(piece, Use) and piece.name in defined:
                self._refer_back(*defined[piece.name])
            elif isinstance(piece, Use) or (isinstance(piece, NumericBlock) and piece.expression):
                self.parts.append(piece)
            else:
                groups += self._add(piece.regex if isinstance(piece, Wildcard) else piece.format.wildcard())

    def _add(self, posix: str) -> int:
        try:
            regex = translate(posix) if posix else Regex("")
        except RegexError as error:
            raise CheckError(f"invalid regex: {error}") from None
        self.parts.append(regex.source)
        self.ambiguous |= regex.ambiguous
        self.multiline |= regex.multiline
        return regex.groups

    def _refer_back(self, part: int, group: int) -> None:
        if group > MOST_BACK_REFERENCES:
            raise CheckError(f"can't back-reference more than {MOST_BACK_REFERENCES} variables")
        self.parts.append(f"(?P=p{part})")
        self.ambiguous = self.refers_back = True

    def find(self, text: str, start: int, end: int, variables: Variables) -> Span | None:
        parts = [
            part if isinstance(part, str) else re.escape(value_of(part, variables)) for part in self.parts
        ]
        for index in self.definitions:
            parts[index] = f"(?P<p{index}>{parts[index]})"
        source = "".join(parts)
        if not source:  # only variables, all empty: LLVM's finds that nowhere
            return None
        multiline = self.multiline or "\n" in source
        if LINE_START in source or r"\b" in source:
            # These see the start of the search as the start of a line, so that much is searched as a copy.
            line_end = -1 if multiline else text.find("\n", start, end)
            head = text[start : end if line_end < 0 else line_end]
            if span := self._search(parts, head, 0, len(head), multiline, variables):
                return start + span[0], start + span[1]
            if line_end < 0:
                return None
            start = line_end + 1
        return self._search(parts, text, start, end, multiline, variables)

    def _search(
        self, parts: list[str], text: str, start: int, end: int, multiline: bool, variables: Variables
    ) -> Span | None:
        source = "".join(parts)
        if not (found := _compiled(source, self.flags).search(text, start, end)):
            return None

        def exactly(source: str, first: int, last: int) -> re.Match[str] | None:
            return _compiled(source, self.flags, last == end or text[last] == "\n").fullmatch(
                text, first, last
            )

        if self.ambiguous:
            line_end = -1 if multiline else text.find("\n", found.end(), end)
            for last in range(end if line_end < 0 else line_end, found.end(), -1):
                if longer := exactly(source, found.start(), last):
                    found = longer
                    break
        captured = {index: found[f"p{index}"] for index in self.definitions}
        if captured and self.ambiguous and not self.refers_back:
            # POSIX gives each part in turn the most that leaves a match for the rest.
            at, last = found.span()
            for index, part in enumerate(parts[: max(captured) + 1]):
                rest = "".join(parts[index + 1 :])
                cut = next(
                    c for c in range(last, at - 1, -1) if exactly(part, at, c) and exactly(rest, c, last)
                )
                captured[index], at = text[at:cut], cut
        for index, piece in self.definitions.items():
            if isinstance(piece, NumericBlock):
                variables.numbers[str(piece.defines)] = piece.format.read(captured[index])
            else:
                variables.strings[str(piece.defines)] = captured[index]
        return found.span()


def value_of(piece: Use | NumericBlock, variables: Variables) -> str:
    if isinstance(piece, Use):
        return variables.strings[piece.name]
    assert piece.expression
    return piece.format.spell(piece.expression.evaluate(variables.numbers))
