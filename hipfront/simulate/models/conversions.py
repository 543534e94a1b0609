"""Packing numbers into narrow formats, and unpacking them. `native/arithmetic.hip` does the rounding."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import product
from typing import Final

from hipfront.ir.types import DOUBLE, FLOAT, I32, I64, VectorType, int_type, scalar_of
from hipfront.simulate.building import ProgramBuilder
from hipfront.simulate.code import Code, NotModelledError, Term, number, width_of
from hipfront.simulate.models.registry import Call, model, native, rule
from hipfront.simulate.program import Operand

FNUZ_CHIPS: Final = ("gfx942", "gfx9-4-generic")
# The bits of the exponent and of the fraction.
_FORMATS: Final = {"fp8": (4, 3), "bf8": (5, 2), "fp6": (2, 3), "bf6": (3, 2), "fp4": (2, 1)}
_BYTES: Final = "fp8 bf8"
_SIXES: Final = "fp6 bf6"
_WIDE: Final = "f32 f16 bf16"


class _Role(StrEnum):
    VALUES = "x"
    OLD = "o"  # what the result is put into
    SEED = "r"
    SCALE = "s"
    PART = "p"  # which part of the word holds the narrow numbers
    HALF = "h"  # which half of the old pair takes the wide number


# Each has the middle of the intrinsics' names, their narrow and wide formats, and their parameters.
_WIDENINGS: Final = (
    ("", _BYTES, "f32 f16", "xp"),
    ("pk.", _BYTES, "f32", "xp"),
    ("pk.", _BYTES, "f16", "x"),
    ("scalef32.", _BYTES, "f32", "xsp"),
    ("scalef32.", _BYTES, "f16", "oxsph"),
    ("scalef32.pk.", "fp8 bf8 fp4", _WIDE, "xsp"),
    ("scalef32.pk32.", _SIXES, _WIDE, "xs"),
)
_NARROWINGS: Final = (
    ("pk.", _BYTES, "f32", "xxop"),
    ("pk.", _BYTES, "f16", "x"),
    ("sr.", _BYTES, "f32", "xrop"),
    ("scalef32.pk.", "fp8 bf8 fp4", "f32", "oxxsp"),
    ("scalef32.pk.", "fp8 bf8 fp4", "f16 bf16", "oxsp"),
    ("scalef32.pk8.", "fp8 bf8 fp4", _WIDE, "xs"),
    ("scalef32.pk16.", _SIXES, _WIDE, "xs"),
    ("scalef32.pk32.", _SIXES, "f16 bf16", "xs"),
    ("scalef32.2xpk16.", _SIXES, "f32", "xxs"),
    ("scalef32.sr.", _BYTES, _WIDE, "oxrsp"),
    ("scalef32.sr.pk.", "fp4", _WIDE, "oxrsp"),
    ("scalef32.sr.pk32.", _SIXES, _WIDE, "xrs"),
)


def insert(builder: ProgramBuilder, whole: Operand, part: Operand, start: int) -> Operand:
    """The other bits are kept as they are, set or not."""
    kept = ~((1 << width_of(part.type)) - 1 << start)

    def merge(c: Code, old: Term, new: Term) -> Term:
        bits = c.bits(old)
        moved = c.binary("shl", c.resize(c.bits(new), bits.type), start)
        return c.from_bits(c.binary("or", c.binary("and", bits, kept), moved), old.type)

    return builder.rearrange(whole.type, [whole, part], merge)


def extract(builder: ProgramBuilder, whole: Operand, start: int, width: int) -> Operand:
    type = int_type(width)
    return builder.rearrange(
        type, [whole], lambda c, term: c.resize(c.binary("lshr", c.bits(term), start), type)
    )


def _next_seed(c: Code, seed: Term) -> Term:
    return c.binary("xor", c.binary("shl", seed, 1), c.binary("and", c.binary("ashr", seed, 31), 197))


def _power_of_two(c: Code, scale: Term) -> Term:
    """Only the exponent of a scale counts."""
    return c.call(DOUBLE, "scale_value", c.resize(c.bits(scale), I64))


class _Conversion:
    def __init__(self, format: str, roles: str, call: Call) -> None:
        self.call, self.builder, self.roles = call, call.builder, roles
        self.width = 1 + sum(_FORMATS[format])
        self.format = (*_FORMATS[format], int(call.builder.target.chip.name in FNUZ_CHIPS))
        call.builder.libraries["arithmetic"] = None

    def operands(self, role: _Role) -> list[Operand]:
        return [self.call.operand(index) for index, one in enumerate(self.roles) if one == role]

    def start(self, role: _Role, width: int) -> int:
        """Of the part of a word that a constant chooses."""
        part = abs(self.call.number(self.roles.index(role))) if role in self.roles else 0
        if part * width >= 32:
            raise NotModelledError(f"a conversion of part {part} of a word")
        return part * width

    def widen(self) -> Operand:
        builder, old = self.builder, self.operands(_Role.OLD)
        type = scalar_of(self.call.type) if old else self.call.type
        count = type.count if isinstance(type, VectorType) else 1
        size = count * self.width
        packed = extract(builder, self.operands(_Role.VALUES)[0], self.start(_Role.PART, size), size)

        def convert(c: Code, bits: Term, *scales: Term) -> Term:
            factor = _power_of_two(c, *scales) if scales else number(DOUBLE, 1)
            values = []
            for start in range(0, size, self.width):
                value = c.call(DOUBLE, "widen", *self.format, c.resize(c.binary("lshr", bits, start), I64))
                values.append(c.resize(c.binary("fmul", value, factor), scalar_of(type)))
            return c.assemble(type, values) if count > 1 else values[0]

        result = builder.compute(type, [packed, *self.operands(_Role.SCALE)], convert)
        return insert(builder, old[0], result, self.start(_Role.HALF, 16)) if old else result

    def _elements(self) -> Iterator[Operand]:
        """Those of two vectors take turns."""
        sources = self.operands(_Role.VALUES)
        if not isinstance(type := sources[0].type, VectorType):
            return iter(sources)
        return (self.builder.member(source, index) for index in range(type.count) for source in sources)

    def narrow(self) -> Operand:
        builder, type = self.builder, int_type(self.width)
        scales, seeds = self.operands(_Role.SCALE), self.operands(_Role.SEED)

        def convert(c: Code, element: Term, *rest: Term) -> Term:
            value = c.resize(element, DOUBLE)
            if scales:
                value = c.binary("fdiv", value, _power_of_two(c, rest[0]))
            if seeds:
                value = c.call(DOUBLE, "round_by_chance", *self.format, value, c.resize(rest[-1], I64))
            return c.resize(c.call(I64, "narrow", *self.format, value), type)

        parts = []
        for element in self._elements():
            parts.append(builder.compute(type, [element, *scales, *seeds], convert))
            seeds = [builder.compute(I32, [seed], _next_seed) for seed in seeds]
        size = len(parts) * self.width

        def pack(c: Code, *terms: Term) -> Term:
            packed = number(int_type(size), 0)
            for index, term in enumerate(terms):
                packed = c.binary(
                    "or", packed, c.binary("shl", c.resize(term, packed.type), index * self.width)
                )
            return packed

        packed = builder.rearrange(int_type(size), parts, pack)
        if old := self.operands(_Role.OLD):
            return insert(builder, old[0], packed, self.start(_Role.PART, size))
        return builder.reinterpret(packed, self.call.type)


def _widen(format: str, roles: str, call: Call) -> Operand:
    return _Conversion(format, roles, call).widen()


def _narrow(format: str, roles: str, call: Call) -> Operand:
    return _Conversion(format, roles, call).narrow()


def _dot(left: str, right: str, call: Call) -> Operand:
    return native(call, "arithmetic", "dot_bytes", _FORMATS[left][0], _FORMATS[right][0])


def _sixteenths(c: Code, word: Term) -> Term:
    return c.binary("fdiv", c.cast("sitofp", c.resize(word, int_type(4)), FLOAT), 16)


def _register() -> None:
    for table, name, convert in ((_WIDENINGS, "{0}.{1}", _widen), (_NARROWINGS, "{1}.{0}", _narrow)):
        for middle, narrow_formats, wide_formats, roles in table:
            for wide, narrow in product(wide_formats.split(), narrow_formats.split()):
                model(f"cvt.{middle}{name.format(wide, narrow)}")(partial(convert, narrow, roles))
    for left, right in product(_BYTES.split(), repeat=2):
        model(f"dot4.f32.{left}.{right}")(partial(_dot, left, right))


_register()
rule("prng.b32", _next_seed)
rule("cvt.off.f32.i4", _sixteenths)
model("cvt.pkrtz")(lambda call: native(call, "arithmetic", "pack_toward_zero"))
model("cvt.pknorm.i16")(lambda call: native(call, "arithmetic", "pack_normalised", True))
model("cvt.pknorm.u16")(lambda call: native(call, "arithmetic", "pack_normalised", False))
model("cvt.pk.i16")(lambda call: native(call, "arithmetic", "pack_integers", True))
model("cvt.pk.u16")(lambda call: native(call, "arithmetic", "pack_integers", False))
