"""The half, bfloat16, fp8 and complex headers. Values are computed on the CPU and compared with NumPy's."""

import operator
import re
from pathlib import Path
from typing import NamedTuple

import cpu
import ml_dtypes
import numpy as np
import pytest

import hipfront

LIBRARY = Path(hipfront.__file__).parent / "include/hip/numeric"
PROGRAM = Path(__file__).parent / "programs/narrow_floats.hip"
HEADERS = "".join(f"#include <hip/hip_{name}.h>\n" for name in ("fp8", "bfloat16", "complex"))
COUNT = 600

INTEGERS = {
    "short": ("short", np.int16),
    "ushort": ("unsigned short", np.uint16),
    "int": ("int", np.int32),
    "uint": ("unsigned", np.uint32),
    "ll": ("long long", np.int64),
    "ull": ("unsigned long long", np.uint64),
}
FP8 = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e4m3_fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2_fnuz": ml_dtypes.float8_e5m2fnuz,
}
# The element and the number of lanes of each type.
TYPES = {
    "bool": (np.bool_, 1),
    "signed char": (np.int8, 1),
    "unsigned char": (np.uint8, 1),
    **{name: (dtype, 1) for name, dtype in INTEGERS.values()},
    **{f"float{n or ''}": (np.float32, n or 1) for n in (0, 2, 4)},
    **{f"double{n or ''}": (np.float64, n or 1) for n in (0, 2, 4)},
    **dict.fromkeys(("half", "__half", "__half_raw", "_Float16"), (np.float16, 1)),
    **dict.fromkeys(("half2", "__half2", "__half2_raw", "_Float16_2"), (np.float16, 2)),
    **dict.fromkeys(
        ("__hip_bfloat16", "__hip_bfloat16_raw", "__bf16", "hip_bfloat16"), (ml_dtypes.bfloat16, 1)
    ),
    **dict.fromkeys(("__hip_bfloat162", "__hip_bfloat162_raw", "__bf16_2"), (ml_dtypes.bfloat16, 2)),
    **{f"__hip_fp8{f'x{n}' * (n > 1)}_{name}": (FP8[name], n) for name in FP8 for n in (1, 2, 4)},
}


class Case(NamedTuple):
    result: str
    code: str  # an expression of a, b and c, or statements that return
    parameters: tuple[str, ...]
    reference: object  # takes one array for each parameter, a row for each call and a column for each lane
    tolerance: float = 0


def is_float(dtype):
    return np.dtype(dtype).kind not in "iub"


def samples(type, position):
    """Special values, which meet each other across parameters, then narrow ties and noise."""
    dtype, lanes = TYPES[type]
    random, size = np.random.default_rng(position), COUNT * lanes
    if not is_float(dtype):
        width = 8 * np.dtype(dtype).itemsize
        values = random.integers(0, 1 << 64, size, np.uint64).astype(dtype)
        values >>= random.integers(0, width, size).astype(dtype)
        edges = [0, 2049, 65504, 65519, 65520, 257 << 22 | 1, 257 << 54 | 1, -(257 << 54 | 1), -1]
        values[: len(edges)] = np.array(edges).astype(dtype)
    elif np.dtype(dtype).itemsize == 1:
        values = np.resize(np.arange(256, dtype=np.uint8), size).view(dtype)
    else:
        special = [0.0, -0.0, 1, -2.5, 0.5, 65504, 2.0**-24, -1e-30, 1e30, np.inf, -np.inf, np.nan]
        met = np.repeat(
            np.resize(np.repeat(special, len(special) ** (position % 2)), len(special) ** 2), lanes
        )
        values = random.normal(size=size) * 2.0 ** random.choice([-16, -8, -1, 0, 0, 2, 7, 14], size)
        fraction, exponent = np.frexp(values[::2])
        steps = 2.0 ** random.choice([4, 5, 9, 12], fraction.size)
        nudges = random.choice([0, 2.0**-40, -(2.0**-40), 2.0**-20], fraction.size)
        values[::2] = np.ldexp(np.rint(fraction * steps) / steps + nudges, exponent)
        values[: met.size] = met
        values = cpu.nearest(values, dtype) if dtype is not np.float64 else values
    return values.reshape(COUNT, lanes)


