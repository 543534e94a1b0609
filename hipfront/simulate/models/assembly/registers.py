"""The registers that assembly reads and writes.

Those of a statement's operands end with it. Those that it names last as long as the thread. Each lane has a
copy of the scalar ones.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

from hipfront.ir.types import I1, I64, Type, int_type
from hipfront.isa.syntax import Half, Register, RegisterFile, Special
from hipfront.simulate.building import ProgramBuilder, constant, start_of, temporary, zero
from hipfront.simulate.code import NotModelledError, Term, word
from hipfront.simulate.lanes import LANE, LaneCode
from hipfront.simulate.models.conversions import extract, insert
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.protocol import Problem
from hipfront.simulate.steps import Ballot, Stop

Place = Register | Special

# The variable that holds each, and its offset and size there.
_SPECIALS: Final = {
    Special.M0: ("m0", 0, 4),
    Special.SCC: ("scc", 0, 4),
    Special.VCC: ("vcc", 0, 8),
    Special.VCC_LO: ("vcc", 0, 4),
    Special.VCC_HI: ("vcc", 4, 4),
}


def is_scalar(place: Place) -> bool:
    return isinstance(place, Special) or place.file is RegisterFile.SGPR


def _with_own_bit(c: LaneCode, mask: Term, bit: Term) -> Term:
    return c.binary("or", mask, c.resize(c.binary("shl", c.resize(bit, I64), LANE), mask.type))


class Registers:
    def __init__(self, builder: ProgramBuilder, own: Collection[Place], has_branches: bool) -> None:
        """`own` are those of the operands. With branches their values need variables."""
        self.builder, self._own = builder, own
        self.mask_type = int_type(builder.target.wave_size)
        is_wide = builder.target.wave_size == 64
        self.exec, self.vcc = (Special.EXEC, Special.VCC) if is_wide else (Special.EXEC_LO, Special.VCC_LO)
        self._values: dict[Place, Operand] = {}
        self._variables = {place: self._new_variable(place) for place in own if has_branches}
        self._enabled = temporary(I1) if has_branches else None
        if self._enabled:
            builder.store(constant(I1, 1), self._enabled)

    def _new_variable(self, place: Place) -> Address:
        assert isinstance(place, Register)
        return self.builder.variable("an output of the assembly", 4 * place.width)

    def _whole(self, place: Place) -> tuple[Address, Type]:
        if isinstance(place, Register) and place in self._own:
            return self._variables.get(place) or self._new_variable(place), int_type(32 * place.width)
        if isinstance(place, Register) and place.file is not RegisterFile.TTMP:
            name, offset, size = place.file.value, 4 * place.first, 4 * place.width
        elif isinstance(place, Special) and place in _SPECIALS:
            name, offset, size = _SPECIALS[place]
        else:
            raise NotModelledError(f"the register {place} is not modelled")
        builder = self.builder
        if name not in builder.registers:
            what = f"the {name} registers" if isinstance(place, Register) else f"'{name}'"
            builder.registers[name] = builder.lasting_variable(what, 0)
        storage = builder.registers[name]
        storage.size = max(storage.size or 0, offset + size)
        return builder.advanced(start_of(storage), offset), int_type(8 * size)

    def read(self, place: Place, type: Type) -> Operand:
        builder = self.builder
        if isinstance(place, Register) and place.half:
            whole = self.read(place._replace(half=None), int_type(32))
            value = extract(builder, whole, 16 if place.half is Half.HIGH else 0, 16)
        elif place is Special.NULL:
            value = zero(type)
        elif place is self.exec:
            value = self.mask(self.enabled() or constant(I1, 1))
        elif place in self._values:
            value = self._values[place]
        else:
            address, whole_type = self._whole(place)
            value = builder.load(whole_type, address)
        return builder.reinterpret(value, type)

    def write(self, place: Place, value: Operand) -> None:
        """A value that is too narrow is filled with zeros."""
        if isinstance(place, Register) and place.half:
            self.write_part(place._replace(half=None), value, 16 if place.half is Half.HIGH else 0)
        elif place is self.exec:
            self._enable(value)
        elif place in self._own and not self._variables:
            self._values[place] = value
        elif place is not Special.NULL:
            address, type = self._whole(place)
            self.builder.store(self.builder.reinterpret(value, type), address)

    def write_part(self, place: Register, value: Operand, start: int) -> None:
        self.write(place, insert(self.builder, self.read(place, int_type(32 * place.width)), value, start))

    def mask(self, bit: Operand) -> Operand:
        """A bit of each lane. A lane learns only whether its own is set."""
        builder = self.builder
        builder.libraries["lanes"] = None
        votes = builder.result(Ballot(self.mask_type, builder.held(bit)))
        return builder.rearrange(self.mask_type, [votes, bit], _with_own_bit)

    def own_bit(self, mask: Operand) -> Operand:
        def pick(c: LaneCode, bits: Term) -> Term:
            return c.compare("ne", c.binary("and", c.resize(bits, I64), c.binary("shl", word(1), LANE)), 0)

        return self.builder.rearrange(I1, [mask], pick)

    def enabled(self) -> Operand | None:
        """This lane's bit of `exec`, unless the statement leaves that alone."""
        return self._enabled and self.builder.load(I1, self._enabled)

    def _stop_if_outside(self, bits: Operand, allowed: Operand, what: str) -> None:
        is_outside = self.builder.compute(
            I1, [bits, allowed], lambda c, a, b: c.compare("ne", c.binary("or", a, b), b)
        )
        with self.builder.when(is_outside):
            self.builder.add(Stop(Problem.NOT_MODELLED, what))

    def _enable(self, mask: Operand) -> None:
        if not self._enabled:
            raise NotModelledError("this way to change exec is not modelled")
        mask = self.builder.reinterpret(mask, self.mask_type)
        self._stop_if_outside(
            mask, self.mask(constant(I1, 1)), "assembly that enables lanes that were not active"
        )
        self.builder.store(self.own_bit(mask), self._enabled)

    def require_exec_restored(self) -> None:
        if enabled := self.enabled():
            self._stop_if_outside(
                constant(I1, 1), enabled, "assembly that does not restore exec before it ends"
            )
