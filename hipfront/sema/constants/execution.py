"""The constant evaluator's calls and statements."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Final

from pycparser import c_ast

from hipfront.sema.classes import hierarchy
from hipfront.sema.constants import evaluation, member_pointers, outcomes, storage
from hipfront.sema.constants.storage import NotConstant, TooCostly
from hipfront.sema.templates import instantiation
from hipfront.source.stack import deeper, recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Function, Variable
from hipfront.tree.kinds import LoopKind
from hipfront.tree.spelling import plain_name
from hipfront.tree.statements import Case, Declare, FloatPragma, If, Loop, Return, Statement, Switch, location
from hipfront.tree.values import Cell, Outcome, Pointer, Value, blank, copied

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


class Exit(Enum):
    """How a statement was left, if not at its end."""

    BREAK = auto()
    CONTINUE = auto()
    RETURN = auto()


BREAK: Final = Exit.BREAK
CONTINUE: Final = Exit.CONTINUE
RETURN: Final = Exit.RETURN
Jump = Exit | None


def _invoke(
    ev: Evaluator, function: Function, this: Pointer | None, arguments: list[Value], at: Token
) -> Value:
    if function.forwards_to and function.forwards_to.record:
        function, this = function.forwards_to, Pointer(None)
    if function.is_constexpr and not function.body:
        instantiation.require_definition(ev.s, function)
    if function.is_constexpr and not function.body and function.deferred_errors:
        raise function.deferred_errors[-1]  # the body has something that is not supported
    if not function.is_constexpr or not function.body:
        ev.s.unsettled += function.is_constexpr
        kind = "undefined" if function.is_constexpr else "non-constexpr"
        raise NotConstant(
            at, f"{kind} function '{plain_name(function)}' cannot be used in a constant expression"
        )
    if function.in_host_code and function.deferred_errors:  # so its body is not all there
        raise NotConstant(function.deferred_errors[0].at, function.deferred_errors[0].message)
    if ev.depth >= ev.most_depth:
        raise NotConstant(at, f"constexpr evaluation exceeded maximum depth of {ev.depth} calls")
    key = outcomes.key_of(ev, function, arguments)
    if key is None:
        return _run(ev, function, this, arguments)
    if known := outcomes.recall(ev, function, key):
        return copied(known.result)
    steps, operations, address_uses, deepest = ev.steps, ev.operations, ev.address_uses, ev.deepest
    ev.deepest = ev.depth
    result = _run(ev, function, this, arguments)
    if ev.address_uses == address_uses:
        outcome = Outcome(result, ev.steps - steps, ev.operations - operations, ev.deepest - ev.depth)
        outcomes.remember(function, key, outcome)
    ev.deepest = max(ev.deepest, deepest)
    return result


def _run(ev: Evaluator, function: Function, this: Pointer | None, arguments: list[Value]) -> Value:
    caller = ev.function, ev.this, ev.locals
    ev.function, ev.this, ev.locals = function, this, {}
    ev.depth += 1
    ev.deepest = max(ev.deepest, ev.depth)
    for index in range(min(len(function.parameters), len(arguments))):
        parameter = function.parameters[index]
        cell = ev.locals[parameter] = Cell(parameter, parameter.type, arguments[index])
        cell.writable = True
    if function.initializers:
        assert this
        _initialize_members(ev, function, this)
    is_void = function.type.result is t.VOID
    if execute(ev, function.body) is not RETURN and not is_void:
        raise NotConstant(function.at, "control reached end of constexpr function")
    for cell in ev.locals.values():
        cell.known = False
    ev.function, ev.this, ev.locals = caller
    ev.depth -= 1
    return None if is_void else ev.result


def _initialize_members(ev: Evaluator, constructor: Function, this: Pointer) -> None:
    for initializer in constructor.initializers:
        object, path = this, initializer.path
        for index in range(len(path) - 1):
            object = storage.subobject(object, path[index])
        if path:
            ev.initialize_part(object, path[-1], initializer.value)
        else:
            ev.initialize(object, initializer.value)


def call(ev: Evaluator, expr: x.Call) -> Value:
    if isinstance(expr.callee, x.FunctionRef):
        function: Variable | Function | x.Expr | None = expr.callee.function
    elif expr.object:
        ev.address_uses += 1
        member, object = member_pointers.callee(ev, expr.object, expr.callee)
        values = [ev.value(argument) for argument in expr.arguments]
        return (_invoke_overrider if member.is_virtual else _invoke)(ev, member, object, values, expr.at)
    else:
        cell = ev.address(expr.callee).cell
        function = cell.origin if cell else None
    if not isinstance(function, Function):
        raise NotConstant(expr.at, "this call cannot be resolved in a constant expression")
    if not function.is_constexpr and not function.forwards_to:
        return _invoke(ev, function, None, [], expr.at)
    this = ev.address(expr.object) if expr.object and not expr.right_to_left else None
    if expr.right_to_left:
        arguments = [ev.value(argument) for argument in reversed(expr.arguments)][::-1]
        this = ev.address(expr.object) if expr.object else None
    else:
        arguments = [ev.value(argument) for argument in expr.arguments]
    if expr.virtual and this:
        return _invoke_overrider(ev, function, this, arguments, expr.at)
    return _invoke(ev, function, this, arguments, expr.at)


def _invoke_overrider(
    ev: Evaluator, function: Function, this: Pointer, arguments: list[Value], at: Token
) -> Value:
    overrider, object = _dispatch(function, this, at)
    result = _invoke(ev, overrider, object, arguments, at)
    if isinstance(result, Pointer) and result.cell:
        for base in hierarchy.result_path(overrider, function):
            result = storage.subobject(result, base)
    return result


def _dispatch(function: Function, this: Pointer, at: Token) -> tuple[Function, Pointer]:
    """The final overrider, found by walking down from the complete object."""
    if not this.cell or this.path is None or not this.cell.known:
        raise NotConstant(at, "virtual function called on an object whose dynamic type is not constant")
    type, offset = this.cell.type, 0
    found = None
    for depth, step in enumerate((*this.path, None)):
        if isinstance(type, t.RecordType):
            own = [m for m in type.record.methods if m is function or function in m.overrides]
            found = found or (own and (own[0], Pointer(this.cell, this.path[:depth], offset))) or None
        if isinstance(type, t.ArrayType) and step is not None:
            offset += step * type.element.size
            type = type.element
        elif isinstance(type, t.RecordType) and step is not None:
            part = type.record.parts[step]
            type, offset, found = part.type, offset + part.offset, found if isinstance(part, Base) else None
    return found or (function, this)


@recursive
def destroy(ev: Evaluator, object: Pointer, type: t.Type, destructor: Function, at: Token) -> None:
    if isinstance(type, t.ArrayType):
        first = storage.first_element(object, type.count)
        for index in reversed(range(type.count or 0)):
            destroy(ev, storage.advanced(first, index, type.element), type.element, destructor, at)
        return
    result = ev.result
    _invoke(ev, destructor, object, [], at)
    for part, inner in reversed(destructor.destroys):
        destroy(ev, storage.subobject(object, part), part.type, inner, at)
    ev.result = result


def _scope(ev: Evaluator, rule: Callable[[Evaluator, Any], Jump], statement: Statement) -> Jump:
    """Runs a block, and then the destructors of what it declared."""
    depth = len(ev.to_destroy)
    return _leave(ev, depth, rule(ev, statement))


def _leave(ev: Evaluator, depth: int, jump: Jump) -> Jump:
    while len(ev.to_destroy) > depth:
        variable, destructor = ev.to_destroy.pop()
        destroy(ev, Pointer(ev.locals[variable]), variable.type, destructor, variable.at)
    return jump


def construct(ev: Evaluator, target: Pointer, expr: x.Construct) -> None:
    if expr.zero_first:
        storage.write(target, blank(expr.type, zero=True), expr.at)
    if not expr.constructor:
        return
    if isinstance(expr.type, t.RecordType):
        if target.path and expr.type.record.is_empty and not expr.zero_first:
            storage.write(
                target, blank(expr.type, zero=False), expr.at
            )  # it may become a union's active member
        _invoke(ev, expr.constructor, target, [ev.value(argument) for argument in expr.arguments], expr.at)
        return
    objects, type = [target], expr.type
    while isinstance(type, t.ArrayType):
        count, type = type.count or 0, type.element
        if count * len(objects) > limits.MOST_ELEMENTS:
            raise TooCostly(expr.at, "elements of an array", limits.MOST_ELEMENTS)
        objects = [
            storage.advanced(storage.first_element(o, count), i, type) for o in objects for i in range(count)
        ]
    for object in objects:
        _invoke(ev, expr.constructor, object, [ev.value(argument) for argument in expr.arguments], expr.at)


def execute(ev: Evaluator, statement: Statement | None) -> Jump:
    if statement is None:
        return None
    ev.steps += 1
    if ev.steps > ev.most_steps:
        raise TooCostly(location(statement), "steps; possible infinite loop?", ev.most_steps)
    if ev.operations > ev.most_operations:
        raise TooCostly(location(statement), "operations; possible infinite loop?", ev.most_operations)
    if isinstance(statement, x.Expr):
        evaluation.discard(ev, statement)
        return None
    rule = _RULES.get(type(statement))
    if not rule:
        raise NotConstant(location(statement), "statement not allowed in a constant expression")
    ev.nesting += 1
    if ev.nesting % evaluation.LEVELS_PER_COUNT:
        jump = rule(ev, statement)
    else:
        jump = deeper(evaluation.FRAMES_PER_COUNT, rule, ev, statement)
    ev.nesting -= 1
    return jump


def _sequence(ev: Evaluator, statements: Iterable[Statement]) -> Jump:
    for statement in statements:
        if jump := execute(ev, statement):
            return jump
    return None


def statement_expression(ev: Evaluator, expr: x.StatementExpr) -> Value:
    if _sequence(ev, expr.statements):
        raise NotConstant(
            expr.at, "a jump out of a statement expression is not allowed in a constant expression"
        )
    return ev.value(expr.result) if expr.result else None


def _declare(ev: Evaluator, statement: Declare) -> Jump:
    for variable in statement.variables:
        if variable.is_local:
            if variable.destructor:
                ev.to_destroy.append((variable, variable.destructor))
            pointer = ev.new_object(variable, variable.type)
            assert pointer.cell
            ev.locals[variable] = pointer.cell
            if variable.initializer:
                ev.initialize(pointer, variable.initializer)
            elif isinstance(variable.type, t.VectorType):
                pointer.cell.value = blank(variable.type, zero=False)
    return None


def _if(ev: Evaluator, statement: If) -> Jump:
    _sequence(ev, statement.setup)
    return execute(ev, statement.iftrue if ev.value(statement.cond) else statement.iffalse)


def _block(ev: Evaluator, block: c_ast.Compound) -> Jump:
    depth, jump = len(ev.to_destroy), None
    statements: list[Statement] = block.block_items or []
    for statement in statements:
        if (jump := execute(ev, statement)) is not None:
            break
    return _leave(ev, depth, jump)


def _iteration(ev: Evaluator, loop: Loop) -> Jump:
    return execute(ev, loop.element) or execute(ev, loop.stmt)


def _loop(ev: Evaluator, loop: Loop) -> Jump:
    execute(ev, loop.init)
    _sequence(ev, loop.setup)
    skip_test = loop.keyword == LoopKind.DO
    while True:
        execute(ev, loop.condition_variable)
        if loop.cond and not skip_test and not ev.value(loop.cond):
            return None
        skip_test = False
        jump = _scope(ev, _iteration, loop)
        if jump in (BREAK, RETURN):
            return jump if jump == RETURN else None
        if loop.next:
            evaluation.discard(ev, loop.next)


def _switch(ev: Evaluator, switch: Switch) -> Jump:
    _sequence(ev, switch.setup)
    value = ev.value(switch.cond)
    assert isinstance(value, int)
    matches = [
        c for c in switch.labels if c.low is not None and c.high is not None and c.low <= value <= c.high
    ]
    label = next(iter(matches or [case for case in switch.labels if case.low is None]), None)
    if not label:
        return None
    body = (switch.stmt.block_items or []) if isinstance(switch.stmt, c_ast.Compound) else [switch.stmt]
    for index, statement in enumerate(body):
        while isinstance(statement, Case) and statement is not label:
            statement = statement.stmt
        if statement is label:
            jump = _sequence(ev, [statement, *body[index + 1 :]])
            return None if jump == BREAK else jump
    raise NotConstant(
        label.coord, "a case label inside another statement is not supported in a constant expression"
    )


def _return(ev: Evaluator, statement: Return) -> Jump:
    ev.result = copied(ev.value(statement.expr)) if statement.expr else None
    return RETURN


_RULES: Final[dict[type, Callable[[Evaluator, Any], Jump]]] = {
    c_ast.Compound: _block,
    c_ast.EmptyStatement: lambda ev, statement: None,
    FloatPragma: lambda ev, statement: None,
    c_ast.Break: lambda ev, statement: BREAK,
    c_ast.Continue: lambda ev, statement: CONTINUE,
    Case: lambda ev, label: execute(ev, label.stmt),
    Declare: _declare,
    If: lambda ev, statement: _scope(ev, _if, statement),
    Loop: lambda ev, loop: _scope(ev, _loop, loop),
    Switch: lambda ev, switch: _scope(ev, _switch, switch),
    Return: _return,
}
