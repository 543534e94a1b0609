"""The rules that a generic lambda's body needs while its own parameters are not bound.

Such a body, a pattern, is parsed once before any call, because what it captures is part of the lambda's type.
Whatever involves an unbound parameter becomes a `Dependent` expression, and is not checked.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from hipfront.sema.classes import captures
from hipfront.sema.context import Sema, raise_if_refusal
from hipfront.sema.expressions import calls, conditionals, members, operators
from hipfront.sema.names import dependence, lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Decl, TypeAlias, Variable
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.templates import DEPENDENT, Dependent, TemplateParameter, placeholder_in
from hipfront.tree.types import RecordType, Type


def unbound_value(variable: Variable, at: Token) -> Expr:
    return Dependent(at, Form.UNBOUND, variable)


def declare_unbound(s: Sema, at: Token) -> Variable:
    """A name of which nothing is known."""
    variable = Variable(at.value, at, s.context, DEPENDENT)
    variable.is_local = variable.is_unbound = True
    lookup.declare(s, variable)
    return variable


def declare_type(s: Sema, at: Token) -> None:
    """A local class or enum, which is a dependent type."""
    s.scope.names[at.value] = s.scope.names[lookup.tag_key(at.value)] = [
        TypeAlias(at.value, at, s.context, DEPENDENT)
    ]


def put_off(s: Sema, variable: Variable, initializer: Initializer | None) -> bool:
    """Whether a variable's initialisation has to wait for the lambda's arguments."""
    values = initializer.values if initializer else []
    is_dependent = any(value.type.dependent for value in values)
    if not is_dependent and (placeholder_in(variable.type) or not variable.type.dependent):
        return False
    if initializer and placeholder_in(variable.type):
        known = [stand_in for value in values if (stand_in := typed(s, value))]
        if len(known) == len(values):
            variable.type = deduction.of_placeholder(s, variable.type, initializer.with_values(known))
    variable.is_unbound = variable.type.dependent or dependence.may_be_constant(variable)
    if values:
        captures.settle(s, is_dependent)
    return True


def _of_type(type: Type, at: Token) -> Expr | None:
    return None if type.dependent else overloads.stand_in(type, at)


def _named(s: Sema, at: Token, decl: Decl) -> Expr | None:
    if isinstance(decl, Variable):
        return _of_type(t.reference_to(decl.type), at)
    return _of_type(decl.type, at) if isinstance(decl, TemplateParameter) else None


def _rebuilt(s: Sema, parts: list[Expr], build: Callable[..., Expr]) -> Expr | None:
    known = [stand_in for part in parts if (stand_in := typed(s, part))]
    return build(*known) if len(known) == len(parts) else None


def _call(s: Sema, at: Token, callee: Expr, values: list[Expr]) -> Expr | None:
    return _rebuilt(s, [callee, *values], lambda function, *known: calls.call(s, function, [*known], at))


def _member(s: Sema, at: Token, object: Expr, operator: str, name: str, arguments: object) -> Expr | None:
    known = typed(s, object)
    if not known or arguments is not None:
        return None
    sign, member = at.replaced(at.type, operator), Name(name, at)
    known = members.object_of(s, known, sign)
    if isinstance(known.type, RecordType):
        members.find(s, known.type.record, member)
    return members.member(s, known, sign, member)


_TYPED: Final[dict[Form, Callable[..., Expr | None]]] = {
    Form.UNBOUND: _named,
    Form.PARAMETER: _named,
    Form.CAST: lambda s, at, style, type, operand: _of_type(type, at),
    Form.CONSTRUCT: lambda s, at, type, values: _of_type(type, at),
    Form.BRACED: lambda s, at, type, values: _of_type(type, at),
    **dict.fromkeys(
        (Form.SIZEOF, Form.PACK_SIZE, Form.ALIGNOF, Form.OFFSETOF), lambda s, at, *_: _of_type(t.SIZE, at)
    ),
    **dict.fromkeys((Form.NOEXCEPT, Form.TRAIT, Form.REQUIRES), lambda s, at, *_: _of_type(t.BOOL, at)),
    Form.UNARY: lambda s, at, operator, a: _rebuilt(s, [a], partial(operators.unary, s, at)),
    Form.BINARY: lambda s, at, operator, a, b: _rebuilt(
        s, [a, b], partial(operators.binary, s, at, operator)
    ),
    Form.CONDITIONAL: lambda s, at, a, b, c: _rebuilt(
        s, [a, b or a, c], partial(conditionals.conditional, s, at)
    ),
    Form.CALL: _call,
    Form.MEMBER: _member,
}


@recursive
def typed(s: Sema, expr: Expr) -> Expr | None:
    """A stand-in for an expression of which at most the value is dependent, such as `2 * int(i)`."""
    if not isinstance(expr, Dependent):
        return None if expr.type.dependent else expr
    rule = _TYPED.get(expr.form)
    parts: Any = expr.parts
    try:
        return rule(s, expr.at, *parts) if rule else None
    except SourceError as error:  # a builtin's argument that has to be a constant
        raise_if_refusal(error)
        return None
