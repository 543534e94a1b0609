"""The symbols that the library defines, and the function that exports each.

The source has one function for all types, under a short name. An export is an `extern "C"` function that
converts the arguments and calls it, once for each lane if the type is packed.
"""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from hipfront.target.chips import Target
from hipfront.target.vendors import AMDGCN


class Export(NamedTuple):
    result: str
    parameters: list[str]  # their types; they are named a, b, c and so on
    body: str

    def source(self, symbol: str, attributes: str = "") -> str:
        parameters = ", ".join(map(" ".join, zip(self.parameters, _NAMES, strict=False)))
        head = f'extern "C" __attribute__((device{attributes})) {self.result} {symbol}({parameters})'
        return f"{head} {{ {self.body} }}\n"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: key for key, words in table.items() for word in words.split()}


_NAMES: Final = "abcdefghij"
_TYPES: Final = {
    "f16": "half",
    "f32": "float",
    "f64": "double",
    "u8": "uchar",
    "u16": "ushort",
    "i32": "int",
    "s32": "int",
    "u32": "uint",
    "i64": "slong",
    "s64": "slong",
    "u64": "ulong",
}
_PAYLOADS: Final = {"half": "ushort", "float": "uint", "double": "ulong"}
_FLOAT_ESTIMATES: Final = (
    "native_sin native_cos native_exp native_exp2 native_exp10 native_log native_log2 native_log10"
)

# In a signature, T is the type that ends the symbol. A last parameter with & receives a second result.
_MATH: Final = _by_word({
    "T(T)": f"""fabs ceil floor rint nearbyint round trunc logb pred succ sqrt rsqrt cbrt rcbrt exp exp2 exp10
        expm1 log log2 log10 log1p sin cos tan sinpi cospi tanpi asin acos atan asinpi acospi atanpi sinh cosh
        tanh asinh acosh atanh erf erfc erfcx erfinv erfcinv ncdf ncdfinv tgamma lgamma i0 i1 j0 j1 y0 y1
        native_sqrt native_rsqrt native_recip native_rcp {_FLOAT_ESTIMATES}""",
    "T(T, T)": """copysign fmax fmin max min maxmag minmag fdim nextafter scalb fmod remainder pow powr atan2
        atan2pi hypot rhypot""",
    "T(T, T, T)": "fma fmuladd mad len3 rlen3",
    "T(T, T, T, T)": "len4 rlen4",
    "T(T, int)": "ldexp scalbn pown rootn",
    "T(T, T&)": "sincos sincospi modf fract",
    "T(T, int&)": "frexp lgamma_r",
    "T(T, T, int&)": "remquo",
    "T(payload)": "nan",
    "int(T)": "ilogb fpclassify",
    "truth(T)": "isnan isinf isfinite isnormal signbit",
})  # fmt: skip
_ROUNDED: Final = _by_word({"T(T)": "sqrt", "T(T, T)": "add sub mul div", "T(T, T, T)": "fma"})
_COMPLEX: Final = _by_word({
    "T(T2)": "cabs",
    "T2(T2, T2)": "cdiv",
    "T2(T2)": "cexp clog csqrt csin ccos ctan csinh ccosh ctanh casin cacos catan casinh cacosh catanh",
})  # fmt: skip
# What the source calls a function, where that differs.
_CALLEES: Final = _by_word({
    "fmax": "max", "fmin": "min", "rint": "nearbyint", "fmuladd": "mad", "ldexp": "scalbn", "nan<T>": "nan",
    "length": "hypot len3 len4", "inverse_length": "rhypot rlen3 rlen4",
    "__builtin_elementwise_sin": "native_sin", "__builtin_elementwise_cos": "native_cos",
    "half_exp": "native_exp", "rough_exp2": "native_exp2", "half_exp10": "native_exp10",
    "log": "native_log", "log2": "native_log2", "log10": "native_log10", "native_recip": "native_rcp",
    "printf_append_args": "fprintf_append_args", "printf_append_string_n": "fprintf_append_string_n",
})  # fmt: skip

