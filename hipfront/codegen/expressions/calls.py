"""Calls: evaluating the arguments, passing them as the ABI says, and receiving the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from hipfront.codegen import attributes, memory, origins, promises
from hipfront.codegen.abi import abi, coercion
from hipfront.codegen.classes import member_pointers, vtables
from hipfront.codegen.expressions import aggregates, complexes, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.statements import cleanups, lifetimes
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import CallInst, CastInst, ElementPointerInst
from hipfront.ir.operations import Op
from hipfront.ir.values import Value
from hipfront.sema.classes import special_members
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Record
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import SpecialMember
from hipfront.tree.types import Type

Argument = tuple[Value | Place, Type]


def reference_to(f: Frame, expr: Expr) -> Value:
    return f.in_space(lvalues.place_of(f, expr).pointer, expr.type.address_space)


def evaluate(
    f: Frame, parameters: Sequence[Type], arguments: Sequence[Expr], right_to_left: bool = False
) -> list[Argument]:
    if right_to_left:
        return evaluate(f, parameters[::-1], arguments[::-1])[::-1]
    values: list[Argument] = []
    for index, argument in enumerate(arguments):
        type = parameters[index] if index < len(parameters) else argument.type
        if isinstance(type, t.ReferenceType):
            values.append((reference_to(f, argument), type))
        elif type.is_aggregate:
            place = f.temporary_for(type, "agg.tmp")
            aggregates.emit(f, argument, aggregates.Slot(place, destroyed_elsewhere=False))
            values.append((place, type))
        else:
            values.append((scalars.value_of(f, argument), type))
    return values


def _passed(f: Frame, argument: Value | Place, type: Type, passing: abi.Passing) -> list[Value]:
    if (
        not isinstance(argument, Place)
        and isinstance(argument.type, ir.StructType)
        and passing.kind is not abi.Way.DIRECT
    ):
        pair, argument = argument, f.private_for(type, "coerce")  # complex, or a pointer to a member function
        memory.store(f, pair, argument, type=type)
    if not isinstance(argument, Place):
        given, wanted = argument.type, passing.type
        moves = (
            given is not wanted and isinstance(given, ir.PointerType) and isinstance(wanted, ir.PointerType)
        )
        return [f.cast(Op.ADDRSPACECAST, argument, wanted) if moves else complexes.as_operand(f, argument)]
    if passing.kind is abi.Way.IGNORED:
        return []
    if passing.kind is abi.Way.COERCED:
        return [coercion.load(f, argument, f.types.memory(type), passing.type)]
    if not isinstance(passing.type, ir.StructType):
        return [f.cast(Op.ADDRSPACECAST, argument.pointer, passing.type)]
    loaded: list[Value] = []
    for index, element_type in enumerate(passing.type.elements):
        element = coercion.element_place(f, argument, passing.type, index)
        loaded.append(f.load(element_type, element.pointer, element.align))
    return loaded


def _frozen(f: Frame, values: Sequence[Value]) -> list[Value]:
    return [f.freeze(value) for value in values]


def invoke(
    f: Frame,
    callee: Value | Callable[[], Value],
    type: t.FunctionType,
    function: Function | None,
    this: Value | None,
    arguments: Sequence[Argument],
    result: Place | None = None,
    names_callee: bool = True,
    owner: Type | None = None,
    variant: Variant | None = None,
) -> Value:
    """`result` is where a class that is returned goes. `owner` is the class of a pointer to a member."""
    unit = f.unit
    declared = signature = (
        unit.signature(function, variant) if function else abi.signature(unit, type, None, owner=owner)
    )
    if len(arguments) > len(declared.parameters):
        extra = [abi.variadic_argument(unit, type) for _, type in arguments[len(declared.parameters) :]]
        signature = abi.FunctionInfo(
            declared.result, [*declared.parameters, *extra], declared.this, declared.variadic
        )
    values: list[Value] = []
    returning = signature.result
    unused = None
    if returning.kind is abi.Way.INDIRECT:
        if not result:
            result = unused = f.private_for(type.result, "tmp")
            lifetimes.start(f, unused)
        values.append(f.cast(Op.ADDRSPACECAST, result.pointer, returning.type))
    if this:
        values.append(this)
    frozen = abi.maybe_undefined(function)
    for index, passing in enumerate(signature.parameters):
        argument, argument_type = arguments[index]
        passed = _passed(f, argument, argument_type, passing)
        values += _frozen(f, passed) if index in frozen else passed
    callee = callee if isinstance(callee, Value) else callee()
    call = f.call(signature.result_type, callee, values)
    call.argument_attrs = signature.attributes
    if returning.kind is not abi.Way.INDIRECT:
        call.result_attrs = returning.attributes
        if call.type is ir.PTR and function and abi.returns_new_memory(function):
            call.result_attrs = call.result_attrs.plus(attrs.NOALIAS)
    call.group = f.module.attribute_group(attributes.of_call(unit, function, signature, names_callee))
    if type.variadic:
        call.callee_type = ir.FunctionType(call.type, declared.types, variadic=True)
    flattens = "flatten" in f.decl.attributes and not (function and "noinline" in function.attributes)
    if flattens:
        call.group = f.module.attribute_group((*call.group.attrs, attrs.ALWAYSINLINE))
    if function and unit.inlines and (flattens or attributes.is_always_inline(function)):
        unit.inlined_calls.append(call)
    if function and isinstance(call.type, ir.PointerType):
        promises.assume_alignment(f, function, call, arguments)
    if function and "noreturn" in function.attributes:
        f.unreachable()
        f.current_block()
        return c.undef(call.type)
    if isinstance(type.result, t.ComplexType):
        if isinstance(call.type, ir.StructType):
            call.flag_set = f.math_flags
        return complexes.returned(f, call, type.result)
    if unused:
        lifetimes.end(f, unused)
    elif returning.kind is abi.Way.COERCED:
        size = memory.occupied_size(type.result, may_overlap=result is not None)
        coercion.store(
            f, call, result or f.private_for(type.result, "coerce"), f.types.memory(type.result), size
        )
    elif returning.kind is abi.Way.IGNORED and type.result.is_aggregate:
        f.temporary_for(type.result, "undef.agg.tmp")
    return call


def _is_named(callee: Expr) -> bool:
    while isinstance(callee, (x.Load, x.Deref, x.AddressOf)) or (
        isinstance(callee, x.Cast) and not callee.explicit
    ):
        callee = callee.operand
    if isinstance(callee, x.FunctionRef):
        return isinstance(callee.declared_type, t.ReferenceType)  # a template parameter
    return isinstance(callee, x.VariableRef) or (
        isinstance(callee, x.Member) and bool(callee.field.record.closure)
    )


def emit(f: Frame, expr: x.Call, result: Place | None) -> Value:
    callee = expr.callee
    if not isinstance(callee, x.FunctionRef):
        if expr.object:
            return member_pointers.call(f, expr, expr.object, result)
        assert isinstance(callee.type, t.PointerType) and isinstance(callee.type.pointee, t.FunctionType)
        type, pointer = callee.type.pointee, scalars.value_of(f, callee)
        return invoke(
            f,
            pointer,
            type,
            None,
            None,
            evaluate(f, type.parameters, expr.arguments),
            result,
            _is_named(callee),
        )
    function = callee.function
    type = function.type
    f.suspects.calls.append((expr, f.suspects.guard))
    if not expr.object:
        target = f.unit.function(function)
        origins.note_call(f, target.symbol, callee.at)
        return invoke(
            f,
            target,
            type,
            function,
            None,
            evaluate(f, type.parameters, expr.arguments, expr.right_to_left),
            result,
        )
    arguments = evaluate(f, type.parameters, expr.arguments) if expr.right_to_left else None
    object = lvalues.place_of(f, expr.object)
    this = f.in_space(object.pointer, ir.GENERIC)
    direct = None if expr.virtual else f.unit.function(function)
    if direct:
        origins.note_call(f, direct.symbol, callee.at)
    if arguments is None:
        arguments = evaluate(f, type.parameters, expr.arguments)
    return invoke(
        f, direct or partial(vtables.lookup, f, object, function), type, function, this, arguments, result
    )


def _underlying_space(pointer: Value) -> int:
    while isinstance(pointer, (CastInst, ElementPointerInst, c.Conversion)):
        if isinstance(pointer, c.Conversion):
            pointer = pointer.operand
        elif all(isinstance(index, c.Int) and index.is_zero for index in pointer.operands[1:]) and isinstance(
            pointer.operands[0].type, ir.PointerType
        ):
            pointer = pointer.operands[0]
        else:
            break
    assert isinstance(pointer.type, ir.PointerType)
    return int(pointer.type.addrspace)


def _may_copy_bytes(f: Frame, type: Type) -> bool:
    """Clang's test: one of the copying members, even a deleted one, runs no code."""

    @recursive
    def is_trivial(record: Record, kind: SpecialMember) -> bool:
        if record.is_plain:
            return True
        members = special_members.declared_specials(f.s, record, (kind,))
        inner = [part for part in (t.record_of(part.type) for part in record.parts) if part]
        is_own = not members or record.is_dynamic or any(member.is_user_provided for member in members)
        return not is_own and all(is_trivial(part, serving(part, kind)) for part in inner)

    def serving(record: Record, kind: SpecialMember) -> SpecialMember:
        """A class that cannot be moved is copied."""
        if special_members.declared_specials(f.s, record, (kind,)):
            return kind
        return (
            special_members.COPY_CONSTRUCTOR
            if kind in special_members.COPIES
            else special_members.COPY_ASSIGNMENT
        )

    record = t.record_of(type)
    kinds = (*special_members.COPIES, *special_members.ASSIGNMENTS)
    return not record or record.is_union or any(is_trivial(record, kind) for kind in kinds)


def emit_into(f: Frame, expr: x.Call, slot: aggregates.Slot | None) -> None:
    """A call that returns a class: through a temporary, unless the slot is in the ABI's address space."""
    space = abi.result_space(f.unit, expr.type)
    if not slot:
        emit(f, expr, None)
    elif _underlying_space(slot.place.pointer) == space or not _may_copy_bytes(f, expr.type):
        emit(f, expr, slot.place.at(f.in_space(slot.place.pointer, space)))
    else:
        temporary = f.private_for(expr.type, "tmp")
        lifetimes.start(f, temporary)
        flag = cleanups.flag_if_conditional(f) if f.optimises else None  # Clang leaves this behind
        alloca, depth = temporary.at(temporary.pointer), len(f.cleanups)
        call = emit(f, expr, temporary)
        if isinstance(call, CallInst) and space != f.unit.machine.stack_space:
            temporary.pointer = call.operands[1]  # cast after the arguments were evaluated
        memory.copy(f, slot.place, temporary, expr.type, slot.may_overlap)
        if flag and len(f.cleanups) > depth:  # the arguments left cleanups, so it could not be dropped
            f.store(c.FALSE, flag.pointer, 1)
        lifetimes.end(f, alloca)
