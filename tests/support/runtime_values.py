"""What the functions of hip_runtime.h give for one thread, by Python's numbers, NumPy and the C library."""

import ctypes
import ctypes.util
import math
import operator
import re
from fractions import Fraction
from statistics import NormalDist

import numpy as np

from values import INTEGERS, TYPES, Case

LIBM = ctypes.CDLL(ctypes.util.find_library("m"))
MODES = ("rd", "ru", "rz")
REALS = {"float": "f", "double": ""}  # and the suffix of their functions
FINITE = (-300, 300)


def each(function, result=object):
    """Applies a function of Python's numbers, which are exact, to every row."""
    apply = np.vectorize(function, [result])
    return lambda *arrays: apply(*[array.astype(object) for array in arrays])


def rounded(exact, type, mode):
    """The value of the type that a fraction rounds to."""
    dtype = TYPES[type][0]
    largest = Fraction(float(np.finfo(dtype).max))
    near = dtype(float(max(-largest, min(exact, largest))))
    below = near if Fraction(float(near)) <= exact else np.nextafter(near, dtype(-np.inf))
    above = near if Fraction(float(near)) >= exact else np.nextafter(near, dtype(np.inf))
    return float({"rd": below, "ru": above, "rz": above if exact < 0 else below}[mode])


def directed(function, type, mode):
    def one(*values):
        nearest = function(*map(np.float64, values))
        if not np.isfinite([*values, nearest]).all():
            return nearest
        if exact := function(*map(Fraction, values)):
            return rounded(exact, type, mode)
        # A sum that cancels is -0 when rounding down, unless both terms are +0.
        if mode == "rd" and function in (operator.add, operator.sub, fused):
            return -function(
                *[-np.float64(x) if function is not fused or i else x for i, x in enumerate(values)]
            )
        return nearest

    return each(one, np.float64)


def fused(a, b, c):
    return a * b + c


def directed_root(type, mode):
    # The root of a fraction, to 200 more bits and with one that says whether more follow.
    def one(x):
        scaled = int(Fraction(x) * 4**1000)
        root = math.isqrt(scaled)
        return rounded(Fraction(2 * root + (root * root != scaled), 2**1001), type, mode)

    return each(one, np.float64)


def directed_cases():
    """Those that both vendors have."""
    for mode in MODES:
        for type, suffix in REALS.items():
            for name in "add", "sub", "mul":
                reference = directed(getattr(operator, name), type, mode)
                yield Case(type, f"__{type[0]}{name}_{mode}(a, b)", (type, type), reference)
            yield Case(type, f"__fma{suffix}_{mode}(a, b, c)", (type,) * 3, directed(fused, type, mode))
            for name, (integer, dtype) in INTEGERS.items():
                if np.dtype(dtype).itemsize >= np.dtype(TYPES[type][0]).itemsize:
                    reference = each(lambda n, t=type, m=mode: rounded(Fraction(n), t, m), np.float64)
                    yield Case(type, f"__{name}2{type}_{mode}(a)", (integer,), reference)
        yield Case("float", f"__double2float_{mode}(a)", ("double",), directed(operator.pos, "float", mode))


