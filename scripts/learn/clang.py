"""Runs the Clang that the tables are learned from."""

import os
import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from hipfront.target.vendors import AMDGCN, NVPTX, Vendor

TRIPLE = AMDGCN.triple
PREFIX = "__builtin_amdgcn_"
_NAMES = {AMDGCN: PREFIX, NVPTX: "__(?:nvvm_|[bdhi]?mma_|builtin_ptx_|syncthread)"}

Item = TypeVar("Item")
Result = TypeVar("Result")


class Answer(NamedTuple):
    ok: bool
    output: str
    messages: str

    def checked(self) -> str:
        if not self.ok:
            raise RuntimeError(f"Clang failed:\n{self.messages[:4000]}")
        return self.output


class Clang:
    def __init__(self, path: Path, cpu_seconds: int = 0, vendor: Vendor = AMDGCN) -> None:
        self.path = path
        self.vendor = vendor
        # Unlike a timeout, this limit ignores the machine's load, and makes Clang say where it was.
        self.launcher = ["sh", "-c", f'ulimit -St {cpu_seconds}; exec "$@"', "sh"] if cpu_seconds else []

    def run(self, arguments: Sequence[str], source: str = "") -> Answer:
        # Symbolising the stack would take most of the time of a probe that crashes the back end.
        environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1", "LLVM_DISABLE_CRASH_REPORT": "1"}
        done = subprocess.run(
            [*self.launcher, self.path, *arguments],
            input=source,
            capture_output=True,
            text=True,
            errors="replace",
            env=environment,
            check=False,
        )
        return Answer(done.returncode == 0, done.stdout, done.stderr)

    def cc1(self, source: str, *arguments: str, cpu: str = "", flags: Iterable[str] = ()) -> Answer:
        """Compile HIP device code, or what a `-x` among the arguments says."""
        command = ["-cc1", "-triple", self.vendor.triple, "-fno-caret-diagnostics"]
        command += ["-fnative-half-arguments-and-returns"] if self.vendor is NVPTX else []
        command += [] if "-x" in arguments else ["-x", "hip", "-fcuda-is-device"]
        command += ["-target-cpu", cpu] if cpu else []
        command += [word for flag in flags for word in ("-target-feature", flag)]
        return self.run([*command, *arguments, "-o", "-", "-"], source)

    def available(self, names: Iterable[str], cpu: str, flags: Iterable[str] = ()) -> set[str]:
        """The names for which `__has_builtin` holds."""
        source = "".join(f"#if __has_builtin({name})\n{name}\n#endif\n" for name in names)
        return set(self.cc1(source, "-E", "-P", cpu=cpu, flags=flags).checked().split())

    @cached_property
    def version(self) -> str:
        return self.run(["-dumpversion"]).checked().strip()

    @cached_property
    def builtin_names(self) -> list[str]:
        return sorted(self.strings("libclang-cpp", _NAMES[self.vendor] + r"\w+"))

    @cached_property
    def intrinsic_names(self) -> set[str]:
        """Those of the GPUs, without the suffixes of overloaded types."""
        return self.strings("libLLVM", r"llvm\.(?:amdgcn|nvvm)\.[\w.]+")

    def strings(self, library: str, pattern: str) -> set[str]:
        """No flag lists these names, so find them among the strings of Clang and its library."""
        binary = self.path.resolve()
        files = {binary, *(path.resolve() for path in binary.parent.parent.glob(f"lib*/{library}*"))}
        whole = re.compile(pattern.encode() + rb"(?=\0)")
        return {name.decode() for path in files for name in whole.findall(path.read_bytes())}


def in_parallel(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


def errors_by_line(answer: Answer) -> dict[int, str]:
    """The first error of each line, counting lines from 0."""
    found = re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", answer.messages, re.MULTILINE)
    return {int(line) - 1: message for line, message in reversed(found)}


def search(pattern: str, text: str) -> str:
    """The first group of a pattern that must match."""
    match = re.search(pattern, text, re.MULTILINE)
    if match is None:
        raise RuntimeError(f"expected {pattern!r} in Clang's answer:\n{text[:2000]}")
    return match[1]
