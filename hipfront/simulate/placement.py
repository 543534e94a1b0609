"""Laying out the objects of one launch. Arrays that overlap in the caller's memory share a region."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from hipfront.simulate.arguments import Array
from hipfront.simulate.kernels import Prepared
from hipfront.simulate.program import Storage
from hipfront.simulate.protocol import ObjectRow, Size, Space


class Placement(NamedTuple):
    objects: list[ObjectRow]
    regions: list[bytes]
    arrays: list[tuple[Array, ObjectRow]]

    def write_back(self, changed: Mapping[int, bytearray]) -> None:
        for array, row in self.arrays:
            if row.region in changed and row.space is Space.GLOBAL:
                array.bytes[:] = np.frombuffer(changed[row.region], np.uint8, row.size, row.start)


def launch_data(grid: Size, block: Size, shared_bytes: int, shared_size: int) -> tuple[bytes, bytes]:
    """The hidden arguments of code object version 5, and HSA's dispatch packet."""
    dimensions = 3
    hidden = bytearray(256)
    struct.pack_into("<3I3H", hidden, 0, *grid, *block)
    struct.pack_into("<H", hidden, 64, dimensions)
    struct.pack_into("<I", hidden, 120, shared_bytes)
    threads = [blocks * size for blocks, size in zip(grid, block, strict=True)]
    return bytes(hidden), struct.pack("<2xH3H2x3I4xI32x", dimensions, *block, *threads, shared_size)


def _join_overlaps(arrays: Mapping[Storage, Array], regions: list[bytes]) -> dict[Storage, ObjectRow]:
    rows: dict[Storage, ObjectRow] = {}
    first = 0
    for storage, array in sorted(arrays.items(), key=lambda pair: pair[1].start):
        if not rows or array.start >= first + len(regions[-1]):
            regions.append(b"")
            first = array.start
        regions[-1] += array.bytes[first + len(regions[-1]) - array.start :].tobytes()
        space = storage.space if array.bytes.flags.writeable else Space.CONSTANT
        rows[storage] = ObjectRow(array.start - first, array.bytes.size, 0, space, len(regions) - 1)
    return rows


def place(
    prepared: Prepared, arrays: Mapping[Storage, Array], contents: Mapping[Storage, bytes], shared_bytes: int
) -> Placement:
    regions: list[bytes] = []
    rows = _join_overlaps(arrays, regions)
    for storage in prepared.objects:
        if storage.space is Space.SHARED:
            size = shared_bytes if storage.size is None else storage.size
            rows[storage] = ObjectRow(storage.start or 0, size, 0, storage.space, 0)
        elif storage.space is Space.PRIVATE:
            rows[storage] = ObjectRow(
                storage.start or 0, storage.size or 0, storage.size or 0, storage.space, 0
            )
        elif storage not in rows:
            regions.append(contents.get(storage, storage.contents))
            rows[storage] = ObjectRow(0, len(regions[-1]), 0, storage.space, len(regions) - 1)
    objects = [rows[storage] for storage in prepared.objects]
    return Placement(objects, regions, [(array, rows[storage]) for storage, array in arrays.items()])
