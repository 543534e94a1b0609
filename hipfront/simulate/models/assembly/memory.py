"""Loads, stores and atomics. gfx11 has other names for most of them."""

from __future__ import annotations

import re
from typing import Final

from hipfront.ir.operations import AtomicOp
from hipfront.ir.types import I32, I64, Type, int_type, vector_type
from hipfront.isa.syntax import Special
from hipfront.simulate.building import zero
from hipfront.simulate.code import NotModelledError, width_of
from hipfront.simulate.models.assembly.lines import Line, instruction
from hipfront.simulate.models.assembly.meanings import TYPES
from hipfront.simulate.models.assembly.registers import is_scalar
from hipfront.simulate.models.buffers import ATOMICS, BufferPlace, store_by_lane
from hipfront.simulate.models.conversions import extract
from hipfront.simulate.models.instructions import compare_exchange, load, store, update
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.protocol import AccessKind

_DATA: Final = r"([biu]\d+|[su]?byte|[su]?short|dword(?:x\d+)?)"
_UPDATE: Final = r"(pk_add|add|sub|[su]?min|[su]?max|and|or|xor|inc|dec|swap|cmpswap)"
_UPDATED: Final = r"(?:(?:_num)?_([biuf](?:32|64)|b?f16)|_(x2))?"
_WIDTHS: Final = {"byte": 8, "short": 16, "dword": 32}
_EXTREME_PREFIXES: Final = {"i": "s", "u": "u", "f": "f"}


def _type(data: str) -> Type:
    word = next((width for name, width in _WIDTHS.items() if name in data), None)
    digits = re.sub(r"\D", "", data)
    return int_type(word * int(digits or 1) if word else int(digits))


def _write_loaded(line: Line, value: Operand, data: str) -> None:
    is_signed = data in ("sbyte", "sshort", "i8", "i16")
    line.write(0, line.do.cast("sext", value, I32) if is_signed else value)


def _kind(line: Line) -> AccessKind:
    """An access that passes the caches is what LLVM makes of a relaxed atomic one."""
    for hint in ("nt", "slc", "dlc", "th", "nv"):
        line.take(hint)
    passes = [line.flag(name) for name in ("glc", "sc0", "sc1", "scc")]
    return (
        AccessKind.ATOMIC if line.take("scope", "SCOPE_CU") != "SCOPE_CU" or any(passes) else AccessKind.PLAIN
    )


def _shared(line: Line, base: Operand, offset: Operand) -> Address:
    return line.builder.as_address(line.do.binary("add", base, offset))


def _global(line: Line, index: int, space: str, offset: Operand) -> Address:
    """A global access ends with a base in scalar registers, or `off`."""
    builder, last = line.builder, line.count - 1
    if space == "flat" and line.count > index + 1 and is_scalar(line.place(last)):
        space = "global"
    if space == "flat" or line.is_off(last):
        pointer = line.read(index, I64)
    else:
        pointer = line.do.binary(
            "add", line.read(last, I64), line.do.cast("zext", line.read(index, I32), I64)
        )
    return builder.advanced(builder.as_address(pointer), offset)


def _buffer(line: Line, offset: Operand) -> BufferPlace:
    """The last three operands are the lane's index and offset, the resource, and the wave's offset."""
    first, has_index, has_offset = line.count - 3, line.flag("idxen"), line.flag("offen")
    words = line.read(first, I64 if has_index and has_offset else I32) if has_index or has_offset else None
    record = extract(line.builder, words, 0, 32) if words and has_index else None
    own = extract(line.builder, words, 32 * has_index, 32) if words and has_offset else zero(I32)
    place = BufferPlace(
        line.read(first + 1, int_type(128)), record, own, line.read(first + 2, I32), _kind(line)
    )
    return place.advanced(line.builder, offset)


def _to_shared(line: Line, value: Operand, data: str, offset: Operand) -> None:
    if data in ("sbyte", "sshort", "i8", "i16"):
        raise NotModelledError
    store_by_lane(line.statement.call, value, _shared(line, line.registers.read(Special.M0, I32), offset))


@instruction(rf"ds_(read|load|write|store)_{_DATA}")
def _access_shared(line: Line, verb: str, data: str) -> None:
    builder, is_load = line.builder, verb in ("read", "load")
    address = _shared(line, line.read(int(is_load), I32), line.offset())
    if is_load:
        _write_loaded(line, builder.load(_type(data), address), data)
    else:
        builder.store(line.read(1, _type(data)), address)


@instruction(r"ds_(read|load|write|store)(?:2|_2addr)(st64|_stride64)?_(b32|b64)")
def _access_two(line: Line, verb: str, is_strided: str | None, data: str) -> None:
    builder, type, is_load = line.builder, _type(data), verb in ("read", "load")
    base, step = line.read(int(is_load), I32), type.size * (64 if is_strided else 1)
    addresses = [
        _shared(line, base, line.do.binary("mul", line.offset(name), step)) for name in ("offset0", "offset1")
    ]
    if is_load:
        line.write(0, builder.assemble(vector_type(type, 2), [builder.load(type, one) for one in addresses]))
    else:
        for index, address in enumerate(addresses, 1):
            builder.store(line.read(index, type), address)


def _transpose(line: Line, name: str, bits: str, address: Address) -> None:
    line.write(0, line.do.builtin(name, int_type(int(bits)), line.builder.as_operand(address, I64)))


