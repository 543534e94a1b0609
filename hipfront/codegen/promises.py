"""What attributes promise of the pointers that a function takes and returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.codegen.abi import abi
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import AlignmentAssumption, CallInst
from hipfront.ir.values import Value
from hipfront.sema.declarations import attribute_checks
from hipfront.sema.declarations import attributes as rules
from hipfront.tree import types as t
from hipfront.tree.declarations import Function

_OF_RESULTS: Final = {"malloc": attrs.NOALIAS, "returns_nonnull": attrs.NONNULL}
_LARGEST_ALIGNMENT: Final = 1 << 32


def allocation_size(function: Function) -> tuple[attrs.Attr, ...]:
    """Clang counts `this`, and takes each parameter for one argument."""
    written = function.attributes.get("alloc_size")
    if not written or not isinstance(function.type.result, t.PointerType):
        return ()
    return (attrs.allocation_size([number - 1 for number in rules.integers(written)]),)


def of_result(function: Function, usual: abi.Passing) -> abi.Passing:
    if not isinstance(function.type.result, t.PointerType):
        return usual
    added = [attr for name, attr in _OF_RESULTS.items() if name in function.attributes]
    return abi.Passing(usual.kind, usual.type, usual.attributes.plus(*added)) if added else usual


def mark_unescaping(function: Function, parameters: list[abi.Passing]) -> None:
    for index, parameter in enumerate(function.parameters):
        if "noescape" in parameter.attributes and isinstance(
            parameter.type, (t.PointerType, t.ReferenceType)
        ):
            usual = parameters[index]
            parameters[index] = abi.Passing(
                usual.kind, usual.type, usual.attributes.plus(attrs.CAPTURES_ADDRESS)
            )


def _assume(f: Frame, call: CallInst, align: Value, offset: int) -> None:
    if isinstance(align, c.Int) and not offset:
        known = call.result_attrs.get(attrs.AttrKind.ALIGN)
        is_news = not (known and isinstance(known.value, int) and known.value >= align.value)
        if is_news and align.value.bit_count() == 1 and 1 < align.value <= _LARGEST_ALIGNMENT:
            call.result_attrs = call.result_attrs.plus(attrs.sized(attrs.AttrKind.ALIGN, align.value))
        return
    callee = f.module.intrinsic("llvm.assume", ir.VOID, [c.TRUE])
    bundle = [call, f.int_cast(align, ir.INTPTR, signed=False), *([c.intptr(offset)] if offset else [])]
    f.add(AlignmentAssumption(ir.VOID, "", [callee, *bundle]))


def assume_alignment(
    f: Frame, function: Function, call: CallInst, arguments: Sequence[tuple[Value | Place, t.Type]]
) -> None:
    if not isinstance(function.type.result, (t.PointerType, t.ReferenceType)):
        return
    if written := function.attributes.get("assume_aligned"):
        align, *offset = rules.integers(written)
        _assume(f, call, c.intptr(align), sum(offset))
    if written := function.attributes.get("alloc_align"):
        argument = arguments[attribute_checks.named_parameters(function, written)[0]][0]
        assert isinstance(argument, Value)
        _assume(f, call, argument, 0)
