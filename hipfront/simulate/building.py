"""Appending steps and pieces to a program. The models of instructions and builtins are written with this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from hipfront.ir.types import I64, Type, member_type
from hipfront.simulate import code
from hipfront.simulate.accesses import Birth, Load, Store
from hipfront.simulate.code import NotModelledError, Term
from hipfront.simulate.lanes import LaneCode
from hipfront.simulate.program import Address, ObjectTable, Operand, Piece, Site, Step, Storage, Timing
from hipfront.simulate.protocol import OBJECT_SHIFT, SHORT_OBJECT_SHIFT, Problem, Space
from hipfront.simulate.steps import Compute, Rule, ShadowRule
from hipfront.target.chips import Target

Known = Operand | Address  # what stands for one of the IR's values


def constant(type: Type, value: int) -> Operand:
    return Operand(type, code.number(type, value).text, value)


def zero(type: Type) -> Operand:
    return Operand(type, code.zero(type).text)


def _only_shared_object(c: LaneCode, index: Term, site: Site) -> Term:
    """Cutting a 64-bit pointer down to 32 bits leaves an offset with no object's number."""
    shared = [storage for storage in c.module.table.objects if storage.space is Space.SHARED]
    is_bare = c.compare("eq", index, 0)
    if len(shared) == 1:
        return c.select(is_bare, code.word(shared[0].number), index)
    with c.when(is_bare):
        detail = "a bare offset into shared memory, in a kernel that has not exactly one shared variable"
        c.runtime("stop", site, Problem.NOT_MODELLED, detail=detail)
    return index


def _resize_pointer(c: LaneCode, pointer: Term, type: Type, site: Site) -> Term:
    """Between the 32-bit and the 64-bit form. A short null is -1, as on the GPU."""
    shifts = {32: SHORT_OBJECT_SHIFT, 64: OBJECT_SHIFT}
    old, new = (shifts[code.width_of(one)] for one in (pointer.type, type))
    wide = c.resize(pointer, I64)
    index = c.binary("lshr", c.binary("add", wide, 1 << old - 1), old)
    offset = c.binary("sub", wide, c.binary("shl", index, old))
    if old < new:
        index = _only_shared_object(c, index, site)
    result = c.resize(c.binary("add", c.binary("shl", index, new), offset), type)
    old_null, new_null = (0, -1) if old > new else (-1, 0)
    return c.select(c.compare("eq", pointer, old_null), code.number(type, new_null), result)


