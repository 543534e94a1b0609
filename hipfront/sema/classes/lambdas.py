"""Lambdas: their closure types and what they capture."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.classes import special_members
from hipfront.sema.context import FunctionState, Sema
from hipfront.sema.declarations import attributes, classes, initialization
from hipfront.sema.expressions import constants, members, names
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONVERSION,
    DEVICE,
    HOST,
    Attribute,
    Capture,
    Closure,
    Constant,
    Decl,
    Field,
    Function,
    FunctionScope,
    Record,
    Scope,
    Variable,
)
from hipfront.tree.declarators import Initializer, Name, Signature
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import Return
from hipfront.tree.templates import Template, key, placeholder_in
from hipfront.tree.types import FunctionType, PointerType, ReferenceType, Type

Entity = Variable | Constant
CALL = "operator()"


def begin(s: Sema, at: Token, default: str) -> Record:
    record = Record("class", "", at, s.context, s.scope)
    record.closure = Closure(default, mutable=False)
    owner = s.lambda_owner
    if owner and (isinstance(owner.parent, Record) or owner.template or getattr(owner, "is_inline", False)):
        record.closure.owner = owner  # other files can name such a lambda
    return record


def _closure(record: Record) -> Closure:
    assert record.closure
    return record.closure


def _add_capture(record: Record, entity: Entity | None, type: Type, by_reference: bool, at: Token) -> Capture:
    field = Field("", at, record, type)
    field.slot = len(record.fields)
    record.fields.append(field)
    capture = _closure(record).captures[entity] = Capture(entity, field, by_reference)
    return capture


def _closures(s: Sema, entity: Decl | None) -> list[Record | None]:
    """The lambdas between here and an entity's scope, innermost first; None is any other function."""
    between: list[Record | None] = []
    scope: Scope | None = s.scope
    while scope:
        if type(scope) is FunctionScope and scope.function:
            if (entity and scope.function is entity.parent) or (not entity and not scope.closure):
                break
            between.append(scope.closure)
            if scope.closure and entity and scope.closure is entity.parent:
                break
        scope = scope.outer
    return between


def _seen_type(type: Type, entity: Entity, closures: Sequence[Record | None]) -> Type:
    """A copy in a lambda that is not mutable is const."""
    for record in closures:
        closure = record.closure if record else None
        if closure:
            capture = closure.captures.get(entity)
            if not capture.by_reference if capture else closure.default == "=":
                return type if closure.mutable else type.qualified(t.CONST)
    return type


def type_from_here(s: Sema, local: x.VariableRef) -> Type:
    """As if it were captured, which naming it in decltype does not do."""
    variable = local.variable
    return local.type if variable.parent is None else _seen_type(local.type, variable, _closures(s, variable))


def capture_named(s: Sema, record: Record, at: Token, entity: Decl | None, by_reference: bool) -> None:
    is_local = isinstance(entity, Variable) and entity.is_local
    if (
        not isinstance(entity, (Variable, Constant))
        or not (is_local or isinstance(entity.parent, Function))
        or getattr(entity, "is_static", False)
    ):
        raise SourceError(
            at, f"'{at.value}' cannot be captured because it does not have automatic storage duration"
        )
    if entity in _closure(record).captures:
        raise SourceError(at, f"'{at.value}' can appear only once in a capture list")
    declared = t.without_reference(entity.type) if isinstance(entity, Variable) else entity.value.type
    _add_entity(record, entity, _seen_type(declared, entity, _closures(s, entity)), by_reference, at)


def _add_entity(record: Record, entity: Entity, type: Type, by_reference: bool, at: Token) -> Capture:
    return _add_capture(record, entity, t.reference_to(type) if by_reference else type, by_reference, at)


def capture_this(s: Sema, record: Record, at: Token, by_reference: bool) -> None:
    type = names.this_type(s)
    if not isinstance(type, PointerType):
        raise SourceError(at, "'this' cannot be captured in this context")
    if None in _closure(record).captures:
        raise SourceError(at, "'this' can appear only once in a capture list")
    _add_capture(record, None, type if by_reference else type.pointee.unqualified, by_reference, at)


def capture_initialized(s: Sema, record: Record, at: Token, initializer: Initializer, type: Type) -> Variable:
    type = deduction.of_placeholder(s, type, initializer)
    variable = Variable(at.value, at, record, type)
    variable.is_local = True
    variable.initializer = initialization.initialize(s, type, initializer)
    _add_capture(record, variable, type, isinstance(type, ReferenceType), at)
    return variable


def _captured(s: Sema, entity: Entity, type: Type, at: Token) -> Expr:
    """The member of the innermost closure that stands for an entity, which is captured if need be."""
    record, *outer = _closures(s, entity) or [None]
    if not record:
        error = SourceError(
            at, f"reference to local variable '{entity.name}' declared in an enclosing function"
        )
        raise error.note(entity.at, f"'{entity.name}' declared here")
    closure = _closure(record)
    capture = closure.captures.get(entity)
    if not capture:
        if not closure.default or record.is_complete:
            reason = "with no capture-default specified" if not closure.default else "that does not name it"
            error = SourceError(
                at, f"variable '{entity.name}' cannot be implicitly captured in a lambda {reason}"
            )
            raise error.note(entity.at, f"'{entity.name}' declared here")
        capture = _add_entity(record, entity, _seen_type(type, entity, outer), closure.default == "&", at)
    object_type = record.type if closure.mutable else record.type.qualified(t.CONST)
    this = x.This(t.pointer_to(object_type), at)
    this.of_closure = True
    return members.field_of(s, x.Deref(object_type, at, this), capture.field, at)


