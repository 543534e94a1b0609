"""Calls of builtins, as their rows in the tables say."""

from __future__ import annotations

from functools import cache

from ..ir import constants as c
from ..ir import types as ir
from ..ir.constants import Value
from ..sema import builtins as rules
from ..sema.context import unsupported
from ..target.calls import Operand
from ..tree.expressions import BuiltinCall
from ..sema import generic as generic_rules
from . import attributes, generic, scalars
from .frame import Frame

_NAMED_TYPES = {type.text: type for type in (ir.VOID, ir.METADATA, ir.PTR, *ir.FLOAT_TYPES.values())}


@cache
def read_type(text: str) -> ir.Type:
    if text[0] == "<":
        count, element = text[1:-1].split(" x ")
        return ir.vector_type(read_type(element), int(count))
    if text.startswith("ptr addrspace"):
        return ir.pointer_type(int(text.removeprefix("ptr addrspace(")[:-1]))
    return _NAMED_TYPES.get(text) or ir.int_type(int(text[1:]))


def _operand(f: Frame, operand: Operand, expr: BuiltinCall) -> Value:
    if operand.argument is None:
        return c.Constant(read_type(operand.type), operand.constant)
    value = scalars.value_of(f, expr.arguments[operand.argument])
    return f.cast(operand.conversion, value, read_type(operand.type)) if operand.conversion else value


def emit(f: Frame, expr: BuiltinCall) -> Value:
    builtin, target = expr.builtin, attributes.target_of(f.unit, f.decl)
    if not target.has(builtin.features):
        raise rules.unavailable(target, builtin, expr.at)
    if generic_rules.is_generic(builtin):
        return generic.emit(f, expr)
    return plain_call(f, expr)


def plain_call(f: Frame, expr: BuiltinCall) -> Value:
    builtin = expr.builtin
    call = builtin.call
    if builtin.lowering or not call:
        raise unsupported(expr.at, f"'{builtin.name}' is")
    result = f.intrinsic(
        call.intrinsic, read_type(call.result), [_operand(f, o, expr) for o in call.operands]
    )
    return f.cast(call.conversion, result, f.types.value(expr.type)) if call.conversion else result
