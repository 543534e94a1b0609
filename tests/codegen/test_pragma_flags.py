"""A floating-point pragma gives its flags to the instructions to which Clang gives them."""

import re

import pytest

import hipfront


def reassociated(statement):
    source = f"""extern "C" __device__ float g(float);
        __device__ void f(float a, float b, double d, int n) {{
        #pragma clang fp reassociate(on)
        {statement}; }}"""
    lines = [line for line in hipfront.compile(source, "gfx942").ir.splitlines() if " reassoc " in line]
    return [(re.search(r"@([\w.]+)", line) or re.search(r"= (\w+)", line))[1] for line in lines]


@pytest.mark.parametrize(
    ("statement", "marked"),
    [
        ("a = g(b)", []),
        ("a = n ? b : -g(a)", []),
        ("a = g(b + 1) * a", ["fadd", "fmul"]),
        ("d = g(b)", ["g", "fpext"]),
        ("n += a", ["sitofp", "fadd"]),
        ("a++", ["fadd"]),
        ("a = __builtin_fabsf(b)", []),
        ("a = __builtin_sqrtf(g(b))", ["llvm.sqrt.f32"]),
        ("a = __builtin_fmodf(g(b), a)", ["g", "frem"]),
    ],
)
def test_only_arithmetic_and_conversions_take_a_pragmas_flags(statement, marked):
    assert reassociated(statement) == marked