def rounding_cases():
    for type, suffix in REALS.items():
        letter, dtype = type[0], TYPES[type][0]
        for name, function in ("add", np.add), ("sub", np.subtract), ("mul", np.multiply), ("div", np.divide):
            yield Case(type, f"__{letter}{name}_rn(a, b)", (type, type), function)
        yield Case(type, f"__{letter}rcp_rn(a)", (type,), np.reciprocal)
        yield Case(type, f"__{letter}sqrt_rn(a)", (type,), np.sqrt)
        for name in f"__fma{suffix}_rn", f"fma{suffix}", "fma":
            real = ctypes.c_float if suffix else ctypes.c_double
            yield Case(type, f"{name}(a, b, c)", (type,) * 3, libm(f"fma{suffix}", real, real, real, real))
        unfused = f"__{letter}add_rn(__{letter}mul_rn(a, b), c)"
        yield Case(type, unfused, (type,) * 3, lambda a, b, c, t=dtype: (a * b).astype(t) + c)
        for mode in MODES:
            division = directed(operator.truediv, type, mode)
            yield Case(type, f"__{letter}div_{mode}(a, b)", (type, type), division, 0, (FINITE, FINITE))
            reciprocal = directed(lambda x: 1 / x, type, mode)
            yield Case(type, f"__{letter}rcp_{mode}(a)", (type,), reciprocal, 0, (FINITE,))
            yield Case(type, f"__{letter}sqrt_{mode}(a)", (type,), directed_root(type, mode), 0, ((0, 300),))
        for name in "int", "uint", "ll", "ull":
            integer, whole = INTEGERS[name]
            limits = np.iinfo(whole)
            clamp = each(lambda x, limits=limits: int(min(max(x, limits.min), limits.max)), whole)
            yield Case(type, f"__{name}2{type}_rn(a)", (integer,), lambda a, t=dtype: a.astype(t))
            for mode, step in ("rn", np.rint), ("rd", np.floor), ("ru", np.ceil), ("rz", np.trunc):
                code = f"a == a ? __{type}2{name}_{mode}(a) : 0"
                yield Case(integer, code, (type,), lambda a, f=step, c=clamp: c(f(np.where(a == a, a, 0))))
    yield Case("float", "__double2float_rn(a)", ("double",), lambda a: a)
    for real, name, integer in (
        ("float", "int", "int"),
        ("float", "uint", "unsigned"),
        ("double", "longlong", "long long"),
    ):
        yield Case(real, f"__{name}_as_{real}(a)", (integer,), lambda a, t=TYPES[real][0]: a.view(t))
        yield Case(real, f"__builtin_bit_cast({real}, __{real}_as_{name}(a))", (real,), lambda a: a)
    yield Case("int", "__double2hiint(a)", ("double",), lambda a: a.view(np.int64) >> 32)
    yield Case("int", "__double2loint(a)", ("double",), lambda a: a.view(np.int64))
    joined = each(lambda a, b: a << 32 | b % 2**32, np.int64)
    yield Case("double", "__hiloint2double(a, b)", ("int", "int"), lambda a, b: joined(a, b).view(np.float64))


def libm(name, result=ctypes.c_double, *parameters):
    def call(*values):
        return ctypes.CFUNCTYPE(result, *parameters or [ctypes.c_double] * len(values))((name, LIBM))(*values)

    return each(call, np.float64)


def bessel_i(order):
    terms = [1 / math.factorial(k) / math.factorial(k + order) for k in range(40)]
    return lambda a: sum(term * (a / 2) ** (2 * k + order) for k, term in enumerate(terms))


def length(*values):
    return np.sqrt(sum(value * value for value in values))


