"""What one compile is asked to do, after its flags have been read."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, NamedTuple

ERROR_LIMIT: Final = 19  # as in Clang's driver; a twentieth says that there are too many
NEWEST_ABI: Final = 23  # the release of Clang whose symbols are the default

# Groups of LLVM's fast-math flags.
FINITE: Final = frozenset({"nnan", "ninf"})
UNSAFE: Final = frozenset({"reassoc", "nsz", "arcp", "afn"})
FAST: Final = FINITE | UNSAFE


# The value of each member below is its spelling in a flag.
class Language(StrEnum):
    HIP = "hip"
    CUDA = "cuda"


class OptimisationLevel(StrEnum):
    O0 = "0"
    O1 = "1"
    O2 = "2"
    O3 = "3"
    OS = "s"
    OZ = "z"


class ContractionMode(StrEnum):
    FAST = "fast"
    FAST_HONOR_PRAGMAS = "fast-honor-pragmas"
    ON = "on"
    OFF = "off"


class VisibilityMode(StrEnum):
    DEFAULT = "default"
    HIDDEN = "hidden"
    PROTECTED = "protected"


class FramePointer(StrEnum):
    NONE = "none"
    NON_LEAF = "non-leaf"
    ALL = "all"


class LibraryChoice(StrEnum):
    AUTO = "auto"
    VENDOR = "vendor"
    OWN = "hipfront"


class PrintfKind(StrEnum):
    HOSTCALL = "hostcall"
    BUFFERED = "buffered"


class DebugInfoKind(StrEnum):
    LINE_DIRECTIVES = "line-directives-only"
    LINE_TABLES = "line-tables-only"


class Host(StrEnum):
    """The system of an x86-64 host."""

    BARE = "none"
    LINUX = "linux"
    WINDOWS = "windows"


class LinkedFile(NamedTuple):
    """LLVM IR that is linked into the module."""

    path: str
    is_builtin: bool  # only what the module uses is taken, and that becomes internal


_UNOPTIMISED: Final = OptimisationLevel.O0


class Options(NamedTuple):
    """The settings of one compile. They are frozen: `_replace` gives a changed copy."""

    target_cpu: str = ""
    target_features: tuple[str, ...] = ()
    triple: str = ""  # empty for the one that the chip's name implies
    written_triple: str = ""  # if it was not written as the vendor's usual one
    triple_names_cpu: bool = False  # and no flag does
    host: Host | None = None  # from -aux-triple
    language: Language = Language.HIP
    standard: int = 17  # the year of the C++ standard
    gnu_extensions: bool = True
    driver_defaults: bool = False  # Clang's HIP driver's defaults in place of -cc1's
    driver_macros: bool = False  # the macros of GCC and an x86-64 Linux host, which that driver predefines
    includes_runtime: bool = True  # the header that the driver puts before every file; -nogpuinc clears it
    as_hiprtc: bool = False  # so the program may have a `std` of its own
    host_cpu: str = ""  # from -march=, if that is not plain x86-64

    quote_paths: tuple[str, ...] = ()  # searched first, and only for `#include "name"`
    include_paths: tuple[str, ...] = ()
    forced_includes: tuple[str, ...] = ()
    host_headers: tuple[str, ...] = ()  # patterns for the names of headers to step over
    macros: tuple[tuple[str, str | None], ...] = ()  # -D and -U in order; None undefines
    flag_macros: tuple[tuple[str, str | None], ...] = ()  # what other flags do to the predefined ones
    headers: Mapping[str, str] = {}  # in-memory files, by include name
    name_expressions: tuple[str, ...] = ()  # kernels to instantiate, by their source names
    line_markers: bool = True  # these two shape what -E prints
    macros_only: bool = False

    lax_builtin_vectors: bool = False  # a builtin takes any integer vector of the right size
    abi_version: int = NEWEST_ABI

    # The defaults are Clang's.
    template_depth: int = 1024
    constexpr_depth: int = 512
    constexpr_steps: int = 1 << 20  # statements in one evaluation
    bracket_depth: int | None = None  # without it, brackets nest as deep as the stack allows

    optimisation: OptimisationLevel = OptimisationLevel.O0
    strict_aliasing: bool = True
    llvm_passes: bool = True  # without them, the IR is what the optimiser would be given
    llvm_options: tuple[str, ...] = ()  # from -mllvm, each with its value
    inlines: bool = True  # otherwise only what is always_inline
    knows_library_calls: bool = True  # -fno-builtin clears it
    knows_printf: bool = True
    unrolls_loops: bool | None = None  # these three are None where the level decides
    vectorizes_loops: bool | None = None
    vectorizes_straight_code: bool | None = None

    warning_flags: tuple[str, ...] = ()  # -w and -W..., as written
    error_limit: int = ERROR_LIMIT  # 0 is none

    fp_contract: ContractionMode = ContractionMode.FAST_HONOR_PRAGMAS
    fast_math_flags: frozenset[str] = frozenset()  # LLVM's names, apart from contract
    denormal_mode: str = ""  # as -fdenormal-fp-math= spells it; empty for the chip's default
    denormal_mode_f32: str = ""
    unsafe_fp_atomics: bool = False

    visibility: VisibilityMode = VisibilityMode.DEFAULT
    visibility_of_externs: bool = False  # `visibility` applies to mere declarations too
    optnone: bool = True
    max_threads_per_block: int = 1024  # for a kernel without launch bounds
    uniform_blocks: bool = True
    frame_pointer: FramePointer = FramePointer.NONE
    unwind_tables: bool = False
    pic_level: int = 0
    code_object_version: int | None = 6
    printf_kind: PrintfKind = PrintfKind.HOSTCALL
    large_code_model: bool = False
    ident: bool = True
    names_kernel_arguments: bool = False
    llvm_version: int = 23  # whose IR to write

    debug_info: DebugInfoKind | None = None
    dwarf_version: int = 5
    debug_columns: bool = True
    debug_folder: str = ""  # that relative names of files start from
    debug_prefixes: tuple[tuple[str, str], ...] = ()  # each start of a path, with what replaces it

    whole_program: bool = False  # only kernels are called from outside, as in any code object
    relocatable: bool = False  # other files' device code may use this one's: -fgpu-rdc
    unit_id: str = ""  # tells this file's symbols from theirs: -cuid=
    linked_files: tuple[LinkedFile, ...] = ()
    links_libraries: bool = True
    device_library: LibraryChoice = LibraryChoice.AUTO
    device_library_paths: tuple[str, ...] = ()
    rocm_path: str = ""
    cuda_path: str = ""
    assembler: str = ""  # a Clang's command, for code objects that hold inline assembly

    @property
    def has_host(self) -> bool:
        return self.driver_defaults or self.host is not None

    @property
    def optimises(self) -> bool:
        return self.optimisation != _UNOPTIMISED

    @property
    def needs_llvm(self) -> bool:
        """Whether even IR has to go through the back end."""
        return self.runs_optimiser or bool(self.linked_files)

    @property
    def runs_optimiser(self) -> bool:
        return self.optimises and self.llvm_passes
