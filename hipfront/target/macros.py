"""The macros that Clang predefines: those of macros.txt, then those of the chip and the flags."""

import os
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Final, NamedTuple

from hipfront.options import FAST, FINITE, Language, OptimisationLevel, Options
from hipfront.source import PACKAGE_FOLDER
from hipfront.target.chips import Target, target_for
from hipfront.target.data_models import has_narrow_triple
from hipfront.target.vendors import AMDGCN

MACRO_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "macros.txt")
PLATFORM_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "platform_macros.txt")
LEVEL_MACROS: Final = ("__NO_INLINE__", "__OPTIMIZE__", "__OPTIMIZE_SIZE__")  # all that -O changes


class MacroSettings(NamedTuple):
    """What the section headings of macros.txt test."""

    vendor: str
    language: str
    mode: str
    dialect: str
    std: str


def predefined_macros(target: Target, options: Options) -> Mapping[str, str]:
    """Each macro's body, by `NAME` or `NAME(args)`. Equal settings give the same read-only object."""
    settings = MacroSettings(
        vendor=target.vendor.name,
        language=options.language,
        mode="driver" if options.driver_macros else "cc1",
        dialect="gnu" if options.gnu_extensions else "strict",
        std=f"{options.standard % 100:02}",
    )
    partial_blocks = None if options.uniform_blocks else options.code_object_version or 0
    return _predefined_macros(
        target,
        settings,
        options.fast_math_flags,
        options.optimisation,
        options.driver_defaults,
        partial_blocks,
        _platform(options),
    )


@lru_cache(maxsize=64)
def _predefined_macros(
    target: Target,
    settings: MacroSettings,
    math_flags: frozenset[str],
    optimisation: OptimisationLevel,
    driver_defaults: bool,
    partial_blocks: int | None,
    platform: str,
) -> Mapping[str, str]:
    macros = _language_macros(settings._asdict())
    for name, body in _platform_macros(platform):
        if name[0] == "-":
            macros.pop(name[1:], None)
        elif name[0] == "_" or settings.dialect == "gnu":  # only GNU's dialects define `linux`
            macros[name] = body
    for name, body in _chip_macros(target).items():
        if settings.language == Language.HIP or not name.startswith("__HIP_"):
            macros[name] = body
    if settings.mode == "driver" and target.chip.ptx:
        macros["__CUDA_ARCH_LIST__"] = macros["__CUDA_ARCH__"]
    if settings.language == Language.CUDA:
        macros.setdefault("__CUDA_ARCH__", "1")
    if partial_blocks is not None and target.vendor is AMDGCN:  # for gridDim, in our own header
        macros["__HIPFRONT_PARTIAL_BLOCKS__"] = str(partial_blocks)
    if optimisation is not OptimisationLevel.O0:
        del macros["__NO_INLINE__"]
        macros["__OPTIMIZE__"] = "1"
    if optimisation in (OptimisationLevel.OS, OptimisationLevel.OZ):
        macros["__OPTIMIZE_SIZE__"] = "1"
    if math_flags >= FINITE:
        macros["__FINITE_MATH_ONLY__"] = "1"
    if math_flags >= FAST:
        macros["__FAST_MATH__"] = "1"
        if driver_defaults:
            macros["__CLANG_GPU_APPROX_TRANSCENDENTALS__"] = "1"
    return MappingProxyType(macros)


def _platform(options: Options) -> str:
    """The heading of a section of platform_macros.txt; empty where macros.txt is right as it is."""
    is_narrow = has_narrow_triple(options)
    if not (is_narrow or options.host):
        return ""
    return (
        f"{'nvptx' if is_narrow else target_for(options).triple.partition('-')[0]} {options.host or 'alone'}"
    )


def _platform_macros(platform: str) -> list[tuple[str, str]]:
    if not platform:
        return []
    with open(PLATFORM_TABLE, encoding="utf-8") as file:
        section = file.read().partition(f"[{platform}]\n")[2].partition("\n\n")[0]
    return [(name, body) for name, _, body in [line.partition(" ") for line in section.splitlines()]]


def _language_macros(settings: Mapping[str, str]) -> dict[str, str]:
    with open(MACRO_TABLE, encoding="utf-8") as file:
        sections = file.read().split("\n\n[")[1:]
    macros = {}
    for section in sections:
        heading, _, lines = section.partition("]\n")
        tests = [test.partition("=") for test in heading.split()]
        if all(settings[key] in values.split(",") for key, _, values in tests):
            for line in lines.splitlines():
                name, _, body = line.partition(" ")
                macros[name] = body
    return macros


def _chip_macros(target: Target) -> dict[str, str]:
    chip = target.chip
    macros = {name: body for name, _, body in [macro.partition("=") for macro in chip.macros]}
    signs = {flag[1:]: flag[0] for flag in target.flags}
    if "cumode" in signs:
        macros["__AMDGCN_CUMODE__"] = _truth(signs["cumode"])
    if not chip.family:
        return macros
    identifier = chip.name.replace("-", "_")
    modes = [mode for mode in chip.modes if mode in signs]
    target_id = ":".join([chip.name, *[mode + signs[mode] for mode in modes]])
    macros[f"__{identifier}__"] = "1"
    macros[f"__{chip.family.upper()}__"] = "1"
    macros["__amdgcn_processor__"] = f'"{identifier}"'
    macros["__amdgcn_target_id__"] = f'"{target_id}"'
    if not chip.name.endswith("-generic"):
        macros.update({f"__amdgcn_feature_{mode}__": _truth(signs[mode]) for mode in modes})
    return macros


def _truth(sign: str) -> str:
    return "1" if sign == "+" else "0"
