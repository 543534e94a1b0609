"""A record of what the preprocessor read, for dependency files, -verify and compiling again."""

from __future__ import annotations

from collections.abc import Container
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipfront.source.disk import DiskSnapshot
    from hipfront.source.tokens import SourceFile


class Origin(Enum):
    """Where a header was found."""

    DISK = auto()
    MEMORY = auto()
    OWN = auto()  # among hipfront's


class Reading:
    """Put one in the `reading` of the main file, and the compile fills it in and lets go of it."""

    def __init__(self, disk: DiskSnapshot) -> None:
        self.disk = disk
        self.spellings: Container[str] = ()  # every name that was met, in a directive or in the text
        self.headers: list[tuple[SourceFile, Origin]] = []  # each one whenever it is entered
        self.skipped: dict[SourceFile, list[range]] = {}  # the offsets in each file that #if left out
