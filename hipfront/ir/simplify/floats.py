"""Floating-point arithmetic and comparisons, under the flags that each instruction has."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from hipfront.ir import folding
from hipfront.ir.constants import Constant, Value, is_same, number, poison, zero
from hipfront.ir.effects import intrinsic_name
from hipfront.ir.instructions import Instruction
from hipfront.ir.simplify.matching import operands_of, real, width_of
from hipfront.ir.types import FloatType, scalar_of

_SWAPPED = str.maketrans("lg", "gl")
_NEVER_CANCELS = 0.25  # a sum with such a term is not subnormal, so it is not flushed to -0 either


def allows(instruction: Instruction, *flags: str) -> bool:
    words = instruction.detail.split()
    return "fast" in words or all(flag in words for flag in flags)


def _is_zero(value: Value, sign: int) -> bool:
    constant = real(value)
    return constant is not None and constant == 0 and math.copysign(1, constant) == sign


def _is_never_negative(value: Value) -> bool:
    """It may still be -0 or NaN."""
    return bool(operands_of(value, "uitofp")) or intrinsic_name(value) in (
        "fabs",
        "sqrt",
        "exp",
        "exp2",
        "exp10",
    )


def _is_finite_whole(value: Value) -> bool:
    source, type = operands_of(value, "sitofp", "uitofp"), scalar_of(value.type)
    return bool(source) and isinstance(type, FloatType) and width_of(source[0]) <= type.format.max_exponent


def _is_never_minus_zero(value: Value) -> bool:
    if not isinstance(value, Instruction) or allows(value, "nsz"):
        return False
    if any(abs(real(term) or 0) >= _NEVER_CANCELS for term in operands_of(value, "fadd", "fsub")):
        return True
    return value.opname in ("sitofp", "uitofp") or intrinsic_name(value) in ("fabs", "exp", "exp2", "exp10")


def special_result(instruction: Instruction, operands: Sequence[Value]) -> Value | None:
    """What a poison, NaN or forbidden operand makes of any arithmetic."""
    if any(operand.ref == "poison" for operand in operands):
        return poison(instruction.type)
    for operand in operands:
        constant = math.nan if operand.ref == "undef" else real(operand)
        if constant is not None and not math.isfinite(constant):
            if allows(instruction, "nnan" if math.isnan(constant) else "ninf"):
                return poison(instruction.type)
            if math.isnan(constant):
                return number(instruction.type, constant + 0.0)  # which quiets it
    return None


def _undone(value: Value, opname: str, other: Value) -> Value | None:
    """x, given `x opname other`."""
    operands = operands_of(value, opname)
    if operands and opname in ("fadd", "fmul") and is_same(operands[0], other):
        return operands[1]
    return operands[0] if operands and is_same(operands[1], other) else None


def _adds_nothing(i: Instruction, value: Value, term: Value, sign: int) -> bool:
    """-0 + +0 is +0, so only -0 leaves every value as it is."""
    return _is_zero(term, -sign) or (
        _is_zero(term, sign) and (allows(i, "nsz") or _is_never_minus_zero(value))
    )


def _add(i: Instruction, left: Value, right: Value) -> Value | None:
    if _adds_nothing(i, left, right, 1):
        return left
    if allows(i, "nnan") and real(right) in (math.inf, -math.inf):
        return right
    return _undone(left, "fsub", right) if allows(i, "nsz", "reassoc") else None


def _subtract(i: Instruction, left: Value, right: Value) -> Value | None:
    if _adds_nothing(i, left, right, -1):
        return left
    if (
        (negated := operands_of(right, "fneg"))
        and real(left) == 0
        and (_is_zero(left, -1) or allows(i, "nsz"))
    ):
        return negated[0]
    if not allows(i, "nsz", "reassoc"):
        return None
    inner = operands_of(right, "fsub")
    return inner[1] if inner and is_same(inner[0], left) else _undone(left, "fadd", right)


def _multiply(i: Instruction, left: Value, right: Value) -> Value | None:
    if real(right) == 1:
        return left
    if real(right) != 0:
        return None
    if allows(i, "nnan", "nsz"):
        return zero(i.type)
    return right if operands_of(left, "uitofp") and _is_finite_whole(left) else None


def _divide(i: Instruction, left: Value, right: Value) -> Value | None:
    if real(right) == 1:
        return left
    if real(left) == 0 and allows(i, "nnan", "nsz"):
        return zero(i.type)
    if real(right) == 0 and allows(i, "nnan", "ninf"):
        return poison(i.type)
    return _undone(left, "fmul", right) if allows(i, "nnan", "reassoc") else None


def _remainder(i: Instruction, left: Value, right: Value) -> Value | None:
    return left if real(left) == 0 and allows(i, "nnan") else None


RULES: dict[str, Callable[[Instruction, Value, Value], Value | None]] = {
    "fadd": _add,
    "fsub": _subtract,
    "fmul": _multiply,
    "fdiv": _divide,
    "frem": _remainder,
}


def binary(instruction: Instruction) -> Value | None:
    opname, (left, right) = instruction.opname, instruction.operands
    if isinstance(left, Constant):
        if isinstance(right, Constant):
            return folding.binary(opname, left, right)
        if opname in ("fadd", "fmul"):
            left, right = right, left
    return special_result(instruction, (left, right)) or RULES[opname](instruction, left, right)


def negate(instruction: Instruction) -> Value | None:
    value = instruction.operands[0]
    return (
        folding.negate(value) if isinstance(value, Constant) else next(iter(operands_of(value, "fneg")), None)
    )


def _holds(instruction: Instruction, predicate: str, value: Value, limit: float | None) -> bool | None:
    if limit is not None and math.isnan(limit):
        return predicate[0] == "u"
    is_finite = _is_finite_whole(value) and limit is not None and limit in (0, math.inf, -math.inf)
    is_ordered = is_finite or (allows(instruction, "nnan") and (limit is None or not -math.inf < limit < 0))
    if predicate in ("ord", "uno"):
        return predicate == "ord" if is_ordered else None
    if limit is None:
        return None
    low, high = 0.0 if _is_never_negative(value) else -math.inf, math.inf
    if (is_finite or allows(instruction, "ninf")) and math.isinf(limit):
        low = high = 0.0
    relation = folding.RELATIONS[predicate[1:]]
    answers = {relation(sample, limit) for sample in (low, high, min(max(limit, low), high))}
    if not is_ordered:
        answers.add(predicate[0] == "u")
    return answers.pop() if len(answers) == 1 else None


def compare(instruction: Instruction) -> Value | None:
    predicate, (left, right) = instruction.detail.split()[-1], instruction.operands
    if isinstance(left, Constant):
        if isinstance(right, Constant):
            return folding.compare(predicate, left, right)
        predicate, left, right = predicate.translate(_SWAPPED), right, left
    if right.ref == "poison":
        return poison(instruction.type)
    answer = _holds(instruction, predicate, left, real(right))
    return None if answer is None else number(instruction.type, answer)
