"""hip_runtime.h and cooperative groups.

The conformance harness compares the values that tests/programs compute with Clang's. What its
emulator cannot run or tell apart is tested here, by the IR.
"""

import math
import re
from pathlib import Path

import pytest

import hipfront

INCLUDE = Path(hipfront.__file__).with_name("include")
PROGRAMS = Path(__file__).with_name("programs")
LIBRARIES = ["api", "libc", "math", "vectors", "indices", "integers", "conversions"]
LIBRARIES += ["waves", "blocks", "atomics", "groups"]

ROUNDINGS = {"rd": "rtn", "ru": "rtp", "rz": "rtz"}
ANY_MEMORY = r"align \d+(?!.*no\.(fine\.grained|remote)\.memory)"
LOWERINGS = {
    "*f = sqrtf(*f)": r"@llvm\.sqrt\.f32",
    "*f = expf(*f)": r"@llvm\.exp\.f32",
    "*f = __expf(*f)": r"@llvm\.amdgcn\.exp2\.f32",
    "*f = sinf(*f)": r"@__ocml_sin_f32",
    "*d = log(*d)": r"@__ocml_log_f64",
    "*i = clock()": r"@llvm\.readcyclecounter",
    "*i = clock64()": r"@llvm\.readcyclecounter",
    "*i = __clock()": r"@llvm\.readcyclecounter",
    "*i = __clock64()": r"@llvm\.readcyclecounter",
    "*i = wall_clock64()": r"@llvm\.readsteadycounter",
    "*i = __smid()": r"(?s)getreg\(i32 6164\).*getreg\(i32 2884\).*getreg\(i32 6660\)",
    'printf("%d", *i)': r"@__ockl_printf_begin",
    "abort()": r"@llvm\.trap",
    "assert(*i == 3)": r'(?s)c"\*i == 3\\00".*@llvm\.trap',
    "free(malloc(*i))": r"(?s)(?=.*@__ockl_dm_alloc).*@__ockl_dm_dealloc",
    "__threadfence_block()": r'fence syncscope\("workgroup"\) seq_cst',
    "__threadfence()": r'fence syncscope\("agent"\) seq_cst',
    "__threadfence_system()": r"fence seq_cst",
    "__syncthreads()": r'"workgroup"\) release\s+call void @llvm\.amdgcn\.s\.barrier.*\s+fence .* acquire',
    "atomicAdd(i, 1)": r'atomicrmw add .* syncscope\("agent"\) monotonic',
    "atomicAdd_system(i, 1)": r"atomicrmw add ptr \S+, i32 \S+ monotonic, " + ANY_MEMORY,
    "atomicAdd(f, 1)": r'atomicrmw fadd .* syncscope\("agent"\) monotonic, ' + ANY_MEMORY,
    "safeAtomicAdd(f, 1)": r"atomicrmw fadd .* monotonic, " + ANY_MEMORY,
    "unsafeAtomicAdd(f, 1)": r"atomicrmw fadd .*no\.fine\.grained\.memory.*ignore\.denormal\.mode",
    "atomicCAS(i, 1, 2)": r'cmpxchg ptr .* syncscope\("agent"\) monotonic monotonic',
    "atomicCAS_system(i, 1, 2)": r"cmpxchg ptr \S+, i32 \S+, i32 \S+ monotonic monotonic",
    "cooperative_groups::this_grid().sync()": r"call void @__ockl_grid_sync",
}
for suffix, mode in ROUNDINGS.items():
    for operand, fused, width in ("f", "fmaf", 32), ("d", "fma", 64):
        LOWERINGS[f"__{fused}_{suffix}(*{operand}, 2, 3)"] = f"@__ocml_fma_{mode}_f{width}"
        for operation in "add", "sub", "mul":
            LOWERINGS[f"__{operand}{operation}_{suffix}(*{operand}, 2)"] = (
                f"@__ocml_{operation}_{mode}_f{width}"
            )


def entries(library):
    text = (INCLUDE / f"hip/runtime/{library}.h").read_text()
    return [line.split()[0] for line in re.findall(r"^//: (.*)", text, re.M)]


def kernel(statement, *options, chip="gfx942"):
    source = f"""#include <hip/hip_cooperative_groups.h>
        #include <hip/hip_math_constants.h>
        __global__ void k(int *i, float *f, double *d) {{ {statement}; }}"""
    return hipfront.compile(source, chip, options).ir


def program_flags(path):
    return path.read_text().partition("\n")[0].split()[2:]


@pytest.mark.parametrize("library", LIBRARIES)
def test_each_entry_compiles_alone(library):
    # The public headers are left out, because they make the compiler tolerate what it cannot read.
    paths = ["std/types.h", *(f"hip/runtime/{name}.h" for name in LIBRARIES)]
    loads = "".join(f'#pragma hipfront library "{path}"\n' for path in paths)
    for name in entries(library):
        result = hipfront.compile(f"{loads}namespace mention {{ int {name}; }}", "gfx942")
        assert result.diagnostics == [], name


@pytest.mark.parametrize("path", sorted(PROGRAMS.glob("*.hip")), ids=lambda path: path.stem)
def test_programs_compile(path):
    result = hipfront.compile_file(path, options=program_flags(path))
    assert "run" in [found.name for found in result.kernels]


def test_every_function_has_a_test():
    tested = " ".join([*LOWERINGS, *(path.read_text() for path in PROGRAMS.iterdir())])
    names = {name for library in LIBRARIES if library != "api" for name in entries(library)}
    # vectors.hip pastes the names of the vector types together.
    indirect = re.compile(
        r"__HIP_|__hip_|HIP_vector|__assert_fail|(make_)?u?(char|short|int|long|longlong|float|double)\d"
    )
    assert {name for name in names - set(re.findall(r"\w+", tested)) if not indirect.match(name)} == set()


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


def test_math_constants():
    expected = {"PI": math.pi, "SQRT_HALF": math.sqrt(0.5), "L2E": math.log2(math.e), "LNT": math.log(10)}
    checks = [f"static_assert(HIP_{n} == {v} && HIP_{n}_F == float({v}))" for n, v in expected.items()]
    assert "amdgpu_kernel" in kernel(";".join(checks))
