"""How functions and kernels take their arguments and return their results. A `Machine` has the rest."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from hipfront.codegen import promises
from hipfront.codegen.abi import unions
from hipfront.ir import attributes as attrs
from hipfront.ir import types as ir
from hipfront.ir.attributes import NO_ATTRS, Attr, AttrKind, AttrSet
from hipfront.sema.classes import special_members
from hipfront.sema.expressions import allocation, conversions
from hipfront.source.stack import recursive
from hipfront.tree import types as t
from hipfront.tree.declarations import ALLOCATORS, DESTRUCTOR, KERNEL, Field, Function, Record
from hipfront.tree.limits import exceeded
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_LARGEST_ARGUMENT: Final = (1 << 32) - 1


class Way(Enum):
    DIRECT = auto()  # a scalar as it is
    COERCED = auto()  # through memory, as another type
    FLATTENED = auto()  # a struct, as an argument for each element
    INDIRECT = auto()  # the address of the caller's copy
    BY_REFERENCE = auto()  # the address of something that the callee copies
    BY_VALUE = auto()  # the address of something that the call copies
    IGNORED = auto()


_IN_MEMORY: Final = (Way.INDIRECT, Way.BY_REFERENCE, Way.BY_VALUE)


class Passing:
    def __init__(self, kind: Way, type: ir.Type, attributes: AttrSet = NO_ATTRS) -> None:
        self.kind = kind
        self.type = type
        self.attributes = attributes


class FunctionInfo:
    def __init__(
        self, result: Passing, parameters: Sequence[Passing], this: AttrSet | None, variadic: bool
    ) -> None:
        self.result = result
        self.parameters = parameters
        self.this = this  # the attributes of `this`
        self.variadic = variadic
        self.result_type: ir.Type = result.type if result.kind in (Way.DIRECT, Way.COERCED) else ir.VOID
        self.uses_memory = False
        self.types: list[ir.Type] = []  # of the LLVM arguments
        attributes: list[AttrSet] = []
        leading = [result] if result.kind is Way.INDIRECT else []
        if this is not None:
            leading.append(Passing(Way.DIRECT, ir.PTR, this))
        for passing in (*leading, *parameters):
            if passing.kind is Way.FLATTENED and isinstance(passing.type, ir.StructType):
                self.types += passing.type.elements
                attributes += [passing.attributes] * len(passing.type.elements)
            elif passing.kind is not Way.IGNORED:
                self.types.append(passing.type)
                attributes.append(passing.attributes)
                self.uses_memory |= passing.kind in _IN_MEMORY
        self.attributes = tuple(attributes)  # of each LLVM argument


def is_aggregate(type: Type) -> bool:
    """A complex number and a pointer to a member function are passed as a class of two members is."""
    return (
        type.is_aggregate
        or isinstance(type, t.ComplexType)
        or (isinstance(type, t.MemberPointerType) and type.to_function)
    )


def is_empty_field(field: Field) -> bool:
    if field.is_padding or (isinstance(field.type, ArrayType) and field.type.count == 0):
        return True
    return (
        "no_unique_address" in field.attributes
        and isinstance(field.type, RecordType)
        and is_empty(field.type.record)
    )


@recursive
def is_empty(record: Record) -> bool:
    return (
        not record.is_dynamic
        and all(is_empty_field(field) for field in record.fields)
        and all(is_empty(b.record) for b in record.bases)
    )


def stays_in_memory(unit: CodeGenModule, record: Record) -> bool:
    """A class whose copying or destruction runs code keeps its address."""
    return not special_members.is_trivial_for(unit.s, record, special_members.COPIES)


def copied(unit: CodeGenModule, kind: AttrKind, type: Type, lowered: ir.Type) -> AttrSet:
    """The attributes of a `byref` or `byval` argument, of which LLVM limits the size."""
    if type.size > _LARGEST_ARGUMENT:
        at = (t.record_of(type) or unit.s.globals).at
        raise exceeded(at, "size of a class that is passed by value", _LARGEST_ARGUMENT)
    return AttrSet([attrs.NOUNDEF, attrs.typed(kind, lowered), attrs.sized(AttrKind.ALIGN, type.align)])


def by_elements(unit: CodeGenModule, type: Type) -> Passing:
    carrier = unions.carrier(unit.types, type)
    return Passing(Way.FLATTENED if isinstance(carrier, ir.StructType) else Way.COERCED, carrier)


def result_space(unit: CodeGenModule, type: Type) -> int:
    is_pinned = isinstance(type, RecordType) and stays_in_memory(unit, type.record)
    return ir.GENERIC if is_pinned else unit.machine.stack_space


def _pointee_attributes(unit: CodeGenModule, type: Type, dead: bool = False) -> list[Attr]:
    """What a reference or `this` promises."""
    found = [] if type.address_space else [attrs.NONNULL]
    if isinstance(type, t.FunctionType):
        return found
    if not conversions.is_complete(unit.s, type, unit.s.globals.at):
        return [*found, attrs.sized(AttrKind.ALIGN, 1)]
    found.append(attrs.sized(AttrKind.ALIGN, t.pointee_align(type)))
    size = type.size
    if isinstance(type, RecordType):
        own_size = max(type.record.data_size, 1)
        size = size if type.record.is_final else own_size
        if dead and not is_empty(type.record) and not type.record.virtual_bases:
            found.append(attrs.sized(AttrKind.DEAD_ON_RETURN, own_size))
    return [*found, attrs.sized(AttrKind.DEREFERENCEABLE, size)] if size else found


def _this_attributes(unit: CodeGenModule, type: Type, dead: bool) -> AttrSet:
    found = unit.this_attributes.get((type, dead))
    if found is None:
        found = attrs.shared_set(attrs.NOUNDEF, *_pointee_attributes(unit, type, dead))
        unit.this_attributes[type, dead] = found
    return found


def scalar(unit: CodeGenModule, type: Type, extend: bool = True, defined: bool = True) -> Passing:
    key = type, extend, defined
    return unit.scalars.get(key) or unit.scalars.setdefault(key, _scalar(unit, type, extend, defined))


def _scalar(unit: CodeGenModule, type: Type, extend: bool, defined: bool) -> Passing:
    lowered = unit.types.value(type)
    found = (
        [attrs.NOUNDEF]
        if defined
        and type.unqualified is not t.NULLPTR
        and not isinstance(type, (t.OpaqueType, t.MemberPointerType))
        else []
    )
    if isinstance(type, ReferenceType):
        found += _pointee_attributes(unit, type.referee)
    elif (
        extend
        and isinstance(lowered, ir.IntType)
        and (lowered.width < 32 or type.unqualified in (t.WCHAR, t.CHAR32))
    ):
        found.append(attrs.SIGNEXT if t.is_signed(type) else attrs.ZEROEXT)
    elif lowered.is_floating:
        found += unit.float_attributes
    return Passing(Way.DIRECT, lowered, attrs.shared_set(*found))


def _result(unit: CodeGenModule, type: Type, defined: bool) -> Passing:
    if type.unqualified is t.VOID:
        return Passing(Way.IGNORED, ir.VOID)
    if isinstance(type, t.ComplexType):
        own = scalar(unit, type.element, defined=defined).attributes
        return Passing(Way.COERCED, unit.machine.complex_carrier(unit, type), own.minus(AttrKind.NOFPCLASS))
    if not isinstance(type, RecordType):
        return scalar(unit, type, defined=defined)
    lowered = unit.types.value(type)
    if not stays_in_memory(unit, type.record) and (passing := unit.machine.class_result(unit, type)):
        return passing
    own = attrs.aligned(type.align).plus(
        attrs.DEAD_ON_UNWIND, attrs.WRITABLE, attrs.typed(AttrKind.SRET, lowered)
    )
    return Passing(Way.INDIRECT, unit.module.pointer(result_space(unit, type)), own)


def maybe_undefined(function: Function | None) -> list[int]:
    found = []
    for index, parameter in enumerate(function.parameters if function else ()):
        if "maybe_undef" in parameter.attributes:
            found.append(index)
    return found


def variadic_argument(unit: CodeGenModule, type: Type) -> Passing:
    return unit.machine.variadic_argument(
        unit, t.pointer_to(t.VOID) if type.unqualified is t.NULLPTR else type
    )


def table_of_tables_type(unit: CodeGenModule) -> Type:
    """Of the VTT, which follows `this` in the constructors and destructor of a base with virtual bases."""
    space = t.space_qualifier(ir.GLOBAL, unit.target.vendor)
    return t.pointer_to(t.pointer_to(t.VOID).qualified(space))


def returns_new_memory(function: Function) -> bool:
    return (
        function.name in ALLOCATORS
        and allocation.is_allocating(function)
        and allocation.is_replaceable(function)
    )


def signature(
    unit: CodeGenModule,
    type: t.FunctionType,
    function: Function | None,
    deleting: bool = False,
    owner: Type | None = None,
) -> FunctionInfo:
    for part in (type.result, *type.parameters):
        if part.is_aggregate:
            conversions.require_complete(
                unit.s, part, function.at if function else unit.s.globals.at, "incomplete type"
            )
    this = _this_attributes(unit, owner, dead=False) if owner else None
    if function and function.record:
        this = _this_attributes(unit, function.record.type, dead=function.name == DESTRUCTOR and not deleting)
    if function and function.side == KERNEL:
        parameters = unit.machine.kernel_parameters(unit, function)
    else:
        parameters = unit.machine.parameters(unit, type.parameters, has_this=this is not None)
    for index in maybe_undefined(function):
        usual = parameters[index]
        parameters[index] = Passing(usual.kind, usual.type, usual.attributes.minus(AttrKind.NOUNDEF))
    is_c = function is not None and function.extern_c and not function.is_static
    result = _result(unit, type.result, defined=not is_c)
    if function:
        result = promises.of_result(function, result)
        promises.mark_unescaping(function, parameters)
    if function and returns_new_memory(function) and not type.noexcept:
        result = Passing(result.kind, result.type, result.attributes.plus(attrs.NONNULL))
    return FunctionInfo(result, parameters, this, type.variadic)
