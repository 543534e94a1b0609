"""Reading regions, blocks and operations, in the custom syntax or the generic one."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from hipfront.ir.types import Type
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.attributes import read_attribute, read_dictionary
from hipfront.tools.mlir.constraints import I32_ARRAY
from hipfront.tools.mlir.operations import SEGMENTS, MLIRBlock, MLIRValue, Operation, Region, ValueUse
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.syntax import (
    group_sizes,
    read_attributes,
    read_custom,
    read_label,
    read_use,
    state_results,
    state_types,
)
from hipfront.tools.mlir.types import read_signature, read_type


def read_top_level(r: MLIRReader) -> Region:
    block = MLIRBlock(r.at)
    region = Region([block])
    while r.token:
        if r.is_at("!") or r.is_at("#"):
            _read_alias(r)
        else:
            _read_operation(r, region, block)
    return region


def _read_alias(r: MLIRReader) -> None:
    name = r.token
    if "." in name or name in r.type_aliases or name in r.attribute_aliases:
        raise r.error(f"'{name}' is already defined, or has a '.', which is reserved for dialects")
    r.take()
    r.expect("=")
    if name[0] == "!":
        r.type_aliases[name] = read_type(r)
    else:
        r.attribute_aliases[name] = read_attribute(r)


def read_region(r: MLIRReader, arguments: Sequence[ValueUse] = ()) -> Region:
    """`arguments` are those that the enclosing operation has named for the entry block."""
    region = Region()
    with r.nested():
        r.expect("{")
        if arguments and r.is_at("^"):
            raise r.error("invalid block name in region with named arguments")
        if arguments or not (r.is_at("^") or r.token == "}"):
            _start_block(region, r.at, arguments)
        while not r.accept("}"):
            if r.is_at("^"):
                _read_block_head(r, region)
            else:
                _read_operation(r, region, region.blocks[-1])
    return region


def read_argument(r: MLIRReader) -> ValueUse:
    argument = read_use(r)
    r.expect(":")
    argument.stated = read_type(r)
    r.skip_location()
    return argument


def _read_block_head(r: MLIRReader, region: Region) -> None:
    label = read_label(r)
    if label.name in region.labels:
        raise InputError(label.at, f"redefinition of block '{label.name}'")
    arguments = r.enclosed("(", read_argument) if r.token == "(" else []
    r.expect(":")
    region.labels[label.name] = _start_block(region, label.at, arguments)


def _start_block(region: Region, at: int, arguments: Sequence[ValueUse]) -> MLIRBlock:
    block = MLIRBlock(at)
    block.arguments = [_define(region, MLIRValue(use.name, use.at, block, use.stated)) for use in arguments]
    region.blocks.append(block)
    return block


def _define(region: Region, value: MLIRValue) -> MLIRValue:
    earlier = region.values.setdefault(value.name, value)
    if earlier is not value:
        error = InputError(value.at, f"redefinition of SSA value '{value.name}'")
        raise error.note(earlier.at, "previously defined here")
    return value


def _read_binding(r: MLIRReader) -> tuple[ValueUse, int]:
    """A name for one result, or for several."""
    use = read_use(r)
    count = r.integer() if r.accept(":") else 1
    if count < 1:
        raise InputError(use.at, "expected named operation to have at least 1 result")
    return use, count


def _read_operation(r: MLIRReader, region: Region, block: MLIRBlock) -> None:
    start, bindings = r.at, r.separated(_read_binding) if r.is_at("%") else []
    if bindings:
        r.expect("=")
    at, is_generic = r.at, r.is_at('"')
    name = r.string() if is_generic else r.word("operation name in quotes")
    op = Operation("builtin.module" if name == "module" else name, at, r.definition(at, name))
    if is_generic:
        _read_generic(r, op)
    else:
        read_custom(r, op)
    r.skip_location()
    types: list[Type | None] = [type for group in op.result_types.values() for type in group]
    op.results = [MLIRValue("", at, block, type) for type in types]
    bound = sum(count for _, count in bindings)
    if bindings and not types:
        raise InputError(start, "cannot name an operation with no results")
    if bindings and bound != len(types):
        raise InputError(start, f"operation defines {len(types)} results but was provided {bound} to bind")
    results = iter(op.results)
    for use, count in bindings:
        for index, value in enumerate(islice(results, count)):
            value.name, value.at = f"{use.name}#{index}" if index else use.name, use.at
            _define(region, value)
    block.operations.append(op)


def _read_generic(r: MLIRReader, op: Operation) -> None:
    uses = r.enclosed("(", read_use)
    if r.token == "[":
        op.successors = r.enclosed("[", read_label)
    if r.accept("<"):
        read_dictionary(r, op.written)
        r.expect(">")
    regions = r.enclosed("(", read_region) if r.token == "(" else []
    if len(regions) != op.definition.has_region:
        raise op.error("requires one region" if op.definition.has_region else "requires zero regions")
    if regions:
        op.region = regions[0]
    read_attributes(r, op)
    r.expect(":")
    at = r.at
    operands, results = read_signature(r)
    state_types(at, uses, operands)
    state_results(op, results)
    remaining = iter(uses)
    for group, size in zip(op.uses, _operand_sizes(op, len(uses)), strict=True):
        op.uses[group] = list(islice(remaining, size))


def _operand_sizes(op: Operation, count: int) -> list[int]:
    groups = list(op.definition.operands)
    if sum(group[-1] in "?*" for group in groups) < 2:
        return group_sizes(op, "operand", groups, count)
    sizes: list[int] | None = I32_ARRAY.convert(op.written.pop(SEGMENTS, True))
    if sizes is None or len(sizes) != len(groups):
        raise op.error(f"requires dense i32 array attribute '{SEGMENTS}' with {len(groups)} elements")
    if sum(sizes) != count:
        total = f"the total size ({sum(sizes)}) specified in attribute '{SEGMENTS}'"
        raise op.error(f"operand count ({count}) does not match with {total}")
    for group, size in zip(groups, sizes, strict=True):
        if size < (group[-1] not in "?*") or (size > 1 and group[-1] != "*"):
            raise op.error(f"operand group '{group.rstrip('?*')}' cannot have {size} elements")
    return sizes
