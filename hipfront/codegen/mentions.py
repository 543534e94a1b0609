"""The declarations that a type or a template argument names."""

from __future__ import annotations

from hipfront.tree import types as t
from hipfront.tree.declarations import Decl
from hipfront.tree.templates import TemplateParameter, ValueArgument, components


def declarations_in(whole: object) -> list[Decl]:
    """Classes, enums, templates, functions and variables, but not those in their own template arguments."""
    found: list[Decl] = []
    pending = [whole]
    seen: set[t.Type] = set()
    while pending:
        part = pending.pop()
        if isinstance(part, t.Type):
            if part.shared or part in seen:
                continue
            seen.add(part)
        if isinstance(part, t.RecordType):
            found.append(part.record)
        elif isinstance(part, t.EnumType):
            found.append(part.enum)
        elif isinstance(part, ValueArgument):
            pending += [part.type, part.value]
        elif isinstance(part, Decl):
            if not isinstance(part, TemplateParameter):
                found.append(part)
        else:
            pending += components(part, even_if_known=True)
    return found
