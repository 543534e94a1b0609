"""Floating-point arithmetic and comparisons, under the flags that each instruction has."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Final

from hipfront.ir import folding, predicates
from hipfront.ir.constants import is_poison, is_same, is_undef, number, poison, zero
from hipfront.ir.instructions import CompareInst, Instruction
from hipfront.ir.operations import Op, OpFlag, Predicate
from hipfront.ir.passes.effects import intrinsic_name
from hipfront.ir.passes.simplify.matching import operands_of, real, width_of
from hipfront.ir.types import FloatType, scalar_of
from hipfront.ir.values import Constant, Value

_NEVER_CANCELS: Final = 0.25  # a sum with such a term is not subnormal, so it is not flushed to -0 either


def allows(instruction: Instruction, *flags: OpFlag) -> bool:
    return instruction.flag_set.issuperset(flags)


def _is_zero(value: Value, sign: int) -> bool:
    constant = real(value)
    return constant is not None and constant == 0 and math.copysign(1, constant) == sign


def _is_never_negative(value: Value) -> bool:
    """It may still be -0 or NaN."""
    return bool(operands_of(value, Op.UITOFP)) or intrinsic_name(value) in (
        "fabs",
        "sqrt",
        "exp",
        "exp2",
        "exp10",
    )


def _is_finite_whole(value: Value) -> bool:
    source, type = operands_of(value, Op.SITOFP, Op.UITOFP), scalar_of(value.type)
    return bool(source) and isinstance(type, FloatType) and width_of(source[0]) <= type.format.max_exponent


def _is_never_minus_zero(value: Value) -> bool:
    if not isinstance(value, Instruction) or allows(value, OpFlag.NSZ):
        return False
    if any(abs(real(term) or 0) >= _NEVER_CANCELS for term in operands_of(value, Op.FADD, Op.FSUB)):
        return True
    return value.opcode in (Op.SITOFP, Op.UITOFP) or intrinsic_name(value) in ("fabs", "exp", "exp2", "exp10")


def special_result(instruction: Instruction, operands: Sequence[Value]) -> Value | None:
    """What a poison, NaN or forbidden operand makes of any arithmetic."""
    if any(is_poison(operand) for operand in operands):
        return poison(instruction.type)
    for operand in operands:
        constant = math.nan if is_undef(operand) else real(operand)
        if constant is not None and not math.isfinite(constant):
            if allows(instruction, OpFlag.NNAN if math.isnan(constant) else OpFlag.NINF):
                return poison(instruction.type)
            if math.isnan(constant):
                return number(instruction.type, constant + 0.0)  # which quiets it
    return None


def _undone(value: Value, opcode: Op, other: Value) -> Value | None:
    """x, given `x opcode other`."""
    operands = operands_of(value, opcode)
    if operands and opcode in (Op.FADD, Op.FMUL) and is_same(operands[0], other):
        return operands[1]
    return operands[0] if operands and is_same(operands[1], other) else None


def _adds_nothing(i: Instruction, value: Value, term: Value, sign: int) -> bool:
    """-0 + +0 is +0, so only -0 leaves every value as it is."""
    return _is_zero(term, -sign) or (
        _is_zero(term, sign) and (allows(i, OpFlag.NSZ) or _is_never_minus_zero(value))
    )


def _add(i: Instruction, left: Value, right: Value) -> Value | None:
    if _adds_nothing(i, left, right, 1):
        return left
    if allows(i, OpFlag.NNAN) and real(right) in (math.inf, -math.inf):
        return right
    return _undone(left, Op.FSUB, right) if allows(i, OpFlag.NSZ, OpFlag.REASSOC) else None


def _subtract(i: Instruction, left: Value, right: Value) -> Value | None:
    if _adds_nothing(i, left, right, -1):
        return left
    if (
        (negated := operands_of(right, Op.FNEG))
        and real(left) == 0
        and (_is_zero(left, -1) or allows(i, OpFlag.NSZ))
    ):
        return negated[0]
    if not allows(i, OpFlag.NSZ, OpFlag.REASSOC):
        return None
    inner = operands_of(right, Op.FSUB)
    return inner[1] if inner and is_same(inner[0], left) else _undone(left, Op.FADD, right)


def _multiply(i: Instruction, left: Value, right: Value) -> Value | None:
    if real(right) == 1:
        return left
    if real(right) != 0:
        return None
    if allows(i, OpFlag.NNAN, OpFlag.NSZ):
        return zero(i.type)
    return right if operands_of(left, Op.UITOFP) and _is_finite_whole(left) else None


def _divide(i: Instruction, left: Value, right: Value) -> Value | None:
    if real(right) == 1:
        return left
    if real(left) == 0 and allows(i, OpFlag.NNAN, OpFlag.NSZ):
        return zero(i.type)
    if real(right) == 0 and allows(i, OpFlag.NNAN, OpFlag.NINF):
        return poison(i.type)
    return _undone(left, Op.FMUL, right) if allows(i, OpFlag.NNAN, OpFlag.REASSOC) else None


def _remainder(i: Instruction, left: Value, right: Value) -> Value | None:
    return left if real(left) == 0 and allows(i, OpFlag.NNAN) else None


RULES: Final[dict[Op, Callable[[Instruction, Value, Value], Value | None]]] = {
    Op.FADD: _add,
    Op.FSUB: _subtract,
    Op.FMUL: _multiply,
    Op.FDIV: _divide,
    Op.FREM: _remainder,
}


def binary(instruction: Instruction) -> Value | None:
    opcode, (left, right) = instruction.opcode, instruction.operands
    if isinstance(left, Constant):
        if isinstance(right, Constant):
            return folding.binary(opcode, left, right)
        if opcode in (Op.FADD, Op.FMUL):
            left, right = right, left
    return special_result(instruction, (left, right)) or RULES[opcode](instruction, left, right)


def negate(instruction: Instruction) -> Value | None:
    value = instruction.operands[0]
    return (
        folding.negate(value)
        if isinstance(value, Constant)
        else next(iter(operands_of(value, Op.FNEG)), None)
    )


def _holds(instruction: Instruction, predicate: Predicate, value: Value, limit: float | None) -> bool | None:
    if limit is not None and math.isnan(limit):
        return predicates.holds_for_nan(predicate)
    is_finite = _is_finite_whole(value) and limit is not None and limit in (0, math.inf, -math.inf)
    is_ordered = is_finite or (
        allows(instruction, OpFlag.NNAN) and (limit is None or not -math.inf < limit < 0)
    )
    if predicate in (Predicate.ORD, Predicate.UNO):
        return predicate == Predicate.ORD if is_ordered else None
    if limit is None:
        return None
    low, high = 0.0 if _is_never_negative(value) else -math.inf, math.inf
    if (is_finite or allows(instruction, OpFlag.NINF)) and math.isinf(limit):
        low = high = 0.0
    answers = {
        predicates.holds(predicate, sample, limit) for sample in (low, high, min(max(limit, low), high))
    }
    if not is_ordered:
        answers.add(predicates.holds_for_nan(predicate))
    return answers.pop() if len(answers) == 1 else None


def compare(instruction: CompareInst) -> Value | None:
    predicate, (left, right) = instruction.predicate, instruction.operands
    if isinstance(left, Constant):
        if isinstance(right, Constant):
            return folding.compare(predicate, left, right)
        predicate, left, right = predicates.swapped(predicate), right, left
    if is_poison(right):
        return poison(instruction.type)
    answer = _holds(instruction, predicate, left, real(right))
    return None if answer is None else number(instruction.type, answer)
