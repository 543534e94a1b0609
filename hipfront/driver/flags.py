"""Every flag that hipfront knows. A flag is honoured, harmless or refused.

The command line, the Python API and `--help` all read these tables. The help leaves out a row that has
no text for it, such as a rare spelling or the opposite of its neighbour.
"""

from collections.abc import Mapping
from enum import Enum
from typing import Final, NamedTuple

from hipfront.driver import effects as e
from hipfront.driver.floating import CC1_MATH_FLAGS, CONTRACT, MATH_FLAGS
from hipfront.driver.host_cpu import FEATURE_MACROS
from hipfront.options import DebugInfoKind, FramePointer, LibraryChoice, PrintfKind


class ValueStyle(Enum):
    """How a flag takes its value."""

    BARE = "-S"
    JOINED = "-std=c++20"
    SEPARATE = "-target-cpu gfx942"
    EITHER = "-Ipath or -I path"


BARE, JOINED, SEPARATE, EITHER = ValueStyle


class Flag(NamedTuple):
    style: ValueStyle
    spellings: str  # with spaces between them
    effect: e.Effect
    help: str = ""
    value: str = ""  # its name in the help

    @property
    def usage(self) -> str:
        """The first spelling, as the help shows it."""
        name = self.spellings.split()[0]
        return f"{name} {self.value}" if self.style in (SEPARATE, EITHER) else name + self.value


