"""Where gaps, tokens and lines end. A gap is white space and comments.

The text has no line splices and ends in a newline, so looking one character ahead is always safe. Characters
are read as numbers, which compiled code does several times as fast as a regular expression finds a token.
"""

from __future__ import annotations

import re
from typing import Final

from hipfront.lex.vocabulary import ALTERNATE_OPERATORS, COMMENT_OPENING, PUNCTUATORS, RAW_OPENINGS


def _table(characters: str) -> bytes:
    """Whether each ASCII character is among these."""
    return bytes([chr(code) in characters for code in range(_ASCII)])


_ASCII: Final = 128
_ALPHANUMERIC: Final = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LONG_PUNCTUATORS: Final = frozenset(
    [
        text
        for text in [*PUNCTUATORS, *ALTERNATE_OPERATORS, COMMENT_OPENING]
        if text[1:] and not text[0].isalpha()
    ]
)
_IS_BLANK: Final = _table(" \n\t\f\v")
_IS_DIGIT: Final = _table(_ALPHANUMERIC[:10])
_IN_WORD: Final = _table(_ALPHANUMERIC)
_IN_NAME: Final = _table(_ALPHANUMERIC + "$")
_STARTS_MORE: Final = _table("".join([text[0] for text in _LONG_PUNCTUATORS]) + "\"'")
_IS_SECOND: Final = _table("".join([text[1] for text in _LONG_PUNCTUATORS]))

_NEWLINE: Final = ord("\n")
_SLASH: Final = ord("/")
_STAR: Final = ord("*")
_PERIOD: Final = ord(".")
_QUOTE: Final = ord('"')
_APOSTROPHE: Final = ord("'")
_BACKSLASH: Final = ord("\\")

_ENCODINGS: Final = ("u8", "u", "U", "L")
_STANDARD_SUFFIXES: Final = ("s", "sv", "i", "if", "il")
_RAW_DELIMITER: Final = r"[^ ()\\\t\n]{0,16}(?=\()"


def gap_end(text: str, position: int, within_line: bool) -> int:
    """An unclosed comment is no gap. A closed one may carry a line on past a newline."""
    size = len(text)
    while position < size:
        code = ord(text[position])
        if code < _ASCII and _IS_BLANK[code]:
            if within_line and code == _NEWLINE:
                break
            position += 1
        elif code != _SLASH:
            break
        elif ord(text[position + 1]) == _SLASH:
            position = text.find("\n", position)
        elif ord(text[position + 1]) == _STAR and (closing := text.find("*/", position + 2)) >= 0:
            position = closing + 2
        else:
            break
    return position


def token_end(text: str, start: int) -> int:
    """Of a raw string or an unclosed comment, only the opening is taken."""
    code = ord(text[start])
    if code >= _ASCII:
        return name_end(text, start) if text[start].isalnum() else start + 1
    if _IS_DIGIT[code]:
        return _number_end(text, start + 1)
    if _IN_NAME[code]:
        end = name_end(text, start + 1)
        following = ord(text[end])
        if following != _QUOTE and following != _APOSTROPHE:
            return end
        if text[start:end] in _ENCODINGS:
            return _quoted_end(text, end)
        return end + 1 if text[start : end + 1] in RAW_OPENINGS else end
    if not _STARTS_MORE[code]:
        return start + 1
    if code == _QUOTE or code == _APOSTROPHE:  # noqa: SIM109
        return _quoted_end(text, start)
    following = ord(text[start + 1])
    if following >= _ASCII:
        return start + 1
    if code == _PERIOD and _IS_DIGIT[following]:
        return _number_end(text, start + 1)
    return _punctuator_end(text, start) if _IS_SECOND[following] else start + 1


def name_end(text: str, position: int, members: bytes = _IN_NAME) -> int:
    while True:
        code = ord(text[position])
        if not (members[code] != 0 if code < _ASCII else text[position].isalnum()):
            return position
        position += 1


def _punctuator_end(text: str, start: int) -> int:
    pair = text[start : start + 2]
    if pair == "<:" and text[start + 2] == ":" and text[start + 3] not in ":>":  # as in A<::B>
        return start + 1
    if pair == "%:" and text[start + 2 : start + 4] == pair:
        return start + 4
    if text[start : start + 3] in _LONG_PUNCTUATORS:
        return start + 3
    return start + 2 if pair in _LONG_PUNCTUATORS else start + 1


def _number_end(text: str, position: int) -> int:
    """A number takes letters and periods too, a sign after an exponent's letter, and separators."""
    while True:
        position = name_end(text, position, _IN_WORD)
        character = text[position]
        if character == "." or (
            character in "+-" and text[position - 1] in "eEpP" and text[position - 2] != "'"
        ):
            position += 1
        elif character == "'" and (end := name_end(text, position + 1, _IN_WORD)) > position + 1:
            position = end
        else:
            return position


def _quoted_end(text: str, start: int) -> int:
    """A literal that is not closed ends with its line."""
    quote, position = ord(text[start]), start + 1
    while (code := ord(text[position])) != quote:
        if code == _NEWLINE:
            return position
        position += 2 if code == _BACKSLASH and ord(text[position + 1]) != _NEWLINE else 1
    return _suffix_end(text, position + 1, is_string=quote == _QUOTE)


def _suffix_end(text: str, start: int, is_string: bool) -> int:
    """A suffix is a program's own, or one of the standard library's."""
    end = name_end(text, start, _IN_WORD)
    return end if text[start] == "_" or (is_string and text[start:end] in _STANDARD_SUFFIXES) else start


def raw_string_end(text: str, position: int) -> int | None:
    """`position` follows the opening quote. A string that is not closed ends with the text.

    None if it has no proper delimiter.
    """
    delimiter = re.compile(_RAW_DELIMITER).match(text, position)
    if delimiter is None:
        return None
    closing = f'){delimiter[0]}"'
    found = text.find(closing, delimiter.end() + 1)
    return len(text) if found < 0 else _suffix_end(text, found + len(closing), is_string=True)


def line_end(text: str, position: int) -> int:
    """Only comments and raw strings can hide a newline, so a line without them is not cut into tokens."""
    end = text.find("\n", position)
    if text.find(COMMENT_OPENING, position, end) < 0 and text.find('R"', position, end) < 0:
        return end
    while (start := gap_end(text, position, True)) < len(text) and ord(text[start]) != _NEWLINE:
        position = token_end(text, start)
        if text[start:position] == COMMENT_OPENING:
            return len(text)
        if text[start:position] in RAW_OPENINGS:
            position = raw_string_end(text, position) or position - 1
    return start


def is_one_token(spelling: str) -> bool:
    text = spelling + "\n"
    if gap_end(text, 0, False) or spelling in ("#", COMMENT_OPENING):
        return False
    end = token_end(text, 0)
    return (raw_string_end(text, end) if text[:end] in RAW_OPENINGS else end) == len(spelling)
