"""What LLVM's IR builder makes of an instruction whose operands are all constants.

Each function returns None where LLVM would leave the instruction in place.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from typing import Final

from hipfront.ir import predicates
from hipfront.ir.constants import (
    FALSE,
    TRUE,
    Arithmetic,
    Conversion,
    Filled,
    Float,
    Int,
    Offset,
    aggregate,
    is_poison,
    is_undef,
    is_undefined,
    items_of,
    number,
    poison,
    undef,
    zero,
)
from hipfront.ir.module import GlobalValue, GlobalVariable, Linkage
from hipfront.ir.operations import INBOUNDS, NUW, Flags, Op, OpFlag, Predicate
from hipfront.ir.types import (
    I1,
    PTR,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    member_type,
    scalar_of,
    shaped_like,
    vector_type,
)
from hipfront.ir.values import Constant
from hipfront.source.integers import truncated_quotient

WRAPPING: Final[dict[Op, Callable[[int, int], int]]] = {
    Op.ADD: operator.add,
    Op.SUB: operator.sub,
    Op.MUL: operator.mul,
    Op.AND: operator.and_,
    Op.OR: operator.or_,
    Op.XOR: operator.xor,
}
_FLOAT_OPERATORS: Final = {Op.FADD: "+", Op.FSUB: "-", Op.FMUL: "*", Op.FDIV: "/", Op.FREM: "%"}
_WEAK: Final = (Linkage.WEAK, Linkage.WEAK_ODR, Linkage.EXTERN_WEAK)
_SIGNED: Final = frozenset((Op.SDIV, Op.SREM, Op.SEXT, Op.SITOFP))


def by_lane(type: Type, fold: Callable[..., Constant | None], *vectors: Constant) -> Constant | None:
    lanes = [items for vector in vectors if (items := items_of(vector))]
    if len(lanes) < len(vectors):
        return None
    results = [result for operands in zip(*lanes, strict=True) if (result := fold(*operands))]
    return aggregate(type, results) if len(results) == len(lanes[0]) else None


def _integer_result(opcode: Op, left: Int, right: Int) -> int | None:
    if opcode in WRAPPING:
        return WRAPPING[opcode](left.value, right.value)
    if opcode in (Op.SHL, Op.LSHR, Op.ASHR):
        if right.value >= left.width:
            return None
        if opcode == Op.SHL:
            return left.value << right.value
        return (left.signed if opcode == Op.ASHR else left.value) >> right.value
    a, b = (left.signed, right.signed) if opcode in _SIGNED else (left.value, right.value)
    if b == 0 or (b == -1 and a == -(1 << left.width - 1)):
        return None
    quotient = truncated_quotient(a, b)
    return quotient if opcode in (Op.SDIV, Op.UDIV) else a - quotient * b


def binary(opcode: Op, left: Constant, right: Constant) -> Constant | None:
    if isinstance(left, Int) and isinstance(right, Int):
        result = _integer_result(opcode, left, right)
        return poison(left.type) if result is None else Int(left.type, result)
    if isinstance(left, Float) and isinstance(right, Float):
        return Float(left.type, left.format.apply(_FLOAT_OPERATORS[opcode], left.value, right.value))
    if is_poison(left) or is_poison(right):
        return poison(left.type)
    if isinstance(left.type, VectorType):
        return by_lane(left.type, lambda a, b: binary(opcode, a, b), left, right)
    if opcode == Op.SUB and isinstance(left, Conversion) and isinstance(right, Conversion):
        (a, a_offset), (b, b_offset) = split_offset(left.operand), split_offset(right.operand)
        if a.ref == b.ref:
            return number(left.type, a_offset - b_offset)
    if opcode in (Op.ADD, Op.SUB, Op.XOR):
        return left if right.is_zero else Arithmetic(opcode, left, right)
    return None


def negate(value: Constant) -> Constant | None:
    if isinstance(value, Float):
        return Float(value.type, -value.value)
    return value if is_undefined(value) else by_lane(value.type, negate, value)


def is_subnormal(value: Constant) -> bool:
    """How such a number compares depends on the function's denormal mode."""
    return isinstance(value, Float) and 0 < abs(value.value) < 2.0 ** (1 - value.format.max_exponent)


def split_offset(address: Constant) -> tuple[Constant, int]:
    return (address.base, address.offset) if isinstance(address, Offset) else (address, 0)


def compare(predicate: Predicate, left: Constant, right: Constant) -> Constant | None:
    if is_poison(left) or is_poison(right):
        return poison(shaped_like(left.type, I1))
    if isinstance(left.type, VectorType):
        return by_lane(shaped_like(left.type, I1), lambda a, b: compare(predicate, a, b), left, right)
    if isinstance(left, Float) and isinstance(right, Float):
        if math.isnan(left.value) or math.isnan(right.value):
            return Int(I1, predicates.holds_for_nan(predicate))
        return Int(I1, predicates.holds(predicate, left.value, right.value))
    if predicate in (Predicate.UNO, Predicate.ORD) or is_undefined(left) or is_undefined(right):
        return None
    if isinstance(left, Int) and isinstance(right, Int):
        if predicates.is_signed(predicate):
            return Int(I1, predicates.holds(predicate, left.signed, right.signed))
        return Int(I1, predicates.holds(predicate, left.value, right.value))
    (a, a_offset), (b, b_offset) = split_offset(left), split_offset(right)
    if a.ref == b.ref:
        return Int(I1, predicates.holds(predicate, a_offset, b_offset))
    if predicates.is_equality(predicate) and all(_is_definite_address(side) for side in (left, right)):
        return TRUE if predicate == Predicate.NE else FALSE
    return None


