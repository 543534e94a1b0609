"""Warnings where Clang is silent, and then its back end fails or the value is wrong."""

import pytest

import hipfront

PRELUDE = """\
template <class T, int N> using V = T __attribute__((ext_vector_type(N)));
template <int N> struct Bytes { char b[N]; };
inline __device__ unsigned long long vote(bool b) { return @ballot_w64(b); }
"""
PARAMETERS = "int *i, float *f, unsigned long *l, V<int, 16> *v, V<float, 8> *c, __amdgpu_buffer_rsrc_t r"
SCALED = "@wmma_scale_f32_16x16x128_f8f6f4({}, *v, {}, *v, 0, *c, 0, {}, 1, 0, {}, 1, 0, 0);"


def warnings_of(source, chip="gfx942", options=()):
    return hipfront.compile(source.replace("@", "__builtin_amdgcn_"), chip, options).diagnostics


def in_kernel(body):
    return f"{PRELUDE}__global__ void test({PARAMETERS}) {{\n{body}\n}}"


@pytest.mark.parametrize(
    ("flag", "chip", "body", "words"),
    [
        ("unselectable-builtin", "gfx1250", "@s_waitcnt(0);", "for gfx1250"),
        ("unselectable-builtin", "gfx942", "@s_buffer_load_v2f16(r, 4, 0);", "for gfx942"),
        ("unselectable-builtin", "gfx1250", SCALED.format(0, 1, 1, 0), "scale formats"),
        ("unselectable-builtin", "gfx1250", SCALED.format(4, 4, 1, 2), "scale formats"),
        ("dpp-control", "gfx1030", "@mov_dpp(*i, 0x130, 15, 15, 0);", "wave shift"),
        ("dpp-control", "gfx906", "@mov_dpp(*i, 0x150, 15, 15, 0);", "row_share"),
        ("dpp-control", "gfx942", "@update_dpp(0, *i, 0x161, 15, 15, 0);", "row_xmask"),
        ("dpp-control", "gfx942", "@mov_dpp(*i, 0x100, 15, 15, 0);", "any chip"),
        ("unknown-sync-scope", "gfx942", '@fence(2, "system");', 'did you mean ""?'),
        ("unknown-sync-scope", "gfx942", '@fence(2, "agent", "lds");', "address space"),
        ("unknown-sync-scope", "gfx942", '@atomic_inc32((unsigned *)i, 1, 0, "work_group");', '"workgroup"?'),
        ("unknown-sync-scope", "gfx1250", '@cooperative_atomic_load_32x4B(i, 0, "device");', '"agent"?'),
        ("lane-conversion", "gfx942", "@ds_bpermute(0, *f);", "fraction"),
        ("lane-conversion", "gfx942", "@readlane(1.5, 0);", "fraction"),
        ("lane-conversion", "gfx1100", "@permlane64(*l);", "upper bits"),
        ("lane-conversion", "gfx942", "@readfirstlane(*l >> 8);", "upper bits"),
        ("lane-conversion", "gfx942", "i = (int *)@readfirstlane((unsigned long)i);", "upper bits"),
        ("lane-conversion", "gfx942", "*l = @readfirstlane((unsigned long)i);", "upper bits"),
        ("lane-conversion", "gfx942", "@wave_reduce_fadd_f32(*(double *)f, 0);", "precision"),
        ("lane-mask-narrowing", "gfx942", "*i = ~@read_exec();", "64-lane"),
        ("lane-mask-narrowing", "gfx942", "*i |= @ballot_w64(*f);", "64-lane"),
        ("lane-mask-narrowing", "gfx942", "*i = vote(*f) & *l;", "64-lane"),
        ("lane-mask-narrowing", "gfx942", "@mbcnt_hi(@ballot_w64(*f), 0);", "64-lane"),
        ("asm-operand", "gfx942", 'asm("" :: "v"(*(Bytes<12> *)i));', "by address"),
        ("asm-operand", "gfx942", 'asm("" :: "s"(*i > 0));', "widen"),
        ("asm-operand", "gfx942", 'asm("" : "=v"(*(V<char, 4> *)i));', "no register class"),
        ("asm-operand", "gfx942", 'asm("" :: "m"(*i));', "memory operands"),
        ("asm-operand", "gfx942", 'asm("" :: "{v0}"(*l));', "2 registers, not 1"),
        ("asm-operand", "gfx1030", 'asm("" :: "a"(*i));', "accumulation"),
        ("amdgpu-wait-event-mask", "gfx1201", "@s_wait_event(1);", "no effect"),
    ],
)
def test_warning(flag, chip, body, words):
    (warning,) = warnings_of(in_kernel(body), chip)
    assert (warning.flag, warning.line) == (flag, 5)
    assert words in warning.message
    assert warnings_of(in_kernel(body), chip, [f"-Wno-{flag}"]) == []


