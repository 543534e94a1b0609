"""Asking the constant evaluator: for a value that the language requires, or for one that would help."""

from __future__ import annotations

from hipfront.sema.constants import evaluation
from hipfront.sema.constants.storage import NotConstant, TooCostly, Varies
from hipfront.sema.context import ConstantRequired, Sema, error_from
from hipfront.sema.expressions import conversions
from hipfront.sema.overloads import operator_calls
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Variable
from hipfront.tree.expressions import Expr, Literal
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import unknown_in
from hipfront.tree.values import NULL_POINTER, Array, Cell, Pointer, Union, Value, blank


def try_value(s: Sema, expr: Expr, strict: bool = False) -> Value:
    """None if it has no constant value, or has side effects."""
    if isinstance(expr, Literal):
        return expr.value
    try:
        return evaluation.Evaluator(s, strict, manifest=False).value(expr)
    except NotConstant:
        return None


def required(s: Sema, expr: Expr, failure: str, strict: bool = True) -> Value:
    if isinstance(expr, Literal):
        return expr.value
    if expr.type.dependent:
        raise unknown_in(expr) or error_from(expr, "expression contains an unexpanded parameter pack")
    try:
        return evaluation.Evaluator(s, strict, manifest=True).value(expr)
    except NotConstant as reason:
        first, last = x.span(expr)
        raise because(ConstantRequired(x.first_token(expr), failure, first, last), reason) from None


def because(error: SourceError, reason: NotConstant) -> SourceError:
    error.fatal = isinstance(reason, TooCostly)
    return error.note(reason.at, reason.message)


def integer(s: Sema, expr: Expr, what: str, strict: bool = False) -> int:
    """Clang folds more than the language allows in most places that need an integer."""
    value = conversions.rvalue(s, operator_calls.as_scalar(s, expr))
    if not conversions.is_integral(value.type) and not value.type.dependent:
        raise error_from(
            expr, f"{what} must have integral or unscoped enumeration type, not {quoted(value.type)}"
        )
    result = required(s, value, f"{what} is not an integral constant expression", strict)
    assert isinstance(result, int)
    return result


def evaluate_initializer(s: Sema, variable: Variable, strict: bool) -> Cell:
    """Raises NotConstant. A variable with static storage is zero before its initialiser runs."""
    if isinstance(variable.too_costly, TooCostly):
        raise variable.too_costly
    evaluator = evaluation.Evaluator(s, strict, manifest=True)
    cell = Cell(variable, variable.type, blank(variable.type, zero=not variable.is_local))
    cell.writable = True
    evaluator.locals[variable] = cell
    try:
        if variable.initializer:
            evaluator.initialize(Pointer(cell), variable.initializer)
        if variable.type.size > limits.MOST_ELEMENTS and _repeats(cell.value) > limits.MOST_ELEMENTS:
            raise TooCostly(variable.at, "elements that are not zero", limits.MOST_ELEMENTS)
    except TooCostly as error:
        variable.too_costly = error
        raise
    cell.writable = False
    if reason := _why_not_static(cell.value, variable):
        raise NotConstant(variable.at, reason)
    return cell


@recursive
def _repeats(value: Value, copies: int = 0) -> int:
    """How many nonzero elements its arrays get from their fillers, each of which the IR must spell."""
    if isinstance(value, Array):
        unlisted = value.count - len(value.items)
        filled = _repeats(value.filler, unlisted * max(copies, 1)) if unlisted else 0
        return filled + _repeats(value.items, copies)
    if isinstance(value, list):
        return sum([_repeats(item, copies) for item in value])
    if isinstance(value, Union):
        return _repeats(value.value, copies)
    return copies if value and value != NULL_POINTER else 0


def _why_not_static(value: Value, owner: Variable | None) -> str:
    if isinstance(value, Pointer) and value.cell:
        origin = value.cell.origin
        if isinstance(origin, Variable) and (origin.is_local or "managed" in origin.attributes):
            return f"the address of '{origin.name}' is not a constant"
        if value.cell.writable and (not owner or owner.is_local or not getattr(origin, "extended_by", None)):
            return "a pointer to a temporary is not a constant"
    if isinstance(value, Array):
        value = [*value.items, value.filler]
    elif isinstance(value, Union):
        value = [value.value]
    if isinstance(value, list):
        for item in value:
            if not isinstance(item, (int, float)) and (reason := deeper(3, _why_not_static, item, owner)):
                return reason
    return ""


def is_static_value(value: Value) -> bool:
    """Whether a value can be written into the module: it points to nothing on the stack."""
    return value is not None and not _why_not_static(value, None)


def cell_of(s: Sema, variable: Variable) -> Cell:
    """The storage of a variable that exists outside the evaluation. Only a constant's can be read."""
    if variable.cell:
        return variable.cell
    cell = Cell(variable, variable.type)
    cell.known = False
    type = variable.type
    is_reference = isinstance(type, t.ReferenceType)
    if (
        variable.is_parameter
        or not (is_reference or type.qualifiers & t.CV == t.CONST)
        or "weak" in variable.attributes
    ):
        variable.cell = cell
        return cell
    instantiation.require_initializer(s, variable)
    if not variable.initializer and not variable.is_constexpr:
        s.unsettled += 1
        return cell  # it may yet be defined
    if variable.cell:
        return variable.cell
    variable.cell = cell
    may_be_constant = variable.is_constexpr or is_reference or t.representation(type).is_integer
    for strict in (True, False) if may_be_constant else (False,):
        try:
            variable.cell = evaluate_initializer(s, variable, strict)
        except Varies:
            break
        except NotConstant:
            continue
        variable.cell.foldable_only = not strict
        break
    return variable.cell


def is_usable(s: Sema, variable: Variable) -> bool:
    """Whether its value may be used in a constant expression."""
    type = variable.type
    if not (variable.is_constexpr or (type.qualifiers & t.CONST and t.representation(type).is_integer)):
        return False
    cell = cell_of(s, variable)
    return cell.known and not cell.foldable_only


def check_static_assertion(s: Sema, condition: Expr, message: str | None) -> None:
    if not required(s, condition, "static assertion expression is not an integral constant expression"):
        raise error_from(condition, "static assertion failed" + (f": {message}" if message else ""))


def check_constexpr(s: Sema, variable: Variable) -> None:
    try:
        variable.cell = evaluate_initializer(s, variable, strict=True)
    except NotConstant as reason:
        message = f"constexpr variable '{variable.name}' must be initialized by a constant expression"
        raise because(SourceError(variable.at, message), reason) from None