HONOURED: Final[Mapping[str, list[Flag]]] = {
    "What to make": [
        Flag(BARE, "-emit-llvm", e.add_stage, "LLVM IR; under --offload-arch, add -S for text"),
        Flag(BARE, "-S", e.add_stage, "AMDGPU assembly or PTX"),
        Flag(BARE, "-c", e.add_stage, "A code object"),
        Flag(BARE, "--genco", e.add_stage, "A code object, at -O3 unless told otherwise"),
        Flag(BARE, "-emit-llvm-bc", e.add_stage, "LLVM 22's bitcode"),
        Flag(BARE, "-emit-obj", e.add_stage, "A relocatable object"),
        Flag(BARE, "-E", e.add_stage, "The preprocessed source"),
        Flag(BARE, "-fsyntax-only", e.add_stage, "Nothing; only check the source"),
        Flag(BARE, "-emit-llvm-only", lambda request, _: e.add_stage(request, "-fsyntax-only")),
        Flag(
            BARE,
            "--resource-usage",
            e.set_request("resource_usage", True),
            "A table of registers, memory and occupancy",
        ),
        Flag(BARE, "-Rpass-analysis=kernel-resource-usage", e.set_request("resource_remarks", True)),
        Flag(BARE, "--gpu-bundle-output", e.set_request("bundle", True), "A bundle, even for one chip"),
        Flag(BARE, "--no-gpu-bundle-output", e.set_request("bundle", False)),
        Flag(EITHER, "-o", e.set_output, "Where to write; - is standard output", "FILE"),
        Flag(JOINED, "--output=", e.set_output),
        Flag(SEPARATE, "--instantiate", e.add_name_expression, "An instance, such as 'k<int>'", "NAME"),
        Flag(JOINED, "--instantiate=", e.add_name_expression),
        Flag(JOINED, "-j -parallel-jobs= --offload-jobs=", e.set_processes, "Compile in parallel", "[N]"),
        Flag(
            BARE,
            "--save-temps -save-temps",
            lambda request, _: e.save_temporaries(request, "cwd"),
            "Also write the forms on the way",
        ),
        Flag(JOINED, "--save-temps= -save-temps=", e.save_temporaries),
        Flag(BARE, "-v", e.set_request("verbose", True), "Say which device libraries were linked"),
        Flag(BARE, "--version", e.set_request("wants_version", True), "Print the version and the build"),
        Flag(BARE, "--help -help -h", e.set_request("wants_help", True), "Print this"),
    ],
    "The chip": [
        Flag(SEPARATE, "-target-cpu", e.store_option("target_cpu"), "With clang -cc1's defaults", "CHIP"),
        Flag(
            JOINED,
            "--offload-arch= --cuda-gpu-arch= --amdgpu-target= -mcpu=",
            e.add_offload_archs,
            "With the defaults of Clang's HIP driver",
            "CHIP",
        ),
        Flag(JOINED, "--gpu-architecture=", e.add_hiprtc_arch, "With hiprtc's defaults and header", "CHIP"),
        Flag(BARE, "-cc1", e.set_request("cc1", True), "Behave exactly as clang -cc1"),
        Flag(SEPARATE, "-target-feature", e.add_target_features, "Switch a feature on or off", "+NAME"),
        Flag(JOINED, "--cuda-feature=", e.add_target_features),
        Flag(BARE, "-mwavefrontsize64", e.collect("machine_flags"), "Waves of 64 lanes"),
        Flag(BARE, "-mcumode -mxnack -msramecc", e.collect("machine_flags"), "Also -mxnack and -msramecc"),
        Flag(BARE, "-mno-wavefrontsize64 -mno-cumode -mno-xnack -mno-sramecc", e.collect("machine_flags")),
        Flag(SEPARATE, "-triple -target", e.set_triple, "The chip implies it", "TRIPLE"),
        Flag(JOINED, "-triple= --target=", e.set_triple),
        Flag(SEPARATE, "-aux-triple", e.by_defaults(e.set_host, e.refuse()), "The host, for -cc1", "TRIPLE"),
        Flag(SEPARATE, "-aux-target-cpu", e.set_host_cpu),
    ],
    "The preprocessor and the language": [
        Flag(EITHER, "-D", e.define, "Define a macro", "NAME=BODY"),
        Flag(EITHER, "-U", e.undefine, "Undefine a macro", "NAME"),
        Flag(EITHER, "-I", e.collect("include_paths"), "Search a folder for headers", "DIR"),
        Flag(EITHER, "-iquote", e.collect("quote_paths"), 'Search it first, for "name" only', "DIR"),
        Flag(EITHER, "-isystem", e.collect("system_paths"), "Search it after those of -I", "DIR"),
        Flag(EITHER, "-idirafter", e.collect("late_paths"), "Search it after those of -isystem", "DIR"),
        Flag(SEPARATE, "-include --include", e.collect("forced_includes"), "Read a file first", "FILE"),
        Flag(JOINED, "--include=", e.collect("forced_includes")),
        Flag(SEPARATE, "--host-header", e.collect("host_headers"), "Step over matching headers", "GLOB"),
        Flag(JOINED, "--host-header=", e.collect("host_headers")),
        Flag(JOINED, "-Wp,", e.nothing, "Flags with commas between them, read last", "FLAGS"),
        Flag(SEPARATE, "-Xpreprocessor", e.nothing),
        Flag(BARE, "-P", e.set_option("line_markers", False), "With -E, print no line markers"),
        Flag(BARE, "-dM", e.set_option("macros_only", True), "With -E, list the macros"),
        Flag(EITHER, "-x", e.store("language"), "The language", "hip|cuda"),
        Flag(JOINED, "-std= --std=", e.set_standard, "The standard; the default is gnu++17", "c++20"),
        Flag(BARE, "-flax-builtin-vectors", e.set_option("lax_builtin_vectors", True), "As ROCm 6 has it"),
        Flag(
            BARE,
            "-nogpuinc -nocudainc --no-offload-inc",
            e.set_option("includes_runtime", False),
            "Include no runtime header unasked",
        ),
    ],
    "Limits": [
        Flag(JOINED, "-ftemplate-depth= -ftemplate-depth-", e.set_limit("template_depth"), "1024", "N"),
        Flag(JOINED, "-fconstexpr-depth=", e.set_limit("constexpr_depth"), "512", "N"),
        Flag(JOINED, "-fconstexpr-steps=", e.set_constexpr_steps, "1048576; 0 is no limit", "N"),
        Flag(JOINED, "-fbracket-depth=", e.set_limit("bracket_depth"), "By default, what fits", "N"),
        Flag(SEPARATE, "-fbracket-depth", e.set_limit("bracket_depth")),
    ],
    # Device code has no exceptions, type information, threads or x86 instructions.
    "Flags that change only macros": [
        Flag(BARE, "-fcxx-exceptions", e.by_macros(e.set_macros(__cpp_exceptions="199711L"), e.EXCEPTIONS)),
        Flag(BARE, "-fexceptions", e.by_macros(e.set_macros(__EXCEPTIONS="1"), e.EXCEPTIONS)),
        Flag(
            BARE, "-fno-exceptions", e.set_macros(__EXCEPTIONS=None, __cpp_exceptions=None), "No __EXCEPTIONS"
        ),
        Flag(BARE, "-fno-rtti", e.set_macros(__GXX_RTTI=None, __cpp_rtti=None), "No __GXX_RTTI"),
        Flag(BARE, "-pthread", e.by_macros(e.nothing, e.set_macros(_REENTRANT="1")), "_REENTRANT"),
        Flag(BARE, "-fno-threadsafe-statics", e.set_macros(__cpp_threadsafe_static_init=None)),
        Flag(JOINED, "-fgpu-default-stream=", e.set_default_stream, "legacy or per-thread", "KIND"),
        Flag(BARE, "-fdeprecated-macro", e.set_macros(__DEPRECATED="1")),
        Flag(
            BARE,
            "-fgpu-approx-transcendentals -fcuda-approx-transcendentals",
            e.set_macros(__CLANG_GPU_APPROX_TRANSCENDENTALS__="1"),
            "Ask the headers for quicker math",
        ),
        Flag(
            BARE, "-fno-gpu-approx-transcendentals", e.set_macros(__CLANG_GPU_APPROX_TRANSCENDENTALS__=None)
        ),
        Flag(BARE, " ".join(FEATURE_MACROS), e.for_the_host(e.add_host_feature), "Also -mavx2 and the like"),
        Flag(JOINED, "-march=", e.for_the_host(e.set_host_cpu), "Testing its macros is an error", "CPU"),
    ],
    "Diagnostics": [
        Flag(BARE, "-w", e.collect("warning_flags"), "No warnings"),
        Flag(JOINED, "-W", e.add_warning, "Also -Wno-NAME, -Werror and -Werror=NAME", "NAME"),
        Flag(BARE, "-pedantic", lambda request, _: e.add_warning(request, "pedantic")),
        Flag(BARE, "-fcolor-diagnostics -fdiagnostics-color", e.set_request("color", True)),
        Flag(BARE, "-fno-color-diagnostics -fno-diagnostics-color", e.set_request("color", False)),
        Flag(JOINED, "-fdiagnostics-color=", e.set_color, "always, never or auto", "WHEN"),
        Flag(JOINED, "-fdiagnostics-format=", e.set_diagnostics_format, "clang, json or sarif", "NAME"),
        Flag(SEPARATE, "-fdiagnostics-format", e.set_diagnostics_format),
        Flag(JOINED, "-ferror-limit=", e.set_error_limit, "Stop after N errors; 0 is no limit", "N"),
        Flag(SEPARATE, "-ferror-limit", e.set_error_limit),
        Flag(
            BARE,
            "-verify",
            lambda request, _: e.add_verify_prefixes(request, "expected"),
            "Compare them with the expected-* comments",
        ),
        Flag(JOINED, "-verify=", e.add_verify_prefixes),
        Flag(BARE, "-verify-ignore-unexpected", lambda request, _: e.ignore_unexpected(request, "")),
        Flag(JOINED, "-verify-ignore-unexpected=", e.ignore_unexpected),
    ],
    "Dependency files": [
        Flag(BARE, "-M -MM", e.list_dependencies, "Only list the headers; -MM omits the system's"),
        Flag(BARE, "-MD -MMD", e.list_dependencies, "List them and compile; also -MMD"),
        Flag(EITHER, "-MF", e.store("dependency_file"), "Where to write the list", "FILE"),
        Flag(EITHER, "-MT", e.add_dependency_target(is_quoted=False), "The target of the rule", "NAME"),
        Flag(EITHER, "-MQ", e.add_dependency_target(is_quoted=True), "The same, quoted for Make", "NAME"),
        Flag(BARE, "-MP", e.set_request("phony_targets", True), "Add a phony target for each header"),
        Flag(SEPARATE, "-dependency-file", e.set_dependency_file),
        Flag(BARE, "-sys-header-deps", e.set_request("system_dependencies", True)),
    ],
    "The back end": [
        Flag(JOINED, "-O", e.set_optimisation, "0 to 3, s or z; the default is -O0", "LEVEL"),
        Flag(
            BARE,
            "-disable-llvm-passes -disable-llvm-optzns",
            e.set_option("llvm_passes", False),
            "Write the IR that the optimiser would get",
        ),
        Flag(SEPARATE, "-mllvm", e.add_llvm_option, "One of LLVM 22's own options", "OPTION"),
        Flag(JOINED, "-mllvm=", e.add_llvm_option),
        Flag(
            BARE,
            "-fno-inline -fno-inline-functions",
            e.set_option("inlines", False),
            "Inline only what is always_inline",
        ),
        Flag(BARE, "-finline -finline-functions", e.set_option("inlines", True)),
        Flag(BARE, "-fno-builtin", e.set_option("knows_library_calls", False), "Assume nothing of libc"),
        Flag(BARE, "-fno-builtin-printf", e.set_option("knows_printf", False)),
        Flag(BARE, "-fbuiltin", e.set_option("knows_library_calls", True)),
        Flag(BARE, "-fno-unroll-loops", e.set_option("unrolls_loops", False), "Unroll only by pragma"),
        Flag(BARE, "-funroll-loops", e.set_option("unrolls_loops", True)),
        Flag(
            BARE,
            "-fno-vectorize -fno-tree-vectorize",
            e.set_option("vectorizes_loops", False),
            "Vectorise no loop",
        ),
        Flag(BARE, "-fvectorize -ftree-vectorize -vectorize-loops", e.set_option("vectorizes_loops", True)),
        Flag(
            BARE,
            "-fno-slp-vectorize -fno-tree-slp-vectorize",
            e.set_option("vectorizes_straight_code", False),
            "Vectorise no other code",
        ),
        Flag(
            BARE,
            "-fslp-vectorize -ftree-slp-vectorize -vectorize-slp",
            e.set_option("vectorizes_straight_code", True),
        ),
        Flag(BARE, "-fstrict-aliasing", e.set_option("strict_aliasing", True)),
        Flag(
            BARE,
            "-fno-strict-aliasing -relaxed-aliasing",
            e.set_option("strict_aliasing", False),
            "Let pointers of any types alias",
        ),
        Flag(BARE, "-fgpu-rdc -fcuda-rdc", e.set_option("relocatable", True), "For linking with other files"),
        Flag(BARE, "-fno-gpu-rdc -fno-cuda-rdc", e.set_option("relocatable", False)),
        Flag(JOINED, "-cuid=", e.store_option("unit_id"), "Tells this file's symbols from theirs", "TEXT"),
        Flag(SEPARATE, "-mlink-bitcode-file", e.link_bitcode(False), "Link all of it in", "FILE"),
        Flag(SEPARATE, "-mlink-builtin-bitcode", e.link_bitcode(True), "Link in what is used", "FILE"),
        Flag(JOINED, "--assembler=", e.store_option("assembler"), "A Clang, for inline assembly", "COMMAND"),
        Flag(
            BARE,
            "-nogpulib --no-offloadlib -nocudalib",
            e.set_option("links_libraries", False),
            "Link no device library",
        ),
        Flag(
            JOINED,
            "--device-lib=",
            e.choose_option("device_library", e.spellings(LibraryChoice)),
            "auto, vendor or hipfront",
            "WHOSE",
        ),
        Flag(
            JOINED, "--rocm-path=", e.store_option("rocm_path"), "Where ROCm's device libraries are", "ROOT"
        ),
        Flag(
            JOINED,
            "--rocm-device-lib-path= --hip-device-lib-path=",
            e.collect("device_library_paths"),
            "The folder that holds ocml.bc",
            "DIR",
        ),
        Flag(JOINED, "--cuda-path=", e.store_option("cuda_path"), "Where CUDA's libdevice is", "ROOT"),
    ],
    "Line tables": [
        Flag(
            BARE,
            "-gline-tables-only -g1 -ggdb1 -gmlt",
            e.set_debug_info(DebugInfoKind.LINE_TABLES),
            "Give each instruction its place in the source",
        ),
        Flag(BARE, "-g -g2 -g3 -ggdb -ggdb2 -ggdb3 -gdwarf", e.FULL_DEBUG_INFO, "The same, with a warning"),
        Flag(BARE, "-gline-directives-only", e.set_debug_info(DebugInfoKind.LINE_DIRECTIVES)),
        Flag(BARE, "-g0 -ggdb0", e.set_debug_info(None)),
        Flag(JOINED, "-debug-info-kind=", e.set_debug_info_kind),
        Flag(JOINED, "-gdwarf-", e.ask_for_dwarf, "As -g, in DWARF 2 to 5; the default is 5", "N"),
        Flag(JOINED, "-dwarf-version= -fdebug-default-version=", e.set_dwarf_version),
        Flag(BARE, "-gno-column-info", e.set_option("debug_columns", False), "Leave out the columns"),
        Flag(BARE, "-gcolumn-info", e.set_option("debug_columns", True)),
        Flag(JOINED, "-fdebug-compilation-dir=", e.store_option("debug_folder")),
        Flag(JOINED, "-fdebug-prefix-map=", e.add_debug_prefix, "Rewrite the start of paths", "OLD=NEW"),
    ],
    "Floating point": [
        Flag(
            BARE,
            " ".join([*MATH_FLAGS, *CC1_MATH_FLAGS]),
            e.collect("math_flags"),
            "Also its parts, such as -fno-signed-zeros",
        ),
        Flag(JOINED, CONTRACT, e.set_contraction, "fast, fast-honor-pragmas, on or off", "MODE"),
        Flag(
            JOINED,
            "-fdenormal-fp-math=",
            e.set_denormals("denormal_mode"),
            "ieee, preserve-sign, positive-zero or dynamic",
            "MODE",
        ),
        Flag(JOINED, "-fdenormal-fp-math-f32=", e.set_denormals("denormal_mode_f32")),
        Flag(
            BARE,
            "-fgpu-flush-denormals-to-zero -fcuda-flush-denormals-to-zero",
            e.set_request("flush_denormals", True),
            "For float",
        ),
        Flag(
            BARE,
            "-fno-gpu-flush-denormals-to-zero -fno-cuda-flush-denormals-to-zero",
            e.set_request("flush_denormals", False),
        ),
        Flag(BARE, "-munsafe-fp-atomics", e.set_option("unsafe_fp_atomics", True), "Use the hardware's"),
        Flag(BARE, "-mno-unsafe-fp-atomics", e.set_option("unsafe_fp_atomics", False)),
    ],
    "Attributes and metadata": [
        Flag(JOINED, "-fvisibility=", e.set_visibility, "default, hidden or protected", "KIND"),
        Flag(BARE, "-fapply-global-visibility-to-externs", e.set_option("visibility_of_externs", True)),
        Flag(BARE, "-fvisibility-inlines-hidden", e.set_request("hides_inline_methods", True)),
        Flag(JOINED, "-fclang-abi-compat=", e.set_abi_version, "The symbols of Clang 17 to 23", "N"),
        Flag(JOINED, "-mcmodel=", e.set_code_model),
        Flag(BARE, "-disable-O0-optnone", e.set_option("optnone", False), "Let opt optimise the IR of -O0"),
        Flag(JOINED, "--gpu-max-threads-per-block=", e.set_max_threads, "The default launch bound", "N"),
        Flag(BARE, "-foffload-uniform-block", e.set_option("uniform_blocks", True)),
        Flag(
            BARE,
            "-fno-offload-uniform-block",
            e.set_option("uniform_blocks", False),
            "The last block may be partial",
        ),
        Flag(JOINED, "-mframe-pointer=", e.set_frame_pointer, "none, non-leaf or all", "KIND"),
        Flag(BARE, "-fomit-frame-pointer", e.set_request("frame_pointer", FramePointer.NONE)),
        Flag(BARE, "-fno-omit-frame-pointer", e.set_request("frame_pointer", FramePointer.ALL)),
        Flag(BARE, "-fasynchronous-unwind-tables -funwind-tables=2", e.set_option("unwind_tables", True)),
        Flag(BARE, "-fno-asynchronous-unwind-tables -funwind-tables=0", e.set_option("unwind_tables", False)),
        Flag(SEPARATE, "-pic-level", e.set_pic_level),
        Flag(
            JOINED,
            "-mcode-object-version=",
            e.choose_option("code_object_version", {"4": 4, "5": 5, "6": 6, "none": None}),
            "4, 5, 6 or none; the default is 6",
            "N",
        ),
        Flag(JOINED, "-mprintf-kind=", e.choose_option("printf_kind", e.spellings(PrintfKind))),
        Flag(
            JOINED,
            "--llvm-version=",
            e.choose_option("llvm_version", {"22": 22, "23": 23}),
            "Whose IR to write, 22 or 23; the default is 23",
            "N",
        ),
        Flag(
            BARE,
            "-fhip-kernel-arg-name",
            e.set_option("names_kernel_arguments", True),
            "Name them in metadata",
        ),
        Flag(BARE, "-fno-hip-kernel-arg-name", e.set_option("names_kernel_arguments", False)),
        Flag(BARE, "-fident", e.set_option("ident", True)),
        Flag(BARE, "-fno-ident", e.set_option("ident", False), "Do not name the compiler in the IR"),
    ],
}

