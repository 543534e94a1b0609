"""What follows a function's declarator: `= default` and its kin, member initialisers, and the body."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse import file_pragmas, names, skipping, statements
from hipfront.parse.expressions import initializers
from hipfront.parse.host import host, host_statements, mentions
from hipfront.parse.templates import packs
from hipfront.sema import statements as statement_rules
from hipfront.sema.classes import constructors, special_members
from hipfront.sema.context import Preserved, Refusal, unsupported
from hipfront.sema.declarations import functions as rules
from hipfront.sema.declarations import templates
from hipfront.sema.expressions import calls
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    DESTRUCTOR,
    HOST,
    KERNEL,
    Deferred,
    Function,
    FunctionScope,
    Record,
    enclosing,
)
from hipfront.tree.declarators import Declarator, Initializer, Name, Specifiers
from hipfront.tree.kinds import SpecializationKind

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def starts_body(p: Parser) -> bool:
    return p.value in ("{", ":", "try")


def equals_word(p: Parser, function: Function) -> str:
    """= 0 | = default | = delete"""
    if not p.accept("="):
        return ""
    at = p.advance()
    if at.value not in ("0", "default", "delete"):
        raise SourceError(at, "illegal initializer (only variables can be initialized)")
    if at.value == "0" and not function.is_virtual:
        raise SourceError(function.at, f"'{function.name}' is not virtual and cannot be declared pure")
    function.is_pure |= at.value == "0"
    function.is_deleted |= at.value == "delete"
    function.is_user_provided &= at.value != "delete"
    return at.value


def _is_checked_now(p: Parser, function: Function) -> bool:
    """Host code is stepped over, and a template's members wait until they are used."""
    may_be_unneeded = function.at.file.is_system or (function.side & HOST and p.s.host.has_opaque_headers)
    if (
        function.side == HOST
        or function.deferred_errors
        or (may_be_unneeded and (function.is_inline or function.is_static))
    ):
        return False
    return function.linkage_request == SpecializationKind.SPECIALIZED or not instantiation.is_templated(
        function.lexical_record or function
    )


def number_default_lambdas(p: Parser, function: Function, scope: FunctionScope) -> None:
    """Outside a class they are counted with the lambdas around the function, so they cannot wait."""
    s = p.s
    for tokens, parameter in scope.defaults:
        if not scope.is_in_class and (starts := mentions.lambdas(p, tokens)):
            if function.side == HOST or function.in_host_code:
                host.leave_uncounted(p, starts[0])
            else:
                calls.read_default(s, function, parameter.index, function.at)


def declaration(p: Parser, written: Specifiers, declarator: Declarator, specializing: bool) -> bool:
    """Returns whether a body ended the declaration."""
    s, name = p.s, declarator.name
    assert name
    declared = rules.build(s, written, declarator)
    if specializing:
        function = templates.specialize_function(s, declared, name)
    elif declared.lexical_record and name.arguments is not None:
        function = templates.named_specialization(s, declared, name)
        declared.lexical_record.friends.append(function)
    elif name.arguments is not None:
        raise SourceError(name.at, "template specialization requires 'template<>'")
    else:
        function = rules.declare(s, declared, name.qualifier is not None)
    if declared.parameter_scope and declared.parameter_scope.defaults:
        number_default_lambdas(p, function, declared.parameter_scope)
    may_be_unseen = function.side == HOST and s.host.has_opaque_headers  # in a base from a library
    if "override" in declarator.virt_specifiers and not function.overrides and not may_be_unseen:
        s.report(
            SourceError(
                name.at, f"'{name.text}' marked 'override' but does not override any member functions"
            )
        )
    word = equals_word(p, function)
    if word == "delete" and function is not declared and not specializing:
        raise SourceError(name.at, "deleted definition must be first declaration")
    if any(other.is_deleted != function.is_deleted for other in function.overrides):
        raise SourceError(name.at, "a deleted function and one that is not cannot override one another")
    if word == "default":
        special_members.make_defaulted(function, first_declaration=function is declared)
        rules.define(s, function, declared)
    if not starts_body(p):
        if isinstance(name.qualifier, Record) and not (word or specializing or declared.lexical_record):
            raise SourceError(name.at, "out-of-line declaration of a member must be a definition")
        return False
    if s.function and not isinstance(s.scope, Record):
        raise SourceError(p.token, "function definition is not allowed here")
    rules.define(s, function, declared)
    function.is_inline |= isinstance(s.scope, Record)
    if p.pending_bodies is None and _is_checked_now(p, function):
        body(p, function)
        return True
    function.deferred = Deferred(p.pos, s.scope)
    skipping.function_body(p)
    function.tokens = range(function.deferred.start, p.pos)
    if function.side & HOST:
        host.note_body(p, function)
    if p.pending_bodies is not None and _is_checked_now(p, function):
        p.pending_bodies.append(function)
    return True


