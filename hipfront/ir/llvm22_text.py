"""Respells LLVM 23's text for LLVM 22. Lines keep their numbers, and LLVM 22's own text is unchanged."""

from __future__ import annotations

import math
import re

from .constants import Float
from .llvm22 import WITHOUT_MATH_FLAGS, float_constant, function_attributes, parameter_attributes
from .types import FLOAT_TYPES, FloatType

_TYPES = {type.text: type for type in FLOAT_TYPES.values()}
_LONGEST_DECIMAL = 1200  # no double needs more digits
_PIECE = re.compile(
    rf"""(?P<function>"uniform-work-group-size"(?!\s*=)) | "[^"]*"? | ;[^\n]* | /\*.*?(?:\*/|\Z)
    | (?<![-\w$.%@!#^])(?:
        (?P<type>half|bfloat|float|double|fp128|x86_fp80|ppc_fp128)
        | (?P<number>f0x[0-9A-Fa-f]+ | [-+](?:inf|qnan|s?nan\(0x[0-9A-Fa-f]+\))
            | [-+]?(?:\d+\.\d*(?:[eE][-+]?\d+)? | 0x[0-9A-Fa-f]+\.[0-9A-Fa-f]*[pP][-+]?\d+))
        | (?P<cast>{"|".join(WITHOUT_MATH_FLAGS)})
            (?P<flags>(?:[ ]+(?:nneg|fast|reassoc|nnan|ninf|nsz|arcp|contract|afn))+)
    )(?![-\w$.:])
    | (?P<denormal>\bdenormal_fpenv\([^()\n]*\)) | (?P<memory>\btarget_mem:[ ]\w+(?=[,)]))
    | (?P<parameter>\bdead_on_return\(\d+\)[ ])""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


def respell_text(text: str) -> str:
    type: FloatType | None = None  # a constant's type is the last floating-point type before it

    def respell(piece: re.Match[str]) -> str:
        nonlocal type
        match piece.lastgroup:
            case "type":
                type = _TYPES.get(piece[0])
            case "number" if type:
                return _number(type, piece[0])
            case "flags":
                return piece["cast"] + " nneg" * ("nneg" in piece["flags"])
            case "function" | "denormal":
                return function_attributes(piece[0])
            case "memory":
                return ", ".join(piece[0].replace(":", f"{number}:") for number in (0, 1))
            case "parameter":
                return parameter_attributes(piece[0])
        return piece[0]

    return _PIECE.sub(respell, text)


def _number(type: FloatType, text: str) -> str:
    """What LLVM 23 would refuse is left for LLVM 22 to refuse."""
    value = _value(type, text)
    return text if value is None else float_constant(Float(type, value)).ref


def _value(type: FloatType, text: str) -> float | None:
    format, sign = type.format, -1.0 if text[0] == "-" else 1.0
    if text.startswith("f0x"):
        bits = int(text[1:], 16)
        return format.from_bits(bits) if bits < 1 << format.bits else None
    if "nan" in text:
        quiet = 1 << format.precision - 2
        payload = int(text.partition("(")[2][:-1] or "0", 16)
        if payload >= quiet or (text[1] == "s" and not payload):
            return None
        return format.from_bits(format.to_bits(sign * math.inf) | payload | quiet * (text[1] != "s"))
    if text[1:] == "inf":
        return sign * math.inf
    try:
        double = float.fromhex(text) if "x" in text else float(text)
    except OverflowError:
        return None
    if (
        math.isinf(double)
        or len(text) > _LONGEST_DECIMAL
        or ("x" not in text and format.round(double) == double)
    ):
        return None
    if "x" in text:
        value = format.round(double)
    else:
        from decimal import Decimal  # going through a double would round twice

        value = format.from_ratio(*Decimal(text).as_integer_ratio())
    return None if math.isinf(value) else math.copysign(value, sign)
