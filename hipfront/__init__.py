"""A HIP device compiler that emits the LLVM IR that Clang emits, and assembly and code objects from it.

`api` and `command` read flags with `driver`, and give the options to `compiler`, which runs the stages. The
names below are imported on first use, so that pytest's plugin and the worker processes load no compiler.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hipfront.forks import holds_forks

__version__ = "0.1.0"
_HOMES = {
    "CompileError": "result",
    "Diagnostic": "source.rendering",
    "Job": "parallel",
    "Kernel": "target.kernels",
    "KernelFault": "simulate.outcomes",
    "Result": "result",
    "compile": "api",
    "compile_file": "api",
    "compile_many": "parallel",
    "list_builtins": "api",
}

if TYPE_CHECKING:
    from hipfront.api import compile as compile
    from hipfront.api import compile_file as compile_file
    from hipfront.api import list_builtins as list_builtins
    from hipfront.parallel import Job as Job
    from hipfront.parallel import compile_many as compile_many
    from hipfront.result import CompileError as CompileError
    from hipfront.result import Result as Result
    from hipfront.simulate.outcomes import KernelFault as KernelFault
    from hipfront.source.rendering import Diagnostic as Diagnostic
    from hipfront.target.kernels import Kernel as Kernel
else:
    __all__ = list(_HOMES)

    @holds_forks
    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_HOMES})
