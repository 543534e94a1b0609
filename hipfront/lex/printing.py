"""The text that -E prints."""

from __future__ import annotations

from typing import Final

from hipfront.lex.boundaries import is_one_token
from hipfront.lex.literals import escape
from hipfront.lex.output import Output
from hipfront.source.tokens import SourceFile, Token

_MOST_BLANK_LINES: Final = 8  # a longer gap becomes a line marker
# Pairs that are no token, yet start a comment or a longer token.
_UNSAFE_JOINS: Final = frozenset({"//", "/*", "..", "%:%", "<::"})
_NEVER_JOINED: Final = frozenset("(),;{}[]?~")
_MAY_BREAK_LINES: Final = frozenset({"PPPRAGMA", "STRING"})

Numbering = tuple[SourceFile, str, int]  # a file, the name that #line gave it, and the shift in its lines


class _Spacing:
    def __init__(self) -> None:
        self._joins: dict[str, bool] = {}  # by a token and the character after it

    def needs_space(self, previous: Token, token: Token) -> bool:
        """Whether the token had a space before it, or would otherwise join the previous token."""
        if token.spaced:
            return True
        if token.value in _NEVER_JOINED or previous.value in _NEVER_JOINED:
            return False
        if token.type in ("STRING", "CHAR") and previous.value[-1:].isalnum():  # it would become a prefix
            return True
        joined = previous.value + token.value[0]
        if joined not in self._joins:
            self._joins[joined] = joined in _UNSAFE_JOINS or is_one_token(joined)
        return self._joins[joined]

    def separated(self, previous: Token, token: Token) -> str:
        return " " + token.value if self.needs_space(previous, token) else token.value


class TextOutput(Output):
    """Keeps every token as it was spelt, and each pragma as one token.

    It prints tokens as soon as it may, so that their memory serves again.
    """

    def __init__(self, printer: TokenPrinter) -> None:
        super().__init__()
        self._printer = printer
        self._printed = 0
        self._texts: list[str] = []

    def count(self) -> int:
        return self._printed + len(self.tokens)

    def settle(self) -> None:
        self._texts.append(self._printer.text(self.tokens))
        self._printed += len(self.tokens)
        self.tokens.clear()

    def text(self) -> str:
        self.settle()
        return "".join([*self._texts, self._printer.ending()])

    def add(self, token: Token) -> None:
        self.tokens.append(token)

    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None:
        text = "".join(map(_Spacing().separated, [pragma.replaced("ID", ""), *tokens], tokens)).lstrip()
        self.tokens.append(pragma.replaced("PPPRAGMA", f"#pragma {text}"))


class TokenPrinter:
    """Puts each token on the line that it came from."""

    def __init__(self, main_file: SourceFile, line_markers: bool) -> None:
        self._line_markers = line_markers
        self._pieces: list[str] = []
        self._spacing = _Spacing()
        self._numbering: Numbering = main_file, main_file.name, 0
        self._line = 1
        self._previous: Token | None = None  # on this line of output
        self._mark(main_file.name, 1, "")

    def text(self, tokens: list[Token]) -> str:
        """It goes on from the text of the last call."""
        file: SourceFile | None = None  # these three are the line of the source that the output has reached
        start = end = 0
        pieces = self._pieces
        for token in tokens:
            origin = token if token.expansion is None else token.origin()
            is_on_line = origin.file is file and start <= origin.offset <= end
            previous = self._previous
            if is_on_line and previous is not None and token.type not in _MAY_BREAK_LINES:
                if self._spacing.needs_space(previous, token):
                    pieces.append(" ")
                pieces.append(token.value)
                self._previous = token
                continue
            line = origin.file.physical_line(origin.offset)
            start, end = origin.file.bounds_of_line(line)
            self._print(token, origin.file, line, origin.offset - start)
            file = None if token.type == "HASH" else origin.file
        text = "".join(pieces)
        pieces.clear()
        return text

    def ending(self) -> str:
        return "" if self._previous is None else "\n"

    def _print(self, token: Token, file: SourceFile, physical_line: int, column: int) -> None:
        name, line = file.presumed_line(physical_line)
        if token.type == "PPPRAGMA":
            self._end_line()
        numbering = file, name, line - physical_line
        # Macro arguments may come out of order, and a `#` that started a line would become a directive.
        moves_on = (line > self._line or numbering != self._numbering) and token.type != "HASH"
        if self._previous is None or moves_on:
            self._move_to(numbering, line)
        if self._previous is not None:
            self._pieces.append(self._spacing.separated(self._previous, token))
        elif token.type == "PPPRAGMA":
            self._pieces.append(token.value)
        else:
            self._pieces.append(" " * column + token.value)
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
