"""The numbers that tell a function's local classes and static variables apart in symbols.

Where other files can name them, the ABI counts them in source order. Otherwise Clang counts only those that
it mangles, in that order. It mangles a class's device member functions as soon as they are defined.
"""

from __future__ import annotations

from hipfront.codegen import linkage
from hipfront.sema.names import lookup
from hipfront.tree.declarations import DEVICE, Decl, Function, Record, Tag


def _has_device_member(record: Record) -> bool:
    return any(m.side & DEVICE and m.is_defined and not m.is_implicit for m in record.methods)


def _next_number(function: Function, entity: Decl) -> int:
    counts, group = function.counts, ("mangled", entity.name)
    if entity not in counts:
        counts[entity] = counts[group] = counts.get(group, -1) + 1
    return counts[entity]


def _in_mangling_order(function: Function, entity: Decl) -> int:
    if ("mangled", entity.name) not in function.counts:
        for other in function.family:
            if (
                isinstance(other, Record)
                and other.parent is function
                and other.name == entity.name
                and not (other.closure or other.typedef_name)
                and _has_device_member(other)
            ):
                _next_number(function, other)
    return _next_number(function, entity)


def discriminator(function: Function, entity: Decl) -> int:
    """Among the function's local entities of one name, from 0."""
    has_namesake = function.counts.get(
        lookup.tag_key(entity.name) if isinstance(entity, Tag) else entity.name
    )
    if has_namesake and linkage.is_private(entity):
        return _in_mangling_order(function, entity)
    return entity.discriminator


def private_unnamed_number(tag: Tag) -> int | None:
    """Of an unnamed local class or enum, unless other files can name it."""
    function = tag.parent
    return (
        _in_mangling_order(function, tag)
        if isinstance(function, Function) and linkage.is_private(tag)
        else None
    )
