"""Folds branches, drops the blocks that nothing reaches, and merges those that run in a straight line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from hipfront.ir.constants import Int, is_same
from hipfront.ir.instructions import (
    Block,
    BranchInst,
    ConditionalBranchInst,
    Instruction,
    IntCompareInst,
    PhiInst,
    SwitchInst,
    Terminator,
    UnreachableInst,
    jump,
)
from hipfront.ir.module import Function
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Value


def terminator(block: Block) -> Terminator:
    return cast("Terminator", block.instructions[-1])


def in_place_of(old: Instruction, new: Terminator) -> Terminator:
    new.at, new.inlined_at = old.at, old.inlined_at
    return new


def phis(block: Block) -> list[PhiInst]:
    found = []
    for instruction in block.instructions:
        if not isinstance(instruction, PhiInst):
            break
        found.append(instruction)
    return found


def known_target(end: Terminator) -> Block | None:
    """Where a conditional branch or a switch on a constant goes."""
    targets = end.successors
    if not targets or not isinstance(value := end.operands[0], Int):
        return None
    if not isinstance(end, SwitchInst):
        return targets[0 if value.value else 1]
    return next((target for case, target in end.arms if is_same(case, value)), targets[0])


def drop_extra_entries(phi: PhiInst, block: Block) -> None:
    """Leaves one entry for each edge into the block."""
    edges, kept = list(block.users), list[Value]()
    for value, source in phi.entries:
        if terminator(source) in edges:
            edges.remove(terminator(source))
            kept += (value, source)
    phi.operands = kept


def _fold_phis(block: Block, replaced: dict[Value, Value]) -> None:
    """For a block that has lost an edge."""
    for phi in phis(block):
        drop_extra_entries(phi, block)
        values = [value for value, _ in phi.entries if value is not phi]
        if values and all(is_same(value, values[0]) for value in values):
            replaced[phi] = values[0]
            block.instructions.remove(phi)


def _end_with(block: Block, new: Terminator, replaced: dict[Value, Value]) -> None:
    old = terminator(block)
    block.instructions[-1] = in_place_of(old, new)
    for target in old.successors:
        target.users.remove(old)
    for target in new.successors:
        target.users.append(new)
    for target in dict.fromkeys(old.successors):
        if phis(target) and new.successors.count(target) < old.successors.count(target):
            _fold_phis(target, replaced)


def _simpler_switch(function: Function, block: Block, switch: SwitchInst) -> Terminator | None:
    value, default = switch.operands[0], switch.successors[0]
    cases = switch.arms
    index = 0
    while index < len(cases):
        if cases[index][1] is default:
            cases[index] = cases[-1]  # LLVM fills the gap with the last case
            cases.pop()
        else:
            index += 1
    targets = {target for _, target in cases}
    if not cases or (len(targets) == 1 and default.instructions[0].opcode == Op.UNREACHABLE):
        return jump(cases[0][1] if cases else default)
    if len(cases) == 1:
        test = IntCompareInst(function.fresh_name(), Op.ICMP, Predicate.EQ, [value, cases[0][0]])
        test.at, test.inlined_at = switch.at, switch.inlined_at
        block.instructions.insert(-1, test)
        return ConditionalBranchInst(Op.BR, [test, cases[0][1], default])
    if len(cases) == len(switch.arms):
        return None
    return SwitchInst(Op.SWITCH, [value, default, *[part for case in cases for part in case]])


def _simpler_terminator(function: Function, block: Block) -> Terminator | None:
    end = terminator(block)
    target, targets = known_target(end), end.successors
    if isinstance(end, SwitchInst):
        return jump(target) if target else _simpler_switch(function, block, end)
    if len(targets) < 2 or not (target or targets[0] is targets[1]):
        return None
    branch = jump(target or targets[0])
    branch.attachments = end.attachments
    return branch


def _reachable(entry: Block) -> set[Block]:
    found, waiting = {entry}, [entry]
    while waiting:
        for target in terminator(waiting.pop()).successors:
            if target not in found:
                found.add(target)
                waiting.append(target)
    return found


def _merge_straight_lines(blocks: Sequence[Block], replaced: dict[Value, Value]) -> list[Block]:
    for block in blocks:
        while block not in replaced and isinstance(end := terminator(block), BranchInst):
            following = end.successors[0]
            if len(following.users) != 1:
                break
            single = phis(following)
            replaced.update({phi: phi.operands[0] for phi in single})
            block.instructions[-1:] = following.instructions[len(single) :]
            replaced[following] = block
    return [block for block in blocks if block not in replaced]


def tidy(function: Function, blocks: Sequence[Block], replaced: dict[Value, Value]) -> list[Block]:
    """The blocks that remain. What stands for each phi and block that goes is added to `replaced`."""
    for block in blocks:
        if simpler := _simpler_terminator(function, block):
            _end_with(block, simpler, replaced)
    reachable = _reachable(blocks[0])
    for block in blocks:
        if block not in reachable:
            _end_with(block, UnreachableInst(Op.UNREACHABLE, []), replaced)
    return _merge_straight_lines([block for block in blocks if block in reachable], replaced)
