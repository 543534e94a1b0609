"""Special values, exact functions and directed rounding, against the C library and exact fractions."""

import ctypes
import ctypes.util
import itertools
import math
import operator
import platform
from fractions import Fraction

import numpy as np
import pytest

from scripts.library.on_cpu import OnCpu, load

INF, NAN = math.inf, math.nan
DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
LIBM = ctypes.CDLL(ctypes.util.find_library("m"))
IN_C = {
    1: """exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh cbrt
        erf erfc tgamma lgamma logb j0 j1 y0 y1""",
    2: "pow atan2 hypot fdim fmod remainder",
}
# Operands and results of the functions that C lacks.
OTHERS = {
    "exp10": [(-INF, 0), (0, 1), (1, 10), (3, 1000), (INF, INF)],
    "rsqrt": [(0, INF), (-0.0, -INF), (-1, NAN), (INF, 0), (4, 0.5)],
    "rcbrt": [(0, INF), (-0.0, -INF), (-INF, -0.0), (-8, -0.5)],
    "sinpi": [(-0.0, -0.0), (1, 0), (-1, -0.0), (2, 0), (1.5, -1), (60000, 0), (INF, NAN)],
    "cospi": [(0, 1), (0.5, 0), (-1.5, 0), (1, -1), (60000, 1), (INF, NAN)],
    "tanpi": [(-0.0, -0.0), (1, -0.0), (2, 0), (-1, 0), (0.5, INF), (1.5, -INF), (0.25, 1), (INF, NAN)],
    "asinpi": [(-0.0, -0.0), (1, 0.5), (2, NAN)],
    "acospi": [(1, 0), (0, 0.5), (-1, 1), (2, NAN)],
    "atanpi": [(-0.0, -0.0), (-INF, -0.5)],
    "atan2pi": [(-0.0, -1, -1), (-0.0, 0, -0.0), (1, 0, 0.5)],
    "erfcx": [(0, 1), (INF, 0), (-INF, INF), (-100, INF)],
    "erfinv": [(-0.0, -0.0), (1, INF), (-1, -INF), (1.5, NAN)],
    "erfcinv": [(0, INF), (1, 0), (2, -INF), (-1, NAN), (3, NAN)],
    "ncdf": [(-INF, 0), (0, 0.5), (INF, 1)],
    "ncdfinv": [(0, -INF), (0.5, 0), (1, INF), (2, NAN), (-1, NAN)],
    "i0": [(0, 1), (-INF, INF)],
    "i1": [(-0.0, -0.0), (-INF, -INF)],
    "rhypot": [(0, 0, INF), (NAN, -INF, 0), (NAN, 0, NAN)],
    "len3": [(NAN, 1, -INF, INF), (0, NAN, 0, NAN), (2, 3, 6, 7)],
    "powr": [(0, 0, NAN), (1, INF, NAN), (INF, 0, NAN), (-1, 2, NAN), (-0.0, -1, INF), (2, 0, 1), (3, 2, 9)],
    "pown": [
        (NAN, 0, 1),
        (-0.0, -3, -INF),
        (-2, 3, -8),
        (-1, 2**31 - 1, -1),
        (2, -(2**31), 0),
        (-INF, 2, INF),
    ],
    "rootn": [(4, 0, NAN), (-4, 2, NAN), (-27, 3, -3), (-0.0, -3, -INF), (-0.0, 2, 0), (INF, -2, 0)],
    "pow": [(3, 2, 9), (10, 3, 1000), (-7, 3, -343), (81, 0.5, 9), (2, -14, 2**-14)],
    "cbrt": [(27, 3), (-1000, -10), (0.125, 0.5)],
    "tgamma": [(1, 1), (3, 2), (4, 6), (5, 24), (7, 720)],
    "erfc": [(0, 1)],
    "j0": [(0, 1)],
    "log10": [(10, 1), (1000, 3)],
    "scalb": [(3, 2, 12), (1, INF, INF), (0, INF, NAN), (-1, -INF, -0.0), (INF, -INF, NAN), (1, NAN, NAN)],
    "maxmag": [(-3, 2, -3), (-2, 2, 2), (NAN, 1, 1)],
    "minmag": [(-3, 2, 2), (-2, 2, -2), (1, NAN, 1)],
    "ilogb": [(0, -(2**31)), (INF, 2**31 - 1), (NAN, 2**31 - 1), (-12, 3), (2**-20, -20)],
    "fpclassify": [(NAN, 0), (-INF, 1), (0, 2), (1, 4)],
    "signbit": [(-0.0, 1), (2, 0)],
    "isinf": [(-INF, 1), (NAN, 0)],
}
WITH_SECOND_RESULT = {
    "modf": [(-2.5, -0.5, -2), (-3, -0.0, -3), (INF, 0, INF), (NAN, NAN, NAN)],
    "fract": [(-2.25, 0.75, -3), (INF, 0, INF), (NAN, NAN, NAN)],
    "frexp": [(-12, -0.75, 4), (-0.0, -0.0, 0), (INF, INF, 0), (2**-20, 0.5, -19)],
    "sincos": [(-0.0, -0.0, 1), (INF, NAN, NAN)],
    "sincospi": [(0.5, 1, 0), (-1, -0.0, -1)],
    "lgamma_r": [(2, 0, 1), (-0.0, INF, -1), (-3, INF, 1), (INF, INF, 1)],
    "remquo": [(7, 2, -1, 4), (-5, 2, -1, -2), (1000, -3, 1, -77), (1, INF, 1, 0), (-4, 2, -0.0, -2)],
}
MODES = ("rte", "rtn", "rtp", "rtz")
ROUNDED = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv}
CONVERSIONS = "f16_f32 f16_f64 f32_f64 f32_s32 f32_u32 f32_s64 f32_u64 f64_s64 f64_u64"
COMPLEX = "exp log sqrt sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh"


