"""AMD's GPUs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from hipfront.codegen.abi import abi, unions
from hipfront.codegen.abi.abi import Passing
from hipfront.codegen.builtins import printf
from hipfront.codegen.checks import asm_operands
from hipfront.codegen.classes import records
from hipfront.codegen.targets.machine import Machine
from hipfront.ir import types as ir
from hipfront.ir.constants import Value
from hipfront.ir.types import quote
from hipfront.options import Options
from hipfront.sema.classes import special_members
from hipfront.sema.declarations import attributes as rules
from hipfront.target.chips import Target
from hipfront.tree.declarations import DESTRUCTOR, Function
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.statements import Asm
from hipfront.tree.types import ArrayType, RecordType, Type, VectorType

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import Unit

_REGISTERS = 16  # for the arguments of a function, and for its result
_NUMBERED = {
    "amdgpu_waves_per_eu": "amdgpu-waves-per-eu",
    "amdgpu_num_sgpr": "amdgpu-num-sgpr",
    "amdgpu_num_vgpr": "amdgpu-num-vgpr",
    "amdgpu_flat_work_group_size": "amdgpu-flat-work-group-size",
    "amdgpu_max_num_work_groups": "amdgpu-max-num-workgroups",
}


def _single_element(type: Type) -> Type | None:
    """The one scalar that a class wraps."""
    if not isinstance(type, RecordType):
        return None
    parts: list[Type] = [base.type for base in type.record.bases if not abi.is_empty(base.record)]
    parts += [field.type for field in type.record.fields if not abi.is_empty_field(field)]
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


def _small_class(unit: Unit, type: RecordType) -> Passing | None:
    """The rules that arguments and results share."""
    if abi.is_empty(type.record):
        return Passing(abi.IGNORED, ir.VOID)
    if element := _single_element(type):
        return Passing(abi.COERCED, unit.types.value(element))
    if type.size > 8 or records.has_flexible_array(type.record):
        return None
    return Passing(
        abi.COERCED, ir.I16 if type.size <= 2 else ir.I32 if type.size <= 4 else ir.array_type(ir.I32, 2)
    )


def _by_reference(unit: Unit, type: Type, space: int) -> Passing:
    abi.check_copied_size(unit, type)
    return Passing(
        abi.BY_REFERENCE,
        ir.pointer_type(space),
        f"noundef byref({unit.types.value(type).text}) align {type.align} ",
    )


def _kernel_parameter(unit: Unit, type: Type) -> Passing:
    element = _single_element(type) or type
    if element.is_aggregate:
        return _by_reference(unit, type, ir.CONSTANT)
    passing = (
        abi.scalar(unit, type, extend=False)
        if element is type
        else Passing(abi.COERCED, unit.types.value(element))
    )
    if passing.type is not ir.PTR or unit.options.language != "hip":
        return passing
    return Passing(abi.COERCED, ir.pointer_type(ir.GLOBAL), passing.attributes)


def _parameters(unit: Unit, types: Sequence[Type], free: int) -> list[Passing]:
    found = []
    for type in types:
        if not isinstance(type, RecordType):
            passing, used = abi.scalar(unit, type), _registers(type)
        elif abi.stays_in_memory(unit, type.record):
            dies = special_members.is_trivial_for(unit.s, type.record, (DESTRUCTOR,))
            passing, used = (
                Passing(
                    abi.INDIRECT, ir.PRIVATE_PTR, f"noundef align {type.align} {'dead_on_return ' * dies}"
                ),
                0,
            )
        elif small := _small_class(unit, type):
            passing, used = (
                small,
                0 if small.kind == abi.IGNORED or _single_element(type) else (type.size + 3) // 4,
            )
        elif 0 < free >= _registers(type):
            passing, used = abi.by_elements(unit, type), _registers(type)
        else:
            passing, used = _by_reference(unit, type, ir.PRIVATE), 0
        found.append(passing)
        free = max(free - used, 0)
    return found


def _launch_limits(unit: Unit, function: Function) -> list[str]:
    numbers = {name: rules.integers(a) for name, a in function.attributes.items() if name in _NUMBERED}
    if unit.options.language == "hip":
        numbers.setdefault("amdgpu_flat_work_group_size", [1, unit.options.max_threads_per_block])
    if groups := numbers.get("amdgpu_max_num_work_groups"):
        groups += [1] * (3 - len(groups))
    texts = {
        name: ",".join(str(value) for value in values if value)
        for name, values in numbers.items()
        if values[0]
    }
    return [f"{quote(_NUMBERED[name])}={quote(text)}" for name, text in texts.items()]


def _cluster_shape(kernel: Function) -> list[str]:
    if written := kernel.attributes.get("cluster_dims"):
        return ['"amdgpu-cluster-dims"="{},{},{}"'.format(*rules.integers(written), 1, 1)]
    return ['"amdgpu-cluster-dims"="0,0,0"'] * ("no_cluster" in kernel.attributes)


class Amdgcn(Machine):
    kernel_convention = "amdgpu_kernel"
    grid_constant = ""
    shared_memory = "local memory"
    stack_space, literal_space, table_space = ir.PRIVATE, ir.CONSTANT, ir.GLOBAL
    cast_null_spaces = nonzero_null_spaces = (ir.SHARED, ir.PRIVATE, 2)  # address 0 is a valid one in these
    whole_triple = 12
    counts_in_zero = False
    bfloat_as_float = False
    driver_array_align = 16  # the x86-64 host's rule
    scope_names: Mapping[str, str] = {}

    def class_result(self, unit: Unit, type: RecordType) -> Passing | None:
        if small := _small_class(unit, type):
            return small
        fits = _registers(type) <= _REGISTERS and not records.has_flexible_array(type.record)
        return Passing(abi.COERCED, unions.carrier(unit.types, type)) if fits else None

    def parameters(self, unit: Unit, types: Sequence[Type], has_this: bool) -> list[Passing]:
        if RecordType not in map(type, types):  # only a class cares how many registers are left
            return [abi.scalar(unit, scalar) for scalar in types]
        return _parameters(unit, types, _REGISTERS - has_this)

    def kernel_parameters(self, unit: Unit, kernel: Function) -> list[Passing]:
        return [_kernel_parameter(unit, type) for type in kernel.type.parameters]

    def variadic_argument(self, unit: Unit, type: Type) -> Passing:
        if type.is_aggregate:
            return Passing(abi.COERCED, unions.carrier(unit.types, type))
        return abi.scalar(unit, type, extend=False)

    def kernel_attributes(self, unit: Unit, kernel: Function) -> list[str]:
        return _launch_limits(unit, kernel) + _cluster_shape(kernel)

    def block_sizes(self, unit: Unit, kernel: Function) -> tuple[int, int] | None:
        written = kernel.attributes.get("amdgpu_flat_work_group_size")
        least, most = rules.integers(written) if written else (1, unit.options.max_threads_per_block)
        return (least, most) if most else None

    def module_flags(self, options: Options, target: Target) -> list[str]:
        version = options.code_object_version
        flags = [f'i32 1, !"amdhsa_code_object_version", i32 {version * 100}'] if version else []
        if options.language == "hip":
            flags.append(f'i32 1, !"amdgpu_printf_kind", !"{options.printf_kind}"')
        return flags

    def atomic_metadata(self, f: Frame, operation: str, type: ir.Type, avoids_stack: bool) -> str:
        memories = ("fine_grained_memory", "remote_memory") if operation else ()
        promises = [f"no.{name.replace('_', '.')}" for name in memories if name not in f.atomic_options]
        if "ignore_denormal_mode" in f.atomic_options and operation == "fadd" and type is ir.FLOAT:
            promises.append("ignore.denormal.mode")
        text = ""
        if avoids_stack:
            text = f", !noalias.addrspace {f.module.node(f'i32 {ir.PRIVATE}, i32 {ir.PRIVATE + 1}')}"
        return text + "".join([f", !amdgpu.{name} {f.module.node('')}" for name in promises])

    def printf(self, f: Frame, expr: BuiltinCall) -> Value:
        return printf.by_hostcall(f, expr)

    def check_asm(self, f: Frame, statement: Asm) -> None:
        asm_operands.check(f, statement, asm_operands.amdgcn_problem)


MACHINE = Amdgcn()
