"""Checks that a host lambda's layout and number do not depend on a library.

A lambda does not capture a constant, and a `const int` from a library may be one. Lambdas are numbered by
their signatures, and a library's typedef may make two signatures the same.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.expressions import constants
from hipfront.sema.host import identity, reach
from hipfront.sema.host.state import words
from hipfront.source.diagnostics import SourceError
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Decl, Function, Record, Variable
from hipfront.tree.kinds import Form
from hipfront.tree.templates import Dependent, key, unknown_in

# Library functions that no standard makes constexpr.
_RUNTIME_FUNCTIONS: Final = words(
    "stoi stol stoll stoul stoull stof stod strtoll strtoull rand random time clock now getenv getpid "
    "sysconf hardware_concurrency"
)
# The size of these is a constant, even of an object that is not.
_FIXED_SIZE_CLASSES: Final = frozenset(("bitset", "span", "mdspan", "extents", "integral_constant"))
_UNEVALUATED_FORMS: Final = frozenset((Form.SIZEOF, Form.ALIGNOF, Form.NOEXCEPT))


def _evaluated_parts(expr: x.Expr) -> list[x.Expr]:
    """The operands that every evaluation of it evaluates."""
    if not isinstance(expr, Dependent):
        is_lazy = isinstance(expr, (x.Conditional, x.Logical))
        return list(x.operands(expr))[: 1 if is_lazy else None]
    if expr.form in _UNEVALUATED_FORMS:
        return []
    flat = [item for part in expr.parts for item in (part if isinstance(part, list) else [part])]
    operands = [part for part in flat if isinstance(part, x.Expr)]
    is_lazy = expr.form == Form.CONDITIONAL or (expr.form == Form.BINARY and expr.parts[0] in ("&&", "||"))
    return operands[:1] if is_lazy else operands


def _is_surely_variable(s: Sema, variable: Variable) -> bool:
    type = t.without_reference(variable.type)
    if variable.is_constexpr or identity.class_name(type) in _FIXED_SIZE_CLASSES:
        return False
    if type.dependent or not type.is_scalar:
        is_array = isinstance(type, t.ArrayType)
        return not is_array and (
            variable.is_parameter or not type.qualifiers & t.CONST or bool(identity.class_name(type))
        )
    return not constants.is_usable(s, variable) and not why_perhaps_constant(s, variable)


def _varies(s: Sema, expr: x.Expr) -> bool:
    """Whether it keeps any expression that evaluates it from being a constant."""
    if isinstance(expr, x.VariableRef):
        return _is_surely_variable(s, expr.variable)
    if isinstance(expr, x.FunctionRef):
        return not expr.function.is_constexpr
    if isinstance(expr, x.Overloads):
        functions = [decl for decl in expr.candidates if isinstance(decl, Function)]
        return 0 < len(functions) == len(expr.candidates) and not any(f.is_constexpr for f in functions)
    if isinstance(expr, Dependent) and expr.form == Form.UNKNOWN:
        named = expr.parts[-1]
        return (
            _is_surely_variable(s, named)
            if isinstance(named, Variable)
            else expr.at.value in _RUNTIME_FUNCTIONS
        )
    return isinstance(expr, x.This)


def _reason_from(s: Sema, values: list[x.Expr]) -> SourceError | None:
    reason, pending = unknown_in(values), list(values)
    while pending:
        expr = pending.pop()
        if _varies(s, expr):
            return None
        if isinstance(expr, x.VariableRef):
            reason = reason or why_perhaps_constant(s, expr.variable)
        pending += _evaluated_parts(expr)
    return reason


def _may_be_constant(variable: Variable) -> bool:
    type = variable.type
    is_const_integer = type.qualifiers & t.CV == t.CONST and t.representation(type).is_integer
    return is_const_integer and variable.is_local and not variable.is_parameter


def note_local(s: Sema, variable: Variable, values: list[x.Expr]) -> None:
    """A local of a host function is initialised from these values."""
    if _may_be_constant(variable):
        s.host.constant_verdicts[variable] = _reason_from(s, values)


def why_perhaps_constant(s: Sema, variable: Variable) -> SourceError | None:
    """Why a local that was taken for a variable may be a constant."""
    if variable in s.host.constant_verdicts or variable.initializer or not _may_be_constant(variable):
        return s.host.constant_verdicts.get(variable)
    return SourceError(variable.at, "its initializer could not be read")


def check_capture(s: Sema, variable: Variable) -> SourceError | None:
    """Why it is not known whether the lambda here captures a local of an enclosing function."""
    record = s.function.function.record if s.function else None
    captures = record.closure.captures if record and record.closure else {}
    reason = None if variable in captures else why_perhaps_constant(s, variable)
    if not reason:
        return None
    what = f"capturing '{variable.name}' implicitly, when a host library may make it a constant, is"
    error = unsupported(s.function.function.at if s.function else variable.at, what)
    return error.note(reason.at, reason.message).note(
        None, "name it in the capture list, or drop its 'const'"
    )


def _may_share_numbers(a: Record, b: Record) -> bool:
    assert a.closure and b.closure
    ours, theirs = a.closure.signature, b.closure.signature
    return len(ours) == len(theirs) and identity.match_lists(ours, theirs) is not identity.Match.DIFFERENT


def _doubtful_numbers(s: Sema) -> dict[Record, SourceError]:
    doubts = dict(s.host.misnumbered)
    unknown: dict[Decl | None, dict[Hashable, tuple[Record, SourceError]]] = {}  # by context and signature
    for record in s.globals.family:
        if isinstance(record, Record) and record.closure:
            earlier = unknown.setdefault(record.parent, {})
            if reason := unknown_in(list(record.closure.signature)):
                earlier.setdefault(key(list(record.closure.signature)), (record, reason))
            elif found := [reason for other, reason in earlier.values() if _may_share_numbers(other, record)]:
                doubts[record] = found[0]
    return doubts


def check_numbers(s: Sema) -> None:
    """Reports each kernel whose symbol holds a lambda's number that is not sure."""
    doubts = _doubtful_numbers(s)
    if not doubts:
        return
    seen: set[Decl] = set()
    pending: list[Decl] = [d for d in s.definitions if isinstance(d, Function) and d.side == KERNEL]
    while pending:
        decl = pending.pop()
        if decl in seen:
            continue
        seen.add(decl)
        if isinstance(decl, Record) and (reason := doubts.get(decl)):
            error = SourceError(
                decl.at, "cannot work out this lambda's number, which is part of a kernel's symbol"
            )
            error.note(reason.at, f"an earlier lambda may have the same signature: {reason.message}")
            s.diagnostics.report(error)
        pending += [node for node in reach.nodes_in(decl.template_arguments) if isinstance(node, Decl)]
        pending += [decl.parent] if decl.parent else []
