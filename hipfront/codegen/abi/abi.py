"""How functions and kernels take their arguments and return their results. A `Machine` has the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hipfront.codegen.abi import unions
from hipfront.ir import types as ir
from hipfront.sema.classes import special_members
from hipfront.sema.expressions import conversions
from hipfront.tree import types as t
from hipfront.tree.declarations import DESTRUCTOR, KERNEL, Field, Function, Record
from hipfront.tree.limits import exceeded
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type

if TYPE_CHECKING:
    from hipfront.codegen.unit import Unit

_LARGEST_ARGUMENT = (1 << 32) - 1

DIRECT = "direct"  # a scalar as it is
COERCED = "coerced"  # through memory, as another type
FLATTENED = "flattened"  # a struct, as an argument for each element
INDIRECT = "indirect"  # the address of the caller's copy
BY_REFERENCE = "byref"  # the address of something that the callee copies
BY_VALUE = "byval"  # the address of something that the call copies
IGNORED = "ignored"
_IN_MEMORY = frozenset((INDIRECT, BY_REFERENCE, BY_VALUE))


class Passing:
    __slots__ = ("attributes", "kind", "type")

    def __init__(self, kind: str, type: ir.Type, attributes: str = "") -> None:
        self.kind = kind
        self.type = type
        self.attributes = attributes  # empty or ending in a space


class Signature:
    def __init__(
        self, result: Passing, parameters: Sequence[Passing], this: str | None, variadic: bool
    ) -> None:
        self.result = result
        self.parameters = parameters
        self.this = this  # the attributes of `this`
        self.variadic = variadic
        self.result_type = result.type if result.kind in (DIRECT, COERCED) else ir.VOID
        self.uses_memory = False
        self.types: list[ir.Type] = []  # of the LLVM arguments
        self.attributes: list[str] = []  # of each of those
        leading = [result] if result.kind == INDIRECT else []
        if this is not None:
            leading.append(Passing(DIRECT, ir.PTR, this))
        for passing in (*leading, *parameters):
            if passing.kind == FLATTENED and isinstance(passing.type, ir.StructType):
                self.types += passing.type.elements
                self.attributes += [""] * len(passing.type.elements)
            elif passing.kind != IGNORED:
                self.types.append(passing.type)
                self.attributes.append(passing.attributes)
                self.uses_memory |= passing.kind in _IN_MEMORY


def is_empty_field(field: Field) -> bool:
    if field.is_padding or (isinstance(field.type, ArrayType) and field.type.count == 0):
        return True
    return (
        "no_unique_address" in field.attributes
        and isinstance(field.type, RecordType)
        and is_empty(field.type.record)
    )


def is_empty(record: Record) -> bool:
    return (
        not record.is_dynamic
        and all(is_empty(b.record) for b in record.bases)
        and all(map(is_empty_field, record.fields))
    )


def stays_in_memory(unit: Unit, record: Record) -> bool:
    """A class whose copying or destruction runs code keeps its address."""
    return not special_members.is_trivial_for(unit.s, record, special_members.COPIES)


def check_copied_size(unit: Unit, type: Type) -> None:
    """LLVM limits the size of what `byref` and `byval` name."""
    if type.size > _LARGEST_ARGUMENT:
        at = (t.record_of(type) or unit.s.globals).at
        raise exceeded(at, "size of a class that is passed by value", _LARGEST_ARGUMENT)


def by_elements(unit: Unit, type: Type) -> Passing:
    carrier = unions.carrier(unit.types, type)
    return Passing(FLATTENED if isinstance(carrier, ir.StructType) else COERCED, carrier)


def result_space(unit: Unit, type: Type) -> int:
    is_pinned = isinstance(type, RecordType) and stays_in_memory(unit, type.record)
    return ir.GENERIC if is_pinned else unit.machine.stack_space


def _pointee_attributes(unit: Unit, type: Type, dead: bool = False) -> str:
    """What a reference or `this` promises."""
    nonnull = "" if type.address_space else "nonnull "
    if isinstance(type, t.FunctionType) or not conversions.is_complete(unit.s, type, unit.s.globals.at):
        return nonnull + ("align 1 " if not isinstance(type, t.FunctionType) else "")
    size = (
        max(type.record.data_size, 1)
        if isinstance(type, RecordType) and not type.record.is_final
        else type.size
    )
    dead_on_return = (
        f"dead_on_return({max(type.record.data_size, 1)}) "
        if dead and isinstance(type, RecordType) and not is_empty(type.record)
        else ""
    )
    return f"{nonnull}align {type.align} {dead_on_return}" + (f"dereferenceable({size}) " if size else "")


def scalar(unit: Unit, type: Type, extend: bool = True, defined: bool = True) -> Passing:
    key = type, extend, defined
    return unit.scalars.get(key) or unit.scalars.setdefault(key, _scalar(unit, type, extend, defined))


def _scalar(unit: Unit, type: Type, extend: bool, defined: bool) -> Passing:
    lowered = unit.types.value(type)
    words = (
        "noundef "
        if defined and type.unqualified is not t.NULLPTR and not isinstance(type, t.OpaqueType)
        else ""
    )
    if isinstance(type, ReferenceType):
        words += _pointee_attributes(unit, type.referee)
    elif (
        extend
        and isinstance(lowered, ir.IntType)
        and (lowered.width < 32 or type.unqualified in (t.WCHAR, t.CHAR32))
    ):
        words += "signext " if t.is_signed(type) else "zeroext "
    elif lowered.is_floating:
        words += unit.float_attribute
    return Passing(DIRECT, lowered, words)


def _result(unit: Unit, type: Type, defined: bool) -> Passing:
    if type.unqualified is t.VOID:
        return Passing(IGNORED, ir.VOID)
    if not isinstance(type, RecordType):
        return scalar(unit, type, defined=defined)
    lowered = unit.types.value(type)
    if not stays_in_memory(unit, type.record) and (passing := unit.machine.class_result(unit, type)):
        return passing
    words = f"dead_on_unwind writable sret({lowered.text}) align {type.align} "
    return Passing(INDIRECT, ir.pointer_type(result_space(unit, type)), words)


def maybe_undefined(function: Function | None) -> list[int]:
    found = []
    for index, parameter in enumerate(function.parameters if function else ()):
        if "maybe_undef" in parameter.attributes:
            found.append(index)
    return found


def variadic_argument(unit: Unit, type: Type) -> Passing:
    return unit.machine.variadic_argument(
        unit, t.pointer_to(t.VOID) if type.unqualified is t.NULLPTR else type
    )


def signature(
    unit: Unit, type: t.FunctionType, function: Function | None, deleting: bool = False
) -> Signature:
    for part in (type.result, *type.parameters):
        if part.is_aggregate:
            conversions.require_complete(
                unit.s, part, function.at if function else unit.s.globals.at, "incomplete type"
            )
    this = None
    if function and function.record:
        this = "noundef " + _pointee_attributes(
            unit, function.record.type, dead=function.name == DESTRUCTOR and not deleting
        )
    if function and function.side == KERNEL:
        parameters = unit.machine.kernel_parameters(unit, function)
    else:
        parameters = unit.machine.parameters(unit, type.parameters, has_this=this is not None)
    for index in maybe_undefined(function):
        usual = parameters[index]
        parameters[index] = Passing(usual.kind, usual.type, usual.attributes.replace("noundef ", ""))
    is_c = function is not None and function.extern_c and not function.is_static
    return Signature(_result(unit, type.result, defined=not is_c), parameters, this, type.variadic)
