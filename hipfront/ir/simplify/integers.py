"""Integer arithmetic. A rule may try other operations, to a small depth, but never makes an instruction."""

from __future__ import annotations

from collections.abc import Callable

from hipfront.ir import folding
from hipfront.ir.constants import Constant, Value, is_same, number, poison, zero
from hipfront.ir.simplify.matching import integer, inverted, operands_of, width_of
from hipfront.ir.simplify.ranges import bounds, known_bits, viewed

DEPTH = 3
_COMMUTATIVE = ("add", "mul", "and", "or", "xor")
_IDENTITIES = {"add": 0, "or": 0, "xor": 0, "mul": 1, "and": -1}
_ABSORBING = {"mul": 0, "and": 0, "or": -1}


def _is(value: Value, wanted: int | None) -> bool:
    constant = integer(value)
    return constant is not None and wanted is not None and constant.value == wanted & constant.type.mask


def _regrouped(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    """(a op b) op c, where b op c is simpler."""
    for group, other in ((left, right), (right, left)):
        operands = operands_of(group, opname)
        for a, b in (operands, operands[::-1]) if operands else ():
            inner = binary(opname, b, other, depth)
            if inner and (result := group if is_same(inner, b) else binary(opname, a, inner, depth)):
                return result
    return None


def _keeps_shifted_bits(value: Value, mask: Value) -> bool:
    operands, kept = operands_of(value, "shl", "lshr"), integer(mask)
    if not operands or not kept or not (amount := integer(operands[1])) or amount.value >= kept.type.width:
        return False
    ones = kept.type.mask
    possible = ones << amount.value & ones if operands_of(value, "shl") else ones >> amount.value
    return not possible & ~kept.value


def _commutative(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    if isinstance(left, Constant):
        left, right = right, left
    if _is(right, _IDENTITIES[opname]) or (opname == "and" and _keeps_shifted_bits(left, right)):
        return left
    if _is(right, _ABSORBING.get(opname)):
        return right
    if right.ref == "undef":
        return number(left.type, _ABSORBING[opname]) if opname in _ABSORBING else right
    if left is right and opname in ("and", "or", "xor"):
        return zero(left.type) if opname == "xor" else left
    for a, b in ((left, right), (right, left)):
        if inverted(a) is b and opname != "mul":
            return number(left.type, 0 if opname == "and" else -1)
        undone = operands_of(a, "sub") if opname == "add" else ()
        if opname == "mul":
            undone = operands_of(a, "sdiv", "udiv", flag="exact")
        if undone and is_same(undone[1], b):
            return undone[0]
        dual = operands_of(a, {"and": "or", "or": "and"}.get(opname, ""))
        if any(is_same(operand, b) for operand in dual):
            return b
    return _regrouped(opname, left, right, depth - 1) if depth else None


def _subtract(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    if _is(right, 0):
        return left
    if is_same(left, right):
        return zero(left.type)
    # Each attempt is a difference to try first, and what then remains to be done with it.
    attempts: list[tuple[Value, Value, str, Value]] = []
    if terms := operands_of(left, "add"):
        attempts += [(b, right, "add", a) for a, b in (terms, terms[::-1])]
    if terms := operands_of(right, "add"):
        attempts += [(left, a, "sub", b) for a, b in (terms, terms[::-1])]
    if terms := operands_of(right, "sub"):
        attempts.append((left, terms[0], "add", terms[1]))
    for a, b, operation, rest in attempts if depth else ():
        if (inner := binary("sub", a, b, depth - 1)) and (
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
    if narrow := operands_of(dividend, "zext", "sext"):
        low, high = viewed(None, width_of(narrow[0]), bool(operands_of(dividend, "sext")))
    else:
        low, high = viewed(bounds(dividend), width_of(dividend), True)
    return -abs(constant.signed) < low and high < abs(constant.signed)


def _divide(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    def result(quotient: Value, remainder: Value) -> Value:
        return quotient if opname.endswith("div") else remainder

    is_signed, nothing = opname[0] == "s", zero(left.type)
    divisor = known_bits(right).possible
    if not divisor or right.ref == "undef":
        return poison(left.type)
    if _is(left, 0) or left.ref == "undef":
        return nothing
    if left is right:
        return result(number(left.type, 1), nothing)
    if divisor == 1:
        return result(left, nothing)
    if factors := operands_of(left, "mul", flag="nsw" if is_signed else "nuw"):
        for a, b in (factors, factors[::-1]):
            if is_same(b, right):
                return result(a, nothing)
        factor, modulus = integer(factors[1]), integer(right)
        rest = factor and modulus and opname.endswith("rem") and folding.binary(opname, factor, modulus)
        if rest and rest.is_zero:
            return nothing
    earlier = operands_of(left, opname[0] + "rem")
    if opname.endswith("rem") and earlier and is_same(earlier[1], right):
        return left
    return result(nothing, left) if _is_smaller(left, right, is_signed) else None


def _is_all_sign(value: Value) -> bool:
    is_mask = [width_of(narrow) for narrow in operands_of(value, "sext")] == [1]
    return is_mask or _is(value, -1) or not known_bits(value).possible


def _shift(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    width, amount = width_of(left), known_bits(right)
    if _is(left, 0):
        return left
    if amount.sure >= width or right.ref == "undef":
        return poison(left.type)
    if not amount.possible & (1 << (width - 1).bit_length()) - 1:
        return left
    if left.ref == "undef":
        return zero(left.type)
    if opname == "ashr" and _is_all_sign(left):
        return left
    if opname == "shl":
        undone = operands_of(left, "lshr", "ashr", flag="exact")
    else:
        undone = operands_of(left, "shl", flag="nsw" if opname == "ashr" else "nuw")
    return undone[0] if undone and is_same(undone[1], right) else None


RULES: dict[str, Callable[[str, Value, Value, int], Value | None]] = {
    **dict.fromkeys(_COMMUTATIVE, _commutative),
    **dict.fromkeys(("sdiv", "udiv", "srem", "urem"), _divide),
    **dict.fromkeys(("shl", "lshr", "ashr"), _shift),
    "sub": _subtract,
}


def _over_select(opname: str, left: Value, right: Value, depth: int) -> Value | None:
    """An operation that gives one value for both arms, or changes neither."""
    choice = left if operands_of(left, "select") else right
    arms = operands_of(choice, "select")[1:]
    if not arms:
        return None
    then, otherwise = (
        binary(opname, arm, right, depth) if choice is left else binary(opname, left, arm, depth)
        for arm in arms
    )
    if not then or not otherwise:
        return None
    if is_same(then, otherwise):
        return then
    return choice if is_same(then, arms[0]) and is_same(otherwise, arms[1]) else None


def binary(opname: str, left: Value, right: Value, depth: int = DEPTH) -> Value | None:
    if isinstance(left, Constant) and isinstance(right, Constant):
        return folding.binary(opname, left, right)
    if "poison" in (left.ref, right.ref):
        return poison(left.type)
    simpler = RULES[opname](opname, left, right, depth)
    if simpler or not depth or opname in ("add", "sub", "xor"):
        return simpler
    return _over_select(opname, left, right, depth - 1)
