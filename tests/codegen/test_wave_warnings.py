"""Lane masks, barriers, launches and early clobbers. The line that must draw the warning is marked `//!`."""

import pytest

import hipfront

PRELUDE = """\
#include <hip/hip_runtime.h>
typedef unsigned long long u64;
"""


def found(source, chip="gfx942", options=()):
    diagnostics = hipfront.compile(PRELUDE + source, chip, options).diagnostics
    return [(diagnostic.flag, diagnostic.line) for diagnostic in diagnostics]


def marked(flag, source):
    return [(flag, n) for n, line in enumerate((PRELUDE + source).split("\n"), 1) if "//!" in line]


def in_kernel(text):
    """What stands before `@@` goes before the kernel."""
    before, _, body = text.rpartition("@@")
    return f"{before}\n__global__ void test(int *p, u64 *q, int n) {{\nint tid = threadIdx.x;\n{body}\n}}"


MASKS = [
    "unsigned m = __ballot(*p); //!",
    "*p = __activemask(); //!",
    "*p = __popc(__ballot(*p)); //!",
    "auto m = __ballot(*p);\n*p = __clz(m); //!",
    "u64 m;\nm = __ballot(*p);\n*p = __ffs((int)*p) + __popc(m & *q); //!",
    "u64 m = 0; if (n) m = __ballot(*p);\nwhile (m) { m &= m - 1; *p += __popc(m); } //!",
    "auto m = __ballot(*p); m = m & (m - 1); auto k = ~m;\n*p = k; //!",
    "*p = __match_any(*p); //!",
    "*p = __ballot_sync(~0ull, *p); //!",
    "*p = __popc(__lanemask_lt()); //!",
    "template <class M> __device__ M vote(int b) { return __ballot(b); } //!\n@@ *q = vote<unsigned>(*p);",
    "template <class M> __device__ int count(M m) { return __popc(m); } //!\n@@ *p = count(__ballot(*p));",
    "__device__ auto vote(int b) { auto m = __ballot(b); return m; }\n@@ *p = vote(*p); //!",
    "__device__ int count(unsigned m);\n@@ *p = count(__ballot(*p)); //!",
    "const u64 m = __ballot(*p);\n*p = [&] { return __popc(m); }(); //!",
    "*q = 1u << __lane_id(); //!",
    "int lane = tid % warpSize;\n*p = __popcll(__ballot(*p) & ((1 << lane) - 1)); //!",
    "unsigned bit = 1u << (tid & 63); //!",
    "*p = (__ballot(*p) & (1u << threadIdx.x)) != 0; //!",
    "*q = ~0u << __lane_id(); //!",
    "u64 m = __ballot(*p); int first = __ffsll(m) - 1;\nm &= ~(1 << first); //!",
    "__device__ u64 below(int lane) { return (1u << lane) - 1; } //!\n@@ *q = below(__lane_id());",
    "int lane = __lane_id();\nif (lane > 0) *q = 1u << lane; //!",
    "u64 m = __ballot(*p); m ^= 1ull << n;\n*p = __popc(m << (63 - __lane_id())); //!",
    "u64 m = __ballot(*p);\nfor (int i = 0; i < warpSize; i++) if (m & 1u << i) p[i] = 0; //!",
    # Valid neighbours.
    "*p = __ballot(__lane_id() < 32 && *p) + __popc(__ballot_sync(0xffffull, *p));",
    "u64 m = __ballot(*p); *p = __popc(m & *q) + __popc((m & *q) >> 32);",
    "*p = __popc(__ballot(*p)) + __popc(__ballot(*p) >> 32);",
    "for (int i = 0; i < 32; i++) *q |= 1u << i; for (int i = 0; i < 64; i++) if (i < 32) *q |= 1u << i;",
    "for (int i = 0; i < 64; i++) *q |= i / 32 ? 0ull : 1u << i;",
    "*p = (unsigned)__ballot(*p) + int(__ballot(*p) >> 32);",
    "u64 m = __ballot(*p); *p = __popc(m) + __popc(m >> 32);",
    "u64 m = __ballot(*p); m >>= 32; *p = m;",
    "u64 m = __ballot(*p); m = m >> (tid & 32); *p = m;",
    "u64 m = __ballot(*p); m &= 0xffffffff; *p = m;",
    "u64 low = __ballot(*p) & 0xffffffffu; *p = low;",
    "u64 m = __ballot(*p); u64 keep = 0xffff; *p = m & keep;",
    "u64 m = __ballot(*p); m = __popcll(m); *p = m;",
    "bool any = __ballot(*p); *p = any + !__ballot(n) + (__ballot(n) & 1);",
    "if (tid < 32) *p = __ballot(*p);",
    "if (warpSize == 32) *p = __ballot(*p);",
    "__device__ void cut(u64 &m);\n@@ u64 m = __ballot(*p); cut(m); *p = m;",
    "__device__ u64 same(u64 v) { return v; }\n@@ *q = same(__ballot(*p)); *p = same(*q);",
    "*q = 1ull << __lane_id(); *p = 1u << (tid % 32); *p |= 1 << n; *p |= 1 << tid;",
    "int lane = __lane_id(); if (lane < 32) *q = 1u << lane;",
    "int lane = __lane_id(); if (lane < n) *q = 1u << lane;",
    "int lane = __lane_id(); *q = lane < 32 ? 1u << lane : 0ull;",
    "int lane = __lane_id(); if (lane >= 32) return; *q = 1u << lane;",
    "int lane = __lane_id(); *q = 1u << lane / 2; lane &= 31; *q = 1u << lane;",
    "__device__ u64 bit() { return 1u << __lane_id(); }\n@@ if (tid < 32) *q = bit();",
    "*q = 1u << (tid / warpSize);",
    "*q = 1 << (blockIdx.x * blockDim.x + tid);",
    "*q = 1u << (blockIdx.x * blockDim.x + tid) % 64; //!",
]


