"""The module, its functions and its variables."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import StrEnum
from typing import Any, Final

from llvmlite import ir
from llvmlite.ir.context import Context

from hipfront.ir.attributes import NO_ATTRS, NO_GROUP, Attr, AttrGroup, AttrSet
from hipfront.ir.constants import Int, Literal
from hipfront.ir.instructions import Block, CallInst, Instruction
from hipfront.ir.metadata import DebugNode, MetadataNode, MetadataString
from hipfront.ir.operations import Convention
from hipfront.ir.types import (
    PRIVATE,
    PTR,
    FunctionType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
    identifier,
    pointer_type,
)
from hipfront.ir.values import Constant, LocalValue, Value, is_numbered, numbered
from hipfront.target.vendors import AMDGCN, Vendor

NEWEST_LLVM: Final = 23


class Linkage(StrEnum):
    EXTERNAL = "external"
    AVAILABLE_EXTERNALLY = "available_externally"
    LINKONCE = "linkonce"
    LINKONCE_ODR = "linkonce_odr"
    WEAK = "weak"
    WEAK_ODR = "weak_odr"
    EXTERN_WEAK = "extern_weak"
    APPENDING = "appending"
    COMMON = "common"
    INTERNAL = "internal"
    PRIVATE = "private"


class Visibility(StrEnum):
    DEFAULT = "default"
    HIDDEN = "hidden"
    PROTECTED = "protected"


class GlobalValue(Constant, ir.GlobalValue):  # type: ignore[misc]
    parent: Module
    is_dso_local = False
    has_comdat = False
    section: str = ""
    align: int | None = None
    preferred_align = 0  # of a function, since LLVM 23
    unnamed_addr: bool = False

    def __init__(self, module: Module, name: str, type: Type) -> None:
        super().__init__(type, "@" + identifier(name))
        self.parent = module
        self.symbol = name
        self.linkage_type = Linkage.EXTERNAL
        self.visibility = Visibility.DEFAULT
        module.globals[name] = self

    @property
    def is_local(self) -> bool:
        return self.linkage_type is Linkage.INTERNAL or self.linkage_type is Linkage.PRIVATE

    @property
    def name(self) -> str:
        return self.symbol

    @name.setter
    def name(self, name: str) -> None:
        self.symbol = self.parent.scope.register(name)
        self.ref = "@" + identifier(name)

    @property
    def linkage(self) -> str:
        """llvmlite's word for `linkage_type`."""
        return "" if self.linkage_type is Linkage.EXTERNAL else self.linkage_type

    @linkage.setter
    def linkage(self, word: str) -> None:
        self.linkage_type = Linkage(word or Linkage.EXTERNAL)

    def __str__(self) -> str:
        from hipfront.ir.printer import spell  # which imports this module

        return spell(self)


class GlobalVariable(GlobalValue, ir.GlobalVariable):  # type: ignore[misc]
    value_type: Type
    addrspace: int
    initial_value: Constant | None = None
    global_constant: bool = False
    externally_initialized = False

    def __init__(self, module: Module, name: str, value_type: Type, addrspace: int) -> None:
        super().__init__(module, name, module.pointer(addrspace))
        self.value_type = value_type
        self.addrspace = addrspace

    @property
    def initializer(self) -> object:
        """As `initial_value`, but it also takes one of llvmlite's own constants."""
        return self.initial_value

    @initializer.setter
    def initializer(self, value: Any) -> None:
        if value is None or isinstance(value, Constant):
            self.initial_value = value
        elif value.type != self.value_type:
            raise TypeError(f"got initializer of type {value.type} for global value type {self.value_type}")
        else:
            self.initial_value = Literal(self.value_type, value.get_reference())

    def descr(self, buf: list[str]) -> None:
        buf.append(str(self).removeprefix(f"{self.ref} = ") + "\n")


