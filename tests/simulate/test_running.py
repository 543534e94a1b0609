"""Correct kernels give NumPy's answers, and raise nothing."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hipfront
from hipfront.simulate import launching
from hipfront.workers import pool

SOURCE = """
#include <hip/hip_runtime.h>
__global__ void prefix(int *values) {
  __shared__ int cells[2][96];
  int me = threadIdx.x, side = 0;
  cells[0][me] = values[blockIdx.x * 96 + me];
  for (int step = 1; step < 96; step *= 2, side ^= 1) {
    __syncthreads();
    cells[side ^ 1][me] = cells[side][me] + (me < step ? 0 : cells[side][me - step]);
  }
  values[blockIdx.x * 96 + me] = cells[side][me];
}
__global__ void remaining(unsigned long long *masks) {
  for (int round = 0; round < 3; round++) {
    if (threadIdx.x % 3 < round) break;
    unsigned long long mask = __ballot(1);
    if (threadIdx.x == 2) masks[round] = mask;
  }
  masks[3] = __ballot(1);
}
__global__ void hand_down(int *values, int *ready) {
  if (blockIdx.x + 1 < gridDim.x)
    while (!__hip_atomic_load(ready + blockIdx.x + 1, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)) {}
  values[blockIdx.x] += values[blockIdx.x + 1];
  __hip_atomic_store(ready + blockIdx.x, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
}
struct Shape { __device__ virtual int sides() { return 0; } };
struct Square : Shape { __device__ int sides() override { return 4; } };
__device__ int factorial(int n) { return n ? n * factorial(n - 1) : 1; }
__global__ void calls(int *out) {
  Shape blob;
  Square square;
  Shape *shape = threadIdx.x % 2 ? &square : &blob;
  out[threadIdx.x] = shape->sides() + factorial(threadIdx.x);
}
struct Job { float *out; short steps[2]; double scale; };
__device__ int counter = 5;
__constant__ float bias;
__global__ void job(Job job, bool speaks) {
  job.out[threadIdx.x] = job.steps[threadIdx.x] * job.scale + bias;
  atomicAdd(&counter, 1);
  if (speaks) printf("%s %3d %.1f%%\\n", "lane", -(int)threadIdx.x, job.scale);
}
__global__ void columns(float *out) {
  __shared__ float tile[32][32];
  tile[threadIdx.x][0] = 1;
  out[threadIdx.x * 32] = 2;
}
"""


@pytest.fixture(scope="module")
def program():
    return hipfront.compile(SOURCE, "gfx1100")


class Tensor:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


def test_a_tensor_is_changed_through_dlpack(program):
    values = np.ones(96, dtype=np.int32)
    program.simulate("prefix", 1, 96, [Tensor(values)])
    assert values[-1] == 96


@pytest.mark.parametrize("check", [True, False])
def test_barriers_order_the_waves_of_a_block(program, check):
    values = np.arange(192, dtype=np.int32).reshape(2, 96)
    wanted = values.cumsum(1)
    program.simulate("prefix", 2, 96, [values], check=check)
    assert np.array_equal(values, wanted)


@pytest.mark.parametrize(("chip", "lanes"), [("gfx1100", 32), ("gfx942", 64)])
def test_lanes_that_leave_a_loop_meet_after_it(chip, lanes):
    masks = np.zeros(4, np.uint64)
    hipfront.compile(SOURCE, chip).simulate("remaining", 1, lanes, [masks])
    assert masks.tolist() == [sum(1 << n for n in range(lanes) if n % 3 >= r % 3) for r in range(4)]


def test_a_block_can_wait_for_a_later_one(program):
    values = np.ones(41, np.int32)
    program.simulate("hand_down", 40, 1, [values, np.zeros(40, np.int32)])
    assert values.tolist() == list(range(41, 0, -1))


def test_virtual_calls_and_recursion(program):
    out = np.zeros(6, np.int32)
    program.simulate("calls", 1, 6, [out])
    assert out.tolist() == [1, 5, 2, 10, 24, 124]


def test_structs_variables_and_printf(program, capsys):
    out, counter = np.zeros(2, np.float32), np.array(10, np.int32)
    variables = {"counter": counter, "bias": np.array(0.5, np.float32)}
    done = program.simulate(
        "job", 1, 2, [{"out": out, "steps": (3, -4), "scale": 2}, True], variables=variables
    )
    assert (out.tolist(), counter) == ([6.5, -7.5], 12)
    assert done.output == capsys.readouterr().out == "lane   0 2.0%\nlane  -1 2.0%\n"


def test_bank_conflicts_and_cache_lines_are_counted_by_line(program):
    shared, scattered = program.simulate("columns", 1, 32, [np.zeros(1024, "f4")], count_accesses=True).counts
    assert (shared.shared_accesses, shared.bank_conflicts) == (1, 31)
    assert (scattered.line, scattered.cache_lines, scattered.least_cache_lines) == (shared.line + 1, 32, 1)


@pytest.mark.parametrize(
    ("kernel", "args", "error", "words"),
    [
        ("absent", [], ValueError, "no kernel is named 'absent'"),
        ("prefix", [], TypeError, r"takes 1 arguments \(int \* values\), not 0"),
        ("prefix", [np.zeros(96)], TypeError, "an array of 'int', not of float64"),
        ("prefix", [np.zeros(192, "i4")[::2]], ValueError, "contiguous"),
        ("prefix", [[1, 2]], TypeError, "takes an array, not list"),
        (
            "job",
            [(None, (1, 1 << 15), 0), False],
            ValueError,
            r"'job.steps\[1\]' of type 'short' cannot hold",
        ),
        ("job", [np.zeros((), "u8, i4, i4, f8"), False], TypeError, "is not laid out as"),
    ],
)
def test_wrong_arguments_are_named(program, kernel, args, error, words):
    with pytest.raises(error, match=words):
        program.simulate(kernel, 1, 96, args)


def test_a_tree_that_the_result_holds_is_not_parsed_again(monkeypatch):
    result, values = hipfront.compile(SOURCE, "gfx1100", options=["-O3"]), np.ones(96, np.int32)
    with monkeypatch.context() as patch:
        patch.delattr(hipfront.compiler, "translate")
        result.simulate("prefix", 1, 96, [values])
    assert "s_barrier" in result.assembly()
    assert "prefix" in str(result.module)
    result.simulate("prefix", 1, 96, [values], check=False)
    assert values[-1] == 96 * 97 // 2


@pytest.mark.parametrize("check", [True, False])
def test_overlapping_arrays_share_their_bytes(check):
    source = (
        "__attribute__((global)) void k(int *a, int *b, int *c, int *d) { b[0] = 7; d[0] = a[2] + c[1]; }"
    )
    values = np.arange(9, dtype=np.int32)
    args = [values[:4], values[2:7], values[3:5], values[8:]]
    hipfront.compile(source, "gfx942").simulate("k", 1, 1, args, check=check)
    assert values.tolist() == [0, 1, 7, 3, 4, 5, 6, 7, 11]


def test_threads_launch_arrays_of_many_sizes_at_once(program):
    def total(blocks):
        values = np.full(96 * blocks, blocks, np.int32)
        program.simulate("prefix", blocks, 96, [values], check=False)
        return values[95::96].sum()

    counts = [1, 900, 3, 4000, 2, 300]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(total, counts)) == [96 * blocks**2 for blocks in counts]


def test_many_launches_keep_their_worker_and_so_their_code():
    result, values = hipfront.compile(SOURCE, "gfx1100"), np.zeros(96, np.int32)
    result.simulate("prefix", 1, 96, [values], check=False)
    workers = set(launching._pool.workers)
    for _ in range(pool._MOST_REQUESTS):
        result.simulate("prefix", 1, 96, [values], check=False)
    assert launching._pool.workers == workers


WAYS_TO_WRITE = {
    "a chosen pointer": "(n ? a : box.p)[0] = 7;",
    "a pointer in a struct": "box.p[0] = 7;",
    "a copy of the struct": "Box copies[2] = {box, box}; copies[n].p[0] = 7;",
    "an integer": "*(int *)((unsigned long)a + 4 - 4 * n) = 7;",
    "a pointer in shared memory": "__shared__ int *p; p = a; *p = 7;",
    "a pointer in a device variable": "kept = a; *kept = 7;",
    "the block of arguments": "**(int **)(unsigned long)__builtin_amdgcn_kernarg_segment_ptr() = 7;",
    "a fill": "__builtin_memset(a, 7, n);",
    "a fill through the struct": "__builtin_memset(box.p, 7, n);",
    "a copy": "int seven = 7; __builtin_memcpy(a, &seven, 4 * n);",
    "an atomic": "atomicCAS(a, 0, 7);",
    "a buffer": """auto buffer = __builtin_amdgcn_make_buffer_rsrc(a, 0, 4, 0x20000);
        __builtin_amdgcn_raw_buffer_store_b32(7, buffer, 0, 0, 0);""",
    "assembly": 'asm volatile("global_store_dword %0, %1, off" :: "v"(a), "v"(7));',
    "a call through a pointer": "void (*volatile f)(int *) = [](int *p) { *p = 7; }; f(a);",
}


@pytest.mark.parametrize("check", [True, False])
@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_an_array_comes_back_however_it_was_written(way, check):
    source = f"""#include <hip/hip_runtime.h>
        struct Box {{ int *p; }};
        __device__ int *kept;
        __global__ void k(int *a, Box box, int n) {{ {WAYS_TO_WRITE[way]} }}"""
    a, b = np.zeros((2, 1), np.int32)
    hipfront.compile(source, "gfx942").simulate("k", 1, 1, [a, (b,), 1], check=check)
    assert (a[0], b[0]) == ((0, 7) if "struct" in way else (7, 0))
