"""The samples and the headers, run on an NVIDIA GPU and compared with NumPy."""

import ctypes
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import cuda_values
import gpu
import numeric_values
import runtime_values
import values
import warp_values
from atomic_values import ATOMICS
from wmma_values import PRODUCTS

SAMPLES = Path(__file__).parents[2] / "samples"

if not gpu.chip():
    pytest.skip("needs an NVIDIA GPU", allow_module_level=True)
pytestmark = pytest.mark.parametrize("level", ["-O0", "-O3"])


def sample(name, level):
    return gpu.compile((SAMPLES / f"{name}.hip").read_text(), level)


def normal(*shape, dtype=np.float32):
    return np.random.default_rng(shape).normal(size=shape).astype(dtype)


def kernel(body, parameters, level, *options):
    source = f"""#include <cooperative_groups/reduce.h>
        #include <cuda_bf16.h>
        #include <cuda_fp16.h>
        using namespace cooperative_groups;
        extern "C" __global__ void test({parameters}) {{ {body}; }}"""
    return partial(gpu.launch, gpu.compile(source, level, *options), "test")


def test_vector_add(level):
    (a, b), total = normal(2, 1000), np.zeros(1024, np.float32)
    gpu.launch(sample("vector_add", level), "vector_add", a, b, total, np.uint32(1000), grid=[4], block=[256])
    np.testing.assert_array_equal(total, [*a + b, *[0] * 24])


