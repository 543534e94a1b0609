"""The parser's hooks for host code: noting what is stepped over, and names that are not found."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.lex.vocabulary import RESERVED_SPELLINGS
from hipfront.parse import skipping
from hipfront.parse.declarations import declarators
from hipfront.parse.expressions import initializers
from hipfront.parse.host import mentions
from hipfront.parse.templates import templates
from hipfront.sema.context import unsupported
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.host import host as rules
from hipfront.sema.host import host_types, implicit, reach
from hipfront.sema.host.state import Goal
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Deferred, Function, Namespace, Record, TemplateScope, enclosing
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form, TemplateKind
from hipfront.tree.templates import Dependent, Template, unknown_in
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_NOT_IN_ARGUMENTS: Final = frozenset((";", "{", "}", ")", "]", "||", "?", "=", "<<", ""))
_AFTER_DECLARED_NAME: Final = frozenset(("=", ";", ",", ")", ":", "{"))

# What is stepped over.


def _remember(p: Parser, start: int) -> bool:
    """Of a template or a default, up to here. Returns whether they are new, and not from our headers."""
    host = p.s.host
    if start in host.spans or p.tokens[start].file.is_own:
        return False
    host.spans[start] = range(start, p.pos)
    host.words[start] = list(set(p.values[start : p.pos]) - RESERVED_SPELLINGS)
    return True


def note_tokens(p: Parser, start: int) -> None:
    """Of a default argument or member initialiser, which ends here."""
    scope = p.s.scope
    default = Deferred(start, scope, scope.fields[-1] if isinstance(scope, Record) else None)
    if not _remember(p, default.start) or not (starts := mentions.lambdas(p, range(default.start, p.pos))):
        return
    if not any(isinstance(outer, TemplateScope) for outer in lookup.open_scopes(p.s)):
        p.s.host.default_lambdas += [Deferred(start, default.scope, default.owner) for start in starts]
    elif isinstance(p.s.context, Namespace):
        leave_uncounted(p, starts[0])


def leave_uncounted(p: Parser, start: int) -> None:
    """Clang counts a lambda in a default argument among those around the function, which we cannot."""
    error = SourceError(p.tokens[start], "this lambda in a default argument is not counted")
    p.s.host.unnumbered.setdefault(p.s.context, error)


def note_kernel(p: Parser, name: str) -> None:
    p.s.host.kernels.add(name)
    reach.add_goal(p.s, name, Goal.INSTANCE)


def note_device_variable(p: Parser, name: str) -> None:
    """A template that is or holds one. Host code instantiates it as it does a kernel."""
    p.s.host.variable_templates.add(name)
    reach.add_goal(p.s, name, Goal.INSTANCE)


def _classes_served(p: Parser, start: int) -> set[str]:
    """No use of an operator or a constructor spells its name, so those of its classes stand for it."""
    end = next(pos for pos in range(start, p.pos) if p.values[pos] == "{" or pos == p.pos - 1)
    named = [decl for word in p.values[start:end] for decl in lookup.is_declared(p.s, word)]
    classes = [
        d
        for d in named
        if isinstance(d, Record) or (isinstance(d, Template) and d.kind == TemplateKind.CLASS)
    ]
    owners = [p.s.context] if isinstance(p.s.context, Record) else classes
    return {decl.name for decl in owners if not decl.at.file.is_own and decl.name}


def note_template(p: Parser, name: str, start: int, owner: str = "") -> None:
    """`owner` is the class template of a member that is defined outside it."""
    s, host, tokens = p.s, p.s.host, range(start, p.pos)
    if not _remember(p, start):
        return
    words = host.words[start]
    if "global" in words and any(p.values[pos - 2 : pos + 1] == ["(", "(", "global"] for pos in tokens):
        note_kernel(p, owner or name)  # a class with a kernel for a member
    if mentions.has_device_static(p, tokens):
        note_device_variable(p, name)
    if "host" in words and "device" in words:  # an instance that only device code uses counts too
        host.unread.append(tokens)
    if isinstance(s.context, Record):
        host.member_templates.add(name)
    own = name if name.isidentifier() else f"{name} at {start}"  # all constructors have one name
    reach.connect(s, words, own)
    for user in {name, owner} - {own, ""}:
        reach.connect(s, [own], user)
    for served in () if name.isidentifier() else _classes_served(p, start):
        reach.connect(s, [own], served)
        if not owner and not isinstance(s.context, Record):
            body = p.values[p.values.index("{", start) : p.pos]
            host.operator_bodies.setdefault(served, []).append(frozenset(body))


def note_body(p: Parser, function: Function) -> None:
    """Of a function that the host can run."""
    if function.at.file.is_own:
        return
    if function.declared_result:
        _remember(p, function.tokens.start)
    is_local = any(isinstance(outer, Function) for outer in enclosing(function.parent))
    if is_local or not instantiation.is_instantiated(function.lexical_record or function):
        p.s.host.bodies.append(function)


def surrounds_lambda(p: Parser, record: Record) -> bool:
    """Whether the lambda whose body starts here is written in host code."""
    s = p.s
    s.host.lambda_starts.add(record.at)
    if record.parent in s.host.unnumbered:
        s.host.misnumbered[record] = s.host.unnumbered[record.parent]
    return s.is_tolerant and not p.token.file.is_own


def note_generic_lambda(p: Parser, record: Record, start: int) -> None:
    s, tokens = p.s, range(start, p.pos)
    nodes = [node for _, decl in mentions.declarations(p, tokens) for node in reach.nodes_of(decl)]
    s.host.generic_lambdas[record.at] = record
    reach.connect(s, [*set(mentions.words(p, tokens)), *nodes], record)


# Names that are not found.


def _has_arguments(p: Parser) -> bool:
    """Whether a `<` after an unknown name has a `>` to match."""
    pos, depth = p.pos, 0
    while (value := p.values[pos]) not in _NOT_IN_ARGUMENTS:
        if value == "<":
            depth += 1
        elif value == ">":
            depth -= 1
        if not depth:
            return True
        pos = skipping.after_group(p, pos) if value in ("(", "[") else pos + 1
    return False


def note_if_unknown(p: Parser, name: Name) -> None:
    s, scope = p.s, name.qualifier
    is_open = (
        scope is None or isinstance(scope, Namespace) or (isinstance(scope, Record) and scope.unmodelled)
    )
    if not (is_open or (isinstance(scope, Type) and unknown_in(scope))) or name.conversion:
        return
    if not scope and p.value == "(" and (s.substituting or not s.function or name.text in s.host.launching):
        return  # argument-dependent lookup may find it
    if isinstance(scope, Type):
        name.type = host_types.member_type(scope, name.text)
        if name.type:
            return
        s.host.unknown_members.add(name.text)
    if name.arguments is None and p.value == "<" and _has_arguments(p):
        name.arguments = templates.arguments(p)
    name.unknown = host_types.unknown_type(s, name)


def looks_like_type(p: Parser) -> bool:
    """Just after an unknown name."""
    pos = p.pos
    while p.values[pos] in ("*", "&", "&&", "const"):
        pos += 1
    if p.tokens[pos].type == "ID":
        return pos == p.pos or p.values[pos + 1] in _AFTER_DECLARED_NAME
    if p.values[pos] in (")", ",", ">"):
        return pos > p.pos or p.in_template_arguments or not p.s.function
    # A parameter without a name, or one whose name stands in parentheses.
    is_parameter = p.values[pos] in ("=", "...") or p.values[pos : pos + 2] in (["(", "*"], ["(", "&"])
    return is_parameter and not p.s.function and not p.s.lambda_owner


def unknown_expression(p: Parser, name: Name) -> Expr:
    assert name.unknown
    rules.keep_off_device(p.s, unknown_in(name.unknown) or name_rules.undeclared(p.s, name))
    if p.value == "{":
        return Dependent(name.at, Form.BRACED, name.unknown, [initializers.braces(p)])
    # Argument-dependent lookup may yet find a function of an unqualified name.
    return Dependent(name.at, Form.UNKNOWN, name.unknown, None if name.qualifier else name.text)


# Expressions that only the host has.


def throw(p: Parser) -> Expr:
    """A constexpr function that throws can still be evaluated, as long as it does not get here."""
    s, at = p.s, p.advance()
    error = unsupported(at, "exceptions do not exist in device code: 'throw' is")
    if not s.function or s.unevaluated or s.in_host_function:
        raise error
    s.reject_on_device(error)
    skipping.until(p, (";", ",", ":"))
    return overloads.stand_in(t.VOID, at)


def allocation(p: Parser, at: Token) -> Expr:
    """new type [ [size] ]... [initializer], after the keyword."""
    s = p.s
    type = declarators.conversion_type(p)
    is_array = p.accept("[")
    if is_array:
        host_types.known(s, initializers.clause(p))
        p.expect("]")
    if p.value == "[":
        raise unsupported(at, "following the allocation of an array of arrays is")
    initializer = initializers.initializer(p) if p.value in ("(", "{") else None
    implicit.allocate(s, type, initializer.values if initializer else [], is_array, at)
    return overloads.stand_in(t.pointer_to(type), at)
