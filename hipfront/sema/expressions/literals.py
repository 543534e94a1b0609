"""The types and values of literals."""

import math
from collections.abc import Sequence
from typing import Final

from hipfront.interrupts import reraise_if_foreign
from hipfront.lex.literals import FloatLiteral, parse_character, parse_number, parse_string
from hipfront.sema.context import Sema
from hipfront.sema.expressions import calls, complexes
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import Expr, Literal, Overloads, StringLiteral

_FLOAT_SUFFIXES: Final = {"": t.DOUBLE, "f": t.FLOAT, "l": t.LONGDOUBLE, "f16": t.FLOAT16}
_LIBRARY_SUFFIXES: Final = frozenset(("i", "if", "il", "h", "min", "s", "ms", "us", "ns", "d", "y"))
_BY_RANK: Final = (t.INT, t.UINT, t.LONG, t.ULONG, t.LONGLONG, t.ULONGLONG)
# The types that an integer literal may have, of which it takes the first that fits.
_INTEGER_SUFFIXES: Final = {
    "": _BY_RANK,
    "u": _BY_RANK[1::2],
    "l": _BY_RANK[2:],
    "ll": _BY_RANK[4:],
    "z": (t.PTRDIFF, t.SIZE),
    **dict.fromkeys(("uz", "zu"), (t.SIZE,)),
    **dict.fromkeys(("ul", "lu"), (t.ULONG, t.ULONGLONG)),
    **dict.fromkeys(("ull", "llu"), (t.ULONGLONG,)),
}
_CHARACTER_TYPES: Final = {"": t.CHAR, "u8": t.CHAR8, "u": t.CHAR16, "U": t.CHAR32, "L": t.WCHAR}


def _literal_operators(s: Sema, at: Token, suffix: str) -> Overloads:
    name = 'operator""' + suffix
    found = lookup.unqualified(s, name)
    if not found:
        raise SourceError(at, f"no matching literal operator for call to '{name}'")
    return Overloads(at, name, found)


def _user_defined_string(s: Sema, suffix: str, literal: StringLiteral) -> Expr:
    """An operator takes the text and its length; a template takes the string as its argument."""
    at, callee = literal.at, _literal_operators(s, literal.at, suffix)
    if any(isinstance(decl, Function) for decl in callee.candidates):
        return calls.call(s, callee, [literal, Literal(t.SIZE, at, len(literal.units))], at)
    callee.template_arguments = [literal]
    return calls.call(s, callee, [], at)


def _user_defined_number(s: Sema, at: Token, suffix: str, value: Expr) -> Expr:
    """An operator takes the value; failing that, the digits as a string or as template arguments."""
    callee, digits = _literal_operators(s, at, suffix), at.value[: -len(suffix)]
    taken = [decl.type.parameters for decl in callee.candidates if isinstance(decl, Function)]
    if (value.type,) in taken:
        return calls.call(s, callee, [value], at)
    if any(len(types) == 1 and isinstance(types[0], t.PointerType) for types in taken):
        return calls.call(s, callee, [string_of(at, digits.encode())], at)
    callee.template_arguments = [Literal(t.CHAR, at, ord(digit)) for digit in digits]
    return calls.call(s, callee, [], at)


def number(s: Sema, at: Token) -> Expr:
    text = at.value
    if len(text) < 10 and text.isdigit() and text[0] != "0" and text.isascii():
        return Literal(t.INT, at, int(text))
    if known := s.numbers.get(text) or _plain_number(text):
        s.numbers[text] = known
        return Literal(known[0], at, known[1])
    return _any_number(s, at)


def _plain_number(text: str) -> tuple[t.Type, int | float] | None:
    """What Python can read for us: a hexadecimal int or unsigned, or a decimal float or double."""
    if len(text) > 40 or not text.isascii() or "_" in text:
        return None
    try:
        if text[:2] == "0x":
            value = int(text, 16)
            return (t.INT if value <= t.INT.max else t.UINT, value) if value <= t.UINT.max else None
        if "." not in text:
            return None
        double = float(text.removesuffix("f"))
    except ValueError as failure:
        reraise_if_foreign(failure)
        return None
    if text[-1] != "f":
        return t.DOUBLE, double
    # Rounding twice goes wrong only where the double is exactly between two floats.
    single = t.FLOAT.format.round(math.nextafter(double, 0))
    return (t.FLOAT, single) if single == t.FLOAT.format.round(math.nextafter(double, math.inf)) else None


