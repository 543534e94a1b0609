"""The number by which a device library tells AMD's chips apart."""

from typing import Final

_GENERIC_STAND_INS: Final = {"gfx9-4-generic": "gfx942", "gfx11-generic": "gfx1103"}


def isa_version(chip: str) -> int:
    """gfx90a is 9010, and gfx1201 is 12001."""
    digits = _GENERIC_STAND_INS.get(chip, chip).removeprefix("gfx")
    if digits.endswith("-generic"):
        major, _, minor = digits.removesuffix("-generic").partition("-")
        return int(major) * 1000 + int(minor or 0) * 100
    return int(digits[:-2]) * 1000 + int(digits[-2], 16) * 100 + int(digits[-1], 16)
