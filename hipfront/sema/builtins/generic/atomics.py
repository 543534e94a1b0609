"""The atomic builtins. A row's parameter names say what each argument is for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Final

from hipfront.sema.builtins import traits
from hipfront.sema.builtins.generic import not_constant, operands
from hipfront.sema.context import Sema, error_from, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.target import atomics
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.types import PointerType, Type
from hipfront.tree.values import Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

_SIZES: Final = (1, 2, 4, 8, 16)
_LOCK_FREE_SIZES: Final = _SIZES[:-1]


def _is_integer_or_pointer(type: Type) -> bool:
    return conversions.is_integral(type) or isinstance(type, PointerType)


def _is_number_or_pointer(type: Type) -> bool:
    return type.is_float or _is_integer_or_pointer(type)


_SUPPORTED: Final = "integer, pointer or supported floating point type"
# The types that each kind of operation works on, and how an error says them.
_KINDS: Final[dict[str, tuple[Callable[[Type], bool], str]]] = {
    "any": (lambda type: True, ""),
    "scalar": (_is_number_or_pointer, _SUPPORTED),
    "additive": (_is_number_or_pointer, _SUPPORTED),
    "comparable": (_is_integer_or_pointer, "integer or pointer"),
    "number": (conversions.is_number, "integer or supported floating point type"),
    "integer": (conversions.is_integral, "integer"),
    "float": (lambda type: type.is_float, "floating point type"),
}


def by_name(call: BuiltinCall) -> dict[str, Expr]:
    return {p.name: argument for p, argument in zip(call.builtin.parameters, call.arguments, strict=False)}


def object_type(call: BuiltinCall) -> Type:
    """With its qualifiers."""
    return operands.pointee(call.arguments[0], "address argument to atomic builtin must be a pointer")


def is_hip(call: BuiltinCall) -> bool:
    return call.builtin.name.startswith("__hip_")


def scopes(call: BuiltinCall) -> Mapping[int, str]:
    return atomics.HIP_SCOPES if is_hip(call) else atomics.SCOPES


def allowed_orders(call: BuiltinCall) -> dict[int, atomics.Ordering]:
    refused = {"load": atomics.RELEASING, "store": atomics.ACQUIRING}.get(
        call.builtin.lowering.partition(".")[2], ()
    )
    return {number: order for number, order in atomics.ORDERS.items() if order not in refused}


def _wrong_object(pointer: Expr, wanted: str) -> SourceError:
    failure = f"address argument to atomic operation must be a pointer to {wanted}"
    return error_from(pointer, f"{failure} ({quoted(pointer.type)} invalid)")


def _check_object(s: Sema, call: BuiltinCall, kind: str) -> Type:
    pointer, type = call.arguments[0], object_type(call)
    accepts, wanted = _KINDS[kind]
    operands.require_complete(s, type, pointer)
    if type.qualifiers & t.CONST and call.builtin.lowering != "atomics.load":
        wanted = "non-const type"
    elif isinstance(type, t.RecordType) and not traits.is_trivially_copyable(s, type.record):
        wanted = "a trivially-copyable type"
    elif accepts(type.unqualified):
        if type.size not in _SIZES:
            raise unsupported(pointer.at, f"an atomic operation on {type.size} bytes is")
        return type.unqualified
    raise _wrong_object(pointer, wanted)


def _check_constants(s: Sema, call: BuiltinCall) -> None:
    named = by_name(call)
    failures = {number for number, order in atomics.ORDERS.items() if order not in atomics.RELEASING}
    for name, allowed in (("order", allowed_orders(call)), ("failure", failures), ("scope", scopes(call))):
        value = constants.try_value(s, named[name]) if name in named else None
        if not isinstance(value, int) or value in allowed:
            continue
        if name == "scope":
            raise error_from(named[name], "synchronization scope argument to atomic operation is invalid")
        which = "failure " if name == "failure" else "success " if "failure" in named else ""
        message = f"{which}memory order argument to atomic operation is invalid"
        s.warn("atomic-memory-ordering", error_from(named[name], message))


def _convert_values(s: Sema, call: BuiltinCall, type: Type, value_type: Type) -> None:
    """Converts each argument after the first that the row declares as `T` or as a pointer to one."""
    for index, parameter in enumerate(call.builtin.parameters[1:], 1):
        argument, target = call.arguments[index], value_type
        if parameter.type.scalar != "T":
            continue
        if parameter.type.pointer:
            space = (
                argument.type.pointee.qualifiers & t.SPACE if isinstance(argument.type, PointerType) else 0
            )
            target = t.pointer_to(type.qualified(space))
        call.arguments[index] = initialization.convert(s, argument, target, "a parameter")
    if call.builtin.result.scalar == "T":
        call.type = type


def access(s: Sema, call: BuiltinCall, kind: str) -> None:
    type = _check_object(s, call, kind)
    moves_pointer = kind == "additive" and isinstance(type, PointerType)
    if moves_pointer and is_hip(call) and isinstance(type, PointerType):
        operands.require_complete(s, type.pointee, call.arguments[0])
    _convert_values(s, call, type, t.PTRDIFF if moves_pointer else type)
    _check_constants(s, call)


def flag(s: Sema, call: BuiltinCall) -> None:
    """Any pointer is taken as one to a byte."""
    type = object_type(call)
    if type.qualifiers & t.CONST:
        raise _wrong_object(call.arguments[0], "non-const type")
    call.arguments[0] = conversions.pointer_cast(
        call.arguments[0], t.pointer_to(t.CHAR.qualified(type.qualifiers & t.QUALIFIERS))
    )
    _check_constants(s, call)


def sync(s: Sema, call: BuiltinCall) -> None:
    pointer, type = call.arguments[0], object_type(call)
    if not _is_integer_or_pointer(type):
        failure = "must be a pointer to integer or pointer"
    elif type.qualifiers & t.CONST:
        failure = "cannot be const-qualified"
    else:
        _convert_values(s, call, type.unqualified, type.unqualified)
        del call.arguments[len(call.builtin.parameters) :]
        return
    raise error_from(
        pointer, f"address argument to atomic builtin {failure} ({quoted(pointer.type)} invalid)"
    )


def _is_aligned_for(ev: Evaluator, pointer: Expr, size: int) -> bool:
    """A null pointer stands for an object of the usual alignment."""
    address = constants.try_value(ev.s, pointer)
    if isinstance(address, Pointer) and not address.cell:
        return address.offset % size == 0
    type = operands.original_pointee(pointer)
    return type.align >= size


def lock_free(ev: Evaluator, call: BuiltinCall, otherwise: str = "") -> Value:
    size = operands.integer(ev, call.arguments[0])
    if size in _LOCK_FREE_SIZES and _is_aligned_for(ev, call.arguments[1], size):
        return 1
    if not otherwise:
        raise not_constant(call)
    return int(otherwise)
