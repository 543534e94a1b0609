"""Loads and stores for a wave.

If each group of lanes reaches one element or consecutive ones, and all lie inside the object, a group takes
one instruction. Otherwise `native/gathering.h` goes through the active lanes.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.ir.types import I1, PTR, VOID, Type, scalar_of, vector_type
from hipfront.simulate import accesses
from hipfront.simulate.code import Term, word, zero
from hipfront.simulate.lanes import WAVE
from hipfront.simulate.program import Address
from hipfront.simulate.protocol import OBJECT_SHIFT
from hipfront.simulate.wide.strides import (
    GROUP,
    Lanes,
    Pattern,
    both,
    guessed,
    in_all,
    pattern_of,
    pick,
    repeated,
)
from hipfront.simulate.wide.values import WaveCode, stored_type

_GROUP_OF_BITS: Final = vector_type(I1, GROUP)


def _one_by_one(code: WaveCode, function: str, address: Address, size: int, values: Term) -> None:
    start, limit = zero(PTR), word(0)  # the runtime then finds each lane's object
    if address.storage:
        start, limit = accesses.extent(code, address.storage, is_write=function == "scatter")
    offsets = code.spill(code.vector(code.lanes(address.offset)), 1)
    code.call(VOID, f"{function}{size}", WAVE, code.mask, start, limit, offsets, values)


def _by_groups(
    code: WaveCode,
    address: Address,
    pattern: Pattern,
    size: int,
    is_write: bool,
    quickly: Callable[[list[Term]], None],
    slowly: Callable[[], None],
) -> None:
    """`quickly` is given where each group starts."""
    offsets, count = pattern.firsts, code.size // GROUP
    if address.storage:
        start, limit = accesses.extent(code, address.storage, is_write)
    else:
        pointer = code.member(offsets, 0)
        start, limit = accesses.extent_at(code, pointer, is_write, lane=None)
        offsets = code.binary(
            "sub", offsets, repeated(code, code.binary("and", pointer, -1 << OBJECT_SHIFT), count)
        )
    room = code.intrinsic("usub.sat", limit, word(pattern.stride * (GROUP - 1) + size - 1))
    is_inside = in_all(code, code.compare("ult", offsets, repeated(code, room, count)))
    code.usually(
        both(code, pattern.holds, is_inside),
        lambda: quickly([code.offset(start, offset) for offset in code.members(offsets)]),
        slowly,
    )


def _joined(code: WaveCode, parts: list[Term]) -> Term:
    length = GROUP
    while len(parts) > 1:
        length *= 2
        parts = [pick(code, list(range(length)), *parts[at : at + 2]) for at in range(0, len(parts), 2)]
    return parts[0]


def load(code: WaveCode, address: Address, type: Type) -> Lanes:
    offset, element = code.lanes(address.offset), stored_type(type)
    if address.storage and offset.is_uniform:
        place = accesses.inside(code, address.storage, offset.term, type.size, is_write=False)
        return Lanes(code.reload(type, place))
    result = code.cell(vector_type(element, code.size))

    def quickly(places: list[Term]) -> None:
        loaded = vector_type(element, GROUP) if offset.stride else element
        code.set(result, _joined(code, [repeated(code, code.load(loaded, place), GROUP) for place in places]))

    def slowly() -> None:
        values = code.scratch(0)
        _one_by_one(code, "gather", address, type.size, values)
        code.set(result, code.load(result.type, values))

    if offset.stride in (0, type.size) and (pattern := pattern_of(code, offset, code.size)):
        _by_groups(code, address, pattern, type.size, False, quickly, slowly)
    else:
        slowly()
    vector = code.cast("trunc", code.get(result), vector_type(type, code.size))
    return guessed(code, vector, 0 if offset.stride == 0 else None)


def store(code: WaveCode, address: Address, value: Lanes) -> None:
    offset, element = code.lanes(address.offset), stored_type(scalar_of(value.term.type))
    if address.storage and offset.is_uniform and value.is_uniform:
        place = accesses.inside(code, address.storage, offset.term, element.size, is_write=True)
        code.store(code.cast("zext", value.term, element), place)
        return
    vector = code.cast("zext", code.vector(value), vector_type(element, code.size))

    def quickly(places: list[Term]) -> None:
        """An inactive lane writes back what was there."""
        for group, place in enumerate(places):
            part = pick(code, list(range(group * GROUP, (group + 1) * GROUP)), vector)
            active = code.from_bits(code.binary("lshr", code.mask, group * GROUP), _GROUP_OF_BITS)
            code.store(code.select(active, part, code.load(part.type, place)), place)

    def slowly() -> None:
        _one_by_one(code, "scatter", address, element.size, code.spill(vector, 0))

    if offset.pattern and offset.stride == element.size:
        _by_groups(code, address, offset.pattern, element.size, True, quickly, slowly)
    else:
        slowly()
