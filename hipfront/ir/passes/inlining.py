"""LLVM's always-inliner, which Clang runs even without optimisation.

LLVM gives each function a turn, in the module's order, and then copies it into all its callers. So a copy has
the earlier functions inlined, and still calls the later ones. Here each caller goes through those turns by
itself, with the same result. It can then be printed and freed before the next one grows.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import TYPE_CHECKING, Final

from hipfront.ir.attributes import MUSTPROGRESS, NO_SIGNED_ZEROS, AttrKind
from hipfront.ir.instructions import CallInst, Instruction
from hipfront.ir.module import Function, GlobalValue, GlobalVariable, Linkage, Module, add_globals_in
from hipfront.ir.passes import call_attributes, effects
from hipfront.ir.passes.cloning import Copy, clone
from hipfront.ir.passes.splicing import Caller
from hipfront.ir.passes.uses import substitute
from hipfront.source.stack import deeper

if TYPE_CHECKING:
    from hipfront.ir.passes.alias_scopes import Accesses

Receiver = Callable[[Function], None]

_DISCARDABLE: Final = (Linkage.INTERNAL, Linkage.PRIVATE, Linkage.LINKONCE_ODR, Linkage.AVAILABLE_EXTERNALLY)
# A caller keeps these only if what it takes in has them too.
_SHARED_PROMISES: Final = (MUSTPROGRESS, NO_SIGNED_ZEROS)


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


def _merge_attributes(caller: Function, callee: Function) -> None:
    lost = [a for a in _SHARED_PROMISES if a in caller.group.attrs and a not in callee.group.attrs]
    if lost:
        caller.group = caller.parent.attribute_group(tuple([a for a in caller.group.attrs if a not in lost]))


class _Calls:
    """Those that are yet to be inlined into one function."""

    def __init__(self) -> None:
        self.by_turn: dict[int, list[CallInst]] = {}  # the callee's; oldest first
        self.turns: list[int] = []  # the same, as a heap

    def add(self, turn: int, call: CallInst) -> None:
        if turn not in self.by_turn:
            self.by_turn[turn] = []
            heappush(self.turns, turn)
        self.by_turn[turn].append(call)


class _Inliner:
    def __init__(self, module: Module, made: list[CallInst], when_complete: Receiver | None) -> None:
        self.module = module
        self.when_complete = when_complete
        self.functions = module.functions
        self.turns = {function: turn for turn, function in enumerate(self.functions)}
        self.calls = {function: _Calls() for function in self.functions}
        self.viable: dict[Function, bool] = {}  # of those that have had their turn
        self.accesses: dict[Function, Accesses] = {}
        self.has_scopes = False
        ages = {call: age for age, call in enumerate(made)}
        for function in self.functions:
            found = [i for i in function.instructions if type(i) is CallInst]
            for call in sorted(found, key=lambda call: ages.get(call, -1)):
                self.note(function, call, -1)

    def note(self, caller: Function, call: CallInst, now: int) -> None:
        if (callee := _callee_to_inline(call)) and self.turns[callee] > now:
            self.calls[caller].add(self.turns[callee], call)

    def can_copy(self, function: Function) -> bool:
        """First brings the function to its turn."""
        if function not in self.viable:
            deeper(4, self.inline_before, function, self.turns[function])
            self.viable[function] = _is_viable(function)
            self.has_scopes = self.has_scopes or any(a.attrs.has(AttrKind.NOALIAS) for a in function.args)
        return self.viable[function]

    def inline_before(self, function: Function, end: int) -> None:
        calls, caller = self.calls[function], Caller(function)
        while calls.turns and calls.turns[0] < end:
            turn: int = heappop(calls.turns)
            callee, sites = self.functions[turn], calls.by_turn.pop(turn)
            if self.can_copy(callee):
                for call in reversed(sites):
                    for inner in self.inline(caller, call, callee).calls:
                        self.note(function, inner, turn)
                _merge_attributes(function, callee)
        if caller.bodies:
            caller.rebuild()

    def inline(self, caller: Caller, call: CallInst, callee: Function) -> Copy:
        substitute(call, caller.results)
        arguments, copying = caller.copy_arguments(call, callee)
        copy = clone(callee, arguments, caller.function, call)
        copy.blocks[0].instructions[:0] = [copy.at_call(instruction) for instruction in copying]
        if self.has_scopes:
            from hipfront.ir.passes import alias_scopes

            if callee not in self.accesses:
                self.accesses[callee] = alias_scopes.Accesses(callee)
            alias_scopes.annotate(copy, call, self.accesses[callee])
        call_attributes.propagate(copy, call, callee)
        caller.take(call, copy)
        return copy

    def complete(self, function: Function) -> None:
        """Nothing copies it after this."""
        self.viable[function] = False
        self.inline_before(function, len(self.functions))
        if self.has_scopes:
            from hipfront.ir.passes import alias_scopes

            alias_scopes.write_metadata(function)
        if self.when_complete and function.blocks:
            self.when_complete(function)

    def remove(self, function: Function) -> None:
        del self.module.globals[function.symbol], self.calls[function]
        self.accesses.pop(function, None)
        function.free_code()

    def last_uses(self, kept: list[Function]) -> dict[Function, list[Function]]:
        """For each that is kept, the spare functions that it may copy and no later one can."""
        seen, found = set(kept), dict[Function, list[Function]]()
        for function in reversed(kept):
            reached = [function]
            for caller in reached:
                for turn in self.calls[caller].by_turn:
                    if (callee := self.functions[turn]) not in seen:
                        seen.add(callee)
                        reached.append(callee)
            found[function] = reached[1:]
        for function in self.functions:
            if function not in seen:
                self.remove(function)
        return found

    def finish(self, kept: list[Function], spares: list[Function]) -> None:
        """A spare function that cannot be copied stays too."""
        for function in [spare for spare in spares if not self.can_copy(spare)] + kept:
            self.complete(function)
        for spare in spares:
            if self.can_copy(spare):
                self.remove(spare)

    def run(self) -> None:
        waiting = [calls.by_turn for calls in self.calls.values()]
        called = {self.functions[turn] for by_turn in waiting for turn in by_turn}
        taken = _addresses_taken(
            self.module, {call for by_turn in waiting for calls in by_turn.values() for call in calls}
        )
        plain: list[Function] = []
        copied: list[Function] = []  # these are finished last, as that spoils them for copying
        for function in self.functions:
            is_inlined = function.group.has(AttrKind.ALWAYSINLINE)
            if not is_inlined or function in taken or function.linkage_type not in _DISCARDABLE:
                (copied if is_inlined or function in called else plain).append(function)
        spares = self.last_uses(plain + copied)
        for function in plain:
            self.finish([function], spares[function])
        for function in copied:
            self.can_copy(function)
        self.finish(copied, [spare for function in copied for spare in spares[function]])


def inline_calls(module: Module, made: list[CallInst], when_complete: Receiver | None) -> None:
    """`made` is the calls, oldest first: their order decides that of the allocas. It is used up."""
    inliner = _Inliner(module, made, when_complete)
    made.clear()
    inliner.run()
