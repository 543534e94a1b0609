"""Runs PTX on an NVIDIA GPU, through the CUDA driver's C interface."""

import ctypes
from functools import cache

import numpy as np

import hipfront

MAJOR_VERSION, MINOR_VERSION = 75, 76  # attributes of a device
Handle = ctypes.c_void_p


class DriverError(Exception):
    pass


@cache
def _driver():
    return ctypes.CDLL("libcuda.so.1")


def _call(name, *arguments):
    if status := getattr(_driver(), name)(*arguments):
        text = ctypes.c_char_p()
        _driver().cuGetErrorName(status, ctypes.byref(text))
        raise DriverError(f"{name}: {text.value.decode()}")


def _get(name, *arguments, type=Handle):
    result = type()
    _call(name, ctypes.byref(result), *arguments)
    return result


@cache
def chip():
    """The first GPU's chip, or None if there is none."""
    try:
        _call("cuInit", 0)
    except (OSError, DriverError):
        return None
    _call("cuCtxSetCurrent", _get("cuDevicePrimaryCtxRetain", 0))
    major, minor = (
        _get("cuDeviceGetAttribute", a, 0, type=ctypes.c_int) for a in (MAJOR_VERSION, MINOR_VERSION)
    )
    return f"sm_{major.value}{minor.value}"


def compile(source, *options):
    return hipfront.compile(source, options=[f"--offload-arch={chip()}", *options]).assembly()


def launch(ptx, name, *arguments, grid=(1,), block=(1,), cooperative=False):
    """Arrays are copied to the GPU and back. NumPy's scalars are passed by value."""
    module = _get("cuModuleLoadData", ptx.encode())
    kernel = _get("cuModuleGetFunction", module, name.encode())
    copies, passed = [], []
    for argument in arguments:
        if isinstance(argument, np.ndarray):
            host, size = Handle(argument.ctypes.data), ctypes.c_size_t(argument.nbytes)
            memory = _get("cuMemAlloc_v2", size)
            _call("cuMemcpyHtoD_v2", memory, host, size)
            copies.append((host, memory, size))
            argument = np.uint64(memory.value)
        passed.append(np.array(argument))
    shape = [*(*grid, 1, 1)[:3], *(*block, 1, 1)[:3]]
    addresses = (Handle * len(passed))(*[value.ctypes.data for value in passed])
    if cooperative:
        _call("cuLaunchCooperativeKernel", kernel, *shape, 0, None, addresses)
    else:
        _call("cuLaunchKernel", kernel, *shape, 0, None, addresses, None)
    _call("cuCtxSynchronize")
    for host, memory, size in copies:
        _call("cuMemcpyDtoH_v2", host, memory, size)
        _call("cuMemFree_v2", memory)
    _call("cuModuleUnload", module)
