"""What CUDA's fp8 types and its functions on packed integers should give."""

import operator

import numpy as np

import minifloats
from numeric_values import same, saturated
from values import TYPES, Case

SOURCES = {
    "float": "float{}",
    "double": "double{}",
    "halfraw": "__half{}_raw",
    "bfloat16raw": "__nv_bfloat16{}_raw",
}


def known(type):
    """The type of the same bits that values.TYPES has."""
    return type.replace("__nv_", "__hip_")


def fp8_cases(name):
    one, two, four = (f"__nv_fp8{n}_{name}" for n in ("", "x2", "x4"))
    format, largest = f"__NV_{name.upper()}", minifloats.largest(name)

    def clipped(*values):
        return np.clip(np.hstack(values).astype(np.float64), -largest, largest)

    def made(type, code, parameters, reference=clipped):
        return Case(
            known(type),
            f"__builtin_bit_cast({known(type)}, {code})",
            tuple(map(known, parameters)),
            reference,
        )

    def read(result, type, reference=same):
        return Case(
            result, f"static_cast<{result}>(__builtin_bit_cast({type}, a))", (known(type),), reference
        )

    for wide in "float", "double", "half", "__hip_bfloat16":
        yield from (made(one, f"{one}(a)", [wide]), made(two, f"{two}(a)", [f"{wide}2"]), read(wide, one))
    yield from (made(one, f"{one}(a)", ["int"]), made(four, f"{four}(a)", ["float4"]))
    yield made(four, f"{four}(a, b)", ["half2"] * 2)
    yield from (read("float2", two), read("half2", two), read("float4", four))
    yield read("short", one, saturated(TYPES["short"][0]))
    for type, n, x in (one, "", ""), (two, "2", "x2"):
        call = f"__nv_cvt_fp8{x}_to_halfraw{n}(a.__x, {format})"
        yield Case(f"__half{n}_raw", call, (known(type),), same)
        for word, source in SOURCES.items():
            for saturation, reference in [("__NV_NOSAT", same), ("__NV_SATFINITE", clipped)][
                word != "float" :
            ]:
                call = f"__nv_cvt_{word}{n}_to_fp8{x}(a, {saturation}, {format})"
                yield made(type, call, [source.format(n)], reference)


def power_of_two(rounding, top):
    def code(a):
        fraction, exponent = np.frexp(abs(a))
        power = exponent - 1 + ((fraction > 0.5) & (rounding == "cudaRoundPosInf"))
        codes = np.where(
            a == a, np.clip(np.where(np.isinf(a), 128, np.where(a, power, -127)) + 127, 0, top), 255
        )
        return (codes << 8 * np.arange(a.shape[1])).sum(axis=1, keepdims=True)

    return code


def e8m0_cases():
    def powers(count):
        return lambda a: np.where(
            (codes := a.view(np.uint8)[:, :count]) == 255, np.nan, 2.0 ** (codes - 127.0)
        )

    for word, source in SOURCES.items():
        for n, x in ("", ""), ("2", "x2"):
            name = f"__nv_cvt_{word.replace('16', f'16{n}') if '16' in word else word + n}_to_e8m0{x}"
            for rounding, saturation, top in (
                ("cudaRoundZero", "__NV_SATFINITE", 254),
                ("cudaRoundPosInf", "__NV_NOSAT", 255),
            ):
                if word != "halfraw":
                    call = f"{name}(a, {saturation}, cudaRoundMode({rounding}))"
                    yield Case("int", call, (known(source.format(n)),), power_of_two(rounding, top))
    for count, n, x in (1, "", ""), (2, "2", "x2"), (4, "4", "x4"):
        type = f"__nv_fp8{x}_e8m0"
        yield Case("unsigned", f"{type}(a).__x", (f"float{n}",), power_of_two("cudaRoundPosInf", 254))
        yield Case(
            f"float{n}",
            f"{type} f; f.__x = a; return static_cast<float{n}>(f);",
            ("unsigned",),
            powers(count),
        )
        if count < 4:
            yield Case(
                f"__hip_bfloat16{n}_raw", f"__nv_cvt_e8m0{x}_to_bf16{n}raw(a)", ("unsigned",), powers(count)
            )


def half_cases(one, pair, step):
    for name in "eq", "ne", "lt", "le", "gt", "ge":
        for suffix, for_nan in ("", False), ("u", True):

            def mask(a, b, name=name, for_nan=for_nan):
                lanes = np.where(np.isnan(a) | np.isnan(b), for_nan, getattr(operator, name)(a, b))
                return lanes @ [[0xFFFF], [0xFFFF0000]]

            yield Case("unsigned", f"__h{name}{suffix}2_mask(a, b)", (pair, pair), mask)
    for type, two in (one, ""), (pair, "2"):
        yield Case(
            type, f"__hfma{two}_relu(a, b, c)", (type,) * 3, lambda a, b, c: np.maximum(a * b + c, 0), step
        )

    def product(*three):
        a, b, c = (array.view(complex) for array in three)
        return (a * b + c).view(float)

    yield Case(pair, "__hcmadd(a, b, c)", (pair,) * 3, product, 4 * step, ((-1, 1),) * 3)


