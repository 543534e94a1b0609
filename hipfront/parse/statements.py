"""Statements. Blocks, labels, jumps and expression statements are pycparser's rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pycparser import c_ast

from hipfront.parse import ambiguity, asm, discarded, pragmas, skipping
from hipfront.parse.declarations import attributes, declarations, functions
from hipfront.parse.expressions import expressions, generic_lambdas, initializers
from hipfront.parse.host import failures, host_statements
from hipfront.sema import statements as rules
from hipfront.sema.builtins import builtins
from hipfront.sema.context import FunctionState, SwitchState, unsupported
from hipfront.sema.declarations import bindings, initialization
from hipfront.sema.expressions import constants
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Attribute, BlockScope, Live, Variable
from hipfront.tree.expressions import Expr, Literal, StatementExpr
from hipfront.tree.kinds import Form, LoopKind
from hipfront.tree.statements import Declare, FloatPragma, If, Loop, Statement, Switch
from hipfront.tree.templates import AUTO, Dependent

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_FRAMES_OF_STATEMENT: Final = 18
_STATEMENT_ATTRIBUTES: Final = ("likely", "unlikely", "assume")
_ATOMIC_OPTIONS: Final = ("fine_grained_memory", "remote_memory", "ignore_denormal_mode")


def _state(p: Parser) -> FunctionState:
    if not p.s.function:
        raise SourceError(p.token, "statement is not allowed outside a function")
    return p.s.function


def open_block(p: Parser, continues_outer: bool = False) -> BlockScope:
    scope = p.s.scope = BlockScope(p.s.scope)
    scope.live_before = _state(p).live
    limits.check_scope(scope, p.token, p.s.options)
    if continues_outer:
        scope.continues_outer = True
    return scope


def close_block(p: Parser) -> None:
    scope = p.s.scope
    assert isinstance(scope, BlockScope) and scope.outer
    p.s.scope, _state(p).live = scope.outer, scope.live_before


def block_items(p: Parser) -> list[Statement]:
    """An error abandons one statement."""
    s, state = p.s, _state(p)
    scope, switch, loop_depth = s.scope, state.switch, state.loop_depth
    items = []
    while p.value != "}" and p.value:
        start = p.pos
        try:
            items.append(statement(p))
        except SourceError as error:
            s.scope, state.switch, state.loop_depth = scope, switch, loop_depth
            state.potential_captures = []
            if state.is_pattern:
                generic_lambdas.statement_failed(p, error, start)
            elif state.is_tolerant:
                failures.statement_failed(p, error, start)
            elif functions.is_deferred(error, state.function):
                raise
            elif failures.needs_host_library(p, error, start):
                items.append(failures.unusable_statement(p, error, start))
            else:
                state.function.invalid = state.function.declared_result is not None
                s.report(error)
                skipping.recover(p, start)
    return items


def statement(p: Parser) -> Statement:
    return deeper(
        _FRAMES_OF_STATEMENT, host_statements.statement if p.s.in_host_function else plain_statement, p
    )


def plain_statement(p: Parser) -> Statement:
    rule = _RULES.get(p.value)
    if rule:
        return rule(p)
    if p.values[p.pos + 1] == ":" and p.token.type == "ID":
        rules.label(_state(p), p.token)
        return p.labeled_statement()
    if p.value == "[" and _at_atomic_attribute(p):
        return _with_atomic_options(p)
    if p.value in attributes.STARTS and attributes.starts(p) and (attributed := _attributed_statement(p)):
        return attributed
    if p.value in declarations.KEYWORDS or ambiguity.is_declaration(p):
        at = p.token
        return Declare(declarations.declaration(p), at)
    result = p.expression_statement()
    return rules.expression_statement(p.s, result) if isinstance(result, Expr) else result


def _at_atomic_attribute(p: Parser) -> bool:
    return p.values[p.pos : p.pos + 5] == ["[", "[", "clang", "::", "atomic"]


def _with_atomic_options(p: Parser) -> Statement:
    """[[clang::atomic(option, ...)]] { statements }"""
    at, settings = p.token, list[tuple[str, str]]()
    p.seek(p.pos + 5)
    opening = p.expect("(")
    while not settings or p.accept(","):
        option = p.advance()
        if option.value.removeprefix("no_") not in _ATOMIC_OPTIONS:
            raise SourceError(option, f"invalid argument '{option.value}' to atomic attribute")
        settings.append(("atomic", option.value))
    p.close(")", opening)
    p.expect("]")
    p.expect("]")
    if _at_atomic_attribute(p):
        return statement(p)  # in Clang only the last one counts
    if p.value != "{":
        raise SourceError(at, "'atomic' attribute only applies to compound statements")
    return c_ast.Compound([FloatPragma(tuple(settings), at), statement(p)], at)


def _assumptions(p: Parser, written: list[Attribute]) -> Statement:
    """[[assume(condition), ...]] ;"""
    s, at, builtin = p.s, p.token, builtins.find("__builtin_assume")
    assert builtin
    if not p.accept(";"):
        raise SourceError(written[0].at, "'assume' attribute only applies to empty statements")
    conditions = [
        value if value.type.dependent else initialization.to_bool(s, value)
        for attribute in written
        for value in attribute.arguments
        if isinstance(value, Expr)
    ]
    calls = [builtins.call(s, condition.at, builtin, [condition], at) for condition in conditions]
    return c_ast.Compound([rules.expression_statement(s, call) for call in calls], at)


def _attributed_statement(p: Parser) -> Statement | None:
    """None if the attributes start a declaration."""
    start = p.pos
    written = attributes.parse(p)
    if p.value in declarations.KEYWORDS or ambiguity.is_declaration(p):
        p.seek(start)
        return None
    for attribute in written:
        if attribute.name not in _STATEMENT_ATTRIBUTES:
            raise unsupported(attribute.at, f"attribute '{attribute.name}' on a statement is")
    if any(attribute.name == "assume" for attribute in written):
        return _assumptions(p, written)
    result = statement(p)
    for attribute in written:
        p.s.likelihoods[result] = attribute.name == "likely"
    return result


def _substatement(p: Parser, after_declaration: bool = False) -> Statement:
    open_block(p, after_declaration)
    result = p.compound_statement(new_scope=False) if p.value == "{" else statement(p)
    close_block(p)
    return c_ast.Compound([result], result.coord) if isinstance(result, Declare) else result


def _closed_to_jumps(p: Parser, rule: Callable[[], Statement | None]) -> Statement | None:
    """Forbids jumps into what the rule reads, by putting a hidden initialised variable before it."""
    state, at = _state(p), p.token
    barrier, outer = Variable("", at, None, t.BOOL), state.live
    barrier.initializer, state.live = Literal(t.BOOL, at, 1), Live(barrier, outer)
    try:
        return rule()
    finally:
        state.live = outer


def statement_expression(p: Parser) -> Expr:
    """( { statements } ), whose value is that of the last."""
    s, at = p.s, p.token
    had_temporaries = s.has_temporaries
    items = list(getattr(_closed_to_jumps(p, lambda: p.compound_statement()), "block_items", None) or ())
    s.has_temporaries = had_temporaries
    last = items[-1] if items else None
    if isinstance(last, Expr) and last.type.dependent:
        return Dependent(at, Form.STATEMENTS)
    if not isinstance(last, Expr) or last.type is t.VOID:
        return StatementExpr(t.VOID, at, items, None)
    result = initialization.convert(s, last, t.decayed(last.type))
    return initialization.as_temporary(s, StatementExpr(result.type, at, items[:-1], result))


def _condition(p: Parser) -> tuple[Declare | None, Expr]:
    """expression | specifiers declarator initializer"""
    if not ambiguity.is_declaration(p):
        return None, expressions.expression(p)
    at = p.token
    variable = declarations.condition(p)
    return Declare([variable], at), bindings.reference(p.s, variable)


def _header(p: Parser) -> tuple[tuple[Statement, ...], Expr, bool]:
    """( [init-statement] condition ). The flag says that a block was opened for what it declares."""
    opening = p.expect("(")
    if not ambiguity.is_declaration(p) and p.value not in (";", "using"):
        value = expressions.expression(p)
        if p.value != ";":
            p.close(")", opening)
            return (), value, False
        setup: list[Statement] = [rules.expression_statement(p.s, value)]
        p.advance()
        open_block(p)
    else:
        open_block(p)
        start = p.pos
        skipping.until(p, (";",))
        has_init = p.value == ";"
        p.seek(start)
        setup = [statement(p)] if has_init else []
    declared, value = _condition(p)
    p.close(")", opening)
    return (*setup, *([declared] if declared else [])), value, True


def _discard(p: Parser, after_declaration: bool) -> None:
    """An instance of a template leaves the branch out. Other code checks it, and numbers its lambdas."""
    state = _state(p)
    if state.is_pattern and state.is_instance:
        skipping.statement(p)
        return
    if not state.is_pattern and instantiation.in_instance(p.s):
        discarded.statement(p, state.function)
        return
    was_discarding, state.is_discarding = state.is_discarding, True
    try:
        _closed_to_jumps(p, lambda: _substatement(p, after_declaration))
    finally:
        state.is_discarding = was_discarding


def _branch(p: Parser, taken: bool, after_declaration: bool, is_constexpr: bool) -> Statement | None:
    if not taken:
        _discard(p, after_declaration)
        return None
    if is_constexpr:
        return _closed_to_jumps(p, lambda: _substatement(p, after_declaration))
    return _substatement(p, after_declaration)


def _if(p: Parser) -> Statement:
    """if [constexpr] header statement [else statement], with a chain of `else if` read in a loop."""
    chain: list[If] = []
    blocks = 0
    while True:
        at = p.advance()
        is_constexpr = p.accept("constexpr")
        setup, value, opened = _header(p)
        blocks += opened
        test = rules.condition(p.s, value)
        known = (
            constants.required(p.s, test, "constexpr if condition is not a constant expression")
            if is_constexpr and not test.type.dependent
            else None
        )
        link = If(
            test if known is None else Literal(t.BOOL, at, int(bool(known))),
            _branch(p, known != 0, opened, is_constexpr),
            at,
        )
        link.setup = setup
        if chain:
            chain[-1].iffalse = link
        chain.append(link)
        if not p.accept("else"):
            break
        if p.value != "if" or known:
            link.iffalse = _branch(p, not known, opened, is_constexpr)
            break
    for _ in range(blocks):
        close_block(p)
    return chain[0]


def _switch(p: Parser) -> Statement:
    state, at = _state(p), p.advance()
    setup, value, opened = _header(p)
    test = rules.switch_condition(p.s, value)
    outer, own = state.switch, SwitchState(test.type, state.live)
    state.switch = own
    result = Switch(test, _substatement(p, opened), own.labels, at)
    result.setup, state.switch = setup, outer
    rules.check_labels(p.s, own.labels)
    if opened:
        close_block(p)
    return result


def _case(p: Parser) -> Statement:
    """case value [... value] : | default :, with a run of them read in a loop."""
    labels = []
    while p.value in ("case", "default"):
        at = p.advance()
        low = expressions.conditional(p) if at.value == "case" else None
        high = expressions.conditional(p) if low and p.accept("...") else None
        p.expect(":", f"after '{at.value}'")
        labels.append(rules.case_label(p.s, at, low, high))
    following = c_ast.EmptyStatement(p.token) if p.value == "}" else statement(p)
    for label in reversed(labels):
        label.stmt, following = following, label
    return following


def _loop_body(p: Parser, loop: Loop, after_declaration: bool) -> None:
    state = _state(p)
    state.loop_depth += 1
    loop.stmt = _substatement(p, after_declaration)
    state.loop_depth -= 1


def _loop_condition(p: Parser, loop: Loop) -> None:
    loop.condition_variable, value = _condition(p)
    loop.cond = rules.condition(p.s, value)


def _new_loop(p: Parser) -> Loop:
    return Loop(LoopKind(p.value), p.advance())


def _while(p: Parser) -> Statement:
    """while ( condition ) statement"""
    loop, opening = _new_loop(p), p.expect("(")
    open_block(p)
    _loop_condition(p, loop)
    p.close(")", opening)
    _loop_body(p, loop, after_declaration=True)
    close_block(p)
    return loop


def _do(p: Parser) -> Statement:
    """do statement while ( expression ) ;"""
    loop = _new_loop(p)
    _loop_body(p, loop, after_declaration=False)
    p.expect("while", "in do/while loop")
    loop.cond = rules.condition(p.s, expressions.parenthesized_operand(p))
    p.semicolon("after do/while statement")
    return loop


def is_range(p: Parser) -> bool:
    start = p.pos
    skipping.until(p, (";", ":", "?", "="))
    found = p.value == ":"
    p.seek(start)
    return found


def _range(p: Parser, loop: Loop) -> None:
    """declaration : range. The range is read first, since the variable's type may depend on it."""
    s, at, start = p.s, p.token, p.pos
    skipping.until(p, (":",))
    p.advance()
    whole, end = initializers.clause(p), p.pos
    if whole.type.dependent and s.in_pattern:
        p.seek(start)
        declarations.range_variable(p, Dependent(at, Form.UNARY, "*", rules.full_expression(s, whole)))
        p.seek(end)
        return
    range = bindings.hidden_variable(s, "__range", t.reference_to(AUTO, rvalue=True), whole)
    hidden, loop.cond, loop.next, element = bindings.range_loop(s, range, at)
    loop.keyword, loop.setup = LoopKind.RANGE, (Declare(hidden, at),)
    p.seek(start)
    element.is_type_dependent = whole.is_type_dependent
    loop.element = Declare(declarations.range_variable(p, element), at)
    p.seek(end)


