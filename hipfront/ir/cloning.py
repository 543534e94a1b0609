"""Copies a function's body for one call, leaving out what the arguments and constants make needless."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from hipfront.ir import control_flow
from hipfront.ir.constants import Constant, Value
from hipfront.ir.instructions import Alloca, Block, Call, Instruction, Phi
from hipfront.ir.module import Function
from hipfront.ir.simplify import fold, simplify


class Copy:
    def __init__(self, caller: Function) -> None:
        self.caller = caller
        self.blocks: list[Block] = []
        self.clones: dict[Instruction, Instruction] = {}  # of the callee's instructions, as they were made
        self.exit: Block | None = None  # the block that returns
        self.grows_stack = False

    @property
    def calls(self) -> list[Call]:
        return [clone for clone in self.clones.values() if isinstance(clone, Call)]


def resolve(value: Value, replaced: Mapping[Value, Value]) -> Value:
    while value in replaced:
        value = replaced[value]
    return value


def substitute(instruction: Instruction, replaced: Mapping[Value, Value]) -> None:
    for operand in instruction.operands:
        if operand in replaced:
            instruction.operands = [resolve(operand, replaced) for operand in instruction.operands]
            return


def _clone_block(copy: Copy, block: Block, values: dict[Value, Value]) -> list[Instruction]:
    """A phi's operands, and a branch's targets, stay the callee's: their copies may not exist yet."""
    code: list[Instruction] = []
    for instruction in block.instructions:
        twin = object.__new__(type(instruction))
        twin.__dict__.update(instruction.__dict__)
        if not isinstance(twin, Phi):
            twin.operands = operands = [values.get(operand, operand) for operand in instruction.operands]
            if operands and isinstance(operands[-1], Constant) and (folded := fold(twin)):
                values[instruction] = folded
                continue
        if twin.ref:
            twin.ref = copy.caller.fresh_name(twin.ref)
        if isinstance(twin, Alloca) and not (twin.has_fixed_size and not copy.blocks):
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
                end = twin.instructions[-1] = control_flow.jump(target)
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
                for value, source in phi.incoming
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


def clone(callee: Function, arguments: Sequence[Value], caller: Function) -> Copy:
    copy, replaced = Copy(caller), dict[Value, Value]()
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