def reach(s: Sema, entity: Entity, direct: Expr) -> Expr:
    """A local entity, from wherever it is named. `direct` is how its own function names it."""
    if s.unevaluated or not s.function or entity.parent is s.function.function:
        return direct
    if isinstance(direct, x.VariableRef) and constants.is_usable(s, direct.variable):
        s.function.potential_captures.append(direct)
        return direct
    member = _captured(s, entity, direct.type, direct.at)
    if isinstance(direct, x.VariableRef) and direct.type.qualifiers & t.CONST and direct.type.is_scalar:
        direct.capture = member  # its value may still be folded
        return direct
    member.declared_type = entity.type if isinstance(entity, Variable) else direct.declared_type
    return member


def settle_captures(s: Sema, state: FunctionState) -> None:
    """At the end of a full expression, it is known which constants were only read."""
    references, state.potential_captures = state.potential_captures, []
    for reference in references:
        if reference.constant_use:
            continue
        record = state.function.record
        if (
            record
            and record.is_complete
            and record.closure
            and reference.variable not in record.closure.captures
        ):
            reference.constant_use = True  # a generic lambda's captures are fixed, and a copy serves as well
        else:
            reference.capture = _captured(s, reference.variable, reference.type, reference.at)


def reach_this(s: Sema, this: x.This) -> Expr:
    closures = _closures(s, None)
    record = closures[0] if closures else None
    if record and not s.unevaluated:
        closure = _closure(record)
        if None not in closure.captures:
            if not closure.default or record.is_complete:
                raise SourceError(this.at, "'this' cannot be implicitly captured in this context")
            capture_this(s, record, this.at, by_reference=True)
        if (
            not closure.captures[None].by_reference
            and not closure.mutable
            and isinstance(this.type, PointerType)
        ):
            this.type = t.pointer_to(this.type.pointee.qualified(t.CONST))
    return this


def call_operator(
    s: Sema, record: Record, type: FunctionType, signature: Signature, written: Sequence[Attribute]
) -> Function:
    function = Function(CALL, record.at, record, type)
    function.parameters, function.parameter_scope = signature.parameters, signature.scope
    function.record = signature.scope.closure = record
    function.is_inline = function.is_constexpr = function.is_defined = True
    function.declared_result = type.result if placeholder_in(type.result) else None
    function.float_pragmas = s.float_pragmas
    attributes.attach(s, function, written)
    sides = HOST * ("host" in function.attributes) | DEVICE * ("device" in function.attributes)
    function.side = sides or HOST | DEVICE
    return function


def check_parameter_names(record: Record, call: Function) -> None:
    captured = {entity.name for entity in _closure(record).captures if entity}
    for parameter in call.parameters:
        if parameter.name in captured:
            raise SourceError(parameter.at, "a lambda parameter cannot shadow an explicitly captured entity")


def number(s: Sema, record: Record, call: Function | Template) -> None:
    closure = _closure(record)
    closure.call_operator = call
    type = (call.pattern if isinstance(call, Template) else call).type
    closure.signature = type.parameters
    record.names[CALL] = [call]
    counts = classes.counts_of(s, record.parent)
    written = [p for p in call.parameters if not p.is_invented] if isinstance(call, Template) else []
    heads = tuple((p.kind, p.is_pack, key(p.type), p.concept and p.concept.concept) for p in written)
    group = ("lambda", closure.owner, heads, type.variadic, *map(key, closure.signature))
    closure.number = counts[group] = counts.get(group, -1) + 1


def _add_conversion(record: Record, call: Function) -> None:
    """A lambda that captures nothing converts to a pointer to a function that calls it."""
    type = t.function_type(
        call.type.result, call.type.parameters, (call.type.variadic, 0, "", call.type.noexcept)
    )
    invoker = special_members.implicit_member(record, "__invoke", type)
    invoker.record, invoker.is_static, invoker.forwards_to = None, True, call
    pointer = t.pointer_to(type)
    conversion = special_members.implicit_member(
        record, CONVERSION, t.function_type(pointer, (), (False, t.CONST, "", True))
    )
    conversion.is_constexpr = True
    conversion.body = Return(x.Cast(pointer, x.DECAY, x.FunctionRef(record.at, invoker)), record.at)
    record.names[CONVERSION] = [conversion]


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
    return source if capture.by_reference else special_members.copy_of(s, source, capture.field.type)


def finish(s: Sema, record: Record) -> Expr:
    closure = _closure(record)
    items = [_initializer(s, record, capture) for capture in closure.captures.values()]
    classes.complete(s, record, ())
    record.is_aggregate = record.is_pod = False
    record.data_size = max((field.offset + field.type.size for field in record.fields), default=record.size)
    if not closure.captures and not closure.default and isinstance(closure.call_operator, Function):
        _add_conversion(record, closure.call_operator)
    return initialization.as_temporary(s, x.InitList(record.type, record.at, items))
