"""The library's wave, grid and host functions, with a thread for each lane and a model of AMD's runtime."""

import ctypes
import re
import struct
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_bool, c_char_p, c_float, c_int32, c_uint32, c_uint64, c_void_p

import numpy as np
import pytest
from llvmlite import binding

from hipfront.api import read_options
from hipfront.library.building import text_for
from scripts.library.on_cpu import OnCpu, load, retargeted

here = threading.local()  # has `lane`, `wave`, `hidden`, and for a grid `item` and `group`
interrupts = []


class Wave:
    def __init__(self, lanes):
        self.lanes, self.values = lanes, {}
        self.barrier = threading.Barrier(len(lanes), timeout=30)

    def exchange(self, value=None):
        """What each lane gave. A lane that is not active has rubbish."""
        self.values[here.lane] = value
        self.barrier.wait()
        values = dict(self.values)
        self.barrier.wait()
        return values


def ballot(vote):
    return sum(vote << lane for lane, vote in here.wave.exchange(vote).items())


def nothing(*_):
    time.sleep(0)


U32, U64 = c_uint32, c_uint64
INTRINSICS = {
    "ballot.i32": (ballot, U32, c_bool),
    "ballot.i64": (ballot, U64, c_bool),
    "mbcnt.lo": (lambda mask, n: n + (mask % 2**here.lane).bit_count(), U32, U32, U32),
    "mbcnt.hi": (lambda mask, n: n + ((mask << 32) % 2**here.lane).bit_count(), U32, U32, U32),
    "readlane.i32": (lambda x, lane: here.wave.exchange(x).get(lane, 999), U32, U32, U32),
    "readfirstlane.i32": (lambda x: here.wave.exchange(x)[min(here.wave.lanes)], U32, U32),
    "ds.swizzle": (
        lambda x, pattern: here.wave.exchange(x).get(here.lane ^ pattern >> 10, 999),
        U32,
        U32,
        U32,
    ),
    "wave.barrier": (lambda: here.wave.exchange() and None, None),
    "s.barrier": (lambda: here.wave.exchange() and None, None),
    "s.sleep": (nothing, None, U32),
    "s.sendmsg": (lambda *operands: interrupts.append(operands), None, U32, U32),
    "implicitarg.ptr": (lambda: ctypes.addressof(here.hidden), c_void_p),
    "dispatch.ptr": (lambda: ctypes.addressof(here.packet), c_void_p),
    **{f"workitem.id.{axis}": (lambda n=n: here.item[n], U32) for n, axis in enumerate("xyz")},
    **{f"workgroup.id.{axis}": (lambda n=n: here.group[n], U32) for n, axis in enumerate("xyz")},
}
CALLBACKS = {name: ctypes.CFUNCTYPE(*types)(function) for name, (function, *types) in INTRINSICS.items()}


class Ockl:
    def __init__(self, names, chip="gfx942", *flags):
        text = text_for([f"__ockl_{name}" for name in names], read_options(chip, flags))
        text = re.sub(r"(?m)^declare .*@llvm\.amdgcn\..*", lambda line: line[0].replace("llvm.", ""), text)
        for name, callback in CALLBACKS.items():
            binding.add_symbol(f"amdgcn.{name}", ctypes.cast(callback, c_void_p).value)
        self.engine = load(retargeted(text.replace("@llvm.amdgcn.", "@amdgcn.").replace(" immarg", "")))

    def function(self, name, *types):
        return ctypes.CFUNCTYPE(*types)(self.engine.get_function_address(f"__ockl_{name}"))


def run_waves(waves, work, hidden=None):
    """Gives the result of each lane of each wave."""

    def run(wave, lane):
        here.wave, here.lane, here.hidden = wave, lane, hidden
        return work(waves.index(wave), lane)

    places = [(wave, lane) for wave in waves for lane in wave.lanes]
    with ThreadPoolExecutor(len(places)) as pool:
        return [future.result(60) for future in [pool.submit(run, *place) for place in places]]


def memory(layout, *values):
    return ctypes.create_string_buffer(struct.pack(layout, *values), 256)


