"""Formatting what a kernel gave to printf."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Final

_HEAD: Final = struct.Struct("<3Q")
_CONVERSION: Final = re.compile(
    r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|j|z|t|L)?([diuoxXcspfFeEgGaA%])"
)
_BITS: Final = {"hh": 8, "h": 16, None: 32}


def _integer(value: int | str, length: str | None, is_signed: bool) -> int:
    bits = _BITS.get(length, 64)
    number = value % (1 << bits) if isinstance(value, int) else 0
    return number - (1 << bits) if is_signed and number >> bits - 1 else number


def _convert(match: re.Match[str], values: Iterator[int | str]) -> str:
    flags, width, precision, length, kind = match.groups()
    if kind == "%":
        return "%"
    width, precision = (
        str(_integer(next(values, 0), None, True)) if part == "*" else part for part in (width, precision)
    )
    start = f"%{flags}{width}" + ("" if precision is None or precision.startswith("-") else f".{precision}")
    padded = f"%{'-' if '-' in flags else ''}{width}s"
    value = next(values, None)
    if value is None:
        return match[0]
    if kind == "s":
        return (start + "s") % value
    if kind == "c":
        return padded % chr(_integer(value, "hh", False))
    if kind == "p":
        return padded % (hex(_integer(value, "ll", False)) if value else "(nil)")
    if kind in "diuoxX":
        return ((start + kind) % _integer(value, length, kind in "di")).replace("0o", "0")
    [real] = struct.unpack("<d", _integer(value, "ll", False).to_bytes(8, "little"))
    if kind in "aA":
        text = re.sub(r"\.?0*p", "p", real.hex())
        return padded % (text if kind == "a" else text.upper())
    return str((start + kind) % real)


def messages(log: bytes) -> list[str]:
    parts: dict[int, list[int | str]] = defaultdict(list)
    at = 0
    while at < len(log):
        message, is_string, size = _HEAD.unpack_from(log, at)
        at += _HEAD.size + size
        data = log[at - size : at]
        parts[message].append(
            data.rstrip(b"\0").decode(errors="replace") if is_string else int.from_bytes(data, "little")
        )
    return [_format(iter(values)) for _, values in sorted(parts.items())]


def _format(values: Iterator[int | str]) -> str:
    return _CONVERSION.sub(lambda match: _convert(match, values), str(next(values)))
