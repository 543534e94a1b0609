"""Finding what a name means, and entering names into scopes.

Lookup goes outwards from the current scope. Outside classes it sees only what is declared before the token
that is being parsed, so a template that is instantiated later still finds what its definition could.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from hipfront.sema.context import Preserved, Sema
from hipfront.sema.declarations import declaration_checks
from hipfront.sema.names import dependence
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.spelling import nearest
from hipfront.source.tokens import Token
from hipfront.tree.declarations import (
    Base,
    BlockScope,
    Decl,
    Deferred,
    Field,
    Function,
    Namespace,
    Record,
    Scope,
    Tag,
    TemplateScope,
    TypeDecl,
    enclosing,
)
from hipfront.tree.expressions import Expr, Overloads
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import Template, TemplateParameter, flattened
from hipfront.tree.types import (
    ArrayType,
    EnumType,
    FunctionType,
    MemberPointerType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
)

NOTHING: Final[Sequence[Decl]] = ()


def tag_key(name: str) -> str:
    """A class or enum is also entered under this key, where no variable or function hides it."""
    return "struct " + name


def is_function(decl: Decl) -> bool:
    return type(decl) is Function or (type(decl) is Template and decl.kind is TemplateKind.FUNCTION)


def read_operators(s: Sema, name: str) -> None:
    """Declares the operators of this name that were put aside, each at its own place among the tokens."""
    if name in s.unread_operators:
        with Preserved(s):
            s.instantiation, s.substituting = None, False
            for tokens in s.unread_operators.pop(name):
                s.reader.read_declaration(tokens)


class UnreadMember(Decl):
    """Stands for a member function of a template's instance, until `declared_in` reads its tokens."""

    def __init__(self, s: Sema, model: Decl, start: int, end: int) -> None:
        super().__init__(model.name, model.at, None)
        self.s = s
        self.model = model  # what another instance made of them
        self.start = start
        self.end = end


def declared_in(scope: Scope, name: str) -> list[Decl] | None:
    """What a scope itself has under a name."""
    found = scope.names.get(name)
    if found and type(found[0]) is UnreadMember:
        assert isinstance(scope, Record)
        _read_members(scope, scope.names.pop(name))
        return scope.names.get(name)
    return found


def _read_members(record: Record, members: list[Decl]) -> None:
    access = record.current_access
    for member in members:
        assert isinstance(member, UnreadMember)
        s, record.current_access = member.s, member.model.access
        substituting, s.substituting = s.substituting, False
        try:
            s.reader.read_declaration(Deferred(member.start, record))
        finally:
            s.substituting, record.current_access = substituting, access


class LazyScope(TemplateScope):
    """Works out what a name means when lookup asks for it."""

    def __init__(self, outer: Scope, find: Callable[[str], list[Decl] | None]) -> None:
        super().__init__(outer)
        self.is_plain_scope = False
        self.find = find


def unqualified(s: Sema, name: str) -> Sequence[Decl]:
    scope = s.scope
    while scope.is_plain_scope:
        found = scope.names.get(name)
        if found and (found[0].position <= s.cursor.pos or type(scope) is TemplateScope):
            if scope.dependent:
                dependence.count_use(s, scope, name)
            return found
        scope = scope.outer  # type: ignore[assignment]  # the outermost is a namespace
    if scope is s.globals and scope.directives is None:
        return _visible(s, scope, name) if name in scope.names else NOTHING
    return _from_scope(s, scope, name)


def is_declared(s: Sema, name: str) -> Sequence[Decl]:
    """As `unqualified`, for a name that the source does not use here."""
    counts = s.dependent_uses, s.type_dependent_uses
    found = unqualified(s, name)
    s.dependent_uses, s.type_dependent_uses = counts
    return found


