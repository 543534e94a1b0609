"""Reading the directives of a check file."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from typing import Final, NamedTuple

from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.numeric import NAME, Declared, NumericBlock, parse_block
from hipfront.testing.filecheck.patterns import Pattern, Variables, make_pattern, value_of
from hipfront.testing.filecheck.settings import Settings
from hipfront.testing.filecheck.syntax import Piece, Use, Wildcard, split_pattern

KINDS: Final = "NEXT|SAME|NOT|DAG|LABEL|EMPTY"
MODIFIERS: Final = r"\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\}"
MALFORMED: Final = (
    r"[-_](?:COUNT-(?![0-9]+[:{])|(?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):)"
)
COMMAND_LINE: Final = -1  # the offset of a directive that is not in the file


class Check(NamedTuple):
    """A directive, apart from its place: files repeat their lines, and each is parsed once."""

    name: str  # as in CHECK-NEXT
    prefix: str
    kind: str  # one of KINDS, or empty
    repeats: int
    pieces: list[Piece]
    pattern: Pattern


Directive = tuple[Check, int]  # with the offset of its pattern


class DirectiveError(CheckError):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Style(NamedTuple):
    full_lines: bool
    strict_whitespace: bool
    ignore_case: bool


def as_latin1(word: str) -> str:
    return os.fsencode(word).decode("latin-1")


class CheckFile:
    def __init__(self, text: str, settings: Settings) -> None:
        self.text = text
        self.settings = settings
        self.directives: list[Directive] = []
        self.mentions: list[re.Match[str]] = []  # prefixes that start no directive
        self.variables = Variables({}, {})
        self._declared: dict[str, Declared] = {}
        self._style = Style(
            *(name in settings.switches for name in ("match-full-lines", "strict-whitespace", "ignore-case"))
        )
        for definition in settings.values["D"]:
            self._define(as_latin1(definition))
        self.implicit = [
            (
                _parse("IMPLICIT-CHECK", "-NOT", as_latin1(text), self._style, None, self._declared),
                COMMAND_LINE,
            )
            for text in settings.values["implicit-check-not"]
        ]

    def _define(self, definition: str) -> None:
        name, equals, value = definition.partition("=")
        if equals and name.startswith("#") and value.strip():
            block = parse_block(f"{name[1:]}:{value}", None, self._declared)
            assert block.expression
            try:
                self.variables.numbers[str(block.defines)] = block.expression.evaluate(self.variables.numbers)
            except KeyError as error:
                raise CheckError(f"undefined variable: {error.args[0]}") from None
        elif equals and re.fullmatch(f"(?!@){NAME}", name):
            self.variables.strings.setdefault(name, value)
        else:
            raise CheckError(f"invalid definition '-D{definition}'; expected NAME=VALUE or #NAME=EXPRESSION")

    def read(self) -> None:
        text, style, comments = self.text, self._style, self.settings.comment_prefixes
        line, counted = 1, 0
        for found in _scanner(tuple(self.settings.prefixes), tuple(comments), "\r" in text).finditer(text):
            prefix, suffix, pattern = found.groups()
            try:
                if pattern is None:
                    self._note_mention(found)
                    continue
                if prefix in comments:
                    continue
                if "[[#" in pattern or "[[@" in pattern:
                    line, counted = line + text.count("\n", counted, found.start()), found.start()
                    check = _parse(prefix, suffix, pattern, style, line, self._declared)
                else:
                    check = _parse_without_numbers(prefix, suffix, pattern, style)
            except CheckError as error:
                raise DirectiveError(str(error), found.start()) from None
            self.directives.append((check, found.start(3)))
        self._check_order()
        self._check_names()
        self._check_prefixes()

    def _note_mention(self, found: re.Match[str]) -> None:
        if found[1] in self.settings.prefixes:
            if malformed := re.compile(MALFORMED).match(self.text, found.end()):
                problem = "invalid count in -COUNT" if "COUNT" in malformed[0] else "unsupported -NOT combo"
                raise CheckError(f"{problem} on prefix '{found[1]}'")
            self.mentions.append(found)

    def _check_order(self) -> None:
        for check, offset in self.directives:
            if check.kind in ("NEXT", "SAME", "EMPTY"):
                raise DirectiveError(f"found '{check.name}' without previous '{check.prefix}:' line", offset)
            if check.kind not in ("NOT", "DAG"):
                return

    def _check_names(self) -> None:
        if not self._declared:
            return
        for check, offset in self.implicit + self.directives:
            for piece in check.pieces:
                if isinstance(piece, Wildcard) and piece.defines in self._declared:
                    raise DirectiveError(f"'{piece.defines}' is both a string and a numeric variable", offset)
        if both := self._declared.keys() & self.variables.strings.keys():
            raise CheckError(f"'{min(both)}' is both a string and a numeric variable")

    def _check_prefixes(self) -> None:
        settings = self.settings
        unused = [p for p in settings.prefixes if not any(c.prefix == p for c, _ in self.directives)]
        if self.implicit and not settings.values["check-prefixes"]:
            return
        if unused and not (self.directives and "allow-unused-prefixes" in settings.switches):
            names = ", ".join(f"'{prefix}:'" for prefix in unused)
            raise CheckError(
                f"no check strings found with {'prefixes' if len(unused) > 1 else 'prefix'} {names}"
            )


@lru_cache(maxsize=256)
def _scanner(prefixes: tuple[str, ...], comments: tuple[str, ...], has_returns: bool) -> re.Pattern[str]:
    """Finds the longest prefix that starts a word, and with it the rest of the directive, if it is one."""
    # `re` is fastest when a search starts with fixed characters, and when it skips a line with `.*`.
    names = "|".join(
        rf"{name}(?<![\w-]{name})" for name in sorted(prefixes + comments, key=len, reverse=True)
    )
    line = r"[^\n\r]*" if has_returns else ".*"
    no_comment = "".join(rf"(?<!(?<![\w-]){comment})" for comment in comments)
    suffix = rf"{no_comment}(?:[-_](?:{KINDS}|COUNT-[0-9]+))?(?:{MODIFIERS})?|"
    return re.compile(f"({names})(?:({suffix}):({line}))?", re.ASCII)


@lru_cache(maxsize=8192)
def _parse_without_numbers(prefix: str, suffix: str, text: str, style: Style) -> Check:
    return _parse(prefix, suffix, text, style, None, {})


def _parse(
    prefix: str, suffix: str, text: str, style: Style, line: int | None, declared: dict[str, Declared]
) -> Check:
    suffix, literal, _ = suffix.partition("{")
    name, kind, repeats = prefix + suffix, suffix[1:], 1
    if suffix.startswith("_"):
        raise CheckError(f"misspelled directive '{name}:'")
    if kind.startswith("COUNT"):
        kind, repeats = "", int(kind.removeprefix("COUNT-")[:20])
        if not 0 < repeats < 2**31:
            raise CheckError(f"invalid count in -COUNT on prefix '{prefix}'")
    if not (style.full_lines and style.strict_whitespace):
        text = text.rstrip(" \t") if prefix == "IMPLICIT-CHECK" else text.strip(" \t")
    if bool(text) == (kind == "EMPTY"):
        raise CheckError(f"found {'non-empty' if text else 'empty'} check string for '{name}:'")
    pieces: list[Piece]
    if kind == "EMPTY":
        pieces = ["\n", Wildcard("$")]
    elif literal:
        pieces = [text]
    else:
        pieces = split_pattern(text, line, declared)
        if style.full_lines and kind != "NOT":
            margin = "" if style.strict_whitespace else " *"
            pieces = [Wildcard(f"^{margin}"), *pieces, Wildcard(f"{margin}$")]
    if kind == "LABEL" and any(map(_has_variable, pieces)):
        raise CheckError(f"found '{name}:' with variable definition or use")
    return Check(name, prefix, kind, repeats, pieces, make_pattern(pieces, style.ignore_case))


def _has_variable(piece: Piece) -> bool:
    if isinstance(piece, NumericBlock):
        return piece.expression is not None
    return isinstance(piece, Use) or (isinstance(piece, Wildcard) and piece.defines is not None)


def substitutions(check: Check, variables: Variables) -> dict[int, str]:
    """The values of the pieces that have one by now, by index."""
    values, defined_here = {}, set()
    for index, piece in enumerate(check.pieces):
        if isinstance(piece, Wildcard):
            defined_here.add(piece.defines)
        elif not isinstance(piece, str) and _has_variable(piece) and piece[0] not in defined_here:
            try:
                values[index] = value_of(piece, variables)
            except (KeyError, CheckError):
                continue
    return values
