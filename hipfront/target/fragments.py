"""The intrinsics of NVIDIA's matrix builtins, whose names depend on the immediates."""

import re
from typing import Final

_LAYOUT: Final = re.compile(r"(\.row|\.col)+")
_SATURATING: Final = ".satfinite"


def variant(intrinsic: str, layout: int, saturate: int = 0) -> str:
    """A product has a layout bit for A and a lower one for B. For a load or store, all but 0 mean columns."""

    def spell(match: re.Match[str]) -> str:
        by_column = [layout & 2, layout & 1] if match[0].count(".") == 2 else [layout]
        return "".join(".col" if bit else ".row" for bit in by_column)

    return _LAYOUT.sub(spell, intrinsic) + (_SATURATING if saturate else "")


def without_variant(intrinsic: str) -> str:
    return _LAYOUT.sub("", intrinsic).removesuffix(_SATURATING)
