"""What to tell someone whose builtin is misspelt, or is not for their chip."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hipfront.source.spelling import nearest
from hipfront.target.builtins import Builtin, all_builtins, can_select, find_builtin
from hipfront.target.chips import WAVE_FEATURES, Chip, Target, all_chips, make_target, wave_target
from hipfront.target.features import alternatives

PREFIX = "__builtin_amdgcn_"
_DENSE_FAMILIES = ("amdgcn/mfma", "amdgcn/wmma")
_SHORTEST_RANGE = 4


def works(target: Target, builtin: Builtin) -> bool:
    return target.has(builtin.features) and can_select(target, builtin)


def working_chips(builtin: Builtin, flags: Sequence[str] = ()) -> list[Chip]:
    """Those where it compiles at some wave size."""
    return [
        chip
        for chip in all_chips()
        if any(works(_with_flags(wave_target(chip, size), flags), builtin) for size in chip.wave_sizes)
    ]


def optional_flags(builtin: Builtin) -> list[str]:
    """Flags for the features that it needs and that no chip has by default."""
    needed = min(alternatives(builtin.features), key=len).difference(WAVE_FEATURES.values())
    return ["+" + name for name in sorted(needed.difference(*(chip.features for chip in all_chips())))]


def _with_flags(target: Target, flags: Sequence[str]) -> Target:
    return make_target(target.cpu, [*target.flags, *flags]) if flags else target


def spell_chips(chips: Sequence[Chip]) -> str:
    """Neighbours become a range. Generic targets follow from the chips, so they are left out."""
    parts = []
    for included, run in groupby((c for c in all_chips() if "generic" not in c.name), key=chips.__contains__):
        names = [chip.name for chip in run] if included else []
        parts += [f"{names[0]} to {names[-1]}"] if len(names) >= _SHORTEST_RANGE else names
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _stem(name: str) -> str:
    return name.lstrip("_").removeprefix("builtin_").removeprefix("amdgcn_")


def nearest_builtin(target: Target, name: str) -> str | None:
    """The common prefix would make any two names look alike, so it counts only in a tie."""
    names = [builtin.name for builtin in all_builtins() if works(target, builtin)]
    stems = {_stem(known) for known in names}
    stem = _stem(nearest(name, names) or "")
    written = {_stem(name), name[-len(stem) :]}
    stem = next((one for one in written if one in stems), None) or nearest(_stem(name), sorted(stems)) or ""
    return nearest(name, [known for known in names if _stem(known) == stem])


def _renamed(name: str) -> Iterator[str]:
    """The same operation for the other wave size, or for the other generation."""
    base = name.removesuffix("_gfx12")
    for one in (base, base.replace("_w32", "_w64"), base.replace("_w64", "_w32")):
        yield from (one, one + "_gfx12")


def _similar_matrices(builtin: Builtin) -> list[Builtin]:
    """Products of the same element types, with the closest shape first."""
    wanted = builtin.matrix
    if wanted is None:
        return []
    ranked = []
    for other in all_builtins():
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


def advice(target: Target, builtin: Builtin) -> Iterator[str]:
    """Notes for a builtin that does not work on this target."""
    name = target.chip.name
    if flag := _missing_flag(target, builtin):
        yield f"{name or 'the target'} has it with {flag}"
    else:
        chips = spell_chips(working_chips(builtin, optional_flags(builtin)))
        wave = f", with waves of {builtin.wave_size}" * bool(builtin.wave_size)
        yield f"it works on {chips}{wave}" if chips else "it works on no chip"
    if not name:
        return
    if other := counterpart(target, builtin):
        same_name = other in _renamed(builtin.name) and not builtin.matrix
        yield f"for {name} with waves of {target.wave_size}, " + (
            f"use '{other}'"
            if same_name
            else f"the nearest is '{other}'; see `hipfront builtins {_stem(other)}`"
        )
    elif builtin.matrix:
        family = next((b.family for b in all_builtins() if b.matrix and works(target, b)), None)
        if family:
            yield f"for {name} see `hipfront builtins {family.rpartition('/')[2]} -target-cpu {name}`"
