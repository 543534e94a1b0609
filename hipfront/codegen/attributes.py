"""The attributes of functions and calls."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from hipfront.codegen import environment, promises
from hipfront.codegen.abi import abi
from hipfront.ir import attributes as attrs
from hipfront.ir.attributes import Attr, AttrKind, MemoryEffect
from hipfront.options import OptimisationLevel
from hipfront.sema.declarations import attributes as rules
from hipfront.sema.expressions import allocation
from hipfront.source.diagnostics import SourceError
from hipfront.target.chips import IgnoredAttributeError, Target, TargetError
from hipfront.tree.declarations import ALLOCATORS, KERNEL, Function, Variable

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_AS_WRITTEN: Final = {
    "noreturn": attrs.NORETURN,
    "cold": attrs.COLD,
    "hot": attrs.HOT,
    "noduplicate": attrs.NODUPLICATE,
    "leaf": attrs.NOCALLBACK,
}
_FOR_SIZE: Final = {
    OptimisationLevel.OS: (attrs.OPTSIZE,),
    OptimisationLevel.OZ: (attrs.OPTSIZE, attrs.MINSIZE),
}
# Without and with arguments that are passed in memory.
_MEMORY: Final = {
    "const": (MemoryEffect.NONE, MemoryEffect.ARGUMENTS),
    "pure": (MemoryEffect.READ, MemoryEffect.READ_AND_ARGUMENTS),
}


def target_of(unit: CodeGenModule, function: Function) -> Target:
    written = function.attributes.get("target")
    try:
        return unit.target.with_attribute(rules.text(written)) if written else unit.target
    except IgnoredAttributeError:
        return unit.target
    except TargetError as error:
        raise SourceError(function.at, str(error)) from None


def _common(unit: CodeGenModule, function: Function | None, signature: abi.FunctionInfo) -> tuple[Attr, ...]:
    written = frozenset(function.attributes if function else ())
    found = _for_written(written, unit.options.optimisation, signature.uses_memory)
    return found + promises.allocation_size(function) if function and "alloc_size" in written else found


@lru_cache
def _for_written(
    written: frozenset[str], optimisation: OptimisationLevel, uses_memory: bool
) -> tuple[Attr, ...]:
    found = [attrs.NOUNWIND, *[attr for name, attr in _AS_WRITTEN.items() if name in written]]
    if "optnone" not in written:
        found += _FOR_SIZE.get(optimisation, ())
    if "noconvergent" not in written:
        found.append(attrs.CONVERGENT)
    if effect := next((effect for name, effect in _MEMORY.items() if name in written), None):
        found += [attrs.WILLRETURN, attrs.memory(effect[1] if uses_memory else effect[0])]
    return tuple(found)


def of_call(
    unit: CodeGenModule, function: Function | None, signature: abi.FunctionInfo, names_callee: bool
) -> tuple[Attr, ...]:
    found = _common(unit, function, signature)
    if function and "nomerge" in function.attributes:
        found += (attrs.NOMERGE,)
    if function and function.name in ALLOCATORS:
        found += _of_allocator(function, is_call=True)
    return found + unit.call_attributes if names_callee else found


def _of_allocator(function: Function, is_call: bool) -> tuple[Attr, ...]:
    """Only a call from a `new` or `delete` expression may be optimised as one of a builtin."""
    if not allocation.is_replaceable(function):
        return ()
    found = () if is_call else (attrs.NOBUILTIN,)
    return (*found, attrs.sized(AttrKind.ALLOCSIZE, 0)) if allocation.is_allocating(function) else found


def of_declaration(unit: CodeGenModule, function: Function, signature: abi.FunctionInfo) -> tuple[Attr, ...]:
    return (
        *_common(unit, function, signature),
        *_of_allocator(function, is_call=False),
        *environment.declaration_attributes(unit.options, target_of(unit, function)),
    )


def is_always_inline(function: Function) -> bool:
    written = function.attributes
    return "always_inline" in written and "noinline" not in written and "optnone" not in written


def is_never_null(function: Function, parameter: Variable) -> bool:
    if not (written := function.attributes.get("nonnull")):
        return "nonnull" in parameter.attributes
    position = function.parameters.index(parameter) + 1 + bool(function.record)
    return not written.arguments or position in rules.integers(written)


def _inlining(unit: CodeGenModule, function: Function) -> list[Attr]:
    options, written = unit.options, function.attributes
    if is_always_inline(function):
        return [attrs.ALWAYSINLINE]
    if "optnone" in written or (options.optnone and not options.optimises and "minsize" not in written):
        return [attrs.NOINLINE, attrs.OPTNONE]
    found = [attrs.OPTSIZE] if "cold" in written else []
    if "noinline" in written or not options.optimises or not options.inlines:
        return [*found, attrs.NOINLINE]
    is_lambda = function.record and function.record.closure and function.name == "operator()"
    is_hinted = "inline" in written or function.is_implicit or is_lambda
    return [*found, attrs.INLINEHINT] if is_hinted and "noduplicate" not in written else found


def of_definition(
    unit: CodeGenModule, function: Function, signature: abi.FunctionInfo, makes_progress: bool
) -> tuple[Attr, ...]:
    found = [
        *_common(unit, function, signature),
        *_inlining(unit, function),
    ]
    if "minsize" in function.attributes and "optnone" not in function.attributes:
        found.append(attrs.MINSIZE)
    if function.name in ALLOCATORS:
        found += _of_allocator(function, is_call=False)
    if makes_progress:
        found.append(attrs.MUSTPROGRESS)
    if function.side == KERNEL:
        found += [attrs.NORECURSE, *unit.machine.kernel_attributes(unit, function)]
    if "target" in function.attributes:
        return (*found, *environment.definition_attributes(unit.options, target_of(unit, function)))
    return (*found, *unit.definition_attributes)
