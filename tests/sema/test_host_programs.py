"""Host code gives exactly Clang's kernels and visible variables, or a located error."""

import re
from pathlib import Path

import pytest

import hipfront

PRELUDE = """
#include <hip/hip_runtime.h>
#include <algorithm>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>
#include <vector>
#include <sys/types.h>
template <class T> __global__ void k(T *p) { *p = T(); }
template <int N> __global__ void n() {}
template <class F> __global__ void apply(F f) { f(0); }
#define L(N) n<N><<<1, 1>>>()
#line 1
"""
SECTIONS = Path(__file__).with_name("host_programs.txt").read_text(encoding="utf-8").split("\n## ")[1:]
PROGRAMS = dict(section.split("\n", 1) for section in SECTIONS)


def symbols(source):
    result = hipfront.compile(PRELUDE + source, options=["--offload-arch=gfx942", "-O0", "-nogpulib"])
    kernels = [re.sub(r"^_Z1nILi(\d+)EEvv$", r"\1", kernel.symbol) for kernel in result.kernels]
    return sorted(kernels + re.findall(r"^@(\S+) = .*externally_initialized", result.ir, re.MULTILINE))


@pytest.mark.parametrize("title", PROGRAMS)
def test_program(title):
    source = PROGRAMS[title]
    expected = " ".join(re.findall(r"^// (.*)", source, re.MULTILINE)).split()
    try:
        assert (symbols(source) or ["none"]) == sorted(expected)
    except hipfront.CompileError as error:
        first = error.diagnostics[0]
        if not title.endswith("or an error") or not first.line or "internal" in first.message:
            raise


def test_classes_that_all_point_at_each_other():
    names = [f"T{index}" for index in range(40)]
    members = "".join(f"{name} *to{name};" for name in names)
    source = "template <int N> struct S { void go() { L(N); } };"
    source += "".join(f"struct {name};" for name in names)
    source += "".join(f"struct {name} {{ {members} }};" for name in names[1:])
    source += "struct T0 { S<7> s; }; void f(T39 *p) { p->toT5->toT0->s.go(); }"
    assert symbols(source) == ["7"]


def test_a_long_chain_of_templates_that_are_defined_after_their_users():
    source = "".join(f"template <int N> void go{index}();" for index in range(100))
    source += "".join(f"template <int N> void go{i}() {{ go{i + 1}<N + 1>(); }}" for i in range(99))
    source += "template <int N> void go99() { L(N); } int main() { go0<0>(); }"
    assert symbols(source) == ["99"]


def test_a_long_chain_of_constants_from_a_library():
    source = "void f(int *p) { const int c0 = std::mt19937::min();"
    source += "".join(f"const int c{index + 1} = c{index} + 1;" for index in range(2000))
    source += "apply<<<1, 1>>>([=] __device__(int) { *p = c2000; }); }"
    with pytest.raises(hipfront.CompileError, match="capturing 'c2000' implicitly"):
        symbols(source)


def test_a_generic_lambda_outside_any_function_in_a_file_without_headers():
    source = """
    template <class T> __global__ void k(T) {}
    auto address = [](auto value) { void (*kernel)(decltype(value)) = k; return kernel; };
    void f() { address(1.0); }
    """
    assert [kernel.symbol for kernel in hipfront.compile(source, "gfx942").kernels] == ["_Z1kIdEvT_"]


def test_lambdas_nested_in_calls_of_a_library_are_parsed_once():
    assert symbols("void f() {" + "std::invoke([&] {" * 30 + "L(1);" + "});" * 30 + "}") == ["1"]
