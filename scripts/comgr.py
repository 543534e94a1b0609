"""Read code objects with AMD's comgr, as the HIP runtime does. It needs no GPU."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_size_t, c_uint64
from pathlib import Path
from typing import NamedTuple

EXECUTABLE, BUNDLE = 0x8, 0x10
SYMBOL_SIZE, SYMBOL_VALUE = 3, 5


class ComgrError(Exception):
    pass


class Descriptor(NamedTuple):
    address: int
    size: int


class _BundleEntry(ctypes.Structure):
    _fields_ = (("isa", c_char_p), ("size", c_size_t), ("offset", c_uint64))


class Comgr:
    def __init__(self, library: Path) -> None:
        self._library = ctypes.CDLL(str(library))

    def _call(self, name: str, *arguments: object) -> None:
        if status := self._library[f"amd_comgr_{name}"](*arguments):
            raise ComgrError(f"amd_comgr_{name} gives status {status}")

    def _get(self, name: str, *arguments: object) -> c_uint64:
        """Handles, sizes and addresses are all 64 bits, and come back through the last argument."""
        self._call(name, *arguments, byref(result := c_uint64()))
        return result

    def _field(self, node: c_uint64, key: bytes) -> bytes:
        field, size = self._get("metadata_lookup", node, key), c_size_t()
        self._call("get_metadata_string", field, byref(size), None)
        self._call("get_metadata_string", field, byref(size), text := ctypes.create_string_buffer(size.value))
        return text.value

    @contextmanager
    def _load(self, kind: int, contents: bytes) -> Iterator[c_uint64]:
        data = self._get("create_data", kind)
        self._call("set_data", data, c_size_t(len(contents)), contents)
        yield data
        self._call("release_data", data)

    def descriptors(self, code_object: bytes) -> dict[str, Descriptor]:
        """Of each kernel in the metadata, looked up in the dynamic symbols."""
        found = {}
        with self._load(EXECUTABLE, code_object) as data:
            kernels = self._get("metadata_lookup", self._get("get_data_metadata", data), b"amdhsa.kernels")
            for index in range(self._get("get_metadata_list_size", kernels).value):
                kernel = self._get("index_list_metadata", kernels, c_size_t(index))
                symbol = self._get("symbol_lookup", data, self._field(kernel, b".symbol"))
                facts = (self._get("symbol_get_info", symbol, fact) for fact in (SYMBOL_VALUE, SYMBOL_SIZE))
                found[self._field(kernel, b".name").decode()] = Descriptor(*(fact.value for fact in facts))
        return found

    def unbundle(self, bundle: bytes, targets: Sequence[str]) -> dict[str, bytes]:
        wanted = [_BundleEntry(f"amdgcn-amd-amdhsa--{target}".encode()) for target in targets]
        entries = (_BundleEntry * len(targets))(*wanted)
        with self._load(BUNDLE, bundle) as data:
            self._call("lookup_code_object", data, entries, c_size_t(len(targets)))
        return {t: bundle[e.offset : e.offset + e.size] for t, e in zip(targets, entries, strict=True)}
