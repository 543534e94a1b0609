"""Members of explicit instances that are `constexpr`, and so nominally device code, but call the host.

Clang reports such a call only if device code uses the member. Otherwise it emits a body that traps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.codegen import functions
from hipfront.codegen.frame import Frame
from hipfront.codegen.mangling.variants import Variant
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import Block
from hipfront.sema.templates import instantiation
from hipfront.tree.declarations import Function
from hipfront.tree.kinds import SpecializationKind

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


def is_needed(unit: CodeGenModule, function: Function) -> bool:
    if function.linkage_request != SpecializationKind.EXPLICIT or function.explicit_side:
        return False
    instantiation.require_definition(unit.s, function)
    return bool(function.deferred_errors) and not function.is_virtual


def define(unit: CodeGenModule, function: Function, variant: Variant) -> None:
    value = unit.function(function, variant)
    unit.wanted.clear()
    f = Frame(unit, function, value)
    f.place(Block("entry"))
    f.intrinsic("llvm.trap", ir.VOID, ())
    f.ret(None if value.result is ir.VOID else c.poison(value.result))
    f.makes_progress = False
    functions.mark_defined(f, unit.signature(function, variant))
