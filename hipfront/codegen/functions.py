"""Function definitions: receiving the arguments, the body, and returning."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from hipfront.codegen import attributes, linkage, memory, variables
from hipfront.codegen.abi import abi, coercion
from hipfront.codegen.checks import limits
from hipfront.codegen.classes import structors, thunks
from hipfront.codegen.definitions import Definition
from hipfront.codegen.expressions import calls, lvalues
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.statements import cleanups, lifetimes, statements
from hipfront.ir import attributes as attrs
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import Block, Instruction
from hipfront.ir.values import Value
from hipfront.sema.classes import special_members
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, KERNEL, Function, Record, Variable

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


def _next_argument(f: Frame, arguments: list[m.FunctionArgument]) -> m.FunctionArgument:
    """The list has those that are left, from the last to the first."""
    argument = arguments.pop()
    argument.ref = f.temporary()
    return argument


def _receive(
    f: Frame, parameter: Variable, passing: abi.Passing, arguments: list[m.FunctionArgument]
) -> Value | Place:
    """A scalar's value, or the place of a class or a complex number."""
    type, kind, name = parameter.type, passing.kind, parameter.name or "unnamed"
    is_object = type.is_aggregate or isinstance(type, t.ComplexType)
    if kind is abi.Way.IGNORED:
        return f.private_for(type, name)
    if (
        kind is abi.Way.FLATTENED
        and isinstance(passing.type, ir.StructType)
        and len(passing.type.elements) > 1
    ):
        place = f.private(passing.type, variables.alignment(f.unit, parameter), name)
        for index in range(len(passing.type.elements)):
            element = coercion.element_place(f, place, passing.type, index)
            f.store(_next_argument(f, arguments), element.pointer, element.align)
        return place if is_object else f.read(passing.type, f.holding(place, type))
    argument = _next_argument(f, arguments)
    argument.ref = f.named(
        name if kind in (abi.Way.DIRECT, abi.Way.INDIRECT, abi.Way.BY_VALUE) else name + ".coerce"
    )
    if type.qualifiers & t.RESTRICT:
        argument.attrs = argument.attrs.plus(attrs.NOALIAS)
    if isinstance(type, t.PointerType) and attributes.is_never_null(f.decl, parameter):
        argument.attrs = argument.attrs.plus(attrs.NONNULL)
    if written := parameter.attributes.get("grid_constant"):
        if f.decl.side != KERNEL:
            raise SourceError(
                written.at, "__grid_constant__ is only allowed on const-qualified kernel parameters"
            )
        argument.attrs = argument.attrs.plus(*f.unit.machine.grid_constant)
    if kind is abi.Way.DIRECT:
        return argument
    if type.is_scalar and not is_object and kind is not abi.Way.COERCED:  # a pointer to a member function
        return memory.load(f, memory.pointee(f, argument, type), type)
    if kind in (abi.Way.INDIRECT, abi.Way.BY_VALUE):
        return Place(argument, type.align)
    held = f.types.memory(type)
    place = f.private(held, variables.alignment(f.unit, parameter), name)
    if kind is abi.Way.BY_REFERENCE:
        memory.copy_bytes(f, place, Place(argument, type.align), type.size)
    else:
        coercion.store(f, argument, place, held, type.size)
    return place if is_object else f.read(held, f.holding(place, type))


def _home(f: Frame, parameter: Variable, passing: abi.Passing, received: Value | Place) -> Place:
    name, type = parameter.name or "unnamed", parameter.type
    is_volatile = type.qualifiers & t.VOLATILE != 0
    if isinstance(received, Value):
        place = f.stack(f.types.memory(type), variables.alignment(f.unit, parameter), name + ".addr")
        place.volatile = is_volatile
        memory.store(f, received, f.holding(place, type), type=type)
        return place
    if passing.kind is abi.Way.INDIRECT:
        f.write(received.pointer, f.private_for(t.pointer_to(type), name + ".indirect_addr"))
    place = received.at(f.in_space(received.pointer, ir.GENERIC))
    place.declared, place.volatile = True, is_volatile
    return place


