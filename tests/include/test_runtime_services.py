"""The parts of hip_runtime.h that the conformance harness cannot run, on the CPU with stand-ins."""

import ctypes
import re
import struct
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cpu
import hipfront
import runtime_values
import values

LIBC = ctypes.CDLL(None)
WORD, INT = ctypes.c_uint64, ctypes.c_int
CONVERSION = re.compile(rb"%[-+ #0-9.*]*(?:hh|h|ll|l|z|j|t)?(.)")


def device(body, parameters="unsigned long *out"):
    return f"""#include <hip/hip_cooperative_groups.h>
        extern "C" __device__ void test({parameters}) {{ {body}; }}"""


def results(body, count=1, **settings):
    out = np.zeros(count, np.uint64)
    cpu.run(device(body), out, **settings)
    return out.tolist()


def c_format(format, *arguments):
    text = ctypes.create_string_buffer(1000)
    LIBC.snprintf(text, WORD(len(text)), format, *arguments)
    return text.value


class Console:
    """The host's end of printf. An argument arrives as a string, or as a word that the format explains."""

    def __init__(self):
        self.printed = b""
        self.stand_ins = {
            "__ockl_printf_begin": ctypes.CFUNCTYPE(WORD, WORD)(self._begin),
            "__ockl_printf_append_string_n": ctypes.CFUNCTYPE(WORD, WORD, WORD, WORD, INT)(self._string),
            "__ockl_printf_append_args": ctypes.CFUNCTYPE(WORD, WORD, INT, *[WORD] * 7, INT)(self._words),
        }

    def _begin(self, version):
        self._parts = []
        return 0

    def _string(self, message, address, size, is_last):
        return self._append([ctypes.string_at(address, size)], is_last)

    def _words(self, message, count, *rest):
        return self._append(rest[:count], rest[-1])

    def _append(self, parts, is_last):
        self._parts += parts
        if not is_last:
            return 0
        text = CONVERSION.sub(self._convert, self._parts.pop(0).removesuffix(b"\0"))
        self.printed += text
        return len(text)

    def _convert(self, found):
        count = found[0].count(b"*") + (found[1] != b"%")
        arguments, self._parts = self._parts[:count], self._parts[count:]
        if found[1] in b"aefgAEFG":
            arguments[-1] = ctypes.c_double(*struct.unpack("d", struct.pack("Q", arguments[-1])))
        return c_format(found[0], *[WORD(part) if isinstance(part, int) else part for part in arguments])


