"""What LLVM's IR builder makes of an instruction whose operands are all constants.

Each function returns None where LLVM would leave the instruction in place.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence

from hipfront.ir.constants import (
    FALSE,
    TRUE,
    Constant,
    Conversion,
    Filled,
    Float,
    Int,
    Offset,
    aggregate,
    is_undefined,
    items_of,
    number,
    poison,
    zero,
)
from hipfront.ir.module import Global
from hipfront.ir.types import (
    I1,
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

WRAPPING: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
_FLOAT_OPERATORS = {"fadd": "+", "fsub": "-", "fmul": "*", "fdiv": "/", "frem": "%"}
RELATIONS: dict[str, Callable[[float, float], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}


def by_lane(type: Type, fold: Callable[..., Constant | None], *vectors: Constant) -> Constant | None:
    lanes = [items for vector in vectors if (items := items_of(vector))]
    if len(lanes) < len(vectors):
        return None
    results = [result for operands in zip(*lanes, strict=True) if (result := fold(*operands))]
    return aggregate(type, results) if len(results) == len(lanes[0]) else None


def _integer_result(opname: str, left: Int, right: Int) -> int | None:
    if opname in WRAPPING:
        return WRAPPING[opname](left.value, right.value)
    if opname in ("shl", "lshr", "ashr"):
        if right.value >= left.type.width:
            return None
        if opname == "shl":
            return left.value << right.value
        return (left.signed if opname == "ashr" else left.value) >> right.value
    a, b = (left.signed, right.signed) if opname[0] == "s" else (left.value, right.value)
    if b == 0 or (b == -1 and a == -(1 << left.type.width - 1)):
        return None
    quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    return quotient if opname.endswith("div") else a - quotient * b


def binary(opname: str, left: Constant, right: Constant) -> Constant | None:
    if isinstance(left, Int) and isinstance(right, Int):
        result = _integer_result(opname, left, right)
        return poison(left.type) if result is None else Int(left.type, result)
    if isinstance(left, Float) and isinstance(right, Float):
        return Float(left.type, left.type.format.apply(_FLOAT_OPERATORS[opname], left.value, right.value))
    if "poison" in (left.ref, right.ref):
        return poison(left.type)
    if isinstance(left.type, VectorType):
        return by_lane(left.type, lambda a, b: binary(opname, a, b), left, right)
    if opname == "sub" and isinstance(left, Conversion) and isinstance(right, Conversion):
        (a, a_offset), (b, b_offset) = split_offset(left.operand), split_offset(right.operand)
        if a.ref == b.ref:
            return number(left.type, a_offset - b_offset)
    if opname in ("add", "sub", "xor"):
        return left if right.is_zero else Constant(left.type, f"{opname} ({left.typed}, {right.typed})")
    return None


def negate(value: Constant) -> Constant | None:
    if isinstance(value, Float):
        return Float(value.type, -value.value)
    return value if is_undefined(value) else by_lane(value.type, negate, value)


def is_subnormal(value: Constant) -> bool:
    """How such a number compares depends on the function's denormal mode."""
    return isinstance(value, Float) and 0 < abs(value.value) < 2.0 ** (1 - value.type.format.max_exponent)


def split_offset(address: Constant) -> tuple[Constant, int]:
    return (address.base, address.offset) if isinstance(address, Offset) else (address, 0)


def compare(predicate: str, left: Constant, right: Constant) -> Constant | None:
    relation = RELATIONS[predicate[-2:]] if predicate not in ("uno", "ord") else None
    if "poison" in (left.ref, right.ref):
        return poison(shaped_like(left.type, I1))
    if isinstance(left.type, VectorType):
        return by_lane(shaped_like(left.type, I1), lambda a, b: compare(predicate, a, b), left, right)
    if isinstance(left, Float) and isinstance(right, Float):
        if math.isnan(left.value) or math.isnan(right.value):
            return Int(I1, predicate[0] == "u")
        return Int(I1, relation(left.value, right.value) if relation else predicate == "ord")
    if not relation or is_undefined(left) or is_undefined(right):
        return None
    if isinstance(left, Int) and isinstance(right, Int):
        signed = predicate[0] == "s"
        return Int(I1, relation(left.signed, right.signed) if signed else relation(left.value, right.value))
    (a, a_offset), (b, b_offset) = split_offset(left), split_offset(right)
    if a.ref == b.ref:
        return Int(I1, relation(a_offset, b_offset))
    if predicate in ("eq", "ne") and all(_is_definite_address(side) for side in (left, right)):
        return TRUE if predicate == "ne" else FALSE
    return None


