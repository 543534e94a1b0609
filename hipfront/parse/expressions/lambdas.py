"""Lambda expressions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import skipping
from hipfront.parse.declarations import attributes, declarators, functions
from hipfront.parse.expressions import generic_lambdas, initializers
from hipfront.parse.host import host
from hipfront.parse.templates import packs, templates
from hipfront.sema.classes import captures
from hipfront.sema.classes import lambdas as rules
from hipfront.sema.context import Preserved
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.declarations import templates as template_rules
from hipfront.sema.declarations.templates import Header
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.names import dependence, lookup
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import BlockScope, Function, FunctionScope, Namespace, Record
from hipfront.tree.declarators import Declarator, Initializer, Signature
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import CaptureDefault, Form, RefQualifier, TemplateKind
from hipfront.tree.templates import AUTO, Dependent, PackBinding, PackElement

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_SPECIFIERS: Final = ("mutable", "constexpr", "consteval", "static")


def _initialized_capture(p: Parser, record: Record, scope: BlockScope, by_reference: bool) -> None:
    """[...] name initializer"""
    s, is_pack = p.s, p.accept("...")
    at, start, mark = p.identifier(), p.pos, len(s.packs)
    type = t.reference_to(AUTO) if by_reference else AUTO

    def initializer(p: Parser) -> Initializer:
        found = initializers.initializer(p)
        if not found:
            raise p.missing("an initializer")
        return found

    first = initializer(p)
    if is_pack or any(value.is_type_dependent for value in first.values):
        dependence.mark(scope, at.value)
    if not is_pack:
        lookup.declare(s, captures.capture_initialized(s, record, at, first, type), scope)
        return
    elements = packs.repeat(p, initializer, start, packs.take(p, mark), at)
    if elements is None:
        unexpanded = captures.capture_initialized(s, record, at, first, type)
        unexpanded.is_pack = True
        lookup.declare(s, unexpanded, scope)
        return
    variables = [captures.capture_initialized(s, record, at, value, type) for value, _ in elements]
    lookup.declare(s, PackBinding(at.value, at, variables), scope)


def _capture(p: Parser, record: Record, scope: BlockScope) -> None:
    """this | *this | [&] name [...] | [&] [...] name initializer"""
    s = p.s
    if "this" in (p.value, p.ahead()) and p.value in ("this", "*"):
        by_reference = not p.accept("*")
        captures.capture_this(s, record, p.advance(), by_reference)
        return
    by_reference = p.accept("&")
    if p.value == "..." or p.ahead() in ("=", "(", "{"):
        _initialized_capture(p, record, scope, by_reference)
        return
    at = p.identifier()
    if record.closure and record.closure.default == (
        CaptureDefault.REFERENCE if by_reference else CaptureDefault.COPY
    ):
        raise SourceError(at, f"capturing '{at.value}' in this way repeats the capture default")
    found = next(iter(lookup.unqualified(s, at.value)), None)
    if not found:
        raise SourceError(at, f"use of undeclared identifier '{at.value}'")
    pack = found.pack if isinstance(found, PackElement) else found
    if p.accept("..."):
        entities = pack.elements if isinstance(pack, PackBinding) else [pack]
    else:
        entity = name_rules.resolve_pack(s, found)
        entities = [] if isinstance(entity, PackBinding) else [entity]
    for entity in entities:
        captures.capture_named(s, record, at, entity, by_reference)


def call_operator(p: Parser, record: Record) -> Function:
    """[( parameters )] [specifiers] [-> type] [requires constraint]"""
    s, closure = p.s, record.closure
    assert closure
    written = attributes.parse(p)
    outer = s.scope
    scope = s.scope = FunctionScope(outer)
    scope.closure = record
    signature = Signature([], scope)
    variadic = no_throw = False
    words = set()
    try:
        if p.value == "(":
            signature.parameters, variadic = declarators.parameters(p, scope)
        while p.value in _SPECIFIERS or p.value == "noexcept" or attributes.starts(p):
            if p.value in words:
                raise SourceError(p.token, f"'{p.value}' cannot appear twice in a lambda declarator")
            if p.value in _SPECIFIERS:
                words.add(p.advance().value)
            elif p.value == "noexcept":
                no_throw = declarators.noexcept(p, signature, of_function=True)
            else:
                written += attributes.parse(p)
        result = declarators.type_id(p) if p.accept("->") else AUTO
    finally:
        s.scope = outer
    closure.mutable = "mutable" in words
    if "static" in words and (closure.mutable or closure.captures or closure.default):
        raise SourceError(record.at, "a static lambda cannot be mutable or have captures")
    type = type_rules.function(
        result,
        signature.parameters,
        (variadic, 0 if closure.mutable else t.CONST, RefQualifier.NONE, no_throw),
        record.at,
    )
    assert isinstance(type, t.FunctionType)
    declarator = Declarator(record.at)
    declarator.signature = signature
    declarators.trailing_constraint(p, declarator)
    function = rules.call_operator(s, record, type, declarator.signature, written)
    function.constraint, function.is_consteval = declarator.constraint, "consteval" in words
    if p.value != "{":
        raise p.missing("body of lambda expression")
    return function


def _introducer(p: Parser) -> tuple[Record, BlockScope]:
    """[ [= | &] captures ]. The scope holds the captures that have initialisers."""
    s, at = p.s, p.advance()
    default = CaptureDefault(p.advance().value if p.value in ("=", "&") and p.ahead() in (",", "]") else "")
    record, scope = rules.begin(s, at, default), BlockScope(s.scope)
    if default and isinstance(s.context, Namespace):
        raise SourceError(at, "non-local lambda expression cannot have a capture-default")
    while p.value != "]":
        if default or p.ahead(-1) != "[":
            p.expect(",")
        _capture(p, record, scope)
    p.advance()
    captures.pass_outwards(s, record)
    return record, scope


def _lambda(p: Parser, as_pattern: bool) -> Record:
    s = p.s
    is_instance = s.function.is_instance if s.function and s.in_pattern else instantiation.in_instance(s)
    record, scope = _introducer(p)
    with Preserved(s):
        s.scope, s.invented = scope, []
        own = templates.header_after_keyword(p) if p.value == "<" else Header([], scope, p.pos)
        function = call_operator(p, record)
        rules.check_parameter_names(record, function)
        own, s.invented = templates.with_invented(own, s.invented or []), None
        function.in_host_code = host.surrounds_lambda(p, record)
        if as_pattern:
            generic_lambdas.body(p, function, is_instance)
        elif own.parameters:
            template = template_rules.new_template(
                s, own, TemplateKind.FUNCTION, rules.CALL, record.at, record
            )
            template.pattern, template.is_lambda, template.definition = function, True, own.source()
            rules.number(s, record, template)
            if captures.closure_of(record).default or captures.holds_constant(s, record):
                generic_lambdas.body(p, function, is_instance)
            else:
                skipping.group(p)
            if function.in_host_code or s.host.launching:
                host.note_generic_lambda(p, record, own.start)
        else:
            if function.parameter_scope:
                functions.number_default_lambdas(p, function, function.parameter_scope)
            rules.number(s, record, function)
            functions.body(p, function)
    return record


def _extent(p: Parser) -> range:
    start = p.pos
    skipping.until(p, ("{",))
    end = skipping.after_group(p, p.pos) if p.value == "{" else p.pos
    p.seek(start)
    return range(start, end)


def expression(p: Parser) -> Expr:
    """[ captures ] [< parameters >] call-operator { statements }"""
    s, at, start, mark = p.s, p.token, p.pos, len(p.s.packs)
    uses, typed = s.dependent_uses, s.type_dependent_uses
    if s.in_pattern or (s.template_names and generic_lambdas.may_name_pack(p, _extent(p))):
        _lambda(p, as_pattern=True)
        if s.in_pattern or len(s.packs) > mark:  # then a `...` will have it parsed for each element
            return Dependent(at, Form.LAMBDA)
        packs.undo_since(p, start)
        p.seek(start)
    record = _lambda(p, as_pattern=False)
    s.dependent_uses, s.type_dependent_uses = uses, typed
    if instantiation.in_instance(s):
        dependence.count(s)
    return rules.finish(s, record)
