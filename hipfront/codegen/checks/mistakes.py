"""Clang's warnings of undefined behaviour and of lost bits, in code that can run."""

from __future__ import annotations

from hipfront.codegen.checks import suspects
from hipfront.codegen.checks.outline import Outline
from hipfront.codegen.checks.program import Program
from hipfront.codegen.definitions import Definition
from hipfront.sema.context import error_at, error_from
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import location


def _is_only_addressed(outline: Outline, element: Expr) -> bool:
    parent = outline.parent(element)
    while isinstance(parent, (x.Member, x.Subscript)) or (
        isinstance(parent, x.Cast) and parent.kind == x.DECAY
    ):
        parent = outline.parent(parent)
    return isinstance(parent, x.AddressOf)


def _check_index(f: Definition, outline: Outline, expr: x.Subscript) -> None:
    base, position = expr.base_and_index
    index = constants.try_value(f.s, position)
    assert isinstance(base, x.Cast) and isinstance(base.operand.type, t.ArrayType)
    array, count = base.operand, base.operand.type.count
    if not isinstance(index, int) or (index == count and _is_only_addressed(outline, expr)):
        return
    if index < 0:
        message = f"array index {index} is before the beginning of the array"
    elif isinstance(array, x.Member) and array.field is array.field.record.fields[-1]:
        return  # a class may be allocated with room for more
    else:
        message = f"array index {index} is past the end of the array (that has type {quoted(array.type)})"
    warning = error_from(expr, message)
    while isinstance(array, x.Subscript) and isinstance(row := array.base_and_index[0], x.Cast):
        array = row.operand
    if isinstance(array, (x.VariableRef, x.Member)):
        decl = array.variable if isinstance(array, x.VariableRef) else array.field
        warning.note(decl.at, f"array '{decl.name}' declared here")
    f.s.warn("array-bounds", warning)


def _check_operand(f: Definition, expr: x.Pair) -> None:
    value = constants.try_value(f.s, expr.right)
    if not isinstance(value, int):
        return
    if expr.operator in ("/", "%"):
        what = "division" if expr.operator == "/" else "remainder"
        f.s.warn("division-by-zero", error_at(expr, f"{what} by zero is undefined"))
    elif value < 0:
        f.s.warn("shift-count-negative", error_at(expr, "shift count is negative"))
    else:
        f.s.warn("shift-count-overflow", error_at(expr, "shift count >= width of type"))


def _is_decimal(expr: Expr) -> bool:
    return isinstance(expr, x.Literal) and expr.at.value[:1] in "123456789" and not expr.at.expansion


def _check_conversion(f: Definition, outline: Outline, expr: x.Cast) -> None:
    """A change of sign alone is taken to be meant, unless the number is written in decimal."""
    value, type = constants.try_value(f.s, expr.operand), expr.type.unqualified
    if (
        not isinstance(value, int)
        or not isinstance(type, t.IntegerType)
        or type is t.BOOL
        or type.wrap(value) == value
    ):
        return
    parent = outline.parent(expr)
    if isinstance(parent, x.BuiltinCall) or (isinstance(parent, x.Cast) and parent.explicit):
        return
    fits = -(1 << type.bits - 1) <= value < 1 << type.bits
    if not fits or (_is_decimal(expr.operand) and not isinstance(parent, x.InitList)):
        types = f"from {quoted(expr.operand.type.unqualified)} to {quoted(type)}"
        message = f"implicit conversion {types} changes value from {value} to {type.wrap(value)}"
        f.s.warn("constant-conversion", error_at(expr.operand, message))


def _check_returned(f: Definition, value: Expr) -> None:
    home, is_reference = suspects.home_of(value), isinstance(f.decl.type.result, t.ReferenceType)
    what = "reference to" if is_reference else "address of"
    if isinstance(home, x.VariableRef) and home.variable.parent is f.decl:
        kind = "parameter" if home.variable.is_parameter else "local variable"
        message = f"{what} stack memory associated with {kind} '{home.variable.name}' returned"
        f.s.warn("return-stack-address", error_at(home, message))
    elif isinstance(home, x.Materialize):
        f.s.warn("return-stack-address", error_from(home, f"returning {what} local temporary object"))


def _check_end(program: Program, f: Definition, outline: Outline) -> None:
    function = f.decl
    if outline.reaches_end and function.body and function.name != "main":
        what = "lambda" if function.record and function.record.closure else "function"
        paths = " in all control paths" if outline.has_return else ""
        at = program.closing_brace(location(function.body))
        f.s.warn("return-type", SourceError(at, f"non-void {what} does not return a value{paths}"))


def check(program: Program, f: Definition) -> None:
    outline = program.outline(f)
    for expr in f.suspects.constants:
        if expr not in outline.sites:
            continue
        if isinstance(expr, x.Subscript):
            _check_index(f, outline, expr)
        elif isinstance(expr, x.Pair):
            _check_operand(f, expr)
        elif isinstance(expr, x.Cast):
            _check_conversion(f, outline, expr)
    for value in f.suspects.returned:
        _check_returned(f, value)
    if f.suspects.may_fall_off:
        _check_end(program, f, outline)
