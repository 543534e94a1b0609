"""Kernels that need more LDS or more stack than the chip has, which only the back end would say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.tree.declarations import Function, Variable
from hipfront.tree.kinds import MemorySpace
from hipfront.tree.spelling import qualified_name
from hipfront.tree.types import ReferenceType

if TYPE_CHECKING:
    from hipfront.codegen.definitions import Definition
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import CodeGenModule

_LISTED: Final = 4  # how many of the other variables the notes name


def _size(variable: Variable) -> int:
    return 0 if isinstance(variable.type, ReferenceType) else variable.type.size


def _warn(unit: CodeGenModule, flag: str, kernel: Function, message: str, variables: list[Variable]) -> None:
    """At the largest variable, which is the likeliest one to change."""
    variables = sorted(variables, key=_size, reverse=True)
    warning = SourceError(variables[0].at if variables else kernel.at, message)
    for variable in variables[: _LISTED + 1]:
        if _size(variable) * 100 >= _size(variables[0]):
            at = None if variable is variables[0] else variable.at
            warning.note(at, f"'{variable.name}' takes {_size(variable)} bytes")
    unit.s.warn(flag, warning)


def _reached(unit: CodeGenModule, kernel: m.Function) -> set[m.GlobalValue]:
    """Each global that it names, or that a function which it can reach names."""
    found: set[m.GlobalValue] = set()
    pending: list[m.GlobalValue] = [kernel]
    while pending:
        value = pending.pop()
        if value not in found:
            found.add(value)
            if definition := unit.definitions.get(value):
                pending += definition.uses.named
    return found


def _check_lds(unit: CodeGenModule) -> None:
    shared = {value: variable for variable, value in unit.variables.items() if value.addrspace == ir.SHARED}
    limit = unit.target.lds_limit
    if sum([value.value_type.size for value in shared]) <= limit:
        return
    for kernel in unit.kernels:
        reached = _reached(unit, unit.function(kernel))
        used = [value for value in shared if value in reached]
        total = sum([value.value_type.size for value in used])
        if total > limit:
            memory = unit.machine.shared_memory
            message = f"{memory} ({total}) exceeds limit ({limit}) in '{qualified_name(kernel)}'"
            _warn(unit, "lds-limit", kernel, message, [shared[value] for value in used])


def note_stack(f: Frame, definition: Definition) -> None:
    """As soon as the function has been generated."""
    definition.variables = list(f.locals)
    for alloca in f.allocas:
        definition.stack_size += alloca.allocated_type.size
        if f.types.has_named_barrier and _holds_barrier(alloca.allocated_type):
            definition.named_barriers.append(alloca.at or f.decl.at)


@recursive
def _deepest(
    unit: CodeGenModule, caller: Definition, known: dict[Definition, tuple[int, list[Definition]]]
) -> tuple[int, list[Definition]]:
    """The chain of calls that takes the most stack, and how much. Recursion counts once."""
    if caller not in known:
        known[caller] = 0, []
        callees = [unit.definitions[callee] for callee in caller.uses.called if callee in unit.definitions]
        chains = [known.get(callee) or _deepest(unit, callee, known) for callee in callees]
        size, chain = max(chains, key=lambda pair: pair[0], default=(0, []))
        known[caller] = size + caller.stack_size, [caller, *chain]
    return known[caller]


def _check_stack(unit: CodeGenModule) -> None:
    limit = unit.target.stack_limit
    if sum([definition.stack_size for definition in unit.definitions.values()]) <= limit:
        return
    known: dict[Definition, tuple[int, list[Definition]]] = {}
    for kernel in unit.kernels:
        total, chain = _deepest(unit, unit.definitions[unit.function(kernel)], known)
        if total > limit:
            message = f"stack frame size ({total}) exceeds limit ({limit}) in '{qualified_name(kernel)}'"
            variables = [variable for link in chain for variable in link.variables if variable.is_local]
            _warn(unit, "stack-limit", kernel, message, variables)


@recursive
def _holds_barrier(type: ir.Type) -> bool:
    if isinstance(type, ir.StructType):
        return any(map(_holds_barrier, type.elements))
    return _holds_barrier(type.element) if isinstance(type, ir.ArrayType) else type is ir.NAMED_BARRIER


def _check_named_barriers(unit: CodeGenModule) -> None:
    """LLVM's verifier rejects one anywhere but in LDS."""
    places = [at for definition in unit.definitions.values() for at in definition.named_barriers]
    for variable, value in unit.variables.items():
        if variable.space is not MemorySpace.SHARED and _holds_barrier(value.value_type):
            places.append(variable.at)
    for at in places:
        unit.s.report(SourceError(at, "a named barrier has to be a __shared__ variable"))


def check(unit: CodeGenModule) -> None:
    """Padding and spills are not counted, so a kernel that draws a warning is certain not to fit."""
    if unit.types.has_named_barrier:
        _check_named_barriers(unit)
    if unit.target.chip.name and not unit.s.diagnostics.error_count:
        _check_lds(unit)
        if not unit.options.optimises:  # which may do away with any variable
            _check_stack(unit)
