"""Buffers, and loads that go straight to shared memory.

A resource has the hardware's layout, so one that a kernel puts together from four words works too.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from hipfront.ir.operations import AtomicOp
from hipfront.ir.types import I1, I32, I64, Type, int_type, vector_type
from hipfront.simulate.building import ProgramBuilder, constant, start_of
from hipfront.simulate.code import Code, NotModelledError, Term, word
from hipfront.simulate.lanes import LANE
from hipfront.simulate.models.cross_lane import exchange
from hipfront.simulate.models.instructions import compare_exchange, load, store, update
from hipfront.simulate.models.registry import Call, model
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.protocol import OBJECT_SHIFT, SINK, AccessKind, Problem
from hipfront.simulate.steps import Stop
from hipfront.target.chips import Chip

_RESOURCE: Final = int_type(128)
_KINDS: Final = ("raw", "raw.ptr", "struct", "struct.ptr")
ATOMICS: Final = {
    "swap": AtomicOp.XCHG,
    "smax": AtomicOp.MAX,
    "smin": AtomicOp.MIN,
    "inc": AtomicOp.UINC_WRAP,
    "dec": AtomicOp.UDEC_WRAP,
    **{
        name: AtomicOp(name)
        for name in ("add", "sub", "and", "or", "xor", "umax", "umin", "fadd", "fmax", "fmin")
    },
}
_SWIZZLES_ONLY_BY_LANE: Final = ("gfx942", "gfx950", "gfx9-4-generic")
_COHERENT_BITS: Final = (0x11, 0x18)  # of `aux`: glc or sc0, and sc1; on gfx12, the scope
_RDNA: Final = ("gfx10", "gfx11", "gfx12")


class _Field(NamedTuple):
    start: int
    width: int

    def of(self, c: Code, resource: Term) -> Term:
        return c.binary(
            "and", c.resize(c.binary("lshr", c.bits(resource), self.start), I64), (1 << self.width) - 1
        )

    def is_set(self, c: Code, resource: Term) -> Term:
        return c.compare("ne", self.of(c, resource), 0)


class _Layout(NamedTuple):
    address: _Field
    records: _Field
    stride: _Field  # with the two bits above it


_NARROW: Final = _Layout(_Field(0, 48), _Field(64, 32), _Field(48, 16))
_WIDE: Final = _Layout(_Field(0, 57), _Field(57, 45), _Field(108, 16))
# The rest are those of the narrow layout.
_STRIDE: Final = _Field(48, 14)
_SWIZZLE: Final = _Field(63, 1)
_RDNA_SWIZZLE: Final = _Field(62, 2)
_FORMAT: Final = _Field(111, 4)
_RDNA_FORMAT: Final = _Field(108, 7)
_STRIDE_SCALE: Final = _Field(114, 2)
_ADDS_LANE: Final = _Field(119, 1)
_RDNA_CHECK: Final = _Field(124, 2)


def _layout(chip: Chip) -> _Layout:
    return _WIDE if chip.name.startswith(("gfx125", "gfx12-5")) else _NARROW


@model("make.buffer.rsrc")
def _make_resource(call: Call) -> Operand:
    _, records, stride = _layout(call.builder.target.chip)

    def pack(c: Code, pointer: Term, step: Term, size: Term, flags: Term) -> Term:
        size, flags_start = c.resize(size, int_type(records.width)), max(sum(stride), sum(records))
        resource = c.resize(pointer, _RESOURCE)
        for part, start in ((step, stride.start), (size, records.start), (flags, flags_start)):
            resource = c.binary("or", resource, c.binary("shl", c.resize(part, _RESOURCE), start))
        return resource

    return call.compute(pack)


class BufferPlace(NamedTuple):
    resource: Operand
    record: Operand | None
    offset: Operand
    common_offset: Operand  # unlike the lane's own, it does not wrap at 32 bits
    kind: AccessKind = AccessKind.PLAIN

    def _is_unknown(self, chip: Chip, c: Code, resource: Term) -> Term:
        if _layout(chip) is _WIDE:
            return _WIDE.stride.is_set(c, resource)
        found = _ADDS_LANE.is_set(c, resource)
        if self.record or not (chip.family in _RDNA or chip.name in _SWIZZLES_ONLY_BY_LANE):
            swizzle = _RDNA_SWIZZLE if chip.family in _RDNA else _SWIZZLE
            found = c.binary("or", found, swizzle.is_set(c, resource))
        if self.record and chip.family == "gfx12":
            found = c.binary("or", found, _STRIDE_SCALE.is_set(c, resource))
        if chip.family == "gfx10":  # its chips differ in this check
            found = c.binary("or", found, c.compare("eq", _RDNA_CHECK.of(c, resource), 0))
        return found

    def _room(self, chip: Chip, c: Code, resource: Term, record: Term, offset: Term, common: Term) -> Term:
        """How many bytes from the place are in range."""
        records, stride = _layout(chip).records.of(c, resource), _STRIDE.of(c, resource)
        room = c.intrinsic("usub.sat", records, c.binary("add", offset, common))
        if _layout(chip) is _WIDE:
            return room
        by_record = c.spread(c.compare("ult", record, records), I64)
        if chip.family in _RDNA:
            in_record = c.binary("and", by_record, c.intrinsic("usub.sat", stride, offset))
            unchecked = c.spread(c.compare("ne", records, 0), I64)
            for check, other in enumerate((in_record, by_record, unchecked)):
                room = c.select(c.compare("eq", _RDNA_CHECK.of(c, resource), check), other, room)
        elif self.record:
            room = c.select(c.compare("ne", stride, 0), by_record, room)
        has_format = (_RDNA_FORMAT if chip.family in _RDNA else _FORMAT).is_set(c, resource)
        return c.select(has_format, room, word(0))

    def addresses(self, builder: ProgramBuilder, size: int, unit: int) -> list[Address]:
        """One for each unit. Those that are out of range are the sink's."""
        chip = builder.target.chip
        if chip.family == "gfx13" or (self.record and _layout(chip) is _WIDE):
            raise NotModelledError(f"this use of a buffer on {chip.name}")
        with builder.when(builder.compute(I1, [self.resource], lambda c, r: self._is_unknown(chip, c, r))):
            builder.add(Stop(Problem.NOT_MODELLED, "a buffer whose resource has these flags or this stride"))
        numbers = (self.record or constant(I32, 0), self.offset, self.common_offset)
        inputs = [self.resource, *[builder.reinterpret(one, I64) for one in numbers]]

        def locate(c: Code, resource: Term, record: Term, offset: Term, common: Term) -> Term:
            start = c.binary("add", _layout(chip).address.of(c, resource), c.binary("add", offset, common))
            return c.binary("add", start, c.binary("mul", record, _STRIDE.of(c, resource)))

        pointer = builder.compute(I64, inputs, locate)
        room = builder.compute(I64, inputs, lambda c, *terms: self._room(chip, c, *terms))

        def address(start: int) -> Address:
            def rule(c: Code, first: Term, left: Term) -> Term:
                is_inside = c.compare("uge", left, start + unit)
                return c.select(is_inside, c.binary("add", first, start), word(SINK << OBJECT_SHIFT))

            return Address(None, builder.compute(I64, [pointer, room], rule))

        return [address(start) for start in range(0, size, unit)]

    def advanced(self, builder: ProgramBuilder, distance: Operand) -> BufferPlace:
        return self._replace(
            offset=builder.compute(I32, [self.offset, distance], lambda c, a, b: c.binary("add", a, b))
        )

    def read(self, builder: ProgramBuilder, type: Type) -> Operand:
        unit = _unit(type.store_size)
        parts = [
            load(builder, unit, address, self.kind)
            for address in self.addresses(builder, type.store_size, unit.size)
        ]
        return builder.reinterpret(builder.assemble(vector_type(unit, len(parts)), parts), type)

    def write(self, builder: ProgramBuilder, value: Operand) -> None:
        unit = _unit(value.type.store_size)
        addresses = self.addresses(builder, value.type.store_size, unit.size)
        parts = builder.reinterpret(value, vector_type(unit, len(addresses)))
        for index, address in enumerate(addresses):
            store(builder, builder.member(parts, index), address, self.kind)


