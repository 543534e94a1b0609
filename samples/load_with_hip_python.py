"""Compile vector_add.hip for the GPU at hand, and run it through hip-python.

    pip install 'hip-python>=10' numpy
    python samples/load_with_hip_python.py

It needs an AMD GPU and the HIP runtime, but neither hiprtc nor a compiler from ROCm.
"""

import ctypes
from pathlib import Path

import numpy as np
from hip import hip

import hipfront

COUNT, BLOCK = 1000, 256


def check(result):
    """hip-python returns a status, and then any value."""
    status, *values = result
    if status != hip.hipError_t.hipSuccess:
        raise RuntimeError(status.name)
    return values[0] if values else None


def main():
    target_id = check(hip.hipGetDeviceProperties(0)).gcnArchName  # gfx942:sramecc+:xnack-, say
    source = Path(__file__).with_name("vector_add.hip")
    result = hipfront.compile_file(source, options=[f"--offload-arch={target_id}"])
    module = check(hip.hipModuleLoadData(result.code_object()))
    kernel = check(hip.hipModuleGetFunction(module, result.kernels[0].symbol.encode()))

    a, b = np.random.default_rng(0).random((2, COUNT), dtype=np.float32)
    total = np.empty_like(a)
    buffers = [check(hip.hipMalloc(a.nbytes)) for _ in range(3)]
    for buffer, array in zip(buffers[:2], (a, b), strict=True):
        check(hip.hipMemcpy(buffer, array, array.nbytes, hip.hipMemcpyKind.hipMemcpyHostToDevice))

    grid, block = ((COUNT + BLOCK - 1) // BLOCK, 1, 1), (BLOCK, 1, 1)
    arguments = (*buffers, ctypes.c_uint(COUNT))
    check(hip.hipModuleLaunchKernel(kernel, *grid, *block, 0, None, kernelParams=None, extra=arguments))
    check(hip.hipMemcpy(total, buffers[2], total.nbytes, hip.hipMemcpyKind.hipMemcpyDeviceToHost))

    for buffer in buffers:
        check(hip.hipFree(buffer))
    check(hip.hipModuleUnload(module))
    np.testing.assert_array_equal(total, a + b)
    print(f"{COUNT} sums are right on {target_id}")


if __name__ == "__main__":
    main()
