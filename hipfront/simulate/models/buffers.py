"""Raw buffers, and loads that go straight to shared memory.

A resource has the hardware's layout, so one that a kernel puts together from four words works too.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from hipfront.ir.operations import AtomicOp
from hipfront.ir.types import I1, I32, I64, Type, int_type, vector_type
from hipfront.simulate.building import ProgramBuilder
from hipfront.simulate.code import Code, NotModelledError, Term, word
from hipfront.simulate.lanes import LANE
from hipfront.simulate.models.cross_lane import exchange
from hipfront.simulate.models.instructions import update
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.protocol import OBJECT_SHIFT, SINK, Problem
from hipfront.simulate.steps import Stop

_RESOURCE: Final = int_type(128)
_ATOMICS: Final = {
    "swap": AtomicOp.XCHG,
    "smax": AtomicOp.MAX,
    "smin": AtomicOp.MIN,
    **{
        name: AtomicOp(name)
        for name in ("add", "sub", "and", "or", "xor", "umax", "umin", "fadd", "fmax", "fmin")
    },
}


class _Fields(NamedTuple):
    address_bits: int
    size_start: int
    size_bits: int
    stride_start: int  # the stride and the flags for swizzling take 16 bits


def _fields(builder: ProgramBuilder) -> _Fields:
    return (
        _Fields(57, 57, 45, 108)
        if builder.target.chip.name.startswith(("gfx125", "gfx12-5"))
        else _Fields(48, 64, 32, 48)
    )


def _field(c: Code, resource: Term, start: int, width: int) -> Term:
    return c.binary("and", c.resize(c.binary("lshr", c.bits(resource), start), I64), (1 << width) - 1)


@model("make.buffer.rsrc")
def _make_resource(call: Call) -> Operand:
    fields = _fields(call.builder)

    def pack(c: Code, pointer: Term, stride: Term, size: Term, flags: Term) -> Term:
        size = c.resize(size, int_type(fields.size_bits))
        flags_start = max(fields.stride_start + 16, fields.size_start + fields.size_bits)
        resource = c.resize(pointer, _RESOURCE)
        for part, start in ((stride, fields.stride_start), (size, fields.size_start), (flags, flags_start)):
            resource = c.binary("or", resource, c.binary("shl", c.resize(part, _RESOURCE), start))
        return resource

    return call.compute(pack)


def _addresses(call: Call, first: int, offsets: int, size: int, unit: int, extra: int = 0) -> list[Address]:
    """One for each unit, given the places of the resource and of the two offsets.

    Those that are out of range are the sink's.
    """
    builder, fields = call.builder, _fields(call.builder)
    inputs = [call.operand(first), call.operand(offsets), call.operand(offsets + 1)]
    is_strided = builder.compute(
        I1, inputs[:1], lambda c, r: c.compare("ne", _field(c, r, fields.stride_start, 16), 0)
    )
    with builder.when(is_strided):
        builder.add(Stop(Problem.NOT_MODELLED, "a buffer that has a stride"))

    def address(start: int) -> Address:
        def rule(c: Code, resource: Term, own_offset: Term, common_offset: Term) -> Term:
            offset = c.resize(c.binary("add", own_offset, start + extra), I64)
            limit = _field(c, resource, fields.size_start, fields.size_bits)
            pointer = c.binary(
                "add", _field(c, resource, 0, fields.address_bits), c.resize(common_offset, I64)
            )
            is_inside = c.compare("ule", c.binary("add", offset, unit), limit)
            return c.select(is_inside, c.binary("add", pointer, offset), word(SINK << OBJECT_SHIFT))

        return Address(None, builder.compute(I64, inputs, rule))

    return [address(start) for start in range(0, size, unit)]


def _unit(size: int) -> Type:
    """The range is checked for each word."""
    return int_type(8 * (size if size < 4 else 4 if size % 4 == 0 else 2))


def _read(call: Call, type: Type, offsets: int, extra: int = 0) -> Operand:
    builder, unit = call.builder, _unit(type.store_size)
    addresses = _addresses(call, 0, offsets, type.store_size, unit.size, extra)
    parts = [builder.load(unit, address) for address in addresses]
    return builder.reinterpret(builder.assemble(vector_type(unit, len(parts)), parts), type)


model("raw.ptr.buffer.load raw.buffer.load")(lambda call: _read(call, call.type, 1))


@model("raw.ptr.buffer.store raw.buffer.store")
def _write(call: Call) -> None:
    builder, value = call.builder, call.operand(0)
    unit = _unit(value.type.store_size)
    addresses = _addresses(call, 1, 2, value.type.store_size, unit.size)
    parts = builder.reinterpret(value, vector_type(unit, len(addresses)))
    for index, address in enumerate(addresses):
        builder.store(builder.member(parts, index), address)


@model(" ".join(f"raw.{kind}buffer.atomic.{name}" for kind in ("ptr.", "") for name in _ATOMICS))
def _atomic(call: Call) -> Operand:
    name = call.name.partition(".atomic.")[2].partition(".")[0]
    [address] = _addresses(call, 1, 2, call.type.size, call.type.size)
    return update(call.builder, _ATOMICS[name], address, call.operand(0))


def _store_by_lane(call: Call, value: Operand, offset: int) -> None:
    """The wave has one address in shared memory, and each lane's value follows the last lane's."""
    builder = call.builder
    if value.type.store_size == 12:
        raise NotModelledError("a load of 12 bytes to shared memory")
    start = exchange(call, "first_active_lane", builder.as_operand(call.address(1), I64))
    lane = builder.compute(I64, [], lambda c: LANE)
    address = builder.advanced(builder.advanced(Address(None, start), offset), lane, max(4, value.type.size))
    builder.store(builder.reinterpret(value, I32) if value.type.size < 4 else value, address)


@model("raw.ptr.buffer.load.lds raw.buffer.load.lds raw.ptr.buffer.load.async.lds")
def _buffer_to_shared(call: Call) -> None:
    _store_by_lane(call, _read(call, int_type(8 * call.number(2)), 3, call.number(5)), call.number(5))


@model("global.load.lds global.load.async.lds load.to.lds load.async.to.lds")
def _global_to_shared(call: Call) -> None:
    source = call.builder.advanced(call.address(0), call.number(3))
    _store_by_lane(call, call.builder.load(int_type(8 * call.number(2)), source), call.number(3))


def _register_async_copy(bits: int) -> None:
    def copy(call: Call, source: int) -> None:
        builder, offset = call.builder, call.number(2)
        value = builder.load(int_type(bits), builder.advanced(call.address(source), offset))
        builder.store(value, builder.advanced(call.address(1 - source), offset))

    model(f"global.load.async.to.lds.b{bits}")(lambda call: copy(call, 0))
    model(f"global.store.async.from.lds.b{bits}")(lambda call: copy(call, 1))


for _bits in (8, 32, 64, 128):
    _register_async_copy(_bits)
