"""The steps that LLVM does for us. Any of them may end the process, so only a worker imports this."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final

from llvmlite import binding
from llvmlite.binding import ModulePassManager, ModuleRef, PassBuilder, TargetMachine, ValueRef
from llvmlite.binding.ffi import ObjectRef
from llvmlite.binding.newpassmanagers import NewPassManager

from hipfront.backend.task import Tuning
from hipfront.forms import Form

SPEED_LEVELS: Final = {
    "0": 0,
    "1": 1,
    "2": 2,
    "3": 3,
    "s": 2,
    "z": 2,
}  # size is asked for by function attributes

binding.initialize_all_targets()
binding.initialize_all_asmprinters()
# As with nvcc. Otherwise libdevice's square roots are approximate, and LLVM 22 has no module flag for it.
binding.set_option("hipfront", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1")

_in_use: list[ObjectRef] = []
_known_intrinsics: set[str] = set()


def set_options(options: Iterable[str]) -> None:
    """They last as long as the process. llvmlite ignores a wrong one: see `backend/llvm_options.py`."""
    for option in options:
        binding.set_option("hipfront", option)


def release() -> None:
    """Frees what the last request made. The worker calls it once it has replied, when nobody is waiting."""
    while _in_use:
        made = _in_use.pop()
        if isinstance(made, NewPassManager):
            NewPassManager._dispose(made)  # its other base class hides this, so closing it frees nothing
        made.close()


def parse(code: str | bytes, beside: ModuleRef | None = None) -> ModuleRef:
    """Text or bitcode, which lives until the request ends. Only a module `beside` another can link with it.

    Each request has its own context, so that no name or type is left over from the last.
    """
    context = beside._context if beside else binding.create_context()
    if not beside:
        _in_use.append(context)
    read: Callable[..., ModuleRef] = (
        binding.parse_assembly if isinstance(code, str) else binding.parse_bitcode
    )
    module = read(code, context)
    _in_use.append(module)
    return module


def new_machine(triple: str, cpu: str, features: str, level: str) -> TargetMachine:
    machine: TargetMachine = binding.Target.from_triple(triple).create_target_machine(
        cpu, features, SPEED_LEVELS[level], reloc="pic", codemodel="default"
    )
    machine.set_asm_verbosity(True)
    return machine


target_machine = lru_cache(maxsize=16)(new_machine)


class Symbols:
    """Those of a module, until it is next linked or optimised. A walk through llvmlite is slow."""

    def __init__(self, module: ModuleRef) -> None:
        self.declared: dict[str, ValueRef] = {}  # only functions
        self.functions: list[tuple[str, ValueRef]] = []  # that are defined; some may have no name
        for function in module.functions:
            if function.is_declaration:
                self.declared[function.name] = function
            else:
                self.functions.append((function.name, function))
        variables = [(value.name, value) for value in module.global_variables if not value.is_declaration]
        self.defined = self.functions + variables


def write(module: ModuleRef, machine: TargetMachine, form: Form) -> bytes:
    if form == Form.IR:
        return str(module).encode()
    if form == Form.BITCODE:
        return bytes(module.as_bitcode())
    # emit_assembly would decode it, and a user's inline assembly need not be UTF-8.
    return bytes(machine._emit_to_memory(module, use_object=form != Form.ASSEMBLY))


def unknown_intrinsics(symbols: Symbols) -> list[str]:
    """LLVM would compile these as calls to external functions."""
    unknown = []
    for name, function in symbols.declared.items():
        if name.startswith("llvm.") and name not in _known_intrinsics:
            if "; Unknown intrinsic" in str(function):
                unknown.append(name)
            else:
                _known_intrinsics.add(name)
    return unknown


def run_passes(passes: ModulePassManager, module: ModuleRef, builder: PassBuilder) -> None:
    _in_use.extend((builder, passes))
    passes.run(module, builder)


def optimise(module: ModuleRef, machine: TargetMachine, level: str, chosen: Tuning) -> None:
    """LLVM's standard pipeline."""
    tuning = binding.create_pipeline_tuning_options(SPEED_LEVELS[level])
    tuning.loop_unrolling = tuning.loop_interleaving = chosen.unrolls_loops
    tuning.loop_vectorization = chosen.vectorizes_loops
    tuning.slp_vectorization = chosen.vectorizes_straight_code
    builder = binding.create_pass_builder(machine, tuning)
    run_passes(builder.getModulePassManager(), module, builder)


def remove_dead_globals(module: ModuleRef, machine: TargetMachine) -> None:
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(0))
    passes = binding.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    run_passes(passes, module, builder)


def simplify(module: ModuleRef, machine: TargetMachine) -> None:
    """Inlines what must be inlined and clears up after it, at a fraction of the cost of `optimise`."""
    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(0))
    passes = binding.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_always_inliner_pass()
    passes.add_sroa_pass()
    passes.add_instruction_combine_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    run_passes(passes, module, builder)
