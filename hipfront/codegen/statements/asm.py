"""Inline assembly."""

from __future__ import annotations

from typing import Final

from hipfront.codegen import memory, origins
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups
from hipfront.ir import attributes as attrs
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import NO_ATTRS, AttrKind, AttrSet, MemoryEffect
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import Op
from hipfront.ir.values import Value
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.statements import Asm, AsmOperand

_REGISTER_SIZES: Final = (1, 2, 4, 8)  # of a class that is passed as an integer
_RESULT_SIZES: Final = (1, 2, 4, 8, 16)


class _Arguments:
    def __init__(self) -> None:
        self.values: list[Value] = []
        self.attributes: list[AttrSet] = []
        self.constraints: list[str] = []

    def add(self, value: Value, constraint: str, pointee: ir.Type | None = None) -> None:
        self.values.append(value)
        self.attributes.append(AttrSet([attrs.typed(AttrKind.ELEMENTTYPE, pointee)]) if pointee else NO_ATTRS)
        self.constraints.append("*" + constraint if pointee else constraint)


def _add_from_place(
    f: Frame, arguments: _Arguments, operand: AsmOperand, place: Place, constraint: str
) -> None:
    type = operand.value.type
    if (operand.register or not operand.memory) and type.is_scalar:
        arguments.add(memory.load(f, place, type), constraint)
    elif (operand.register or not operand.memory) and type.size in _REGISTER_SIZES:
        arguments.add(f.load(f.types.integer(8 * type.size), place.pointer, place.align), constraint)
    else:
        arguments.add(place.pointer, constraint, f.types.memory(type))


def _register_type(f: Frame, statement: Asm, index: int) -> ir.Type:
    """An output's type, or that of a larger input that is tied to it."""
    output = statement.outputs[index]
    tied = [operand.value.type for operand in statement.inputs if operand.tied_to == index]
    type = max((output.value.type, *tied), key=lambda type: type.size)
    if not type.is_aggregate:
        return f.types.memory(type)
    if type.size not in _RESULT_SIZES:
        raise SourceError(output.at, "impossible constraint in asm: cannot store value into a register")
    return f.types.integer(8 * type.size)


def _resized(f: Frame, value: Value, type: ir.Type) -> Value:
    if value.type is type:
        return value
    if type.is_floating and value.type.is_floating:
        return f.cast(Op.FPEXT if type.size > value.type.size else Op.FPTRUNC, value, type)
    if isinstance(value.type, ir.PointerType):
        value = f.cast(Op.PTRTOINT, value, f.types.address_integer(value.type))
    if isinstance(type, ir.PointerType):
        return f.cast(Op.INTTOPTR, f.int_cast(value, f.types.address_integer(type), signed=False), type)
    return f.int_cast(value, type, signed=False)


def _add_input(f: Frame, statement: Asm, arguments: _Arguments, operand: AsmOperand) -> None:
    if operand.value.category:
        _add_from_place(f, arguments, operand, lvalues.place_of(f, operand.value), operand.constraint)
        return
    value = scalars.value_of(f, operand.value)
    if (
        operand.tied_to is not None
        and statement.outputs[operand.tied_to].value.type.size > operand.value.type.size
    ):
        value = _resized(f, value, _register_type(f, statement, operand.tied_to))
    arguments.add(value, operand.constraint)


def _store_result(f: Frame, value: Value, place: Place, type: t.Type) -> None:
    if type.is_aggregate:
        f.store(value, place.pointer, place.align, place.volatile)
    else:
        memory.store(f, _resized(f, value, f.types.memory(type)), place)


def emit(f: Frame, statement: Asm) -> None:
    f.unit.machine.check_asm(f, statement)
    if statement.template.strip():
        origins.note_call(f, origins.INLINE_ASM, statement.coord)
    arguments, read_back = _Arguments(), _Arguments()
    results: list[tuple[ir.Type, Place, t.Type]] = []
    constraints, depth = [], len(f.cleanups)
    for index, operand in enumerate(statement.outputs):
        place = lvalues.place_of(f, operand.value)
        if operand.memory:
            arguments.add(place.pointer, operand.constraint, f.types.memory(operand.value.type))
            constraints.append("=" + arguments.constraints.pop())
        else:
            results.append((_register_type(f, statement, index), place, operand.value.type))
            constraints.append("=" + operand.constraint)
        if operand.read_write:
            _add_from_place(
                f, read_back, operand, place, str(index) if operand.register else operand.constraint
            )
    for operand in statement.inputs:
        _add_input(f, statement, arguments, operand)
    constraints += [
        *arguments.constraints,
        *read_back.constraints,
        *[f"~{{{name}}}" for name in statement.clobbers],
    ]
    types = [type for type, _, _ in results]
    result = ir.literal_struct(types) if len(types) > 1 else types[0] if types else ir.VOID
    code = c.InlineAsm(statement.template, ",".join(constraints), statement.volatile)
    code.lines = statement.lines
    call = f.call(result, code, [*arguments.values, *read_back.values])
    call.argument_attrs = tuple(arguments.attributes + read_back.attributes)
    promises = [attrs.CONVERGENT, attrs.NOUNWIND]
    may_write = (
        statement.volatile or "memory" in statement.clobbers or any(o.memory for o in statement.outputs)
    )
    if not may_write:
        reads = any(operand.memory for operand in statement.inputs)
        promises.append(attrs.memory(MemoryEffect.READ if reads else MemoryEffect.NONE))
    call.group = f.module.attribute_group(tuple(promises))
    call.attach(MetadataKind.SRCLOC, f.module.node(c.i64(statement.coord.offset)))
    values = [f.extract_value(call, index) for index in range(len(types))] if len(types) > 1 else [call]
    for value, (_, place, type) in zip(values, results, strict=False):
        _store_result(f, value, place, type)
    cleanups.pop_to(f, depth)
