"""Making LLVM's text into code for this CPU. Only a worker imports this."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import Final

from llvmlite import binding

_FLUSHING_FEATURES: Final = ("avx512bf16", "avxneconvert")  # their conversions to bfloat drop denormals

binding.initialize_native_target()
binding.initialize_native_asmprinter()


class Effort(IntEnum):
    """The level of LLVM's code generator. Only the last also runs its whole optimiser."""

    HASTY = 0
    QUICK = 1
    THOROUGH = 2


def _parse(text: str) -> binding.ModuleRef:
    module: binding.ModuleRef = binding.parse_assembly(text, binding.create_context())
    return module


def _compile(module: binding.ModuleRef, effort: Effort) -> binding.ExecutionEngine:
    features = binding.get_host_cpu_features()
    features.update({name: False for name in _FLUSHING_FEATURES if name in features})
    machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        binding.get_host_cpu_name(), features.flatten(), opt=effort.value, jit=True
    )
    module.triple, module.data_layout = binding.get_process_triple(), str(machine.target_data)
    module.verify()
    tuning = binding.create_pipeline_tuning_options(effort.value)
    tuning.loop_vectorization = tuning.loop_unrolling = effort is Effort.THOROUGH
    tuning.loop_interleaving = False
    builder = binding.create_pass_builder(machine, tuning)
    passes = binding.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.add_always_inliner_pass()
    passes.add_sroa_pass()
    passes.add_aggressive_dce_pass()
    passes.add_simplify_cfg_pass()
    if effort is Effort.QUICK:
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
    passes.run(module, builder)
    if effort is Effort.THOROUGH:
        builder.getModulePassManager().run(module, builder)
    engine: binding.ExecutionEngine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


class _Library:
    """A file of `native/`. A function is compiled when a kernel first needs it; they share no variables."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.missing = {function.name for function in _exports(_parse(text))}
        self.engines: list[binding.ExecutionEngine] = []

    def provide(self, names: set[str]) -> None:
        """LLVM calls those that start with `__` where the CPU has no instruction, so no text names them."""
        if not (wanted := {name for name in self.missing if name in names or name.startswith("__")}):
            return
        module = _parse(self.text)
        for function in _exports(module):
            if function.name not in wanted:
                function.linkage = "internal"
        self.engines.append(engine := _compile(module, Effort.QUICK))
        for name in wanted:
            binding.add_symbol(name, engine.get_function_address(name))
        self.missing -= wanted


def _exports(module: binding.ModuleRef) -> list[binding.ValueRef]:
    return [one for one in module.functions if not one.is_declaration and one.linkage.name == "external"]


_library: Final = cache(_Library)


def compile_kernel(
    text: str, libraries: Iterable[str], entries: Iterable[str], effort: Effort
) -> binding.ExecutionEngine:
    """Also makes `entries`, which are functions of the libraries, known to `address_of`."""
    module = _parse(text)
    names = {*entries, *[function.name for function in module.functions if function.is_declaration]}
    for library in libraries:
        _library(library).provide(names)
    return _compile(module, effort)


def address_of(name: str) -> int:
    return int(binding.address_of_symbol(name))