@pytest.mark.parametrize("text", MASKS)
def test_lane_masks(text):
    source = in_kernel(text)
    assert found(source) == marked("lane-mask-narrowing", source)


@pytest.mark.parametrize("body", ["*p = __popc(__ballot(*p));", "*q = 1u << __lane_id();"])
def test_32_lanes_fit_in_32_bits(body):
    assert found(in_kernel(body), "gfx1100") == []
    assert found(in_kernel(body).replace("void test", "void __launch_bounds__(32) test")) == []
    assert found(in_kernel(body) + "void run() { test<<<1, 32>>>(0, 0, 0); }") == []


BARRIERS = [
    "if (tid == 0) __syncthreads(); //!",
    "if (threadIdx.x < 16) {\n__syncthreads(); //!\n}",
    "if (tid % 2) *p = 1; else __syncthreads(); //!",
    "if (n && !__lane_id()) *p = __syncthreads_or(*p); //!",
    "int i = blockIdx.x * blockDim.x + tid; bool odd = i & 1;\nif (odd) __syncthreads(); //!",
    "for (int i = 0; i < n; i++) { if (tid & 1) continue; __syncthreads(); } //!",
    "for (;;) { if (tid >= 5) break; __syncthreads(); } //!",
    "int me; me = tid;\nif (me == 0) __syncthreads(); //!",
    "if (threadIdx.y * blockDim.x + tid == 0) __syncthreads(); //!",
    "for (int i = 0; i < tid; i++) __syncthreads(); //!",
    "for (int i = tid; i < 100; i += 64) __syncthreads(); //!",
    "int left = tid; while (left > 0) { __syncthreads(); left--; } //!",
    "int left = tid; do { __syncthreads(); left -= 2; } while (left > 0); //!",
    "for (int s = blockDim.x / 2; s > 0; s >>= 1)\nif (tid < s) __syncthreads(); //!",
    "for (int s = 128; s; s /= 2)\nif (tid < s) __syncthreads(); //!",
    "for (int s = 1; s < blockDim.x; s *= 2)\nif (tid % (2 * s) == 0) __syncthreads(); //!",
    "for (int i = 0; i < n; i++)\nif (tid & 1) __syncthreads(); //!",
    "switch (tid & 3) { case 0: __syncthreads(); } //!",
    "__device__ void wait() { __syncthreads(); }\n@@ if (tid == 1) wait(); //!",
    "__device__ int sum(int n) { while (n--) __syncthreads(); return n; }\n@@ if (tid & 2) *p = sum(n); //!",
    "__device__ void step(int me) { if (me & 1) __syncthreads(); } //!\n@@ step(tid);",
    "__device__ int lane() { return threadIdx.x % 64; }\n@@ if (lane() < 5) __syncthreads(); //!",
    # Valid neighbours.
    "for (int i = 0; i < n; i++) { if (tid >= 5) return; __syncthreads(); }",
    "for (int i = 0; i < n; i++) { __syncthreads(); if (tid & 1) continue; p[i] = 0; }",
    "while (n--) { for (int i = 0; i < n; i++) { if (tid > i) break; p[i] = 0; } __syncthreads(); }",
    "while (n--) { if (tid & 1) { while (*p) break; return; } __syncthreads(); }",
    "if (tid >= 5) return; __syncthreads();",
    "if (tid & 1) return; if (tid % 2 == 0) __syncthreads();",
    "if (tid == 0) *p = 1; __syncthreads();",
    "if (tid < n) __syncthreads();",
    "if (tid < 64) __syncthreads();",
    "if (tid < blockDim.x) __syncthreads();",
    "if (tid / warpSize == 1) __syncthreads();",
    "if (tid == 0 || n) __syncthreads();",
    "if (blockIdx.x == 0) __syncthreads();",
    "if (threadIdx.y == 0) __syncthreads();",
    "if (threadIdx.x < 16 && threadIdx.y < 16) __syncthreads();",
    "if (__builtin_amdgcn_readfirstlane(tid) == 0) __syncthreads();",
    "if (__any(tid == 0)) __syncthreads();",
    "int first = tid; first = __shfl(first, 0); if (first == 0) __syncthreads();",
    "for (int i = tid; i < n; i += blockDim.x) __syncthreads();",
    "for (int i = tid; i < 1024; i += blockDim.x) __syncthreads();",
    "for (int s = 256; s >= 64; s >>= 1) if (tid < s) __syncthreads();",
    "for (int s = 256; s; s >>= 1) { if (tid < s) __syncthreads(); if (s == 64) break; }",
    "if (tid == 0 && sizeof(int) == 8) __syncthreads();",
    "__device__ void wait(bool b) { if (b) __syncthreads(); }\n@@ if (tid == 1) wait(false);",
    "__device__ void wait(bool b) { if (!b) return; __syncthreads(); }\n@@ if (tid == 1) wait(false);",
    "if (tid < 7) __builtin_amdgcn_wave_barrier();",
]


