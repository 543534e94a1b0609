"""The worker's side: compiling for this CPU, and running a launch. Only a worker imports this."""

import ctypes
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Final, NamedTuple

from llvmlite import binding

from hipfront.simulate.protocol import (
    FaultRecord,
    LaunchReply,
    LaunchRequest,
    NativeCode,
    Space,
    Tally,
)
from hipfront.workers.memory import Handle, attach

_ENTRY: Final = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_FLUSHING_FEATURES: Final = ("avx512bf16", "avxneconvert")  # their conversions to bfloat drop denormals
_MOST_KERNELS: Final = 32


class _Kernel(NamedTuple):
    code: NativeCode
    engine: binding.ExecutionEngine
    runtime: binding.ExecutionEngine
    rows: "array[int]"


_kernels: Final[dict[bytes, _Kernel]] = {}  # the last to be used comes last

binding.initialize_native_target()
binding.initialize_native_asmprinter()


def tidy() -> None:
    """Compiled code is kept for later launches."""


def _compile(text: str, is_thorough: bool) -> binding.ExecutionEngine:
    features = binding.get_host_cpu_features()
    features.update({name: False for name in _FLUSHING_FEATURES if name in features})
    machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        binding.get_host_cpu_name(), features.flatten(), opt=2 if is_thorough else 1, jit=True
    )
    module = binding.parse_assembly(text, binding.create_context())
    module.triple, module.data_layout = binding.get_process_triple(), str(machine.target_data)
    module.verify()
    tuning = binding.create_pipeline_tuning_options(2 if is_thorough else 1)
    tuning.loop_vectorization = tuning.loop_unrolling = is_thorough
    tuning.loop_interleaving = False
    builder = binding.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    exports = [f.name for f in module.functions if not f.is_declaration and f.linkage.name == "external"]
    engine: binding.ExecutionEngine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    for name in exports:
        binding.add_symbol(name, engine.get_function_address(name))
    return engine


@cache
def _library(text: str) -> binding.ExecutionEngine:
    return _compile(text, is_thorough=False)


def _words(rows: Iterable[Iterable[int]]) -> "array[int]":
    return array("Q", chain(*rows, [0]))


def _address(words: "array[int]") -> int:
    return words.buffer_info()[0]


def load(key: bytes, code: NativeCode) -> None:
    runtime, *_ = [_library(text) for text in code.libraries]
    engine = _compile(code.text, not code.checks)
    rows = _words(
        (action, engine.get_function_address(name) if name else 0, row, site)
        for action, row, site, name in code.rows
    )
    _kernels[key] = _Kernel(code, engine, runtime, rows)
    if len(_kernels) > _MOST_KERNELS:
        del _kernels[next(iter(_kernels))]


def run(request: LaunchRequest, memory: Handle) -> LaunchReply | None:
    """None if the code has yet to be loaded."""
    if request.key not in _kernels:
        return None
    code, _, runtime, rows = _kernels[request.key] = _kernels.pop(request.key)
    base = ctypes.addressof(ctypes.c_char.from_buffer(attach(memory)))
    regions = _words((base + start, size, 0, 0, 0) for start, size in request.regions)
    objects = _words(
        (base + row.start, *row[1:]) if row.space < Space.SHARED else row for row in request.objects
    )
    width = len(Tally._fields)
    tallies = _words([[0] * (width * code.site_count if request.banks else 0)])
    settings = [
        (request.max_steps, 0, code.wave_size, *request.block, *request.grid),
        (code.frame_size, request.shared_size, code.checks, request.banks),
        (len(request.objects), len(request.regions), len(code.rows)),
        (_address(objects), _address(regions), _address(rows), request.banks and _address(tallies)),
    ]
    launch = _words([*settings, [0] * (2 + len(FaultRecord._fields))])
    _ENTRY(runtime.get_function_address("run_launch"))(_address(launch))
    log_start, log_size, *fault = launch[sum(map(len, settings)) : -1]
    log = ctypes.string_at(log_start, log_size)
    _ENTRY(runtime.get_function_address("free_log"))(_address(launch))
    return LaunchReply(
        FaultRecord(*fault),
        log,
        [Tally(*tallies[at : at + width]) for at in range(0, len(tallies) - 1, width)],
    )
