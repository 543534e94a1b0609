"""The steps that touch memory.

A lane's own variables are reached directly. Other accesses go through `native/memory.h` in a checked run, and
are written out in an unchecked one. Either way a read outside its object gives zeros and a write is lost.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.ir.types import I1, I8, I32, I64, PTR, VOID, Type
from hipfront.simulate.code import Term, number, shadow_type, word, zero
from hipfront.simulate.lanes import LANE, OBJECTS, SHARED, STACK, LaneCode
from hipfront.simulate.program import Address, Operand, Site, Step, Storage, Timing
from hipfront.simulate.protocol import OBJECT_SHIFT, AccessKind, ObjectRow, Problem, Space

_NULL: Final = Term(PTR, "null")
_ROW_SIZE: Final = 8 * len(ObjectRow._fields)


def _pointer(code: LaneCode, address: Address) -> Term:
    offset = code.value(address.offset)
    if address.storage is None:
        return offset
    # An offset that would reach another object's number is cut short of it.
    reach = (1 << OBJECT_SHIFT - 1) - 1
    offset = code.intrinsic("smax", code.intrinsic("smin", offset, word(reach)), word(-reach))
    return code.binary("add", offset, code.module.table.number_of(address.storage) << OBJECT_SHIFT)


def object_row(code: LaneCode, pointer: Term) -> Term:
    index = code.binary("lshr", pointer, OBJECT_SHIFT)
    index = code.select(
        code.compare("ult", index, code.load(I64, Term(PTR, "@object_count"))), index, word(0)
    )
    return code.offset(OBJECTS, code.binary("mul", index, _ROW_SIZE))


def object_fact(code: LaneCode, row: Term, name: str) -> Term:
    return code.invariant(I64, code.offset(row, 8 * ObjectRow._fields.index(name)))


def _size_for(code: LaneCode, row: Term, size: Term, is_write: bool) -> Term:
    if not is_write:
        return size
    return code.select(code.compare("eq", object_fact(code, row, "space"), Space.CONSTANT), word(0), size)


def extent_at(code: LaneCode, pointer: Term, is_write: bool, lane: Term | None) -> tuple[Term, Term]:
    """The start and the size of the object that it points into. With no lane, a private one is empty."""
    row = object_row(code, pointer)
    space, size, start = (object_fact(code, row, name) for name in ("space", "size", "start"))
    origin = word(0)
    for known, base in ((Space.SHARED, SHARED), (Space.PRIVATE, STACK)):
        origin = code.select(code.compare("eq", space, known), code.cast("ptrtoint", base, I64), origin)
    if lane:
        start = code.binary("add", start, code.binary("mul", lane, object_fact(code, row, "stride")))
    else:
        size = code.select(code.compare("eq", space, Space.PRIVATE), word(0), size)
    return code.cast("inttoptr", code.binary("add", origin, start), PTR), _size_for(code, row, size, is_write)


def extent(code: LaneCode, storage: Storage, is_write: bool) -> tuple[Term, Term]:
    """Its start and its size."""
    if storage.space is Space.PRIVATE:
        return code.private(storage), word(storage.size or 0)
    row = code.offset(OBJECTS, code.module.table.number_of(storage) * _ROW_SIZE)
    size = object_fact(code, row, "size") if storage.size is None else word(storage.size)
    if storage.space is Space.SHARED:
        return code.offset(SHARED, storage.start or 0), size
    return code.cast("inttoptr", object_fact(code, row, "start"), PTR), _size_for(code, row, size, is_write)


def _fits(code: LaneCode, offset: Term, size: int, limit: Term) -> Term:
    return code.compare("ult", offset, code.intrinsic("usub.sat", limit, word(size - 1)))


def _elsewhere(code: LaneCode, size: int, is_write: bool) -> Term:
    name = f"@{'waste' if is_write else 'zeros'}{size}"
    code.declarations[name] = (
        f"{name} = private {'global' if is_write else 'constant'} [{size} x i8] zeroinitializer"
    )
    return Term(PTR, name)


def inside(code: LaneCode, storage: Storage, offset: Term, size: int, is_write: bool) -> Term:
    """Where the bytes of an unchecked access are."""
    start, limit = extent(code, storage, is_write)
    return code.select(
        _fits(code, offset, size, limit), code.offset(start, offset), _elsewhere(code, size, is_write)
    )


def _is_direct(code: LaneCode, address: Address, is_write: bool) -> bool:
    is_constant = address.storage is not None and address.storage.space is Space.CONSTANT
    return address.is_private or not code.checks or (is_constant and not is_write)


def _reach(code: LaneCode, address: Address, size: int, site: Site, is_write: bool) -> tuple[Term, Term]:
    """Where the bytes are, and their shadow or null."""
    storage, offset, known = address.storage, code.value(address.offset), address.offset.number
    if storage:
        start, limit = extent(code, storage, is_write)
    else:
        start, limit = extent_at(code, offset, is_write, LANE)
        offset = code.binary("and", offset, (1 << OBJECT_SHIFT) - 1)
    place, shadow = code.offset(start, offset), _NULL
    if storage and storage.space is Space.PRIVATE and storage.may_be_unset:
        shadow = code.offset(code.private(storage, is_shadow=True), offset)
    if address.is_private and storage and known is not None and 0 <= known <= (storage.size or 0) - size:
        return place, shadow
    is_inside = _fits(code, offset, size, limit)
    if code.checks:
        with code.when(code.binary("xor", is_inside, 1)):
            problem = Problem.WRITE_OUTSIDE if is_write else Problem.READ_OUTSIDE
            code.runtime("bad_access", site, problem, _pointer(code, address), size)
    elsewhere = _elsewhere(code, size, is_write)
    if shadow is not _NULL:
        shadow = code.select(is_inside, shadow, elsewhere)
    return code.select(is_inside, place, elsewhere), shadow


def _move(code: LaneCode, target: Term, source: Term, size: int) -> None:
    code.call(VOID, "llvm.memmove.p0.p0.i64", target, source, size, zero(I1))


def _fill(code: LaneCode, target: Term, byte: Term, size: int) -> None:
    code.call(VOID, "llvm.memset.p0.i64", target, byte, size, zero(I1))


class _Access(Step):
    kind = AccessKind.PLAIN

    def _is_word(self, size: int) -> bool:
        return size == 4 and self.kind is AccessKind.PLAIN

    def send(self, code: LaneCode, address: Address, size: int, place: Term, unset: Term, vital: int) -> None:
        """Has the runtime write the bytes that are at `place`."""
        pointer = _pointer(code, address)
        if not self._is_word(size):
            code.runtime("write_memory", self.site, pointer, size, self.kind, place, unset, vital)
            return
        bits = code.resize(code.load(I32, place), I64)
        if unset is not _NULL:
            bits = code.binary("or", bits, code.binary("shl", code.resize(code.load(I32, unset), I64), 32))
        code.runtime("write_word", self.site, pointer, bits, vital)

    def fetch(self, code: LaneCode, address: Address, size: int, room: int) -> tuple[Term, Term]:
        """Where the bytes can be read, and their shadow or null."""
        code.require_set(address.offset, self.site, Problem.UNSET_ADDRESS)
        if _is_direct(code, address, is_write=False):
            return _reach(code, address, size, self.site, is_write=False)
        has_shadow = not address.storage or address.storage.may_be_unset
        if self._is_word(size):
            place = code.room(8)
            code.store(code.runtime("read_word", self.site, _pointer(code, address), type=I64), place)
            return place, code.offset(place, size) if has_shadow else _NULL
        place, shadow = code.room(room), code.room(room) if has_shadow else _NULL
        code.runtime("read_memory", self.site, _pointer(code, address), size, self.kind, place, shadow)
        return place, shadow

    def read(self, code: LaneCode, address: Address, type: Type) -> tuple[Term, Term]:
        place, unset = self.fetch(code, address, type.store_size, type.size)
        value = code.load(type, place)
        if unset is _NULL:
            return value, zero(shadow_type(type))
        shadow = code.load(shadow_type(type), unset)
        if not (address.storage and address.storage.is_set_first):
            with code.when(code.any_bit(shadow)):
                code.runtime("note_unset_read", self.site, _pointer(code, address))
        return value, shadow

    def put(self, code: LaneCode, address: Address, value: Term, shadow: Term | None) -> None:
        code.require_set(address.offset, self.site, Problem.UNSET_ADDRESS)
        size = value.type.store_size
        is_direct = _is_direct(code, address, is_write=True)
        if is_direct:
            place, unset = _reach(code, address, size, self.site, is_write=True)
            if self.kind is not AccessKind.PLAIN and not address.is_private:
                code.count_change(code.load(value.type, place), value)
        else:
            place, unset = code.room(value.type.size), code.room(value.type.size) if shadow else _NULL
        code.store(value, place)
        if unset is not _NULL:
            code.store(shadow or zero(shadow_type(value.type)), unset)
        if not is_direct:
            self.send(code, address, size, place, unset, vital=size)


def _write_timing(target: Address) -> Timing:
    return Timing.ALONE if target.is_private else Timing.TOGETHER


class Birth(Step):
    """A private variable starts anew, with every bit unset."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def write(self, code: LaneCode) -> None:
        storage = self.storage
        if storage.size and not storage.is_set_first:
            _fill(code, code.private(storage), zero(I8), storage.size)
            if storage.may_be_unset:
                _fill(code, code.private(storage, is_shadow=True), number(I8, -1), storage.size)


