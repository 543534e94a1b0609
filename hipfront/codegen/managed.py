"""`__managed__` variables, which the runtime allocates.

The module has the initial value as `NAME.managed`. `NAME` is a pointer, which the runtime sets, and through
which all code reaches the variable.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.codegen import variables
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.values import Value
from hipfront.tree.declarations import Function, Variable

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import CodeGenModule

SUFFIX: Final = ".managed"


def is_managed(variable: Variable) -> bool:
    """Clang takes one in a function for an ordinary static variable."""
    return "managed" in variable.attributes and not isinstance(variable.parent, Function)


def _pointer(unit: CodeGenModule, initial: m.GlobalVariable) -> m.GlobalValue:
    name = initial.symbol.removesuffix(SUFFIX)
    if name not in unit.module.globals:
        pointer = m.GlobalVariable(unit.module, name, initial.type, ir.GLOBAL)
        pointer.initial_value = c.zero(initial.type) if initial.initial_value else None
        pointer.linkage_type, pointer.visibility = initial.linkage_type, initial.visibility
        pointer.is_dso_local, pointer.externally_initialized = initial.is_dso_local, True
    return unit.module.globals[name]


def address(f: Frame, variable: Variable) -> Value:
    variable.is_used = True
    initial = variables.declare(f.unit, variable)
    return f.in_space(f.load(initial.type, _pointer(f.unit, initial), initial.align or 1), ir.GENERIC)


def kept_alive(unit: CodeGenModule) -> list[m.GlobalValue]:
    return [
        symbol
        for variable, initial in unit.variables.items()
        if is_managed(variable) and initial.initial_value
        for symbol in (initial, _pointer(unit, initial))
    ]
