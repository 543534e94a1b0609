"""Where we promise the optimiser less than Clang does. The cases named optimised-* check the rest."""

import re

import hipfront

FRONT_END_ONLY = ["-O3", "-disable-llvm-passes"]


def tags_in(ir):
    return re.findall(r"^  store .*!tbaa (!\d+)", ir, re.M)


def test_may_alias_leaves_accesses_untagged():
    source = "typedef int {} Word; __device__ void f(float *p) {{ *(Word *)p = 1; }}"
    assert tags_in(hipfront.compile(source.format(""), "gfx942", FRONT_END_ONLY).ir)
    assert not tags_in(
        hipfront.compile(source.format("__attribute__((may_alias))"), "gfx942", FRONT_END_ONLY).ir
    )


def test_indexing_from_one_field_may_reach_the_next():
    source = """struct V { float x, y; };
    extern "C" __device__ float f(V &v, int i) { v.y = 1; (&v.x)[i] = 2; return v.y; }"""
    assert "ret float 1.0" not in hipfront.compile(source, "gfx942", ["-O3"]).ir


def test_a_temporary_behind_a_conditional_outlives_its_expression():
    source = """struct P { int a; };
    extern "C" __device__ int f(bool c) { const int &r = c ? P{7}.a : P{7}.a; return r; }"""
    assert "ret i32 7" in hipfront.compile(source, "gfx942", ["-O3"]).ir


def test_the_tags_let_a_load_skip_a_store_of_another_type():
    source = 'extern "C" __device__ int f(int *i, float *x) { *i = 7; *x = 0; return *i; }'
    assert "ret i32 7" in hipfront.compile(source, "gfx942", ["-O3"]).ir
    assert "ret i32 7" not in hipfront.compile(source, "gfx942", ["-O3", "-fno-strict-aliasing"]).ir
