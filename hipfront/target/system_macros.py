"""The macros that system headers define, as Clang sees them with glibc, libstdc++ and HIP.

hipfront has none of those headers. `system_macros.txt` has, for each header and standard, the numbers of
some groups of macros, and then the groups. A macro that is a constant has its value there. Of the others,
a few have a body of our own in `system_macro_bodies.txt`, and the rest are known only by name.
"""

from __future__ import annotations

import os
from functools import cache, lru_cache
from typing import Final

from hipfront.source import PACKAGE_FOLDER

IMPLICIT_HEADER: Final = "__clang_hip_runtime_wrapper.h"  # Clang's driver includes it before every file
STANDARDS: Final = (11, 14, 17, 20, 23)
SYSTEM_MACRO_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "system_macros.txt")
HEADER_LIST: Final = os.path.join(PACKAGE_FOLDER, "target", "system_headers.txt")
_BODY_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "system_macro_bodies.txt")


class HeaderMacros:
    """The macros of some groups. Compiles share these, so they are never changed."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}  # the text that follows each name
        self.unmodelled: set[str] = set()  # defined, with a body that we do not have
        self.uncertain: set[str] = set()  # defined only under some flags
        self.yielding: set[str] = set()  # left as they are if they are already defined


@lru_cache(maxsize=1024)
def groups_of(header: str, standard: int) -> frozenset[int] | None:
    """None if the libraries have no such header. A standard that the table lacks counts as its nearest."""
    year = str(STANDARDS[0] if standard < STANDARDS[0] or standard == 98 else min(standard, STANDARDS[-1]))
    index, start = _blocks()[1], 0
    while start := index.find(f"\n{header} ", start) + 1:
        heading, _, runs = index[start : index.index("\n", start)].partition(":")
        if year in heading[len(header) :]:
            ends = [run.partition("-") for run in runs.split()]
            return frozenset([n for low, _, high in ends for n in range(int(low), int(high or low) + 1)])
    return None


@lru_cache(maxsize=256)
def macros_in(groups: frozenset[int], with_amd: bool) -> HeaderMacros:
    macros = HeaderMacros()
    blocks, definitions = _blocks(), macros.definitions
    named: set[str] = set()
    for number in groups:
        heading, unmodelled, uncertain, yielding, *lines = blocks[number + 2].splitlines()
        names = unmodelled.split()[1:]
        named.update(names)
        if with_amd or not heading.endswith(" amdgcn]"):
            macros.unmodelled.update(names)
            macros.uncertain.update(uncertain.split()[1:])
            macros.yielding.update(yielding.split()[1:])
            for line in lines:
                name, _, value = line.partition(" ")
                definitions[name] = " " + value
    for name, text in _bodies().items():
        if name in named:
            macros.unmodelled.discard(name)
            definitions[name] = text
    return macros


@cache
def system_headers() -> frozenset[str]:
    """Every header that those libraries have, whether or not hipfront takes it."""
    return frozenset(_read(HEADER_LIST).split())


@cache
def _blocks() -> list[str]:
    """The comment, the index with a newline at each end, and then the groups."""
    blocks = _read(SYSTEM_MACRO_TABLE).split("\n\n")
    blocks[1] = f"\n{blocks[1]}\n"
    return blocks


@cache
def _bodies() -> dict[str, str]:
    lines = [line for line in _read(_BODY_TABLE).splitlines() if line and line[0] != "#"]
    names = [line.partition(" ")[0].partition("(")[0] for line in lines]
    return {name: line[len(name) :] for name, line in zip(names, lines, strict=True)}


def _read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()
