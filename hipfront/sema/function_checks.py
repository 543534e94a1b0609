"""What a function's declaration may not say."""

from __future__ import annotations

from ..source.diagnostics import SourceError
from ..tree import types as t
from ..tree.declarations import CONSTRUCTOR, KERNEL, Function, Record
from ..tree.spelling import quoted

_ONE_OR_TWO = dict.fromkeys(("+", "-", "*", "&", "++", "--"), (1, 2))
_OPERAND_COUNTS = {**_ONE_OR_TWO, **dict.fromkeys(("~", "!", "->"), (1,))}  # the others take two
_MEMBERS_ONLY = ("=", "[]", "()", "->")


def check(function: Function) -> None:
    if function.is_virtual and function.is_static:
        raise SourceError(function.at, "'virtual' can only appear on non-static member functions")
    record, types = function.record, function.type.parameters
    if function.name == CONSTRUCTOR and record and types == (record.type,) and not _is_instance(function):
        raise SourceError(function.at, "copy constructor must pass its first argument by reference")
    symbol = function.name.removeprefix("operator")
    if symbol != function.name and symbol[:1] in set("+-*/%^&|~!=<>,[("):
        _check_operator(function, symbol)


def _is_instance(function: Function) -> bool:
    """Whether the signature may be a template's with its arguments put in."""
    scope = function.parameter_scope
    return scope is not None and scope.outer is not function.record


def _check_operator(function: Function, symbol: str) -> None:
    name, types = function.name, [t.without_reference(type) for type in function.type.parameters]
    if not isinstance(function.parent, Record):
        if symbol in _MEMBERS_ONLY:
            raise SourceError(function.at, f"overloaded '{name}' must be a non-static member function")
        if not any(type.dependent or isinstance(type, t.RecordType | t.EnumType) for type in types):
            message = f"overloaded '{name}' must have at least one parameter of class or enumeration type"
            raise SourceError(function.at, message)
    elif not function.record:
        return
    count, allowed = len(types) + bool(function.record), _OPERAND_COUNTS.get(symbol, (2,))
    if count not in allowed and symbol != "()" and not any(p.is_pack for p in function.parameters):
        kinds = " or ".join(("unary", "binary")[n - 1] for n in allowed)
        has = f"has {count} parameter{'s' * (count != 1)}"
        raise SourceError(function.at, f"overloaded '{name}' must be a {kinds} operator ({has})")


def check_defaults(function: Function) -> None:
    """Only for a first declaration: a later one may rely on the defaults before it."""
    for before, parameter in zip(function.parameters, function.parameters[1:], strict=False):
        if before.default and not parameter.default and not parameter.is_pack:
            raise SourceError(parameter.at, f"missing default argument on parameter '{parameter.name}'")


def check_kernel(function: Function, side: int) -> None:
    type, at = function.type, function.at
    if side != KERNEL:
        raise SourceError(at, "a '__global__' function cannot also be '__host__' or '__device__'")
    if type.result is not t.VOID and not type.result.dependent:
        raise SourceError(at, f"kernel function type {quoted(type)} must have void return type")
    if function.record:
        message = f"kernel function '{function.name}' must be a free function or static member function"
        raise SourceError(at, message)
    if type.variadic:
        raise SourceError(at, "kernel function cannot be variadic")
