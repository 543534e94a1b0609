"""Kernel descriptors: the 64 bytes that `.amdhsa_kernel` describes, as LLVM's AMDGPU guide lays them out."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError
from hipfront.isa.table import InstructionSet
from hipfront.source.integers import ceiling_quotient, round_up

DESCRIPTOR_SIZE: Final = 64
ENTRY_OFFSET: Final = 16  # of the distance from the descriptor to the code
_RSRC3, _RSRC1, _RSRC2, _PROPERTIES, _PRELOAD = (8 * offset for offset in (44, 48, 52, 56, 58))
_ONE_REGISTER_FILE: Final = ("gfx90a", "gfx942", "gfx950", "gfx9-4-generic")  # for VGPRs and AGPRs
_ARCHITECTED_SCRATCH: Final = _ONE_REGISTER_FILE[1:]


class DescriptorField(NamedTuple):
    position: int
    width: int = 1
    default: int = 0
    generations: range = range(9, 13)
    user_sgprs: int = 0  # that each unit of its value asks for


_EXCEPTIONS: Final = (
    "fp_ieee_invalid_op",
    "fp_denorm_src",
    "fp_ieee_div_zero",
    "fp_ieee_overflow",
    "fp_ieee_underflow",
    "fp_ieee_inexact",
    "int_div_zero",
)
_FIELDS: Final = {
    "group_segment_fixed_size": DescriptorField(0, 32),
    "private_segment_fixed_size": DescriptorField(32, 32),
    "kernarg_size": DescriptorField(64, 32),
    "shared_vgpr_count": DescriptorField(_RSRC3, 4, generations=range(10, 12)),
    "inst_pref_size": DescriptorField(_RSRC3 + 4, 8, generations=range(11, 13)),
    "named_barrier_count": DescriptorField(_RSRC3 + 14, 3, generations=range(12, 13)),
    "tg_split": DescriptorField(_RSRC3 + 16, generations=range(9, 10)),
    "float_round_mode_32": DescriptorField(_RSRC1 + 12, 2),
    "float_round_mode_16_64": DescriptorField(_RSRC1 + 14, 2),
    "float_denorm_mode_32": DescriptorField(_RSRC1 + 16, 2),
    "float_denorm_mode_16_64": DescriptorField(_RSRC1 + 18, 2, 3),
    "dx10_clamp": DescriptorField(_RSRC1 + 21, 1, 1, range(9, 12)),
    "round_robin_scheduling": DescriptorField(_RSRC1 + 21, generations=range(12, 13)),
    "ieee_mode": DescriptorField(_RSRC1 + 23, 1, 1, range(9, 12)),
    "fp16_overflow": DescriptorField(_RSRC1 + 26),
    "workgroup_processor_mode": DescriptorField(_RSRC1 + 29, generations=range(10, 13)),
    "memory_ordered": DescriptorField(_RSRC1 + 30, 1, 1, range(10, 13)),
    "forward_progress": DescriptorField(_RSRC1 + 31, 1, 1, range(10, 13)),
    "enable_private_segment": DescriptorField(_RSRC2),
    "system_sgpr_private_segment_wavefront_offset": DescriptorField(_RSRC2),
    "system_sgpr_workgroup_id_x": DescriptorField(_RSRC2 + 7, default=1),
    "system_sgpr_workgroup_id_y": DescriptorField(_RSRC2 + 8),
    "system_sgpr_workgroup_id_z": DescriptorField(_RSRC2 + 9),
    "system_sgpr_workgroup_info": DescriptorField(_RSRC2 + 10),
    "system_vgpr_workitem_id": DescriptorField(_RSRC2 + 11, 2),
    **{f"exception_{name}": DescriptorField(bit) for bit, name in enumerate(_EXCEPTIONS, _RSRC2 + 24)},
    "user_sgpr_private_segment_buffer": DescriptorField(_PROPERTIES, user_sgprs=4),
    "user_sgpr_dispatch_ptr": DescriptorField(_PROPERTIES + 1, user_sgprs=2),
    "user_sgpr_queue_ptr": DescriptorField(_PROPERTIES + 2, user_sgprs=2),
    "user_sgpr_kernarg_segment_ptr": DescriptorField(_PROPERTIES + 3, user_sgprs=2),
    "user_sgpr_dispatch_id": DescriptorField(_PROPERTIES + 4, user_sgprs=2),
    "user_sgpr_flat_scratch_init": DescriptorField(_PROPERTIES + 5, user_sgprs=2),
    "user_sgpr_private_segment_size": DescriptorField(_PROPERTIES + 6, user_sgprs=1),
    "wavefront_size32": DescriptorField(_PROPERTIES + 10, generations=range(10, 13)),
    "uses_dynamic_stack": DescriptorField(_PROPERTIES + 11),
    "user_sgpr_kernarg_preload_length": DescriptorField(_PRELOAD, 7, user_sgprs=1),
    "user_sgpr_kernarg_preload_offset": DescriptorField(_PRELOAD + 7, 9),
}
# These go into the descriptor only after some arithmetic.
_COUNTS: Final = frozenset(
    {"next_free_vgpr", "next_free_sgpr", "accum_offset", "user_sgpr_count"}
    | {"reserve_vcc", "reserve_flat_scratch", "reserve_xnack_mask"}
)


def has_setting(name: str, table: InstructionSet) -> bool:
    return name in _COUNTS or (name in _FIELDS and table.generation in _FIELDS[name].generations)


def _extra_sgprs(table: InstructionSet, uses_vcc: int, uses_flat_scratch: int, uses_xnack: int) -> int:
    """On gfx9 these registers lie just above a kernel's own, in this order."""
    if table.generation == 9 and (uses_flat_scratch or table.chip in _ARCHITECTED_SCRATCH):
        return 6
    return 4 if table.generation == 9 and uses_xnack else 2 if uses_vcc else 0