def _any_number(s: Sema, at: Token) -> Expr:
    literal = parse_number(at)
    suffix = literal.suffix
    is_imaginary = suffix.strip("fl") in ("i", "j")
    if is_imaginary and suffix in _LIBRARY_SUFFIXES:
        is_imaginary = not lookup.unqualified(s, 'operator""' + suffix)
    user_defined = not is_imaginary and (suffix.startswith("_") or suffix in _LIBRARY_SUFFIXES)
    if is_imaginary:
        suffix = suffix.strip("ij")
    if isinstance(literal, FloatLiteral):
        real = t.LONGDOUBLE if user_defined else _FLOAT_SUFFIXES.get(suffix)
        if not real:
            raise SourceError(at, f"invalid suffix '{suffix}' on floating constant")
        result = Literal(real, at, real.format.from_ratio(literal.numerator, literal.denominator))
    else:
        types = (t.ULONGLONG,) if user_defined else _INTEGER_SUFFIXES.get(suffix)
        if not types:
            raise SourceError(at, f"invalid suffix '{suffix}' on integer constant")
        for type in types:
            if literal.value <= type.max and (type.signed or not literal.decimal or not types[0].signed):
                break
        else:
            if literal.value > type.max:
                raise SourceError(at, "integer literal is too large to be represented in any integer type")
            message = "integer literal is too large for a signed integer type, interpreting as unsigned"
            s.warn("implicitly-unsigned-literal", SourceError(at, message))
            return Literal(type, at, literal.value)
        result = Literal(type, at, literal.value)
    if user_defined:
        return _user_defined_number(s, at, suffix, result)
    if is_imaginary:
        return complexes.imaginary(s, result)
    s.numbers[at.value] = result.type, result.value
    return result


def _character_type(s: Sema, prefix: str) -> t.IntegerType:
    return t.CHAR if prefix == "u8" and s.options.standard < 20 else _CHARACTER_TYPES[prefix]


def character(s: Sema, at: Token) -> Expr:
    prefix, value = parse_character(at)
    type = _character_type(s, prefix)
    return (
        Literal(t.INT, at, value)
        if not prefix and type.wrap(value) != value
        else Literal(type, at, type.wrap(value))
    )


def string_of(at: Token, units: Sequence[int], element: t.Type = t.CHAR) -> StringLiteral:
    return StringLiteral(t.array_of(element.qualified(t.CONST), len(units) + 1), at, units)


def string(s: Sema, tokens: Sequence[Token]) -> Expr:
    """Adjacent literals, joined."""
    parts = [_string_part(s, token) for token in tokens]
    prefix = suffix = ""
    for own_prefix, _, own_suffix in parts:
        if prefix and own_prefix and own_prefix != prefix:
            raise SourceError(tokens[0], "unsupported non-standard concatenation of string literals")
        prefix, suffix = prefix or own_prefix, suffix or own_suffix
    units: list[int] = []
    for index, (own_prefix, own_units, _) in enumerate(parts):
        token = tokens[index]
        units += (
            own_units
            if own_prefix == prefix
            else parse_string(token.replaced(token.type, prefix + token.value))[1]
        )
    literal = string_of(tokens[0], units, _character_type(s, prefix))
    return _user_defined_string(s, suffix, literal) if suffix else literal


def _string_part(s: Sema, token: Token) -> tuple[str, list[int], str]:
    if token.value not in s.strings:
        s.strings[token.value] = parse_string(token)
    return s.strings[token.value]


def text_of(literal: StringLiteral) -> str:
    return bytes([unit & 0xFF for unit in literal.units]).decode(errors="surrogateescape")