@pytest.mark.parametrize("version", [4, 6])
def test_work_item_queries_give_their_values(version):
    expected = {
        "local_id": [1, 2, 3, 0],
        "group_id": [4, 5, 6, 0],
        "local_size": [8, 2, 32, 1],
        "enqueued_local_size": [8, 16, 32, 1],
        "num_groups": [10, 6, 30, 1],
        "global_size": [80, 82, 960, 1],
        "global_offset": [100, 200, 300, 0],
        "global_id": [133, 282, 495, 0],
    }
    whole = {
        "work_dim": 3,
        "local_linear_id": (3 * 2 + 2) * 8 + 1,
        "global_linear_id": (195 * 82 + 82) * 80 + 33,
    }
    ockl = Ockl([f"get_{name}" for name in expected | whole], "gfx942", f"-mcode-object-version={version}")
    here.item, here.group = (1, 2, 3), (4, 5, 6)
    here.packet = memory("6H3I", 0, 3, 8, 16, 32, 0, 80, 82, 960)
    here.hidden = memory("3I6H16x3QH", 10, 5, 30, 8, 16, 32, 0, 2, 0, 100, 200, 300, 3)
    if version == 4:
        here.hidden = memory("3Q", 100, 200, 300)
    assert {name: [*map(ockl.function(f"get_{name}", U64, U32), range(4))] for name in expected} == expected
    assert {name: ockl.function(f"get_{name}", U32)() for name in whole} == whole


