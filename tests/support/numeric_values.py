"""What each function of the half, bfloat16 and fp8 headers should give, by NumPy and ml_dtypes."""

import operator
import re

import ml_dtypes
import numpy as np

from values import FP8, INTEGERS, TYPES, Case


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
            for word, source in ("half", "half"), ("bfloat16", "__hip_bfloat16"):
                yield Case(type, f"__{word}2{name}_{mode}(a)", (source,), saturated(dtype, rounding))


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
    for vendor in type, f"{type}::round_to_bfloat16":
        yield Case(type, f"{vendor}(a)", ("float",), same)
        yield Case(type, f"{vendor}(a, {type}::truncate)", ("float",), directed(ml_dtypes.bfloat16, "rz"))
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


def as_in_cuda(case):
    """The case, with CUDA's result where it differs from HIP's."""
    code, plain = case.code, case.reference
    if "_sat" in code:
        return case._replace(reference=lambda *values: np.nan_to_num(plain(*values)))
    if re.match(r"__hb?ne2?\(", code):
        return case._replace(reference=both(differ) if "__hb" in code else differ)
    if code == "a != b" and case.parameters[0] != "hip_bfloat16":
        return case._replace(reference=both(operator.ne))
    if re.match(r"__(half|bfloat16)2u?ll_", code) or re.match(r"long long\(__hip_fp8", str(case)):
        return case._replace(
            reference=lambda a: np.where(a == a, plain(a).astype(np.uint64), np.uint64(1 << 63))
        )
    if code == "__hisinf(a)":
        return case._replace(result="int", reference=lambda a: np.where(np.isinf(a), np.sign(a), 0))
    return case


def differ(a, b):
    return (a < b) | (a > b)


# NVIDIA has no atomics or cache hints on a thread's own variables.
ON_NVIDIA = [as_in_cuda(case) for case in CASES if "(&a" not in case.code]
