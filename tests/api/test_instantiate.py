"""Name expressions: `--instantiate`, and `instantiate` in Python. The symbols are those that Clang gives."""

import re
import subprocess
import sys

import pytest

import hipfront

SOURCE = """
#define TILE 16
template <class T, int N = 4> __global__ void gemm(T *x) { static_assert(N > 0, "no tiles"); *x = N; }
template <class T> __global__ void scale(T *) {}
template <class T> __global__ void scale(T *, int) {}
template <class T> static __global__ void hidden(T *) {}
template <class T> __global__ void declared(T *);
namespace ns { struct S {}; template <class T> __global__ void k(T) {} }
template <class T> __device__ T seed = 3;
__constant__ int table[4];
extern __device__ int elsewhere;
int on_host;
__device__ void helper() {}
"""


def compile(*expressions, source=SOURCE):
    return hipfront.compile(source, "gfx942", instantiate=expressions)


def symbols_of_kernels(result):
    return [kernel.symbol for kernel in result.kernels]


@pytest.mark.parametrize(
    ("expression", "symbol"),
    [
        ("gemm<float, 16>", "_Z4gemmIfLi16EEvPT_"),
        ("&gemm<int>", "_Z4gemmIiLi4EEvPT_"),
        ("gemm<float,\n TILE * 2>", "_Z4gemmIfLi32EEvPT_"),
        ("(ns::k<ns::S>)", "_ZN2ns1kINS_1SEEEvT_"),
        ("(void (*)(int *, int))scale<int>", "_Z5scaleIiEvPT_i"),
        ("static_cast<void (*)(int *)>(scale)", "_Z5scaleIiEvPT_"),
        ("hidden<int>", "_ZL6hiddenIiEvPT_"),
    ],
)
def test_a_kernel_is_defined_and_named(expression, symbol):
    result = compile(expression)
    assert result.symbols == {expression: symbol}
    assert symbols_of_kernels(result) == [symbol]
    assert f"define amdgpu_kernel void @{symbol}(" in result.ir


def test_variables():
    result = compile("&seed<int>", "table")
    assert result.symbols == {"&seed<int>": "_Z4seedIiE", "table": "table"}
    assert re.search(r"^@_Z4seedIiE = .* i32 3", result.ir, re.M)
    assert re.search(r"^@llvm.compiler.used = .*@_Z4seedIiE", result.ir, re.M)


def test_nothing_is_instantiated_unasked():
    result = compile()
    assert (result.kernels, result.symbols) == ([], {})


def test_an_instance_is_defined_once():
    source = SOURCE + "template __global__ void gemm<int>(int *);"
    result = compile("gemm<int>", "gemm<int, 4>", "gemm<int>", source=source)
    assert list(result.symbols) == ["gemm<int>", "gemm<int, 4>"]
    assert [*set(result.symbols.values())] == symbols_of_kernels(result)


def test_a_kernel_that_is_no_template():
    assert compile("k", source='extern "C" __global__ void k() {}').symbols == {"k": "k"}


def test_a_type_that_only_the_expression_takes_from_a_header():
    source = "#include <hip/hip_runtime.h>\ntemplate <class T> __global__ void scale_all(T *x) { *x *= 2; }"
    result = compile("scale_all<float4>", source=source)
    assert symbols_of_kernels(result) == ["_Z9scale_allI15HIP_vector_typeIfLj4EEEvPT_"]


def test_the_flag_in_options_does_the_same():
    result = hipfront.compile(SOURCE, "gfx942", ["--instantiate", "gemm<int>"], instantiate=["gemm<char>"])
    assert result.symbols == {"gemm<int>": "_Z4gemmIiLi4EEvPT_", "gemm<char>": "_Z4gemmIcLi4EEvPT_"}


@pytest.mark.parametrize(
    ("expression", "message", "column"),
    [
        ("gem<float>", "undeclared identifier 'gem'", 1),
        ("gemm<flot>", "'flot'", 6),
        ("gemm", "does not name exactly one instance of 'gemm'", 1),
        ("gemm<3>", "does not name exactly one instance of 'gemm'", 1),
        ("scale<int>", "does not name exactly one instance of 'scale'", 1),
        ("gemm<float", "expected '>'", 6),
        ("gemm<float>; int x", "extra tokens at end of name expression", 12),
        ("helper", "must name a __global__ function", 1),
        ("on_host", "must name a __global__ function", 1),
        ("&table[1]", "must name a __global__ function", 1),
    ],
)
def test_a_mistake_is_shown_in_the_expression(expression, message, column):
    with pytest.raises(hipfront.CompileError) as caught:
        compile(expression)
    (error,) = caught.value.diagnostics
    assert message in error.message
    assert (error.file, error.line, error.column) == ("<name expression>", 1, column)
    assert f"1 | {expression}\n" in str(error)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("declared<int>", "asks for 'declared<int>', which this file does not define"),
        ("elsewhere", "asks for 'elsewhere', which this file does not define"),
        ("gemm<int, 0>", "no tiles(.|\n)*<name expression>:1:1: note: in instantiation of"),
        (" ", "expected a kernel's name"),
    ],
)
def test_other_failures(expression, message):
    with pytest.raises(hipfront.CompileError, match=message) as caught:
        compile(expression)
    assert len(caught.value.diagnostics) == 1


def test_one_string_is_not_a_list():
    with pytest.raises(TypeError, match="list of name expressions"):
        hipfront.compile(SOURCE, "gfx942", instantiate="gemm<int>")


def test_with_the_flags_of_a_hipcc_command(tmp_path):
    (tmp_path / "k.cpp").write_text(SOURCE)
    flags = """--offload-arch=gfx942 -O0 -nogpulib -nogpuinc -S -emit-llvm -std=c++17 -x hip
        --cuda-device-only -fPIC -Wall -DNDEBUG -I. -isystem include -c -MD -MT k.o -MF k.d -fopenmp
        -march=native -fgpu-default-stream=per-thread -ferror-limit=0 -L lib -lm -shared -o k.ll k.cpp
        --instantiate gemm<float,16> --instantiate=gemm<int>"""
    done = subprocess.run(
        [sys.executable, "-m", "hipfront", *flags.split()], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    defined = re.findall(r"^define .*amdgpu_kernel void @(\w+)", (tmp_path / "k.ll").read_text(), re.M)
    assert defined == ["_Z4gemmIfLi16EEvPT_", "_Z4gemmIiLi4EEvPT_"]