class Load(_Access):
    result: Operand
    source: Address

    def __init__(
        self, type: Type, source: Address, timing: Timing, kind: AccessKind = AccessKind.PLAIN
    ) -> None:
        self.result, self.source, self.kind = Operand(type, is_loaded=True), source, kind
        self.timing = Timing.ALONE if source.is_private else timing

    def write(self, code: LaneCode) -> None:
        code.define(self.result, *self.read(code, self.source, self.result.type))


class Store(_Access):
    target: Address

    def __init__(self, value: Operand, target: Address, kind: AccessKind = AccessKind.PLAIN) -> None:
        self.inputs, self.target, self.kind, self.timing = [value], target, kind, _write_timing(target)

    @property
    def written_size(self) -> int:
        return self.inputs[0].type.store_size

    def write(self, code: LaneCode) -> None:
        value = self.inputs[0]
        self.put(code, self.target, code.value(value), code.shadow(value) if value.may_be_unset else None)


class Update(_Access):
    """An atomic operation, which gives the old value. Its rule gives the new one, and whether to store it."""

    result: Operand
    source: Address
    target: Address

    def __init__(
        self,
        address: Address,
        inputs: list[Operand],
        rule: Callable[..., tuple[Term, Term]],
        kind: AccessKind,
    ) -> None:
        self.source = self.target = address
        self.result, self.inputs, self.rule, self.kind = Operand(inputs[0].type), inputs, rule, kind
        self.timing = Timing.ALONE if address.is_private else Timing.POLLING
        self.replaces = False  # the new value owes nothing to the old

    def write(self, code: LaneCode) -> None:
        old, old_shadow = self.read(code, self.source, self.result.type)
        new, stores = self.rule(code, old, *map(code.value, self.inputs))
        shadows = [*map(code.shadow, self.inputs), *([] if self.replaces else [old_shadow])]
        shadow = code.spread(code.any_bit(*shadows), old_shadow.type) if self.result.may_be_unset else None
        with code.when(stores):
            self.put(code, self.target, new, shadow)
        code.define(self.result, old, old_shadow)


