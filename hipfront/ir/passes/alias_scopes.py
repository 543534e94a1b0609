"""Keeps what `noalias` arguments promised, as scopes on the accesses of an inlined copy."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from hipfront.ir.attributes import AttrKind
from hipfront.ir.constants import Conversion, Filled, Offset, is_true
from hipfront.ir.instructions import (
    AllocaInst,
    Block,
    CallInst,
    Instruction,
    LoadInst,
    MemoryInst,
    PhiInst,
    StoreInst,
)
from hipfront.ir.metadata import AliasScope, Attachment, MetadataKind, MetadataNode
from hipfront.ir.module import Function, FunctionArgument, GlobalValue, Module
from hipfront.ir.operations import Op
from hipfront.ir.passes import effects
from hipfront.ir.passes.cloning import Copy
from hipfront.ir.types import METADATA, VOID, PointerType
from hipfront.ir.values import Constant, Value

_DECLARE: Final = "llvm.experimental.noalias.scope.decl"
_LOOKUP_LIMIT: Final = 10  # how many steps LLVM takes from a pointer towards its object
_UNNAMED: Final = re.compile(r"%(unnamed)?(\.\d+)?")
_PRINTED_EARLIER: Final = frozenset(
    (
        MetadataKind.TBAA,
        MetadataKind.PROF,
        MetadataKind.RANGE,
        MetadataKind.TBAA_STRUCT,
        MetadataKind.INVARIANT_LOAD,
    )
)


class _DeclaredScope(Constant):
    """The operand of a scope's declaration. A node takes its place at the end."""

    def __init__(self, scope: AliasScope) -> None:
        super().__init__(METADATA, "")
        self.scope = scope


class _ScopedAccess(NamedTuple):
    inside: list[
        FunctionArgument
    ]  # the restricted arguments that it goes through, if it uses no other pointer
    outside: list[FunctionArgument]  # those whose memory it cannot touch


def _source_of(pointer: Value) -> Value | None:
    if isinstance(pointer, Offset):
        return pointer.base
    if isinstance(pointer, Conversion) and pointer.opcode == Op.ADDRSPACECAST:
        return pointer.operand
    if isinstance(pointer, Instruction) and pointer.opcode in (Op.GETELEMENTPTR, Op.ADDRSPACECAST):
        return pointer.operands[0]
    return None


def _objects(pointers: list[Value]) -> set[Value]:
    found: set[Value] = set()
    seen: set[Value] = set()
    while pointers:
        value = pointers.pop()
        for _ in range(_LOOKUP_LIMIT):
            value = _source_of(value) or value
        if value in seen:
            continue
        seen.add(value)
        if isinstance(value, PhiInst):
            pointers += value.operands[::2]
        elif isinstance(value, Instruction) and value.opcode == Op.SELECT:
            pointers += value.operands[1:]
        elif not isinstance(value, Filled):
            found.add(value)
    return found


def _may_have_escaped(pointer: Value) -> bool:
    """Whether the pointer could be a copy of any that was stored or passed on."""
    opcode = pointer.opcode if isinstance(pointer, (Instruction, Conversion)) else None
    return isinstance(pointer, (CallInst, LoadInst)) or opcode in (
        Op.INTTOPTR,
        Op.EXTRACTVALUE,
        Op.EXTRACTELEMENT,
    )


def _pointers_of(instruction: Instruction) -> list[Value]:
    if isinstance(instruction, CallInst):
        return [value for value in instruction.operands[1:] if isinstance(value.type, PointerType)]
    return instruction.operands[1:2] if isinstance(instruction, StoreInst) else instruction.operands[:1]


def _captures(user: Instruction, pointer: Value) -> bool:
    if isinstance(user, MemoryInst) and user.volatile:
        return True
    if isinstance(user, CallInst):
        return not effects.intrinsic_name(user).startswith(("memcpy", "memmove", "memset")) or (
            is_true(user.operands[-1])
        )
    if isinstance(user, StoreInst):
        return user.operands[0] is pointer
    if user.opcode in (Op.ATOMICRMW, Op.CMPXCHG):
        return pointer in user.operands[1:]
    return not isinstance(user, LoadInst) and user.opcode not in (Op.ICMP, Op.RET)


def _users_in(function: Function) -> dict[Value, list[Instruction]]:
    users: dict[Value, list[Instruction]] = {}
    for instruction in function.instructions:
        for operand in instruction.operands:
            users.setdefault(operand, []).append(instruction)
    return users


