"""Running a rule that was written for one lane so that it writes code for all.

The rule sees terms of its own scalar types. Those that vary between lanes stand for vectors, and what it does
with them is done to those. If it does something that vectors cannot, it is given a loop over lanes instead.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from hipfront.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I1,
    I32,
    I64,
    PTR,
    Type,
    scalar_of,
    shaped_like,
    vector_type,
)
from hipfront.simulate.code import Code, Term, number, width_of, zero
from hipfront.simulate.lanes import LANE, LaneCode, ModuleState
from hipfront.simulate.program import ObjectTable
from hipfront.simulate.steps import Compute
from hipfront.simulate.wide import strides
from hipfront.simulate.wide.choosing import SCALARS
from hipfront.simulate.wide.strides import GROUP, TRUE, Lanes, Pattern, listed, repeated

_NAME: Final = re.compile(r"%\w+")
_INTRINSIC: Final = re.compile(r"llvm\.([a-z]+(?:\.sat)?)\.")
_DIVISIONS: Final = ("udiv", "sdiv", "urem", "srem")
_CHOOSING: Final = ("smax", "smin", "umax", "umin")
_WITH_FLAG: Final = ("abs", "ctlz", "cttz")  # their last argument stays a scalar
_ELEMENTWISE: Final = (
    *_CHOOSING,
    *_WITH_FLAG,
    *"""fabs copysign sqrt fma floor ceil trunc rint nearbyint roundeven minnum maxnum minimum maximum ctpop
    fshl fshr sadd.sat uadd.sat ssub.sat usub.sat bswap bitreverse""".split(),  # noqa: SIM905
)


class NotWideError(Exception):
    pass


def _divide(code: Code, operation: str, left: Term, right: Term) -> Term:
    """No CPU divides vectors of integers, but doubles give the exact quotient of up to 32 bits."""
    sign, type = operation[0], shaped_like(left.type, DOUBLE)
    exact = code.binary("fdiv", *[code.cast(f"{sign}itofp", term, type) for term in (left, right)])
    quotient = code.cast(f"fpto{sign}i", exact, left.type)
    return (
        quotient
        if operation.endswith("div")
        else code.binary("sub", left, code.binary("mul", quotient, right))
    )


def _saturate(code: Code, operation: str, value: Term, type: Type) -> Term:
    """LLVM would take its own saturating conversion apart into lanes."""
    width = width_of(scalar_of(type))
    low, end = (-(1 << width - 1), 1 << width - 1) if operation == "fptosi" else (0, 1 << width)
    result = code.select(
        code.compare("ole", value, low), number(type, low), code.cast(operation, value, type)
    )
    result = code.select(code.compare("oge", value, end), number(type, end - 1), result)
    return code.select(code.compare("uno", value, value), zero(type), result)


class _RuleCode(LaneCode):
    def __init__(self, out: LaneCode) -> None:
        super().__init__(out.module)
        self.out, self.size = out, out.module.wave_size
        firsts = listed(I64, list(range(0, self.size, GROUP)))
        self.varying = {LANE.text: Lanes(listed(I64, list(range(self.size))), Pattern(1, firsts, TRUE))}

    def term_for(self, value: Lanes) -> Term:
        if value.is_uniform:
            return value.term
        name = "%" + self.out.fresh()
        self.varying[name] = value
        return Term(scalar_of(value.term.type), name)

    def lanes_of(self, term: Term) -> Lanes:
        return self.varying.get(term.text) or Lanes(term)

    def _varies(self, *terms: Term) -> bool:
        return any(term.text in self.varying for term in terms)

    def _wide(self, type: Type) -> Type:
        if type.text not in SCALARS:
            raise NotWideError
        return vector_type(type, self.size)

    def _vector(self, term: Term) -> Term:
        self._wide(term.type)
        return repeated(self.out, self.lanes_of(term).term, self.size)

    def do(self, text: str) -> None:
        raise NotWideError

    def room(self, size: int, alignment: int = 16) -> Term:
        raise NotWideError

    def let(self, type: Type, text: str) -> Term:
        if not self.varying.keys().isdisjoint(_NAME.findall(text)):
            raise NotWideError
        return self.out.let(type, text)

    def thread_id(self, axis: int) -> Term:
        ids = self.out.invariant(self._wide(I32), self.out.thread_ids(axis))
        return self.term_for(strides.guessed(self.out, ids, 0 if axis else 1))

    def binary(self, operation: str, left: Term, right: Term | float) -> Term:
        right = right if isinstance(right, Term) else number(left.type, right)
        if not self._varies(left, right):
            return self.out.binary(operation, left, right)
        divisor = right.number_or(0)
        is_slow_division = operation in _DIVISIONS and left.type is I64 and divisor.bit_count() != 1
        if operation == "frem" or is_slow_division:
            raise NotWideError
        if operation in _DIVISIONS and not divisor:
            result = _divide(self.out, operation, self._vector(left), self._vector(right))
        else:
            result = self.out.binary(operation, self._vector(left), self._vector(right))
        return self.term_for(
            strides.of_binary(self.out, operation, result, *map(self.lanes_of, (left, right)))
        )

    def negate(self, value: Term) -> Term:
        return self.term_for(Lanes(self.out.negate(self.lanes_of(value).term)))

    def compare(self, predicate: str, left: Term, right: Term | float) -> Term:
        right = right if isinstance(right, Term) else number(left.type, right)
        if not self._varies(left, right):
            return self.out.compare(predicate, left, right)
        return self.term_for(Lanes(self.out.compare(predicate, self._vector(left), self._vector(right))))

    def select(self, condition: Term, chosen: Term, other: Term) -> Term:
        if not self._varies(condition, chosen, other):
            return self.out.select(condition, chosen, other)
        result = self.out.select(self.lanes_of(condition).term, self._vector(chosen), self._vector(other))
        return self.term_for(strides.of_choice(self.out, result, *map(self.lanes_of, (chosen, other))))

    def cast(self, operation: str, value: Term, type: Type) -> Term:
        if not self._varies(value) or value.type is type:
            return self.out.cast(operation, value, type)
        if HALF in (value.type, type) and FLOAT not in (value.type, type) and operation != "bitcast":
            raise NotWideError
        result = self.out.cast(operation, self._vector(value), self._wide(type))
        return self.term_for(strides.of_cast(self.out, operation, result, self.lanes_of(value)))

    def call(self, type: Type, name: str, *arguments: Term | int) -> Term:
        terms = [one if isinstance(one, Term) else number(I64, one) for one in arguments]
        if any(term.type is PTR for term in terms):  # it may have an effect
            raise NotWideError
        if not self._varies(*terms):
            return self.out.call(type, name, *terms)
        base = found[1] if (found := _INTRINSIC.match(name)) else ""
        if base in ("fptosi.sat", "fptoui.sat") and type is not I1:
            saturated = _saturate(
                self.out, base.removesuffix(".sat"), self._vector(terms[0]), self._wide(type)
            )
            return self.term_for(Lanes(saturated))
        if base not in _ELEMENTWISE or type is HALF:
            raise NotWideError
        vectors = [self._vector(terms[0]), terms[1]] if base in _WITH_FLAG else map(self._vector, terms)
        result = self.out.intrinsic(base, *vectors)
        if base in _CHOOSING:
            return self.term_for(strides.of_choice(self.out, result, *map(self.lanes_of, terms)))
        return self.term_for(Lanes(result))


def apply(code: LaneCode, step: Compute, inputs: Sequence[Lanes]) -> Lanes | None:
    """None, with no code written, if the rule needs a loop over lanes."""
    rule_code, count = _RuleCode(code), len(code.lines)
    try:
        return rule_code.lanes_of(step.rule(rule_code, *map(rule_code.term_for, inputs)))
    except NotWideError:
        del code.lines[count:]
        return None


def depends_on_lane(step: Compute, wave_size: int) -> bool:
    scratch = LaneCode(ModuleState(ObjectTable(), wave_size, 0, checks=False))
    result = apply(scratch, step, [Lanes(Term(one.type, one.text or "%input")) for one in step.inputs])
    return not (result and result.is_uniform)
