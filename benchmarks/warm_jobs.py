"""The work that is timed through the Python API. As a script, it times the jobs that `timing.Build` sends."""

import pickle
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

import hipfront


def make(path: Path, flags: str, form: str, names_form: bool = False) -> object:
    result = hipfront.compile_file(path, options=flags.split(), outputs=[form] if names_form else [])
    return result.ir if form == "ir" else getattr(result, form)()


def simulate(path: Path, chip: str, kernel: str, threads: int, length: int) -> object:
    """Compiles a kernel that takes two arrays, and launches one block of it."""
    import numpy as np

    arrays = [np.zeros(length, np.float32) for _ in range(2)]
    return hipfront.compile_file(path, chip).simulate(kernel, 1, threads, arrays)


JOBS: Final[dict[str, Callable[..., object]]] = {"make": make, "simulate": simulate}

if __name__ == "__main__":
    hipfront.compile("__global__ void k() {}", "gfx942").code_object()  # imports, and starts LLVM
    with open(0, "rb") as requests:
        while requests.peek():
            name, arguments = pickle.load(requests)
            start = time.perf_counter()
            JOBS[name](*arguments)
            print(time.perf_counter() - start, flush=True)