def same(a):
    return a


def lanes(*columns):
    return np.stack([column.reshape(-1) for column in columns], axis=1)


def both(test):
    return lambda a, b: test(a, b).all(axis=1, keepdims=True)


def saturated(dtype, rounding=np.trunc):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    clamp = np.vectorize(lambda x: 0 if x != x else int(min(max(float(x), low), high)), [dtype])
    return lambda a: clamp(rounding(a))


def directed(dtype, mode):
    """Looks the answer up among all the type's values."""
    every = np.arange(1 << 16, dtype=np.uint16).view(dtype).astype(np.float32)
    every = np.unique(every[every == every]).astype(np.float64)

    def rounded(a):
        x = np.nan_to_num(a.astype(np.float64), posinf=np.inf, neginf=-np.inf)
        down, up = every[np.searchsorted(every, x, "right") - 1], every[np.searchsorted(every, x)]
        chosen = {"rd": down, "ru": up, "rz": np.where(x < 0, up, down)}[mode]
        return np.where(a != a, np.nan, np.copysign(chosen, x))

    return rounded


def exactly(a):
    """An integer as a double that is on the same side of every tie between narrow values."""

    def sticky(n):
        dropped = max(abs(n).bit_length() - 40, 0)
        return float((n >> dropped | bool(n % (1 << dropped))) << dropped)

    return np.vectorize(sticky, [np.float64])(a.astype(object))


ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "div": "/"}
OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
MATH = {
    **{name: getattr(np, name) for name in ("ceil", "floor", "rint", "trunc", "sqrt", "sin", "cos", "tanh")},
    **{name: getattr(np, name) for name in ("exp", "exp2", "log", "log2", "log10")},
    "exp10": lambda a: 10**a,
    "rcp": lambda a: 1 / a,
    "rsqrt": lambda a: 1 / np.sqrt(a),
}


def operator_cases(type):
    for symbol, function in OPERATORS.items():
        yield Case(type, f"a {symbol} b", (type, type), function)
        yield Case(type, f"a {symbol}= b; return a;", (type, type), function)
    for name, symbol in COMPARISONS.items():
        test = both(getattr(operator, name)) if name != "ne" else lambda a, b: ~both(operator.eq)(a, b)
        yield Case("bool", f"a {symbol} b", (type, type), test)
    yield Case(type, "+a", (type,), same)
    yield Case(type, "-a", (type,), np.negative)
    for symbol, step in ("++", 1), ("--", -1):
        yield Case(type, f"{symbol}a", (type,), lambda a, step=step: a + step)
        yield Case(type, f"a{symbol}; return a;", (type,), lambda a, step=step: a + step)
        yield Case(type, f"a{symbol}", (type,), same)


def lane_cases(one, pair, word):
    yield Case(pair, f"make_{word}2(a, b)", (one, one), lanes)
    yield Case(pair, f"__halves2{word}2(a, b)", (one, one), lanes)
    yield Case(pair, "return {a, b};", (one, one), lanes)
    yield Case(pair, f"__{word}2{word}2(a)", (one,), lambda a: lanes(a, a))
    yield Case(pair, "__lowhigh2highlow(a)", (pair,), lambda a: a[:, ::-1])
    for i, name in enumerate(("low", "high")):
        yield Case(one, f"a.{'xy'[i]}", (pair,), lambda a, i=i: a[:, [i]])
        yield Case(one, f"__{name}2{word}(a)", (pair,), lambda a, i=i: a[:, [i]])
        yield Case("float", f"__{name}2float(a)", (pair,), lambda a, i=i: a[:, [i]])
        yield Case(pair, f"__{name}2{word}2(a)", (pair,), lambda a, i=i: a[:, [i, i]])
        yield Case(pair, f"__{name}s2{word}2(a, b)", (pair, pair), lambda a, b, i=i: lanes(a[:, i], b[:, i]))


