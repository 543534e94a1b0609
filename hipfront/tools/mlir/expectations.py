"""`-verify-diagnostics`: comparing diagnostics with the `expected-error` comments beside them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from hipfront.source.posix_regex import RegexError, translate
from hipfront.source.tokens import SourceFile
from hipfront.tools.errors import InputError

_DIRECTIVE: Final = re.compile(
    r"expected-(error|note|remark|warning)(-re)? *(?:@([+-]\d{1,9}|above|below|unknown) *)?\{\{"
)


class _Expectation(NamedTuple):
    at: int
    severity: str
    text: str
    matches: Callable[[str], object]


def compare(file: SourceFile, start: int, end: int, errors: Sequence[InputError]) -> list[InputError]:
    """How the errors in a part of the file differ from those that it expects."""
    by_line = _read_expectations(file, start, end)
    met, differences = set(), []
    for error in errors:
        for severity, at, message in [
            ("error", error.at, error.message),
            *(("note", *note) for note in error.notes),
        ]:
            candidates = by_line.get(0 if at is None else file.physical_line(at), [])
            matching = [one for one in candidates if one.severity == severity and one.matches(message)]
            met.update(matching)
            if not matching:
                differences.append(InputError(at, f"unexpected {severity}: {message}"))
    unmet = sorted(one for expectations in by_line.values() for one in expectations if one not in met)
    return differences + [
        InputError(one.at, f'expected {one.severity} "{one.text}" was not produced') for one in unmet
    ]


def _read_expectations(file: SourceFile, start: int, end: int) -> dict[int, list[_Expectation]]:
    """By the line that each is about; 0 stands for no place. `above` and `below` pass over other comments."""
    by_line: dict[int, list[_Expectation]] = defaultdict(list)
    waiting: list[_Expectation] = []
    last_plain, offset = 0, start
    for number, line in enumerate(file.text[start:end].split("\n"), file.physical_line(start)):
        found = _DIRECTIVE.search(line) if line.rstrip().endswith("}}") else None
        if found:
            at, text, place = offset + found.start(), line.rstrip()[found.end() : -2], found[3] or "+0"
            expectation = _Expectation(at, found[1], text, _pattern(at, text, bool(found[2])).search)
            if place == "below":
                waiting.append(expectation)
            else:
                line_number = (
                    number + int(place) if place[0] in "+-" else (last_plain if place == "above" else 0)
                )
                by_line[line_number].append(expectation)
        else:
            by_line[number] += waiting
            waiting, last_plain = [], number
        offset += len(line) + 1
    by_line[-1] += waiting
    return by_line


def _pattern(at: int, text: str, has_patterns: bool) -> re.Pattern[str]:
    """With `-re`, the parts in double braces are POSIX regexes."""
    literal, *others = text.split("{{") if has_patterns else [text]
    parts = [re.escape(literal)]
    for other in others:
        pattern, closer, literal = other.partition("}}")
        if not closer:
            raise InputError(at, "found start of regex with no end '}}'")
        try:
            parts += [translate(f"({pattern})").source, re.escape(literal)]
        except RegexError as error:
            raise InputError(at, f"invalid regex: {error}") from None
    return re.compile("".join(parts))
