"""Rewriting valid PTX that NVIDIA's assembler gets wrong."""

import re
from typing import Final

# ptxas 13.0, and the driver's compiler with it, drops a constant operand if only the low half is used.
_PACKED_ADD: Final = re.compile(rb"^\tadd\.s16x2\s+(\S+), (\S+), (\S+);", re.MULTILINE)
_TWO_ADDS: Final = (
    rb"\t{ .reg .b16 %x<4>; mov.b32 {%x0, %x1}, \2; mov.b32 {%x2, %x3}, \3; "
    rb"add.s16 %x0, %x0, %x2; add.s16 %x1, %x1, %x3; mov.b32 \1, {%x0, %x1}; }"
)


def avoid_assembler_faults(text: bytes) -> bytes:
    return _PACKED_ADD.sub(_TWO_ADDS, text)