def _unit(size: int) -> Type:
    """The range is checked for each word."""
    return int_type(8 * (size if size < 4 else 4 if size % 4 == 0 else 2))


def _has_index(call: Call) -> bool:
    return call.name.startswith("llvm.amdgcn.struct.")


def _place(call: Call, resource: int, first: int) -> BufferPlace:
    """Given the positions of the resource, and of the index or else the two offsets."""
    record = call.operand(first) if _has_index(call) else None
    first += _has_index(call)
    passes_caches = (
        call.number(len(call.values) - 1) & _COHERENT_BITS[call.builder.target.chip.family == "gfx12"]
    )
    kind = AccessKind.ATOMIC if passes_caches else AccessKind.PLAIN
    return BufferPlace(call.operand(resource), record, call.operand(first), call.operand(first + 1), kind)


def _each_kind(*names: str) -> str:
    return " ".join(f"{kind}.buffer.{name}" for kind in _KINDS for name in names)


model(_each_kind("load"))(lambda call: _place(call, 0, 1).read(call.builder, call.type))
model(_each_kind("store"))(lambda call: _place(call, 1, 2).write(call.builder, call.operand(0)))


@model(_each_kind(*[f"atomic.{name}" for name in ATOMICS]))
def _atomic(call: Call) -> Operand:
    name = call.name.partition(".atomic.")[2].partition(".")[0]
    [address] = _place(call, 1, 2).addresses(call.builder, call.type.size, call.type.size)
    return update(call.builder, ATOMICS[name], address, call.operand(0))


