"""The arithmetic of `#if`, in which every value is a signed or unsigned 64-bit integer.

It comes before the parser and knows no types, so it is a small precedence parser that computes as it reads.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from hipfront.lex.literals import FloatLiteral, parse_character, parse_number
from hipfront.lex.system_macros import SystemMacros
from hipfront.lex.vocabulary import ALTERNATE_OPERATORS, TRUTH_OPERATORS, is_name
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.integers import truncated_quotient
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token

NESTING_LIMIT: Final = 256
_FRAMES_PER_LEVEL: Final = 5
_MODULUS: Final = 1 << 64


class _Number:
    def __init__(self, number: int, unsigned: bool = False) -> None:
        self.number = number
        self.unsigned = unsigned


def _wrapped(number: int, unsigned: bool) -> _Number:
    number %= _MODULUS
    return _Number(number if unsigned or number < _MODULUS // 2 else number - _MODULUS, unsigned)


_LEVELS: Final = (",", "?", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE: Final = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols.split()}
_UNARY: Final[dict[str, Callable[[int], int]]] = {"+": operator.pos, "-": operator.neg, "~": operator.invert}
_ARITHMETIC: Final[dict[str, Callable[[int, int], int]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": truncated_quotient,
    "%": lambda left, right: left - right * truncated_quotient(left, right),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
_SHIFTS: Final[dict[str, Callable[[int, int], int]]] = {
    "<<": lambda value, count: value << min(count, 64),
    ">>": lambda value, count: value >> min(count, 63),
}
_INTEGER_SUFFIXES: Final = frozenset({"", "u", "l", "ul", "lu", "ll", "ull", "llu", "z", "uz", "zu"})


class Condition:
    """Evaluates macro-expanded tokens. `live` is false in an operand that short-circuiting leaves out."""

    def __init__(
        self, tokens: list[Token], end: Token, system: SystemMacros, diagnostics: Diagnostics
    ) -> None:
        self._system = system
        self._pending = [end, *reversed(tokens)]
        self._diagnostics = diagnostics
        self._depth = 0

    def holds(self) -> bool:
        value = self._binary(0, live=True)
        if len(self._pending) > 1:
            message = "token is not a valid binary operator in a preprocessor subexpression"
            raise SourceError(self._pending[-1], message)
        return value.number != 0

    def _next_symbol(self) -> str:
        spelling = self._pending[-1].value
        return ALTERNATE_OPERATORS.get(spelling, spelling)

    def _expect(self, symbol: str, opening: Token) -> None:
        if self._next_symbol() != symbol:
            error = SourceError(self._pending[-1], f"expected '{symbol}' in preprocessor expression")
            raise error.note(opening, f"to match this '{opening.value}'")
        self._pending.pop()

    def _binary(self, lowest: int, live: bool) -> _Number:
        if self._depth > NESTING_LIMIT:
            message = f"preprocessor expression nested more than {NESTING_LIMIT} deep"
            raise SourceError(self._pending[-1], message)
        self._depth += 1
        value = deeper(_FRAMES_PER_LEVEL, self._operators, lowest, live)
        self._depth -= 1
        return value

    def _operators(self, lowest: int, live: bool) -> _Number:
        left = self._unary(live)
        while (level := _PRECEDENCE.get(symbol := self._next_symbol(), -1)) >= lowest:
            token = self._pending.pop()
            if symbol == "?":
                left = self._choice(left.number != 0, token, live)
                continue
            decided = symbol == ("||" if left.number else "&&")
            right = self._binary(level + 1, live and not decided)
            if symbol in ("/", "%") and right.number == 0:
                if live:
                    action = "division" if symbol == "/" else "remainder"
                    raise SourceError(token, f"{action} by zero in preprocessor expression")
                right = _Number(1, right.unsigned)
            left = _apply(symbol, left, right)
        return left

    def _choice(self, condition: bool, question: Token, live: bool) -> _Number:
        first = self._binary(0, live and condition)
        self._expect(":", question)
        second = self._binary(_PRECEDENCE["?"], live and not condition)
        return _wrapped((first if condition else second).number, first.unsigned or second.unsigned)

    def _unary(self, live: bool) -> _Number:
        symbols = []
        while (symbol := self._next_symbol()) in _UNARY or symbol == "!":
            symbols.append(symbol)
            self._pending.pop()
        value = self._primary(live)
        for symbol in reversed(symbols):
            if symbol == "!":
                value = _Number(int(not value.number))
            else:
                value = _wrapped(_UNARY[symbol](value.number), value.unsigned)
        return value

    def _primary(self, live: bool) -> _Number:
        token = self._pending.pop()
        if token.type == "NUMBER":
            return self._number(token)
        if token.type == "CHAR":
            prefix, number = parse_character(token)
            return _Number(number, prefix in ("u", "U"))
        if token.value == "(":
            value = self._binary(0, live)
            self._expect(")", token)
            return value
        if is_name(token.value) and token.value not in ALTERNATE_OPERATORS:
            return self._name(token, live)
        if not self._pending or token.value == ")":
            raise SourceError(token, "expected value in expression")
        raise SourceError(token, "invalid token at start of a preprocessor expression")

    def _name(self, token: Token, live: bool) -> _Number:
        if live and token.value not in ("true", "false"):
            self._system.check_value(token)
        if self._next_symbol() == "(":
            raise SourceError(token, f"function-like macro '{token.value}' is not defined")
        if live and token.value not in ("true", "false"):
            warning = SourceError(token, f"'{token.value}' is not defined, evaluates to 0")
            self._diagnostics.warn("undef", warning)
        return _Number(int(token.value == "true"))

    def _number(self, token: Token) -> _Number:
        literal = parse_number(token)
        if isinstance(literal, FloatLiteral):
            raise SourceError(token, "floating point literal in preprocessor expression")
        if literal.suffix not in _INTEGER_SUFFIXES:
            raise SourceError(token, f"invalid suffix '{literal.suffix}' on integer constant")
        if literal.value >= _MODULUS:
            raise SourceError(token, "integer literal is too large to be represented in any integer type")
        too_large = literal.value >= _MODULUS // 2
        if too_large and literal.decimal and "u" not in literal.suffix:
            message = (
                "integer literal is too large to be represented in a signed integer type, "
                "interpreting as unsigned"
            )
            self._diagnostics.warn("implicitly-unsigned-literal", SourceError(token, message))
        return _Number(literal.value, too_large or "u" in literal.suffix)


def _apply(symbol: str, left: _Number, right: _Number) -> _Number:
    if symbol == ",":
        return right
    if symbol in _SHIFTS:
        return _wrapped(_SHIFTS[symbol](left.number, right.number % _MODULUS), left.unsigned)
    unsigned = left.unsigned or right.unsigned
    operands = _wrapped(left.number, unsigned).number, _wrapped(right.number, unsigned).number
    if symbol in TRUTH_OPERATORS:
        return _Number(int(TRUTH_OPERATORS[symbol](*operands)))
    return _wrapped(_ARITHMETIC[symbol](*operands), unsigned)
