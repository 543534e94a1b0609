"""`__builtin_LINE` and its kin. A call holds its answer as an argument, so that a caller can replace it."""

from __future__ import annotations

import os

from hipfront.sema.builtins.generic import is_position
from hipfront.sema.context import Sema, unsupported
from hipfront.sema.expressions import conversions, literals
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Function, FunctionScope
from hipfront.tree.expressions import BuiltinCall, Expr, Literal
from hipfront.tree.spelling import plain_name


def _fact(s: Sema, at: Token, name: str) -> int | str:
    at = at.origin_end()
    file, line = at.file.presumed_place(at.offset)
    facts: dict[str, int | str] = {
        "line": line,
        "column": at.offset - at.file.line_bounds(at.offset)[0] + 1,
        "file": file,
        "file_name": os.path.basename(file),
        "function": plain_name(s.context) if isinstance(s.context, Function) else "",
    }
    return facts[name]


def _is_in_member_initializer(s: Sema) -> bool:
    """Such an initializer has a scope with a `this`, but with no function and no parameters."""
    scope = s.scope
    return (
        isinstance(scope, FunctionScope)
        and scope.this is not None
        and scope.function is None
        and not scope.names
    )


def here(s: Sema, call: BuiltinCall, name: str) -> None:
    if _is_in_member_initializer(s):  # Clang answers for each constructor or aggregate that uses it
        raise unsupported(call.at, f"'{call.builtin.name}' in a default member initializer is")
    fact = _fact(s, call.at, name)
    if isinstance(fact, int):
        call.arguments = [Literal(call.type, call.at, fact)]
    else:
        call.arguments = [conversions.rvalue(s, literals.string_of(call.at, os.fsencode(fact)))]


@recursive
def seen_from(s: Sema, default: Expr, at: Token) -> Expr:
    """A default argument, with the position of the call at `at` in place of its own."""
    if not any(map(is_position, x.walk(default))):
        return default
    copy = x.relocated(default, at if is_position(default) else default.at)
    if is_position(copy) and isinstance(copy, BuiltinCall):
        here(s, copy, copy.builtin.check.split()[1])
        return copy
    for name in copy.children:
        child = getattr(copy, name)
        if isinstance(child, list):
            setattr(copy, name, [seen_from(s, item, at) for item in child])
        elif child is not None:
            setattr(copy, name, seen_from(s, child, at))
    return copy
