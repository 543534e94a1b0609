"""The search of host code for the kernels and device variables that it uses, once the whole file is parsed.

It starts from the host functions that may lead to one, and reads each instance of a template that they use.
Then it reads, on trial, what a library may use. Each function is read at most once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse.expressions import initializers, lambdas
from hipfront.parse.host import failures, mentions
from hipfront.sema.context import FunctionState
from hipfront.sema.host import closures, escapes, host_types, implicit, reach, variables
from hipfront.sema.host import host as rules
from hipfront.sema.host.state import Escape, Goal, Lost, Node, Unsettled
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    HOST,
    Decl,
    Deferred,
    Field,
    Function,
    FunctionScope,
    Record,
    Variable,
    enclosing,
)
from hipfront.tree.kinds import SpecializationKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import flattened

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_EXPLICIT: Final = "template __global__ void kernel<...>(...);"


def _is_inline(p: Parser, function: Function) -> bool:
    """A member's definition outside its class template may be the first to say so."""
    pattern = function.parent.pattern if isinstance(function.parent, Record) else None
    sources = pattern.outside_members.get(function.name, []) if pattern else []
    heads = [p.values[source.start : p.values.index("(", source.start)] for source in sources]
    return function.is_inline or any("inline" in head for head in heads)


def _follow_library_function(p: Parser, function: Function) -> None:
    """One of our own headers' functions, which are parsed as strictly as device code."""
    s = p.s
    arguments = [
        argument for outer in enclosing(function) for argument in flattened(outer.template_arguments)
    ]
    nodes = reach.nodes_in(arguments)
    reasons = [node.unmodelled for node in nodes if isinstance(node, Record) and node.unmodelled]
    if not reach.goal_of(s, nodes) or function.name in ("move", "forward"):
        return
    if reasons:
        escapes.note(
            s, arguments, function.instantiation.at if function.instantiation else function.at, reasons[0]
        )
    else:
        instantiation.require_definition(s, function)


def _follow(p: Parser, function: Function, on_trial: bool) -> None:
    """Reads a function that host code uses, if that may lead anywhere."""
    s, host = p.s, p.s.host
    for used in host.implied.pop(function, ()):
        rules.note_use(s, used, function.at)
    if function.at.file.is_own and not function.is_defaulted:
        _follow_library_function(p, function)
        return
    goal = reach.goal_of(s, reach.nodes_of_instance(function))
    is_elsewhere = function.linkage_request == SpecializationKind.EXTERN and not _is_inline(p, function)
    if is_elsewhere or not (goal or function.in_host_code):
        return
    # What runs on the device too is parsed strictly, so it is read only where a kernel may depend on it.
    is_needed = goal is Goal.INSTANCE and (not on_trial or mentions.may_lead(p, function.tokens))
    if function.side == HOST or function.in_host_code or is_needed:
        instantiation.require_definition(s, function)
    elif not function.body:
        host.lost.append(Lost(None, [function.name, *mentions.words(p, function.tokens)]))
    try:
        implicit.define_member(s, function)
    except SourceError as error:
        escapes.note(s, [function.record.type] if function.record else [], function.at, error)


def _enter_host_code(p: Parser) -> None:
    """Makes an initialiser outside any function count as a host function's statement."""
    s = p.s
    s.function = FunctionState(Function("", p.token, s.context, t.function_type(t.VOID, ())))
    s.function.is_tolerant = True


def _read_default(p: Parser, default: Deferred, tokens: range, rule: Callable[[Parser], object]) -> None:
    s, field = p.s, default.owner
    scope = FunctionScope(default.scope)
    scope.this = t.pointer_to(field.record.type) if isinstance(field, Field) else None
    with p.reading(Deferred(default.start, scope, field)):
        if not mentions.may_lead(p, tokens) and not (field and reach.goal_of(s, [field])):
            return
        _enter_host_code(p)
        try:
            rule(p)
            rules.resolve_mentions(s)
        except SourceError as error:
            failures.drop(p, error, tokens)


def _default(p: Parser) -> None:
    s, field, tokens = p.s, p.s.lambda_owner, p.s.host.spans[p.pos]
    parsed = [pos for pos in mentions.lambdas(p, tokens) if p.tokens[pos] in s.host.lambda_starts]
    if parsed:  # parsing them again would number them twice
        error = SourceError(
            p.tokens[parsed[0]], "a default that holds a lambda is read only as far as it is known"
        )
        failures.drop(p, error, range(tokens.start, parsed[0]))
        failures.drop(p, error, range(mentions.lambda_at(p, parsed[0]).stop, tokens.stop))
        return
    initializer = initializers.initializer(p)
    assert initializer
    values = [host_types.known(s, value) for value in initializer.values]
    if isinstance(field, Field):
        host_types.construct(s, field.type, values, field.at)


def _follow_default(p: Parser, default: Deferred) -> None:
    if tokens := p.s.host.spans.get(default.start):
        _read_default(p, default, tokens, _default)


def _follow_variable(p: Parser, unsettled: Unsettled) -> None:
    s, (variable, type, values, scope) = p.s, unsettled
    with p.reading(Deferred(p.pos, scope)):
        _enter_host_code(p)
        try:
            rules.initialize_unknown(s, variable, type, values)
        except SourceError as error:
            report = SourceError(
                error.at, f"cannot work out which kernels the initializer of '{variable.name}' uses"
            )
            s.host.lost.append(Lost(report.note(error.at, error.message), [error.at.value]))


def _drain(p: Parser, on_trial: bool = False) -> None:
    host = p.s.host
    stack: list[Function] = []  # depth first, so that endless recursion soon meets its limit
    while stack or host.wanted or host.defaults or host.unsettled:
        stack += reversed(host.wanted)
        host.wanted.clear()
        if stack:
            _follow(p, stack.pop(), on_trial)
        elif host.defaults:
            _follow_default(p, host.defaults.pop())
        else:
            _follow_variable(p, host.unsettled.pop())


