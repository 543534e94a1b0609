"""Printing or dropping each function as soon as it is complete changes neither the IR nor the diagnostics."""

import pytest

from hipfront import api, compiler
from hipfront.source.tokens import SourceFile

PLAIN = """
__device__ int leaf(int x) { return x * 3; }
static __attribute__((always_inline)) __device__ inline int next(int x) { return x + 1; }
__global__ void k(int *p) { *p = next(leaf(*p)); }
"""
LATE_NEEDS = {
    "flatten": "__attribute__((flatten)) __device__ int flat(int x) { return leaf(x); }",
    "address": "__device__ int (*get())(int) { return next; }",
    "label": """
        extern "C" __device__ int alias(int) __asm__("target");
        __device__ int caller(int x) { return alias(x); }
        extern "C" __attribute__((always_inline)) __device__ int target(int x) { return x - 1; }""",
}
TOO_LARGE = """
__shared__ float tile[20000];
__device__ float inner(int i) { float row[40000]; row[i] = tile[i]; return row[i + 1]; }
__device__ float outer(int i) { return inner(i) / (i / 0); }
__global__ void k(float *p) { *p = outer(1); }
"""


def run(stages, source, *flags):
    return compiler.run(stages, SourceFile("k.hip", source), api.read_options("gfx942", flags))


def open_functions(product):
    return [function.name for function in product.translation.generated.module.functions if function.blocks]


@pytest.mark.parametrize("rest", ["", *LATE_NEEDS.values()], ids=["plain", *LATE_NEEDS])
def test_the_text_is_that_of_the_whole_module(rest):
    whole = run(compiler.to_module, PLAIN + rest).product.translation.generated.module
    assert run(compiler.to_ir, PLAIN + rest).product.content == str(whole)


def test_printing_keeps_no_code_even_where_the_inliner_ran():
    assert open_functions(run(compiler.to_module, PLAIN).product) == ["_Z4leafi", "_Z1kPi"]
    assert open_functions(run(compiler.to_ir, PLAIN).product) == []


def test_checking_keeps_no_code():
    assert open_functions(run(compiler.to_nothing, PLAIN).product) == []


@pytest.mark.parametrize("stages", [compiler.to_module, compiler.to_ir, compiler.to_nothing])
def test_limits_are_checked_through_closed_functions(stages):
    text = "\n".join(map(str, run(stages, TOO_LARGE).diagnostics))
    assert all(f"-W{flag}]" in text for flag in ("lds-limit", "stack-limit", "division-by-zero"))
