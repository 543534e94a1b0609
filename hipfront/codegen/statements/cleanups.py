"""Running destructors on every way out of a scope.

Each cleanup is emitted once. A jump out of its scope records where it is going in a stack slot and
goes to the cleanup, which ends by dispatching on that slot or by going on to the next cleanup.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hipfront.codegen.frame import Destination, Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import (
    AllocaInst,
    Block,
    BranchInst,
    Instruction,
    LoadInst,
    StoreInst,
    SwitchInst,
    Terminator,
)
from hipfront.ir.operations import Op


class Cleanup:
    def __init__(self, action: Callable[[], object], active: Place | None) -> None:
        self.action = action
        self.active = active  # a flag, if the object is created in only one branch of an expression
        self.entry: Block | None = None
        self.fixup_depth = 0
        self.seen: set[Block] = set()
        self.ending_here: list[Destination] = []  # the jumps for which this is the last cleanup

    @property
    def has_through(self) -> bool:
        return len(self.seen) > len(self.ending_here)


class Fixup:
    """A goto whose label has not been reached, so that it is not known which cleanups it leaves."""

    last_exit: Block | None = None

    def __init__(self, destination: Destination, branch: Terminator, block: Block) -> None:
        self.destination: Destination | None = destination
        self.branch = branch
        self.block = block


def flag_if_conditional(f: Frame) -> Place | None:
    start = f.conditional_start
    if not start:
        return None
    flag = f.private(ir.I1, 1, "cleanup.cond")
    start.instructions.insert(-1, f.located(StoreInst(c.FALSE, flag.pointer, 1)))
    f.store(c.TRUE, flag.pointer, 1)
    return flag


def _activate(f: Frame, cleanup: Cleanup) -> None:
    cleanup.fixup_depth = len(f.fixups)
    f.cleanups.append(cleanup)


def push(f: Frame, action: Callable[[], object], after_full_expression: bool = False) -> None:
    cleanup = Cleanup(action, flag_if_conditional(f))
    if after_full_expression:
        f.extended_cleanups.append(cleanup)
    else:
        _activate(f, cleanup)


def activate_extended(f: Frame) -> None:
    for cleanup in f.extended_cleanups:
        _activate(f, cleanup)
    f.extended_cleanups.clear()


def _slot(f: Frame) -> Place:
    f.cleanup_slot = f.cleanup_slot or f.stack(ir.I32, 4, "cleanup.dest.slot")
    return f.cleanup_slot


def _record_destination(f: Frame, index: int, block: Block, branch: Instruction | None) -> None:
    store = f.located(StoreInst(c.i32(index), _slot(f).pointer, 4))
    block.instructions.insert(block.instructions.index(branch) if branch else len(block.instructions), store)
    f.slot_stores.append((store, block))


def _load_slot(f: Frame) -> Instruction:
    return f.located(LoadInst(ir.I32, f.temporary(), _slot(f).pointer, 4))


def _entry(f: Frame, cleanup: Cleanup) -> Block:
    cleanup.entry = cleanup.entry or f.new_block("cleanup")
    return cleanup.entry


def jump(f: Frame, destination: Destination) -> None:
    block = f.block
    if not block:
        return
    branch = f.branch(destination.block)
    branch.attachments = destination.loop_metadata
    if not f.cleanups or destination.depth >= len(f.cleanups):
        return
    if destination.depth < 0:
        f.fixups.append(Fixup(destination, branch, block))
        return
    _record_destination(f, destination.index, block, branch)
    branch.set_target(0, _entry(f, f.cleanups[-1]))
    last = f.cleanups[destination.depth]
    if destination.block not in last.seen:
        last.ending_here.append(destination)
    for depth in reversed(range(destination.depth, len(f.cleanups))):
        if destination.block in (seen := f.cleanups[depth].seen):
            break  # an earlier jump has told the outer ones
        seen.add(destination.block)


def resolve_fixups(f: Frame, destination: Destination) -> None:
    """A label has been reached: gotos to it leave the chain of cleanups where they have got to."""
    exits = []
    for fixup in f.fixups:
        if fixup.destination is destination:
            fixup.destination = None
            exits += [fixup.last_exit] if fixup.last_exit else []
    for block in dict.fromkeys(exits):
        dispatch = block.end
        assert dispatch
        if not isinstance(dispatch, SwitchInst):
            default, load = dispatch.successors[0], _load_slot(f)
            default.users.remove(dispatch)
            dispatch = f.located(SwitchInst(Op.SWITCH, [load, default]))
            default.users.append(dispatch)
            block.instructions[-1:] = load, dispatch
        dispatch.add_arm(c.i32(destination.index), destination.block)
    floor = f.cleanups[-1].fixup_depth if f.cleanups else 0
    while len(f.fixups) > floor and not f.fixups[-1].destination:
        f.fixups.pop()


def _run(f: Frame, cleanup: Cleanup) -> None:
    if not cleanup.active:
        cleanup.action()
        return
    action, done = f.new_block("cleanup.action"), f.new_block("cleanup.done")
    f.branch_if(f.load(ir.I1, cleanup.active.pointer, 1), action, done)
    f.place(action)
    cleanup.action()
    f.place(done)


def _drop_slot_if_unread(f: Frame) -> None:
    if len(f.slot_stores) == 1 and f.cleanup_slot:
        store, block = f.slot_stores.pop()
        block.instructions.remove(store)
        pointer = f.cleanup_slot.pointer
        assert isinstance(pointer, Instruction)
        if isinstance(pointer, AllocaInst):
            f.allocas.remove(pointer)
        else:
            f.alloca_casts.remove(pointer)
        f.cleanup_slot = None


def _merge_into_predecessor(f: Frame, entry: Block) -> None:
    branch = entry.users[0] if len(entry.users) == 1 else None
    if not branch or len(branch.operands) > 1:
        return
    before = next(block for block in reversed(f.function.blocks) if block.end is branch)
    before.instructions[-1:] = entry.instructions
    f.remove_block(entry)
    f.slot_stores[-1:] = [(store, before if block is entry else block) for store, block in f.slot_stores[-1:]]
    for successor in entry.end.successors if entry.end else ():
        for phi in [i for i in successor.instructions[:1] if i.opcode is Op.PHI]:
            phi.operands = [before if operand is entry else operand for operand in phi.operands]
    for fixup in f.fixups:
        fixup.last_exit = before if fixup.last_exit is entry else fixup.last_exit


def _unreachable_block(f: Frame) -> Block:
    f.unreachable_block = f.unreachable_block or f.new_block("unreachable")
    return f.unreachable_block


def _abandon_entry(f: Frame, entry: Block) -> None:
    """It was made for gotos that might have left this scope, and none did."""
    for dispatch in list(entry.users):
        dispatch.redirect(entry, _unreachable_block(f))
        if isinstance(dispatch, SwitchInst) and len(dispatch.arms) == 1:
            block = next(block for block in reversed(f.function.blocks) if block.end is dispatch)
            target = dispatch.arms[0][1]
            for successor in dispatch.successors:
                successor.users.remove(dispatch)
            target.users.append(branch := f.located(BranchInst(Op.BR, [target])))
            block.instructions[-2:] = [branch]  # in place of the load of the slot, and the switch


def _pop(f: Frame, more_follow: bool, arriving: bool) -> bool:
    """`arriving` says that the fall-through has already branched here. Returns the same for the next."""
    cleanup = f.cleanups.pop()
    has_fixups = len(f.fixups) > cleanup.fixup_depth
    falls = f.block is not None or arriving
    if not has_fixups and not cleanup.seen and not arriving:
        if cleanup.entry:
            _abandon_entry(f, cleanup.entry)
        if falls:
            _run(f, cleanup)
        return False
    return _pop_with_jumps(f, cleanup, has_fixups, falls, more_follow)


def _pop_with_jumps(f: Frame, cleanup: Cleanup, has_fixups: bool, falls: bool, more_follow: bool) -> bool:
    fixups = [fixup for fixup in f.fixups[cleanup.fixup_depth :] if fixup.destination]
    entry = _entry(f, cleanup)
    if f.block:
        _record_destination(f, 0, f.block, None)
    f.place(entry)
    goes_on = cleanup.has_through or (falls and more_follow) or (has_fixups and bool(f.cleanups))
    following = _entry(f, f.cleanups[-1]) if goes_on else None
    cases = [(destination.index, destination.block) for destination in cleanup.ending_here]
    resume = f.new_block("cleanup.cont") if falls and not more_follow else None
    only_exit = cases[0][1] if len(cases) == 1 and not (following or has_fixups or falls) else None
    if only_exit:
        _drop_slot_if_unread(f)
    for fixup in fixups:
        assert fixup.destination
        if not fixup.last_exit:
            _record_destination(f, fixup.destination.index, fixup.block, fixup.branch)
            fixup.branch.set_target(0, entry)
        if not f.cleanups:
            cases.append((fixup.destination.index, fixup.destination.block))
    _run(f, cleanup)
    for fixup in fixups:
        fixup.last_exit = f.block
    if not f.cleanups:
        f.fixups.clear()
    _leave(
        f,
        only_exit or (following if not cases and not resume else None),
        following,
        [(0, resume), *cases] if resume else cases,
    )
    if resume:
        f.place(resume)
    _merge_into_predecessor(f, entry)
    return falls and more_follow


def _leave(f: Frame, only_exit: Block | None, default: Block | None, cases: list[tuple[int, Block]]) -> None:
    if only_exit:
        f.branch(only_exit)
        return
    default = default or _unreachable_block(f)
    load = f.add(_load_slot(f))
    f.slot_stores.append((load, f.current_block()))
    switch = f.switch(load, default)
    for index, block in dict.fromkeys(cases):
        switch.add_arm(c.i32(index), block)


def pop_to(f: Frame, depth: int) -> None:
    arriving = False
    while len(f.cleanups) > depth:
        arriving = _pop(f, len(f.cleanups) > depth + 1, arriving)
    for label in reversed(f.placed_labels):
        if label.depth <= depth:
            break
        label.depth = depth


@contextmanager
def unconditionally(f: Frame) -> Iterator[None]:
    outer, f.conditional_start = f.conditional_start, None
    yield
    f.conditional_start = outer


class Conditionally:
    """Within this, code runs only on one side of a branch that ends the block `start`."""

    def __init__(self, f: Frame, start: Block | None) -> None:
        self.f = f
        self.start = start
        self.outer = f.conditional_start

    def __enter__(self) -> None:
        self.f.conditional_start = self.outer or self.start

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.f.conditional_start = self.outer
