"""What the functions that NVIDIA's threads call together should give.

Each row is an expression of a thread's value `a`, and a function of the warp's values `v`, the thread's lane
`i` and the lanes `m` that take part, whose bits are `mask`.
"""

import operator
from functools import partial, reduce

WHOLE, SOME = 0xFFFFFFFF, 0xB5D3E6F2
INTEGERS = ("int", "unsigned", "long long", "unsigned long long")
NUMBERS = (*INTEGERS, "float", "double")
MOVABLE = (*NUMBERS, "short", "half", "__hip_bfloat16")


def bits(lanes):
    return sum(1 << lane for lane in lanes)


def at(lanes, i, step):
    """The lane `step` places on among `lanes`, or `i` itself if there is none."""
    place = lanes.index(i) + step
    return lanes[place] if 0 <= place < len(lanes) else i


def run_of(m, i, length):
    return m[m.index(i) // length * length :][:length]


def ranks(lanes, test):
    return bits(rank for rank, lane in enumerate(lanes) if test(lane))


SHUFFLES = {
    "__shfl{}a, 37)": lambda v, i, m: v[5],
    "__shfl{}a, threadIdx.x * 3, 8)": lambda v, i, m: v[i // 8 * 8 + i * 3 % 8],
    "__shfl_up{}a, 3)": lambda v, i, m: v[at(m, i, -3)],
    "__shfl_up{}a, 3, 8)": lambda v, i, m: v[at(run_of(m, i, 8), i, -3)],
    "__shfl_down{}a, 5)": lambda v, i, m: v[at(m, i, 5)],
    "__shfl_down{}a, 5, 16)": lambda v, i, m: v[at(run_of(m, i, 16), i, 5)],
    "__shfl_xor{}a, 21)": lambda v, i, m: v[i ^ 21],
    "__shfl_xor{}a, 9, 8)": lambda v, i, m: v[i ^ 9 if i & 8 else i],
}
VOTES = {
    "__ballot{}a & 1)": lambda v, i, m: bits(j for j in m if v[j] & 1),
    "__any{}a == 7)": lambda v, i, m: any(v[j] == 7 for j in m),
    "__all{}a != 7)": lambda v, i, m: all(v[j] != 7 for j in m),
}
MATCHES = {
    "__match_any{}a)": lambda v, i, m: bits(j for j in m if v[j] == v[i]),
    "__match_all{}a, &same)": lambda v, i, m: bits(m) * (len({v[j] for j in m}) == 1),
    "__match_all{}a, &same), same": lambda v, i, m: len({v[j] for j in m}) == 1,
}
REDUCTIONS = {
    "__reduce_add_sync": (operator.add, NUMBERS),
    "__reduce_min_sync": (min, NUMBERS),
    "__reduce_max_sync": (max, NUMBERS),
    "__reduce_and_sync": (operator.and_, INTEGERS),
    "__reduce_or_sync": (operator.or_, INTEGERS),
    "__reduce_xor_sync": (operator.xor, INTEGERS),
}
GROUP_OPERATIONS = {"plus": operator.add, "less": min, "greater": max}
GROUP_OPERATIONS |= {"bit_and": operator.and_, "bit_or": operator.or_, "bit_xor": operator.xor}
LANES = {
    "warpSize * 100 + __lane_id()": lambda v, i, m: 3200 + i,
    "__activemask()": lambda v, i, m: bits(m),
    "__ffsll(__activemask())": lambda v, i, m: m[0] + 1,
    "__ballot64(a & 1)": VOTES["__ballot{}a & 1)"],
    "__uni_sync(mask, a & 1)": lambda v, i, m: len({v[j] & 1 for j in m}) == 1,
    "__lanemask_eq()": lambda v, i, m: 1 << i,
    "__lanemask_lt()": lambda v, i, m: bits(j for j in m if j < i),
    "__lanemask_gt()": lambda v, i, m: bits(j for j in m if j > i),
    "row[lane] = a, __syncwarp(mask), row[31]": lambda v, i, m: v[31],
    "some.size() * 100 + some.thread_rank()": lambda v, i, m: len(m) * 100 + m.index(i),
    "row[lane] = a, some.sync(), row[31]": lambda v, i, m: v[31],
    "some.shfl(a, 3)": lambda v, i, m: v[m[3]],
    "some.shfl_up(a, 2)": lambda v, i, m: v[at(m, i, -2)],
    "some.shfl_down(a, 2)": lambda v, i, m: v[at(m, i, 2)],
    "some.ballot(a & 1)": lambda v, i, m: ranks(m, lambda j: v[j] & 1),
    "some.match_any(a)": lambda v, i, m: ranks(m, lambda j: v[j] == v[i]),
    "some.match_all(7, same)": lambda v, i, m: 2 ** len(m) - 1,
    "tiled_partition(some, 8).shfl(a, 1)": lambda v, i, m: v[run_of(m, i, 8)[1]],
    "tiled_partition(thread_group(some), 8).size()": lambda v, i, m: len(run_of(m, i, 8)),
    "binary_partition(some, a & 1).size()": lambda v, i, m: sum(v[j] & 1 == v[i] & 1 for j in m),
    "binary_partition(some, a & 1).meta_group_rank()": lambda v, i, m: v[i] & 1,
}
# Only every other tile takes part.
TILE_LANES = 0xFF00FF00
TILES = {
    "tile.size() * 100 + tile.thread_rank()": lambda v, i, m: 800 + i % 8,
    "tile.meta_group_size() * 100 + tile.meta_group_rank() % 4": lambda v, i, m: 800 + i // 8,
    "tile.shfl(a, 3)": lambda v, i, m: v[i // 8 * 8 + 3],
    "tile.shfl_up(a, 3)": lambda v, i, m: v[at(run_of(m, i, 8), i, -3)],
    "tile.shfl_down(a, 3)": lambda v, i, m: v[at(run_of(m, i, 8), i, 3)],
    "tile.shfl_xor(a, 3)": lambda v, i, m: v[i ^ 3],
    "tile.ballot(a & 1)": lambda v, i, m: ranks(run_of(m, i, 8), lambda j: v[j] & 1),
    "tile.any(a == 7)": lambda v, i, m: any(v[j] == 7 for j in run_of(m, i, 8)),
    "tile.all(a != 7)": lambda v, i, m: all(v[j] != 7 for j in run_of(m, i, 8)),
    "tile.match_any(a)": lambda v, i, m: ranks(run_of(m, i, 8), lambda j: v[j] == v[i]),
    "row[lane] = a, tile.sync(), row[lane ^ 7]": lambda v, i, m: v[i ^ 7],
    "row[lane] = a, tiled_partition(this_thread_block(), 4).sync(), row[lane ^ 3]": lambda v, i, m: v[i ^ 3],
}


def scanned(function, length, own, v, i, m):
    before = [v[j] for j in run_of(m, i, length) if j < i + own]
    return reduce(function, before) if before else 0


def rows():
    """The type of `a`, the lanes that take part, the expression, and the reference."""
    for opening in "(", "_sync(mask, ":
        for code, reference in SHUFFLES.items():
            yield from ((type, WHOLE, code.format(opening), reference) for type in MOVABLE)
        for mask in WHOLE, SOME:
            yield from (("int", mask, code.format(opening), reference) for code, reference in VOTES.items())
            for code, reference in MATCHES.items():
                yield from ((type, mask, code.format(opening), reference) for type in NUMBERS)
    for mask in WHOLE, SOME:
        yield from (("int", mask, code, reference) for code, reference in LANES.items())
        for name, (function, types) in REDUCTIONS.items():
            for type in types:
                yield type, mask, f"{name}(mask, a)", lambda v, i, m, f=function: reduce(f, [v[j] for j in m])
    for name, function in GROUP_OPERATIONS.items():
        for group, mask, length in ("some", SOME, 32), ("tile", TILE_LANES, 8):
            code = f"reduce({group}, a, {name}<int>())"
            yield (
                "int",
                mask,
                code,
                lambda v, i, m, f=function, n=length: reduce(f, [v[j] for j in run_of(m, i, n)]),
            )
            for scan, own in ("inclusive_scan", 1), ("exclusive_scan", 0):
                yield (
                    "int",
                    mask,
                    f"{scan}({group}, a, {name}<int>())",
                    partial(scanned, function, length, own),
                )
    yield from (("int", TILE_LANES, code, reference) for code, reference in TILES.items())


ROWS = [*rows()]
