"""Variables with static storage, string literals, and other constants in the module."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.codegen import constants, linkage, managed
from hipfront.codegen.mangling import mangling
from hipfront.ir import constants as c
from hipfront.ir import folding
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.module import Linkage
from hipfront.ir.operations import Op
from hipfront.ir.values import Constant
from hipfront.options import Host
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import attribute_checks, attributes, static_storage
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.target.vendors import NVPTX
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Record, Variable
from hipfront.tree.expressions import Construct, Expr, FullExpression, StringLiteral
from hipfront.tree.kinds import MemorySpace, SpecializationKind

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_SPACES: Final = {"device": ir.GLOBAL, "constant": ir.CONSTANT, "shared": ir.SHARED}


def alignment(unit: CodeGenModule, variable: Variable) -> int:
    type = variable.type
    if variable.align or not isinstance(type, t.ArrayType):
        return variable.align or type.align
    if not unit.options.has_host or unit.options.host is Host.WINDOWS:
        return type.align
    large = unit.machine.driver_array_align
    return max(type.align, large) if type.size >= large else type.align


@recursive
def _has_mutable(record: Record | None) -> bool:
    parts = record.parts if record else []
    return any(getattr(part, "is_mutable", False) or _has_mutable(t.record_of(part.type)) for part in parts)


def _is_read_only(variable: Variable) -> bool:
    is_const = variable.type.qualifiers & t.CONST or isinstance(variable.type, t.ReferenceType)
    return bool(is_const) and not _has_mutable(t.record_of(variable.type)) and not variable.destructor


def _space(unit: CodeGenModule, variable: Variable) -> int:
    """A constant that says nothing else is in constant memory."""
    if not variable.parent:
        return unit.machine.table_space  # the value of a template parameter
    if variable.type.qualifiers & t.SPACE:
        return variable.type.address_space
    if variable.space == MemorySpace.DEVICE and isinstance(variable.parent, Function):
        return ir.GLOBAL
    if (
        variable.space in (MemorySpace.NONE, MemorySpace.DEVICE)
        and _is_read_only(variable)
        and (variable.initializer or variable.deferred or variable.is_constexpr)
    ):
        return ir.CONSTANT
    return _SPACES.get(variable.space, ir.GLOBAL)


def is_on_device(unit: CodeGenModule, variable: Variable) -> bool:
    """A constant is on both sides unless it says otherwise."""
    if variable.linkage_request == SpecializationKind.EXPLICIT:
        instantiation.require_initializer(unit.s, variable)
    if variable.space or not variable.is_defined:
        return variable.is_defined
    return (
        _is_read_only(variable)
        and bool(variable.is_constexpr or variable.type.qualifiers & t.CONST)
        and variable.initializer is not None
        and static_storage.has_device_value(unit.s, variable)
    )


def declare(unit: CodeGenModule, variable: Variable) -> m.GlobalVariable:
    if variable not in unit.variables:
        attribute_checks.refuse_unsupported(variable)
        if variable.is_thread_local:
            raise unsupported(variable.at, "a thread-local variable in device memory is")
        instantiation.require_initializer(unit.s, variable, and_definition=True)
        name = mangling.symbol(unit, variable)
        if managed.is_managed(variable):
            name += managed.SUFFIX
        existing = unit.module.globals.get(name)
        if not isinstance(existing, (m.GlobalVariable, type(None))):
            raise SourceError(variable.at, f"'{name}' is already the name of a function")
        value = unit.variables[variable] = existing or m.GlobalVariable(
            unit.module, name, unit.types.memory(variable.type), _space(unit, variable)
        )
        value.align = alignment(unit, variable) if variable.parent else None
        value.global_constant = _is_read_only(variable) and variable.space != MemorySpace.SHARED
        linkage.apply(unit, variable, value, defined=False)
        if variable.is_defined and linkage.of_source(variable) is not linkage.SourceLinkage.ELSEWHERE:
            define(unit, variable, value)
        elif not variable.is_defined and isinstance(variable.parent, Record) and value.global_constant:
            _show_value(unit, variable, value)
    return unit.variables[variable]


def _show_value(unit: CodeGenModule, member: Variable, value: m.GlobalVariable) -> None:
    """A constant member with an initialiser but no definition is another file's, and its value is known."""
    if member.initializer and (cell := static_storage.initial_value(unit.s, member)):
        value.initial_value = constants.in_memory(unit, cell.value, member.type)
        value.value_type, value.linkage_type = value.initial_value.type, Linkage.AVAILABLE_EXTERNALLY


