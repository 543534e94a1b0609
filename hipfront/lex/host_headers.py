"""Headers that hold only host code, and what may be said of their macros when they are not read.

A host library that is on the search path is read like any other header, though more tolerantly. The system's
and the vendors' headers are stepped over where they are missing, and so is any that `--host-header` names.
A condition that tests a name which such a header could have defined is then diagnosed.
"""

from __future__ import annotations

import os
import posixpath
import re
from functools import cache
from typing import Final, NamedTuple

from hipfront.source import PACKAGE_FOLDER
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token
from hipfront.target.system_macros import system_headers

MACRO_NAME_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "system_macro_names.txt")


class HostLibrary(NamedTuple):
    prefixes: str  # of its macros, in upper case
    headers: str  # one that ends in a slash is a folder
    stand_in: str = "opaque.h"


# The names of headers with device code, such as hiprand_kernel.h, are left out.
_VENDORS: Final = (
    HostLibrary("HIPBLAS", "hipblas.h hipblas/ hipblas-common/ hipblaslt.h hipblaslt/"),
    HostLibrary("ROCBLAS", "rocblas.h rocblas/"),
    HostLibrary("HIPSPARSE", "hipsparse.h hipsparse/ hipsparselt/"),
    HostLibrary("ROCSPARSE", "rocsparse.h rocsparse/"),
    HostLibrary("HIPSOLVER", "hipsolver.h hipsolver/"),
    HostLibrary("ROCSOLVER ROCBLAS", "rocsolver.h rocsolver/"),
    HostLibrary("HIPFFT", "hipfft.h hipfft/"),
    HostLibrary("ROCFFT", "rocfft.h rocfft/"),
    HostLibrary("HIPRAND ROCRAND", "hiprand.h hiprand.hpp hiprand/hiprand.h hiprand/hiprand.hpp"),
    HostLibrary("ROCRAND", "rocrand.h rocrand.hpp rocrand/rocrand.h rocrand/rocrand.hpp"),
    HostLibrary("HIPTENSOR", "hiptensor/"),
    HostLibrary("ROCALUTION", "rocalution/"),
    HostLibrary("MIOPEN", "miopen/miopen.h miopen/version.h"),
    HostLibrary("NCCL RCCL", "rccl.h rccl/ nccl.h"),
    HostLibrary("ROCTX ROCTRACER", "roctx.h roctracer_ext.h roctracer/"),
    HostLibrary("ROCTX ROCPROFILER", "rocprofiler/ rocprofiler-sdk/ rocprofiler-sdk-roctx/"),
    HostLibrary("RSMI ROCM_SMI", "rocm_smi/"),
    HostLibrary("AMDSMI", "amd_smi/"),
    HostLibrary("ROCM_VERSION ROCM_BUILD", "rocm_version.h rocm-core/"),
    HostLibrary("HSA AMD_HSA", "hsa.h hsa/"),
    HostLibrary("AMD_COMGR", "amd_comgr/"),
    HostLibrary("CUBLAS", "cublas.h cublas_v2.h cublas_api.h cublasLt.h cublasXt.h", "opaque_blas.h"),
    HostLibrary("CUSPARSE", "cusparse.h cusparse_v2.h cusparseLt.h", "opaque_blas.h"),
    HostLibrary("CUSOLVER CUBLAS", "cusolverDn.h cusolverSp.h cusolverMg.h cusolverRf.h", "opaque_blas.h"),
    HostLibrary("CUFFT", "cufft.h cufftXt.h cufftw.h"),
    HostLibrary("CURAND", "curand.h"),
    HostLibrary("CUDNN", "cudnn.h cudnn_version.h"),
    HostLibrary("CUTENSOR", "cutensor.h"),
    HostLibrary("NPP", "npp.h nppi.h npps.h"),
    HostLibrary("NVJPEG", "nvjpeg.h"),
    HostLibrary("NVML", "nvml.h"),
    HostLibrary("NVRTC NVJITLINK", "nvrtc.h nvJitLink.h"),
    HostLibrary("NVTX", "nvToolsExt.h nvToolsExtCuda.h nvToolsExtCudaRt.h nvtx3/"),
    HostLibrary("CUPTI", "cupti.h"),
    HostLibrary("CUFILE", "cufile.h"),
    HostLibrary("CUDA_PROFILER", "cuda_profiler_api.h cudaProfiler.h"),
)
# These have to be present, because their macros can decide which kernels a file has.
_OTHERS: Final = (
    HostLibrary("PY_ PYTHON_", "Python.h"),
    HostLibrary("PYBIND11 PY_", "pybind11/"),
    HostLibrary("NB_ PY_", "nanobind/"),
    HostLibrary("TORCH AT_ C10_ CAFFE2 PYBIND11 PY_", "torch/ ATen/ c10/"),
    HostLibrary("CATCH", "catch.hpp catch_amalgamated.hpp catch2/"),
    HostLibrary("GTEST GMOCK", "gtest/ gmock/"),
    HostLibrary("BENCHMARK", "benchmark/benchmark.h"),
)
_LIBRARIES: Final = {header: row for row in (*_VENDORS, *_OTHERS) for header in row.headers.split()}
_LINUX_FOLDERS: Final = ("linux/", "asm/", "asm-generic/")

