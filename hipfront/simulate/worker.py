"""The worker's side: compiling for this CPU, and running a launch. Only a worker imports this."""

import ctypes
from array import array
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import Final

from llvmlite import binding

from hipfront.simulate.protocol import (
    Action,
    FaultRecord,
    LaunchReply,
    LaunchRequest,
    Space,
    Tally,
)

_ENTRY: Final = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_FLUSHING_FEATURES: Final = ("avx512bf16", "avxneconvert")  # their conversions to bfloat drop denormals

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


_kernel: Final = lru_cache(maxsize=32)(_compile)


def _words(rows: Iterable[Iterable[int]]) -> "array[int]":
    return array("Q", chain(*rows, [0]))


def _address(words: "array[int]") -> int:
    return words.buffer_info()[0]


def run(request: LaunchRequest) -> LaunchReply:
    code = request.code
    runtime, *_ = [_library(text) for text in code.libraries]
    engine = _kernel(code.text, not code.checks)
    memories = [bytearray(region or b"\0") for region in request.regions]
    starts = [ctypes.addressof(ctypes.c_char.from_buffer(memory)) for memory in memories]
    regions = _words((start, len(memory), 0, 0, 0) for start, memory in zip(starts, memories, strict=True))
    objects = _words(
        row._replace(start=row.start + starts[row.region]) if row.space < Space.SHARED else row
        for row in request.objects
    )
    rows = _words(
        (
            action,
            engine.get_function_address(f"segment{row}") if action is Action.RUN_SEGMENT else 0,
            row,
            site,
        )
        for action, row, site in code.rows
    )
    width = len(Tally._fields)
    tallies = _words([[0] * (width * code.site_count if request.banks else 0)])
    settings = [
        (request.max_steps, code.wave_size, *request.block, *request.grid),
        (code.frame_size, request.shared_size, code.checks, request.banks),
        (len(request.objects), len(memories), len(code.rows)),
        (_address(objects), _address(regions), _address(rows), request.banks and _address(tallies)),
    ]
    launch = _words([*settings, [0] * (2 + len(FaultRecord._fields))])
    _ENTRY(runtime.get_function_address("run_launch"))(_address(launch))
    log_start, log_size, *fault = launch[sum(map(len, settings)) : -1]
    log = ctypes.string_at(log_start, log_size)
    _ENTRY(runtime.get_function_address("free_log"))(_address(launch))
    pairs = enumerate(zip(memories, request.regions, strict=True))
    return LaunchReply(
        FaultRecord(*fault),
        {} if fault[0] else {index: new for index, (new, old) in pairs if old and new != old},
        log,
        [Tally(*tallies[at : at + width]) for at in range(0, len(tallies) - 1, width)],
    )
