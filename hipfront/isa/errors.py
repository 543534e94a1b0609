"""A mistake in assembly, and where it is."""

from typing import NamedTuple


class AssemblyLine(NamedTuple):
    """A line of assembly. Its comments are blanked, so that columns stay as they were."""

    number: int
    text: str


class AssemblyError(Exception):
    """`token` counts tokens from the start of the line. Whoever knows the line fills that in."""

    def __init__(
        self, message: str, token: int = 0, note: str = "", line: AssemblyLine | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.token = token
        self.note = note
        self.line = line
