"""The rules that relate flags to one another, giving the options for each chip that was asked for."""

import os
from typing import Final

from hipfront.driver.floating import apply_math_flags, contraction
from hipfront.driver.request import Request, UnsupportedFlagError, UsageError
from hipfront.options import (
    ContractionMode,
    FramePointer,
    Language,
    OptimisationLevel,
    Options,
    VisibilityMode,
)
from hipfront.source.files import OWN_HEADERS
from hipfront.target.chips import Chip, TargetError, find_chip, make_target, vendor_of
from hipfront.target.data_models import LP64, MODEL, model_for
from hipfront.target.triples import read_triple
from hipfront.target.vendors import NVPTX

DRIVER_PTX_VERSION: Final = "+ptx90"  # what Clang's driver picks with CUDA 13.0
HIPRTC_HEADER: Final = os.path.join(OWN_HEADERS, "hip", "amd", "hiprtc_runtime.h")


def options_by_chip(request: Request) -> dict[str, Options]:
    """Keyed by the chip's target ID, such as gfx942:xnack-."""
    take_chip_from_triple(request)
    check_request(request)
    settle_options(request)
    options = request.options
    try:
        if request.offload_archs or ":" in options.target_cpu:
            target_ids = request.offload_archs or [options.target_cpu]
            return dict(offload_options(request, target_id) for target_id in target_ids)
        return {options.target_cpu: chip_options(request, options.target_cpu, [])}
    except TargetError as error:
        raise UsageError(error.message) from None


def take_chip_from_triple(request: Request) -> None:
    if not request.options.written_triple:
        return
    triple = read_triple(request.options.written_triple)
    named = list(filter(None, [request.options.target_cpu, *request.offload_archs]))
    if triple.chip_name and not named:
        request.change(target_cpu=triple.chip_name, triple_names_cpu=True)
    for name in named:
        chip = find_chip(name.partition(":")[0])
        if chip and not triple.admits(chip):
            raise UsageError(f"unknown target CPU '{name}' for the triple '{triple.text}'")


def settle_options(request: Request) -> None:
    """Completes `request.options` with all that does not depend on the chip."""
    if request.math_flags:
        apply_math_flags(request)
    options, macros = request.options, request.flag_macros
    if options.as_hiprtc:
        apply_hiprtc_defaults(request)
    if options.debug_info and not options.debug_folder:
        request.change(debug_folder=current_folder())
    if not options.inlines:
        macros["__NO_INLINE__"] = "1"
    if options.unsafe_fp_atomics:
        macros["__AMDGCN_UNSAFE_FP_ATOMICS__"] = "1"
    if not options.unwind_tables and macros.get("__EXCEPTIONS", "1") is None:
        macros["__GCC_HAVE_DWARF2_CFI_ASM"] = None
    if request.error_limit is not None or request.cc1 or request.verify_prefixes:
        request.change(error_limit=request.error_limit or 0)
    if request.flush_denormals is not None and not (options.denormal_mode or options.denormal_mode_f32):
        request.change(denormal_mode_f32="preserve-sign" if request.flush_denormals else "ieee")
    request.change(
        language=Language.CUDA if request.language == Language.CUDA else Language.HIP,
        links_libraries=options.links_libraries and not request.cc1,
        include_paths=(*request.include_paths, *request.system_paths, *request.late_paths),
        forced_includes=tuple(request.forced_includes),
        host_headers=tuple(request.host_headers),
        macros=tuple(request.macros),
        flag_macros=tuple(macros.items()),
        name_expressions=tuple(request.name_expressions),
        warning_flags=(*request.warning_flags, *(["-w"] if request.only_dependencies else [])),
        device_library_paths=tuple(request.device_library_paths),
        quote_paths=tuple(request.quote_paths),
        llvm_options=tuple(request.llvm_options),
    )
    if request.llvm_options:
        from hipfront.backend.llvm_options import mistake_in

        if mistake := mistake_in(request.options.llvm_options):
            raise UsageError(mistake)


def current_folder() -> str:
    try:
        return os.getcwd()
    except FileNotFoundError:  # it has been removed
        return os.curdir


def warnings_about(request: Request) -> list[str]:
    """They concern the flags and no source, so they are given once, and -Werror leaves them alone."""
    if not request.wants_variables or {"-w", "-Wno-debug-variables"} & set(request.warning_flags):
        return []
    return ["'-g' gives line tables only: variables are not described [-Wdebug-variables]"]


def apply_hiprtc_defaults(request: Request) -> None:
    request.optimisation = request.optimisation or OptimisationLevel.O3
    request.flag_macros["__HIPCC_RTC__"] = "1"
    request.forced_includes.insert(0, HIPRTC_HEADER)


