"""The flags that the builds of kernel libraries pass. The expected values are Clang 23's and hiprtc's."""

import re
import shlex
from pathlib import Path

import pytest

import hipfront

KERNEL = 'extern "C" __global__ void k(int *p, int n) { for (int i = 0; i < 4; ++i) p[i * n] = n; }'
PRELOAD = "-mllvm --amdgpu-kernarg-preload-count="


def compiled(flags, source=KERNEL):
    return hipfront.compile(source, options=["--offload-arch=gfx942", *shlex.split(flags)])


def error(flags, source=KERNEL):
    with pytest.raises(hipfront.CompileError) as raised:
        compiled(flags, source)
    return str(raised.value)


def preloaded(flags):
    return int(re.search(r"kernarg_preload_length (\d+)", compiled(flags).assembly())[1])


def test_an_llvm_option_lasts_for_one_compile():
    assert [preloaded(flags) for flags in ("", PRELOAD + "1", "", PRELOAD + "2")] == [0, 2, 0, 3]


def test_the_last_value_of_an_llvm_option_wins_and_may_stand_alone():
    assert preloaded(f"{PRELOAD}2 -mllvm -amdgpu-kernarg-preload-count -mllvm 1") == 2


def test_an_option_that_llvm_reads_only_once_reaches_it():
    usual = compiled("").assembly()
    assert compiled("-mllvm -sgpr-regalloc=fast -mllvm -vgpr-regalloc=fast").assembly() != usual


def test_wrong_llvm_options():
    assert "'-mllvm -amdgpu-tidy=1': LLVM 22, which" in error("-mllvm -amdgpu-tidy=1")
    assert "'x' value invalid for uint" in error("-mllvm -enable-misched -mllvm -unroll-threshold=x")
    assert "requires a value" in error("-mllvm -unroll-threshold")


def test_llvm_options_of_each_kind_are_known():
    hidden, text, choice = "amdgpu-spill-vgpr-to-agpr=0", "amdgpu-sched-strategy=max-ilp", "misched=default"
    assert compiled(f"-mllvm -{hidden} -mllvm -{text} -mllvm -{choice}").code_object()


def test_what_llvm_prints_is_shown(tools):
    done = tools.run("--offload-arch=gfx942 -O3 -S -mllvm -print-after=instcombine -x hip in -o out", KERNEL)
    assert done.status == 0
    assert "IR Dump After InstCombinePass on k" in done.err
    result = compiled("-mllvm -print-after=instcombine", KERNEL)
    result.assembly()
    assert "IR Dump After InstCombinePass on k" in result.llvm_log


def test_temporaries_are_those_of_the_output(tools):
    stem = "in-hip-amdgcn-amd-amdhsa-gfx942"
    source = "#define N 7\n__device__ int unused() { return N; }\n" + KERNEL
    assert tools.run("--offload-arch=gfx942 -c --save-temps in -o with", source).status == 0
    assert tools.run("--offload-arch=gfx942 -c in -o without", source).status == 0
    assert Path("with").read_bytes() == Path("without").read_bytes()
    assert "return 7;" in Path(stem + ".hipi").read_text()
    assert Path(stem + ".tmp.bc").read_bytes().startswith(b"BC")
    assert Path(stem + ".o").read_bytes().startswith(b"\x7fELF")
    assembly = Path(stem + ".s").read_text()
    assert ".amdhsa_kernel k" in assembly
    assert "unused" not in assembly


def test_temporaries_beside_the_output_outlive_an_error(tools):
    Path("out").mkdir()
    assert tools.run("--offload-arch=gfx942 -c -save-temps=obj in -o out/k", "int x = y;").status == 1
    assert [path.suffix for path in Path("out").iterdir()] == [".hipi"]


def test_iquote_serves_only_quoted_names(tools):
    for folder in ("quoted", "plain"):
        Path(folder).mkdir()
        Path(folder, "a.h").write_text(f"{folder}\n")
    Path("quoted/b.h").write_text('next\n#include_next "b.h"\n')
    Path("plain/b.h").write_text("last\n")
    source = '#include "a.h"\n#include <a.h>\n#include "b.h"\n'
    text = tools.output("-target-cpu gfx942 -E -P -Iplain -iquote quoted", source)
    assert text.split() == ["quoted", "plain", "next", "last"]


def test_preprocessor_flags_are_read_last(tools):
    flags = "-Wp,-DA=1,-U,B -DB=2 -Xpreprocessor -DC=3 -Wp,-MD,list"
    assert tools.output(f"-target-cpu gfx942 -E -P {flags}", "A B C").split() == ["1", "B", "3"]
    assert Path("list").read_text().split() == ["in.o:", "in"]


def nested_templates(depth):
    return (
        "template <int N> struct S { static constexpr int v = S<N - 1>::v + 1; };"
        "template <> struct S<0> { static constexpr int v = 0; };"
        f"static_assert(S<{depth - 1}>::v == {depth - 1});"
    )


def nested_calls(depth):
    return f"constexpr int f(int n) {{ return n > 1 ? f(n - 1) : 1; }} static_assert(f({depth}));"


def nested_parentheses(depth):
    return f"int x = {'(' * depth}1{')' * depth};"


