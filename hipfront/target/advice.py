"""What to tell someone whose builtin is misspelt, or is not for their chip."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Final

from hipfront.source.spelling import nearest
from hipfront.target import versions
from hipfront.target.builtins import Builtin, all_builtins, can_select, find_builtin, rows_mentioning
from hipfront.target.chips import WAVE_FEATURES, Target, all_chips, make_target, vendor_of, wave_target
from hipfront.target.features import alternatives
from hipfront.target.vendors import AMDGCN, NVPTX, VENDORS, Vendor

_DENSE_FAMILIES: Final = ("amdgcn/mfma", "amdgcn/wmma")
_SHORTEST_RANGE: Final = 4
_VENDORS: Final = {"amdgcn": "AMD", "nvptx": "NVIDIA"}


def works(target: Target, builtin: Builtin) -> bool:
    if _is_foreign(target, builtin) or builtin.lowering == "unimplemented":
        return False
    return target.has(builtin.features) and can_select(target, builtin)


def with_usual_ptx(target: Target) -> Target:
    """Someone who names only an SM is asking about that, and not about PTX versions."""
    if target.vendor is not NVPTX or any(flag.startswith("+ptx") for flag in target.flags):
        return target
    return make_target(target.cpu, [*target.flags, "+" + versions.usual_ptx(target.cpu)], target.triple)


def _is_foreign(target: Target, builtin: Builtin) -> bool:
    return builtin.folder not in ("generic", target.vendor.name)


def _chips_where(test: Callable[[Target], bool], builtin: Builtin, vendor: Vendor) -> list[str]:
    """The vendor counts only for a generic builtin."""
    vendor = next((owner for owner in VENDORS if owner.name == builtin.folder), vendor)
    choices = _nvidia_targets() if vendor is NVPTX else _amd_targets(tuple(optional_flags(builtin)))
    return [name for name, targets in choices.items() if any(map(test, targets))]


@cache
def _nvidia_targets() -> dict[str, list[Target]]:
    return {chip.name: [with_usual_ptx(make_target(chip.name))] for chip in all_chips(NVPTX)}


@cache
def _amd_targets(flags: tuple[str, ...]) -> dict[str, list[Target]]:
    return {
        chip.name: [_with_flags(wave_target(chip, size), flags) for size in chip.wave_sizes]
        for chip in all_chips()
    }


def accepting_chips(builtin: Builtin, vendor: Vendor = AMDGCN) -> list[str]:
    """Those where Clang accepts it, at some wave size and with its optional features."""
    return _chips_where(lambda target: target.has(builtin.features), builtin, vendor)


def working_chips(builtin: Builtin, vendor: Vendor = AMDGCN) -> list[str]:
    """Those where the back end compiles it too."""
    return _chips_where(lambda target: works(target, builtin), builtin, vendor)


def optional_flags(builtin: Builtin) -> list[str]:
    """Flags for the features that it needs and that no chip has by default."""
    needed = min(alternatives(builtin.features), key=len).difference(WAVE_FEATURES.values())
    return ["+" + name for name in sorted(needed.difference(*[chip.features for chip in all_chips()]))]


def _with_flags(target: Target, flags: Sequence[str]) -> Target:
    return make_target(target.cpu, [*target.flags, *flags]) if flags else target


def spell_chips(chips: Sequence[str]) -> str:
    """Neighbours become a range. Generic targets follow from the chips, so they are left out."""
    parts = []
    vendor = vendor_of(chips[0]) if chips else AMDGCN
    real = [chip.name for chip in all_chips(vendor) if "generic" not in chip.name]
    for included, run in groupby(real, key=chips.__contains__):
        names = list(run) if included else []
        parts += [f"{names[0]} to {names[-1]}"] if len(names) >= _SHORTEST_RANGE else names
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def stem(name: str) -> str:
    """A name without its prefix, even if that is misspelt."""
    return re.sub(r"^_*(?:bu\w{3,7}?_)?(?:a[md]{2}[a-z]{2,4}_|n[vm]{2,4}_)?", "", name)


def nearest_builtin(target: Target | None, name: str) -> str | None:
    """The common prefix would make any two names look alike, so it only breaks a tie."""
    names = [builtin.name for builtin in all_builtins(target) if target is None or works(target, builtin)]
    stems = {stem(known) for known in names}
    meant = stem(name) if stem(name) in stems else nearest(stem(name), sorted(stems))
    candidates = [known for known in names if stem(known) == meant and known != name]
    return nearest(name, candidates) or next(iter(candidates), None)


def _renamed(name: str) -> list[str]:
    """The same operation for the other wave size, or for the other generation."""
    base = name.removesuffix("_gfx12")
    sizes = (base, base.replace("_w32", "_w64"), base.replace("_w64", "_w32"))
    return [one + generation for one in sizes for generation in ("", "_gfx12")]


def _similar_matrices(builtin: Builtin) -> list[Builtin]:
    """Products of the same element types, with the closest shape first."""
    wanted = builtin.matrix
    if wanted is None:
        return []
    ranked = []
    for other in rows_mentioning(builtin.folder, "  matrix "):
        found = other.matrix
        same_density = (other.family in _DENSE_FAMILIES) == (builtin.family in _DENSE_FAMILIES)
        if (
            found
            and same_density
            and _elements(found.a, found.b, found.d) == _elements(wanted.a, wanted.b, wanted.d)
        ):
            rank = (found.blocks != wanted.blocks, abs(found.m - wanted.m), abs(found.k - wanted.k))
            ranked.append((rank, len(other.name), other.name, other))
    return [entry[-1] for entry in sorted(ranked)]


def _elements(*types: str) -> list[str]:
    """WMMA's integers have either signedness, and MFMA's are signed."""
    return [type.replace("iu", "i") for type in types]


def counterpart(target: Target, builtin: Builtin) -> str | None:
    """What does the same job on this target."""
    names = [*builtin.fields.get("instead", "").split(), *_renamed(builtin.name)]
    candidates = [*filter(None, map(find_builtin, names)), *_similar_matrices(builtin)]
    return next((other.name for other in candidates if works(target, other)), None)


def _missing_flag(target: Target, builtin: Builtin) -> str | None:
    chip = target.chip
    flags = optional_flags(builtin)
    if flags and works(_with_flags(target, flags), builtin):
        return "-target-feature " + ",".join(flags)
    for size in chip.wave_sizes if chip.name else ():
        if size != target.wave_size and works(wave_target(chip, size), builtin):
            return "-mwavefrontsize64" if size == 64 else "-mno-wavefrontsize64"
    return None


def _nearest_is(where: str, name: str) -> str:
    return f"for {where}, the nearest is '{name}'; see `hipfront builtins {stem(name)}`"


def _nvidia_advice(target: Target, builtin: Builtin) -> Iterator[str]:
    chips, least = working_chips(builtin), versions.least_ptx(builtin.features)
    if target.cpu in chips:
        ptx = max(least[target.cpu], f"ptx{target.chip.ptx}")
        yield f"{target.cpu} has it with -target-feature +{ptx}"
        return
    ptx = min(least.values())
    since = f", from {versions.spell_ptx(ptx)}" if ptx else ""
    yield f"it works on {spell_chips(chips)}{since}" if chips else "it works on no chip"
    if other := counterpart(target, builtin):
        yield _nearest_is(target.cpu, other)


def advice(target: Target, builtin: Builtin) -> Iterator[str]:
    """Notes for a builtin that does not work on this target."""
    name = target.chip.name
    if _is_foreign(target, builtin):
        yield f"it is a builtin of {_VENDORS[builtin.folder]} GPUs, and the target is {name or target.triple}"
        return
    if builtin.folder == "nvptx":
        yield from _nvidia_advice(target, builtin)
        return
    if flag := _missing_flag(target, builtin):
        yield f"{name or 'the target'} has it with {flag}"
    else:
        chips = spell_chips(working_chips(builtin))
        wave = f", with waves of {builtin.wave_size}" if builtin.wave_size else ""
        yield f"it works on {chips}{wave}" if chips else "it works on no chip"
    if not name:
        return
    if other := counterpart(target, builtin):
        same_name = other in _renamed(builtin.name) and not builtin.matrix
        where = f"{name} with waves of {target.wave_size}"
        yield f"for {where}, use '{other}'" if same_name else _nearest_is(where, other)
    elif builtin.matrix:
        family = next((b.family for b in all_builtins(target) if b.matrix and works(target, b)), None)
        if family:
            yield f"for {name} see `hipfront builtins {family.rpartition('/')[2]} -target-cpu {name}`"
