"""The module being generated, and the functions that it still needs."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import repeat
from typing import TYPE_CHECKING

from hipfront.codegen import aliasing, attributes, environment, linkage
from hipfront.codegen.abi import abi
from hipfront.codegen.mangling import mangling
from hipfront.codegen.targets.machine import machine_of
from hipfront.codegen.types import Types
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir.instructions import Call
from hipfront.sema.context import Sema
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, KERNEL, Function, Variable
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.origins import CallSite

Variant = tuple[Function, str]


class Unit:
    def __init__(self, s: Sema, name: str) -> None:
        self.s = s
        self.options = options = s.options
        self.target = s.target
        self.machine = machine_of(s.target.vendor)
        self.module = m.Module(name, s.target.triple, s.target.data_layout, self.machine.stack_space)
        self.types = Types(self.module, self.machine)
        self.functions: dict[Variant, m.Function] = {}
        self.signatures: dict[Function, abi.Signature] = {}
        self.scalars: dict[tuple[Type, bool, bool], abi.Passing] = {}
        self.dependent_keys: dict[Type, Hashable] = {}  # each instance of a template mangles the same types
        self.enclosing_names: dict[Hashable, tuple[str, dict[Hashable, str]]] = {}
        self.variables: dict[Variable, m.Variable] = {}
        self.strings: dict[Hashable, c.Constant] = {}
        self.copies: dict[Variable, m.Variable] = {}  # of constant initialisers
        self.wanted: list[Variant] = []  # referred to, and not yet looked at
        self.used: list[m.Global] = []
        self.emitting: Function | None = None
        self.first_users: dict[Function, Function] = {}
        self.first_calls: dict[str, CallSite] = {}  # by the callee's symbol
        self.lifetime_markers: dict[str, tuple[c.Value, str]] = {}  # the callee and the call's attributes
        self.kernels: list[Function] = []
        self.frames: dict[c.Value, Frame] = {}  # of the functions that are defined
        self.inlined_calls: list[tuple[m.Function, Call]] = []  # with their callers, as they were made

        self.aliasing: aliasing.Aliasing | None = None
        if options.optimises and options.strict_aliasing:
            self.aliasing = aliasing.Aliasing(self)
        self.call_attributes = tuple(environment.call_attributes(options))
        self.definition_attributes = tuple(environment.definition_attributes(options, s.target))
        float_attribute = environment.float_value_attribute(options)
        self.float_attribute = float_attribute and float_attribute + " "

    def release(self) -> None:
        """Drops what refers back to the unit, which only the garbage collector could free."""
        self.frames.clear()
        self.enclosing_names.clear()
        self.types.release()
        self.aliasing = None

    def signature(self, function: Function) -> abi.Signature:
        found = self.signatures.get(function)
        if found is None:
            found = self.signatures[function] = abi.signature(self, function.type, function)
        return found

    def function(self, function: Function, variant: str = mangling.COMPLETE) -> m.Function:
        value = self.functions.get((function, variant))
        if value is None:
            name = mangling.symbol(self, function, variant)
            existing = self.module.globals.get(name)
            if existing is not None and not isinstance(existing, m.Function):
                raise SourceError(function.at, f"'{name}' is already the name of a variable")
            value = self.functions[function, variant] = existing or self.declare(function, name, variant)
            self.wanted.append((function, variant))
            if self.emitting and self.emitting is not function:
                self.first_users.setdefault(function, self.emitting)
        return value

    def declare(self, function: Function, name: str, variant: str) -> m.Function:
        is_deleting = variant == mangling.DELETING
        signature = (
            abi.signature(self, function.type, function, is_deleting)
            if is_deleting
            else self.signature(function)
        )
        arguments = [*map(m.Argument, signature.types, repeat(""), signature.attributes)]
        value = m.Function(self.module, name, signature.result_type, arguments, signature.variadic)
        if signature.result.kind == abi.DIRECT:
            value.result_attributes = signature.result.attributes
        if function.side == KERNEL:
            value.calling_convention = self.machine.kernel_convention
        if function.name in (CONSTRUCTOR, DESTRUCTOR) or function.is_virtual:
            value.unnamed_addr = True
        if section := function.attributes.get("section"):
            value.section = attribute_rules.text(section)
        return value

    def leave_undefined(self, function: Function, value: m.Function) -> None:
        if function.asm_label.startswith("llvm."):
            return
        value.attribute_group = self.module.attribute_group(
            attributes.of_declaration(self, function, self.signature(function))
        )
        linkage.apply(self.options, function, value, defined=False)
