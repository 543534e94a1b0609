"""The intrinsics that LLVM has for every target, and printf."""

from __future__ import annotations

from functools import partial
from typing import Final

from hipfront.ir.types import DOUBLE, I1, I64, VOID, scalar_of, shaped_like
from hipfront.simulate.accesses import BulkAccess, Copy, Fill
from hipfront.simulate.building import Known, constant
from hipfront.simulate.code import Code, Term, zero
from hipfront.simulate.lanes import WAVE, LaneCode
from hipfront.simulate.models.denormals import in_float_mode
from hipfront.simulate.models.instructions import by_element
from hipfront.simulate.models.registry import Call, float_rule, model, rule
from hipfront.simulate.program import Operand
from hipfront.simulate.protocol import Problem
from hipfront.simulate.steps import Effect, Rule, Stop

_generic = partial(model, prefix="llvm.")
_ON_BITS_OF_FLOATS: Final = ("llvm.fabs.", "llvm.copysign.", "llvm.is.fpclass.")


def _as_on_cpu(call: Call) -> Rule:
    def rule(c: Code, *terms: Term) -> Term:
        return c.call(call.type, call.name, *terms)

    return rule if call.name.startswith(_ON_BITS_OF_FLOATS) else in_float_mode(call.builder, rule)


@_generic("""fabs copysign sqrt floor ceil trunc rint nearbyint round roundeven canonicalize minnum maxnum
    minimum maximum minimumnum maximumnum lrint llrint lround llround smax smin umax umin ctpop fshl fshr
    sadd.sat uadd.sat ssub.sat usub.sat bswap bitreverse""")
def _elementwise(call: Call) -> Operand:
    type = call.type
    return call.builder.compute(
        type, call.operands, _as_on_cpu(call), lambda c, _, bits: by_element(c, type, *bits)
    )


@_generic("""is.fpclass ldexp frexp powi modf scmp ucmp sadd.with.overflow uadd.with.overflow
    ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow""")
@model("add mul and or xor smax smin umax umin fadd fmul fmax fmin fmaximum fminimum", "llvm.vector.reduce.")
def _with_mixed_shapes(call: Call) -> Operand:
    return call.compute(_as_on_cpu(call))


def in_double(c: Code, name: str, *terms: Term) -> Term:
    """So the result is the nearest number in all but the rarest cases, whichever C library the CPU has."""
    wide = [c.resize(term, shaped_like(term.type, DOUBLE)) for term in terms]
    return c.resize(c.intrinsic(name, *wide), terms[0].type)


def fused(c: Code, *terms: Term) -> Term:
    return in_double(c, "fma", *terms) if scalar_of(terms[0].type).size < 4 else c.intrinsic("fma", *terms)


@_generic("exp exp2 log log2 log10 pow sin cos tan asin acos atan atan2 sinh cosh tanh")
def _transcendental(call: Call) -> Operand:
    name = call.name.split(".")[1]
    return call.compute(in_float_mode(call.builder, lambda c, *terms: in_double(c, name, *terms)))


@_generic("sincos")
def _sine_and_cosine(call: Call) -> Operand:
    return call.compute(
        lambda c, x: c.assemble(call.type, [in_double(c, name, x) for name in ("sin", "cos")])
    )


float_rule("fma fmuladd", fused, "llvm.")
float_rule("exp10", lambda c, x: in_double(c, "pow", c.binary("fadd", zero(x.type), 10), x), "llvm.")


@_generic("abs ctlz cttz")
def _with_poison_flag(call: Call) -> Operand:
    name = call.name.split(".")[1]
    return call.compute(lambda c, value, _: c.intrinsic(name, value, zero(I1)))


@_generic("assume lifetime.start lifetime.end experimental.noalias.scope.decl prefetch donothing sideeffect")
def nothing(call: Call) -> None:
    pass


@_generic("expect expect.with.probability launder.invariant.group arithmetic.fence")
def _first_argument(call: Call) -> Known:
    return call.known[0]


rule("ptrmask", lambda c, pointer, mask: c.binary("and", pointer, mask), "llvm.")
_generic("is.constant")(lambda call: constant(I1, 0))


@_generic("trap debugtrap ubsantrap")
def _trap(call: Call) -> None:
    call.builder.add(Stop(Problem.TRAP))


@_generic("memcpy memmove memcpy.inline")
def _copy(call: Call) -> None:
    builder, size = call.builder, call.operand(2).number
    if size is None:
        builder.add(BulkAccess("copy_memory", [*[_flat(call, index) for index in (0, 1)], call.operand(2)]))
    elif size:
        target, source = call.address(0), call.address(1)
        if not target.is_private and not source.is_private:  # all lanes read before any writes
            builder.add(Copy(held := builder.variable("a copy", size), source, size))
            source = held
        builder.add(Copy(target, source, size))


@_generic("memset memset.inline")
def _fill(call: Call) -> None:
    target, size = call.address(0), call.operand(2).number
    if target.is_private and size:
        call.builder.add(Fill(target, call.operand(1), size))
    else:
        call.builder.add(BulkAccess("fill_memory", [_flat(call, 0), call.operand(1), call.operand(2)]))


def _flat(call: Call, index: int) -> Operand:
    return call.builder.as_operand(call.address(index), I64)


@model("printf_begin fprintf_stdout_begin fprintf_stderr_begin", "__ockl_")
def _begin_message(call: Call) -> Operand:
    return call.builder.compute(I64, [], lambda c: c.call(I64, "begin_message", WAVE))


@model("printf_append_args fprintf_append_args", "__ockl_")
def _append_words(call: Call) -> Operand:
    message, _, *words = call.operands
    for word in words[: call.number(1)]:
        call.builder.add(Effect([message, word], lambda c, *terms: c.call(VOID, "log_word", WAVE, *terms)))
    return message


@model("printf_append_string_n fprintf_append_string_n", "__ockl_")
def _append_string(call: Call) -> Operand:
    site = call.builder.site

    def log(code: LaneCode, *terms: Term) -> None:
        code.runtime("log_string", site, *terms)

    call.builder.add(Effect(call.operands[:3], log))
    return call.operand(0)
