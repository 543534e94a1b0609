"""Integers that go up by a constant from each lane to the next, within each group of 16 lanes.

A group is as long as a row of most tiles. Some strides are only guesses, such as that of `i % n`, so a
pattern carries the test of whether it holds. A wrong guess costs time and nothing else. LLVM drops the code
of every pattern that no access uses.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from itertools import pairwise
from typing import Final, NamedTuple

from hipfront.ir.types import I1, I32, I64, Type, scalar_of, shaped_like, vector_type
from hipfront.simulate.code import Code, Term, member_count, number

GROUP: Final = 16
TRUE: Final = number(I1, 1)

_LONGEST_STRIDE: Final = 1 << 20  # so that a group spans far less than an integer's range
_ROUND: Final = 1 << 24
# To guess a stride, each is tried on a sample, with this number for an operand that a group has in common.
_SAMPLED: Final[dict[str, tuple[Callable[[int, int], int], int]]] = {
    **dict.fromkeys(("udiv", "sdiv"), (operator.floordiv, _ROUND)),
    **dict.fromkeys(("urem", "srem"), (operator.mod, _ROUND)),
    **dict.fromkeys(("lshr", "ashr"), (operator.rshift, 24)),
    "and": (operator.and_, -1),
    "or": (operator.or_, 0),
    "xor": (operator.xor, 0),
}


class Pattern(NamedTuple):
    stride: int
    firsts: Term  # the value in the first lane of each group
    holds: Term


class Lanes(NamedTuple):
    """A value of a wave: a vector, or a scalar if it is uniform."""

    term: Term
    pattern: Pattern | None = None

    @property
    def is_uniform(self) -> bool:
        return scalar_of(self.term.type) is self.term.type

    @property
    def stride(self) -> int | None:
        return 0 if self.is_uniform else self.pattern.stride if self.pattern else None


def listed(type: Type, numbers: list[int]) -> Term:
    return Term(vector_type(type, len(numbers)), f"<{', '.join(f'{type.text} {one}' for one in numbers)}>")


def pick(code: Code, places: list[int], first: Term, second: Term | None = None) -> Term:
    type = vector_type(scalar_of(first.type), len(places))
    return code.let(
        type, f"shufflevector {first}, {second or Term(first.type, 'poison')}, {listed(I32, places)}"
    )


def repeated(code: Code, term: Term, count: int) -> Term:
    """A vector stays as it is."""
    if scalar_of(term.type) is not term.type:
        return term
    type = vector_type(term.type, count)
    if not term.text.startswith("%"):
        return Term(type, term.text if term.text == "zeroinitializer" else f"splat ({term})")
    return pick(code, [0] * count, code.let(type, f"insertelement {type.text} poison, {term}, i32 0"))


def in_all(code: Code, condition: Term) -> Term:
    return code.compare("eq", code.bits(condition), -1)


def both(code: Code, left: Term, right: Term) -> Term:
    return right if left in (TRUE, right) else left if right == TRUE else code.binary("and", left, right)


def guessed(code: Code, vector: Term, stride: int | None) -> Lanes:
    element, count = scalar_of(vector.type), member_count(vector.type)
    if stride is None or abs(stride) >= _LONGEST_STRIDE or element not in (I32, I64):
        return Lanes(vector)
    firsts = pick(code, list(range(0, count, GROUP)), vector)
    starts = pick(code, [lane // GROUP for lane in range(count)], firsts)
    expected = code.binary("add", starts, listed(element, [lane % GROUP * stride for lane in range(count)]))
    return Lanes(vector, Pattern(stride, firsts, in_all(code, code.compare("eq", vector, expected))))


def pattern_of(code: Code, value: Lanes, wave_size: int) -> Pattern | None:
    return (
        Pattern(0, repeated(code, value.term, wave_size // GROUP), TRUE)
        if value.is_uniform
        else value.pattern
    )


def _exact_stride(operation: str, left: Lanes, right: Lanes) -> int | None:
    """These hold however the numbers wrap."""
    own, other = left.stride or 0, right.stride or 0
    if operation in ("add", "sub"):
        return own + other if operation == "add" else own - other
    if operation in ("mul", "shl") and own == other == 0:
        return 0
    if operation == "mul":
        return own * right.term.number_or(0) or other * left.term.number_or(0) or None
    return own << shift if operation == "shl" and (shift := right.term.number_or(-1)) >= 0 else None


def _sampled_stride(operation: str, left: Lanes, right: Lanes) -> int | None:
    function, common = _SAMPLED[operation]

    def sample(value: Lanes, lane: int) -> int:
        return _ROUND + lane * value.stride if value.stride else value.term.number_or(common)

    results = [function(sample(left, lane), sample(right, lane)) for lane in range(GROUP)]
    steps = {after - before for before, after in pairwise(results)}
    return steps.pop() if len(steps) == 1 else None


def of_binary(code: Code, operation: str, result: Term, left: Lanes, right: Lanes) -> Lanes:
    if scalar_of(result.type) not in (I32, I64) or left.stride is None or right.stride is None:
        return Lanes(result)
    stride = _exact_stride(operation, left, right)
    if stride is None or abs(stride) >= _LONGEST_STRIDE:
        return guessed(
            code, result, _sampled_stride(operation, left, right) if operation in _SAMPLED else None
        )
    one, other = (pattern_of(code, value, member_count(result.type)) for value in (left, right))
    assert one
    assert other
    firsts = code.binary(operation, one.firsts, other.firsts)
    return Lanes(result, Pattern(stride, firsts, both(code, one.holds, other.holds)))


def of_cast(code: Code, operation: str, result: Term, value: Lanes) -> Lanes:
    if not value.pattern or scalar_of(result.type) not in (I32, I64):
        return Lanes(result)
    stride, narrow, holds = value.pattern
    type = shaped_like(narrow.type, scalar_of(result.type))
    firsts = code.cast(operation, narrow, type)
    if stride and operation != "trunc":  # no group may wrap round
        span = stride * (GROUP - 1)
        lasts = code.cast(operation, code.binary("add", narrow, span), type)
        holds = both(code, holds, in_all(code, code.compare("eq", lasts, code.binary("add", firsts, span))))
    return Lanes(result, Pattern(stride, firsts, holds))


def of_choice(code: Code, result: Term, *choices: Lanes) -> Lanes:
    """An index that is clamped is mostly as it was."""
    strides = [choice.stride for choice in choices if choice.stride is not None]
    return guessed(code, result, max(strides, key=abs) if len(strides) == len(choices) else None)
