"""Constants as operands.

A source field names the integers from -16 to 64 and nine floating-point numbers by a code. Any other constant
is a literal: the code 255, and the value in a word after the instruction. How a written number becomes a bit
pattern, and which patterns have a code, depends on the operand's type.
"""

import struct
from enum import StrEnum
from functools import cache
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import signed
from hipfront.isa.syntax import MachineOperand

LITERAL: Final = 255
LITERAL_64: Final = 254
ZERO: Final = 128
_FIRST_FLOAT: Final = 240
_FLOATS: Final = (0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0)
_LOW_WORD: Final = 0xFFFFFFFF


class FloatLayout(NamedTuple):
    exponent_bits: int
    fraction_bits: int
    inverse_two_pi: int  # the ninth constant


_HALF: Final = FloatLayout(5, 10, 0x3118)
_BFLOAT: Final = FloatLayout(8, 7, 0x3E22)
_SINGLE: Final = FloatLayout(8, 23, 0x3E22F983)
_DOUBLE: Final = FloatLayout(11, 52, 0x3FC45F306DC9C882)


class NumberType(StrEnum):
    B32 = "b32"
    I16 = "i16"
    F16 = "f16"
    BF16 = "bf16"
    PACKED_F16 = "pk_f16"
    PACKED_BF16 = "pk_bf16"
    SPLAT_F16 = "splat_f16"  # a code stands for its half in both halves
    WIDE_F16 = "wide_f16"  # a half, written as a 16-bit integer that keeps its sign in the literal
    WIDE_BF16 = "wide_bf16"
    INTEGER = "integer"  # 32 bits that cannot be written as a floating-point number
    I64 = "i64"
    F64 = "f64"


class NumberLayout(NamedTuple):
    written_bits: int  # an integer must fit in these
    pattern_bits: int
    floats: FloatLayout
    is_splat: bool = False


_LAYOUTS: Final = {
    NumberType.B32: NumberLayout(32, 32, _SINGLE),
    NumberType.I16: NumberLayout(16, 32, _SINGLE),
    NumberType.F16: NumberLayout(16, 16, _HALF),
    NumberType.BF16: NumberLayout(16, 16, _BFLOAT),
    NumberType.PACKED_F16: NumberLayout(32, 32, _HALF),
    NumberType.PACKED_BF16: NumberLayout(32, 32, _BFLOAT),
    NumberType.SPLAT_F16: NumberLayout(32, 32, _HALF, is_splat=True),
    NumberType.WIDE_F16: NumberLayout(16, 32, _HALF),
    NumberType.WIDE_BF16: NumberLayout(16, 32, _BFLOAT),
    NumberType.INTEGER: NumberLayout(32, 32, _SINGLE),
    NumberType.I64: NumberLayout(64, 64, _DOUBLE),
    NumberType.F64: NumberLayout(64, 64, _DOUBLE),
}


class Constants(NamedTuple):
    """The constants that an operand takes."""

    type: NumberType
    literal_size: int  # of the largest literal, in bytes
    position: int | None  # of the source field. Without one, the operand is always a literal.
    bits: int = 0
    folds_sign: bool = False  # `neg` and `abs` change the constant, as the encoding has no bits for them
    has_floats: bool = True  # whether the floating-point codes are allowed
    has_codes: bool = True  # a few operands take any constant only as a literal


def float_bits(value: float, floats: FloatLayout) -> int | None:
    """Rounded to nearest even. None if it overflows or underflows."""
    double: int = struct.unpack("<Q", struct.pack("<d", value))[0]
    if floats is _DOUBLE:
        return double
    sign = double >> 63 << floats.exponent_bits + floats.fraction_bits
    if not value:
        return sign
    exponent = (double >> 52 & 0x7FF) - 1023 + (1 << floats.exponent_bits - 1) - 1
    dropped = 52 - floats.fraction_bits + max(0, 1 - exponent)
    kept, rest = divmod(double % (1 << 52) | 1 << 52, 1 << dropped)
    if rest + kept % 2 > 1 << dropped - 1:
        kept += 1
    bits = (max(exponent - 1, 0) << floats.fraction_bits) + kept
    biased = bits >> floats.fraction_bits
    return None if biased >= (1 << floats.exponent_bits) - 1 or (rest and not biased) else sign | bits


