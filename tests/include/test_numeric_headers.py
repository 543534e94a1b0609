"""The half, bfloat16, fp8 and complex headers. Values are computed on the CPU and compared with NumPy's."""

import re

import numpy as np
import pytest

import cpu
import hipfront
from numeric_values import CASES, lanes, same
from values import COUNT, HEADERS, TYPES, Case, check, evaluate


@pytest.mark.parametrize("case", CASES, ids=str)
def test_value(case):
    check(case)


@pytest.mark.parametrize("type", TYPES)
def test_a_type_is_aligned_to_its_size(type):
    assert symbols(f"{HEADERS} static_assert(alignof({type}) == sizeof({type}));") == []


COMPLEX = {
    "hipCreal{f}(a)": np.real,
    "hipCimag{f}(a)": np.imag,
    "hipCabs{f}(a)": abs,
    "hipCsqabs{f}(a)": lambda a: abs(a) ** 2,
    "hipConj{f}(a)": np.conj,
    "hipCadd{f}(a, b)": np.add,
    "hipCsub{f}(a, b)": np.subtract,
    "hipCmul{f}(a, b)": np.multiply,
    "hipCdiv{f}(a, b)": np.divide,
    "hipCfma{f}(a, b, c)": lambda a, b, c: a * b + c,
    "make_hip{Real}Complex(a.x, a.y)": same,
    "hip{Real}Complex(a)": same,
}
COMPLEX_CASES = [
    *(
        (real, code.format(f=f, Real=real.title()), COMPLEX[code])
        for code in COMPLEX
        for real, f in (("float", "f"), ("double", ""))
    ),
    ("float", "hipComplex(make_hipComplex(a.x, a.y))", same),
    ("float", "hipComplexDoubleToFloat(hipComplexFloatToDouble(a))", same),
]


@pytest.mark.parametrize(
    ("real", "code", "reference"), COMPLEX_CASES, ids=lambda x: x if isinstance(x, str) else ""
)
def test_complex_value(real, code, reference):
    count = len(set(re.findall(r"\b[abc]\b", code)))
    arrays = list(np.random.default_rng(1).normal(size=(count, COUNT, 2)).astype(TYPES[real][0]))
    want = reference(*[array[:, 0].astype(np.float64) + 1j * array[:, 1] for array in arrays])
    result, want = (f"{real}2", lanes(want.real, want.imag)) if np.iscomplexobj(want) else (real, lanes(want))
    got = evaluate(Case(result, code, (f"{real}2",) * count, reference), arrays)
    error = 16 * np.finfo(got.dtype).eps
    np.testing.assert_allclose(got, want, rtol=error, atol=error)


def symbols(source, chip="gfx942", *options):
    return [kernel.symbol for kernel in hipfront.compile(source, chip, options).kernels]


def test_types_have_the_names_that_host_programs_launch_by():
    types = "half, half2, __hip_bfloat16, __hip_bfloat162, hip_bfloat16, __hip_fp8x2_e4m3_fnuz, hipComplex"
    assert symbols(f"{HEADERS} __global__ void k({types}) {{}}") == [
        "_Z1k6__half7__half214__hip_bfloat1615__hip_bfloat16212hip_bfloat1621__hip_fp8x2_e4m3_fnuz"
        "15HIP_vector_typeIfLj2EE"
    ]


@pytest.mark.parametrize("type", ["half", "half2", "__hip_bfloat16", "__hip_bfloat162", "hip_bfloat16"])
def test_types_are_trivial(type):
    source = f"""{HEADERS} static_assert(std::is_trivial_v<{type}>);
        __global__ void k({type} *p) {{
          __shared__ {type} tile[4]; union {{ {type} h; int i; }} u; *p = u.h = tile[1];
        }}"""
    assert len(symbols(source)) == 1


