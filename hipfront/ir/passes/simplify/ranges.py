"""What is known of an integer: its bounds and its bits.

Each knows as little as LLVM's does, since more would simplify what Clang's output keeps.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from hipfront.ir.constants import Int, is_true
from hipfront.ir.instructions import BinaryInst, CallInst, Instruction
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import NSW, NUW, Flags, Op, OpFlag
from hipfront.ir.passes.effects import intrinsic_name
from hipfront.ir.passes.simplify.matching import integer, operands_of, width_of
from hipfront.ir.types import IntType, scalar_of
from hipfront.ir.values import Value
from hipfront.source.integers import truncated_quotient

Bounds = tuple[int, int]  # both included; read modulo the type's size, so either signed or unsigned

_DEPTH: Final = 6
_INTRINSIC_BOUNDS: Final = {
    "amdgcn.workitem.id.x": (0, 1023),
    "amdgcn.workitem.id.y": (0, 1023),
    "amdgcn.workitem.id.z": (0, 1023),
    "amdgcn.wavefrontsize": (32, 64),
}


def _least(c: Int) -> int:
    return -(1 << c.width - 1)


def _greatest(c: Int) -> int:
    return c.mask >> 1


def _quotients(c: Int) -> Bounds | None:
    if abs(c.signed) < 2:
        return None
    low, high = truncated_quotient(_least(c), abs(c.signed)), _greatest(c) // abs(c.signed)
    return (low, high) if c.signed > 0 else (-high, -low)


# By opcode, or by the name of an intrinsic.
_WITH_RIGHT_CONSTANT: Final[dict[str, Callable[[Int], Bounds | None]]] = {
    Op.AND: lambda c: (0, c.value),
    Op.OR: lambda c: (c.value, c.mask),
    Op.LSHR: lambda c: (0, c.mask >> c.value),
    Op.ASHR: lambda c: (_least(c) >> c.value, _greatest(c) >> c.value),
    Op.UDIV: lambda c: (0, c.mask // c.value) if c.value else None,
    Op.SDIV: _quotients,
    Op.UREM: lambda c: (0, c.value - 1) if c.value else None,
    Op.SREM: lambda c: (1 - abs(c.signed), abs(c.signed) - 1) if c.value else None,
    "umin": lambda c: (0, c.value),
    "umax": lambda c: (c.value, c.mask),
    "smin": lambda c: (_least(c), c.signed),
    "smax": lambda c: (c.signed, _greatest(c)),
}
_WITH_LEFT_CONSTANT: Final[dict[str, Callable[[Int], Bounds | None]]] = {
    Op.LSHR: lambda c: (0, c.value),
    Op.ASHR: lambda c: (c.signed, -1) if c.signed < 0 else (0, c.signed),
    Op.SHL: lambda c: (1, c.mask) if c.value & 1 else None,
    Op.UDIV: lambda c: (0, c.value),
    Op.SDIV: lambda c: (-abs(c.signed), abs(c.signed)) if c.signed != _least(c) else None,
    Op.UREM: lambda c: (0, c.value),
    Op.SREM: lambda c: (min(c.signed, 0), max(c.signed, 0)),
}


def _declared_bounds(instruction: Instruction) -> Bounds | None:
    node = instruction.attached(MetadataKind.RANGE)
    if not node:
        return None
    low, end = [operand.value for operand in node.operands if isinstance(operand, Int)]
    return low, low + (end - 1 - low) % (1 << width_of(instruction))


def _of_sum(flags: Flags, c: Int) -> Bounds | None:
    if flags == NSW:
        return _least(c) + max(c.signed, 0), _greatest(c) + min(c.signed, 0)
    return (c.value, c.mask) if flags == NUW else None


def bounds(value: Value) -> Bounds | None:
    if not isinstance(value, (BinaryInst, CallInst)):
        return _declared_bounds(value) if isinstance(value, Instruction) else None
    name, last = intrinsic_name(value) or value.opcode, value.operands[-1]
    if name in ("ctpop", "ctlz", "cttz"):
        return 0, width_of(value) - is_true(last)
    if name == "abs":
        return 0, (1 << width_of(value) - 1) - is_true(last)
    if value.opcode is Op.ADD and (term := integer(last)):
        return _of_sum(value.flag_set, term)
    for table, position in ((_WITH_RIGHT_CONSTANT, -1), (_WITH_LEFT_CONSTANT, 0)):
        if (rule := table.get(name)) and (constant := integer(value.operands[position])):
            return rule(constant)
    return _INTRINSIC_BOUNDS.get(name)


def viewed(known: Bounds | None, width: int, is_signed: bool) -> Bounds:
    """The bounds as signed or unsigned numbers."""
    start, size = -(1 << width - 1) if is_signed else 0, 1 << width
    if known:
        low = (known[0] - start) % size + start
        if (high := low + known[1] - known[0]) < start + size:
            return low, high
    return start, start + size - 1


class Bits(NamedTuple):
    """The bits that are surely set, and those that may be: also the least and the greatest value."""

    sure: int
    possible: int


def _trailing_zeros(bits: Bits, width: int) -> int:
    return (bits.possible & -bits.possible).bit_length() - 1 if bits.possible else width


def _up_to(greatest: int, zeros: int = 0) -> Bits:
    return Bits(0, (1 << greatest.bit_length()) - 1 >> zeros << zeros)


def _sum_bits(a: Bits, b: Bits, carry: int, mask: int) -> Bits:
    """A bit is known where those of both terms are, and the least and the greatest sum agree on it."""
    least, greatest = a.sure + b.sure + carry, a.possible + b.possible + carry
    unknown = (a.sure ^ a.possible) | (b.sure ^ b.possible) | (least ^ greatest)
    return Bits(least & ~unknown & mask, (least | unknown) & mask)


def _binary_bits(value: Instruction, a: Bits, b: Bits, width: int) -> Bits | None:
    opcode, mask = value.opcode, (1 << width) - 1
    top, zeros = mask >> 1, (_trailing_zeros(a, width), _trailing_zeros(b, width))
    limit = top if OpFlag.NSW in value.flag_set and max(a.possible, b.possible) <= top else mask
    match opcode:
        case Op.AND:
            return Bits(a.sure & b.sure, a.possible & b.possible)
        case Op.OR:
            return Bits(a.sure | b.sure, a.possible | b.possible)
        case Op.XOR:
            return Bits(
                a.sure & ~b.possible | b.sure & ~a.possible, (a.possible | b.possible) & ~(a.sure & b.sure)
            )
        case Op.ADD:
            total = _sum_bits(a, b, 0, mask)
            return Bits(total.sure & limit, total.possible & limit)
        case Op.SUB:
            return _sum_bits(a, Bits(~b.possible & mask, ~b.sure & mask), 1, mask)
        case Op.MUL:
            return _up_to(min(a.possible * b.possible, limit), sum(zeros))
        case Op.SHL if b.sure == b.possible < width:
            return Bits(a.sure << b.sure & mask, a.possible << b.sure & mask)
        case Op.SHL:
            return _up_to(mask, zeros[0])
        case Op.LSHR | Op.ASHR if opcode == Op.LSHR or a.possible <= top:
            is_fixed = b.sure == b.possible
            return Bits(a.sure >> b.sure, a.possible >> b.sure) if is_fixed else _up_to(a.possible >> b.sure)
        case Op.UDIV | Op.SDIV if opcode == Op.UDIV or max(a.possible, b.possible) <= top:
            return _up_to(a.possible // max(b.sure, 1))
        case Op.UREM | Op.SREM if opcode == Op.UREM or max(a.possible, b.possible) <= top:
            is_mask = b.sure == b.possible and b.sure.bit_count() == 1
            return _up_to(min(a.possible, b.possible - is_mask))
    return None


def known_bits(value: Value, depth: int = _DEPTH) -> Bits:
    if constant := integer(value):
        return Bits(constant.value, constant.value)
    width = width_of(value)
    unknown = Bits(0, mask := (1 << width) - 1)
    if not depth or not isinstance(value, Instruction) or not isinstance(scalar_of(value.type), IntType):
        return unknown
    if isinstance(value, CallInst) or value.attached(MetadataKind.RANGE):
        return _up_to(viewed(bounds(value), width, is_signed=False)[1])
    if operands_of(value, Op.ZEXT, Op.SEXT, Op.TRUNC):
        source = known_bits(value.operands[0], depth - 1)
        sign = 1 << width_of(value.operands[0]) - 1 if value.opcode == Op.SEXT else 0
        return Bits(*[(bits | -(bits & sign)) & mask for bits in source])
    if arms := operands_of(value, Op.SELECT)[1:]:
        a, b = (known_bits(arm, depth - 1) for arm in arms)
        return Bits(a.sure & b.sure, a.possible | b.possible)
    if isinstance(value, BinaryInst):
        a, b = (known_bits(operand, depth - 1) for operand in value.operands)
        return _binary_bits(value, a, b, width) or unknown
    return unknown


def is_nonzero(value: Value, depth: int = _DEPTH) -> bool:
    if known_bits(value, depth).sure:
        return True
    if not depth:
        return False
    if terms := operands_of(value, Op.ADD):
        cannot_wrap = not any(known_bits(term, depth - 1).possible >> width_of(value) - 1 for term in terms)
        return cannot_wrap and any(is_nonzero(term, depth - 1) for term in terms)
    parts = operands_of(value, Op.MUL, flag=OpFlag.NSW) or operands_of(value, Op.ZEXT, Op.SEXT)
    parts = parts or operands_of(value, Op.SELECT)[1:]
    return bool(parts) and all(is_nonzero(part, depth - 1) for part in parts)
