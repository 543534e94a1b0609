"""LLVM's names for the memory orders and scopes, by their numbers in the source."""

from typing import Final

RELAXED: Final = "monotonic"
ORDERS: Final = dict(enumerate((RELAXED, "acquire", "acquire", "release", "acq_rel", "seq_cst")))
ACQUIRING: Final = ("acquire", "acq_rel")  # which a store cannot be
RELEASING: Final = ("release", "acq_rel")  # which a load cannot be

# Both are in the order of Clang's switch on a scope that is not a constant. The system's has no name.
SCOPES: Final = {0: "", 1: "agent", 2: "workgroup", 5: "cluster", 3: "wavefront", 4: "singlethread"}
HIP_SCOPES: Final = {1: "singlethread", 2: "wavefront", 3: "workgroup", 6: "cluster", 5: "", 4: "agent"}