@pytest.mark.parametrize(
    ("flag", "source", "limit"),
    [
        ("-ftemplate-depth=", nested_templates, 9),
        ("-ftemplate-depth=", nested_templates, 1500),
        ("-fconstexpr-depth=", nested_calls, 9),
        ("-fconstexpr-depth=", nested_calls, 3000),
        ("-fbracket-depth=", nested_parentheses, 9),
    ],
)
def test_limits(flag, source, limit):
    compiled(f"{flag}{limit}", source(limit))
    assert re.search(
        rf"(?s)<source>:1:\d+: .*error: .* of {limit}", error(f"{flag}{limit}", source(limit + 1))
    )


def test_the_limit_on_steps():
    source = "constexpr int f() { int n = 0; while (n < 100) ++n; return n; } static_assert(f());"
    assert "steps" in error("-fconstexpr-steps=50", source)
    compiled("-fconstexpr-steps=500", source)
    compiled("-fconstexpr-steps=0", source)


def test_a_limit_beyond_the_stack_still_ends_in_a_located_error():
    assert re.match(r"<source>:1:\d+: .*error: ", error("-fconstexpr-depth=100000000", nested_calls(10**7)))


def test_unrolling_and_inlining_can_be_switched_off():
    assert compiled("-O3").ir.count("store ") == 4
    assert compiled("-O3 -fno-unroll-loops").ir.count("store ") == 1
    source = "__device__ int f(int a) { return a * a; } __global__ void k(int *p) { *p = f(*p); }"
    assert "@_Z1fi(" not in compiled("-O3", source).ir
    assert "@_Z1fi(" in compiled("-O3 -fno-inline", source).ir


def test_vectorising_can_be_switched_off():
    source = "__global__ void k(_Float16 *__restrict__ p) { p[0] += p[2]; p[1] += p[3]; }"
    assert "<2 x half>" in compiled("-O3", source).ir
    assert "<2 x half>" not in compiled("-O3 -fno-slp-vectorize", source).ir


def test_flags_that_add_attributes():
    ir = compiled("-fno-builtin -mcmodel=large -fcuda-flush-denormals-to-zero").ir
    assert '"no-builtins"' in ir
    assert '!"Code Model", i32 4' in ir
    assert "preservesign" in ir


def test_the_symbols_of_clang_17():
    source = "template <auto N> requires (N > 0) __global__ void k() {} template __global__ void k<1>();"
    assert compiled("-std=c++20", source).kernels[0].symbol == "_Z1kITnDaLi1EQgtT_Li0EEvv"
    assert compiled("-std=c++20 -fclang-abi-compat=17", source).kernels[0].symbol == "_Z1kILi1EEvv"


def test_two_functions_never_share_a_symbol_of_clang_17():
    source = """
        template <class T> __device__ int f() { return 1; }
        __device__ int first() { return f<int>(); }
        template <class T> requires true __device__ int f() { return 2; }
        __device__ int second() { return f<int>(); }"""
    assert "same mangled name '_Z1fIiEiv'" in error("-std=c++20 -fclang-abi-compat=17", source)


def test_hiprtc_optimises_and_has_its_header():
    source = """
        static_assert(__cplusplus == 201402L && __HIPCC_RTC__ && __OPTIMIZE__ && HIP_VERSION_MAJOR, "");
        extern "C" __global__ void k(__half *h, hip_bfloat16 *b, hipFloatComplex *c) {
          cooperative_groups::this_thread_block().sync();
          h[threadIdx.x] = __float2half(HIP_PI_F * float(*b) + hipCrealf(*c));
        }"""
    result = hipfront.compile(source, options=["--gpu-architecture=gfx1100"])
    assert "alloca" not in result.ir
    assert b"gfx1100" in result.code_object()


def test_a_program_for_hiprtc_may_have_its_own_standard_library():
    source = """
        typedef __hip_internal::uint64_t uint64_t;
        namespace std {
        template <class T> struct numeric_limits { static constexpr int max() { return 7; } };
        template <class T> constexpr int move(T) { return 3; }
        }
        __global__ void k(uint64_t *p, int n) { *p = std::numeric_limits<int>::max() * std::move(n); }"""
    result = hipfront.compile(source, options=["--gpu-architecture=gfx942"])
    assert result.kernels[0].symbol == "_Z1kPyi"
    assert "store i64 21" in result.ir


def test_a_redefinition_of_hiprtcs_own_names_is_an_error():
    with pytest.raises(hipfront.CompileError, match="redefinition of 'dim3'"):
        hipfront.compile("struct dim3 { int x; };", options=["--gpu-architecture=gfx942"])


def test_hiprtc_still_steps_over_host_code_that_has_its_headers():
    source = "#include <numeric>\n#include <vector>\nstd::vector<int> all;\n" + KERNEL
    assert hipfront.compile(source, options=["--gpu-architecture=gfx942"]).kernels[0].name == "k"


def test_more_steps_allow_more_operations():
    source = """
        struct S { int a[50000]; };
        constexpr int f() { S s{}, t{}; for (int i = 0; i < 100; ++i) t = s; return 1; }
        static_assert(f());"""
    assert "operations" in error("", source)
    compiled("-fconstexpr-steps=10000000", source)
