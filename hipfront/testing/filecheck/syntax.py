"""Splitting the text of a pattern into literals, regexes and variables."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.numeric import NAME, Declared, NumericBlock, parse_block

OPENING: Final = re.compile(r"\{\{|\[\[(?!\[)")
STRING_BLOCK: Final = re.compile(rf"(?!@)({NAME})(?::(.*))?")
BRACKETS: Final = re.compile(r"\\.|\[|\]\]?")


class Use(NamedTuple):
    name: str


class Wildcard(NamedTuple):
    regex: str
    defines: str | None = None


Piece = str | Use | Wildcard | NumericBlock


def split_pattern(text: str, line: int | None, declared: dict[str, Declared]) -> list[Piece]:
    pieces: list[Piece] = []
    at = 0
    while opening := OPENING.search(text, at):
        pieces.append(text[at : opening.start()])
        start = opening.end()
        if opening[0] == "[[":
            end = _end_of_block(text, start)
            pieces.append(_read_block(text[start:end], line, declared))
        elif (end := text.find("}}", start)) > start:
            pieces.append(Wildcard(text[start:end]))
        else:
            raise CheckError("found start of regex string with no end '}}'" if end < 0 else "empty regex")
        at = end + 2
    return [*pieces, text[at:]]


def _end_of_block(text: str, at: int) -> int:
    depth = 0
    while found := BRACKETS.search(text, at):
        if found[0] == "]]" and not depth:
            return found.start()
        depth += {"[": 1, "]": -1, "\\": 0}[found[0][0]]
        if depth < 0:
            raise CheckError('missing closing "]" for regex variable')
        at = found.end() - (found[0] == "]]")
    raise CheckError("invalid substitution block, no ]] found")


def _read_block(text: str, line: int | None, declared: dict[str, Declared]) -> Piece:
    if found := STRING_BLOCK.fullmatch(text):
        return Use(found[1]) if found[2] is None else Wildcard(found[2], found[1])
    if text.startswith("#"):
        return parse_block(text[1:], line, declared)
    if offset := re.fullmatch(r"@LINE(?:([-+])0*([0-9]+))?", text):
        return parse_block(f"@LINE{offset[1] or '+'}{offset[2] or 0}", line, declared)
    raise CheckError(f"invalid variable name in '[[{text}]]'")
