"""What some attributes ask of the declaration that they are written on."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.declarations import attribute_names, attributes
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import Attribute, Decl, Function, Record, Variable
from hipfront.tree.expressions import Literal
from hipfront.tree.templates import Template


def _refusal(attribute: Attribute) -> SourceError:
    return unsupported(attribute.at, f"attribute '{attribute.name}' is")


def refuse_unsupported(decl: Decl) -> None:
    """Device code needs this function or variable."""
    for name in decl.attributes:
        if name in attribute_names.REFUSED_ON_USE:
            raise _refusal(decl.attributes[name])


def named_parameters(function: Function, attribute: Attribute) -> list[int]:
    """The indices of the parameters that an attribute numbers from 1, which may be `this`."""
    return [number - (2 if function.record else 1) for number in attributes.integers(attribute)]


def _check_allocation(function: Function, attribute: Attribute) -> None:
    name, types = attribute.name, function.type.parameters
    if function.type.dependent:
        return
    for position, index in enumerate(named_parameters(function, attribute), 1):
        if not 0 <= index < len(types):
            raise SourceError(attribute.at, f"'{name}' attribute parameter {position} is out of bounds")
        if not t.representation(types[index]).is_integer:
            message = f"'{name}' attribute argument may only refer to a function parameter of integer type"
            raise SourceError(attribute.at, message)


def check(s: Sema, decl: Decl, attribute: Attribute, written: Sequence[Attribute]) -> None:
    name, at = attribute.name, attribute.at
    if name in attribute_names.OF_CLASSES and isinstance(decl, (Record, Template)):
        if isinstance(decl, Record):
            decl.unmodelled = _refusal(attribute)
    elif name in attribute_names.REFUSED_ON_USE:
        is_local = isinstance(decl, Variable) and (decl.is_parameter or isinstance(decl.parent, Function))
        is_root = name in attribute_names.OF_ROOTS and not {"device", "global", "constant"}.isdisjoint(
            decl.attributes
        )
        if is_root or is_local or not isinstance(decl, (Function, Variable)):
            raise _refusal(attribute)
    elif name == "assume":
        raise SourceError(at, "'assume' attribute cannot be applied to a declaration")
    elif name == "abi_tag":
        if not attribute.arguments:
            raise SourceError(at, "'abi_tag' attribute takes at least 1 argument")
        s.has_abi_tags = True
    elif name in ("visibility", "type_visibility"):
        s.has_visibility = True
    elif not isinstance(decl, Function):
        return
    elif name == "aligned":
        strictest = Literal(t.SIZE, at, attributes.alignment(s, written))
        decl.attributes = {**decl.attributes, name: Attribute(name, at, [strictest])}
    elif name != "assume_aligned":
        _check_allocation(decl, attribute)
    elif (numbers := attributes.integers(attribute)) and numbers[0].bit_count() != 1:
        raise SourceError(at, "requested alignment is not a power of 2")
