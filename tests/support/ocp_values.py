"""Each conversion of the fp4, fp6 and OCP headers, as code and as what it does to a row of lanes."""

from typing import NamedTuple

import ml_dtypes
import numpy as np

WIDE = {"float": np.float32, "double": np.float64, "fp16": np.float16, "bf16": ml_dtypes.bfloat16}
FAMILIES = {"fp8": ("e4m3", "e5m2"), "fp6": ("e2m3", "e3m2"), "fp4": ("e2m1",)}


class Conversion(NamedTuple):
    """`code` is an expression of `seed`, `scale` and `IN(type)`, or `IN(type, n)` for the nth such input."""

    code: str
    source: str  # a key of WIDE, or a narrow format
    result: str
    lanes: int
    is_packed: bool = True  # or else each narrow value has a byte

    def __str__(self):
        return self.code


def storage(kind, lanes):
    return "float" if (kind, lanes) == ("float", 1) else f"__amd_{spelled(kind, lanes)}_storage_t"


def spelled(kind, lanes):
    return kind if lanes == 1 else f"{kind}x{lanes}"


def function(source, result, lanes, format, suffix):
    extra = [word for word, mark in (("seed", "_sr"), ("scale", "_scale")) if mark in suffix]
    arguments = ", ".join([f"IN({storage(source, lanes)})", f"__AMD_OCP_{format.upper()}", *extra])
    code = f"__amd_cvt_{spelled(source, lanes)}_to_{spelled(result, lanes)}{suffix}({arguments})"
    return Conversion(code, *[kind if kind in WIDE else format for kind in (source, result)], lanes)


def functions(narrow, format):
    for wide in "float", "fp16", "bf16":
        for lanes in {"fp8": (1, 2, 8), "fp6": (32,), "fp4": (2, 8)}[narrow]:
            yield function(narrow, wide, lanes, format, "_scale")
            if lanes > 1:
                yield function(wide, narrow, lanes, format, "_scale")
            if (narrow, lanes) != ("fp8", 2):
                yield function(wide, narrow, lanes, format, "_sr_scale")
        if narrow == "fp8" and wide != "bf16":
            yield from (function(narrow, wide, lanes, format, "") for lanes in (1, 2))
            yield from (function(wide, narrow, 2, format, ""), function(wide, narrow, 1, format, "_sr"))
    if narrow == "fp6":
        halves = "IN(__amd_floatx16_storage_t), IN(__amd_floatx16_storage_t, 1)"
        code = f"__amd_cvt_floatx16_floatx16_to_fp6x32_scale({halves}, __AMD_OCP_{format.upper()}, scale)"
        yield Conversion(code, "float", format, 32)
        yield Conversion(f"__hipext_ocp_fp6x32_{format}({halves}, scale)", "float", format, 32)


def extension_classes(narrow, format):
    for lanes in {"fp8": (1, 2), "fp6": (32,), "fp4": (2,)}[narrow]:
        type = f"__hipext_ocp_{spelled(narrow, lanes)}_{format}"
        for wide in "float", "fp16", "bf16":
            yield Conversion(f"IN({type}).get_scaled_{spelled(wide, lanes)}(scale)", format, wide, lanes)
            for rest in ["seed, scale", "scale"][: min(lanes, 2)]:
                yield Conversion(f"{type}(IN({storage(wide, lanes)}), {rest})", wide, format, lanes)
        if narrow == "fp8":
            yield Conversion(f"{type}(IN({storage('float', lanes)}))", "float", format, lanes)
            yield Conversion(f"{storage('float', lanes)}(IN({type}))", format, "float", lanes)
        rest = {("fp8", 1): "seed", ("fp8", 2): "IN(float, 1)", ("fp4", 2): "IN(float, 1), scale"}
        if (narrow, lanes) in rest:
            yield Conversion(f"{type}(IN(float), {rest[narrow, lanes]})", "float", format, lanes)


def hip_headers(narrow, format):
    def row(code, source, result, lanes):
        return Conversion(code, source, result, lanes, is_packed=narrow == "fp4")

    which = f"__HIP_{format.upper()}"
    types = {"float": "float{}", "double": "double{}", "fp16": "__half{}", "bf16": "__hip_bfloat16{}"}
    words = {"float": "float", "double": "double", "fp16": "halfraw", "bf16": "bfloat16raw"}
    for lanes, two, x2 in (1, "", ""), (2, "2", "x2"):
        held, type = f"__hip_{narrow}{x2}_storage_t", f"__hip_{narrow}{x2}_{format}"
        yield row(f"__hip_cvt_{narrow}{x2}_to_halfraw{two}(IN({held}), {which})", format, "fp16", lanes)
        for wide, name in types.items():
            whole = name.format(two)
            raw = f"{whole}_raw" if "16" in wide else whole
            # Every mode of rounding is to nearest.
            mode = dict(
                zip(
                    types,
                    ("hipRoundNearest", "hipRoundZero", "hipRoundPosInf", "hipRoundMinInf"),
                    strict=True,
                )
            )[wide]
            call = f"__hip_cvt_{words[wide]}{two}_to_{narrow}{x2}(IN({raw}), {which}, hipRoundMode({mode}))"
            yield row(call, wide, format, lanes)
            yield row(f"{type}(IN({whole}))", wide, format, lanes)
            yield row(f"IN({type}).operator {raw}()", format, wide, lanes)
    type = f"__hip_{narrow}x4_{format}"
    for wide, name in types.items():
        pair = name.format(2)
        yield row(
            f"{type}({f'IN({pair}), IN({pair}, 1)' if '16' in wide else f'IN({wide}4)'})", wide, format, 4
        )
    yield from (row(f"IN({type}).operator {wide}4()", format, wide, 4) for wide in ("float", "double"))


def conversions(narrow, format):
    own = [] if narrow == "fp8" else hip_headers(narrow, format)
    return [*functions(narrow, format), *extension_classes(narrow, format), *own]


CONVERSIONS = {format: conversions(narrow, format) for narrow in FAMILIES for format in FAMILIES[narrow]}
