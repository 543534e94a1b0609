"""What one compile is asked to do, after its flags have been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(slots=True)
class Options:
    target_cpu: str = ""
    target_features: list[str] = field(default_factory=list)
    standard: int = 17  # the year of the C++ standard
    gnu_extensions: bool = True
    driver_defaults: bool = False  # Clang's HIP driver's defaults in place of -cc1's

    include_paths: list[str] = field(default_factory=list)
    forced_includes: list[str] = field(default_factory=list)
    macros: list[tuple[str, str | None]] = field(default_factory=list)  # in order; None undefines
    headers: Mapping[str, str] = field(default_factory=dict)  # in-memory files, by include name

    warning_flags: list[str] = field(default_factory=list)  # -w and -W..., as written

    fp_contract: str = "fast-honor-pragmas"  # or fast, on, off
    fast_math_flags: frozenset[str] = frozenset()  # LLVM's names, apart from contract
    visibility: str = "default"
