"""A cursor over MLIR's tokens. They are cut on demand, since `2x4xi8` is one thing only in a shape."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, TypeVar

from hipfront.tools.errors import InputError

if TYPE_CHECKING:
    from hipfront.ir.types import Type
    from hipfront.tools.mlir.attributes import Attribute
    from hipfront.tools.mlir.operations import Definition

T = TypeVar("T")

NESTING_LIMIT: Final = 64
_LONGEST_NUMBER: Final = 1500  # enough for the widest integer type
_TOKEN: Final = re.compile(
    r"""(?:\s+|//[^\n]*)*(
        %[\w$.-]+(?:\#\d+)? | [#!^][\w$.-]+ | @?[A-Za-z_][\w$.]* | @?"[^"\\\n]*(?:\\.[^"\\\n]*)*"
        | 0x[0-9A-Fa-f]+ | \d+(?:\.\d*(?:[eE][-+]?\d+)?)? | -> | \.\.\. | . |
    )""",
    re.VERBOSE | re.ASCII,
)
_DIMENSION: Final = re.compile(r"(\d{1,18})\s*x", re.ASCII)
_ESCAPE: Final = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")
_ESCAPED: Final = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_CLOSERS: Final = {"(": ")", "[": "]", "{": "}", "<": ">"}


class MLIRReader:
    """`token` is the next token, which is empty at the end, and `at` is its offset."""

    def __init__(self, text: str, start: int, end: int, definition: Callable[[int, str], Definition]) -> None:
        self.definition = definition  # of the operation that has this place and name
        self.text = text
        self.end = end
        self.token = ""
        self.at = self.after = start
        self.depth = 0
        self.type_aliases: dict[str, Type] = {}
        self.attribute_aliases: dict[str, Attribute] = {}
        self.types: dict[str, Type] = {}  # those that hipfront.ir does not intern, by their text
        self.type_depths: dict[str, int] = {}  # by their text
        self.take()

    def take(self) -> str:
        token = self.token
        found = _TOKEN.match(self.text, self.after, self.end)
        assert found
        self.token = found[1]
        self.at, self.after = found.span(1)
        return token

    def error(self, message: str) -> InputError:
        return InputError(self.at, message)

    def accept(self, token: str) -> bool:
        if self.token != token:
            return False
        self.take()
        return True

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error(f"expected '{token}'")

    def is_at(self, sigil: str) -> bool:
        """Whether the token is a name that starts with this character."""
        return self.token.startswith(sigil) and len(self.token) > 1

    def is_at_word(self) -> bool:
        first = self.token[:1]
        return first.isascii() and (first.isalpha() or first == "_")

    def word(self, what: str) -> str:
        if not self.is_at_word():
            raise self.error(f"expected {what}")
        return self.take()

    def is_at_number(self) -> bool:
        return "0" <= self.token[:1] <= "9"

    def integer(self) -> int:
        sign = -1 if self.accept("-") else 1
        if not self.is_at_number() or "." in self.token:
            raise self.error("expected integer value")
        if len(self.token) > _LONGEST_NUMBER:
            raise self.error("integer value too large")
        digits = self.take()
        return sign * int(digits, 16 if digits.startswith("0x") else 10)

    def string(self) -> str:
        """Bytes that are not UTF-8 are kept as surrogates."""
        if self.token == '"':
            raise self.error("expected '\"' in string literal")
        if not self.is_at('"'):
            raise self.error("expected string")
        return self._unquote()

    def symbol(self) -> str:
        if not self.is_at("@"):
            raise self.error("expected valid '@'-identifier for symbol name")
        return self._unquote() if self.token[1] == '"' else self.take()[1:]

    def _unquote(self) -> str:
        def unescape(found: re.Match[bytes]) -> bytes:
            if len(found[1]) == 1 and found[1] not in _ESCAPED:
                raise self.error("unknown escape in string literal")
            return _ESCAPED.get(found[1]) or bytes.fromhex(found[1].decode())

        data = _ESCAPE.sub(unescape, self.token.removeprefix("@")[1:-1].encode(errors="surrogateescape"))
        self.take()
        return data.decode(errors="surrogateescape")

    def dimensions(self) -> list[int]:
        """Sizes, each followed by `x`."""
        sizes = []
        while found := _DIMENSION.match(self.text, self.at, self.end):
            sizes.append(int(found[1]))
            self.after = found.end()
            self.take()
        return sizes

    def separated(self, read: Callable[[MLIRReader], T]) -> list[T]:
        items = [read(self)]
        while self.accept(","):
            items.append(read(self))
        return items

    def enclosed(self, opener: str, read: Callable[[MLIRReader], T]) -> list[T]:
        """A list in brackets, which may be empty."""
        with self.nested():
            self.expect(opener)
            items = [] if self.token == _CLOSERS[opener] else self.separated(read)
            if not self.accept(_CLOSERS[opener]):
                raise self.error(f"expected ',' or '{_CLOSERS[opener]}'")
        return items

    def balanced(self, opener: str) -> list[str]:
        """The tokens in a pair of brackets, whatever they mean."""
        start, closers, tokens = self.at, [_CLOSERS[opener]], []
        self.expect(opener)
        while closers:
            if self.token in _CLOSERS:
                closers.append(_CLOSERS[self.token])
            elif self.token == closers[-1]:
                closers.pop()
            elif self.token in ("", '"', *_CLOSERS.values()):
                raise self.error(f"expected '{closers[-1]}'").note(start, f"to match this '{opener}'")
            tokens.append(self.take())
        return tokens[:-1]

    def skip_location(self) -> None:
        if self.accept("loc"):
            self.balanced("(")

    @contextmanager
    def nested(self) -> Iterator[None]:
        if self.depth == NESTING_LIMIT:
            raise self.error(f"nesting deeper than {NESTING_LIMIT} is not supported")
        self.depth += 1
        yield
        self.depth -= 1
