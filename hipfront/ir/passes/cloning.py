"""Copies a function's body for one call, leaving out what the arguments and constants make needless."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir.instructions import AllocaInst, Block, CallInst, InlinedCall, Instruction, PhiInst, jump
from hipfront.ir.module import Function
from hipfront.ir.passes import control_flow
from hipfront.ir.passes.simplify import fold, simplify
from hipfront.ir.passes.uses import replacement, resolve, substitute
from hipfront.ir.values import Constant, Value


class Copy:
    def __init__(self, caller: Function, call: CallInst) -> None:
        self.caller = caller
        self.call = call
        self._origins: dict[InlinedCall | None, InlinedCall] = {
            None: InlinedCall(call.operands[0], call.at, call.inlined_at)
        }
        self.blocks: list[Block] = []
        self.clones: dict[Instruction, Instruction] = {}  # of the callee's instructions, as they were made
        self.exit: Block | None = None  # the block that returns
        self.grows_stack = False

    def origin(self, inner: InlinedCall | None) -> InlinedCall:
        """The calls that an instruction has come through, with this one added as the outermost."""
        chain, known = [], inner
        while known and known not in self._origins:
            chain.append(known)
            known = known.outer
        for call in reversed(chain):
            self._origins[call] = InlinedCall(call.callee, call.at, self._origins[call.outer])
        return self._origins[inner]

    def at_call(self, instruction: Instruction) -> Instruction:
        """For one that the inliner adds."""
        instruction.at, instruction.inlined_at = self.call.at, self.call.inlined_at
        return instruction

    @property
    def calls(self) -> list[CallInst]:
        return [clone for clone in self.clones.values() if isinstance(clone, CallInst)]


def _clone_block(copy: Copy, block: Block, values: dict[Value, Value]) -> list[Instruction]:
    """A phi's operands, and a branch's targets, stay the callee's: their copies may not exist yet."""
    code: list[Instruction] = []
    for instruction in block.instructions:
        if isinstance(instruction, PhiInst):
            twin = instruction.clone(instruction.operands)
        else:
            operands = [replacement(operand, values) for operand in instruction.operands]
            twin = instruction.clone(operands)
            if operands and isinstance(operands[-1], Constant) and (folded := fold(twin)):
                values[instruction] = folded
                continue
        twin.inlined_at = copy.origin(twin.inlined_at)
        if twin.ref:
            twin.ref = copy.caller.fresh_name(twin.ref)
        if isinstance(twin, AllocaInst) and not (twin.has_fixed_size and not copy.blocks):
            copy.grows_stack = True
        values[instruction] = copy.clones[instruction] = twin
        code.append(twin)
    return code


def _clone_reachable(copy: Copy, callee: Function, values: dict[Value, Value]) -> None:
    twins: dict[Value, Block] = {}
    waiting = [callee.blocks[0]]
    while waiting:
        block = waiting.pop()
        if block not in twins:
            twin = twins[block] = Block(copy.caller.fresh_name(block.ref)[1:])
            twin.instructions = _clone_block(copy, block, values)
            copy.blocks.append(twin)
            end = control_flow.terminator(twin)
            if target := control_flow.known_target(end):
                end = twin.instructions[-1] = control_flow.in_place_of(end, jump(target))
            waiting += end.successors
    copy.blocks = [twins[block] for block in callee.blocks if block in twins]
    for twin in copy.blocks:
        end = control_flow.terminator(twin)
        end.operands = [twins.get(operand, operand) for operand in end.operands]
        for target in end.successors:
            target.users.append(end)
    for twin in copy.blocks:
        for phi in control_flow.phis(twin):
            phi.operands = [
                part
                for value, source in phi.entries
                if source in twins and twin in control_flow.terminator(twins[source]).operands
                for part in (values.get(value, value), twins[source])
            ]
            control_flow.drop_extra_entries(phi, twin)


def _simplify_all(copy: Copy, replaced: dict[Value, Value]) -> None:
    for block in copy.blocks:
        kept = []
        for instruction in block.instructions:
            if replaced:
                substitute(instruction, replaced)
            if simpler := simplify(instruction):
                replaced[instruction] = resolve(simpler, replaced)
            else:
                kept.append(instruction)
        block.instructions = kept


def clone(callee: Function, arguments: Sequence[Value], caller: Function, call: CallInst) -> Copy:
    copy, replaced = Copy(caller, call), dict[Value, Value]()
    _clone_reachable(copy, callee, dict(zip(callee.args, arguments, strict=False)))
    _simplify_all(copy, replaced)
    if len(copy.blocks) > 1:
        for block in copy.blocks:
            substitute(block.instructions[-1], replaced)
        copy.blocks = control_flow.tidy(caller, copy.blocks, replaced)
        remaining = [instruction for block in copy.blocks for instruction in block.instructions]
        for instruction in remaining:
            substitute(instruction, replaced)
    else:
        remaining = copy.blocks[0].instructions
    if len(remaining) != len(copy.clones) or len(copy.blocks) > 1:
        alive = set(remaining)
        copy.clones = {original: twin for original, twin in copy.clones.items() if twin in alive}
    copy.exit = next((block for block in copy.blocks if block.is_exit), None)
    return copy