@pytest.mark.parametrize("text", BARRIERS)
def test_barriers(text):
    source = in_kernel(text)
    assert found(source) == marked("divergent-barrier", source)


def test_a_barrier_is_judged_by_the_size_of_the_wave_and_of_the_block():
    source = in_kernel("if (tid < 32) __syncthreads(); //!")
    assert found(source) == marked("divergent-barrier", source)
    assert found(source, "gfx1100") == found(source, "sm_80") == []
    assert found(source.replace("32", "8"), "sm_80") == marked("divergent-barrier", source)
    assert found(source + "void run() { test<<<1, dim3(32, 4)>>>(0, 0, 0); }") == []
    rows = (
        source.replace("tid < 32", "threadIdx.y == 0")
        + "\nvoid run() { test<<<1, dim3(16, 16)>>>(0, 0, 0); }"
    )
    assert found(rows) == marked("divergent-barrier", rows)
    assert found(rows.replace("16, 16", "64, 4")) == []


KERNELS = """\
__global__ void __launch_bounds__(128) small(int *) {}
__global__ void plain(int *) {}
template <int N> __global__ void __launch_bounds__(N) sized(int *) {}
constexpr int WIDE = 256;
#define TILE 16
void shrink(dim3 &);
"""
LAUNCHES = [
    "small<<<1, 129>>>(p); //!",
    "small<<<dim3(n, 2), dim3(TILE, TILE), 0, 0>>>(p); //!",
    "hipLaunchKernelGGL(small, dim3(1), dim3(WIDE), 0, 0, p); //!",
    "namespace lib { __global__ void k() {} }\n@@ lib::k<<<1, 4096>>>(); //!",
    "plain<<<1, 2 * 1024>>>(p); //!",
    "dim3 block(32, 32, 2), grid(n / block.x);\nplain<<<grid, block>>>(p); //!",
    "dim3 grid(n), block = {WIDE, 1, 1};\nsmall<<<grid, block>>>(p); //!",
    "int threads = 512; int blocks = (n + threads - 1) / threads;\nsmall<<<blocks, threads>>>(p); //!",
    "const int side = 8 + 8; const dim3 block = dim3(side, side);\nsmall<<<1, block>>>(p); //!",
    "sized<64><<<1, WIDE>>>(p); //!",
    "hipLaunchKernelGGL((sized<64>), 1, 128, 0, 0, p); //!",
    "template <int N> void go(int *p) { sized<N><<<1, 2 * N>>>(p); } //!\n@@ go<64>(p);",
    # Valid neighbours.
    "small<<<4096, 128>>>(p); plain<<<1, dim3(32, 32)>>>(p); small<<<1, n>>>(p);",
    "int threads = 512; threads = 64; small<<<1, threads>>>(p);",
    "int threads = 512; while (threads > n) threads /= 2; small<<<1, threads>>>(p);",
    "int threads = 512; { threads >>= 2; } small<<<1, threads>>>(p);",
    "dim3 block(512); block.x = 64; small<<<1, block>>>(p);",
    "dim3 block(512); shrink(block); small<<<1, block>>>(p);",
    "const int WIDE = 64; small<<<1, WIDE>>>(p);",
    "short WIDE = 64; small<<<1, WIDE>>>(p);",
    "{ int threads = 512; } { int threads = 64; small<<<1, threads>>>(p); }",
    "if (WIDE <= 128) small<<<1, WIDE>>>(p);",
    "void go(int *p, int WIDE) { small<<<1, WIDE>>>(p); }\n@@",
    "template <int N> void go(int *p) { if (N <= 128) small<<<1, N>>>(p); }\n@@ go<256>(p);",
    "template <int N> void go(int *p) { if (N > 64) sized<N><<<1, 128>>>(p); }\n@@ go<64>(p);",
    "if constexpr (false) small<<<1, 512>>>(p);",
    "auto small = plain; small<<<1, 512>>>(p);",
]


