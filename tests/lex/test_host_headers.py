"""Headers that hold only host code: which are stepped over, and conditions on their macros."""

import re

import pytest

import hipfront

KERNEL = "\n__global__ void k(int *p) { *p = 1; }\n"
TEMPLATE = "template <class T> __global__ void t(T *p) {}\n"


def compile_(source, *options, chip="gfx942", headers=None):
    return hipfront.compile(source, chip, options, headers=headers or {})


def kernels(result):
    return sorted(re.findall(r"define .*_kernel .*@(\w+)\(", result.ir))


@pytest.mark.parametrize(
    "header",
    [
        *("linux/limits.h", "linux/from_a_later_kernel.h", "asm/unistd.h", "sys/timerfd.h", "ext/rope"),
        *(
            "hipblas/hipblas.h",
            "hipblas.h",
            "hiprand/hiprand.h",
            "rccl/rccl.h",
            "cublas_v2.h",
            "nvtx3/nvToolsExt.h",
        ),
    ],
)
def test_the_systems_and_the_vendors_headers_need_not_be_present(header):
    result = compile_(f"#include <{header}>\nhandle_t h; void f() {{ create(&h, SOME_FLAG); }}{KERNEL}")
    assert (kernels(result), result.diagnostics) == (["_Z1kPi"], [])


@pytest.mark.parametrize(
    "header", ["torch/extension.h", "hiprand/hiprand_kernel.h", "hipblas_helpers.h", "hip/no.h"]
)
def test_any_other_missing_header_names_the_flag_that_steps_over_it(header):
    source = f"#include <{header}>\nlib::thing make();{KERNEL}"
    with pytest.raises(hipfront.CompileError, match="file not found") as raised:
        compile_(source)
    flag = re.search(r"--host-header=\S+", str(raised.value))[0]
    assert kernels(compile_(source, flag)) == ["_Z1kPi"]


def test_the_flag_steps_over_a_header_that_is_present_but_never_over_ours():
    source = (
        '#include <hip/hip_runtime.h>\n#include "lib/a.h"\n__global__ void k(int *p) { *p = threadIdx.x; }'
    )
    result = compile_(source, "--host-header", "*", headers={"lib/a.h": "#error read"})
    assert kernels(result) == ["_Z1kPi"]


def test_has_include_is_true_of_a_header_only_if_it_is_present_or_named():
    source = "#if __has_include(<hipblas/hipblas.h>)" + KERNEL + "#endif\n"
    assert kernels(compile_(source)) == []
    assert kernels(compile_(source, "--host-header=hipblas/*")) == ["_Z1kPi"]


def test_cublas_brings_the_half_type():
    source = "#include <cublas_v2.h>\n__global__ void k(__half *p) { *p = __float2half(1); }"
    assert kernels(compile_(source, chip="sm_90")) == ["_Z1kP6__half"]


@pytest.mark.parametrize(
    ("header", "condition"),
    [
        ("linux/fs.h", "#if BLOCK_SIZE > 255"),
        ("linux/fs.h", "#ifndef BLOCK_SIZE"),
        ("linux/input.h", "#ifdef KEY_ESC"),  # from a header that it includes
        ("linux/version.h", "#if LINUX_VERSION_CODE >= KERNEL_VERSION(5, 0, 0)"),
        ("hipblas/hipblas.h", "#if hipblasVersionMajor >= 2"),
        ("cublas_v2.h", "#if defined(CUBLAS_VERSION)"),
        ("cufft.h", "#ifdef _CUFFT_H_"),
        ("lib/config.h", "#ifdef LIB_FAST"),
        ("lib/config.h", "#if TILE == 16"),
    ],
)
def test_a_condition_on_what_could_be_the_headers_macro_is_an_error(header, condition):
    with pytest.raises(hipfront.CompileError, match=rf"<source>:2:\d+: error: .*whether <{header}> defines"):
        compile_(f"#include <{header}>\n{condition}\n#endif{KERNEL}", "--host-header=lib/*")


@pytest.mark.parametrize(("header", "name"), [("lib/config.h", "TILE"), ("cublas_v2.h", "CUBLAS_CHECK")])
def test_a_name_that_is_more_likely_the_programs_gets_a_warning(header, name):
    result = compile_(f"#include <{header}>\n#ifndef {name}{KERNEL}#endif\n", "--host-header=lib/*")
    assert kernels(result) == ["_Z1kPi"]
    assert [(d.line, name in d.message) for d in result.diagnostics] == [(2, True)]


@pytest.mark.parametrize(
    ("header", "condition"),
    [
        ("linux/limits.h", "#if !DEBUG && !defined(MAX_THREADS)"),
        ("hipblas/hipblas.h", "#if !USE_TENSOR_CORES"),
        ("lib/config.h", "#if !defined(KERNELS_H) && !defined(NDEBUG) && !__gfx1100__"),
        ("lib/config.h", "#if !OFF_BY_FLAG"),
        ("lib/config.h", "#undef TILE\n#if !TILE"),
        ("lib/config.h", "#if 1 || TILE"),
    ],
)
def test_other_conditions_are_left_alone(header, condition):
    source = f"#include <{header}>\n{condition}{KERNEL}#endif\n"
    result = compile_(source, "--host-header=lib/*", "-UOFF_BY_FLAG")
    assert (kernels(result), result.diagnostics) == (["_Z1kPi"], [])


LIBRARY = """#include <memory>
    #include <generated/config.h>
    #define C10_TEST(name) static void name()
    namespace c10 {
    constexpr int words() { return sizeof(std::shared_ptr<int>) / 8; }
    struct Holder { void *slots[words()]; };
    static_assert(sizeof(Holder) == 16 + no such syntax, "");
    template <class T> struct Size { static const int value = 1; };
    template <> struct Size<int no such syntax> { static const int value = 2; };
    struct Half { unsigned short bits; __device__ int sign() const { return bits >> 15; } };
    }"""


def test_a_library_that_is_present_gives_its_types_and_macros():
    source = f"#include <c10/all.h>\n{TEMPLATE}C10_TEST(first) {{ c10::Half *p; t<<<1, 1>>>(p); }}"
    result = compile_(source, headers={"c10/all.h": LIBRARY})
    assert (kernels(result), result.diagnostics) == (["_Z1tIN3c104HalfEEvPT_"], [])


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        ("c10::Size<int>::value", "specialisation of 'Size'"),
        ("c10::words()", "shared_ptr"),
        ("sizeof(c10::Holder)", "Holder"),
    ],
)
def test_device_code_cannot_use_what_was_passed_over_in_it(use, reason):
    source = f"#include <c10/all.h>\n__global__ void k(int *p) {{ *p = {use}; }}"
    with pytest.raises(hipfront.CompileError, match=reason):
        compile_(source, headers={"c10/all.h": LIBRARY})


def test_a_launch_in_a_system_header_instantiates_its_kernel():
    header = f"#pragma GCC system_header\n{TEMPLATE}template <class T> void start(T *p) {{ t<<<1, 1>>>(p); }}"
    source = '#include <hip/hip_runtime.h>\n#include "lib.h"\nvoid f(float *p) { start(p); }'
    assert kernels(compile_(source, headers={"lib.h": header})) == ["_Z1tIfEvPT_"]
