"""Device `printf`, as each vendor's runtime takes it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from hipfront.codegen.expressions import scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.operations import NO_FLAGS, Op, Predicate
from hipfront.ir.values import Value
from hipfront.options import PrintfKind
from hipfront.sema.context import error_from
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.types import is_signed

_CONVERSION: Final = re.compile(rb"%%|%[^diouxXfFeEgGaAcspn]*(.)", re.DOTALL)
_WORDS_PER_CALL: Final = 7


def known_text(pointer: Value) -> bytes:
    """The string that a pointer into a constant array points to, or nothing."""
    offset = 0
    while isinstance(pointer, (c.Conversion, c.Offset)):
        if isinstance(pointer, c.Offset):
            offset, pointer = offset + pointer.offset, pointer.base
        else:
            pointer = pointer.operand
    if (
        not isinstance(pointer, m.GlobalVariable)
        or not pointer.global_constant
        or pointer.externally_initialized
    ):
        return b""
    items = pointer.initial_value.items if isinstance(pointer.initial_value, c.Aggregate) else ()
    characters = [item.value for item in items if isinstance(item, c.Int) and item.type is ir.I8]
    return bytes(characters[offset:]).partition(b"\0")[0]


def string_positions(format: bytes) -> Iterator[int]:
    """Which arguments are copied as strings. The format is one, at position 0."""
    position = 0
    yield position
    for conversion in _CONVERSION.finditer(format):
        if conversion[1]:
            position += 1 + conversion[0].count(b"*")
            if conversion[1] == b"s":
                yield position


def _argument(f: Frame, argument: Expr) -> Value:
    if not argument.type.is_aggregate:
        value = scalars.value_of(f, argument)
        if isinstance(value.type, ir.IntType) and value.type.size < ir.I32.size:  # a scoped enumeration
            return f.int_cast(value, ir.I32, is_signed(argument.type))
        if value.type is ir.DOUBLE or (
            isinstance(value.type, (ir.IntType, ir.PointerType)) and value.type.size <= ir.I64.size
        ):
            return value
    problem = f"passing {quoted(argument.type)} to printf is not supported"
    if argument.type.is_aggregate:
        problem = "cannot compile this non-scalar arg to printf yet"
    raise error_from(argument, problem)


def length_with_null(f: Frame, string: Value) -> Value:
    """Zero for a null pointer."""
    before = f.current_block()
    join, loop, done = map(f.new_block, ("strlen.join", "strlen.while", "strlen.while.done"))
    f.branch_if(f.compare(Predicate.EQ, string, c.zero(string.type)), join, loop)
    f.place(loop)
    cursor = f.phi(string.type, (string, before))
    cursor.add_entry(f.element_pointer(ir.I8, cursor, [c.i64(1)], NO_FLAGS), loop)
    f.branch_if(f.compare(Predicate.EQ, f.load(ir.I8, cursor, 1), c.zero(ir.I8)), done, loop)
    f.place(done)
    distance = f.binary(Op.SUB, f.cast(Op.PTRTOADDR, cursor, ir.I64), f.cast(Op.PTRTOADDR, string, ir.I64))
    length = f.binary(Op.ADD, distance, c.i64(1))
    f.place(join)
    return f.phi(ir.I64, (length, done), (c.i64(0), before))


def _append_string(f: Frame, message: Value, value: Value, is_last: Value) -> Value:
    string = f.in_space(value, ir.GENERIC)
    arguments = [message, string, length_with_null(f, string), is_last]
    return f.intrinsic("__ockl_printf_append_string_n", ir.I64, arguments)


def _append_word(f: Frame, message: Value, value: Value, is_last: Value) -> Value:
    is_pointer = isinstance(value.type, ir.PointerType)
    word = f.cast(
        Op.PTRTOINT if is_pointer else Op.BITCAST if value.type is ir.DOUBLE else Op.ZEXT, value, ir.I64
    )
    unused = [c.i64(0)] * (_WORDS_PER_CALL - 1)
    return f.intrinsic("__ockl_printf_append_args", ir.I64, [message, c.i32(1), word, *unused, is_last])


def by_vprintf(f: Frame, expr: BuiltinCall) -> Value:
    """The arguments after the format are packed into a struct."""
    format, *values = [_argument(f, argument) for argument in expr.arguments]
    packed: Value = c.zero(ir.PTR)
    if values:
        type = f.module.add_struct("printf_args", [value.type for value in values], packed=False)
        packed = f.stack(type, type.preferred_align, "tmp").pointer
        for index, value in enumerate(values):
            f.store(value, f.field_pointer(type, packed, index), value.type.align)
    return f.intrinsic("vprintf", ir.I32, (format, packed))


def by_hostcall(f: Frame, expr: BuiltinCall) -> Value:
    """The format and each argument are appended to a message."""
    values = [_argument(f, argument) for argument in expr.arguments]
    if f.unit.options.printf_kind == PrintfKind.BUFFERED:
        from hipfront.codegen.builtins import buffered_printf

        return buffered_printf.emit(f, values)
    strings = set(string_positions(known_text(values[0])))
    message: Value = f.intrinsic("__ockl_printf_begin", ir.I64, [c.i64(0)])
    for position, value in enumerate(values):
        is_string = position in strings and isinstance(value.type, ir.PointerType)
        append = _append_string if is_string else _append_word
        message = append(f, message, value, c.i32(position == len(values) - 1))
    return f.cast(Op.TRUNC, message, ir.I32)
