"""The builtins that call the C library's function of the same name, which the program has to supply."""

from __future__ import annotations

from hipfront.codegen.expressions import calls, scalars
from hipfront.codegen.frame import Frame
from hipfront.ir.operations import Op
from hipfront.ir.values import Value
from hipfront.sema.builtins.builtins import type_of
from hipfront.tree import types as t
from hipfront.tree.declarations import DEVICE, Attribute, Function
from hipfront.tree.expressions import BuiltinCall


def _declaration(f: Frame, expr: BuiltinCall, attributes: tuple[str, ...]) -> Function:
    name = expr.builtin.name.removeprefix("__builtin_")
    type = t.function_type(
        expr.type, tuple(type_of(p.type, f.s.target.vendor) for p in expr.builtin.parameters)
    )
    function = Function(name, expr.at, f.s.globals, type)
    function.side, function.extern_c = DEVICE, True
    function.attributes = {word: Attribute(word, expr.at) for word in attributes}
    return function


def _own_function(f: Frame, builtin: Function) -> Function:
    """The program's declaration, if it has one, so that its body is emitted."""
    for decl in f.s.globals.names.get(builtin.name, ()):
        if isinstance(decl, Function) and decl.extern_c and decl.side & DEVICE and not decl.is_static:
            return decl
    return builtin


def call(f: Frame, expr: BuiltinCall, *attributes: str) -> Value:
    function = _declaration(f, expr, attributes)
    values = [
        (f.cast(Op.ADDRSPACECAST, scalars.value_of(f, argument), f.types.value(type)), type)
        for argument, type in zip(expr.arguments, function.type.parameters, strict=True)
    ]
    return calls.invoke(f, f.unit.function(_own_function(f, function)), function.type, function, None, values)


def printf(f: Frame, expr: BuiltinCall) -> Value:
    return f.unit.machine.printf(f, expr)
