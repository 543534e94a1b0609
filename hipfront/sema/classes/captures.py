"""What lambdas capture, and in which order. That decides their layout, so it follows Clang closely.

A variable is captured where it is named, by every lambda between there and its declaration. A constant waits
for the end of the full expression, and is captured only if more than its value was needed. In a generic
lambda every variable waits, and a constant is also captured if that expression is a dependent one.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from hipfront.sema.context import Effect, FunctionState, PotentialCapture, Sema
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, members, names
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    DEVICE,
    HOST,
    Capture,
    Closure,
    Constant,
    Decl,
    Field,
    Function,
    FunctionScope,
    IndirectField,
    Record,
    Scope,
    Variable,
)
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import CaptureDefault, TemplateKind
from hipfront.tree.templates import DEPENDENT, Template, unknown_in
from hipfront.tree.types import PointerType, ReferenceType, Type
from hipfront.tree.values import Pointer

Entity = Variable | Constant


def closure_of(record: Record) -> Closure:
    assert record.closure
    return record.closure


def _remove(record: Record, entity: Entity | None) -> None:
    if not record.is_complete:
        record.fields.remove(closure_of(record).captures.pop(entity).field)


def _add(s: Sema, record: Record, entity: Entity | None, type: Type, by_reference: bool, at: Token) -> None:
    field = Field("", at, record, type)
    record.fields.append(field)
    record.unmodelled = record.unmodelled or (None if by_reference else unknown_in(type))
    closure_of(record).captures[entity] = Capture(entity, field, by_reference)
    s.effects.append(Effect(s.cursor.pos, s.scope, partial(_remove, record, entity)))


def _between(s: Sema, entity: Decl | None) -> list[Record | None]:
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


def _seen_type(type: Type, entity: Entity, lambdas: Sequence[Record | None]) -> Type:
    """A copy in a lambda that is not mutable is const."""
    for record in lambdas:
        closure = record.closure if record else None
        if closure:
            capture = closure.captures.get(entity)
            if not capture.by_reference if capture else closure.default == CaptureDefault.COPY:
                return type if closure.mutable else type.qualified(t.CONST)
    return type


def type_from_here(s: Sema, local: x.VariableRef) -> Type:
    """As if it were captured, which naming it in decltype does not do."""
    variable = local.variable
    return local.type if variable.parent is None else _seen_type(local.type, variable, _between(s, variable))


def is_local(decl: Decl) -> bool:
    """Whether it is a variable or a structured binding in a function's frame."""
    if isinstance(decl, Constant):
        return isinstance(decl.parent, Function)
    return isinstance(decl, Variable) and decl.is_local


def _declared_type(entity: Entity) -> Type:
    return t.without_reference(entity.type) if isinstance(entity, Variable) else entity.value.type


def _obstacle(entity: Entity, lambdas: Sequence[Record | None], at: Token) -> SourceError | None:
    """Why not all of these lambdas can hold the entity."""
    for record in lambdas:
        if not record:
            message = f"reference to local variable '{entity.name}' declared in an enclosing function"
        elif entity in closure_of(record).captures:
            return None
        elif not closure_of(record).default or record.is_complete:
            reason = (
                "that does not name it" if closure_of(record).default else "with no capture-default specified"
            )
            message = f"variable '{entity.name}' cannot be implicitly captured in a lambda {reason}"
        else:
            continue
        return SourceError(at, message).note(entity.at, f"'{entity.name}' declared here")
    return None


def _add_entity(
    s: Sema, record: Record, entity: Entity, outer: Sequence[Record | None], by_reference: bool, at: Token
) -> None:
    type = _seen_type(_declared_type(entity), entity, outer)
    _add(s, record, entity, t.reference_to(type) if by_reference else type, by_reference, at)


def _capture(s: Sema, entity: Entity, lambdas: Sequence[Record | None], at: Token) -> None:
    if error := _obstacle(entity, lambdas, at):
        raise error
    for index, record in enumerate(lambdas):
        if not record or entity in closure_of(record).captures:
            return
        _add_entity(
            s,
            record,
            entity,
            lambdas[index + 1 :],
            closure_of(record).default == CaptureDefault.REFERENCE,
            at,
        )


def capture_named(s: Sema, record: Record, at: Token, entity: Decl, by_reference: bool) -> None:
    if not isinstance(entity, (Variable, Constant)) or not is_local(entity):
        raise SourceError(
            at, f"'{at.value}' cannot be captured because it does not have automatic storage duration"
        )
    if entity in closure_of(record).captures:
        raise SourceError(at, f"'{at.value}' can appear only once in a capture list")
    _add_entity(s, record, entity, _between(s, entity), by_reference, at)


def pass_outwards(s: Sema, record: Record) -> None:
    """After a capture list, the enclosing lambdas capture what it names. They copy `*this` if it does."""
    for entity, field, by_reference in list(closure_of(record).captures.values()):
        if entity is None:
            _capture_this(s, field.type, by_reference, field.at)
        elif entity.parent is not record:
            _capture(s, entity, _between(s, entity), field.at)


