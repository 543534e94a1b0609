"""The elementwise and reducing builtins, and shuffles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.sema.builtins.generic import not_constant, operands
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.spelling import quoted
from hipfront.tree.types import VectorType
from hipfront.tree.values import Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def _lanes_of(s: Sema, call: BuiltinCall, index: int, kind: str) -> t.Type:
    """Requires a number or a vector of one kind. Integers are not promoted."""
    if call.arguments[index].type.is_float:
        call.arguments[index] = conversions.promoted(s, call.arguments[index])
    type = call.arguments[index].type
    accepts, name = operands.KINDS[kind]
    if not accepts(type.element if isinstance(type, VectorType) else type):
        wanted = f"a vector, {name} type" if kind == "number" else f"a scalar or vector of {name} types"
        raise operands.wrong_type(call, index, wanted)
    return type


def elementwise(s: Sema, call: BuiltinCall, kind: str) -> None:
    call.type = _lanes_of(s, call, 0, kind)
    for index in range(1, len(call.arguments)):
        type = _lanes_of(s, call, index, kind)
        if type.canonical is not call.type.canonical and not conversions.are_compatible_vectors(
            type, call.type
        ):
            pair = f"{quoted(call.type)} vs {quoted(type)}"
            raise error_from(call.arguments[index], f"arguments are of different types ({pair})")


def scaled(s: Sema, call: BuiltinCall) -> None:
    """A floating-point value and an integer, lane for lane."""
    call.type, exponent = _lanes_of(s, call, 0, "float"), _lanes_of(s, call, 1, "integer")
    if len({type.lanes if isinstance(type, VectorType) else 0 for type in (call.type, exponent)}) > 1:
        pair = f"{quoted(call.type)} and {quoted(exponent)}"
        raise error_from(
            call.arguments[0], f"vector operands do not have the same number of elements ({pair})"
        )


def reduction(s: Sema, call: BuiltinCall, kind: str) -> None:
    """A second argument is the value to start from."""
    type = call.arguments[0].type
    accepts, name = operands.KINDS[kind]
    if not isinstance(type, VectorType) or not accepts(type.element):
        raise operands.wrong_type(
            call, 0, "a vector type" if kind == "number" else f"a vector of {name} types"
        )
    call.type = type.element
    call.arguments[1:] = [
        initialization.convert(s, start, call.type, "a parameter") for start in call.arguments[1:]
    ]


def shuffle(s: Sema, call: BuiltinCall) -> None:
    """Two vectors and constant indices, or a vector and a vector of indices."""
    left, right = (argument.type for argument in call.arguments[:2])
    both = f"first two arguments to '{call.builtin.name}' must"
    if not isinstance(left, VectorType) or not isinstance(right, VectorType):
        raise SourceError(call.at, f"{both} be vectors")
    count = len(call.arguments) - 2
    if not (
        left.canonical is right.canonical if count else right.element.is_integer and right.lanes == left.lanes
    ):
        raise SourceError(call.at, f"{both} have the same type")
    call.type = left if count in (0, left.lanes) else t.vector_of(left.element, count, left.ext)
    for position, index in enumerate(call.arguments[2:], 2):
        if not conversions.is_integral(index.type) or constants.try_value(s, index, strict=True) is None:
            raise error_from(index, "index for __builtin_shufflevector must be a constant integer")
        if not -1 <= operands.constant(s, call, position) < 2 * left.lanes:
            raise error_from(
                index,
                "index for __builtin_shufflevector must be less than the total number of vector elements",
            )


def shuffled(ev: Evaluator, call: BuiltinCall) -> Value:
    left, right, *indices = map(ev.value, call.arguments)
    if not indices:
        raise not_constant(call)
    if -1 in indices:
        raise NotConstant(call.at, "an index of -1 is not permitted in a constant expression")
    assert isinstance(left, list) and isinstance(right, list)
    return [(left + right)[index] for index in indices if isinstance(index, int)]