def conversion_cases(one, pair, word, native, raw):
    dtype = TYPES[one][0]
    for other in ("float", "double", native, f"{raw}_raw"):
        yield Case(one, "a", (other,), same)
        yield Case(one, f"{one} h; h = a; return h;", (other,), same)
        yield Case(other, "a", (one,), same)
    for other in "hip_bfloat16", "__hip_fp8_e5m2", "half", "__hip_bfloat16":
        yield Case(one, f"static_cast<{one}>(a)", (other,), same)
    yield Case(one, f"volatile {one} h; h = a; return h;", (one,), same)
    yield Case("bool", "a ? true : false", (one,), lambda a: a != 0)
    yield Case(
        "int",
        "a == a && __habs(a) < decltype(a)(99) ? int(a) : 0",
        (one,),
        lambda a: np.where(abs(a) < 99, a, 0),
    )
    for other in (f"{raw}2_raw", f"{native}_2"):
        yield Case(pair, "a", (other,), same)
        yield Case(other, "a", (pair,), same)
    for name in "short", "ushort":
        type = INTEGERS[name][0]
        yield Case(one, f"__{name}_as_{word}(a)", (type,), lambda a: a.view(dtype).astype(np.float32))
        yield Case(one, f"__builtin_bit_cast({one}, __{word}_as_{name}(a))", (one,), same)
    for code, type in ("__float2{}(a)", "float"), ("__float2{}_rn(a)", "float"), ("__double2{}(a)", "double"):
        yield Case(one, code.format(word), (type,), same)
    yield Case("float", f"__{word}2float(a)", (one,), same)
    yield Case(pair, f"__floats2{word}2_rn(a, b)", ("float", "float"), lanes)
    yield Case(pair, f"__float2{word}2_rn(a)", ("float",), lambda a: lanes(a, a))
    yield Case(pair, f"__float22{word}2_rn(a)", ("float2",), same)
    yield Case("float2", f"__{word}22float2(a)", (pair,), same)
    for name, (type, _) in INTEGERS.items():
        yield Case(one, "a", (type,), exactly)
        yield Case(one, f"__{name}2{word}_rn(a)", (type,), exactly)
    for mode in "rd", "rz", "ru":
        yield Case(one, f"__float2{word}_{mode}(a)", ("float",), directed(dtype, mode))


def half_integer_cases():
    for name, (type, dtype) in INTEGERS.items():
        for mode in "rd", "rz", "ru":
            yield Case("half", f"__{name}2half_{mode}(a)", (type,), directed(np.float16, mode))
        for mode, rounding in ("rn", np.rint), ("rd", np.floor), ("rz", np.trunc), ("ru", np.ceil):
            yield Case(type, f"__half2{name}_{mode}(a)", ("half",), saturated(dtype, rounding))


def unit(function):
    return lambda *values: np.where((x := function(*values)) < 0, 0, np.where(x > 1, 1, x))


def intrinsic_cases(type, two):
    dtype = TYPES[type][0]
    step = float(ml_dtypes.finfo(dtype).eps)
    for name, symbol in ARITHMETIC.items():
        function = OPERATORS[symbol]
        if name == "div":
            yield Case(type, f"__h{two}div(a, b)", (type, type), function)
            continue
        yield Case(type, f"__h{name}{two}(a, b)", (type, type), function)
        yield Case(type, f"__h{name}{two}_rn(a, b)", (type, type), function)
        yield Case(type, f"__h{name}{two}_sat(a, b)", (type, type), unit(function), 1e-9)
    # The CPU may round a narrow fma twice.
    yield Case(type, f"__hfma{two}(a, b, c)", (type,) * 3, lambda a, b, c: a * b + c, step)
    yield Case(type, f"__hfma{two}_sat(a, b, c)", (type,) * 3, unit(lambda a, b, c: a * b + c), step)
    yield Case(type, f"__hneg{two}(a)", (type,), np.negative)
    yield Case(type, f"__habs{two}(a)", (type,), abs)
    for name in "max", "min":
        yield Case(type, f"__h{name}{two}(a, b)", (type, type), getattr(np, f"f{name}"), 1e-9)
        yield Case(type, f"__h{name}{two}_nan(a, b)", (type, type), getattr(np, f"{name}imum"), 1e-9)
    for name, function in MATH.items():
        yield Case(type, f"h{two}{name}(a)", (type,), function, step * name.startswith(("exp", "log", "rs")))
    truth = type if two else "bool"
    for name in "isnan", "isinf":
        yield Case(truth, f"__h{name}{two}(a)", (type,), getattr(np, name))
    for name in COMPARISONS:
        ordered = getattr(operator, name)
        for suffix, test in ("", ordered), ("u", lambda a, b, f=ordered: f(a, b) | np.isnan(a) | np.isnan(b)):
            yield Case(truth, f"__h{name}{suffix}{two}(a, b)", (type, type), test)
            if two:
                yield Case("bool", f"__hb{name}{suffix}2(a, b)", (type, type), both(test))
    for name in "__ldg", "__ldca", "__ldcg", "__ldcs":
        yield Case(type, f"{name}(&a)", (type,), same)
    for name in "atomicAdd", "unsafeAtomicAdd":
        yield Case(type, f"{name}(&a, b)", (type, type), lambda a, b: a)
        yield Case(type, f"{name}(&a, b); return a;", (type, type), np.add)


