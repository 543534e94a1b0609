"""What one compile is asked to do, after its flags have been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ERROR_LIMIT = 19  # as in Clang's driver; a twentieth says that there are too many

# Groups of LLVM's fast-math flags.
FINITE = frozenset({"nnan", "ninf"})
UNSAFE = frozenset({"reassoc", "nsz", "arcp", "afn"})
FAST = FINITE | UNSAFE


@dataclass(repr=False)
class Options:
    target_cpu: str = ""
    target_features: list[str] = field(default_factory=list)
    triple: str = ""  # empty for the one that the chip's name implies
    short_triple: str = ""  # how it was written, if that was without its system
    language: str = "hip"  # or cuda
    standard: int = 17  # the year of the C++ standard
    gnu_extensions: bool = True
    driver_defaults: bool = False  # Clang's HIP driver's defaults in place of -cc1's

    include_paths: list[str] = field(default_factory=list)
    forced_includes: list[str] = field(default_factory=list)
    macros: list[tuple[str, str | None]] = field(default_factory=list)  # in order; None undefines
    flag_macros: dict[str, str | None] = field(default_factory=dict)  # what flags do to the predefined ones
    headers: Mapping[str, str] = field(default_factory=dict)  # in-memory files, by include name
    name_expressions: list[str] = field(default_factory=list)  # kernels to instantiate, by their source names
    line_markers: bool = True  # these two shape what -E prints
    macros_only: bool = False

    lax_builtin_vectors: bool = False  # a builtin takes any integer vector of the right size

    optimisation: str = "0"  # or 1, 2, 3, s, z
    strict_aliasing: bool = True
    llvm_passes: bool = True  # without them, the IR is what the optimiser would be given

    warning_flags: list[str] = field(default_factory=list)  # -w and -W..., as written
    error_limit: int = ERROR_LIMIT  # 0 is none

    fp_contract: str = "fast-honor-pragmas"  # or fast, on, off
    fast_math_flags: frozenset[str] = frozenset()  # LLVM's names, apart from contract
    denormal_mode: str = ""  # as -fdenormal-fp-math= spells it; empty for the chip's default
    denormal_mode_f32: str = ""
    unsafe_fp_atomics: bool = False

    visibility: str = "default"
    visibility_of_externs: bool = False  # `visibility` applies to mere declarations too
    optnone: bool = True
    max_threads_per_block: int = 1024  # for a kernel without launch bounds
    uniform_blocks: bool = True
    frame_pointer: str = "none"  # or non-leaf, all
    unwind_tables: bool = False
    pic_level: int = 0
    code_object_version: int | None = 6
    printf_kind: str = "hostcall"  # or buffered
    ident: bool = True
    llvm_version: int = 23  # whose IR to write

    whole_program: bool = False  # only kernels are called from outside, as in any code object
    links_libraries: bool = True
    device_library_paths: list[str] = field(default_factory=list)
    rocm_path: str = ""
    cuda_path: str = ""
    assembler: str = ""  # a Clang's command, for code objects that hold inline assembly

    @property
    def optimises(self) -> bool:
        return self.optimisation != "0"

    @property
    def runs_optimiser(self) -> bool:
        return self.optimises and self.llvm_passes