# These are one operation of LLVM's, on packed types too.
_PLAIN: Final = _words(
    """fabs ceil floor rint nearbyint round trunc sqrt copysign fmax fmin max min fma fmuladd mad"""
)
# These work on a half as it is. For the others it is widened to a float.
_OF_HALF: Final = _PLAIN | _words(
    """exp2 log2 native_sin native_cos maxmag minmag fdim nextafter pred succ ldexp scalbn scalb frexp modf
    fract logb ilogb fpclassify nan isnan isinf isfinite isnormal signbit"""
)
# These have a shorter way for a widened half.
_SHORTER_FOR_HALF: Final = _words(
    """exp exp10 expm1 log log10 log1p sinh cosh tanh asinh acosh atanh cbrt rcbrt rsqrt pow powr pown rootn
    length inverse_length sin cos tan sincos"""
)

_OPERATIONS: Final = _by_word({
    "add": "add", "min": "min", "max": "max", "bit_and": "and", "bit_or": "or", "bit_xor": "xor",
})  # fmt: skip
_WORDS: Final = "i32 u32 i64 u64"
_PRINTF_WORDS: Final = ", ".join(["ulong"] * 7)

_RUNTIME: Final = _by_word({
    "ulong(uint)": """get_local_id get_group_id get_global_id get_global_offset get_local_size
        get_enqueued_local_size get_global_size get_num_groups""",
    "ulong()": "get_local_linear_id get_global_linear_id fprintf_stdout_begin fprintf_stderr_begin",
    "uint()": """get_work_dim multi_grid_num_grids multi_grid_grid_rank multi_grid_size
        multi_grid_thread_rank""",
    "int()": "grid_is_valid multi_grid_is_valid",
    "void()": "grid_sync multi_grid_sync",
    "void(uint, uint)": "gws_init gws_barrier",
    "ulong(ulong)": "printf_begin",
    f"ulong(ulong, uint, {_PRINTF_WORDS}, uint)": "printf_append_args fprintf_append_args",
    "ulong(ulong, const char *, ulong, uint)": "printf_append_string_n fprintf_append_string_n",
    "float(half2, half2, float, bool)": "fdot2",
    "int(short2, short2, int, bool)": "sdot2",
    "uint(ushort2, ushort2, uint, bool)": "udot2",
    "int(char4, char4, int, bool)": "sdot4",
    "uint(uchar4, uchar4, uint, bool)": "udot4",
    "int(int, int, int, bool)": "sdot8",
    "uint(uint, uint, uint, bool)": "udot8",
})  # fmt: skip
# The signature, and the types that may end the symbol.
_TYPED_RUNTIME: Final = {
    **dict.fromkeys(("lane", "activelane"), ("T()", "u32")),
    **dict.fromkeys(("cyclectr", "steadyctr"), ("T()", "u64")),
    **dict.fromkeys(("clz", "ctz"), ("T(T)", "u8 u16 u32 u64")),
    **dict.fromkeys(("add_sat", "sub_sat", "mul_hi"), ("T(T, T)", _WORDS)),
    **dict.fromkeys(("wfany", "wfall", "wfsame"), ("bool(T)", "i32")),
    **dict.fromkeys(("wfred_add", "wfred_min", "wfred_max"), ("T(T)", f"{_WORDS} f16 f32 f64")),
    **dict.fromkeys(("wfred_and", "wfred_or", "wfred_xor"), ("T(T)", _WORDS)),
    **dict.fromkeys(("wfscan_add", "wfscan_min", "wfscan_max"), ("T(T, bool)", f"{_WORDS} f16 f32 f64")),
    **dict.fromkeys(("wfscan_and", "wfscan_or", "wfscan_xor"), ("T(T, bool)", _WORDS)),
    **dict.fromkeys(("wgred_add", "wgred_and", "wgred_or"), ("T(T)", "i32")),
    "popcount": ("T(T)", "u32 u64"),
    "mul24": ("T(T, T)", "i32 u32"),
    "sadd": ("T(T, T, T)", "u32"),
    "wfbcast": ("T(T, uint)", "u32 u64"),
    "atomic_add_noret": ("void(T *, T)", "f32"),
}