class Accesses:
    """How a function's accesses relate to its `noalias` arguments, which is the same for all its calls."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.users = _users_in(function) if any(a.attrs.has(AttrKind.NOALIAS) for a in function.args) else {}
        self.restricted = [a for a in function.args if a.attrs.has(AttrKind.NOALIAS) and a in self.users]
        self.found: dict[Instruction, _ScopedAccess] = {}
        self.exposed = {argument: self._after_capture(argument) for argument in self.restricted}
        if self.restricted:
            self.found = {i: access for i in function.instructions if (access := self._classify(i))}

    def _capturing(self, argument: FunctionArgument) -> set[Instruction]:
        capturing: set[Instruction] = set()
        derived: list[Value] = [argument]
        seen: set[Value] = set()
        for pointer in derived:
            for user in self.users.get(pointer, ()):
                if user.opcode not in (Op.GETELEMENTPTR, Op.ADDRSPACECAST, Op.PHI, Op.SELECT):
                    if _captures(user, pointer):
                        capturing.add(user)
                elif user not in seen:
                    seen.add(user)
                    derived.append(user)
        return capturing

    def _after_capture(self, argument: FunctionArgument) -> set[Instruction]:
        """The instructions that can run once a copy of the pointer is out of sight."""
        capturing, after = self._capturing(argument), set[Instruction]()
        waiting: list[Instruction] = []
        for block in self.function.blocks:
            first = next((n for n, i in enumerate(block.instructions) if i in capturing), None)
            if first is not None:
                after.update(block.instructions[first + 1 :])
                waiting.append(block.instructions[-1])
        seen: set[Block] = set()
        while waiting:
            for target in waiting.pop().operands:
                if isinstance(target, Block) and target not in seen:
                    seen.add(target)
                    after.update(target.instructions)
                    waiting.append(target.instructions[-1])
        return after

    def _classify(self, instruction: Instruction) -> _ScopedAccess | None:
        memory = effects.memory_of(instruction)
        if memory in (effects.Touches.NOTHING, effects.Touches.HIDDEN) or not instruction.operands:
            return None
        objects = _objects(_pointers_of(instruction))
        if not all(
            isinstance(o, (FunctionArgument, AllocaInst, GlobalValue)) or _may_have_escaped(o)
            for o in objects
        ):
            return None
        sees_copies = memory == effects.Touches.ANYTHING or any(map(_may_have_escaped, objects))
        is_described = memory == effects.Touches.ARGUMENTS and objects <= set(self.restricted)
        return _ScopedAccess(
            [a for a in self.restricted if is_described and a in objects],
            [
                a
                for a in self.restricted
                if a not in objects and not (sees_copies and instruction in self.exposed[a])
            ],
        )


def _renewed(scope: AliasScope, made: dict[AliasScope, AliasScope]) -> AliasScope:
    if scope not in made:
        made[scope] = AliasScope(scope.name, scope.domain and _renewed(scope.domain, made))
    return made[scope]


def _renew_scopes(copy: Copy) -> None:
    """The scopes of what was inlined into the callee hold within one call of it, so each copy has its own."""
    made: dict[AliasScope, AliasScope] = {}
    for twin in copy.clones.values():
        if twin.alias_scopes or twin.noalias_scopes:
            twin.alias_scopes = tuple([_renewed(scope, made) for scope in twin.alias_scopes])
            twin.noalias_scopes = tuple([_renewed(scope, made) for scope in twin.noalias_scopes])
        if isinstance(twin, CallInst) and isinstance(declared := twin.operands[-1], _DeclaredScope):
            twin.operands = [twin.operands[0], _DeclaredScope(_renewed(declared.scope, made))]


def _add_scopes(copy: Copy, accesses: Accesses) -> None:
    callee = accesses.function
    domain, scopes = AliasScope(callee.symbol, None), dict[FunctionArgument, AliasScope]()
    for number, argument in enumerate(accesses.restricted):
        is_named = not _UNNAMED.fullmatch(argument.ref)
        scopes[argument] = AliasScope(
            f"{callee.symbol}: " + (argument.ref.replace('"', "") if is_named else f"argument {number}"),
            domain,
        )
    for original, access in accesses.found.items():
        if twin := copy.clones.get(original):
            twin.alias_scopes += tuple([scopes[argument] for argument in access.inside])
            twin.noalias_scopes += tuple([scopes[argument] for argument in access.outside])
    copy.blocks[0].instructions[:0] = [
        copy.at_call(callee.parent.intrinsic_call(_DECLARE, VOID, "", [_DeclaredScope(scope)]))
        for scope in scopes.values()
    ]


def annotate(copy: Copy, call: CallInst, accesses: Accesses) -> None:
    _renew_scopes(copy)
    if accesses.restricted:
        _add_scopes(copy, accesses)
    if call.alias_scopes or call.noalias_scopes:
        for twin in copy.clones.values():
            if effects.memory_of(twin) != effects.Touches.NOTHING:
                twin.alias_scopes += call.alias_scopes
                twin.noalias_scopes += call.noalias_scopes


def _scope_node(module: Module, scope: AliasScope) -> MetadataNode:
    if not scope.node:
        domain = [_scope_node(module, scope.domain)] if scope.domain else []
        scope.node = module.distinct_node(*domain, scope.name)
    return scope.node


def _listed(module: Module, scopes: tuple[AliasScope, ...]) -> MetadataNode:
    return module.node(*[_scope_node(module, scope) for scope in scopes])


def _attach_scopes(module: Module, instruction: Instruction) -> None:
    kinds = (
        (MetadataKind.ALIAS_SCOPE, instruction.alias_scopes),
        (MetadataKind.NOALIAS, instruction.noalias_scopes),
    )
    added = tuple([Attachment(kind, _listed(module, scopes)) for kind, scopes in kinds if scopes])
    attachments, cut = instruction.attachments, 0
    while cut < len(attachments) and attachments[cut].kind in _PRINTED_EARLIER:
        cut += 1
    instruction.attachments = attachments[:cut] + added + attachments[cut:]
    instruction.alias_scopes = instruction.noalias_scopes = ()


def write_metadata(function: Function) -> None:
    """Only once it is complete, so that scopes in functions that are removed get no nodes."""
    module = function.parent
    for i in function.instructions:
        if isinstance(i, CallInst) and isinstance(declared := i.operands[-1], _DeclaredScope):
            i.operands[-1] = _listed(module, (declared.scope,))
        if i.alias_scopes or i.noalias_scopes:
            _attach_scopes(module, i)
