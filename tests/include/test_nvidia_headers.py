"""What the headers do for NVIDIA's chips that shows without a GPU. test_nvidia_gpu.py has their values."""

import re

import pytest

import hipfront

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("cuda_bf16", "cuda_fp16", "cooperative_groups"))


def compiled(source, *options):
    return hipfront.compile(source, options=["--offload-arch=sm_90a", "-O0", *options])


def kernel(statement, *options):
    return compiled(f"{HEADERS}__global__ void k(int *i, float *f) {{ {statement}; }}", *options)


@pytest.mark.parametrize("language", ["-xhip", "-xcuda"])
@pytest.mark.parametrize(
    ("statement", "instruction"),
    [
        ("*i = threadIdx.y", r"%tid\.y"),
        ("*i = gridDim.z", r"%nctaid\.z"),
        ("__syncthreads()", r"bar\.sync"),
        ("__threadfence_block()", r"membar\.cta"),
        ("__threadfence()", r"membar\.gl"),
        ("__threadfence_system()", r"membar\.sys"),
        ("atomicAdd(i, 1), atomicInc((unsigned *)i, 9)", r"(?s)^(?!.*\.sys).*atom\.inc"),
        ("atomicAdd_system(i, 1)", r"atom\S*\.sys"),
        ("*f = __shfl_down_sync(0xffffffff, *f, 1)", r"shfl\.sync\.down"),
        ("*f = __shfl_xor_sync(~0ull, *f, 1)", r"shfl\.sync\.bfly"),
        ("*i = __reduce_add_sync(0xffffffff, *i)", r"redux\.sync\.add"),
        ("*f = sqrtf(*f) + floorf(*f)", r"sqrt\.rn\.f32"),
        ("*f = __expf(*f)", r"ex2\.approx"),
        ("*f = __fmul_rd(*f, 3)", r"mul\.rm\.f32"),
        ("*i = __float2int_ru(*f)", r"cvt\.rpi\.s32\.f32"),
        ("assert(*i)", r"__assertfail"),
    ],
)
def test_what_needs_no_library(language, statement, instruction):
    result = kernel(statement, language, "-nogpulib")
    assert "@__nv_" not in result.ir
    assert re.search(instruction, result.assembly())


@pytest.mark.parametrize(
    ("statement", "function"),
    [("expf(*f)", "expf"), ("std::sin(*f)", "sinf"), ("std::log(*i)", "log"), ("hexp2(half(*f))", "exp2f")],
)
def test_other_math_calls_libdevice(statement, function):
    assert re.findall(r"declare .*@__nv_(\w+)", kernel(f"*f = {statement}").ir) == [function]


def test_types_have_cudas_symbols_and_alignments():
    source = f"""{HEADERS}
        static_assert(alignof(double4) == 16 && alignof(float3) == 4 && alignof(char4) == 4);
        static_assert(std::is_aggregate_v<int2> && std::is_same_v<__hip_bfloat16, nv_bfloat16>);
        __global__ void k(float4, uchar2 *, dim3, half2, __nv_bfloat16, nv_bfloat162) {{}}"""
    (found,) = compiled(source).kernels
    assert found.symbol == "_Z1k6float4P6uchar24dim37__half213__nv_bfloat1614__nv_bfloat162"


def test_the_host_apis_types_have_cudas_symbols():
    (found,) = compiled(
        f"{HEADERS} __global__ void k(hipPitchedPtr, cudaExtent, hipStream_t, cudaStream_t) {{}}"
    ).kernels
    assert found.symbol == "_Z1k14cudaPitchedPtr10cudaExtentP11CUstream_stS2_"


def test_a_program_may_define_an_atomic_that_cuda_lacks():
    own = "__device__ float atomicMax(float *, float x) { return x; }"
    assert (
        "atomicrmw" not in compiled(f"{HEADERS} {own} __global__ void k(float *f) {{ atomicMax(f, 1); }}").ir
    )


def test_cudas_constants_are_hips():
    source = "#include <math_constants.h>\nstatic_assert(CUDART_PI_F == 3.14159274f && CUDART_INF > 1e308);"
    assert compiled(source).diagnostics == []


def test_only_hip_has_operators_on_vectors():
    statement = "*f = (make_float2(*f, 1) * 2).x"
    assert "fmul contract <2 x float>" in kernel(statement, "-xhip").ir
    with pytest.raises(hipfront.CompileError, match="invalid operands"):
        kernel(statement, "-xcuda")


def test_a_cuda_file_needs_no_include(tmp_path):
    path = tmp_path / "k.cu"
    path.write_text("__global__ void __launch_bounds__(128, 2) k(int *p) { p[min(threadIdx.x, 5)] = 1; }")
    ptx = hipfront.compile_file(path, options=["--offload-arch=sm_90a"]).assembly()
    assert re.search(r"\.maxntid 128\b.*\.minnctapersm 2", ptx, re.S)


@pytest.mark.parametrize(
    "call", ["__hip_ds_bpermute(4, *i)", "__mbcnt_lo(1, 2)", "__hip_move_dpp(*i, 1, 2, 3, 0)"]
)
def test_what_only_amd_has_is_an_error(call):
    with pytest.raises(hipfront.CompileError) as caught:
        kernel(f"*i = {call}")
    assert f"'{call.partition('(')[0]}' is only available on AMD GPUs" in str(caught.value)
    assert "<source>:4:" in str(caught.value)


def test_cudas_headers_are_not_found_for_amd():
    source = "#if __has_include(<cuda_runtime.h>)\n#error found\n#endif"
    assert hipfront.compile(source, "gfx942").diagnostics == []
