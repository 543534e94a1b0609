"""Finding the tests under a folder."""

import os
from collections.abc import Iterable, Iterator
from typing import Final

SUFFIXES: Final = (".hip", ".cu", ".cuh", ".ll", ".mlir", ".c", ".cc", ".cpp", ".cxx", ".cl", ".test")
SUPPORT_FOLDERS: Final = ("Inputs", "Output")  # lit's names for what is not a test


def has_run_line(path: str | os.PathLike[str]) -> bool:
    try:
        with open(path, "rb") as file:
            return any(b"RUN:" in line for line in file)
    except OSError:
        return True  # running it will say what is wrong


def find_tests(paths: Iterable[str]) -> tuple[list[str], list[str]]:
    """The tests, and the sources in the folders that have no RUN line. A named file is always a test."""
    tests: dict[str, str] = {}
    others = []
    for path in paths:
        is_folder = os.path.isdir(path)
        for file in _sources(path) if is_folder else [path]:
            if is_folder and not has_run_line(file):
                others.append(file)
            else:
                tests.setdefault(os.path.abspath(file), file)
    return list(tests.values()), [file for file in others if os.path.abspath(file) not in tests]


def _sources(folder: str, outer: tuple[str, ...] = ()) -> Iterator[str]:
    """Raises OSError for a folder that cannot be listed, whose tests would otherwise go unnoticed."""
    if (real := os.path.realpath(folder)) in outer:  # a link leads back up
        return
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith(".") or entry.name in SUPPORT_FOLDERS:
            continue
        if entry.is_dir():
            yield from _sources(entry.path, (*outer, real))
        elif entry.name.endswith(SUFFIXES):
            yield entry.path.removeprefix("./")