@pytest.fixture(autouse=True)
def quiet():
    with np.errstate(all="ignore"):
        yield


def functions(names, suffixes=DTYPES):
    return OnCpu(f"__ocml_{name}_{suffix}" for name in names for suffix in suffixes)


def edges(dtype):
    limits = np.finfo(dtype)
    sizes = [0, limits.smallest_subnormal, limits.smallest_normal, 0.5, 1, 2, 2.5, 3, 1001, limits.max, INF]
    return np.array([*sizes, *np.negative(sizes), NAN], dtype)


def grid(values, count):
    return np.array([*itertools.product(values, repeat=count)], values.dtype).T


def in_c(name, *operands):
    function = getattr(LIBM, name)
    function.restype, function.argtypes = ctypes.c_double, [ctypes.c_double] * len(operands)
    return np.array([function(*row) for row in zip(*operands, strict=True)])


def differences(operands, got, wanted, tolerance=0.0):
    """Zeros must agree in sign, and NaNs need not."""
    wanted = np.asarray(wanted).astype(got.dtype)
    is_same = (got == wanted) & (np.signbit(got) == np.signbit(wanted)) | np.isnan(got) & np.isnan(wanted)
    if tolerance:
        is_close = abs(got - wanted) <= tolerance * np.spacing(abs(wanted) * got.dtype.type(0.99))
        is_same |= is_close & np.isfinite(wanted) & (got != wanted)
    return [(*(x[row] for x in operands), got[row], wanted[row]) for row in np.flatnonzero(~is_same)[:4]]


def test_special_values_are_those_of_c():
    library, wrong = functions(" ".join(IN_C.values()).split()), {}
    for (count, names), (suffix, dtype) in itertools.product(IN_C.items(), DTYPES.items()):
        operands = grid(edges(dtype), count)
        for name in names.split():
            got = library(f"__ocml_{name}_{suffix}", *operands)
            # Some of the operands are near a zero of these.
            tolerance = 100 if name in ("lgamma", "j0", "j1", "y0", "y1") else 4
            wrong[name, suffix] = differences(operands, got, in_c(name, *operands), tolerance)
    assert {key: rows for key, rows in wrong.items() if rows} == {}


def test_values_of_the_functions_that_c_lacks():
    library, wrong = functions([*OTHERS, *WITH_SECOND_RESULT]), {}
    for table, count in (OTHERS, 1), (WITH_SECOND_RESULT, 2):
        for (name, rows), suffix in itertools.product(table.items(), DTYPES):
            columns = np.array(rows, float).T
            results = library.results(f"__ocml_{name}_{suffix}", *columns[:-count])
            for index, (got, wanted) in enumerate(zip(results, columns[-count:], strict=True)):
                wrong[name, suffix, index] = differences(columns[:-count], got, wanted)
    assert {key: rows for key, rows in wrong.items() if rows} == {}


def random_bits(dtype, count, seed=0):
    return np.frombuffer(np.random.default_rng(seed).bytes(count * np.dtype(dtype).itemsize), dtype)


def test_remainders_and_neighbours_are_exact():
    library = functions(["fmod", "remainder", "nextafter", "succ", "pred", "nan"])
    for suffix, dtype in DTYPES.items():
        x, y = np.hstack([random_bits(dtype, 2000).reshape(2, -1), grid(edges(dtype), 2)])
        for name in ("fmod", "remainder"):
            assert not differences([x, y], library(f"__ocml_{name}_{suffix}", x, y), in_c(name, x, y))
        wanted = np.where(x == y, y, np.nextafter(x, y))
        assert not differences([x, y], library(f"__ocml_nextafter_{suffix}", x, y), wanted)
        for name, end in ("succ", INF), ("pred", -INF):
            assert not differences([x], library(f"__ocml_{name}_{suffix}", x), np.nextafter(x, dtype(end)))
        made = library(f"__ocml_nan_{suffix}", [5])
        assert made.tobytes() == bytes([5]) + dtype(NAN).tobytes()[1:]


