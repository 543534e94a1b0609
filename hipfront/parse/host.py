"""Host code. It is stepped over, unless it leads to a kernel template.

Such code is read tolerantly: a statement that fails is dropped, and a name that is not found has an
unknown type. Only a failure that could hide a kernel is an error.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pycparser import c_ast

from ..sema import calls, instantiation, lookup, members
from ..sema import host as rules
from ..sema import names as name_rules
from ..sema.context import unsupported
from ..source.diagnostics import SourceError
from ..tree.declarations import KERNEL, Function, Namespace, Record
from ..tree.declarators import Name
from ..tree.expressions import AddressOf, Expr, FunctionRef, Overloads
from ..tree.statements import Statement
from ..tree.templates import Dependent, unknown_in
from ..tree.types import Type
from . import ambiguity, declarations, expressions, initializers, skipping, statements, templates

if TYPE_CHECKING:
    from .parser import Parser

_DEVICE_MARKS = frozenset(("device", "global", "shared", "constant", "static_assert", "#pragma"))
_WITH_HEADER = frozenset(("if", "for", "while", "switch"))
_NOT_IN_ARGUMENTS = frozenset((";", "{", "}", ")", "]", "||", "?", "=", "<<", ""))
_BEFORE_SUBSCRIPT = frozenset(("ID", "RPAREN", "RBRACKET", "STRING"))
_AFTER_DECLARED_NAME = frozenset(("=", ";", ",", ")", ":", "{"))


def leads_to_kernel(p: Parser, tokens: range) -> bool:
    return not p.s.host.launching.isdisjoint(p.values[tokens.start : tokens.stop])


def note_template(p: Parser, name: str, start: int) -> None:
    if not p.tokens[start].file.is_system:
        p.s.host.templates.append((name, range(start, p.pos)))
        p.s.host.names.update(p.values[start : p.pos])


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
    is_open = isinstance(scope, Namespace | None) or (isinstance(scope, Record) and scope.unmodelled)
    if (
        not s.is_tolerant
        or not (is_open or (isinstance(scope, Type) and unknown_in(scope)))
        or name.conversion
    ):
        return
    if not scope and p.value == "(" and (s.substituting or not s.function or name.text in s.host.launching):
        return  # argument-dependent lookup may find it
    if name.arguments is None and p.value == "<" and _has_arguments(p):
        name.arguments = templates.arguments(p)
    name.unknown = rules.unknown_type(s, name, name.arguments)
    for argument in name.arguments or ():
        if s.function and getattr(getattr(argument, "record", None), "name", "") in s.host.launching:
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
    if p.value == "{":
        initializers.braces(p)
    return Dependent(name.at, "unknown", name.unknown)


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
    is_method = "(" in p.values[start : p.pos] and "virtual" not in head and p.values[p.pos - 1] == "}"
    if isinstance(s.scope, Record) and not is_method:
        s.scope.unmodelled = error


def _specializes(head: list[str]) -> bool:
    """Without a specialisation of one of the program's templates, device code would use the wrong definition."""
    return head[:3] == ["template", "<", ">"] and "std" not in head and "constexpr" in head


def _cannot_follow(p: Parser, error: SourceError, tokens: range) -> SourceError:
    at = next(token for token in p.tokens[tokens.start : tokens.stop] if token.value in p.s.host.launching)
    report = SourceError(at, f"cannot work out which kernels this use of '{at.value}' instantiates")
    report.note(error.at, error.message).notes += error.notes[:2]
    advice = "write out the template arguments and the types of the arguments here, or instantiate the kernel"
    return report.note(None, f"{advice} explicitly: 'template __global__ void kernel<...>(...);'")


def _drop(p: Parser, error: SourceError, tokens: range) -> None:
    s = p.s
    s.host.unresolved = []
    if leads_to_kernel(p, tokens):
        report = _cannot_follow(p, error, tokens)
        if rules.is_instantiated_explicitly(s, report.at.value):
            s.warn("unresolved-launch", report)
        else:
            s.report(report)
    elif s.function:
        function = s.function.function
        function.deferred_errors = [*function.deferred_errors, error]


def statement_failed(p: Parser, error: SourceError, start: int) -> None:
    skipping.recover(p, start)
    _drop(p, error, range(start, p.pos))


def _has_lambda(p: Parser, tokens: range) -> bool:
    return any(p.values[pos] == "[" and p.tokens[pos - 1].type not in _BEFORE_SUBSCRIPT for pos in tokens)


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
            elif leads_to_kernel(p, part) or _has_lambda(p, part):
                expressions.expression(p)
            rules.resolve_mentions(s)
        except SourceError as error:
            s.scope = scope
            _drop(p, error, part)
        p.seek(part.stop + 1)
    p.seek(end)


def _substatement(p: Parser) -> None:
    start, scope = p.pos, p.s.scope
    try:
        statement(p)
    except SourceError as error:
        p.s.scope = scope
        p.seek(start)
        skipping.statement(p)
        _drop(p, error, range(start, p.pos))


