"""What code generation says of its kernels, and where it says that a symbol comes from."""

import pytest

from hipfront import api, compiler
from hipfront.source.tokens import SourceFile


def generate(source, chip="gfx942"):
    product, _ = compiler.run(compiler.to_module, SourceFile("k.hip", source), api.read_options(chip, []))
    return product.translation.generated


LOCATED = """#include <hip/hip_runtime.h>
__device__ int missing(int);
struct Guard { __device__ Guard(); };
__global__ void k(float *p) {
  Guard guard;
  p[0] = missing(1);
  p[1] = missing(2) + __builtin_amdgcn_s_memtime();
  p[2] = tgammaf(p[3]);
}
"""


@pytest.mark.parametrize(
    ("symbol", "line"),
    [
        ("_Z7missingi", 6),
        ("llvm.amdgcn.s.memtime", 7),
        ("__ocml_tgamma_f32", 8),
        ("_ZN5GuardC1Ev", 3),
        ("_Z1kPf", 4),
    ],
)
def test_a_symbol_is_located_in_the_users_file(symbol, line):
    at = generate(LOCATED).locate(symbol).origin()
    assert at.file.presumed_place(at.offset) == ("k.hip", line)


def test_an_unknown_symbol_has_no_place():
    assert generate(LOCATED).locate("absent") is None


ARGUMENTS = """struct Pair { char c; double d; };
struct Wrapped { short s; };
__global__ void __launch_bounds__(64) k(
    bool flag, Pair pair, Wrapped, const float *data, char, __int128 wide) {}
"""


@pytest.mark.parametrize("chip", ["gfx942", "sm_90"])
def test_arguments_are_laid_out_as_the_back_end_does(chip):
    (kernel,) = generate(ARGUMENTS, chip).kernels
    assert kernel.block_sizes == (1, 64)
    assert kernel.arguments == (
        ("flag", "bool", 0, 1),
        ("pair", "Pair", 8, 16),
        ("", "Wrapped", 24, 2),
        ("data", "const float *", 32, 8),
        ("", "char", 40, 1),
        ("wide", "__int128", 48, 16),
    )
