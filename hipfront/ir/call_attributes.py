"""What an inlined call promised, handed on to the calls in the copy."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from hipfront.ir import effects
from hipfront.ir.cloning import Copy
from hipfront.ir.instructions import Call, Instruction
from hipfront.ir.module import Argument, Function

_WORD = re.compile(r"align \d+|[\w]+(?:\((?:[^()]|\([^()]*\))*\))?")
# As LLVM prints them, after any flags.
_ORDER = """dead_on_unwind immarg inreg noalias noundef nonnull readnone readonly signext writable
    writeonly zeroext byref byval elementtype sret align captures dead_on_return dereferenceable
    dereferenceable_or_null nofpclass range"""
_RANKS = {kind: rank for rank, kind in enumerate(_ORDER.split())}
_SIZED = ("align", "dereferenceable", "dereferenceable_or_null")
_UNDEFINED_IF_FALSE = ("dereferenceable", "dereferenceable_or_null", "noalias", "noundef")
_POISON_IF_FALSE = ("nonnull", "align", "range", "nofpclass")
_OF_ARGUMENTS = ("dereferenceable", "dereferenceable_or_null", *_POISON_IF_FALSE)
_WINDOW = 4  # how many instructions LLVM looks past, from a call to the return of its value


def _by_kind(text: str) -> dict[str, str]:
    return {re.split(r"[ (]", word)[0]: word for word in _WORD.findall(text)}


def _size(word: str) -> int:
    return int(re.sub(r"\D", "", word) or 0)


@lru_cache
def _merged(own: str, given: str, kinds: tuple[str, ...]) -> str:
    words = _by_kind(own)
    for kind, word in _by_kind(given).items():
        if kind in kinds and (kind not in words or (kind in _SIZED and _size(word) > _size(words[kind]))):
            words[kind] = word
    in_order = sorted(words, key=lambda kind: _RANKS.get(kind, -1))
    return "".join([words[kind] + " " for kind in in_order])


def _returned_call(callee: Function, code: Sequence[Instruction]) -> Call | None:
    """The call whose value a block returns, if nothing between them can stop the function."""
    if code[-1].opname == "ret":
        for instruction in reversed(code[-2 - _WINDOW : -1]):
            if instruction is code[-1].operands[0]:
                return instruction if isinstance(instruction, Call) else None
            if not effects.finishes(callee.parent, instruction):
                break
    return None


def _propagate_result(copy: Copy, call: Call, callee: Function) -> None:
    for block in callee.blocks:
        inner = _returned_call(callee, block.instructions)
        if inner and (twin := copy.clones.get(inner)):
            # Poison must not reach another use, or a promise of a defined value, that it did not before.
            is_safe = "noundef" in call.detail or (
                "noundef" not in inner.detail
                and sum(i.operands.count(inner) for i in callee.instructions) == 1
            )
            kinds = _UNDEFINED_IF_FALSE + _POISON_IF_FALSE * is_safe
            twin.detail = _merged(twin.detail, call.detail, kinds)


def _propagate_arguments(inner: Instruction, twin: Call, call: Call, callee: Function) -> None:
    for index, value in enumerate(inner.operands[1:]):
        if isinstance(value, Argument):
            words = list(twin.argument_attributes) or [""] * (len(twin.operands) - 1)
            given = call.argument_attributes[callee.args.index(value)]
            words[index] = _merged(words[index], given, _OF_ARGUMENTS)
            twin.argument_attributes = words


def propagate(copy: Copy, call: Call, callee: Function) -> None:
    module = callee.parent
    never_unwinds = "nounwind" in module.attributes_in(call.attributes)
    for inner, twin in copy.clones.items():
        if isinstance(twin, Call):
            if call.argument_attributes:
                _propagate_arguments(inner, twin, call, callee)
            words = module.attributes_in(twin.attributes)
            if never_unwinds and "nounwind" not in words and not effects.intrinsic_name(twin):
                twin.attributes = module.attribute_group((*words, "nounwind"))
    if call.detail:
        _propagate_result(copy, call, callee)
