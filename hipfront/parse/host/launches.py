"""Launches and name expressions, and the search of host code for the kernels that it instantiates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import skipping
from hipfront.parse.expressions import expressions, initializers
from hipfront.parse.host.host import drop, leads_to_kernel
from hipfront.sema.context import FunctionState, unsupported
from hipfront.sema.expressions import calls, members
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.host import host as rules
from hipfront.sema.host import host_types
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, HOST, KERNEL, Deferred, Function, Variable
from hipfront.tree.expressions import AddressOf, Cast, Expr, FunctionRef, Overloads, VariableRef
from hipfront.tree.templates import unknown_in

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_EXPLICIT = "template __global__ void kernel<...>(...);"


def expression(p: Parser, kernel: Expr) -> Expr:
    """kernel <<< configuration >>> ( arguments )"""
    s, at = p.s, p.token
    s.reject_on_device(unsupported(at, "launching a kernel from device code is"))
    while p.value and p.values[p.pos : p.pos + 4] != [">", ">", ">", "("]:
        p.seek(skipping.after_group(p, p.pos) if p.value in skipping.CLOSERS else p.pos + 1)
    p.seek(p.pos + 3 * bool(p.value))
    arguments = expressions.arguments(p)
    if isinstance(kernel, Overloads) and any(rules.is_launching(s, decl) for decl in kernel.candidates):
        calls.call(s, kernel, arguments, at)
    return members.pseudo_destructor(expressions.boolean(at, True))


def _instance_named(p: Parser, functions: Overloads) -> Expr:
    if not functions.candidates or name_rules.only_function(p.s, functions):
        return name_rules.sole_function(p.s, functions)
    error = SourceError(functions.at, f"this does not name exactly one instance of '{functions.name}'")
    for candidate in functions.candidates:
        error.note(candidate.at, "candidate declared here")
    raise error.note(None, "give all its template arguments, and choose among overloads with a cast")


def name_expression(p: Parser) -> None:
    """A kernel or a device variable, with its template arguments, and with or without `&`."""
    s, at = p.s, p.token
    named = expressions.expression(p)
    if p.value != "#end":
        extra = p.token
        p.seek(p.values.index("#end", p.pos))  # or recovery would read on from a `;`
        raise SourceError(extra, "extra tokens at end of name expression")
    while isinstance(named, (AddressOf, Cast)):
        named = named.operand
    named = _instance_named(p, named) if isinstance(named, Overloads) else named
    decl: Function | Variable
    if isinstance(named, FunctionRef) and named.function.side == KERNEL:
        decl = named.function
    elif isinstance(named, VariableRef) and named.variable.space in ("device", "constant"):
        decl = named.variable
    else:
        wanted = "a __global__ function, or a __device__ or __constant__ variable"
        raise unknown_in(named) or SourceError(at, f"a name expression must name {wanted}")
    s.host.requested.append(decl)


def _close_over_templates(p: Parser) -> None:
    host = p.s.host
    while added := {
        name for name, tokens in host.templates if name not in host.launching and leads_to_kernel(p, tokens)
    }:
        host.launching |= added


def _follow(p: Parser, function: Function) -> None:
    s, record = p.s, function.record
    if rules.is_worth_reading(s, function):
        instantiation.require_definition(s, function)
    if function.name == CONSTRUCTOR and record:
        for method in record.methods:
            if method.is_virtual and method.side == HOST:
                rules.note_use(s, method, function.at)


def _follow_initializer(p: Parser, start: Deferred, tokens: range) -> None:
    s = p.s
    with p.reading(start):
        s.function = FunctionState(Function("", p.token, s.context, t.function_type(t.VOID, ())))
        s.function.is_tolerant = True
        try:
            initializer = initializers.initializer(p)
            for value in initializer.values if initializer else ():
                host_types.known(s, value)
            rules.resolve_mentions(s)
        except SourceError as error:
            drop(p, error, tokens)


def _check_generic_lambdas(p: Parser) -> None:
    for template, tokens in p.s.host.generic_lambdas:
        if not template.instances:
            message = "cannot work out which kernels this generic lambda launches: no call of it was found"
            p.s.host.lost.append((SourceError(template.at, message), tokens))


def _kernels_behind(p: Parser, tokens: range) -> set[str]:
    """The kernel templates that these tokens may lead to. Any, if they do so through a variable."""
    host = p.s.host
    reached = host.launching.intersection(p.values[tokens.start : tokens.stop])
    while added := {
        word
        for name, body in host.templates
        if name in reached
        for word in host.launching.intersection(p.values[body.start : body.stop]) - reached
    }:
        reached |= added
    return reached & host.kernels or host.kernels


def _report_unresolved(p: Parser) -> None:
    """Only a warning once the user has said which instances there are."""
    s = p.s
    explicit = [decl for decl in s.definitions if decl.linkage_request == "explicit"]
    settled = {decl.name for decl in (*explicit, *s.host.requested)}
    for error, tokens in s.host.lost:
        if missing := (_kernels_behind(p, tokens) or {error.at.value}) - settled:
            kernels = ", ".join(f"'{name}'" for name in sorted(missing))
            advice = f"write the types out here, or instantiate {kernels} with --instantiate or '{_EXPLICIT}'"
            s.diagnostics.report(error.note(None, advice))
        else:
            s.diagnostics.warn("unresolved-launch", error)


def find_all(p: Parser) -> None:
    """After the whole file, when all templates are known."""
    s, host = p.s, p.s.host
    _close_over_templates(p)
    for error, tokens in host.failures:
        drop(p, error, tokens)
    reachable = host.launching | rules.names_reaching_templates(s, s.globals)
    for function, tokens in host.bodies:
        names = reachable if function.side == HOST else host.launching
        if not names.isdisjoint(p.values[tokens.start : tokens.stop]) or (
            function.side == HOST
            and any(rules.reaches_template(s, d) for d in (function, *function.parameters))
        ):
            instantiation.require_definition(s, function)
    for decl in list(s.definitions):
        if isinstance(decl, Function) and decl.linkage_request == "explicit":
            rules.note_use(s, decl, decl.at)
    stack: list[Function] = []  # depth first, so that endless recursion soon meets its limit
    while stack or host.wanted or host.initializers:  # each may add to the last two
        stack += reversed(host.wanted)
        host.wanted.clear()
        if stack:
            _follow(p, stack.pop())
        elif leads_to_kernel(p, (initializer := host.initializers.pop())[1]):
            _follow_initializer(p, *initializer)
    _check_generic_lambdas(p)
    _report_unresolved(p)
