"""LLVM's names for the memory orders and scopes, by their numbers in the source."""

from enum import StrEnum
from typing import Final


class Ordering(StrEnum):
    UNORDERED = "unordered"
    MONOTONIC = "monotonic"
    ACQUIRE = "acquire"
    RELEASE = "release"
    ACQ_REL = "acq_rel"
    SEQ_CST = "seq_cst"


RELAXED: Final = Ordering.MONOTONIC
ORDERS: Final = dict(
    enumerate(
        (RELAXED, Ordering.ACQUIRE, Ordering.ACQUIRE, Ordering.RELEASE, Ordering.ACQ_REL, Ordering.SEQ_CST)
    )
)
ACQUIRING: Final = (Ordering.ACQUIRE, Ordering.ACQ_REL)  # which a store cannot be
RELEASING: Final = (Ordering.RELEASE, Ordering.ACQ_REL)  # which a load cannot be

# Both are in the order of Clang's switch on a scope that is not a constant. The system's has no name.
SCOPES: Final = {0: "", 1: "agent", 2: "workgroup", 5: "cluster", 3: "wavefront", 4: "singlethread"}
HIP_SCOPES: Final = {1: "singlethread", 2: "wavefront", 3: "workgroup", 6: "cluster", 5: "", 4: "agent"}
