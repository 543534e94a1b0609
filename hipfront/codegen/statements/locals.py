"""Local variables."""

from __future__ import annotations

from functools import partial
from typing import Final

from hipfront.codegen import constants, memory, variables
from hipfront.codegen.classes import classes
from hipfront.codegen.expressions import aggregates, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups, lifetimes
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import INBOUNDS
from hipfront.ir.values import Constant
from hipfront.sema.builtins import traits
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.expressions import constants as constant_rules
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Variable

_ALWAYS_COPIED: Final = 32  # up to this size, a constant that is not zero is copied from the module
_MOST_STORES: Final = 6  # after clearing a larger one


@recursive
def _copies_variable(value: x.Expr | None) -> bool:
    """Evaluation alone would not tell, if the class is empty."""
    if isinstance(value, x.InitList):
        return any(_copies_variable(item) for item in value.items)
    source = value.operand if isinstance(value, x.Load) and value.type.is_aggregate else None
    while isinstance(source, (x.Cast, x.Member)):
        source = source.operand
    return isinstance(source, x.VariableRef) and not source.type.qualifiers & t.CONST


def _constant(f: Frame, variable: Variable) -> Constant | None:
    """The initial value, where Clang would work it out while compiling."""
    type, record = variable.type, t.record_of(variable.type)
    if isinstance(type, t.ReferenceType):
        return None
    is_plain_aggregate = type.is_aggregate and (not record or traits.is_pod(f.s, record))
    if not (variable.is_constexpr or is_plain_aggregate or constant_rules.is_usable(f.s, variable)):
        return None
    initializer = variable.initializer
    if isinstance(initializer, x.Construct) and not initializer.constructor:
        return constants.null(f.unit, type)
    if isinstance(initializer, x.ArrayCopy) or (
        record and not variable.is_constexpr and _copies_variable(initializer)
    ):
        return None
    try:
        cell = variable.cell if variable.cell and variable.cell.known else None
        value = constants.in_memory(
            f.unit, (cell or constant_rules.evaluate_initializer(f.s, variable, strict=False)).value, type
        )
    except NotConstant:
        return None
    f.suspects.folded(initializer)
    return value


def _constant_referee(f: Frame, variable: Variable, type: t.ReferenceType) -> Place | None:
    return lvalues.constant_place(f, x.VariableRef(type.referee, variable.at, variable))


def _is_stored_whole(constant: c.Aggregate) -> bool:
    return isinstance(constant.type, ir.VectorType) and constant.type.element.size > 8


def _leaves(whole: Constant) -> list[Constant]:
    """The scalars in it, in no order."""
    leaves, pending = [], [whole]
    while pending:
        constant = pending.pop()
        if isinstance(constant, c.Aggregate) and not _is_stored_whole(constant):
            pending += constant.items
        else:
            leaves.append(constant)
    return leaves


def _store_count(constant: Constant) -> int:
    return len([leaf for leaf in _leaves(constant) if not isinstance(leaf, c.Filled) and not leaf.is_zero])


@recursive
def _store_leaves(f: Frame, constant: Constant, place: Place) -> None:
    type = constant.type
    if not isinstance(constant, c.Aggregate) or _is_stored_whole(constant):
        f.store(constant, place.pointer, place.align, place.volatile)
        return
    for index, item in enumerate(constant.items):
        if not isinstance(item, c.Filled) and not item.is_zero:
            pointer = f.element_pointer(type, place.pointer, (c.i32(0), c.i32(index)), INBOUNDS)
            _store_leaves(
                f,
                item,
                place.at(
                    pointer,
                    type.offsets[index] if isinstance(type, ir.StructType) else index * item.type.size,
                ),
            )


def _bytes(constant: Constant) -> set[int | None]:
    """The values that its defined bytes have; None stands for any that is not known."""
    if isinstance(constant, c.Aggregate):
        return {
            byte
            for item in (constant.items if _is_stored_whole(constant) else _leaves(constant))
            for byte in _bytes(item)
        }
    if isinstance(constant, (c.Int, c.Float)):
        bits = constant.value if isinstance(constant, c.Int) else constant.format.to_bits(constant.value)
        return set(bits.to_bytes(constant.type.store_size))
    return {0} if constant.is_zero else set() if c.is_undefined(constant) else {None}


def _store_constant(f: Frame, variable: Variable, constant: Constant, place: Place) -> None:
    size = constant.type.size
    if not size:
        return
    is_large = size > _ALWAYS_COPIED
    if constant.is_zero or (is_large and _store_count(constant) <= _MOST_STORES):
        memory.fill_bytes(f, place, 0, size)
        if isinstance(constant, c.Aggregate):
            _store_leaves(f, constant, place)
    elif is_large and len(values := _bytes(constant)) == 1 and (byte := values.pop()) is not None:
        memory.fill_bytes(f, place, byte, size)
    else:
        name = f"__const.{f.function.symbol}.{variable.name}"
        source = f.unit.copies[variable] = variables.private_constant(f.unit, name, constant, place.align)
        memory.copy_bytes(f, place, Place(source, place.align), size)


def _allocate(f: Frame, variable: Variable) -> Place:
    if variable.in_return_slot and f.result:
        pointer = f.result.pointer
        place = f.result.at(f.cast_in_entry(pointer))
        place.declared = True
        if variable.destructor:
            flag = f.moved_flags[variable] = f.stack(ir.I1, 1, "nrvo")
            f.current_block()
            f.store(c.FALSE, flag.pointer, 1)
        return place
    type = variable.type
    place = f.stack(f.types.memory(type), variables.alignment(f.unit, variable), variable.name or "unnamed")
    if type.qualifiers & t.VOLATILE:
        place.volatile = True
    if f.optimises:
        lifetimes.of_variable(f, variable, f.holding(place, type))
    return place


def _destroy(f: Frame, variable: Variable, place: Place, destructor: Function) -> None:
    flag = f.moved_flags.get(variable)
    if not flag:
        classes.destroy(f, place, variable.type, destructor)
        return
    unused, after = f.new_block("nrvo.unused"), f.new_block("nrvo.skipdtor")
    f.branch_if(f.load(ir.I1, flag.pointer, 1), after, unused)
    f.place(unused)
    classes.destroy(f, place, variable.type, destructor)
    f.place(after)


def declare(f: Frame, variable: Variable) -> None:
    if not variable.is_local:
        if variable.is_static:
            variables.declare(f.unit, variable)
        return
    place = f.locals[variable] = _allocate(f, variable)
    if variable.initializer and f.block:
        type = variable.type
        constant = _constant(f, variable) if type.is_aggregate or type.qualifiers & t.CONST else None
        if isinstance(type, t.ReferenceType) and (bound := _constant_referee(f, variable, type)):
            f.write(bound.pointer, place)
        elif type.is_scalar:
            memory.store(f, constant or scalars.value_of(f, variable.initializer), place, type=type)
        elif constant:
            _store_constant(f, variable, constant, place)
        else:
            aggregates.initialize(f, variable.initializer, place, type)
        if f.extended_cleanups:
            cleanups.activate_extended(f)
    if destructor := variable.destructor:
        cleanups.push(f, partial(_destroy, f, variable, place, destructor))
