"""Launches, and the name expressions that ask for an instance from outside the source."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import skipping
from hipfront.parse.expressions import expressions
from hipfront.parse.host import failures, mentions
from hipfront.sema.context import unsupported
from hipfront.sema.expressions import calls, members
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.host import host as rules
from hipfront.sema.host import host_types, implicit
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import KERNEL, Function, Variable
from hipfront.tree.expressions import AddressOf, Call, Cast, Expr, FunctionRef, Overloads, VariableRef
from hipfront.tree.kinds import MemorySpace
from hipfront.tree.templates import unknown_in

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _configuration(p: Parser, tokens: range) -> None:
    """Its `>>>` would pass for operators, so it is parsed in pieces that end at each `>` and `,`."""
    s, outer = p.s, p.in_template_arguments
    p.seek(tokens.start)
    p.in_template_arguments = True
    try:
        while p.pos < tokens.stop:
            implicit.convert_somehow(s, host_types.known(s, expressions.assignment(p)))
            while p.pos < tokens.stop and p.value in (",", ">", "="):
                p.advance()
    except SourceError as error:
        assert s.function
        unresolved = s.function.unresolved
        failures.abandon(p, error, tokens, p.pos)
        s.function.unresolved = unresolved
    finally:
        p.in_template_arguments = outer


def expression(p: Parser, kernel: Expr) -> Expr:
    """kernel <<< configuration >>> ( arguments )"""
    s, at = p.s, p.token
    s.reject_on_device(unsupported(at, "launching a kernel from device code is"))
    start = p.pos + 2  # after `<<` and `<`
    while p.value and p.values[p.pos : p.pos + 4] != [">", ">", ">", "("]:
        p.seek(skipping.after_group(p, p.pos) if p.value in skipping.CLOSERS else p.pos + 1)
    if not p.value:
        raise p.missing("'>>>'")
    configuration = range(start, p.pos)
    if s.in_host_function and mentions.is_worth_parsing(p, configuration):
        _configuration(p, configuration)
    p.seek(configuration.stop + 3)
    arguments = expressions.arguments(p)
    if s.in_host_function:
        arguments = [host_types.known(s, argument) for argument in arguments]
    if rules.may_launch(s, kernel, arguments):
        call = host_types.known(s, calls.call(s, kernel, arguments, at))
        if s.function and s.is_odr_use and isinstance(call, Call) and isinstance(call.callee, FunctionRef):
            s.host.launched.setdefault(s.function.function, {})[start] = call.callee.function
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
    elif isinstance(named, VariableRef) and named.variable.space in (
        MemorySpace.DEVICE,
        MemorySpace.CONSTANT,
    ):
        decl = named.variable
    else:
        wanted = "a __global__ function, or a __device__ or __constant__ variable"
        raise unknown_in(named) or SourceError(at, f"a name expression must name {wanted}")
    s.host.requested.append(decl)
