"""The constant values of the string and memory functions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import TYPE_CHECKING

from hipfront.sema.builtins.generic import not_constant, operands
from hipfront.sema.constants import storage
from hipfront.sema.constants.storage import NotConstant
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.values import NULL_POINTER, Pointer, Value, copied

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def literal_units(call: BuiltinCall, argument: Expr) -> Sequence[int]:
    while isinstance(argument, x.Cast):
        argument = argument.operand
    if not isinstance(argument, x.StringLiteral):
        raise not_constant(call)
    return argument.units


def _characters(ev: Evaluator, call: BuiltinCall, index: int) -> Iterator[tuple[Pointer, int]]:
    """Each character from an argument on, unsigned if it is a byte, with its address."""
    start, type = ev.address(call.arguments[index]), operands.original_pointee(call.arguments[index])
    if not operands.is_plain_integer(type) or (type.size > 1 and type is not t.WCHAR):
        raise not_constant(call)

    def read(step: int) -> tuple[Pointer, int]:
        pointer = storage.advanced(start, step, type)
        value = storage.read(pointer, call.at, ev.strict)
        if not isinstance(value, int):
            raise not_constant(call)
        return pointer, value & 0xFF if type.size == 1 else value

    return map(read, count())


def _limit(ev: Evaluator, call: BuiltinCall) -> int | None:
    return min(operands.integer(ev, call.arguments[2]), 1 << 62) if len(call.arguments) > 2 else None


def length(ev: Evaluator, call: BuiltinCall) -> Value:
    characters, size = _characters(ev, call, 0), 0
    while next(characters)[1]:
        size += 1
    return size


def compare(ev: Evaluator, call: BuiltinCall, end: str = "") -> Value:
    pairs = zip(_characters(ev, call, 0), _characters(ev, call, 1), strict=True)
    for (_, a), (_, b) in islice(pairs, _limit(ev, call)):
        if a != b or (end and not a):
            return (a > b) - (a < b)
    return 0


def find(ev: Evaluator, call: BuiltinCall, end: str = "") -> Value:
    characters, wanted = _characters(ev, call, 0), operands.integer(ev, call.arguments[1])
    if call.arguments[1].type is not t.WCHAR:
        wanted &= 0xFF
    for pointer, character in islice(characters, _limit(ev, call)):
        if character == wanted:
            return pointer
        if end and not character:
            break
    return NULL_POINTER


def copy(ev: Evaluator, call: BuiltinCall, overlap: str = "") -> Value:
    """Only whole objects of one type can be copied while compiling."""
    to, source = map(ev.address, call.arguments[:2])
    type, size = operands.original_pointee(call.arguments[0]), operands.integer(ev, call.arguments[2])
    if not size:
        return to
    if type is not operands.original_pointee(call.arguments[1]) or not type.size or size % type.size:
        raise not_constant(call)
    if not overlap and to.cell is source.cell and abs(to.offset - source.offset) < size:
        raise NotConstant(call.at, "'memcpy' between overlapping memory regions")
    steps = range(size // type.size)
    values = [copied(storage.read(storage.advanced(source, i, type), call.at, ev.strict)) for i in steps]
    for step, value in enumerate(values):
        storage.write(storage.advanced(to, step, type), value, call.at)
    return to