def _is_definite_address(value: Constant) -> bool:
    if isinstance(value, Global):
        return value.type.text == "ptr" and "weak" not in value.linkage
    return value.is_zero


def bits_of(value: Constant) -> tuple[int, int] | None:
    """A constant's bits and their count, lane 0 lowest."""
    if isinstance(value, Int):
        return value.value, value.type.width
    if isinstance(value, Float):
        return value.type.format.to_bits(value.value), value.type.format.bits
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


def _convert_number(opname: str, value: Int | Float, type: Type) -> Constant:
    if isinstance(value, Int):
        whole = value.signed if opname[0] == "s" else value.value
        return number(type, type.format.from_ratio(whole) if isinstance(type, FloatType) else whole)
    if isinstance(type, FloatType):
        return number(type, type.format.round(value.value))
    assert isinstance(type, IntType)
    low = -(1 << type.width - 1) if opname == "fptosi" else 0
    fits = math.isfinite(value.value) and low <= int(value.value) <= low + type.mask
    return Int(type, int(value.value)) if fits else poison(type)


def cast(opname: str, value: Constant, type: Type) -> Constant | None:
    if isinstance(value, Int) and isinstance(type, IntType):
        return _convert_number(opname, value, type)
    if is_undefined(value):
        extends = value.ref == "undef" and opname in ("zext", "sext", "uitofp", "sitofp")
        return zero(type) if extends else Filled(type, value.ref)
    if opname == "addrspacecast":
        if isinstance(value, Conversion) and value.opname == opname:
            value = value.operand
        return value if value.type is type else Conversion(opname, value, type)
    if value.is_zero:
        return zero(type)
    if opname == "bitcast":
        bits = bits_of(value)
        return from_bits(type, bits[0]) if bits else Conversion(opname, value, type)
    if isinstance(type, VectorType):
        return by_lane(type, lambda lane: cast(opname, lane, scalar_of(type)), value)
    if opname == "ptrtoint" and isinstance(value, Conversion) and isinstance(value.operand, Int):
        return number(type, value.operand.value)
    if opname == "trunc" and isinstance(value, Conversion) and value.opname == "ptrtoint":
        return Conversion("ptrtoint", value.operand, type)
    if opname == "inttoptr" and isinstance(value, Conversion) and value.operand.type is type:
        return value.operand if value.type.size >= type.size else Conversion(opname, value, type)
    if opname != "inttoptr" and isinstance(value, (Int, Float)):
        return _convert_number(opname, value, type)
    is_expression = opname in ("inttoptr", "ptrtoint", "ptrtoaddr", "trunc")
    return Conversion(opname, value, type) if is_expression else None


def element_offset(source: Type, indices: Sequence[int]) -> int:
    offset = indices[0] * source.size
    for index in indices[1:]:
        offset += (
            source.offsets[index] if isinstance(source, StructType) else index * member_type(source, 0).size
        )
        source = member_type(source, index)
    return offset


def offset_address(base: Constant, offset: int, flags: str) -> Constant:
    if not offset or is_undefined(base):
        return base
    inbounds, no_wrap = "inbounds" in flags, "nuw" in flags
    if isinstance(base, Offset):
        inbounds &= "inbounds" in base.flags
        no_wrap &= "nuw" in base.flags
        offset += base.offset
        base = base.base
    assert isinstance(base.type, PointerType)
    if base.is_zero or (isinstance(base, Conversion) and isinstance(base.operand, Int)):
        start = base.operand.value if isinstance(base, Conversion) and isinstance(base.operand, Int) else 0
        return cast("inttoptr", Int(base.type.index_type, start + offset), base.type) or base
    extent = getattr(base, "value_type", None)
    inbounds |= extent is not None and 0 <= offset <= extent.size
    no_wrap |= inbounds and offset >= 0
    return Offset(base, offset, "inbounds " * inbounds + "nuw " * no_wrap) if offset else base


def select(condition: Constant, then: Constant, otherwise: Constant) -> Constant | None:
    if isinstance(condition, Int):
        return then if condition.value else otherwise
    if isinstance(condition.type, VectorType):
        return by_lane(then.type, select, condition, then, otherwise)
    return poison(then.type) if condition.ref == "poison" else None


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
    return aggregate(
        vector_type(element, len(mask)), [lanes[i] if i >= 0 else Filled(element, "undef") for i in mask]
    )