def constant_cases(type, suffix):
    limits = ml_dtypes.finfo(TYPES[type][0])
    values = {"ZERO": 0, "NEG_ZERO": -0.0, "ONE": 1, "INF": np.inf, "NAN": np.nan}
    for name, value in {**values, "MIN_DENORM": limits.smallest_subnormal, "MAX_NORMAL": limits.max}.items():
        yield Case(type, f"HIPRT_{name}_{suffix}", (), lambda value=value: float(value))


def old_bfloat16_cases(type="hip_bfloat16"):
    yield from operator_cases(type)
    yield Case("float", "a", (type,), same)
    yield Case(type, f"{type} h; return h = a;", ("float",), same)
    for maker in type, f"{type}::round_to_bfloat16":
        yield Case(type, f"{maker}(a)", ("float",), same)
        yield Case(type, f"{maker}(a, {type}::truncate)", ("float",), directed(ml_dtypes.bfloat16, "rz"))
    for name, test in ("isnan", np.isnan), ("isinf", np.isinf), ("iszero", lambda a: a == 0):
        yield Case("bool", f"std::{name}(a)", (type,), test)


def fp8_cases(name):
    one, two, four = (f"__hip_fp8{n}_{name}" for n in ("", "x2", "x4"))
    format, largest = f"__HIP_{name.upper()}", float(ml_dtypes.finfo(FP8[name]).max)

    def clipped(*values):
        x = np.hstack(values).astype(np.float64)
        return np.where(np.isinf(x), x, np.clip(x, -largest, largest))

    for source in "float", "double", "half", "__hip_bfloat16":
        yield Case(one, "a", (source,), clipped)
        yield Case(two, "a", (f"{source}2",), clipped)
        yield Case(source, "a", (one,), same)
    for source in "int", "unsigned long long":
        yield Case(one, "a", (source,), clipped)
    for source in "float4", "double4":
        yield Case(four, "a", (source,), clipped)
    for source in "half2", "__hip_bfloat162":
        yield Case(four, "return {a, b};", (source, source), clipped)
    for target in "signed char", "unsigned char", "short", "unsigned", "long long":
        yield Case(target, "a", (one,), saturated(TYPES[target][0]))
    yield Case("bool", "a", (one,), lambda a: a != 0)
    for target, source in ("float2", two), ("half2", two), ("float4", four):
        yield Case(target, "a", (source,), same)
    yield Case("__half_raw", f"__hip_cvt_fp8_to_halfraw(a.__x, {format})", (one,), same)
    yield Case("__half2_raw", f"__hip_cvt_fp8x2_to_halfraw2(a.__x, {format})", (two,), same)
    sources = {"float": "float{}", "double": "double{}", "halfraw": "__half{}_raw"}
    for word, source in {**sources, "bfloat16raw": "__hip_bfloat16{}_raw"}.items():
        for saturation, reference in ("__HIP_NOSAT", same), ("__HIP_SATFINITE", clipped):
            for target, n, x in (one, "", ""), (two, "2", "x2"):
                call = f"__hip_cvt_{word}{n}_to_fp8{x}(a, {saturation}, {format})"
                yield Case(target, f"{target} f; f.__x = {call}; return f;", (source.format(n),), reference)


