"""Which of our headers stands in for a file of an installed ROCm or CUDA.

Builds put those toolkits on the search path for their libraries, such as rocPRIM. Their runtime headers
lean on a real standard library, so we read our own in their place.
"""

from __future__ import annotations

import os
from typing import Final

from hipfront.source.disk import DiskSnapshot

# A folder of ours, and the files beside a header by which the toolkit's folder is told from a program's.
_LANDMARKS: Final = {
    "hip": ("hip_version.h", "amd_detail/amd_hip_common.h"),
    "cuda": ("crt/host_defines.h",),
}
_DEEPEST: Final = 3  # folders from a toolkit's own down to a header, that one included


def toolkit_folders(folder: str, disk: DiskSnapshot) -> list[str]:
    """Our folders that `folder` corresponds to, if it is a toolkit's or lies in one."""
    parts = os.path.abspath(folder).split(os.sep)
    return [
        "/".join([ours, *parts[depth:]])
        for depth in range(len(parts), max(len(parts) - _DEEPEST, 0), -1)
        for ours, landmarks in _LANDMARKS.items()
        if any(disk.is_file(os.sep.join([*parts[:depth], landmark])) for landmark in landmarks)
    ]