class ProgramBuilder:
    def __init__(
        self, target: Target, table: ObjectTable, checks: bool, counts_accesses: bool, flushes_floats: bool
    ) -> None:
        self.target, self.table, self.checks, self.flushes_floats = target, table, checks, flushes_floats
        self.registers: dict[str, Storage] = {}  # those that inline assembly names, by file or name
        self.load_timing = Timing.TOGETHER if counts_accesses else Timing.ALONE
        self.pieces: list[Piece] = []
        self.piece = self.start(Piece())
        self.site = Site(None, None)
        self.step_count = 0
        self.libraries = {"runtime": None}  # the files of `native/` that it calls, in order
        self.shared_size = 0
        self.arguments = Storage("the kernel's arguments", Space.CONSTANT, None)
        self.hidden_arguments = Storage("the hidden arguments", Space.CONSTANT, None)
        self.dispatch_packet = Storage("the dispatch packet", Space.CONSTANT, None)

    def start(self, piece: Piece) -> Piece:
        piece.index = len(self.pieces)
        self.pieces.append(piece)
        self.piece = piece
        return piece

    def jump(self, *targets: Piece, condition: Operand | None = None, cases: Sequence[int] = ()) -> None:
        piece = self.piece
        piece.targets, piece.condition, piece.cases, piece.site = (
            list(targets),
            condition,
            list(cases),
            self.site,
        )

    def go_on(self) -> None:
        self.jump(following := Piece())
        self.start(following)

    @contextmanager
    def when(self, condition: Operand) -> Iterator[None]:
        self.jump(after := Piece(), inside := Piece(), condition=condition, cases=[1])
        self.start(inside)
        yield
        self.jump(after)
        self.start(after)

    def add(self, step: Step) -> None:
        step.site = self.site
        self.step_count += 1
        step.has_effect |= step.target is not None and not step.target.is_private
        if step.timing is not Timing.ALONE:
            self.go_on()
        self.piece.steps.append(step)
        if step.timing is not Timing.ALONE:
            self.go_on()

    def result(self, step: Step) -> Operand:
        self.add(step)
        assert step.result
        return step.result

    def compute(
        self, type: Type, inputs: Sequence[Operand], rule: Rule, shadow_rule: ShadowRule | None = None
    ) -> Operand:
        return self.result(Compute(type, inputs, rule, shadow_rule))

    def rearrange(self, type: Type, inputs: Sequence[Operand], rule: Rule) -> Operand:
        """For a rule that only moves bits, and so serves for shadows too."""
        return self.compute(type, inputs, rule, lambda c, _, shadows: rule(c, *shadows))

    def reinterpret(self, value: Operand, type: Type) -> Operand:
        """The low bits of a value, or all of them and then zeros."""
        if value.type.text == type.text:
            return value
        return self.compute(
            type,
            [value],
            lambda c, term: c.from_bits(c.bits(term), type),
            lambda c, _, shadows: c.from_bits(c.bits(shadows[0]), code.shadow_type(type)),
        )

    def assemble(self, type: Type, members: Sequence[Operand]) -> Operand:
        return self.compute(
            type,
            members,
            lambda c, *terms: c.assemble(type, terms),
            lambda c, _, shadows: c.assemble(code.shadow_type(type), shadows),
        )

    def member(self, whole: Operand, index: int) -> Operand:
        return self.rearrange(member_type(whole.type, index), [whole], lambda c, term: c.member(term, index))

    def held(self, operand: Operand) -> Operand:
        """For other lanes to read, even a constant needs a place in the frame."""
        return self.rearrange(operand.type, [operand], lambda c, term: term) if operand.text else operand

    def advanced(self, address: Address, distance: Operand | int, scale: int = 1) -> Address:
        index = constant(I64, distance) if isinstance(distance, int) else distance
        if index.number is not None and address.offset.number is not None:
            return address._replace(offset=constant(I64, address.offset.number + index.number * scale))
        if index.number == 0:
            return address
        offset = self.compute(
            I64,
            [address.offset, index],
            lambda c, start, count: c.binary(
                "add", start, c.binary("mul", c.resize(count, I64, True), scale)
            ),
        )
        return address._replace(offset=offset)

    def as_address(self, pointer: Known) -> Address:
        if isinstance(pointer, Address):
            return pointer
        if code.width_of(pointer.type) not in (32, 64):
            raise NotModelledError("a buffer's fat pointer")
        return Address(None, self.as_operand(Address(None, pointer), I64))

    def as_operand(self, known: Known, type: Type) -> Operand:
        if isinstance(known, Operand):
            return known
        storage, offset = known
        if code.width_of(type) not in (32, 64):
            raise NotModelledError("a buffer's fat pointer")
        if storage is None and offset.type is type:
            return offset
        if storage is None:
            return self.compute(type, [offset], partial(_resize_pointer, type=type, site=self.site))
        storage.escapes = True
        start = self.table.number_of(storage) << (OBJECT_SHIFT if type is I64 else SHORT_OBJECT_SHIFT)
        if start >> code.width_of(type) - 1:
            raise NotModelledError("a 32-bit pointer in a kernel with so many variables")
        if offset.number is not None:
            return constant(type, start + offset.number)
        return self.compute(type, [offset], lambda c, term: c.binary("add", c.resize(term, type), start))

    def variable(self, name: str, size: int) -> Address:
        storage = Storage(name, Space.PRIVATE, size)
        self.add(Birth(storage))
        return start_of(storage)

    def lasting_variable(self, name: str, size: int) -> Storage:
        """One that is born with the thread."""
        birth = Birth(storage := Storage(name, Space.PRIVATE, size))
        birth.site = self.site
        self.pieces[0].steps.insert(0, birth)
        return storage

    def load(self, type: Type, address: Address) -> Operand:
        return self.result(Load(type, address, self.load_timing))

    def store(self, value: Operand, address: Address) -> None:
        self.add(Store(value, address))


def start_of(storage: Storage) -> Address:
    return Address(storage, constant(I64, 0))


def temporary(type: Type) -> Address:
    """A variable of our own, which every path sets before it is read."""
    return start_of(Storage("", Space.PRIVATE, type.size, is_set_first=True))
