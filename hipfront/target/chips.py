"""The chips in each vendor's table, and the target that a chip and its feature flags make."""

import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from hipfront.options import Options
from hipfront.source import PACKAGE_FOLDER
from hipfront.target.data_models import MODEL
from hipfront.target.features import satisfies
from hipfront.target.vendors import AMDGCN, VENDORS, Vendor

NO_CHIP: Final = "none"  # the row that stands for the empty cpu
WAVE_FEATURES: Final = {32: "wavefrontsize32", 64: "wavefrontsize64"}


class TargetError(Exception):
    """A chip, a feature or a combination of them that cannot be compiled for."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class IgnoredAttributeError(TargetError):
    """A `target` attribute that Clang drops with a warning."""


class Chip(NamedTuple):
    name: str  # "" for the empty cpu
    aliases: tuple[str, ...]
    family: str  # "gfx9"
    wave_sizes: tuple[int, ...]  # the default comes first
    lds_limit: int
    stack_limits: tuple[int, ...]  # one for each wave size
    modes: tuple[str, ...]  # the features that show in the target ID
    macros: tuple[str, ...]  # NAME=VALUE, for the macros that only some chips have
    features: frozenset[str]  # on by default, apart from the wave size
    vendor: Vendor
    ptx: int  # the oldest PTX version that knows it, as 78 for 7.8; 0 for AMD's


class Target(NamedTuple):
    triple: str
    cpu: str  # as given, so it may be an alias
    chip: Chip
    data_layout: str
    wave_size: int
    features: frozenset[str]
    flags: tuple[str, ...]  # the +name and -name that were asked for, one for each name
    feature_attribute: str
    lds_limit: int
    stack_limit: int

    @property
    def vendor(self) -> Vendor:
        return self.chip.vendor

    def has(self, expression: str) -> bool:
        """Whether the features satisfy an expression such as `a,b|c`. `sm_80+` and `ptx70+` mean at least."""
        return satisfies(self.features, expression)

    def with_attribute(self, text: str) -> "Target":
        """The target of a function that has `__attribute__((target(text)))`."""
        cpu, flags = self.cpu, list(self.flags)
        for item in filter(None, map(str.strip, text.split(","))):
            if item.startswith("arch="):
                cpu = item.removeprefix("arch=")
            elif item.startswith(("tune=", "fpmath=")):
                raise _ignored_attribute(f"unsupported '{item.partition('=')[0]}='")
            else:
                flags.append("-" + item.removeprefix("no-") if item.startswith("no-") else "+" + item)
        chip = find_chip(cpu, self.vendor)
        if chip is None:
            raise _ignored_attribute(f"unknown CPU '{cpu}'")
        return _combine(cpu, chip, flags)


def make_target(cpu: str, features: Sequence[str] = (), triple: str = "") -> Target:
    """The target for `-target-cpu cpu` and each `-target-feature`. With no triple, the name decides."""
    return _make_target(vendor_of(cpu, triple), cpu, tuple(features))


def target_for(options: Options) -> Target:
    return make_target(options.target_cpu, options.target_features, options.triple)


def vendor_of(cpu: str, triple: str = "") -> Vendor:
    if not triple:
        return next((vendor for vendor in VENDORS if cpu.startswith(vendor.chip_prefix)), AMDGCN)
    if found := next((vendor for vendor in VENDORS if vendor.triple == triple), None):
        return found
    triples = " and ".join(vendor.triple for vendor in VENDORS)
    raise TargetError(f"the target triple '{triple}' is not supported: the triples are {triples}")


def table_path(vendor: Vendor) -> str:
    return os.path.join(PACKAGE_FOLDER, "target", vendor.chip_table)


def find_chip(name: str, vendor: Vendor = AMDGCN) -> Chip | None:
    """The chip with this name or alias."""
    if name == NO_CHIP:
        return None
    if (name or NO_CHIP) in _rows(vendor, "chip"):
        return _read_chip(vendor, name or NO_CHIP)
    return next((chip for chip in all_chips(vendor) if name in chip.aliases), None)


@cache
def all_chips(vendor: Vendor = AMDGCN) -> tuple[Chip, ...]:
    """Every chip, in Clang's order: by age, then the generic targets."""
    return tuple(_read_chip(vendor, name) for name in _rows(vendor, "chip") if name != NO_CHIP)