def _prologue(f: Frame, function: Function, signature: abi.FunctionInfo) -> None:
    arguments, result = list(f.function.args[::-1]), function.type.result
    if signature.result.kind is abi.Way.INDIRECT:
        pointer = _next_argument(f, arguments)
        pointer.ref, pointer.attrs = (
            f.named("agg.result"),
            pointer.attrs.plus(attrs.NOALIAS),
        )
        f.result = Place(pointer, result.align)
        if pointer.type is ir.PTR:
            f.store(pointer, f.stack(ir.PTR, ir.PTR.align, "result.ptr").pointer, ir.PTR.align)
    elif result.unqualified is not t.VOID:
        f.result = f.private(f.types.value(result), result.align, "retval")
    this = _next_argument(f, arguments) if signature.this is not None else None
    parameters = function.parameters
    if len(signature.parameters) > len(parameters):
        parameters = [Variable("vtt", function.at, function, abi.table_of_tables_type(f.unit)), *parameters]
    passings = signature.parameters
    assert len(passings) == len(parameters)
    received = [
        _receive(f, parameter, passings[index], arguments) for index, parameter in enumerate(parameters)
    ]
    if this and function.record:
        this.ref, home = f.named("this"), f.temporary_for(t.pointer_to(function.record.type), "this.addr")
        f.write(this, home)
    for index, parameter in enumerate(parameters):
        f.locals[parameter] = _home(f, parameter, passings[index], received[index])
    if this and function.record:
        f.this = f.load(ir.PTR, home.pointer, home.align)
    if parameters is not function.parameters:
        place = f.locals[parameters[0]]
        f.table_of_tables = f.load(signature.parameters[0].type, place.pointer, place.align)
    if function.record and function.name == "operator()":
        _find_captured_this(f, function.record)


def _find_captured_this(f: Frame, record: Record) -> None:
    if record.closure and (capture := record.closure.captures.get(None)):
        place = lvalues.field_place(f, Place(f.this, record.align), capture.field)
        f.captured_this = f.read(ir.PTR, place) if capture.by_reference else place.pointer


def _enter_exit_block(f: Frame) -> None:
    """The function ends in the block that it is in, or in the only one that returns, if it can."""
    exit = f.exit.block
    if f.block and (not exit.users or (not f.code and f.block is not f.function.blocks[0])):
        for branch in list(exit.users):
            branch.redirect(exit, f.block)
    elif not f.block and len(exit.users) == 1 and len(exit.users[0].operands) == 1:
        f.position_at(next(block for block in reversed(f.function.blocks) if block.end is exit.users[0]))
        f.at = f.code.pop().at
        exit.users.clear()
    elif exit.users:
        f.place(exit)


def _only_predecessors(f: Frame, block: Block | None) -> list[Block]:
    owners, chain = {other.end: other for other in f.function.blocks}, []
    while block:
        chain.append(block)
        block = owners.pop(block.users[0], None) if len(block.users) == 1 else None
    return chain


def _last_effect(code: list[Instruction]) -> Instruction | None:
    for instruction in reversed(code):
        if not lifetimes.is_end(instruction):
            return instruction
    return None


def _scalar_result(f: Frame, place: Place, type: ir.Type) -> Value:
    """A store that must be the last is replaced by its value."""
    stores = f.result_stores
    if stores and stores[-1][0].operands[0].type is type:
        store, block = stores[-1]
        is_last = _last_effect(f.code) is store
        if is_last or (len(stores) == 1 and block in _only_predecessors(f, f.block)):
            (f.block if is_last and f.block else block).instructions.remove(store)
            stores.pop()
            f.at = store.at
            return store.operands[0]
    f.result_is_read = True
    return f.load(type, place.pointer, place.align)


def _epilogue(f: Frame, function: Function, signature: abi.FunctionInfo) -> None:
    if f.cleanups:
        cleanups.pop_to(f, 0)
    _enter_exit_block(f)
    passing, type = signature.result, function.type.result
    if "noreturn" in function.attributes:
        f.unreachable()
    elif f.block and f.result and passing.kind is abi.Way.DIRECT:
        f.ret(_scalar_result(f, f.result, passing.type))
    elif f.result and passing.kind is abi.Way.COERCED:
        f.ret(coercion.load(f, f.result, f.types.memory(type), passing.type))
    else:
        f.ret(None)
    if f.unreachable_block and f.unreachable_block.users:
        f.place(f.unreachable_block)
        f.unreachable()
    if f.result and passing.kind is not abi.Way.INDIRECT and not f.result_stores and not f.result_is_read:
        code = (
            [*f.alloca_casts, *[i for block in f.function.blocks for i in block.instructions]]
            if abi.is_aggregate(type)
            else []
        )
        if not any(f.result.pointer in instruction.operands for instruction in code):
            f.allocas.pop(0)
    f.finish()


