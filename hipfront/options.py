"""What one compile is asked to do, after its flags have been read."""

from collections.abc import Mapping

ERROR_LIMIT = 19  # as in Clang's driver; a twentieth says that there are too many

# Groups of LLVM's fast-math flags.
FINITE = frozenset({"nnan", "ninf"})
UNSAFE = frozenset({"reassoc", "nsz", "arcp", "afn"})
FAST = FINITE | UNSAFE


class Options:
    """Not a dataclass, since importing that module is a tenth of a small compile."""

    def __init__(self) -> None:
        self.target_cpu = ""
        self.target_features: list[str] = []
        self.triple = ""  # empty for the one that the chip's name implies
        self.short_triple = ""  # how it was written, if that was without its system
        self.language = "hip"  # or cuda
        self.standard = 17  # the year of the C++ standard
        self.gnu_extensions = True
        self.driver_defaults = False  # Clang's HIP driver's defaults in place of -cc1's

        self.include_paths: list[str] = []
        self.forced_includes: list[str] = []
        self.macros: list[tuple[str, str | None]] = []  # in order; None undefines
        self.flag_macros: dict[str, str | None] = {}  # what flags do to the predefined ones
        self.headers: Mapping[str, str] = {}  # in-memory files, by include name
        self.name_expressions: list[str] = []  # kernels to instantiate, by their source names
        self.line_markers = True  # these two shape what -E prints
        self.macros_only = False

        self.lax_builtin_vectors = False  # a builtin takes any integer vector of the right size

        self.optimisation = "0"  # or 1, 2, 3, s, z
        self.strict_aliasing = True
        self.llvm_passes = True  # without them, the IR is what the optimiser would be given

        self.warning_flags: list[str] = []  # -w and -W..., as written
        self.error_limit = ERROR_LIMIT  # 0 is none

        self.fp_contract = "fast-honor-pragmas"  # or fast, on, off
        self.fast_math_flags: frozenset[str] = frozenset()  # LLVM's names, apart from contract
        self.denormal_mode = ""  # as -fdenormal-fp-math= spells it; empty for the chip's default
        self.denormal_mode_f32 = ""
        self.unsafe_fp_atomics = False

        self.visibility = "default"
        self.visibility_of_externs = False  # `visibility` applies to mere declarations too
        self.optnone = True
        self.max_threads_per_block = 1024  # for a kernel without launch bounds
        self.uniform_blocks = True
        self.frame_pointer = "none"  # or non-leaf, all
        self.unwind_tables = False
        self.pic_level = 0
        self.code_object_version: int | None = 6
        self.printf_kind = "hostcall"  # or buffered
        self.ident = True
        self.llvm_version = 23  # whose IR to write

        self.whole_program = False  # only kernels are called from outside, as in any code object
        self.links_libraries = True
        self.device_library_paths: list[str] = []
        self.rocm_path = ""
        self.cuda_path = ""
        self.assembler = ""  # a Clang's command, for code objects that hold inline assembly

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and vars(self) == vars(other)

    @property
    def optimises(self) -> bool:
        return self.optimisation != "0"

    @property
    def runs_optimiser(self) -> bool:
        return self.optimises and self.llvm_passes