# libdevice's name for each of ocml's that it has. That for a float ends in f.
LIBDEVICE: Final = {
    **{
        name: name
        for name in _words(
            """fabs ceil floor rint nearbyint round trunc logb ilogb sqrt rsqrt cbrt rcbrt exp exp2 exp10
            expm1 log log2 log10 log1p sin cos tan sinpi cospi asin acos atan atan2 sinh cosh tanh asinh
            acosh atanh erf erfc erfcx erfinv erfcinv tgamma lgamma j0 j1 y0 y1 copysign fmax fmin fdim
            nextafter fmod remainder remquo pow hypot rhypot fma ldexp scalbn modf frexp"""
        )
    },
    "normcdf": "ncdf",
    "normcdfinv": "ncdfinv",
    "cyl_bessel_i0": "i0",
    "cyl_bessel_i1": "i1",
    "norm3d": "len3",
    "rnorm3d": "rlen3",
    "norm4d": "len4",
    "rnorm4d": "rlen4",
    "powi": "pown",
}
_ONLY_IN_LIBDEVICE: Final = _by_word({
    "T(int, T)": "jn yn", "T(int, const T *)": "norm rnorm", "void(T, T *, T *)": "sincos sincospi",
})  # fmt: skip


def _with_type(text: str, type: str) -> str:
    return re.sub(r"\bT(?=2?\b)", type, text)


def _read(signature: str, type: str) -> tuple[str, list[str]]:
    result, _, parameters = _with_type(signature, type).removesuffix(")").partition("(")
    return result, parameters.split(", ") if parameters else []


def _forwarding(callee: str, signature: str, type: str = "") -> Export:
    result, parameters = _read(signature, type)
    return Export(result, parameters, f"return {callee}({', '.join(_NAMES[: len(parameters)])});")


def _math(name: str, type: str, is_packed: bool = False, space: str = "PRIVATE") -> Export:
    callee, signature = _with_type(_CALLEES.get(name, name), type), _MATH[name]
    if name in _PLAIN:
        return _forwarding(callee, signature, f"{type}2" if is_packed else type)
    # A packed predicate gives all ones for true.
    signature = signature.replace("truth", "short" if is_packed else "int").replace(
        "payload", _PAYLOADS[type]
    )
    result, parameters = _read(signature, type)
    working = type
    if type == "half" and name not in _OF_HALF:
        working, callee = "float", f"half_{callee}" if callee in _SHORTER_FOR_HALF else callee
    body = ""
    for lane in ("[0]", "[1]") if is_packed else ("",):
        arguments, before, after = [], "", ""
        for letter, inner in zip(_NAMES, _read(signature, working)[1], strict=False):
            if inner.endswith("&"):
                before, after = f"{inner[:-1]} second;", f"(*{letter}){lane} = second;"
            arguments.append("second" if before else f"{inner}({letter}{lane})")
        call = f"{callee}({', '.join(arguments)})"
        value = f"{call} ? -1 : 0" if result == "short" else call
        body += f"{{ {before} result{lane} = {value}; {after} }} "
    lanes = "2" if is_packed else ""
    declared = [f"{space} {p[:-1]}{lanes} *" if p.endswith("&") else p + lanes for p in parameters]
    return Export(result + lanes, declared, f"{result}{lanes} result; {body}return result;")