def _member_initializer(p: Parser) -> tuple[Name, Initializer]:
    """name ( arguments ) | name { arguments }"""
    context = p.s.context
    assert isinstance(context, Function)
    name = names.parse(p, context.record)
    if not name.found and not name.qualifier:
        p.last_name = None
        p.seek(p.pos - 1)
        name = names.parse(p)
    initializer = initializers.initializer(p) if p.value in ("(", "{") else None
    if not initializer:
        raise p.missing("'(' or '{'")
    return name, initializer


def _outermost_class(p: Parser, function: Function) -> Record | None:
    """Of those in whose definitions this body stands."""
    outermost, decl = None, function.lexical_record or function.parent
    while isinstance(decl, Record) and not decl.closure:
        if decl.start < p.pos < skipping.after_group(p, p.values.index("{", decl.start)):
            outermost = decl
        decl = decl.parent
    return outermost


def is_deferred(error: SourceError, function: Function) -> bool:
    """What is not supported in a body is no error as long as nothing needs the function.

    A template that was left half instantiated could be used by other code, so its error does not wait.
    """
    return (
        isinstance(error, Refusal)
        and not error.instantiations
        and (function.is_inline or function.is_static)
        and function.side not in (HOST, KERNEL)
        and not (function.declared_result or function.in_host_code or instantiation.is_templated(function))
        and not any(isinstance(outer, Function) for outer in enclosing(function.parent))
    )


def body(p: Parser, function: Function) -> None:
    """[: member-initializer , ...] { statements }"""
    s = p.s
    if p.value == "try" and (function.side != HOST or not p.accept("try")):
        raise unsupported(p.token, "exceptions do not exist in device code: 'try' is")
    is_tolerant = function.side == HOST or (function.side & HOST and function.in_host_code)
    function.is_being_parsed, start = True, p.pos
    pending, p.pending_bodies = p.pending_bodies, None
    try:
        with Preserved(s):
            state = statement_rules.enter_body(s, function, s.scope)
            function.float_pragmas = s.pragmas.floats
            state.is_tolerant = bool(is_tolerant) and not (
                function.is_constexpr and not function.in_host_code
            )
            if state.is_tolerant and function.name == CONSTRUCTOR:
                host_statements.member_initializers(p, _member_initializer)
            elif function.name == CONSTRUCTOR and not state.is_tolerant:
                written = (
                    packs.comma_list(p, _member_initializer, "{", lambda item, at: item)
                    if p.accept(":")
                    else []
                )
                constructors.set_initializers(s, function, written)
            elif p.value == ":":
                raise SourceError(p.token, "only constructors take base initializers")
            elif function.name == DESTRUCTOR and function.record and not state.is_tolerant:
                special_members.note_subobject_destructors(s, function, function.record)
            if s.pragma_timeline.positions and (record := _outermost_class(p, function)):
                file_pragmas.check_member_body(p, skipping.after_group(p, p.values.index("{", record.start)))
            statements.open_block(p, continues_outer=True)
            function.body = p.compound_statement(new_scope=False)
            statement_rules.finish_body(s, state)
            if function in s.host.launched:
                s.host.launchers[function] = range(start, p.pos)
            if state.is_tolerant:
                host_statements.handlers(p)
    except Refusal as refusal:
        if not is_deferred(refusal, function):
            raise
        function.deferred_errors = [*function.deferred_errors, refusal.with_traceback(None)]
        p.seek(start)
        skipping.function_body(p)
    finally:
        function.is_being_parsed, function.deferred, p.pending_bodies = False, None, pending
