"""Comparisons of integers and pointers."""

from __future__ import annotations

from hipfront.ir import folding, predicates
from hipfront.ir.constants import Int, is_poison, is_same, is_undef, number, poison
from hipfront.ir.instructions import PhiInst
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.passes.simplify.integers import DEPTH
from hipfront.ir.passes.simplify.matching import integer, inverted, operands_of, width_of
from hipfront.ir.passes.simplify.ranges import Bounds, bounds, is_nonzero, known_bits, viewed
from hipfront.ir.types import I1, shaped_like
from hipfront.ir.values import Constant, Value


def _holds(predicate: Predicate, known: Bounds | None, limit: Int) -> bool | None:
    """The answer, if it is the same for every value within the bounds."""
    if predicates.is_equality(predicate):
        if known and (limit.value - known[0]) & limit.mask > known[1] - known[0]:
            return predicate == Predicate.NE
        return predicate == Predicate.EQ if known and known[0] == known[1] else None
    is_signed = predicates.is_signed(predicate)
    answers = {
        predicates.holds(predicate, end, limit.signed if is_signed else limit.value)
        for end in viewed(known, limit.width, is_signed)
    }
    return answers.pop() if len(answers) == 1 else None


def _of_truth_value(predicate: Predicate, value: Value, limit: Int) -> Value | None:
    if_false, if_true = (_holds(predicate, (bit, bit), limit) for bit in (0, 1))
    return None if if_false == if_true else value if if_true else inverted(value)


def _of_extended(predicate: Predicate, left: Value, right: Value, depth: int) -> Value | bool | None:
    """Compares before the extension, if the other side fits there."""
    opcode = Op.ZEXT if operands_of(left, Op.ZEXT) else Op.SEXT
    narrow, is_signed = operands_of(left, opcode)[0], opcode == Op.SEXT
    inner = predicate if is_signed else predicates.unsigned(predicate)
    if (others := operands_of(right, opcode)) and others[0].type is narrow.type:
        return compare(inner, narrow, others[0], depth)
    if not (limit := integer(right)):
        return None
    low, high = viewed(None, width_of(narrow), is_signed)
    if low <= limit.signed <= high:
        return compare(inner, narrow, number(narrow.type, limit.value), depth)
    return _holds(predicate, (low, high), limit)


def _over_choice(predicate: Predicate, left: Value, right: Value, depth: int) -> Value | None:
    selected = operands_of(left, Op.SELECT)
    arms = left.operands[::2] if isinstance(left, PhiInst) and isinstance(right, Constant) else selected[1:]
    answers = [answer for arm in arms if (answer := compare(predicate, arm, right, depth))]
    if not arms or len(answers) < len(arms):
        return None
    if all(is_same(answer, answers[0]) for answer in answers):
        return answers[0] if selected or isinstance(answers[0], Constant) else None
    if selected and selected[0].type is answers[0].type:
        truths = [truth.value if (truth := integer(answer)) else None for answer in answers]
        return selected[0] if truths == [1, 0] else inverted(selected[0]) if truths == [0, 1] else None
    return None


def _with_constant(predicate: Predicate, left: Value, limit: Int) -> Value | bool | None:
    if limit.type is I1 and (same := _of_truth_value(predicate, left, limit)):
        return same
    answer = _holds(predicate, bounds(left), limit)
    if answer is not None or not limit.is_zero:
        return answer
    least, greatest = known_bits(left)
    if is_nonzero(left):
        return _holds(predicate, (max(least, 1), max(greatest, 1)), limit)
    return _holds(predicate, (least, greatest), limit) if predicates.is_signed(predicate) else None


def _differ(left: Value, right: Value) -> bool:
    a, b = known_bits(left), known_bits(right)
    return bool(a.sure & ~b.possible or b.sure & ~a.possible)


def _answer(predicate: Predicate, left: Value, right: Value, depth: int) -> Value | bool | None:
    if left is right or is_undef(right):
        return predicates.holds(predicate, 0, 0)
    if (limit := integer(right)) and (answer := _with_constant(predicate, left, limit)) is not None:
        return answer
    if depth and operands_of(left, Op.ZEXT, Op.SEXT):
        answer = _of_extended(predicate, left, right, depth - 1)
        if answer is not None:
            return answer
    if predicates.is_equality(predicate) and _differ(left, right):
        return predicate == Predicate.NE
    if operands_of(right, Op.SELECT):
        predicate, left, right = predicates.swapped(predicate), right, left
    return _over_choice(predicate, left, right, depth - 1) if depth else None


def compare(predicate: Predicate, left: Value, right: Value, depth: int = DEPTH) -> Value | None:
    type = shaped_like(left.type, I1)
    if isinstance(left, Constant):
        if isinstance(right, Constant):
            return folding.compare(predicate, left, right)
        predicate, left, right = predicates.swapped(predicate), right, left
    if is_poison(right):
        return poison(type)
    answer = _answer(predicate, left, right, depth)
    return number(type, answer) if isinstance(answer, bool) else answer
