"""The attributes of functions and calls."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from hipfront.codegen import environment
from hipfront.codegen.abi import abi
from hipfront.sema.declarations import attributes as rules
from hipfront.source.diagnostics import SourceError
from hipfront.target.chips import IgnoredAttributeError, Target, TargetError
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Function, Variable

if TYPE_CHECKING:
    from hipfront.codegen.unit import Unit

_AS_WRITTEN = ("noreturn", "cold", "hot", "noduplicate")
_FOR_SIZE = {"s": ("optsize",), "z": ("optsize", "minsize")}
_MEMORY = {"const": ("none", "argmem: readwrite"), "pure": ("read", "read, argmem: readwrite")}


def target_of(unit: Unit, function: Function) -> Target:
    written = function.attributes.get("target")
    try:
        return unit.target.with_attribute(rules.text(written)) if written else unit.target
    except IgnoredAttributeError:
        return unit.target
    except TargetError as error:
        raise SourceError(function.at, str(error)) from None


def _common(unit: Unit, function: Function | None, signature: abi.Signature) -> tuple[str, ...]:
    written = frozenset(function.attributes if function else ())
    return _for_written(written, unit.options.optimisation, signature.uses_memory)


@lru_cache
def _for_written(written: frozenset[str], optimisation: str, uses_memory: bool) -> tuple[str, ...]:
    words = ["nounwind", *[name for name in _AS_WRITTEN if name in written]]
    if "optnone" not in written:
        words += _FOR_SIZE.get(optimisation, ())
    if "noconvergent" not in written:
        words.append("convergent")
    if effect := next((effect for name, effect in _MEMORY.items() if name in written), None):
        words += ["willreturn", f"memory({effect[uses_memory]})"]
    return tuple(words)


def of_call(
    unit: Unit, function: Function | None, signature: abi.Signature, names_callee: bool
) -> tuple[str, ...]:
    words = _common(unit, function, signature)
    if function and "nomerge" in function.attributes:
        words += ("nomerge",)
    if _is_replaceable(function):
        words += ("builtin",)
    return words + unit.call_attributes if names_callee else words


def _is_replaceable(function: Function | None) -> bool:
    return (
        function is not None
        and function.name == "operator delete"
        and not function.record
        and function.type.parameters[1:] in ((), (t.SIZE,))
    )


def of_declaration(unit: Unit, function: Function, signature: abi.Signature) -> tuple[str, ...]:
    return (
        *_common(unit, function, signature),
        *["nobuiltin"] * _is_replaceable(function),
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


def _inlining(unit: Unit, function: Function) -> list[str]:
    options, written = unit.options, function.attributes
    if is_always_inline(function):
        return ["alwaysinline"]
    if "optnone" in written or (options.optnone and not options.optimises):
        return ["noinline", "optnone"]
    words = ["optsize"] * ("cold" in written)
    if "noinline" in written or not options.optimises:
        return [*words, "noinline"]
    is_lambda = function.record and function.record.closure and function.name == "operator()"
    is_hinted = "inline" in written or function.is_implicit or is_lambda
    return [*words, "inlinehint"] if is_hinted and "noduplicate" not in written else words


def of_definition(
    unit: Unit, function: Function, signature: abi.Signature, makes_progress: bool
) -> tuple[str, ...]:
    words = [
        *_common(unit, function, signature),
        *["mustprogress"] * makes_progress,
        *_inlining(unit, function),
    ]
    if function.side == KERNEL:
        words += ["norecurse", *unit.machine.kernel_attributes(unit, function)]
    if "target" in function.attributes:
        return (*words, *environment.definition_attributes(unit.options, target_of(unit, function)))
    return (*words, *unit.definition_attributes)
