"""Laying out the objects of one launch. Arrays that overlap in the caller's memory share a region."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from mmap import mmap
from typing import Final

import numpy as np

from hipfront.simulate.arguments import Array
from hipfront.simulate.kernels import Prepared
from hipfront.simulate.program import Storage
from hipfront.simulate.protocol import ObjectRow, Region, Size, Space
from hipfront.source.integers import round_up

_ALIGNMENT: Final = 64  # a cache line


def launch_data(grid: Size, block: Size, shared_bytes: int, shared_size: int) -> tuple[bytes, bytes]:
    """The hidden arguments of code object version 5, and HSA's dispatch packet."""
    dimensions = 3
    hidden = bytearray(256)
    struct.pack_into("<3I3H", hidden, 0, *grid, *block)
    struct.pack_into("<H", hidden, 64, dimensions)
    struct.pack_into("<I", hidden, 120, shared_bytes)
    threads = [blocks * size for blocks, size in zip(grid, block, strict=True)]
    return bytes(hidden), struct.pack("<2xH3H2x3I4xI32x", dimensions, *block, *threads, shared_size)


class Placement:
    def __init__(
        self,
        prepared: Prepared,
        arrays: Mapping[Storage, Array],
        contents: Mapping[Storage, bytes],
        shared_bytes: int,
    ) -> None:
        self.size = 0
        self._extents: list[tuple[int, int]] = []  # the start and the size of each region
        self._inputs: list[tuple[int, bytes | memoryview]] = []  # each after its place
        rows = self._join_overlaps(arrays)
        for storage in prepared.objects:
            if storage.space is Space.SHARED:
                size = shared_bytes if storage.size is None else storage.size
                rows[storage] = ObjectRow(storage.start or 0, size, 0, storage.space, 0)
            elif storage.space is Space.PRIVATE:
                size = storage.size or 0
                rows[storage] = ObjectRow(storage.start or 0, size, size, storage.space, 0)
            elif storage not in rows:
                data, start = contents.get(storage, storage.contents), self._start_region()
                rows[storage] = ObjectRow(start, len(data), 0, storage.space, self._extend_region(data))
        self.objects = [rows[storage] for storage in prepared.objects]
        written = {
            rows[storage].region for storage in prepared.written if rows[storage].space is Space.GLOBAL
        }
        self.regions = [Region(*extent, index in written) for index, extent in enumerate(self._extents)]
        self._outputs = [
            (rows[storage].start, array)
            for storage, array in arrays.items()
            if rows[storage].space is Space.GLOBAL and storage in prepared.written
        ]

    def _start_region(self) -> int:
        self.size = round_up(self.size, _ALIGNMENT)
        self._extents.append((self.size, 0))
        return self.size

    def _extend_region(self, data: bytes | memoryview) -> int:
        """Gives the number of the region."""
        self._inputs.append((self.size, data))
        self.size += len(data)
        start = self._extents[-1][0]
        self._extents[-1] = start, self.size - start
        return len(self._extents) - 1

    def _join_overlaps(self, arrays: Mapping[Storage, Array]) -> dict[Storage, ObjectRow]:
        rows: dict[Storage, ObjectRow] = {}
        shift = 0  # from an address of the caller's to a place in the region
        for storage, array in sorted(arrays.items(), key=lambda pair: pair[1].start):
            if not rows or array.start + shift >= self.size:
                shift = self._start_region() - array.start
            start = array.start + shift
            region = self._extend_region(array.bytes[self.size - start :].data)
            space = storage.space if array.bytes.flags.writeable else Space.CONSTANT
            rows[storage] = ObjectRow(start, array.bytes.size, 0, space, region)
        return rows

    def copy_in(self, memory: mmap) -> None:
        for start, data in self._inputs:
            memory[start : start + len(data)] = data

    def copy_out(self, memory: mmap) -> None:
        for start, array in self._outputs:
            array.bytes[:] = np.frombuffer(memory, np.uint8, array.bytes.size, start)
