"""Cutting a file into preprocessing tokens, a run of text or a directive at a time.

One regular expression cuts all the ordinary text up to the next `#` into pieces, each a token with the gap
before it. Few pieces are distinct, so each is classified once. What that expression cannot read (`#`, a raw
string, an unclosed comment) is read by hand, and then it goes on. Branches that `#if` leaves out are searched
for directives, and make no tokens.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from sys import intern
from typing import Final

from hipfront.lex.vocabulary import Piece, TokenTypes
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import SourceFile, Token

# Groups are atomic, not possessive: before Python 3.11.5, a possessive group can match wrongly.
_BLOCK_COMMENT: Final = r"/\*(?s:.*?)\*/"
_SUFFIX: Final = r"(?:_\w*|(?:sv?|i[fl]?)\b)?"  # a program's own, or one of the standard library's
_QUOTED: Final = rf""""(?>(?:[^"\\\n]+|\\.?)*)(?:"{_SUFFIX})?|'(?>(?:[^'\\\n]+|\\.?)*)(?:'(?:_\w*)?)?"""

_SPACES: Final = " \n\t\f\v"
_GAP: Final = re.compile(rf"[{_SPACES}]*+(?>/(?:/.*|\*(?s:.*?)\*/)[{_SPACES}]*+)*")

# Each match is a gap and the token after it. No alternative matches `#`, a raw string or an unclosed
# comment. There the last branch swallows the rest of the text, which takes constant time and ends findall.
_COMMON_FORMS: Final = (
    r"""[A-Za-z_][A-Za-z0-9_$\w]*+(?!["'])""",
    r"[(),;{}\[\]?~]",
    r"::",
    r"[-+*=&<>.!](?=[ \nA-Za-z_(),;])",
    r"[0-9][0-9]*+(?![\w.'])",
)
_OTHER_FORMS: Final = (
    r"\.?[0-9](?>(?:[eEpP][-+]|[\w.]|'\w)*)",
    rf"(?:u8|[uUL])?(?:{_QUOTED})",
    r'(?!(?:u8|[uUL])?R")[\w$]+',
    r"->\*?|\+\+|--|&&|\|\||:[:>]?|\.\.\.|\.\*|<=>|<<=?|>>=?|<%|%>|<:(?!:[^:>])",
    r"(?!/\*|%:)[-+*/%&|^<>=!]=?",
    r"[^\w#%/]",
)
_COMMON: Final = "|".join(_COMMON_FORMS)
_ANY_PIECE: Final = rf"(?>{_GAP.pattern})(?:{_COMMON}|{'|'.join(_OTHER_FORMS)})"
# Most pieces match one of the first two branches, which do not look for comments. That saves a quarter.
_PIECES: Final = re.compile(rf"([(),;\[\]]|[ \n]*+(?:{_COMMON})|{_ANY_PIECE})|(?s:.+)")

# The patterns below are rarely needed, so they are compiled on first use.
_SPLICE: Final = r"\\([ \t]*)\n"
_RAW_STRING: Final = r'(?s)(?:u8|[uUL])?R"([^ ()\\\t\n]{0,16})\(.*?\)\1"' + _SUFFIX
# What may hide a newline or a `#` from a search that makes no tokens.
_OPAQUE: Final = (
    r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?<=R")(?P<tag>[^ ()\\\t\n]{0,16})\((?s:.*?)(?:\)(?P=tag)"|\Z)"""
    rf"|'(?<=[0-9a-fA-F]')(?<!u8')|{_QUOTED}"
)
_LINE_END: Final = rf"\n(?P<found>)|{_OPAQUE}"
_BLANKS: Final = rf"(?>(?:[ \t\f\v]+|{_BLOCK_COMMENT})*)"
_DIRECTIVE: Final = rf"\n{_BLANKS}(?P<found>#|%:){_BLANKS}(?P<name>\w*)|{_OPAQUE}"

_TRIGRAPH: Final = r"\?\?[=/'()!<>-]"


class Scanner:
    """Reads one file. Positions count in the text with its line splices removed."""

    def __init__(self, file: SourceFile, types: TokenTypes) -> None:
        self.file = file
        self._types = types
        self._text = file.text
        self._position = 0
        self._line_start = 0  # the latest position known to have no token before it on its line
        self._splices: list[int] = []  # the position of each splice
        self._removed = [0]  # how many characters the first n splices held
        if "\\" in file.text:
            self._remove_splices()

    def text_tokens(self) -> list[Token]:
        """The tokens up to the next directive or the end of the file."""
        if self._text.startswith("\n#", self._position) and not self._text.startswith("\n##", self._position):
            self._line_start = self._position = self._position + 1
            return []
        return self._scan(len(self._text), stop_at_directive=True)

    def at_end(self) -> bool:
        return self._position >= len(self._text)

    def line_tokens(self) -> list[Token]:
        """At a `#`: the tokens after it, up to the end of the line."""
        self._unusual_token(spaced=False)
        return self._scan(self._line_end(), stop_at_directive=False)

    def all_tokens(self) -> list[Token]:
        return self._scan(len(self._text), stop_at_directive=False)

    def offset(self) -> int:
        return self._offset_of(self._position) if self._splices else self._position

    def text_since(self, token: Token) -> str:
        """What has been read from the start of `token` on."""
        return re.sub(_SPLICE, "", self.file.text[token.offset : self.offset()])

    def skip_to_directive(self) -> str | None:
        """Moves to the `#` of the next directive and returns its name, or None at the end of the file."""
        for match in re.compile(_DIRECTIVE).finditer(self._text, self._position):
            if match["found"]:
                self._position = match.start("found")
                return match["name"]
        self._position = len(self._text)
        return None

    def _scan(self, end: int, stop_at_directive: bool) -> list[Token]:
        tokens: list[Token] = []
        start = self._position
        while True:
            gap = self._scan_plain(tokens, end)
            if self._position >= end:
                return tokens
            try:
                token = self._unusual_token(spaced=bool(gap))
            except SourceError:
                if tokens and stop_at_directive:
                    return tokens  # errors in these come first; the next call fails again
                raise
            starts_line = _breaks_line(gap) or (start == self._line_start and not tokens)
            if stop_at_directive and starts_line and token.type == "HASH":
                self._line_start = self._position = self._position - len(token.value)
                return tokens
            tokens.append(token)

    def _scan_plain(self, tokens: list[Token], end: int) -> str:
        """Adds all that the master pattern can read, and returns the gap after it."""
        file, known = self.file, self._types.pieces
        first = len(tokens)
        texts: list[str] = _PIECES.findall(self._text, self._position, end)
        # The splices so far. Offsets after a later one are corrected below.
        shift = self.offset() - self._position
        position = self._position + shift
        if texts and not texts[-1]:
            texts.pop()
        for text in texts:
            piece = known.get(text)
            if piece is None:
                piece = known[text] = self._new_piece(text)
            tokens.append(
                Token(piece.type, piece.value, file, position + piece.gap_length, None, piece.spaced)
            )
            position += piece.length
        position -= shift
        gap = _gap_at(self._text, position, end) if position < end else ""
        self._position = position + len(gap)
        if self._splices and self._offset_of(position) != position + shift:
            for token in tokens[first:]:
                token.offset = self._offset_of(token.offset - shift)
        return gap

    def _new_piece(self, text: str) -> Piece:
        value = text.lstrip(_SPACES)
        if value.startswith(("//", "/*")):
            value = value[len(_gap_at(value, 0, len(value))) :]
        return Piece(self._types.of(value), intern(value), len(text) - len(value))

    def _unusual_token(self, spaced: bool) -> Token:
        offset = self.offset()
        for value in ("##", "#", "%:%:", "%:"):
            if self._text.startswith(value, self._position):
                self._position += len(value)
                return Token(self._types.of(value), value, self.file, offset, None, spaced)
        # A raw string keeps its splices, so it is read from the text as written.
        raw = re.compile(_RAW_STRING).match(self.file.text, offset)
        if raw is None:
            comment = self._text[self._position] == "/"
            message = "unterminated /* comment" if comment else "raw string missing terminating delimiter"
            raise SourceError(Token("STRAY", "", self.file, offset), message).as_fatal()
        self._position = self._position_of(raw.end())
        return Token("STRING", raw[0], self.file, offset, None, spaced)

    def _line_end(self) -> int:
        text = self._text
        end = text.find("\n", self._position)
        if end < 0:
            return len(text)
        line = text[self._position : end]
        if "/*" not in line and 'R"' not in line:
            return end
        matches = re.compile(_LINE_END).finditer(text, self._position)
        for match in matches:
            if match["found"] is not None:
                return match.start()
        return len(text)

    def _remove_splices(self) -> None:
        parts: list[str] = re.split(_SPLICE, self._text)  # text, the blanks in a splice, text, and so on
        position = 0
        for index in range(1, len(parts), 2):
            position += len(parts[index - 1])
            self._splices.append(position)
            self._removed.append(self._removed[-1] + len(parts[index]) + len("\\\n"))
        self._text = "".join(parts[::2])

    def _offset_of(self, position: int) -> int:
        return position + self._removed[bisect_right(self._splices, position)]

    def _position_of(self, offset: int) -> int:
        splices, removed = self._splices, self._removed
        passed = bisect_left(range(len(splices)), offset, key=lambda n: splices[n] + removed[n])
        return offset - removed[passed]


def _gap_at(text: str, start: int, end: int) -> str:
    match = _GAP.match(text, start, end)
    return match[0] if match else ""


def _breaks_line(gap: str) -> bool:
    if "/*" in gap:
        gap = re.sub(rf"//.*|{_BLOCK_COMMENT}", "", gap)
    return "\n" in gap


def scan_text(name: str, text: str, types: TokenTypes) -> list[Token]:
    """The tokens of text that the preprocessor made up, in which `#` starts no directive."""
    return Scanner(SourceFile(name, text), types).all_tokens()


def first_trigraph(text: str) -> int | None:
    """The offset of the first trigraph that matters. In a comment, only one that joins lines does."""
    if "??" not in text:
        return None
    for match in re.finditer(rf"{_TRIGRAPH}|{_OPAQUE}", text):
        found = re.search(r"\?\?/[ \t]*$" if match[0][0] == "/" else _TRIGRAPH, match[0])
        if found:
            return match.start() + found.start()
    return None


def is_one_token(text: str) -> bool:
    if text.isidentifier() and text.isascii():
        return True
    match = _PIECES.match(text)
    if match is not None and match[1] == text and not _gap_at(text, 0, len(text)):
        return True
    return text in ("##", "%:", "%:%:") or ('R"' in text and re.fullmatch(_RAW_STRING, text) is not None)
