"""The passes that `opt` can run, and running one in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef, TargetMachine

RANGE_PASS: Final = "nvvm-intr-range"
HARDWARE_RANGES: Final = f"-{RANGE_PASS}"  # the flag, which knows nothing of launch bounds
_LEVELS: Final = {f"default<O{level}>": level for level in "0123"}
# llvmlite cannot parse a pipeline. It has a method `add_..._pass` for each of these.
_METHODS: Final = {
    "adce": "aggressive_dce",
    "aggressive-instcombine": "aggressive_instcombine",
    "always-inline": "always_inliner",
    "argpromotion": "argument_promotion",
    "break-crit-edges": "break_critical_edges",
    "constmerge": "constant_merge",
    "dce": "dead_code_elimination",
    "deadargelim": "dead_arg_elimination",
    "dse": "dead_store_elimination",
    "function-attrs": "post_order_function_attributes",
    "globaldce": "global_dead_code_eliminate",
    "globalopt": "global_opt",
    "instcombine": "instruction_combine",
    "instnamer": "instruction_namer",
    "internalize": "internalize",
    "ipsccp": "ipsccp",
    "jump-threading": "jump_threading",
    "lcssa": "lcssa",
    "loop-deletion": "loop_deletion",
    "loop-reduce": "loop_strength_reduce",
    "loop-rotate": "loop_rotate",
    "loop-simplify": "loop_simplify",
    "loop-unroll": "loop_unroll",
    "lower-atomic": "lower_atomic",
    "lower-switch": "lower_switch",
    "memcpyopt": "mem_copy_opt",
    "mergefunc": "merge_functions",
    "mergereturn": "unify_function_exit_nodes",
    "newgvn": "new_gvn",
    "reassociate": "reassociate",
    "reg2mem": "register_to_memory",
    "rpo-function-attrs": "rpo_function_attrs",
    "sccp": "sccp",
    "simplifycfg": "simplify_cfg",
    "sink": "sinking",
    "sroa": "sroa",
    "strip": "strip_symbols",
    "strip-dead-prototypes": "strip_dead_prototype",
    "tailcallelim": "tail_call_elimination",
}
PASSES: Final = sorted([*_METHODS, *_LEVELS, RANGE_PASS, "verify"])


def run_one(module: ModuleRef, target: TargetMachine | None, name: str) -> None:
    from llvmlite import binding

    from hipfront.backend.llvm import steps

    if name == "verify":
        module.verify()
        return
    tuning = binding.create_pipeline_tuning_options(int(_LEVELS.get(name, 2)))
    builder = binding.create_pass_builder(target, tuning)
    if name in _LEVELS:
        passes = builder.getModulePassManager()
    else:
        passes = binding.create_new_module_pass_manager()
        getattr(passes, f"add_{_METHODS[name]}_pass")()
    steps.run_passes(passes, module, builder)
