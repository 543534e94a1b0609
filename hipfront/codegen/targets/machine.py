"""All that code generation does differently for AMD's and NVIDIA's GPUs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from hipfront.ir.attributes import Attr
from hipfront.ir.metadata import Attachments
from hipfront.ir.module import Module
from hipfront.ir.operations import AtomicOp, Convention
from hipfront.ir.values import Value

if TYPE_CHECKING:
    from hipfront.codegen.abi.abi import Passing
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import CodeGenModule
    from hipfront.ir import types as ir
    from hipfront.options import Options
    from hipfront.target.chips import Target
    from hipfront.tree.declarations import Function
    from hipfront.tree.expressions import BuiltinCall
    from hipfront.tree.statements import Asm
    from hipfront.tree.types import RecordType, Type


class Merging(IntEnum):
    """What LLVM does when two modules that are linked give a flag different values."""

    ERROR = 1
    WARNING = 2
    OVERRIDE = 4
    MAX = 7
    MIN = 8


class ModuleFlag(NamedTuple):
    merging: Merging
    name: str
    value: int | str


class Machine(ABC):
    kernel_convention: Convention
    grid_constant: tuple[Attr, ...]  # the attributes of a `__grid_constant__` parameter

    shared_memory: str  # what the vendor's tools call it

    stack_space: int
    literal_space: int  # of strings, and other constants that the compiler makes
    table_space: int  # of vtables, and other variables that the compiler makes
    cast_null_spaces: tuple[int, ...]  # where null is a cast of the generic one
    nonzero_null_spaces: tuple[int, ...]  # where Clang does not take zero bytes for it

    whole_triple: int  # the size of the three-lane vectors that are accessed as they are
    bfloat_as_float: bool  # whether arithmetic on __bf16 is done in float, and rounded once at the end
    counts_in_zero: bool  # whether counting the leading or trailing zeros of 0 is defined
    driver_array_align: int  # with the driver's defaults, an array this large is this aligned
    scope_names: Mapping[str, str]  # LLVM's names for the scopes in `target/atomics.py`, where they differ

    def complex_carrier(self, unit: CodeGenModule, type: Type) -> ir.Type:
        return unit.types.value(type)

    @abstractmethod
    def class_result(self, unit: CodeGenModule, type: RecordType) -> Passing | None:
        """How a class that need not keep its address is returned; None for through memory."""
        raise NotImplementedError

    @abstractmethod
    def parameters(self, unit: CodeGenModule, types: Sequence[Type], has_this: bool) -> list[Passing]:
        raise NotImplementedError

    @abstractmethod
    def kernel_parameters(self, unit: CodeGenModule, kernel: Function) -> list[Passing]:
        raise NotImplementedError

    @abstractmethod
    def variadic_argument(self, unit: CodeGenModule, type: Type) -> Passing:
        raise NotImplementedError

    @abstractmethod
    def kernel_attributes(self, unit: CodeGenModule, kernel: Function) -> list[Attr]:
        raise NotImplementedError

    @abstractmethod
    def block_sizes(self, unit: CodeGenModule, kernel: Function) -> tuple[int, int] | None:
        """The least and the most threads with which the kernel may be launched."""
        raise NotImplementedError

    @abstractmethod
    def module_flags(self, options: Options, target: Target) -> list[ModuleFlag]:
        raise NotImplementedError

    @abstractmethod
    def atomic_metadata(
        self, f: Frame, operation: AtomicOp | None, type: ir.Type, avoids_stack: bool
    ) -> Attachments:
        """What is attached to an `atomicrmw`, or with no operation to a `cmpxchg`."""
        raise NotImplementedError

    @abstractmethod
    def printf(self, f: Frame, expr: BuiltinCall) -> Value:
        raise NotImplementedError

    @abstractmethod
    def check_asm(self, f: Frame, statement: Asm) -> None:
        """Warns of operands that Clang accepts and the back end does not."""
        raise NotImplementedError

    def work_around_llvm22(self, module: Module) -> None:
        """Rewrites what its back end would get wrong."""
        return
