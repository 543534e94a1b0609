"""Every flag that hipfront knows, and what each does. A flag is honoured, harmless or refused."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from hipfront.driver.floating import CC1_MATH_FLAGS, CONTRACT, MATH_FLAGS
from hipfront.driver.request import DiagnosticsFormat, Request, UsageError
from hipfront.options import ContractionMode, FramePointer, OptimisationLevel, PrintfKind, VisibilityMode

# How a flag takes its value.
BARE = "bare"  # -S
JOINED = "joined"  # -std=c++20
SEPARATE = "separate"  # -target-cpu gfx942
EITHER = "either"  # -Ipath or -I path

TRIPLES = ("amdgcn-amd-amdhsa", "nvptx64-nvidia-cuda")
# Clang's tests often name no system. That changes the back end's ABI, and in the IR only the triple itself.
SHORT_TRIPLES = {
    triple.partition("-")[0] + rest: triple for triple in TRIPLES for rest in ("", "-unknown-unknown")
}

Member = TypeVar("Member", bound=StrEnum)
Effect = Callable[[Request, str], object]  # it gets the value, or a bare flag's own spelling


class Flag(NamedTuple):
    form: str
    effect: Effect


class BadValueError(Exception):
    """Raised by an effect, with what it takes. The reader adds the flag as the user wrote it."""


class RefusedError(Exception):
    """Raised by an effect, with a hint or nothing, for what Clang does and we do not."""


def nothing(request: Request, value: str) -> None:
    pass


def refuse(hint: str = "") -> Effect:
    def effect(request: Request, value: str) -> None:
        raise RefusedError(hint)

    return effect


def only(accepted: str, hint: str = "") -> Effect:
    """Harmless with one of these values, and refused with any other."""
    return lambda request, value: value in accepted.split() or refuse(hint)(request, value)


def checked(value: str, choices: list[str] | Mapping[str, object]) -> str:
    if value not in choices:
        raise BadValueError("one of " + ", ".join(choices))
    return value


def store(name: str) -> Effect:
    return lambda request, value: setattr(request, name, value)


def collect(name: str) -> Effect:
    return lambda request, value: getattr(request, name).append(value)


def set_request(name: str, constant: object) -> Effect:
    return lambda request, _: setattr(request, name, constant)


def set_option(name: str, constant: object) -> Effect:
    return lambda request, _: request.change(**{name: constant})


def store_option(name: str) -> Effect:
    return lambda request, value: request.change(**{name: value})


def choose_option(name: str, choices: Mapping[str, object]) -> Effect:
    return lambda request, value: request.change(**{name: choices[checked(value, choices)]})


def spellings(kind: type[Member]) -> dict[str, Member]:
    return {member.value: member for member in kind}


def set_macros(**macros: str | None) -> Effect:
    return lambda request, _: request.flag_macros.update(macros)


def by_defaults(cc1: Effect, driver: Effect) -> Effect:
    return lambda request, value: (driver if request.options.driver_defaults else cc1)(request, value)


def by_macros(cc1: Effect, driver: Effect) -> Effect:
    return lambda request, value: (driver if request.options.driver_macros else cc1)(request, value)


def add_stage(request: Request, flag: str) -> None:
    request.stages.add(flag)


def set_triple(request: Request, triple: str) -> None:
    triple = re.sub(r"--$", "-unknown-unknown", triple)
    request.change(
        triple=SHORT_TRIPLES.get(triple, triple.removesuffix("-")),
        short_triple=triple if triple in SHORT_TRIPLES else "",
    )
    if request.options.triple not in TRIPLES:
        raise RefusedError("the triples are " + " and ".join(TRIPLES))


def add_offload_archs(request: Request, archs: str) -> None:
    request.offload_archs += archs.split(",")


def add_target_features(request: Request, features: str) -> None:
    if not all(feature.startswith(("+", "-")) for feature in features.split(",")):
        raise BadValueError("a feature that starts with + or -, such as +wavefrontsize64")
    request.target_features += features.split(",")


def add_name_expression(request: Request, expression: str) -> None:
    if not expression.strip():
        raise BadValueError("a kernel's name, such as gemm<float, 16>")
    request.name_expressions.append(expression)


def define(request: Request, definition: str) -> None:
    name, equals, body = definition.partition("=")
    request.macros.append((name, body if equals else "1"))


def undefine(request: Request, name: str) -> None:
    request.macros.append((name, None))


YEARS = {"11": 11, "0x": 11, "14": 14, "1y": 14, "17": 17, "1z": 17, "20": 20, "2a": 20, "23": 23, "2b": 23}


def set_standard(request: Request, name: str) -> None:
    dialect, _, year = name.partition("++")
    if dialect not in ("c", "gnu") or year not in YEARS:
        raise BadValueError("c++11, c++14, c++17, c++20 or c++23, or the same with gnu++")
    request.change(standard=YEARS[year], gnu_extensions=dialect == "gnu")


LEVELS = {**spellings(OptimisationLevel), "g": OptimisationLevel.O1, "4": OptimisationLevel.O3}


def set_optimisation(request: Request, level: str) -> None:
    if level == "fast":
        raise RefusedError("pass -O3, and -ffast-math if you want it")
    request.optimisation = LEVELS[checked(level or "1", LEVELS)]


def set_processes(request: Request, count: str) -> None:
    request.processes = positive_number(count) if count else 0


def set_frame_pointer(request: Request, kind: str) -> None:
    request.frame_pointer = FramePointer(checked(kind, spellings(FramePointer)))


def set_contraction(request: Request, mode: str) -> None:
    request.math_flags.append(CONTRACT + checked(mode, spellings(ContractionMode)))


def set_denormals(name: str) -> Effect:
    def effect(request: Request, value: str) -> None:
        for mode in value.split(",", 1):
            checked(mode, ["ieee", "preserve-sign", "positive-zero", "dynamic"])
        request.change(**{name: value})

    return effect


def set_visibility(request: Request, visibility: str) -> None:
    request.change(visibility=VisibilityMode(checked(visibility, spellings(VisibilityMode))))
    if request.options.driver_defaults:
        request.change(visibility_of_externs=False)  # it came with the driver's own default


def set_pic_level(request: Request, level: str) -> None:
    request.change(pic_level=int(checked(level, ["0", "1", "2"])))
    request.flag_macros.update(dict.fromkeys(["__PIC__", "__pic__"], None if level == "0" else level))


PER_THREAD_STREAM_MACROS = (
    "CUDA_API_PER_THREAD_DEFAULT_STREAM",
    "HIP_API_PER_THREAD_DEFAULT_STREAM",
    "__HIP_API_PER_THREAD_DEFAULT_STREAM__",
)


def set_default_stream(request: Request, kind: str) -> None:
    body = "1" if checked(kind, ["legacy", "per-thread"]) == "per-thread" else None
    request.flag_macros.update(dict.fromkeys(PER_THREAD_STREAM_MACROS, body))


def positive_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise BadValueError("a positive number")
    return int(text)


def set_max_threads(request: Request, count: str) -> None:
    request.change(max_threads_per_block=positive_number(count))


def set_color(request: Request, when: str) -> None:
    choices = {"always": True, "never": False, "auto": None}
    request.color = choices[checked(when, choices)]


def add_warning(request: Request, name: str) -> None:
    request.warning_flags.append("-W" + name)


def set_error_limit(request: Request, count: str) -> None:
    if not (count.isascii() and count.isdigit() and len(count) < 10):
        raise BadValueError("a number, or 0 for no limit")
    request.error_limit = int(count)


def set_diagnostics_format(request: Request, name: str) -> None:
    request.diagnostics_format = DiagnosticsFormat(checked(name.lower(), spellings(DiagnosticsFormat)))


def add_verify_prefixes(request: Request, prefixes: str) -> None:
    if not re.fullmatch(r"[A-Za-z][\w-]*(,[A-Za-z][\w-]*)*", prefixes, re.ASCII):
        raise BadValueError("prefixes that start with a letter, and have only letters, digits, - and _")
    request.verify_prefixes += [name for name in prefixes.split(",") if name not in request.verify_prefixes]


def ignore_unexpected(request: Request, kinds: str) -> None:
    every = ["error", "warning", "remark", "note"]
    request.verify_ignored += [checked(kind, every) for kind in kinds.split(",")] if kinds else every


def list_dependencies(request: Request, flag: str) -> None:
    request.lists_dependencies = True
    request.only_dependencies |= not flag.endswith("D")
    request.system_dependencies = not flag.startswith("-MM")


def set_dependency_file(request: Request, path: str) -> None:
    request.lists_dependencies, request.dependency_file = True, path


def add_dependency_target(is_quoted: bool) -> Effect:
    return lambda request, name: request.dependency_targets.append((name, is_quoted))


def set_output(request: Request, path: str) -> None:
    if not path:
        raise UsageError("the file name after '-o' is empty")
    request.output = path


EXCEPTIONS = set_macros(__EXCEPTIONS="1", __cpp_exceptions="199711L")
DEVICE_ONLY = refuse("hipfront compiles device code only")
FOR_THE_HOST = by_defaults(refuse(), nothing)
NO_DEBUG_INFO = refuse("hipfront emits no debug information")

# Each row is a form, the spellings, and the effect that they share.
HONOURED: list[tuple[str, str, Effect]] = [
    # What to do
    (BARE, "-cc1", set_request("cc1", True)),
    (BARE, "-E -fsyntax-only -emit-llvm -emit-llvm-bc -emit-obj -S -c --genco", add_stage),
    (BARE, "--gpu-bundle-output", set_request("bundle", True)),
    (BARE, "--no-gpu-bundle-output", set_request("bundle", False)),
    (BARE, "--resource-usage -Rpass-analysis=kernel-resource-usage", set_request("resource_usage", True)),
    (JOINED, "-j -parallel-jobs= --offload-jobs=", set_processes),
    (JOINED, "-O", set_optimisation),
    (EITHER, "-o", set_output),
    (JOINED, "--output=", set_output),
    (EITHER, "-x", store("language")),
    (SEPARATE, "--instantiate", add_name_expression),
    (JOINED, "--instantiate=", add_name_expression),
    # The chip
    (SEPARATE, "-target-cpu", store_option("target_cpu")),
    (JOINED, "--offload-arch= --cuda-gpu-arch= --amdgpu-target= -mcpu=", add_offload_archs),
    (SEPARATE, "-target-feature", add_target_features),
    (JOINED, "--cuda-feature=", add_target_features),
    (BARE, "-mwavefrontsize64 -mcumode -mxnack -msramecc", collect("machine_flags")),
    (BARE, "-mno-wavefrontsize64 -mno-cumode -mno-xnack -mno-sramecc", collect("machine_flags")),
    (SEPARATE, "-triple -target", set_triple),
    (JOINED, "-triple= --target=", set_triple),
    # The preprocessor and the language
    (EITHER, "-D", define),
    (EITHER, "-U", undefine),
    (EITHER, "-I", collect("include_paths")),
    (EITHER, "-isystem", collect("system_paths")),
    (EITHER, "-idirafter", collect("late_paths")),
    (SEPARATE, "-include --include", collect("forced_includes")),
    (JOINED, "--include=", collect("forced_includes")),
    (BARE, "-P", set_option("line_markers", False)),
    (BARE, "-dM", set_option("macros_only", True)),
    (JOINED, "-std= --std=", set_standard),
    (BARE, "-flax-builtin-vectors", set_option("lax_builtin_vectors", True)),
    # Device code has neither exceptions nor type information, so these flags change only macros.
    (BARE, "-fcxx-exceptions", by_macros(set_macros(__cpp_exceptions="199711L"), EXCEPTIONS)),
    (BARE, "-fexceptions", by_macros(set_macros(__EXCEPTIONS="1"), EXCEPTIONS)),
    (BARE, "-pthread", by_macros(nothing, set_macros(_REENTRANT="1"))),
    (BARE, "-fno-exceptions", set_macros(__EXCEPTIONS=None, __cpp_exceptions=None)),
    (BARE, "-fno-rtti", set_macros(__GXX_RTTI=None, __cpp_rtti=None)),
    (BARE, "-fno-threadsafe-statics", set_macros(__cpp_threadsafe_static_init=None)),
    (JOINED, "-fgpu-default-stream=", set_default_stream),
    (BARE, "-fdeprecated-macro", set_macros(__DEPRECATED="1")),
    (BARE, "-fgpu-approx-transcendentals", set_macros(__CLANG_GPU_APPROX_TRANSCENDENTALS__="1")),
    (BARE, "-fno-gpu-approx-transcendentals", set_macros(__CLANG_GPU_APPROX_TRANSCENDENTALS__=None)),
    # Diagnostics
    (BARE, "-w", collect("warning_flags")),
    (JOINED, "-W", add_warning),
    (BARE, "-pedantic", lambda request, _: add_warning(request, "pedantic")),
    (BARE, "-fcolor-diagnostics -fdiagnostics-color", set_request("color", True)),
    (BARE, "-fno-color-diagnostics -fno-diagnostics-color", set_request("color", False)),
    (JOINED, "-fdiagnostics-color=", set_color),
    (JOINED, "-fdiagnostics-format=", set_diagnostics_format),
    (SEPARATE, "-fdiagnostics-format", set_diagnostics_format),
    (JOINED, "-ferror-limit=", set_error_limit),
    (SEPARATE, "-ferror-limit", set_error_limit),
    (BARE, "-verify", lambda request, _: add_verify_prefixes(request, "expected")),
    (JOINED, "-verify=", add_verify_prefixes),
    (BARE, "-verify-ignore-unexpected", lambda request, _: ignore_unexpected(request, "")),
    (JOINED, "-verify-ignore-unexpected=", ignore_unexpected),
    # Dependency files
    (BARE, "-M -MM -MD -MMD", list_dependencies),
    (EITHER, "-MF", store("dependency_file")),
    (EITHER, "-MT", add_dependency_target(is_quoted=False)),
    (EITHER, "-MQ", add_dependency_target(is_quoted=True)),
    (BARE, "-MP", set_request("phony_targets", True)),
    (SEPARATE, "-dependency-file", set_dependency_file),
    (BARE, "-sys-header-deps", set_request("system_dependencies", True)),
    # Optimisation
    (BARE, "-disable-llvm-passes -disable-llvm-optzns", set_option("llvm_passes", False)),
    (BARE, "-fstrict-aliasing", set_option("strict_aliasing", True)),
    (BARE, "-fno-strict-aliasing -relaxed-aliasing", set_option("strict_aliasing", False)),
    (JOINED, "--assembler=", store_option("assembler")),
    # The device libraries
    (BARE, "-nogpulib --no-offloadlib -nocudalib", set_option("links_libraries", False)),
    (BARE, "-nogpuinc -nocudainc --no-offload-inc", set_option("includes_runtime", False)),
    (JOINED, "--rocm-path=", store_option("rocm_path")),
    (JOINED, "--cuda-path=", store_option("cuda_path")),
    (JOINED, "--rocm-device-lib-path= --hip-device-lib-path=", collect("device_library_paths")),
    # Floating point
    (BARE, " ".join([*MATH_FLAGS, *CC1_MATH_FLAGS]), collect("math_flags")),
    (JOINED, CONTRACT, set_contraction),
    (JOINED, "-fdenormal-fp-math=", set_denormals("denormal_mode")),
    (JOINED, "-fdenormal-fp-math-f32=", set_denormals("denormal_mode_f32")),
    (BARE, "-fgpu-flush-denormals-to-zero", set_request("flush_denormals", True)),
    (BARE, "-fno-gpu-flush-denormals-to-zero", set_request("flush_denormals", False)),
    (BARE, "-munsafe-fp-atomics", set_option("unsafe_fp_atomics", True)),
    (BARE, "-mno-unsafe-fp-atomics", set_option("unsafe_fp_atomics", False)),
    # Attributes and metadata
    (JOINED, "-fvisibility=", set_visibility),
    (BARE, "-fapply-global-visibility-to-externs", set_option("visibility_of_externs", True)),
    (BARE, "-disable-O0-optnone", set_option("optnone", False)),
    (JOINED, "--gpu-max-threads-per-block=", set_max_threads),
    (BARE, "-foffload-uniform-block", set_option("uniform_blocks", True)),
    (BARE, "-fno-offload-uniform-block", set_option("uniform_blocks", False)),
    (JOINED, "-mframe-pointer=", set_frame_pointer),
    (BARE, "-fomit-frame-pointer", set_request("frame_pointer", FramePointer.NONE)),
    (BARE, "-fno-omit-frame-pointer", set_request("frame_pointer", FramePointer.ALL)),
    (BARE, "-fasynchronous-unwind-tables -funwind-tables=2", set_option("unwind_tables", True)),
    (BARE, "-fno-asynchronous-unwind-tables -funwind-tables=0", set_option("unwind_tables", False)),
    (SEPARATE, "-pic-level", set_pic_level),
    (
        JOINED,
        "-mcode-object-version=",
        choose_option("code_object_version", {"4": 4, "5": 5, "6": 6, "none": None}),
    ),
    (JOINED, "-mprintf-kind=", choose_option("printf_kind", spellings(PrintfKind))),
    (JOINED, "--llvm-version=", choose_option("llvm_version", {"22": 22, "23": 23})),
    (BARE, "-fident", set_option("ident", True)),
    (BARE, "-fno-ident", set_option("ident", False)),
]

# These name what we do anyway, or concern only the host or its linker.
HARMLESS: list[tuple[str, str, Effect]] = [
    (
        BARE,
        """-fcuda-is-device --cuda-device-only --offload-device-only
        -nostdinc -nostdinc++ -nobuiltininc
        -nostdsysteminc -fno-gpu-rdc -fhip-new-launch-api -fno-gpu-sanitize --offload-new-driver
        --no-offload-new-driver -fcuda-allow-variadic-functions -fconvergent-functions
        -fhip-fp32-correctly-rounded-divide-sqrt -fno-math-errno -fno-rounding-math -fno-trapping-math
        -ffp-exception-behavior=ignore -fsigned-char -fno-common -fno-stack-protector -fno-autolink -g0
        -ffunction-sections -fdata-sections
        -faddrsig -fno-addrsig -fPIC -fpic -fPIE -fpie -fno-PIC -fno-pic -m64 -pipe
        -disable-llvm-verifier -disable-free
        -clear-ast-before-backend -discard-value-names -fdiscard-value-names -fno-discard-value-names
        -fdiagnostics-show-option -fno-crash-diagnostics -Qunused-arguments -no-canonical-prefixes
        --driver-mode=g++ --hip-link -shared -static -rdynamic -fno-plt --offload-compress
        --no-offload-compress -funroll-loops -fno-unroll-loops""",
        nothing,
    ),
    (SEPARATE, "-main-file-name -resource-dir -Xarch_host -Xlinker", nothing),
    (
        JOINED,
        """--hip-path= --hip-version=
        -cuid= -fuse-cuid= -fmessage-length= -debugger-tuning= -fdebug-compilation-dir=
        -fcoverage-compilation-dir= -Wl, -Wa, -mtune= -fuse-ld= --rtlib= -rtlib= --unwindlib= -unwindlib=
        --gcc-toolchain= --gcc-install-dir=
        -ftemplate-backtrace-limit= -fmacro-backtrace-limit=""",
        nothing,
    ),
    (EITHER, "-L -l", nothing),
    (BARE, "-fopenmp -mavx -mavx2 -mavx512f -mfma -mf16c -msse4.2", FOR_THE_HOST),
    (JOINED, "-march=", FOR_THE_HOST),
    (JOINED, "-stdlib=", only("libstdc++")),
    (SEPARATE, "-mrelocation-model", only("pic")),
    (
        SEPARATE,
        "-mllvm",
        only("-amdgpu-early-inline-all=true -amdgpu-function-calls=false -amdgpu-internalize-symbols"),
    ),
]

# Flags that Clang's users know, so that they are told "not supported" and not "unknown".
REFUSED: list[tuple[str, str, Effect]] = [
    (BARE, "--cuda-host-only --offload-host-only --cuda-compile-host-device", DEVICE_ONLY),
    (SEPARATE, "-aux-triple -aux-target-cpu", refuse("--offload-arch= gives the types of an x86-64 host")),
    (BARE, "-g -g1 -g2 -g3 -ggdb -gline-tables-only", NO_DEBUG_INFO),
    (JOINED, "-gdwarf -debug-info-kind= -dwarf-version=", NO_DEBUG_INFO),
    (
        BARE,
        """-MG -MV -C -CC -dD -H -v -### -verify-directives -ast-dump -save-temps --save-temps -undef
        -pedantic-errors -fgpu-rdc -flto -fno-builtin -ffreestanding -fmath-errno -frounding-math
        -ftrapping-math -fno-hip-fp32-correctly-rounded-divide-sqrt -fwrapv -ftrapv -fno-strict-overflow
        -funsigned-char -fno-signed-char -fshort-enums -fshort-wchar -fms-extensions -fdeclspec
        -fnative-half-type -fnative-half-arguments-and-returns -fno-inline -fno-inline-functions
        -fvisibility-inlines-hidden -fstack-protector
        -fstack-protector-strong -fgpu-allow-device-init -fgpu-defer-diag -fhalf-no-semantic-interposition
        -mconstructor-aliases -no-enable-noundef-analysis -mamdgpu-ieee -mno-amdgpu-ieee
        -mtgsplit -mno-tgsplit -fno-cxx-exceptions""",
        refuse(),
    ),
    (EITHER, "-iquote -imacros -isysroot", refuse()),
    (
        JOINED,
        """-Wp, -flto= -fsanitize= -ffp-model= -ffp-exception-behavior= -fgnuc-version=
        -flax-vector-conversions= -ftrivial-auto-var-init= -Rpass""",
        refuse(),
    ),
]

FLAGS = {
    spelling: Flag(form, effect)
    for form, names, effect in HONOURED + HARMLESS + REFUSED
    for spelling in names.split()
}
