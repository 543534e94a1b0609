"""NVIDIA's GPUs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from hipfront.codegen.abi import abi, unions
from hipfront.codegen.abi.abi import Passing
from hipfront.codegen.builtins import printf
from hipfront.codegen.checks import asm_operands
from hipfront.codegen.targets.machine import Machine
from hipfront.ir import types as ir
from hipfront.ir.constants import Value
from hipfront.options import Options
from hipfront.sema.declarations import attributes as rules
from hipfront.source.diagnostics import SourceError
from hipfront.target.chips import Target
from hipfront.target.denormals import flushes_f32
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.statements import Asm
from hipfront.tree.types import RecordType, Type

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import Unit

_LAUNCH_BOUNDS = ("maxntid", "minctasm", "maxclusterrank")


def _parameter(unit: Unit, type: Type, of_kernel: bool) -> Passing:
    """The back end copies a call's `byval` argument member by member, and a kernel's as bytes."""
    if not type.is_aggregate:
        return abi.scalar(unit, type)
    abi.check_copied_size(unit, type)
    copied = unit.types.value(type) if of_kernel else unions.carrier(unit.types, type)
    return Passing(abi.BY_VALUE, ir.PTR, f"noundef byval({copied.text}) align {type.align} ")


class Nvptx(Machine):
    kernel_convention = "ptx_kernel"
    grid_constant = '"nvvm.grid_constant" '
    shared_memory = "shared memory"
    stack_space = literal_space = table_space = ir.GENERIC
    cast_null_spaces, nonzero_null_spaces = (ir.SHARED,), ()
    whole_triple = 0
    counts_in_zero = True
    bfloat_as_float = True
    driver_array_align = 0
    scope_names: Mapping[str, str] = {"agent": "device", "workgroup": "block", "wavefront": "block"}

    def class_result(self, unit: Unit, type: RecordType) -> Passing | None:
        return Passing(abi.COERCED, unions.carrier(unit.types, type))

    def parameters(self, unit: Unit, types: Sequence[Type], has_this: bool) -> list[Passing]:
        return [_parameter(unit, type, of_kernel=False) for type in types]

    def kernel_parameters(self, unit: Unit, kernel: Function) -> list[Passing]:
        return [_parameter(unit, type, of_kernel=True) for type in kernel.type.parameters]

    def variadic_argument(self, unit: Unit, type: Type) -> Passing:
        return abi.by_elements(unit, type) if type.is_aggregate else abi.scalar(unit, type)

    def kernel_attributes(self, unit: Unit, kernel: Function) -> list[str]:
        return ["noinline"] * ("always_inline" not in kernel.attributes) + self._bounds(unit, kernel)

    def _bounds(self, unit: Unit, kernel: Function) -> list[str]:
        if shape := kernel.attributes.get("cluster_dims"):
            message = "'cluster_dims' has no effect on NVIDIA's chips; give the cluster's size at the launch"
            unit.s.warn("ignored-attributes", SourceError(shape.at, message))
        written = kernel.attributes.get("launch_bounds")
        if not written:
            return []
        bounds = dict(zip(_LAUNCH_BOUNDS, rules.integers(written), strict=False))
        if not unit.target.has(unit.target.vendor.cluster_feature) and bounds.pop("maxclusterrank", 0):
            message = "maxclusterrank requires sm_90 or higher, so it is ignored"
            unit.s.warn("ignored-attributes", SourceError(written.at, message))
        return [f'"nvvm.{name}"="{number}"' for name, number in bounds.items() if number]

    def block_sizes(self, unit: Unit, kernel: Function) -> tuple[int, int] | None:
        written = kernel.attributes.get("launch_bounds")
        return (1, most) if written and (most := rules.integers(written)[0]) else None

    def module_flags(self, options: Options, target: Target) -> list[str]:
        flushes = flushes_f32(options, target)
        return [f'i32 4, !"nvvm-reflect-ftz", i32 {flushes:d}']

    def atomic_metadata(self, f: Frame, operation: str, type: ir.Type, avoids_stack: bool) -> str:
        return ""

    def printf(self, f: Frame, expr: BuiltinCall) -> Value:
        return printf.by_vprintf(f, expr)

    def check_asm(self, f: Frame, statement: Asm) -> None:
        asm_operands.check(f, statement, asm_operands.nvptx_problem)


MACHINE = Nvptx()
