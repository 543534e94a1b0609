"""Which builtins can be simulated. A call may still be refused for the values of its arguments."""

from __future__ import annotations

from typing import Final

from hipfront.simulate.models import model_for, transposing
from hipfront.target import layouts
from hipfront.target.builtins import Builtin
from hipfront.target.chips import Target
from hipfront.target.vendors import AMDGCN

# Every other lowering that names no intrinsic gives plain instructions, or intrinsics that have models.
_REFUSED_LOWERINGS: Final = ("library.call", "memory.alloca", "unimplemented")
_REFUSED_NAMES: Final = ("__builtin_sincospi",)
_CONSTANTS: Final = ("__builtin_nan", "__builtin_nanf", "__builtin_nanl")


def can_simulate(builtin: Builtin, target: Target | None) -> bool:
    """With no target, whether it can be on some chip."""
    if builtin.folder == "nvptx" or (target and target.vendor is not AMDGCN):
        return False
    if builtin.name.startswith(_REFUSED_NAMES):
        return False
    if not builtin.intrinsic:
        return builtin.lowering not in _REFUSED_LOWERINGS or builtin.name in _CONSTANTS
    if builtin.matrix:
        return bool(layouts.layouts_of(builtin, target.chip.name if target else ""))
    is_other_wave = builtin.wave_size == 64 and builtin.intrinsic.startswith(transposing.FOR_WAVES_OF_32)
    return model_for(builtin.intrinsic) is not None and not is_other_wave
