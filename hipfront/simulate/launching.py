"""One launch: checking it, sending it to a worker, and taking back the arrays or the fault."""

from __future__ import annotations

import atexit
import math
import operator
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from hipfront.codegen.module import Generated
from hipfront.driver.collector import collector_pause
from hipfront.ir.module import GlobalVariable
from hipfront.ir.types import SHARED
from hipfront.options import OptimisationLevel, Options, PrintfKind
from hipfront.simulate import kernels, placement, printing, remote
from hipfront.simulate.arguments import Array, Packer, as_bytes, check_elements
from hipfront.simulate.outcomes import KernelFault, Simulation
from hipfront.simulate.program import Storage
from hipfront.simulate.protocol import LaunchReply, LaunchRequest, NativeCode, Size, packed
from hipfront.simulate.reports import Reporter
from hipfront.source.locations import locate
from hipfront.source.rendering import Diagnostic
from hipfront.source.stack import with_known_stack
from hipfront.source.tokens import Token
from hipfront.target.chips import target_for
from hipfront.target.denormals import f32_mode
from hipfront.target.kernels import Kernel
from hipfront.target.vendors import AMDGCN
from hipfront.tree.declarations import Function
from hipfront.workers.memory import SharedMemory
from hipfront.workers.pool import Pool, usable_cores
from hipfront.workers.process import Worker, WorkerError

_MOST_THREADS: Final = 1024
_IEEE_MODES: Final = ("ieee", "ieee,ieee")
_FLOAT_MODES: Final = (*_IEEE_MODES, "preserve-sign", "preserve-sign,preserve-sign")
_WIDE_SHARED_MEMORY: Final = 160 * 1024  # the chips that have this much have twice as many banks

_pool: Final = Pool(usable_cores(), "hipfront.simulate.worker", SharedMemory)
atexit.register(_pool.close)


class Launch(NamedTuple):
    kernel: str
    grid: int | Sequence[int]
    block: int | Sequence[int]
    args: Sequence[Any]
    shared_bytes: int
    check: bool
    variables: Mapping[str, Any]
    count_accesses: bool
    max_steps: int


class RefusalError(Exception):
    """The launch cannot be simulated, though the kernel may be right."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


def options_for(options: Options) -> Options:
    """Unoptimised IR has the source's own control flow and variables. This also lets a worker get ready."""
    _pool.prepare()
    return options._replace(
        optimisation=OptimisationLevel.O0, llvm_version=23, printf_kind=PrintfKind.HOSTCALL
    )


def _size(value: Any, name: str) -> Size:
    try:
        numbers = [operator.index(number) for number in (value if hasattr(value, "__len__") else [value])]
    except TypeError:
        numbers = []
    if not 1 <= len(numbers) <= 3:
        raise TypeError(f"{name} must be an integer, or a tuple of up to three; got {value!r}")
    x, y, z, *_ = *numbers, 1, 1
    return x, y, z


def _launch_mistake(kernel: Kernel, grid: Size, block: Size) -> str | None:
    least, most = kernel.block_sizes or (1, _MOST_THREADS)
    threads, most = math.prod(block), min(most, _MOST_THREADS)
    if min(*grid, *block) < 1:
        return f"a grid of {grid} and a block of {block}; every size must be at least 1"
    if not least <= threads <= most:
        return f"{threads} threads in a block; it was compiled for {least} to {most}"
    if any(blocks * size >> 32 for blocks, size in zip(grid, block, strict=True)) or math.prod(grid) >> 31:
        return f"a grid of {grid}, which has too many threads"
    return None


def _launch_fault(kernel: Kernel, at: Token, mistake: str) -> KernelFault:
    return KernelFault(
        [replace(locate("error", f"'{kernel.name}' is launched with {mistake}", at), flag="launch")]
    )


def _pack(kernel: Kernel, declaration: Function, values: Sequence[Any]) -> Packer:
    if not isinstance(values, (list, tuple)):
        raise TypeError(f"args must be a list, not {type(values).__name__}")
    if len(values) != len(kernel.arguments):
        wanted = ", ".join(f"{argument.type} {argument.name}".strip() for argument in kernel.arguments)
        raise TypeError(
            f"'{kernel.name}' takes {len(kernel.arguments)} arguments ({wanted}), not {len(values)}"
        )
    packer = Packer(max((argument.offset + argument.size for argument in kernel.arguments), default=0))
    for index, (argument, parameter) in enumerate(zip(kernel.arguments, declaration.parameters, strict=True)):
        packer.pack(values[index], parameter.type, argument.offset, argument.name or f"#{index + 1}")
    return packer


def _run_in(
    worker: Worker, code: NativeCode, request: LaunchRequest, placed: placement.Placement
) -> LaunchReply:
    """The kernel works on copies of the arrays, so a fault leaves the caller's as they were."""
    assert worker.memory
    handle, memory = worker.memory.reserve(placed.size)
    placed.copy_in(memory)
    while not (reply := worker.call(remote.run, request, handle)):
        worker.call(remote.load, request.key, code)
    worker.asked -= 1  # the pool retires a worker for what compiling leaks, and a launch leaks nothing
    if not reply.fault:
        placed.copy_out(memory)
    worker.memory.trim()
    return reply


