"""Working out, from tokens, the places and source excerpts that a diagnostic shows."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final
from unicodedata import combining, east_asian_width

from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import MacroCall, SourceFile, Token

_MACRO_NOTE_LIMIT: Final = 6
_WIDEST_LINE: Final = 240
_TAB_STOP: Final = 8
_WRITTEN_TOKEN: Final = r"(?:[\w$]|\\\n)+|<[:%]|[:%]>|##|."

Span = tuple[int, int]


def locate(
    severity: str,
    message: str,
    at: Token | None,
    first: Token | None = None,
    last: Token | None = None,
    after: bool = False,
    includers: Mapping[str, Token] = {},
) -> Diagnostic:
    """A diagnostic where `at` stands in the file, with a note for each macro that it came through.

    `includers` says where each library file was asked for. Compiles share those, so they cannot say.
    """
    message = printable(message)
    if at is None:
        return Diagnostic(severity, message)
    if after:
        end = at.origin_end()
        diagnostic = _at_offset(severity, message, end.file, _end_of(end), None)
        return replace(diagnostic, included_from=_include_stack(end.file, includers))
    bounds = (first or at, last or at) if first or last else None
    outermost, *inner = reversed(_expansion_chain(at))
    diagnostic = _at_token(severity, message, outermost, bounds)
    stack = _include_stack(outermost.file, includers)
    return replace(diagnostic, included_from=stack, notes=_macro_notes(inner, bounds, includers))


def printable(text: str) -> str:
    """`text` with control characters and bytes that are not UTF-8 spelt out."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character.isprintable() or character in "\t\n":
        return character
    code = ord(character)
    return f"<{code - 0xDC00:02X}>" if 0xDC80 <= code <= 0xDCFF else f"<U+{code:04X}>"


def _expansion_chain(token: Token) -> list[Token]:
    chain = [token]
    while (use := chain[-1].expansion) is not None:
        chain.append(use)
    return chain


def _macro_notes(
    tokens: list[Token], bounds: tuple[Token, Token] | None, includers: Mapping[str, Token]
) -> tuple[Diagnostic, ...]:
    def note(token: Token) -> Diagnostic:
        assert token.expansion is not None
        located = _at_token("note", f"expanded from macro '{token.expansion.value}'", token, bounds)
        return replace(located, included_from=_include_stack(token.file, includers), is_expansion=True)

    tokens = [token for token in tokens if token.file.name != "<built-in>"]
    if len(tokens) <= _MACRO_NOTE_LIMIT:
        return tuple(map(note, tokens))
    half = _MACRO_NOTE_LIMIT // 2
    skipped = Diagnostic(
        "note", f"(skipping {len(tokens) - 2 * half} expansions in backtrace)", is_expansion=True
    )
    return (*map(note, tokens[:half]), skipped, *map(note, tokens[-half:]))


def _at_token(severity: str, message: str, at: Token, bounds: tuple[Token, Token] | None) -> Diagnostic:
    span = None if bounds is None else _span_beside(at, *bounds)
    return _at_offset(severity, message, at.file, at.offset, span)


def _span_beside(at: Token, first: Token, last: Token) -> Span | None:
    """The range from `first` to `last` as it appears in the text that holds `at`."""
    start, end = _seen_from(at, first), _seen_from(at, last)
    if start is None or end is None:
        return None
    if end is not last and isinstance(end, MacroCall):
        end = _seen_from(at, end.closing) or end
    return start.offset, _end_of(end)


def _seen_from(at: Token, token: Token) -> Token | None:
    for outer in _expansion_chain(token):
        if outer.expansion is at.expansion and outer.file is at.file:
            return outer
    return None


def _end_of(token: Token) -> int:
    text = token.file.text
    # A token's value is not always what was written: `__inline__` arrives as `inline`.
    written = re.compile(_WRITTEN_TOKEN).match(text, token.offset)
    end = written.end() if written and token.value else token.offset
    if text.startswith(token.value, token.offset):
        return max(end, token.offset + len(token.value))
    return end


def _at_offset(severity: str, message: str, file: SourceFile, offset: int, span: Span | None) -> Diagnostic:
    text = file.text
    offset = min(offset, len(text) - text.endswith("\n"))
    start, end = file.line_bounds(offset)
    if span is not None:
        span = max(span[0], start), min(span[1], end)
        if span[0] >= span[1]:
            span = None

    def column(position: int) -> int:
        width = position - start if text.isascii() else len(text[start:position].encode("utf-8", "replace"))
        return width + 1

    name, line = file.presumed_place(offset)
    source_line, marker = _excerpt(text, (start, end), offset, span or (0, 0))
    return Diagnostic(
        severity,
        message,
        name,
        line,
        column(offset),
        source_line=source_line if text else None,
        range=None if span is None else (column(span[0]), column(span[1])),
        marker=marker,
    )


def _excerpt(text: str, line: Span, caret: int, underlined: Span) -> tuple[str, str]:
    """The line as shown, and the marks that go under it."""
    start = max(line[0], min(caret - _WIDEST_LINE // 2, line[1] - _WIDEST_LINE))
    end = min(line[1], start + _WIDEST_LINE)
    shown = "..." if start > line[0] else ""
    marker = " " * len(shown)
    for offset in range(start, end):
        character = text[offset]
        cell = " " * (_TAB_STOP - len(marker) % _TAB_STOP) if character == "\t" else printable(character)
        fill = "~" if underlined[0] <= offset < underlined[1] else " "
        shown += cell
        marker += ("^" if offset == caret else "").ljust(_width(cell), fill)
    if caret == end:
        marker += "^"
    return shown + ("..." if end < line[1] else ""), marker.rstrip()


def _width(cell: str) -> int:
    if cell.isascii():
        return len(cell)
    return 0 if combining(cell) else 2 if east_asian_width(cell) in "WF" else 1


def _include_stack(file: SourceFile, includers: Mapping[str, Token]) -> tuple[tuple[str, int], ...]:
    stack = []
    while directive := file.included_from or (includers.get(file.name) if file.is_own else None):
        file = directive.file
        stack.append(file.presumed_place(directive.offset))
    return tuple(reversed(stack))