def _for(p: Parser) -> Statement:
    """for ( init [condition] ; [expression] ) statement | for ( [init] declaration : range ) statement"""
    loop, opening = _new_loop(p), p.expect("(")
    open_block(p)
    has_range = is_range(p)
    if not has_range:
        loop.init = statement(p)
        has_range = is_range(p)
    if has_range:
        _range(p, loop)
    else:
        if p.value != ";":
            _loop_condition(p, loop)
        p.expect(";", "in 'for' statement specifier")
        if p.value != ")":
            loop.next = rules.expression_statement(p.s, expressions.expression(p))
    p.close(")", opening)
    _loop_body(p, loop, after_declaration=True)
    close_block(p)
    return loop


def _return(p: Parser) -> Statement:
    at = p.advance()
    value = (
        None if p.value == ";" else initializers.braces(p) if p.value == "{" else expressions.expression(p)
    )
    result = rules.return_statement(p.s, _state(p), at, value)
    p.semicolon("after return statement")
    return result


def _leave_loop(p: Parser) -> Statement:
    rules.check_loop_exit(_state(p), p.token)
    return p.jump_statement()


def _goto(p: Parser) -> Statement:
    if p.ahead() == "*":
        raise unsupported(p.token, "a computed goto is")
    state = _state(p)
    state.gotos.append((p.tokens[p.pos + 1], state.live))
    return p.jump_statement()


def _extension(p: Parser) -> Statement:
    while p.accept("__extension__"):
        pass
    return plain_statement(p)


def _try(p: Parser) -> Statement:
    raise unsupported(p.token, "exceptions do not exist in device code: 'try' is")


_RULES: Final[dict[str, Callable[[Parser], Statement]]] = {
    "{": lambda p: p.compound_statement(),
    "if": _if,
    "switch": _switch,
    "case": _case,
    "default": _case,
    "while": _while,
    "do": _do,
    "for": _for,
    "return": _return,
    "break": _leave_loop,
    "continue": _leave_loop,
    "goto": _goto,
    "try": _try,
    "__extension__": _extension,
    "asm": lambda p: asm.statement(p),
    "#pragma": lambda p: pragmas.in_function(p),
}
