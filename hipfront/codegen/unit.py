"""The module being generated, and the functions that it still needs."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from hipfront.codegen import attributes, environment, linkage
from hipfront.codegen.abi import abi
from hipfront.codegen.classes.vtable_layout import VTableGroup
from hipfront.codegen.closing import Closer
from hipfront.codegen.definitions import Definition
from hipfront.codegen.frame import FloatOptions, Frame
from hipfront.codegen.mangling import mangling
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.targets.machine import Machine
from hipfront.codegen.types import Types
from hipfront.codegen.visibility import Visibilities
from hipfront.forms import Form
from hipfront.ir import module as m
from hipfront.ir.attributes import AttrSet
from hipfront.ir.instructions import CallInst
from hipfront.ir.operations import read_flags
from hipfront.ir.printer import Printer
from hipfront.ir.values import Constant, Value
from hipfront.sema.context import Sema
from hipfront.sema.declarations import attribute_checks
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.source.diagnostics import SourceError
from hipfront.target.vendors import AMDGCN, Vendor
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, KERNEL, Function, Subobject, Variable
from hipfront.tree.types import VOID, Type, function_type

if TYPE_CHECKING:
    from hipfront.codegen.aliasing import Aliasing
    from hipfront.codegen.landmarks import Landmarks
    from hipfront.codegen.origins import CallSite


def _machine_of(vendor: Vendor) -> Machine:
    """A compile imports only its own vendor's."""
    if vendor is AMDGCN:
        from hipfront.codegen.targets.amdgcn import Amdgcn

        return Amdgcn()
    from hipfront.codegen.targets.nvptx import Nvptx

    return Nvptx()


class CodeGenModule:
    def __init__(self, s: Sema, name: str, only: Form | None = None) -> None:
        """`only` is all that is wanted of the module, if that is its text or nothing."""
        self.s = s
        self.options = options = s.options
        self.target = s.target
        self.machine = _machine_of(s.target.vendor)
        self.module = m.Module(
            name, s.target.triple, s.target.data_layout, s.target.vendor, self.machine.stack_space
        )
        self.module.llvm_version = options.llvm_version
        self.types = Types(self.module, self.machine)
        self.visibilities = Visibilities(options)
        self.functions: dict[tuple[Function, Variant], m.Function] = {}
        self.signatures: dict[Function, abi.FunctionInfo] = {}
        self.this_attributes: dict[tuple[Type, bool], AttrSet] = {}
        self.scalars: dict[tuple[Type, bool, bool], abi.Passing] = {}
        self.dependent_keys: dict[Type, Hashable] = {}  # each instance of a template mangles the same types
        self.enclosing_names: dict[Hashable, tuple[str, tuple[Hashable, ...], tuple[str, ...]]] = {}
        self.variables: dict[Variable, m.GlobalVariable] = {}
        self.strings: dict[Hashable, Constant] = {}
        self.copies: dict[Variable, m.GlobalVariable] = {}  # of constant initialisers
        self.wanted: list[tuple[Function, Variant]] = []  # referred to, and not yet looked at
        self.vtable_groups: dict[Subobject, VTableGroup] = {}
        self.uses_heap = False  # there is a `new`, or a `delete` through a vtable
        self.deleting_destructors: list[Function] | None = []  # that wait until that is known
        self.stubs: list[tuple[Function, Variant]] = []  # unless device code turns out to use them
        self.used: list[m.GlobalValue] = []
        self.emitting: Function | None = None
        self.first_users: dict[Function, Function] = {}
        self.first_calls: dict[str, CallSite] = {}  # by the callee's symbol
        self.landmarks: Landmarks | None = None  # only for line tables
        self.kernels: list[Function] = []
        self.definitions: dict[Value, Definition] = {}
        self.frames: dict[Value, Frame] = {}  # of functions that are unfinished, or await their line tables
        self.inlines = not options.optimises and only is not Form.NOTHING
        self.closer: Closer | None = None
        if only is Form.NOTHING:
            self.closer = Closer(None, awaits_inliner=False)
        elif only is Form.IR and not options.debug_info and options.llvm_version == m.NEWEST_LLVM:
            self.closer = Closer(Printer(self.module), self.inlines)
        self.inlined_calls: list[CallInst] = []  # as they were made

        self.aliasing: Aliasing | None = None
        if options.optimises and options.strict_aliasing:
            from hipfront.codegen import aliasing

            self.aliasing = aliasing.Aliasing(self)
        self.call_attributes = tuple(environment.call_attributes(options))
        self.definition_attributes = tuple(environment.definition_attributes(options, s.target))
        self.float_attributes = environment.float_value_attributes(options)
        atomic_options = frozenset(["ignore_denormal_mode"] if options.unsafe_fp_atomics else [])
        self.float_options = FloatOptions(
            options.fp_contract, read_flags(options.fast_math_flags), atomic_options
        )

    def release(self) -> None:
        """Drops what refers back to the unit, which only the garbage collector could free."""
        self.frames.clear()
        self.definitions.clear()
        self.enclosing_names.clear()
        self.types.release()
        self.aliasing = None

    def signature(self, function: Function, variant: Variant | None = None) -> abi.FunctionInfo:
        if variant is Variant.DELETING:
            return abi.signature(self, function.type, function, deleting=True)
        if variant is Variant.BASE and function.record and function.record.virtual_bases:
            parameters = (abi.table_of_tables_type(self), *function.type.parameters)
            return abi.signature(self, function_type(VOID, parameters, function.type.traits), function)
        found = self.signatures.get(function)
        if found is None:
            found = self.signatures[function] = abi.signature(self, function.type, function)
        return found

    def function(self, function: Function, variant: Variant = Variant.COMPLETE) -> m.Function:
        value = self.functions.get((function, variant))
        if value is None:
            name = mangling.symbol(self, function, variant)
            existing = self.module.globals.get(name)
            if existing is not None and not isinstance(existing, m.Function):
                raise SourceError(function.at, f"'{name}' is already the name of a variable")
            if existing and self.options.abi_version <= 17 and (function.template or function.constraint):
                message = f"definition with same mangled name '{name}' as another definition"
                raise SourceError(function.at, message).note(None, "-fclang-abi-compat=18 tells them apart")
            value = self.functions[function, variant] = existing or self.declare(function, name, variant)
            self.wanted.append((function, variant))
            if self.emitting and self.emitting is not function:
                self.first_users.setdefault(function, self.emitting)
        return value

    def declare(self, function: Function, name: str, variant: Variant) -> m.Function:
        attribute_checks.refuse_unsupported(function)
        signature = self.signature(function, variant)
        arguments = [
            m.FunctionArgument(type, "", own)
            for type, own in zip(signature.types, signature.attributes, strict=True)
        ]
        value = m.Function(self.module, name, signature.result_type, arguments, signature.variadic)
        if signature.result.kind is not abi.Way.INDIRECT:
            value.result_attrs = signature.result.attributes
        if function.side == KERNEL:
            value.convention = self.machine.kernel_convention
        if function.name in (CONSTRUCTOR, DESTRUCTOR) or function.is_virtual:
            value.unnamed_addr = True
        if section := function.attributes.get("section"):
            value.section = attribute_rules.text(section)
        return value

    def leave_undefined(self, function: Function, value: m.Function) -> None:
        if function.asm_label.startswith("llvm."):
            return
        value.group = self.module.attribute_group(
            attributes.of_declaration(self, function, self.signature(function))
        )
        linkage.apply(self, function, value, defined=False)
