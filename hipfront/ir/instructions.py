"""Instructions and blocks.

An instruction's fields say all that it does, and `printer.py` alone turns them into text. Every value that it
uses, blocks included, is in `operands`. Each class also derives from llvmlite's class for the same
instruction. The properties here answer to llvmlite's names, and `editing.py` adds those that are containers.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from llvmlite import ir

from hipfront.ir.attributes import NO_ATTRS, NO_GROUP, AttrGroup, AttrSet
from hipfront.ir.constants import Int
from hipfront.ir.metadata import AliasScope, Attachment, Attachments, MetadataKind, MetadataNode
from hipfront.ir.operations import (
    INBOUNDS,
    NO_FLAGS,
    AtomicOp,
    Convention,
    Flags,
    Op,
    OpFlag,
    Predicate,
    TailKind,
)
from hipfront.ir.types import I1, LABEL, VOID, FunctionType, Type, literal_struct, shaped_like
from hipfront.ir.values import LocalValue, Value
from hipfront.source.tokens import Token
from hipfront.target.atomics import Ordering

# Most instructions are these. Reading an enum's member is slow, and so is calling a base's `__init__`.
_ALLOCA: Final = Op.ALLOCA
_LOAD: Final = Op.LOAD
_STORE: Final = Op.STORE


class InlinedCall:
    """The call in whose place an instruction stands, and the call that this one was itself copied for."""

    def __init__(self, callee: Value, at: Token | None, outer: InlinedCall | None) -> None:
        self.callee = callee
        self.at = at
        self.outer = outer


class Instruction(LocalValue, ir.Instruction):  # type: ignore[misc]
    operands: list[Value]
    flag_set: Flags = NO_FLAGS
    attachments: Attachments = ()
    at: Token | None = None  # the expression or statement that it comes from
    inlined_at: InlinedCall | None = None
    alias_scopes: tuple[AliasScope, ...] = ()  # until the inliner makes attachments of them
    noalias_scopes: tuple[AliasScope, ...] = ()

    def __init__(self, type: Type, ref: str, opcode: Op, operands: list[Value]) -> None:
        self.type = type
        self.ref = ref
        self.opcode = opcode
        self.operands = operands

    def attach(self, kind: MetadataKind, node: MetadataNode) -> None:
        self.attachments += (Attachment(kind, node),)

    def attached(self, kind: MetadataKind) -> MetadataNode | None:
        for attachment in self.attachments:
            if attachment.kind is kind:
                return attachment.node
        return None

    def clone(self, operands: list[Value]) -> Instruction:
        """The same instruction, under the same name, on other operands."""
        twin = self._rebuilt(operands)
        twin.flag_set, twin.attachments = self.flag_set, self.attachments
        twin.at, twin.inlined_at = self.at, self.inlined_at
        twin.alias_scopes, twin.noalias_scopes = self.alias_scopes, self.noalias_scopes
        return twin

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        """A subclass that has fields of its own overrides this."""
        return type(self)(self.type, self.ref, self.opcode, operands)

    @property
    def opname(self) -> str:
        return str(self.opcode)

    def descr(self, buf: list[str]) -> None:
        buf.append(str(self).removeprefix(f"{self.ref} = ") + "\n")

    def replace_usage(self, old: ir.Value, new: ir.Value) -> None:
        operands: list[Any] = self.operands
        operands[:] = [new if operand is old else operand for operand in operands]


class AllocaInst(Instruction, ir.AllocaInstr):  # type: ignore[misc]
    """Its operand, if it has one, is how many objects it makes room for."""

    allocated_type: Type
    align: int | None

    def __init__(self, type: Type, ref: str, allocated: Type, align: int | None, count: list[Value]) -> None:
        self.type, self.ref, self.opcode, self.operands = type, ref, _ALLOCA, count
        self.allocated_type = allocated
        self.align = align

    @property
    def has_fixed_size(self) -> bool:
        return not self.operands or isinstance(self.operands[0], Int)

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return AllocaInst(self.type, self.ref, self.allocated_type, self.align, operands)


class MemoryInst(Instruction):
    """It is atomic if it has an ordering. An empty scope is the whole system."""

    align: int | None = None
    volatile = False
    order: Ordering | None = None
    sync_scope = ""

    def _copy_access(self, twin: MemoryInst) -> Instruction:
        twin.align, twin.volatile = self.align, self.volatile
        twin.order, twin.sync_scope = self.order, self.sync_scope
        return twin

    @property
    def ordering(self) -> str | None:
        return self.order

    @ordering.setter
    def ordering(self, word: str | None) -> None:
        self.order = Ordering(word) if word else None


class LoadInst(MemoryInst, ir.LoadInstr):  # type: ignore[misc]
    def __init__(
        self, type: Type, ref: str, pointer: Value, align: int | None, volatile: bool = False
    ) -> None:
        self.type, self.ref, self.opcode, self.operands = type, ref, _LOAD, [pointer]
        self.align = align
        self.volatile = volatile

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return self._copy_access(LoadInst(self.type, self.ref, operands[0], None))


class StoreInst(MemoryInst, ir.StoreInstr):  # type: ignore[misc]
    def __init__(self, value: Value, pointer: Value, align: int | None, volatile: bool = False) -> None:
        self.type, self.ref, self.opcode, self.operands = VOID, "", _STORE, [value, pointer]
        self.align = align
        self.volatile = volatile

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return self._copy_access(StoreInst(operands[0], operands[1], None))


class AtomicUpdateInst(MemoryInst, ir.AtomicRMW):  # type: ignore[misc]
    def __init__(self, ref: str, update: AtomicOp, pointer: Value, value: Value) -> None:
        super().__init__(value.type, ref, Op.ATOMICRMW, [pointer, value])
        self.update = update

    @property
    def operation(self) -> str:
        return self.update

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return self._copy_access(AtomicUpdateInst(self.ref, self.update, operands[0], operands[1]))


class CompareExchangeInst(MemoryInst, ir.CmpXchg):  # type: ignore[misc]
    """The operands are the pointer, the value that is expected there, and the value to store."""

    def __init__(self, ref: str, operands: list[Value], failure_order: Ordering, is_weak: bool) -> None:
        super().__init__(literal_struct([operands[1].type, I1]), ref, Op.CMPXCHG, operands)
        self.failure_order = failure_order
        self.is_weak = is_weak

    @property
    def failordering(self) -> str:
        return self.failure_order

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return self._copy_access(CompareExchangeInst(self.ref, operands, self.failure_order, self.is_weak))


class FenceInst(MemoryInst, ir.Fence):  # type: ignore[misc]
    def __init__(self, order: Ordering | None, sync_scope: str) -> None:
        super().__init__(VOID, "", Op.FENCE, [])
        self.order = order
        self.sync_scope = sync_scope

    @property
    def targetscope(self) -> str | None:
        return self.sync_scope or None

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return FenceInst(self.order, self.sync_scope)


class CastInst(Instruction, ir.CastInstr):  # type: ignore[misc]
    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return CastInst(self.type, self.ref, self.opcode, operands)


class BinaryInst(Instruction):
    pass


class CompareInst(Instruction, ir.CompareInstr):  # type: ignore[misc]
    def __init__(self, ref: str, opcode: Op, predicate: Predicate, operands: list[Value]) -> None:
        super().__init__(shaped_like(operands[0].type, I1), ref, opcode, operands)
        self.predicate = predicate

    @property
    def op(self) -> str:
        return self.predicate

    @op.setter
    def op(self, word: str) -> None:
        self.predicate = Predicate(word)

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return type(self)(self.ref, self.opcode, self.predicate, operands)


class IntCompareInst(CompareInst, ir.ICMPInstr):  # type: ignore[misc]
    pass


class FloatCompareInst(CompareInst, ir.FCMPInstr):  # type: ignore[misc]
    pass


class SelectInst(Instruction, ir.SelectInstr):  # type: ignore[misc]
    pass


class ElementPointerInst(Instruction, ir.GEPInstr):  # type: ignore[misc]
    source_etype: Type

    def __init__(self, ref: str, source: Type, operands: list[Value]) -> None:
        super().__init__(operands[0].type, ref, Op.GETELEMENTPTR, operands)
        self.source_etype = source

    @property
    def pointer(self) -> object:
        operands: list[Any] = self.operands
        return operands[0]

    @property
    def indices(self) -> Sequence[Value]:
        return self.operands[1:]

    @property
    def inbounds(self) -> bool:
        return OpFlag.INBOUNDS in self.flag_set

    @inbounds.setter
    def inbounds(self, is_set: bool) -> None:
        self.flag_set = self.flag_set | INBOUNDS if is_set else self.flag_set - INBOUNDS

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return ElementPointerInst(self.ref, self.source_etype, operands)


class ExtractElementInst(Instruction, ir.ExtractElement):  # type: ignore[misc]
    pass


class InsertElementInst(Instruction, ir.InsertElement):  # type: ignore[misc]
    pass


class ShuffleInst(Instruction, ir.ShuffleVector):  # type: ignore[misc]
    pass


class MemberInst(Instruction):
    """It reads or replaces the member of a struct or an array that `indices` lead to."""

    indices: tuple[int, ...]

    def __init__(
        self, type: Type, ref: str, opcode: Op, operands: list[Value], indices: Sequence[int]
    ) -> None:
        super().__init__(type, ref, opcode, operands)
        self.indices = tuple(indices)

    @property
    def aggregate(self) -> object:
        operands: list[Any] = self.operands
        return operands[0]

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return type(self)(self.type, self.ref, self.opcode, operands, self.indices)


class ExtractValueInst(MemberInst, ir.ExtractValue):  # type: ignore[misc]
    pass


class InsertValueInst(MemberInst, ir.InsertValue):  # type: ignore[misc]
    pass


class CallInst(Instruction, ir.CallInstr):  # type: ignore[misc]
    """The first operand is the callee. `argument_attrs` is empty, or has a set for each argument."""

    argument_attrs: tuple[AttrSet, ...] = ()
    result_attrs: AttrSet = NO_ATTRS
    group: AttrGroup = NO_GROUP
    callee_type: FunctionType | None = None  # where the arguments do not show it, as for a variadic callee

    def __init__(self, type: Type, ref: str, operands: list[Value]) -> None:
        super().__init__(type, ref, Op.CALL, operands)
        self.convention = Convention.C
        self.tail_kind = TailKind.NONE

    @property
    def cconv(self) -> str:
        return "" if self.convention is Convention.C else self.convention

    @cconv.setter
    def cconv(self, word: str | None) -> None:
        self.convention = Convention(word or Convention.C)

    @property
    def tail(self) -> str:
        return "" if self.tail_kind is TailKind.NONE else self.tail_kind

    @tail.setter
    def tail(self, word: str | None) -> None:
        self.tail_kind = TailKind(word or TailKind.NONE)

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        twin = type(self)(self.type, self.ref, operands)
        twin.argument_attrs, twin.result_attrs, twin.group = (
            self.argument_attrs,
            self.result_attrs,
            self.group,
        )
        twin.callee_type, twin.convention, twin.tail_kind = self.callee_type, self.convention, self.tail_kind
        return twin


class AlignmentAssumption(CallInst):
    """A call of llvm.assume, whose operands after the callee are those of its "align" bundle."""


def _with_blocks(operands: list[Value]) -> list[tuple[Value, Block]]:
    blocks: list[Any] = operands[1::2]
    return list(zip(operands[::2], blocks, strict=True))


class PhiInst(Instruction, ir.PhiInstr):  # type: ignore[misc]
    """The operands are values and their blocks in turn."""

    @property
    def entries(self) -> list[tuple[Value, Block]]:
        return _with_blocks(self.operands)

    def add_entry(self, value: Value, block: Block) -> None:
        self.operands += (value, block)

    def replace_usage(self, old: ir.Value, new: ir.Value) -> None:
        super().replace_usage(old, new)
        ir.PhiInstr.replace_usage(self, old, new)


class Terminator(Instruction, ir.Terminator):  # type: ignore[misc]
    def __init__(self, opcode: Op, operands: list[Value]) -> None:
        super().__init__(VOID, "", opcode, operands)

    @property
    def successors(self) -> list[Block]:
        return [operand for operand in self.operands if isinstance(operand, Block)]

    def redirect(self, old: Block, new: Block) -> None:
        for index, operand in enumerate(self.operands):
            if operand is old:
                self.set_target(index, new)

    def set_target(self, index: int, new: Block) -> None:
        old = self.operands[index]
        assert isinstance(old, Block)
        old.users.remove(self)
        self.operands[index] = new
        new.users.append(self)

    def _rebuilt(self, operands: list[Value]) -> Instruction:
        return type(self)(self.opcode, operands)


class BranchInst(Terminator, ir.Branch):  # type: ignore[misc]
    pass


class ConditionalBranchInst(Terminator, ir.ConditionalBranch):  # type: ignore[misc]
    pass


class ReturnInst(Terminator, ir.Ret):  # type: ignore[misc]
    @property
    def opname(self) -> str:
        return "ret" if self.operands else "ret void"


class UnreachableInst(Terminator, ir.Unreachable):  # type: ignore[misc]
    pass


class SwitchInst(Terminator, ir.SwitchInstr):  # type: ignore[misc]
    """The operands are the value, the default block, and then each case's value and block."""

    @property
    def arms(self) -> list[tuple[Value, Block]]:
        return _with_blocks(self.operands[2:])

    def add_arm(self, value: Value, block: Block) -> None:
        self.operands += (value, block)
        block.users.append(self)


def jump(target: Block) -> BranchInst:
    """It is not yet among the target's users."""
    return BranchInst(Op.BR, [target])


class Block(LocalValue, ir.Block):  # type: ignore[misc]
    instructions: list[Instruction]
    is_placed = False

    def __init__(self, name: str) -> None:
        self.type = LABEL
        self.ref = "%" + name
        self.instructions = []
        self.users: list[Terminator] = []

    @property
    def end(self) -> Terminator | None:
        last = self.instructions[-1] if self.instructions else None
        return last if isinstance(last, Terminator) else None

    @property
    def is_exit(self) -> bool:
        return isinstance(self.instructions[-1], ReturnInst)

    @property
    def terminator(self) -> object:
        """As `end`, in a block that may hold llvmlite's own instructions."""
        code: list[Any] = self.instructions
        is_ended = code and isinstance(code[-1], (ir.Terminator, ir.Unreachable, ir.InvokeInstr))
        return code[-1] if is_ended else None

    @terminator.setter
    def terminator(self, instruction: object) -> None:
        """llvmlite's builder sets this once it has changed the last instruction, which already tells."""

    def descr(self, buf: list[str]) -> None:
        buf.append(f"{self}\n")
