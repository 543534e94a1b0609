"""Appends instructions to a function, folding constants as Clang's builder does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypeVar

from hipfront.ir import folding
from hipfront.ir.constants import Int, aggregate, i32, i64, poison
from hipfront.ir.instructions import (
    AllocaInst,
    BinaryInst,
    Block,
    CallInst,
    CastInst,
    ConditionalBranchInst,
    ElementPointerInst,
    ExtractElementInst,
    ExtractValueInst,
    FenceInst,
    FloatCompareInst,
    InsertElementInst,
    InsertValueInst,
    Instruction,
    IntCompareInst,
    LoadInst,
    PhiInst,
    ReturnInst,
    SelectInst,
    ShuffleInst,
    StoreInst,
    SwitchInst,
    Terminator,
    UnreachableInst,
    jump,
)
from hipfront.ir.module import Function
from hipfront.ir.operations import FLOAT_ARITHMETIC, INBOUNDS_NUW, NO_FLAGS, Flags, Op, Predicate
from hipfront.ir.types import (
    I32,
    VOID,
    IntType,
    Type,
    identifier,
    member_type,
    scalar_of,
    vector_type,
)
from hipfront.ir.values import Constant, Value, numbered
from hipfront.source.tokens import Token
from hipfront.target.atomics import Ordering

_TAKES_MATH_FLAGS: Final = frozenset((Op.FPTRUNC, Op.FPEXT, Op.SITOFP, Op.UITOFP))

Made = TypeVar("Made", bound=Instruction)


class Builder:
    """With no current block, as after a `return`, instructions are built and dropped."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.module = function.parent
        self.math_flags = NO_FLAGS
        self.at: Token | None = None  # where in the source the next instruction comes from
        self.block: Block | None = None
        self.code: list[Instruction] = []
        self.prefix = ""  # of the names of temporaries, if they are to have names
        self.count = function.value_count
        self.names: set[str] = {"entry"}

    def temporary(self) -> str:
        self.count += 1
        return f"{self.prefix}{self.count}" if self.prefix else numbered(self.count)

    def named(self, name: str) -> str:
        if name in self.names:
            self.count += 1
            name = f"{name}.{self.count}"
        self.names.add(name)
        return "%" + (name if name.isascii() else identifier(name))

    def new_block(self, name: str) -> Block:
        self.count += 1
        return Block(f"{name}.{self.count}")

    def position_at(self, block: Block | None) -> None:
        self.block = block
        self.code = block.instructions if block else []

    def place(self, block: Block) -> None:
        """Continue in a new block, which the current one falls into."""
        previous, blocks = self.block, self.function.blocks
        if previous:
            self.branch(block)
        if previous and previous is not blocks[-1]:
            blocks.insert(blocks.index(previous) + 1, block)
        else:
            blocks.append(block)
        block.is_placed = True
        self.block, self.code = block, block.instructions

    def remove_block(self, block: Block) -> None:
        """It is looked for from the end, where it nearly always is."""
        blocks = self.function.blocks
        index = len(blocks) - 1
        while blocks[index] is not block:
            index -= 1
        del blocks[index]

    def current_block(self) -> Block:
        """The current block; where there is none, a new one that nothing reaches."""
        if self.block is None:
            self.place(self.new_block("dead"))
        assert self.block
        return self.block

    def located(self, instruction: Made) -> Made:
        instruction.at = self.at
        return instruction

    def add(self, instruction: Made, flags: Flags = NO_FLAGS) -> Made:
        instruction.at = self.at
        if flags is not NO_FLAGS and flags:
            instruction.flag_set = flags
        self.code.append(instruction)
        return instruction

    def new_alloca(self, type: Type, align: int, name: str, count: Value | None = None) -> AllocaInst:
        """It is not yet in any block."""
        counts = [count] if count else []
        return self.located(AllocaInst(self.module.stack_pointer, self.named(name), type, align, counts))

    def load(self, type: Type, pointer: Value, align: int | None, volatile: bool = False) -> LoadInst:
        return self.add(LoadInst(type, self.temporary(), pointer, align, volatile))

    def store(self, value: Value, pointer: Value, align: int | None, volatile: bool = False) -> StoreInst:
        return self.add(StoreInst(value, pointer, align, volatile))

    def fence(self, order: Ordering, scope: str) -> FenceInst:
        return self.add(FenceInst(order, scope))

    def freeze(self, value: Value) -> Value:
        return self.add(Instruction(value.type, self.temporary(), Op.FREEZE, [value]))

    def cast(self, opcode: Op, value: Value, type: Type) -> Value:
        if value.type is type:
            return value
        if isinstance(value, Constant) and (folded := folding.cast(opcode, value, type)):
            return folded
        flags = self.math_flags if opcode in _TAKES_MATH_FLAGS else NO_FLAGS
        return self.add(CastInst(type, self.temporary(), opcode, [value]), flags)

    def int_cast(self, value: Value, type: Type, signed: bool) -> Value:
        if value.type is type:
            return value
        source, target = value.type, type
        if not isinstance(type, IntType):
            source, target = scalar_of(source), scalar_of(target)
        assert isinstance(source, IntType) and isinstance(target, IntType)
        return self.cast(
            Op.TRUNC if target.width < source.width else Op.SEXT if signed else Op.ZEXT, value, type
        )

    def binary(self, opcode: Op, left: Value, right: Value, flags: Flags = NO_FLAGS) -> Value:
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.binary(opcode, left, right)
            if folded:
                return folded
        binary = BinaryInst(left.type, self.temporary(), opcode, [left, right])
        return self.add(binary, self.math_flags if opcode in FLOAT_ARITHMETIC else flags)

    def negate(self, value: Value) -> Value:
        if isinstance(value, Constant) and (folded := folding.negate(value)):
            return folded
        return self.add(Instruction(value.type, self.temporary(), Op.FNEG, [value]), self.math_flags)

    def compare(self, predicate: Predicate, left: Value, right: Value) -> Value:
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.compare(predicate, left, right)
            if folded and not (folding.is_subnormal(left) or folding.is_subnormal(right)):
                return folded
        if left.type.is_floating:
            return self.add(
                FloatCompareInst(self.temporary(), Op.FCMP, predicate, [left, right]), self.math_flags
            )
        return self.add(IntCompareInst(self.temporary(), Op.ICMP, predicate, [left, right]))

    def select(self, condition: Value, then: Value, otherwise: Value) -> Value:
        if isinstance(condition, Constant) and isinstance(then, Constant) and isinstance(otherwise, Constant):
            folded = folding.select(condition, then, otherwise)
            if folded:
                return folded
        select = SelectInst(then.type, self.temporary(), Op.SELECT, [condition, then, otherwise])
        return self.add(select, self.flags_for(then.type))

    def flags_for(self, type: Type) -> Flags:
        return self.math_flags if type.is_floating else NO_FLAGS

    def element_pointer(self, source: Type, base: Value, indices: Sequence[Value], flags: Flags) -> Value:
        if isinstance(base, Constant):
            numbers = [index.signed for index in indices if isinstance(index, Int)]
            if len(numbers) == len(indices):
                return folding.offset_address(base, folding.element_offset(source, numbers), flags)
        return self.add(ElementPointerInst(self.temporary(), source, [base, *indices]), flags)

    def field_pointer(self, struct: Type, base: Value, index: int) -> Value:
        return self.element_pointer(struct, base, (i32(0), i32(index)), INBOUNDS_NUW)

    def extract_element(self, vector: Value, index: Value) -> Value:
        if isinstance(vector, Constant) and isinstance(index, Int):
            folded = folding.extract(vector, index.value)
            if folded:
                return folded
        return self.add(
            ExtractElementInst(scalar_of(vector.type), self.temporary(), Op.EXTRACTELEMENT, [vector, index])
        )

    def insert_element(self, vector: Value, lane: Value, index: Value) -> Value:
        if isinstance(vector, Constant) and isinstance(lane, Constant) and isinstance(index, Int):
            folded = folding.insert(vector, lane, index.value)
            if folded:
                return folded
        return self.add(
            InsertElementInst(vector.type, self.temporary(), Op.INSERTELEMENT, [vector, lane, index])
        )

    def shuffle(self, left: Value, right: Value | None, mask: Sequence[int]) -> Value:
        """A negative entry of the mask gives a poison lane."""
        right = right or poison(left.type)
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.shuffle(left, right, mask)
            if folded:
                return folded
        lanes = aggregate(vector_type(I32, len(mask)), [i32(i) if i >= 0 else poison(I32) for i in mask])
        type = vector_type(scalar_of(left.type), len(mask))
        return self.add(ShuffleInst(type, self.temporary(), Op.SHUFFLEVECTOR, [left, right, lanes]))

    def splat(self, value: Value, lanes: int) -> Value:
        first = self.insert_element(poison(vector_type(value.type, lanes)), value, i64(0))
        return self.shuffle(first, None, [0] * lanes)

    def extract_value(self, whole: Value, index: int) -> Value:
        if isinstance(whole, Constant) and (folded := folding.extract(whole, index)):
            return folded
        type = member_type(whole.type, index)
        return self.add(ExtractValueInst(type, self.temporary(), Op.EXTRACTVALUE, [whole], (index,)))

    def insert_value(self, whole: Value, member: Value, index: int) -> Value:
        return self.add(
            InsertValueInst(whole.type, self.temporary(), Op.INSERTVALUE, [whole, member], (index,))
        )

    def phi(self, type: Type, *entries: tuple[Value, Block]) -> PhiInst:
        phi = self.add(PhiInst(type, self.temporary(), Op.PHI, []), self.flags_for(type))
        for value, block in entries:
            phi.add_entry(value, block)
        return phi

    def call(self, type: Type, callee: Value, arguments: Sequence[Value]) -> CallInst:
        call = CallInst(type, "" if type is VOID else self.temporary(), [callee, *arguments])
        return self.add(call, self.flags_for(type))

    def intrinsic(self, name: str, type: Type, arguments: Sequence[Value]) -> CallInst:
        return self.call(type, self.module.intrinsic(name, type, arguments), arguments)

    def terminate(self, terminator: Terminator) -> Terminator:
        if self.block:
            self.add(terminator)
            for operand in terminator.operands:
                if isinstance(operand, Block):
                    operand.users.append(terminator)
            self.block = None
            self.code = []
        return terminator

    def branch(self, target: Block) -> Terminator:
        return self.terminate(jump(target))

    def branch_if(self, condition: Value, then: Block, otherwise: Block) -> Terminator:
        return self.terminate(ConditionalBranchInst(Op.BR, [condition, then, otherwise]))

    def switch(self, value: Value, default: Block) -> SwitchInst:
        switch = SwitchInst(Op.SWITCH, [value, default])
        self.terminate(switch)
        return switch

    def ret(self, value: Value | None) -> None:
        self.terminate(ReturnInst(Op.RET, [value] if value else []))

    def unreachable(self) -> None:
        self.terminate(UnreachableInst(Op.UNREACHABLE, []))