@cache
def chip_positions(vendor: Vendor = AMDGCN) -> dict[str, int]:
    """Each chip's place in `all_chips`, without reading any row."""
    return {name: position for position, name in enumerate(_rows(vendor, "chip"))}


def chip_names(vendor: Vendor = AMDGCN) -> list[str]:
    """Everything that `-target-cpu` takes."""
    return [name for chip in all_chips(vendor) for name in (chip.name, *chip.aliases)]


def wave_target(chip: Chip, wave_size: int) -> Target:
    """A chip with its default features, at one of its wave sizes."""
    return make_target(chip.name, ["+" + WAVE_FEATURES[wave_size]])


@cache
def known_features(vendor: Vendor = AMDGCN) -> frozenset[str]:
    return frozenset(_rows(vendor, "all")["features"].split())


@cache
def read_only_features(vendor: Vendor = AMDGCN) -> frozenset[str]:
    """Features that follow from the chip alone. Clang ignores a flag for one, with a warning."""
    return frozenset(_rows(vendor, "all").get("read-only", "").split())


@lru_cache(maxsize=512)
def _make_target(vendor: Vendor, cpu: str, flags: tuple[str, ...]) -> Target:
    chip = find_chip(cpu, vendor)
    if chip is None:
        owner = next((other for other in VENDORS if find_chip(cpu, other)), None)
        hint = f"; it needs the triple {owner.triple}" if owner else _suggestion(cpu, chip_names(vendor))
        raise TargetError(f"unknown target CPU '{cpu}'{hint}")
    flags = tuple(flag for group in flags for flag in group.split(","))
    for flag in flags:
        _check_flag(flag, known_features(vendor))
    ignored = read_only_features(vendor) if cpu else ()
    return _combine(cpu, chip, [flag for flag in flags if flag[1:] not in ignored])


def _check_flag(flag: str, known: frozenset[str]) -> None:
    if not flag.startswith(("+", "-")):
        raise TargetError(f"feature flag '{flag}' must start with either '+' or '-'")
    name = flag[1:]
    if name not in known:
        raise TargetError(f"unknown target feature '{name}'{_suggestion(name, sorted(known))}")


def _combine(cpu: str, chip: Chip, flags: Sequence[str]) -> Target:
    settings = {flag[1:]: flag[0] == "+" for flag in flags}
    wave_size, features, changes = (_amdgcn_features if chip.vendor is AMDGCN else _nvptx_features)(
        chip, settings
    )
    return Target(
        triple=chip.vendor.triple,
        cpu=cpu,
        chip=chip,
        data_layout=_data_layout(chip.vendor),
        wave_size=wave_size,
        features=features,
        flags=tuple(_as_flags(settings)),
        feature_attribute=",".join(changes),
        lds_limit=chip.lds_limit,
        stack_limit=chip.stack_limits[chip.wave_sizes.index(wave_size)],
    )


def _data_layout(vendor: Vendor) -> str:
    layout = _rows(vendor, "all")["data-layout"]
    return layout if MODEL.ir_pointer_size == 8 else layout.replace("p6:32:32", "p:32:32-p6:32:32-p7:32:32")


def _as_flags(settings: Mapping[str, bool]) -> list[str]:
    return sorted(("+" if on else "-") + name for name, on in settings.items())


