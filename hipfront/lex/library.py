"""The declarations behind hipfront's own headers, of which a compile reads only those that it names.

A library file is cut into entries by lines `//: name ...`. An entry is chosen if the program, or
another chosen entry, contains one of its names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Final

from hipfront.source.files import read_source
from hipfront.source.tokens import SourceFile

if TYPE_CHECKING:
    from hipfront.lex.splicing import Expansion

_MARKER: Final = "\n//: "
_NAME_OR_OTHER_TEXT: Final = re.compile(r'"[^"\n]*"|//.*|([A-Za-z_]\w*)')


class LibraryEntry:
    __slots__ = ("expansions", "file", "has_been_read", "mentions")

    def __init__(self, path: str, text: str, line: int) -> None:
        """`text` starts with the newline that ends line `line` of the library."""
        self.file = SourceFile(path, text)
        self.file.is_own = self.file.is_system = True
        self.file.renumber_after(0, line + 1, path)
        self.mentions = frozenset(_NAME_OR_OTHER_TEXT.findall(text))
        self.has_been_read = False
        self.expansions: tuple[Expansion, ...] = ()


class HeaderLibrary:
    """Entry 0 is the text before the first marker, and comes with any other."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._text = _MARKER + "\n" + read_source(path).text
        self.pieces = self._text.split(_MARKER)[1:]
        self._lengths = [0, *accumulate(map(len, self.pieces))]
        self._entries: dict[int, LibraryEntry] = {}

    def entry(self, index: int) -> LibraryEntry:
        if index not in self._entries:
            piece = self.pieces[index]
            line = self._text.count("\n", 1, self._lengths[index] + len(_MARKER) * (index + 1))
            self._entries[index] = LibraryEntry(self.path, "\n" + piece.partition("\n")[2], line)
        return self._entries[index]


@cache
def load(path: str) -> HeaderLibrary:
    return HeaderLibrary(path)


@lru_cache(maxsize=16)
def _entries_by_name(libraries: frozenset[HeaderLibrary]) -> dict[str, list[tuple[HeaderLibrary, int]]]:
    by_name: dict[str, list[tuple[HeaderLibrary, int]]] = {}
    for library in libraries:
        for index, piece in enumerate(library.pieces):
            for name in piece.partition("\n")[0].split():
                by_name.setdefault(name, []).append((library, index))
    return by_name


def choose(libraries: Iterable[HeaderLibrary], used: set[str]) -> dict[HeaderLibrary, list[LibraryEntry]]:
    """What the names in `used` need of each library, in the library's order."""
    by_name = _entries_by_name(frozenset(libraries))
    chosen: dict[HeaderLibrary, dict[int, LibraryEntry]] = {}
    fresh = {name for name in used if name in by_name}
    seen = set(fresh)
    while fresh:
        mentioned: set[str] = set()
        for name in fresh:
            for library, index in by_name[name]:
                if library not in chosen:
                    chosen[library] = {0: library.entry(0)}
                    mentioned |= library.entry(0).mentions
                entry = chosen[library][index] = library.entry(index)
                mentioned |= entry.mentions
        fresh = {name for name in mentioned if name in by_name and name not in seen}
        seen |= fresh
    return {library: [entries[index] for index in sorted(entries)] for library, entries in chosen.items()}
