"""Appends instructions to a function, folding constants as Clang's builder does."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import lru_cache

from hipfront.ir import folding
from hipfront.ir.constants import Constant, Int, Value, aggregate, i32, i64, poison
from hipfront.ir.instructions import (
    Alloca,
    Binary,
    Block,
    Call,
    Cast,
    ElementPointer,
    Instruction,
    Load,
    Phi,
    Store,
    Suffixed,
    Switch,
    Terminator,
)
from hipfront.ir.module import Function
from hipfront.ir.types import (
    I1,
    I32,
    VOID,
    IntType,
    Type,
    identifier,
    member_type,
    scalar_of,
    shaped_like,
    vector_type,
)

_TAKES_MATH_FLAGS = frozenset(("fptrunc", "fpext", "sitofp", "uitofp"))
_ZERO = i32(0)


@lru_cache
def _aligned(align: int) -> str:
    return f", align {align}"


class Builder:
    """With no current block, as after a `return`, instructions are built and dropped."""

    __slots__ = ("block", "code", "count", "function", "math_flags", "module", "names")

    def __init__(self, function: Function, math_flags: str = "") -> None:
        self.function = function
        self.module = function.parent
        self.math_flags = math_flags  # empty or ending in a space
        self.block: Block | None = None
        self.code: list[Instruction] = []
        self.count = function.value_count
        self.names: set[str] = {"entry"}

    def temporary(self) -> str:
        self.count += 1
        return f"%.{self.count}"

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
        del blocks[-1 - operator.indexOf(reversed(blocks), block)]

    def current_block(self) -> Block:
        """The current block; where there is none, a new one that nothing reaches."""
        if self.block is None:
            self.place(self.new_block("dead"))
        assert self.block
        return self.block

    def add(self, instruction: Instruction) -> Instruction:
        self.code.append(instruction)
        return instruction

    def new_alloca(self, type: Type, align: int, name: str, *count: Value) -> Alloca:
        """It is not yet in any block."""
        alloca = Alloca(self.module.stack_pointer, self.named(name), "alloca", count, str(align))
        alloca.allocated = type
        return alloca

    def load(self, type: Type, pointer: Value, align: int, volatile: bool = False) -> Instruction:
        self.count += 1
        load = Load(
            type, f"%.{self.count}", "load volatile" if volatile else "load", (pointer,), _aligned(align)
        )
        self.code.append(load)
        return load

    def store(self, value: Value, pointer: Value, align: int, volatile: bool = False) -> Instruction:
        store = Store(VOID, "", "store volatile" if volatile else "store", (value, pointer), _aligned(align))
        self.code.append(store)
        return store

    def cast(self, opname: str, value: Value, type: Type) -> Value:
        if value.type is type:
            return value
        if isinstance(value, Constant) and (folded := folding.cast(opname, value, type)):
            return folded
        flags = self.math_flags if opname in _TAKES_MATH_FLAGS else ""
        cast = Cast(type, self.temporary(), opname, (value,), flags)
        self.code.append(cast)
        return cast

    def int_cast(self, value: Value, type: Type, signed: bool) -> Value:
        if value.type is type:
            return value
        source, target = value.type, type
        if not isinstance(type, IntType):
            source, target = scalar_of(source), scalar_of(target)
        assert isinstance(source, IntType) and isinstance(target, IntType)
        return self.cast(
            "trunc" if target.width < source.width else "sext" if signed else "zext", value, type
        )

    def binary(self, opname: str, left: Value, right: Value, flags: str = "") -> Value:
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.binary(opname, left, right)
            if folded:
                return folded
        if opname[0] == "f":
            flags = self.math_flags
        self.count += 1
        binary = Binary(left.type, f"%.{self.count}", opname, (left, right), flags)
        self.code.append(binary)
        return binary

    def negate(self, value: Value) -> Value:
        if isinstance(value, Constant) and (folded := folding.negate(value)):
            return folded
        return self.add(Instruction(value.type, self.temporary(), "fneg", (value,), self.math_flags))

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.compare(predicate, left, right)
            if folded and not (folding.is_subnormal(left) or folding.is_subnormal(right)):
                return folded
        opname, flags = ("fcmp", self.math_flags) if left.type.is_floating else ("icmp", "")
        type = shaped_like(left.type, I1)
        return self.add(Binary(type, self.temporary(), opname, (left, right), f"{flags}{predicate} "))

    def select(self, condition: Value, then: Value, otherwise: Value) -> Value:
        if isinstance(condition, Constant) and isinstance(then, Constant) and isinstance(otherwise, Constant):
            folded = folding.select(condition, then, otherwise)
            if folded:
                return folded
        flags = self.flags_for(then.type)
        return self.add(
            Instruction(then.type, self.temporary(), "select", (condition, then, otherwise), flags)
        )

    def flags_for(self, type: Type) -> str:
        return self.math_flags if type.is_floating else ""

    def element_pointer(self, source: Type, base: Value, indices: Sequence[Value], flags: str) -> Value:
        if isinstance(base, Constant):
            numbers = [index.signed for index in indices if isinstance(index, Int)]
            if len(numbers) == len(indices):
                return folding.offset_address(base, folding.element_offset(source, numbers), flags)
        pointer = ElementPointer(base.type, self.temporary(), "getelementptr", (base, *indices), flags)
        pointer.source = source
        self.code.append(pointer)
        return pointer

    def field_pointer(self, struct: Type, base: Value, index: int) -> Value:
        return self.element_pointer(struct, base, (_ZERO, i32(index)), "inbounds nuw ")

    def extract_element(self, vector: Value, index: Value) -> Value:
        if isinstance(vector, Constant) and isinstance(index, Int):
            folded = folding.extract(vector, index.value)
            if folded:
                return folded
        return self.add(
            Instruction(scalar_of(vector.type), self.temporary(), "extractelement", (vector, index))
        )

    def insert_element(self, vector: Value, lane: Value, index: Value) -> Value:
        if isinstance(vector, Constant) and isinstance(lane, Constant) and isinstance(index, Int):
            folded = folding.insert(vector, lane, index.value)
            if folded:
                return folded
        return self.add(Instruction(vector.type, self.temporary(), "insertelement", (vector, lane, index)))

    def shuffle(self, left: Value, right: Value | None, mask: Sequence[int]) -> Value:
        """A negative entry of the mask gives a poison lane."""
        right = right or poison(left.type)
        if isinstance(left, Constant) and isinstance(right, Constant):
            folded = folding.shuffle(left, right, mask)
            if folded:
                return folded
        lanes = aggregate(vector_type(I32, len(mask)), [i32(i) if i >= 0 else poison(I32) for i in mask])
        type = vector_type(scalar_of(left.type), len(mask))
        return self.add(Instruction(type, self.temporary(), "shufflevector", (left, right, lanes)))

    def splat(self, value: Value, lanes: int) -> Value:
        first = self.insert_element(poison(vector_type(value.type, lanes)), value, i64(0))
        return self.shuffle(first, None, [0] * lanes)

    def extract_value(self, whole: Value, index: int) -> Value:
        if isinstance(whole, Constant) and (folded := folding.extract(whole, index)):
            return folded
        type = member_type(whole.type, index)
        return self.add(Suffixed(type, self.temporary(), "extractvalue", (whole,), f", {index}"))

    def phi(self, type: Type, *incoming: tuple[Value, Block]) -> Phi:
        phi = Phi(
            type, self.temporary(), "phi", [part for pair in incoming for part in pair], self.flags_for(type)
        )
        self.code.append(phi)
        return phi

    def call(
        self, type: Type, callee: Value, arguments: Sequence[Value], result_attributes: str = ""
    ) -> Call:
        detail = self.math_flags + result_attributes if type.is_floating else result_attributes
        call = Call(type, "" if type is VOID else self.temporary(), "call", (callee, *arguments), detail)
        self.code.append(call)
        return call

    def intrinsic(self, name: str, type: Type, arguments: Sequence[Value]) -> Call:
        return self.call(type, self.module.intrinsic(name, type, arguments), arguments)

    def terminate(self, terminator: Terminator) -> Terminator:
        if self.block:
            self.code.append(terminator)
            for operand in terminator.operands:
                if isinstance(operand, Block):
                    operand.users.append(terminator)
            self.block = None
            self.code = []
        return terminator

    def branch(self, target: Block) -> Terminator:
        branch = Terminator(VOID, "", "br", [target])
        if self.block:
            self.code.append(branch)
            target.users.append(branch)
            self.block, self.code = None, []
        return branch

    def branch_if(self, condition: Value, then: Block, otherwise: Block) -> Terminator:
        return self.terminate(Terminator(VOID, "", "br", [condition, then, otherwise]))

    def switch(self, value: Value, default: Block) -> Switch:
        switch = Switch(VOID, "", "switch", [value, default])
        self.terminate(switch)
        return switch

    def ret(self, value: Value | None) -> None:
        self.terminate(
            Terminator(VOID, "", "ret", [value]) if value else Terminator(VOID, "", "ret void", [])
        )

    def unreachable(self) -> None:
        self.terminate(Terminator(VOID, "", "unreachable", []))
