"""Respells LLVM 23's text for LLVM 22. Lines keep their numbers, and LLVM 22's own text is unchanged."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Final

from hipfront.ir.attributes import UNIFORM_BLOCKS, denormal_modes
from hipfront.ir.constants import Float
from hipfront.ir.printer import WITHOUT_MATH_FLAGS_IN_LLVM22
from hipfront.ir.types import FLOAT_TYPES, FloatType
from hipfront.tools.ir_text import Edit, IRText

_TYPES: Final = {type.text: type for type in FLOAT_TYPES.values()}
_LONGEST_DECIMAL: Final = 1200  # no double needs more digits
_BEFORE, _AFTER = r"[-\w$.%@!#^]", r"(?![-\w$.:])"
_NUMBER: Final = re.compile(
    rf"""[\s,](?=[-+f\d])(f0x[0-9A-Fa-f]+ | [-+](?:inf|qnan|s?nan\(0x[0-9A-Fa-f]+\))
    | [-+]?(?:\d+\.\d*(?:[eE][-+]?\d+)? | 0x[0-9A-Fa-f]+\.[0-9A-Fa-f]*[pP][-+]?\d+)){_AFTER}""",
    re.VERBOSE | re.ASCII,
)
_LAST_TYPE: Final = re.compile(rf"(?s).*(?<!{_BEFORE})(half|b?float|double|fp128|x86_fp80|ppc_fp128){_AFTER}")
_MATH_FLAGS: Final = rf"(?: +(?:nneg|fast|reassoc|nnan|ninf|nsz|arcp|contract|afn))+{_AFTER}"
_UNIFORM: Final = re.compile(r'"uniform-work-group-size"(?!\s*=)')


def _denormal_modes(text: str) -> str:
    modes: dict[bool, list[str]] = {False: [], True: []}  # by whether they are for `float` alone
    for part in text[text.index("(") + 1 : -1].split(", "):
        label, _, words = part.rpartition(": ")
        modes[bool(label)] = words.split("|")
    return denormal_modes(modes[False], modes[True]).llvm22_text


# For each word, what follows it, and what the two become.
_WORDS: Final[dict[str, tuple[str, Callable[[str], str]]]] = {
    **dict.fromkeys(
        WITHOUT_MATH_FLAGS_IN_LLVM22,
        (_MATH_FLAGS, lambda old: old.split()[0] + (" nneg" if "nneg" in old else "")),
    ),
    "denormal_fpenv": (r"\([^()\n]*\)", _denormal_modes),
    "dead_on_return": (r"\(\d+\) ", lambda old: ""),
    "target_mem": (r": \w+(?=[,)])", lambda old: f"{old.replace(':', '0:')}, {old.replace(':', '1:')}"),
}


def respell_text(ir: IRText) -> IRText:
    """Each search starts with a fixed character, which makes several of them faster than one for all."""
    edits = list(_numbers(ir))
    for word, (rest, respell) in _WORDS.items():
        if word in ir.code:
            pieces = re.finditer(f"{word}(?<!{_BEFORE}{word}){rest}", ir.code)
            edits += [(piece.span(), respell(piece[0])) for piece in pieces]
    for piece in _UNIFORM.finditer(ir.text):
        if ir.code[piece.start()] == '"':  # it is not in a comment
            edits.append((piece.span(), UNIFORM_BLOCKS.llvm22_text))
    return ir.edited(edits)


def _numbers(ir: IRText) -> Iterator[Edit]:
    """A constant's type is the last floating-point type before it."""
    type, searched = None, 0
    for number in _NUMBER.finditer(ir.code):
        if last := _LAST_TYPE.match(ir.code, searched, number.start(1)):
            type = _TYPES.get(last[1])
        searched = number.end()
        if type and (respelt := _number(type, number[1])) != number[1]:
            yield number.span(1), respelt


@lru_cache(maxsize=1024)
def _number(type: FloatType, text: str) -> str:
    """What LLVM 23 would refuse is left for LLVM 22 to refuse."""
    value = _value(type, text)
    return text if value is None else Float(type, value).for_llvm22().ref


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
        return format.from_bits(format.to_bits(sign * math.inf) | payload | (0 if text[1] == "s" else quiet))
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