class FunctionArgument(LocalValue, ir.Argument):  # type: ignore[misc]
    def __init__(self, type: Type, ref: str, attrs: AttrSet = NO_ATTRS) -> None:
        self.type = type
        self.ref = ref
        self.attrs = attrs


def _renumber(values: list[Any], count: int) -> int:
    """Gives the next number that is free."""
    for value in values:
        if isinstance(value, LocalValue) and is_numbered(value.ref):
            value.ref = numbered(count)
            count += 1
    return count


class Function(GlobalValue, ir.Function):  # type: ignore[misc]
    blocks: list[Block]
    args: tuple[FunctionArgument, ...]
    result_attrs: AttrSet = NO_ATTRS
    group: AttrGroup = NO_GROUP
    subprogram: MetadataNode | None = None
    argument_names: MetadataNode | None = None
    printed_body: str | None = None  # in place of the blocks, once they have been let go
    value_count = 0  # local names up to this number are taken

    def __init__(
        self,
        module: Module,
        name: str,
        result: Type,
        arguments: Sequence[FunctionArgument],
        variadic: bool = False,
    ) -> None:
        super().__init__(module, name, PTR)
        self.convention = Convention.C
        self.result = result
        self.args = tuple(arguments)
        self.variadic = variadic
        self.blocks = []

    @property
    def is_defined(self) -> bool:
        return len(self.blocks) > 0 or self.printed_body is not None

    @property
    def instructions(self) -> list[Instruction]:
        found: list[Instruction] = []
        for block in self.blocks:
            found += block.instructions
        return found

    def free_code(self) -> None:
        """Blocks and their branches refer to each other, so dropping the list would free nothing."""
        for block in self.blocks:
            block.instructions.clear()
            block.users.clear()
        self.blocks = []

    def fresh_name(self, like: str = "%0") -> str:
        """For a value that is added to the finished function, perhaps as a copy of the one named `like`."""
        self.value_count += 1
        if like[1] in '."0123456789':
            return numbered(self.value_count)
        return f"{like.rstrip('0123456789').removesuffix('.i').rstrip('.')}.i{self.value_count}"

    def number_temporaries(self) -> None:
        """LLVM wants the values that have no name numbered in the order of the text."""
        blocks: list[Any] = self.blocks  # a program may have added llvmlite's own
        count = _renumber([*self.args], 0)
        for block in blocks:
            if isinstance(block, Block) and is_numbered(block.ref):
                block.ref = numbered(count)
                count += 1
            count = _renumber(block.instructions, count)

    @property
    def ftype(self) -> FunctionType:  # type: ignore[override]
        return FunctionType(self.result, [argument.type for argument in self.args], self.variadic)

    @property
    def function_type(self) -> FunctionType:
        return self.ftype

    @property
    def calling_convention(self) -> str:
        return "" if self.convention is Convention.C else self.convention

    @calling_convention.setter
    def calling_convention(self, word: str) -> None:
        self.convention = Convention(word or Convention.C)

    def descr(self, buf: list[str]) -> None:
        buf.append(str(self))


def add_globals_in(values: list[Value], found: list[GlobalValue]) -> None:
    """Those among the values, and those that constants among them are made of."""
    for value in values:
        if isinstance(value, (LocalValue, Int)):
            continue
        pending = [value]
        while pending:
            part = pending.pop()
            if isinstance(part, GlobalValue):
                found.append(part)
            elif isinstance(part, Literal):
                pending += part.parts


