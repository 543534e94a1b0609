"""The fast-math flags. Clang's driver and its -cc1 combine them by different rules."""

from typing import Final

from hipfront.driver.request import Request
from hipfront.options import FAST, FINITE, UNSAFE, ContractionMode, Options

# A flag, the LLVM flags that it covers, and whether it switches them on.
MATH_FLAGS: Final[dict[str, tuple[frozenset[str], bool]]] = {
    flag: (frozenset(covered), flag == on)
    for on, off, covered in [
        ("-ffast-math", "-fno-fast-math", FAST),
        ("-funsafe-math-optimizations", "-fno-unsafe-math-optimizations", UNSAFE),
        ("-ffinite-math-only", "-fno-finite-math-only", FINITE),
        ("-fno-honor-nans", "-fhonor-nans", {"nnan"}),
        ("-fno-honor-infinities", "-fhonor-infinities", {"ninf"}),
        ("-fassociative-math", "-fno-associative-math", {"reassoc"}),
        ("-fno-signed-zeros", "-fsigned-zeros", {"nsz"}),
        ("-freciprocal-math", "-fno-reciprocal-math", {"arcp"}),
        ("-fapprox-func", "-fno-approx-func", {"afn"}),
    ]
    for flag in (on, off)
}

# The driver has no spelling of these, so they reach -cc1 after it has done its own reckoning.
CC1_MATH_FLAGS: Final = {"-mreassociate": "reassoc", "-menable-no-nans": "nnan", "-menable-no-infs": "ninf"}

CONTRACT: Final = "-ffp-contract="


def apply_math_flags(request: Request) -> None:
    flags = request.math_flags
    fast_math = next((MATH_FLAGS[f][1] for f in reversed(flags) if f.endswith("fast-math")), False)
    if request.options.driver_defaults:
        enabled = driver_rules(flags)
        if fast_math:
            request.flag_macros.setdefault("__CLANG_GPU_APPROX_TRANSCENDENTALS__", "1")
        fast_math = enabled == FAST
    else:
        enabled = cc1_rules(flags)
    request.change(
        fast_math_flags=enabled | {CC1_MATH_FLAGS[f] for f in flags if f in CC1_MATH_FLAGS},
        fp_contract=contraction(flags, request.options) or request.options.fp_contract,
    )
    request.flag_macros["__FAST_MATH__"] = "1" if fast_math else None


def fold(flags: list[str]) -> frozenset[str]:
    enabled: frozenset[str] = frozenset()
    for covered, on in (MATH_FLAGS[flag] for flag in flags if flag in MATH_FLAGS):
        enabled = enabled | covered if on else enabled - covered
    return enabled


def driver_rules(flags: list[str]) -> frozenset[str]:
    """The last flag to cover something wins, and reassociation needs unsigned zeros."""
    enabled = fold(flags)
    return enabled if "nsz" in enabled else enabled - {"reassoc"}


def cc1_rules(flags: list[str]) -> frozenset[str]:
    """A narrower flag wins in any order, and -ffinite-math-only has no effect."""
    effective = [flag for flag in flags if flag in MATH_FLAGS and flag != "-ffinite-math-only"]
    return fold(sorted(effective, key=lambda flag: -len(MATH_FLAGS[flag][0])))


def contraction(flags: list[str], options: Options) -> ContractionMode | None:
    for flag in reversed(flags):
        if flag.startswith(CONTRACT):
            return ContractionMode(flag.removeprefix(CONTRACT))
        if options.driver_defaults and flag in ("-ffast-math", "-funsafe-math-optimizations"):
            return ContractionMode.FAST
    return None
