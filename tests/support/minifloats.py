"""The formats of eight bits and fewer, by tables of their values, and models of the instructions on them."""

import ml_dtypes
import numpy as np

FORMATS = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e4m3_fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2_fnuz": ml_dtypes.float8_e5m2fnuz,
    "e2m3": ml_dtypes.float6_e2m3fn,
    "e3m2": ml_dtypes.float6_e3m2fn,
    "e2m1": ml_dtypes.float4_e2m1fn,
}


def width(format):
    return ml_dtypes.finfo(FORMATS[format]).bits


def largest(format):
    return float(ml_dtypes.finfo(FORMATS[format]).max)


def decode(codes, format):
    return np.asarray(codes, np.uint8).view(FORMATS[format]).astype(np.float64)


def encode(values, format, seed=None):
    """To nearest. With a seed, away from zero if its share of 2^32 and the excess make a whole step."""
    values = np.asarray(values, np.float64)
    with np.errstate(all="ignore"):
        if seed is not None:
            limits = ml_dtypes.finfo(FORMATS[format])
            step = 2.0 ** (np.maximum(np.frexp(values)[1] - 1, limits.minexp) - limits.nmant)
            values = np.copysign(np.floor(abs(values) / step + seed / 2**32) * step, values)
        return values.astype(np.float32).astype(FORMATS[format]).view(np.uint8)


def pack(codes, format):
    """The bytes that hold codes without gaps, the first in the lowest bits."""
    bits = np.unpackbits(np.asarray(codes, np.uint8)[:, None], axis=1, bitorder="little")
    return np.packbits(bits[:, : width(format)], bitorder="little")


def unpack(packed, format, count):
    bits = np.unpackbits(packed.view(np.uint8), bitorder="little")[: count * width(format)]
    return np.packbits(bits.reshape(count, -1), axis=1, bitorder="little")[:, 0]


def words(codes, format, dtype=np.uint32):
    packed = pack(codes, format)
    return np.pad(packed, (0, -packed.size % 4)).view(dtype)


def amd_models(suffix=""):
    """As AMD's guides describe them, for the lowest part of a register. gfx942's `suffix` is "_fnuz"."""
    named = {"fp8": f"e4m3{suffix}", "bf8": f"e5m2{suffix}", "fp6": "e2m3", "bf6": "e3m2", "fp4": "e2m1"}

    def widen(name, packed, *rest):
        format, count = named[name["format"]], {None: 1, "pk.": 2, "pk32.": 32}[name["lanes"]]
        return decode(unpack(packed, format, count), format) * (rest[0] if name["scaled"] else 1)

    def narrow(name, *operands):
        format = named[name["format"]]
        floats = [operand.astype(np.float64) for operand in operands if operand.dtype.kind != "u"]
        scale = floats.pop() if name["scaled"] else 1
        seed = operands[-2 if width(format) == 6 else -3] if name["stochastic"] else None
        lanes = np.stack(floats, axis=1).reshape(-1)  # two operands take turns
        return words(
            encode(lanes / scale, format, seed), format, np.uint16 if operands[0].dtype == "u2" else np.uint32
        )

    def round_16(name, old, x, seed, is_high):
        dtype = old.dtype
        step = 2.0 ** (np.frexp(x)[1] - 1 - ml_dtypes.finfo(dtype).nmant)
        return np.copysign(np.floor(abs(x) / step + seed / 2**32) * step, x)

    start, small = r"amdgcn\.cvt\.(?P<scaled>scalef32\.)?", r"(?P<format>[fb][pf][468])"
    return {
        rf"{start}(?P<lanes>pk\.|pk32\.)?b?f(16|32)\.{small}": widen,
        rf"{start}(?P<stochastic>sr\.)?(pk\.|pk32\.|2xpk16\.)?{small}\.b?f(16|32)": narrow,
        r"amdgcn\.cvt\.sr\.b?f16\.f32": round_16,
        r"amdgcn\.fmed3\.f32": lambda name, *three: np.sort(three, axis=0)[1],
    }


def _saturated_pair(name, high, low):
    values = np.clip([*low, *high], -largest(name[1]), largest(name[1]))
    return words(np.where(np.isnan(values), 0x7F, encode(values, name[1])), name[1], np.uint16)[0]


NVIDIA_MODELS = {
    r"nvvm\.ff\.to\.(e.m.)x2\.rn": _saturated_pair,
    r"nvvm\.(e.m.)x2\.to\.f16x2\.rn": lambda name, pair: decode(pair.view(np.uint8), name[1]),
}