# By custom these are the compiler's or the program's: include guards, and wrappers that check a status.
_CUSTOMARY: Final = r"_.*|NDEBUG|.*_(H|HH|HPP|CUH|INCLUDED)_*"
_WRAPPER: Final = r"(?i)CHECK|CALL|ASSERT|ERROR|TRY"


def library_of(header: str) -> HostLibrary | None:
    return _LIBRARIES.get(header) or _LIBRARIES.get(header.partition("/")[0] + "/")


def may_be_absent(header: str) -> bool:
    is_systems = header in system_headers() and not header.startswith(("hip/", "__"))
    return is_systems or header.startswith(_LINUX_FOLDERS) or library_of(header) in _VENDORS


@cache
def _macro_name_rows() -> dict[str, str]:
    with open(MACRO_NAME_TABLE, encoding="utf-8") as file:
        rows = [line.partition(":") for line in file if not line.startswith("#")]
    return {header: words for header, _, words in rows}


@cache
def _macro_names(header: str) -> frozenset[str]:
    """What a header of the table and those that it includes define. `KEY_*` stands for a family of names."""
    rows, words, pending = _macro_name_rows(), {header}, [header]
    while pending:
        fresh = set(rows[pending.pop()].split()) - words
        words |= fresh
        pending += [word for word in fresh if word in rows]
    return frozenset(words)


def family_of(macro: str) -> str:
    """`KEY_*` for `KEY_ESC`."""
    return re.sub(r"(?<=[^_]_).*", "*", macro, count=1)


def _is_named_for(header: str, macro: str) -> bool:
    """Libraries start their macros with their own name."""
    if library := library_of(header):
        return macro.lstrip("_").upper().startswith(tuple(library.prefixes.split()))
    stem = posixpath.splitext(header.partition("/")[0])[0]
    return macro.upper().startswith(re.sub(r"\W", "_", stem).upper() + "_")


class UnreadHeaders:
    def __init__(self, diagnostics: Diagnostics) -> None:
        self._diagnostics = diagnostics
        self._headers: dict[str, bool] = {}  # whether each could have defined any name at all
        self._settled: set[str] = set()

    def add(self, header: str, *, could_define_anything: bool) -> None:
        self._headers.setdefault(header, could_define_anything)

    def settle(self, name: Token, *, is_command_line: bool) -> None:
        """The program defines or undefines `name`, and so overrules those headers."""
        if self._headers or is_command_line:
            self._settled.add(name.value)

    def check(self, name: Token, *, needs_value: bool) -> None:
        """A condition is about to take `name` for undefined."""
        macro = name.value
        if not self._headers or macro in self._settled or name.file.is_own:
            return
        doubt = None
        for header, could_define_anything in self._headers.items():
            if header in _macro_name_rows():
                if not _macro_names(header).isdisjoint((macro, family_of(macro))):
                    raise _unknown(name, header)
            elif _is_named_for(header, macro):
                if needs_value or not re.search(_WRAPPER, macro):
                    raise _unknown(name, header)
                doubt = header
            elif could_define_anything and not re.fullmatch(_CUSTOMARY, macro):
                if needs_value:
                    raise _unknown(name, header)
                doubt = header
        if doubt:
            self._diagnostics.warn("unread-header", _unknown(name, doubt))


def _unknown(name: Token, header: str) -> SourceError:
    error = SourceError(name, f"hipfront does not know whether <{header}> defines '{name.value}'")
    return error.note(None, f"the header was stepped over; #define or #undef '{name.value}' to settle it")
