"""The rules that relate flags to one another, giving the options for each chip that was asked for."""

import os
from copy import copy

from hipfront.driver.floating import apply_math_flags
from hipfront.driver.request import Request, UsageError
from hipfront.options import Options
from hipfront.source.files import OWN_HEADERS
from hipfront.target.chips import Chip, TargetError, make_target, vendor_of
from hipfront.target.vendors import NVPTX

DRIVER_PTX_VERSION = "+ptx90"  # what Clang's driver picks with CUDA 13.0


def options_by_chip(request: Request) -> dict[str, Options]:
    """Keyed by the chip's target ID, such as gfx942:xnack-."""
    check_request(request)
    options = request.options
    options.language = request.language or "hip"
    options.links_libraries &= not request.cc1
    if request.error_limit is not None or request.cc1 or request.verify_prefixes:
        options.error_limit = request.error_limit or 0
    if request.only_dependencies:
        options.warning_flags.append("-w")
    options.include_paths += request.system_paths + request.late_paths
    if request.math_flags:
        apply_math_flags(request.math_flags, options)
    if options.unsafe_fp_atomics:
        options.flag_macros["__AMDGCN_UNSAFE_FP_ATOMICS__"] = "1"
    if not options.unwind_tables and options.flag_macros.get("__EXCEPTIONS", "1") is None:
        options.flag_macros["__GCC_HAVE_DWARF2_CFI_ASM"] = None
    if request.flush_denormals is not None and not (options.denormal_mode or options.denormal_mode_f32):
        options.denormal_mode_f32 = "preserve-sign" if request.flush_denormals else "ieee"
    try:
        if request.offload_archs or ":" in options.target_cpu:
            target_ids = request.offload_archs or [options.target_cpu]
            return dict(offload_options(request, target_id) for target_id in target_ids)
        return {options.target_cpu: chip_options(request, options.target_cpu, [])}
    except TargetError as error:
        raise UsageError(error.message) from None


def check_request(request: Request) -> None:
    if request.offload_archs and (request.cc1 or request.options.target_cpu):
        raise UsageError(
            "'--offload-arch' and '-mcpu' ask for the driver's defaults, and cannot be used with "
            + ("'-cc1'; use '-target-cpu'" if request.cc1 else "'-target-cpu'")
        )
    if not (request.offload_archs or request.options.target_cpu or request.cc1):
        raise UsageError("no chip was named; pass '-target-cpu gfx942' or '--offload-arch=gfx942', say")
    if request.language not in (None, "hip", "cuda"):
        raise UsageError(f"'-x {request.language}' is not supported: the languages are hip and cuda")


def is_nvidia(options: Options) -> bool:
    return vendor_of(options.target_cpu, options.triple) is NVPTX


def use_nvidia_defaults(options: Options, request: Request) -> None:
    options.include_paths = [*options.include_paths, os.path.join(OWN_HEADERS, "cuda")]
    if options.driver_defaults:
        options.unwind_tables, options.pic_level = False, 0
        if options.visibility_of_externs:
            options.visibility, options.visibility_of_externs = "default", False
    # clang -cc1 assumes no PTX version, and so refuses most builtins. Only its own spelling gets that.
    is_as_cc1 = not options.driver_defaults and (request.cc1 or options.triple)
    if not is_as_cc1 and not any(feature.startswith("+ptx") for feature in options.target_features):
        options.target_features.insert(0, DRIVER_PTX_VERSION)


def for_source(options: Options, request: Request, name: str) -> Options:
    """A .cu file is CUDA for an NVIDIA chip. For an AMD chip it is HIP, as with hipcc."""
    if not is_nvidia(options) or (request.language or ("cuda" if name.endswith(".cu") else "hip")) == "hip":
        return options
    options = copy(options)
    options.language = "cuda"
    if options.driver_defaults and request.includes_runtime:
        options.forced_includes = ["cuda_runtime.h", *options.forced_includes]
    return options


def set_level(options: Options, request: Request, level: str) -> None:
    options.optimisation = level
    keeps_frames = options.driver_defaults and (not options.optimises or is_nvidia(options))
    options.frame_pointer = request.frame_pointer or ("all" if keeps_frames else "none")


def at_level(options: Options, request: Request, level: str) -> Options:
    options = copy(options)
    set_level(options, request, level)
    return options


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
    options = copy(request.options)
    options.target_cpu = cpu
    options.target_features = [*machine_features(request, cpu), *id_features, *options.target_features]
    set_level(options, request, request.optimisation or "0")
    if is_nvidia(options):
        use_nvidia_defaults(options, request)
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
