"""tinygrad's null device, given memory and the simulator, computes what NumPy does."""

import numpy as np
import pytest

import hipfront

pytest.importorskip("tinygrad")

from tinygrad import Context, Device, Tensor, dtypes
from tinygrad.device import Compiler
from tinygrad.runtime import ops_null
from tinygrad.runtime.support import compiler_amd

from hipfront.tinygrad import OPTIONS

CHIPS = ("gfx1100", "gfx1201", "gfx942", "gfx950")


class Verbatim(Compiler):
    def __init__(self, arch):
        super().__init__()

    def compile(self, src):
        return src.encode()


class Allocator(ops_null.NullAllocator):
    def _alloc(self, size, options):
        return np.zeros(size, np.uint8)

    def _copyin(self, dest, src):
        dest[:] = src

    def _copyout(self, dest, src):
        dest[:] = src.data

    def _offset(self, buf, size, offset):
        return buf[offset : offset + size]


def numpy_type(dtype):
    """Narrow floats go as their bits."""
    return f"{'f' if dtypes.is_float(dtype) and dtype.itemsize > 2 else 'u'}{dtype.itemsize}"


class Program:
    sources = ""

    def __init__(self, device, kernel):
        self.name, source = kernel.name, kernel.lib.decode()
        self.types = [numpy_type(dtype) for _, _, dtype, _ in kernel.signature]
        self.result = hipfront.compile(source, options=[f"--offload-arch={kernel.target.arch}", *OPTIONS])
        Program.sources += source

    def __call__(self, *buffers, global_size, local_size, **_):
        copies = [buffer.copy() for buffer in buffers]
        for check, arrays in ((True, buffers), (False, copies)):
            arguments = [array.view(type) for array, type in zip(arrays, self.types, strict=True)]
            self.result.simulate(self.name, global_size, local_size, arguments, check=check)
        assert all(map(np.array_equal, buffers, copies))


@pytest.fixture(params=CHIPS)
def tensor(request, monkeypatch):
    monkeypatch.setattr(compiler_amd, "HIPCompiler", Verbatim)
    monkeypatch.setattr(ops_null, "NullAllocator", Allocator)
    monkeypatch.setattr(ops_null, "NullProgram", Program)
    monkeypatch.setattr(Program, "sources", "")
    device = f"NULL:{1 + CHIPS.index(request.param)}"  # tinygrad keeps each device for good
    with Context(CACHELEVEL=0, PARALLEL=0, DEV=f"NULL:HIP:{request.param}"):
        assert Device[device].renderer.target.arch == request.param
        yield lambda array: Tensor(array, device=device)


def numbers(*shape):
    return np.random.default_rng(shape).integers(-8, 9, shape).astype("f4") / 4


def test_a_product_on_tensor_cores(tensor):
    a, b = numbers(32, 256), numbers(256, 64)
    left, right = tensor(a.astype("f2")), tensor(b.astype("f2"))
    assert np.array_equal(left.matmul(right, dtype=dtypes.float).numpy(), a @ b)
    assert "__WMMA" in Program.sources


def test_softmax(tensor):
    powers = np.exp(values := numbers(17, 256))
    assert np.allclose(tensor(values).softmax().numpy(), powers / powers.sum(1, keepdims=True), rtol=1e-5)
