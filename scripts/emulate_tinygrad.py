"""Run tinygrad on its emulated AMD GPU with hipfront as the compiler, and compare with NumPy."""

import os
import sys
from collections.abc import Callable
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

import click
import numpy as np

Array = Any  # NumPy's or tinygrad's
Case = tuple[list[Array], Callable[..., Array], Callable[..., Array] | None]


def cases(seed: int) -> dict[str, Case]:
    """The inputs, what tinygrad does with them, and what NumPy does if that is spelt otherwise."""
    rng = np.random.default_rng(seed)

    def real(*shape: int, dtype: str = "float32") -> Array:
        return rng.uniform(0.1, 2, shape).astype(dtype)

    def whole(*shape: int, dtype: str = "int32") -> Array:
        return rng.integers(1, 100, shape).astype(dtype)

    def softmax(x: Array) -> Array:
        return np.exp(x) / np.exp(x).sum(1, keepdims=True)

    def product(a: Array, b: Array) -> Array:
        return a.astype("float32") @ b.astype("float32")

    def convolve(image: Array, weights: Array) -> Array:
        windows = np.lib.stride_tricks.sliding_window_view(image, (3, 3), (2, 3))
        return np.einsum("nchwij,ocij->nohw", windows, weights)

    found: dict[str, Case] = {
        "arithmetic": ([real(9, 20), real(9, 20)], lambda a, b: a / b * a - b + 1.5, None),
        "select": (
            [real(70), real(70)],
            lambda a, b: (a < b).where(a, -b),
            lambda a, b: np.where(a < b, a, -b),
        ),
        "bitwise": (
            [whole(50, dtype="uint16") for _ in "ab"],
            lambda a, b: (a ^ b) + (a << 3) + (b >> 2),
            None,
        ),
        "half": ([real(60, dtype="float16") for _ in "ab"], lambda a, b: a * b + a, None),
        "cast": ([real(64) * 50], lambda a: a.cast("int8"), lambda a: a.astype("int8")),
        "sum in LDS": ([real(1024)], lambda a: a.sum(), None),
        "max": ([real(17, 48)], lambda a: a.max(1), None),
        "argmax": ([real(8, 33)], lambda a: a.argmax(1), None),
        "cumsum": ([whole(40)], lambda a: a.cumsum(0), None),
        "softmax": ([real(6, 32)], lambda a: a.softmax(), softmax),
        "gather": ([real(100, 4), whole(12)], lambda a, rows: a[rows], None),
        "convolution": ([real(1, 2, 6, 6), real(4, 2, 3, 3)], lambda a, b: a.conv2d(b), convolve),
        "matmul": ([real(16, 24), real(24, 16)], lambda a, b: a @ b, None),
        # Such arguments take the device library's slow path.
        "large sin": ([real(32, dtype="float64") * 1e15], lambda a: a.sin(), np.sin),
    }
    for dtype in ("int32", "int64"):
        found[f"division {dtype}"] = [whole(40, dtype=dtype) for _ in "ab"], lambda a, b: a // b + a % 7, None
    for dtype in ("float32", "float64"):  # the emulator fails on v_exp_f16
        for name in ("exp2", "log2", "sqrt", "sin", "trunc"):
            found[f"{name} {dtype}"] = [real(32, dtype=dtype)], methodcaller(name), getattr(np, name)
    for dtype in ("float16", "bfloat16"):
        matrices = [whole(32, 32, dtype="float32") for _ in "ab"]  # exact in both types
        found[f"matrix cores {dtype}"] = matrices, partial(narrow_product, dtype), product
    return found


def narrow_product(dtype: str, a: Array, b: Array) -> Array:
    return a.cast(dtype).realize().matmul(b.cast(dtype).realize(), dtype="float32")


@click.command()
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--chip", type=click.Choice(["gfx1100", "gfx1201", "gfx950"]), default="gfx1100")
@click.option("--seed", default=0)
@click.option("--comgr", is_flag=True, help="Use tinygrad's own compiler, to tell whose fault a failure is.")
def main(checkout: Path, chip: str, seed: int, comgr: bool) -> None:
    """CHECKOUT is tinygrad's repository, which has the emulator. That needs Clang, as `clang` or $CC."""
    os.environ.update(DEV=f"MOCKKFD+AMD:HIP:{chip}", PARALLEL="0")  # read when tinygrad is imported
    sys.path.insert(0, str(checkout))
    from tinygrad.tensor import Tensor

    from hipfront.tinygrad import install

    if not comgr:
        install()
    failures = []
    for name, (inputs, compute, reference) in cases(seed).items():
        actual, expected = compute(*map(Tensor, inputs)).numpy(), (reference or compute)(*inputs)
        tolerance = 16 * np.finfo(actual.dtype).eps if actual.dtype.kind == "f" else 0
        agrees = np.allclose(actual, expected, rtol=tolerance, atol=tolerance)
        click.echo(f"{'ok' if agrees else 'WRONG':6}{name}")
        failures += [] if agrees else [name]
    if failures:
        raise click.ClickException(f"{len(failures)} results differ from NumPy's")


if __name__ == "__main__":
    main()
