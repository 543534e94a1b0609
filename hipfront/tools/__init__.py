"""LLVM's `llc`, `opt` and `llvm-mc` and MLIR's `mlir-translate`, for GPU code. docs/tools.md describes them.

Each tool reads its flags with `flags`, inside the frame that `running` gives. `ir_input` reads the module,
and rewrites its text into what LLVM 22 accepts. LLVM itself runs in a worker,
through `in_worker`, and its complaints are then placed in the original text.
"""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from hipfront.driver.jobs import CompileJob

TOOLS: Final = {
    "llc": "Compile LLVM IR to assembly or an object.",
    "opt": "Run LLVM's passes on IR.",
    "llvm-mc": "Assemble for an AMD GPU.",
    "mlir-translate": "Translate MLIR's NVVM operations to LLVM IR.",
}


def compile_ir(job: "CompileJob") -> bool:
    from hipfront.tools import ir_source

    return ir_source.compile_ir(job)


def run_kernel(words: list[str]) -> int:
    from hipfront.tools import simulation

    return simulation.main(words)


def run_tool(name: str, words: list[str]) -> int:
    from importlib import import_module

    from hipfront.backend import isolation

    if name != "llvm-mc":  # which needs no LLVM
        isolation.prepare()  # the worker loads LLVM while the tool is imported
    return int(import_module(f"{__name__}.{name.replace('-', '_')}").main(words))
