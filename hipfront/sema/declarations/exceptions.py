"""Whether a function or an expression may throw.

Nothing throws on the device, but `noexcept` still chooses overloads and is part of a function's type. A
declaration's condition may name what is not yet complete, so it is evaluated when something asks.
"""

from __future__ import annotations

from collections.abc import Iterable

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.templates import instantiation
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import DESTRUCTOR, Function
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import If, Return, Statement, substatements
from hipfront.tree.types import FunctionType


def resolve(s: Sema, function: Function, at: Token) -> None:
    """Makes the function's type say whether it throws."""
    if condition := function.noexcept_condition:
        with instantiation.Instantiating(s, function, at):
            verdict = s.reader.read_noexcept(condition)
    elif function.has_noexcept or not (function.name == DESTRUCTOR or _is_generated(function)):
        return
    else:
        verdict = _parts_cannot_throw(s, function, at)
    function.has_noexcept, function.noexcept_condition = True, None
    function.type = t.with_noexcept(function.type, verdict)


def _is_generated(function: Function) -> bool:
    return function.is_defaulted and not function.is_user_provided


@recursive
def _parts_cannot_throw(s: Sema, function: Function, at: Token) -> bool:
    """A destructor, or what the compiler defines, throws if what it calls for the bases and members does."""
    if function.name == DESTRUCTOR and function.record:
        classes = [t.record_of(part.type) for part in function.record.parts]
        return all(_never_throws(s, special_members.destructor(s, c), at) for c in classes if c)
    special_members.synthesize(s, function)
    values = [value for _, value in function.initializers]
    return all(cannot_throw(s, value) for value in [*values, *_expressions(function.body)])


@recursive
def _expressions(statement: Statement | None) -> Iterable[Expr]:
    """Those of a body that the compiler wrote."""
    if isinstance(statement, Expr):
        return [statement]
    own = (
        statement.cond
        if isinstance(statement, If)
        else statement.expr
        if isinstance(statement, Return)
        else None
    )
    return (
        [*_expressions(own), *[e for inner in substatements(statement) for e in _expressions(inner)]]
        if statement
        else []
    )


def _never_throws(s: Sema, function: Function, at: Token) -> bool:
    resolve(s, function, at)
    frees = function.name.startswith("operator delete") and not function.has_noexcept
    return function.type.noexcept or function.is_trivial or frees


def called(expr: Expr) -> list[Function | FunctionType]:
    """The functions that an expression calls, and the types of the pointers that it calls through."""
    found: list[Function | FunctionType] = []
    for part in x.walk(expr):
        if isinstance(part, x.Temporary):
            found.append(part.destructor)
        elif isinstance(part, x.New):
            found.append(part.allocator)
        elif isinstance(part, x.Delete):
            found += [function for function in (part.destructor, part.deallocator) if function]
        elif isinstance(part, x.Construct) and part.constructor:
            found.append(part.constructor)
        elif isinstance(part, x.Call) and isinstance(part.callee, x.FunctionRef):
            found.append(part.callee.function)
        elif isinstance(part, x.Call):
            pointer = t.decayed(part.callee.type)
            assert isinstance(pointer, (t.PointerType, t.MemberPointerType)) and isinstance(
                pointer.pointee, FunctionType
            )
            found.append(pointer.pointee)
    return found


def cannot_throw(s: Sema, expr: Expr) -> bool:
    return all(_never_throws(s, f, expr.at) if isinstance(f, Function) else f.noexcept for f in called(expr))
