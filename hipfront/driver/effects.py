"""What flags do to a request. An effect is a function of the request and the flag's value."""

import re
import sys
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Final, TypeVar

from hipfront.driver.floating import CONTRACT
from hipfront.driver.host_cpu import FEATURE_MACROS
from hipfront.driver.request import DiagnosticsFormat, Request, TemporariesFolder, UsageError
from hipfront.options import (
    NEWEST_ABI,
    ContractionMode,
    DebugInfoKind,
    FramePointer,
    Host,
    LinkedFile,
    OptimisationLevel,
    VisibilityMode,
)
from hipfront.target.triples import read_triple

OTHER_SYSTEMS: Final = ("darwin", "macos", "mingw", "cygwin", "gnux32", "freebsd", "netbsd", "openbsd")

Member = TypeVar("Member", bound=StrEnum)
Effect = Callable[[Request, str], object]  # it gets the value, or a bare flag's own spelling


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
    """An effect that accepts one of these values, and refuses any other."""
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


def set_triple(request: Request, text: str) -> None:
    triple = read_triple(text)
    if triple.vendor is None:
        raise RefusedError("the triples are those of amdgcn, amdgpu, nvptx and nvptx64")
    usual = triple.vendor.triple
    request.change(triple=usual, written_triple="" if triple.text == usual else triple.text)


def set_host(request: Request, text: str) -> None:
    triple = read_triple(text)
    if triple.architecture != "x86_64" or any(part.startswith(OTHER_SYSTEMS) for part in triple.rest):
        raise RefusedError("the host is x86-64, with Linux or with Microsoft's Windows")
    is_windows = "windows" in triple.rest or "win32" in triple.rest
    if is_windows and "gnu" in triple.rest:
        raise RefusedError("on Windows, the host's compiler is Microsoft's")
    request.change(host=Host.WINDOWS if is_windows else Host.LINUX if "linux" in triple.rest else Host.BARE)


def link_bitcode(is_builtin: bool) -> Effect:
    return lambda request, path: request.change(
        linked_files=(*request.options.linked_files, LinkedFile(path, is_builtin))
    )


def add_offload_archs(request: Request, archs: str) -> None:
    request.offload_archs += archs.split(",")


def add_hiprtc_arch(request: Request, arch: str) -> None:
    if not arch.startswith("gfx"):
        raise RefusedError("it is hiprtc's flag, for AMD's chips; use '--offload-arch='")
    request.offload_archs.append(arch)


def add_llvm_option(request: Request, word: str) -> None:
    """A value may come in an -mllvm of its own."""
    options = request.llvm_options
    if re.match(r"--?(h|help(-[a-z-]+)?|version)(=|$)", word):
        raise RefusedError("it would end the compile")
    if re.match(r"--?[A-Za-z]", word):
        options.append(word)
    elif options and "=" not in options[-1]:
        options[-1] += "=" + word
    else:
        raise BadValueError("one of LLVM's options, such as -enable-post-misched=0")


def save_temporaries(request: Request, where: str) -> None:
    request.temporaries = TemporariesFolder(checked(where, spellings(TemporariesFolder)))


OLDEST_ABI: Final = 17  # before it, classes had other layouts


def set_abi_version(request: Request, release: str) -> None:
    version = NEWEST_ABI if release == "latest" else natural_number(release.removesuffix(".0"))
    if not OLDEST_ABI <= version <= NEWEST_ABI:
        raise RefusedError(f"the releases are {OLDEST_ABI} to {NEWEST_ABI}")
    request.change(abi_version=version)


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


YEARS: Final = {
    "11": 11,
    "0x": 11,
    "14": 14,
    "1y": 14,
    "17": 17,
    "1z": 17,
    "20": 20,
    "2a": 20,
    "23": 23,
    "2b": 23,
}


def set_standard(request: Request, name: str) -> None:
    dialect, _, year = name.partition("++")
    if dialect not in ("c", "gnu") or year not in YEARS:
        raise BadValueError("c++11, c++14, c++17, c++20 or c++23, or the same with gnu++")
    request.change(standard=YEARS[year], gnu_extensions=dialect == "gnu")


LEVELS: Final = {**spellings(OptimisationLevel), "g": OptimisationLevel.O1, "4": OptimisationLevel.O3}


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


PER_THREAD_STREAM_MACROS: Final = (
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


def natural_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 10):
        raise BadValueError("a number")
    return int(text)


def set_limit(name: str) -> Effect:
    return lambda request, count: request.change(**{name: natural_number(count)})


def set_constexpr_steps(request: Request, count: str) -> None:
    request.change(constexpr_steps=natural_number(count) or sys.maxsize)  # 0 is no limit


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


def set_code_model(request: Request, model: str) -> None:
    if model != "large":
        raise RefusedError
    request.change(large_code_model=True)


def set_debug_info(kind: DebugInfoKind | None, with_variables: bool = False) -> Effect:
    def effect(request: Request, _: str) -> None:
        request.change(debug_info=kind)
        request.wants_variables = with_variables

    return effect


FULL_DEBUG_INFO: Final = set_debug_info(DebugInfoKind.LINE_TABLES, with_variables=True)
DEBUG_INFO_KINDS: Final = {
    **{kind.value: set_debug_info(kind) for kind in DebugInfoKind},
    **dict.fromkeys(["constructor", "limited", "standalone"], FULL_DEBUG_INFO),
}
set_dwarf_version: Final = choose_option("dwarf_version", {"2": 2, "3": 3, "4": 4, "5": 5})


def set_debug_info_kind(request: Request, kind: str) -> None:
    DEBUG_INFO_KINDS[checked(kind, DEBUG_INFO_KINDS)](request, kind)


def ask_for_dwarf(request: Request, version: str) -> None:
    set_dwarf_version(request, version)
    FULL_DEBUG_INFO(request, version)


def add_debug_prefix(request: Request, mapping: str) -> None:
    old, equals, new = mapping.partition("=")
    if not equals:
        raise BadValueError("OLD=NEW")
    request.change(debug_prefixes=(*request.options.debug_prefixes, (old, new)))


def add_host_feature(request: Request, flag: str) -> None:
    request.flag_macros.update(dict.fromkeys(FEATURE_MACROS[flag], "1"))


def set_host_cpu(request: Request, cpu: str) -> None:
    request.change(host_cpu="" if cpu == "x86-64" else cpu)


def for_the_host(effect: Effect) -> Effect:
    """Only Clang's driver knows of a host."""
    return by_defaults(refuse(), effect)


EXCEPTIONS: Final = set_macros(__EXCEPTIONS="1", __cpp_exceptions="199711L")
DEVICE_ONLY: Final = refuse("hipfront compiles device code only")
