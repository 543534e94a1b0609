"""Target triples. Since LLVM 23, AMD's architecture is also spelt `amdgpu`, and may name the chip."""

import re
from typing import Final, NamedTuple

from hipfront.target.chips import NO_CHIP, Chip, all_chips, find_chip
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor

_VENDORS: Final = {"amdgcn": AMDGCN, "amdgpu": AMDGCN, "nvptx": NVPTX, "nvptx64": NVPTX}
_VERSIONED: Final = re.compile(r"amdgpu(\d+)(?:\.([0-9a-f]{1,2}))?")
_WITHOUT_GENERIC_CHIP: Final = ("6", "7", "8")


class Triple(NamedTuple):
    architecture: str
    rest: tuple[str, ...]  # as many of the vendor, the system and the environment as were written

    @property
    def text(self) -> str:
        return "-".join([self.architecture, *self.rest])

    @property
    def vendor(self) -> Vendor | None:
        """None if this is no GPU that hipfront knows."""
        if found := _VERSIONED.fullmatch(self.architecture):
            is_known = find_chip(self.chip_name or NO_CHIP) or found[0][6:] in _WITHOUT_GENERIC_CHIP
            return AMDGCN if is_known else None
        return _VENDORS.get(self.architecture)

    @property
    def chip_name(self) -> str:
        """amdgpu9.42 is gfx942, and amdgpu9.4 is gfx9-4-generic. Empty if the triple names no chip."""
        found = _VERSIONED.fullmatch(self.architecture)
        if not found or found[0][6:] in _WITHOUT_GENERIC_CHIP:
            return ""
        major, minor = found[1], found[2] or ""
        return (
            f"gfx{major}{minor}"
            if len(minor) == 2
            else "-".join(filter(None, [f"gfx{major}", minor, "generic"]))
        )

    def admits(self, chip: Chip) -> bool:
        """Whether -target-cpu may name this chip: the triple's own, or one of its generation."""
        found = _VERSIONED.fullmatch(self.architecture)
        if not found:
            return True
        if not self.chip_name:
            return chip.family == f"gfx{found[1]}"
        return self.chip_name in (chip.name, _generic_chip_of(chip))

    @property
    def for_llvm22(self) -> str:
        is_new = self.architecture.startswith("amdgpu")
        return self._replace(architecture="amdgcn").text if is_new else self.text


def read_triple(text: str) -> Triple:
    architecture, *rest = text.split("-")
    return Triple(architecture, tuple([part or "unknown" for part in rest]))


def _generic_chip_of(chip: Chip) -> str:
    """The generic chip with the longest name that the chip's version starts with."""
    minor = "4" if chip.name == "gfx950" else chip.name[-2:-1]
    names = {other.name for other in all_chips()}
    candidates = f"{chip.family}-{minor}-generic", f"{chip.family}-generic"
    return next((name for name in candidates if name in names), "")
