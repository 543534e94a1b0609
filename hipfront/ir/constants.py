"""Values, and among them constants, which print as LLVM 23 prints them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from llvmlite import ir

from hipfront.ir.types import (
    I1,
    I8,
    I32,
    I64,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    member_type,
    quote,
)

_RECENT_NUMBERS = 512  # programs use the same few again and again, and a float's text is slow to work out


class Value(ir.Value):
    type: Type
    ref: str  # how an operand names it

    def get_reference(self) -> str:
        return self.ref


class Constant(Value):
    """It never changes, so modules may share it."""

    is_zero = False

    def __init__(self, type: Type, ref: str) -> None:
        self.type = type
        self.ref = ref

    @property
    def typed(self) -> str:
        return f"{self.type.text} {self.ref}"

    def __str__(self) -> str:
        return self.typed

    def __repr__(self) -> str:
        return f"<{self.typed}>"


class Int(Constant):
    type: IntType

    def __init__(self, type: IntType, value: int) -> None:
        self.type, mask = type, type.mask
        self.value = value = value & mask
        self.signed = signed = value if value <= mask >> 1 else value - mask - 1
        self.is_zero = not value
        self.ref = ("true" if value else "false") if type is I1 else str(signed)


class Float(Constant):
    type: FloatType

    def __init__(self, type: FloatType, value: float) -> None:
        self.type = type
        self.value = value
        self.is_zero = value == 0 and math.copysign(1, value) > 0
        self.ref = _float_text(type, value)


def _six_digits(value: float) -> str:
    """LLVM cuts a long number down to about six digits before it rounds, so it may not round up."""
    digits, denominator = abs(value).as_integer_ratio()
    exponent = 1 - denominator.bit_length()
    digits *= 5**-exponent
    cut = (digits.bit_length() - 20) * 59 // 196
    if cut <= 0 and digits < 10**6:
        return f"{value:.5e}"
    text = str(digits // 10 ** max(cut, 0))
    exponent += max(cut, 0) + len(text) - 1
    kept = str((int(text.ljust(7, "0")[:7]) + 5) // 10)
    return f"{'-' * (value < 0)}{kept[0]}.{kept[1:6]}e{exponent + len(kept) - 6:+03}"


def _float_text(type: FloatType, value: float) -> str:
    format = type.format
    if not math.isfinite(value):
        sign = "+" if math.copysign(1, value) > 0 else "-"
        if math.isinf(value):
            return sign + "inf"
        quiet_bit = 1 << format.precision - 2
        bits = format.to_bits(value)
        payload = bits & quiet_bit - 1
        if not bits & quiet_bit:
            return f"{sign}snan(0x{payload:X})"
        return f"{sign}nan(0x{payload:X})" if payload else sign + "qnan"
    short = _six_digits(value)
    if float(short) == value or format.round(float(short)) == value:
        return short.replace("e", "0e")
    return f"f0x{format.to_bits(value):0{format.bits // 4}X}"


class Filled(Constant):
    """zeroinitializer, null, undef or poison."""

    def __init__(self, type: Type, ref: str) -> None:
        super().__init__(type, ref)
        self.is_zero = ref in ("zeroinitializer", "null")


class Aggregate(Constant):
    def __init__(self, type: Type, items: Sequence[Constant]) -> None:
        self.type = type
        self.items = items
        if isinstance(type, ArrayType) and type.element is I8 and all(isinstance(i, Int) for i in items):
            self.ref = "c" + quote(bytes(item.value for item in items if isinstance(item, Int)))
            return
        first = items[0]
        if isinstance(type, VectorType) and isinstance(first, (Int, Float)) and _uniform(items):
            self.ref = f"splat ({first})"
            return
        text = ", ".join([f"{item.type.text} {item.ref}" for item in items])
        if isinstance(type, StructType):
            self.ref = type.enclose(text)
        else:
            self.ref = f"<{text}>" if isinstance(type, VectorType) else f"[{text}]"


class Conversion(Constant):
    def __init__(self, opname: str, operand: Constant, type: Type) -> None:
        super().__init__(type, f"{opname} ({operand.typed} to {type.text})")
        self.opname = opname
        self.operand = operand


class Offset(Constant):
    """A constant address some bytes from another."""

    def __init__(self, base: Constant, offset: int, flags: str) -> None:
        assert isinstance(base.type, PointerType)
        super().__init__(
            base.type, f"getelementptr {flags}(i8, {base.typed}, {Int(base.type.index_type, offset)})"
        )
        self.base = base
        self.offset = offset
        self.flags = flags


def _uniform(items: Sequence[Constant]) -> bool:
    return all(item.ref == items[0].ref for item in items)


def zero(type: Type) -> Constant:
    if isinstance(type, (IntType, FloatType)):
        return _number(type, 0)
    return Filled(type, "null" if isinstance(type, PointerType) else "zeroinitializer")


def undef(type: Type) -> Constant:
    return Filled(type, "undef")


def poison(type: Type) -> Constant:
    return Filled(type, "poison")


def is_undefined(value: Value) -> bool:
    return value.ref in ("undef", "poison")


def is_same(a: Value, b: Value) -> bool:
    """Equal constants may be two objects."""
    return a is b or (isinstance(a, Constant) and a.ref == b.ref and a.type is b.type)


def aggregate(type: Type, items: Sequence[Constant]) -> Constant:
    if all(item.is_zero for item in items):
        return zero(type)
    if is_undefined(items[0]) and _uniform(items):
        return Filled(type, items[0].ref)
    return Aggregate(type, items)


def number(type: Type, value: int | float) -> Constant:
    """A number of this type, in each lane if it is a vector."""
    if value or math.copysign(1, value) > 0:
        return _number(type, value)
    return _number.__wrapped__(type, value)  # as a key, -0.0 is the same as 0


@lru_cache(_RECENT_NUMBERS)
def _number(type: Type, value: int | float) -> Constant:
    if isinstance(type, IntType):
        return Int(type, int(value))
    if isinstance(type, FloatType):
        return Float(type, float(value))
    assert isinstance(type, VectorType)
    return aggregate(type, [number(type.element, value)] * type.count)


def from_text(type: Type, text: str) -> Constant:
    """Only integers are read, so that they can be folded; anything else is kept as it is written."""
    digits = {"false": "0", "true": "1"}.get(text, text)
    is_integer = isinstance(type, IntType) and digits.removeprefix("-").isdigit()
    return number(type, int(digits)) if is_integer else Constant(type, text)


def items_of(constant: Constant) -> Sequence[Constant] | None:
    """The lanes, elements or fields of a constant that is not an expression."""
    if isinstance(constant, Aggregate):
        return constant.items
    type = constant.type
    if not isinstance(constant, Filled) or not isinstance(type, (StructType, ArrayType, VectorType)):
        return None
    count = len(type.elements) if isinstance(type, StructType) else type.count
    members = [member_type(type, index) for index in range(count)]
    return [zero(member) if constant.is_zero else Filled(member, constant.ref) for member in members]


@lru_cache(_RECENT_NUMBERS)
def i32(value: int) -> Int:
    return Int(I32, value)


@lru_cache(_RECENT_NUMBERS)
def i64(value: int) -> Int:
    return Int(I64, value)


TRUE = Int(I1, 1)
FALSE = Int(I1, 0)
