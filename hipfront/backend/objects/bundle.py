"""Put the code objects for several targets in one file, in the binary format of clang-offload-bundler."""

from collections.abc import Mapping
from struct import Struct
from typing import Final

MAGIC: Final = b"__CLANG_OFFLOAD_BUNDLE__"
ALIGNMENT: Final = 4096
# The format demands an entry for the host. It is empty, and loaders skip it.
HOST: Final = "host-x86_64-unknown-linux-gnu-"
DEVICE: Final = "hipv4-amdgcn-amd-amdhsa--"
_ENTRY: Final = Struct("<QQQ")  # offset, size, length of the ID


def bundle(objects: Mapping[str, bytes]) -> bytes:
    """`objects` is keyed by target ID, such as `gfx942:xnack-`."""
    entries = [(HOST.encode(), b""), *(((DEVICE + name).encode(), objects[name]) for name in sorted(objects))]
    header = bytearray(MAGIC + len(entries).to_bytes(8, "little"))
    start = len(header) + sum(_ENTRY.size + len(name) for name, _ in entries)
    body = bytearray()
    for name, data in entries:
        body += bytes(-(start + len(body)) % ALIGNMENT)
        header += _ENTRY.pack(start + len(body), len(data), len(name)) + name
        body += data
    return bytes(header + body)
