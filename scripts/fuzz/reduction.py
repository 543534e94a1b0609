"""Shortening a program that has each statement and declaration on its own lines."""

from collections.abc import Callable


def piece_end(lines: list[str], start: int) -> int | None:
    """Where the braces that this line opens are closed. None if the line closes an earlier one."""
    depth = 0
    for end in range(start, len(lines)):
        depth += lines[end].count("{") - lines[end].count("}")
        if depth < 0 or lines[start].lstrip().startswith("}"):
            return None
        if depth == 0:
            return end + 1
    return None


def reduce(source: str, still_fails: Callable[[str], bool]) -> str:
    """Drops each piece that the fault does not need.

    Outer pieces are tried before their parts, and a use before what it names. A last pass over
    everything drops the declarations that only dropped statements named.
    """
    lines = source.splitlines(keepends=True)
    margins = sorted({margin(line) for line in lines})
    for tried in [*({width} for width in margins), set(margins)]:
        for start in reversed(range(len(lines))):
            end = piece_end(lines, start) if margin(lines[start]) in tried else None
            if end and still_fails("".join(lines[:start] + lines[end:])):
                del lines[start:end]
    return "".join(lines)


def margin(line: str) -> int:
    return len(line) - len(line.lstrip())
