"""What each atomic leaves in `*p` on NVIDIA, from the old value and `b`, and the types that it takes."""

import numpy as np

WHOLE = ("int", "unsigned", "unsigned long", "unsigned long long")
REAL = ("float", "double")
SCOPES = ("", "_system", "_block")
UPDATES = {
    "atomicAdd": (np.add, (*WHOLE, *REAL)),
    "atomicSub": (np.subtract, WHOLE),
    "atomicExch": (lambda a, b: b, (*WHOLE, *REAL)),
    "atomicMin": (np.minimum, (*WHOLE, "long long")),
    "atomicMax": (np.maximum, (*WHOLE, "long long")),
    "atomicAnd": (np.bitwise_and, WHOLE),
    "atomicOr": (np.bitwise_or, WHOLE),
    "atomicXor": (np.bitwise_xor, WHOLE),
}
ATOMICS = [
    *((f"{name}{scope}(p, b)", *row) for name, row in UPDATES.items() for scope in SCOPES),
    *(
        (f"atomicCAS{s}(p, b, 99)", lambda a, b: np.where(a == b, 99, a), (*WHOLE, *REAL, "unsigned short"))
        for s in SCOPES
    ),
    *(
        (f"{name}(p, b)", UPDATES[name[:9]][0], REAL)
        for name in ("atomicSub", "atomicMin", "atomicMax_system")
    ),
    *(
        (f"{safety}Atomic{name}(p, b)", UPDATES[f"atomic{name}"][0], REAL)
        for safety in ("safe", "unsafe")
        for name in ("Add", "Min", "Max")
    ),
    *(
        (f"{name}(p, b)", np.add, ("half", "half2", "__hip_bfloat16", "__hip_bfloat162"))
        for name in ("atomicAdd", "unsafeAtomicAdd")
    ),
    ("[&] { float old = *p; return atomicAddNoRet(p, b), old; }()", np.add, ["float"]),
    ("atomicInc(p, b)", lambda a, b: np.where(a >= b, 0, a + 1), ["unsigned"]),
    ("atomicDec(p, b)", lambda a, b: np.where((a == 0) | (a > b), b, a - 1), ["unsigned"]),
]
