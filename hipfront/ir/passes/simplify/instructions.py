"""The rule for each kind of instruction."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.ir import folding
from hipfront.ir.constants import FALSE, Int, is_poison, is_same, is_true, is_undef, is_undefined, poison
from hipfront.ir.instructions import CastInst, ElementPointerInst, Instruction, MemberInst
from hipfront.ir.operations import Op
from hipfront.ir.passes.simplify import comparisons, floats, integers, intrinsics, loads, vectors
from hipfront.ir.passes.simplify.matching import integer
from hipfront.ir.values import Constant, Value

_CASTS: Final = (
    Op.TRUNC,
    Op.ZEXT,
    Op.SEXT,
    Op.FPTRUNC,
    Op.FPEXT,
    Op.FPTOSI,
    Op.FPTOUI,
    Op.SITOFP,
    Op.UITOFP,
    Op.PTRTOINT,
    Op.INTTOPTR,
    Op.BITCAST,
    Op.ADDRSPACECAST,
)
# The second cast of each pair undoes the first.
_ROUND_TRIPS: Final = {
    (Op.ADDRSPACECAST, Op.ADDRSPACECAST),
    (Op.BITCAST, Op.BITCAST),
    (Op.ZEXT, Op.TRUNC),
    (Op.SEXT, Op.TRUNC),
    (Op.FPEXT, Op.FPTRUNC),
}
_THROUGH_WIDE_ENOUGH: Final = {(Op.PTRTOINT, Op.INTTOPTR), (Op.INTTOPTR, Op.PTRTOINT)}


def _cast(instruction: Instruction) -> Value | None:
    value, type = instruction.operands[0], instruction.type
    if isinstance(value, Constant):
        return folding.cast(instruction.opcode, value, type)
    if not isinstance(value, CastInst) or value.operands[0].type is not type:
        return None
    pair = value.opcode, instruction.opcode
    is_undone = pair in _ROUND_TRIPS or (pair in _THROUGH_WIDE_ENOUGH and value.type.size >= type.size)
    return value.operands[0] if is_undone else None


def _element_pointer(instruction: ElementPointerInst) -> Value | None:
    base, *indices = instruction.operands
    source = instruction.source_etype
    if any(is_poison(index) for index in indices):
        return poison(base.type)
    numbers = [index.signed for index in indices if isinstance(index, Int)]
    if len(numbers) < len(indices):
        return base if is_undefined(base) or (len(indices) == 1 and not source.size) else None
    if isinstance(base, Constant):
        return folding.offset_address(base, folding.element_offset(source, numbers), instruction.flag_set)
    return None if any(numbers) else base


def _select(instruction: Instruction) -> Value | None:
    condition, then, otherwise = instruction.operands
    if isinstance(condition, Constant):
        if isinstance(then, Constant) and isinstance(otherwise, Constant):
            return folding.select(condition, then, otherwise)
        if condition.is_zero or integer(condition):
            return otherwise if condition.is_zero else then
    if is_same(then, otherwise) or is_poison(otherwise):
        return then
    if is_poison(then):
        return otherwise
    return condition if is_true(then) and is_same(otherwise, FALSE) else None


def _phi(instruction: Instruction) -> Value | None:
    values = [value for value in instruction.operands[::2] if value is not instruction]
    if not values:
        return poison(instruction.type)
    defined = [value for value in values if not is_undefined(value)]
    if not defined:
        return max(values, key=is_undef)
    # An instruction that arrives by only some edges may not dominate the phi.
    is_available = len(defined) == len(values) or isinstance(defined[0], Constant)
    return defined[0] if is_available and all(is_same(value, defined[0]) for value in defined) else None


def _extract_value(instruction: MemberInst) -> Value | None:
    """Code generation takes one index at a time, and builds no aggregate with `insertvalue`."""
    whole = instruction.operands[0]
    return folding.extract(whole, instruction.indices[0]) if isinstance(whole, Constant) else None


_RULES: Final[dict[Op, Callable[[Any], Value | None]]] = {
    **dict.fromkeys(_CASTS, _cast),
    **dict.fromkeys(integers.RULES, lambda i: integers.binary(i.opcode, i.operands[0], i.operands[1])),
    **dict.fromkeys(floats.RULES, floats.binary),
    Op.FNEG: floats.negate,
    Op.FCMP: floats.compare,
    Op.ICMP: lambda i: comparisons.compare(i.predicate, i.operands[0], i.operands[1]),
    Op.GETELEMENTPTR: _element_pointer,
    Op.SELECT: _select,
    Op.PHI: _phi,
    Op.EXTRACTVALUE: _extract_value,
    Op.EXTRACTELEMENT: vectors.extract,
    Op.INSERTELEMENT: vectors.insert,
    Op.SHUFFLEVECTOR: vectors.shuffle,
    Op.LOAD: loads.load,
    Op.CALL: intrinsics.call,
}


def simplify(instruction: Instruction) -> Value | None:
    rule = _RULES.get(instruction.opcode)
    return rule(instruction) if rule else None


def fold(instruction: Instruction) -> Value | None:
    """As `simplify`, for an instruction whose operands are all constants."""
    return simplify(instruction) if all(isinstance(o, Constant) for o in instruction.operands) else None