def _from_scope(s: Sema, scope: Scope | None, name: str) -> Sequence[Decl]:
    nominated: list[Namespace] | None = None  # those that have the name
    while scope is not None:
        if scope.directives is not None and (having := _nominated_with(s, scope, name)):
            nominated = [*nominated, *having] if nominated else having
        found: Sequence[Decl] | None = (
            scope.find(name) if type(scope) is LazyScope else declared_in(scope, name)
        )
        if found is not None and not isinstance(scope, (Tag, TemplateScope)):
            found = _visible(s, scope, name)
        if type(scope) is Namespace:
            if nominated and (others := [n for n in nominated if scope in enclosing(n)]):
                found = _merged([found or NOTHING, *[_visible(s, other, name) for other in others]])
        elif found:
            dependence.count_use(s, scope, name)
        elif type(scope) is Record and scope.bases:
            found = _in_bases(scope, name, False)
            if found and instantiation.is_instantiated(s.context):
                found = inherited(scope, name)
        if found:
            return found
        scope = scope.outer
    return NOTHING


def inherited(record: Record, name: str) -> Sequence[Decl]:
    """What a class template finds in those of its bases that are not dependent."""
    return _in_bases(record, name, True)


def _visible(s: Sema, scope: Scope, name: str) -> Sequence[Decl]:
    """What a namespace or block has declared under a name before the token that is being parsed."""
    found, position = scope.names.get(name) or [], s.cursor.pos
    if introduced := scope.introduced:
        visible = [decl for decl in found if introduced.get((name, decl), decl.position) <= position]
    elif len(found) == 1 and found[0].position <= position:
        return found
    else:
        visible = [decl for decl in found if decl.position <= position]
    if visible or not found:
        return visible
    return _visible(s, scope, tag_key(name))  # a class whose name is hidden later


def _nominated_with(s: Sema, scope: Scope, name: str) -> list[Namespace] | None:
    """Those of `_nominated` that have this name. Mostly a glance shows that none has."""
    for namespace, _ in scope.directives or []:
        if namespace.directives or name in namespace.names:
            return [nominee for nominee in _nominated(s, scope) if name in nominee.names]
    return None


def _nominated(s: Sema, scope: Scope) -> list[Namespace]:
    """The namespaces that a scope's using-directives name, directly or not."""
    found: list[Namespace] = []
    pending, seen, here = [scope], set[Namespace](), s.cursor.pos
    while pending:
        for namespace, position in pending.pop().directives or []:
            if position <= here and namespace not in seen:
                seen.add(namespace)
                found.append(namespace)
                if namespace.directives:
                    pending.append(namespace)
    return found


def _merged(sets: Iterable[Sequence[Decl]]) -> list[Decl]:
    return list(dict.fromkeys([decl for found in sets for decl in found]))


def with_inline_namespaces(namespace: Namespace) -> list[Namespace]:
    found = [namespace]
    for outer in found:
        found += outer.inline_namespaces
    return found


def qualified(s: Sema, scope: Namespace | Tag, name: str) -> Sequence[Decl]:
    if not isinstance(scope, Namespace):
        return member(scope, name)
    if not scope.directives:  # so it has no inline namespaces either
        return _visible(s, scope, name)
    for namespaces in (with_inline_namespaces(scope), _nominated(s, scope)):
        if found := _merged([_visible(s, namespace, name) for namespace in namespaces]):
            return found
    return NOTHING


def standard_template(s: Sema, name: str) -> Template | None:
    std = s.globals.names.get("std", [None])[0]
    found = next(iter(qualified(s, std, name)), None) if isinstance(std, Namespace) else None
    return found if isinstance(found, Template) else None


def member(tag: Tag, name: str) -> Sequence[Decl]:
    found = declared_in(tag, name)
    if found:
        return found
    return _in_bases(tag, name, False) if isinstance(tag, Record) and tag.bases else NOTHING


def _in_bases(record: Record, name: str, skip_dependent: bool) -> Sequence[Decl]:
    found = NOTHING
    pending = [base for base in reversed(record.bases) if not (skip_dependent and base.dependent)]
    while pending:
        base = pending.pop().record
        if members := declared_in(base, name):
            found = _merged([found, members]) if found else members
        else:
            _push_bases(pending, base)
    return _dominant(record, found) if record.virtual_bases and len(found) > 1 else found


