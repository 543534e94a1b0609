"""The RUN lines that are for the host, SPIR-V or OpenCL, which hipfront does not compile for."""

from __future__ import annotations

import re
from typing import Final

from hipfront.testing.script import REVEAL, RunLine

_COMPILER: Final = re.compile(r"(?:^|[|&;]|\bnot)\s*(?:hipfront|llc|opt)\s")
_TRIPLE: Final = re.compile(r'\s"?--?(?:m?triple|target)"?(?:=|\s+)"?(\w+)')
_GPUS: Final = ("amdgcn", "amdgpu", "nvptx", "r600")
_SIGNS: Final = {
    "SPIR-V": re.compile(r"=(?:\S*,)?amdgcnspirv\b|--offload=spirv"),
    "OpenCL": re.compile(
        r"\s-x\s*cl(?:cpp)?\b|\s-cl-std=|^(?!.*\s-x\s*(?:hip|cuda)\b).*\.cl(?:cpp)?(?:\s|$)"
    ),
    "the host": re.compile(r"\s--(?:cuda|offload)-host-only\b"),
}
_WRITTEN: Final = re.compile(r"(?:\s-o\s*|>\s*)([^\s|&;-][^\s|&;]*)")


def _foreign_target(command: str) -> str:
    if not _COMPILER.search(command):
        return ""
    for architecture in _TRIPLE.findall(command):
        if architecture.startswith("spir"):
            return "SPIR-V"
        # To Clang's driver, the target is the host's even when it compiles only device code.
        if not architecture.startswith(_GPUS) and not re.search(r"--(?:cuda|offload)-device-only", command):
            return "the host"
    return next((name for name, sign in _SIGNS.items() if sign.search(command)), "")


def unsupported_lines(lines: list[RunLine]) -> dict[int, str]:
    """What each such line is for, by its number. A line that reads what one of them writes is one too."""
    found: dict[int, str] = {}
    unwritten: dict[str, str] = {}
    for number, command in lines:
        written = [path for path in _WRITTEN.findall(command) if path.translate(REVEAL) != "/dev/null"]
        read = [word for word in re.split(r"[\s|&;<>=]+", command) if word not in written]
        target = _foreign_target(command) or next((unwritten[word] for word in read if word in unwritten), "")
        if target:
            found[number] = target
            unwritten.update(dict.fromkeys(written, target))
        else:
            unwritten = {path: target for path, target in unwritten.items() if path not in written}
    return found
