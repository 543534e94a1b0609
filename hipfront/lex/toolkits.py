"""Which of our headers stands in for a file of an installed ROCm or CUDA.

Builds put those toolkits on the search path for their libraries, such as rocPRIM. Their runtime headers
lean on a real standard library, so we read our own in their place.
"""

from __future__ import annotations

import os
import posixpath
from typing import Final

from hipfront.source.disk import DiskSnapshot

# A folder of ours, and the files beside a header by which the toolkit's folder is told from a program's.
_LANDMARKS: Final = {
    "hip": ("hip_version.h", "amd_detail/amd_hip_common.h"),
    "cuda": ("crt/host_defines.h",),
}


def places_in_toolkits(path: str) -> list[tuple[str, str]]:
    """The folders that `path` could be a toolkit's header in, each with the name of ours for it."""
    parts = os.path.abspath(path).split(os.sep)
    places = []
    for depth in range(len(parts) - 1, max(len(parts) - 4, 0), -1):
        folder, name = os.sep.join(parts[:depth]), "/".join(parts[depth:])
        places += [(folder, posixpath.join(ours, name)) for ours in _LANDMARKS]
    return places


def is_toolkit(folder: str, own_name: str, disk: DiskSnapshot) -> bool:
    landmarks = _LANDMARKS[own_name.partition("/")[0]]
    return any(disk.is_file(os.path.join(folder, landmark)) for landmark in landmarks)
