"""The macros that Clang predefines: those of macros.txt, then those of the chip and the flags."""

import os
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from hipfront.options import Options
from hipfront.target.chips import Target

MACRO_TABLE = os.path.join(os.path.dirname(__file__), "macros.txt")

_FINITE_MATH = frozenset({"nnan", "ninf"})
_FAST_MATH = _FINITE_MATH | {"nsz", "arcp", "afn", "reassoc"}


def predefined_macros(target: Target, options: Options) -> Mapping[str, str]:
    """Each macro's body, by `NAME` or `NAME(args)`. Equal settings give the same read-only object."""
    return _predefined_macros(
        target, options.standard, options.gnu_extensions, options.driver_defaults, options.fast_math_flags
    )


def language_settings(standard: int, gnu_extensions: bool, driver_defaults: bool) -> dict[str, str]:
    """What the section headings of macros.txt test."""
    return {
        "mode": "driver" if driver_defaults else "cc1",
        "dialect": "gnu" if gnu_extensions else "strict",
        "std": f"{standard % 100:02}",
    }


@lru_cache(maxsize=64)
def _predefined_macros(
    target: Target, standard: int, gnu_extensions: bool, driver_defaults: bool, math_flags: frozenset[str]
) -> Mapping[str, str]:
    macros = _language_macros(language_settings(standard, gnu_extensions, driver_defaults))
    macros.update(_chip_macros(target))
    if math_flags >= _FINITE_MATH:
        macros["__FINITE_MATH_ONLY__"] = "1"
    if math_flags >= _FAST_MATH:
        macros["__FAST_MATH__"] = "1"
        if driver_defaults:
            macros["__CLANG_GPU_APPROX_TRANSCENDENTALS__"] = "1"
    return MappingProxyType(macros)


def _language_macros(settings: Mapping[str, str]) -> dict[str, str]:
    with open(MACRO_TABLE, encoding="ascii") as file:
        sections = file.read().split("\n\n[")[1:]
    macros = {}
    for section in sections:
        heading, _, lines = section.partition("]\n")
        tests = (test.partition("=") for test in heading.split())
        if all(settings[key] in values.split(",") for key, _, values in tests):
            for line in lines.splitlines():
                name, _, body = line.partition(" ")
                macros[name] = body
    return macros


def _chip_macros(target: Target) -> dict[str, str]:
    chip = target.chip
    macros = {name: body for name, _, body in (macro.partition("=") for macro in chip.macros)}
    signs = {flag[1:]: flag[0] for flag in target.flags}
    if "cumode" in signs:
        macros["__AMDGCN_CUMODE__"] = _truth(signs["cumode"])
    if not chip.name:
        return macros
    identifier = chip.name.replace("-", "_")
    modes = [mode for mode in chip.modes if mode in signs]
    target_id = ":".join([chip.name, *(mode + signs[mode] for mode in modes)])
    macros[f"__{identifier}__"] = "1"
    macros[f"__{chip.family.upper()}__"] = "1"
    macros["__amdgcn_processor__"] = f'"{identifier}"'
    macros["__amdgcn_target_id__"] = f'"{target_id}"'
    if not chip.name.endswith("-generic"):
        macros.update({f"__amdgcn_feature_{mode}__": _truth(signs[mode]) for mode in modes})
    return macros


def _truth(sign: str) -> str:
    return "1" if sign == "+" else "0"
