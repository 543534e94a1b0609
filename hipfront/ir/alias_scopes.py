"""Keeps what `noalias` arguments promised, as scopes on the accesses of an inlined copy."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, cached_property
from typing import NamedTuple

from hipfront.ir import effects
from hipfront.ir.cloning import Copy
from hipfront.ir.constants import Constant, Conversion, Filled, Offset, Value
from hipfront.ir.instructions import Alloca, Block, Call, Instruction, Load, Phi, Scope, Store
from hipfront.ir.module import Argument, Function, Global, Module
from hipfront.ir.types import METADATA, VOID, PointerType, quote

_DECLARE = "llvm.experimental.noalias.scope.decl"
_LOOKUP_LIMIT = 10  # how many steps LLVM takes from a pointer towards its object
_UNNAMED = re.compile(r"%(unnamed)?(\.\d+)?")
_PRINTED_EARLIER = re.compile(r"(, !(tbaa|prof|fpmath|range|tbaa\.struct|invariant\.load) !\d+)+")


class _DeclaredScope(Constant):
    """The operand of a scope's declaration. It is given its text at the end."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(METADATA, "")
        self.scope = scope


class _Access(NamedTuple):
    inside: list[Argument]  # the restricted arguments that it goes through, if it uses no other pointer
    outside: list[Argument]  # those whose memory it cannot touch


def _source_of(pointer: Value) -> Value | None:
    if isinstance(pointer, Offset):
        return pointer.base
    if isinstance(pointer, Conversion) and pointer.opname == "addrspacecast":
        return pointer.operand
    if isinstance(pointer, Instruction) and pointer.opname in ("getelementptr", "addrspacecast"):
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
        if isinstance(value, Phi):
            pointers += value.operands[::2]
        elif isinstance(value, Instruction) and value.opname == "select":
            pointers += value.operands[1:]
        elif not isinstance(value, Filled):
            found.add(value)
    return found


def _may_have_escaped(pointer: Value) -> bool:
    """Whether the pointer could be a copy of any that was stored or passed on."""
    opname = pointer.opname if isinstance(pointer, (Instruction, Conversion)) else ""
    return isinstance(pointer, (Call, Load)) or opname in ("inttoptr", "extractvalue", "extractelement")


def _pointers_of(instruction: Instruction) -> list[Value]:
    if isinstance(instruction, Call):
        return [value for value in instruction.operands[1:] if isinstance(value.type, PointerType)]
    return [instruction.operands[isinstance(instruction, Store)]] if instruction.operands else []


def _captures(user: Instruction, pointer: Value) -> bool:
    if "volatile" in user.opname:
        return True
    if isinstance(user, Call):
        return not effects.intrinsic_name(user).startswith(("memcpy", "memmove", "memset")) or (
            user.operands[-1].ref == "true"
        )
    if isinstance(user, Store):
        return user.operands[0] is pointer
    if user.opname.startswith(("atomicrmw", "cmpxchg")):
        return pointer in user.operands[1:]
    return not isinstance(user, Load) and user.opname not in ("icmp", "ret")


