"""Namespaces, their aliases, and `using`."""

from __future__ import annotations

from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.expressions import names
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree.declarations import Constant, Decl, Enum, Namespace, Record, Tag
from hipfront.tree.declarators import Name
from hipfront.tree.kinds import Access
from hipfront.tree.spelling import qualified_name

_UNNAMED: Final = "(unnamed namespace)"


def open_namespace(s: Sema, at: Token, name: str, inline: bool) -> Namespace:
    outer = s.scope
    if not isinstance(outer, Namespace):
        raise SourceError(at, "namespaces can only be defined in global or namespace scope")
    for candidate in lookup.with_inline_namespaces(outer) if name else [outer]:
        previous = candidate.names.get(name or _UNNAMED, [None])[0]
        if isinstance(previous, Namespace):
            if inline and not previous.is_inline:
                raise SourceError(at, "non-inline namespace cannot be reopened as inline")
            return previous
        if previous and candidate is outer:
            raise lookup.redefinition(at, name, previous, other_kind=True)
    namespace = Namespace(name, at, outer)
    limits.check_scope(namespace, at, s.options)
    namespace.position, namespace.is_inline = s.cursor.pos, inline
    outer.names[name or _UNNAMED] = [namespace]
    if inline:
        outer.inline_namespaces.append(namespace)
    if inline or not name:
        use_namespace(s, namespace)
    return namespace


def named(s: Sema, name: Name) -> Namespace:
    found = lookup.single(name.found, name.at) if name.found else None
    if not isinstance(found, Namespace):
        raise SourceError(name.at, "expected namespace name")
    return found


def use_namespace(s: Sema, namespace: Namespace) -> None:
    s.scope.is_plain_scope = False
    s.scope.directives = [*(s.scope.directives or ()), (namespace, s.cursor.pos)]


def introduce(s: Sema, name: str, decl: Decl, at: Token) -> None:
    """Makes an entity of another scope visible in this one."""
    previous = lookup.declared_in(s.scope, name) or []
    if decl in previous:
        return
    if previous and not (lookup.is_function(decl) and lookup.is_function(previous[0])):
        if getattr(decl, "type", decl) is getattr(previous[0], "type", None):
            return
        error = SourceError(at, "target of using declaration conflicts with declaration already in scope")
        raise error.note(previous[0].at, "conflicting declaration")
    s.scope.names[name] = [*previous, decl]
    lookup.note_introduction(s, s.scope, name, decl)
    if isinstance(decl, Tag):
        lookup.note_introduction(s, s.scope, lookup.tag_key(name), decl)
        s.scope.names[lookup.tag_key(name)] = [decl]


def use_name(s: Sema, name: Name, access: Access, inherits_constructors: bool) -> None:
    record, source = s.scope, name.qualifier
    if source is None and name.at.value == name.text:
        raise SourceError(name.at, "using declaration requires a qualified name")
    if isinstance(record, Record) and not isinstance(source, Enum):
        if not isinstance(source, Record) or source not in lookup.all_bases(record):
            raise SourceError(
                name.at,
                f"using declaration refers into a scope that is not a base of '{qualified_name(record)}'",
            )
        if inherits_constructors:
            special_members.inherit_constructors(record, source)
            return
    elif isinstance(source, Record) and not all(isinstance(decl, Constant) for decl in name.found):
        raise SourceError(name.at, "using declaration cannot refer to class member")
    if not name.found:
        raise names.undeclared(s, name)
    for decl in name.found:
        introduce(s, name.text, decl, name.at)
        if isinstance(record, Record):
            record.exposed[decl] = access


def use_enum(s: Sema, enum: Enum, at: Token) -> None:
    for enumerator in enum.enumerators:
        introduce(s, enumerator.name, enumerator, at)
