"""hip_math_constants.h, against each constant's definition worked out to 60 digits."""

import re
from decimal import Context, Decimal, localcontext
from pathlib import Path

import numpy as np

import cpu
import hipfront

HEADER = Path(hipfront.__file__).parent / "include/hip/hip_math_constants.h"


def definitions():
    def arctangent_of_inverse(n):
        return sum((-1) ** k / Decimal((2 * k + 1) * n ** (2 * k + 1)) for k in range(50))

    pi = 16 * arctangent_of_inverse(5) - 4 * arctangent_of_inverse(239)
    two, ten = Decimal(2), Decimal(10)
    return {
        "ZERO": 0.0,
        "NEG_ZERO": -0.0,
        "ONE": 1,
        "INF": np.inf,
        "NAN": np.nan,
        "THIRD": Decimal(1) / 3,
        "TWOTHIRD": two / 3,
        "SQRT_TWO": two.sqrt(),
        "SQRT_HALF": 1 / two.sqrt(),
        "PI": pi,
        "PIO2": pi / 2,
        "PIO4": pi / 4,
        "3PIO4": 3 * pi / 4,
        "2_OVER_PI": 2 / pi,
        "SQRT_2PI": (2 * pi).sqrt(),
        "SQRT_PIO2": (pi / 2).sqrt(),
        **dict.fromkeys(("SQRT_2OPI", "SQRT_2_OVER_PI"), (2 / pi).sqrt()),
        "LN2": two.ln(),
        "LNT": ten.ln(),
        "LNPI": pi.ln(),
        "LG2": two.log10(),
        "LGE": 1 / ten.ln(),
        "L2E": 1 / two.ln(),
        "L2T": 1 / two.log10(),
        "REMQUO_BITS": 3,
        "REMQUO_MASK": 7,
        "DBL2INT_CVT": 2**52 + 2**51,
    }


def expected(name, dtype, exact):
    limits = np.finfo(dtype)
    own = {"MIN_DENORM": limits.smallest_subnormal, "MAX_NORMAL": limits.max, "NORM_HUGE": limits.max}
    exact = {**exact, **own, "TRIG_PLOSS": 105615 if dtype is np.float32 else 2**31}
    if power := re.fullmatch(r"TWO_TO_(\w+)", name):
        return 2.0 ** int(power[1].replace("M", "-"))
    if product := re.fullmatch(r"(\w+)_X_(\d+)", name):
        return exact[product[1]] * int(product[2])
    if low := re.fullmatch(r"(\w+)_LO", name):
        return exact[low[1]] - Decimal(float(dtype(exact[low[1]])))
    return exact[name.removesuffix("_HI")]


def test_every_constant():
    names = re.findall(r"^#define HIP_(\w+)", HEADER.read_text(), re.M)
    got = np.zeros(len(names))
    stores = "".join(f"*out++ = HIP_{name};" for name in names)
    cpu.run(f'#include <hip/{HEADER.name}>\nextern "C" __device__ void test(double *out) {{ {stores} }}', got)
    with localcontext(Context(prec=60)):
        exact = definitions()
        for name, value in zip(names, got, strict=True):
            dtype = np.float32 if name.endswith("_F") else np.float64
            want = dtype(expected(name.removesuffix("_F"), dtype, exact))
            assert repr(float(value)) == repr(float(want)), name