# These name what we do anyway, or concern only the host or its linker.
HARMLESS: Final = [
    Flag(
        BARE,
        """-fcuda-is-device --cuda-device-only --offload-device-only
        -nostdinc -nostdinc++ -nobuiltininc
        -nostdsysteminc -fhip-new-launch-api -fno-gpu-sanitize --offload-new-driver
        --no-offload-new-driver -fcuda-allow-variadic-functions -fconvergent-functions
        -fhip-fp32-correctly-rounded-divide-sqrt -fno-math-errno -fno-rounding-math -fno-trapping-math
        -ffp-exception-behavior=ignore -fsigned-char -fno-common -fno-stack-protector -fno-autolink -gz
        -ffunction-sections -fdata-sections
        -faddrsig -fno-addrsig -fPIC -fpic -fPIE -fpie -fno-PIC -fno-pic -m64 -pipe
        -disable-llvm-verifier -disable-free
        -clear-ast-before-backend -discard-value-names -fdiscard-value-names -fno-discard-value-names
        -fdiagnostics-show-option -fno-crash-diagnostics -Qunused-arguments -no-canonical-prefixes
        --driver-mode=g++ --hip-link -shared -static -rdynamic -fno-plt --offload-compress
        --no-offload-compress --shared -nostdlib -fno-lto -ffat-lto-objects -fverbose-asm
        -fno-unique-section-names -fexperimental-abi-lowering -hip-pch""",
        e.nothing,
    ),
    Flag(SEPARATE, "-main-file-name -resource-dir -Xarch_host -Xlinker", e.nothing),
    Flag(
        JOINED,
        """--hip-path= --hip-version=
        -fuse-cuid= -fmessage-length= -debugger-tuning= -gz=
        -fcoverage-compilation-dir= -Wl, -Wa, -mtune= -fuse-ld= --rtlib= -rtlib= --unwindlib= -unwindlib=
        --gcc-toolchain= --gcc-install-dir=
        -ftemplate-backtrace-limit= -fmacro-backtrace-limit= -fconstexpr-backtrace-limit=""",
        e.nothing,
    ),
    Flag(EITHER, "-L -l", e.nothing),
    Flag(BARE, "-fopenmp", e.for_the_host(e.nothing)),
    Flag(JOINED, "-fopenmp=", e.for_the_host(e.nothing)),
    Flag(JOINED, "-stdlib=", e.only("libstdc++")),
    Flag(SEPARATE, "-mrelocation-model", e.only("pic")),
]

