"""Read each kernel's registers, memory and occupancy from a code object, or from its assembly."""

import re
from collections.abc import Mapping, Sequence
from struct import Struct
from typing import Any, Final, NamedTuple

from hipfront.backend.objects import elf
from hipfront.backend.objects.occupancy import has_unified_registers, occupancy, vgpr_block
from hipfront.target.chips import Chip, make_target
from hipfront.target.resources import Resources

_METADATA_NOTE: Final = (b"AMDGPU", 32)
# COMPUTE_PGM_RSRC1, the one field of a kernel descriptor that we need.
_DESCRIPTOR: Final = Struct("<48xI")
_WGP_MODE: Final = 1 << 29

_HEADINGS: Final = (
    *("Kernel", "VGPRs", "AGPRs", "SGPRs", "LDS", "Scratch"),
    *("VGPR spills", "SGPR spills", "Waves/SIMD"),
)


class _Facts(NamedTuple):
    """What the metadata of a kernel leaves out."""

    allocated_vgprs: int  # more than it uses if LLVM pads them to cap the number of waves
    own_vgprs: int | None  # the metadata counts them together with the AGPRs
    wgp_mode: bool
    min_threads: int


def read(code_object: bytes, chip: str, min_threads: Mapping[str, int] = {}) -> dict[str, Resources]:
    """By the symbol of the kernel. The object may be linked or relocatable.

    No object records the lower bound of `amdgpu_flat_work_group_size`, which can lower the occupancy.
    `min_threads` gives it, for the kernels where it is not 1.
    """
    import msgpack

    file, model = elf.File(code_object), make_target(chip).chip
    symbols = {symbol.name: symbol for symbol in file.symbols()}
    notes = [msgpack.unpackb(data) for owner, kind, data in file.notes() if (owner, kind) == _METADATA_NOTE]
    found = {}
    for kernel in (kernel for note in notes for kernel in note["amdhsa.kernels"]):
        name, descriptor = kernel[".name"], symbols[kernel[".symbol"].encode()]
        section = file.sections[descriptor.section]
        (settings,) = _DESCRIPTOR.unpack_from(
            code_object, section.offset + descriptor.value - section.address
        )
        allocated = ((settings & 0x3F) + 1) * vgpr_block(model, kernel[".wavefront_size"])
        own = symbols.get(f"{name}.num_vgpr".encode())
        facts = _Facts(
            allocated, own.value if own else None, bool(settings & _WGP_MODE), min_threads.get(name, 1)
        )
        found[name] = _resources(kernel, model, facts)
    return found


def read_assembly(text: str, chip: str, min_threads: Mapping[str, int] = {}) -> dict[str, Resources]:
    """The same, from the assembly that LLVM writes."""
    model = make_target(chip).chip
    descriptors = re.findall(r"^\t\.amdhsa_kernel (.*)\n((?:\t\t.*\n)*)", text, re.M)
    own = {name: int(count) for name, count in re.findall(r'^\t\.set "?(.*)\.num_vgpr"?, (\d+)$', text, re.M)}
    # The metadata is YAML, but LLVM always lays it out alike, with the kernels in the descriptors' order.
    metadata = text.rpartition("\namdhsa.kernels:")[2].partition("\namdhsa.")[0]
    found = {}
    for (name, directives), entry in zip(descriptors, metadata.split("\n  - ")[1:], strict=True):
        fields = re.findall(r"(?:\A|\n    )(\.\w+): +(\d+|true)(?=\n|\Z)", entry)
        kernel = {key: value == "true" or int(value) for key, value in fields}
        # If the kernel makes calls this is `max(its needs, 1, the padding)`.
        (padded,) = re.findall(r"\.amdhsa_next_free_vgpr .*?(\d+)\)?\n", directives)
        allocated = max(int(padded), kernel[".vgpr_count"], 1)
        wgp_mode = ".amdhsa_workgroup_processor_mode 1\n" in directives
        found[name] = _resources(
            kernel, model, _Facts(allocated, own.get(name), wgp_mode, min_threads.get(name, 1))
        )
    return found


def _resources(kernel: Mapping[str, Any], chip: Chip, facts: _Facts) -> Resources:
    vgprs, agprs, sgprs = kernel[".vgpr_count"], kernel.get(".agpr_count", 0), kernel[".sgpr_count"]
    if agprs and facts.own_vgprs is not None:
        vgprs = facts.own_vgprs
    elif has_unified_registers(chip):
        vgprs -= agprs
    lds, wave_size = kernel[".group_segment_fixed_size"], kernel[".wavefront_size"]
    threads = facts.min_threads, kernel[".max_flat_workgroup_size"]
    return Resources(
        vgprs=vgprs,
        agprs=agprs,
        sgprs=sgprs,
        lds=lds,
        scratch=kernel[".private_segment_fixed_size"],
        dynamic_stack=kernel.get(".uses_dynamic_stack", False),
        vgpr_spills=kernel[".vgpr_spill_count"],
        sgpr_spills=kernel[".sgpr_spill_count"],
        occupancy=occupancy(chip, wave_size, facts.wgp_mode, facts.allocated_vgprs, sgprs, lds, threads),
        wavefront_size=wave_size,
        max_threads=threads[1],
        kernarg_size=kernel[".kernarg_segment_size"],
    )


def table(rows: Sequence[tuple[str, Resources]]) -> str:
    """Lines, each with its newline, that give a row to each named kernel."""
    cells: list[Sequence[str]] = [_HEADINGS]
    for name, used in rows:
        scratch = f"{used.scratch}{'+' if used.dynamic_stack else ''}"
        figures = (used.vgprs, used.agprs, used.sgprs, used.lds, scratch, used.vgpr_spills, used.sgpr_spills)
        cells.append((name, *map(str, figures), str(used.occupancy)))
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return "".join(
        "  ".join((name.ljust(first), *map(str.rjust, rest, widths))) + "\n" for name, *rest in cells
    )
