"""What an inlined call promised, handed on to the calls in the copy."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.ir.attributes import NO_ATTRS, NOUNWIND, Attr, AttrKind, AttrSet
from hipfront.ir.instructions import CallInst, Instruction, ReturnInst
from hipfront.ir.module import Function, FunctionArgument
from hipfront.ir.passes import effects
from hipfront.ir.passes.cloning import Copy

_UNDEFINED_IF_FALSE: Final = frozenset((AttrKind.DEREFERENCEABLE, AttrKind.NOALIAS, AttrKind.NOUNDEF))
_POISON_IF_FALSE: Final = frozenset((AttrKind.NONNULL, AttrKind.ALIGN, AttrKind.NOFPCLASS))
_OF_ARGUMENTS: Final = _POISON_IF_FALSE | {AttrKind.DEREFERENCEABLE}
_WINDOW: Final = 4  # how many instructions LLVM looks past, from a call to the return of its value


def _says_more(attr: Attr, own: Attr | None) -> bool:
    return own is None or (
        isinstance(attr.value, int) and isinstance(own.value, int) and attr.value > own.value
    )


def _merged(own: AttrSet, given: AttrSet, kinds: frozenset[AttrKind]) -> AttrSet:
    added = [attr for attr in given.attrs if attr.kind in kinds and _says_more(attr, own.get(attr.kind))]
    return own.plus(*added) if added else own


def _returned_call(code: Sequence[Instruction]) -> CallInst | None:
    """The call whose value a block returns, if nothing between them can stop the function."""
    if isinstance(code[-1], ReturnInst) and code[-1].operands:
        for instruction in reversed(code[-2 - _WINDOW : -1]):
            if instruction is code[-1].operands[0]:
                return instruction if isinstance(instruction, CallInst) else None
            if not effects.finishes(instruction):
                break
    return None


def _propagate_result(copy: Copy, call: CallInst, callee: Function) -> None:
    for block in callee.blocks:
        inner = _returned_call(block.instructions)
        if inner and isinstance(twin := copy.clones.get(inner), CallInst):
            # Poison must not reach another use, or a promise of a defined value, that it did not before.
            is_safe = call.result_attrs.has(AttrKind.NOUNDEF) or (
                not inner.result_attrs.has(AttrKind.NOUNDEF)
                and sum(i.operands.count(inner) for i in callee.instructions) == 1
            )
            kinds = _UNDEFINED_IF_FALSE | _POISON_IF_FALSE if is_safe else _UNDEFINED_IF_FALSE
            twin.result_attrs = _merged(twin.result_attrs, call.result_attrs, kinds)


def _propagate_arguments(inner: Instruction, twin: CallInst, call: CallInst, callee: Function) -> None:
    for index, value in enumerate(inner.operands[1:]):
        if isinstance(value, FunctionArgument):
            sets = list(twin.argument_attrs) or [NO_ATTRS] * (len(twin.operands) - 1)
            given = call.argument_attrs[callee.args.index(value)]
            sets[index] = _merged(sets[index], given, _OF_ARGUMENTS)
            twin.argument_attrs = tuple(sets)


def propagate(copy: Copy, call: CallInst, callee: Function) -> None:
    module = callee.parent
    never_unwinds = call.group.has(AttrKind.NOUNWIND)
    for inner, twin in copy.clones.items():
        if isinstance(twin, CallInst):
            if call.argument_attrs:
                _propagate_arguments(inner, twin, call, callee)
            if never_unwinds and not twin.group.has(AttrKind.NOUNWIND) and not effects.intrinsic_name(twin):
                twin.group = module.attribute_group((*twin.group.attrs, NOUNWIND))
    if call.result_attrs.attrs:
        _propagate_result(copy, call, callee)
