"""IEEE formats. A value of any format is held in a Python float, which represents it exactly."""

import math
import struct
from collections.abc import Callable
from typing import Final, NamedTuple

_SINGLE: Final = struct.Struct("<f")
_DOUBLE: Final = struct.Struct("<d")
_DOUBLE_BITS: Final = struct.Struct("<Q")


class FloatFormat(NamedTuple):
    bits: int
    precision: int  # significant bits, the hidden one included
    max_exponent: int

    def from_ratio(self, numerator: int, denominator: int = 1) -> float:
        """The nearest value, ties to even. Going through a double would round twice."""
        if numerator <= 0:
            return -self.from_ratio(-numerator, denominator) if numerator else 0.0
        exponent = numerator.bit_length() - denominator.bit_length()
        if numerator << max(-exponent, 0) < denominator << max(exponent, 0):
            exponent -= 1
        unit = max(exponent, 1 - self.max_exponent) - self.precision + 1
        denominator <<= max(unit, 0)
        units, rest = divmod(numerator << max(-unit, 0), denominator)
        if 2 * rest > denominator or (2 * rest == denominator and units & 1):
            units += 1
        return math.inf if units.bit_length() + unit > self.max_exponent + 1 else math.ldexp(units, unit)

    def round(self, value: float) -> float:
        if self.bits == 64 or value == 0 or not math.isfinite(value):
            return value
        if self.bits == 32 and abs(value) < 2.0**127:
            return float(_SINGLE.unpack(_SINGLE.pack(value))[0])
        return self.from_ratio(*value.as_integer_ratio())

    def to_bits(self, value: float) -> int:
        double: int = _DOUBLE_BITS.unpack(_DOUBLE.pack(value))[0]
        fraction_bits = self.precision - 1
        sign = double >> 63 << self.bits - 1
        fraction = (double & (1 << 52) - 1) >> 52 - fraction_bits
        if not math.isfinite(value):
            return sign | 2 * self.max_exponent + 1 << fraction_bits | fraction
        exponent = math.frexp(value)[1] - 1 + self.max_exponent
        if value == 0 or exponent <= 0:
            return sign | int(math.ldexp(abs(value), self.max_exponent - 1 + fraction_bits))
        return sign | exponent << fraction_bits | fraction

    def from_bits(self, bits: int) -> float:
        fraction_bits = self.precision - 1
        sign = bits >> self.bits - 1 & 1
        exponent = bits >> fraction_bits & 2 * self.max_exponent + 1
        fraction = bits & (1 << fraction_bits) - 1
        if exponent == 2 * self.max_exponent + 1:
            double = sign << 63 | 0x7FF << 52 | fraction << 52 - fraction_bits
            return float(_DOUBLE.unpack(_DOUBLE_BITS.pack(double))[0])
        significand = fraction | 1 << fraction_bits if exponent else fraction
        magnitude = math.ldexp(significand, max(exponent, 1) - self.max_exponent - fraction_bits)
        return -magnitude if sign else magnitude

    def apply(self, operator: str, left: float, right: float) -> float:
        """One of + - * / %. A double is wide enough that rounding its result again is exact."""
        if operator == "+":
            result = left + right
        elif operator == "-":
            result = left - right
        elif operator == "*":
            result = left * right
        elif operator == "%":
            result = math.fmod(left, right) if right and math.isfinite(left) else math.nan
        else:
            result = left / right if right else left * math.copysign(math.inf, right)
        if math.isnan(result):
            # The host's default NaN may be negative; LLVM's is not.
            return left if math.isnan(left) else right if math.isnan(right) else math.nan
        return self.round(result)

    def fused(self, a: float, b: float, c: float) -> float:
        """a * b + c, rounded once."""
        if not (math.isfinite(a) and math.isfinite(b) and a and b):
            return self.apply("+", self.apply("*", a, b), c)
        if not math.isfinite(c):
            return c
        (a_top, a_bottom), (b_top, b_bottom), (c_top, c_bottom) = (n.as_integer_ratio() for n in (a, b, c))
        bottom = a_bottom * b_bottom
        return self.from_ratio(a_top * b_top * c_bottom + c_top * bottom, bottom * c_bottom)


def extreme(choose: Callable[..., float], a: float, b: float, spreads_nan: bool = False) -> float:
    """`min` or `max`, for which -0 is below +0."""
    if math.isnan(a) or math.isnan(b):
        return a if math.isnan(a) == spreads_nan else b
    return choose(a, b, key=lambda value: (value, math.copysign(1, value)))


HALF_FORMAT: Final = FloatFormat(16, 11, 15)
BFLOAT_FORMAT: Final = FloatFormat(16, 8, 127)
SINGLE_FORMAT: Final = FloatFormat(32, 24, 127)
DOUBLE_FORMAT: Final = FloatFormat(64, 53, 1023)