class Accesses:
    """How a function's accesses relate to its `noalias` arguments, which is the same for all its calls."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.restricted = [a for a in function.args if "noalias" in a.words.split() and self.users[a]]
        self.found: dict[Instruction, _Access] = {}
        if self.restricted:
            self.exposed = {argument: self._after_capture(argument) for argument in self.restricted}
            self.found = {i: access for i in function.instructions if (access := self._classify(i))}

    @cached_property
    def users(self) -> defaultdict[Value, list[Instruction]]:
        users = defaultdict(list)
        for instruction in self.function.instructions:
            for operand in instruction.operands:
                users[operand].append(instruction)
        return users

    def _capturing(self, argument: Argument) -> set[Instruction]:
        capturing: set[Instruction] = set()
        derived: list[Value] = [argument]
        seen: set[Value] = set()
        for pointer in derived:
            for user in self.users[pointer]:
                if user.opname not in ("getelementptr", "addrspacecast", "phi", "select"):
                    if _captures(user, pointer):
                        capturing.add(user)
                elif user not in seen:
                    seen.add(user)
                    derived.append(user)
        return capturing

    def _after_capture(self, argument: Argument) -> set[Instruction]:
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

    def _classify(self, instruction: Instruction) -> _Access | None:
        memory = effects.memory_of(self.function.parent, instruction)
        if memory in (effects.NO_MEMORY, effects.HIDDEN_MEMORY) or not instruction.operands:
            return None
        objects = _objects(_pointers_of(instruction))
        if not all(isinstance(o, (Argument, Alloca, Global)) or _may_have_escaped(o) for o in objects):
            return None
        sees_copies = memory == effects.ANY_MEMORY or any(map(_may_have_escaped, objects))
        is_described = memory == effects.ARGUMENT_MEMORY and objects <= set(self.restricted)
        return _Access(
            [a for a in self.restricted if is_described and a in objects],
            [
                a
                for a in self.restricted
                if a not in objects and not (sees_copies and instruction in self.exposed[a])
            ],
        )


def _renew_scopes(copy: Copy) -> None:
    """The scopes of what was inlined into the callee hold within one call of it, so each copy has its own."""

    @cache
    def renewed(scope: Scope) -> Scope:
        return Scope(scope.name, scope.domain and renewed(scope.domain))

    for twin in copy.clones.values():
        if twin.alias_scopes or twin.noalias_scopes:
            twin.alias_scopes = tuple(map(renewed, twin.alias_scopes))
            twin.noalias_scopes = tuple(map(renewed, twin.noalias_scopes))
        if isinstance(twin, Call) and isinstance(declared := twin.operands[-1], _DeclaredScope):
            twin.operands = [twin.operands[0], _DeclaredScope(renewed(declared.scope))]


def _add_scopes(copy: Copy, accesses: Accesses) -> None:
    callee = accesses.function
    domain, scopes = Scope(callee.name, None), dict[Argument, Scope]()
    for number, argument in enumerate(accesses.restricted):
        is_named = not _UNNAMED.fullmatch(argument.ref)
        scopes[argument] = Scope(
            f"{callee.name}: " + (argument.ref.replace('"', "") if is_named else f"argument {number}"), domain
        )
    for original, access in accesses.found.items():
        if twin := copy.clones.get(original):
            twin.alias_scopes += tuple([scopes[argument] for argument in access.inside])
            twin.noalias_scopes += tuple([scopes[argument] for argument in access.outside])
    copy.blocks[0].instructions[:0] = [
        callee.parent.intrinsic_call(_DECLARE, VOID, "", [_DeclaredScope(scope)]) for scope in scopes.values()
    ]


def annotate(copy: Copy, call: Call, accesses: Accesses) -> None:
    _renew_scopes(copy)
    if accesses.restricted:
        _add_scopes(copy, accesses)
    if call.alias_scopes or call.noalias_scopes:
        for twin in copy.clones.values():
            if effects.memory_of(copy.caller.parent, twin) != effects.NO_MEMORY:
                twin.alias_scopes += call.alias_scopes
                twin.noalias_scopes += call.noalias_scopes


def write_metadata(module: Module) -> None:
    """Last of all, so that scopes in functions that have been removed get no nodes."""

    @cache
    def node(scope: Scope) -> str:
        return module.distinct_node(*([node(scope.domain)] if scope.domain else []), "!" + quote(scope.name))

    @cache
    def listed(scopes: tuple[Scope, ...]) -> str:
        return module.node(", ".join(map(node, scopes)))

    for function in module.functions:
        for i in function.instructions:
            if isinstance(i, Call) and isinstance(declared := i.operands[-1], _DeclaredScope):
                declared.ref = listed((declared.scope,))
            if i.alias_scopes or i.noalias_scopes:
                kinds = (("alias.scope", i.alias_scopes), ("noalias", i.noalias_scopes))
                text = "".join([f", !{kind} {listed(scopes)}" for kind, scopes in kinds if scopes])
                cut = earlier.end() if (earlier := _PRINTED_EARLIER.match(i.attachments)) else 0
                i.attachments = i.attachments[:cut] + text + i.attachments[cut:]