def _control(p: Parser) -> None:
    """Every branch is compiled whatever the condition, so only the nesting matters."""
    keyword = p.advance().value
    statements.open_block(p)
    if keyword in _WITH_HEADER or keyword == "catch":
        _header(p)
    _substatement(p)
    if keyword == "if" and p.accept("else"):
        _substatement(p)
    elif keyword == "do":
        skipping.until(p, (";",))
    statements.close_block(p)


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
            s.function.function.deferred_errors = [error]
            p.seek(start)
    if p.value in ("case", "default") or (p.ahead() == ":" and at.type == "ID"):
        skipping.until(p, (":",))
        p.advance()
    elif p.value == "#pragma":
        p.seek(p.values.index("#end", p.pos) + 1)
    elif p.value in ("try", "catch", "do") or (p.value in _WITH_HEADER and p.ahead() != "constexpr"):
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
    if _may_instantiate(p, tokens):
        p.seek(start + (at.value in ("return", "throw")))
        initializers.clause(p) if p.value == "{" else expressions.expression(p)
        rules.resolve_mentions(s)
    p.expect(";")
    return c_ast.EmptyStatement(at)


def _may_instantiate(p: Parser, tokens: range) -> bool:
    """A statement can also reach a template through a variable, or as a member of its own class."""
    if leads_to_kernel(p, tokens) or _has_lambda(p, tokens):
        return True
    for pos in tokens:
        for decl in lookup.unqualified(p.s, p.values[pos]) if p.tokens[pos].type == "ID" else ():
            if rules.reaches_template(p.s, decl):
                return True
    return p.values[tokens.start] == "this" and isinstance(p.s.context.parent, Record)


def member_initializers(p: Parser) -> None:
    start = p.pos
    skipping.function_body(p)
    body = next(
        pos for pos in range(start, p.pos) if p.values[pos] == "{" and skipping.after_group(p, pos) == p.pos
    )
    if leads_to_kernel(p, range(start, body)):
        _drop(
            p,
            unsupported(p.tokens[start], "following a host constructor's member initializers is"),
            range(start, body),
        )
    p.seek(body)


# Launches.


def launch(p: Parser, kernel: Expr) -> Expr:
    """kernel <<< configuration >>> ( arguments )"""
    s, at = p.s, p.token
    if not s.function or not s.function.is_tolerant:
        s.reject_on_device(unsupported(at, "launching a kernel from device code is"))
    while p.value and (p.ahead(0), p.ahead(1), p.ahead(2), p.ahead(3)) != (">", ">", ">", "("):
        p.seek(skipping.after_group(p, p.pos) if p.value in skipping.CLOSERS else p.pos + 1)
    p.seek(p.pos + 3 * bool(p.value))
    arguments = expressions.arguments(p)
    if isinstance(kernel, Overloads) and s.function and s.function.is_tolerant:
        calls.call_overloads(s, kernel, arguments)
    return members.pseudo_destructor(expressions.boolean(at, True))


def name_expression(p: Parser) -> None:
    """A kernel's name with its template arguments, with or without `&`."""
    s, at = p.s, p.token
    named = expressions.expression(p)
    named = named.operand if isinstance(named, AddressOf) else named
    named = name_rules.sole_function(s, named) if isinstance(named, Overloads) else named
    if not isinstance(named, FunctionRef) or named.function.side != KERNEL:
        raise unknown_in(named) or SourceError(at, "a name expression must name a __global__ function")
    s.definitions.append(named.function)
    s.host.requested.append(named.function)


def _close_over_templates(p: Parser) -> None:
    host = p.s.host
    while added := {
        name for name, tokens in host.templates if name not in host.launching and leads_to_kernel(p, tokens)
    }:
        host.launching |= added


def _follow(p: Parser, function: Function) -> None:
    owner = function.parent.name if function.parent else ""
    is_lambda = isinstance(function.parent, Record) and function.parent.closure
    if is_lambda or not p.s.host.launching.isdisjoint((function.name, owner)):
        instantiation.require_definition(p.s, function)


def find_launches(p: Parser) -> None:
    """After the whole file, when all templates are known."""
    s, host = p.s, p.s.host
    if not host.launching or s.diagnostics.error_count:
        return
    _close_over_templates(p)
    for error, tokens in host.failures:
        _drop(p, error, tokens)
    reachable = host.launching | rules.names_reaching_templates(s)
    for function, tokens in host.bodies:
        if not reachable.isdisjoint(p.values[tokens.start : tokens.stop]) or any(
            rules.reaches_template(s, v) for v in function.parameters
        ):
            instantiation.require_definition(s, function)
    for function in host.wanted:  # which grows
        _follow(p, function)
    for template in host.generic_lambdas:
        if not template.instances:
            s.report(
                SourceError(
                    template.at,
                    "cannot work out which kernels this generic lambda launches: no call of it was found",
                )
            )
