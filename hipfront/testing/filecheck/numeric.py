"""Numeric blocks, such as [[#%x,NEXT:ADDRESS+8]]."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from hipfront.source.integers import truncated_quotient
from hipfront.testing.filecheck.errors import CheckError

NAME: Final = r"[$@]?[A-Za-z_][A-Za-z0-9_]*"
DIGITS: Final = {"u": "0-9", "d": "0-9", "x": "0-9a-f", "X": "0-9A-F"}
RADIXES: Final = {"0x": 16, "0b": 2, "0o": 8}
LITERAL: Final = r"-?(?:0[xX][0-9a-fA-F]+|0[bB][01]+|0o[0-7]+|0[0-7]*(?![0-9])|[1-9][0-9]*)"


def _divide(left: int, right: int) -> int:
    if not right:
        raise CheckError("unable to substitute a numeric expression: division by zero")
    return truncated_quotient(left, right)


OPERATORS: Final[Mapping[str, Callable[[int, int], int]]] = {"+": operator.add, "-": operator.sub}
FUNCTIONS: Final[Mapping[str, Callable[[int, int], int]]] = {
    "add": operator.add,
    "div": _divide,
    "max": max,
    "min": min,
    "mul": operator.mul,
    "sub": operator.sub,
}


class Format(NamedTuple):
    kind: str = "u"
    precision: int = 0
    prefix: str = ""

    def wildcard(self) -> str:
        """A POSIX regex for any number in this format."""
        digits, start = DIGITS[self.kind], "-?" if self.kind == "d" else self.prefix
        if self.precision:
            return f"{start}([1{digits[1:]}][{digits}]*)?[{digits}]{{{self.precision}}}"
        return f"{start}[{digits}]+"

    def spell(self, value: int) -> str:
        if value < 0 and self.kind != "d":
            raise CheckError(f"unable to substitute a numeric expression: {value} is not unsigned")
        digits = format(abs(value), self.kind.replace("u", "d")).zfill(self.precision)
        return ("-" if value < 0 else "") + self.prefix + digits

    def read(self, text: str) -> int:
        return int(text, 16 if self.kind in "xX" else 10)


class Expression(NamedTuple):
    evaluate: Callable[[Mapping[str, int]], int]
    formats: frozenset[Format] = frozenset()  # those of the variables in it


class NumericBlock(NamedTuple):
    format: Format
    defines: str | None
    expression: Expression | None


class Declared(NamedTuple):
    """What the first mention of a variable fixes."""

    format: Format
    line: int | None


def parse_block(text: str, line: int | None, declared: dict[str, Declared]) -> NumericBlock:
    """`text` follows the '#'. `line` is None on the command line."""
    explicit, precision = None, 0
    specifier, comma, rest = text.partition(",")
    if comma and "(" not in specifier:
        explicit, precision = _parse_format(specifier)
        text = rest
    name, colon, text = text.partition(":") if ":" in text else ("", "", text)
    expression = _Parser(text, line, declared).whole() if text.strip(" \t") else None
    implicit = expression.formats if expression else frozenset()
    if not explicit and len(implicit) > 1:
        raise CheckError("implicit format conflict between variables, need an explicit format specifier")
    chosen = explicit or next(iter(implicit), Format("u", precision))
    if not colon:
        return NumericBlock(chosen, None, expression)
    name = name.strip(" \t")
    if not re.fullmatch(NAME, name) or name[0] == "@":
        raise CheckError(f"invalid name '{name}' in numeric variable definition")
    if declared.setdefault(name, Declared(chosen, line)).format != chosen:
        raise CheckError("format different from previous variable definition")
    return NumericBlock(chosen, name, expression)


def _parse_format(text: str) -> tuple[Format | None, int]:
    found = re.fullmatch(r"%(#?)(?:\.([0-9]{1,9}))?([udxX]?)", text.strip(" \t"))
    if not found:
        raise CheckError("invalid matching format specification in expression")
    if found[1] and found[3] not in ("x", "X"):
        raise CheckError("alternate form only supported for hex values")
    precision = int(found[2] or 0)
    return Format(found[3], precision, "0x" * len(found[1])) if found[3] else None, precision


def _constant(value: int, *formats: Format) -> Expression:
    return Expression(lambda _: value, frozenset(formats))


def _combine(function: Callable[[int, int], int], left: Expression, right: Expression) -> Expression:
    return Expression(
        lambda values: function(left.evaluate(values), right.evaluate(values)), left.formats | right.formats
    )


class _Parser:
    def __init__(self, text: str, line: int | None, declared: dict[str, Declared]) -> None:
        self.rest = text.strip(" \t")
        self.line = line
        self.declared = declared

    def take(self, pattern: str) -> str:
        if not (found := re.match(pattern, self.rest)):
            return ""
        self.rest = self.rest[found.end() :].lstrip(" \t")
        return found[0]

    def expect(self, symbol: str) -> None:
        if not self.take(re.escape(symbol)):
            raise CheckError(f"missing '{symbol}' in numeric expression")

    def whole(self) -> Expression:
        self.take("==")
        expression = self.sum()
        if self.rest:
            raise CheckError(f"unexpected characters at end of expression '{self.rest}'")
        return expression

    def sum(self) -> Expression:
        left = self.operand()
        while symbol := self.take("[-+]"):
            left = _combine(OPERATORS[symbol], left, self.operand())
        return left

    def operand(self) -> Expression:
        if self.take(r"\("):
            inner = self.sum()
            self.expect(")")
            return inner
        if name := self.take(NAME):
            return self.call(name) if self.take(r"\(") else self.variable(name)
        if not (literal := self.take(LITERAL)):
            raise CheckError(f"invalid operand format '{self.rest}'")
        digits = literal.lstrip("-")
        return _constant(int(literal, RADIXES.get(digits[:2].lower(), 8 if digits[0] == "0" else 10)))

    def call(self, name: str) -> Expression:
        if name not in FUNCTIONS:
            raise CheckError(f"call to undefined function '{name}'")
        left = self.sum()
        self.expect(",")
        right = self.sum()
        self.expect(")")
        return _combine(FUNCTIONS[name], left, right)

    def variable(self, name: str) -> Expression:
        if name[0] == "@":
            if name != "@LINE" or self.line is None:
                raise CheckError(f"invalid pseudo numeric variable '{name}'")
            return _constant(self.line, Format())
        first = self.declared.setdefault(name, Declared(Format(), None))
        if first.line is not None and first.line == self.line:
            raise CheckError(f"numeric variable '{name}' defined earlier in the same CHECK directive")
        return Expression(operator.itemgetter(name), frozenset([first.format]))
