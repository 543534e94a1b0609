"""Lambdas: their closure types, call operators and conversions. `captures.py` decides the fields."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from hipfront.sema.classes import captures, special_members
from hipfront.sema.context import Effect, Preserved, Sema
from hipfront.sema.declarations import attributes, classes, exceptions, initialization
from hipfront.sema.expressions import calls, names
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONVERSION,
    DEVICE,
    HOST,
    HOST_DEVICE,
    Attribute,
    Capture,
    Closure,
    Function,
    FunctionScope,
    Record,
    Scope,
    Variable,
)
from hipfront.tree.declarators import Name, Signature
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import CaptureDefault, ClassKey, RefQualifier
from hipfront.tree.statements import Return
from hipfront.tree.templates import Template, key, placeholder_in
from hipfront.tree.types import FunctionType, PointerType

CALL: Final = "operator()"


def _place_in_default(s: Sema, record: Record) -> None:
    """In a default argument it is named within a member or a template, but beside any other function."""
    scope: Scope | None = s.scope
    while isinstance(scope, FunctionScope):
        for tokens, parameter in scope.defaults:
            if s.cursor.pos not in tokens:
                continue
            function, closure = scope.declared, captures.closure_of(record)
            if function and scope.is_in_class:
                record.parent, closure.default_of = function, len(function.parameters) - 1 - parameter.index
            elif function and function.template:
                record.parent, closure.is_internal = function, True
            elif scope.outer:
                with Preserved(s):
                    s.scope = scope.outer
                    record.parent = s.context
            return
        scope = scope.outer


def begin(s: Sema, at: Token, default: CaptureDefault) -> Record:
    record = Record(ClassKey.CLASS, "", at, s.context, s.scope)
    record.closure = Closure(default, mutable=False)
    _place_in_default(s, record)
    owner = s.lambda_owner
    if owner and (isinstance(owner.parent, Record) or owner.template or getattr(owner, "is_inline", False)):
        record.closure.owner = owner  # other files can name such a lambda
    return record


def call_operator(
    s: Sema, record: Record, type: FunctionType, signature: Signature, written: Sequence[Attribute]
) -> Function:
    function = Function(CALL, record.at, record, type)
    function.parameters, function.parameter_scope = signature.parameters, signature.scope
    function.record = signature.scope.closure = record
    function.is_inline = function.is_constexpr = function.is_defined = True
    function.declared_result = type.result if placeholder_in(type.result) else None
    function.has_noexcept, function.noexcept_condition = signature.has_noexcept, signature.noexcept_condition
    attributes.attach(s, function, written)
    is_host, is_device = "host" in function.attributes, "device" in function.attributes
    function.side = HOST_DEVICE if is_host == is_device else HOST if is_host else DEVICE
    return function


def check_parameter_names(record: Record, call: Function) -> None:
    captured = {entity.name for entity in captures.closure_of(record).captures if entity}
    for parameter in call.parameters:
        if parameter.name in captured:
            raise SourceError(parameter.at, "a lambda parameter cannot shadow an explicitly captured entity")


def number(s: Sema, record: Record, call: Function | Template) -> None:
    closure = captures.closure_of(record)
    closure.call_operator = call
    type = (call.pattern if isinstance(call, Template) else call).type
    closure.signature = type.parameters
    record.names[CALL] = [call]
    counts = classes.counts_of(s, record.parent)
    written = [p for p in call.parameters if not p.is_invented] if isinstance(call, Template) else []
    heads = tuple((p.kind, p.is_pack, key(p.type), p.concept and p.concept.concept) for p in written)
    context = record.parent, closure.owner, closure.default_of
    group = ("lambda", context, heads, type.variadic, *map(key, closure.signature))
    closure.number = counts[group] = counts.get(group, -1) + 1
    s.effects.append(Effect(s.cursor.pos, s.scope, partial(counts.update, {group: closure.number - 1})))


def _check_for_device(s: Sema, closure: Closure) -> None:
    """The device cannot reach into a host function's frame."""
    call, context = closure.call_operator, s.context
    if isinstance(call, Function) and isinstance(context, Function) and context.side == HOST:
        for entity, field, by_reference in closure.captures.values():
            if entity and by_reference:
                message = (
                    f"capture host variable '{entity.name}' by reference in a lambda that runs on the device"
                )
                call.deferred_errors = [*call.deferred_errors, SourceError(field.at, message)]


