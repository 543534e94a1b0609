"""Finds builtins in the tables. Only the rows that are asked for get parsed."""

import os
from functools import cache, lru_cache
from typing import Final

from hipfront.source import PACKAGE_FOLDER
from hipfront.target.chips import Target, all_chips, chip_positions, wave_target
from hipfront.target.rows import Builtin, read_row
from hipfront.target.signature import Parameter, TypeSpec, contains
from hipfront.target.vendors import Vendor

__all__ = [
    "Builtin",
    "Parameter",
    "TypeSpec",
    "all_builtins",
    "builtin_names",
    "can_select",
    "chips_with",
    "features_for_value",
    "find_builtin",
    "has_builtin",
    "rows_mentioning",
]

# A wheel has the tables inside the package. A checkout has them beside it.
_INSTALLED_TABLES: Final = os.path.join(PACKAGE_FOLDER, "builtins")
TABLES: Final = (
    _INSTALLED_TABLES
    if os.path.isdir(_INSTALLED_TABLES)
    else os.path.join(os.path.dirname(PACKAGE_FOLDER), "builtins")
)

# The folder that holds the names with each prefix. The first match wins.
_FOLDERS: Final = {
    "__builtin_amdgcn_": "amdgcn",
    "__builtin_ptx_": "nvptx",
    "__builtin_": "generic",
    "__atomic_": "generic",
    "__c11_atomic_": "generic",
    "__hip_atomic_": "generic",
    "__scoped_atomic_": "generic",
    "__sync_": "generic",
    "__nvvm_": "nvptx",
    "__mma_": "nvptx",
    "__bmma_": "nvptx",
    "__dmma_": "nvptx",
    "__hmma_": "nvptx",
    "__imma_": "nvptx",
    "__syncthreads": "nvptx",
}
_PREFIXES: Final = tuple(_FOLDERS)
_ALL_FOLDERS: Final = ("amdgcn", "generic", "nvptx")

_found: dict[str, Builtin] = {}


def find_builtin(name: str, target: Target | None = None) -> Builtin | None:
    """The row with this name, whether or not the chip has the builtin. A target rules out other vendors'."""
    if not name.startswith(_PREFIXES):
        return None
    folder = _folder_of(name)
    if target and folder not in ("generic", target.vendor.name):
        return None
    return _found.get(name) or _search(name, folder)


def has_builtin(target: Target, name: str) -> bool:
    """What `__has_builtin` says."""
    builtin = find_builtin(name, target)
    return builtin is not None and target.has(builtin.features)


def builtin_names() -> list[str]:
    """Every name, without parsing any row."""
    return [row.partition("(")[0] for folder in _ALL_FOLDERS for _, row in _rows(folder)]


def all_builtins(target: Target | None = None) -> list[Builtin]:
    """Every row, or those that `find_builtin` gives for the target."""
    folders = (target.vendor.name, "generic") if target else _ALL_FOLDERS
    return [builtin for folder in folders for builtin in rows_mentioning(folder, "")]


def rows_mentioning(folder: str, text: str) -> list[Builtin]:
    return [
        _found.get(row.partition("(")[0]) or _remember(row, family)
        for family, row in _rows(folder)
        if text in row
    ]


def chips_with(builtin: Builtin, wave_size: int = 0) -> list[str]:
    """The chips on which Clang accepts the builtin: at this wave size, or by default at any of theirs."""
    return [
        chip.name
        for chip in all_chips()
        if any(
            wave_size in (0, size) and wave_target(chip, size).has(builtin.features)
            for size in chip.wave_sizes
        )
    ]


def can_select(target: Target, builtin: Builtin) -> bool:
    """False where Clang accepts the builtin and then its back end fails."""
    spans = builtin.fields.get("unselectable")
    chip = target.chip
    if spans is None or not chip.name or not _is_among(spans, chip.vendor, chip.name, target.wave_size):
        return True
    return not (target.has(builtin.features) and target.has(builtin.fields.get("when", "")))


@cache
def _is_among(spans: str, vendor: Vendor, chip: str, wave_size: int) -> bool:
    positions = chip_positions(vendor)
    for span in spans.split():
        chips, _, wave = span.partition("/wave")
        ends = [positions[name] for name in chips.split("..")]
        if ends[0] <= positions[chip] <= ends[-1] and wave in ("", str(wave_size)):
            return True
    return False


def features_for_value(builtin: Builtin, argument: int, value: int) -> str:
    """The features that an immediate needs for this value, beyond those of the builtin."""
    gated_argument, values, features = builtin.gated or (None, (), "")
    return features if argument == gated_argument and contains(values, value) else ""


@lru_cache(maxsize=1024)
def _folder_of(name: str) -> str:
    return next(folder for prefix, folder in _FOLDERS.items() if name.startswith(prefix))


def _search(name: str, folder: str) -> Builtin | None:
    for family in _families(folder):
        text = _text(family)
        start = text.find(f"\n{name}(") + 1
        if start:
            return _remember(text[start : text.index("\n\n", start)], family)
    return None


def _remember(row: str, family: str) -> Builtin:
    builtin = read_row(row, family)
    return _found.setdefault(builtin.name, builtin)


@cache
def _rows(folder: str) -> list[tuple[str, str]]:
    blocks = [
        (family, block.strip()) for family in _families(folder) for block in _text(family).split("\n\n")
    ]
    return [(family, block) for family, block in blocks if block and not block.startswith("#")]


@cache
def _families(folder: str) -> list[str]:
    names = sorted(os.listdir(os.path.join(TABLES, folder)))
    return [f"{folder}/{name.removesuffix('.txt')}" for name in names if name.endswith(".txt")]


@cache
def _text(family: str) -> str:
    """Padded so that every row has a newline before it and two after."""
    with open(os.path.join(TABLES, family + ".txt"), encoding="utf-8") as file:
        return f"\n{file.read()}\n\n"