@model(_each_kind("atomic.cmpswap"))
def _compare_and_swap(call: Call) -> Operand:
    [address] = _place(call, 2, 3).addresses(call.builder, call.type.size, call.type.size)
    return compare_exchange(call.builder, address, call.operand(1), call.operand(0))


def store_by_lane(call: Call, value: Operand, target: Address) -> None:
    """The wave has one address in shared memory, and each lane has 4 or 16 bytes after the last lane's."""
    builder = call.builder
    start = exchange(call, "first_active_lane", builder.as_operand(target, I64))
    lane = builder.compute(I64, [], lambda c: LANE)
    address = builder.advanced(Address(None, start), lane, 4 if value.type.size <= 4 else 16)
    builder.store(builder.reinterpret(value, I32) if value.type.size < 4 else value, address)


def _target(call: Call, offset: int) -> Address:
    """Kernels set m0 in assembly and pass a constant null, since LLVM hoists its own write of that to m0."""
    builder, pointer = call.builder, call.known[1]
    if isinstance(pointer, Operand) and pointer.number == -1 and "m0" in builder.registers:
        pointer = builder.load(I32, start_of(builder.registers["m0"]))
    return builder.advanced(builder.as_address(pointer), offset)


@model(_each_kind("load.lds", "load.async.lds"))
def _buffer_to_shared(call: Call) -> None:
    builder, offset = call.builder, call.number(5 + _has_index(call))
    place = _place(call, 0, 3).advanced(builder, constant(I32, offset))
    store_by_lane(call, place.read(builder, int_type(8 * call.number(2))), _target(call, offset))


@model("global.load.lds global.load.async.lds load.to.lds load.async.to.lds")
def _global_to_shared(call: Call) -> None:
    source = call.builder.advanced(call.address(0), call.number(3))
    store_by_lane(
        call, call.builder.load(int_type(8 * call.number(2)), source), _target(call, call.number(3))
    )


def _register_async_copy(bits: int) -> None:
    def copy(call: Call, source: int) -> None:
        builder, offset = call.builder, call.number(2)
        value = builder.load(int_type(bits), builder.advanced(call.address(source), offset))
        builder.store(value, builder.advanced(call.address(1 - source), offset))

    model(f"global.load.async.to.lds.b{bits}")(lambda call: copy(call, 0))
    model(f"global.store.async.from.lds.b{bits}")(lambda call: copy(call, 1))


for _bits in (8, 32, 64, 128):
    _register_async_copy(_bits)
