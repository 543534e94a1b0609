"""The statements of host code. Every branch is compiled whatever its condition, so no tree is built."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pycparser import c_ast

from hipfront.parse import ambiguity, skipping, statements
from hipfront.parse.declarations import declarations, declarators, specifiers
from hipfront.parse.expressions import expressions, initializers
from hipfront.parse.host import failures, mentions
from hipfront.parse.templates import packs
from hipfront.sema import statements as statement_rules
from hipfront.sema.context import FunctionState, unsupported
from hipfront.sema.declarations import bindings, variables
from hipfront.sema.host import host as rules
from hipfront.sema.host import host_types, implicit, reach
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.tree import types as t
from hipfront.tree.declarations import Field, Function, Record
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import Statement
from hipfront.tree.templates import unknown_in

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_NOT_PLAIN: Final = frozenset(("try", "throw", "delete", "asm"))
_WITH_HEADER: Final = frozenset(("if", "for", "while", "switch"))


def _value(p: Parser) -> Expr:
    return host_types.known(p.s, initializers.clause(p) if p.value == "{" else expressions.expression(p))


def _tolerantly(p: Parser, tokens: range, rule: Callable[[Parser], object]) -> None:
    """Parses a part of a statement, which may fail without the rest."""
    scope = p.s.scope
    p.seek(tokens.start)
    try:
        rule(p)
        rules.resolve_mentions(p.s)
    except SourceError as error:
        p.s.scope = scope
        failures.abandon(p, error, tokens, p.pos)
    p.seek(tokens.stop)


def _up_to(p: Parser, stop: str) -> range:
    start = p.pos
    skipping.until(p, (stop,))
    return range(start, p.pos)


def _range(p: Parser) -> None:
    """declaration : range"""
    declared = _up_to(p, ":")
    at, elements = p.advance(), list[Expr]()
    _tolerantly(p, _up_to(p, ")"), lambda p: elements.append(implicit.iterate(p.s, _value(p))))
    end = p.pos
    element = elements[0] if elements else rules.failed_variable(p.s, at)
    _tolerantly(p, declared, lambda p: declarations.range_variable(p, element))
    p.seek(end)


def _condition(p: Parser, type: t.Type) -> None:
    """expression | specifiers declarator initializer"""
    is_declaration = ambiguity.is_declaration(p)
    value = bindings.reference(p.s, declarations.condition(p)) if is_declaration else _value(p)
    implicit.convert_condition(p.s, value, type)


def _header_part(p: Parser, keyword: str, is_second: bool) -> None:
    start = p.pos
    if keyword == "for" and statements.is_range(p):
        _range(p)
        return
    tokens = _up_to(p, ";")
    is_condition = is_second if keyword == "for" else p.value != ";"
    p.seek(start)
    if not tokens or not (ambiguity.is_declaration(p) or mentions.is_worth_parsing(p, tokens)):
        p.seek(tokens.stop)
    elif is_condition:
        _tolerantly(p, tokens, lambda p: _condition(p, t.LONG if keyword == "switch" else t.BOOL))
    else:
        _tolerantly(p, tokens, declarations.declaration if ambiguity.is_declaration(p) else _value)


def _header(p: Parser, keyword: str) -> None:
    """( part [; part]... )"""
    end, count = skipping.after_group(p, p.pos), 0
    while p.pos < end - 1:
        p.advance()
        _header_part(p, keyword, count == 1)
        count += 1
    p.seek(end)


def _caught(p: Parser) -> None:
    """specifiers [declarator], which is initialised from the exception."""
    written = specifiers.parse(p)
    declarator = declarators.parse(p, written, declarators.OPTIONAL)
    if declarator.name:
        variables.declare(p.s, written, declarator)
    implicit.catch(p.s, declarator.type, declarator.at)


def handlers(p: Parser) -> None:
    """[catch ( declaration | ... ) { statements }]..."""
    while p.accept("catch"):
        statements.open_block(p)
        end = skipping.after_group(p, p.pos)
        if p.ahead() != "...":
            _tolerantly(p, range(p.pos + 1, end - 1), _caught)
        p.seek(end)
        _substatement(p)
        statements.close_block(p)


@recursive
def _substatement(p: Parser) -> None:
    start, scope = p.pos, p.s.scope
    try:
        statement(p)
    except SourceError as error:
        p.s.scope, failed = scope, p.pos
        p.seek(start)
        skipping.statement(p)
        failures.abandon(p, error, range(start, p.pos), failed)


def _control(p: Parser) -> None:
    """A loop, `try`, `switch`, or a chain of `if` and `else`."""
    keyword = p.advance().value
    scope, blocks = statements.open_block(p), 1
    if keyword in _WITH_HEADER:
        _header(p, keyword)
    _substatement(p)
    while keyword == "if" and p.accept("else"):
        if p.value != "if" or p.ahead() != "(":
            _substatement(p)
            break
        if scope.names:  # or a long chain would nest too deep
            scope, blocks = statements.open_block(p), blocks + 1
        _header(p, p.advance().value)
        _substatement(p)
    if keyword == "do":
        _header(p, p.expect("while").value)
        p.expect(";")
    elif keyword == "try":
        handlers(p)
    for _ in range(blocks):
        statements.close_block(p)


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


def _plain(p: Parser) -> Statement:
    result = statements.plain_statement(p)
    rules.resolve_mentions(p.s)
    return result


def _return(p: Parser, state: FunctionState) -> Statement | None:
    """return [value]"""
    s, at, function = p.s, p.advance(), state.function
    value = None if p.value == ";" else _value(p)
    if value and value.type.dependent and function.declared_result:
        rules.deduce_unknown_result(s, state, value)
    elif value and not function.declared_result and (value.type.dependent or function.type.result.dependent):
        host_types.construct(s, function.type.result, [value], at, explicit=False)
    else:
        return statement_rules.return_statement(s, state, at, value)
    rules.keep_off_device(s, SourceError(at, "the type of this value comes from a host library"))
    return None


def _simple(p: Parser, state: FunctionState) -> Statement | None:
    """A statement that ends at its first `;` and declares nothing. Only a lambda needs the result."""
    s, at, function = p.s, p.token, state.function
    tokens, result = _up_to(p, ";"), None
    is_result_needed = function.declared_result is not None or reach.type_leads(s, function.type.result)
    if (at.value == "return" and is_result_needed) or mentions.is_worth_parsing(p, tokens):
        p.seek(tokens.start)
        if at.value == "return":
            result = _return(p, state)
        elif p.accept("throw"):
            implicit.throw(s, _value(p))
        elif p.accept("delete"):
            is_array = p.accept("[") and p.accept("]")
            implicit.delete(s, _value(p), is_array)
        else:
            value = _value(p)
            rules.resolve_mentions(s)
            if reason := unknown_in(value):
                rules.keep_off_device(s, reason)
            elif _may_run_on_device(function):
                result = statement_rules.expression_statement(s, value)
        rules.resolve_mentions(s)
    p.expect(";")
    return result


def _may_run_on_device(function: Function) -> bool:
    return function.in_host_code and not function.deferred_errors


def _holds_lambda(p: Parser) -> bool:
    """Whether an expression or a `return` with a lambda in it starts here."""
    start = p.pos
    if p.value not in ("return", "(", "[", "*", "::", "this") and (p.token.type != "ID" or p.ahead() == ":"):
        return False
    tokens = _up_to(p, ";")
    p.seek(start)
    return bool(mentions.lambdas(p, tokens)) and p.value not in _NOT_PLAIN and not ambiguity.is_declaration(p)


def _for_device(p: Parser, state: FunctionState) -> Statement | None:
    """A lambda may turn out to run on the device, so it is parsed in full until that is ruled out."""
    s, at, start = p.s, p.token, p.pos
    scope, switch, loop_depth = s.scope, state.switch, state.loop_depth
    if _holds_lambda(p):  # parsing it twice would take time that doubles with each level of nesting
        return _simple(p, state) or c_ast.EmptyStatement(at)
    is_declaration = p.value in declarations.KEYWORDS or ambiguity.is_declaration(p)
    try:
        if p.value == "try":
            raise unsupported(at, f"'{at.value}' in a lambda that runs on the device is")
        return _plain(p)
    except SourceError as error:
        s.scope, state.switch, state.loop_depth = scope, switch, loop_depth
        if is_declaration or error.fatal:
            raise
        rules.keep_off_device(s, error)
        packs.undo_since(p, start)
        state.unresolved = []
        p.seek(start)
        return None


def statement(p: Parser) -> Statement:
    state, at = p.s.function, p.token
    assert state
    if _may_run_on_device(state.function) and (parsed := _for_device(p, state)):
        return parsed
    _skip_labels(p)
    if p.value in ("try", "do") or (p.value in _WITH_HEADER and p.ahead() != "constexpr"):
        _control(p)
    elif (
        p.value in ("{", "if")
        or p.value in declarations.KEYWORDS
        or (p.value != "}" and ambiguity.is_declaration(p))
    ):
        return _plain(p)
    elif p.value != "}":
        _simple(p, state)
    return c_ast.EmptyStatement(at)


def member_initializers(p: Parser, rule: Callable[[Parser], tuple[Name, Initializer]]) -> None:
    """[: initializer , ...] of a host constructor, which also constructs what it does not list."""
    s, constructor = p.s, p.s.context
    assert isinstance(constructor, Function) and constructor.record
    record = constructor.record
    listed: set[str | Record] = set()

    def one(p: Parser) -> tuple[Name, Initializer]:
        name, initializer = rule(p)
        field = name.found[0] if name.found else None
        type = field.type if isinstance(field, Field) else name.type or name.unknown
        if name.type and (base := t.record_of(name.type)):
            listed.add(base)
        if type and (not type.dependent or unknown_in(type)):
            host_types.construct(s, type, initializer.values, name.at)
        return name, initializer

    while p.accept(":") or p.accept(","):
        start = p.pos
        listed.add(p.value)
        skipping.until(p, ("(", "{"))
        skipping.group(p)
        is_expansion = p.accept("...")
        if is_expansion:
            _tolerantly(p, range(start, p.pos), lambda p: _expand(p, one))
        else:
            _tolerantly(p, range(start, p.pos), one)
    if record in listed:  # it delegates
        return
    for base in record.bases:
        if base.record not in listed and base.record.name not in listed:
            implicit.initialize_part(s, base, constructor.at)
    for field in record.fields:
        if field.name not in listed and (field.initializer or not record.is_union):
            implicit.initialize_part(s, field, constructor.at)


def _expand(p: Parser, one: Callable[[Parser], tuple[Name, Initializer]]) -> None:
    """initializer ..."""
    start, mark = p.pos, len(p.s.packs)
    one(p)
    packs.repeat(p, one, start, packs.take(p, mark), p.token)
