"""What a command line asks for."""

from enum import StrEnum
from typing import Any

from hipfront.options import FramePointer, OptimisationLevel, Options


class UsageError(Exception):
    """A mistake in the flags, or a file that cannot be read or written. It has no source location."""


class UnsupportedFlagError(UsageError):
    """Clang takes the flag, and hipfront does not."""


class DiagnosticsFormat(StrEnum):
    CLANG = "clang"
    JSON = "json"
    SARIF = "sarif"


class TemporariesFolder(StrEnum):
    """Where -save-temps writes."""

    CURRENT = "cwd"
    BESIDE_OUTPUT = "obj"


class Request:
    """The flags as they were read, before the rules that relate them to one another are applied."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.inputs: list[str] = []
        self.output: str | None = None
        self.language: str | None = None  # as -x spells it
        self.color: bool | None = None
        self.diagnostics_format = DiagnosticsFormat.CLANG
        self.error_limit: int | None = None
        self.verify_prefixes: list[str] = []
        self.verify_ignored: list[str] = []  # the kinds of diagnostic that need not be expected
        self.verbose = False
        self.wants_help = False
        self.wants_version = False

        self.lists_dependencies = False
        self.only_dependencies = False  # -M and -MM
        self.system_dependencies = False
        self.dependency_file: str | None = None
        self.dependency_targets: list[tuple[str, bool]] = []  # each with whether to quote it
        self.phony_targets = False

        self.cc1 = False
        self.offload_archs: list[str] = []
        self.stages: set[str] = set()  # -E, -S, -emit-llvm and the like
        self.optimisation: OptimisationLevel | None = None
        self.frame_pointer: FramePointer | None = None
        self.bundle: bool | None = None  # None bundles the code objects of several chips
        self.resource_usage = False
        self.resource_remarks = False  # the same in Clang's spelling
        self.processes = 1
        self.temporaries: TemporariesFolder | None = None
        self.wants_variables = False  # described in the debug information, as -g asks
        self.hides_inline_methods = False

        self.math_flags: list[str] = []  # in order, since the driver lets a later one undo an earlier one
        self.flush_denormals: bool | None = None
        self.machine_flags: list[str] = []  # -mxnack and the like; -target-feature overrides them
        self.system_paths: list[str] = []
        self.late_paths: list[str] = []

        # These grow flag by flag, and then become the options of the same names.
        self.target_features: list[str] = []
        self.include_paths: list[str] = []
        self.forced_includes: list[str] = []
        self.host_headers: list[str] = []
        self.macros: list[tuple[str, str | None]] = []
        self.flag_macros: dict[str, str | None] = {}
        self.name_expressions: list[str] = []
        self.warning_flags: list[str] = []
        self.device_library_paths: list[str] = []
        self.quote_paths: list[str] = []
        self.llvm_options: list[str] = []

    def change(self, **options: Any) -> None:
        self.options = self.options._replace(**options)
