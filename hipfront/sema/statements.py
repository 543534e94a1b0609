"""The rules of statements, and of a function's body as a whole."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from hipfront.sema.classes import captures
from hipfront.sema.context import FunctionState, Sema, error_from
from hipfront.sema.declarations import functions, initialization
from hipfront.sema.expressions import constants, conversions, operators, slips
from hipfront.sema.overloads import operator_calls, ranking
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Function, Live, Scope, Variable
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import plain_name, quoted
from hipfront.tree.statements import Case, Return
from hipfront.tree.templates import key, unknown_in
from hipfront.tree.types import RecordType, ReferenceType, Type


def enter_body(s: Sema, function: Function, outer: Scope) -> FunctionState:
    """Puts sema inside a function. The caller has `Preserved` where it was."""
    state = FunctionState(function)
    s.start_afresh(functions.body_scope(function, outer), state)
    s.substituting = False
    return state


def full_expression(s: Sema, expr: Expr) -> Expr:
    if expr.type.dependent and not s.in_pattern:
        raise unknown_in(expr) or error_from(expr, "expression contains an unexpanded parameter pack")
    if s.function and s.function.potential_captures:
        captures.settle(s, expr.type.dependent)
    if s.has_increments:
        s.has_increments = False
        slips.check_sequencing(s, expr)
    if s.has_temporaries:
        s.has_temporaries = False
        if any(isinstance(part, (x.Materialize, x.Temporary)) for part in x.walk(expr)):
            whole = x.FullExpression(expr.type, expr.at, expr)
            whole.category = expr.category
            return whole
    return expr


def expression_statement(s: Sema, expr: Expr) -> Expr:
    return full_expression(s, operators.discarded(s, expr))


def condition(s: Sema, expr: Expr) -> Expr:
    if isinstance(expr, (x.Assign, x.CompoundAssign)):
        slips.check_condition(s, expr)
    return full_expression(s, expr if expr.type.dependent else initialization.to_bool(s, expr))


def switch_condition(s: Sema, expr: Expr) -> Expr:
    if expr.type.dependent:
        return full_expression(s, expr)
    value = conversions.promoted(s, operator_calls.as_scalar(s, expr))
    if not t.representation(value.type).is_integer:
        raise error_from(expr, f"statement requires expression of integer type ({quoted(expr.type)} invalid)")
    return full_expression(s, value)


def _variables(live: Live | None) -> Iterator[Variable]:
    while live:
        yield live.variable
        live = live.rest


def _check_jump(source: Live | None, target: Live | None, at: Token, message: str) -> None:
    if source is target:
        return
    entered = set(_variables(source))
    for variable in _variables(target):
        if variable not in entered and (variable.initializer or variable.destructor):
            what = "bypasses variable initialization" if variable.parent else "enters this"
            raise SourceError(at, message).note(variable.at, f"jump {what}")


def _case_value(s: Sema, expr: Expr, type: Type) -> int:
    if isinstance(type, t.EnumType) or isinstance(expr.type, t.EnumType):
        expr = initialization.convert(s, expr, type, "a case value")
    initialization.check_narrowing(s, expr, t.representation(type))
    value = constants.required(
        s, initialization.convert(s, expr, type), "case value is not a constant expression", False
    )
    if not isinstance(value, int) or expr.type.is_float:
        raise error_from(expr, "case value is not an integer")
    return value


def case_label(s: Sema, at: Token, low: Expr | None, high: Expr | None) -> Case:
    switch = s.function.switch if s.function else None
    if not switch or not s.function:
        raise SourceError(at, f"'{at.value}' statement not in switch statement")
    if s.in_pattern:
        if low and not switch.type.dependent:
            full_expression(s, conversions.rvalue(s, low))
        return Case(None, None, at)
    first = _case_value(s, low, switch.type) if low else None
    label = Case(first, _case_value(s, high, switch.type) if high else first, at)
    _check_jump(switch.live, s.function.live, at, "cannot jump from switch statement to this case label")
    switch.labels.append(label)
    return label


def check_labels(s: Sema, labels: list[Case]) -> None:
    defaults = [label for label in labels if label.low is None]
    if len(defaults) > 1:
        s.report(SourceError(defaults[1].coord, "multiple default labels in one switch"))
    ranges = sorted(
        (c.low, c.high, i) for i, c in enumerate(labels) if c.low is not None and c.high is not None
    )
    for (_, high, index), (low, _, other) in pairwise(ranges):
        if low <= high:
            error = SourceError(labels[max(index, other)].coord, f"duplicate case value '{low}'")
            s.report(error.note(labels[min(index, other)].coord, "previous case defined here"))


def label(state: FunctionState, at: Token) -> None:
    if at.value in state.labels:
        raise SourceError(at, f"redefinition of label '{at.value}'").note(
            state.labels[at.value][0], "previous definition is here"
        )
    state.labels[at.value] = at, state.live


def check_loop_exit(state: FunctionState, at: Token) -> None:
    if not state.loop_depth and (at.value == "continue" or not state.switch):
        where = "loop statement" if at.value == "continue" else "loop or switch statement"
        raise SourceError(at, f"'{at.value}' statement not in {where}")


def _set_result(function: Function, result: Type) -> None:
    function.type = t.function_type(result, function.type.parameters, function.type.traits)


def _deduce_result(s: Sema, function: Function, declared: Type, value: Expr | None, at: Token) -> None:
    if isinstance(value, x.Braces):
        raise error_from(value, "cannot deduce return type from initializer list")
    result: Type = t.VOID
    if value and value.type is not t.VOID:
        result = deduction.of_placeholder(s, declared, Initializer([value], False, at))
    if function.side == KERNEL and result is not t.VOID:
        raise SourceError(at, f"kernel function '{function.name}' must have void return type")
    earlier = function.type.result
    if earlier is not declared and key(earlier.canonical) != key(result.canonical):
        message = (
            f"return type deduced as {quoted(result)} here but deduced as "
            f"{quoted(earlier)} in earlier return statement"
        )
        raise SourceError(at, message)
    _set_result(function, result)


def _movable_local(function: Function, value: Expr) -> Variable | None:
    """It is returned as an rvalue, which matters when a constructor or a conversion function takes it."""
    if isinstance(value, x.VariableRef) and value.variable.is_local and value.variable.parent is function:
        type = value.variable.type
        if isinstance(type, ReferenceType) and type.rvalue:
            type = type.referee
        matters = isinstance(type, RecordType) or (
            type.is_scalar and isinstance(function.type.result, RecordType)
        )
        return value.variable if matters and not type.qualifiers & t.VOLATILE else None
    return None


def return_statement(s: Sema, state: FunctionState, at: Token, value: Expr | None) -> Return:
    function = state.function
    is_undecided = function.type.result.dependent or function.declared_result is not None
    if (state.is_discarding and is_undecided) or (
        state.is_pattern and (is_undecided or (value and value.type.dependent))
    ):
        return Return(value and full_expression(s, value), at)
    state.has_return, state.first_return = True, state.first_return or s.cursor.pos
    if value and value.type.dependent:
        full_expression(s, value)
    if function.declared_result:
        _deduce_result(s, function, function.declared_result, value, at)
    result = function.type.result
    statement = Return(None, at)
    if result.unqualified is t.VOID:
        if value and value.type is not t.VOID:
            raise SourceError(
                at, f"void function '{plain_name(function)}' should not return a value", *x.span(value)
            )
    elif not value:
        raise SourceError(at, f"non-void function '{plain_name(function)}' should return a value")
    else:
        local = None if isinstance(result, ReferenceType) else _movable_local(function, value)
        if local:
            moved = x.Cast(value.type, x.NOOP, value, x.XVALUE)
            value = moved if ranking.implicit(s, moved, result) else value
            fits = (
                local.type.canonical.unqualified is result.canonical.unqualified
                and local.align <= result.align
            )
            # In a template, Clang decides at the declaration, when the result may not be deduced yet.
            is_undeduced = function.declared_result and local.position < state.first_return
            if (
                fits
                and not local.is_parameter
                and not (is_undeduced and instantiation.is_templated(function))
            ):
                statement.named = local
                state.named_returns.append(statement)
        value = initialization.convert(s, value, result, "return object")
    if result.is_aggregate:
        _note_outlived(state, statement.named)
    statement.expr = full_expression(s, value) if value else None
    return statement


def _note_outlived(state: FunctionState, returned: Variable | None) -> None:
    """No other variable that is in scope at a return can be built in the result's place."""
    live, fresh = state.live, list[Live]()
    while live and live not in state.last_spared:
        fresh.append(live)
        live = live.rest
    spared = state.last_spared[live] if live else None
    if spared and spared is not returned:
        state.outlived.add(spared)
    for live in reversed(fresh):
        if live.variable is returned:
            spared = returned
        else:
            state.outlived.add(live.variable)
        state.last_spared[live] = spared


def finish_body(s: Sema, state: FunctionState) -> None:
    function = state.function
    if state.potential_captures:  # of constants, which are no full expressions
        captures.settle(s, is_dependent=False)
    for target, live in state.gotos:
        try:
            if target.value not in state.labels:
                raise SourceError(target, f"use of undeclared label '{target.value}'")
            _check_jump(
                live,
                state.labels[target.value][1],
                target,
                "cannot jump from this goto statement to its label",
            )
        except SourceError as error:
            s.report(error)
    for statement in state.named_returns:
        if statement.named and statement.named not in state.outlived:
            statement.named.in_return_slot = True
    if function.declared_result and function.type.result is function.declared_result:
        function.invalid = state.has_return
        _set_result(function, t.VOID)
    elif function.is_constexpr and not (
        state.has_return
        or s.diagnostics.error_count
        or function.type.result is t.VOID
        or function.is_defaulted
        or instantiation.is_templated(function)
        or (function.record and function.record.closure)
    ):
        s.report(SourceError(function.at, "no return statement in constexpr function"))
