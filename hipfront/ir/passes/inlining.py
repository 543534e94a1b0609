"""LLVM's always-inliner, which Clang runs even without optimisation.

Inlining a call only records its copy of the callee. A function is rebuilt with those copies in place when it
is itself copied, or at the end, so a function with many calls is not walked once for each.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from hipfront.ir.attributes import MUSTPROGRESS, NO_ATTRS, NO_SIGNED_ZEROS, AttrKind, MemoryEffect, aligned
from hipfront.ir.constants import FALSE, intptr, poison
from hipfront.ir.instructions import AllocaInst, Block, CallInst, Instruction
from hipfront.ir.module import Function, GlobalValue, GlobalVariable, Linkage, Module, add_globals_in
from hipfront.ir.passes import call_attributes, control_flow, effects
from hipfront.ir.passes.cloning import Copy, clone
from hipfront.ir.passes.uses import substitute
from hipfront.ir.types import INTPTR, VOID, Type
from hipfront.ir.values import Value
from hipfront.source.stack import deeper

_DISCARDABLE: Final = (Linkage.INTERNAL, Linkage.PRIVATE, Linkage.LINKONCE_ODR, Linkage.AVAILABLE_EXTERNALLY)
_READS_ONLY: Final = (MemoryEffect.NONE, MemoryEffect.READ)
_SHARED_PROMISES: Final = (
    MUSTPROGRESS,
    NO_SIGNED_ZEROS,
)  # a caller keeps these only if what it takes in has them too


def _callee_to_inline(call: CallInst) -> Function | None:
    callee = call.operands[0]
    if (
        not isinstance(callee, Function)
        or not callee.blocks
        or not (callee.group.has(AttrKind.ALWAYSINLINE) or call.group.has(AttrKind.ALWAYSINLINE))
    ):
        return None
    given = [call.type.text, *[value.type.text for value in call.operands[1 : len(callee.args) + 1]]]
    return (
        callee if given == [callee.result.text, *[argument.type.text for argument in callee.args]] else None
    )


def _is_viable(function: Function) -> bool:
    """Code generation gives a function one `ret` at most, and nothing here merges several."""
    return sum(block.is_exit for block in function.blocks) <= 1 and not any(
        isinstance(instruction, CallInst)
        and (instruction.operands[0] is function or effects.intrinsic_name(instruction) == "va_start")
        for instruction in function.instructions
    )


def _addresses_taken(module: Module, inlined: set[Instruction]) -> set[GlobalValue]:
    """The globals that something other than the callee of those calls names."""
    found: list[GlobalValue] = []
    for value in module.globals.values():
        if isinstance(value, GlobalVariable) and value.initial_value:
            add_globals_in([value.initial_value], found)
        elif isinstance(value, Function):
            for block in value.blocks:
                for instruction in block.instructions:
                    is_inlined = type(instruction) is CallInst and instruction in inlined
                    add_globals_in(instruction.operands[1:] if is_inlined else instruction.operands, found)
    return set(found)


class _Caller:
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


class _Inliner:
    def __init__(self, module: Module, made: Sequence[tuple[Function, CallInst]]) -> None:
        self.module = module
        self.callers: dict[Function, _Caller] = {}
        self.calls: defaultdict[Function, list[tuple[Function, CallInst]]] = defaultdict(list)  # oldest first
        self.removed: set[Function] = set()
        self.has_scopes = False
        ages = {call: age for age, (_, call) in enumerate(made)}
        found = [(f, i) for f in module.functions for i in f.instructions if type(i) is CallInst]
        for caller, call in sorted(found, key=lambda site: ages.get(site[1], -1)):
            self.note(caller, call)

    def note(self, caller: Function, call: CallInst) -> None:
        if callee := _callee_to_inline(call):
            self.calls[callee].append((caller, call))

    def complete(self, function: Function) -> None:
        if caller := self.callers.pop(function, None):
            caller.rebuild()

    def inline_calls_of(self, callee: Function) -> None:
        sites = [site for site in reversed(self.calls[callee]) if site[0] not in self.removed]
        if not sites:
            return
        self.complete(callee)
        if not _is_viable(callee):
            return
        del self.calls[callee]
        self.has_scopes = self.has_scopes or any(
            argument.attrs.has(AttrKind.NOALIAS) for argument in callee.args
        )
        accesses = None
        if self.has_scopes:
            from hipfront.ir.passes import alias_scopes

            accesses = alias_scopes.Accesses(callee)
        for function, call in sites:
            caller = self.callers.get(function) or self.callers.setdefault(function, _Caller(function))
            substitute(call, caller.results)
            arguments, copying = caller.copy_arguments(call, callee)
            copy = clone(callee, arguments, function, call)
            copy.blocks[0].instructions[:0] = [copy.at_call(instruction) for instruction in copying]
            if accesses:
                alias_scopes.annotate(copy, call, accesses)
            call_attributes.propagate(copy, call, callee)
            for inner in copy.calls:
                self.note(function, inner)
            caller.take(call, copy)
            self.merge_attributes(function, callee)

    def merge_attributes(self, caller: Function, callee: Function) -> None:
        lost = [a for a in _SHARED_PROMISES if a in caller.group.attrs and a not in callee.group.attrs]
        if lost:
            caller.group = self.module.attribute_group(
                tuple([a for a in caller.group.attrs if a not in lost])
            )

    def is_spare(self, function: Function) -> bool:
        is_called = any(caller not in self.removed for caller, _ in self.calls.get(function, []))
        return not is_called and function.linkage_type in _DISCARDABLE

    def run(self) -> None:
        taken = _addresses_taken(self.module, {call for sites in self.calls.values() for _, call in sites})
        for function in self.module.functions:
            if function in self.calls:
                self.inline_calls_of(function)
            if (
                function.group.has(AttrKind.ALWAYSINLINE)
                and function not in taken
                and self.is_spare(function)
            ):
                self.removed.add(function)
                del self.module.globals[function.symbol]
                function.free_code()
        for function in self.module.functions:
            self.complete(function)
        if self.has_scopes:
            from hipfront.ir.passes import alias_scopes

            alias_scopes.write_metadata(self.module)


def inline_calls(module: Module, made: Sequence[tuple[Function, CallInst]]) -> None:
    """`made` is the calls with their callers, oldest first: the order decides that of the allocas."""
    _Inliner(module, made).run()
