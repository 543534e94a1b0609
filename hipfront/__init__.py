"""A HIP device compiler that emits the LLVM IR that Clang emits, and assembly and code objects from it."""

__version__ = "0.1.0"
__all__ = [
    "CompileError",
    "Diagnostic",
    "Job",
    "Kernel",
    "Result",
    "compile",
    "compile_file",
    "compile_many",
    "list_builtins",
]

TYPE_CHECKING = False  # importing `typing` would be most of the cost of importing this package
if TYPE_CHECKING:
    from .api import CompileError, Diagnostic, Kernel, Result, compile, compile_file, list_builtins
    from .parallel import Job, compile_many
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name in ("Job", "compile_many"):
            from . import parallel as home
        else:
            from . import api as home
        return getattr(home, name)

    def __dir__():
        return sorted({*globals(), *__all__})
