"""Which function a call in a template's signature means.

In `I<f(N)>` only the value of the argument is unknown, so the function is chosen at once, and a symbol
names it. Sema keeps such a call as syntax, so it is resolved here, on stand-ins for the values.
"""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema
from hipfront.sema.expressions import calls, conditionals, members, operators
from hipfront.sema.overloads import overloads
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Record, Variable
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Expr
from hipfront.tree.templates import Dependent, Template, TemplateParameter, is_dependent
from hipfront.tree.types import Type


def _stated_type(expr: Dependent) -> Type | None:
    """The type of an expression whose operands have no say in it."""
    match expr.form, *expr.parts:
        case "sizeof" | "alignof" | "sizeof...", _:
            return t.SIZE
        case ("noexcept" | "trait" | "requires", *_) | ("template-id", _, Template(kind="concept"), _):
            return t.BOOL
        case ("parameter", TemplateParameter(type=type)) | ("entity", Variable(type=type)):
            return type
        case ("cast", _, Type() as type, _) | ("construct" | "braced", Type() as type, _):
            return type
    return None


@recursive
def _stand_in(s: Sema, expr: object) -> Expr | None:
    """An expression of the same type, if that is known."""
    if not isinstance(expr, Dependent):
        return expr if isinstance(expr, Expr) and not expr.type.dependent else None
    if type := _stated_type(expr):
        return None if type.dependent else overloads.stand_in(type, expr.at)
    match expr.form, *expr.parts:
        case "unary", _, operand if known := _stand_ins(s, [operand]):
            return operators.unary(s, expr.at, known[0])
        case "binary", str(operator), left, right if known := _stand_ins(s, [left, right]):
            return operators.binary(s, expr.at, operator, known[0], known[1])
        case "?:", _, _, _ if known := _stand_ins(s, expr.parts):
            return conditionals.conditional(s, expr.at, known[0], known[1], known[2])
        case "member", object, ".", str(text), None if known := _stand_ins(s, [object]):
            return _member(s, known[0], Name(text, expr.at))
        case "call", callee, list() | tuple() as arguments:
            return _call(s, callee, arguments)
    return None


def _member(s: Sema, object: Expr, name: Name) -> Expr | None:
    if not isinstance(object.type, t.RecordType):
        return None
    members.find(s, object.type.record, name)
    return members.member(s, object, name.at, name)


def _stand_ins(s: Sema, operands: Sequence[object]) -> list[Expr] | None:
    known = [stand_in for operand in operands if (stand_in := _stand_in(s, operand))]
    return known if len(known) == len(operands) else None


def _call(s: Sema, callee: object, arguments: Sequence[object]) -> Expr | None:
    if not isinstance(callee, x.Overloads) or any(map(is_dependent, callee.template_arguments or ())):
        return None
    if not callee.candidates and not callee.use_adl:
        return None
    known = _stand_ins(s, arguments)
    if known is None:
        return None
    owner = callee.candidates[0].parent if callee.candidates else None
    s.scope = owner if isinstance(owner, Record) else s.globals  # access was checked in the instance
    return calls.call(s, callee, known, callee.at)


def resolved(s: Sema, callee: Expr, arguments: Sequence[Expr]) -> x.Call | None:
    """The call with stand-ins and default arguments, unless the type of an argument is dependent."""
    state = s.scope, s.function, s.unevaluated, s.has_temporaries
    s.function, s.unevaluated = None, True
    try:
        call = _call(s, callee, arguments)
    finally:
        s.scope, s.function, s.unevaluated, s.has_temporaries = state
    while isinstance(call, x.Wrapper):
        call = call.operand
    return call if isinstance(call, x.Call) else None
