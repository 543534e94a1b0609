"""Memory that the caller and one worker both map, for data that is too large to send down a pipe.

It has no name in the file system, so nothing is left behind however either process ends.
"""

import mmap
import os
import sys
from functools import lru_cache
from typing import Final, NamedTuple

_LEAST_SIZE: Final = 1 << 16
_MOST_KEPT: Final = 1 << 28  # fresh pages cost several times what copying into them does


class Handle(NamedTuple):
    descriptor: int  # the worker inherits it under the same number
    name: str  # Windows goes by this instead
    size: int


def _map(handle: Handle) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, handle.size, tagname=handle.name)
    return mmap.mmap(handle.descriptor, handle.size)


attach: Final = lru_cache(maxsize=1)(_map)  # for the worker


class SharedMemory:
    """The caller's end."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            self.file = open(os.memfd_create("hipfront"), "r+b", buffering=0)  # noqa: SIM115
        else:
            import tempfile

            self.file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self.descriptors = () if sys.platform == "win32" else (self.file.fileno(),)
        self._mapped: tuple[Handle, mmap.mmap] | None = None

    def reserve(self, size: int) -> tuple[Handle, mmap.mmap]:
        """At least `size` bytes, which hold whatever their last use left."""
        if not self._mapped or self._mapped[0].size < size:
            size = max(_LEAST_SIZE, 1 << (size - 1).bit_length()) if size < _MOST_KEPT else size
            self.file.truncate(size)
            handle = Handle(self.file.fileno(), os.urandom(16).hex(), size)
            self._mapped = handle, _map(handle)
        return self._mapped

    def trim(self) -> None:
        """Gives the pages back if there are many."""
        if self._mapped and self._mapped[0].size > _MOST_KEPT:
            self._mapped = None
            self.file.truncate(0)

    def close(self) -> None:
        self._mapped = None
        self.file.close()
