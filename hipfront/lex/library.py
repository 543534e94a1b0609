"""The declarations behind hipfront's own headers, of which a compile reads only those that it names.

A library file is cut into entries by lines `//: name ...`. An entry is chosen if the program, or
another chosen entry, contains one of its names.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..source.diagnostics import SourceError
from ..source.files import read_source
from ..source.tokens import SourceFile, Token
from .includes import OWN_HEADERS

_MARKER = "\n//: "
_COMMENT_OR_NAME = re.compile(r"//.*|([A-Za-z_]\w*)")


class Request(NamedTuple):
    """`#pragma hipfront library "name"`, which stands before the output token at `position`."""

    name: str
    at: Token
    position: int


class Library:
    def __init__(self, path: str) -> None:
        self.path = path
        self.preamble, *self.entries = ("\n" + read_source(path).text).split(_MARKER)
        self.by_name: dict[str, list[int]] = {}
        for index, entry in enumerate(self.entries):
            for name in entry[: entry.find("\n")].split():
                self.by_name.setdefault(name, []).append(index)

    def excerpt(self, chosen: set[int], at: Token) -> SourceFile:
        """Other entries become blank lines, so that diagnostics have the file's line numbers."""
        parts = [
            _MARKER + e if i in chosen else "\n" * (e.count("\n") + 1) for i, e in enumerate(self.entries)
        ]
        file = SourceFile(self.path, (self.preamble + "".join(parts))[1:].rstrip(), at)
        file.is_system = True
        return file


@cache
def _library(name: str) -> Library:
    return Library(os.path.join(OWN_HEADERS, name))


def _names_in(text: str) -> set[str]:
    return set(_COMMENT_OR_NAME.findall(text))


def excerpts(requests: Sequence[Request], used: Iterable[str]) -> list[tuple[int, SourceFile]]:
    """What the names in `used` need of each library, and where it goes."""
    libraries = []
    for request in requests:
        try:
            libraries.append(_library(request.name))
        except OSError:
            raise SourceError(request.at, f"hipfront has no library '{request.name}'") from None
    chosen: list[set[int]] = [set() for _ in libraries]
    seen = fresh = set(used)
    while fresh:
        mentioned: set[str] = set()
        for library, own in zip(libraries, chosen, strict=True):
            indices = {
                index for name in library.by_name.keys() & fresh for index in library.by_name[name]
            } - own
            texts = [_MARKER + library.entries[index] for index in indices]
            mentioned |= _names_in("".join([library.preamble] * bool(indices and not own) + texts))
            own |= indices
        fresh = mentioned - seen
        seen = seen | fresh
    found = zip(requests, libraries, chosen, strict=True)
    return [(request.position, library.excerpt(own, request.at)) for request, library, own in found if own]
