"""Which lane and register hold each element of a matrix builtin's operands.

A lane's part of an operand is a run of slots, one for each element, from the lowest bits of its first
register. Each bit of a lane's number, and of a slot's, is one bit of one of the element's coordinates, so a
layout is two lists of such bits. docs/matrices.md describes the table.
"""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Final, NamedTuple

from hipfront.target.builtins import TABLES, Builtin

# The axes. SELECT is the value of the modifier that chooses among several sets of elements.
ROW: Final = "m"
COLUMN: Final = "n"
DEPTH: Final = "k"
BLOCK: Final = "b"
SELECT: Final = "s"
COPY: Final = "="

# The formats that `format_a` and `format_b` number.
VARIABLE_FORMAT: Final = "f8f6f4"
NUMBERED_FORMATS: Final = ("fp8", "bf8", "fp6", "bf6", "f4")

# For each operand, the parameters that may give the value of SELECT.
_SELECTORS: Final = {
    "c": ("opsel",),
    "index": ("abid",),
    "scale_a": ("opsel_a", "scale_select_a"),
    "scale_b": ("opsel_b", "scale_select_b"),
}
_TWINS: Final = {"a": "b", "narrow_a": "narrow_b", "scale_a": "scale_b"}

# For a feature, the starts of the names of chips that have it, but for which no source gives the layouts.
_UNCONFIRMED: Final = {
    "wmma-128b-insts": ("gfx11",),
    "swmmac-gfx1200-insts": ("gfx11", "gfx125"),
    "gfx1250-insts": ("gfx13",),
}


class Bit(NamedTuple):
    axis: str
    place: int


class Place(NamedTuple):
    lane: int
    slot: int


class OperandLayout(NamedTuple):
    lane_bits: tuple[Bit, ...]
    slot_bits: tuple[Bit, ...]

    def size(self, axis: str) -> int:
        """How many values of that coordinate it tells apart."""
        return 1 << len([bit for bit in self.lane_bits + self.slot_bits if bit.axis == axis])

    def places(self, axes: Sequence[tuple[str, Sequence[int]]], selected: int = 0) -> list[Place]:
        """Of each element, with the last axis varying fastest. Of several copies, this gives the first."""
        found = [Place(0, 0)]
        for axis, values in [(SELECT, range(selected, selected + 1)), *axes]:
            steps = [(_gather(self.lane_bits, axis, v), _gather(self.slot_bits, axis, v)) for v in values]
            found = [Place(start.lane + lane, start.slot + slot) for start in found for lane, slot in steps]
        return found

    def coordinate(self, axis: str, place: Place) -> int:
        return _scatter(self.lane_bits, axis, place.lane) + _scatter(self.slot_bits, axis, place.slot)


def _gather(bits: tuple[Bit, ...], axis: str, value: int) -> int:
    return sum([(value >> bit.place & 1) << at for at, bit in enumerate(bits) if bit.axis == axis])


def _scatter(bits: tuple[Bit, ...], axis: str, number: int) -> int:
    return sum([(number >> at & 1) << bit.place for at, bit in enumerate(bits) if bit.axis == axis])


def element_width(format: str) -> int:
    """In bits, for an element type of the `matrix` field."""
    return int(format.lstrip("bfipux"))


def selector_of(builtin: Builtin, operand: str) -> str:
    """The name of the parameter that gives SELECT for this operand, or nothing."""
    names = _SELECTORS.get(operand, ())
    return next((parameter.name for parameter in builtin.parameters if parameter.name in names), "")


def layouts_of(builtin: Builtin, chip: str = "") -> dict[str, OperandLayout]:
    """By the name of the operand. It is empty if the builtin's layouts are not known."""
    if chip.startswith(_UNCONFIRMED.get(builtin.features.partition(",")[0], ())):
        return {}
    name = builtin.name.removeprefix("__builtin_amdgcn_")
    for patterns, lines in _entries():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            return _read_entry(lines)
    return {}


def _read_entry(lines: list[str]) -> dict[str, OperandLayout]:
    texts = {name: text for name, _, text in [line.strip().partition(" ") for line in lines]}
    for name, twin in _TWINS.items():
        if name in texts and twin not in texts:
            texts[twin] = texts[name].replace(ROW, COLUMN)
    return {name: _read_layout(text) for name, text in texts.items()}


def _read_layout(text: str) -> OperandLayout:
    lanes, slots = text.split("|")
    return OperandLayout(_read_bits(lanes), _read_bits(slots))


def _read_bits(text: str) -> tuple[Bit, ...]:
    bits: list[Bit] = []
    for word in text.split():
        ends = [len(bits)] if word == COPY else [int(end) for end in word[1:].split("-")]
        bits += [Bit(word[0], place) for place in range(ends[0], ends[-1] + 1)]
    return tuple(bits)


@cache
def _entries() -> list[tuple[list[str], list[str]]]:
    with open(os.path.join(TABLES, "layouts.txt"), encoding="utf-8") as file:
        blocks = [block.splitlines() for block in file.read().split("\n\n") if not block.startswith("#")]
    return [(lines[0].split(), lines[1:]) for lines in blocks]
