"""Times the simulator against plain loops in C and against Oclgrind, and measures its first run and memory.

Each time is the best of several wall times, with compiling left out. The simulator's includes copying the
arrays to its worker and back, which is also timed alone. Oclgrind, if it is on the path, is timed once on the
small input, less a run of one block.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

import hipfront

FOLDER: Final = Path(__file__).parent
KERNELS: Final = (FOLDER / "simulator_kernels.cl").read_text()
HIP: Final = """#include <hip/hip_runtime.h>
#define KERNEL __global__
#define GLOBAL
#define SHARED __shared__
#define BARRIER __syncthreads()
#define THREAD threadIdx.x
#define BLOCK blockIdx.x
#define EXP expf
#define ATOMIC_ADD atomicAdd
"""
OPENCL: Final = """#define KERNEL kernel
#define GLOBAL global
#define SHARED local
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)
#define THREAD get_local_id(0)
#define BLOCK get_group_id(0)
#define EXP exp
#define ATOMIC_ADD atomic_add
"""
SECONDS_FOR_REPEATS: Final = 0.5


class Case(NamedTuple):
    name: str
    sides: tuple[int, int]  # of the small input and the large one, which are square
    outputs: int = 256  # of each block


CASES: Final = (
    Case("gemm", (64, 512)),
    Case("reduction", (256, 2048), outputs=1),
    Case("stencil", (256, 2048)),
    Case("softmax", (128, 2048)),
    Case("histogram", (256, 2048), outputs=8),
    Case("mandelbrot", (128, 1024)),
)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_seconds(work: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 3 or (sum(times[1:]) < SECONDS_FOR_REPEATS and len(times) < 200):
        times.append(seconds(work))
    return min(times)


def oclgrind_seconds(name: str, side: int, folder: Path) -> float:
    def run(blocks: int) -> None:
        array = f"<size={4 * side**2} float fill=1>"
        lines = ["kernels.cl", name, f"{blocks * 256} 1 1", "256 1 1", array, array, f"<size=4 int> {side}"]
        (folder / "launch.sim").write_text("\n".join(lines) + "\n")
        command = ["oclgrind-kernel", "--data-races", "--uninitialized", "launch.sim"]
        if complaint := subprocess.run(command, cwd=folder, check=True, stderr=subprocess.PIPE).stderr:
            raise RuntimeError(complaint.decode())

    (folder / "kernels.cl").write_text(OPENCL + KERNELS)
    return seconds(partial(run, side**2 // 256)) - seconds(partial(run, 1))


def copying_seconds(out: NDArray[np.float32], values: NDArray[np.float32]) -> float:
    copies = out.copy(), values.copy()

    def copy() -> None:
        copies[0][:], copies[1][:] = out, values
        out[:] = copies[0]

    return best_seconds(copy)


def times_of(case: Case, side: int, program: hipfront.Result, loops: ctypes.CDLL) -> list[float]:
    """Of C, of copying, unchecked and checked."""
    blocks = side**2 // 256
    values = np.random.default_rng(0).integers(0, 8, side**2).astype("f4")
    wanted = np.zeros(blocks * case.outputs, "f4")
    times = [best_seconds(partial(loops[case.name], wanted.ctypes, values.ctypes, side))]
    times.append(copying_seconds(wanted, values))
    for check in (False, True):
        out = np.zeros_like(wanted)
        times.append(
            best_seconds(partial(program.simulate, case.name, blocks, 256, [out, values, side], check=check))
        )
        assert np.allclose(out, wanted, rtol=1e-5, atol=0)
    return times


def print_times(folder: Path) -> None:
    source, library = FOLDER / "simulator_loops.c", folder / "loops.so"
    subprocess.run(
        ["cc", "-O2", "-ffp-contract=off", "-shared", "-fPIC", source, "-o", library, "-lm"], check=True
    )
    program, loops = hipfront.compile(HIP + KERNELS, "gfx942"), ctypes.CDLL(str(library))
    print("| Kernel | Side | C | Copying | Unchecked | Over C | Checked | Oclgrind | Over checked |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for case in CASES:
        for side in case.sides:
            plain, copying, unchecked, checked = (
                1000 * taken for taken in times_of(case, side, program, loops)
            )
            cells = [f"{figure:,.2f}" for figure in (plain, copying, unchecked, unchecked / plain, checked)]
            peer_cells = ["", ""]
            if side == case.sides[0] and shutil.which("oclgrind-kernel"):
                peer = 1000 * oclgrind_seconds(case.name, side, folder)
                peer_cells = [f"{peer:,.0f}", f"{peer / checked:.0f}"]
            print("|", " | ".join([case.name, str(side), *cells, *peer_cells]), "|")


def run_stencil(side: int, check: bool) -> None:
    arrays = [np.ones(side**2, "f4"), np.ones(side**2, "f4")]
    hipfront.compile(HIP + KERNELS, "gfx942").simulate(
        "stencil", side**2 // 256, 256, [*arrays, side], check=check
    )


def peak_megabytes(side: int, mode: str) -> float:
    """Of a fresh caller or of its worker, whichever is larger."""
    process = os.posix_spawn(sys.executable, [sys.executable, __file__, str(side), mode], os.environ)
    _, status, usage = os.wait4(process, 0)
    assert status == 0
    return usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def main() -> None:
    if sys.argv[1:]:
        run_stencil(int(sys.argv[1]), sys.argv[2] == "checked")
        return
    print(f"First compile and run: {seconds(partial(run_stencil, 16, check=True)):.2f} s\n")
    print("| Arrays | Peak memory, unchecked | Checked |\n|--:|--:|--:|")
    for side in (1024, 2048, 4096):
        peaks = [f"{peak_megabytes(side, mode):.0f} MiB" for mode in ("unchecked", "checked")]
        print(f"| {8 * side**2 >> 20} MiB | {' | '.join(peaks)} |")
    print("\nIn milliseconds:\n")
    with tempfile.TemporaryDirectory() as folder:
        print_times(Path(folder))


if __name__ == "__main__":
    main()