@instruction(r"ds_read_b(64|96)_tr_b(\d+)")
def _read_transposed(line: Line, bits: str, width: str) -> None:
    _transpose(line, f"ds.read.tr{width}.b{bits}", bits, _shared(line, line.read(1, I32), line.offset()))


@instruction(r"ds_load_tr(\d+)_b(\d+)")
def _load_transposed(line: Line, width: str, bits: str) -> None:
    _transpose(line, f"ds.load.tr{width}.b{bits}", bits, _shared(line, line.read(1, I32), line.offset()))


@instruction(r"global_load_tr(?:8|16)?_b(64|128)")
def _load_global_transposed(line: Line, bits: str) -> None:
    _kind(line)
    _transpose(line, f"global.load.tr.b{bits}", bits, _global(line, 1, "global", line.offset()))


@instruction(r"ds_(b?permute)_b32")
def _permute(line: Line, name: str) -> None:
    address = line.do.binary("add", line.read(1, I32), line.offset())
    line.write(0, line.do.builtin(f"ds.{name}", I32, address, line.read(2, I32)))


@instruction("ds_swizzle_b32")
def _swizzle(line: Line) -> None:
    if isinstance(line.take("offset"), str):
        raise NotModelledError("its pattern is not a constant")
    line.write(0, line.do.builtin("ds.swizzle", I32, line.read(1, I32), line.field(0, 16)))


@instruction(rf"(global|flat)_load(_lds)?_{_DATA}")
def _load_global(line: Line, space: str, to_shared: str | None, data: str) -> None:
    offset = line.offset()
    value = load(line.builder, _type(data), _global(line, 0 if to_shared else 1, space, offset), _kind(line))
    if to_shared:
        _to_shared(line, value, data, offset)
    else:
        _write_loaded(line, value, data)


@instruction(rf"(global|flat)_store_{_DATA}")
def _store_global(line: Line, space: str, data: str) -> None:
    store(line.builder, line.read(1, _type(data)), _global(line, 0, space, line.offset()), _kind(line))


@instruction(rf"s_load_{_DATA}", heeds_exec=False)
def _load_scalar(line: Line, data: str) -> None:
    builder = line.builder
    address = builder.advanced(builder.as_address(line.read(1, I64)), line.offset())
    if line.count > 2:
        distance = line.do.cast("zext" if line.is_register(2) else "sext", line.read(2, I32), I64)
        address = builder.advanced(address, distance)
    _write_loaded(line, load(builder, _type(data), address, _kind(line)), data)


@instruction(rf"buffer_load_{_DATA}")
def _load_buffer(line: Line, data: str) -> None:
    offset = line.offset()
    value = _buffer(line, offset).read(line.builder, _type(data))
    if line.flag("lds"):
        _to_shared(line, value, data, offset)
    else:
        _write_loaded(line, value, data)


@instruction(rf"buffer_store_{_DATA}")
def _store_buffer(line: Line, data: str) -> None:
    _buffer(line, line.offset()).write(line.builder, line.read(0, _type(data)))


class _Atomic:
    def __init__(self, name: str, suffix: str | None, is_wide: str | None) -> None:
        suffix = suffix or ("b64" if is_wide else "b32")
        self.type = vector_type(TYPES[suffix], 2) if name == "pk_add" else TYPES[suffix]
        self.operation: AtomicOp | None = None
        if name in ("min", "max"):
            self.operation = ATOMICS[_EXTREME_PREFIXES[suffix[0]] + name]
        elif "f" in suffix and "add" in name:
            self.operation = AtomicOp.FADD
        elif name != "cmpswap":
            self.operation = ATOMICS[name]
        elif "f" in suffix:
            raise NotModelledError

    def apply(self, line: Line, index: int, address: Address) -> Operand:
        """To compare and swap, the data is the new value and then the expected one."""
        builder, width = line.builder, width_of(self.type)
        if self.operation:
            return update(builder, self.operation, address, line.read(index, self.type))
        pair = line.read(index, int_type(2 * width))
        return compare_exchange(
            builder, address, extract(builder, pair, width, width), extract(builder, pair, 0, width)
        )


@instruction(rf"ds_{_UPDATE}(?:_num)?(_rtn)?_([biuf](?:32|64)|b?f16)")
def _update_shared(line: Line, name: str, returns: str | None, suffix: str) -> None:
    first = int(bool(returns))
    old = _Atomic(name, suffix, None).apply(
        line, first + 1, _shared(line, line.read(first, I32), line.offset())
    )
    if returns:
        line.write(0, old)


def _returns(line: Line) -> bool:
    return "glc" in line.modifiers or "sc0" in line.modifiers or "RETURN" in str(line.modifiers.get("th"))


@instruction(rf"(global|flat)_atomic_{_UPDATE}{_UPDATED}")
def _update_global(line: Line, space: str, name: str, suffix: str | None, is_wide: str | None) -> None:
    first = int(_returns(line))
    _kind(line)
    old = _Atomic(name, suffix, is_wide).apply(line, first + 1, _global(line, first, space, line.offset()))
    if first:
        line.write(0, old)


@instruction(rf"buffer_atomic_{_UPDATE}{_UPDATED}")
def _update_buffer(line: Line, name: str, suffix: str | None, is_wide: str | None) -> None:
    atomic, returns = _Atomic(name, suffix, is_wide), _returns(line)
    [address] = _buffer(line, line.offset()).addresses(line.builder, atomic.type.size, atomic.type.size)
    old = atomic.apply(line, 0, address)
    if returns:
        line.registers.write_part(line.vector_register(0), old, 0)