def test_reduction(level):
    numbers, sums = np.rint(normal(100_003) * 100), np.zeros(7, np.float32)
    count = np.uint32(numbers.size)
    gpu.launch(sample("reduction", level), "block_sums", numbers, sums, count, grid=[7], block=[256])
    np.testing.assert_array_equal(sums, np.bincount(np.arange(count) // 256 % 7, numbers))


def test_histogram(level):
    data, bins = normal(1 << 18).view(np.uint8), np.zeros(256, np.uint32)
    gpu.launch(sample("histogram", level), "histogram", data, bins, np.uint32(1 << 18), grid=[50], block=[96])
    np.testing.assert_array_equal(bins, np.bincount(data))


def test_softmax(level):
    logits, shares = normal(9, 333) * 3 + 500, np.zeros((9, 333), np.float32)
    gpu.launch(sample("softmax", level), "softmax", logits, shares, np.int32(333), grid=[9], block=[32])
    powers = np.exp(logits.astype(np.float64))
    np.testing.assert_allclose(shares, powers / powers.sum(axis=1, keepdims=True), rtol=1e-5)


@pytest.mark.parametrize(
    ("symbol", "element", "total", "tile"),
    [
        ("_Z11shared_gemmI6__halffLi16EEvPKT_S3_PT0_iii", np.float16, np.float32, 16),
        ("_Z11shared_gemmIffLi16EEvPKT_S2_PT0_iii", np.float32, np.float32, 16),
        ("_Z11shared_gemmIddLi8EEvPKT_S2_PT0_iii", np.float64, np.float64, 8),
    ],
)
def test_shared_gemm(level, symbol, element, total, tile):
    m, n, k = np.int32([45, 77, 70])
    a, b, c = normal(m, k, dtype=element), normal(k, n, dtype=element), np.zeros((m, n), total)
    grid = [-(-77 // tile), -(-45 // tile)]
    gpu.launch(sample("shared_gemm", level), symbol, a, b, c, m, n, k, grid=grid, block=[tile, tile])
    np.testing.assert_allclose(c, a.astype(np.float64) @ b.astype(np.float64), atol=500 * np.finfo(total).eps)


@pytest.mark.parametrize(
    "case",
    [
        *runtime_values.ON_NVIDIA,
        *numeric_values.ON_NVIDIA,
        *cuda_values.FP8,
        *cuda_values.E8M0,
        *cuda_values.HALVES,
        *cuda_values.DOTS,
    ],
    ids=str,
)
def test_value(level, case):
    def on_gpu(case, *arrays):
        ptx = gpu.compile(values.source(case, "__global__", "int i = blockIdx.x;"), level)
        gpu.launch(ptx, "test", *arrays, grid=[values.COUNT])

    values.check(case, on_gpu)


@pytest.mark.parametrize("row", warp_values.ROWS, ids=lambda row: f"{row[0]} {row[1]:x} {row[2]}")
def test_warp(level, row):
    type, mask, code, reference = row
    # One warp has a single value, and the others have few. Wide types differ in both of their words.
    numbers = np.random.default_rng(0).integers(-9 * (not type.startswith("unsigned")), 10, (4, 32))
    numbers[1] = 3
    dtype = np.dtype(values.TYPES[type][0])
    numbers = (numbers * (2**33 + 1 if dtype.itemsize == 8 else 1)).astype(dtype)
    body = f"""__shared__ int rows[2][32];
        const unsigned mask = {mask}, lane = threadIdx.x % 32, i = this_grid().thread_rank();
        int same, *row = rows[threadIdx.x / 32];
        auto a = in[i];
        auto tile = tiled_partition<8>(this_thread_block());
        if (!(mask >> lane & 1)) return;
        coalesced_group some = coalesced_threads();
        out[i] = double(({code}))"""
    got = np.zeros((4, 32))
    kernel(body, f"double *out, {type} *in", level)(got, numbers, grid=[2], block=[64])
    lanes = [lane for lane in range(32) if mask >> lane & 1]
    warps = numbers.astype(np.float64 if values.is_float(dtype) else object).tolist()
    assert got[:, lanes].tolist() == [[reference(warp, lane, lanes) for lane in lanes] for warp in warps]


def test_indices(level):
    body = """uint3 *mine = out + 4 * this_grid().thread_rank();
        dim3 block = blockDim;
        mine[0] = threadIdx, mine[1] = blockIdx, mine[2] = {block.x, block.y, block.z};
        mine[3] = make_uint3(gridDim.x, gridDim.y, gridDim.z)"""
    grid, block = (4, 3, 2), (5, 6, 7)
    got = np.zeros((*grid[::-1], *block[::-1], 4, 3), np.uint32)
    kernel(body, "uint3 *out", level, "-xcuda")(got, grid=grid, block=block)
    for place in np.ndindex(got.shape[:6]):
        assert got[place].tolist() == [[*place[:2:-1]], [*place[2::-1]], [*block], [*grid]]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("name", ["char", "uchar", *values.INTEGERS, "long", "ulong", "float", "double"])
def test_vectors(level, name, count):
    codes = {"char": "b", "uchar": "B", "short": "h", "ushort": "H", "int": "i", "uint": "I"}
    dtype = {**codes, "ll": "q", "ull": "Q", "long": "l", "ulong": "L", "float": "f", "double": "d"}[name]
    type = name.replace("ll", "longlong") + str(count)
    a, b = np.random.default_rng(0).integers(1, 11, (2, 32, count)).astype(dtype)
    made = np.arange(1, count + 1).astype(dtype)
    cases = {"a + b": a + b, "20 - a": 20 - a, "a * b": a * b, "a * b / b": a, "-a": -a, "++a": a + 1}
    cases[f"a += make_{type}({', '.join('1234'[:count])})"] = a + made
    cases["a * ((a == b) + 2 * (a != a) + 4 * (a == a))"] = a * ((a == b).all(1, keepdims=True) + 4)
    if not values.is_float(dtype):
        cases |= {"a % b": a % b, "a & b | 16": a & b | 16, "~a ^ b": ~a ^ b, "a << 2 >> 1": a * 2}
    body = "".join(f"a = x[threadIdx.x], out[threadIdx.x] = {code}, out += 32;" for code in cases)
    got = np.zeros((len(cases), 32, count), dtype)
    run = kernel(f"{type} a, b = y[threadIdx.x]; {body}", f"{type} *out, {type} *x, {type} *y", level)
    run(got, a, b, block=[32])
    np.testing.assert_array_equal(got, [*cases.values()])


def test_barriers(level):
    body = """__shared__ int passed[256];
        int i = threadIdx.x;
        out += 6 * i;
        passed[i] = i * i, __syncthreads(), out[0] = passed[255 - i];
        out[1] = __syncthreads_count(i % 3 == 0);
        out[2] = __syncthreads_and(i != 200) + 2 * __syncthreads_and(i < 256);
        out[3] = __syncthreads_or(i == 200) + 2 * __syncthreads_or(i < 0);
        passed[i] = -i, this_thread_block().sync(), out[4] = passed[255 - i];
        out[5] = __cvta_generic_to_shared(passed + i) - __cvta_generic_to_shared(passed)"""
    got = np.zeros((256, 6), np.int32)
    kernel(body, "int *out", level)(got, block=[256])
    assert got.tolist() == [[(255 - i) ** 2, 86, 2, 1, i - 255, 4 * i] for i in range(256)]


@pytest.mark.parametrize("fence", ["__threadfence", "__threadfence_system", "__threadfence_block"])
def test_the_last_to_arrive_sees_what_was_written_before_a_fence(level, fence):
    body = f"""int i = blockIdx.x + threadIdx.x;
        parts[i] = i, {fence}();
        if (atomicAdd(out, 1) < 255) return;
        {fence}();
        for (i = 0; i < 256; ++i) out[1] += parts[i]"""
    got, shape = np.zeros(2, np.int32), {"block" if "block" in fence else "grid": [256]}
    kernel(body, "int *out, volatile int *parts", level)(got, np.zeros(256, np.int32), **shape)
    assert got.tolist() == [256, sum(range(256))]


def test_a_grid_synchronises_in_a_cooperative_launch(level):
    body = """grid_group grid = this_grid();
        unsigned i = grid.thread_rank();
        if (!grid.is_valid()) return;
        for (int round = 0; round < 9; ++round) {
          int next = ring[(i + 100) % grid.size()];
          grid.sync(), ring[i] = next, thread_group(grid).sync();
        }"""
    ring, run = np.arange(64 * 96, dtype=np.int32), kernel(body, "int *ring", level)
    run(ring, grid=[8, 8], block=[96], cooperative=True)
    np.testing.assert_array_equal(ring, np.roll(np.arange(ring.size), -900))


@pytest.mark.parametrize(("code", "reference", "types"), ATOMICS, ids=[row[0] for row in ATOMICS])
def test_atomic(level, code, reference, types):
    for type in types:
        dtype, lanes = values.TYPES[type]
        before, b = np.random.default_rng(0).integers(-4, 5, (2, 256, lanes)).astype(dtype)
        after, old = before.copy(), np.zeros_like(b)
        body = f"int i = threadIdx.x; auto p = cells + i; auto b = __ldg(operands + i); old[i] = {code}"
        kernel(body, f"{type} *cells, {type} *operands, {type} *old", level)(after, b, old, block=[256])
        assert (old.tolist(), after.tolist()) == (before.tolist(), reference(before, b).tolist()), type


@pytest.mark.parametrize("type", ["int", "float", "double", "half"])
def test_no_update_of_an_atomic_is_lost(level, type):
    total = np.zeros(2, values.TYPES[type][0])
    kernel(f"atomicAdd(p + 1, {type}(1))", f"{type} *p", level)(total, grid=[20], block=[100])
    assert total.tolist() == [0, 2000]


def test_clocks_advance_during_a_sleep(level):
    reads = "".join(
        f"*out++ = {name}();" for name in ("clock", "clock64", "__clock", "__clock64", "wall_clock64")
    )
    got = np.zeros((2, 5), np.int64)
    kernel(f"{reads} for (int i = 0; i < 99; ++i) __nanosleep(100000); {reads}", "long *out", level)(got)
    assert (got[1] - got[0] > 100000).all()


def test_many_blocks_spread_over_the_multiprocessors(level):
    got = np.zeros(4096, np.uint32)
    kernel("out[blockIdx.x] = __smid()", "unsigned *out", level)(got, grid=[4096], block=[1024])
    assert 1 < len(set(got)) <= got.max() + 1 < 1024


def test_the_heap(level):
    body = """int n = threadIdx.x + 1, *p = (int *)malloc(4 * n);
        memset(p, 1, 4 * n), memcpy(p, &n, 4);
        for (int i = 0; i < n; ++i) out[n - 1] += p[i];
        free(p)"""
    got = np.zeros(64, np.int32)
    kernel(body, "int *out", level)(got, block=[64])
    assert got.tolist() == [n + 1 + n * 0x01010101 for n in range(64)]


def test_printf(level, capfd):
    kernel(r'printf("%d %5.2f %s %c %llx\n", -n, 1.5f, "text", 65, 1ull << 40)', "int n", level)(np.int32(3))
    ctypes.CDLL(None).fflush(None)
    assert capfd.readouterr().out == "-3  1.50 text A 10000000000\n"


@pytest.mark.parametrize(
    ("statement", "complaints"),
    [
        ("assert(n < 3)", ["CUDA_ERROR_ASSERT", "<source>:2: void test(int)", "Assertion `n < 3` failed"]),
        ("if (n == 3) abort()", ["CUDA_ERROR_LAUNCH_FAILED"]),
        ("if (n == 3) __trap()", ["CUDA_ERROR_LAUNCH_FAILED"]),
    ],
)
def test_failure(level, statement, complaints):
    # A failed kernel leaves its process unable to use the GPU.
    source = f'#include <hip/hip_runtime.h>\nextern "C" __global__ void test(int n) {{ {statement}; }}'
    script = f"""import gpu, numpy
for n in 2, 3: gpu.launch(gpu.compile({source!r}, {level!r}), "test", numpy.int32(n)), print(n)"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[1] / "support",
        capture_output=True,
        text=True,
    )
    assert done.stdout == "2\n"
    assert all(complaint in done.stderr for complaint in complaints), done.stderr


@pytest.mark.parametrize("product", PRODUCTS, ids=str)
def test_a_product_of_fragments(level, product):
    *operands, want = product.arrays()
    got = np.zeros_like(want)
    gpu.launch(gpu.compile(product.source(), level), "test", got, *operands, block=[32])
    np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("type", ["char", "half", "float", "double", "int4"])
def test_cache_hints_move_values_unchanged(level, type):
    body = """__stwb(out, __ldca(in)), __stcg(out + 1, __ldcg(in + 1)), __stcs(out + 2, __ldcs(in + 2));
        __stwt(out + 3, __ldlu(in + 3)), out[4] = __ldcv(in + 4), out[5] = __ldg(in + 5)"""
    given = np.arange(6 * {"char": 1, "half": 2, "float": 4, "double": 8, "int4": 16}[type], dtype=np.uint8)
    got = np.zeros_like(given)
    kernel(body, f"{type} *out, {type} *in", level)(got, given)
    np.testing.assert_array_equal(got, given)
