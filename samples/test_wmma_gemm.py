"""Tests a WMMA kernel on the CPU: pytest samples/test_wmma_gemm.py"""

from pathlib import Path

import numpy as np
import pytest

import hipfront

GEMM = hipfront.compile_file(Path(__file__).with_name("wmma_gemm.hip"), "gfx1201")


@pytest.mark.parametrize(("m", "n", "k"), [(16, 16, 16), (64, 32, 128)])
def test_it_agrees_with_numpy(m: int, n: int, k: int) -> None:
    rng = np.random.default_rng(0)
    a = rng.standard_normal((m, k)).astype(np.float16)
    b = rng.standard_normal((k, n)).astype(np.float16)
    c = np.zeros((m, n), np.float32)
    GEMM.simulate("wmma_gemm", grid=(n // 16, m // 16), block=32, args=[c, a, b, n, k])
    np.testing.assert_allclose(c, a.astype(np.float64) @ b.astype(np.float64), atol=1e-4)


def test_a_size_that_is_no_multiple_of_16_is_caught() -> None:
    a, b, c = np.ones((16, 24), np.float16), np.ones((24, 16), np.float16), np.zeros((16, 16), np.float32)
    with pytest.raises(hipfront.KernelFault, match="out-of-bounds"):
        GEMM.simulate("wmma_gemm", grid=1, block=32, args=[c, a, b, 16, 24])
