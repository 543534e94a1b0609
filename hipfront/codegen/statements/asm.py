"""Inline assembly."""

from __future__ import annotations

from hipfront.codegen import memory, origins
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.constants import Value
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.statements import Asm, AsmOperand

_REGISTER_SIZES = (1, 2, 4, 8)  # of a class that is passed as an integer


class _Arguments:
    def __init__(self) -> None:
        self.values: list[Value] = []
        self.attributes: list[str] = []
        self.constraints: list[str] = []

    def add(self, value: Value, constraint: str, pointee: ir.Type | None = None) -> None:
        self.values.append(value)
        self.attributes.append(f"elementtype({pointee.text}) " if pointee else "")
        self.constraints.append("*" + constraint if pointee else constraint)


def _add_from_place(
    f: Frame, arguments: _Arguments, operand: AsmOperand, place: Place, constraint: str
) -> None:
    type = operand.value.type
    if (operand.register or not operand.memory) and type.is_scalar:
        arguments.add(memory.load(f, place, type), constraint)
    elif (operand.register or not operand.memory) and type.size in _REGISTER_SIZES:
        arguments.add(f.load(ir.int_type(8 * type.size), place.pointer, place.align), constraint)
    else:
        arguments.add(place.pointer, constraint, f.types.memory(type))


def _register_type(f: Frame, statement: Asm, index: int) -> ir.Type:
    """An output's type, or that of a larger input that is tied to it."""
    output = statement.outputs[index]
    tied = [operand.value.type for operand in statement.inputs if operand.tied_to == index]
    type = max((output.value.type, *tied), key=lambda type: type.size)
    if not type.is_aggregate:
        return f.types.memory(type)
    if type.size not in (*_REGISTER_SIZES, 16):
        raise SourceError(output.at, "impossible constraint in asm: cannot store value into a register")
    return ir.int_type(8 * type.size)


def _resized(f: Frame, value: Value, type: ir.Type) -> Value:
    if value.type is type:
        return value
    if type.is_floating and value.type.is_floating:
        return f.cast("fpext" if type.size > value.type.size else "fptrunc", value, type)
    if isinstance(value.type, ir.PointerType):
        value = f.cast("ptrtoint", value, ir.int_type(8 * value.type.size))
    if isinstance(type, ir.PointerType):
        return f.cast("inttoptr", f.int_cast(value, ir.int_type(8 * type.size), signed=False), type)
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
    result = ir.StructType(types) if len(types) > 1 else types[0] if types else ir.VOID
    text = (
        f"asm {'sideeffect ' * statement.volatile}{ir.quote(statement.template)}, "
        f"{ir.quote(','.join(constraints))}"
    )
    call = f.call(result, c.Constant(ir.PTR, text), [*arguments.values, *read_back.values])
    call.argument_attributes = [*arguments.attributes, *read_back.attributes]
    words = ["convergent", "nounwind"]
    if not (
        statement.volatile
        or "memory" in statement.clobbers
        or any(operand.memory for operand in statement.outputs)
    ):
        words.append(
            "memory(read)" if any(operand.memory for operand in statement.inputs) else "memory(none)"
        )
    call.attributes = f.module.attribute_group(tuple(words))
    call.attachments = f", !srcloc {f.module.node(f'i64 {statement.coord.offset}')}"
    values = [f.extract_value(call, index) for index in range(len(types))] if len(types) > 1 else [call]
    for value, (_, place, type) in zip(values, results, strict=False):
        _store_result(f, value, place, type)
    cleanups.pop_to(f, depth)