class Simulator:
    """Launches the kernels of one compile."""

    def __init__(self, generated: Generated, options: Options) -> None:
        self.generated, self.options, self.target = generated, options, target_for(options)
        self._prepared: dict[kernels.Variant, kernels.Prepared] = {}

    def _unsupported_setting(self) -> str | None:
        if self.target.vendor is not AMDGCN:
            return "a kernel for one of NVIDIA's chips; compile it for one of AMD's"
        is_known = f32_mode(self.options, self.target) in _FLOAT_MODES
        if not is_known or (self.options.denormal_mode or "ieee") not in _IEEE_MODES:
            return "a kernel that flushes denormals other than as -fgpu-flush-denormals-to-zero does"
        return "a code object of version 4" if self.options.code_object_version == 4 else None

    def _prepare(self, kernel: Kernel, packer: Packer, launch: Launch) -> kernels.Prepared:
        names = tuple(array.name for array in packer.arrays)
        checks = bool(launch.check or launch.count_accesses)
        variant = kernels.Variant(
            kernel.symbol, tuple(packer.pointers.items()), names, checks, launch.count_accesses
        )
        if variant not in self._prepared:
            self._prepared[variant] = collector_pause.run(
                lambda: with_known_stack(
                    lambda: kernels.prepare(self.generated, self.options, kernel, variant)
                )
            )
        return self._prepared[variant]

    def _variables(self, prepared: kernels.Prepared, values: Mapping[str, Any]) -> dict[Storage, Array]:
        arrays = {}
        for name, value in values.items():
            symbol, variable = kernels.find_variable(self.generated, name)
            definition = self.generated.module.globals[symbol]
            if isinstance(definition, GlobalVariable) and definition.addrspace == SHARED:
                raise ValueError(f"'{name}' is in shared memory, which the host cannot reach")
            data, dtype = as_bytes(value, what := f"variable '{name}'")
            check_elements(variable.type, dtype, what)
            if data.size != variable.type.size:
                raise ValueError(f"{what} has {variable.type.size} bytes, not {data.size}")
            if symbol in prepared.variables:
                arrays[prepared.variables[symbol]] = Array(name, data)
        return arrays

    def run(self, launch: Launch) -> Simulation:
        kernel = kernels.find_kernel(self.generated, launch.kernel)
        declaration = self.generated.declaration(kernel.symbol)
        assert isinstance(declaration, Function)
        if setting := self._unsupported_setting():
            raise RefusalError(locate("error", f"cannot simulate {setting}", declaration.at))
        grid, block = _size(launch.grid, "grid"), _size(launch.block, "block")
        shared_bytes, max_steps = operator.index(launch.shared_bytes), operator.index(launch.max_steps)
        if shared_bytes < 0 or not 0 < max_steps < 1 << 63:
            raise ValueError("shared_bytes cannot be negative, and max_steps must be from 1 to 2**63 - 1")
        packer = _pack(kernel, declaration, launch.args)
        if mistake := _launch_mistake(kernel, grid, block):
            raise _launch_fault(kernel, declaration.at, mistake)
        prepared = self._prepare(kernel, packer, launch)
        shared_size, limit = prepared.shared_size + shared_bytes, self.target.lds_limit
        if shared_size > limit:
            mistake = f"{shared_size} bytes of shared memory; {self.target.cpu} has {limit}"
            raise _launch_fault(kernel, declaration.at, mistake)
        arrays = dict(zip(prepared.arrays, packer.arrays, strict=True)) | self._variables(
            prepared, launch.variables
        )
        data = bytes(packer.block), *placement.launch_data(grid, block, shared_bytes, shared_size)
        placed = placement.Placement(
            prepared, arrays, dict(zip(prepared.launch_data, data, strict=True)), shared_bytes
        )
        banks = (64 if limit >= _WIDE_SHARED_MEMORY else 32) if launch.count_accesses else 0
        request = LaunchRequest(
            prepared.key,
            grid,
            block,
            shared_size,
            packed(placed.objects),
            packed(placed.regions),
            max_steps,
            banks,
        )
        try:
            reply = _pool.lend(lambda worker: _run_in(worker, prepared.code, request, placed))
        except WorkerError as error:
            raise RefusalError(
                locate("error", f"the simulator failed: {error.message}", declaration.at)
            ) from None
        output = "".join(printing.messages(reply.log))
        sys.stdout.write(output)
        reporter = Reporter(request, prepared, placed.objects, declaration.at)
        if reply.fault:
            diagnostic = reporter.fault(reply.fault)
            raise KernelFault([diagnostic]) if diagnostic.flag else RefusalError(diagnostic)
        return Simulation(output, reporter.counts(reply.tallies))