def _complex(name: str, type: str) -> Export:
    result, parameters = _read(_COMPLEX[name], type)
    arguments = ", ".join(
        f"Complex<{type}>{{{letter}[0], {letter}[1]}}" for letter in _NAMES[: len(parameters)]
    )
    value = "value" if result == type else "{value.re, value.im}"
    return Export(result, parameters, f"auto value = {name}({arguments}); return {value};")


def _ocml(name: str) -> Export | None:
    if found := re.fullmatch(r"cvt(rt[enpz])_(f16|f32|f64)_(f32|f64|[su]32|[su]64)", name):
        mode, to, source = found.groups()
        if int(to[1:]) < int(source[1:]) or (to[1:] == source[1:] and source[0] != "f"):
            return _forwarding(
                f"rounded_conversion<{mode}, {_TYPES[to]}>", f"T({_TYPES[source]})", _TYPES[to]
            )
    if (found := re.fullmatch(r"(\w+)_(rt[enpz])_(f16|f32|f64)", name)) and found[1] in _ROUNDED:
        return _forwarding(f"rounded_{found[1]}<{found[2]}>", _ROUNDED[found[1]], _TYPES[found[3]])
    name, _, suffix = name.rpartition("_")
    if name in _COMPLEX and suffix in ("f32", "f64"):
        return _complex(name, _TYPES[suffix])
    if name not in _MATH or (suffix == "f64" and name in _FLOAT_ESTIMATES.split()):
        return None
    if suffix in ("f16", "f32", "f64", "2f16") or (suffix == "2f32" and name in _PLAIN):
        return _math(name, _TYPES[suffix.removeprefix("2")], suffix.startswith("2"))
    return None


def _ockl(name: str, target: Target) -> Export | None:
    if name.startswith("gws_") and "gws" not in target.features:
        return None
    if name in _RUNTIME:
        return _forwarding(_CALLEES.get(name, name), _RUNTIME[name])
    name, _, suffix = name.rpartition("_")
    signature, suffixes = _TYPED_RUNTIME.get(name, ("", ""))
    if suffix not in suffixes.split():
        return None
    family, _, operation = name.partition("_")
    if family in ("wfred", "wfscan", "wgred"):
        name = f"{family}<Operation::{_OPERATIONS[operation]}>"
    return _forwarding(name, signature, _TYPES[suffix])


def _libdevice(name: str) -> Export | None:
    if name == "frsqrt_rn":
        return _forwarding("correct_rsqrt", "float(float)")
    for stem, type in (name, "double"), (name.removesuffix("f"), "float"):
        if stem in LIBDEVICE:
            return _math(LIBDEVICE[stem], type, space="")
        if stem in _ONLY_IN_LIBDEVICE:
            export = _forwarding(stem, _ONLY_IN_LIBDEVICE[stem], type)
            return export._replace(body=f"*b = {stem}(a, *c);") if export.result == "void" else export
    return None


def export_of(symbol: str, target: Target) -> Export | None:
    """None if the library does not define the symbol for this chip."""
    prefix, _, name = symbol.removeprefix("__").partition("_")
    if not symbol.startswith("__"):
        return None
    if target.vendor is not AMDGCN:
        return _libdevice(name) if prefix == "nv" else None
    return _ocml(name) if prefix == "ocml" else _ockl(name, target) if prefix == "ockl" else None


_ALWAYS_OURS: Final = re.compile(
    r"""__ockl_get_(local_id|group_id|global_id|global_offset|(enqueued_)?local_size|global_size|num_groups)
    | __ocml_( (exp2|log2|native_sin|native_cos)_f(16|32) | (exp|log|log10)_f32 )""",
    re.VERBOSE,
)


def is_always_ours(symbol: str) -> bool:
    """Whether the function is so plain that it counts as built in, and is defined even with -nogpulib."""
    is_plain = symbol.startswith("__ocml_") and symbol.removeprefix("__ocml_").rpartition("_")[0] in _PLAIN
    return is_plain or _ALWAYS_OURS.fullmatch(symbol) is not None
