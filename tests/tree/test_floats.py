"""IEEE formats, against the host's own conversions and against exact arithmetic."""

import math
import operator
import random
import struct
from fractions import Fraction

import pytest

import hipfront
from hipfront.tree.floats import BFLOAT_FORMAT, DOUBLE_FORMAT, HALF_FORMAT, SINGLE_FORMAT

FORMATS = {"half": HALF_FORMAT, "bfloat": BFLOAT_FORMAT, "single": SINGLE_FORMAT, "double": DOUBLE_FORMAT}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}

every_format = pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)


def positive_patterns(format, seed, count=500):
    """Bits of finite values, with the ends of the subnormal and the normal range."""
    rng, infinity, normal = random.Random(seed), format.to_bits(math.inf), 1 << format.precision - 1
    return [0, 1, normal - 1, normal, infinity - 2, *[rng.randrange(infinity - 1) for _ in range(count)]]


def nearest(format, exact):
    return format.from_ratio(exact.numerator, exact.denominator)


@pytest.mark.parametrize(("format", "code"), [(HALF_FORMAT, "e"), (SINGLE_FORMAT, "f"), (DOUBLE_FORMAT, "d")])
def test_bits_mean_what_they_do_to_the_host(format, code):
    for bits in positive_patterns(format, 1):
        assert (
            format.from_bits(bits) == struct.unpack("<" + code, bits.to_bytes(format.bits // 8, "little"))[0]
        )


def test_bfloat_is_the_top_of_a_single():
    for bits in positive_patterns(BFLOAT_FORMAT, 2):
        assert BFLOAT_FORMAT.from_bits(bits) == SINGLE_FORMAT.from_bits(bits << 16)


@every_format
def test_every_pattern_survives_a_round_trip(format):
    infinity, sign = format.to_bits(math.inf), 1 << format.bits - 1
    for bits in [*positive_patterns(format, 3), infinity, infinity + 1, sign - 1]:
        assert format.to_bits(format.from_bits(bits)) == bits
        assert format.to_bits(format.from_bits(bits | sign)) == bits | sign


@every_format
def test_rounding_goes_to_the_nearest_and_ties_to_even(format):
    for bits in positive_patterns(format, 4):
        low, high = format.from_bits(bits), format.from_bits(bits + 1)
        middle, hair = (Fraction(low) + Fraction(high)) / 2, (Fraction(high) - Fraction(low)) / 2**80
        assert nearest(format, middle - hair) == low
        assert nearest(format, middle + hair) == high
        assert nearest(format, -middle) == -(high if bits & 1 else low)


@every_format
def test_overflow_starts_half_a_step_past_the_greatest_value(format):
    greatest = format.from_bits(format.to_bits(math.inf) - 1)
    limit = Fraction(greatest) + 2 ** (format.max_exponent - format.precision)
    assert nearest(format, limit - 1) == greatest
    assert nearest(format, limit) == math.inf


@every_format
@pytest.mark.parametrize("symbol", OPERATORS)
def test_arithmetic_rounds_once(format, symbol):
    rng = random.Random(5)
    values = [format.from_bits(bits) for bits in positive_patterns(format, 6, 100) if bits]
    values += [format.round(rng.uniform(-9, 9)) or 1.0 for _ in range(200)]
    for _ in range(500):
        a, b = rng.choices(values, k=2)
        assert format.apply(symbol, a, b) == nearest(format, OPERATORS[symbol](Fraction(a), Fraction(b)))


@pytest.mark.parametrize(
    ("left", "symbol", "right", "bits"),
    [
        (0.0, "/", 0.0, 0x7FC00000),
        (math.inf, "-", math.inf, 0x7FC00000),
        (1.0, "%", 0.0, 0x7FC00000),
        (1.0, "/", -0.0, 0xFF800000),
        (-0.0, "+", -0.0, 0x80000000),
        (-(2.0**-100), "*", 2.0**-100, 0x80000000),
        (-4.0, "%", 2.0, 0x80000000),
    ],
)
def test_special_results(left, symbol, right, bits):
    assert SINGLE_FORMAT.to_bits(SINGLE_FORMAT.apply(symbol, left, right)) == bits


def test_short_literals_round_once():
    """Python reads these, and its double may lie on a tie that the decimal number is just off."""
    rng = random.Random(3)
    texts = ["1.00000005960464477540", "1.00000005960464477539", "0.0", "1.e39", "3.4028235e38", ".7e-45"]
    texts += [f"{rng.random():.9f}e{rng.randint(-46, 39)}" for _ in range(300)]
    ratios = [Fraction(text) for text in texts]
    bits = [SINGLE_FORMAT.to_bits(SINGLE_FORMAT.from_ratio(r.numerator, r.denominator)) for r in ratios]
    source = "".join(
        f"static_assert(__builtin_bit_cast(unsigned, {text}f) == {expected:#x});"
        for text, expected in zip(texts, bits, strict=True)
    )
    assert bits[0] == bits[1] + 1
    assert hipfront.compile(source, "gfx942").kernels == []