def capture_this(s: Sema, record: Record, at: Token, by_reference: bool) -> None:
    type = names.this_type(s)
    if not isinstance(type, PointerType):
        raise SourceError(at, "'this' cannot be captured in this context")
    if None in closure_of(record).captures:
        raise SourceError(at, "'this' can appear only once in a capture list")
    _add(s, record, None, type if by_reference else type.pointee.unqualified, by_reference, at)


def capture_initialized(s: Sema, record: Record, at: Token, initializer: Initializer, type: Type) -> Variable:
    variable = Variable(at.value, at, record, type)
    variable.is_local = True
    if s.in_pattern and any(value.type.dependent for value in initializer.values):
        variable.type, variable.is_unbound = DEPENDENT, True
    else:
        variable.type = deduction.of_placeholder(s, type, initializer)
        variable.initializer = initialization.initialize(s, variable.type, initializer)
    _add(s, record, variable, variable.type, isinstance(variable.type, ReferenceType), at)
    return variable


def _member_for(s: Sema, entity: Entity, at: Token) -> Expr:
    """The member of the innermost closure that stands for an entity, which is captured if need be."""
    lambdas = _between(s, entity) or [None]
    _capture(s, entity, lambdas, at)
    record = lambdas[0]
    assert record and record.closure
    object_type = record.type if record.closure.mutable else record.type.qualified(t.CONST)
    this = x.This(t.pointer_to(object_type), at)
    this.of_closure = True
    return members.field_of(s, x.Deref(object_type, at, this), record.closure.captures[entity].field, at)


def _constant_target(s: Sema, variable: Variable) -> object:
    """What a reference or a constant pointer is known to designate."""
    if variable.is_parameter or variable.is_unbound:
        return None
    cell = constants.cell_of(s, variable)
    return (
        cell.value.cell.origin if cell.known and isinstance(cell.value, Pointer) and cell.value.cell else None
    )


def _may_be_on_host(target: object) -> bool:
    """Then only the host knows its address, which has to come with the closure."""
    return isinstance(target, Variable) and "device" not in target.attributes


def _is_constant_reference(s: Sema, variable: Variable) -> bool:
    target = _constant_target(s, variable) if isinstance(variable.type, ReferenceType) else None
    if not target or isinstance(target, x.Materialize):
        return False
    return not constants.cell_of(s, variable).foldable_only


def _reach_constant_reference(s: Sema, state: FunctionState, variable: Variable, direct: Expr) -> Expr:
    """It is replaced by what it refers to, unless that may be the host's. No pattern captures it."""
    source = variable.initializer
    while isinstance(source, x.Cast) and not source.explicit:
        source = source.operand
    if isinstance(source, x.VariableRef) and _may_be_on_host(_constant_target(s, variable)):
        direct.type = _seen_type(direct.type, variable, _between(s, variable))
        if not state.is_pattern and not state.is_discarding:
            state.potential_captures.append(PotentialCapture(variable, direct, s.cursor.pos, s.scope))
    return direct


def reach(s: Sema, entity: Entity, direct: Expr) -> Expr:
    """A local entity, from wherever it is named. `direct` is how its own function names it."""
    state = s.function
    if not state or entity.parent is state.function:
        return direct
    if s.unevaluated:
        is_used = state.in_template_argument and not state.is_discarding
        if is_used and isinstance(entity, Variable) and not _is_constant_reference(s, entity):
            state.potential_captures.append(PotentialCapture(entity, direct, s.cursor.pos, s.scope))
            state.potential_captures[-1].is_in_constant = True
        return direct
    if isinstance(entity, Variable) and _is_constant_reference(s, entity):
        return _reach_constant_reference(s, state, entity, direct)
    if state.is_pattern or state.is_discarding:
        if state.is_pattern:
            state.potential_captures.append(PotentialCapture(entity, direct, s.cursor.pos, s.scope))
        direct.type = _seen_type(direct.type, entity, _between(s, entity))
        return direct
    if isinstance(entity, Variable) and constants.is_usable(s, entity):
        state.potential_captures.append(PotentialCapture(entity, direct, s.cursor.pos, s.scope))
        return direct
    member = _member_for(s, entity, direct.at)
    if (
        isinstance(direct, x.VariableRef)
        and direct.type.qualifiers & t.CONST
        and direct.type.is_scalar
        and not (
            isinstance(direct.type, PointerType) and _may_be_on_host(_constant_target(s, direct.variable))
        )
    ):
        direct.capture = member  # its value may still be folded
        return direct
    member.declared_type = entity.type if isinstance(entity, Variable) else direct.declared_type
    return member


def _was_only_read(s: Sema, potential: PotentialCapture) -> bool:
    """Whether an enclosing generic lambda's pattern already found that. Its instances do not ask again."""
    variable = potential.entity
    assert isinstance(variable, Variable)
    reads = variable.first_reads = variable.first_reads or {}
    return reads.setdefault(potential.position, s.instantiation) is not s.instantiation


