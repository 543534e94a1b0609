"""What one compile leaves behind of hipfront's headers never changes another."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import hipfront
from hipfront.lex import library
from hipfront.lex.includes import own_path

KERNEL = """
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
__global__ void k(float *out, __half *in) {
  assert(out);
  out[threadIdx.x] = sqrtf(__smid()) + warpSize + INT_MAX + __half2float(in[0] + in[1]);
}
"""
VARIANTS = [
    ("", "gfx942", []),
    ("", "gfx1100", []),
    ("", "gfx90a", ["-std=c++20"]),
    ("", "gfx942", ["-DNDEBUG"]),
    ("", "gfx942", ["-D__builtin_sqrtf=__builtin_fabsf"]),
    ("", "gfx942", ["-U__gfx942__"]),
    ("", "gfx942", ["-D__HIP_NO_HALF_OPERATORS__", "-D__HIP_NO_HALF_CONVERSIONS__"]),
    ("", "gfx942", ["-D__x=@"]),
    ("#define INT_MAX 7\n#define __x @", "gfx942", []),
    ("#define __HIP_NO_HALF_OPERATORS__\n#define __HIP_NO_HALF_CONVERSIONS__", "gfx942", []),
    ("\n\n", "gfx942", ["-D__x=@"]),
]


def outcome(variant):
    prelude, chip, flags = variant
    try:
        return hipfront.compile(prelude + KERNEL, chip, flags).ir
    except hipfront.CompileError as error:
        return str(error)


def forget():
    library.load.cache_clear()


@pytest.fixture(scope="module")
def cold():
    return [forget() or outcome(variant) for variant in VARIANTS]


def test_warm_compiles_give_the_bytes_of_cold_ones(cold):
    assert cold[0] not in cold[1:8]
    assert "In file included from <source>:4:" in cold[-1]
    for _ in range(3):
        assert list(map(outcome, VARIANTS)) == cold


def test_threads_share_the_headers(cold):
    forget()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(outcome, VARIANTS * 2)) == cold * 2


def test_a_header_that_appears_later_hides_ours(tmp_path):
    source = "#include <limits.h>\n__device__ int bits = CHAR_BIT;"
    assert "i32 8" in hipfront.compile(source, "gfx942", [f"-I{tmp_path}"]).ir
    (tmp_path / "limits.h").write_text("#define CHAR_BIT 9")
    assert "i32 9" in hipfront.compile(source, "gfx942", [f"-I{tmp_path}"]).ir


def test_an_entry_keeps_few_expansions():
    source = "#include <hip/hip_runtime.h>\n__device__ int f() { return clock64(); }"
    for n in range(20):
        hipfront.compile(source, "gfx942", [f"-D__builtin_readcyclecounter()={n}"])
    clocks = library.load(own_path("hip/runtime/libc.h"))
    assert max(len(clocks.entry(n).expansions) for n in range(len(clocks.pieces))) == 8
