"""The standard headers. The programs named here also run against libstdc++, in the conformance harness."""

import re
import shlex
from pathlib import Path
from unittest import mock

import pytest

import hipfront
from hipfront.parse.host import failures

INCLUDE = Path(hipfront.__file__).parent / "include"
PROGRAMS = sorted((Path(__file__).parents[1] / "programs").glob("standard_*.hip"))
MODELLED = sorted(path.name for path in INCLUDE.iterdir() if path.is_file() and path.stem != "opaque")
OPAQUE = (INCLUDE / "opaque.txt").read_text().split()


def entries(folder):
    texts = [path.read_text() for path in sorted((INCLUDE / folder).iterdir())]
    return [line.split() for text in texts for line in re.findall(r"^//: (.*)", text, re.M)]


def words_of(name):
    """What a program has to contain to call for the entry of this name."""
    return re.findall(r"\w+", name)


def ir(source, *options):
    result = hipfront.compile(source, "gfx942", options)
    assert result.diagnostics == []
    return result.ir


def passed_over(source, *options):
    """Once a library is included, a declaration that fails is taken for host code and gives no error."""
    with mock.patch.object(failures, "declaration_failed", wraps=failures.declaration_failed) as failed:
        ir(source, *options)
    return [call.args[1].message for call in failed.call_args_list]


def calling_for(words):
    return "template <class> void unused() { " + " ".join(f"{word}();" for word in words) + " }"


EVERY_WORD = sorted({word for names in entries("std") for word in words_of(names[0]) if not word.isupper()})


@pytest.mark.parametrize("header", MODELLED)
def test_header_stands_alone(header):
    assert ir(f"#include <{header}>\n#include <{header}>\n{calling_for(EVERY_WORD)}")


@pytest.mark.parametrize("standard", ["c++11", "c++14", "c++17", "c++20", "c++23"])
def test_no_declaration_is_passed_over(standard):
    source = f"#include <hip/hip_runtime.h>\n#include <bits/stdc++.h>\n{calling_for(EVERY_WORD)}"
    assert passed_over(source, f"-std={standard}") == []


def test_every_other_header_can_be_included():
    assert sorted(set(OPAQUE) - set(MODELLED)) == OPAQUE
    includes = "".join(f"#include <{name}>\n" for name in OPAQUE)
    assert "@_Z1kmj" in ir(includes + "__global__ void k(std::size_t, uint) {}")


@pytest.mark.parametrize("folder", ["std", "hip/numeric"])
def test_each_entry_brings_what_it_needs(folder):
    includes = "".join(f"#include <hip/hip_{name}.h>\n" for name in ("fp8", "bfloat16", "complex"))
    includes += "#include <bits/stdc++.h>\n"
    for name in {names[0] for names in entries(folder) if "hipfront" not in names[0].lower()}:
        assert passed_over(includes + calling_for(words_of(name)), "-std=c++20") == [], name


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
    words |= {"to_underlying", "byteswap"}  # in the test of C++23 below
    public = [names for names in entries("std") if not names[0].startswith("__")]
    assert [names for names in public if not any(words >= {*words_of(name)} for name in names)] == []


@pytest.mark.parametrize(
    ("header", "use"),
    [
        ("vector", "std::vector<int> v;"),
        ("algorithm", "std::stable_sort(p, p + 2);"),
        ("cstring", "strlen(0);"),
    ],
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


@pytest.mark.parametrize("use", ["std::optional<int>(*p).value()", 'std::string_view("ab").at(*p)'])
def test_what_would_throw_traps(use):
    includes = "#include <optional>\n#include <string_view>\n"
    assert "@llvm.trap" in ir(f"{includes}__global__ void k(int *p) {{ *p = {use}; }}")


def test_the_additions_of_cxx23():
    source = """#include <bit>
        #include <utility>
        enum class Level : short { high = 7 };
        static_assert(std::to_underlying(Level::high) == 7 && sizeof std::to_underlying(Level::high) == 2);
        static_assert(std::byteswap(0x01020380) == int(0x80030201) && std::byteswap<short>(0x0102) == 0x0201);
        __global__ void k() { std::unreachable(); }"""
    assert "unreachable" in ir(source, "-std=c++23")


def test_algorithms_are_for_the_host_until_cxx20():
    source = "#include <algorithm>\n__global__ void k(int *p) { std::fill(p, p + 4, 1); }"
    assert "@_ZSt4fill" in ir(source, "-std=c++20")
    with pytest.raises(hipfront.CompileError, match=r"<source>:2:\d+: error: .*fill"):
        ir(source, "-std=c++17")


def test_a_common_word_stays_free_unless_it_is_called():
    source = """#include <algorithm>
        using namespace std;
        __device__ int count, data, next;
        __global__ void k() { count = data + next; }"""
    assert "@count" in ir(source)


@pytest.mark.parametrize("name", ["span", "optional", "gcd"])
def test_a_name_stays_free_unless_its_header_is_included(name):
    source = f"""#include <hip/hip_runtime.h>
        #include <vector>
        using namespace std;
        struct {name} {{}};
        __global__ void k({name} x) {{ x = {name}(); }}"""
    assert f"@_Z1k{len(name)}{name}" in ir(source, "-std=c++20")


def test_a_braced_range_needs_no_mention_of_initializer_list():
    source = "#include <hip/hip_runtime.h>\n__global__ void k(int *p) { for (int i : {1, 5}) p[i] = 0; }"
    assert "initializer_list" in ir(source)


def test_host_code_may_mix_modelled_names_with_others():
    source = """#include <bits/stdc++.h>
        template <class T> __global__ void k(T *p) {}
        struct Options { std::optional<std::string> name; std::tuple<std::vector<int>, float> rest; };
        std::map<std::string_view, std::pair<int, std::function<void()>>> table;
        std::tuple<int, std::string> parse(std::string_view text, std::optional<int> limit = std::nullopt);
        int main() {
          std::vector<std::complex<float>> v(8);
          std::sort(v.begin(), v.end(), [](auto a, auto b) { return std::abs(a) < std::abs(b); });
          auto [n, text] = parse(std::string("a"));
          std::cout << std::accumulate(v.begin(), v.end(), std::complex<float>()) << std::get<0>(table);
          std::remove("file");
          std::span<std::complex<float>> all(v);
          std::optional<double *> d;
          k<<<n, 1>>>(all.data());
          k<<<n, 1>>>(d.value());
          k<<<n, 1>>>(std::get<1>(std::make_tuple(1, (char *)0)));
        }"""
    kernels = re.findall(r"define .*@(_Z1k\w+)", ir(source, "-std=c++20"))
    assert sorted(kernels) == ["_Z1kISt7complexIfEEvPT_", "_Z1kIcEvPT_", "_Z1kIdEvPT_"]


def test_host_code_may_specialise_a_template_that_is_not_modelled():
    source = """#include <functional>
        struct Key { int id; };
        namespace std { template <> struct hash<Key> { size_t operator()(Key k) const { return k.id; } }; }
        __global__ void k(Key) {}"""
    assert "@_Z1k3Key" in ir(source)