def family(one, pair, word, native, raw, suffix):
    for type, two in (one, ""), (pair, "2"):
        yield from operator_cases(type)
        yield from intrinsic_cases(type, two)
    yield from lane_cases(one, pair, word)
    yield from conversion_cases(one, pair, word, native, raw)
    yield from constant_cases(one, suffix)


with np.errstate(all="ignore"):
    CASES = [
        *family("half", "half2", "half", "_Float16", "__half", "FP16"),
        *half_integer_cases(),
        *family("__hip_bfloat16", "__hip_bfloat162", "bfloat16", "__bf16", "__hip_bfloat16", "BF16"),
        Case("float2", "a", ("__hip_bfloat162",), same),
        *old_bfloat16_cases(),
        *(case for name in FP8 for case in fp8_cases(name)),
    ]


def evaluate(result, code, parameters, arrays):
    names = "abc"[: len(parameters)]
    typed = list(zip(parameters, names, strict=True))
    output = np.zeros((COUNT, TYPES[result][1]), TYPES[result][0])
    pointers = "".join(f", {type} *{name}" for type, name in typed)
    source = f"""{HEADERS}
        static_assert(sizeof({result}) == {output[0].nbytes} && alignof({result}) == sizeof({result}));
        __device__ {result} one({", ".join(f"{type} {name}" for type, name in typed)}) {{
          {code if ";" in code else f"return {code};"}
        }}
        extern "C" __device__ void test({result} *out{pointers}) {{
          for (int i = 0; i < {COUNT}; ++i) out[i] = one({", ".join(f"{name}[i]" for name in names)});
        }}"""
    cpu.run(source, output, *arrays)
    return output


def widened(values):
    return values.astype(np.float64) if is_float(values.dtype) else values


@pytest.mark.parametrize("case", CASES, ids=lambda c: f"{c.result}({', '.join(c.parameters)}): {c.code}")
def test_value(case):
    arrays = [samples(type, position) for position, type in enumerate(case.parameters)]
    got = evaluate(case.result, case.code, case.parameters, arrays)
    with np.errstate(all="ignore"):
        want = np.broadcast_to(case.reference(*map(widened, arrays)), got.shape)
        is_narrow = is_float(got.dtype) and got.itemsize < 4
        got, want = (
            widened(got),
            widened(cpu.nearest(want, got.dtype) if is_narrow else want.astype(got.dtype)),
        )
    if case.tolerance:
        np.testing.assert_allclose(got, want, rtol=case.tolerance)
    else:
        np.testing.assert_array_equal(got, want)
        assert (np.signbit(got) == np.signbit(want))[want == 0].all()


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
    got = evaluate(result, code, [f"{real}2"] * count, arrays)
    error = 16 * np.finfo(got.dtype).eps
    np.testing.assert_allclose(got, want, rtol=error, atol=error)


def test_every_function_has_a_case():
    # The program has what needs a whole wave or AMD's libraries.
    tested = " ".join([*(case.code for case in CASES), *(code for _, code, _ in COMPLEX_CASES), *TYPES])
    tested = set(re.findall(r"\w+", tested + PROGRAM.read_text()))
    lines = [line for path in LIBRARY.iterdir() for line in re.findall(r"^//: (.*)", path.read_text(), re.M)]
    names = {name for name in " ".join(lines).split() if "hipfront" not in name.lower()}
    assert {name for name in names - tested if not name.endswith(("_t", "_public"))} == set()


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


@pytest.mark.parametrize(("type", "lanes"), [("half2", "half"), ("__hip_bfloat162", "bfloat")])
def test_unsafe_atomic_add_uses_the_packed_instruction(type, lanes):
    source = f"{HEADERS} __global__ void k({type} *p) {{ unsafeAtomicAdd(p, p[1]); }}"
    assert re.search(rf"atomicrmw fadd .*<2 x {lanes}>", hipfront.compile(source, "gfx942").ir)