HALVES = [*half_cases("half", "half2", 2**-10), *half_cases("__hip_bfloat16", "__hip_bfloat162", 2**-7)]
FP8 = [*fp8_cases("e4m3"), *fp8_cases("e5m2")]
E8M0 = list(e8m0_cases())


def by_lanes(dtype, function):
    """`function` takes wide lanes, and the narrow type."""

    def reference(*words):
        lanes = [word.view(dtype).astype(np.int64) for word in words]
        return function(*lanes, np.dtype(dtype)).astype(dtype).view(np.uint32)

    return reference


def clamp(x, dtype):
    return np.clip(x, np.iinfo(dtype).min, np.iinfo(dtype).max)


ONE = {"abs": lambda x, t: abs(x), "neg": lambda x, t: -x}
ONE |= {"absss": lambda x, t: clamp(abs(x), t), "negss": lambda x, t: clamp(-x, t)}
# In a name, {} stands for s and u, the signed and the unsigned form.
TWO = {
    "add": lambda x, y, t: x + y,
    "sub": lambda x, y, t: x - y,
    "add{}s": lambda x, y, t: clamp(x + y, t),
    "sub{}s": lambda x, y, t: clamp(x - y, t),
    "absdiff{}": lambda x, y, t: abs(x - y),
    "max{}": lambda x, y, t: np.maximum(x, y),
    "min{}": lambda x, y, t: np.minimum(x, y),
    "avg{}": lambda x, y, t: np.sign(x + y) * ((abs(x + y) + 1) // 2),
    "haddu": lambda x, y, t: (x + y) // 2,
    **{
        f"{kind}{name}{'' if name in ('eq', 'ne') else '{}'}": lambda x, y, t, n=name, true=true: (
            getattr(operator, n)(x, y) * true
        )
        for name in ("eq", "ne", "lt", "le", "gt", "ge")
        for kind, true in (("cmp", -1), ("set", 1))
    },
}


def packed_functions():
    """Each as code of the words a, b and c, and a reference."""
    for count, size in (2, 2), (4, 1):
        for name, function in ONE.items():
            each = by_lanes(f"i{size}", function)
            yield f"__v{name}{count}(a)", lambda a, b, c, f=each: f(a)
        for sign, kind in ("s", "i"), ("u", "u"):
            for name, function in TWO.items():
                if "{}" in name or sign == "u":
                    each = by_lanes(f"{kind}{size}", function)
                    yield f"__v{name.format(sign)}{count}(a, b)", lambda a, b, c, f=each: f(a, b)
            yield (
                f"__vsad{sign}{count}(a, b)",
                lambda a, b, c, t=f"{kind}{size}": abs(a.view(t).astype(int) - b.view(t)).sum(
                    1, keepdims=True
                ),
            )
    for word, best, test in ("max", np.maximum, operator.ge), ("min", np.minimum, operator.le):
        for suffix, dtype in ("s32", "i4"), ("u32", "u4"), ("s16x2", "i2"), ("u16x2", "u2"):
            yield from extremes(word, best, test, suffix, dtype)


def extremes(word, best, test, suffix, dtype):
    forms = {
        f"__vi{word}3_{suffix}{{}}(a, b, c)": lambda x, y, z, t: best(best(x, y), z),
        f"__viadd{word}_{suffix}{{}}(a, b, c)": lambda x, y, z, t: best((x + y).astype(t), z),
    }
    yield from ((code.format(""), by_lanes(dtype, function)) for code, function in forms.items())
    forms[f"__vi{word}_{suffix}{{}}(a, b)"] = two = lambda x, y, z, t: best(x, y)
    for code, function in forms.items() if suffix[0] == "s" else ():
        yield code.format("_relu"), by_lanes(dtype, lambda *all, f=function: np.maximum(f(*all), 0))
    choice = f"__vib{word}_{suffix}(a, b, {'&low' if '32' in suffix else '&high, &low'})"
    yield choice, by_lanes(dtype, two)
    yield f"(high = false, {choice}, high << 16 | low)", by_lanes(dtype, lambda x, y, z, t: test(x, y))


PACKED = dict(packed_functions())


def dot(first, second, start):
    def reference(a, b, c):
        left = a.view(first).astype(np.int64)
        return (left * b.view(second)[:, start : start + left.shape[1]]).sum(1, keepdims=True) + c

    return reference


DOTS = [
    Case(type, f"{name}({operands}, c)", (type,) * 3, dot(f"{kind}{size}", f"{kind}1", start))
    for type, kind, u in (("int", "i", ""), ("unsigned", "u", "u"))
    for name, size, start, first in (
        ("__dp4a", 1, 0, "char4"),
        ("__dp2a_lo", 2, 0, "short2"),
        ("__dp2a_hi", 2, 2, "short2"),
    )
    for operands in ("a, b", f"__builtin_bit_cast({u}{first}, a), __builtin_bit_cast({u}char4, b)")
]
