"""`--llvm-version=22`, judged by the LLVM inside llvmlite."""

import re
from pathlib import Path

import pytest
from llvmlite import binding

import hipfront

SAMPLES = sorted((Path(__file__).parents[2] / "samples").glob("*.hip"))


def as_llvm_reads_it(source, *options):
    module = binding.parse_assembly(hipfront.compile(source, options=[*options, "--llvm-version=22"]).ir)
    module.verify()
    return str(module)


def on_gfx942(source, *options):
    return as_llvm_reads_it(source, "-target-cpu", "gfx942", *options)


def test_every_builtin_is_verified_or_refused():
    for info in hipfront.list_builtins():
        if info.in_llvm22:
            text = as_llvm_reads_it(info.example, *info.example_options)
            # LLVM takes an unknown intrinsic for an external function, and gives it no attributes.
            assert not re.search(r"^declare .*@llvm\..*\)$", text, re.M), info.name
            continue
        with pytest.raises(hipfront.CompileError, match=f"with LLVM 22, '{info.name}' is not") as raised:
            as_llvm_reads_it(info.example, *info.example_options)
        assert info.name in info.example.splitlines()[raised.value.diagnostics[0].line - 1]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_samples(sample):
    source = sample.read_text()
    chip = re.findall(r"^//\s+hipfront .*?(gfx\w+)", source, re.M)[0]
    assert "amdgpu_kernel" in as_llvm_reads_it(source, f"--offload-arch={chip}")


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("float x = 0.1f", "float 0x3FB99999A0000000"),
        ("float x = -0.0f", "float -0.000000e+00"),
        ("double x = 1.0 / 3", "double 0x3FD5555555555555"),
        ("_Float16 x = 0.1", "half 0xH2E66"),
        ("__bf16 x = 3", "bfloat 0xR4040"),
        ("float x[] = {1, -__builtin_inff()}", "float 0xFFF0000000000000"),
        ('float x = __builtin_nanf("5")', "float 0x7FF80000A0000000"),
        ("float __attribute__((ext_vector_type(2))) x = 0.1f", "splat (float 0x3FB99999A0000000)"),
    ],
)
def test_float_constants_keep_their_value(declaration, expected):
    assert expected in on_gfx942(f"__device__ {declaration};")


def test_instructions():
    text = on_gfx942("__device__ float f(int i, unsigned u) { return i * 6.1f + u; }")
    assert "sitofp i32" in text
    assert "0x4018666660000000" in text


def test_attributes():
    source = "struct S { int i; __device__ ~S() { i = 0; } }; __global__ void k() { S s; }"
    text = on_gfx942(source, "-fgpu-flush-denormals-to-zero", "-fdenormal-fp-math-f32=preserve-sign,ieee")
    assert '"denormal-fp-math-f32"="preserve-sign,ieee"' in text
    assert '"uniform-work-group-size"="true"' in text
    assert "dead_on_return" not in text


def test_an_argument_that_llvm_22_lacks_is_still_evaluated():
    source = """
        typedef int int8 __attribute__((ext_vector_type(8)));
        __device__ int8 next();
        __device__ void f() { __builtin_amdgcn_tensor_load_to_lds({}, {}, {}, {}, next(), 0); }"""
    assert "call noundef <8 x i32> @_Z4nextv" in as_llvm_reads_it(source, "-target-cpu", "gfx1250")


def test_other_versions_are_refused():
    with pytest.raises(hipfront.CompileError, match="expected one of 22, 23"):
        hipfront.compile("", "gfx942", ["--llvm-version=21"])


def test_a_sparse_product_with_a_wide_index_reaches_its_instruction():
    (info,) = hipfront.list_builtins("swmmac_i32_16x16x128_iu8", "gfx1250")
    assembly = hipfront.compile(info.example, options=info.example_options).assembly()
    assert "v_swmmac_i32_16x16x128_iu8" in assembly
