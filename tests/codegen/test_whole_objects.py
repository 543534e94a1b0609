"""Copying and passing whole objects: volatile members, the bytes of unions, and the sizes of pointers."""

import re

import numpy as np
import pytest

import cpu
import hipfront


def assignment_is_volatile(declarations):
    ir = hipfront.compile(f"{declarations} __device__ void f(S *a, S *b) {{ *a = *b; }}", "gfx942").ir
    (flag,) = re.findall(r"call void @llvm.memcpy.*, i1 (\w+)\)", ir)
    return flag == "true"


@pytest.mark.parametrize(
    "declarations",
    [
        "struct S { int a; volatile int b; };",
        "struct S { volatile int a[2][2]; };",
        "struct S { volatile int a : 3; };",
        "struct S { int *volatile p; };",
        "union S { int a; volatile float b; };",
        "struct V { volatile int a; }; struct S { V v; };",
        "struct V { volatile int a; }; struct S { V v[3]; };",
        "struct V { volatile int a; }; struct S : V { int b; };",
    ],
)
def test_assigning_a_class_with_a_volatile_member_is_volatile(declarations):
    assert assignment_is_volatile(declarations)


@pytest.mark.parametrize(
    "declarations", ["struct S { volatile int *p; };", "struct S { static volatile int a; int b; };"]
)
def test_what_is_not_in_the_object_does_not_make_it_volatile(declarations):
    assert not assignment_is_volatile(declarations)


GAPPED = "struct Gapped { char c; long long n; }; union U { Gapped gapped; unsigned char bytes[16]; };"
LANES = "typedef int int3v __attribute__((ext_vector_type(3))); union U { int3v v; int words[4]; };"


@pytest.mark.parametrize("union", [GAPPED, LANES])
@pytest.mark.parametrize(
    "holder",
    ["using S = U;", "struct S { U u; };", "struct S { U u[2]; };", "struct B { U u; }; struct S : B {};"],
)
def test_a_union_keeps_its_bytes_through_a_call(union, holder):
    source = f"""{union} {holder}
        __device__ S same(S s) {{ return s; }}
        extern "C" __device__ void test(S *a, S *b, int *size) {{ *b = same(*a); *size = sizeof(S); }}"""
    given, got, size = np.zeros(64, np.uint8), np.zeros(64, np.uint8), np.zeros(1, np.int32)
    given[:] = range(1, 65)
    with cpu.compiled(source, 3) as test:
        test(given, got, size)
    assert list(got[: size[0]]) == list(given[: size[0]])


def test_nvidia_calls_copy_all_the_bytes_of_a_union():
    source = GAPPED + "__device__ U same(U u) { return u; } __global__ void k(char c, U u) { same(u); }"
    result = hipfront.compile(source, "sm_90")
    assert re.search(r"define .*\[2 x i64\] @_Z4same1U\(ptr noundef byval\(\[2 x i64\]\) align 8", result.ir)
    assert [(argument.offset, argument.size) for argument in result.kernels[0].arguments] == [(0, 1), (8, 16)]


@pytest.mark.parametrize("chip", ["gfx942", "sm_90"])
def test_a_union_whose_padding_holds_no_data_is_passed_as_clang_passes_it(chip):
    source = "struct G { char c; long n; }; union U { G g; char c; }; __device__ U same(U u) { return u; }"
    assert re.search(r"define .*%union.U @_Z4same1U", hipfront.compile(source, chip).ir)


@pytest.mark.parametrize(("chip", "narrow"), [("gfx942", (3, 5)), ("sm_90", ())])
def test_pointers_have_clangs_sizes(chip, narrow):
    source = "".join(
        f"""typedef __attribute__((address_space({space}))) int *P{space};
        static_assert(sizeof(P{space}) == {size} && alignof(P{space}) == {size}, "");"""
        for space in range(1, 11)
        for size in [4 if space in narrow else 8]
    )
    assert hipfront.compile(source, chip).diagnostics == []


def test_a_buffer_pointer_that_would_overflow_its_member_is_refused():
    source = "struct S { __attribute__((address_space(7))) int *p; int n; };\n__device__ S s;"
    with pytest.raises(
        hipfront.CompileError, match=r":1:\d+: error: a member that points into address space 7"
    ):
        hipfront.compile(source, "gfx942")
