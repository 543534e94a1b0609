"""hipfront as tinygrad's HIP compiler, in place of ROCm's comgr. Call `install` before opening a device."""

import hashlib
import os
from functools import cache
from itertools import chain
from typing import Final

import llvmlite
from tinygrad.device import CompileError, Compiler
from tinygrad.helpers import Target, amdgpu_disassemble
from tinygrad.renderer.cstyle import HIPRenderer

from hipfront import api, result
from hipfront.backend import libraries
from hipfront.options import Options
from hipfront.target.builtins import TABLES
from hipfront.target.vendors import AMDGCN

__all__ = ["HIPCompiler", "install"]

OPTIONS: Final = (
    # What tinygrad passes to comgr.
    *("-O3", "-mcumode", "-std=c++14", "-nogpuinc", "-D__HIPCC_RTC__"),
    *("-DHIP_VERSION_MAJOR=6", "-DHIP_VERSION_MINOR=0", "-DHIP_VERSION_PATCH=32830"),
    # What ROCm 6 does unasked.
    *("-flax-builtin-vectors", "-mcode-object-version=5"),
)


class HIPCompiler(Compiler):
    """`arch` is a chip or a target ID, such as "gfx942:sramecc+:xnack-"."""

    def __init__(self, arch: str) -> None:
        self.arch = arch
        self.options = [f"--offload-arch={arch}", *OPTIONS]
        super().__init__(self._cache_key())

    def compile(self, src: str) -> bytes:
        if src.lstrip().startswith(".text"):
            raise CompileError("this compiler takes HIP, not assembly")
        try:
            return api.compile(src, options=self.options, outputs=["code_object"]).code_object()
        except result.CompileError as error:
            raise CompileError(str(error)) from None

    def compile_cached(self, src: str) -> bytes:
        if "include" in src:  # tinygrad's cache would not see a header change
            return self.compile(src)
        if self.cachekey:
            self.cachekey = self._cache_key()  # the device libraries may have changed
        return super().compile_cached(src)

    def disassemble(self, lib: bytes) -> None:
        amdgpu_disassemble(lib)

    def _cache_key(self) -> str:
        found = [libraries.LibraryKind(file, AMDGCN).find(Options()) for file in ("ocml.bc", "ockl.bc")]
        inputs = repr((_package_digest(), llvmlite.__version__, self.options, found))
        return f"compile_hipfront_{hashlib.sha256(inputs.encode()).hexdigest()[:32]}"


@cache
def _package_digest() -> str:
    """Unlike the version, it tells one checkout from the next."""
    digest = hashlib.sha256()
    for folder, children, names in chain(os.walk(os.path.dirname(__file__)), os.walk(TABLES)):
        children[:] = sorted(set(children) - {"__pycache__"})
        for name in sorted(names):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(os.fsencode(name) + file.read())
    return digest.hexdigest()


def install() -> None:
    """Make tinygrad's HIP renderer, the default of its AMD and HIP devices, compile with hipfront."""
    from tinygrad.runtime.support import compiler_amd

    compiler_amd.HIPCompiler = HIPCompiler  # type: ignore[assignment,misc]
    # tinygrad also compiles in fresh processes, to which it sends the renderer. They must install too.
    HIPRenderer.__reduce__ = lambda self: (_renderer, (type(self), self.target))  # type: ignore[method-assign]


def _renderer(kind: type[HIPRenderer], target: Target) -> HIPRenderer:
    install()
    return kind(target)
