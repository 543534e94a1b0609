"""CPU time that inline assembly adds to making a code object: python -m benchmarks.assembler

Each kernel is built with an empty `asm`, which LLVM assembles itself, and with one instruction, which sends
the whole module through our assembler. Each time is the least of several runs, and leaves out LLVM's worker.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import hipfront
from hipfront.isa.assembler import assemble

RUNS = 3


def kernel(statements: int, assembly: str) -> str:
    lines = [f"a = a * b + x[{i % 64}];" if i % 10 else f"y[{i // 10}] = a;" for i in range(statements)]
    body = "\n".join([f'float a = x[threadIdx.x], b = x[1]; asm volatile("{assembly}");', *lines])
    return f"#include <hip/hip_runtime.h>\n__global__ void k(float *x, float *y) {{ {body} }}"


def least(run: Callable[[], object], clock: Callable[[], float]) -> float:
    times = []
    for _ in range(RUNS):
        start = clock()
        run()
        times.append(clock() - start)
    return min(times) * 1000


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    for statements in (10, 2000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "k.hip")
            command = [sys.executable, "-m", "hipfront", "--offload-arch=gfx942", "--genco", path.name]
            for assembly in ("", "s_nop 0"):
                path.write_text(kernel(statements, assembly))
                spent = least(partial(subprocess.run, command, cwd=folder, check=True), children_time)
                print(f"{statements} statements, asm({assembly!r}): the command takes {spent:.0f} ms")
        text = hipfront.compile(kernel(statements, "s_nop 0"), "gfx942", ["-O3"]).assembly()
        spent = least(partial(assemble, text, "gfx942", 64), time.process_time)
        print(f"{statements} statements: assembling {len(text.splitlines())} lines takes {spent:.1f} ms")


if __name__ == "__main__":
    main()
