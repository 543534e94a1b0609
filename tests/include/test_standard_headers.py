"""The standard headers. The programs named here also run against libstdc++, in the conformance harness."""

import re
import shlex
from pathlib import Path

import pytest

import hipfront

INCLUDE = Path(hipfront.__file__).parent / "include"
PROGRAMS = sorted((Path(__file__).parents[1] / "programs").glob("standard_*.hip"))
MODELLED = sorted(path.name for path in INCLUDE.iterdir() if path.is_file() and path.stem != "opaque")
OPAQUE = (INCLUDE / "opaque.txt").read_text().split()


def entries(folder):
    texts = [path.read_text() for path in sorted((INCLUDE / folder).iterdir())]
    return [line.split() for text in texts for line in re.findall(r"^//: (.*)", text, re.M)]


def ir(source, *options):
    result = hipfront.compile(source, "gfx942", options)
    assert result.diagnostics == []
    return result.ir


@pytest.mark.parametrize("header", MODELLED)
def test_header_stands_alone(header):
    every_name = ", ".join({names[0]: 0 for names in entries("std") if not names[0].isupper()})
    assert ir(f"#include <{header}>\n#include <{header}>\nnamespace own {{ enum {{ {every_name} }}; }}")


def test_every_other_header_can_be_included():
    assert sorted(set(OPAQUE) - set(MODELLED)) == OPAQUE
    includes = "".join(f"#include <{name}>\n" for name in OPAQUE)
    assert "@_Z1kmj" in ir(includes + "__global__ void k(std::size_t, uint) {}")


@pytest.mark.parametrize("folder", ["std", "hip/numeric"])
def test_each_entry_brings_what_it_needs(folder):
    includes = "".join(f"#include <hip/hip_{name}.h>\n" for name in ("fp8", "bfloat16", "complex"))
    for name in {names[0] for names in entries(folder) if "hipfront" not in names[0].lower()}:
        assert "@_Z1ki" in ir(f"{includes} __global__ void k(int {name}) {{}}", "-std=c++20"), name


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_program_compiles(program):
    flags = shlex.split(re.search(r"// FLAGS: (.*)", program.read_text())[1])
    assert "run" in [kernel.name for kernel in hipfront.compile_file(program, options=flags).kernels]


def test_every_name_is_in_a_program():
    words = set(re.findall(r"\w+", " ".join(program.read_text() for program in PROGRAMS)))
    words |= {word.removesuffix("_v") for word in words}
    words |= {word + suffix for word in words for suffix in ("f", "_v", "_t")}
    # The first two are the types of members of numeric_limits. The others only name the runtime's functions.
    words |= {"float_round_style", "float_denorm_style", "printf", "malloc", "free", "abort"}
    words |= {"atoi", "atol", "atoll", "atof", "strtol", "strtoul", "strtod"}  # for host code alone
    assert [names for names in entries("std") if not names[0].startswith("__") and not words & {*names}] == []


@pytest.mark.parametrize(
    ("header", "use"),
    [("vector", "std::vector<int> v;"), ("algorithm", "std::sort(p, p + 2);"), ("cstring", "strlen(0);")],
)
def test_a_name_that_is_not_modelled_is_an_error_in_device_code_only(header, use):
    assert ir(f"#include <{header}>\nvoid host(int *p) {{ {use} }}")
    with pytest.raises(hipfront.CompileError) as raised:
        ir(f"#include <{header}>\n__global__ void k(int *p) {{ {use} }}")
    assert re.match(r"<source>:2:\d+: error: .*(vector|sort|strlen)", str(raised.value))


def test_assert_follows_ndebug_at_each_inclusion():
    source = """#include <cassert>
        __global__ void on(int n) { assert(n > 1); }
        #define NDEBUG
        #include <assert.h>
        __global__ void off(int n) { assert(n > 2); }"""
    assert re.findall(r'c"(n > \d)', ir(source)) == ["n > 1"]


def test_a_program_may_write_its_own_swap_for_the_device():
    source = """#include <utility>
        using namespace std;
        template <class T> __device__ void swap(T &a, T &b) { a = b; }
        __global__ void k(int *p) { swap(p[0], p[1]); }"""
    assert "@_Z4swapIiEvRT_S1_" in ir(source)


def test_newer_names_are_left_free_under_older_standards():
    source = """#include <algorithm>
        using namespace std;
        typedef unsigned char byte;
        template <class T> __device__ T clamp(T x, T, T) { return x; }
        __global__ void k(byte *p) { *p = clamp(1, 2, 3); }"""
    assert "@_Z1kPh" in ir(source, "-std=c++14")


def test_array_at_traps_out_of_range():
    assert "@llvm.trap" in ir(
        "#include <array>\n__global__ void k(std::array<int, 2> a, int *p) { *p = a.at(*p); }"
    )