@cache
def _float_codes(floats: FloatLayout) -> dict[int | None, int]:
    patterns = [*(float_bits(value, floats) for value in _FLOATS), floats.inverse_two_pi]
    return {pattern: code for code, pattern in enumerate(patterns, _FIRST_FLOAT)}


def _code(pattern: int, layout: NumberLayout) -> int | None:
    value = signed(pattern, layout.pattern_bits)
    if -16 <= value <= 64:
        return ZERO + value if value >= 0 else ZERO + 64 - value
    if layout.is_splat:
        return _float_codes(layout.floats).get(pattern >> 16) if pattern >> 16 == pattern & 0xFFFF else None
    return _float_codes(layout.floats).get(pattern)


def fits(value: int, bits: int) -> bool:
    """As a signed or an unsigned number."""
    return -(1 << bits - 1) <= value < 1 << bits


def _pattern(value: float, operand: MachineOperand, constants: Constants) -> int:
    layout = _LAYOUTS[constants.type]
    if isinstance(value, int):
        if not fits(value, layout.written_bits):
            raise AssemblyError(f"the constant does not fit in {layout.written_bits} bits", operand.token)
        pattern = value % (1 << layout.pattern_bits)
    else:
        if constants.type is NumberType.INTEGER:
            raise AssemblyError("expected an integer", operand.token)
        # LLVM prints this constant cut short, and knows it again though it rounds to the next bfloat.
        is_cut_short = layout.floats is _BFLOAT and value == 0.15915494
        bits = _BFLOAT.inverse_two_pi if is_cut_short else float_bits(value, layout.floats)
        if bits is None or (constants.type is NumberType.I16 and float_bits(value, _HALF) is None):
            raise AssemblyError("the constant is out of range for the operand's type", operand.token)
        pattern = bits
    if constants.folds_sign and (operand.absolute or operand.negated):
        if isinstance(value, int) and layout.pattern_bits == 64:
            raise AssemblyError("'neg' and 'abs' cannot be applied to this integer", operand.token)
        sign = 1 << layout.floats.exponent_bits + layout.floats.fraction_bits
        if operand.absolute:
            pattern &= ~sign
        if operand.negated:
            pattern ^= sign
    return pattern


def encode_constant(value: float, operand: MachineOperand, constants: Constants) -> tuple[int, bytes]:
    """The code for the source field, and the literal if there is one."""
    layout, pattern = _LAYOUTS[constants.type], _pattern(value, operand, constants)
    if operand.literal_size and operand.literal_size != max(4, layout.pattern_bits // 8):
        raise AssemblyError(
            "'lit' is for operands of up to 32 bits, and 'lit64' for those of 64", operand.token
        )
    has_codes = constants.has_codes and constants.position is not None and not operand.literal_size
    code = _code(pattern, layout) if has_codes else None
    is_double = constants.type is NumberType.F64
    if code is None and is_double and isinstance(value, int) and not operand.literal_size:
        if fits(value, 32):  # it gives the upper half
            pattern = pattern % (1 << 32) << 32
            code = _code(pattern, layout) if has_codes else None
        elif pattern & _LOW_WORD and constants.literal_size < 8:
            raise AssemblyError("the constant does not fit in 32 bits", operand.token)
    if code is not None and (code < _FIRST_FLOAT or constants.has_floats):
        return code, b""
    if not constants.literal_size or operand.literal_size > constants.literal_size:
        message = "literal operands are not supported here; use a register or an inline constant"
        raise AssemblyError(message, operand.token)
    if layout.pattern_bits < 64:
        return LITERAL, pattern.to_bytes(4, "little")
    if not is_double and isinstance(value, float):
        raise AssemblyError("expected an integer or an inline constant", operand.token)
    needs_both_words = bool(pattern & _LOW_WORD if is_double else pattern >> 31) or constants.position is None
    if operand.literal_size == 8 or (needs_both_words and constants.literal_size == 8):
        return LITERAL_64, pattern.to_bytes(8, "little")
    if not is_double and not fits(signed(pattern), 32):
        raise AssemblyError("the constant does not fit in 32 bits", operand.token)
    return LITERAL, (pattern >> 32 if is_double else pattern & _LOW_WORD).to_bytes(4, "little")
