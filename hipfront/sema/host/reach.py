"""Which names and declarations can lead to a kernel template.

Templates are still tokens, so they are joined by the words that they contain. Other declarations are joined
by their types: a function leads on if its signature does, and a class if a base or a member does. A goal
spreads along each edge at most twice, so the whole takes linear time. The answer errs only towards "yes".
"""

from __future__ import annotations

from collections.abc import Iterable

from hipfront.sema.context import Sema
from hipfront.sema.host.state import Goal, Node
from hipfront.sema.names import lookup
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    Constant,
    Decl,
    Deferred,
    Field,
    Function,
    Namespace,
    Record,
    TypeDecl,
    Variable,
)
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import MemberType, Pack, SpecializationType, Template, ValueArgument


def add_goal(s: Sema, node: Node, goal: Goal) -> None:
    graph, pending = s.host.graph, [node]
    while pending:
        node = pending.pop()
        if graph.goals.get(node, 0) >= goal:
            continue
        graph.goals[node] = goal
        pending += graph.users.get(node, ())
        if isinstance(node, str):
            s.host.launching.add(node)
        elif node.name and not node.template and isinstance(node.parent, Namespace):
            graph.carriers.setdefault(node.name, []).append(node)
            pending += graph.users.get(node.name, ())


def connect(s: Sema, sources: Iterable[Node], user: Node) -> None:
    graph, own = s.host.graph, list(sources)
    graph.sources.setdefault(user, []).extend(own)
    for source in own:
        graph.users.setdefault(source, []).append(user)
        if goal := graph.goals.get(source):
            add_goal(s, user, goal)
        if isinstance(source, str) and source in graph.carriers:
            for carrier in graph.carriers[source]:
                add_goal(s, user, graph.goals[carrier])


def name_of(template: Template) -> str:
    """Its node. A member alias has one of its own, as it is only reached through its class.

    Otherwise one called `type` would join nearly all templates.
    """
    is_member_alias = template.kind == TemplateKind.ALIAS and isinstance(template.parent, Record)
    return f"{template.name} at {template.declaration.start}" if is_member_alias else template.name


def nodes_in(parts: Iterable[object]) -> list[Node]:
    """The classes and templates that some types or template arguments are built from."""
    found: list[Node] = []
    pending = list(parts)
    while pending:
        part = pending.pop()
        if isinstance(part, t.Type) and part.shared:
            continue
        if isinstance(part, t.RecordType):
            found.append(part.record)
        elif isinstance(part, t.PointerType):
            pending.append(part.pointee)
        elif isinstance(part, t.MemberPointerType):
            pending += [part.pointee, part.owner]
        elif isinstance(part, t.ReferenceType):
            pending.append(part.referee)
        elif isinstance(part, t.ArrayType):
            pending.append(part.element)
        elif isinstance(part, t.FunctionType):
            pending += [part.result, *part.parameters]
        elif isinstance(part, SpecializationType):
            pending += [part.template, *part.arguments]
        elif isinstance(part, MemberType):
            pending.append(part.scope)
        elif isinstance(part, Pack):
            pending += part.items
        elif isinstance(part, ValueArgument):
            pending.append(part.type)
        elif isinstance(part, Template) and not part.opaque:
            found.append(name_of(part))
    return found


def type_of(decl: Decl) -> t.Type | None:
    if isinstance(decl, (Function, Variable, Field, TypeDecl)):
        return decl.type
    return decl.value.type if isinstance(decl, Constant) else None


def _words_of(s: Sema, default: object) -> list[Node]:
    return list(s.host.words.get(default.start, ())) if isinstance(default, Deferred) else []


def _sources_of_record(record: Record) -> list[Node]:
    sources = nodes_in([*record.template_arguments, *[base.type for base in record.bases]])
    if record.name:
        sources.append(record.name)
    if isinstance(record.parent, Record):
        sources.append(record.parent)
    if not record.at.file.is_own:
        sources += [member for found in record.names.values() for member in found if member is not record]
    return sources


