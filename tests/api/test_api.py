"""hipfront.compile and hipfront.compile_file."""

import gc
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import llvmlite.ir
import pytest

import hipfront
from hipfront.driver.collector import collector_pause

KERNEL = "__global__ void fill(int *out) { *out = VALUE; }"


def compile_kernel(value=7):
    return hipfront.compile(KERNEL, target_cpu="gfx942", options=[f"-DVALUE={value}"])


def failure(source, target_cpu="gfx942", **keywords):
    with pytest.raises(hipfront.CompileError) as raised:
        hipfront.compile(source, target_cpu, **keywords)
    return raised.value


def settings():
    return sys.getrecursionlimit(), gc.isenabled()


def test_result():
    result = compile_kernel()
    assert "store i32 7" in result.ir
    assert isinstance(result.module, llvmlite.ir.Module)
    assert str(result.module) == result.ir
    assert [(kernel.name, kernel.symbol) for kernel in result.kernels] == [("fill", "_Z4fillPi")]
    assert result.diagnostics == []


def test_headers_from_memory():
    headers = {"outer.h": '#include "inner.h"', "inner.h": "#define VALUE 9"}
    assert "store i32 9" in hipfront.compile("#include <outer.h>\n" + KERNEL, "gfx942", headers=headers).ir


def test_a_file_finds_headers_beside_it(tmp_path):
    (tmp_path / "value.h").write_text("#define VALUE 5\n")
    (tmp_path / "k.hip").write_text('#include "value.h"\n' + KERNEL)
    assert "store i32 5" in hipfront.compile_file(tmp_path / "k.hip", "gfx942").ir


def test_options_may_ask_for_the_driver():
    result = hipfront.compile(KERNEL, options=["--offload-arch=gfx90a", "-DVALUE=1"])
    assert "define protected amdgpu_kernel" in result.ir


def test_warnings_come_with_the_result():
    (warning,) = hipfront.compile("#warning careful\n", "gfx942").diagnostics
    assert (warning.severity, warning.message) == ("warning", "careful")


def test_errors_are_structured():
    error = failure("\n__device__ int f() { return missing; }", name="k.hip")
    (diagnostic,) = error.diagnostics
    assert (diagnostic.severity, diagnostic.file, diagnostic.line, diagnostic.column) == (
        "error",
        "k.hip",
        2,
        29,
    )
    assert str(error).startswith(f"k.hip:2:29: error: {diagnostic.message}\n")


def test_errors_pickle():
    error = failure('#include "missing.h"\n')
    copy = pickle.loads(pickle.dumps(error))
    assert copy.diagnostics == error.diagnostics
    assert str(copy) == str(error)
    assert "missing.h" in str(copy)


@pytest.mark.parametrize(
    ("chip", "options", "message"),
    [
        ("gfx9422", [], "did you mean 'gfx942'?"),
        (None, [], "no chip was named"),
        (None, ["--offload-arch=gfx90a,gfx942"], "several chips"),
        ("gfx942", ["-fwrapv"], "'-fwrapv' is not supported"),
        ("gfx942", ["-E"], "'-E' cannot be used"),
        ("gfx942", ["-o", "k.ll"], "'-o' cannot be used"),
        ("gfx942", ["-verify"], "'-verify' cannot be used"),
        ("gfx942", ["-MD"], "'-MD' cannot be used"),
        ("gfx942", ["--rocm-path=\0"], "null character"),
        ("gfx1100:xnack-", [], "invalid target ID"),
        ("gfx942", ["DVALUE"], "'DVALUE' in options is not a flag"),
    ],
)
def test_bad_options(chip, options, message):
    (diagnostic,) = failure("", chip, options=options).diagnostics
    assert message in diagnostic.message


def test_relocatable_code_gives_no_code_object():
    result = hipfront.compile("__global__ void k() {}", "gfx942", ["-fgpu-rdc"])
    with pytest.raises(hipfront.CompileError, match="'-fgpu-rdc' is not supported for a code object"):
        result.code_object()
    assert "s_endpgm" in result.assembly()


def test_a_missing_file(tmp_path):
    with pytest.raises(hipfront.CompileError, match=r"cannot read .*missing\.hip"):
        hipfront.compile_file(tmp_path / "missing.hip", "gfx942")


def test_wrong_argument_types(tmp_path):
    with pytest.raises(TypeError, match="compile_file"):
        hipfront.compile(tmp_path, "gfx942")
    with pytest.raises(TypeError, match="headers must map"):
        hipfront.compile("", "gfx942", headers={"a.h": b""})
    with pytest.raises(TypeError, match="list of arguments"):
        hipfront.compile("", "gfx942", "-DA -DB")


def test_nothing_leaks_into_the_next_compile():
    first = compile_kernel().ir
    hipfront.compile("#undef __global__\n#define fill other\nstruct out {};", "gfx1100", ["-ffast-math"])
    assert "VALUE" in str(failure(KERNEL))
    assert compile_kernel().ir == first


def test_threads_get_what_one_thread_gets():
    before = settings()
    with ThreadPoolExecutor(8) as pool:
        together = [result.ir for result in pool.map(compile_kernel, range(64))]
    assert together == [compile_kernel(value).ir for value in range(64)]
    assert settings() == before


@pytest.mark.parametrize("collecting", [True, False])
def test_a_failure_restores_the_interpreter(collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        before = settings()
        failure('#include "missing.h"\n')
        assert settings() == before
    finally:
        gc.enable()


def test_settings_last_until_the_last_compile_ends():
    before = settings()

    def outer_compile():
        during = settings()
        failure('#include "missing.h"\n')
        assert settings() == during != before

    collector_pause.run(outer_compile)
    assert settings() == before


def test_a_module_outlives_its_result():
    result = hipfront.compile("__global__ void k(int *x) { *x = 7; }", "gfx942")
    text, module = result.ir, result.module
    del result
    assert str(module) == text
