"""Lines and tokens. A statement ends at the end of its line, since `;` starts a comment."""

import re
from collections.abc import Iterator
from typing import Final

from hipfront.isa.errors import AssemblyError, AssemblyLine

_STRING: Final = r'"(?:[^"\\\n]|\\.)*"'
_CHARACTER: Final = r"'(?:[^'\\\n]|\\.)'"
_METADATA: Final = (
    r"\.amdgpu_metadata\b[\s\S]*?(?:\.end_amdgpu_metadata|\Z)"  # YAML, which has its own comments
)
_COMMENT: Final = re.compile(
    rf"({_STRING}|{_CHARACTER}|{_METADATA})|;.*|//.*|^[ \t]*#.*|/\*[\s\S]*?(?:\*/|\Z)", re.MULTILINE
)
_TOKEN: Final = re.compile(
    rf"""[A-Za-z_][\w.$]* | 0[xX]\w+ | (?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\w.]) | \d+[eE][-+]\d+ | [\w.$]+
    | {_STRING} | {_CHARACTER} | :: | << | >> | <= | >= | == | != | <> | && | \|\| | \S""",
    re.VERBOSE | re.ASCII,
)
_ESCAPE: Final = re.compile(rb"\\([0-7]{1,3}|[xX][0-9a-fA-F]+|.)")
_ESCAPED: Final = {b"b": 8, b"t": 9, b"n": 10, b"f": 12, b"r": 13, b'"': 34, b"'": 39, b"\\": 92}
END: Final = ""


def _blank(comment: re.Match[str]) -> str:
    text = comment[0]
    if comment[1] or not text.startswith("/*"):
        return comment[1] or ""
    # An open comment stays, so that it is an error.
    return re.sub(r"[^\n]", " ", text) if text.endswith("*/") else "/*"


def lines(source: str) -> Iterator[AssemblyLine]:
    """The lines that hold more than comments."""
    for number, text in enumerate(_COMMENT.sub(_blank, source).split("\n"), 1):
        if text and not text.isspace():
            yield AssemblyLine(number, text)


def column(line: AssemblyLine, token: int) -> int:
    starts = [match.start() for match in _TOKEN.finditer(line.text)]
    return 1 + (starts[token] if token < len(starts) else len(line.text.rstrip()))


def is_name(token: str) -> bool:
    first = token[:1]
    return first.isalpha() or first in ("_", "$", '"') or (first == "." and not token[1:2].isdigit())


class LineCursor:
    """The tokens of one line."""

    def __init__(self, text: str) -> None:
        self.tokens: list[str] = [*_TOKEN.findall(text), END, END]
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead]

    def take(self) -> str:
        token = self.tokens[self.at]
        if token != END:
            self.at += 1
        return token

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error(f"expected '{token}'")

    def expect_end(self) -> None:
        if self.peek() != END:
            raise self.error(f"unexpected '{self.peek()}'")

    def name(self) -> str:
        """A symbol's name, which may be in quotes."""
        if self.peek().startswith('"'):
            return self.string().decode(errors="surrogateescape")
        if not is_name(self.peek()):
            raise self.error("expected a name")
        return self.take()

    def string(self) -> bytes:
        token = self.peek()
        if len(token) < 2 or token[0] not in "\"'":
            raise self.error("expected a string")
        data = _ESCAPE.sub(self._unescape, token[1:-1].encode(errors="surrogateescape"))
        self.at += 1
        return data

    def _unescape(self, match: re.Match[bytes]) -> bytes:
        code = match[1]
        if code in _ESCAPED:
            return bytes([_ESCAPED[code]])
        if code[:1] in b"01234567":
            return bytes([int(code, 8) & 0xFF])
        if len(code) > 1:
            return bytes([int(code[1:], 16) & 0xFF])
        raise self.error("invalid escape sequence")

    def error(self, message: str) -> AssemblyError:
        return AssemblyError(message, self.at)
