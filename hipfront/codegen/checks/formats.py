"""Clang's check of the arguments of `printf` against its format."""

from __future__ import annotations

import re
from typing import Final

from hipfront.codegen.frame import Frame
from hipfront.sema.context import error_from
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted

_CONVERSION: Final = r"%[-+ #0']*(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|j|z|t|L|q)?((?s:.)?)"
# By the length modifier: the signed and the unsigned type, and what messages call each if it has a name.
_INTEGERS: Final = {
    "": (t.INT, t.UINT, "", ""),
    "hh": (t.CHAR, t.UCHAR, "", ""),
    "h": (t.SHORT, t.USHORT, "", ""),
    "l": (t.LONG, t.ULONG, "", ""),
    "ll": (t.LONGLONG, t.ULONGLONG, "", ""),
    "z": (t.PTRDIFF, t.SIZE, "signed size_t", "size_t"),
    "t": (t.PTRDIFF, t.SIZE, "ptrdiff_t", "unsigned ptrdiff_t"),
}
_UNCHECKED: Final = "nCSm$v"  # valid, or valid in a dialect


def _as_written(argument: Expr) -> Expr:
    """Before its promotion."""
    while isinstance(argument, x.Cast) and argument.kind == x.ARITHMETIC and not argument.explicit:
        argument = argument.operand
    return argument


def _fits_integer(type: t.Type, wanted: t.IntegerType) -> bool:
    """The sign does not matter, and nor does a size that is promoted to `int`."""
    given = t.representation(type)
    return isinstance(given, t.IntegerType) and max(given.rank, t.INT.rank) == max(wanted.rank, t.INT.rank)


def _wanted_instead(letter: str, length: str, type: t.Type) -> str:
    """The type that a conversion takes, if this is not one."""
    if letter in "diouxXbB" and length in _INTEGERS:
        signed, unsigned, signed_name, unsigned_name = _INTEGERS[length]
        wanted, name = (signed, signed_name) if letter in "di" else (unsigned, unsigned_name)
        return (
            ""
            if _fits_integer(type, wanted)
            else f"'{name}' (aka {quoted(wanted)})"
            if name
            else quoted(wanted)
        )
    if letter in "aAeEfFgG" and length in ("", "l"):
        return "" if type in (t.FLOAT, t.DOUBLE, t.FP16) else "'double'"
    if length:
        return ""
    if letter == "c":
        return "" if _fits_integer(type, t.INT) else "'int'"
    pointee = type.pointee.unqualified if isinstance(type, t.PointerType) else None
    if letter == "s":
        return "" if pointee in (t.CHAR, t.SCHAR, t.UCHAR) else "'char *'"
    return "" if pointee or type is t.NULLPTR else "'void *'"


def _within(literal: x.StringLiteral, text: str, index: int) -> Token:
    """The place of a `%`, or of what follows it, if the literal is one token that spells it plainly."""
    at = literal.at
    start = text.rfind("%", 0, index + 1)
    spelled = [match.start() for match in re.finditer("%", at.value)]
    if len(spelled) != text.count("%") or not at.file.text.startswith(at.value, at.offset):
        return at
    offset = spelled[text.count("%", 0, start)] + index - start
    return Token(at.type, "%", at.file, at.offset + offset, at.expansion)


def _check_argument(f: Frame, argument: Expr, letter: str, length: str) -> None:
    type = _as_written(argument).type.canonical.unqualified
    if not isinstance(type, t.ArrayType) and (wanted := _wanted_instead(letter, length, type)):
        given = (
            f"{'underlying ' if isinstance(type, t.EnumType) else ''}type {quoted(t.representation(type))}"
        )
        f.s.warn(
            "format", error_from(argument, f"format specifies type {wanted} but the argument has {given}")
        )


def check(f: Frame, call: x.BuiltinCall) -> None:
    literal = call.arguments[0]
    while isinstance(literal, (x.Cast, x.Load)):
        literal = literal.operand
    if not isinstance(literal, x.StringLiteral):
        return
    text = "".join([chr(unit & 0xFF) for unit in literal.units]).partition("\0")[0]
    left = call.arguments[:0:-1]
    for conversion in re.finditer(_CONVERSION, text):
        width, precision, length, letter = conversion.groups("")
        if letter == "%":
            continue
        if not letter:
            f.s.warn(
                "format",
                SourceError(_within(literal, text, conversion.start()), "incomplete format specifier"),
            )
            return
        if letter not in "diouxXbBaAeEfFgGcsp":
            if letter not in _UNCHECKED:
                spelled = letter if " " <= letter <= "~" else f"\\x{ord(letter):02x}"
                at = _within(literal, text, conversion.end() - 1)
                f.s.warn(
                    "format-invalid-specifier", SourceError(at, f"invalid conversion specifier '{spelled}'")
                )
            return
        if len(left) < 1 + (width == "*") + (precision == "*"):
            at = _within(literal, text, conversion.end() - 1)
            f.s.warn("format-insufficient-args", SourceError(at, "more '%' conversions than data arguments"))
            return
        for field, written in (("width", width), ("precision", precision)):
            if written == "*" and not _fits_integer(type := _as_written(left.pop()).type.unqualified, t.INT):
                message = f"field {field} should have type 'int', but argument has type {quoted(type)}"
                f.s.warn("format", SourceError(_within(literal, text, conversion.start()), message))
        _check_argument(f, left.pop(), letter, length)
    if left:
        f.s.warn("format-extra-args", error_from(left[-1], "data argument not used by format string"))