@pytest.mark.parametrize(
    ("chip", "body"),
    [
        ("gfx942", "*i = @readfirstlane((unsigned long)f) + @readfirstlane(*i * sizeof(*f) + 4);"),
        ("gfx1250", "if constexpr (false) @s_waitcnt(0);"),
        ("gfx1250", 'if (@processor_is("gfx942")) @s_waitcnt(0);'),
        ("gfx942", "@s_buffer_load_v2f16(r, *i, 0);"),
        ("gfx1250", SCALED.format(4, 1, 2, 0) + SCALED.format(4, 4, 1, 1)),
        ("gfx90a", "@mov_dpp(*i, 0x150, 15, 15, 0); @mov_dpp(*f, 0x143, 15, 15, 0);"),
        ("gfx1100", "@mov_dpp(*i, 0x16f, 15, 15, 0);"),
        ("gfx942", '@fence(2, "agent-one-as", "global", "local"); @fence(2, "cluster");'),
        ("gfx942", "@readlane(*l >> 32, *l); @readlane(*l & 0xffffffff, 0); @readlane(*l % 64, 0);"),
        ("gfx942", "@readlane(sizeof(int), 0); @readlane(2.0, 0); @readlane((int)*f, 0);"),
        ("gfx942", "@wave_reduce_fadd_f32(0.1, 0);"),
        ("gfx942", "*i = @ballot_w64(*f) >> 32; *i = @ballot_w64(*f) & 255; *i = unsigned(vote(*f));"),
        ("gfx942", "bool any = @ballot_w64(*f); *i = @mbcnt_lo(@ballot_w64(*f), 0);"),
        ("gfx1100", "*i = @read_exec();"),
        ("gfx942", 'asm("" : "+v"(*(V<int, 3> *)i), "=&a"(*c) : "s"(l), "{v[2:3]}"(*l), "g"(1));'),
    ],
)
def test_valid_code_gets_no_warning(chip, body):
    assert warnings_of(in_kernel(body), chip) == []


LDS = """\
__shared__ char common[40000];
__device__ char helper(int i) {
  __shared__ char own[30000];
  return own[i];
}
__global__ void small(char *p) { *p = common[1]; }
__global__ void other(char *p) { *p = helper(1); }
"""


def test_lds_is_counted_for_each_kernel_over_all_that_it_reaches():
    assert warnings_of(LDS) == []
    source = LDS + "__global__ void both(char *p) { *p = helper(common[2]); }"
    (warning,) = warnings_of(source)
    assert (warning.flag, warning.line) == ("lds-limit", 1)
    assert warning.message == "local memory (70000) exceeds limit (65536) in 'both'"
    assert warnings_of(source, "gfx950") == []


STACK = """\
template <int N> __device__ int leaf(int i) { char a[70000]; return a[i]; }
__device__ int middle(int i) {
  char b[80000];
  return i ? middle(i - 1) : leaf<0>(b[i]);
}
"""


def test_stack_is_counted_along_the_deepest_chain_of_calls():
    assert warnings_of(STACK + "__global__ void k(int *p) { *p = leaf<0>(1) + leaf<1>(2); }") == []
    (warning,) = warnings_of(STACK + "__global__ void k(int *p) { *p = middle(1); }")
    assert (warning.flag, warning.line) == ("stack-limit", 3)


def test_one_flag_and_a_pragma_silence_them():
    source = in_kernel("@readlane(*f, 0);")
    assert warnings_of(source, options=["-Wno-gpu-hazards"]) == []
    ignored = '#pragma clang diagnostic push\n#pragma clang diagnostic ignored "-Wlane-conversion"\n'
    assert warnings_of(f"{ignored}{source}\n#pragma clang diagnostic pop\n") == []


def test_a_pragma_in_a_header_is_not_undone_by_a_later_header():
    header = """
        #pragma clang diagnostic push
        #pragma clang diagnostic ignored "-Wlane-conversion"
        __device__ int NAME(float f) { return __builtin_amdgcn_readlane(f, 0); }
        #pragma clang diagnostic pop
    """
    headers = {f"{name}.h": header.replace("NAME", name) for name in "ab"}
    unguarded = "__device__ int c(float f) { return __builtin_amdgcn_readlane(f, 0); }"
    source = f'#include "a.h"\n{unguarded}\n#include "b.h"'
    (warning,) = hipfront.compile(source, "gfx942", headers=headers).diagnostics
    assert (warning.file, warning.line) == ("<source>", 2)
