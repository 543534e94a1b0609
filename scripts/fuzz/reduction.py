"""Shortening a program that has each statement and declaration on its own lines, indented."""

import re
from collections.abc import Callable
from typing import Final

# The value in an assignment, an initialiser or an init-capture.
VALUE: Final = re.compile(r"(?<== )[^;\n]{12,}(?=;)|(?<== )[^,;\n]{12,}?(?=[,\]])")


def margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def piece_end(lines: list[str], start: int) -> int | None:
    """Where the statement that starts on this line ends. None if it must stay, or none starts there."""
    if lines[start].lstrip().startswith(("}", "return ")):
        return None
    depth = 0
    for end in range(start, len(lines)):
        depth += lines[end].count("{") - lines[end].count("}")
        if depth <= 0:
            return end + 1
    return None


def drop_pieces(source: str, still_fails: Callable[[str], bool], at: int | None = None) -> str:
    """Goes backwards, so that a use is dropped before what it names. `at` is the only margin to try."""
    lines = source.splitlines(keepends=True)
    for start in reversed(range(len(lines))):
        end = piece_end(lines, start) if at in (None, margin(lines[start])) else None
        if end and still_fails("".join(lines[:start] + lines[end:])):
            del lines[start:end]
    return "".join(lines)


def reduce(source: str, still_fails: Callable[[str], bool]) -> str:
    """Drops outer pieces, then their parts, then long values, and last what only those named."""
    for width in sorted(set(map(margin, source.splitlines()))):
        source = drop_pieces(source, still_fails, width)
    for value in reversed(list(VALUE.finditer(source))):
        shorter = f"{source[: value.start()]}1{source[value.end() :]}"
        if still_fails(shorter):
            source = shorter
    return drop_pieces(source, still_fails)
