"""The module, its functions and its globals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from llvmlite import ir
from llvmlite.ir.context import Context

from hipfront.ir.constants import Constant, Value
from hipfront.ir.instructions import LOCAL_NAME, Block, Call, Instruction
from hipfront.ir.types import PRIVATE, PTR, StructType, Type, identifier, pointer_type, quote

# LLVM prints attributes without a value, then those with one, then strings.
_WITH_VALUE = ("allocsize", "memory", "denormal_fpenv")


def _attribute_order(attribute: str) -> tuple[int, str]:
    if attribute[0] == '"':
        return 9, attribute.split('"')[1]
    return attribute.startswith(_WITH_VALUE), attribute


class Global(Constant):
    linkage = ""  # LLVM's keyword; empty for external
    visibility = ""
    is_dso_local = False
    has_comdat = False
    section = ""
    align: int | None = None
    unnamed_addr = False

    def __init__(self, module: Module, name: str, type: Type) -> None:
        self.parent = module
        self._name = name
        self.type = type
        self.ref = "@" + identifier(name)
        module.globals[name] = self

    @property
    def is_local(self) -> bool:
        return self.linkage in ("internal", "private")

    def _prefix(self) -> str:
        linkage = self.linkage and self.linkage + " "
        if self.visibility:
            return f"{linkage}{self.visibility} "
        return linkage + "dso_local " if self.is_dso_local and not self.is_local else linkage


class Variable(Global, ir.GlobalVariable):  # type: ignore[misc]
    value_type: Type
    initializer: Constant | None = None
    global_constant = False
    externally_initialized = False

    def __init__(self, module: Module, name: str, value_type: Type, addrspace: int) -> None:
        Global.__init__(self, module, name, pointer_type(addrspace))
        self.value_type = value_type
        self.addrspace = addrspace

    def __str__(self) -> str:
        words = [
            self.ref + " = " + "external " * (not self.initializer and not self.linkage) + self._prefix(),
            "unnamed_addr " * self.unnamed_addr,
            f"addrspace({self.addrspace}) " * bool(self.addrspace),
            "externally_initialized " * self.externally_initialized,
            "constant " if self.global_constant else "global ",
            self.initializer.typed if self.initializer else self.value_type.text,
            f", section {quote(self.section)}" * bool(self.section),
            ", comdat" * self.has_comdat,
            f", align {self.align}" * bool(self.align),
        ]
        return "".join(words)


class Argument(Value, ir.Argument):  # type: ignore[misc]
    name = LOCAL_NAME
    copied: tuple[Type, int] | None = None  # the type and alignment of a definition's `byval` argument

    def __init__(self, type: Type, ref: str, words: str) -> None:
        self.type = type
        self.ref = ref
        self.words = words  # its attributes, ending in a space

    def __str__(self) -> str:
        return f"{self.type.text} {self.words}{self.ref}"


class Function(Global, ir.Function):  # type: ignore[misc]
    blocks: list[Block]
    args: Sequence[Argument]  # type: ignore[assignment]
    calling_convention = ""
    result_attributes = ""
    attribute_group = ""
    attachments = ""
    always_inline = False
    value_count = 0  # local names up to this number are taken

    def __init__(
        self, module: Module, name: str, result: Type, arguments: Sequence[Argument], variadic: bool = False
    ) -> None:
        Global.__init__(self, module, name, PTR)
        self.result = result
        self.args = arguments
        self.variadic = variadic
        self.blocks = []

    @property
    def ftype(self) -> ir.FunctionType:  # type: ignore[override]
        return ir.FunctionType(self.result, [argument.type for argument in self.args], self.variadic)

    function_type = ftype

    @property
    def attributes(self) -> frozenset[str]:  # type: ignore[override]
        return frozenset(self.parent.attributes_in(self.attribute_group))

    @property
    def instructions(self) -> Iterator[Instruction]:
        return chain.from_iterable([block.instructions for block in self.blocks])

    def fresh_name(self, like: str = "%.") -> str:
        """For a value that is added to the finished function, perhaps as a copy of the one named `like`."""
        self.value_count += 1
        if like[1] in '."':
            return f"%.{self.value_count}"
        return f"{like.rstrip('0123456789').removesuffix('.i').rstrip('.')}.i{self.value_count}"

    def __str__(self) -> str:
        if self.blocks:
            arguments = [f"{a.type.text} {a.words}{a.ref}" for a in self.args]
        else:
            arguments = [f"{a.type.text} {a.words}".rstrip() for a in self.args]
        if self.variadic:
            arguments.append("...")
        head = (
            f"{self._prefix()}{self.calling_convention and self.calling_convention + ' '}"
            f"{self.result_attributes}{self.result.text} {self.ref}({', '.join(arguments)})"
            f"{' unnamed_addr' * self.unnamed_addr}{self.attribute_group}"
            f"{self.section and ' section ' + quote(self.section)}{' comdat' * self.has_comdat}"
            f"{f' align {self.align}' if self.align else ''}{self.attachments}"
        )
        if not self.blocks:
            return f"declare {head}\n"
        body = "\n\n".join(map(str, self.blocks))
        return f"define {head} {{\n{body}\n}}\n"


class Module(ir.Module):
    """Attribute groups and metadata nodes are held as text, and numbered as they are first asked for."""

    globals: dict[str, Global]  # type: ignore[assignment]

    def __init__(self, name: str, triple: str, data_layout: str, stack_space: int = PRIVATE) -> None:
        ir.Module.__init__(self, name, Context())
        self.stack_pointer = pointer_type(stack_space)  # the type of an `alloca`
        self.triple = triple
        self.data_layout = data_layout
        self.structs: dict[str, StructType] = {}
        self.assembly: list[str] = []
        self.named_nodes: dict[str, list[str]] = {}
        self.nodes: list[str] = []
        self._unique_nodes: dict[str, str] = {}
        self._groups: dict[str, str] = {}
        self._group_references: dict[tuple[str, ...], str] = {}
        self._group_contents: dict[str, tuple[str, ...]] = {}
        self._suffix = 0

    @property
    def functions(self) -> list[Function]:
        return [value for value in self.globals.values() if isinstance(value, Function)]

    def get_identified_types(self) -> dict[str, StructType]:
        return self.structs

    def release(self) -> None:
        """Takes the module apart, so that it is freed now. The garbage collector would take far longer."""
        for function in self.functions:
            for block in function.blocks:
                block.instructions.clear()
                block.users.clear()
        self.globals.clear()

    def link_parents(self) -> None:
        """Gives each local value the `parent` that llvmlite's users expect. The compiler needs none."""
        for function in self.functions:
            for argument in function.args:
                argument.parent = function
            for block in function.blocks:
                block.parent = function
                for instruction in block.instructions:
                    instruction.parent = block

    def intrinsic(self, name: str, type: Type, arguments: Sequence[Value]) -> Global:
        """LLVM knows an intrinsic's attributes by its name, so its declaration needs none."""
        return self.globals.get(name) or Function(
            self, name, type, [Argument(value.type, "", "") for value in arguments]
        )

    def intrinsic_call(self, name: str, type: Type, ref: str, arguments: Sequence[Value]) -> Call:
        return Call(type, ref, "call", (self.intrinsic(name, type, arguments), *arguments))

    def unique_name(self, name: str, taken: Iterable[str]) -> str:
        candidate = name
        while candidate in taken:
            self._suffix += 1
            candidate = f"{name}.{self._suffix}"
        return candidate

    def add_struct(self, name: str, elements: Sequence[Type], packed: bool) -> StructType:
        name = self.unique_name(name, self.structs)
        struct = self.structs[name] = StructType(elements, packed, name)
        return struct

    def attribute_group(self, attributes: tuple[str, ...]) -> str:
        """The text that follows a function or a call with these attributes."""
        reference = self._group_references.get(attributes)
        if reference is None:
            text = " ".join(sorted(set(attributes), key=_attribute_order))
            reference = self._groups.setdefault(text, f" #{len(self._groups)}") if text else ""
            self._group_references[attributes] = reference
            self._group_contents[reference] = attributes
        return reference

    def respell_attribute_groups(self, respell: Callable[[str], str]) -> None:
        self._groups = {respell(text): reference for text, reference in self._groups.items()}

    def attributes_in(self, reference: str) -> tuple[str, ...]:
        return self._group_contents.get(reference, ())

    def node(self, body: str) -> str:
        reference = self._unique_nodes.get(body)
        if reference is None:
            reference = self._unique_nodes[body] = f"!{len(self.nodes)}"
            self.nodes.append(f"!{{{body}}}")
        return reference

    def distinct_node(self, *operands: str) -> str:
        """A node whose first operand is itself, as those of loops and alias scopes are."""
        reference = f"!{len(self.nodes)}"
        self.nodes.append(f"distinct !{{{', '.join([reference, *operands])}}}")
        return reference

    def __repr__(self) -> str:
        values = self.globals.values()
        sections = [
            [
                f"; ModuleID = '{quote(self.name)[1:-1]}'",
                f"source_filename = {quote(self.name)}",
                f'target datalayout = "{self.data_layout}"',
                f'target triple = "{self.triple}"',
            ],
            [f"module asm {quote(line)}" for line in self.assembly],
            [f"{struct.text} = type {struct.body}" for struct in self.structs.values()],
            [f"${value.ref[1:]} = comdat any" for value in values if value.has_comdat],
            [str(value) for value in values if isinstance(value, Variable)],
            *[[str(value)[:-1]] for value in values if isinstance(value, Function)],
            [f"attributes{reference} = {{ {text} }}" for text, reference in self._groups.items()],
            [f"!{name} = !{{{', '.join(nodes)}}}" for name, nodes in self.named_nodes.items()],
            [f"!{number} = {text}" for number, text in enumerate(self.nodes)],
        ]
        return "\n\n".join(["\n".join(lines) for lines in sections if lines]) + "\n"
