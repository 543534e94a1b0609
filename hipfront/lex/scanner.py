"""Cutting a file into preprocessing tokens, a run of text or a directive at a time.

`boundaries.py` says where each token ends. Few spellings are distinct, so each is classified once. Branches
that `#if` leaves out are passed line by line, and make no tokens.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from typing import Final

from hipfront.lex.boundaries import gap_end, line_end, name_end, raw_string_end, token_end
from hipfront.lex.vocabulary import COMMENT_OPENING, RAW_OPENINGS, TokenTypes
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import SourceFile, Token

_NEWLINE: Final = ord("\n")
_LONG_RUN: Final = 1000  # tokens; a run ends soon after, to be expanded while it is in the processor's cache
# These are rarely needed, so they are compiled on first use.
_SPLICE: Final = r"\\([ \t]*)\n"
_TRIGRAPH: Final = r"\?\?[=/'()!<>-]"
_JOINING_TRIGRAPH: Final = r"\?\?/[ \t]*$"


class Scanner:
    """Reads one file. Positions count in the text with its line splices removed."""

    def __init__(self, file: SourceFile, types: TokenTypes) -> None:
        self.file = file
        self._types = types
        self._text = self._written = file.text + "\n"
        self._position = 0
        self._line_start = 0  # the latest position known to have no token before it on its line
        self._splices: list[int] = []  # the position of each splice
        self._removed = [0]  # how many characters the first n splices held
        if "\\" in file.text:
            self._remove_splices()

    def text_tokens(self) -> list[Token]:
        """A run of tokens, which never passes a directive. It is empty at one, and at the end of the file."""
        return self._scan(within_line=False, stop_at_directive=True)

    def at_end(self) -> bool:
        return self._position >= len(self._text) - 1

    def line_tokens(self) -> list[Token]:
        """At a `#`: the tokens after it, up to the end of the line."""
        self._position = token_end(self._text, self._position)
        return self._scan(within_line=True, stop_at_directive=False)

    def all_tokens(self) -> list[Token]:
        return self._scan(within_line=False, stop_at_directive=False)

    def offset(self) -> int:
        return self._offset_of(self._position) if self._splices else self._position

    def text_since(self, token: Token) -> str:
        """What has been read from the start of `token` on."""
        return re.sub(_SPLICE, "", self.file.text[token.offset : self.offset()])

    def skip_to_directive(self) -> str | None:
        """Moves to the `#` of the next directive and returns its name, or None at the end of the file."""
        text, position = self._text, self._position
        while (position := gap_end(text, line_end(text, position), False)) < len(text):
            if text[position] == "#" or text[position : position + 2] == "%:":
                self._position = position
                start = gap_end(text, position + (1 if text[position] == "#" else 2), True)
                return text[start : name_end(text, start)]
        self._position = len(text) - 1
        return None

    def _scan(self, within_line: bool, stop_at_directive: bool) -> list[Token]:
        tokens: list[Token] = []
        text, file, types = self._text, self.file, self._types
        words, size = types.words, len(text)
        position = self._position
        shift = next_splice = 0  # what the splices so far held, and where that next changes
        while (start := gap_end(text, position, within_line)) < size and ord(text[start]) != _NEWLINE:
            if start >= next_splice:
                passed = bisect_right(self._splices, start) if self._splices else 0
                shift = self._removed[passed]
                next_splice = self._splices[passed] if passed < len(self._splices) else size
            end = token_end(text, start)
            spelling = text[start:end]
            word = words.get(spelling) or types.new_word(spelling)
            token = Token(word.type, word.spelling, file, start + shift, None, start > position)
            if word.is_special:
                if word.type == "HASH":
                    if stop_at_directive and (
                        position == self._line_start or _breaks_line(text[position:start])
                    ):
                        self._line_start = start
                        break
                elif (raw_end := self._read_raw_string(token)) is not None:
                    end = raw_end
                elif tokens and stop_at_directive:
                    break  # errors in these come first; the next call fails again
                else:
                    raise _unterminated(token)
            tokens.append(token)
            position = end
            if len(tokens) > _LONG_RUN and word.type == "SEMI" and stop_at_directive:
                start = end
                break
        self._position = min(start, size - 1)
        return tokens

    def _read_raw_string(self, token: Token) -> int | None:
        """Completes an opening, and gives its end. It keeps its splices, so it is read as it was written."""
        start, written = token.offset, self._written
        if token.value == COMMENT_OPENING or not written.startswith(token.value, start):
            return None
        end = raw_string_end(written, start + len(token.value))
        if end is None or end == len(written):
            return None
        token.type, token.value = "STRING", written[start:end]
        return self._position_of(end)

    def _remove_splices(self) -> None:
        parts: list[str] = re.split(_SPLICE, self.file.text)  # text, the blanks in a splice, text, and so on
        position = 0
        for index in range(1, len(parts), 2):
            position += len(parts[index - 1])
            self._splices.append(position)
            self._removed.append(self._removed[-1] + len(parts[index]) + len("\\\n"))
        self._text = "".join(parts[::2]) + "\n"

    def _offset_of(self, position: int) -> int:
        return position + self._removed[bisect_right(self._splices, position)]

    def _position_of(self, offset: int) -> int:
        splices, removed = self._splices, self._removed
        passed = bisect_left(range(len(splices)), offset, key=lambda n: splices[n] + removed[n])
        return offset - removed[passed]


def _unterminated(opening: Token) -> SourceError:
    is_comment = opening.value == COMMENT_OPENING
    message = "unterminated /* comment" if is_comment else "raw string missing terminating delimiter"
    return SourceError(Token("STRAY", "", opening.file, opening.offset), message).as_fatal()


def _breaks_line(gap: str) -> bool:
    return gap_end(gap, 0, True) < len(gap)


def scan_text(name: str, text: str, types: TokenTypes) -> list[Token]:
    """The tokens of text that the preprocessor made up, in which `#` starts no directive."""
    return Scanner(SourceFile(name, text), types).all_tokens()


def first_trigraph(text: str) -> int | None:
    """The offset of the first trigraph that matters. In a comment, only one that joins lines does."""
    if "??" not in text:
        return None
    text += "\n"
    trigraph, joining = re.compile(_TRIGRAPH), re.compile(_JOINING_TRIGRAPH)
    position = 0
    while position < len(text):
        start = gap_end(text, position, True)
        if ord(text[start]) == _NEWLINE:
            found, end = joining.search(text, position, start), start + 1
        else:
            end = token_end(text, start)
            if text[start:end] in RAW_OPENINGS:
                end = raw_string_end(text, end) or end - 1
            elif text[start:end] == COMMENT_OPENING:
                return None
            found = trigraph.search(text, start, max(end, start + 3))
        if found:
            return found.start()
        position = end
    return None
