"""The formats of eight bits and fewer, in software and on models of the chips' instructions."""

import re
from functools import partial

import numpy as np
import pytest

import cpu
import hipfront
import minifloats
import numeric_values
import values
from ocp_values import CONVERSIONS, WIDE

HEADERS = "#include <hip/hip_fp4.h>\n#include <hip/hip_fp6.h>\n#include <hip/hip_ext_ocp.h>\n"


def program(*expressions):
    cases = "".join(f"case {index}: put(out, {code}); break;\n" for index, code in enumerate(expressions))
    return f"""{HEADERS}
        template <class T> __device__ T get(const char *in, int n = 0) {{
          T x;
          __builtin_memcpy(&x, in + n * sizeof x, sizeof x);
          return x;
        }}
        template <class T> __device__ void put(char *out, T x) {{ __builtin_memcpy(out, &x, sizeof x); }}
        #define IN(T, ...) get<T>(in __VA_OPT__(,) __VA_ARGS__)
        extern "C" __device__ void test(char *out, const char *in, const unsigned *settings) {{
          const unsigned seed = settings[1];
          const __amd_scale_t scale = settings[2];
          switch (settings[0]) {{ {cases} }}
        }}"""


def call(test, index, given, seed=0, scale=0):
    out, memory = np.zeros(128, np.uint8), np.zeros(128, np.uint8)
    memory[: given.nbytes] = given.view(np.uint8)
    test(out, memory, np.array([index, seed, scale]).astype(np.uint32))
    return out


def check_widening(run, row, random, scale):
    codes = random.integers(0, 1 << minifloats.width(row.source), row.lanes, np.uint8)
    got = run(minifloats.pack(codes, row.source) if row.is_packed else codes).view(WIDE[row.result])
    with np.errstate(over="ignore"):
        want = (minifloats.decode(codes, row.source) * 2.0**scale).astype(WIDE[row.result])
    np.testing.assert_array_equal(got[: row.lanes].astype(float), want.astype(float), row.code)


def check_narrowing(run, row, random, scale, seed, chip):
    # Many of these are ties, and some lie beyond the format's range.
    top = np.log2(minifloats.largest(row.result))
    fractions = random.integers(-63, 64, row.lanes) / random.choice([32, 61], row.lanes)
    given = np.clip(fractions * 2.0 ** (random.integers(-top - 4, top + 1, row.lanes) + scale), -6e4, 6e4)
    given = given.astype(WIDE[row.source])
    exact = given.astype(float) / 2.0**scale
    if chip == "gfx950" and (row.source, row.lanes) == ("float", 32) and seed is None:
        exact = exact.reshape(2, 16).T.reshape(-1)  # the instruction takes from its two operands in turn
    want = minifloats.decode(minifloats.encode(exact, row.result, seed), row.result)
    if row.result == "e5m2" and chip != "gfx950":
        want = np.clip(want, -57344, 57344)
    out = run(given)
    codes = minifloats.unpack(out, row.result, row.lanes) if row.is_packed else out[: row.lanes]
    np.testing.assert_array_equal(minifloats.decode(codes, row.result), want, row.code)


