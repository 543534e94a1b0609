"""Where the preprocessor's result goes, and the form that the parser takes it in."""

from __future__ import annotations

from typing import Protocol

from hipfront.lex.vocabulary import PRIMARY_SPELLINGS, TokenTypes
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token

# Tokens that arrive as two: the type and value of each half.
_HALVES = {">>": (("RSHIFT", ">"), ("GT", ">")), "<=>": (("LE", "<="), ("GT", ">"))}


class Output(Protocol):
    tokens: list[Token]  # ordinary tokens are appended directly

    def add(self, token: Token) -> None: ...

    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None: ...


class ParserOutput:
    """Gives each keyword and punctuator one spelling, and drops what is no token of the language."""

    def __init__(self, types: TokenTypes, diagnostics: Diagnostics) -> None:
        self.tokens: list[Token] = []
        self._types = types
        self._diagnostics = diagnostics

    def add(self, token: Token) -> None:
        type = self._types[token.value]
        if type in ("STRAY", "HASH", "HASHHASH"):
            self._report_stray(token)
        elif type not in ("ALTERNATE", "RSHIFT"):
            self.tokens.append(token if type == token.type else token.replaced(type, token.value))
        elif token.value in _HALVES:
            first, second = _HALVES[token.value]
            offset = token.offset + len(first[1])
            self.tokens += token.replaced(*first), Token(*second, token.file, offset, token.expansion)
        else:
            primary = PRIMARY_SPELLINGS[token.value]
            type = "KEYWORD" if primary == "typeof" else self._types[primary]  # even where `typeof` is none
            self.tokens.append(token.replaced(type, primary))

    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None:
        if not changes_code:
            return
        self.tokens.append(pragma.replaced("PPPRAGMA", "#pragma"))
        try:
            for token in tokens:
                self.add(token)
        finally:
            self.tokens.append(tokens[-1].replaced("PRAGMA_END", "#end"))

    def _report_stray(self, token: Token) -> None:
        text = token.value
        if text == "\0":
            self._diagnostics.warn("null-character", SourceError(token, "null character ignored"))
        elif text.isspace() and not text.isascii():
            warning = SourceError(token, "treating Unicode character as whitespace")
            self._diagnostics.warn("unicode-whitespace", warning)
        else:
            self._diagnostics.report(SourceError(token, _stray_message(text)))


def _stray_message(text: str) -> str:
    quote = text.lstrip("uUL8")[:1]
    if quote in ('"', "'"):
        return "missing terminating '\"' character" if quote == '"' else "missing terminating ' character"
    if text.isascii() and text.isprintable():
        return f"unexpected character '{text}'"
    if "\udc80" <= text[0] <= "\udcff":
        return "source file is not valid UTF-8"
    culprit = next((character for character in text if not f"_{character}".isidentifier()), text[0])
    return f"unexpected character <U+{ord(culprit):04X}>"
