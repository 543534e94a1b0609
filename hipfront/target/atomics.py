"""LLVM's names for the memory orders and scopes, by their numbers in the source."""

RELAXED = "monotonic"
ORDERS = dict(enumerate((RELAXED, "acquire", "acquire", "release", "acq_rel", "seq_cst")))
ACQUIRING = ("acquire", "acq_rel")  # which a store cannot be
RELEASING = ("release", "acq_rel")  # which a load cannot be

# Both are in the order of Clang's switch on a scope that is not a constant. The system's has no name.
SCOPES = {0: "", 1: "agent", 2: "workgroup", 5: "cluster", 3: "wavefront", 4: "singlethread"}
HIP_SCOPES = {1: "singlethread", 2: "wavefront", 3: "workgroup", 6: "cluster", 5: "", 4: "agent"}
