"""hip_runtime.h and cooperative groups.

The conformance harness compares the values that tests/programs compute with Clang's, and
test_runtime_services.py has the values that it cannot. This file has what only the IR shows.
"""

import re
from pathlib import Path

import pytest

import hipfront
from hipfront.lex.preprocessor import preprocessed_text
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics
from hipfront.source.files import source_from_text
from hipfront.target.chips import target_for
from hipfront.target.macros import predefined_macros

PROGRAMS = Path(__file__).parents[1] / "programs"

ANY_MEMORY = r"align \d+(?!.*no\.(fine\.grained|remote)\.memory)"
LOWERINGS = {
    "*f = sqrtf(*f)": r"@llvm\.sqrt\.f32",
    "*f = expf(*f)": r"@llvm\.exp\.f32",
    "*f = __expf(*f)": r"@llvm\.amdgcn\.exp2\.f32",
    "*f = sinf(*f)": r"@__ocml_sin_f32",
    "*d = log(*d)": r"@__ocml_log_f64",
    "__threadfence_block()": r'fence syncscope\("workgroup"\) seq_cst',
    "__threadfence()": r'fence syncscope\("agent"\) seq_cst',
    "cooperative_groups::coalesced_threads().sync()": r'fence syncscope\("agent"\) acq_rel',
    "__threadfence_system()": r"fence seq_cst",
    "__syncthreads()": r'"workgroup"\) release\s+call void @llvm\.amdgcn\.s\.barrier.*\s+fence .* acquire',
    "atomicAdd(i, 1)": r'atomicrmw add .* syncscope\("agent"\) monotonic',
    "atomicAdd_system(i, 1)": r"atomicrmw add ptr \S+, i32 \S+ monotonic, " + ANY_MEMORY,
    "atomicAdd(f, 1)": r'atomicrmw fadd .* syncscope\("agent"\) monotonic, ' + ANY_MEMORY,
    "safeAtomicAdd(f, 1)": r"atomicrmw fadd .* monotonic, " + ANY_MEMORY,
    "unsafeAtomicAdd(f, 1)": r"atomicrmw fadd .*no\.fine\.grained\.memory.*ignore\.denormal\.mode",
    "atomicCAS(i, 1, 2)": r'cmpxchg ptr .* syncscope\("agent"\) monotonic monotonic',
    "atomicCAS_system(i, 1, 2)": r"cmpxchg ptr \S+, i32 \S+, i32 \S+ monotonic monotonic",
}


def kernel(statement, *options, chip="gfx942"):
    source = f"""#include <hip/hip_cooperative_groups.h>
        #include <hip/hip_math_constants.h>
        __global__ void k(int *i, float *f, double *d) {{ {statement}; }}"""
    return hipfront.compile(source, chip, options).ir


def program_flags(path):
    return path.read_text().partition("\n")[0].split()[2:]


@pytest.mark.parametrize("path", sorted(PROGRAMS.glob("*.hip")), ids=lambda path: path.stem)
def test_programs_compile(path):
    result = hipfront.compile_file(path, options=program_flags(path))
    assert "run" in [found.name for found in result.kernels]


@pytest.mark.parametrize(("statement", "pattern"), LOWERINGS.items(), ids=list(LOWERINGS))
def test_lowering(statement, pattern):
    assert re.search(pattern, kernel(statement))


def test_only_a_flag_trades_accuracy():
    assert "native" not in kernel("*f = sinf(*f) + cosf(*f)")
    assert "@__ocml_native_sin_f32" in kernel("*f = sinf(*f)", "-fgpu-approx-transcendentals")
    assert "no.fine.grained.memory" in kernel("atomicAdd(f, 1)", "-munsafe-fp-atomics")


@pytest.mark.parametrize(
    ("chip", "options", "size"),
    [("gfx942", [], 64), ("gfx1100", [], 32), ("gfx1100", ["-mwavefrontsize64"], 64)],
)
def test_warp_size_is_a_constant(chip, options, size):
    assert f"store i32 {size}," in kernel("int row[warpSize]; *i = sizeof row / 4", *options, chip=chip)


def test_vector_types_mangle_as_with_amds_header():
    source = "#include <hip/hip_runtime.h>\n__global__ void k(float4, char2 *, dim3, hipStream_t) {}"
    (found,) = hipfront.compile(source, "gfx942").kernels
    assert found.symbol == "_Z1k15HIP_vector_typeIfLj4EEPS_IcLj2EE4dim3P12ihipStream_t"


def test_the_vector_template_has_every_operator():
    assert "srem <2 x i32>" in kernel("*i = (HIP_vector_type<int, 2>(*i, 1) % 3).x")


def test_programs_may_reuse_the_names_of_indices():
    source = """#include <hip/hip_runtime.h>
        template <class T> __global__ void k(T *out) { auto i = threadIdx.x; out[i] = blockDim.x; }
        void launch(float *out) { dim3 gridDim(4), blockDim(64); k<<<gridDim, blockDim>>>(out); }"""
    assert [found.symbol for found in hipfront.compile(source, "gfx942").kernels] == ["_Z1kIfEvPT_"]


def test_a_programs_macros_do_not_reach_the_header():
    options = [f"-D{name}=1" for name in ("N", "T", "n", "value", "width", "mask")]
    assert "ds.bpermute" in kernel("*f = __shfl_down((make_float2(*f, 1) * 2).x, 1)", *options)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("__shfl_sync(0xffffffff, *i, 0)", "must be a 64-bit integer"),
        ("cooperative_groups::tiled_partition<3>(cooperative_groups::this_thread_block())", "power of two"),
        (
            "cooperative_groups::tiled_partition<128>(cooperative_groups::this_thread_block())",
            "size of a wave",
        ),
    ],
)
def test_misuse_is_an_error(statement, message):
    with pytest.raises(hipfront.CompileError, match=message):
        kernel(statement)


def test_a_library_function_cannot_be_defined_again():
    with pytest.raises(hipfront.CompileError, match="redefinition of 'sinf'"):
        hipfront.compile("#include <math.h>\n__device__ float sinf(float x) { return x; }", "gfx942")


def test_a_table_of_virtual_functions_needs_no_library():
    classes = "struct A { __device__ virtual void f() = 0; __device__ virtual ~A() {} };"
    ir = kernel(classes + "struct B : A { __device__ void f() {} } b")
    assert "@__cxa_pure_virtual" in ir
    assert re.findall(r"^declare .*@((?!llvm)\w+)", ir, re.M) == []


@pytest.mark.parametrize("chip", ["gfx942", "sm_80"])
def test_the_runtime_header_names_every_library_of_its_parts(chip):
    def libraries(*headers):
        options = Options(target_cpu=chip)
        source = source_from_text("k.hip", "".join(f"#include <{name}>\n" for name in headers))
        macros = predefined_macros(target_for(options), options)
        return set(
            re.findall(
                r'"((?:std|hip)/\S+)"', preprocessed_text(source, options, macros, bool, Diagnostics([]))
            )
        )

    parts = libraries("hip/hip_runtime_api.h", "hip/hip_vector_types.h", "algorithm", "cmath")
    assert "std/math.h" in parts
    assert parts < libraries("hip/hip_runtime.h")
