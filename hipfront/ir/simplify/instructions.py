"""The rule for each kind of instruction."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from hipfront.ir import folding
from hipfront.ir.constants import Constant, Int, Value, is_same, is_undefined, poison
from hipfront.ir.instructions import Cast, ElementPointer, Instruction
from hipfront.ir.simplify import comparisons, floats, integers, intrinsics, loads, vectors

_CASTS = "trunc zext sext fptrunc fpext fptosi fptoui sitofp uitofp ptrtoint inttoptr bitcast addrspacecast"
# The second cast of each pair undoes the first.
_ROUND_TRIPS = {
    ("addrspacecast", "addrspacecast"),
    ("bitcast", "bitcast"),
    ("zext", "trunc"),
    ("sext", "trunc"),
    ("fpext", "fptrunc"),
}
_THROUGH_WIDE_ENOUGH = {("ptrtoint", "inttoptr"), ("inttoptr", "ptrtoint")}


def _cast(instruction: Instruction) -> Value | None:
    value, type = instruction.operands[0], instruction.type
    if isinstance(value, Constant):
        return folding.cast(instruction.opname, value, type)
    if not isinstance(value, Cast) or value.operands[0].type is not type:
        return None
    pair = value.opname, instruction.opname
    is_undone = pair in _ROUND_TRIPS or (pair in _THROUGH_WIDE_ENOUGH and value.type.size >= type.size)
    return value.operands[0] if is_undone else None


def _element_pointer(instruction: Instruction) -> Value | None:
    base, *indices = instruction.operands
    source = cast("ElementPointer", instruction).source
    if any(index.ref == "poison" for index in indices):
        return poison(base.type)
    numbers = [index.signed for index in indices if isinstance(index, Int)]
    if len(numbers) < len(indices):
        return base if is_undefined(base) or (len(indices) == 1 and not source.size) else None
    if isinstance(base, Constant):
        return folding.offset_address(base, folding.element_offset(source, numbers), instruction.detail)
    return None if any(numbers) else base


def _select(instruction: Instruction) -> Value | None:
    condition, then, otherwise = instruction.operands
    if isinstance(condition, Constant):
        if isinstance(then, Constant) and isinstance(otherwise, Constant):
            return folding.select(condition, then, otherwise)
        if condition.is_zero or condition.ref in ("true", "splat (i1 true)"):
            return otherwise if condition.is_zero else then
    if is_same(then, otherwise) or otherwise.ref == "poison":
        return then
    if then.ref == "poison":
        return otherwise
    return condition if (then.ref, otherwise.ref) == ("true", "false") else None


def _phi(instruction: Instruction) -> Value | None:
    values = [value for value in instruction.operands[::2] if value is not instruction]
    if not values:
        return poison(instruction.type)
    defined = [value for value in values if not is_undefined(value)]
    if not defined:
        return max(values, key=lambda value: value.ref == "undef")
    # An instruction that arrives by only some edges may not dominate the phi.
    is_available = len(defined) == len(values) or isinstance(defined[0], Constant)
    return defined[0] if is_available and all(is_same(value, defined[0]) for value in defined) else None


def _extract_value(instruction: Instruction) -> Value | None:
    whole, index = instruction.operands[0], instruction.detail[2:]
    if not index.isdigit():
        return None
    while isinstance(whole, Instruction) and whole.opname == "insertvalue" and whole.detail[2:].isdigit():
        if whole.detail == instruction.detail:
            return whole.operands[1]
        whole = whole.operands[0]
    value = instruction.operands[0]
    return folding.extract(value, int(index)) if isinstance(value, Constant) else None


_RULES: dict[str, Callable[[Instruction], Value | None]] = {
    **dict.fromkeys(_CASTS.split(), _cast),
    **dict.fromkeys(integers.RULES, lambda i: integers.binary(i.opname, i.operands[0], i.operands[1])),
    **dict.fromkeys(floats.RULES, floats.binary),
    "fneg": floats.negate,
    "fcmp": floats.compare,
    "icmp": lambda i: comparisons.compare(i.detail.split()[-1], i.operands[0], i.operands[1]),
    "getelementptr": _element_pointer,
    "select": _select,
    "phi": _phi,
    "extractvalue": _extract_value,
    "extractelement": vectors.extract,
    "insertelement": vectors.insert,
    "shufflevector": vectors.shuffle,
    "load": loads.load,
    "call": intrinsics.call,
}


def simplify(instruction: Instruction) -> Value | None:
    rule = _RULES.get(instruction.opname)
    return rule(instruction) if rule else None


def fold(instruction: Instruction) -> Value | None:
    """As `simplify`, for an instruction whose operands are all constants."""
    return simplify(instruction) if all(isinstance(o, Constant) for o in instruction.operands) else None