class Copy(_Access):
    """Of a size that is known."""

    source: Address
    target: Address

    def __init__(self, target: Address, source: Address, size: int) -> None:
        self.target, self.source, self.size, self.timing = target, source, size, _write_timing(target)

    @property
    def written_size(self) -> int:
        return self.size

    def write(self, code: LaneCode) -> None:
        source, source_shadow = self.fetch(code, self.source, self.size, self.size)
        code.require_set(self.target.offset, self.site, Problem.UNSET_ADDRESS)
        if not _is_direct(code, self.target, is_write=True):
            self.send(code, self.target, self.size, source, source_shadow, vital=1)
            return
        target, target_shadow = _reach(code, self.target, self.size, self.site, is_write=True)
        _move(code, target, source, self.size)
        if target_shadow is not _NULL and source_shadow is _NULL:
            _fill(code, target_shadow, zero(I8), self.size)
        elif target_shadow is not _NULL:
            _move(code, target_shadow, source_shadow, self.size)


class Fill(Step):
    """Of a private variable, with a size that is known."""

    target: Address

    def __init__(self, target: Address, byte: Operand, size: int) -> None:
        self.target, self.inputs, self.size = target, [byte], size

    @property
    def written_size(self) -> int:
        return self.size

    def write(self, code: LaneCode) -> None:
        code.require_set(self.target.offset, self.site, Problem.UNSET_ADDRESS)
        target, shadow = _reach(code, self.target, self.size, self.site, is_write=True)
        _fill(code, target, code.value(self.inputs[0]), self.size)
        if shadow is not _NULL:
            _fill(code, shadow, code.shadow(self.inputs[0]), self.size)


class BulkAccess(Step):
    """Any other copy or fill, which a function of the runtime does."""

    timing = Timing.TOGETHER

    def __init__(self, function: str, inputs: list[Operand]) -> None:
        self.function, self.inputs = function, inputs

    def write(self, code: LaneCode) -> None:
        for operand in self.inputs:
            code.require_set(operand, self.site, Problem.UNSET_ADDRESS)
        code.runtime(self.function, self.site, *[code.resize(code.value(one), I64) for one in self.inputs])
