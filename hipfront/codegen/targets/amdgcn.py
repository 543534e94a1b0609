"""AMD's GPUs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from hipfront.codegen.abi import abi, unions
from hipfront.codegen.abi.abi import Passing
from hipfront.codegen.classes import records
from hipfront.codegen.targets.machine import Machine, Merging, ModuleFlag
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import Attr, AttrKind
from hipfront.ir.metadata import Attachment, Attachments, MetadataKind
from hipfront.ir.operations import AtomicOp, Convention
from hipfront.ir.values import Value
from hipfront.options import Language, Options
from hipfront.sema.classes import special_members
from hipfront.sema.declarations import attributes as rules
from hipfront.source.integers import ceiling_quotient
from hipfront.source.stack import deeper
from hipfront.target.chips import Target
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.kinds import SpecialMember
from hipfront.tree.statements import Asm
from hipfront.tree.types import ArrayType, ComplexType, RecordType, Type, VectorType

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import CodeGenModule

_REGISTERS: Final = 16  # for the arguments of a function, and for its result
_REGION: Final = 2  # the address space of GDS
_MEMORY_PROMISES: Final = {
    "fine_grained_memory": MetadataKind.NO_FINE_GRAINED_MEMORY,
    "remote_memory": MetadataKind.NO_REMOTE_MEMORY,
}
_NUMBERED: Final = {
    "amdgpu_waves_per_eu": "amdgpu-waves-per-eu",
    "amdgpu_num_sgpr": "amdgpu-num-sgpr",
    "amdgpu_num_vgpr": "amdgpu-num-vgpr",
    "amdgpu_flat_work_group_size": "amdgpu-flat-work-group-size",
    "amdgpu_max_num_work_groups": "amdgpu-max-num-workgroups",
}


def _single_element(type: RecordType) -> Type | None:
    """The one scalar that a class wraps."""
    parts: list[Type] = [base.type for base in type.record.bases if not abi.is_empty(base.record)]
    parts += [field.type for field in type.record.fields if not abi.is_empty_field(field)]
    if len(parts) != 1:
        return None
    inner = parts[0]
    while isinstance(inner, ArrayType) and inner.count == 1:
        inner = inner.element
    element = None if abi.is_aggregate(inner) else inner
    if isinstance(inner, RecordType):
        element = deeper(4, _single_element, inner)
    return element if element and element.size == type.size else None


def _registers(type: Type) -> int:
    if isinstance(type, VectorType):
        return (
            (type.lanes + 1) // 2
            if type.element.size == 2
            else ceiling_quotient(type.element.size, 4) * type.lanes
        )
    if isinstance(type, RecordType):
        return sum([deeper(4, _registers, field.type) for field in type.record.fields])
    return ceiling_quotient(type.size, 4)


def _small_class(unit: CodeGenModule, type: RecordType) -> Passing | None:
    """The rules that arguments and results share."""
    if abi.is_empty(type.record):
        return Passing(abi.Way.IGNORED, ir.VOID)
    if element := _single_element(type):
        return Passing(abi.Way.COERCED, unit.types.value(element))
    if type.size > 8 or records.has_flexible_array(type.record):
        return None
    return Passing(
        abi.Way.COERCED, ir.I16 if type.size <= 2 else ir.I32 if type.size <= 4 else ir.array_type(ir.I32, 2)
    )


def _by_reference(unit: CodeGenModule, type: Type, space: int) -> Passing:
    attributes = abi.copied(unit, AttrKind.BYREF, type, unit.types.value(type))
    return Passing(abi.Way.BY_REFERENCE, ir.pointer_type(space), attributes)


def _kernel_parameter(unit: CodeGenModule, type: Type) -> Passing:
    element = (_single_element(type) if isinstance(type, RecordType) else None) or type
    if abi.is_aggregate(element):
        return _by_reference(unit, type, ir.CONSTANT)
    passing = (
        abi.scalar(unit, type, extend=False)
        if element is type
        else Passing(abi.Way.COERCED, unit.types.value(element))
    )
    if passing.type is not ir.PTR or unit.options.language != Language.HIP:
        return passing
    return Passing(abi.Way.COERCED, ir.pointer_type(ir.GLOBAL), passing.attributes)


def _parameters(unit: CodeGenModule, types: Sequence[Type], free: int) -> list[Passing]:
    found = []
    for type in types:
        if not abi.is_aggregate(type):
            passing, used = abi.scalar(unit, type), _registers(type)
        elif isinstance(type, RecordType) and abi.stays_in_memory(unit, type.record):
            dies = special_members.is_trivial_for(unit.s, type.record, (SpecialMember.DESTRUCTOR,))
            attributes = attrs.aligned(type.align).plus(
                attrs.NOUNDEF, *([attrs.DEAD_ON_RETURN] if dies else [])
            )
            passing, used = Passing(abi.Way.INDIRECT, ir.pointer_type(ir.PRIVATE), attributes), 0
        elif isinstance(type, RecordType) and (small := _small_class(unit, type)):
            passing, used = (
                small,
                0
                if small.kind is abi.Way.IGNORED or _single_element(type)
                else ceiling_quotient(type.size, 4),
            )
        elif isinstance(type, ComplexType) and (type.size <= 8 or free >= _registers(type)):
            carrier = unit.machine.complex_carrier(unit, type)
            way = abi.Way.FLATTENED if isinstance(carrier, ir.StructType) else abi.Way.COERCED
            passing, used = Passing(way, carrier, attrs.AttrSet([attrs.NOUNDEF])), _registers(type)
        elif 0 < free >= _registers(type):
            passing, used = abi.by_elements(unit, type), _registers(type)
        else:
            passing, used = _by_reference(unit, type, ir.PRIVATE), 0
        found.append(passing)
        free = max(free - used, 0)
    return found


def _launch_limits(unit: CodeGenModule, function: Function) -> list[Attr]:
    numbers = {name: rules.integers(a) for name, a in function.attributes.items() if name in _NUMBERED}
    if unit.options.language == Language.HIP:
        numbers.setdefault("amdgpu_flat_work_group_size", [1, unit.options.max_threads_per_block])
    if groups := numbers.get("amdgpu_max_num_work_groups"):
        groups += [1] * (3 - len(groups))
    return [_limit(_NUMBERED[name], *values) for name, values in numbers.items() if values[0]]


@lru_cache
def _limit(key: str, *values: int) -> Attr:
    return attrs.string(key, ",".join([str(value) for value in values if value]))


def _cluster_shape(kernel: Function) -> list[Attr]:
    if written := kernel.attributes.get("cluster_dims"):
        sizes = [*rules.integers(written), 1, 1][:3]
        return [attrs.string("amdgpu-cluster-dims", ",".join([str(size) for size in sizes]))]
    return [attrs.string("amdgpu-cluster-dims", "0,0,0")] if "no_cluster" in kernel.attributes else []


class Amdgcn(Machine):
    def __init__(self) -> None:
        self.kernel_convention = Convention.AMDGPU_KERNEL
        self.grid_constant = ()
        self.shared_memory = "local memory"
        self.stack_space, self.literal_space, self.table_space = ir.PRIVATE, ir.CONSTANT, ir.GLOBAL
        # Address 0 is a valid one in these.
        self.cast_null_spaces = self.nonzero_null_spaces = (ir.SHARED, ir.PRIVATE, _REGION)
        self.whole_triple = 12
        self.counts_in_zero = False
        self.bfloat_as_float = False
        self.driver_array_align = 16  # the x86-64 host's rule
        self.scope_names = {}

    def complex_carrier(self, unit: CodeGenModule, type: Type) -> ir.Type:
        return ir.array_type(ir.I32, 2) if type.size <= 8 else unit.types.value(type)

    def class_result(self, unit: CodeGenModule, type: RecordType) -> Passing | None:
        if small := _small_class(unit, type):
            return small
        fits = _registers(type) <= _REGISTERS and not records.has_flexible_array(type.record)
        return Passing(abi.Way.COERCED, unions.carrier(unit.types, type)) if fits else None

    def parameters(self, unit: CodeGenModule, types: Sequence[Type], has_this: bool) -> list[Passing]:
        return _parameters(unit, types, _REGISTERS - has_this)

    def kernel_parameters(self, unit: CodeGenModule, kernel: Function) -> list[Passing]:
        return [_kernel_parameter(unit, type) for type in kernel.type.parameters]

    def variadic_argument(self, unit: CodeGenModule, type: Type) -> Passing:
        if type.is_aggregate:
            return Passing(abi.Way.COERCED, unions.carrier(unit.types, type))
        return abi.scalar(unit, type, extend=False)

    def kernel_attributes(self, unit: CodeGenModule, kernel: Function) -> list[Attr]:
        return _launch_limits(unit, kernel) + _cluster_shape(kernel)

    def block_sizes(self, unit: CodeGenModule, kernel: Function) -> tuple[int, int] | None:
        written = kernel.attributes.get("amdgpu_flat_work_group_size")
        least, most = rules.integers(written) if written else (1, unit.options.max_threads_per_block)
        return (least, most) if most else None

    def module_flags(self, options: Options, target: Target) -> list[ModuleFlag]:
        version = options.code_object_version
        flags = [ModuleFlag(Merging.ERROR, "amdhsa_code_object_version", version * 100)] if version else []
        if options.language == Language.HIP:
            flags.append(ModuleFlag(Merging.ERROR, "amdgpu_printf_kind", options.printf_kind))
        return flags

    def atomic_metadata(
        self, f: Frame, operation: AtomicOp | None, type: ir.Type, avoids_stack: bool
    ) -> Attachments:
        allowed, found = f.float_options.atomic, []
        promises = [kind for name, kind in _MEMORY_PROMISES.items() if operation and name not in allowed]
        if "ignore_denormal_mode" in allowed and operation is AtomicOp.FADD and type is ir.FLOAT:
            promises.append(MetadataKind.IGNORE_DENORMAL_MODE)
        if avoids_stack:
            stack = f.module.node(c.i32(ir.PRIVATE), c.i32(ir.PRIVATE + 1))
            found.append(Attachment(MetadataKind.NOALIAS_ADDRSPACE, stack))
        return tuple(found + [Attachment(kind, f.module.node()) for kind in promises])

    def printf(self, f: Frame, expr: BuiltinCall) -> Value:
        from hipfront.codegen.builtins import printf

        return printf.by_hostcall(f, expr)

    def check_asm(self, f: Frame, statement: Asm) -> None:
        from hipfront.codegen.checks import asm_operands

        asm_operands.check(f, statement, asm_operands.amdgcn_problem)
        asm_operands.check_early_clobbers(f, statement)
