"""Cases that compare a function's values with a reference, on the CPU or on a GPU."""

from typing import NamedTuple

import ml_dtypes
import numpy as np

import cpu

HEADERS = "".join(f"#include <hip/hip_{name}.h>\n" for name in ("fp8", "bfloat16", "complex"))
HEADERS += "#ifdef __NVPTX__\n#include <cuda_fp8.h>\n#endif\n"
COUNT = 600

INTEGERS = {
    "short": ("short", np.int16),
    "ushort": ("unsigned short", np.uint16),
    "int": ("int", np.int32),
    "uint": ("unsigned", np.uint32),
    "ll": ("long long", np.int64),
    "ull": ("unsigned long long", np.uint64),
}
FP8 = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e4m3_fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2_fnuz": ml_dtypes.float8_e5m2fnuz,
}
# The element and the number of lanes of each type.
TYPES = {
    "bool": (np.bool_, 1),
    "signed char": (np.int8, 1),
    "unsigned char": (np.uint8, 1),
    **{name: (dtype, 1) for name, dtype in INTEGERS.values()},
    "long": (np.int64, 1),
    "unsigned long": (np.uint64, 1),
    **{f"float{n or ''}": (np.float32, n or 1) for n in (0, 2, 4)},
    **{f"double{n or ''}": (np.float64, n or 1) for n in (0, 2, 4)},
    **dict.fromkeys(("half", "__half", "__half_raw", "_Float16"), (np.float16, 1)),
    **dict.fromkeys(("half2", "__half2", "__half2_raw", "_Float16_2"), (np.float16, 2)),
    **dict.fromkeys(
        ("__hip_bfloat16", "__hip_bfloat16_raw", "__bf16", "hip_bfloat16"), (ml_dtypes.bfloat16, 1)
    ),
    **dict.fromkeys(("__hip_bfloat162", "__hip_bfloat162_raw", "__bf16_2"), (ml_dtypes.bfloat16, 2)),
    **{f"__hip_fp8{f'x{n}' * (n > 1)}_{name}": (FP8[name], n) for name in FP8 for n in (1, 2, 4)},
}


class Case(NamedTuple):
    result: str
    code: str  # an expression of a, b and c, or statements that return
    parameters: tuple[str, ...]
    reference: object  # takes one array for each parameter, a row for each call and a column for each lane
    tolerance: float = 0
    ranges: tuple[tuple[float, float], ...] = ()  # of the first parameters, if not every value will do

    def __str__(self):
        return f"{self.result}({', '.join(self.parameters)}): {self.code}"


def is_float(dtype):
    return np.dtype(dtype).kind not in "iub"


def samples(type, position):
    """Special values, which meet each other across parameters, then narrow ties and noise."""
    dtype, lanes = TYPES[type]
    random, size = np.random.default_rng(position), COUNT * lanes
    if not is_float(dtype):
        width = 8 * np.dtype(dtype).itemsize
        values = random.integers(0, 1 << 64, size, np.uint64).astype(dtype)
        values >>= random.integers(0, width, size).astype(dtype)
        edges = [0, 2049, 65504, 65519, 65520, 257 << 22 | 1, 257 << 54 | 1, -(257 << 54 | 1), -1]
        values[: len(edges)] = np.array(edges).astype(dtype)
    elif np.dtype(dtype).itemsize == 1:
        values = np.resize(np.arange(256, dtype=np.uint8), size).view(dtype)
    else:
        special = [0.0, -0.0, 1, -2.5, 0.5, 65504, 2.0**-24, -1e-30, 1e30, np.inf, -np.inf, np.nan]
        met = np.repeat(
            np.resize(np.repeat(special, len(special) ** (position % 2)), len(special) ** 2), lanes
        )
        values = random.normal(size=size) * 2.0 ** random.choice([-16, -8, -1, 0, 0, 2, 7, 14], size)
        fraction, exponent = np.frexp(values[::2])
        steps = 2.0 ** random.choice([4, 5, 9, 12], fraction.size)
        nudges = random.choice([0, 2.0**-40, -(2.0**-40), 2.0**-20], fraction.size)
        values[::2] = np.ldexp(np.rint(fraction * steps) / steps + nudges, exponent)
        values[: met.size] = met
        values[-9 * lanes :: lanes] = 1  # so that pairs agree in just one lane
        values = cpu.nearest(values, dtype) if dtype is not np.float64 else values
    return values.reshape(COUNT, lanes)


def inputs(case):
    arrays = [samples(type, position) for position, type in enumerate(case.parameters)]
    for position, (low, high) in enumerate(case.ranges):
        arrays[position][:] = np.random.default_rng(position).uniform(low, high, arrays[position].shape)
    return arrays


def source(case, entry, rows):
    """Defines `entry test(out, a, ...)`, whose statement `rows` runs the case for row `i`."""
    typed = list(zip(case.parameters, "abcd", strict=False))
    pointers = "".join(f", {type} *{name}" for type, name in typed)
    size = np.dtype(TYPES[case.result][0]).itemsize * TYPES[case.result][1]
    return f"""{HEADERS}
        static_assert(sizeof({case.result}) == {size});
        __device__ {case.result} one({", ".join(f"{type} {name}" for type, name in typed)}) {{
          {case.code if ";" in case.code else f"return {case.code};"}
        }}
        extern "C" {entry} void test({case.result} *out{pointers}) {{
          {rows} out[i] = one({", ".join(f"{name}[i]" for _, name in typed)});
        }}"""


def on_cpu(case, *arrays, **settings):
    cpu.run(source(case, "__device__", f"for (int i = 0; i < {COUNT}; ++i)"), *arrays, **settings)


def evaluate(case, arrays, machine=on_cpu):
    output = np.zeros((COUNT, TYPES[case.result][1]), TYPES[case.result][0])
    machine(case, output, *arrays)
    return output


def widened(values):
    return values.astype(np.float64) if is_float(values.dtype) else values


def check(case, machine=on_cpu):
    arrays = inputs(case)
    got = evaluate(case, arrays, machine)
    with np.errstate(all="ignore"):
        want = np.broadcast_to(case.reference(*map(widened, arrays)), got.shape)
        is_narrow = is_float(got.dtype) and got.itemsize < 4
        got, want = (
            widened(got),
            widened(cpu.nearest(want, got.dtype) if is_narrow else want.astype(got.dtype)),
        )
    if case.tolerance:
        np.testing.assert_allclose(got, want, rtol=case.tolerance, atol=case.tolerance * bool(case.ranges))
    else:
        np.testing.assert_array_equal(got, want)
        assert (np.signbit(got) == np.signbit(want))[want == 0].all()
