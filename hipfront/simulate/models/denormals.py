"""Flushing the denormal values of `float` to zero. Other types always keep theirs."""

from __future__ import annotations

from hipfront.ir.types import FLOAT, scalar_of
from hipfront.simulate.building import ProgramBuilder
from hipfront.simulate.code import Code, Term, zero
from hipfront.simulate.steps import Rule


def flushed(c: Code, x: Term) -> Term:
    if scalar_of(x.type) is not FLOAT:
        return x
    is_denormal = c.compare("olt", c.intrinsic("fabs", x), 2.0**-126)
    return c.select(is_denormal, c.intrinsic("copysign", zero(x.type), x), x)


def in_float_mode(builder: ProgramBuilder, rule: Rule) -> Rule:
    """For arithmetic, which flushes its operands and its result if the kernel was compiled to."""
    if not builder.flushes_floats:
        return rule
    return lambda c, *terms: flushed(c, rule(c, *[flushed(c, term) for term in terms]))