@pytest.mark.parametrize("text", LAUNCHES)
def test_launches(text):
    before, _, body = text.rpartition("@@")
    source = f"{KERNELS}{before}\nvoid run(int *p, int n) {{\n{body}\n}}"
    assert found(source) == marked("launch-bounds", source)


ASSEMBLY = [
    r'asm("v_mov_b32 %0, %1\n v_add_u32 %0, %0, %2" : "=v"(*p) : "v"(n), "v"(tid)); //!',
    r'asm("s_mov_b32 %[a], 1\n s_add_u32 %[b], %[c], 2" : [a] "=s"(p[0]), [b] "=s"(p[1]) : [c] "s"(n)); //!',
    # Valid neighbours.
    r'asm("v_mov_b32 %0, %1\n v_add_u32 %0, %0, %2" : "=&v"(*p) : "v"(n), "v"(tid));',
    r'asm("v_mov_b32 %0, %1\n v_add_u32 %0, %0, %2" : "+v"(*p) : "v"(n), "v"(tid));',
    r'asm("v_mov_b32 %0, %1\n v_add_u32 %0, %2, %0" : "=v"(*p) : "v"(tid), "s"(n));',
    r'asm("v_mov_b32 %0, %1\n v_add_u32 %0, %2, %0" : "=v"(*p) : "v"(tid), "n"(3));',
    r'asm("v_add_u32 %0, %0, 1\n v_add_u32 %0, %0, %2" : "=v"(*p) : "0"(n), "v"(tid));',
    r'asm("v_add_u32 %0, %1, %2\n v_not_b32 %0, %0 ; was %1" : "=v"(*p) : "v"(n), "v"(tid));',
    r'asm("; %0\n v_add_u32 %0, %1, %2\n" : "=v"(*p) : "v"(n), "v"(tid));',
]


@pytest.mark.parametrize("text", ASSEMBLY)
def test_early_clobbers(text):
    source = in_kernel(text)
    assert found(source) == marked("asm-early-clobber", source)


def test_ptx_has_no_registers_to_share():
    body = r'asm("mov.b32 %0, %1;\n add.s32 %0, %0, %2;" : "=r"(*p) : "r"(n), "r"(tid));'
    assert found(in_kernel(body), "sm_80") == []


def test_one_flag_turns_them_all_off():
    source = in_kernel("\n".join([MASKS[0], BARRIERS[0], ASSEMBLY[0]]))
    source += "void run() { test<<<1, 2048>>>(0, 0, 0); }"
    assert len(found(source)) == 4
    assert found(source, options=["-Wno-gpu-hazards"]) == []