def _push_bases(pending: list[Base], record: Record) -> None:
    """So that the first is popped first."""
    for base in reversed(record.bases):
        pending.append(base)


def _dominant(record: Record, found: Sequence[Decl]) -> Sequence[Decl]:
    """A name hides that of a virtual base, even where another way to the base passes it by."""
    owners = {
        owner
        for owner in all_bases(record)
        if any(decl in found for decl in owner.names.get(found[0].name, ()))
    }
    hidden = {
        inner
        for owner in owners
        for base in owner.virtual_bases
        for inner in (base.record, *all_bases(base.record))
    }
    kept = [decl for owner in owners - hidden for decl in owner.names[found[0].name]]
    return [decl for decl in found if decl in kept]


def single(found: Sequence[Decl], at: Token) -> Decl:
    """The one entity that a name which is not a function's must mean."""
    first = found[0]
    for other in found[1:]:
        if not (isinstance(first, TypeDecl) and isinstance(other, TypeDecl) and first.type is other.type):
            error = SourceError(at, f"reference to '{at.value}' is ambiguous")
            for decl in found:
                error.note(decl.at, "candidate found by name lookup")
            raise error
    return first


def argument_dependent(s: Sema, name: str, arguments: Sequence[Expr]) -> list[Decl]:
    """Later declarations count only for a dependent call, and in what the compiler writes itself."""
    entities: dict[Decl, None] = {}
    sees_later = s.function is not None and s.function.function.is_defaulted
    for argument in arguments:
        sees_later |= argument.is_type_dependent
        if isinstance(argument, Overloads):
            for function in argument.candidates:
                if isinstance(function, Function):
                    _associate(s, function.type, entities)
        elif not argument.type.shared:
            _associate(s, argument.type, entities)
    found: list[Decl] = []
    for home in {_home_namespace(entity): None for entity in entities}:
        for namespace in with_inline_namespaces(home):
            if name in namespace.names:
                declared = namespace.names[name] if sees_later else _visible(s, namespace, name)
                found.extend([decl for decl in declared if is_function(decl)])
            if friends := namespace.hidden_friends.get(name):
                found.extend([friend for friend in friends if _befriended(friend, entities)])
    return found


def _befriended(function: Decl, entities: Iterable[Decl]) -> bool:
    return any(isinstance(entity, Record) and function in entity.friends for entity in entities)


def nearest_namespace(decl: Decl) -> Namespace:
    while not isinstance(decl, Namespace):
        assert decl.parent
        decl = decl.parent
    return decl


def _home_namespace(decl: Decl) -> Namespace:
    namespace = nearest_namespace(decl)
    while namespace.is_inline and isinstance(namespace.parent, Namespace):
        namespace = namespace.parent
    return namespace


def _associate(s: Sema, type: Type, entities: dict[Decl, None]) -> None:
    pending = [type]
    while pending:
        type = pending.pop()
        if isinstance(type, PointerType):
            pending.append(type.pointee)
        elif isinstance(type, ReferenceType):
            pending.append(type.referee)
        elif isinstance(type, ArrayType):
            pending.append(type.element)
        elif isinstance(type, FunctionType):
            pending += reversed((type.result, *type.parameters))
        elif isinstance(type, MemberPointerType):
            pending += (type.owner, type.pointee)
        elif isinstance(type, (EnumType, RecordType)):
            tag: Tag = type.enum if isinstance(type, EnumType) else type.record
            if tag in entities:
                continue
            entities[tag] = None
            if isinstance(tag.parent, Record):
                entities[tag.parent] = None
            if isinstance(tag, Record):
                instantiation.complete_record(s, tag, tag.at)
                for base in all_bases(tag):
                    entities[base] = None
                for argument in reversed(flattened(tag.template_arguments)):
                    if isinstance(argument, Type) and not argument.shared:
                        pending.append(argument)


