"""What a compiled kernel takes of the chip."""

from typing import NamedTuple


class Resources(NamedTuple):
    vgprs: int
    agprs: int
    sgprs: int  # with those that the hardware reserves, such as VCC
    lds: int  # bytes for each workgroup, without those that the launch adds
    scratch: int  # bytes for each work-item
    dynamic_stack: bool  # whether it may need more scratch than that: recursion, indirect calls, alloca
    vgpr_spills: int
    sgpr_spills: int
    occupancy: int  # waves for each SIMD, at best
    wavefront_size: int
    max_threads: int  # in a workgroup
    kernarg_size: int  # with the hidden arguments