@pytest.mark.parametrize(
    ("chip", "lanes"), [("gfx942", range(64)), ("gfx1100", range(32)), ("gfx942", [3, 4, 31, 40, 63])]
)
def test_reductions_scans_and_votes_are_over_the_active_lanes(chip, lanes):
    values = [(lane * 37 % 23 - 9) * (2**33 + 1) for lane in lanes]
    small = [value // 2**33 for value in values]
    names = ["wfred_add_i64", "wfscan_max_i32", "wfscan_add_f32", "wfall_i32", "wfany_i32", "activelane_u32"]
    ockl = Ockl(names, chip)

    def work(_, lane):
        index = lanes.index(lane)
        return (
            ockl.function("wfred_add_i64", ctypes.c_int64, ctypes.c_int64)(values[index]),
            ockl.function("wfscan_max_i32", c_int32, c_int32, c_bool)(small[index], False),
            ockl.function("wfscan_add_f32", c_float, c_float, c_bool)(small[index], True),
            ockl.function("wfall_i32", c_bool, U32)(lane != 4),
            ockl.function("wfany_i32", c_bool, U32)(lane == 4),
            ockl.function("activelane_u32", U32)(),
        )

    assert run_waves([Wave(lanes)], work) == [
        (sum(values), max([-(2**31), *small[:index]]), sum(small[: index + 1]), False, True, index)
        for index in range(len(lanes))
    ]


@pytest.mark.parametrize(
    ("name", "count"), [("sdot2", 2), ("udot2", 2), ("sdot4", 4), ("udot4", 4), ("sdot8", 8)]
)
def test_dot_products_on_a_chip_without_the_instruction(name, count):
    kind, width = "i" if name[0] == "s" else "u", 32 // count
    limits = np.iinfo(f"{kind}4")
    x, y = np.random.default_rng(0).integers(0, 2**32, (2, 50), np.uint32)
    starts = np.resize([0, limits.max, limits.min], 50)

    def fields(words):
        return np.array(
            [(words << shift).view(f"{kind}4") >> 32 - width for shift in range(0, 32, width)], int
        )

    exact = (fields(x) * fields(y)).sum(axis=0) + starts
    operands = [words.view(f"{kind}{width // 8 or 4}").reshape(50, -1) for words in (x, y)]
    library = OnCpu([f"__ockl_{name}"], "gfx900")
    assert (library(f"__ockl_{name}", *operands, starts, [False] * 50) == exact.astype(f"{kind}4")).all()
    assert (
        library(f"__ockl_{name}", *operands, starts, [True] * 50) == exact.clip(limits.min, limits.max)
    ).all()


def test_no_block_passes_a_grid_barrier_before_all_have_come():
    ockl, blocks, arrivals = Ockl(["grid_sync", "grid_is_valid"]), 3, []
    cooperation = memory("")
    hidden = memory("3I6H64xQ", blocks, 1, 1, 2, 1, 1, 0, 0, 0, ctypes.addressof(cooperation))

    def work(block, thread):
        here.item, here.group, counts = (thread, 0, 0), (block, 0, 0), []
        for turn in range(4):
            time.sleep(0.003 * (block == turn % blocks))
            arrivals.append(turn)
            ockl.function("grid_sync", None)()
            counts.append(arrivals.count(turn))
        return counts, ockl.function("grid_is_valid", U32)()

    assert run_waves([Wave([0, 1]) for _ in range(blocks)], work, hidden) == [([6] * 4, 1)] * 6
    assert struct.unpack_from("32x2I", cooperation) == (0, 4)
    here.hidden = memory("")
    assert not ockl.function("grid_is_valid", U32)()


class Host:
    """The runtime's side of a buffer of four packets."""

    def __init__(self):
        self.headers, self.payloads = np.zeros((4, 3), np.uint64), np.zeros((4, 64, 8), np.uint64)
        self.headers[:, 0] = [0, 4, 1, 2]
        self.mailbox = np.zeros(1, np.uint64)
        self.doorbell = np.array([1, 0, self.mailbox.ctypes.data, 77], np.uint64)
        addresses = [array.ctypes.data for array in (self.headers, self.payloads, self.doorbell)]
        self.buffer = np.array([*addresses, 3, 0, 3], np.uint64)
        self.engine = load(
            "define i64 @take(ptr %p) { %top = atomicrmw xchg ptr %p, i64 0 acquire ret i64 %top }"
        )
        self.open, self.finished, self.requests, self.is_running = [], [], 0, True

    def stack(self, ticket):
        while ticket:
            index, ticket = ticket % 4, int(self.headers[ticket % 4, 0])
            yield index

    def serve(self):
        take = ctypes.CFUNCTYPE(U64, c_void_p)(self.engine.get_function_address("take"))
        while self.is_running:
            for index in self.stack(take(self.buffer[4:].ctypes.data)):
                _, active, service_and_control = self.headers[index].tolist()
                self.requests += service_and_control == 2 | 1 << 32
                for lane in range(64):
                    if active >> lane & 1:
                        self.answer(self.payloads[index, lane])
                self.headers[index, 2] = 2
            time.sleep(0.0002)

    def answer(self, words):
        descriptor = int(words[0])
        if descriptor & 1:
            words[0] = descriptor = descriptor % 256 - 1 | len(self.open) << 8
            self.open.append(b"")
        self.open[descriptor >> 8] += words[1 : 1 + (descriptor >> 5 & 7)].tobytes()
        if descriptor & 2:
            self.finished.append(self.open[descriptor >> 8])
            words[0] = len(self.open[descriptor >> 8])


@pytest.mark.parametrize(("version", "offset"), [(4, 24), (6, 80)])
def test_printf_sends_each_lanes_message_and_gives_back_its_packets(version, offset):
    names = ["printf_begin", "printf_append_string_n", "printf_append_args"]
    ockl, host = Ockl(names, "gfx942", f"-mcode-object-version={version}"), Host()
    texts = [b"%d%s", b"seven.." * 8, b"long " * 30]
    interrupts.clear()

    def work(wave, lane):
        append_string = ockl.function(names[1], U64, U64, c_char_p, U64, U32)
        message = append_string(ockl.function(names[0], U64, U64)(0), texts[wave], len(texts[wave]) + 1, 0)
        message = ockl.function(names[2], U64, U64, U32, *[U64] * 7, U32)(message, 2, lane, 5, *[9] * 5, 0)
        return append_string(message, None, 0, 1)

    server = threading.Thread(target=host.serve)
    server.start()
    try:
        waves = [Wave([0]), Wave([2, 5]), Wave([33, 63])]
        results = run_waves(waves, work, memory(f"{offset}xQ", host.buffer.ctypes.data))
    finally:
        host.is_running = False
        server.join()
    expected = [
        bytes(8) + text + bytes(8 - len(text) % 8) + struct.pack("3Q", lane, 5, 0)
        for text, wave in zip(texts, waves, strict=True)
        for lane in wave.lanes
    ]
    assert sorted(host.finished) == sorted(expected)
    assert results == [*map(len, expected)]
    assert sorted(host.stack(int(host.buffer[3]))) == [0, 1, 2, 3]
    assert host.doorbell[1] == host.requests == len(interrupts) == 4 + 5 + 6
    assert (host.mailbox[0], interrupts[0]) == (77, (1, 77))