def _start_at(p: Parser, function: Function) -> None:
    """A function that is no template is compiled whether or not it is used."""
    s, host = p.s, p.s.host
    words = set(mentions.words(p, function.tokens))
    nodes: list[Node] = [word for word in words if word in host.launching]
    nodes += [decl for word in words for decl in host.graph.carriers.get(word, ())]
    if function.side == HOST:
        if reach.goal_of(s, [*nodes, *reach.nodes_of(function)]) or mentions.has_device_static(
            p, function.tokens
        ):
            instantiation.require_definition(s, function)
            implicit.define_member(s, function)
    elif reach.goal_of(s, nodes) is Goal.INSTANCE:
        instantiation.require_definition(s, function)
    elif not function.body:
        host.unread.append(function.tokens)


def _start(p: Parser) -> None:
    s, host = p.s, p.s.host
    for decl in list(s.definitions):
        if isinstance(decl, Function) and decl.linkage_request == SpecializationKind.EXPLICIT:
            rules.note_use(s, decl, decl.at)
        elif isinstance(decl, Variable) and decl.linkage_request == SpecializationKind.EXPLICIT:
            instantiation.require_initializer(s, decl)
    started = failed = 0
    while started < len(host.bodies) or failed < len(host.failures) or host.wanted:  # reading adds to each
        for error, tokens in host.failures[failed:]:
            failures.drop(p, error, tokens)
        bodies, started, failed = host.bodies[started:], len(host.bodies), len(host.failures)
        for function in bodies:
            _start_at(p, function)
        _drain(p)
    _drain(p)
    for default in host.default_lambdas:
        if p.tokens[default.start] not in host.lambda_starts:
            _read_default(p, default, mentions.lambda_at(p, default.start), lambdas.expression)
            _drain(p)


def _try_escape(p: Parser, trial: escapes.Trial, escape: Escape) -> None:
    """What is found on trial is reported as lost, and not emitted."""
    s, host = p.s, p.s.host
    defined, lost = len(s.definitions), len(host.lost)
    nodes = trial.run(escape)
    _drain(p, on_trial=True)
    kernels = [
        decl for decl in s.definitions[defined:] if isinstance(decl, Function) and decl.name in host.kernels
    ]
    if kernels:
        s.definitions[defined:] = [decl for decl in s.definitions[defined:] if decl not in kernels]
        host.noted.difference_update(kernels)
    nodes += [*[kernel.name for kernel in kernels], *[node for use in host.lost[lost:] for node in use.nodes]]
    del host.lost[lost:]
    if nodes:
        error = SourceError(
            escape.at, f"cannot work out which kernels are launched through {quoted(escape.type)}"
        )
        error.note(escape.reason.at, escape.reason.message)
        host.lost.append(Lost(error.note(None, "code that could not be read may use its members"), nodes))


def _try_escapes(p: Parser) -> None:
    s, host = p.s, p.s.host
    host.escapes[:] = [escape for escape in host.escapes if reach.type_leads(s, escape.type)]
    if not host.escapes:
        return
    host.unknown_members.update(
        at.value
        for pos, at in enumerate(p.tokens)
        if p.values[pos - 1] in (".", "->") and p.values[pos - 2] != "this" and at not in host.known_members
    )
    trial = escapes.Trial(s, host.unknown_members)
    for escape in host.escapes:  # which grows
        _try_escape(p, trial, escape)


def _report_lost(p: Parser) -> None:
    """It is only a warning once the user has said which instances there are."""
    s, host = p.s, p.s.host
    explicit: list[Decl] = [
        decl for decl in s.definitions if decl.linkage_request == SpecializationKind.EXPLICIT
    ]
    settled = {decl.name for decl in explicit} | {decl.name for decl in host.requested}
    unsettled = reach.led_to(s, (host.kernels | host.variable_templates) - settled)
    reported: set[Token] = set()
    for error, nodes in host.lost:
        if not error or error.at in reported or reach.goal_of(s, nodes) is not Goal.INSTANCE:
            continue
        reported.add(error.at)
        if unsettled.isdisjoint(nodes):
            s.diagnostics.warn("unresolved-launch", error)
        else:
            missing = reach.words_behind(s, nodes) & (host.kernels | host.variable_templates) - settled
            names = ", ".join(f"'{name}'" for name in sorted(missing))
            advice = f"write the types out here, or instantiate {names} with --instantiate or '{_EXPLICIT}'"
            s.diagnostics.report(error.note(None, advice))


def _find_block_sizes(p: Parser) -> None:
    host = p.s.host
    unread = {
        function: function.tokens for function in host.bodies if "<<" in mentions.words(p, function.tokens)
    }
    if unread or host.launchers:
        from hipfront.parse.host import block_sizes  # a file of kernels alone has no use for it

        block_sizes.find_all(p, unread | host.launchers)


def find_all(p: Parser) -> None:
    s, host = p.s, p.s.host
    watched = variables.watch(s)
    if host.launching or any(mentions.has_device_static(p, function.tokens) for function in host.bodies):
        reach.enter_namespaces(s)
        _start(p)
        _try_escapes(p)
        _report_lost(p)
        closures.check_numbers(s)
    _find_block_sizes(p)
    if watched:
        spelled = {word for tokens in host.unread for word in mentions.words(p, tokens)}
        spelled |= reach.words_behind(s, [node for use in host.lost for node in use.nodes])
        variables.mark_named(s, [variable for variable in watched if variable.name in spelled])
    variables.mark_named(s, [use.variable for use in host.variable_uses if not use.constant_use])
