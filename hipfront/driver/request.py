"""What a command line asks for."""

from hipfront.options import Options


class UsageError(Exception):
    """A mistake in the flags, or a file that cannot be read or written. It has no source location."""


class UnsupportedFlagError(UsageError):
    """Clang takes the flag, and hipfront does not."""


class Request:
    """The flags as they were read, before the rules that relate them to one another are applied."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.inputs: list[str] = []
        self.output: str | None = None
        self.language: str | None = None
        self.color: bool | None = None
        self.diagnostics_format = "clang"
        self.error_limit: int | None = None
        self.verify_prefixes: list[str] = []
        self.verify_ignored: list[str] = []  # the kinds of diagnostic that need not be expected

        self.lists_dependencies = False
        self.only_dependencies = False  # -M and -MM
        self.system_dependencies = False
        self.dependency_file: str | None = None
        self.dependency_targets: list[tuple[str, bool]] = []  # each with whether to quote it
        self.phony_targets = False

        self.cc1 = False
        self.offload_archs: list[str] = []
        self.stages: set[str] = set()  # -E, -S, -emit-llvm and the like
        self.optimisation: str | None = None
        self.frame_pointer: str | None = None
        self.bundle: bool | None = None  # None bundles the code objects of several chips
        self.includes_runtime = True  # CUDA's header, which a CUDA file does not have to name
        self.resource_usage = False
        self.processes = 1

        self.math_flags: list[str] = []  # in order, since the driver lets a later one undo an earlier one
        self.flush_denormals: bool | None = None
        self.machine_flags: list[str] = []  # -mxnack and the like; -target-feature overrides them
        self.system_paths: list[str] = []
        self.late_paths: list[str] = []