def _is_trivially_constructed(value: Expr) -> bool:
    while isinstance(value, FullExpression):
        value = value.operand
    return isinstance(value, Construct) and not value.constructor


@recursive
def define(unit: CodeGenModule, variable: Variable, value: m.GlobalVariable) -> None:
    is_filled_in = "loader_uninitialized" in variable.attributes or attributes.is_texture_or_surface(
        variable.type
    )
    if variable.space == MemorySpace.SHARED or is_filled_in:
        value.initial_value = c.undef(unit.types.memory(variable.type))
    elif not variable.initializer or _is_trivially_constructed(variable.initializer):
        value.initial_value = constants.null(unit, variable.type)
    else:
        cell = static_storage.initial_value(unit.s, variable)
        if not cell:
            raise SourceError(
                variable.at, f"'{variable.name}' is used in device code, but is not initialized by a constant"
            )
        value.initial_value = constants.in_memory(unit, cell.value, variable.type)
    value.value_type = value.initial_value.type
    value.global_constant |= variable.space == MemorySpace.CONSTANT
    linkage.apply(unit, variable, value, defined=True)
    if section := variable.attributes.get("section"):
        value.section = attributes.text(section)
    value.externally_initialized = (
        _is_seen_by_host(variable, value) and not variable.type.qualifiers & t.CONST
    )


def _is_seen_by_host(variable: Variable, value: m.GlobalVariable) -> bool:
    is_plain_constant = not variable.space and (
        variable.is_constexpr and not variable.linkage_request
        if variable.template
        else isinstance(variable.parent, Record) and variable.type.qualifiers & t.CONST != 0
    )
    is_on_device = variable.space in (MemorySpace.DEVICE, MemorySpace.CONSTANT) or is_plain_constant
    is_reachable = variable.is_used_by_host or not isinstance(variable.parent, Function)
    return is_on_device and is_reachable and not value.is_local


def kept_alive(unit: CodeGenModule) -> list[m.GlobalValue]:
    """Asked at the end, when the instantiations that may use a variable exist."""
    return managed.kept_alive(unit) + [
        value
        for variable, value in unit.variables.items()
        if value.initial_value
        and variable.is_defined
        and (
            "used" in variable.attributes
            or variable.is_used_by_host
            or (_is_seen_by_host(variable, value) and not variable.is_inline and variable.is_used)
        )
    ]


def address_of(unit: CodeGenModule, variable: Variable) -> Constant:
    """In the address space of its type."""
    if unit.target.vendor is NVPTX and attributes.is_texture_or_surface(variable.type):
        raise unsupported(variable.at, "on NVIDIA's chips, using a texture or surface reference is")
    if managed.is_managed(variable):
        raise unsupported(variable.at, "the address of a '__managed__' variable in a constant is")
    variable.is_used = True  # sema marks only device variables, since a constant's use may fold away
    return in_space(unit, declare(unit, variable), variable.type.address_space)


def in_space(unit: CodeGenModule, value: Constant, space: int) -> Constant:
    type = unit.module.pointer(space)
    return value if value.type is type else folding.cast(Op.ADDRSPACECAST, value, type) or value


def private_constant(unit: CodeGenModule, name: str, constant: Constant, align: int) -> m.GlobalVariable:
    value = m.GlobalVariable(
        unit.module,
        unit.module.unique_name(name, unit.module.globals),
        constant.type,
        unit.machine.literal_space,
    )
    value.initial_value, value.align = constant, align
    value.linkage_type, value.unnamed_addr, value.global_constant = Linkage.PRIVATE, True, True
    return value


def string(unit: CodeGenModule, literal: StringLiteral) -> Constant:
    type = literal.type
    assert isinstance(type, t.ArrayType)
    element = unit.types.memory(type.element)
    units = (*literal.units, *[0] * ((type.count or 0) - len(literal.units)))
    if (element.size, units) not in unit.strings:
        constant = c.aggregate(unit.types.memory(type), [c.number(element, code) for code in units])
        unit.strings[element.size, units] = in_space(
            unit, private_constant(unit, ".str", constant, type.align), ir.GENERIC
        )
    return unit.strings[element.size, units]