QUANTILE = each(NormalDist().inv_cdf, np.float64)
# The ranges of each function's parameters. Those without a reference are the C library's.
APPROXIMATE = {
    **dict.fromkeys(("acos", "asin", "atanh"), ((-0.99, 0.99),)),
    **dict.fromkeys(("asinh", "atan", "cbrt", "cos", "cosh", "erf", "erfc", "exp", "exp2"), ((-9, 9),)),
    **dict.fromkeys(("exp10", "expm1", "sin", "sinh", "tan", "tanh", "j0", "j1"), ((-7, 7),)),
    **dict.fromkeys(("log", "log10", "log1p", "log2", "lgamma", "tgamma", "y0", "y1"), ((0.1, 7),)),
    **dict.fromkeys(("atan2", "hypot"), (FINITE, FINITE)),
    "acosh": ((1, 99),),
    "pow": ((0.1, 9), (-9, 9)),
    "cospi": ((-9, 9), lambda a: np.cos(np.pi * a)),
    "sinpi": ((-9, 9), lambda a: np.sin(np.pi * a)),
    "cyl_bessel_i0": ((-9, 9), bessel_i(0)),
    "cyl_bessel_i1": ((-9, 9), bessel_i(1)),
    "erfcinv": ((0.01, 1.99), lambda a: -QUANTILE(a / 2) / math.sqrt(2)),
    "erfinv": ((-0.99, 0.99), lambda a: QUANTILE((a + 1) / 2) / math.sqrt(2)),
    "erfcx": ((-3, 9), lambda a: np.exp(a * a) * libm("erfc")(a)),
    "normcdf": ((-5, 5), each(NormalDist().cdf, np.float64)),
    "normcdfinv": ((0.01, 0.99), QUANTILE),
    "rcbrt": (FINITE, lambda a: 1 / np.cbrt(a)),
    "rsqrt": ((0.1, 99), lambda a: 1 / np.sqrt(a)),
    "rhypot": (FINITE, FINITE, lambda *values: 1 / length(*values)),
    **{f"norm{n}d": (*[FINITE] * n, length) for n in (3, 4)},
    **{f"rnorm{n}d": (*[FINITE] * n, lambda *values: 1 / length(*values)) for n in (3, 4)},
}
EXACT = {
    **dict.fromkeys(("ceil", "fabs", "floor", "logb", "nearbyint", "rint", "round", "sqrt", "trunc"), 1),
    **dict.fromkeys(("fdim", "fmod", "remainder"), 2),
}
FAST = {
    **{f"__{name}f": APPROXIMATE[name] for name in ("exp", "exp10", "log", "log2", "log10", "pow")},
    **dict.fromkeys(("__sinf", "__cosf", "__tanf"), ((-1.5, 1.5),)),
}
CLASSES = {"isfinite": np.isfinite, "isinf": np.isinf, "isnan": np.isnan, "signbit": np.signbit}
ORDERS = {
    "isgreater": operator.gt,
    "isgreaterequal": operator.ge,
    "isless": operator.lt,
    "islessequal": operator.le,
    "islessgreater": lambda a, b: (a < b) | (a > b),
    "isunordered": lambda a, b: np.isnan(a) | np.isnan(b),
}


def call(name, count):
    return f"{name}({', '.join('abcd'[:count])})"


def math_cases(type, suffix):
    dtype = TYPES[type][0]
    error = 64 * float(np.finfo(dtype).eps)
    for name, row in APPROXIMATE.items():
        ranges, reference = (row[:-1], row[-1]) if callable(row[-1]) else (row, libm(name))
        yield Case(type, call(name + suffix, len(ranges)), (type,) * len(ranges), reference, error, ranges)
    for name, count in EXACT.items():
        yield Case(type, call(name + suffix, count), (type,) * count, libm(name))
    for name in "fmin", "fmax":
        for spelling in name + suffix, name[1:]:
            yield Case(type, f"{spelling}(a, b)", (type, type), getattr(np, name), 1e-30)
    for name in "rint", "round":
        for prefix in "l", "ll":
            yield Case("long", f"{prefix}{name}{suffix}(a)", (type,), libm(name), 0, (FINITE,))
    for name, test in CLASSES.items():
        for spelling in name, f"__{name.replace('isfinite', 'finite')}{suffix}":
            yield Case("bool", f"{spelling}(a)", (type,), test, 0, (FINITE,) * (name == "signbit"))
    for name, test in ORDERS.items():
        yield Case("bool", f"{name}(a, b)", (type, type), test)
    for name in "ldexp", "scalbn", "scalbln":
        yield Case(type, f"{name}{suffix}(a, b)", (type, "int"), np.ldexp, 0, (FINITE, (-160, 160)))
    for name in "jn", "yn":
        reference = libm(name, ctypes.c_double, ctypes.c_int, ctypes.c_double)
        yield Case(type, f"{name}{suffix}(a, b)", ("int", type), reference, 99 * error, ((0, 6), (1, 9)))
    pairs = {
        f"{type} x, y; sincos{suffix}(a, &x, &y);": lambda a: (np.sin(a), np.cos(a)),
        f"{type} x, y; sincospi{suffix}(a, &x, &y);": lambda a: (np.sin(np.pi * a), np.cos(np.pi * a)),
        f"{type} y, x = modf{suffix}(a, &y);": np.modf,
        f"int y; {type} x = frexp{suffix}(a, &y);": np.frexp,
        f"int y; {type} x = remquo{suffix}(a, 2, &y);": lambda a: (a - 2 * np.rint(a / 2), np.rint(a / 2)),
        f"{type} v[] = {{a, 2}}, x = norm{suffix}(2, v), y = rnorm{suffix}(2, v);": lambda a: (
            length(a, 2),
            1 / length(a, 2),
        ),
    }
    for code, both in pairs.items():
        code = f"{code} return make_{type}2(x, y);"
        yield Case(f"{type}2", code, (type,), lambda a, f=both: np.hstack(f(a)), error, ((-9, 9),))
    tiny = np.finfo(dtype).tiny
    yield Case("bool", "isnormal(a)", (type,), lambda a: np.isfinite(a) & (abs(a) >= tiny))
    yield Case(
        "int", "fpclassify(a)", (type,), lambda a: np.select([a != a, np.isinf(a), a == 0], [0, 1, 2], 4)
    )
    yield Case("int", f"ilogb{suffix}(a)", (type,), lambda a: np.frexp(a)[1] - 1, 0, (FINITE,))
    yield Case(type, f"copysign{suffix}(a, b)", (type, type), np.copysign, 0, (FINITE, FINITE))
    yield Case(type, f"nextafter{suffix}(a, b)", (type, type), lambda *ab: np.nextafter(*np.array(ab, dtype)))
    yield Case(type, f"powi{suffix}(a, b)", (type, "int"), np.power, error, ((0.5, 3), (-9, 9)))
    yield Case(type, f'nan{suffix}("")', (), lambda: np.nan)
    yield Case(type, "abs(a)", (type,), abs)


