"""Immediates that are written as calls, such as `vmcnt(0)`, `hwreg(...)` and `swizzle(...)`."""

from collections.abc import Callable
from typing import Final

from hipfront.isa.errors import AssemblyError
from hipfront.isa.forms import IntegerField
from hipfront.isa.syntax import Fields, NamedField
from hipfront.isa.table import InstructionSet

_INDEXED_OPERANDS: Final = {"SRC0": 1, "SRC1": 2, "SRC2": 4, "DST": 8}
_BITMASK_LETTERS: Final = {"0": 0, "1": 1 << 5, "p": 1, "i": 1 | 1 << 10}  # bits of and, or and xor masks


def _numbers(call: NamedField, table: InstructionSet, counts: tuple[int, ...], *ranges: range) -> list[int]:
    if len(call.arguments) not in counts:
        raise AssemblyError(f"wrong number of arguments to '{call.name}'")
    numbers = []
    for argument, allowed in zip(call.arguments, ranges, strict=False):
        number = table.names.get(call.name, {}).get(argument) if isinstance(argument, str) else argument
        if number is None:
            raise AssemblyError(f"{table.chip} has no '{argument}' for '{call.name}'")
        if number not in allowed:
            raise AssemblyError(f"an argument of '{call.name}' must be from {allowed[0]} to {allowed[-1]}")
        numbers.append(number)
    return numbers


def _hardware_register(call: NamedField, table: InstructionSet) -> int:
    register, offset, size = [*_numbers(call, table, (1, 3), range(64), range(32), range(1, 33)), 0, 32][:3]
    return register | offset << 6 | size - 1 << 11


def _message(call: NamedField, table: InstructionSet) -> int:
    messages = range(256 if table.generation >= 11 else 16)
    message, operation, stream = [*_numbers(call, table, (1, 2, 3), messages, range(8), range(4)), 0, 0][:3]
    return message | operation << 4 | stream << 8


def _indexed_operands(call: NamedField, table: InstructionSet) -> int:
    if not set(call.arguments) <= _INDEXED_OPERANDS.keys():
        raise AssemblyError("expected SRC0, SRC1, SRC2 or DST")
    return sum(bit for name, bit in _INDEXED_OPERANDS.items() if name in call.arguments)


# Each call, the start of the mnemonics that take it, and its value.
_CALLS: Final[dict[str, tuple[tuple[str, ...], Callable[[NamedField, InstructionSet], int]]]] = {
    "hwreg": (("s_getreg", "s_setreg"), _hardware_register),
    "sendmsg": (("s_sendmsg",), _message),
    "gpr_idx": (("s_set_gpr_idx_on", "s_set_gpr_idx_mode"), _indexed_operands),
}


def immediate(fields: Fields, mnemonic: str, table: InstructionSet) -> int:
    first = fields.calls[0]
    if first.name in _CALLS and len(fields.calls) == 1 and mnemonic.startswith(_CALLS[first.name][0]):
        return _CALLS[first.name][1](first, table)
    value = None
    for call in fields.calls:
        counter = table.counters.get(call.name.removesuffix("_sat"))
        if not counter or counter.mnemonic != mnemonic:
            raise AssemblyError(f"'{mnemonic}' has no field '{call.name}' on {table.chip}")
        field, largest = IntegerField(counter.positions), (1 << len(counter.positions)) - 1
        (count,) = _numbers(call, table, (1,), range(1 << 63 if call.name.endswith("_sat") else largest + 1))
        others = (counter.default if value is None else value) & ~(field.encode(largest) or 0)
        value = others | (field.encode(min(count, largest)) or 0)
    return value or 0


def swizzle(call: NamedField, table: InstructionSet) -> int:
    """The offset of `ds_swizzle_b32`."""
    mode = call.arguments[0] if call.arguments else None
    rest = call._replace(arguments=call.arguments[1:])
    if mode == "QUAD_PERM":
        lanes = _numbers(rest, table, (4,), *[range(4)] * 4)
        return 0x8000 | sum(lane << 2 * index for index, lane in enumerate(lanes))
    if mode == "FFT":
        return 0xE000 | _numbers(rest, table, (1,), range(32))[0]
    if mode == "ROTATE":
        direction, distance = _numbers(rest, table, (2,), range(2), range(32))
        return 0xC000 | direction << 10 | distance << 5
    if mode == "BITMASK_PERM":
        mask = rest.arguments[0] if len(rest.arguments) == 1 else None
        if not isinstance(mask, str) or len(mask) != 5 or not set(mask) <= _BITMASK_LETTERS.keys():
            raise AssemblyError("expected a mask of five of the characters 0, 1, p and i")
        return sum(_BITMASK_LETTERS[letter] << index for index, letter in enumerate(reversed(mask)))
    if mode == "BROADCAST":
        size, lane = _numbers(rest, table, (2,), range(2, 33), range(32))
        if lane >= size:
            raise AssemblyError("the lane is not in the group")
        value = 32 - size | lane << 5
    elif mode == "SWAP":
        (size,) = _numbers(rest, table, (1,), range(1, 17))
        value = 31 | size << 10
    elif mode == "REVERSE":
        (size,) = _numbers(rest, table, (1,), range(2, 33))
        value = 31 | size - 1 << 10
    else:
        raise AssemblyError("expected a swizzle mode")
    if size.bit_count() != 1:
        raise AssemblyError("the size of a group must be a power of two")
    return value
