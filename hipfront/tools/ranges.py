"""`-nvvm-intr-range`: marks each read of a special register with the values that the hardware allows."""

import re

from .ir_text import IRText, Span

_PREFIX = "llvm.nvvm.read.ptx.sreg."
_WARP_SIZE = 32
_FIRST_WITH_WIDE_GRIDS = 30


def register_ranges(sm: int) -> dict[str, tuple[int, int]]:
    """The least value of each register, and one more than the greatest."""
    limits = {
        "tid": (1024, 1024, 64),
        "ctaid": (2**31 - 1 if sm >= _FIRST_WITH_WIDE_GRIDS else 65535, 65535, 65535),
    }
    ranges = {"laneid": (0, _WARP_SIZE), "warpsize": (_WARP_SIZE, _WARP_SIZE + 1)}
    for index, sizes in limits.items():
        for axis, size in zip("xyz", sizes, strict=True):
            ranges[f"{index}.{axis}"] = 0, size
            ranges[f"n{index}.{axis}"] = 1, size + 1
    return ranges


def add_ranges(printed: str, sm: int) -> str:
    """For a module as LLVM prints it, with an instruction on each line. A `!range` that is there stays."""
    ir, ranges = IRText(printed), register_ranges(sm)
    first = 1 + max(map(int, re.findall(r"^!(\d+) =", printed, re.MULTILINE)), default=-1)
    nodes: dict[tuple[int, int], int] = {}
    edits: list[tuple[Span, str]] = []
    for call in ir.calls((_PREFIX,)):
        end = printed.index("\n", call.at)
        bounds = ranges.get(call.name.removeprefix(_PREFIX))
        if bounds and ", !range " not in ir.code[call.at : end]:
            edits.append(((end, end), f", !range !{nodes.setdefault(bounds, first + len(nodes))}"))
    definitions = [f"!{number} = !{{i32 {low}, i32 {high}}}\n" for (low, high), number in nodes.items()]
    return "".join([ir.with_edits(edits), *definitions])
