"""Host declarations and statements that cannot be read. Only one that could hide a kernel is an error."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from hipfront.parse import ambiguity, skipping
from hipfront.parse.expressions import lambdas
from hipfront.parse.host import mentions
from hipfront.sema.context import Preserved, Sema, unsupported
from hipfront.sema.host import escapes, reach
from hipfront.sema.host import host as rules
from hipfront.sema.host.state import Lost
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import HOST, Decl, Function, Record, TypeAlias, TypeDecl, Variable
from hipfront.tree.expressions import Expr, VariableRef
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import Template, UnknownType
from hipfront.tree.types import VOID, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_DEVICE_MARKS: Final = frozenset(
    ("device", "global", "shared", "constant", "managed", "static_assert", "#pragma")
)
_AFTER_DECLARED_NAME: Final = frozenset(("=", ";", ",", ":", "(", "[", "{"))
_CLASS_SPECIALIZATION: Final = r"template .*\b(struct|class|union) (?!std )\w+( :: \w+)* <"


def declaration_failed(p: Parser, error: SourceError, start: int) -> None:
    """With a host library in play, a declaration that does not say it is for the device may be beyond us."""
    s = p.s
    head = p.values[start : p.pos + 1]
    specialized = _specialized_class(head) if head[0] == "template" else ""
    if specialized and specialized not in s.scope.names and s.scope in s.globals.names.get("std", ()):
        is_excused = s.host.has_opaque_headers  # a template that is not modelled, such as `hash`
    elif p.tokens[start].origin().file.is_host_only:
        is_excused = _excuse_in_host_library(p, error, head)
    else:
        is_excused = s.host.has_opaque_headers and _DEVICE_MARKS.isdisjoint(head) and not _specializes(head)
    if not is_excused:
        s.report(error)
        skipping.recover(p, start)
        return
    skipping.recover(p, start)
    s.host.failures.append((error, range(start, p.pos)))
    for word in head:
        s.host.passed_over[word] = s.explained(error)
    is_method = "(" in p.values[start : p.pos] and "virtual" not in head and p.values[p.pos - 1] == "}"
    if isinstance(s.scope, Record) and not is_method:
        s.scope.unmodelled = error


def _specializes(head: list[str]) -> bool:
    """If a specialisation were passed over, device code could use the wrong definition."""
    words = head[: next((i for i, word in enumerate(head) if word in ("{", "=")), None)]
    is_host_function = "(" in words and "constexpr" not in words and "consteval" not in words
    is_class = not {"struct", "class", "union"}.isdisjoint(words[3:4])
    is_explicit = words[:3] == ["template", "<", ">"] and not is_class and not is_host_function
    return is_explicit or re.match(_CLASS_SPECIALIZATION, " ".join(words)) is not None


def _specialized_class(head: list[str]) -> str:
    """Its name, unless that is qualified."""
    triples = zip(head, head[1:], head[2:], strict=False)
    return next((name for key, name, after in triples if key in ("struct", "class") and after == "<"), "")


def _excuse_in_host_library(p: Parser, error: SourceError, head: list[str]) -> bool:
    """Whether a library's declaration may be passed over. A class template that loses a specialisation could
    give wrong answers, so from then on it is refused wherever it is used."""
    if not _specializes(head):
        return _DEVICE_MARKS.intersection(head) <= {"static_assert"}
    template = next(iter(p.s.scope.names.get(_specialized_class(head), ())), None)
    if not isinstance(template, Template) or template.kind != TemplateKind.CLASS:
        return False

    def refuse(s: Sema, arguments: object, at: Token) -> Type:
        what = f"a specialisation of '{at.value}' could not be compiled, so the template is"
        raise unsupported(at, what).note(error.at, error.message)

    template.builtin = refuse
    return True


def _in_std(p: Parser, pos: int) -> bool:
    return p.values[pos - 2 : pos] == ["std", "::"]


def _lose_names(p: Parser, error: SourceError, tokens: range) -> None:
    """A template that the tokens name may have been instantiated, and a device variable used."""
    s, goals = p.s, p.s.host.graph.goals
    named = [p.tokens[pos] for pos in tokens if p.values[pos] in s.host.launching and not _in_std(p, pos)]
    if named:
        at = max(named, key=lambda token: goals[token.value])
        report = SourceError(at, f"cannot work out which kernels this use of '{at.value}' instantiates")
        report.note(error.at, error.message).notes.extend(error.notes[:2])
        s.host.lost.append(Lost(s.with_instantiations(report), [token.value for token in named]))
    if mentions.has_device_static(p, tokens) and p.values[tokens.start] != "template":
        s.report(error)


def _lose_objects(p: Parser, error: SourceError, tokens: range) -> None:
    """Anything may have been done with the objects, functions and types that the tokens name."""
    s = p.s
    for at, decl in mentions.declarations(p, tokens):
        if isinstance(decl, Variable) and mentions.is_device_static(decl):
            rules.note_variable(s, VariableRef(decl.type, at, decl))
        if isinstance(decl, Function):
            for parameter in decl.parameters:
                rules.note_default(s, parameter.default)
            s.host.wanted += [decl] if decl.declared_result else []
        owner = decl.parent if not isinstance(decl, TypeDecl) else None
        escapes.note(
            s, [reach.type_of(decl), reach.type_of(owner) if isinstance(owner, Record) else None], at, error
        )
        s.host.unknown_members.update(mentions.words(p, tokens))
    if s.function and p.values[tokens.start] == "return":
        escapes.note(s, [s.function.function.type.result], p.tokens[tokens.start], error)
    for pos in mentions.lambdas(p, tokens):
        record = s.host.generic_lambdas.get(p.tokens[pos])
        escapes.note(s, [record.type] if record else [], p.tokens[pos], error)


def drop(p: Parser, error: SourceError, tokens: range) -> None:
    s, error = p.s, p.s.explained(error)
    if s.function:
        s.function.unresolved, s.packs = [], []
    rules.keep_off_device(s, error)
    if s.is_odr_use:
        _lose_names(p, error, tokens)
        _lose_objects(p, error, tokens)


def _declared_names(p: Parser, tokens: range) -> list[Token]:
    """What a declaration that could not be read seems to declare."""
    found: list[Token] = []
    pos, in_initializer = tokens.start, False
    while pos < tokens.stop:
        value, before = p.values[pos], p.values[pos - 1]
        end = skipping.after_group(p, pos) if value in skipping.CLOSERS else pos + 1
        if value in ("=", ",", ":"):
            in_initializer = value != ","
        elif in_initializer or pos == tokens.start:
            pass
        elif (value == "[" and before in ("auto", "&", "&&")) or (
            value == "(" and p.values[pos + 1] in ("*", "&")
        ):
            found += p.tokens[pos:end]
        elif p.values[end] in _AFTER_DECLARED_NAME and before not in ("::", ".", "->"):
            found.append(p.tokens[pos])
        pos = end
    return [at for at in found if at.type == "ID"]


def _hide_outer_names(p: Parser, error: SourceError, tokens: range) -> None:
    """The names of a declaration that failed still hide the outer ones."""
    s, end, first = p.s, p.pos, p.values[tokens.start]
    p.seek(tokens.start)
    with suppress(SourceError):
        is_declaration = first == "using" or ambiguity.is_declaration(p)
        for at in _declared_names(p, tokens) if is_declaration else ():
            hidden: Decl = TypeAlias(at.value, at, s.context, UnknownType(error))
            if first not in ("using", "typedef"):
                hidden = variable = Variable(at.value, at, s.context, UnknownType(error))
                variable.is_local = True
            if lookup.is_declared(s, at.value):
                s.scope.names.setdefault(at.value, [hidden])
    p.seek(end)


def _parse_lambdas(p: Parser, error: SourceError, tokens: range, failed: int) -> None:
    """Those after the failure are parsed all the same, since later ones are numbered after them."""
    s, end, resume = p.s, p.pos, tokens.start
    for pos in mentions.lambdas(p, tokens):
        if pos < resume:
            continue
        if pos >= failed:
            p.seek(pos)
            with Preserved(s), suppress(SourceError):
                lambdas.expression(p)
        if p.tokens[pos] not in s.host.lambda_starts:
            s.host.unnumbered.setdefault(s.context, error)
        resume = mentions.lambda_at(p, pos).stop
    p.seek(end)


def abandon(p: Parser, error: SourceError, tokens: range, failed: int) -> None:
    """Drops a statement or a part of one, which failed at the token `failed`."""
    _parse_lambdas(p, error, tokens, failed)
    drop(p, error, tokens)
    _hide_outer_names(p, error, tokens)


def statement_failed(p: Parser, error: SourceError, start: int) -> None:
    failed = p.pos
    skipping.recover(p, start)
    abandon(p, error, range(start, p.pos), failed)


def needs_host_library(p: Parser, error: SourceError, start: int) -> bool:
    """Whether a statement of a constexpr function failed on a name that only the host may have."""
    assert p.s.function
    function = p.s.function.function
    if not (p.s.host.has_opaque_headers and function.is_constexpr and function.side & HOST):
        return False
    is_standard = any(p.tokens[pos] is error.at and _in_std(p, pos) for pos in range(start, p.pos + 1))
    return not function.declared_result and (is_standard or function.at.origin().file.is_host_only)


def unusable_statement(p: Parser, error: SourceError, start: int) -> Expr:
    """Like `throw`, it is no constant, and it is an error once the device needs the function."""
    assert p.s.function
    p.s.reject_on_device(error)
    skipping.recover(p, start)
    p.s.function.has_return |= "return" in p.values[start : p.pos]
    return overloads.stand_in(VOID, error.at)