def test_a_program_may_define_what_rocm_lacks():
    source = """#include <hip/hip_fp16.h>
        __device__ half atomicAdd(half *p, half x) { return x; }
        __global__ void k(half *p) { atomicAdd(p, p[1]); }"""
    ir = hipfront.compile(source, "gfx942").ir
    assert "@_Z9atomicAddP6__halfS_(" in ir
    assert "cmpxchg" not in ir


@pytest.mark.parametrize(
    ("macro", "use"),
    [("__HIP_NO_HALF_OPERATORS__", "*p = p[1] * p[2];"), ("__HIP_NO_HALF_CONVERSIONS__", "*p = 1.0f;")],
)
def test_macros_switch_features_off(macro, use):
    source = (
        "#include <hip/hip_fp16.h>\n__global__ void k(__half *p) { *p = __hmul(hexp(*p), __int2half_rn(2));"
    )
    assert symbols(f"#define {macro}\n{source} }}") == symbols(f"{source} {use} }}")
    with pytest.raises(hipfront.CompileError):
        symbols(f"#define __HIP_NO_HALF_CONVERSIONS__\n#define {macro}\n{source} {use} }}")


def test_the_name_half_can_be_left_free():
    assert symbols(
        "#define HIP_NO_HALF\n#include <hip/hip_fp16.h>\nstruct half; __global__ void k(half *) {}"
    ) == ["_Z1kP4half"]


def test_unfused_arithmetic_is_not_contracted():
    source = (
        "#include <hip/hip_fp16.h>\n__global__ void k(half *p) { *p = __hadd_rn(__hmul_rn(*p, p[1]), p[2]); }"
    )
    assert re.findall(r"= (f(?:add|mul) \w+)", hipfront.compile(source, "gfx942").ir) in (
        ["fadd half", "fmul half"],
        ["fmul half", "fadd half"],
    )


def test_a_pragma_after_the_header_leaves_its_operators_alone():
    source = (
        "#include <hip/hip_fp16.h>\n#pragma clang fp reassociate(on)\n"
        "__global__ void k(half *p) { *p = p[1] * p[2]; }"
    )
    assert "fmul contract half" in hipfront.compile(source, "gfx942").ir


@pytest.mark.parametrize(
    ("chip", "type", "name", "instruction"),
    [
        ("gfx942", "half2", "atomicAdd", "pk_add_f16"),
        ("gfx942", "__hip_bfloat162", "unsafeAtomicAdd", "pk_add_bf16"),
        ("gfx942", "half", "unsafeAtomicAdd", "pk_add_f16"),
        ("gfx942", "half", "atomicAdd", "cmpswap"),
        ("gfx1201", "__hip_bfloat16", "unsafeAtomicAdd", "pk_add_bf16"),
        ("gfx90a", "half2", "unsafeAtomicAdd", "pk_add_f16"),
        ("gfx90a", "half2", "atomicAdd", "cmpswap"),
    ],
)
def test_an_atomic_sum_is_the_packed_instruction_where_that_is_allowed(chip, type, name, instruction):
    source = f"{HEADERS} __global__ void k({type} *p) {{ {name}(p, p[2]); }}"
    assert re.findall(r"_atomic_(\w+)", hipfront.compile(source, chip).assembly()) == [instruction]


@pytest.mark.parametrize(("type", "dtype"), [("half", np.float16), ("__hip_bfloat16", TYPES["__bf16"][0])])
@pytest.mark.parametrize("index", [0, 1])
def test_a_packed_sum_for_one_value_leaves_its_neighbour(type, dtype, index):
    source = f"""{HEADERS}
        extern "C" __device__ void test({type} *p) {{ p[2] = unsafeAtomicAdd(p + {index}, {type}(2)); }}"""
    cells, want = np.array([[-0.0, -0.0, 0], [-0.0, -0.0, 5]], dtype)
    cells[index], want[index] = 5, 7
    cpu.run(source, cells, chip="gfx942")
    assert cells.tobytes() == want.tobytes()