@pytest.mark.parametrize("chip", ["gfx1100", "gfx950"])
@pytest.mark.parametrize("format", CONVERSIONS)
def test_ocp_conversions(format, chip):
    rows, random = CONVERSIONS[format], np.random.default_rng(0)
    with cpu.compiled(program(*map(str, rows)), 3, chip, models=minifloats.amd_models()) as test:
        for index, row in enumerate(rows):
            for _ in range(max(64 // row.lanes, 6)):
                scale = int(random.integers(-5, 6)) if "scale" in row.code else 0
                seed = int(random.integers(1 << 32)) if "seed" in row.code else None
                run = partial(call, test, index, seed=seed or 0, scale=scale)
                if "fp16_to_fp8_sr(" in row.code:
                    seed = (seed + 0x8000) % 0x10000 - 0x8000 & 0xFFFFFFFF  # its seed is a short
                if row.source in WIDE:
                    check_narrowing(run, row, random, scale, seed, chip)
                else:
                    check_widening(run, row, random, scale)


PAIR, HALVES, BFLOATS = np.float32([1.5, -3]), np.float16([1.5, -3]), np.array([1.5, -3], WIDE["bf16"])
BYTES = np.arange(0x21, 0x29, dtype=np.uint8)
OTHERS = [
    ("__amd_create_fp8x2(0x21, 0x22)", BYTES, BYTES[:2]),
    ("__amd_create_fp4x2(1, 2)", BYTES, BYTES[:1]),
    ("__amd_create_fp4x8(0x21, 0x22, 0x23, 0x24)", BYTES, BYTES[:4]),
    ("__amd_create_fp8x8(0x2221, 0x2423, 0x2625, 0x2827)", BYTES, BYTES),
    *((f"__amd_extract_fp8(0x2221, {n})", BYTES, BYTES[n:][:1]) for n in (0, 1)),
    *((f"__amd_extract_fp4(0x21, {n})", BYTES, np.uint8([n + 1])) for n in (0, 1)),
    ("__amd_extract_fp8x2(IN(__amd_fp8x8_storage_t), 2)", BYTES, BYTES[4:6]),
    ("__amd_extract_fp4x2(IN(__amd_fp4x8_storage_t), 3)", BYTES, BYTES[3:4]),
    ("__amd_scale_to_float(-3)", BYTES, np.float32([0.125])),
    ("__amd_scale_to_float(-128)", BYTES, np.float32([np.inf])),
    ("__amd_cvt_floatx2_to_float2(IN(__amd_floatx2_storage_t))", PAIR, PAIR),
    ("__amd_cvt_half_to_fp16(__amd_cvt_fp16_to_half(IN(_Float16)))", HALVES, HALVES[:1]),
    ("__amd_cvt_half2_to_fp16x2(__amd_cvt_fp16x2_to_half2(IN(_Float16_2)))", HALVES, HALVES),
    ("__amd_cvt_hipbf16_to_bf16(__amd_cvt_bf16_to_hipbf16(IN(__bf16)))", BFLOATS, BFLOATS[:1]),
    ("__amd_cvt_hipbf162_to_bf16x2(__amd_cvt_bf16x2_to_hipbf162(IN(__bf16_2)))", BFLOATS, BFLOATS),
    ("__amd_cvt_float_to_fp16_sr(1.0001f, ~0u)", PAIR, np.float16([1 + 2**-10])),
    ("__amd_cvt_float_to_bf16_sr(1.0001f, ~0u)", PAIR, np.array([1 + 2**-7], WIDE["bf16"])),
    ("__amd_cvt_float_float_to_fp16x2_sr(1.5009f, -3.001f, 0)", PAIR, HALVES),
    ("__hip_fp4_e2m1(-100L)", PAIR, np.uint8([15])),
    ("__hip_fp6_e3m2(__builtin_inff())", PAIR, np.uint8([31])),
]


def test_the_other_ocp_functions():
    with cpu.compiled(
        program(*[row[0] for row in OTHERS]), 3, "gfx950", models=minifloats.amd_models()
    ) as test:
        for index, (code, given, want) in enumerate(OTHERS):
            assert call(test, index, given).tobytes().rstrip(b"\0") == want.tobytes().rstrip(b"\0"), code


def test_stochastic_rounding_to_16_bits_is_refused_without_the_instruction():
    with pytest.raises(hipfront.CompileError, match="needs an instruction that this chip lacks"):
        hipfront.compile(program("__amd_cvt_float_to_bf16_sr(1, 2)"), "gfx942")


@pytest.mark.parametrize(
    ("chip", "suffix", "case"),
    [
        (chip, suffix, case)
        for chip, suffix in (("gfx942", "_fnuz"), ("gfx950", ""))
        for name in values.FP8
        for case in numeric_values.fp8_cases(name)
        # A format that is not the chip's own is converted in software.
        if re.search(r"\bfloat\b" if name.endswith("fnuz") != bool(suffix) else r"\bfloat[24]?\b", str(case))
    ],
    ids=str,
)
def test_fp8_value_on_the_chips_instructions(chip, suffix, case):
    values.check(case, partial(values.on_cpu, chip=chip, models=minifloats.amd_models(suffix)))


@pytest.mark.parametrize(
    ("chip", "statement", "instructions"),
    [
        ("gfx942", "*(__hip_fp8x4_e4m3_fnuz *)p = ((float4 *)p)[1]", ["cvt.pk.fp8.f32"] * 2),
        ("gfx942", "*p = *(__hip_fp8_e5m2_fnuz *)p", ["cvt.f32.bf8"]),
        ("gfx942", "*p = *(__hip_fp8_e5m2 *)p", []),
        ("gfx1201", "*(float2 *)p = *(__hip_fp8x2_e4m3 *)p", ["cvt.pk.f32.fp8"]),
        ("gfx950", "*(__hip_fp4_e2m1 *)p = __hip_fp4_e2m1(p[1])", ["cvt.scalef32.pk.fp4.f32"]),
    ],
)
def test_a_conversion_is_the_chips_instruction(chip, statement, instructions):
    ir = hipfront.compile(f"{HEADERS} __global__ void k(float *p) {{ {statement}; }}", chip, ["-O3"]).ir
    assert re.findall(r"call .*@llvm\.amdgcn\.(cvt[\w.]+)", ir) == instructions
    assert ("ldexp" in ir) == (not instructions)
