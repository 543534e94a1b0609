"""How AMDGPU functions and kernels take their arguments and return their results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..ir import types as ir
from ..sema import conversions, special_members
from ..tree import types as t
from ..tree.declarations import DESTRUCTOR, KERNEL, Field, Function, Record
from ..tree.types import ArrayType, RecordType, ReferenceType, Type, VectorType

if TYPE_CHECKING:
    from .unit import Unit

DIRECT = "direct"  # a scalar as it is
COERCED = "coerced"  # through memory, as another type
FLATTENED = "flattened"  # a struct, as an argument for each element
INDIRECT = "indirect"  # the address of the caller's copy
BY_REFERENCE = "byref"  # the address of something that the callee copies
IGNORED = "ignored"
_REGISTERS = 16


class Passing(NamedTuple):
    kind: str
    type: ir.Type
    attributes: str = ""  # empty or ending in a space


class Signature(NamedTuple):
    result: Passing
    parameters: Sequence[Passing]
    this: str | None  # the attributes of `this`
    variadic: bool

    @property
    def result_type(self) -> ir.Type:
        return self.result.type if self.result.kind in (DIRECT, COERCED) else ir.VOID

    def arguments(self) -> list[tuple[ir.Type, str]]:
        """The LLVM arguments and their attributes."""
        found = [self.result[1:]] if self.result.kind == INDIRECT else []
        if self.this is not None:
            found.append((ir.PTR, self.this))
        for kind, type, attributes in self.parameters:
            if kind == FLATTENED and isinstance(type, ir.StructType):
                found += [(element, "") for element in type.elements]
            elif kind != IGNORED:
                found.append((type, attributes))
        return found


def _is_empty_field(field: Field) -> bool:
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
        and all(map(_is_empty_field, record.fields))
    )


def _single_element(type: Type) -> Type | None:
    """The one scalar that a class wraps."""
    if not isinstance(type, RecordType):
        return None
    parts: list[Type] = [base.type for base in type.record.bases if not is_empty(base.record)]
    parts += [field.type for field in type.record.fields if not _is_empty_field(field)]
    if len(parts) != 1:
        return None
    inner = parts[0]
    while isinstance(inner, ArrayType) and inner.count == 1:
        inner = inner.element
    element = _single_element(inner) if inner.is_aggregate else inner
    return element if element and element.size == type.size else None


def _registers(type: Type) -> int:
    if isinstance(type, VectorType):
        return (type.lanes + 1) // 2 if type.element.size == 2 else (type.element.size + 3) // 4 * type.lanes
    if isinstance(type, RecordType):
        return sum(_registers(field.type) for field in type.record.fields)
    return (type.size + 3) // 4


def _has_flexible_array(record: Record) -> bool:
    return (
        bool(record.fields) and isinstance(last := record.fields[-1].type, ArrayType) and last.count is None
    )


def stays_in_memory(unit: Unit, record: Record) -> bool:
    """A class whose copying or destruction runs code keeps its address."""
    return not special_members.is_trivial_for(unit.s, record, special_members.COPIES)


def result_space(unit: Unit, type: Type) -> int:
    return ir.GENERIC if isinstance(type, RecordType) and stays_in_memory(unit, type.record) else ir.PRIVATE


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


def _scalar(unit: Unit, type: Type, extend: bool = True, defined: bool = True) -> Passing:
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


def _small_class(unit: Unit, type: RecordType) -> Passing | None:
    """The rules that arguments and results share."""
    if is_empty(type.record):
        return Passing(IGNORED, ir.VOID)
    if element := _single_element(type):
        return Passing(COERCED, unit.types.value(element))
    if type.size > 8 or _has_flexible_array(type.record):
        return None
    return Passing(
        COERCED, ir.I16 if type.size <= 2 else ir.I32 if type.size <= 4 else ir.array_type(ir.I32, 2)
    )


def _result(unit: Unit, type: Type, defined: bool) -> Passing:
    if type.unqualified is t.VOID:
        return Passing(IGNORED, ir.VOID)
    if not isinstance(type, RecordType):
        return _scalar(unit, type, defined=defined)
    lowered = unit.types.value(type)
    if not stays_in_memory(unit, type.record):
        if small := _small_class(unit, type):
            return small
        if _registers(type) <= _REGISTERS and not _has_flexible_array(type.record):
            return Passing(COERCED, lowered)
    words = f"dead_on_unwind writable sret({lowered.text}) align {type.align} "
    return Passing(INDIRECT, ir.pointer_type(result_space(unit, type)), words)


def _by_reference(unit: Unit, type: Type, space: int) -> Passing:
    return Passing(
        BY_REFERENCE,
        ir.pointer_type(space),
        f"noundef byref({unit.types.value(type).text}) align {type.align} ",
    )


def _kernel_parameter(unit: Unit, type: Type) -> Passing:
    element = _single_element(type) or type
    if element.is_aggregate:
        return _by_reference(unit, type, ir.CONSTANT)
    passing = (
        _scalar(unit, type, extend=False) if element is type else Passing(COERCED, unit.types.value(element))
    )
    if passing.type is not ir.PTR:
        return passing
    return Passing(COERCED, ir.pointer_type(ir.GLOBAL), passing.attributes)


def _parameters(unit: Unit, types: Sequence[Type], free: int) -> list[Passing]:
    found = []
    for type in types:
        if not isinstance(type, RecordType):
            passing, used = _scalar(unit, type), _registers(type)
        elif stays_in_memory(unit, type.record):
            dies = special_members.is_trivial_for(unit.s, type.record, (DESTRUCTOR,))
            passing, used = (
                Passing(INDIRECT, ir.PRIVATE_PTR, f"noundef align {type.align} {'dead_on_return ' * dies}"),
                0,
            )
        elif small := _small_class(unit, type):
            passing, used = (
                small,
                0 if small.kind == IGNORED or _single_element(type) else (type.size + 3) // 4,
            )
        elif 0 < free >= _registers(type):
            passing, used = Passing(FLATTENED, unit.types.value(type)), _registers(type)
        else:
            passing, used = _by_reference(unit, type, ir.PRIVATE), 0
        found.append(passing)
        free = max(free - used, 0)
    return found


def maybe_undefined(function: Function | None) -> list[int]:
    parameters = function.parameters if function else ()
    return [index for index, parameter in enumerate(parameters) if "maybe_undef" in parameter.attributes]


def variadic_argument(unit: Unit, type: Type) -> Passing:
    type = t.pointer_to(t.VOID) if type.unqualified is t.NULLPTR else type
    return (
        Passing(COERCED, unit.types.value(type)) if type.is_aggregate else _scalar(unit, type, extend=False)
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
        parameters = [_kernel_parameter(unit, parameter) for parameter in type.parameters]
    else:
        parameters = _parameters(unit, type.parameters, _REGISTERS - (this is not None))
    for index in maybe_undefined(function):
        parameters[index] = parameters[index]._replace(
            attributes=parameters[index].attributes.replace("noundef ", "")
        )
    is_c = function is not None and function.extern_c and not function.is_static
    return Signature(_result(unit, type.result, defined=not is_c), parameters, this, type.variadic)