def test_a_packed_function_works_on_each_lane():
    names = ["tanh", "pown", "frexp", "isnan", "fmax", "remquo"]
    library = functions(names, ["f16", "2f16"])
    x, y = np.array([[1.5, NAN, -20, 3], [2, 5, -3, 1]])
    for name in names:
        operands = [x, y] if name in ("pown", "fmax", "remquo") else [x]
        packed = library.results(f"__ocml_{name}_2f16", *(operand.reshape(2, 2) for operand in operands))
        for got, wanted in zip(packed, library.results(f"__ocml_{name}_f16", *operands), strict=True):
            np.testing.assert_array_equal(got.ravel(), -wanted if name == "isnan" else wanted)


def rounded(exact, dtype, mode):
    """Of a fraction other than zero."""
    limits, size = np.finfo(dtype), abs(exact)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    unit = Fraction(2) ** (max(exponent - (size < Fraction(2) ** exponent), limits.minexp) - limits.nmant)
    is_outward = mode == ("rtp" if exact > 0 else "rtn")
    result = (round if mode == "rte" else math.ceil if is_outward else math.floor)(size / unit) * unit
    if result > Fraction(float(limits.max)):
        result = INF if is_outward or mode == "rte" else limits.max
    return float(result) if exact > 0 else -float(result)


def test_arithmetic_with_a_stated_rounding():
    operations = {**ROUNDED, "fma": lambda x, y, z: x * y + z}
    library = functions(f"{name}_{mode}" for name in [*operations, "sqrt"] for mode in MODES)
    for suffix, dtype in DTYPES.items():
        sizes = [size for size in edges(dtype) if size and np.isfinite(size)]
        near_one = np.random.default_rng(0).uniform(-2, 2, (3, 40)).astype(dtype)
        near_one[2, :20] = -near_one[0, :20] * near_one[1, :20]  # so that an fma cancels
        rows = np.hstack(
            [
                near_one,
                np.random.default_rng(1).choice(sizes, (3, 60)),
                random_bits(dtype, 180).reshape(3, -1),
            ]
        )
        rows = rows[:, (np.isfinite(rows) & (rows != 0)).all(axis=0)]
        for (name, operation), mode in itertools.product(operations.items(), MODES):
            operands = rows[: 3 if name == "fma" else 2]
            exact = [operation(*map(Fraction, row)) for row in operands.T.tolist()]
            wanted = [rounded(x, dtype, mode) if x else -0.0 if mode == "rtn" else 0.0 for x in exact]
            got = library(f"__ocml_{name}_{mode}_{suffix}", *operands)
            assert not differences(operands, got, wanted), (name, mode, suffix)
            # An exact infinity does not step back to the largest number.
            assert library(f"__ocml_{name}_{mode}_{suffix}", *[[INF], [2], [1]][: len(operands)]) == INF
        x = abs(rows[0])
        below, above = (library(f"__ocml_sqrt_{mode}_{suffix}", x) for mode in ("rtn", "rtp"))
        for square, low, high in zip(x.tolist(), below, above, strict=True):
            assert Fraction(float(low)) ** 2 <= square <= Fraction(float(high)) ** 2
            assert high == (low if Fraction(float(low)) ** 2 == square else np.nextafter(low, dtype(INF)))


