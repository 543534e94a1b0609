"""The markers that tell the optimiser when stack memory is in use. Memory with none is in use throughout."""

from __future__ import annotations

from collections.abc import Iterator

from pycparser import c_ast

from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups
from hipfront.ir import attributes as attrs
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import AllocaInst, CallInst, CastInst, Instruction
from hipfront.ir.values import Value
from hipfront.sema.classes import special_members
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Variable
from hipfront.tree.kinds import SpecialMember
from hipfront.tree.statements import Asm, Case, Declare, If, Loop, Return, Statement, Switch, substatements


def _marker(f: Frame, kind: str, place: Place) -> CallInst:
    pointer: Value = place.pointer.operands[0] if isinstance(place.pointer, CastInst) else place.pointer
    assert isinstance(pointer, AllocaInst)
    call = f.module.intrinsic_call(f"llvm.lifetime.{kind}.{pointer.type.suffix}", ir.VOID, "", (pointer,))
    call.group = f.module.attribute_group((attrs.NOUNWIND,))
    return f.located(call)


def start(f: Frame, place: Place) -> None:
    if f.optimises:
        f.code.append(_marker(f, "start", place))


def end(f: Frame, place: Place) -> None:
    if f.optimises:
        f.code.append(_marker(f, "end", place))


def is_end(instruction: Instruction) -> bool:
    callee = instruction.operands[0] if isinstance(instruction, CallInst) else None
    return isinstance(callee, m.Function) and callee.symbol.startswith("llvm.lifetime.end")


def of_variable(f: Frame, variable: Variable, place: Place) -> None:
    if variable.initializer and (variable.type.is_aggregate or isinstance(variable.type, t.ReferenceType)):
        f.doubtful_temporaries.update(_perhaps_extended(variable.initializer))
    if f.block and not (_can_be_bypassed(variable) and variable in _bypassed(f)):
        start(f, place)
        cleanups.push(f, lambda: end(f, place))


def of_temporary(f: Frame, expr: x.Materialize, place: Place) -> None:
    is_extended = expr.extended_by is not None
    if expr in f.doubtful_temporaries or not f.block:
        return
    branching = f.conditional_start
    record = t.record_of(expr.type)
    is_destroyed = record and not special_members.is_trivial_for(f.s, record, (SpecialMember.DESTRUCTOR,))
    if branching and not is_extended and not is_destroyed:
        # Starting before the branch saves a flag that would say whether it had started.
        branching.instructions.insert(-1, _marker(f, "start", place))
        with cleanups.unconditionally(f):
            cleanups.push(f, lambda: end(f, place))
    else:
        start(f, place)
        cleanups.push(f, lambda: end(f, place), is_extended)


def _perhaps_extended(initializer: x.Expr) -> Iterator[x.Materialize]:
    """The temporaries that a variable may keep alive in ways that sema does not follow, as through `?:`."""
    pending = [initializer]
    while pending:
        expr = pending.pop()
        if isinstance(expr, x.Materialize) and not expr.extended_by:
            yield expr
        if isinstance(expr, x.Conditional):
            pending += expr.then, expr.otherwise
        elif not isinstance(expr, (x.Call, x.Construct, x.Load, x.BuiltinCall)):
            pending += x.operands(expr)


def _can_be_bypassed(variable: Variable) -> bool:
    """A jump past any other declaration is an error."""
    value = variable.initializer
    return not value or (isinstance(value, x.Construct) and not value.constructor)


def _parts(statement: Statement) -> list[Statement | None]:
    """The statements and expressions directly in one, in order."""
    match statement:
        case x.StatementExpr():
            return [*statement.statements, statement.result]
        case x.Expr():
            return list(x.operands(statement))
        case Declare():
            return [variable.initializer for variable in statement.variables]
        case If() | Switch():
            return [*statement.setup, statement.cond, *substatements(statement)]
        case Loop():
            header = statement.init, *statement.setup, statement.condition_variable, statement.cond
            return [*header, statement.next, statement.element, statement.stmt]
        case Return():
            return [statement.expr]
        case Asm():
            return [operand.value for operand in (*statement.outputs, *statement.inputs)]
    return list(substatements(statement))


class _Live:
    """The variables in scope that can be bypassed, as a list with the latest first."""

    def __init__(self, variable: Variable | None = None, rest: _Live | None = None) -> None:
        self.variable = variable
        self.rest: _Live = rest or self
        self.length: int = rest.length + 1 if rest else 0


def _entered(source: _Live, target: _Live) -> Iterator[Variable | None]:
    while source is not target:
        if source.length > target.length:
            source = source.rest
        else:
            yield target.variable
            target = target.rest


def _find_bypassed(body: Statement) -> set[Variable | None]:
    """The variables whose scope a `goto` or a `switch` enters."""
    labels: dict[str, _Live] = {}
    gotos: list[tuple[str, _Live]] = []
    cases: dict[Case, _Live] = {}
    switches: dict[Statement, Switch] = {}  # by body
    dispatches: list[tuple[Switch, _Live]] = []
    live = _Live()
    pending: list[Statement | _Live | None] = [body]  # a list of variables is what a scope's end restores
    while pending:
        item = pending.pop()
        if isinstance(item, _Live):
            live = item
        elif item is not None:
            if item in switches:
                dispatches.append((switches[item], live))
            if isinstance(item, c_ast.Label):
                labels[item.name] = live
            elif isinstance(item, c_ast.Goto):
                gotos.append((item.name, live))
            elif isinstance(item, Case):
                cases[item] = live
            elif isinstance(item, Declare):
                for variable in filter(_can_be_bypassed, item.variables):
                    live = _Live(variable, live)
            elif isinstance(item, (c_ast.Compound, If, Loop, Switch, x.StatementExpr)):
                pending.append(live)
            if isinstance(item, Switch):
                switches[item.stmt] = item
            pending += reversed(_parts(item))
    jumps = [(source, cases[c]) for switch, source in dispatches for c in switch.labels if c in cases]
    jumps += [(source, labels[name]) for name, source in gotos if name in labels]
    return {variable for jump in set(jumps) for variable in _entered(*jump)}


def _has_targets(body: Statement) -> bool:
    pending = [body]
    while pending:
        statement = pending.pop()
        if isinstance(statement, (c_ast.Label, Switch)):
            return True
        pending += substatements(statement)
    return False


def _bypassed(f: Frame) -> set[Variable | None]:
    """Of the function's body, or of the innermost statement expression, which no jump can enter."""
    body = f.jump_region
    if body not in f.bypassed:
        needs_search = isinstance(body, x.StatementExpr) or (body and _has_targets(body))
        f.bypassed[body] = _find_bypassed(body) if body and needs_search else set()
    return f.bypassed[body]
