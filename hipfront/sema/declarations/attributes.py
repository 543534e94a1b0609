"""Which attributes are honoured, and those that make types or set alignments."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Final

from hipfront.sema.context import Sema, error_from, unsupported
from hipfront.sema.declarations import attribute_checks, attribute_names, visibility
from hipfront.sema.expressions import constants, conversions, literals, vectors
from hipfront.source.diagnostics import SourceError
from hipfront.tree import types as t
from hipfront.tree.declarations import Attribute, Decl, Variable
from hipfront.tree.expressions import Expr, Literal, StringLiteral
from hipfront.tree.types import Type

_ANY: Final = range(1 << 8)
_NONE, _ONE = range(1), range(1, 2)
_LARGEST_ALIGNMENT: Final = 1 << 32
_LARGEST_ADDRESS_SPACE: Final = 8388581
_LARGEST_CLUSTER: Final = 16
DEFAULT_ALIGNMENT: Final = 16

OF_TYPES: Final = frozenset(("ext_vector_type", "vector_size", "address_space"))
WITH_INTEGERS: Final = {
    "amdgpu_flat_work_group_size": range(2, 3),
    "amdgpu_waves_per_eu": range(1, 3),
    "amdgpu_num_sgpr": _ONE,
    "amdgpu_num_vgpr": _ONE,
    "amdgpu_max_num_work_groups": range(1, 4),
    "launch_bounds": range(1, 4),  # NVIDIA's: checked, but without effect on AMD's chips
    "cluster_dims": range(1, 4),
    "nonnull": _ANY,
    "alloc_size": range(1, 3),
    "alloc_align": _ONE,
    "assume_aligned": range(1, 3),
}
_OF_REFERENCES: Final = frozenset(("device_builtin_texture_type", "device_builtin_surface_type"))
_CLUSTER_SHAPES: Final = frozenset(("cluster_dims", "no_cluster"))
_OF_LAUNCHES: Final = _CLUSTER_SHAPES | {"grid_constant"}
_CHECKED: Final = _OF_LAUNCHES | attribute_names.REFUSED_ON_USE | attribute_names.CHECKED
WITH_STRINGS: Final = frozenset(("visibility", "type_visibility", "section", "target", "abi_tag"))
_FLAGS: Final = """device host global shared constant packed noinline always_inline flatten used retain weak
    const pure noreturn cold hot convergent noconvergent noduplicate optnone no_unique_address likely unlikely
    overloadable internal_linkage returns_nonnull nomerge maybe_undef grid_constant no_cluster
    managed malloc leaf nodebug minsize noescape loader_uninitialized device_builtin_texture_type
    device_builtin_surface_type"""
# How many arguments each honoured attribute takes.
ARITY: Final[Mapping[str, range]] = {
    **dict.fromkeys(_FLAGS.split(), _NONE),
    **dict.fromkeys(OF_TYPES | WITH_STRINGS, _ONE),
    **WITH_INTEGERS,
    "aligned": range(2),
    "alignas": _ONE,
    "assume": _ONE,
    "abi_tag": _ANY,
}


def apply_to_type(s: Sema, type: Type, attributes: Sequence[Attribute]) -> Type:
    for name, at, arguments in attributes:
        if name not in OF_TYPES:
            continue
        argument = arguments[0]
        assert isinstance(argument, Expr)
        if name != "address_space":
            type = vectors.vector_type(s, type, argument, name == "ext_vector_type", at)
            continue
        if argument.type.dependent:
            raise unsupported(at, "an address space that depends on a parameter of a function template is")
        space = constants.integer(s, argument, "address space")
        if not 0 <= space <= _LARGEST_ADDRESS_SPACE:
            raise SourceError(at, "address space is negative" if space < 0 else "address space is too large")
        if type.qualifiers & t.SPACE and type.address_space != space:
            raise SourceError(at, "multiple address spaces specified for type")
        type = type.qualified(t.space_qualifier(space, s.target.vendor))
    return type


def alignment(s: Sema, attributes: Sequence[Attribute]) -> int:
    """The strictest that is asked for, or 0."""
    strictest = 0
    for name, at, arguments in attributes:
        if name not in ("aligned", "alignas"):
            continue
        argument = arguments[0] if arguments else None
        if isinstance(argument, Type):
            conversions.require_complete(
                s, argument, at, "invalid application of 'alignof' to an incomplete type"
            )
            value = argument.align
        elif isinstance(argument, Expr):
            value = 1 if argument.type.dependent else constants.integer(s, argument, "alignment")
        else:
            value = DEFAULT_ALIGNMENT
        if (value & value - 1 or value <= 0 or value > _LARGEST_ALIGNMENT) and (value or name == "aligned"):
            raise SourceError(at, "requested alignment is not a power of 2")
        strictest = max(strictest, value)
    return strictest


def _evaluated(s: Sema, decl: Decl, attribute: Attribute) -> Attribute:
    name, at, arguments = attribute
    values = [argument for argument in arguments if isinstance(argument, Expr)]
    if name in WITH_STRINGS and not all(isinstance(value, StringLiteral) for value in values):
        raise SourceError(at, f"expected string literal as argument of '{name}' attribute")
    if name.endswith("visibility") and text(attribute) not in ("default", "hidden", "protected", "internal"):
        raise SourceError(at, f"unknown visibility '{text(attribute)}'")
    if name not in WITH_INTEGERS or any(value.type.dependent for value in values):
        return attribute
    numbers = [constants.integer(s, value, f"an argument of '{name}'") for value in values]
    for index, number in enumerate(numbers):
        if number < 0 and name == "launch_bounds":
            message = f"'{name}' attribute parameter {index} is negative and will be ignored"
            s.warn("cuda-compat", error_from(values[index], message))
            numbers[index] = 0
    if not all(0 <= number <= t.UINT.max for number in numbers):
        raise SourceError(at, f"'{name}' attribute requires a non-negative 32-bit integer constant")
    if name in ("amdgpu_flat_work_group_size", "amdgpu_waves_per_eu") and len(numbers) == 2:
        low, high = numbers
        if not low and high:
            raise SourceError(at, f"'{name}' attribute argument is invalid: max must be 0 since min is 0")
        if low > high and (high or name == "amdgpu_flat_work_group_size"):
            raise SourceError(at, f"'{name}' attribute argument is invalid: min must not be greater than max")
    return Attribute(name, at, [Literal(t.UINT, at, number) for number in numbers])


def _check_launch(s: Sema, decl: Decl, attribute: Attribute) -> None:
    name, at, _ = attribute
    if name == "grid_constant":
        if not isinstance(decl, Variable) or not decl.is_parameter:
            raise SourceError(at, "'grid_constant' attribute only applies to parameters")
        if not decl.type.dependent and not decl.type.qualifiers & t.CONST:
            raise SourceError(at, "__grid_constant__ is only allowed on const-qualified kernel parameters")
    elif not s.target.has(s.target.vendor.cluster_feature):
        raise SourceError(at, f"'{name}' is not supported for this GPU architecture")
    elif _CLUSTER_SHAPES.issubset(decl.attributes):
        raise SourceError(at, "'cluster_dims' and 'no_cluster' attributes are not compatible")
    elif max(sizes := integers(attribute), default=0) >= _LARGEST_CLUSTER:
        raise SourceError(at, f"each dimension of a cluster must be less than {_LARGEST_CLUSTER}")
    elif (blocks := math.prod(sizes)) > _LARGEST_CLUSTER:
        message = f"cluster does not support more than {_LARGEST_CLUSTER} thread blocks; {blocks} provided"
        raise SourceError(at, message)


def attach(s: Sema, decl: Decl, attributes: Sequence[Attribute]) -> None:
    if attributes:
        own = {a.name: _evaluated(s, decl, a) if a.arguments else a for a in attributes}
        decl.attributes = {**decl.attributes, **own}
        if not _CHECKED.isdisjoint(own):
            for name, attribute in own.items():
                if name in _OF_LAUNCHES:
                    _check_launch(s, decl, attribute)
                elif name in _CHECKED:
                    attribute_checks.check(s, decl, attribute, attributes)
    if s.has_visibility and "visibility" not in decl.attributes:
        visibility.inherit(s, decl)


def is_texture_or_surface(type: Type) -> bool:
    """A variable of such a class is on the device, where the host's runtime fills it in."""
    return isinstance(type, t.RecordType) and not _OF_REFERENCES.isdisjoint(type.record.attributes)


def integers(attribute: Attribute) -> list[int]:
    return [int(argument.value) for argument in attribute.arguments if isinstance(argument, Literal)]


def text(attribute: Attribute) -> str:
    literal = attribute.arguments[0]
    assert isinstance(literal, StringLiteral)
    return literals.text_of(literal)