def _nvptx_features(chip: Chip, settings: Mapping[str, bool]) -> tuple[int, frozenset[str], list[str]]:
    """Clang's features are the chip's name and the flags. We add those such as `ptx70+` that they imply."""
    settings = {**dict.fromkeys(chip.features, True), **settings}
    features = {name for name, on in settings.items() if on}
    for prefix in ("sm_", "ptx"):
        numbers = {
            name: int(name.removeprefix(prefix).rstrip("af"))
            for name in known_features(chip.vendor)
            if name.startswith(prefix)
        }
        newest = max((numbers.get(name, 0) for name in features), default=0)
        features |= {f"{prefix}{number}+" for number in numbers.values() if number <= newest}
    return chip.wave_sizes[0], frozenset(features), _as_flags(settings)


def _amdgcn_features(chip: Chip, settings: Mapping[str, bool]) -> tuple[int, frozenset[str], list[str]]:
    """The wave size, the features that are on, and the flags that the IR has to name."""
    _check_wave_flags(chip, settings)
    wave_size = next((size for size, name in WAVE_FEATURES.items() if settings.get(name)), chip.wave_sizes[0])
    defaults = chip.features.union(_default_wave_feature(chip, wave_size))
    features = frozenset(name for name in [*defaults, *settings] if settings.get(name, True))
    # Clang writes down only what the back end would not assume from the chip.
    unsaid = read_only_features() if chip.name else frozenset()
    flags = _as_flags(settings)
    changes = [flag for flag in flags if flag.removeprefix("+") not in defaults and flag[1:] not in unsaid]
    return wave_size, features, changes


def _default_wave_feature(chip: Chip, wave_size: int) -> set[str]:
    """With no chip, Clang assumes neither wave size."""
    return {WAVE_FEATURES[wave_size]} if chip.name and wave_size == chip.wave_sizes[0] else set()


def _check_wave_flags(chip: Chip, settings: Mapping[str, bool]) -> None:
    narrow, wide = [settings.get(name) for name in WAVE_FEATURES.values()]
    if narrow is not None and narrow == wide:
        sign = "+" if narrow else "-"
        pair = " and ".join(f"'{sign}{name}'" for name in WAVE_FEATURES.values())
        raise TargetError(f"invalid feature combination: {pair} are mutually exclusive")
    if len(chip.wave_sizes) > 1:
        return
    only = chip.wave_sizes[0]
    for size, name in WAVE_FEATURES.items():
        if name in settings and settings[name] != (size == only):
            flag = ("+" if settings[name] else "-") + name
            raise TargetError(
                f"option '{flag}' cannot be specified on this target: {chip.name} has only wave{only}"
            )


def _suggestion(name: str, candidates: list[str]) -> str:
    from hipfront.source.spelling import nearest

    match = nearest(name, candidates)
    return f"; did you mean '{match}'?" if match else ""


def _ignored_attribute(reason: str) -> IgnoredAttributeError:
    return IgnoredAttributeError(f"{reason} in the 'target' attribute string; 'target' attribute ignored")


@cache
def _table(vendor: Vendor) -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = {"all": {}, "chip": {}}
    with open(table_path(vendor), encoding="utf-8") as file:
        for line in file.read().splitlines():
            if line and line[0] != "#":
                kind, name, rest = line.split(" ", 2)
                table[kind][name] = rest
    return table


def _rows(vendor: Vendor, kind: str) -> dict[str, str]:
    return _table(vendor)[kind]


@cache
def _read_chip(vendor: Vendor, name: str) -> Chip:
    fields = [field.partition("=") for field in _rows(vendor, "chip")[name].split()]
    columns = {key: tuple(value.split(",")) for key, _, value in fields}
    return Chip(
        name="" if name == NO_CHIP else name,
        aliases=columns.get("aliases", ()),
        family=columns.get("family", ("",))[0],
        wave_sizes=tuple(map(int, columns["waves"])),
        lds_limit=int(columns["lds"][0]),
        stack_limits=tuple(map(int, columns["stack"])),
        modes=columns.get("modes", ()),
        macros=columns.get("macros", ()),
        features=frozenset(columns.get("features", ())),
        vendor=vendor,
        ptx=int(columns.get("ptx", (0,))[0]),
    )