def _sources_of(s: Sema, decl: Decl) -> list[Node]:
    if isinstance(decl, lookup.UnreadMember):
        return [decl.model]
    if isinstance(decl, Record):
        return _sources_of_record(decl)
    if isinstance(decl, Template):
        return [name_of(decl)] if decl.name.isidentifier() else []  # other names would join unrelated classes
    sources = nodes_in([type_of(decl), *decl.template_arguments])
    if isinstance(decl, Function):
        sources += [word for parameter in decl.parameters for word in _words_of(s, parameter.default)]
        sources += s.host.words.get(decl.tokens.start, ()) if decl.declared_result and decl.tokens else ()
    elif isinstance(decl, Field):
        sources += _words_of(s, decl.initializer)
    return sources


def _enter(s: Sema, nodes: Iterable[Node]) -> None:
    """Adds the edges into some declarations, and into all that they are built from."""
    entered, pending = s.host.graph.entered, list(nodes)
    unfinished: list[Decl] = []
    while pending:
        node = pending.pop()
        if isinstance(node, str) or node in entered:
            continue
        entered.add(node)
        sources = _sources_of(s, node)
        connect(s, sources, node)
        pending += sources
        if isinstance(node, Record) and not node.is_complete and not node.template:
            unfinished.append(node)
    entered.difference_update(unfinished)


def enter_namespaces(s: Sema) -> None:
    """Once the file is parsed. A template can name anything that a namespace declares."""
    for scope in list(s.globals.family):
        if isinstance(scope, Namespace):
            _enter(s, [decl for found in scope.names.values() for decl in found if not decl.at.file.is_own])
        elif isinstance(scope, Record) and not scope.at.file.is_own:
            _enter(s, [scope])


def goal_of(s: Sema, nodes: list[Node]) -> Goal | None:
    goals = s.host.graph.goals
    if not goals:
        return None
    _enter(s, nodes)
    found = [goals[node] for node in nodes if node in goals]
    return max(found) if found else None


def type_leads(s: Sema, type: t.Type | None) -> bool:
    """Whether using something of this type can instantiate what leads to a goal."""
    return type is not None and not type.shared and goal_of(s, nodes_in([type])) is not None


def nodes_of(decl: Decl) -> list[Node]:
    """What a use of a declaration leads on through. A member also brings in its class."""
    if isinstance(decl, Variable):
        nodes = nodes_in([decl.type])
    else:
        nodes = [name_of(decl) if isinstance(decl, Template) else decl]
    is_member = isinstance(decl.parent, Record) and not isinstance(decl, TypeDecl)
    return [*nodes, decl.parent] if is_member and decl.parent else nodes


def decl_leads(s: Sema, decl: Decl) -> bool:
    return goal_of(s, nodes_of(decl)) is not None


def nodes_of_instance(decl: Decl) -> list[Node]:
    """What the definition of a template's instance, or of its member, leads on through."""
    nodes: list[Node] = [decl.lexical_record] if isinstance(decl, Function) and decl.lexical_record else []
    outer: Decl | None = decl
    while outer and not isinstance(outer, Namespace):
        nodes += [outer.name, *nodes_in(outer.template_arguments)]
        if isinstance(outer, Record):
            nodes.append(outer)
        outer = outer.parent
    return nodes


def led_to(s: Sema, goals: Iterable[str]) -> set[Node]:
    """All that leads to some of these names."""
    users = s.host.graph.users
    found: set[Node] = set()
    pending: list[Node] = list(goals)
    while pending:
        node = pending.pop()
        if node not in found:
            found.add(node)
            pending += users.get(node, ())
            if not isinstance(node, str) and node in s.host.graph.carriers.get(node.name, ()):
                pending += users.get(node.name, ())
    return found


def words_behind(s: Sema, nodes: list[Node]) -> set[str]:
    """The names of the templates and device variables that some nodes lead to."""
    seen: set[Node] = set()
    graph, pending = s.host.graph, list(nodes)
    found: set[str] = set()
    while pending:
        node = pending.pop()
        if node in seen:
            continue
        seen.add(node)
        if isinstance(node, str):
            pending += graph.carriers.get(node, ())
        if node in graph.goals:
            pending += graph.sources.get(node, ())
            if isinstance(node, str):
                found.add(node)
    return found