# Flags that Clang's users know, so that they are told "not supported" and not "unknown".
REFUSED: Final = [
    Flag(BARE, "--cuda-host-only --offload-host-only --cuda-compile-host-device", e.DEVICE_ONLY),
    Flag(
        BARE,
        """-MG -MV -C -CC -dD -H -### -verify-directives -ast-dump -undef
        -pedantic-errors -flto -ffreestanding -fmath-errno -frounding-math
        -ftrapping-math -fno-hip-fp32-correctly-rounded-divide-sqrt -fwrapv -ftrapv -fno-strict-overflow
        -funsigned-char -fno-signed-char -fshort-enums -fshort-wchar -fms-extensions -fdeclspec
        -fnative-half-type -fnative-half-arguments-and-returns -fms-compatibility
        -fno-zero-initialized-in-bss -fprofile-arcs -ftest-coverage -fstack-protector
        -fstack-protector-strong -fgpu-allow-device-init -fgpu-defer-diag -fhalf-no-semantic-interposition
        -fcuda-short-ptr -mconstructor-aliases -no-enable-noundef-analysis -mamdgpu-ieee -mno-amdgpu-ieee
        -mtgsplit -mno-tgsplit -fno-cxx-exceptions -gsplit-dwarf -gembed-source -fdebug-info-for-profiling""",
        e.refuse(),
    ),
    Flag(EITHER, "-imacros -isysroot", e.refuse()),
    Flag(
        JOINED,
        """-flto= -fsanitize= -ffp-model= -ffp-exception-behavior= -fgnuc-version=
        -flax-vector-conversions= -ftrivial-auto-var-init= -Rpass""",
        e.refuse(),
    ),
]

ROWS: Final = [*(flag for flags in HONOURED.values() for flag in flags), *HARMLESS, *REFUSED]
FLAGS: Final = {spelling: flag for flag in ROWS for spelling in flag.spellings.split()}
