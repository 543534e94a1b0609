"""Finding a kernel, and making its code. That is kept for later launches."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hipfront.codegen.module import Generated
from hipfront.ir import module as ir
from hipfront.ir.attributes import AttrKind
from hipfront.options import Options
from hipfront.simulate import writing
from hipfront.simulate.accesses import BulkAccess, Load
from hipfront.simulate.building import Known, ProgramBuilder, start_of
from hipfront.simulate.code import plain_type
from hipfront.simulate.flattening import Flattener
from hipfront.simulate.program import ObjectTable, Site, Storage, Timing
from hipfront.simulate.protocol import NativeCode, Space
from hipfront.simulate.sinking import sink_reads
from hipfront.source.integers import round_up
from hipfront.target.chips import target_for
from hipfront.target.denormals import flushes_f32
from hipfront.target.kernels import Kernel
from hipfront.tree.declarations import Variable
from hipfront.tree.spelling import qualified_name


class Variant(NamedTuple):
    """All that a kernel's code depends on."""

    symbol: str
    pointers: tuple[tuple[int, int], ...]  # the offset of each pointer argument, and the index of its array
    array_names: tuple[str, ...]
    checks: bool
    counts_accesses: bool


class Prepared(NamedTuple):
    key: bytes  # by which a worker knows the code
    code: NativeCode
    sites: Sequence[tuple[Site, object]]
    objects: list[Storage]
    arrays: list[Storage]
    launch_data: tuple[Storage, Storage, Storage]  # the arguments, the hidden ones and the dispatch packet
    variables: Mapping[str, Storage]  # by symbol
    shared_size: int  # without what the launch adds
    written: set[Storage]  # all that the kernel might change


def find_kernel(generated: Generated, name: str) -> Kernel:
    symbol = generated.symbols.get(name, name)
    found = [kernel for kernel in generated.kernels if kernel.symbol == symbol]
    found = found or [kernel for kernel in generated.kernels if kernel.name == name]
    found = found or [kernel for kernel in generated.kernels if kernel.name.partition("<")[0] == name]
    if len(found) == 1:
        return found[0]
    if found:
        raise ValueError(
            f"several kernels are named '{name}'; use a symbol: {', '.join(k.symbol for k in found)}"
        )
    names = ", ".join(dict.fromkeys(kernel.name for kernel in generated.kernels)) or "none"
    raise ValueError(f"no kernel is named '{name}'; this program has {names}")


def find_variable(generated: Generated, name: str) -> tuple[str, Variable]:
    for symbol, value in generated.module.globals.items():
        variable = generated.declaration(symbol) if isinstance(value, ir.GlobalVariable) else None
        is_wanted = variable and (
            symbol == generated.symbols.get(name, name) or qualified_name(variable) == name
        )
        if is_wanted and isinstance(variable, Variable):
            return symbol, variable
    raise ValueError(f"no device variable is named '{name}'")


def _written(builder: ProgramBuilder, arrays: list[Storage], arguments: list[Known]) -> set[Storage]:
    """A pointer whose object is not known may point into any that escapes or is among the arguments."""
    steps = [step for piece in builder.pieces for step in piece.steps]
    written = {step.target.storage for step in steps if step.target and step.target.storage}
    if any(isinstance(step, BulkAccess) or (step.target and not step.target.storage) for step in steps):
        reads = [step for step in steps if step.source and step.source.storage is builder.arguments]
        if builder.arguments.escapes or any(step.result not in arguments for step in reads):
            written.update(arrays)
        written.update(storage for storage in builder.table.objects if storage.escapes)
    return written.intersection(builder.table.objects)


def prepare(generated: Generated, options: Options, kernel: Kernel, variant: Variant) -> Prepared:
    def name_of(symbol: str) -> str:
        declaration = generated.declaration(symbol)
        return f"'{declaration.name}'" if declaration else "a constant"

    target, table = target_for(options), ObjectTable()
    arrays = [Storage(name, Space.GLOBAL, None) for name in variant.array_names]
    for array in arrays:
        table.number_of(array)
    builder = ProgramBuilder(
        target, table, variant.checks, variant.counts_accesses, flushes_f32(options, target)
    )
    function = generated.module.globals[kernel.symbol]
    assert isinstance(function, ir.Function)
    pointers, arguments = dict(variant.pointers), list[Known]()
    for value, argument in zip(function.args, kernel.arguments, strict=True):
        address = builder.advanced(start_of(builder.arguments), argument.offset)
        if value.attrs.get(AttrKind.BYREF):
            arguments.append(address)
        elif argument.offset in pointers:
            arguments.append(start_of(arrays[pointers[argument.offset]]))
        else:
            arguments.append(builder.result(Load(plain_type(value.type), address, Timing.ALONE)))
    flattener = Flattener(generated.module, options, builder, name_of)
    flattener.inline(function, arguments, None)
    if dynamic := flattener.symbols.dynamic_shared:
        dynamic.start = builder.shared_size = round_up(builder.shared_size, 16)
    if variant.checks:
        sink_reads(builder.pieces)
    code, module = writing.write(
        builder.pieces, table, list(builder.libraries), target.wave_size, variant.checks
    )
    launch_data = builder.arguments, builder.hidden_arguments, builder.dispatch_packet
    variables = {symbol.symbol: storage for symbol, storage in flattener.symbols.storages.items()}
    written = _written(builder, arrays, arguments)
    return Prepared(
        os.urandom(16),
        code,
        module.sites,
        table.objects,
        arrays,
        launch_data,
        variables,
        builder.shared_size,
        written,
    )
