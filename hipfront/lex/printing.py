"""The text that -E prints."""

from __future__ import annotations

from ..source.tokens import SourceFile, Token
from .literals import escape
from .scanner import is_one_token

_MOST_BLANK_LINES = 8  # a longer gap becomes a line marker
# Pairs that are no token, yet start a comment or a longer token.
_UNSAFE_JOINS = frozenset({"//", "/*", "..", "%:%", "<::"})


class TextOutput:
    """Keeps every token as it was spelt, and each pragma as one token."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []

    def add(self, token: Token) -> None:
        self.tokens.append(token)

    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None:
        text = "".join(map(_separated, [pragma.replaced("ID", ""), *tokens], tokens)).lstrip()
        self.tokens.append(pragma.replaced("PPPRAGMA", f"#pragma {text}"))


class Printer:
    """Puts each token on the line that it came from."""

    def __init__(self, main_file: SourceFile, line_markers: bool) -> None:
        self._line_markers = line_markers
        self._pieces: list[str] = []
        self._file = main_file
        self._name = main_file.name
        self._line = 1
        self._previous: Token | None = None  # on this line of output
        self._mark(main_file.name, 1, "")

    def text(self, tokens: list[Token]) -> str:
        for token in tokens:
            self._print(token)
        self._end_line()
        return "".join(self._pieces)

    def _print(self, token: Token) -> None:
        origin = token.origin()
        name, line = origin.file.presumed_place(origin.offset)
        if token.type == "PPPRAGMA":
            self._end_line()
        # Macro arguments may come out of order; a line never goes backwards for them.
        same_file = origin.file is self._file and name == self._name
        if self._previous is None or not same_file or line > self._line or self._renumbered(origin, line):
            self._move_to(origin.file, name, line)
        if self._previous is not None:
            self._pieces.append(_separated(self._previous, token))
        elif token.type == "PPPRAGMA":
            self._pieces.append(token.value)
        else:
            start, _ = origin.file.line_bounds(origin.offset)
            self._pieces.append(" " * (origin.offset - start) + token.value)
        self._previous = token
        self._line += token.value.count("\n")
        if token.type == "PPPRAGMA":
            self._end_line()

    def _renumbered(self, origin: Token, line: int) -> bool:
        if line == self._line or self._previous is None:
            return False
        previous = self._previous.origin()
        return line < self._line and origin.offset > previous.offset and "#" in _between(previous, origin)

    def _move_to(self, file: SourceFile, name: str, line: int) -> None:
        self._end_line()
        gap = line - self._line
        if file is not self._file or name != self._name or not 0 <= gap <= _MOST_BLANK_LINES:
            self._mark(name, line, " 3" if file.is_system else "")
        elif self._line_markers:
            self._pieces.append("\n" * gap)
        self._file, self._name, self._line = file, name, line

    def _mark(self, name: str, line: int, flags: str) -> None:
        if self._line_markers:
            self._pieces.append(f'# {line} "{escape(name)}"{flags}\n')

    def _end_line(self) -> None:
        if self._previous is not None:
            self._pieces.append("\n")
            self._line += 1
            self._previous = None


def _between(first: Token, second: Token) -> str:
    return first.file.text[first.offset : second.offset]


def _separated(previous: Token, token: Token) -> str:
    """The token's spelling, after a space if it had one or would otherwise join the previous token."""
    joined = previous.value + token.value[0]
    is_prefix = token.type in ("STRING", "CHAR") and previous.value[-1:].isalnum()
    needs_space = token.spaced or is_prefix or joined in _UNSAFE_JOINS or is_one_token(joined)
    return " " + token.value if needs_space else token.value
