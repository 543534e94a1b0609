"""Measures the errors of the device library's functions on this processor, in units in the last place.

python -m scripts.library.accuracy [NAME...] [--chip sm_90] [--count N]

Doubles are compared with mpmath. Floats and halves are compared with our own doubles, which allows a thousand
times as many samples, and every half. The status is 1 if a function is over its bound.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from mpmath import mp

from hipfront.library.interface import LIBDEVICE
from scripts.library.on_cpu import Array, OnCpu

Range = tuple[float, float]
DTYPES: Final = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
HALF_BOUND: Final = 0.6
_ANY: Final = (-np.inf, np.inf)
_POSITIVE: Final = (0, np.inf)
_UNIT: Final = (-1, 1)
_MODERATE: Final = (-800, 800)


class Measure(NamedTuple):
    exact: Callable[..., Any]
    bound: float
    ranges: Sequence[Range] = (_ANY,)
    takes_integer: bool = False  # as its last operand
    # Beside some zeros only the absolute error is small. This gives the least size to count ULPs of.
    least_size: Callable[[Array], Array] | None = None


def _erfcinv(x: Any) -> Any:
    if x > 1:
        return -_erfcinv(2 - x)
    if x > 1e-3:
        return mp.erfinv(1 - x)
    return mp.findroot(lambda y: mp.log(mp.erfc(y) / x), mp.sqrt(-mp.log(x)), tol=1e-50)


def _real_root(x: Any, n: Any) -> Any:
    return mp.sign(x) * abs(x) ** (1 / mp.mpf(n))


def _envelope(x: Array) -> Array:
    return np.where(abs(x) < 8, 0, 0.8 / np.sqrt(abs(x)))


MEASURES: Final = {
    "exp": Measure(mp.exp, 1.1, [_MODERATE]),
    "exp2": Measure(lambda x: 2**x, 1.1, [(-1100, 1100)]),
    "exp10": Measure(lambda x: 10**x, 1.1, [(-330, 330)]),
    "expm1": Measure(mp.expm1, 2, [_MODERATE]),
    "log": Measure(mp.log, 1.1, [_POSITIVE]),
    "log2": Measure(lambda x: mp.log(x, 2), 1.1, [_POSITIVE]),
    "log10": Measure(mp.log10, 1.5, [_POSITIVE]),
    "log1p": Measure(mp.log1p, 1.1, [(-1, np.inf)]),
    "pow": Measure(mp.power, 1.5, [(0, 4), (-1000, 1000)]),
    "powr": Measure(mp.power, 1.5, [_POSITIVE, (-8, 8)]),
    "pown": Measure(mp.power, 1.5, [(-4, 4), (-1000, 1000)], takes_integer=True),
    "rootn": Measure(_real_root, 1.5, [_POSITIVE, (-1e9, 1e9)], takes_integer=True),
    "cbrt": Measure(lambda x: _real_root(x, 3), 1),
    "rcbrt": Measure(lambda x: _real_root(x, -3), 1.5),
    "rsqrt": Measure(lambda x: 1 / mp.sqrt(x), 1.5, [_POSITIVE]),
    "hypot": Measure(mp.hypot, 1.5, [_ANY] * 2),
    "rhypot": Measure(lambda *sides: 1 / mp.norm(sides), 2.5, [_ANY] * 2),
    "len3": Measure(lambda *sides: mp.norm(sides), 2, [_ANY] * 3),
    "rlen4": Measure(lambda *sides: 1 / mp.norm(sides), 3, [_ANY] * 4),
    **{name: Measure(getattr(mp, name), 1.1) for name in ("sin", "cos", "sinpi", "cospi")},
    "tan": Measure(mp.tan, 2),
    "tanpi": Measure(lambda x: mp.sinpi(x) * (1 / mp.cospi(x) if mp.cospi(x) else mp.inf), 2),
    **{name: Measure(getattr(mp, name), 1.75, [_UNIT]) for name in ("asin", "acos")},
    "atan": Measure(mp.atan, 2),
    "atan2": Measure(mp.atan2, 2.5, [_ANY] * 2),
    "asinpi": Measure(lambda x: mp.asin(x) / mp.pi, 2.5, [_UNIT]),
    "acospi": Measure(lambda x: mp.acos(x) / mp.pi, 2.5, [_UNIT]),
    "atanpi": Measure(lambda x: mp.atan(x) / mp.pi, 3),
    "atan2pi": Measure(lambda y, x: mp.atan2(y, x) / mp.pi, 3.5, [_ANY] * 2),
    **{name: Measure(getattr(mp, name), 1.6, [_MODERATE]) for name in ("sinh", "cosh", "tanh")},
    "asinh": Measure(mp.asinh, 1.1),
    "acosh": Measure(mp.acosh, 1.1, [(1, np.inf)]),
    "atanh": Measure(mp.atanh, 1.1, [_UNIT]),
    "erf": Measure(mp.erf, 1.5, [(-7, 7)]),
    "erfc": Measure(mp.erfc, 4, [(-7, 28)]),
    "erfcx": Measure(lambda x: mp.erfc(x) * mp.exp(x * x), 3, [(-27, 1e20)]),
    "ncdf": Measure(mp.ncdf, 4, [(-39, 9)]),
    "erfinv": Measure(mp.erfinv, 2.5, [_UNIT]),
    "erfcinv": Measure(_erfcinv, 2.5, [(0, 2)]),
    "ncdfinv": Measure(lambda x: -mp.sqrt(2) * _erfcinv(2 * x), 3.5, [(0, 1)]),
    "tgamma": Measure(lambda x: mp.gamma(x) if mp.rgamma(x) else mp.nan, 4, [(-190, 172)]),
    "lgamma": Measure(
        lambda x: mp.loggamma(x).real if x > 0 or x != int(x) else mp.inf,
        4,
        [(-1000, np.inf)],
        least_size=lambda x: np.where(x < -1, -x * 4, 0),
    ),
    "i0": Measure(lambda x: mp.besseli(0, x), 6, [_MODERATE]),
    "i1": Measure(lambda x: mp.besseli(1, x), 6, [_MODERATE]),
    "j0": Measure(mp.j0, 4, least_size=_envelope),
    "j1": Measure(mp.j1, 4, least_size=_envelope),
    "y0": Measure(lambda x: mp.bessely(0, x), 4, [_POSITIVE], least_size=_envelope),
    "y1": Measure(lambda x: mp.bessely(1, x), 4, [_POSITIVE], least_size=_envelope),
}


def symbol_of(name: str, suffix: str, chip: str) -> str | None:
    if chip.startswith("gfx"):
        is_llvms = name.rstrip("012") in ("exp", "log") and suffix == "f32"
        return None if is_llvms else f"__ocml_{name}_{suffix}"
    stem = next((stem for stem, ours in LIBDEVICE.items() if ours == name), None)
    return None if not stem or suffix == "f16" else f"__nv_{stem}{'f' if suffix == 'f32' else ''}"


def samples(rng: np.random.Generator, ends: Range, dtype: Any, count: int) -> Array:
    """Spread over all exponents, over small and over moderate values, and crowded beside 1 and each end."""
    limits, share = np.finfo(dtype), count // 5
    low, high = max(ends[0], float(limits.min)), min(ends[1], float(limits.max))
    largest = np.log2(max(high, -low))
    sizes = np.exp2(rng.uniform(np.log2(float(limits.smallest_subnormal)), largest, share))
    near = np.exp2(rng.uniform(-limits.nmant, 1, share)) * rng.choice([-1, 1], share)
    drawn = np.concatenate([
        sizes * (rng.choice([-1, 1], share) if low < 0 else 1),
        *(rng.uniform(max(low, -reach), min(high, reach), share) for reach in (2, 12, 1000)),
        rng.choice([end for end in (1, low, high) if abs(end) <= 2], share) + near,
    ])  # fmt: skip
    inside = (drawn >= low) & (drawn <= high)
    return np.where(inside, drawn, rng.choice(drawn[inside], len(drawn))).astype(dtype)


def _operands(measure: Measure, rng: np.random.Generator, dtype: Any, count: int) -> list[Array]:
    if dtype is np.float16 and len(measure.ranges) == 1:
        return [np.arange(2**16, dtype=np.uint16).view(np.float16)]
    operands = [samples(rng, ends, dtype, count) for ends in measure.ranges]
    for operand in operands[1:]:
        rng.shuffle(operand[::2])  # half of the rows stay alike in kind
    if measure.takes_integer:
        operands[-1] = operands[-1].astype(np.int32) | 1
    return operands


def ulps(got: Array, high: Array, low: Array | float = 0, least_size: Array | float = 0) -> Array:
    """The exact value is `high + low`. A wrong infinity or NaN is an infinite error."""
    limits, wanted = np.finfo(got.dtype), high.astype(got.dtype)
    size = np.clip(np.maximum(abs(high), least_size), float(limits.smallest_normal), float(limits.max))
    unit = np.ldexp(1.0, np.frexp(size)[1] - 1 - limits.nmant)
    # An infinity counts as the number after the largest.
    last_unit = np.where(np.isinf(got), np.sign(got), 0)
    errors = abs((np.clip(got, limits.min, limits.max) - high - low) / unit + last_unit)
    is_same = (np.isnan(got) & np.isnan(high)) | (np.isinf(got) & (got == wanted))
    return np.where(is_same, 0, np.nan_to_num(errors, nan=np.inf, posinf=np.inf))


def _exact_parts(measure: Measure, operands: list[Array]) -> tuple[Array, Array]:
    with mp.workprec(200):
        values = [
            measure.exact(*map(mp.mpf, row)) for row in zip(*(x.tolist() for x in operands), strict=True)
        ]
        highs = [float(value) for value in values]
        return np.array(highs), np.array([float(x - y) for x, y in zip(values, highs, strict=True)])


class Worst(NamedTuple):
    name: str
    suffix: str
    error: float
    operands: list[float]

    @property
    def is_within_bound(self) -> bool:
        return self.error <= (HALF_BOUND if self.suffix == "f16" else MEASURES[self.name].bound)


def sweep(names: Sequence[str], chip: str, count: int, seed: int = 0) -> Iterator[Worst]:
    symbols = {(name, suffix): symbol_of(name, suffix, chip) for name in names for suffix in DTYPES}
    library, rng = OnCpu(filter(None, symbols.values()), chip), np.random.default_rng(seed)
    for (name, suffix), symbol in symbols.items():
        measure, of_double = MEASURES[name], symbols[name, "f64"]
        if not symbol or not of_double:
            continue
        with np.errstate(all="ignore"):
            operands = _operands(measure, rng, DTYPES[suffix], count if suffix == "f64" else 1000 * count)
            high, low = (
                _exact_parts(measure, operands) if suffix == "f64" else (library(of_double, *operands), 0.0)
            )
            least_size = measure.least_size(operands[0].astype(float)) if measure.least_size else 0.0
            errors = ulps(library(symbol, *operands), high, low, least_size)
        row = errors.argmax()
        yield Worst(name, suffix, errors[row], [operand[row].item() for operand in operands])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(MEASURES))
    parser.add_argument("--chip", default="gfx942")
    parser.add_argument("--count", type=int, default=4000, help="how many doubles for each function")
    parser.add_argument("--seed", type=int, default=0)
    arguments, status = parser.parse_args(), 0
    for worst in sweep(arguments.names, arguments.chip, arguments.count, arguments.seed):
        verdict = "" if worst.is_within_bound else "  OVER ITS BOUND"
        print(f"{worst.name:8} {worst.suffix} {worst.error:5.2f} at {worst.operands}{verdict}", flush=True)
        status |= not worst.is_within_bound
    return status


if __name__ == "__main__":
    sys.exit(main())
