"""Packing numbers into narrow formats, and unpacking them. `native/arithmetic.hip` does the rounding."""

from __future__ import annotations

from typing import Final

from hipfront.ir.types import I16, I32, vector_type
from hipfront.simulate.code import Code, Term
from hipfront.simulate.models.registry import Call, model, native
from hipfront.simulate.program import Operand

_EXPONENT_BITS: Final = {"fp8": 4, "bf8": 5}
FNUZ_CHIPS: Final = ("gfx942", "gfx9-4-generic")

model("cvt.pkrtz")(lambda call: native(call, "arithmetic", "pack_toward_zero"))
model("cvt.pknorm.i16")(lambda call: native(call, "arithmetic", "pack_normalised", True))
model("cvt.pknorm.u16")(lambda call: native(call, "arithmetic", "pack_normalised", False))
model("cvt.pk.i16")(lambda call: native(call, "arithmetic", "pack_integers", True))
model("cvt.pk.u16")(lambda call: native(call, "arithmetic", "pack_integers", False))


def _register_format(name: str, exponent: int) -> None:
    def convert(call: Call, function: str) -> Operand:
        return native(call, "arithmetic", function, exponent, call.builder.target.chip.name in FNUZ_CHIPS)

    def narrow(call: Call) -> Operand:
        """The other half of the old word is kept bit for bit, set or not."""
        pair = convert(call.with_arguments(2), "narrow_pair")
        index = call.number(3)

        def insert(c: Code, word: Term, half: Term) -> Term:
            halves = c.members(c.cast("bitcast", word, vector_type(I16, 2)))
            halves[index] = c.resize(half, I16)
            return c.bits(c.assemble(vector_type(I16, 2), halves))

        return call.builder.rearrange(I32, [call.operand(2), pair], insert)

    model(f"cvt.f32.{name}")(lambda call: convert(call, "widen_byte"))
    model(f"cvt.pk.f32.{name}")(lambda call: convert(call, "widen_pair"))
    model(f"cvt.pk.{name}.f32")(narrow)
    for other_name, other in _EXPONENT_BITS.items():

        def dot(call: Call, other: int = other) -> Operand:
            return native(call, "arithmetic", "dot_bytes", exponent, other)

        model(f"dot4.f32.{name}.{other_name}")(dot)


for _name, _exponent in _EXPONENT_BITS.items():
    _register_format(_name, _exponent)
