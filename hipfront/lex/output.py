"""Where the preprocessor's result goes, and the form that the parser takes it in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Final

from hipfront.lex.vocabulary import PRIMARY_SPELLINGS, TokenTypes
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token

# Tokens that the parser gets as two, of which the second is `>`: the type and value of the first.
_HALVES: Final = {">>": ("RSHIFT", ">"), "<=>": ("LE", "<=")}


class Output(ABC):
    """The expander appends ordinary tokens to `tokens` itself, and calls `add` for the others."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []

    @abstractmethod
    def add(self, token: Token) -> None: ...

    @abstractmethod
    def add_pragma(self, pragma: Token, tokens: list[Token], changes_code: bool) -> None: ...

    @abstractmethod
    def settle(self) -> None:
        """No header is open, so nothing that follows can change what the tokens so far mean."""


class ParserOutput(Output):
    """Gives each keyword and punctuator one spelling, and drops what is no token of the language."""

    def __init__(self, types: TokenTypes, diagnostics: Diagnostics) -> None:
        super().__init__()
        self._types = types
        self._diagnostics = diagnostics

    def add(self, token: Token) -> None:
        type = self._types.of(token.value)
        if type in ("STRAY", "HASH", "HASHHASH"):
            self._report_stray(token)
        elif type not in ("ALTERNATE", "RSHIFT"):
            self.tokens.append(token if type == token.type else token.replaced(type, token.value))
        elif token.value in _HALVES:
            first_type, first = _HALVES[token.value]
            self.tokens.append(token.replaced(first_type, first))
            self.tokens.append(Token("GT", ">", token.file, token.offset + len(first), token.expansion))
        else:
            primary = PRIMARY_SPELLINGS[token.value]
            type = (
                "KEYWORD" if primary == "typeof" else self._types.of(primary)
            )  # even where `typeof` is none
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

    def settle(self) -> None:
        """The parser wants them all."""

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
    if 0xDC80 <= ord(text[0]) <= 0xDCFF:  # what decoding makes of a byte that is not UTF-8
        return "source file is not valid UTF-8"
    culprit = next((character for character in text if not f"_{character}".isidentifier()), text[0])
    return f"unexpected character <U+{ord(culprit):04X}>"
