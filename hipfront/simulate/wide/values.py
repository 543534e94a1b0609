"""Where a wide segment keeps results and variables.

Each has a cell on the stack, which LLVM makes a register, or a place in the frame if it outlives the segment.
There a uniform one takes only the first lane's room.
"""

from __future__ import annotations

from typing import NamedTuple

from hipfront.ir.types import I1, I8, Type, scalar_of, shaped_like, vector_type
from hipfront.simulate.code import Cell, Term, zero
from hipfront.simulate.lanes import FRAME, MASK, LaneCode, ModuleState
from hipfront.simulate.program import Operand, Piece, Storage
from hipfront.simulate.wide.strides import Lanes, Pattern, guessed, repeated
from hipfront.simulate.wide.uniformity import Holder, Uniformity


class _KeptPattern(NamedTuple):
    stride: int
    firsts: Cell
    holds: Cell


def stored_type(type: Type) -> Type:
    """In memory, LLVM packs a vector of bits, but each lane has a byte."""
    return shaped_like(type, I8) if scalar_of(type) is I1 else type


class WaveCode(LaneCode):
    def __init__(
        self, module: ModuleState, facts: Uniformity, likely_strides: dict[Holder, int | None]
    ) -> None:
        super().__init__(module)
        self.facts, self.likely_strides, self.size = facts, likely_strides, module.wave_size
        self.piece, self.mask = Piece(), MASK
        self._in_piece: dict[Operand, Lanes] = {}
        self._in_segment: dict[Operand, tuple[Cell, _KeptPattern | None]] = {}
        self._variables: dict[Storage, Cell] = {}
        self._scratch: list[Term] = []

    def enter(self, piece: Piece, mask: Term) -> None:
        self.piece, self.mask, self._in_piece = piece, mask, {}

    def forget_results(self) -> None:
        """From here on they come from the frame."""
        self._in_segment = {}

    def active(self) -> Term:
        return self.from_bits(self.mask, vector_type(I1, self.size))

    def vector(self, value: Lanes) -> Term:
        return repeated(self, value.term, self.size)

    def scratch(self, index: int) -> Term:
        """An array with an element for each lane, which lasts for one step."""
        while len(self._scratch) <= index:
            self._scratch.append(self.room(8 * self.size, alignment=64))
        return self._scratch[index]

    def spill(self, vector: Term, index: int) -> Term:
        place = self.scratch(index)
        self.store(self.cast("zext", vector, stored_type(vector.type)), place)
        return place

    def reload(self, type: Type, place: Term) -> Term:
        return self.cast("trunc", self.load(stored_type(type), place), type)

    def _type_of(self, holder: Holder, type: Type) -> Type:
        return type if holder.is_uniform else vector_type(type, self.size)

    def _recall(self, holder: Holder, term: Term) -> Lanes:
        return Lanes(term) if holder.is_uniform else guessed(self, term, self.likely_strides.get(holder))

    def _keep(self, holder: Holder, term: Term, place: Term, is_in_frame: bool) -> None:
        term = self.cast("zext", term, stored_type(term.type)) if is_in_frame else term
        if (self.piece, holder) in self.facts.needed_by_others:
            term = self.select(self.active(), term, self.load(term.type, place))
        self.store(term, place)

    def lanes(self, operand: Operand) -> Lanes:
        if operand.text:
            return Lanes(Term(operand.type, operand.text))
        if operand not in self._in_piece:
            self._in_piece[operand] = self._fetch(operand)
        return self._in_piece[operand]

    def _fetch(self, operand: Operand) -> Lanes:
        if operand not in self._in_segment:
            return self._recall(
                operand, self.reload(self._type_of(operand, operand.type), self.slots(operand))
            )
        value, pattern = self._in_segment[operand]
        if not pattern:
            return self._recall(operand, self.get(value))
        return Lanes(
            self.get(value), Pattern(pattern.stride, self.get(pattern.firsts), self.get(pattern.holds))
        )

    def _shaped(self, holder: Holder, value: Lanes) -> Term:
        self.likely_strides[holder] = self.likely_strides.get(holder) or value.stride
        assert value.is_uniform or not holder.is_uniform
        return value.term if holder.is_uniform else self.vector(value)

    def give(self, operand: Operand, value: Lanes) -> None:
        self._in_piece[operand] = value
        if operand not in self.facts.lasting:
            return
        term, pattern = self._shaped(operand, value), None
        if operand.slot is not None:
            self._keep(operand, term, self.slots(operand), is_in_frame=True)
        self._keep(operand, term, (cell := self.cell(term.type)).place, is_in_frame=False)
        if value.pattern and (self.piece, operand) not in self.facts.needed_by_others:
            stride, firsts, holds = value.pattern
            pattern = _KeptPattern(stride, self.cell(firsts.type), self.cell(I1))
            self.set(pattern.firsts, firsts)
            self.set(pattern.holds, holds)
        self._in_segment[operand] = cell, pattern

    def _place_of_variable(self, storage: Storage) -> Term:
        if storage.start is not None:
            return self.offset(FRAME, storage.start)
        if storage not in self._variables:
            self._variables[storage] = self.cell(self._type_of(storage, self.facts.variables[storage]))
        return self._variables[storage].place

    def read(self, storage: Storage, type: Type) -> Lanes:
        load = self.load if storage.start is None else self.reload
        return self._recall(storage, load(self._type_of(storage, type), self._place_of_variable(storage)))

    def assign(self, storage: Storage, value: Lanes) -> None:
        self._keep(
            storage, self._shaped(storage, value), self._place_of_variable(storage), storage.start is not None
        )

    def clear(self, storage: Storage) -> None:
        self.assign(storage, Lanes(zero(self.facts.variables[storage])))