def forwarded(f: Frame) -> list[calls.Argument]:
    """This function's parameters, as the arguments of another with the same ones."""
    arguments: list[calls.Argument] = []
    for parameter in f.decl.parameters:
        place, type = f.locals[parameter], parameter.type
        if isinstance(type, t.ReferenceType):
            place = place.at(place.pointer)  # Clang tags no load here
        arguments.append((place if type.is_aggregate else memory.load(f, place, type), type))
    return arguments


def forward(f: Frame, target: Function, callee: Value, this: Value, variant: Variant | None = None) -> Value:
    """Calls a function with this one's arguments."""
    arguments, result = forwarded(f), f.result if target.type.result.is_aggregate else None
    this = f.in_space(this, ir.GENERIC)
    return calls.invoke(f, callee, target.type, target, this, arguments, result, variant=variant)


def return_forwarded(f: Frame, value: Value) -> None:
    if f.result and not f.decl.type.result.is_aggregate:
        statements.store_result(f, value)
    cleanups.jump(f, f.exit)


def _body(f: Frame, function: Function, variant: Variant) -> None:
    record = function.record
    if (target := function.forwards_to) and target.record:
        closure = f.private_for(target.record.type, "unused.capture")
        return_forwarded(f, forward(f, target, f.unit.function(target), closure.pointer))
    elif record and function.name == CONSTRUCTOR:
        structors.constructor(f, function, record, variant)
    elif record and function.name == DESTRUCTOR:
        structors.destructor(f, function, record, variant)
    elif record and function.is_defaulted and function.special in special_members.ASSIGNMENTS:
        structors.assignment(f, function, record)
    else:
        statements.function_body(f, function.body)
    if f.block and f.result:
        f.suspects.may_fall_off = True
        if not f.optimises:
            f.intrinsic("llvm.trap", ir.VOID, ())
        f.unreachable()


def _frame(unit: CodeGenModule, function: Function, value: m.Function) -> Frame:
    if not unit.options.debug_info:
        return Frame(unit, function, value)
    from hipfront.codegen.locations import LocatingFrame

    return LocatingFrame(unit, function, value)


def mark_defined(f: Frame, signature: abi.FunctionInfo) -> None:
    unit, function, value = f.unit, f.decl, f.function
    value.group = unit.module.attribute_group(
        attributes.of_definition(unit, function, signature, f.makes_progress)
    )
    linkage.apply(unit, function, value, defined=True)
    if isinstance(function.parent, Record):
        value.align = 2


def generate(
    unit: CodeGenModule,
    function: Function,
    variant: Variant,
    value: m.Function,
    body: Callable[[Frame], None],
) -> None:
    f, signature = _frame(unit, function, value), unit.signature(function, variant)
    definition, inlined_calls = Definition(f), len(unit.inlined_calls)
    unit.frames[value], unit.definitions[value] = f, definition
    f.place(Block("entry"))
    _prologue(f, function, signature)
    f.at_body()
    body(f)
    f.at_end_of(function.body)
    _epilogue(f, function, signature)
    mark_defined(f, signature)
    if written := function.attributes.get("aligned"):
        value.preferred_align = attribute_rules.integers(written)[0]
        value.align = max(value.align or 0, value.preferred_align)
    limits.note_stack(f, definition)
    if not unit.options.debug_info:
        del unit.frames[value]
    if unit.closer:
        unit.closer.offer(definition, len(unit.inlined_calls) > inlined_calls)


def define(unit: CodeGenModule, function: Function, variant: Variant, value: m.Function) -> None:
    generate(unit, function, variant, value, lambda f: _body(f, function, variant))
    if function.overrides:
        thunks.emit_for(unit, function, variant)
    if function.side == KERNEL:
        unit.kernels.append(function)
        if unit.options.names_kernel_arguments:
            value.argument_names = unit.module.node(*[parameter.name for parameter in function.parameters])
    if "used" in function.attributes:
        unit.used.append(value)