@pytest.mark.parametrize(
    ("format", "written", "passed"),
    [
        ("100%% plain", "", []),
        ("%d|%5u|%-6x|%+ld", "-1, 7u, 255, -(1L << 40)", [-1, 7, 255, ctypes.c_long(-(1 << 40))]),
        ("%c%hhd %hu %zu", "'a', char(-3), short(-1), sizeof(int)", [97, -3, -1, WORD(4)]),
        (
            "%f %.3e %g %a",
            "1.5f, -1e300, 0.1f, 0.1",
            [*map(ctypes.c_double, (1.5, -1e300, np.float32(0.1), 0.1))],
        ),
        ("[%s|%8s|%.2s]", '"", "ab", "xyz"', [b"", b"ab", b"xyz"]),
        ("%*.*f %p", "9, 2, 2.5, (void *)4096", [9, 2, ctypes.c_double(2.5), WORD(4096)]),
        ("%d," * 10, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10", range(1, 11)),
    ],
)
def test_printf_prints_what_c_prints(format, written, passed):
    console = Console()
    count = results(f'*out = printf("{format}"{", " * bool(written)}{written})', stand_ins=console.stand_ins)
    assert console.printed == c_format(format.encode(), *passed)
    assert count == [len(console.printed)]


def test_assert_prints_and_traps_only_on_failure():
    console, out = Console(), np.array([3, 0], np.uint64)
    with cpu.compiled(device("assert(*out % 3 == 0); ++out[1]"), 1, stand_ins=console.stand_ins) as test:
        test(out)
        assert (console.printed, out[1]) == (b"", 1)
        out[0] = 4
        with pytest.raises(cpu.TrapError):
            test(out)
    place = b"<source>:2: void test(unsigned long *)"
    assert console.printed == place + b": Device-side assertion `*out % 3 == 0' failed.\n"
    assert out[1] == 1


def test_abort_goes_no_further():
    out = np.zeros(1, np.uint64)
    with pytest.raises(cpu.TrapError):
        cpu.run(device("*out = 1; if (*out) abort(); *out = 2"), out)
    assert out[0] == 1


def test_malloc_and_free_use_the_heap():
    heap, calls = np.zeros(4, np.uint64), []
    stand_ins = {
        "__ockl_dm_alloc": ctypes.CFUNCTYPE(WORD, WORD)(lambda size: calls.append(size) or heap.ctypes.data),
        "__ockl_dm_dealloc": ctypes.CFUNCTYPE(None, WORD)(calls.append),
    }
    results("long *p = (long *)malloc(5L << 32); p[2] = 7; free(p)", stand_ins=stand_ins)
    assert (calls, heap.tolist()) == ([5 << 32, heap.ctypes.data], [0, 0, 7, 0])


def test_new_and_delete_use_the_heap():
    heap, calls = np.zeros(4, np.uint64), []
    stand_ins = {
        "__ockl_dm_alloc": ctypes.CFUNCTYPE(WORD, WORD)(lambda size: calls.append(size) or heap.ctypes.data),
        "__ockl_dm_dealloc": ctypes.CFUNCTYPE(None, WORD)(calls.append),
    }
    body = """static unsigned long count; struct Counted { __device__ ~Counted() { ++count; } };
        delete[] new char[0]; const std::nothrow_t &tag = std::nothrow; delete new (tag) int;
        delete[] new Counted[2];
        *out = count + sizeof(std::align_val_t)"""
    assert results(body, stand_ins=stand_ins) == [10]
    assert (calls, heap[0]) == ([1, heap.ctypes.data, 4, heap.ctypes.data, 10, heap.ctypes.data], 2)


def test_a_destroying_delete_takes_the_place_of_the_destructor():
    source = """#include <hip/hip_runtime.h>
        struct Node {
          __device__ ~Node();
          __device__ void operator delete(Node *, std::destroying_delete_t);
        };
        static_assert(__is_same(decltype(std::destroying_delete), const std::destroying_delete_t));
        __global__ void k(Node *node) { delete node; }"""
    ir = hipfront.compile(source, "gfx942", ["-std=c++20"]).ir
    assert "@_ZN4NodedlEPS_St19destroying_delete_t(" in ir
    assert "NodeD1Ev" not in ir


def test_a_virtual_destructor_needs_no_heap_unless_there_is_one():
    shape = "#include <hip/hip_runtime.h>\nstruct Shape { __device__ virtual ~Shape() {} };\n"
    assert "dm_dealloc" not in hipfront.compile(shape + "__global__ void k() { Shape s; }", "gfx942").ir
    assert "dm_dealloc" in hipfront.compile(shape + "__global__ void k() { new Shape; }", "gfx942").ir


def test_clocks_give_all_the_bits_of_their_counters():
    cycles, ticks = iter(range(1 << 40, 1 << 41)), iter(range(1 << 50, 1 << 51))
    stand_ins = {
        "llvm.readcyclecounter": ctypes.CFUNCTYPE(WORD)(cycles.__next__),
        "llvm.readsteadycounter": ctypes.CFUNCTYPE(WORD)(ticks.__next__),
    }
    reads = ["clock()", "clock64()", "__clock()", "__clock64()", "wall_clock64()"]
    got = results(";".join(f"*out++ = {read}" for read in reads), 5, stand_ins=stand_ins)
    assert got == [*range(1 << 40, (1 << 40) + 4), 1 << 50]


@pytest.mark.parametrize(
    ("chip", "registers", "expected"),
    [
        ("gfx900", {4: 0b10_0_0110 << 8 | 0xFFFF80FF}, 0b10_0110),
        ("gfx90a", {4: 0b101_0_0110 << 8 | 0xFFFF00FF}, 0b101_0110),
        ("gfx942", {4: 0b10_1_0110 << 8 | 0xFFFF80FF, 20: 0xF5}, 0b0101_10_0110),
        ("gfx1030", {23: 0b1_10_1_0_11_0110 << 10}, 0b10_0_0110_0),
        ("gfx1100", {23: 0b101_0_1_00_1001 << 10 | 0x3FF}, 0b101_1_1001_1),
    ],
)
def test_smid_joins_the_fields_of_the_hardware_registers(chip, registers, expected):
    def field(request):
        return registers[request % 64] >> (request >> 6) % 32 & 2 ** ((request >> 11) + 1) - 1

    stand_ins = {"llvm.amdgcn.s.getreg": ctypes.CFUNCTYPE(INT, INT)(field)}
    assert results("*out = __smid()", chip=chip, stand_ins=stand_ins) == [expected]


@pytest.mark.parametrize("is_valid", [False, True])
def test_a_grid_asks_the_device_library(is_valid):
    out, seen = np.zeros(2, np.uint64), []
    stand_ins = {
        "__ockl_grid_sync": ctypes.CFUNCTYPE(None)(lambda: seen.append(int(out[0]))),
        "__ockl_grid_is_valid": ctypes.CFUNCTYPE(INT)(lambda: is_valid),
    }
    body = "using G = cooperative_groups::grid_group; *out = 1; G::sync(); *out = 2; out[1] = G::is_valid()"
    cpu.run(device(body), out, stand_ins=stand_ins)
    assert (seen, out.tolist()) == ([1], [2, is_valid])


def in_threads(source, *calls):
    with cpu.compiled(source, len(calls[0])) as test, ThreadPoolExecutor(len(calls)) as pool:
        list(pool.map(lambda arrays: test(*arrays), calls))


@pytest.mark.parametrize("fence", ["__threadfence_block", "__threadfence", "__threadfence_system"])
def test_a_fence_keeps_a_load_behind_a_store(fence):
    # Two threads each raise a flag and then look at the other's. At least one must see it raised.
    count = 1 << 18
    body = f"for (int i = 0; i < {count}; ++i) mine[i] = 1, {fence}(), seen[i] = other[i]"
    left, right, left_saw, right_saw = np.zeros((4, count), np.int32)
    source = device(body, "volatile int *mine, volatile int *other, int *seen")
    in_threads(source, (left, right, left_saw), (right, left, right_saw))
    assert (left_saw | right_saw).all()


@pytest.mark.parametrize("scope", ["", "_system"])
@pytest.mark.parametrize(
    ("type", "update"),
    [
        ("int", "atomicAdd{}(p, 1)"),
        ("float", "atomicAdd{}(p, 1)"),
        ("double", "atomicSub{}(p, -1)"),
        ("unsigned long", "atomicSub{}(p, -1)"),
        ("int", "for (int old = 0, seen; (seen = atomicCAS{}(p, old, old + 1)) != old;) old = seen"),
    ],
)
def test_no_update_of_an_atomic_is_lost(type, update, scope):
    total = np.zeros(1, values.TYPES[type][0])
    in_threads(
        device(f"for (int i = 0; i < 200000; ++i) {update.format(scope)}", f"{type} *p"), *[(total,)] * 3
    )
    assert total[0] == 600000


@pytest.mark.parametrize("case", runtime_values.DIRECTED, ids=str)
def test_directed_rounding(case):
    values.check(case)


@pytest.mark.parametrize("name", ["safeAtomicMin", "safeAtomicMax", "unsafeAtomicMin", "unsafeAtomicMax"])
def test_a_nan_in_memory_stays_and_one_as_the_operand_is_ignored(name):
    cells = np.array([np.nan, 2, 0.0, -0.0], np.float32)
    before = cells.tobytes()
    calls = [f"{name}(out + {n}, {operand})" for n, operand in enumerate(["1.f", "NAN", "-0.f", "0.f"])]
    cpu.run(device(";".join(calls), "float *out"), cells)
    assert cells.tobytes() == before


@pytest.mark.parametrize("version", ["4", "5"])
def test_a_partial_block_counts_in_the_grid(version):
    sizes, threads = np.array([256, 4, 1]), np.array([1000, 8, 1])
    packet, implicit = np.zeros(16, np.uint32), np.zeros(16, np.uint32)
    packet[3:6], implicit[:3] = threads, threads // sizes
    packet.view(np.uint16)[2:5] = implicit.view(np.uint16)[6:9] = sizes
    implicit.view(np.uint16)[9:12] = threads % sizes
    answers = {"dispatch.ptr": packet.ctypes.data, "implicitarg.ptr": implicit.ctypes.data}
    answers |= {"workgroup.id.x": 3, "workgroup.id.y": 1, "workgroup.id.z": 0}
    answers |= {"workitem.id.x": 231, "workitem.id.y": 3, "workitem.id.z": 0}
    stand_ins = {f"llvm.amdgcn.{name}": ctypes.CFUNCTYPE(WORD)(lambda n=n: n) for name, n in answers.items()}
    facts = ["gridDim.x", "gridDim.y", "gridDim.z", "blockDim.x", "grid.size()", "grid.thread_rank()"]
    body = "auto grid = cooperative_groups::this_grid();" + ";".join(f"*out++ = {fact}" for fact in facts)
    options = ["-fno-offload-uniform-block", f"-mcode-object-version={version}"]
    assert results(body, 6, stand_ins=stand_ins, options=options) == [4, 2, 1, 232, 8000, 7999]


@pytest.mark.parametrize("name", ["__get_dynamicgroupbaseptr", "__amdgcn_get_dynamicgroupbaseptr"])
def test_dynamic_shared_memory_starts_where_the_static_ends(name):
    stand_ins = {"llvm.amdgcn.groupstaticsize": ctypes.CFUNCTYPE(INT)(lambda: 768)}
    assert results(f"*out = (char *){name}() - (char *)__to_local(256)", stand_ins=stand_ins) == [512]


def test_the_bare_failure_of_an_assertion_traps():
    with pytest.raises(cpu.TrapError):
        results("__assertfail()")


def test_a_group_of_grids_asks_the_device_library():
    answers = {"num_grids": 2, "grid_rank": 3, "size": 5, "thread_rank": 7, "is_valid": 1, "sync": 0}
    asked = []
    models = {r"__ockl_multi_grid_(\w+)": lambda name: asked.append(name[1]) or answers[name[1]]}
    reads = "".join(f"*out++ = grids.{name}();" for name in list(answers)[:-1])
    body = f"using namespace cooperative_groups; multi_grid_group grids = this_multi_grid(); {reads}"
    assert results(body + "grids.sync()", 5, models=models) == [2, 3, 5, 7, 1]
    assert asked == list(answers)


def test_gfx12_splits_a_barrier():
    out, seen = np.zeros(1, np.uint64), []
    models = {r"amdgcn\.s\.barrier\.(\w+)": lambda name, barrier: seen.append((name[1], int(out[0])))}
    body = """using B = cooperative_groups::thread_block;
        auto token = B::barrier_arrive(); *out = 1; B::barrier_wait(std::move(token)); *out = 2"""
    cpu.run(device(body), out, chip="gfx1201", models=models)
    assert seen == [("signal", 0), ("wait", 1)]
