"""The diagnostics that users see: plain data, printed in Clang's form."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from hipfront.source.warnings import is_warning_name

_BOLD: Final = "1"
_CARET_COLOR: Final = "1;32"
_SEVERITY_COLORS: Final = {"note": "1;36", "warning": "1;35", "error": "1;31", "fatal error": "1;31"}


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: str  # "note", "warning", "error" or "fatal error"
    message: str
    file: str | None = None
    line: int = 0  # from 1; 0 when there is no location
    column: int = 0  # in bytes, from 1
    flag: str | None = None  # the warning's name, without -W
    notes: tuple[Diagnostic, ...] = ()
    source_line: str | None = None  # as shown: tabs expanded, and clipped if very long
    range: tuple[int, int] | None = None  # the first column underlined, and the one after the last
    marker: str = ""  # the caret and underline, aligned with source_line
    included_from: tuple[tuple[str, int], ...] = ()  # files and lines, outermost first
    promoted: bool = False  # a warning that was made an error
    is_expansion: bool = False  # a note that only traces a macro's expansion

    def __str__(self) -> str:
        return self.render()

    def render(self, color: bool = False) -> str:
        """The diagnostic and its notes, with no final newline."""
        lines = [f"In file included from {file}:{line}:" for file, line in self.included_from]
        for part in (self, *self.notes):
            lines.append(part._heading(color))
            lines += part._excerpt(color)
        return "\n".join(lines)

    def _heading(self, color: bool) -> str:
        place = "" if self.file is None else f"{self.file}:{self.line}:{self.column}: "
        message = self.message
        if self.flag and not is_warning_name(self.flag):  # a fault that the simulator found
            message += f" [{self.flag}]"
        elif self.flag:
            message += f" [{'-Werror,' if self.promoted else ''}-W{self.flag}]"
        return (
            _paint(place, _BOLD, color)
            + _paint(f"{self.severity}: ", _SEVERITY_COLORS[self.severity], color)
            + _paint(message, _BOLD, color and self.severity != "note")
        )

    def _excerpt(self, color: bool) -> list[str]:
        if self.source_line is None:
            return []
        number = f" {self.line:4}"
        return [
            f"{number} | {self.source_line}",
            f"{' ' * len(number)} | {_paint(self.marker, _CARET_COLOR, color)}",
        ]


def _paint(text: str, code: str, color: bool) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if color and text else text