def _plain_type(call: Function) -> FunctionType:
    """That of a function that is no member, and does what the call operator does."""
    type = call.type
    return t.function_type(type.result, type.parameters, (type.variadic, 0, RefQualifier.NONE, type.noexcept))


def _conversion_type(invoker: FunctionType) -> FunctionType:
    return t.function_type(t.pointer_to(invoker), (), (False, t.CONST, RefQualifier.NONE, True))


def _conversion(s: Sema, record: Record, call: Function) -> tuple[Function, Function]:
    """A lambda that captures nothing converts to a pointer to a function that calls it. Gives both."""
    exceptions.resolve(s, call, record.at)
    type = _plain_type(call)
    invoker = special_members.implicit_member(record, "__invoke", type)
    invoker.record, invoker.is_static, invoker.forwards_to = None, True, call
    conversion = special_members.implicit_member(record, CONVERSION, _conversion_type(type))
    conversion.is_constexpr = True
    conversion.body = Return(
        x.Cast(t.pointer_to(type), x.DECAY, x.FunctionRef(record.at, invoker)), record.at
    )
    return conversion, invoker


def _template_beside(record: Record, call: Template, name: str, type: FunctionType) -> Template:
    """One with the parameters of a generic lambda's call operator, and no tokens of its own."""
    template = Template(name, record.at, record, call.parameters)
    template.kind, template.is_lambda, template.declaration = call.kind, True, call.declaration
    template.pattern = special_members.implicit_member(record, name, type)
    return template


def generic_conversion(s: Sema, template: Template, target: t.Type, at: Token) -> Function | None:
    """The instance of a generic lambda's conversion that gives this pointer to a function."""
    wanted, record = target.pointee if isinstance(target, PointerType) else None, template.parent
    if not isinstance(wanted, FunctionType) or not isinstance(record, Record):
        return None
    generic = captures.closure_of(record).call_operator
    assert isinstance(generic, Template)
    call = deduction.for_type(s, generic, (), wanted, at)
    if not call or call.type.parameters != wanted.parameters:
        return None
    if call.template_arguments not in template.instances:
        calls.check_use(s, call, at)
        conversion, invoker = _conversion(s, record, call)
        conversion.template = template
        invoker.template = _template_beside(record, generic, invoker.name, _plain_type(generic.pattern))
        conversion.template_arguments = invoker.template_arguments = call.template_arguments
        template.instances[call.template_arguments] = conversion
    instance = template.instances[call.template_arguments]
    assert isinstance(instance, Function)
    return instance


def _initializer(s: Sema, record: Record, capture: Capture) -> Expr:
    entity, at = capture.entity, capture.field.at
    if entity is None:
        this = names.this(s, at)
        assert isinstance(this.type, PointerType)
        source: Expr = this if capture.by_reference else x.Deref(this.type.pointee, at, this)
    elif isinstance(entity, Variable) and entity.parent is record and entity.initializer:
        return entity.initializer
    else:
        source = names.entity(s, entity, Name(entity.name, at))
    is_copied = not capture.by_reference and not source.type.dependent
    return special_members.copy_of(s, source, capture.field.type) if is_copied else source


def finish(s: Sema, record: Record) -> Expr:
    closure = captures.closure_of(record)
    items = [_initializer(s, record, capture) for capture in closure.captures.values()]
    classes.complete(s, record, ())
    record.is_aggregate = record.is_pod = False
    record.data_size = max((field.offset + field.type.size for field in record.fields), default=record.size)
    call = None if closure.captures or closure.default else closure.call_operator
    if isinstance(call, Function):
        record.names[CONVERSION] = [_conversion(s, record, call)[0]]
    elif isinstance(call, Template):
        type = _conversion_type(_plain_type(call.pattern))
        record.names[CONVERSION] = [_template_beside(record, call, CONVERSION, type)]
    _check_for_device(s, closure)
    return initialization.as_temporary(s, x.InitList(record.type, record.at, items))
