"""The builtins that take pointers: copies, non-temporal access, alignment and the stack."""

from __future__ import annotations

from ...ir import constants as c
from ...ir import types as ir
from ...ir.constants import Value
from ...ir.instructions import Call, Load, Store
from ...tree import types as t
from ...tree.expressions import BuiltinCall
from .. import lvalues, memory, scalars
from ..frame import Frame, Place
from . import arguments

_LARGEST_ALIGNMENT = 1 << 32
_ALLOCA_ALIGNMENT = 8


class AlignmentAssumption(Call):
    """llvm.assume, whose operands after the callee are those of its "align" bundle."""

    def text(self) -> str:
        callee, *bundle = self.operands
        values = ", ".join([f"{value.type.text} {value.ref}" for value in bundle])
        return f'call void {callee.ref}(i1 true) [ "align"({values}) ]'


def _as_result(f: Frame, expr: BuiltinCall, pointer: Value) -> Value:
    return pointer if expr.type is t.VOID else f.cast("addrspacecast", pointer, f.types.value(expr.type))


def _places(f: Frame, expr: BuiltinCall, count: int) -> list[Place]:
    """The leading arguments, with their alignment. These builtins make no volatile access."""
    places = [lvalues.pointed_to(f, argument) for argument in expr.arguments[:count]]
    return [Place(place.pointer, place.align) for place in places]


def copy(f: Frame, expr: BuiltinCall, name: str, variant: str = "") -> Value:
    places = _places(f, expr, 2)
    to, source = reversed(places) if variant == "source_first" else places
    size = scalars.value_of(f, expr.arguments[2])
    memory.transfer(f, name, to, source, size)
    end = f.element_pointer(ir.I8, to.pointer, [size], "inbounds ") if variant == "to_end" else to.pointer
    return _as_result(f, expr, end)


def fill(f: Frame, expr: BuiltinCall, name: str) -> Value:
    """Without a byte among the arguments, it is zero."""
    (to,), (*given, size) = _places(f, expr, 1), expr.arguments[1:]
    byte = f.cast("trunc", scalars.value_of(f, given[0]), ir.I8) if given else c.zero(ir.I8)
    memory.fill(f, name, to, byte, scalars.value_of(f, size))
    return _as_result(f, expr, to.pointer)


def nontemporal(f: Frame, expr: BuiltinCall) -> Value:
    *stored, pointer = arguments(f, expr)
    type = expr.arguments[0].type if stored else expr.type
    place, start = Place(pointer, type.align), len(f.code)
    result = memory.store(f, stored[0], place) if stored else memory.load(f, place, type)
    for access in f.code[start:]:
        if isinstance(access, Load | Store):
            access.attachments = f", !nontemporal {f.module.node('i32 1')}"
    return scalars.NOTHING if stored else result


def prefetch(f: Frame, expr: BuiltinCall) -> None:
    pointer, *given = arguments(f, expr)
    defaults = [c.i32(parameter.default or 0) for parameter in expr.builtin.parameters[len(given) + 1 :]]
    data_cache = c.i32(1)
    f.intrinsic(f"llvm.prefetch.{pointer.type.suffix}", ir.VOID, (pointer, *given, *defaults, data_cache))


def assume_aligned(f: Frame, expr: BuiltinCall) -> Value:
    pointer, alignment, *offset = arguments(f, expr)
    assert isinstance(alignment, c.Int)
    callee = f.intrinsic("llvm.assume", ir.VOID, [c.TRUE]).operands[0]
    bundle = pointer, c.i64(min(alignment.value, _LARGEST_ALIGNMENT)), *offset
    f.code[-1] = AlignmentAssumption(ir.VOID, "", "call", (callee, *bundle))
    return _as_result(f, expr, pointer)


def aligned(f: Frame, expr: BuiltinCall, direction: str) -> Value:
    value, boundary = arguments(f, expr)
    is_pointer = isinstance(value.type, ir.PointerType)
    integer = value.type.index_type if isinstance(value.type, ir.PointerType) else value.type
    mask = f.binary("sub", f.int_cast(boundary, integer, signed=False), c.number(integer, 1))
    if direction == "test":
        return f.compare("eq", f.binary("and", f.cast("ptrtoint", value, integer), mask), c.zero(integer))
    if direction == "up":
        value = (
            f.element_pointer(ir.I8, value, [mask], "inbounds ")
            if is_pointer
            else f.binary("add", value, mask)
        )
    kept = f.binary("xor", mask, c.number(integer, -1))
    if is_pointer:
        return f.intrinsic(f"llvm.ptrmask.{value.type.suffix}.{integer.suffix}", value.type, (value, kept))
    return f.binary("and", value, kept)


def alloca(f: Frame, expr: BuiltinCall) -> Value:
    size, *given = arguments(f, expr)
    align = given[0].value // 8 if given and isinstance(given[0], c.Int) else _ALLOCA_ALIGNMENT
    return _as_result(f, expr, f.add(f.new_alloca(ir.I8, align, "dynamic", size)))