def fast_cases():
    for name, ranges in FAST.items():
        yield Case("float", call(name, len(ranges)), ("float",) * len(ranges), libm(name[2:-1]), 2e-5, ranges)
    for name in "__fdividef", "fdividef":
        yield Case("float", f"{name}(a, b)", ("float", "float"), np.divide, 1e-6, (FINITE, FINITE))
    code = "float2 v; __sincosf(a, &v.x, &v.y); return v;"
    yield Case("float2", code, ("float",), lambda a: np.hstack([np.sin(a), np.cos(a)]), 1e-5, ((-3, 3),))
    yield Case("float", "__frsqrt_rn(a)", ("float",), lambda a: 1 / np.sqrt(a))
    yield Case("float", "__saturatef(a)", ("float",), lambda a: np.clip(np.nan_to_num(a), 0, 1), 1e-30)


def signed(n, bits):
    return (n + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def nth_bit(mask, base, offset):
    if offset == 0:
        return base if mask >> base & 1 else -1
    ahead = [bit for bit in (range(base, 64) if offset > 0 else range(base, -1, -1)) if mask >> bit & 1]
    return ahead[abs(offset) - 1] if abs(offset) <= len(ahead) else -1


def inserted(word, field, at, width):
    mask = 2**width - 1 << at
    return word & ~mask | field << at & mask


def permuted(a, b, c):
    return sum((b << 32 | a).to_bytes(8, "little")[c >> 4 * i & 7] << 8 * i for i in range(4))


INT, WORD, LONG, WIDE = "int", "unsigned", "long long", "unsigned long long"
# The type of each parameter and of the result, and the function of Python's integers.
INTEGER = {
    "__popc(a)": (WORD, int.bit_count),
    "__popcll(a)": (WIDE, int.bit_count),
    "__clz(a)": (WORD, lambda a: 32 - a.bit_length()),
    "__clzll(a)": (WIDE, lambda a: 64 - a.bit_length()),
    "__ffs(a)": (WORD, lambda a: (a & -a).bit_length()),
    "__ffsll(a)": (WIDE, lambda a: (a & -a).bit_length()),
    "int(__lastbit_u32_u64(a))": (LONG, lambda a: (a & -a).bit_length() - 1),
    "__brev(a)": (WORD, lambda a: int(f"{a:032b}"[::-1], 2)),
    "__brevll(a)": (WIDE, lambda a: int(f"{a:064b}"[::-1], 2)),
    "__fns(a, b % 32, int(c % 9) - 4)": (WORD, lambda a, b, c: nth_bit(a, b % 32, c % 9 - 4)),
    "__fns32(a, b % 32, int(c % 9) - 4)": (WORD, lambda a, b, c: nth_bit(a, b % 32, c % 9 - 4)),
    "__fns64(a, b % 64, int(c % 9) - 4)": (WIDE, lambda a, b, c: nth_bit(a, b % 64, c % 9 - 4)),
    "__bitextract_u32(a, b, c)": (WORD, lambda a, b, c: (a >> b % 32) % 2 ** (c % 32)),
    "__bitextract_u64(a, b, c)": (WIDE, lambda a, b, c: (a >> b % 64) % 2 ** (c % 64)),
    "__bitinsert_u32(a, b, c, d)": (WORD, lambda a, b, c, d: inserted(a, b, c % 32, d % 32)),
    "__bitinsert_u64(a, b, c, d)": (WIDE, lambda a, b, c, d: inserted(a, b, c % 64, d % 64)),
    "__funnelshift_l(a, b, c)": (WORD, lambda a, b, c: (b << 32 | a) << c % 32 >> 32),
    "__funnelshift_lc(a, b, c)": (WORD, lambda a, b, c: (b << 32 | a) << min(c, 32) >> 32),
    "__funnelshift_r(a, b, c)": (WORD, lambda a, b, c: (b << 32 | a) >> c % 32),
    "__funnelshift_rc(a, b, c)": (WORD, lambda a, b, c: (b << 32 | a) >> min(c, 32)),
    "__byte_perm(a, b, c)": (WORD, permuted),
    "__hadd(a, b)": (INT, lambda a, b: a + b >> 1),
    "__uhadd(a, b)": (WORD, lambda a, b: a + b >> 1),
    "__rhadd(a, b)": (INT, lambda a, b: a + b + 1 >> 1),
    "__urhadd(a, b)": (WORD, lambda a, b: a + b + 1 >> 1),
    "__mul24(a, b)": (INT, lambda a, b: signed(a, 24) * signed(b, 24)),
    "__umul24(a, b)": (WORD, lambda a, b: a % 2**24 * (b % 2**24)),
    "__mulhi(a, b)": (INT, lambda a, b: a * b >> 32),
    "__umulhi(a, b)": (WORD, lambda a, b: a * b >> 32),
    "__mul64hi(a, b)": (LONG, lambda a, b: a * b >> 64),
    "__umul64hi(a, b)": (WIDE, lambda a, b: a * b >> 64),
    "__sad(a, b, c)": (INT, lambda a, b, c: abs(a - b) + c),
    "__usad(a, b, c)": (WORD, lambda a, b, c: abs(a - b) + c),
    "abs(a | 1)": (INT, lambda a: abs(a | 1)),
    "labs(a | 1)": (LONG, lambda a: abs(a | 1)),
    "llabs(a | 1)": (LONG, lambda a: abs(a | 1)),
    "min(a, b)": (LONG, min),
    "max(a, b)": (INT, max),
    # In CUDA, a signed operand is converted.
    "min(a, int(b))": (WORD, min),
    "max(int(a), b)": (WORD, max),
}


def integer_cases():
    for code, (type, function) in INTEGER.items():
        count = max(i + 1 for i, name in enumerate("abcd") if name in set(re.findall(r"\w+", code)))
        wrapped = each(lambda *values, f=function: f(*values) % 2**64, np.uint64)
        yield Case(type, code, (type,) * count, wrapped)


DIRECTED = [*directed_cases()]
# With CUDA's results, where they differ from AMD's.
ON_NVIDIA = [
    *DIRECTED,
    *rounding_cases(),
    *(case for type, suffix in REALS.items() for case in math_cases(type, suffix)),
    *fast_cases(),
    *integer_cases(),
]
