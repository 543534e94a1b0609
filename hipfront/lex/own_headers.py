"""Scanning hipfront's own headers once for all the compiles of a process.

Only what no macro can change is kept: each line's tokens, and definitions. Every compile obeys the
directives anew.
"""

from __future__ import annotations

from functools import cache

from hipfront.lex.macros import Macro
from hipfront.lex.scanner import Scanner
from hipfront.lex.vocabulary import Dialect, TokenTypes
from hipfront.source.files import read_source
from hipfront.source.tokens import Token


class _Header:
    """The last two tables go from a position to what is read there and the position after it."""

    def __init__(self, path: str, dialect: Dialect) -> None:
        self.file = read_source(path)
        self.file.is_own = self.file.is_system = True
        self.types = TokenTypes(dialect)
        self.macros: dict[Token, Macro] = {}
        self.texts: dict[int, tuple[list[Token], int]] = {}
        self.lines: dict[int, tuple[list[Token], int]] = {}


_header = cache(_Header)


class OwnScanner(Scanner):
    def __init__(self, path: str, dialect: Dialect) -> None:
        """Raises OSError if the file cannot be read."""
        self._header = _header(path, dialect)
        super().__init__(self._header.file, self._header.types)
        self.parsed_macros = self._header.macros

    def text_tokens(self) -> list[Token]:
        start, known = self._position, self._header.texts
        if start not in known:
            known[start] = super().text_tokens(), self._position
        tokens, self._position = known[start]
        self._line_start = self._position
        return tokens

    def line_tokens(self) -> list[Token]:
        start, known = self._position, self._header.lines
        if start not in known:
            known[start] = super().line_tokens(), self._position
        tokens, self._position = known[start]
        return tokens
