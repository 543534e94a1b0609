"""Files and tokens. A token is also the location of whatever it starts."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from operator import itemgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i32

    from hipfront.source.reading import Reading


class SourceFile:
    """One reading of a file: a header that is included twice is two of these."""

    __slots__ = (
        "_last_line",
        "_line_marks",
        "_line_starts",
        "included_from",
        "is_host_only",
        "is_own",
        "is_system",
        "name",
        "reading",
        "text",
    )

    def __init__(self, name: str, text: str, included_from: Token | None = None) -> None:
        self.name = name
        self.text = text
        self.included_from = included_from
        self.is_own = False  # one of hipfront's headers
        self.is_host_only = False  # part of a host library, such as pybind11
        self.is_system = False  # warnings in a system header are not shown
        self.reading: Reading | None = None
        self._line_starts: list[int] = []
        self._last_line = 0
        self._line_marks: list[tuple[int, int, str]] = []  # physical line, presumed line, name

    def __reduce__(self) -> tuple[type[SourceFile], tuple[str, str]]:
        """Only a file as it was before any compile is pickled."""
        return SourceFile, (self.name, self.text)

    def physical_line(self, offset: int) -> int:
        if not self._line_starts:
            self._line_starts = [0, *accumulate([len(line) + 1 for line in self.text.split("\n")])]
        starts, line = self._line_starts, self._last_line + 1  # -E asks for one line after another
        if not (line < len(starts) and starts[line - 1] <= offset < starts[line]):
            line = bisect_right(starts, offset)
        self._last_line = line
        return line

    def line_bounds(self, offset: int) -> tuple[int, int]:
        """The offsets at which the line holding `offset` starts and ends."""
        return self.bounds_of_line(self.physical_line(offset))

    def bounds_of_line(self, line: int) -> tuple[int, int]:
        return self._line_starts[line - 1], self._line_starts[line] - 1

    def presumed_place(self, offset: int) -> tuple[str, int]:
        """The file name and line number at `offset`, as `#line` has set them."""
        return self.presumed_line(self.physical_line(offset))

    def presumed_line(self, line: int) -> tuple[str, int]:
        marks = bisect_right(self._line_marks, line, key=itemgetter(0)) if self._line_marks else 0
        if not marks:
            return self.name, line
        physical, presumed, name = self._line_marks[marks - 1]
        return name, presumed + line - physical

    def renumber_after(self, offset: int, line: int, name: str) -> None:
        self._line_marks.append((self.physical_line(offset) + 1, line, name))


class Token:
    """`type` is the kind, under pycparser's name for it, and `value` is the spelling."""

    __slots__ = ("expansion", "file", "offset", "spaced", "type", "value")

    def __init__(
        self,
        type: str,
        value: str,
        file: SourceFile,
        offset: int,
        expansion: Token | None = None,
        spaced: bool = False,
    ) -> None:
        self.type = type
        self.value = value
        self.file = file
        self.offset: i32 = offset  # compiled, it shares a word with `spaced`, which saves a sixth
        self.expansion = expansion  # the use of the macro that produced this token
        self.spaced = spaced  # white space or a comment comes before it

    def __repr__(self) -> str:
        return f"Token({self.value!r})"

    def replaced(self, type: str, value: str) -> Token:
        """Another token in this one's place."""
        return Token(type, value, self.file, self.offset, self.expansion, self.spaced)

    def with_spacing(self, spaced: bool) -> Token:
        if spaced == self.spaced:
            return self
        return Token(self.type, self.value, self.file, self.offset, self.expansion, spaced)

    def origin(self) -> Token:
        """This token, or the outermost macro use that it came from."""
        token = self
        while token.expansion is not None:
            token = token.expansion
        return token

    def origin_end(self) -> Token:
        """This token, or the last token of the outermost macro use that it came from."""
        token = self
        while token.expansion is not None:
            use = token.expansion
            token = use.closing if isinstance(use, MacroCall) else use
        return token


class MacroCall(Token):
    """The name in a use of a function-like macro, which also knows where the use ends."""

    __slots__ = ("closing",)

    def __init__(self, name: Token, closing: Token) -> None:
        super().__init__(name.type, name.value, name.file, name.offset, name.expansion, name.spaced)
        self.closing = closing
