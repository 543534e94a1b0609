"""`abi_tag`: texts that follow a name in a symbol.

A declaration shows its own. A function or variable also shows those of its result or its type that nothing
else in its symbol has. An inline namespace never shows its tags, but all that it holds has them.
"""

from __future__ import annotations

from hipfront.codegen import mentions
from hipfront.sema.expressions import literals
from hipfront.tree.declarations import CONVERSION, Decl, Function, Namespace, Variable
from hipfront.tree.expressions import StringLiteral


def _own(decl: Decl) -> set[str]:
    template = decl.template
    written = decl.attributes.get("abi_tag") or (template.attributes.get("abi_tag") if template else None)
    tags = written.arguments if written else ()
    return {literals.text_of(tag) for tag in tags if isinstance(tag, StringLiteral)}


def _used_by(part: object) -> set[str]:
    found: set[str] = set()
    seen: set[Decl] = set()
    pending = mentions.declarations_in(part)
    while pending:
        decl = pending.pop()
        if decl not in seen:
            seen.add(decl)
            found |= _own(decl)
            pending += mentions.declarations_in([decl.parent, *decl.template_arguments])
            if isinstance(decl, Function):
                pending += mentions.declarations_in(_signature(decl))
    return found


def _signature(function: Function) -> list[object]:
    """The types that its symbol has."""
    if function.template:
        return [function.template.pattern.type]
    return [*function.type.parameters]


def shown(decl: Decl) -> list[str]:
    tags = set() if isinstance(decl, Namespace) else _own(decl)
    implied: set[str] = set()
    if isinstance(decl, Variable):
        implied = _used_by(decl.type)
    elif isinstance(decl, Function) and decl.name != CONVERSION:
        implied = _used_by((decl.template.pattern if decl.template else decl).type.result)
    return sorted(tags | (implied - _used_by(decl)) if implied else tags)


def suffix(decl: Decl) -> str:
    return "".join([f"B{len(tag.encode())}{tag}" for tag in shown(decl)])