def chip_functions(table: InstructionSet) -> dict[str, Callable[[list[int]], int]]:
    """The functions in LLVM's expressions whose value depends on the chip."""

    def total_vgprs(counts: list[int]) -> int:
        agprs, vgprs = counts
        return round_up(vgprs, 4) + agprs if agprs and table.chip in _ONE_REGISTER_FILE else max(counts)

    return {"totalnumvgprs": total_vgprs, "extrasgprs": lambda uses: _extra_sgprs(table, *uses)}


def descriptor(given: Mapping[str, int], table: InstructionSet, wave_size: int, may_use_xnack: bool) -> bytes:
    """The settings are named without `.amdhsa_`."""
    has_one_file = table.chip in _ONE_REGISTER_FILE
    for name in ("next_free_vgpr", "next_free_sgpr", *(["accum_offset"] if has_one_file else [])):
        if name not in given:
            raise AssemblyError(f".amdhsa_{name} directive is required")
    values = {name: field.default for name, field in _FIELDS.items() if table.generation in field.generations}
    if table.generation > 9:
        values |= {
            "wavefront_size32": int(wave_size == 32),
            "workgroup_processor_mode": int(not table.is_gfx125),
        }
    values |= given
    parts = [(name, _FIELDS[name], value) for name, value in values.items() if name in _FIELDS]

    needed = sum(field.user_sgprs * value for _, field, value in parts)
    if (user_sgprs := values.get("user_sgpr_count", needed)) < needed:
        raise AssemblyError(".amdhsa_user_sgpr_count is smaller than the enabled user SGPRs need")
    parts.append(("user_sgpr_count", DescriptorField(_RSRC2 + 1, 6 if table.is_gfx125 else 5), user_sgprs))
    granule = 16 if table.is_gfx125 else 8 if has_one_file or values.get("wavefront_size32") else 4
    parts.append(("next_free_vgpr", DescriptorField(_RSRC1, 6), _blocks(values["next_free_vgpr"], granule)))
    if has_one_file:
        parts.append(("accum_offset", DescriptorField(_RSRC3, 6), _blocks(values["accum_offset"], 4)))
    if table.generation == 9:
        uses = (values.get("reserve_vcc", 1), values.get("reserve_flat_scratch", 1))
        extra = _extra_sgprs(table, *uses, values.get("reserve_xnack_mask", may_use_xnack))
        parts.append(
            ("next_free_sgpr", DescriptorField(_RSRC1 + 6, 4), _blocks(values["next_free_sgpr"] + extra, 8))
        )

    bits = 0
    for name, field, value in parts:
        if value >> field.width:
            raise AssemblyError(f"the value of .amdhsa_{name} is out of range")
        bits |= value << field.position
    return bits.to_bytes(DESCRIPTOR_SIZE, "little")


def _blocks(count: int, granule: int) -> int:
    return ceiling_quotient(max(count, 1), granule) - 1
