"""What differs between AMD's and NVIDIA's GPUs before code generation, which has `codegen/machine.py`."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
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

    name: str  # of the architecture, as the folders of builtins spell it
    triple: str
    chip_prefix: str
    chip_table: str
    narrow_pointers: Mapping[int, int]  # the sizes other than 8 that `sizeof` gives, by address space
    llvm_pointers: Mapping[int, int]  # the same for LLVM's data layout, which knows more address spaces
    integer_align: int  # the most that LLVM aligns an integer by
    type_names: tuple[str, ...]  # its built-in types
    cluster_feature: str  # what a chip needs to launch blocks in clusters
    asm: AsmDialect

    def __repr__(self) -> str:
        return f"<vendor {self.name}>"


_SPECIAL_REGISTERS: Final = (
    "exec|vcc|flat_scratch|m0|scc|tba|tma|flat_scratch_lo|flat_scratch_hi|vcc_lo|vcc_hi|exec_lo|exec_hi"
)


class _Amd(Vendor):
    name = "amdgcn"
    triple = "amdgcn-amd-amdhsa"
    chip_prefix = "gfx"
    chip_table = "chips.txt"
    narrow_pointers: Mapping[int, int] = {3: 4, 5: 4}
    llvm_pointers: Mapping[int, int] = {2: 4, 3: 4, 5: 4, 6: 4, 7: 32, 8: 16, 9: 32}
    integer_align = 8
    type_names = ("__amdgpu_buffer_rsrc_t", "__amdgpu_texture_t")
    cluster_feature = "clusters"
    asm = AsmDialect(
        register_classes="vsa",
        named_register=rf"[vsa](?:\d+|\[\d+(?::\d+)?\])|{_SPECIAL_REGISTERS}|tma_lo|tma_hi|tba_lo|tba_hi",
        clobber=rf"[vsa]\d+|{_SPECIAL_REGISTERS}",
        constants=("I", "J", "A", "B", "C", "DA", "DB"),
        ranges={"I": range(-16, 65), "J": range(-32768, 32768)},
        has_variants=True,
    )


class _Nvidia(Vendor):
    name = "nvptx"
    triple = "nvptx64-nvidia-cuda"
    chip_prefix = "sm_"
    chip_table = "nvptx_chips.txt"
    narrow_pointers: Mapping[int, int] = {}
    llvm_pointers: Mapping[int, int] = {6: 4}
    integer_align = 32
    type_names = ()
    cluster_feature = "sm_90+"
    asm = AsmDialect(
        register_classes="chlfdq",
        named_register="(?!)",
        clobber="r0",
        constants=(),
        ranges={},
        has_variants=False,
    )


AMDGCN, NVPTX = VENDORS = _Amd(), _Nvidia()

# Types are interned across compiles, so those whose layout depends on the vendor ask this each time.
current_vendor: ContextVar[Vendor] = ContextVar("current_vendor", default=AMDGCN)


def pointer_size(address_space: int) -> int:
    return current_vendor.get().narrow_pointers.get(address_space, 8) if address_space else 8