class Module(ir.Module):
    """Attribute groups and metadata nodes are numbered as they are first asked for."""

    globals: dict[str, GlobalValue]  # type: ignore[assignment]
    llvm_version = NEWEST_LLVM  # whose spelling it is printed in
    is_shared = False  # with a program that may edit it through llvmlite

    def __init__(
        self, name: str, triple: str, data_layout: str, vendor: Vendor = AMDGCN, stack_space: int = PRIVATE
    ) -> None:
        ir.Module.__init__(self, name, Context())
        self.globals = {}
        self.triple = triple
        self.data_layout = data_layout
        self.vendor = vendor
        self.stack_pointer = pointer_type(stack_space, vendor)  # the type of an `alloca`
        self.assembly: list[str] = []
        self.groups: dict[str, AttrGroup] = {}  # by their text
        self._groups_asked_for: dict[tuple[Attr, ...], AttrGroup] = {(): NO_GROUP}
        self._unique_nodes: dict[tuple[str, ...], MetadataNode] = {}
        self._suffix = self._struct_suffix = 0

    @property
    def functions(self) -> list[Function]:
        symbols: list[Any] = list(self.globals.values())
        return [symbol for symbol in symbols if isinstance(symbol, ir.Function)]  # type: ignore[misc]

    def pointer(self, addrspace: int) -> PointerType:
        return pointer_type(addrspace, self.vendor) if addrspace else PTR

    def intrinsic(self, name: str, type: Type, arguments: Sequence[Value]) -> GlobalValue:
        """LLVM knows an intrinsic's attributes by its name, so its declaration needs none."""
        return self.globals.get(name) or Function(
            self, name, type, [FunctionArgument(value.type, "") for value in arguments]
        )

    def intrinsic_call(self, name: str, type: Type, ref: str, arguments: Sequence[Value]) -> CallInst:
        return CallInst(type, ref, [self.intrinsic(name, type, arguments), *arguments])

    def unique_name(self, name: str, taken: Container[str]) -> str:
        candidate = name
        while candidate in taken:
            self._suffix += 1
            candidate = f"{name}.{self._suffix}"
        return candidate

    def add_struct(self, name: str, elements: Sequence[Type], packed: bool) -> StructType:
        structs = self.context.identified_types
        unique = name
        while unique in structs:
            unique, self._struct_suffix = f"{name}.{self._struct_suffix}", self._struct_suffix + 1
        struct = NamedStruct(elements, packed, unique)
        structs[struct.name] = struct
        return struct

    def attribute_group(self, attrs: tuple[Attr, ...]) -> AttrGroup:
        group = self._groups_asked_for.get(attrs)
        if group is None:
            group = AttrGroup(attrs)
            group.ref = f"#{len(self.groups)}"
            group = self._groups_asked_for[attrs] = self.groups.setdefault(group.text, group)
        return group

    def node(self, *operands: Constant | str) -> MetadataNode:
        """The one node with these operands."""
        key = tuple([f"!{operand}" if isinstance(operand, str) else operand.typed for operand in operands])
        node = self._unique_nodes.get(key)
        if node is None:
            node = self._unique_nodes[key] = self._add_node(_metadata_operands(operands), is_distinct=False)
        return node

    def distinct_node(self, *operands: Constant | str) -> MetadataNode:
        return self._add_node(_metadata_operands(operands), is_distinct=True)

    def debug_node(self, kind: str, fields: dict[str, str], is_distinct: bool = False) -> DebugNode:
        text = ", ".join([f"{name}: {value}" for name, value in fields.items()])
        node = DebugNode(len(self.metadata), kind, text, is_distinct)
        self.metadata.append(node)
        return node

    def add_named(self, name: str, node: MetadataNode) -> None:
        ir.Module.add_named_metadata(self, name, node)

    def _add_node(self, operands: tuple[Constant, ...], is_distinct: bool) -> MetadataNode:
        node = MetadataNode(len(self.metadata), operands, is_distinct)
        self.metadata.append(node)
        return node

    def lines(self) -> list[str]:
        from hipfront.ir.printer import Printer  # which imports this module

        return Printer(self).lines(self)

    def __repr__(self) -> str:
        return "\n".join(self.lines())


def _metadata_operands(operands: tuple[Constant | str, ...]) -> tuple[Constant, ...]:
    return tuple([MetadataString(operand) if isinstance(operand, str) else operand for operand in operands])
