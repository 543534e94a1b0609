"""The declarations behind hipfront's own headers, of which a compile reads only those that it names.

A library file is cut into entries by lines `//: name ...`. An entry is chosen if the program, or
another chosen entry, contains one of its names. Two forms keep common words from costing anything:

    name()    The program calls `name` or writes `::name`, or an entry writes `std::name`.
    one+two   Both are there.
"""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Final

from hipfront.source.files import read_source
from hipfront.source.tokens import SourceFile

if TYPE_CHECKING:
    from hipfront.lex.splicing import Expansion

_MARKER: Final = "\n//: "
_NAME_OR_OTHER_TEXT: Final = re.compile(r'"[^"\n]*"|//.*|([A-Za-z_]\w*)')
_STANDARD_NAME: Final = re.compile(r"std::(?<!\wstd::)(\w+)")
CALLED: Final = "()"


class LibraryEntry:
    __slots__ = ("asks_for", "expansions", "file", "has_been_read", "mentions")

    def __init__(self, path: str, text: str, line: int) -> None:
        """`text` starts with the newline that ends line `line` of the library."""
        self.file = SourceFile(path, text)
        self.file.is_own = self.file.is_system = True
        self.file.renumber_after(0, line + 1, path)
        self.mentions = frozenset(_NAME_OR_OTHER_TEXT.findall(text))
        self.asks_for = self.mentions.union([name + CALLED for name in _STANDARD_NAME.findall(text)])
        self.has_been_read = False
        self.expansions: tuple[Expansion, ...] = ()


class HeaderLibrary:
    """Entry 0 is the text before the first marker, and comes with any other."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.is_standard = os.path.basename(os.path.dirname(path)) == "std"
        self._text = _MARKER + "\n" + read_source(path).text
        self.pieces = self._text.split(_MARKER)[1:]
        self._lengths = [0, *accumulate(map(len, self.pieces))]
        self._headings = [piece[: piece.find("\n")] for piece in self.pieces]
        self.names = frozenset(" ".join(self._headings).split())
        self._entries: dict[int, LibraryEntry] = {}

    def indices_of(self, name: str) -> list[int]:
        return [
            index for index, names in enumerate(self._headings) if name in names and name in names.split()
        ]

    def entry(self, index: int) -> LibraryEntry:
        if index not in self._entries:
            piece = self.pieces[index]
            line = self._text.count("\n", 1, self._lengths[index] + len(_MARKER) * (index + 1))
            self._entries[index] = LibraryEntry(self.path, "\n" + piece.partition("\n")[2], line)
        return self._entries[index]


@cache
def load(path: str) -> HeaderLibrary:
    return HeaderLibrary(path)


class _Index:
    """A compile wants few of the names, so where one stands is looked up only when it is asked for."""

    def __init__(self, libraries: frozenset[HeaderLibrary]) -> None:
        self._libraries = libraries
        self.names: set[str] = set().union(*[library.names for library in libraries])
        self.joint_names = {name: frozenset(name.split("+")) for name in self.names if "+" in name}
        self._places: dict[str, list[tuple[HeaderLibrary, int]]] = {}

    def places_of(self, name: str) -> list[tuple[HeaderLibrary, int]]:
        if name not in self._places:
            having = [library for library in self._libraries if name in library.names]
            self._places[name] = [(library, n) for library in having for n in library.indices_of(name)]
        return self._places[name]


@lru_cache(maxsize=16)
def _index_of(libraries: frozenset[HeaderLibrary]) -> _Index:
    return _Index(libraries)


def choose(
    libraries: Iterable[HeaderLibrary], used: set[str], replaced: Container[str] = ()
) -> dict[HeaderLibrary, list[LibraryEntry]]:
    """What the names in `used` need of each library, in the library's order.

    The program has its own definitions of the standard library's names in `replaced`.
    """
    index = _index_of(frozenset(libraries))
    chosen: dict[HeaderLibrary, dict[int, LibraryEntry]] = {}
    words = set(used)
    met = index.names & words
    seen: set[str] = set()
    while fresh := (met | {name for name, parts in index.joint_names.items() if parts <= words}) - seen:
        seen |= fresh
        for name in fresh:
            for library, number in index.places_of(name):
                if library.is_standard and name.removesuffix(CALLED) in replaced:
                    continue
                entries = chosen.setdefault(library, {})
                for needed in (0, number):
                    if needed not in entries:
                        entry = library.entry(needed)
                        entries[needed] = entry
                        words |= entry.asks_for
                        met |= index.names & entry.asks_for
    return {library: [entries[n] for n in sorted(entries)] for library, entries in chosen.items()}
