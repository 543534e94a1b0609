"""Compares hipfront's device library with AMD's, which must be installed: instructions, and time to compile.

python benchmarks/device_library.py [--chip gfx942]
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
from typing import Final

import hipfront
from hipfront.api import read_target
from hipfront.library.interface import export_of

LIBRARIES: Final = ("vendor", "hipfront")
SUFFIXES: Final = ("f16", "f32", "f64")
NAMES: Final = """acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt cos cosh cospi
    erf erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fdim fmod hypot i0 i1 ilogb j0 j1 len3 len4 lgamma
    log log10 log1p log2 logb ncdf ncdfinv nextafter pow pown powr rcbrt remainder rhypot rlen3 rlen4 rootn
    rsqrt sin sinh sinpi tan tanh tanpi tgamma y0 y1"""
PRELUDE: Final = "using half = _Float16;\n"
SINE: Final = (
    "#include <hip/hip_runtime.h>\n__global__ void k(float *x) { x[threadIdx.x] = sinf(x[threadIdx.x]); }"
)


def instructions(symbol: str, chip: str, library: str) -> int:
    """In a function that only calls the symbol, and in all that it calls."""
    target = read_target(chip, [])
    assert target
    export = export_of(symbol, target)
    assert export
    arguments = ", ".join(f"x{index}" for index in range(len(export.parameters)))
    parameters = ", ".join(f"{type} x{index}" for index, type in enumerate(export.parameters))
    source = f"""{PRELUDE}extern "C" __device__ {export.result} {symbol}({parameters});
        __device__ {export.result} f({parameters}) {{ return {symbol}({arguments}); }}"""
    assembly = hipfront.compile(source, chip, ["-O3", f"--device-lib={library}"]).assembly()
    return len(re.findall(r"(?m)^\t(?!s_waitcnt|s_wait_|s_setpc|s_nop|s_delay)[a-z]", assembly))


def compare_instructions(chip: str) -> None:
    ratios: dict[str, list[float]] = {suffix: [] for suffix in SUFFIXES}
    print("Instructions, AMD's / ours")
    for name in NAMES.split():
        row = f"{name:10}"
        for suffix in SUFFIXES:
            theirs, ours = (instructions(f"__ocml_{name}_{suffix}", chip, library) for library in LIBRARIES)
            ratios[suffix].append(ours / theirs)
            row += f"  {suffix} {theirs:4} / {ours:<4}"
        print(row, flush=True)
    ratios["all"] = [ratio for suffix in SUFFIXES for ratio in ratios[suffix]]
    for label, values in ratios.items():
        print(f"{label}: ours have {statistics.geometric_mean(values):.2f} times as many, in geometric mean")


def compare_times(chip: str, repeats: int) -> None:
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(repeats):
        for library in LIBRARIES:
            flags = ["-O3", f"--device-lib={library}"]
            command = [
                sys.executable,
                "-m",
                "hipfront",
                f"--offload-arch={chip}",
                *flags,
                "-c",
                "-xhip",
                "-",
                "-o-",
            ]
            start = time.perf_counter()
            subprocess.run(command, input=SINE.encode(), capture_output=True, check=True)
            middle = time.perf_counter()
            hipfront.compile(SINE, chip, flags, outputs=["code_object"])
            times.setdefault(("as a command", library), []).append(middle - start)
            times.setdefault(("from Python, warm", library), []).append(time.perf_counter() - middle)
    for (way, library), seconds in sorted(times.items()):
        print(f"sinf {way}, --device-lib={library}: {min(seconds) * 1000:.0f} ms at best")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--chip", default="gfx942")
    parser.add_argument("--repeats", type=int, default=10)
    arguments = parser.parse_args()
    compare_instructions(arguments.chip)
    compare_times(arguments.chip, arguments.repeats)


if __name__ == "__main__":
    main()
