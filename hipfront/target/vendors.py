"""What differs between AMD's and NVIDIA's GPUs before code generation, which has `codegen/machine.py`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple


class AsmDialect(NamedTuple):
    """The target's own part of inline assembly. The patterns are regular expressions."""

    register_classes: str  # their letters
    named_register: str  # as a constraint
    clobber: str
    constants: tuple[str, ...]  # the constraints that ask for one
    ranges: Mapping[str, range]  # of some of those
    has_variants: bool  # whether { | } in a template choose between syntaxes


class Vendor:
    """There are two, so `is` compares them."""

    def __init__(
        self,
        name: str,
        triple: str,
        chip_prefix: str,
        chip_table: str,
        narrow_pointers: Mapping[int, int],
        integer_align: int,
        type_names: tuple[str, ...],
        cluster_feature: str,
        asm: AsmDialect,
    ) -> None:
        self.name = name  # of the architecture, as the folders of builtins spell it
        self.triple = triple
        self.chip_prefix = chip_prefix
        self.chip_table = chip_table
        self.narrow_pointers = narrow_pointers  # the sizes other than 8 that `sizeof` gives, by address space
        self.integer_align = integer_align  # the most that LLVM aligns an integer by
        self.type_names = type_names  # its built-in types
        self.cluster_feature = cluster_feature  # what a chip needs to launch blocks in clusters
        self.asm = asm

    def __repr__(self) -> str:
        return f"<vendor {self.name}>"


_SPECIAL_REGISTERS: Final = (
    "exec|vcc|flat_scratch|m0|scc|tba|tma|flat_scratch_lo|flat_scratch_hi|vcc_lo|vcc_hi|exec_lo|exec_hi"
)


AMDGCN: Final = Vendor(
    name="amdgcn",
    triple="amdgcn-amd-amdhsa",
    chip_prefix="gfx",
    chip_table="chips.txt",
    narrow_pointers={3: 4, 5: 4},
    integer_align=8,
    type_names=("__amdgpu_buffer_rsrc_t", "__amdgpu_texture_t", "__amdgpu_named_workgroup_barrier_t"),
    cluster_feature="clusters",
    asm=AsmDialect(
        register_classes="vsa",
        named_register=rf"[vsa](?:\d+|\[\d+(?::\d+)?\])|{_SPECIAL_REGISTERS}|tma_lo|tma_hi|tba_lo|tba_hi",
        clobber=rf"[vsa]\d+|{_SPECIAL_REGISTERS}",
        constants=("I", "J", "A", "B", "C", "DA", "DB"),
        ranges={"I": range(-16, 65), "J": range(-32768, 32768)},
        has_variants=True,
    ),
)


NVPTX: Final = Vendor(
    name="nvptx",
    triple="nvptx64-nvidia-cuda",
    chip_prefix="sm_",
    chip_table="nvptx_chips.txt",
    narrow_pointers={},
    integer_align=32,
    type_names=(),
    cluster_feature="sm_90+",
    asm=AsmDialect(
        register_classes="chlfdq",
        named_register="(?!)",
        clobber="r0",
        constants=(),
        ranges={},
        has_variants=False,
    ),
)


VENDORS: Final = (AMDGCN, NVPTX)
