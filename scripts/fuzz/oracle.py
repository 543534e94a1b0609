"""Clang's verdict on an input that hipfront accepts."""

import difflib
import re
import runpy
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from hipfront.target.vendors import NVPTX
from scripts.fuzz.faults import Fault, attempt, general
from scripts.learn.clang import TRIPLE, Answer, Clang

# hipfront knows these words without a header.
KEYWORDS = [
    *(f"-D__{name}__=__attribute__(({name}))" for name in ("host", "device", "global", "shared", "constant")),
    "-D__forceinline__=inline __attribute__((always_inline))",
    "-D__grid_constant__=__attribute__((grid_constant))",
    "-D__align__(n)=__attribute__((aligned(n)))",
]
AMD_LAUNCH_BOUNDS = (
    "-D__launch_bounds__(n,...)=__attribute__((amdgpu_flat_work_group_size(1, n)"
    " __VA_OPT__(, amdgpu_waves_per_eu(__VA_ARGS__))))"
)
NVIDIA_LAUNCH_BOUNDS = "-D__launch_bounds__(...)=__attribute__((launch_bounds(__VA_ARGS__)))"
FAST_MATH = re.compile(r" (?:contract|reassoc|arcp)\b")
KERNEL = re.compile(r"define .*\b(?:amdgpu|ptx)_kernel ")
# The first two need HIP's headers. docs/language.md lists the others as differences.
EXCUSED = re.compile(
    "hipConfigureCall|file not found|never produces a constant expression|is not a literal type"
    "|in global initializer"
)
FIRST_ERROR = re.compile(r"^<stdin>:(\d+):(\d+): (?:fatal )?error: (.*)", re.M)

Entities = dict[str, list[str]]  # the canonical lines of each symbol


class Oracle:
    """`canonical_ir` is the conformance suite's file of that name. Without it, no IR is compared."""

    def __init__(self, clang: Path, canonical_ir: Path | None = None) -> None:
        self.clang = Clang(clang)
        self.module = runpy.run_path(str(canonical_ir))["Module"] if canonical_ir else None

    @cached_property
    def host_library_flags(self) -> list[str]:
        """What the driver would add for this machine's C++ library."""
        listing = self.clang.run(["-x", "c++", "-E", "-v", "-"]).messages.partition("<...>")[2]
        folders = [
            word for folder in re.findall(r"^ (/\S+)$", listing, re.M) for word in ("-isystem", folder)
        ]
        host = self.clang.run(["-dumpmachine"]).checked().strip()
        return ["-aux-triple", host, "-fgnuc-version=4.2.1", *folders]

    def compile(self, source: str, flags: Sequence[str], warnings: bool = False) -> Answer:
        triple = triple_of(flags)
        bounds = AMD_LAUNCH_BOUNDS if triple == TRIPLE else NVIDIA_LAUNCH_BOUNDS
        language = ["-x", "hip", "-fcuda-is-device", "-fno-caret-diagnostics", *KEYWORDS, bounds]
        language += [] if warnings else ["-w"]
        return self.clang.run(
            ["-cc1", "-triple", triple, *language, *flags, "-emit-llvm", "-o", "-", "-"], source
        )

    def reprint(self, ir: str, flags: Sequence[str]) -> Answer:
        only_read = ["-emit-llvm", "-disable-llvm-passes", "-x", "ir"]
        return self.clang.run(["-cc1", "-triple", triple_of(flags), *only_read, "-o", "-", "-"], ir)

    def entities(self, ir: str) -> Entities:
        return self.module(ir).entities() if self.module else {}

    def judge(self, source: str, flags: Sequence[str], ir: str, answer: Answer) -> Fault | None:
        return self.compare(answer.output, ir, flags) if answer.ok else rejection(source, flags, ir, answer)

    def compare(self, theirs: str, ours: str, flags: Sequence[str]) -> Fault | None:
        if self.entities(theirs) == self.entities(ours):
            return None
        want, got = self.reprint(theirs, flags), self.reprint(ours, flags)
        if not want.ok:
            print("Clang cannot read its own IR, so this input is not compared", flush=True)
            return None
        if not got.ok:
            return Fault(f"invalid IR: {general(got.messages.partition('error: ')[2])}", got.messages)
        wanted, found = self.entities(want.output), self.entities(got.output)
        lines = difference(wanted, found)
        kind = kernel_change(wanted, found) or code_change(wanted, found)
        return Fault(kind, "\n".join(lines)) if lines else None


def triple_of(flags: Sequence[str]) -> str:
    if "-triple" in flags:
        return flags[flags.index("-triple") + 1]
    return NVPTX.triple if any(flag.startswith("sm_") for flag in flags) else TRIPLE


def kernel_change(wanted: Entities, found: Entities) -> str | None:
    theirs, ours = (
        {symbol: lines[0] for symbol, lines in entities.items() if KERNEL.match(lines[0])}
        for entities in (wanted, found)
    )
    if theirs.keys() > ours.keys():
        return "missing kernels"
    if theirs.keys() < ours.keys():
        return "extra kernels"
    if theirs.keys() != ours.keys():
        return "other kernel symbols"
    return "other kernel arguments or attributes" if theirs != ours else None


def code_change(wanted: Entities, found: Entities) -> str:
    """Looks past the fast-math flags, which one pragma changes on every kind of instruction."""
    theirs, ours = (
        {symbol: [FAST_MATH.sub("", line) for line in lines] for symbol, lines in entities.items()}
        for entities in (wanted, found)
    )
    return (
        f"other IR: {first_change(difference(theirs, ours))}" if theirs != ours else "other fast-math flags"
    )


def difference(wanted: Entities, found: Entities) -> list[str]:
    return [
        line
        for symbol in wanted | found
        for line in difflib.unified_diff(
            wanted.get(symbol, []), found.get(symbol, []), f"Clang {symbol}", "ours", lineterm="", n=2
        )
    ]


def first_change(diff: Sequence[str]) -> str:
    """The first words of the first line that each side has alone."""
    sides = [next((line for line in diff[2:] if line[0] == sign), sign) for sign in "-+"]
    return " ".join(" ".join(re.sub(r"[%@]\S+|=", "", line).split()[:3]) for line in sides)[:100]


def rejection(source: str, flags: Sequence[str], ir: str, answer: Answer) -> Fault | None:
    error = FIRST_ERROR.search(answer.messages)
    if error is None or EXCUSED.search(error[3]):
        return None
    place = sum(map(len, source.splitlines(keepends=True)[: int(error[1]) - 1])) + int(error[2]) - 1
    if not is_read(source, flags, place) or is_in_unused_template(source, flags, ir, place):
        return None
    return Fault(f"Clang rejects: {general(error[3])}", answer.messages)


def is_read(source: str, flags: Sequence[str], place: int) -> bool:
    """Whether hipfront parses this place, which it does not in a host body."""
    return attempt(f"{source[:place]} else do {source[place:]}", flags).ir is None


def is_in_unused_template(source: str, flags: Sequence[str], ir: str, place: int) -> bool:
    for keyword in re.finditer(r"\btemplate\s*<", source[: place + len("template <")]):
        end = declaration_end(source, keyword.start())
        if place < end and attempt(source[: keyword.start()] + source[end:], flags).ir == ir:
            return True
    return False


def declaration_end(source: str, start: int) -> int:
    depth = 0
    for mark in re.finditer("[{};]", source[start:]):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth <= 0:
            return start + mark.end()
    return len(source)
