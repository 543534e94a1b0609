"""Clang's warnings of expressions that do not mean what they seem to."""

from __future__ import annotations

from typing import Final

from hipfront.sema.context import Sema, error_at
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Variable
from hipfront.tree.expressions import Expr

_BITWISE: Final = ("&", "^", "|")
_SHIFTS: Final = ("<<", ">>")
_COMPARISONS: Final = ("==", "!=", "<", ">", "<=", ">=")
WEAK_OPERATORS: Final = frozenset((*_BITWISE, *_SHIFTS))  # they bind less tightly than people think

Accesses = dict[Variable, x.Increment | None]  # each variable that is read, and what changes it


def check_condition(s: Sema, expr: x.Pair) -> None:
    """An assignment that is a condition."""
    if expr.at.value in ("=", "|=") and not expr.parenthesized and not s.is_tolerant:
        warning = error_at(expr, "using the result of an assignment as a condition without parentheses")
        warning.note(expr.at, "place parentheses around the assignment to silence this warning")
        if expr.at.value == "=":
            warning.note(expr.at, "use '==' to turn this assignment into an equality comparison")
        else:
            warning.note(expr.at, "use '!=' to turn this compound assignment into an inequality comparison")
        s.warn("missing-parentheses", warning)


def check_precedence(s: Sema, at: Token, operator: str, left: Expr, bare: list[Expr]) -> None:
    """`bare` are the operands that are themselves operations without parentheses."""
    inner = [side for side in bare if isinstance(side, x.Binary)]
    if s.is_tolerant or not left.type.is_scalar:
        return
    if operator in _SHIFTS:
        for side in inner:
            if (other := side.operator) in ("+", "-"):
                message = f"operator '{operator}' has lower precedence than '{other}'"
                warning = SourceError(side.at, f"{message}; '{other}' will be evaluated first")
                warning.note(
                    side.at, f"place parentheses around the '{other}' expression to silence this warning"
                )
                s.warn("shift-op-parentheses", warning)
        return
    compared = [side.operator for side in inner if side.operator in _COMPARISONS]
    if len(compared) == 1 and not any(side.operator in _BITWISE for side in inner):
        other = compared[0]
        warning = SourceError(
            at, f"{operator} has lower precedence than {other}; {other} will be evaluated first"
        )
        warning.note(at, f"place parentheses around the '{other}' expression to silence this warning")
        warning.note(at, f"place parentheses around the {operator} expression to evaluate it first")
        s.warn("missing-parentheses", warning)


def _leaves_order_open(expr: Expr) -> bool:
    if isinstance(expr, x.Call):
        return (
            isinstance(expr.callee, x.FunctionRef)
            and expr.callee.function.name.isidentifier()
            and not expr.object
        )
    return isinstance(expr, x.Binary) and expr.operator not in _SHIFTS


def _merge(s: Sema, parts: list[Accesses], is_unsequenced: bool) -> Accesses:
    """Into the largest, so that a long chain takes linear time."""
    merged = max(parts, key=len)
    for part in parts:
        for variable, change in part.items() if part is not merged else ():
            other = merged.get(variable)
            if is_unsequenced and variable in merged and (culprit := other or change):
                what = (
                    "multiple unsequenced modifications"
                    if other and change
                    else "unsequenced modification and access"
                )
                s.warn("unsequenced", SourceError(culprit.at, f"{what} to '{variable.name}'"))
            merged[variable] = other or change
    return merged


def check_sequencing(s: Sema, whole: Expr) -> None:
    """A variable that one operand increments or decrements, and that another uses too."""
    if isinstance(whole, x.Increment) or whole.type.dependent or s.is_tolerant or not s.is_odr_use:
        return
    found: dict[Expr, Accesses] = {}
    for expr in reversed(list(x.walk(whole))):
        if isinstance(expr, (x.Load, x.Increment)) and isinstance(expr.operand, x.VariableRef):
            found[expr] = {expr.operand.variable: expr if isinstance(expr, x.Increment) else None}
        elif parts := [found.pop(operand) for operand in x.operands(expr) if operand in found]:
            found[expr] = _merge(s, parts, _leaves_order_open(expr))
