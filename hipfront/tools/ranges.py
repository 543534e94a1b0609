"""`nvvm-intr-range`: marks each read of a special register with the values that it can have."""

import math
import re
from typing import Final

from hipfront.tools.ir_text import Edit, Entity, IRText

Ranges = dict[str, tuple[int, int]]  # by register: the least value, and one more than the greatest

_PREFIX: Final = "llvm.nvvm.read.ptx.sreg."
_OLDEST_SM, _FIRST_WITH_WIDE_GRIDS = 20, 30
_BLOCK: Final = 1024, 1024, 64
_GRID: Final = 2**31 - 1, 65535, 65535
_WARP: Final[Ranges] = {"laneid": (0, 32), "warpsize": (32, 33)}
_RESULT: Final = re.compile(r"(?:range\(i32 (-?\d+), (-?\d+)\) )?i32 $")


def _indices(name: str, sizes: tuple[int, ...], limit: int = 2**32) -> Ranges:
    """The ranges of an index such as `tid`, and of its count, `ntid`."""
    group, dot, index = name.rpartition(".")
    ranges = {}
    for axis, size in zip("xyz", sizes, strict=True):
        ranges[f"{name}.{axis}"] = 0, min(size, limit)
        ranges[f"{group}{dot}n{index}.{axis}"] = 1, min(size, limit) + 1
    return ranges


def _hardware(attributes: dict[str, str], sm: int) -> Ranges:
    chip = re.fullmatch(r"sm_(\d{1,9})[af]?", attributes.get("target-cpu", ""))
    is_wide = (sm or int(chip[1] if chip else _OLDEST_SM)) >= _FIRST_WITH_WIDE_GRIDS
    return _WARP | _indices("tid", _BLOCK) | _indices("ctaid", _GRID, _GRID[0 if is_wide else 1])


def _product(attributes: dict[str, str], *names: str) -> int:
    """The product of the sizes in the first of these attributes that is present, or 0."""
    sizes = next((attributes[name] for name in names if name in attributes), "")
    return math.prod(map(int, sizes.split(","))) if re.fullmatch(r"\d{1,9}(,\d{1,9}){0,2}", sizes) else 0


def _launch_bounds(attributes: dict[str, str]) -> Ranges:
    threads = _product(attributes, "nvvm.reqntid", "nvvm.maxntid")
    blocks = _product(attributes, "nvvm.cluster_dim", "nvvm.maxclusterrank")
    if not threads and not blocks:
        return {}
    ranges = _indices("tid", _BLOCK, threads or 2**32) | _indices("cluster.ctaid", _GRID, blocks or 2**32)
    if 0 < blocks < 2**31:
        ranges |= {"cluster.ctarank": (0, blocks), "cluster.nctarank": (1, blocks + 1)}
    return ranges


def add_ranges(printed: str, sm: int, uses_bounds: bool) -> str:
    """For a module as LLVM prints it. A call that has `!range` is left alone.

    The hardware's limits become `!range`, as they did up to LLVM 18. With `uses_bounds`, a kernel's launch
    bounds also become `range(...)`, as they have since. An `sm` of 0 stands for each function's own.
    """
    ir = IRText(printed)
    first = 1 + max(map(int, re.findall(r"^!(\d+) =", printed, re.MULTILINE)), default=-1)
    nodes: dict[tuple[int, int], int] = {}
    known: dict[Entity, tuple[Ranges, Ranges]] = {}
    edits: list[Edit] = []
    for call in ir.calls((_PREFIX,)):
        function, register = call.function, call.name.removeprefix(_PREFIX)
        if function not in known:
            own = ir.attributes(function)
            is_kernel = " ptx_kernel " in ir.code[function.start : function.at]
            known[function] = _hardware(own, sm), _launch_bounds(own) if uses_bounds and is_kernel else {}
        hardware, bounds = known[function]
        start, end = printed.rindex("\n", 0, call.at), printed.index("\n", call.at)
        result = _RESULT.search(printed, start, call.at)
        if not result or " call " not in ir.code[start : call.at] or ", !range " in ir.code[call.at : end]:
            continue
        if register in hardware:
            edits.append(
                ((end, end), f", !range !{nodes.setdefault(hardware[register], first + len(nodes))}")
            )
        if register in bounds:
            low, high = bounds[register]
            if result[1] and 0 <= int(result[1]) < int(result[2]):
                low, high = max(low, int(result[1])), min(high, int(result[2]))
            if low < high:
                edits.append((result.span(), f"range(i32 {low}, {high}) i32 "))
    definitions = [f"!{number} = !{{i32 {low}, i32 {high}}}\n" for (low, high), number in nodes.items()]
    return "".join([ir.with_edits(edits), *definitions])
