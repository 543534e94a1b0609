"""Integer arithmetic. A rule may try other operations, to a small depth, but never makes an instruction."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.ir import folding
from hipfront.ir.constants import is_poison, is_same, is_undef, number, poison, zero
from hipfront.ir.operations import Op, OpFlag
from hipfront.ir.passes.simplify.matching import integer, inverted, operands_of, width_of
from hipfront.ir.passes.simplify.ranges import bounds, known_bits, viewed
from hipfront.ir.values import Constant, Value

DEPTH: Final = 3
_COMMUTATIVE: Final = (Op.ADD, Op.MUL, Op.AND, Op.OR, Op.XOR)
_IDENTITIES: Final = {Op.ADD: 0, Op.OR: 0, Op.XOR: 0, Op.MUL: 1, Op.AND: -1}
_DUALS: Final = {Op.AND: Op.OR, Op.OR: Op.AND}
_ABSORBING: Final = {Op.MUL: 0, Op.AND: 0, Op.OR: -1}


def _is(value: Value, wanted: int | None) -> bool:
    constant = integer(value)
    return constant is not None and wanted is not None and constant.value == wanted & constant.mask


def _regrouped(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    """(a op b) op c, where b op c is simpler."""
    for group, other in ((left, right), (right, left)):
        operands = operands_of(group, opcode)
        for a, b in (operands, operands[::-1]) if operands else ():
            inner = binary(opcode, b, other, depth)
            if inner and (result := group if is_same(inner, b) else binary(opcode, a, inner, depth)):
                return result
    return None


def _keeps_shifted_bits(value: Value, mask: Value) -> bool:
    operands, kept = operands_of(value, Op.SHL, Op.LSHR), integer(mask)
    if not operands or not kept or not (amount := integer(operands[1])) or amount.value >= kept.width:
        return False
    ones = kept.mask
    possible = ones << amount.value & ones if operands_of(value, Op.SHL) else ones >> amount.value
    return not possible & ~kept.value


def _commutative(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    if isinstance(left, Constant):
        left, right = right, left
    if _is(right, _IDENTITIES[opcode]) or (opcode == Op.AND and _keeps_shifted_bits(left, right)):
        return left
    if _is(right, _ABSORBING.get(opcode)):
        return right
    if is_undef(right):
        return number(left.type, _ABSORBING[opcode]) if opcode in _ABSORBING else right
    if left is right and opcode in (Op.AND, Op.OR, Op.XOR):
        return zero(left.type) if opcode == Op.XOR else left
    for a, b in ((left, right), (right, left)):
        if inverted(a) is b and opcode != Op.MUL:
            return number(left.type, 0 if opcode == Op.AND else -1)
        undone = operands_of(a, Op.SUB) if opcode == Op.ADD else ()
        if opcode == Op.MUL:
            undone = operands_of(a, Op.SDIV, Op.UDIV, flag=OpFlag.EXACT)
        if undone and is_same(undone[1], b):
            return undone[0]
        dual = operands_of(a, _DUALS[opcode]) if opcode in _DUALS else ()
        if any(is_same(operand, b) for operand in dual):
            return b
    return _regrouped(opcode, left, right, depth - 1) if depth else None


def _subtract(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    if _is(right, 0):
        return left
    if is_same(left, right):
        return zero(left.type)
    # Each attempt is a difference to try first, and what then remains to be done with it.
    attempts: list[tuple[Value, Value, Op, Value]] = []
    if terms := operands_of(left, Op.ADD):
        attempts += [(b, right, Op.ADD, a) for a, b in (terms, terms[::-1])]
    if terms := operands_of(right, Op.ADD):
        attempts += [(left, a, Op.SUB, b) for a, b in (terms, terms[::-1])]
    if terms := operands_of(right, Op.SUB):
        attempts.append((left, terms[0], Op.ADD, terms[1]))
    for a, b, operation, rest in attempts if depth else ():
        if (inner := binary(Op.SUB, a, b, depth - 1)) and (
            result := binary(operation, inner, rest, depth - 1)
        ):
            return result
    return None


def _is_smaller(dividend: Value, divisor: Value, is_signed: bool) -> bool:
    """In magnitude, so that the quotient is 0."""
    if not (constant := integer(divisor)):
        return False
    if not is_signed:
        greatest = viewed(bounds(dividend), width_of(dividend), False)[1]
        return min(known_bits(dividend).possible, greatest) < constant.value
    if narrow := operands_of(dividend, Op.ZEXT, Op.SEXT):
        low, high = viewed(None, width_of(narrow[0]), bool(operands_of(dividend, Op.SEXT)))
    else:
        low, high = viewed(bounds(dividend), width_of(dividend), True)
    return -abs(constant.signed) < low and high < abs(constant.signed)


def _divide(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    is_remainder = opcode in (Op.SREM, Op.UREM)

    def result(quotient: Value, remainder: Value) -> Value:
        return remainder if is_remainder else quotient

    is_signed, nothing = opcode in (Op.SDIV, Op.SREM), zero(left.type)
    divisor = known_bits(right).possible
    if not divisor or is_undef(right):
        return poison(left.type)
    if _is(left, 0) or is_undef(left):
        return nothing
    if left is right:
        return result(number(left.type, 1), nothing)
    if divisor == 1:
        return result(left, nothing)
    if factors := operands_of(left, Op.MUL, flag=OpFlag.NSW if is_signed else OpFlag.NUW):
        for a, b in (factors, factors[::-1]):
            if is_same(b, right):
                return result(a, nothing)
        factor, modulus = integer(factors[1]), integer(right)
        rest = factor and modulus and is_remainder and folding.binary(opcode, factor, modulus)
        if rest and rest.is_zero:
            return nothing
    earlier = operands_of(left, Op.SREM if is_signed else Op.UREM)
    if is_remainder and earlier and is_same(earlier[1], right):
        return left
    return result(nothing, left) if _is_smaller(left, right, is_signed) else None


def _is_all_sign(value: Value) -> bool:
    is_mask = [width_of(narrow) for narrow in operands_of(value, Op.SEXT)] == [1]
    return is_mask or _is(value, -1) or not known_bits(value).possible


def _shift(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    width, amount = width_of(left), known_bits(right)
    if _is(left, 0):
        return left
    if amount.sure >= width or is_undef(right):
        return poison(left.type)
    if not amount.possible & (1 << (width - 1).bit_length()) - 1:
        return left
    if is_undef(left):
        return zero(left.type)
    if opcode == Op.ASHR and _is_all_sign(left):
        return left
    if opcode == Op.SHL:
        undone = operands_of(left, Op.LSHR, Op.ASHR, flag=OpFlag.EXACT)
    else:
        undone = operands_of(left, Op.SHL, flag=OpFlag.NSW if opcode == Op.ASHR else OpFlag.NUW)
    return undone[0] if undone and is_same(undone[1], right) else None


RULES: Final[dict[Op, Callable[[Op, Value, Value, int], Value | None]]] = {
    **dict.fromkeys(_COMMUTATIVE, _commutative),
    **dict.fromkeys((Op.SDIV, Op.UDIV, Op.SREM, Op.UREM), _divide),
    **dict.fromkeys((Op.SHL, Op.LSHR, Op.ASHR), _shift),
    Op.SUB: _subtract,
}


def _over_select(opcode: Op, left: Value, right: Value, depth: int) -> Value | None:
    """An operation that gives one value for both arms, or changes neither."""
    choice = left if operands_of(left, Op.SELECT) else right
    arms = operands_of(choice, Op.SELECT)[1:]
    if not arms:
        return None
    then, otherwise = (
        binary(opcode, arm, right, depth) if choice is left else binary(opcode, left, arm, depth)
        for arm in arms
    )
    if not then or not otherwise:
        return None
    if is_same(then, otherwise):
        return then
    return choice if is_same(then, arms[0]) and is_same(otherwise, arms[1]) else None


def binary(opcode: Op, left: Value, right: Value, depth: int = DEPTH) -> Value | None:
    if isinstance(left, Constant) and isinstance(right, Constant):
        return folding.binary(opcode, left, right)
    if is_poison(left) or is_poison(right):
        return poison(left.type)
    simpler = RULES[opcode](opcode, left, right, depth)
    if simpler or not depth or opcode in (Op.ADD, Op.SUB, Op.XOR):
        return simpler
    return _over_select(opcode, left, right, depth - 1)
