"""The intrinsic call that a builtin's row describes: its operands, their conversions and its result."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import Final

from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import AttrKind, AttrSet
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Constant, Value
from hipfront.sema.context import unsupported
from hipfront.target.calls import IntrinsicCall, Operand
from hipfront.target.vendors import Vendor
from hipfront.tree.expressions import BuiltinCall

_NAMED_TYPES: Final = {type.text: type for type in (ir.VOID, ir.METADATA, ir.PTR, *ir.FLOAT_TYPES.values())}
# The intrinsics that depend on the floating-point environment, and so take a pragma's flags.
_ROUNDED_NAMES: Final = """acos asin atan atan2 ceil cos cosh exp exp2 floor fma ldexp log log10 log2
    nearbyint pow rint round roundeven sin sinh sqrt tan tanh trunc"""
ROUNDED: Final = frozenset(_ROUNDED_NAMES.split())
_FILLERS: Final = {str(filler): filler for filler in c.Filler}


@cache
def read_type(vendor: Vendor, text: str) -> ir.Type:
    if text[0] == "{":
        return ir.literal_struct([read_type(vendor, member) for member in text[2:-2].split(", ")])
    if text[0] == "<":
        count, element = text[1:-1].split(" x ")
        return ir.vector_type(read_type(vendor, element), int(count))
    if text.startswith("ptr addrspace"):
        return ir.pointer_type(int(text.removeprefix("ptr addrspace(")[:-1]), vendor)
    return _NAMED_TYPES.get(text) or ir.int_type(int(text[1:]), vendor)


def _read_constant(type: ir.Type, text: str) -> Constant:
    if text in _FILLERS:
        return c.Filled(type, _FILLERS[text])
    digits = {"false": "0", "true": "1"}.get(text, text)
    is_integer = isinstance(type, ir.IntType) and digits.removeprefix("-").isdigit()
    return c.number(type, int(digits)) if is_integer else c.Literal(type, text)


@cache
def _read_attributes(text: str) -> AttrSet:
    found = []
    for match in re.finditer(r"(align|dereferenceable)[ (](\d+)\)?|\w+(\(.*?\))?", text):
        found.append(attrs.sized(AttrKind(match[1]), int(match[2])) if match[1] else attrs.verbatim(match[0]))
    return AttrSet(found)


def call_of(f: Frame, expr: BuiltinCall) -> IntrinsicCall:
    """The row's call, in the version of LLVM that was asked for."""
    builtin, version = expr.builtin, f.unit.options.llvm_version
    call = builtin.llvm22_call if version == 22 else builtin.call
    if call is None:
        error = unsupported(expr.at, f"with LLVM {version}, '{builtin.name}' is")
        raise error.note(None, f"it needs LLVM 23's intrinsic {builtin.intrinsic}")
    return call


def _converted(f: Frame, conversion: str, value: Value, type: ir.Type) -> Value:
    if conversion == "nonzero":
        return f.compare(Predicate.NE, value, c.zero(value.type))
    if conversion == "resource":
        return f.cast(Op.BITCAST, f.cast(Op.PTRTOINT, value, f.types.integer(128)), type)
    return f.cast(Op(conversion), value, type)


def _operand(f: Frame, call: IntrinsicCall, operand: Operand, expr: BuiltinCall) -> Value:
    if operand.argument is None:
        return _read_constant(read_type(f.module.vendor, operand.type), operand.constant)
    value = scalars.value_of(f, expr.arguments[operand.argument])
    if operand.conversion:
        return _converted(f, operand.conversion, value, read_type(f.module.vendor, operand.type))
    if operand.type == "ptr" and not call.intrinsic.endswith(".p0"):
        return f.in_space(value, ir.GENERIC)
    return value


def operands_of(f: Frame, call: IntrinsicCall, expr: BuiltinCall) -> list[Value]:
    """Those that the row gives, which are all but the ones that its lowering supplies."""
    return [_operand(f, call, o, expr) for o in call.operands if o.argument is not None or o.constant]


def invoke(f: Frame, call: IntrinsicCall, expr: BuiltinCall, operands: Sequence[Value]) -> Value:
    name = call.intrinsic
    if name.endswith(".p0") and operands and operands[0].type.suffix[:1] == "p":
        name = name.removesuffix("p0") + operands[0].type.suffix
    result = f.intrinsic(name, read_type(f.module.vendor, call.result), operands)
    if attributes := expr.builtin.result_attributes:
        result.result_attrs = _read_attributes(attributes)
    return f.cast(Op(call.conversion), result, f.types.value(expr.type)) if call.conversion else result


def plain_call(f: Frame, expr: BuiltinCall) -> Value:
    call = call_of(f, expr)
    operands = operands_of(f, call, expr)
    if len(operands) < len(expr.arguments):  # an argument that the intrinsic lacks may still have effects
        passed = {operand.argument for operand in call.operands}
        for index, argument in enumerate(expr.arguments):
            if index not in passed:
                scalars.value_of(f, argument)
    if call.intrinsic.split(".")[1] not in ROUNDED:
        return invoke(f, call, expr, operands)
    with f.pragma_flags():
        return invoke(f, call, expr, operands)


def members(f: Frame, whole: Value) -> list[Value]:
    assert isinstance(whole.type, ir.StructType)
    return [f.extract_value(whole, index) for index in range(len(whole.type.elements))]


def with_outputs(f: Frame, expr: BuiltinCall) -> Value:
    """The first member of the intrinsic's result. The others go where the last arguments point."""
    call = call_of(f, expr)
    operands = operands_of(f, call, expr)
    places = [lvalues.pointed_to(f, pointer) for pointer in expr.arguments[len(operands) :]]
    result, *outputs = members(f, invoke(f, call, expr, operands))
    for output, place in zip(outputs, places, strict=True):
        f.store(output, place.pointer, place.align)
    return result