def check_request(request: Request) -> None:
    if request.offload_archs and (request.cc1 or request.options.target_cpu):
        raise UsageError(
            "'--offload-arch' and '-mcpu' ask for the driver's defaults, and cannot be used with "
            + ("'-cc1'; use '-target-cpu'" if request.cc1 else "'-target-cpu'")
        )
    if not (request.offload_archs or request.options.target_cpu or request.cc1):
        raise UsageError("no chip was named; pass '-target-cpu gfx942' or '--offload-arch=gfx942', say")
    if model_for(request.options) is not MODEL:
        raise UsageError("the triple nvptx and a Windows host are supported only on the command line")
    if MODEL is not LP64 and not request.cc1:
        raise UnsupportedFlagError("the triple nvptx is not supported without '-cc1'")
    if request.hides_inline_methods and request.options.visibility is not VisibilityMode.HIDDEN:
        raise UsageError("'-fvisibility-inlines-hidden' is not supported without '-fvisibility=hidden'")
    if request.language not in (None, *Language) and not (request.cc1 and request.language == "ir"):
        raise UsageError(f"'-x {request.language}' is not supported: the languages are hip and cuda")


def is_nvidia(options: Options) -> bool:
    return vendor_of(options.target_cpu, options.triple) is NVPTX


def with_nvidia_defaults(options: Options) -> Options:
    options = options._replace(include_paths=(*options.include_paths, os.path.join(OWN_HEADERS, "cuda")))
    if options.driver_defaults:
        options = options._replace(unwind_tables=False, pic_level=0, dwarf_version=2)
        if options.visibility_of_externs:
            options = options._replace(visibility=VisibilityMode.DEFAULT, visibility_of_externs=False)
    # clang -cc1 assumes no PTX version, and so refuses most builtins. Only its own spelling gets that.
    if options.driver_macros and not any(feature.startswith("+ptx") for feature in options.target_features):
        options = options._replace(target_features=(DRIVER_PTX_VERSION, *options.target_features))
    return options


def for_source(options: Options, request: Request, name: str) -> Options:
    """A .cu file is CUDA for an NVIDIA chip, and under -cc1. Otherwise it is HIP, as with hipcc."""
    is_cuda = options.language is Language.CUDA if request.language else name.endswith(".cu")
    if not (is_cuda and (request.language or request.cc1 or is_nvidia(options))):
        return options
    fusion = contraction(request.math_flags, options) or ContractionMode.FAST  # Clang's default for CUDA
    options = options._replace(fp_contract=fusion)
    if not (request.cc1 or is_nvidia(options)):
        return options
    runtime = ["cuda_runtime.h"] if options.driver_defaults and options.includes_runtime else []
    return options._replace(language=Language.CUDA, forced_includes=(*runtime, *options.forced_includes))


def at_level(options: Options, request: Request, level: OptimisationLevel) -> Options:
    keeps_frames = options.driver_defaults and (level is OptimisationLevel.O0 or is_nvidia(options))
    frame_pointer = request.frame_pointer or (FramePointer.ALL if keeps_frames else FramePointer.NONE)
    return options._replace(optimisation=level, frame_pointer=frame_pointer)


def offload_options(request: Request, target_id: str) -> tuple[str, Options]:
    """A target ID is a chip, then modes that are switched on or off: gfx942:sramecc+:xnack-."""
    name, *modes = target_id.split(":")
    if name in ("", "native"):
        raise UsageError(f"'--offload-arch={target_id}' is not supported: name a chip, such as gfx942")
    chip = make_target(name).chip
    check_modes(target_id, chip, modes)
    features = [mode[-1] + mode[:-1] for mode in modes]
    return ":".join([chip.name, *sorted(modes)]), chip_options(request, chip.name, features)


def check_modes(target_id: str, chip: Chip, modes: list[str]) -> None:
    named = {mode[:-1] for mode in modes if mode.endswith(("+", "-"))}
    if len(named) != len(modes) or not named.issubset(chip.modes):
        takes = " and ".join(f":{mode}+ or :{mode}-" for mode in chip.modes) or "no suffix"
        raise UsageError(f"invalid target ID '{target_id}'; {chip.name} takes {takes}")


def chip_options(request: Request, cpu: str, id_features: list[str]) -> Options:
    features = (*machine_features(request, cpu), *id_features, *request.target_features)
    options = request.options._replace(target_cpu=cpu, target_features=features)
    options = at_level(options, request, request.optimisation or OptimisationLevel.O0)
    if is_nvidia(options):
        options = with_nvidia_defaults(options)
    make_target(cpu, options.target_features, options.triple)
    return options


def machine_features(request: Request, cpu: str) -> list[str]:
    """What the -m flags come to in Clang's driver."""
    flags = request.machine_flags
    if "-mno-cumode" in flags and not make_target(cpu).has("gfx10-insts"):
        flags = [flag for flag in flags if flag != "-mno-cumode"]  # older chips have no other mode
    signs = {flag[2:].removeprefix("no-"): "-" if flag.startswith("-mno-") else "+" for flag in flags}
    if signs.get("wavefrontsize64") == "-":
        del signs["wavefrontsize64"]  # this only restores the chip's default
    return [sign + name for name, sign in signs.items()]
