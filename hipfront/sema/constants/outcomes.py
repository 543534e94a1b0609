"""Remembering what a call evaluated to. Libraries pass empty classes around, and call the same getters.

A call can see its caller's state only through its object and its arguments. If those are integers and empty
classes, the integers decide the result, unless the function does something with an address.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.values import Array, Outcome, Pointer, Union, Value, copied

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

_MOST_FOR_A_FUNCTION: Final = 256


def _holds_nothing(type: t.Type) -> bool:
    object = t.without_reference(type)
    return isinstance(object, t.RecordType) and object.record.is_empty


def _is_stateless(function: Function) -> bool:
    if function.is_stateless is None:
        function.is_stateless = (not function.record or function.record.is_empty) and all(
            t.representation(type).is_integer or _holds_nothing(type) for type in function.type.parameters
        )
    return function.is_stateless


def key_of(ev: Evaluator, function: Function, arguments: list[Value]) -> tuple[int, ...] | None:
    """None if the call may depend on more than this."""
    if not _is_stateless(function):
        return None
    key = [2 * ev.strict + ev.manifest]
    for argument in arguments:
        if isinstance(argument, int):
            key.append(argument)
        elif argument is None:
            return None
    return tuple(key)


def recall(ev: Evaluator, function: Function, key: tuple[int, ...]) -> Outcome | None:
    """It costs as much of each limit as it did the first time. Near a limit, the call has to run."""
    known = function.outcomes.get(key) if function.outcomes else None
    if known is None:
        return None
    steps, operations, depth = (
        ev.steps + known.steps,
        ev.operations + known.operations,
        ev.depth + known.depth,
    )
    if steps > ev.most_steps or operations > ev.most_operations or depth > ev.most_depth:
        return None
    ev.steps, ev.operations, ev.deepest = steps, operations, max(ev.deepest, depth)
    return known


def _holds_address(value: Value) -> bool:
    pending = [value]
    while pending:
        part = pending.pop()
        if isinstance(part, Pointer):
            return True
        if isinstance(part, list):
            pending.extend(part)
        elif isinstance(part, Array):
            pending.extend(part.items)
            pending.append(part.filler)
        elif isinstance(part, Union):
            pending.append(part.value)
    return False


def remember(function: Function, key: tuple[int, ...], outcome: Outcome) -> None:
    if function.outcomes is None:
        function.outcomes = {}
    if len(function.outcomes) < _MOST_FOR_A_FUNCTION and not _holds_address(outcome.result):
        outcome.result = copied(outcome.result)
        function.outcomes[key] = outcome
