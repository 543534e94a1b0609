"""Putting the copies of callees into their caller.

Inlining a call only records its copy. The function is rebuilt with all of them in place, so one with many
calls is not walked once for each.
"""

from __future__ import annotations

from typing import Final

from hipfront.ir.attributes import NO_ATTRS, AttrKind, MemoryEffect, aligned
from hipfront.ir.constants import FALSE, intptr, poison
from hipfront.ir.instructions import AllocaInst, Block, CallInst, Instruction
from hipfront.ir.module import Function
from hipfront.ir.passes import control_flow
from hipfront.ir.passes.cloning import Copy
from hipfront.ir.passes.uses import substitute
from hipfront.ir.types import INTPTR, VOID, Type
from hipfront.ir.values import Value
from hipfront.source.stack import deeper

_READS_ONLY: Final = (MemoryEffect.NONE, MemoryEffect.READ)


class Caller:
    """A function, and the copies that are yet to be put into it."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.bodies: dict[Instruction, list[Block]] = {}  # the last block of each has no terminator
        self.results: dict[Value, Value] = {}
        self.allocas: list[list[Instruction]] = []
        self.blocks: list[Block] = []
        self.ends: dict[Value, Value] = {}  # where the terminator of each block is now

    def copy_arguments(self, call: CallInst, callee: Function) -> tuple[list[Value], list[Instruction]]:
        """What the callee's arguments stand for, and the code that copies those which are `byval`."""
        function, module = self.function, self.function.parent
        values, code = call.operands[1:], list[Instruction]()
        promise = callee.group.get(AttrKind.MEMORY)
        if promise and promise.value in _READS_ONLY:
            return values, code
        for index, argument in enumerate(callee.args):
            by_value, given = argument.attrs.get(AttrKind.BYVAL), argument.attrs.get(AttrKind.ALIGN)
            if by_value and given:
                type, align = by_value.value, given.value
                assert isinstance(type, Type) and isinstance(align, int)
                own_align = max(align, type.preferred_align)
                own = AllocaInst(module.stack_pointer, function.fresh_name(argument.ref), type, own_align, [])
                own.at, own.inlined_at = call.at, call.inlined_at
                self.allocas.append([own])
                operands = own, values[index], intptr(type.store_size), FALSE
                copy = module.intrinsic_call(f"llvm.memcpy.p0.p0.{INTPTR.suffix}", VOID, "", operands)
                copy.argument_attrs = aligned(own_align), aligned(align), NO_ATTRS, NO_ATTRS
                values[index] = own
                code.insert(0, copy)
        return values, code

    def take(self, call: CallInst, copy: Copy) -> None:
        self.allocas.append(_take_allocas(copy))
        if copy.grows_stack:
            _restore_stack(self.function, copy)
        result = _open_exit(self.function, call, copy)
        self.bodies[call] = copy.blocks
        if result:
            self.results[call] = result

    def rebuild(self) -> None:
        function = self.function
        for block in function.blocks:
            self._add_block(block)
        function.blocks = self.blocks
        self.blocks[0].instructions[:0] = [alloca for group in reversed(self.allocas) for alloca in group]
        for block in self.blocks:
            block.users = []
        if self.results:
            for instruction in function.instructions:
                substitute(instruction, self.results)
        for block in self.blocks:
            for phi in control_flow.phis(block):
                phi.operands[1::2] = [self.ends[source] for source in phi.operands[1::2]]
            end = control_flow.terminator(block)
            for successor in end.successors:
                successor.users.append(end)

    def _add_block(self, block: Block) -> None:
        instructions, block.instructions = block.instructions, []
        self.blocks.append(block)
        self._add_code(block, instructions)

    def _add_body(self, body: list[Block]) -> None:
        self._add_code(body[0], body[0].instructions)
        for block in body[1:]:
            self._add_block(block)

    def _add_code(self, origin: Block, instructions: list[Instruction]) -> None:
        for instruction in instructions:
            if instruction in self.bodies:
                body = self.bodies[instruction]
                deeper(4, self._add_body, body)
            else:
                self.blocks[-1].instructions.append(instruction)
        self.ends[origin] = self.blocks[-1]


def _take_allocas(copy: Copy) -> list[Instruction]:
    """Those of a fixed size in the first block go to the caller's entry, and unused ones go altogether."""
    used = {
        operand
        for block in copy.blocks
        for i in block.instructions
        for operand in i.operands
        if isinstance(operand, AllocaInst)
    }
    moved: list[Instruction] = []
    kept: list[Instruction] = []
    for instruction in copy.blocks[0].instructions:
        if not isinstance(instruction, AllocaInst):
            kept.append(instruction)
        elif instruction in used:
            (moved if instruction.has_fixed_size else kept).append(instruction)
    copy.blocks[0].instructions = kept
    return moved


def _restore_stack(caller: Function, copy: Copy) -> None:
    module, pointer = caller.parent, caller.parent.stack_pointer
    saved = module.intrinsic_call(f"llvm.stacksave.{pointer.suffix}", pointer, caller.fresh_name(), ())
    copy.blocks[0].instructions.insert(0, copy.at_call(saved))
    if copy.exit:
        copy.exit.instructions.insert(
            -1, copy.at_call(module.intrinsic_call(f"llvm.stackrestore.{pointer.suffix}", VOID, "", (saved,)))
        )


def _open_exit(caller: Function, call: CallInst, copy: Copy) -> Value | None:
    """Ends the copy with a block in which the caller goes on, and gives the call's value."""
    if not copy.exit:
        copy.blocks.append(Block(caller.fresh_name("%after")[1:]))
        return poison(call.type)
    copy.blocks.remove(copy.exit)
    copy.blocks.append(copy.exit)
    return next(iter(copy.exit.instructions.pop().operands), None)
