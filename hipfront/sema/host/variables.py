"""The device variables that host code uses. The runtime finds them by symbol, so they must stay visible."""

from __future__ import annotations

from collections.abc import Iterable

from hipfront.sema.context import Sema
from hipfront.sema.host import reach
from hipfront.sema.host.state import Goal
from hipfront.sema.templates import instantiation
from hipfront.tree import types as t
from hipfront.tree.declarations import Namespace, Variable, enclosing
from hipfront.tree.kinds import MemorySpace


def _is_kept_anyway(variable: Variable) -> bool:
    is_hidden = any(isinstance(o, Namespace) and o.parent and not o.name for o in enclosing(variable))
    is_const = t.innermost_element(variable.type).qualifiers & t.CONST
    return variable.is_used and not (variable.is_static or variable.is_inline or is_const or is_hidden)


def watch(s: Sema) -> list[Variable]:
    """Makes goals of the variables for which it matters whether host code uses them."""
    watched = [
        decl
        for decl in s.definitions
        if isinstance(decl, Variable)
        and decl.space in (MemorySpace.DEVICE, MemorySpace.CONSTANT)
        and not (decl.at.file.is_own or _is_kept_anyway(decl))
    ]
    for variable in watched:
        reach.add_goal(s, variable.name, Goal.VARIABLE)
    return watched


def mark_named(s: Sema, named: Iterable[Variable]) -> None:
    for variable in named:
        if not variable.is_used_by_host:
            instantiation.require_initializer(s, variable)
            variable.is_used_by_host = variable.is_used = True
            s.definitions.append(variable)
