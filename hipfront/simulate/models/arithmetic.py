"""AMD's own arithmetic. Where the chip gives an estimate, this gives the nearest number."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from hipfront.ir.types import DOUBLE, I1, I32, I64, int_type, literal_struct, vector_type
from hipfront.simulate.code import Code, Term, number, zero
from hipfront.simulate.models.denormals import flushed, in_float_mode
from hipfront.simulate.models.registry import Call, float_rule, model, native, rule
from hipfront.simulate.program import Operand

# Each takes and gives a double.
_ESTIMATES: Final[dict[str, Callable[[Code, Term], Term]]] = {
    "rcp": lambda c, x: c.binary("fdiv", number(DOUBLE, 1), x),
    "rsq": lambda c, x: c.binary("fdiv", number(DOUBLE, 1), c.intrinsic("sqrt", x)),
    "sqrt": lambda c, x: c.intrinsic("sqrt", x),
    "exp2": lambda c, x: c.intrinsic("exp2", x),
    "log": lambda c, x: c.intrinsic("log2", x),
    "tanh": lambda c, x: c.intrinsic("tanh", x),
    "sin": lambda c, x: c.intrinsic("sin", c.binary("fmul", x, math.tau)),
    "cos": lambda c, x: c.intrinsic("cos", c.binary("fmul", x, math.tau)),
}
_FLUSHING: Final = ("rcp", "rsq", "sqrt", "exp2", "log")  # in single precision, whatever the mode


def estimate(c: Code, name: str, x: Term) -> Term:
    flushes = name in _FLUSHING
    result = c.resize(_ESTIMATES[name](c, c.resize(flushed(c, x) if flushes else x, DOUBLE)), x.type)
    return flushed(c, result) if flushes else result


@model(" ".join(_ESTIMATES))
def _estimate(call: Call) -> Operand:
    name = call.name.split(".")[2]
    return call.compute(in_float_mode(call.builder, lambda c, x: estimate(c, name, x)))


def _fraction(c: Code, x: Term) -> Term:
    below_one = c.from_bits(c.binary("sub", c.bits(number(x.type, 1)), 1), x.type)
    fraction = c.binary("fsub", x, c.intrinsic("floor", x))
    return c.select(c.compare("oeq", fraction, 1), below_one, fraction)


def median(c: Code, a: Term, b: Term, third: Term) -> Term:
    low, high = c.intrinsic("minnum", a, b), c.intrinsic("maxnum", a, b)
    has_nan = c.binary("or", c.compare("uno", a, b), c.compare("uno", third, third))
    middle = c.intrinsic("maxnum", low, c.intrinsic("minnum", high, third))
    return c.select(has_nan, c.intrinsic("minnum", low, third), middle)


def _split(c: Code, x: Term, part: int) -> Term:
    parts = c.call(literal_struct([x.type, I32]), f"llvm.frexp.{x.type.suffix}.i32", x)
    is_finite = c.compare("olt", c.intrinsic("fabs", x), math.inf)
    return c.select(is_finite, c.member(parts, part), zero(I32) if part else x)


def _is_in_class(c: Code, x: Term, classes: Term) -> Term:
    found = zero(I1)
    for bit in range(10):
        is_so = c.call(I1, f"llvm.is.fpclass.{x.type.suffix}", x, number(I32, 1 << bit))
        found = c.binary("or", found, c.binary("and", is_so, c.resize(c.binary("lshr", classes, bit), I1)))
    return found


def _multiply_24(c: Code, a: Term, b: Term, is_signed: bool) -> Term:
    left, right = (c.resize(c.resize(one, int_type(24)), I32, is_signed) for one in (a, b))
    return c.binary("mul", left, right)


float_rule("fract", _fraction)
float_rule("fmed3", median)
rule("class", _is_in_class)
float_rule("frexp.mant", lambda c, x: _split(c, x, 0))
model("frexp.exp")(
    lambda call: call.compute(in_float_mode(call.builder, lambda c, x: c.resize(_split(c, x, 1), call.type)))
)
rule("mul.u24.i32", lambda c, a, b: _multiply_24(c, a, b, is_signed=False))
rule("mul.i24.i32", lambda c, a, b: _multiply_24(c, a, b, is_signed=True))


@model("perm alignbyte ubfe.i32 sbfe.i32 lerp sad.u8 sad.hi.u8 sad.u16 msad.u8 bitop3")
def _on_bits(call: Call) -> Operand:
    name = call.name.removeprefix("llvm.amdgcn.").removesuffix(".i32").removesuffix(".i16")
    return native(call, "arithmetic", "amdgcn_" + name.replace(".", "_"))


def _register_integer_dot(count: int) -> None:
    def dot(
        c: Code, a_signed: Term, a: Term, b_signed: Term, b: Term, start: Term, clamps: Term, signed: bool
    ) -> Term:
        wide, narrow = vector_type(I64, count), vector_type(int_type(32 // count), count)
        left, right = (
            c.select(
                is_signed,
                *[c.resize(c.cast("bitcast", packed, narrow), wide, sign) for sign in (True, False)],
            )
            for is_signed, packed in ((a_signed, a), (b_signed, b))
        )
        total = c.call(I64, f"llvm.vector.reduce.add.{wide.suffix}", c.binary("mul", left, right))
        total = c.binary("add", total, c.resize(start, I64, signed))
        low, high = (-(1 << 31), (1 << 31) - 1) if signed else (0, (1 << 32) - 1)
        clamped = c.intrinsic("smax", c.intrinsic("smin", total, number(I64, high)), number(I64, low))
        return c.resize(c.select(clamps, clamped, total), I32)

    yes, no = number(I1, 1), zero(I1)
    rule(f"sdot{count}", lambda c, a, b, start, clamps: dot(c, yes, a, yes, b, start, clamps, True))
    rule(f"udot{count}", lambda c, a, b, start, clamps: dot(c, no, a, no, b, start, clamps, False))
    rule(f"sudot{count}", partial(dot, signed=True))


for _count in (2, 4, 8):
    _register_integer_dot(_count)


def _float_dot(c: Code, a: Term, b: Term, start: Term, clamps: Term | None = None) -> Term:
    total = c.resize(start, DOUBLE)
    for left, right in zip(c.members(a), c.members(b), strict=True):
        total = c.binary("fadd", total, c.binary("fmul", c.resize(left, DOUBLE), c.resize(right, DOUBLE)))
    if clamps:
        clamped = c.intrinsic("minnum", c.intrinsic("maxnum", total, zero(DOUBLE)), number(DOUBLE, 1))
        total = c.select(clamps, clamped, total)
    return c.resize(total, start.type)


rule("fdot2 fdot2.f16.f16 fdot2.bf16.bf16 fdot2.f32.bf16 fdot2c.f32.bf16", _float_dot)
