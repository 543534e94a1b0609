"""How many waves of a kernel fit on one SIMD. The figure is the one that Clang 23 reports."""

from typing import Final

from hipfront.source.integers import ceiling_quotient, round_up
from hipfront.target.chips import Chip

# These have half as many vector registers again as the rest of their families.
_LARGE_REGISTER_FILES: Final = {"gfx1100", "gfx1101", "gfx1151", "gfx1200", "gfx1201", "gfx12-generic"}
# For each generation, the most SGPRs that a wave can use while 10, 9, 8... waves fit. From GFX10 all do.
_SGPR_STEPS: Final = dict.fromkeys((6, 7), (48, 56, 64, 72, 80)) | dict.fromkeys((8, 9), (80, 88, 100))
# The unit in which LDS is given to a workgroup, by the most that one can have.
_LDS_UNITS: Final = {32768: 256, 65536: 512, 163840: 1280, 327680: 2048}


def has_unified_registers(chip: Chip) -> bool:
    """Whether VGPRs and AGPRs come out of one file."""
    return "gfx90a-insts" in chip.features


def vgpr_block(chip: Chip, wave_size: int) -> int:
    """The unit in which a kernel descriptor counts VGPRs."""
    if "gfx1250-insts" in chip.features:
        return 16
    return 8 if has_unified_registers(chip) or wave_size == 32 else 4


def occupancy(
    chip: Chip, wave_size: int, wgp_mode: bool, vgprs: int, sgprs: int, lds: int, threads: tuple[int, int]
) -> int:
    """For a kernel that is given `vgprs` (AGPRs included), at its best group size in the range `threads`."""
    generation = int(chip.family.removeprefix("gfx"))
    if has_unified_registers(chip):
        slots, registers, granule = 8, 512, 8
    elif generation < 10:
        slots, registers, granule = 10, 256, 4
    else:
        slots, granule = (
            (16, 512 // wave_size) if "gfx10-3-insts" in chip.features else (20, 256 // wave_size)
        )
        registers = 32768 // wave_size
        if chip.name in _LARGE_REGISTER_FILES:
            registers, granule = registers * 3 // 2, granule * 3 // 2
    by_vgprs = registers // round_up(vgprs, granule)
    steps = _SGPR_STEPS.get(generation)
    by_sgprs = 10 - sum(sgprs > step for step in steps) if steps else slots

    simds = 2 if generation >= 10 and not wgp_mode and "gfx1250-insts" not in chip.features else 4
    units = 2 if wgp_mode else 1  # a workgroup processor pools the LDS and the barriers of two compute units
    unit = _LDS_UNITS[chip.lds_limit]
    groups = chip.lds_limit * units // round_up(lds, unit) if lds else slots * simds
    smallest, largest = (ceiling_quotient(count, wave_size) for count in threads)
    waves = _resident_waves(slots * simds, groups, 16 * units, smallest, largest)
    return max(1, min(slots, by_vgprs, by_sgprs, ceiling_quotient(waves, simds)))


def _resident_waves(slots: int, room: int, barriers: int, smallest: int, largest: int) -> int:
    """The waves that share an LDS with room for so many workgroups, of `smallest` to `largest` waves each."""

    def groups(size: int) -> int:
        return max(1, min(room, slots // size, barriers if size > 1 else slots))

    most = groups(smallest)
    if largest * groups(largest) >= smallest * most:
        return largest * groups(largest)
    return most * min(slots // most, largest)
