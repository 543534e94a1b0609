"""Rules for the GPUs' builtins that a prototype cannot express.

A row's `check` field names one of `_CHECKS`. The check takes the call as it was written, converts its
arguments, and returns the expression that stands for the call.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from hipfront.sema.builtins import builtins
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import calls, constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.source.spelling import nearest
from hipfront.source.tokens import Token
from hipfront.target.builtins import Builtin
from hipfront.target.chips import chip_names
from hipfront.target.signature import TENSOR_MEMORY
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr, Literal
from hipfront.tree.spelling import quoted

_GLOBAL_SPACE: Final = 1
_SHARED_SPACE: Final = 3
_EXPORT_READY: Final = 2


class _WrittenCall(NamedTuple):
    at: Token
    builtin: Builtin
    arguments: Sequence[Expr]
    closing: Token


def _scalar(s: Sema, argument: Expr) -> Expr:
    value = conversions.rvalue(s, argument)
    if not conversions.is_number(value.type):
        message = f"used type {quoted(value.type)} where integer or floating point type is required"
        raise error_from(argument, message)
    return value


def _truncated(s: Sema, call: _WrittenCall, index: int) -> Expr:
    """Clang cuts these immediates to their parameter's width, so a flag is the low bit of its argument."""
    argument = call.arguments[index]
    value = builtins.argument_for(s, call.builtin, index, argument, call.at)
    if value.type is t.BOOL and conversions.is_integral(argument.type.unqualified):
        return Literal(t.BOOL, value.at, constants.integer(s, argument, "the flag") & 1)
    return value


def _any_scalar(s: Sema, call: _WrittenCall) -> Expr:
    builtin, count = call.builtin, int(call.builtin.check.split()[1])
    if len(call.arguments) > len(builtin.parameters):  # for Clang's words, which are "at most"
        calls.check_count(call.arguments, 0, len(builtin.parameters), call.closing)
    builtins.check_count(builtin, call.arguments, call.closing)
    values = [_scalar(s, argument) for argument in call.arguments[:count]]
    first, last = values[0].type, values[-1].type
    if first is not last and not (first.is_integer and last.is_integer and first.size == last.size):
        raise error_from(values[-1], f"arguments are of different types ({quoted(first)} vs {quoted(last)})")
    values += [_truncated(s, call, index) for index in range(count, len(call.arguments))]
    # Clang calls every result by the prototype's type, which is sound only for an integer of that size.
    declared = builtins.type_of(builtin.result, s.target.vendor)
    result = declared if last.size == declared.size and not last.is_float else last
    return BuiltinCall(result, call.at, builtin, values)


def _unconverted(s: Sema, call: _WrittenCall) -> Expr:
    """The pair of halves may be any vector of two 16-bit lanes that has the same meaning."""
    builtins.check_count(call.builtin, call.arguments, call.closing)
    pointer, value = (conversions.rvalue(s, argument) for argument in call.arguments)
    pair = builtins.type_of(call.builtin.result, s.target.vendor)
    assert isinstance(pair, t.VectorType)
    elements = (t.FLOAT16, t.FP16) if pair.element.is_float else (t.SHORT, t.USHORT, t.BFLOAT16)
    if isinstance(value.type, t.VectorType) and value.type.lanes == 2 and value.type.element in elements:
        value = x.Cast(pair, x.BITCAST, value)
    if isinstance(pointer.type, t.PointerType):
        pointee = pair.qualified(pointer.type.pointee.qualifiers & t.SPACE)
        pointer = conversions.pointer_cast(pointer, t.pointer_to(pointee))
    return builtins.by_prototype(s, call.at, call.builtin, [pointer, value], call.closing)


def _global_or_flat(s: Sema, call: _WrittenCall) -> Expr:
    result = builtins.by_prototype(s, *call)
    if _space_of(result.arguments[0]) > _GLOBAL_SPACE:
        raise error_from(result.arguments[0], "builtin requires a global or generic pointer")
    return result


def _space_of(pointer: Expr) -> int:
    type = t.decayed(pointer.type)
    return type.pointee.address_space if isinstance(type, t.PointerType) else 0


