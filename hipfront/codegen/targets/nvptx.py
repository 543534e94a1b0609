"""NVIDIA's GPUs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.codegen.abi import abi, unions
from hipfront.codegen.abi.abi import Passing
from hipfront.codegen.targets.machine import Machine, Merging, ModuleFlag
from hipfront.ir import attributes as attrs
from hipfront.ir import types as ir
from hipfront.ir.attributes import Attr, AttrKind
from hipfront.ir.metadata import Attachments
from hipfront.ir.module import Module
from hipfront.ir.operations import AtomicOp, Convention
from hipfront.ir.values import Value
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
    from hipfront.codegen.unit import CodeGenModule

_LAUNCH_BOUNDS: Final = ("maxntid", "minctasm", "maxclusterrank")


def _parameter(unit: CodeGenModule, type: Type, of_kernel: bool) -> Passing:
    """The back end copies a call's `byval` argument member by member, and a kernel's as bytes."""
    if not abi.is_aggregate(type):
        return abi.scalar(unit, type)
    lowered = unit.types.value(type) if of_kernel else unions.carrier(unit.types, type)
    return Passing(abi.Way.BY_VALUE, ir.PTR, abi.copied(unit, AttrKind.BYVAL, type, lowered))


class Nvptx(Machine):
    def __init__(self) -> None:
        self.kernel_convention = Convention.PTX_KERNEL
        self.grid_constant = (attrs.string("nvvm.grid_constant"),)
        self.shared_memory = "shared memory"
        self.stack_space = self.literal_space = self.table_space = ir.GENERIC
        self.cast_null_spaces, self.nonzero_null_spaces = (ir.SHARED,), ()
        self.whole_triple = 0
        self.counts_in_zero = True
        self.bfloat_as_float = True
        self.driver_array_align = 0
        self.scope_names = {"agent": "device", "workgroup": "block", "wavefront": "block"}

    def class_result(self, unit: CodeGenModule, type: RecordType) -> Passing | None:
        return Passing(abi.Way.COERCED, unions.carrier(unit.types, type))

    def parameters(self, unit: CodeGenModule, types: Sequence[Type], has_this: bool) -> list[Passing]:
        return [_parameter(unit, type, of_kernel=False) for type in types]

    def kernel_parameters(self, unit: CodeGenModule, kernel: Function) -> list[Passing]:
        return [_parameter(unit, type, of_kernel=True) for type in kernel.type.parameters]

    def variadic_argument(self, unit: CodeGenModule, type: Type) -> Passing:
        return abi.by_elements(unit, type) if type.is_aggregate else abi.scalar(unit, type)

    def kernel_attributes(self, unit: CodeGenModule, kernel: Function) -> list[Attr]:
        bounds = self._bounds(unit, kernel)
        return bounds if "always_inline" in kernel.attributes else [attrs.NOINLINE, *bounds]

    def _bounds(self, unit: CodeGenModule, kernel: Function) -> list[Attr]:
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
        return [attrs.string(f"nvvm.{name}", str(number)) for name, number in bounds.items() if number]

    def block_sizes(self, unit: CodeGenModule, kernel: Function) -> tuple[int, int] | None:
        written = kernel.attributes.get("launch_bounds")
        return (1, most) if written and (most := rules.integers(written)[0]) else None

    def module_flags(self, options: Options, target: Target) -> list[ModuleFlag]:
        flushes = flushes_f32(options, target)
        return [ModuleFlag(Merging.OVERRIDE, "nvvm-reflect-ftz", int(flushes))]

    def atomic_metadata(
        self, f: Frame, operation: AtomicOp | None, type: ir.Type, avoids_stack: bool
    ) -> Attachments:
        return ()

    def printf(self, f: Frame, expr: BuiltinCall) -> Value:
        from hipfront.codegen.builtins import printf

        return printf.by_vprintf(f, expr)

    def check_asm(self, f: Frame, statement: Asm) -> None:
        from hipfront.codegen.checks import asm_operands

        asm_operands.check(f, statement, asm_operands.nvptx_problem)

    def work_around_llvm22(self, module: Module) -> None:
        from hipfront.ir.passes import llvm22_atomics  # only this vendor needs it

        for function in module.functions:
            llvm22_atomics.respell(function)
