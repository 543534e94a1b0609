"""AMD's `printf` under -mprintf-kind=buffered: a record in a buffer, which the host prints afterwards.

A record is a control word, the format or the hash of a constant one, and the arguments, padded to 8 bytes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.codegen import memory, relocatable
from hipfront.codegen.builtins import printf
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS, Op, Predicate
from hipfront.ir.values import Value
from hipfront.source.integers import round_up

_FORMATS: Final = "llvm.printf.fmts"
_IS_CONSTANT_FORMAT: Final = 2
_WORD_MASK: Final = 0xFFFFFFF8


def _allocate(f: Frame, size: Value) -> Value:
    result = ir.pointer_type(ir.GLOBAL)
    function = f.module.intrinsic("__printf_alloc", result, [size])
    assert isinstance(function, m.Function)
    function.group = f.module.attribute_group((attrs.NOUNWIND,))
    return f.call(result, function, [size])


def _words(f: Frame, value: Value, text: bytes) -> list[Value]:
    """What is stored for an argument of a known size."""
    if text:
        padded = text.ljust(round_up(len(text) + 1, 8), b"\0")
        return [c.i32(int.from_bytes(padded[at : at + 4], "little")) for at in range(0, len(padded), 4)]
    return [f.cast(Op.ZEXT, value, ir.I64) if isinstance(value.type, ir.IntType) else value]


def emit(f: Frame, values: Sequence[Value]) -> Value:
    format = printf.known_text(values[0])
    strings = {at for at in printf.string_positions(format) if at < len(values)}
    texts = {
        at: printf.known_text(values[at]) for at in strings if isinstance(values[at].type, ir.PointerType)
    }
    stored = range(1 if format else 0, len(values))
    lengths: dict[int, tuple[Value, Value]] = {}  # of the strings that are not constants, and once padded
    fixed = 12 if format else 4
    varying: Value | None = None
    for at in stored:
        if texts.get(at) == b"":
            length = printf.length_with_null(f, values[at])
            padded = f.binary(Op.AND, f.binary(Op.ADD, length, c.i64(7)), c.i64(_WORD_MASK))
            lengths[at], varying = (length, padded), f.binary(Op.ADD, padded, varying) if varying else padded
        else:
            fixed += round_up(len(texts.get(at, b"")) + 1, 8)
    size = f.cast(Op.TRUNC, f.binary(Op.ADD, varying, c.i64(fixed)) if varying else c.i64(fixed), ir.I32)
    cursor = _allocate(f, size)
    has_room = f.compare(Predicate.NE, cursor, c.zero(cursor.type))
    end, push = f.new_block("end.block"), f.new_block("argpush.block")
    f.branch_if(has_room, push, end)
    f.place(end)
    f.position_at(None)
    f.place(push)
    control = f.binary(Op.SHL, size, c.i32(2))
    head = [f.binary(Op.OR, control, c.i32(_IS_CONSTANT_FORMAT)) if format else control]
    if format:
        digest = relocatable.digest(format)
        f.module.add_named(
            _FORMATS, f.module.node(f"0:0:{digest:x},{format.decode(errors='surrogateescape')}")
        )
        head.append(c.i64(digest))
    elif _FORMATS not in f.module.namedmetadata:  # the back end reserves the buffer only if there is one
        f.module.add_named(_FORMATS, f.module.node('0:0:ffffffff,"Non const format string"'))
    cursor = _store_all(f, cursor, head)
    for at in stored:
        if at in lengths:
            length, padded = lengths[at]
            memory.transfer(f, "memcpy", Place(cursor, 1), Place(values[at], 1), length)
            cursor = f.element_pointer(ir.I8, cursor, [padded], INBOUNDS)
        else:
            cursor = _store_all(f, cursor, _words(f, values[at], texts.get(at, b"")))
    f.branch(end)
    f.position_at(end)
    return f.cast(Op.SEXT, f.binary(Op.XOR, has_room, c.TRUE), ir.I32)


def _store_all(f: Frame, cursor: Value, words: Sequence[Value]) -> Value:
    for word in words:
        f.store(word, cursor, word.type.align)
        cursor = f.element_pointer(ir.I8, cursor, [c.i32(word.type.size)], INBOUNDS)
    return cursor
