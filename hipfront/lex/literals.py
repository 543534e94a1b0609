"""The values of number, character and string tokens."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from hipfront.interrupts import reraise_if_foreign
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.target.data_models import MODEL


class IntegerLiteral(NamedTuple):
    value: int
    decimal: bool
    suffix: str


class FloatLiteral(NamedTuple):
    numerator: int
    denominator: int
    suffix: str


# Far enough outside the range of every floating type that clamping changes no rounded result.
_EXPONENT_LIMITS: Final = {10: 6_000, 2: 20_000}
_DIGITS_AT_ONCE: Final = 600  # int() may be set to refuse decimal strings of over 640 digits
_LONGEST_NUMBER: Final = 20_000

_DECIMAL: Final = r"([0-9']*)(?:\.([0-9']*))?(?:[eE]([-+]?[0-9']*))?(.*)"
_HEXADECIMAL: Final = r"0[xX]([0-9a-fA-F']*)(?:\.([0-9a-fA-F']*))?(?:[pP]([-+]?[0-9']*))?(.*)"
_BINARY: Final = r"0[bB]([0-9']+)(.*)"
_ESCAPE: Final = r"(?s)\\([xuoN]\{[^}]*\}|x[0-9a-fA-F]*|[0-7]{1,3}|u[0-9a-fA-F]{0,4}|U[0-9a-fA-F]{0,8}|.)"

_SIMPLE_ESCAPES: Final = {"a": 7, "b": 8, "e": 27, "E": 27, "f": 12, "n": 10, "r": 13, "t": 9, "v": 11}
_UNIT_BITS: Final = {"": 8, "u8": 8, "u": 16, "U": 32, "L": 8 * MODEL.wide_char_size}


def parse_number(token: Token) -> IntegerLiteral | FloatLiteral:
    """The exact value. The suffix is not checked; it is in lower case unless it starts with `_`."""
    text = token.value
    if len(text) < 20 and text.isascii() and text.isdigit() and (text[0] != "0" or text == "0"):
        return IntegerLiteral(int(text), text != "0", "")
    if len(text) > _LONGEST_NUMBER:
        raise SourceError(token, f"numeric literal is longer than {_LONGEST_NUMBER:,} characters")
    if binary := re.fullmatch(_BINARY, text) if text[1:2] in ("b", "B") else None:
        return IntegerLiteral(_digits_value(token, binary[1], 2), False, _suffix(token, binary[2]))
    base = 16 if text[:2] in ("0x", "0X") else 10
    match = re.fullmatch(_HEXADECIMAL if base == 16 else _DECIMAL, text)
    assert match is not None
    whole, fraction, exponent, suffix = match.groups()
    if not whole and not fraction:
        raise SourceError(token, f"invalid suffix '{text[1:]}' on integer constant")
    if fraction is None and exponent is None:
        base = 8 if base == 10 and whole[0] == "0" else base
        return IntegerLiteral(_digits_value(token, whole, base), base == 10, _suffix(token, suffix))
    if base == 16 and exponent is None:
        raise SourceError(token, "hexadecimal floating literal requires an exponent")
    ratio = _float_ratio(token, whole, fraction or "", "0" if exponent is None else exponent, base)
    return FloatLiteral(*ratio, _suffix(token, suffix))


def _suffix(token: Token, suffix: str) -> str:
    if suffix.startswith("_"):
        return suffix
    if "lL" in suffix or "Ll" in suffix:  # which lower case would hide
        raise SourceError(token, f"invalid suffix '{suffix}' on integer constant")
    return suffix.lower()


def _digits_value(token: Token, digits: str, base: int) -> int:
    if digits.startswith("'") or digits.endswith("'"):
        raise SourceError(token, "digit separator cannot appear at the start or end of a digit sequence")
    digits = digits.replace("'", "")
    if base < 10 and int(max(digits)) >= base:
        kind = "octal" if base == 8 else "binary"
        raise SourceError(token, f"invalid digit '{max(digits)}' in {kind} constant")
    value = 0
    for start in range(0, len(digits), _DIGITS_AT_ONCE):
        chunk = digits[start : start + _DIGITS_AT_ONCE]
        value = value * base ** len(chunk) + int(chunk, base)
    return value


def _float_ratio(token: Token, whole: str, fraction: str, exponent: str, base: int) -> tuple[int, int]:
    if not exponent.lstrip("+-"):
        raise SourceError(token, "exponent has no digits")
    radix, per_digit = (2, 4) if base == 16 else (10, 1)
    places = len(fraction.replace("'", ""))
    mantissa = _digits_value(token, whole, base) * base**places + _digits_value(token, fraction, base)
    limit = _EXPONENT_LIMITS[radix] + per_digit * len(token.value)
    magnitude = min(_digits_value(token, exponent.lstrip("+-"), 10), limit)
    power = (-magnitude if exponent[0] == "-" else magnitude) - per_digit * places
    return (mantissa * radix**power, 1) if power >= 0 else (mantissa, radix**-power)


def parse_character(token: Token) -> tuple[str, int]:
    """The prefix and value. A plain `char` is signed; several characters make an `int`, first one highest."""
    prefix, body, suffix = _split_quoted(token.value, "'")
    if suffix:
        raise SourceError(token, "user-defined character literals are not supported")
    units = _code_units(token, body, _UNIT_BITS[prefix])
    if not units:
        raise SourceError(token, "empty character constant")
    if len(units) == 1:
        return prefix, units[0] if prefix in ("u8", "u", "U") else _signed(units[0], _UNIT_BITS[prefix])
    if len(_code_units(token, body, 32)) < len(units):
        raise SourceError(token, "character too large for enclosing character literal type")
    if prefix:
        kind = "wide" if prefix == "L" else "Unicode"
        raise SourceError(token, f"{kind} character literals may not contain multiple characters")
    return prefix, _signed(int.from_bytes(bytes(units[-4:]), "big"), 32)


def parse_string(token: Token) -> tuple[str, list[int], str]:
    """The prefix (without R), the code units (without a terminator) and the user-defined suffix."""
    prefix, body, suffix = _split_quoted(token.value, '"')
    if not prefix.endswith("R"):
        return prefix, _code_units(token, body, _UNIT_BITS[prefix]), suffix
    fence = body.index("(") + 1
    return prefix[:-1], _encode(token, body[fence:-fence], _UNIT_BITS[prefix[:-1]]), suffix


def string_text(token: Token) -> str:
    """The text of a plain string literal."""
    if token.type != "STRING" or token.value[0] not in '"R':
        raise SourceError(token, "expected string literal")
    if token.value[0] == token.value[-1] == '"' and "\\" not in token.value:
        return token.value[1:-1]
    return bytes(parse_string(token)[1]).decode("utf-8", "surrogateescape")


def escape(text: str) -> str:
    """`text` as it is written between double quotes."""
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")


def _split_quoted(spelling: str, quote: str) -> tuple[str, str, str]:
    prefix, _, rest = spelling.partition(quote)
    body, _, suffix = rest.rpartition(quote)
    return prefix, body, suffix


def _signed(value: int, bits: int) -> int:
    return value - (1 << bits) if value >> (bits - 1) else value


def _code_units(token: Token, body: str, bits: int) -> list[int]:
    if "\\" not in body:
        return _encode(token, body, bits)
    units = []
    for index, piece in enumerate(re.split(_ESCAPE, body)):
        units += _escape_units(token, piece, bits) if index % 2 else _encode(token, piece, bits)
    return units


def _encode(token: Token, text: str, bits: int) -> list[int]:
    try:
        if bits == 8:
            return list(text.encode("utf-8", "surrogateescape"))
        data = text.encode(f"utf-{bits}-be")
    except UnicodeEncodeError as error:
        reraise_if_foreign(error)
        raise SourceError(token, "illegal character encoding in literal") from None
    size = bits // 8
    return [int.from_bytes(data[start : start + size], "big") for start in range(0, len(data), size)]


def _escape_units(token: Token, sequence: str, bits: int) -> list[int]:
    letter = sequence[0]
    if letter in "uUN":
        return _encode(token, _universal_character(token, sequence), bits)
    if letter == "x":
        value, kind = _escape_value(token, sequence, 16), "hex"
    elif letter in "o01234567":
        value, kind = _escape_value(token, sequence, 8), "octal"
    else:
        return [_SIMPLE_ESCAPES[letter]] if letter in _SIMPLE_ESCAPES else _encode(token, letter, bits)
    if value >> bits:
        raise SourceError(token, f"{kind} escape sequence out of range")
    return [value]


def _escape_value(token: Token, sequence: str, base: int) -> int:
    digits = sequence.lstrip("xouU").strip("{}")
    if not digits or digits.strip("0123456789abcdefABCDEF" if base == 16 else "01234567"):
        kind = "hex" if base == 16 else "octal"
        raise SourceError(token, f"\\{sequence[0]} used with no following {kind} digits")
    return int(digits, base)


def _universal_character(token: Token, sequence: str) -> str:
    if sequence[0] == "N":
        from unicodedata import lookup

        try:
            return lookup(sequence[2:-1])
        except (KeyError, UnicodeEncodeError) as error:
            reraise_if_foreign(error)
            raise SourceError(token, f"'{sequence[2:-1]}' is not a valid Unicode character name") from None
    if "{" not in sequence and len(sequence) != (5 if sequence[0] == "u" else 9):
        raise SourceError(token, "incomplete universal character name")
    code = _escape_value(token, sequence, 16)
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise SourceError(token, "invalid universal character")
    return chr(code)
