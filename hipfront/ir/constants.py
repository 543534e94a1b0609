"""Constants other than the addresses of globals. They never change, so modules may share them.

Each works out its text, as LLVM 23 spells it, when it is made. Like llvmlite's constants, two are equal if
their texts are.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Final

from llvmlite import ir

from hipfront.ir.operations import Flags, Op, spell_flags
from hipfront.ir.types import (
    BFLOAT,
    DOUBLE,
    HALF,
    I1,
    I8,
    I32,
    I64,
    INTPTR,
    PTR,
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
from hipfront.ir.values import Constant, Value
from hipfront.source.tokens import Token
from hipfront.tree.floats import FloatFormat

_RECENT_NUMBERS: Final = 512  # programs use the same few again and again


class Literal(Constant, ir.Constant):  # type: ignore[misc]
    """Used as it is, it stands for text that another program or a table wrote."""

    @property
    def constant(self) -> object:
        """What llvmlite calls its value."""
        return self.ref

    @property
    def parts(self) -> Sequence[Constant]:
        return ()

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return self

    def __str__(self) -> str:
        return self.typed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ir.Constant) and self.typed == str(other)

    def __hash__(self) -> int:
        return hash(self.typed)


class Int(Literal):
    def __init__(self, type: Type, value: int) -> None:
        assert isinstance(type, IntType)
        self.type = type
        self.width = type.width
        self.mask = mask = type.mask
        self.value = value = value & mask
        self.signed = signed = value if value <= mask >> 1 else value - mask - 1
        self.is_zero = not value
        self.ref = ("true" if value else "false") if type is I1 else str(signed)

    @property
    def constant(self) -> object:
        return self.value if self.type is I1 else self.signed


class Float(Literal):
    def __init__(self, type: Type, value: float) -> None:
        assert isinstance(type, FloatType)
        self.type = type
        self.format = format = type.format
        self.value = value
        self.is_zero = value == 0 and math.copysign(1, value) > 0
        self.ref = (
            _finite_text(format, value, self.is_zero)
            if math.isfinite(value)
            else _special_text(format, value)
        )

    @property
    def constant(self) -> object:
        return self.value

    @property
    def is_quiet_nan(self) -> bool:
        """With no payload."""
        return math.isnan(self.value) and not self.format.to_bits(self.value) & _quiet_bit(self.format) - 1

    def for_llvm22(self) -> Float:
        """There a decimal must be exact, and a float's bits are written as those of the equal double."""
        twin = Float(self.type, self.value)
        if self.type is HALF or self.type is BFLOAT:
            twin.ref = f"0x{'H' if self.type is HALF else 'R'}{self.format.to_bits(self.value):04X}"
        elif not math.isfinite(self.value) or float(_six_digits(self.value)) != self.value:
            twin.ref = f"0x{DOUBLE.format.to_bits(self.value):016X}"
        return twin