def _global_or_shared(s: Sema, call: _WrittenCall) -> Expr:
    result = builtins.by_prototype(s, *call)
    if _space_of(result.arguments[0]) not in (0, _GLOBAL_SPACE, _SHARED_SPACE):
        raise error_from(result.arguments[0], "builtin requires a global, shared or generic pointer")
    return result


def _tensor_memory(s: Sema, call: _WrittenCall) -> Expr:
    builtins.check_count(call.builtin, call.arguments, call.closing)
    if _space_of(call.arguments[0]) != TENSOR_MEMORY:
        error = error_from(call.arguments[0], "builtin requires a pointer to tensor memory")
        cast = f"(void __attribute__((address_space({TENSOR_MEMORY}))) *)"
        raise error.note(None, f"cast the integer address with {cast}")
    return builtins.by_prototype(s, *call)


def _optional_size(s: Sema, call: _WrittenCall) -> Expr:
    count = len(call.builtin.parameters)
    result = builtins.by_prototype(s, call.at, call.builtin, call.arguments[:count], call.closing)
    calls.check_count(call.arguments, count, count + 1, call.closing)
    result.arguments += [
        initialization.convert(s, size, t.INT, "a parameter") for size in call.arguments[count:]
    ]
    return result


def _wait_event(s: Sema, call: _WrittenCall) -> Expr:
    result = builtins.by_prototype(s, *call)
    mask = result.arguments[0]
    effective = (_EXPORT_READY,) if s.target.has("gfx12-insts") else (0, _EXPORT_READY)
    if builtins.number_of(mask) not in effective:
        warning = error_from(mask, "event mask has no effect for target")
        s.warn("amdgpu-wait-event-mask", warning.note(None, f"{_EXPORT_READY} waits for export_ready"))
    return result


def _low_half(s: Sema, call: _WrittenCall) -> Expr:
    """The builtin's purpose is to take half of a lane mask, so the narrowing counts as asked for."""
    result = builtins.by_prototype(s, *call)
    if isinstance(mask := result.arguments[0], x.Cast):
        mask.explicit = True
    return result


def _more_strings(s: Sema, call: _WrittenCall) -> Expr:
    result, count = builtins.by_prototype(s, *call), len(call.builtin.parameters)
    result.arguments[count:] = [builtins.string_argument(s, value) for value in result.arguments[count:]]
    return result


def _chip_name(s: Sema, call: _WrittenCall) -> Expr:
    builtins.check_count(call.builtin, call.arguments, call.closing)
    must_be = f"the argument to {call.builtin.name} must be"
    literal = builtins.string_argument(
        s, conversions.rvalue(s, call.arguments[0]), f"{must_be} a string literal"
    )
    name = builtins.text_of(literal)
    if name not in chip_names():
        error = error_from(literal, f"{must_be} a valid AMDGCN processor identifier; '{name}' is not valid")
        meant = nearest(name, chip_names())
        raise error.note(None, f"did you mean '{meant}'?") if meant else error
    return Literal(t.BOOL, call.at, int(name == s.target.chip.name))


def _builtin_name(s: Sema, call: _WrittenCall) -> Expr:
    name = builtins.text_of(conversions.rvalue(s, call.arguments[0]))
    has_it = builtins.has_builtin(s.target, name)
    if not has_it and not builtins.find(name, s.target):
        raise SourceError(
            call.arguments[0].at,
            f"the argument to {call.builtin.name} must be either a target agnostic builtin "
            f"or an AMDGCN target specific builtin; '{name}' is not valid",
        )
    return Literal(t.BOOL, call.at, int(has_it))


_CHECKS: Final[dict[str, Callable[[Sema, _WrittenCall], Expr]]] = {
    "any_scalar": _any_scalar,
    "unconverted": _unconverted,
    "global_or_flat": _global_or_flat,
    "global_or_shared": _global_or_shared,
    "tensor_memory": _tensor_memory,
    "optional_size": _optional_size,
    "wait_event": _wait_event,
    "low_half": _low_half,
    "more_strings": _more_strings,
    "chip_name": _chip_name,
    "builtin_name": _builtin_name,
}


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    return _CHECKS[builtin.check.split()[0]](s, _WrittenCall(at, builtin, arguments, closing))
