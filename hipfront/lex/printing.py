"""The text that -E prints."""

from __future__ import annotations

from typing import Final

from hipfront.lex.literals import escape
from hipfront.lex.output import Output
from hipfront.lex.scanner import is_one_token
from hipfront.source.tokens import SourceFile, Token

_MOST_BLANK_LINES: Final = 8  # a longer gap becomes a line marker
# Pairs that are no token, yet start a comment or a longer token.
_UNSAFE_JOINS: Final = frozenset({"//", "/*", "..", "%:%", "<::"})
_NEVER_JOINED: Final = frozenset("(),;{}[]?~")
_MAY_BREAK_LINES: Final = frozenset({"PPPRAGMA", "STRING"})

Numbering = tuple[SourceFile, str, int]  # a file, the name that #line gave it, and the shift in its lines


class TextOutput(Output):
    """Keeps every token as it was spelt, and each pragma as one token."""

    def add(self, token: Token) -> None:
        self.tokens.append(token)

    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None:
        text = "".join(map(_separated, [pragma.replaced("ID", ""), *tokens], tokens)).lstrip()
        self.tokens.append(pragma.replaced("PPPRAGMA", f"#pragma {text}"))


class TokenPrinter:
    """Puts each token on the line that it came from."""

    def __init__(self, main_file: SourceFile, line_markers: bool) -> None:
        self._line_markers = line_markers
        self._pieces: list[str] = []
        self._numbering: Numbering = main_file, main_file.name, 0
        self._line = 1
        self._previous: Token | None = None  # on this line of output
        self._mark(main_file.name, 1, "")

    def text(self, tokens: list[Token]) -> str:
        file: SourceFile | None = None  # these three are the line of the source that the output has reached
        start = end = 0
        for token in tokens:
            origin = token if token.expansion is None else token.origin()
            is_on_line = origin.file is file and start <= origin.offset <= end
            if is_on_line and self._previous is not None and token.type not in _MAY_BREAK_LINES:
                self._pieces.append(_separated(self._previous, token))
                self._previous = token
                continue
            self._print(token, origin)
            file = None if token.type == "HASH" else origin.file
            start, end = origin.file.line_bounds(origin.offset)
        self._end_line()
        return "".join(self._pieces)

    def _print(self, token: Token, origin: Token) -> None:
        name, line = origin.file.presumed_place(origin.offset)
        if token.type == "PPPRAGMA":
            self._end_line()
        numbering = origin.file, name, line - origin.file.physical_line(origin.offset)
        # Macro arguments may come out of order, and a `#` that started a line would become a directive.
        moves_on = (numbering != self._numbering or line > self._line) and token.type != "HASH"
        if self._previous is None or moves_on:
            self._move_to(numbering, line)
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

    def _move_to(self, numbering: Numbering, line: int) -> None:
        self._end_line()
        gap = line - self._line
        if numbering != self._numbering or not 0 <= gap <= _MOST_BLANK_LINES:
            file, name, _ = numbering
            self._mark(name, line, " 3" if file.is_system else "")
        elif self._line_markers:
            self._pieces.append("\n" * gap)
        self._numbering, self._line = numbering, line

    def _mark(self, name: str, line: int, flags: str) -> None:
        if self._line_markers:
            self._pieces.append(f'# {line} "{escape(name)}"{flags}\n')

    def _end_line(self) -> None:
        if self._previous is not None:
            self._pieces.append("\n")
            self._line += 1
            self._previous = None


def _separated(previous: Token, token: Token) -> str:
    """The token's spelling, after a space if it had one or would otherwise join the previous token."""
    if token.spaced:
        return " " + token.value
    if token.value in _NEVER_JOINED or previous.value in _NEVER_JOINED:
        return token.value
    joined = previous.value + token.value[0]
    is_prefix = token.type in ("STRING", "CHAR") and previous.value[-1:].isalnum()
    needs_space = is_prefix or joined in _UNSAFE_JOINS or is_one_token(joined)
    return " " + token.value if needs_space else token.value