@lru_cache(_RECENT_NUMBERS)
def _finite_text(format: FloatFormat, value: float, is_plus_zero: bool) -> str:
    """The last argument is for the cache, to which -0.0 is the same as 0."""
    short = _six_digits(value)
    if float(short) == value or format.round(float(short)) == value:
        return short.replace("e", "0e")
    return "f0x" + f"{format.to_bits(value):X}".zfill(format.bits // 4)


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
    sign = "-" if value < 0 else ""
    return f"{sign}{kept[0]}.{kept[1:6]}e{exponent + len(kept) - 6:+03}"


def _quiet_bit(format: FloatFormat) -> int:
    return 1 << format.precision - 2


def _special_text(format: FloatFormat, value: float) -> str:
    sign = "+" if math.copysign(1, value) > 0 else "-"
    if math.isinf(value):
        return sign + "inf"
    bits = format.to_bits(value)
    payload = bits & _quiet_bit(format) - 1
    if not bits & _quiet_bit(format):
        return f"{sign}snan(0x{payload:X})"
    return f"{sign}nan(0x{payload:X})" if payload else sign + "qnan"


class Filler(StrEnum):
    ZERO = "zeroinitializer"
    UNDEF = "undef"
    POISON = "poison"


class Filled(Literal):
    """A value of any type that is the same throughout. A number that is zero is an `Int` or a `Float`."""

    def __init__(self, type: Type, filler: Filler) -> None:
        self.type = type
        self.filler = filler
        self.is_zero = filler is Filler.ZERO
        self.ref = "null" if self.is_zero and isinstance(type, PointerType) else str(filler)

    @property
    def constant(self) -> object:
        return None if self.is_zero else ir.Undefined


class Aggregate(Literal):
    def __init__(self, type: Type, items: Sequence[Constant]) -> None:
        self.type = type
        self.items = items
        self.is_splat = (
            isinstance(type, VectorType) and isinstance(items[0], (Int, Float)) and _uniform(items)
        )
        self.ref = f"splat ({items[0].typed})" if self.is_splat else _listed(type, items)

    @property
    def constant(self) -> object:
        return list(self.items)

    @property
    def parts(self) -> Sequence[Constant]:
        return self.items

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return Aggregate(self.type, parts)


def _listed(type: Type, items: Sequence[Constant]) -> str:
    if isinstance(type, ArrayType) and type.element is I8 and all(isinstance(i, Int) for i in items):
        return "c" + quote(bytes([item.value for item in items if isinstance(item, Int)]))
    text = ", ".join([f"{item.type.text} {item.ref}" for item in items])
    if isinstance(type, StructType):
        return type.enclose(text)
    return f"<{text}>" if isinstance(type, VectorType) else f"[{text}]"


class Conversion(Literal):
    def __init__(self, opcode: Op, operand: Constant, type: Type) -> None:
        super().__init__(type, f"{opcode} ({operand.typed} to {type.text})")
        self.opcode = opcode
        self.operand = operand

    @property
    def parts(self) -> Sequence[Constant]:
        return (self.operand,)

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return Conversion(self.opcode, parts[0], self.type)


class Arithmetic(Literal):
    """On an address, whose value only the linker knows."""

    def __init__(self, opcode: Op, left: Constant, right: Constant) -> None:
        super().__init__(left.type, f"{opcode} ({left.typed}, {right.typed})")
        self.opcode = opcode
        self.left = left
        self.right = right

    @property
    def parts(self) -> Sequence[Constant]:
        return self.left, self.right

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return Arithmetic(self.opcode, parts[0], parts[1])


class Offset(Literal):
    """A constant address some bytes from another."""

    def __init__(self, base: Constant, offset: int, flags: Flags) -> None:
        assert isinstance(base.type, PointerType)
        index = Int(base.type.index_type, offset)
        super().__init__(base.type, f"getelementptr {spell_flags(flags)}(i8, {base.typed}, {index.typed})")
        self.base = base
        self.offset = offset
        self.flags = flags

    @property
    def parts(self) -> Sequence[Constant]:
        return (self.base,)

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return Offset(parts[0], self.offset, self.flags)


class ElementAddress(Literal):
    """A `getelementptr` that keeps its indices. `extent` is the bytes around it that may be reached."""

    def __init__(
        self, source: Type, operands: Sequence[Constant], flags: Flags, extent: tuple[int, int] | None = None
    ) -> None:
        in_range = f"inrange({extent[0]}, {extent[1]}) " if extent else ""
        listed = ", ".join([source.text, *[operand.typed for operand in operands]])
        super().__init__(operands[0].type, f"getelementptr {spell_flags(flags)}{in_range}({listed})")
        self.source = source
        self.operands = operands
        self.flags = flags
        self.extent = extent

    @property
    def parts(self) -> Sequence[Constant]:
        return self.operands

    def with_parts(self, parts: Sequence[Constant]) -> Literal:
        return ElementAddress(self.source, parts, self.flags, self.extent)


class InlineAsm(Literal):
    """The callee of a call that stands for assembly."""

    def __init__(
        self, template: str, constraints: str, has_side_effects: bool, aligns_stack: bool = False
    ) -> None:
        words = ("sideeffect " if has_side_effects else "") + ("alignstack " if aligns_stack else "")
        super().__init__(PTR, f"asm {words}{quote(template)}, {quote(constraints)}")
        self.template = template
        self.constraints = constraints
        self.has_side_effects = has_side_effects
        self.lines: list[Token] = []  # where the source has each line of the template


def _uniform(items: Sequence[Constant]) -> bool:
    first = items[0].ref
    return all(item.ref == first for item in items)


def zero(type: Type) -> Constant:
    if isinstance(type, IntType):
        return Int(type, 0)
    return Float(type, 0.0) if isinstance(type, FloatType) else Filled(type, Filler.ZERO)


def undef(type: Type) -> Constant:
    return Filled(type, Filler.UNDEF)


def poison(type: Type) -> Constant:
    return Filled(type, Filler.POISON)


def is_undef(value: Value) -> bool:
    return isinstance(value, Filled) and value.filler is Filler.UNDEF


def is_poison(value: Value) -> bool:
    return isinstance(value, Filled) and value.filler is Filler.POISON


def is_undefined(value: Value) -> bool:
    return isinstance(value, Filled) and not value.is_zero


def is_splat(value: Value) -> bool:
    """Whether it is a vector with one number in every lane."""
    if isinstance(value, Filled):
        return value.is_zero and isinstance(value.type, VectorType)
    return isinstance(value, Aggregate) and value.is_splat


def is_true(value: Value) -> bool:
    return isinstance(value, Int) and value.type is I1 and not value.is_zero


def is_same(a: Value, b: Value) -> bool:
    """Equal constants may be two objects."""
    return a is b or (isinstance(a, Constant) and a.ref == b.ref and a.type is b.type)


def aggregate(type: Type, items: Sequence[Constant]) -> Constant:
    if all(item.is_zero for item in items):
        return zero(type)
    first = items[0]
    if isinstance(first, Filled) and _uniform(items):
        return Filled(type, first.filler)
    return Aggregate(type, items)


def number(type: Type, value: int | float) -> Constant:
    """A number of this type, in each lane if it is a vector."""
    if isinstance(type, IntType):
        return i32(int(value)) if type is I32 else Int(type, int(value))
    if isinstance(type, FloatType):
        return Float(type, float(value))
    assert isinstance(type, VectorType)
    return aggregate(type, [number(type.element, value)] * type.count)


def items_of(constant: Constant) -> Sequence[Constant] | None:
    """The lanes, elements or fields of a constant that is not an expression."""
    if isinstance(constant, Aggregate):
        return constant.items
    type = constant.type
    if not isinstance(constant, Filled) or not isinstance(type, (StructType, ArrayType, VectorType)):
        return None
    count = len(type.elements) if isinstance(type, StructType) else type.count
    members = [member_type(type, index) for index in range(count)]
    return [zero(member) if constant.is_zero else Filled(member, constant.filler) for member in members]


_SMALL_I32: Final = [Int(I32, value) for value in range(64)]
_SMALL_INTPTR: Final = [Int(INTPTR, value) for value in range(64)]
_SMALL_I64: Final = [Int(I64, value) for value in range(64)]


def i32(value: int) -> Int:
    return _SMALL_I32[value] if 0 <= value < 64 else Int(I32, value)


def intptr(value: int) -> Int:
    return _SMALL_INTPTR[value] if 0 <= value < 64 else Int(INTPTR, value)


def i64(value: int) -> Int:
    return _SMALL_I64[value] if 0 <= value < 64 else Int(I64, value)


TRUE: Final = Int(I1, 1)
FALSE: Final = Int(I1, 0)
