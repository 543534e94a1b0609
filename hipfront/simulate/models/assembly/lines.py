"""The table of instructions, and what each is given."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from hipfront.ir.types import DOUBLE, FLOAT, I32, FloatType, Type, VectorType, int_type
from hipfront.isa.expressions import SymbolUse
from hipfront.isa.syntax import MachineInstruction, Register, Setting, Special
from hipfront.simulate.building import constant, zero
from hipfront.simulate.code import NotModelledError, number, width_of
from hipfront.simulate.models.assembly.operations import Operations
from hipfront.simulate.models.assembly.registers import Place, Registers, is_scalar
from hipfront.simulate.models.registry import Call
from hipfront.simulate.program import Operand, Piece

_INLINE_INTEGERS: Final = range(-16, 65)


class Statement(NamedTuple):
    """What the lines of one statement share."""

    call: Call
    registers: Registers
    immediates: Mapping[str, Operand]  # those that only LLVM's optimiser would make constants, by symbol
    labels: Mapping[str, Piece]


class Line:
    """An instruction. One that leaves a modifier untaken is not modelled."""

    def __init__(self, statement: Statement, instruction: MachineInstruction, code: bytes) -> None:
        self.statement, self.instruction, self._code = statement, instruction, code
        self.builder, self.registers = statement.call.builder, statement.registers
        self.do = Operations(statement.call)
        self.count = len(instruction.operands)
        self.modifiers = {modifier.name: modifier.setting for modifier in instruction.modifiers}
        self.is_masked = False  # only the lanes that the statement has left enabled run it

    def flag(self, name: str) -> bool:
        return self.modifiers.pop(name, False) is not False

    def take(self, name: str, default: Setting = None) -> Setting:
        return self.modifiers.pop(name, default)

    def bits(self, name: str, default: int = 0) -> list[int]:
        """A list such as `op_sel:[0,1]`, made four long."""
        setting = self.take(name, (default,) * 4)
        if not isinstance(setting, tuple):
            raise NotModelledError(f"its '{name}' is not a list")
        return [*[int(bit == 1) for bit in setting], 0, 0, 0, 0][:4]

    def field(self, start: int, width: int) -> int:
        """Of the encoding. A negative start counts from its end."""
        if not self._code:
            raise NotModelledError("there is no assembler for this chip")
        return int.from_bytes(self._code, "little") >> start % (8 * len(self._code)) & (1 << width) - 1

    def offset(self, name: str = "offset") -> Operand:
        setting = self.take(name, 0)
        return self._constant(SymbolUse(setting) if isinstance(setting, str) else setting, I32)

    def expect(self, count: int) -> None:
        if self.count != count:
            raise NotModelledError

    def is_off(self, index: int) -> bool:
        return self.instruction.operands[index].value in (Special.OFF, Special.NULL)

    def is_register(self, index: int) -> bool:
        return isinstance(self.instruction.operands[index].value, Place)

    def place(self, index: int) -> Place:
        value = self.instruction.operands[index].value if index < self.count else None
        if not isinstance(value, Place):
            raise NotModelledError
        return value

    def vector_register(self, index: int) -> Register:
        place = self.place(index)
        if not isinstance(place, Register) or is_scalar(place):
            raise NotModelledError
        return place

    def _constant(self, value: object, type: Type) -> Operand:
        """Where the chips or the encodings differ in how they widen one, it is not modelled."""
        builder, width = self.builder, width_of(type)
        if isinstance(value, SymbolUse) and value.name in self.statement.immediates and width <= 32:
            word = self.statement.immediates[value.name]
            return builder.reinterpret(
                builder.compute(I32, [word], lambda c, x: c.resize(x, I32, True)), type
            )
        if isinstance(value, int | float) and repr(value) in ("0", "0.0"):
            return zero(type)
        if isinstance(value, int) and not isinstance(type, VectorType):
            is_plain = (
                width <= 32 or value in _INLINE_INTEGERS or (type is not DOUBLE and 0 < value < 1 << 31)
            )
            if is_plain:
                return builder.reinterpret(constant(int_type(width), value % (1 << width)), type)
        if isinstance(value, float) and not isinstance(type, VectorType):
            format = type if isinstance(type, FloatType) else FLOAT if width == 32 else None
            if format and (format is not DOUBLE or struct.pack("<d", value)[:4] == bytes(4)):
                return builder.reinterpret(Operand(format, number(format, value).text), type)
        raise NotModelledError("this constant is not modelled here")

    def read(self, index: int, type: Type) -> Operand:
        """Without its signs."""
        if index >= self.count:
            raise NotModelledError
        value = self.instruction.operands[index].value
        return self.registers.read(value, type) if isinstance(value, Place) else self._constant(value, type)

    def write(self, index: int, value: Operand) -> None:
        self.write_to(self.place(index), value)

    def write_to(self, place: Place, value: Operand) -> None:
        if self.is_masked and is_scalar(place):
            raise NotModelledError("it writes a scalar register while exec may be changed")
        self.registers.write(place, value)


Handler = Callable[..., object]  # takes the line, and the groups of its pattern


class _Entry(NamedTuple):
    pattern: re.Pattern[str]
    handler: Handler
    heeds_exec: bool


_ENTRIES: Final[list[_Entry]] = []


def instruction(pattern: str, heeds_exec: bool = True) -> Callable[[Handler], Handler]:
    """`heeds_exec` is false for what every lane must run, since it concerns the whole wave."""

    def register(handler: Handler) -> Handler:
        _ENTRIES.append(_Entry(re.compile(pattern), handler, heeds_exec))
        return handler

    return register


def run(line: Line) -> None:
    matches = ((entry, entry.pattern.fullmatch(line.instruction.mnemonic)) for entry in _ENTRIES)
    entry, match = next(((entry, match) for entry, match in matches if match), (None, None))
    if not entry or not match or line.instruction.dual:
        raise NotModelledError
    enabled = line.registers.enabled() if entry.heeds_exec else None
    line.is_masked = enabled is not None
    builder, after = line.builder, Piece()
    if enabled:
        builder.jump(after, inside := Piece(), condition=enabled, cases=[1])
        builder.start(inside)
    try:
        entry.handler(line, *match.groups())
    finally:
        if enabled:
            builder.jump(after)
            builder.start(after)
    if line.modifiers:
        raise NotModelledError(f"its '{next(iter(line.modifiers))}' is not modelled")
