"""Times the simulator on a tiled GEMM, a reduction and a stencil, against plain loops in C and Oclgrind.

Each figure is the best of five wall times, with compiling left out. The simulator's includes copying the
arrays to its worker and back. Oclgrind is timed once, less a run of one block, if it is on the path.
"""

import ctypes
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

import hipfront

HIP: Final = """#include <hip/hip_runtime.h>
#define KERNEL __global__
#define GLOBAL
#define SHARED __shared__
#define BARRIER __syncthreads()
#define THREAD threadIdx.x
#define BLOCK blockIdx.x
"""
OPENCL: Final = """#define KERNEL kernel
#define GLOBAL global
#define SHARED local
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)
#define THREAD get_local_id(0)
#define BLOCK get_group_id(0)
"""
KERNELS: Final = """
KERNEL void gemm(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED float a[16][16], b[16][16];
  int x = THREAD % 16, y = THREAD / 16, row = BLOCK / 4 * 16 + y, column = BLOCK % 4 * 16 + x;  // n is 64
  float sum = 0;
  for (int k = 0; k < n; k += 16) {
    a[y][x] = in[row * n + k + x];
    b[y][x] = in[(k + y) * n + column];
    BARRIER;
    for (int i = 0; i < 16; i++) sum += a[y][i] * b[i][x];
    BARRIER;
  }
  out[row * n + column] = sum;
}
KERNEL void reduction(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED float cells[256];
  int me = THREAD;
  cells[me] = in[BLOCK * 256 + me];
  for (int step = 128; step; step /= 2) {
    BARRIER;
    if (me < step) cells[me] += cells[me + step];
  }
  if (me == 0) out[BLOCK] = cells[0];
}
KERNEL void stencil(GLOBAL float *out, GLOBAL const float *in, int n) {
  int i = BLOCK * 256 + THREAD;
  if (i >= n && i < n * n - n) out[i] = in[i - n] + in[i - 1] + in[i] + in[i + 1] + in[i + n];
}
"""
LOOPS: Final = """
void gemm(float *out, const float *in, int n) {
  for (int i = 0; i < n * n; i++) {
    float sum = 0;
    for (int k = 0, row = i / n, column = i % n; k < n; k++) sum += in[row * n + k] * in[k * n + column];
    out[i] = sum;
  }
}
void reduction(float *out, const float *in, int n) {
  for (int block = 0; block < n * n / 256; block++) {
    float sum = 0;
    for (int i = 0; i < 256; i++) sum += in[block * 256 + i];
    out[block] = sum;
  }
}
void stencil(float *out, const float *in, int n) {
  for (int i = n; i < n * n - n; i++) out[i] = in[i - n] + in[i - 1] + in[i] + in[i + 1] + in[i + n];
}
"""


class Case(NamedTuple):
    name: str
    side: int  # of the square arrays

    @property
    def blocks(self) -> int:
        return self.side**2 // 256


CASES: Final = (Case("gemm", 64), Case("reduction", 256), Case("stencil", 256))


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def oclgrind_seconds(case: Case, folder: Path) -> float:
    def run(blocks: int) -> None:
        array = f"<size={4 * case.side**2} float fill=1>"
        lines = [
            "kernels.cl",
            case.name,
            f"{blocks * 256} 1 1",
            "256 1 1",
            array,
            array,
            f"<size=4 int> {case.side}",
        ]
        (folder / "launch.sim").write_text("\n".join(lines) + "\n")
        command = ["oclgrind-kernel", "--data-races", "--uninitialized", "launch.sim"]
        if complaint := subprocess.run(command, cwd=folder, check=True, stderr=subprocess.PIPE).stderr:
            raise RuntimeError(complaint.decode())

    (folder / "kernels.cl").write_text(OPENCL + KERNELS)
    return seconds(partial(run, case.blocks), 1) - seconds(partial(run, 1), 1)


def main() -> None:
    start = time.perf_counter()
    program = hipfront.compile(HIP + KERNELS, "gfx942")
    program.simulate("stencil", 1, 256, [np.zeros(256, "f4"), np.zeros(256, "f4"), 16])
    print(f"first compile and run: {time.perf_counter() - start:.2f} s")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "loops.c").write_text(LOOPS)
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", "loops.c", "-o", "loops.so"], cwd=folder, check=True)
        loops = ctypes.CDLL(str(folder / "loops.so"))
        for case in CASES:
            values = np.random.default_rng(0).integers(0, 8, case.side**2).astype("f4")
            wanted = np.zeros_like(values)
            times = {"C": seconds(partial(loops[case.name], wanted.ctypes, values.ctypes, case.side))}
            for label, check in (("unchecked", False), ("checked", True)):
                out = np.zeros_like(values)
                launch = partial(program.simulate, case.name, case.blocks, 256, [out, values, case.side])
                times[label] = seconds(partial(launch, check=check))
                assert np.array_equal(out, wanted)
            if shutil.which("oclgrind-kernel"):
                times["Oclgrind"] = oclgrind_seconds(case, folder)
            print(
                f"{case.name}:", ", ".join(f"{label} {1000 * taken:.2f} ms" for label, taken in times.items())
            )


if __name__ == "__main__":
    main()
