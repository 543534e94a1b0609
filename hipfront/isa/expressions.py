"""Expressions, on 64-bit integers and with the precedence of GNU as, which is not C's.

What can be computed is computed while it is parsed. An expression that names a label, or a symbol that is set
later, stays a tree until the whole text has been read.
"""

import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import Final, NamedTuple, TypeAlias

from hipfront.isa.errors import AssemblyError
from hipfront.isa.scanner import LineCursor, is_name
from hipfront.source.integers import round_up, truncated_quotient


class SymbolUse(NamedTuple):
    """A symbol, as in `table@rel32@lo`."""

    name: str
    specifier: str = ""


class AsmOperation(NamedTuple):
    operator: str
    operands: tuple["Expression", ...]


Expression: TypeAlias = int | SymbolUse | AsmOperation
Lookup: TypeAlias = Callable[[str], Expression]  # what a name stands for at this point in the text

MAX_DEPTH: Final = 100
_LEVELS: Final = ("||", "&&", "== != <> < <= > >=", "+ -", "| ^ & !", "* / % << >>")
_PRECEDENCE: Final = {name: level for level, names in enumerate(_LEVELS, 1) for name in names.split()}
_INTEGER: Final = re.compile(r"(?i)(?:0x([0-9a-f]+)|0b([01]+)|(0[0-7]*)|([1-9]\d{0,19}))u?l{0,2}")
_LOCAL_LABEL: Final = re.compile(r"\d+[bf]")


def signed(value: int, bits: int = 64) -> int:
    half = 1 << bits - 1
    return (value + half) % (2 * half) - half


_BINARY: Final[dict[str, Callable[[int, int], int]]] = {
    "||": lambda left, right: int(bool(left or right)),
    "&&": lambda left, right: int(bool(left and right)),
    # A comparison that holds is -1.
    "==": lambda left, right: -(left == right),
    "!=": lambda left, right: -(left != right),
    "<>": lambda left, right: -(left != right),
    "<": lambda left, right: -(left < right),
    "<=": lambda left, right: -(left <= right),
    ">": lambda left, right: -(left > right),
    ">=": lambda left, right: -(left >= right),
    "+": operator.add,
    "-": operator.sub,
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "!": lambda left, right: left | ~right,
    "*": operator.mul,
    "/": truncated_quotient,
    "%": lambda left, right: left - right * truncated_quotient(left, right),
    "<<": lambda left, right: left << right % 64,
    ">>": lambda left, right: left % (1 << 64) >> right % 64,
    "max": max,
    "or": operator.or_,
    "alignto": round_up,
}
# LLVM writes these into kernel descriptors. `descriptors.py` computes those that depend on the chip.
CHIP_FUNCTIONS: Final = {"totalnumvgprs": 2, "extrasgprs": 3}  # and how many arguments they take
FUNCTIONS: Final = frozenset({"max", "or", "alignto", *CHIP_FUNCTIONS})


def combine(name: str, *operands: Expression) -> Expression:
    numbers = [operand for operand in operands if isinstance(operand, int)]
    if len(numbers) < len(operands) or name not in _BINARY:
        return AsmOperation(name, operands)
    try:
        return signed(reduce(_BINARY[name], numbers))
    except ZeroDivisionError:
        raise AssemblyError("division by zero") from None


def expression(cursor: LineCursor, lookup: Lookup, depth: int = 0, above: int = 0) -> Expression:
    """primary { operator primary }"""
    left = primary(cursor, lookup, depth)
    while (level := _PRECEDENCE.get(cursor.peek(), 0)) > above:
        at, name = cursor.at, cursor.take()
        right = expression(cursor, lookup, depth + 1, level)
        try:
            left = combine(name, left, right)
        except AssemblyError as error:
            raise AssemblyError(error.message, at) from None
    return left


def absolute(cursor: LineCursor, lookup: Lookup) -> int:
    """An expression whose value is needed now."""
    at, value = cursor.at, expression(cursor, lookup)
    if not isinstance(value, int):
        raise AssemblyError("expected an absolute expression", at)
    return value


def primary(cursor: LineCursor, lookup: Lookup, depth: int = 0) -> Expression:
    """number | symbol { @ specifier } | function ( expressions ) | ( expression ) | unary-operator primary"""
    token = cursor.peek()
    if depth > MAX_DEPTH:
        raise cursor.error("expression is nested too deeply")
    if token[:1].isdigit():
        return lookup(cursor.take()) if _LOCAL_LABEL.fullmatch(token) else _integer(cursor)
    if token in ("-", "+", "~", "!"):
        cursor.take()
        operand = primary(cursor, lookup, depth + 1)
        if token == "!":
            return combine("&", combine("==", operand, 0), 1)
        return combine("^", operand, -1) if token == "~" else combine(token, 0, operand)
    if token in FUNCTIONS and cursor.peek(1) == "(":
        cursor.at += 2
        operands = [expression(cursor, lookup, depth + 1)]
        while cursor.accept(","):
            operands.append(expression(cursor, lookup, depth + 1))
        cursor.expect(")")
        return combine(token, *operands)
    if cursor.accept("("):
        inner = expression(cursor, lookup, depth + 1)
        cursor.expect(")")
        return inner
    if token.startswith("'") and len(token) > 1:
        return cursor.string()[0]
    if not is_name(token):
        raise cursor.error("expected an expression")
    name, specifiers = cursor.name(), []
    while cursor.accept("@"):
        specifiers.append(cursor.take())
    return SymbolUse(name, "@".join(specifiers)) if specifiers else lookup(name)


def _integer(cursor: LineCursor) -> int:
    match = _INTEGER.fullmatch(cursor.peek())
    if not match or not match.lastindex:
        raise cursor.error(f"invalid integer '{cursor.peek()}'")
    value = int(match[match.lastindex], (16, 2, 8, 10)[match.lastindex - 1])
    if value >> 64:
        raise cursor.error("integer does not fit in 64 bits")
    cursor.take()
    return signed(value)