def all_bases(record: Record) -> list[Record]:
    """Direct and indirect, depth first."""
    if record.virtual_bases and record.subobjects:
        return [part.record for part in record.subobjects[1:]]
    found, pending = list[Record](), list[Base]()
    _push_bases(pending, record)
    while pending:
        base = pending.pop().record
        found.append(base)
        _push_bases(pending, base)
    return found


def declaring_scope(s: Sema) -> Scope:
    scope = s.scope
    while type(scope) is TemplateScope and scope.outer:
        scope = scope.outer
    return scope


def declare(s: Sema, decl: Decl, scope: Scope | None = None) -> None:
    """Enter a name that may be neither overloaded nor declared twice."""
    scope = scope or declaring_scope(s)
    if scope.continues_outer and scope.outer and (hidden := scope.outer.names.get(decl.name)):
        raise redefinition(decl.at, decl.name, hidden[0])
    if previous := scope.names.get(decl.name):
        if not isinstance(previous[0], Tag):
            raise redefinition(decl.at, decl.name, previous[0], type(previous[0]) is not type(decl))
        if isinstance(scope, Record) and previous[0] is scope and not isinstance(decl, Field):
            raise SourceError(decl.at, f"member '{decl.name}' has the same name as its class")
        if isinstance(decl, Template):
            raise redefinition(decl.at, decl.name, previous[0], True)
    if decl.name in s.parameter_names and not isinstance(decl, TemplateParameter):
        declaration_checks.check_shadowing(decl, s.scope, scope)
    _stamp(s, decl, scope)
    scope.names[decl.name] = [decl]


def _stamp(s: Sema, decl: Decl, scope: Scope) -> None:
    decl.position = s.cursor.pos
    if type(scope) is Record:
        decl.access = scope.current_access


def declare_tag(s: Sema, tag: Tag, scope: Scope) -> None:
    previous = scope.names.get(tag.name)
    if previous and isinstance(previous[0], (TypeDecl, Template, Namespace)) and not is_function(previous[0]):
        raise redefinition(tag.at, tag.name, previous[0], True)
    _stamp(s, tag, scope)
    scope.names[tag_key(tag.name)] = [tag]
    scope.names.setdefault(tag.name, [tag])


def note_introduction(s: Sema, scope: Scope, name: str, decl: Decl) -> None:
    """An entity that was declared elsewhere is visible in this scope from here on."""
    if scope.introduced is None:
        scope.introduced, scope.is_plain_scope = {}, False
    scope.introduced[name, decl] = s.cursor.pos


def declare_overload(s: Sema, decl: Decl, scope: Scope, is_new: bool) -> None:
    previous = [other for other in declared_in(scope, decl.name) or [] if not isinstance(other, Tag)]
    if previous and not is_function(previous[0]):
        raise redefinition(decl.at, decl.name, previous[0], True)
    if is_new:
        _stamp(s, decl, scope)
    else:
        note_introduction(s, scope, decl.name, decl)
    if previous and type(scope) is BlockScope:
        scope.is_plain_scope = False  # each overload has its own position
    scope.names[decl.name] = [*previous, decl]


def redefinition(at: Token, name: str, previous: Decl, other_kind: bool = False) -> SourceError:
    message = f"redefinition of '{name}'{' as different kind of symbol' if other_kind else ''}"
    return SourceError(at, message).note(previous.at, "previous definition is here")


def suggestion(name: str, scopes: Iterable[Scope], extra: Iterable[str] = ()) -> str:
    names = [known for scope in scopes for known in scope.names if known.isidentifier()]
    best = nearest(name, [known for known in (*names, *extra) if known != name]) if len(name) > 2 else None
    return f"; did you mean '{best}'?" if best else ""


def open_scopes(s: Sema) -> Iterator[Scope]:
    scope: Scope | None = s.scope
    while scope:
        yield scope
        scope = scope.outer


def encloses(outer: Scope, inner: Scope | None) -> bool:
    while inner and inner.nesting > outer.nesting:
        inner = inner.outer
    return inner is outer