def holds_constant(s: Sema, record: Record) -> bool:
    """Then its pattern decides whether the lambdas within it capture that too."""
    return any(
        isinstance(entity, Variable) and entity.parent is not record and constants.is_usable(s, entity)
        for entity in closure_of(record).captures
    )


def waiting(s: Sema) -> int:
    """How many potential captures there are."""
    return len(s.function.potential_captures) if s.function else 0


def drop_since(s: Sema, count: int) -> None:
    """After a type that is not dependent. Clang does not build it again, so an instance misses its uses."""
    state = s.function
    if not state or len(state.potential_captures) <= count:
        return
    if state.is_instance if state.is_pattern else instantiation.in_instance(s):
        del state.potential_captures[count:]


def settle(s: Sema, is_dependent: bool) -> None:
    """At the end of a full expression, it is known which constants were only read."""
    state = s.function
    assert state
    waiting, state.potential_captures = state.potential_captures, []
    for potential in waiting:
        entity, use = potential.entity, potential.use
        is_only_read = (
            isinstance(use, x.VariableRef)
            and use.constant_use
            and not isinstance(use.variable.type, ReferenceType)
        )
        is_known_read = is_only_read and is_dependent and _was_only_read(s, potential)
        if is_only_read and (is_known_read or not is_dependent) and entity not in state.host_referenced:
            continue
        lambdas = _between(s, entity)
        if not _obstacle(entity, lambdas, use.at):
            _capture(s, entity, lambdas, use.at)
        if isinstance(use, x.VariableRef) and not (
            is_only_read or state.is_pattern or potential.is_in_constant
        ):
            use.capture = _member_for(s, entity, use.at)


def note_other_side(s: Sema, candidates: Sequence[Function], arguments: Sequence[Expr]) -> None:
    """A constant is captured if one side's overload takes it by reference and the other's by value.

    The host and the device then agree on the closure's layout. An instance does not resolve again a call
    that its template could, so there nothing is captured.
    """
    assert s.function
    is_instance = s.function.is_instance if s.in_pattern else instantiation.in_instance(s)
    if is_instance and not any(argument.is_type_dependent for argument in arguments):
        return
    for index, argument in enumerate(arguments):
        if (
            isinstance(argument, x.VariableRef)
            and argument.variable.is_constexpr
            and not argument.parenthesized
        ):
            ways = {
                (side, isinstance(function.type.parameters[index], ReferenceType))
                for function in candidates
                for side in (HOST, DEVICE)
                if function.side & side and index < len(function.type.parameters)
            }
            if any((HOST, way) in ways and (DEVICE, not way) in ways for way in (False, True)):
                s.function.host_referenced.add(argument.variable)


def _capture_this(s: Sema, type: Type, by_reference: bool, at: Token) -> None:
    for record in _between(s, None):
        if not record or None in closure_of(record).captures:
            return
        if not closure_of(record).default or record.is_complete:
            raise SourceError(at, "'this' cannot be implicitly captured in this context")
        _add(s, record, None, type, by_reference, at)


def reach_this(s: Sema, this: x.This) -> Expr:
    """A copy of the object is const in a lambda that is not mutable."""
    if not s.unevaluated:
        _capture_this(s, this.type, True, this.at)
    for record in _between(s, None):
        closure = record.closure if record else None
        if closure and None in closure.captures and not closure.captures[None].by_reference:
            assert isinstance(this.type, PointerType)
            this.type = t.pointer_to(this.type.pointee.qualified(0 if closure.mutable else t.CONST))
            break
    return this


def _may_capture_this(s: Sema) -> bool:
    for record in _between(s, None):
        if record and None in closure_of(record).captures:
            break
        if not record or record.is_complete or not closure_of(record).default:
            return False
    return True


def note_dependent_call(s: Sema, candidates: Sequence[Decl], at: Token) -> None:
    """A call that cannot be resolved yet captures `this` if it may turn out to be a member function's."""
    for decl in candidates if _may_capture_this(s) else ():
        function = decl.pattern if isinstance(decl, Template) and decl.kind == TemplateKind.FUNCTION else decl
        if isinstance(function, Function) and function.record:
            names.implicit_object(s, function.record, at)


def capture_in_doubt(s: Sema, decl: Decl, at: Token) -> list[Record]:
    """Captures what an unreadable statement may have used. Returns the lambdas that this changed."""
    entity = decl if isinstance(decl, (Variable, Constant)) and is_local(decl) else None
    lambdas = [record for record in _between(s, entity) if record]
    counts = [len(record.fields) for record in lambdas]
    if entity and not _obstacle(entity, lambdas, at):
        _capture(s, entity, lambdas, at)
    elif at.value == "this" or isinstance(decl, (Field, IndirectField)):
        if _may_capture_this(s) and names.this_type(s):
            names.this(s, at)
    elif not entity:
        note_dependent_call(s, [decl], at)
    return [record for record, count in zip(lambdas, counts, strict=True) if len(record.fields) != count]
