"""Walking a kernel's IR, with every call inlined, to make a program.

Blocks keep their source order, which is the order in which a wave runs them. A variable that is stored only
once stands for the stored value, so that most pointers are known to point into one object.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from hipfront.ir import instructions as i
from hipfront.ir.constants import InlineAsm, Int
from hipfront.ir.module import Function, Module
from hipfront.ir.operations import Op
from hipfront.ir.passes.control_flow import phis, terminator
from hipfront.ir.types import I64, VOID, Type
from hipfront.ir.values import Constant, Value
from hipfront.library.building import module_for
from hipfront.library.interface import export_of
from hipfront.options import Options
from hipfront.simulate import models
from hipfront.simulate.building import Known, ProgramBuilder, start_of, temporary, zero
from hipfront.simulate.code import NotModelledError, plain_type
from hipfront.simulate.models import assembly, instructions
from hipfront.simulate.models.registry import Call
from hipfront.simulate.program import Address, Operand, Piece, Site, dominators
from hipfront.simulate.protocol import Problem
from hipfront.simulate.steps import Stop
from hipfront.simulate.symbols import Symbols, functions_in_values

_DEEPEST_RECURSION: Final = 32
_STEPS_FOR_RECURSION: Final = 20_000  # that all the copies of recursive functions may add


class _Shape(NamedTuple):
    """What is worked out once for a function, however often it is inlined."""

    blocks: list[i.Block]  # those that can be reached
    stored_once: dict[Value, Value]  # each such variable and each cast of it, and the variable


def _shape(function: Function) -> _Shape:
    places = {block: index for index, block in enumerate(function.blocks)}
    dominating = dominators(
        [[places[to] for to in terminator(block).successors] for block in function.blocks]
    )
    blocks = [block for block in function.blocks if dominating[places[block]] != -1]
    variables: dict[Value, Value] = {}
    uses = defaultdict(list)
    for block in blocks:
        for one in block.instructions:
            if isinstance(one, i.AllocaInst) and not one.operands:
                variables[one] = one
            elif one.opcode is Op.ADDRSPACECAST and one.operands[0] in variables:
                variables[one] = variables[one.operands[0]]
            else:
                for operand in one.operands:
                    if not isinstance(operand, Constant) and operand in variables:
                        uses[variables[operand]].append((places[block], one))

    def is_stored_once(variable: Value) -> bool:
        (home, store), *loads = uses[variable]
        if not isinstance(store, i.StoreInst) or variables.get(store.operands[0]) is variable:
            return False
        type = plain_type(store.operands[0].type).text
        return all(
            isinstance(load, i.LoadInst)
            and plain_type(load.type).text == type
            and dominating[place] >> home & 1
            for place, load in loads
        )

    chosen = set(filter(is_stored_once, list(uses)))
    return _Shape(blocks, {value: variable for value, variable in variables.items() if variable in chosen})


class Flattener:
    def __init__(
        self, module: Module, options: Options, builder: ProgramBuilder, name_of: Callable[[str], str]
    ) -> None:
        self.module, self.options, self.builder = module, options, builder
        self.symbols = Symbols(builder, name_of)
        self._shapes: dict[Function, _Shape] = {}
        self._library: dict[str, Function] = {}
        self._running = Counter[Function]()
        self._recursion_start: int | None = None

    @cached_property
    def _pointed_to(self) -> list[Function]:
        return functions_in_values(self.module)

    def inline(self, function: Function, arguments: Sequence[Known], caller: Site | None) -> Known | None:
        if self._running[function]:
            self._recursion_start = self._recursion_start or self.builder.step_count
            spent = self.builder.step_count - self._recursion_start
            if self._running[function] >= _DEEPEST_RECURSION or spent > _STEPS_FOR_RECURSION:
                raise NotModelledError("recursion as deep as this")
        if function.variadic:
            raise NotModelledError("a call of a variadic function")
        if function not in self._shapes:
            self._shapes[function] = _shape(function)
        self._running[function] += 1
        result = _Inlining(self, function, self._shapes[function], arguments, caller).run()
        self._running[function] -= 1
        return result

    def call(self, callee: Function, call: Call) -> Known | None:
        name = callee.symbol
        if callee.blocks:
            return self.inline(callee, call.known, self.builder.site)
        if model := models.model_for(name):
            return model(call)
        if not export_of(name, self.builder.target):
            what = (
                f"'{name}'"
                if name.startswith("llvm.")
                else f"{self.symbols.name_of(name)}, which has no body"
            )
            raise NotModelledError(f"a call of {what}")
        if name not in self._library:
            definition = module_for([name], self.options).globals[name]
            assert isinstance(definition, Function)
            self._library[name] = definition
        return self.inline(self._library[name], call.known, self.builder.site)

    def call_through(self, pointer: Operand, call: Call, one: i.CallInst) -> Known | None:
        """Tests the pointer against each function that it could be."""
        builder, site = self.builder, self.builder.site
        signature = [value.type.text for value in (one, *one.operands[1:])]
        result, after = temporary(call.type), Piece()
        for function in self._pointed_to:
            if [function.result.text, *[argument.type.text for argument in function.args]] != signature:
                continue
            start = builder.as_operand(start_of(self.symbols.storage(function)), I64).number or 0
            builder.jump(other := Piece(), inside := Piece(), condition=pointer, cases=[start])
            builder.start(inside)
            value = self.guarded(call.type, lambda: self.inline(function, call.known, site))  # noqa: B023
            builder.site = site
            if value:
                builder.store(builder.as_operand(value, call.type), result)
            builder.jump(after)
            builder.start(other)
        builder.add(Stop(Problem.TRAP, "calls through a pointer that is to no function of this type"))
        builder.jump()
        builder.start(after)
        return None if call.type is VOID else builder.load(call.type, result)

    def guarded(self, type: Type, lower: Callable[[], Known | None]) -> Known | None:
        """What is not modelled stops only a thread that reaches it."""
        site = self.builder.site
        try:
            return lower()
        except NotModelledError as error:
            self.builder.site = site
            self.builder.add(Stop(Problem.NOT_MODELLED, str(error)))
            return None if type is VOID else zero(type)


class _Inlining:
    """One copy of a function."""

    def __init__(
        self,
        flattener: Flattener,
        function: Function,
        shape: _Shape,
        arguments: Sequence[Known],
        caller: Site | None,
    ) -> None:
        self.flattener, self.builder, self.shape, self.caller = flattener, flattener.builder, shape, caller
        self.symbol = function.symbol
        self.is_in_library = function.parent is not flattener.module
        self.values: dict[Value, Known] = dict(zip(function.args, arguments, strict=True))
        self.pieces = {block: Piece() for block in shape.blocks}
        self.phis = {phi: temporary(phi.type) for block in shape.blocks for phi in phis(block)}
        self.exit = Piece()
        self.type = plain_type(function.result)
        self.has_one_exit = sum(block.is_exit for block in shape.blocks) == 1
        self.result: Known | None = None if self.has_one_exit or self.type is VOID else temporary(self.type)

    def run(self) -> Known | None:
        builder, blocks = self.builder, self.shape.blocks
        for block in blocks:
            if block is not blocks[0]:
                builder.start(self.pieces[block])
            for one in block.instructions:
                builder.site = self._site(one)
                if isinstance(one, i.Terminator):
                    self._end(block, one)
                elif value := self.flattener.guarded(plain_type(one.type), lambda: self._lower(one)):  # noqa: B023
                    self.values[one] = value
        if not (self.has_one_exit and blocks[-1].is_exit):
            builder.start(self.exit)
        if self.has_one_exit or not isinstance(self.result, Address):
            return self.result
        return builder.load(self.type, self.result)

    def _site(self, one: i.Instruction) -> Site:
        if self.is_in_library and self.caller:
            return self.caller
        calls, call = [], one.inlined_at
        while call:
            calls.append(call)
            call = call.outer
        caller, function = self.caller, self.symbol
        for call in reversed(calls):
            caller, function = Site(call.at, caller, function), call.callee.ref.removeprefix("@")
        return Site(one.at, caller, function)

    def known(self, value: Value) -> Known:
        if isinstance(value, Constant):
            return self.flattener.symbols.constant(value)
        if value not in self.values:
            raise NotModelledError("a jump back to a value that is computed further down")
        return self.values[value]

    def operand(self, value: Value) -> Operand:
        return self.builder.as_operand(self.known(value), plain_type(value.type))

    def _lower(self, one: i.Instruction) -> Known | None:
        stored_once = self.shape.stored_once
        if one in stored_once:
            return None
        if isinstance(one, i.PhiInst):
            return self.builder.load(plain_type(one.type), self.phis[one])
        if isinstance(one, (i.LoadInst, i.StoreInst)) and (variable := stored_once.get(one.operands[-1])):
            if isinstance(one, i.LoadInst):
                return self.known(variable)
            self.values[variable] = self.known(one.operands[0])
            return None
        if not isinstance(one, i.CallInst):
            return instructions.lower(Call(self.builder, "", one.type, one.operands, self.known), one)
        callee = one.operands[0]
        name = callee.symbol if isinstance(callee, Function) else ""
        call = Call(self.builder, name, one.type, one.operands[1:], self.known)
        if isinstance(callee, Function):
            return self.flattener.call(callee, call)
        if isinstance(callee, InlineAsm):
            return assembly.lower(callee, call)
        return self.flattener.call_through(self.operand(callee), call, one)

    def _guarded_operand(self, value: Value) -> Operand:
        operand = self.flattener.guarded(plain_type(value.type), lambda: self.operand(value))
        assert isinstance(operand, Operand)
        return operand

    def _end(self, block: i.Block, end: i.Terminator) -> None:
        builder = self.builder
        for target in dict.fromkeys(end.successors):
            for phi in phis(target):
                value = next(value for value, source in phi.entries if source is block)
                builder.store(self._guarded_operand(value), self.phis[phi])
        targets = [self.pieces[target] for target in end.successors]
        if isinstance(end, i.ReturnInst):
            self._return(block, end)
        elif isinstance(end, i.UnreachableInst):
            builder.add(Stop(Problem.UNREACHABLE))
            builder.jump()
        elif isinstance(end, i.SwitchInst):
            cases = [case.value for case, _ in end.arms if isinstance(case, Int)]
            builder.jump(*targets, condition=self._guarded_operand(end.operands[0]), cases=cases)
        elif isinstance(end, i.ConditionalBranchInst):
            builder.jump(*targets, condition=self._guarded_operand(end.operands[0]), cases=[0])
        else:
            builder.jump(*targets)

    def _return(self, block: i.Block, end: i.ReturnInst) -> None:
        if end.operands and self.has_one_exit:
            self.result = self.flattener.guarded(self.type, lambda: self.known(end.operands[0]))
        elif isinstance(self.result, Address):
            self.builder.store(self._guarded_operand(end.operands[0]), self.result)
        if not (self.has_one_exit and block is self.shape.blocks[-1]):
            self.builder.jump(self.exit)
