"""The initial values of variables with static storage.

Nothing runs on the device before a kernel does. So such a variable must start as a constant that points to
nothing on the host, or else have a constructor that does nothing.
"""

from __future__ import annotations

from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import DESTRUCTOR, HOST, Field, Function, Record, Variable
from hipfront.tree.kinds import MemorySpace
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import substatements
from hipfront.tree.values import Array, Cell, Pointer, Union, Value, blank

_SHARED_SPACE: Final = 3
_DYNAMIC: Final = (
    "dynamic initialization is not supported for "
    "__device__, __constant__, __shared__, and __managed__ variables"
)


def _constructors_of_parts(s: Sema, constructor: Function, record: Record) -> list[Function | None]:
    """None stands for a part that is given a value."""
    if constructor.side != HOST:
        return [special_members.constructor_of(value) for _, value in constructor.initializers]
    if any(field.initializer for field in record.fields):
        return [None]
    values = [initialization.default_initialize(s, part.type, constructor.at) for part in record.parts]
    return [special_members.constructor_of(value) for value in values if value]


def _destructors_of_parts(s: Sema, record: Record) -> list[Function]:
    parts = [part for part in record.parts if not (record.is_union and isinstance(part, Field))]
    classes = [inner for part in parts if (inner := t.record_of(part.type)) and not inner.dies_plainly]
    return [special_members.destructor(s, inner) for inner in classes]


def _does_nothing(s: Sema, outermost: Function) -> bool:
    """Whether it is what CUDA calls an empty constructor or destructor, as are those of its parts."""
    pending: list[Function | None] = [outermost]
    seen: set[Function] = set()
    while pending:
        function = pending.pop()
        if not function:
            return False
        if function in seen:
            continue
        seen.add(special_members.defined(s, function))
        record = function.record
        if function.body is None or substatements(function.body) or function.parameters or not record:
            return False
        # Host code is not parsed in full, so its tokens have to be just `{ }`.
        if record.is_dynamic or (function.side == HOST and len(function.tokens) > 2):
            return False
        is_destructor = function.name == DESTRUCTOR
        pending += (
            _destructors_of_parts(s, record) if is_destructor else _constructors_of_parts(s, function, record)
        )
    return True


def _pointed_to(value: Value) -> list[Variable]:
    """The variables whose addresses are in a value."""
    found, pending = [], [value]
    while pending:
        part = pending.pop()
        if isinstance(part, Pointer):
            if part.cell and isinstance(part.cell.origin, Variable):
                found.append(part.cell.origin)
        elif isinstance(part, Array):
            pending += [*part.items, part.filler]
        elif isinstance(part, Union):
            pending.append(part.value)
        elif isinstance(part, list):
            pending += part
    return found


def _host_variable_behind(s: Sema, variable: Variable) -> Variable | None:
    """A variable outside device memory to which its initial value points, perhaps through constants."""
    seen, pending = {variable}, [variable]
    while pending:
        holder = pending.pop()
        cell = initial_value(s, holder)
        if not cell:
            return holder
        for target in _pointed_to(cell.value):
            is_static_local = isinstance(target.parent, Function) and target.parent.side != HOST
            if target.space == MemorySpace.SHARED or not (
                target.space or is_static_local or _is_constant(s, target)
            ):
                return target
            if not (target.space or is_static_local or target in seen):
                seen.add(target)
                pending.append(target)
    return None


def _is_constant(s: Sema, variable: Variable) -> bool:
    if not variable.is_constexpr and not variable.type.qualifiers & t.CONST:
        return False
    constants.cell_of(s, variable)  # for the initialiser of a template's member
    return variable.initializer is not None or variable.initial is not None


def has_device_value(s: Sema, variable: Variable) -> bool:
    """Whether it starts as a constant that means something on the device."""
    return _host_variable_behind(s, variable) is None


def initial_value(s: Sema, variable: Variable) -> Cell | None:
    """None if it is not a constant."""
    if not variable.initial:
        try:
            known = variable.cell if variable.cell and variable.cell.known else None
            variable.initial = known or constants.evaluate_initializer(s, variable, strict=False)
        except NotConstant:
            return None
    return variable.initial


def _has_empty_constructor(s: Sema, variable: Variable) -> bool:
    value = variable.initializer
    if not value:
        return True
    constructor = special_members.constructor_of(value)
    return _does_nothing(s, constructor) if constructor else isinstance(value, x.Construct)


def _problem(s: Sema, variable: Variable) -> SourceError | None:
    error = SourceError(variable.at, _DYNAMIC)
    if variable.destructor and not _does_nothing(s, variable.destructor):
        return error
    if initial_value(s, variable):
        target = _host_variable_behind(s, variable) if variable.space else None
        return (
            error.note(target.at, f"the address of '{target.name}' is no constant there") if target else None
        )
    if _has_empty_constructor(s, variable):
        variable.initial = Cell(variable, variable.type, blank(variable.type, zero=True))
        return None
    if isinstance(variable.too_costly, NotConstant):
        error.message = f"the initial value of '{variable.name}' cannot be worked out while compiling"
        constants.because(error, variable.too_costly)
    return error


def check_initialization(s: Sema, variable: Variable) -> None:
    """Of a device variable or a static local."""
    if variable.space == MemorySpace.SHARED:
        destructor = variable.destructor
        if not _has_empty_constructor(s, variable) or (destructor and not _does_nothing(s, destructor)):
            raise SourceError(variable.at, "initialization is not supported for __shared__ variables")
        _check_size(s, variable)
    elif error := _problem(s, variable):
        if variable.space or not (s.function and s.function.function.side & HOST):
            raise error
        s.reject_on_device(error)


def _check_size(s: Sema, variable: Variable) -> None:
    largest = (1 << 8 * s.target.vendor.narrow_pointers.get(_SHARED_SPACE, 8)) - 1
    if variable.type.size > largest:
        limit = f"maximum allowed size of {largest:_} bytes".replace("_", "'")
        raise SourceError(
            variable.at, f"{quoted(variable.type)} is too large for the address space ({limit})"
        )
