"""The builtins that take pointers: non-temporal access, alignment, addresses and the stack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.sema.builtins.generic import operands
from hipfront.sema.constants import storage
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions, operators
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.values import Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def nontemporal(s: Sema, call: BuiltinCall) -> None:
    """A load takes a pointer, and a store a value and a pointer."""
    *stored, pointer = call.arguments
    failure = "address argument to nontemporal builtin must be a pointer"
    type = operands.pointee(pointer, failure).unqualified
    if not (conversions.is_number(type) or isinstance(type, (t.PointerType, t.VectorType))):
        kinds = "integer, float, pointer, or a vector of such types"
        raise error_from(pointer, f"{failure} to {kinds} ({quoted(pointer.type)} invalid)")
    if stored:
        call.arguments[0] = initialization.convert(s, stored[0], type, "a parameter")
    else:
        call.type = type


def same_space(s: Sema, call: BuiltinCall) -> None:
    """The result is the first argument, so it points into the same address space."""
    type = call.arguments[0].type
    assert isinstance(type, t.PointerType)
    call.type = t.pointer_to(t.VOID.qualified(type.pointee.qualifiers & t.SPACE))


def constant_size(s: Sema, call: BuiltinCall) -> None:
    operands.constant(s, call, 2)


def prefetch(s: Sema, call: BuiltinCall) -> None:
    for index, allowed in zip(range(1, len(call.arguments)), (range(2), range(4)), strict=False):
        operands.constant(s, call, index, allowed)


def _require_power_of_two(argument: Expr, alignment: int) -> None:
    if alignment <= 0 or alignment & alignment - 1:
        raise error_from(argument, "requested alignment is not a power of 2")


def assume_aligned(s: Sema, call: BuiltinCall) -> None:
    same_space(s, call)
    _require_power_of_two(call.arguments[1], operands.constant(s, call, 1))


def alloca(s: Sema, call: BuiltinCall) -> None:
    """The second argument is the alignment in bits."""
    _require_power_of_two(call.arguments[1], operands.constant(s, call, 1, range(8, 1 << 31)))


def alignment(s: Sema, call: BuiltinCall) -> None:
    value, boundary = call.arguments
    is_pointer = isinstance(value.type, t.PointerType) and not isinstance(value.type.pointee, t.FunctionType)
    if not is_pointer and not operands.is_plain_integer(value.type):
        raise error_from(
            value, f"operand of type {quoted(value.type)} where arithmetic or pointer type is required"
        )
    if not operands.is_plain_integer(boundary.type):
        raise error_from(boundary, f"used type {quoted(boundary.type)} where integer is required")
    known, most = constants.try_value(s, boundary), 1 << 8 * value.type.size - 1
    if isinstance(known, int):
        if not 1 <= known <= most:
            limit = "1 or greater" if known < 1 else f"{most} or smaller"
            raise error_from(boundary, f"requested alignment must be {limit}")
        _require_power_of_two(boundary, known)
    if call.type is t.VOID:
        call.type = value.type


def address_of(s: Sema, call: BuiltinCall) -> Expr:
    return operators.address_of(s, call.at, call.arguments[0])


def launder(s: Sema, call: BuiltinCall) -> None:
    argument = call.arguments[0]
    pointee = argument.type.pointee.unqualified if isinstance(argument.type, t.PointerType) else None
    if pointee is None or pointee is t.VOID or isinstance(pointee, t.FunctionType):
        what = (
            "non-pointer" if pointee is None else "void pointer" if pointee is t.VOID else "function pointer"
        )
        raise error_from(argument, f"{what} argument to '__builtin_launder' is not allowed")
    operands.require_complete(s, pointee, argument)
    call.type = argument.type


def _known_alignment(pointer: Pointer) -> int:
    """Of the complete object. An address that is a plain number is known in full."""
    return pointer.cell.type.align if pointer.cell else 1 << 64


def aligned(ev: Evaluator, call: BuiltinCall, direction: str) -> Value:
    value, boundary = ev.value(call.arguments[0]), operands.integer(ev, call.arguments[1])
    number = value.offset if isinstance(value, Pointer) else value
    assert isinstance(number, int)
    if boundary <= 0 or boundary & boundary - 1 or boundary >= 1 << 8 * call.arguments[0].type.size:
        raise NotConstant(call.at, f"requested alignment {boundary} is not valid")
    if isinstance(value, Pointer) and _known_alignment(value) < boundary:
        raise NotConstant(call.at, f"cannot constant evaluate an alignment to {boundary} bytes")
    if direction == "test":
        return int(number % boundary == 0)
    result = (number + boundary - 1 if direction == "up" else number) & -boundary
    if isinstance(call.type, t.IntegerType):
        return call.type.wrap(result)
    assert isinstance(value, Pointer) and isinstance(call.type, t.PointerType)
    steps, rest = divmod(result - number, call.type.pointee.size or 1)
    if rest or not call.type.pointee.size:
        return Pointer(value.cell, None, result)
    return storage.advanced(value, steps, call.type.pointee)


def assumed_aligned(ev: Evaluator, call: BuiltinCall) -> Value:
    pointer = ev.address(call.arguments[0])
    boundary, *offset = (operands.integer(ev, argument) for argument in call.arguments[1:])
    if _known_alignment(pointer) < boundary or (pointer.offset - sum(offset)) % boundary:
        raise NotConstant(call.at, f"the pointer is not known to be aligned to {boundary} bytes")
    return pointer
