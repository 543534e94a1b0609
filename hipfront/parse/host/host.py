"""Host code. It is stepped over, unless it leads to a kernel template.

Such code is read tolerantly: a statement that fails is dropped, and a name that is not found has an
unknown type. Only a failure that could hide a kernel is an error.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hipfront.parse import ambiguity, skipping, statements
from hipfront.parse.declarations import declarations, declarators
from hipfront.parse.expressions import expressions, initializers, lambdas
from hipfront.parse.templates import templates
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import variables
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.host import host as rules
from hipfront.sema.host import host_types
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.c_base import c_ast
from hipfront.tree.declarations import Deferred, Namespace, Record
from hipfront.tree.declarators import Declarator, Initializer, Name, Specifiers
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import Statement
from hipfront.tree.templates import Dependent, TemplateParameter, placeholder_in, unknown_in
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_DEVICE_MARKS = frozenset(("device", "global", "shared", "constant", "managed", "static_assert", "#pragma"))
_WITH_HEADER = frozenset(("if", "for", "while", "switch"))
_NOT_IN_ARGUMENTS = frozenset((";", "{", "}", ")", "]", "||", "?", "=", "<<", ""))
_BEFORE_SUBSCRIPT = frozenset(("ID", "RPAREN", "RBRACKET", "STRING"))
_AFTER_DECLARED_NAME = frozenset(("=", ";", ",", ")", ":", "{"))
_CLASS_SPECIALIZATION = r"template .*\b(struct|class|union) (?!std )\w+( :: \w+)* <"


def leads_to_kernel(p: Parser, tokens: range) -> bool:
    return not p.s.host.launching.isdisjoint(p.values[tokens.start : tokens.stop])


def _classes_served(p: Parser, start: int) -> set[str]:
    """No use of an operator or a constructor spells its name, so those of its classes stand for it."""
    end = next(pos for pos in range(start, p.pos) if p.values[pos] == "{" or pos == p.pos - 1)
    named = [decl for word in p.values[start:end] for decl in lookup.unqualified(p.s, word)]
    classes = [decl for decl in named if isinstance(decl, Record) or getattr(decl, "kind", "") == "class"]
    owners = [p.s.context] if isinstance(p.s.context, Record) else classes
    return {decl.name for decl in owners if not decl.at.file.is_system and decl.name}


def note_template(p: Parser, name: str, start: int) -> None:
    host, tokens = p.s.host, range(start, p.pos)
    if p.tokens[start].file.is_system:
        return
    words = set(p.values[start : p.pos])
    host.names |= words
    if "global" in words and any(p.values[pos - 2 : pos + 1] == ["(", "(", "global"] for pos in tokens):
        host.kernels.add(name)  # a class with a kernel for a member
    if isinstance(p.s.context, Record):
        host.member_templates.add(name)
    for leading in [name] if name.isidentifier() else [name, *_classes_served(p, start)]:
        host.templates.append((leading, tokens))
        if name in host.kernels or not host.launching.isdisjoint(words):
            host.launching.add(leading)


def note_initializer(p: Parser, start: int) -> None:
    """Of a host variable, a member or a parameter. It is read as host code once all templates are known."""
    s, tokens = p.s, range(start, p.pos)
    if not tokens or p.tokens[start].file.is_system or not s.is_tolerant:
        return
    s.host.names.update(p.values[start : p.pos])
    is_pattern = any(
        isinstance(decl, TemplateParameter)
        for scope in lookup.open_scopes(s)
        if not isinstance(scope, Namespace)
        for found in scope.names.values()
        for decl in found
    )
    if not is_pattern and not _lambdas(p, tokens):
        s.host.initializers.append((Deferred(start, s.scope), tokens))


def surrounds_lambda(p: Parser) -> bool:
    """Whether the lambda whose body starts here is written in host code."""
    return p.s.is_tolerant and not p.token.file.is_system


# Names that are not found.


def _has_arguments(p: Parser) -> bool:
    """Whether a `<` after an unknown name has a `>` to match."""
    pos, depth = p.pos, 0
    while (value := p.values[pos]) not in _NOT_IN_ARGUMENTS:
        depth += (value == "<") - (value == ">")
        if not depth:
            return True
        pos = skipping.after_group(p, pos) if value in ("(", "[") else pos + 1
    return False


def note_if_unknown(p: Parser, name: Name) -> None:
    s, scope = p.s, name.qualifier
    is_open = isinstance(scope, (Namespace, type(None))) or (isinstance(scope, Record) and scope.unmodelled)
    if not (is_open or (isinstance(scope, Type) and unknown_in(scope))) or name.conversion:
        return
    if not scope and p.value == "(" and (s.substituting or not s.function or name.text in s.host.launching):
        return  # argument-dependent lookup may find it
    if name.text in ("value_type", "element_type") and isinstance(scope, Type):
        name.type = host_types.element_of(scope)
        if name.type:
            return
    if name.arguments is None and p.value == "<" and _has_arguments(p):
        name.arguments = templates.arguments(p)
    name.unknown = rules.unknown_type(s, name, name.arguments)
    if name.text not in (*host_types.OWNERS, *host_types.VENDORS):
        for argument in name.arguments or ():
            if isinstance(argument, Type) and not argument.dependent and rules.leads_to_launch(s, argument):
                raise SourceError(name.at, f"what '{name.text}' does with its template argument is not known")


def looks_like_type(p: Parser) -> bool:
    """Just after an unknown name."""
    pos = p.pos
    while p.values[pos] in ("*", "&", "&&", "const"):
        pos += 1
    if p.tokens[pos].type == "ID":
        return pos == p.pos or p.values[pos + 1] in _AFTER_DECLARED_NAME
    if p.values[pos] in (")", ",", ">"):
        return pos > p.pos or p.in_template_arguments or not p.s.function
    return False


def unknown_expression(p: Parser, name: Name) -> Expr:
    assert name.unknown
    rules.keep_off_device(p.s, unknown_in(name.unknown) or name_rules.undeclared(p.s, name))
    if p.value == "{":
        host_types.known(p.s, initializers.braces(p))
    return Dependent(name.at, "unknown", name.unknown)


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
    rules.keep_off_device(p.s, unsupported(at, "allocating with 'new' in device code is"))
    type = declarators.conversion_type(p)
    if p.value == "[":
        skipping.group(p)
    if p.value == "[":
        raise unsupported(at, "following the allocation of an array of arrays is")
    initializer = initializers.initializer(p) if p.value in ("(", "{") else None
    host_types.construct(p.s, type, initializer.values if initializer else [], at)
    return overloads.stand_in(t.pointer_to(type), at)


# Declarations and statements that fail.


def declaration_failed(p: Parser, error: SourceError, start: int) -> None:
    """With a host library in play, a declaration that does not say it is for the device may be beyond us."""
    s = p.s
    head = p.values[start : p.pos + 1]
    if not s.host.has_opaque_headers or not _DEVICE_MARKS.isdisjoint(head) or _specializes(head):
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


def drop(p: Parser, error: SourceError, tokens: range) -> None:
    s, error = p.s, p.s.explained(error)
    if s.function:
        s.function.unresolved, s.packs = [], []
    rules.keep_off_device(s, error)
    at = next((p.tokens[pos] for pos in tokens if p.values[pos] in s.host.launching), None)
    at = at or _indirect_use(p, tokens)
    if at:
        report = SourceError(at, f"cannot work out which kernels this use of '{at.value}' instantiates")
        report.note(error.at, error.message).notes += error.notes[:2]
        s.host.lost.append((s.with_instantiations(report), tokens))


def _abandon(p: Parser, error: SourceError, tokens: range, failed: int) -> None:
    """Lambdas after the failure are read all the same, since those that follow are numbered after them."""
    drop(p, error, tokens)
    scope, end = p.s.scope, p.pos
    p.seek(failed)
    for pos in _lambdas(p, range(failed, tokens.stop)):
        if pos >= p.pos:
            p.seek(pos)
            with suppress(SourceError):
                lambdas.expression(p)
            p.s.scope = scope
    p.seek(end)


def statement_failed(p: Parser, error: SourceError, start: int) -> None:
    failed = p.pos
    skipping.recover(p, start)
    _abandon(p, error, range(start, p.pos), failed)


def _lambdas(p: Parser, tokens: range) -> list[int]:
    if "[" not in p.values[tokens.start : tokens.stop]:
        return []
    return [pos for pos in tokens if p.values[pos] == "[" and p.tokens[pos - 1].type not in _BEFORE_SUBSCRIPT]


def _indirect_use(p: Parser, tokens: range) -> Token | None:
    """A statement can also reach a template through a variable, or as a member of its own class."""
    s = p.s
    for at in p.tokens[tokens.start : tokens.stop]:
        if at.type == "ID" and any(rules.reaches_template(s, d) for d in lookup.unqualified(s, at.value)):
            return at
        if at.value == "this" and rules.leads_to_launch(s, name_rules.this_type(s)):
            return at
    return None


def mentions_launcher(p: Parser, tokens: range) -> bool:
    return leads_to_kernel(p, tokens) or _indirect_use(p, tokens) is not None


def _may_instantiate(p: Parser, tokens: range) -> bool:
    return mentions_launcher(p, tokens) or bool(_lambdas(p, tokens))


def _full_expression(p: Parser) -> None:
    host_types.known(p.s, initializers.clause(p) if p.value == "{" else expressions.expression(p))
    rules.resolve_mentions(p.s)


def range_variable(p: Parser, written: Specifiers, declarator: Declarator) -> None:
    """Just after the `:` of a loop over a range."""
    s, at = p.s, p.token
    try:
        element = host_types.range_element(s, initializers.clause(p))
    finally:
        variable = variables.declare(s, written, declarator)
        variable.invalid = placeholder_in(variable.type) is not None
    if variable.invalid and element:
        variable.type = rules.deduced_type(s, variable.type, Initializer([element], False, at))
        variable.invalid = False


def _header(p: Parser) -> None:
    """What is in the parentheses of `if` or a loop, for what it declares or launches."""
    s, end = p.s, skipping.after_group(p, p.pos)
    p.advance()
    while p.pos < end - 1:
        start, scope = p.pos, s.scope
        skipping.until(p, (";",))
        part = range(start, p.pos)
        p.seek(start)
        try:
            if p.value != ";" and ambiguity.is_declaration(p):
                declarations.in_host_header(p)
                rules.resolve_mentions(s)
            elif _may_instantiate(p, part):
                _full_expression(p)
        except SourceError as error:
            s.scope = scope
            _abandon(p, error, part, p.pos)
        p.seek(part.stop + 1)
    p.seek(end)


def _substatement(p: Parser) -> None:
    start, scope = p.pos, p.s.scope
    try:
        statement(p)
    except SourceError as error:
        p.s.scope, failed = scope, p.pos
        p.seek(start)
        skipping.statement(p)
        _abandon(p, error, range(start, p.pos), failed)


def _control(p: Parser) -> None:
    """Every branch is compiled whatever the condition, so only the nesting matters."""
    keyword = p.advance().value
    scope = statements.open_block(p)
    if keyword in _WITH_HEADER or keyword == "catch":
        _header(p)
    _substatement(p)
    if keyword == "if" and p.accept("else"):
        if not scope.names:  # or a long chain would nest too deep
            statements.close_block(p)
            _substatement(p)
            return
        _substatement(p)
    elif keyword == "do":
        p.expect("while")
        _header(p)
        p.expect(";")
    elif keyword == "try":
        handlers(p)
    statements.close_block(p)


def handlers(p: Parser) -> None:
    while p.value == "catch":
        _control(p)


def _skip_labels(p: Parser) -> None:
    """And pragmas, which also belong to the statement that follows."""
    while True:
        if p.value in ("case", "default") or (p.ahead() == ":" and p.token.type == "ID"):
            skipping.until(p, (":",))
            p.advance()
        elif p.value == "#pragma":
            p.seek(p.values.index("#end", p.pos) + 1)
        else:
            return


def statement(p: Parser) -> Statement:
    s, at, start = p.s, p.token, p.pos
    assert s.function
    if s.function.function.in_host_code and not s.function.function.deferred_errors:
        # A lambda may turn out to run on the device, so it is parsed in full until that is ruled out.
        scope, state = s.scope, (s.function.switch, s.function.loop_depth)
        try:
            if p.value not in ("try", "#pragma"):
                return _plain(p)
            raise unsupported(at, f"'{at.value}' in a lambda that runs on the device is")
        except SourceError as error:
            s.scope, (s.function.switch, s.function.loop_depth) = scope, state
            if p.values[start] not in (*_WITH_HEADER, "do", "try", "#pragma"):
                raise
            rules.keep_off_device(s, error)
            p.seek(start)
    _skip_labels(p)
    if p.value == "}":
        pass
    elif p.value in ("try", "do") or (p.value in _WITH_HEADER and p.ahead() != "constexpr"):
        _control(p)
    elif p.value in ("{", "if", *declarations.KEYWORDS) or ambiguity.is_declaration(p):
        return _plain(p)
    else:
        return _expression_statement(p)
    return c_ast.EmptyStatement(at)


def _plain(p: Parser) -> Statement:
    result = statements.plain_statement(p)
    rules.resolve_mentions(p.s)
    return result


def _expression_statement(p: Parser) -> Statement:
    s, at, start = p.s, p.token, p.pos
    assert s.function
    skipping.until(p, (";",))
    tokens = range(start, p.pos)
    if at.value == "return" and s.function.function.declared_result:
        p.seek(start)
        return _plain(p)
    if at.value != "delete" and _may_instantiate(p, tokens):
        p.seek(start + (at.value in ("return", "throw")))
        _full_expression(p)
    p.expect(";")
    return c_ast.EmptyStatement(at)


def member_initializers(p: Parser, rule: Callable[[Parser], tuple[Name, Initializer]]) -> None:
    """[: initializer , ...] of a host constructor, which also constructs what it does not list."""
    s, record = p.s, p.s.context.parent
    assert isinstance(record, Record)
    unlisted = {base.record.name: base.type for base in record.bases} | {
        field.name: field.type for field in record.fields if not field.initializer
    }
    while p.accept(":") or p.accept(","):
        start = p.pos
        skipping.until(p, ("(", "{"))
        tokens = range(start, skipping.after_group(p, p.pos))
        p.seek(start)
        try:
            name, initializer = rule(p)
            type = name.type or getattr(next(iter(name.found), None), "type", t.VOID)
            listed = t.record_of(name.type) if name.type else None
            unlisted.pop(listed.name if listed else name.text, None)
            if listed is record:
                unlisted.clear()
            host_types.construct(s, type, initializer.values, name.at)
            rules.resolve_mentions(s)
        except SourceError as error:
            unlisted.pop(p.values[start], None)
            _abandon(p, error, tokens, p.pos)
        p.seek(tokens.stop)
        p.accept("...")
    for type in unlisted.values():
        if rules.leads_to_launch(s, type) and (inner := t.record_of(type)):
            host_types.construct(s, inner.type, [], p.token)