def test_conversions_with_a_stated_rounding():
    library = functions([f"cvt{mode}" for mode in MODES], CONVERSIONS.split())
    for pair, mode in itertools.product(CONVERSIONS.split(), MODES):
        to, source = pair.split("_")
        dtype = np.dtype(source[0].replace("s", "i") + str(int(source[1:]) // 8))
        if dtype.kind == "f":
            values = np.hstack([edges(dtype), edges(DTYPES[to]), np.linspace(-7e4, 7e4, 50)]).astype(dtype)
        else:
            values = np.array([np.iinfo(dtype).min, np.iinfo(dtype).max, 1, 2**24 + 1], dtype)
        values = np.hstack([values, random_bits(dtype, 30)])
        wanted = [
            rounded(Fraction(x), DTYPES[to], mode) if x and math.isfinite(x) else x for x in values.tolist()
        ]
        assert not differences([values], library(f"__ocml_cvt{mode}_{pair}", values), wanted), (pair, mode)


def test_complex_functions_agree_with_numpys():
    library, wrong = functions([f"c{name}" for name in [*COMPLEX.split(), "abs", "div"]], ["f32", "f64"]), {}
    for suffix in ("f32", "f64"):
        dtype, rng = DTYPES[suffix], np.random.default_rng(0)
        values = np.array([0, 1e-30, 0.5, 1, 2, 30, 1e30, INF], dtype)
        drawn = (rng.uniform(-1, 1, (2, 200)) * 2.0 ** rng.integers(-4, 5, (2, 200))).astype(dtype)
        parts = np.hstack([grid(np.hstack([values, -values, [NAN]], dtype=dtype), 2), drawn])
        z = np.ascontiguousarray(parts.T, float).view(complex).ravel()
        for name in COMPLEX.split():
            got = library(f"__ocml_c{name}_{suffix}", parts.T).T
            wanted = getattr(np, name)(z)
            wanted = np.array([wanted.real, wanted.imag])
            # C leaves most signs open when an operand or the other part is not a number.
            is_open = np.isnan([*parts, *wanted]).any(axis=0) | np.isinf(parts[1]) & (name in ("exp", "tanh"))
            is_open |= np.isinf(parts[0]) & (name == "tan")
            got, wanted = (np.where(is_open, abs(x), x) for x in (got, wanted))
            wrong[name, suffix] = [
                row for part in (0, 1) for row in differences(parts, got[part], wanted[part], 16)
            ]
        wrong["abs", suffix] = differences(
            parts, library(f"__ocml_cabs_{suffix}", parts.T), np.hypot(*parts), 2
        )
        quotients = library(f"__ocml_cdiv_{suffix}", drawn.T[:100], drawn.T[100:]) @ [1, 1j]
        np.testing.assert_allclose(quotients, z[-200:-100] / z[-100:], rtol=4 * np.finfo(dtype).eps)
        dividends, divisors = (
            [[1, 1], [INF, NAN], [1, 1], [1e38, 1e38]],
            [[0, 0], [1, 1], [INF, NAN], [1e38, 0]],
        )
        extremes = library(f"__ocml_cdiv_{suffix}", dividends, divisors)
        assert abs(extremes).tolist() == [[INF, INF], [INF, INF], [0, 0], [1, 1]]
    assert {key: rows for key, rows in wrong.items() if rows} == {}


def test_what_only_libdevice_has():
    names = "jn yn norm rnormf sincos sincospif frsqrt_rn ilogb modff"
    library = OnCpu([f"__nv_{name}" for name in names.split()], "sm_80")
    orders, x = np.array(
        [*itertools.product([0, 1, 2, 5, 30, 200], [0.01, 0.9, 2.404825, 7, 29.5, 150, 1e4])]
    ).T
    for name in ("jn", "yn"):
        function = getattr(LIBM, name)
        function.restype, function.argtypes = ctypes.c_double, [ctypes.c_int, ctypes.c_double]
        wanted = [function(int(order), value) for order, value in zip(orders, x, strict=True)]
        np.testing.assert_allclose(library(f"__nv_{name}", orders, x), wanted, rtol=1e-12, atol=1e-17)
    assert library("__nv_norm", [2], [3e300, -4e300]) == 5e300
    assert library("__nv_rnormf", [4], [1, 1, -1, 1]) == 0.5
    assert library.results("__nv_sincos", [1]) == pytest.approx([math.sin(1), math.cos(1)], rel=1e-15)
    assert library.results("__nv_sincospif", [1.5]) == [-1, 0]
    assert library.results("__nv_modff", [2.25]) == [0.25, 2]
    assert library("__nv_ilogb", [NAN]) == -(2**31)
    assert library("__nv_frsqrt_rn", [2]) == np.float32(math.sqrt(0.5))


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="sets a mode of x86")
def test_with_denormals_flushed_they_count_as_zero_and_other_results_stay():
    names = [name for name in IN_C[1].split() if name.rstrip("012") not in ("exp", "log")]
    library = OnCpu([f"__ocml_{name}_f32" for name in names], flags=["-fgpu-flush-denormals-to-zero"])
    engine = load("define void @set(ptr %mode) { call void @llvm.x86.sse.ldmxcsr(ptr %mode) ret void }")
    set_mode = ctypes.CFUNCTYPE(None, ctypes.POINTER(ctypes.c_int))(engine.get_function_address("set"))
    x = np.hstack([edges(np.float32), random_bits(np.float32, 200), [1e-40, 2e-38]], dtype=np.float32)

    def flushed(values):
        return values * (abs(values) >= np.finfo(np.float32).smallest_normal)

    for name in names:
        wanted = flushed(library(f"__ocml_{name}_f32", flushed(x)))
        set_mode(ctypes.c_int(0x9FC0))
        try:
            got = library(f"__ocml_{name}_f32", x)
        finally:
            set_mode(ctypes.c_int(0x1F80))
        assert not differences([x], flushed(got), wanted, 2), name