def _is_definite_address(value: Constant) -> bool:
    if isinstance(value, GlobalValue):
        return value.type is PTR and value.linkage_type not in _WEAK
    return value.is_zero


def bits_of(value: Constant) -> tuple[int, int] | None:
    """A constant's bits and their count, lane 0 lowest."""
    if isinstance(value, Int):
        return value.value, value.width
    if isinstance(value, Float):
        return value.format.to_bits(value.value), value.format.bits
    bits = count = 0
    for lane in items_of(value) or ():
        if not (part := bits_of(lane)):
            return None
        bits |= part[0] << count
        count += part[1]
    return (bits, count) if count else None


def from_bits(type: Type, bits: int) -> Constant:
    if isinstance(type, VectorType):
        width = type.element.width if isinstance(type.element, IntType) else type.element.size * 8
        return aggregate(type, [from_bits(type.element, bits >> i * width) for i in range(type.count)])
    if isinstance(type, FloatType):
        return Float(type, type.format.from_bits(bits & (1 << type.format.bits) - 1))
    return number(type, bits)


def _convert_number(opcode: Op, value: Int | Float, type: Type) -> Constant:
    if isinstance(value, Int):
        whole = value.signed if opcode in _SIGNED else value.value
        return number(type, type.format.from_ratio(whole) if isinstance(type, FloatType) else whole)
    if isinstance(type, FloatType):
        return number(type, type.format.round(value.value))
    assert isinstance(type, IntType)
    low = -(1 << type.width - 1) if opcode == Op.FPTOSI else 0
    fits = math.isfinite(value.value) and low <= int(value.value) <= low + type.mask
    return Int(type, int(value.value)) if fits else poison(type)


def cast(opcode: Op, value: Constant, type: Type) -> Constant | None:
    if isinstance(value, Int) and isinstance(type, IntType):
        return _convert_number(opcode, value, type)
    if isinstance(value, Filled) and not value.is_zero:
        extends = is_undef(value) and opcode in (Op.ZEXT, Op.SEXT, Op.UITOFP, Op.SITOFP)
        return zero(type) if extends else Filled(type, value.filler)
    if opcode == Op.ADDRSPACECAST:
        if isinstance(value, Conversion) and value.opcode == opcode:
            value = value.operand
        return value if value.type is type else Conversion(opcode, value, type)
    if value.is_zero:
        return zero(type)
    if opcode == Op.BITCAST:
        bits = bits_of(value)
        return from_bits(type, bits[0]) if bits else Conversion(opcode, value, type)
    if isinstance(type, VectorType):
        return by_lane(type, lambda lane: cast(opcode, lane, scalar_of(type)), value)
    if opcode == Op.PTRTOINT and isinstance(value, Conversion) and isinstance(value.operand, Int):
        return number(type, value.operand.value)
    if opcode == Op.TRUNC and isinstance(value, Conversion) and value.opcode == Op.PTRTOINT:
        return Conversion(Op.PTRTOINT, value.operand, type)
    if opcode == Op.INTTOPTR and isinstance(value, Conversion) and value.operand.type is type:
        return value.operand if value.type.size >= type.size else Conversion(opcode, value, type)
    if opcode != Op.INTTOPTR and isinstance(value, (Int, Float)):
        return _convert_number(opcode, value, type)
    is_expression = opcode in (Op.INTTOPTR, Op.PTRTOINT, Op.PTRTOADDR, Op.TRUNC)
    return Conversion(opcode, value, type) if is_expression else None


def element_offset(source: Type, indices: Sequence[int]) -> int:
    offset = indices[0] * source.size
    for index in indices[1:]:
        offset += (
            source.offsets[index] if isinstance(source, StructType) else index * member_type(source, 0).size
        )
        source = member_type(source, index)
    return offset


def offset_address(base: Constant, offset: int, flags: Flags) -> Constant:
    if not offset or is_undefined(base):
        return base
    if isinstance(base, Offset):
        flags &= base.flags
        offset += base.offset
        base = base.base
    assert isinstance(base.type, PointerType)
    if base.is_zero or (isinstance(base, Conversion) and isinstance(base.operand, Int)):
        start = base.operand.value if isinstance(base, Conversion) and isinstance(base.operand, Int) else 0
        return cast(Op.INTTOPTR, Int(base.type.index_type, start + offset), base.type) or base
    if isinstance(base, GlobalVariable) and 0 <= offset <= base.value_type.size:
        flags |= INBOUNDS
    if OpFlag.INBOUNDS in flags and offset >= 0:
        flags |= NUW
    return Offset(base, offset, flags) if offset else base


def select(condition: Constant, then: Constant, otherwise: Constant) -> Constant | None:
    if isinstance(condition, Int):
        return then if condition.value else otherwise
    if isinstance(condition.type, VectorType):
        return by_lane(then.type, select, condition, then, otherwise)
    return poison(then.type) if is_poison(condition) else None


def extract(whole: Constant, index: int) -> Constant | None:
    items = items_of(whole)
    if items is None:
        return None
    return items[index] if index < len(items) else poison(member_type(whole.type, 0))


def insert(whole: Constant, item: Constant, index: int) -> Constant | None:
    items = items_of(whole)
    if items is None:
        return None
    if index >= len(items):
        return poison(whole.type)
    return aggregate(whole.type, [*items[:index], item, *items[index + 1 :]])


def shuffle(left: Constant, right: Constant, mask: Sequence[int]) -> Constant | None:
    a, b, element = items_of(left), items_of(right), scalar_of(left.type)
    if a is None or b is None:
        return None
    lanes = [*a, *b]
    return aggregate(vector_type(element, len(mask)), [lanes[i] if i >= 0 else undef(element) for i in mask])
