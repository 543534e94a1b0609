"""Finding the device libraries as Clang finds them, and the constants that steer AMD's."""

import os
import sys
from collections.abc import Iterator
from typing import Final, NamedTuple

from hipfront.backend.task import DeviceLibrary
from hipfront.options import FINITE, UNSAFE, Options
from hipfront.source.disk import is_regular_file
from hipfront.target.chips import Target
from hipfront.target.denormals import flushes_f32
from hipfront.target.isa_versions import isa_version
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor

_ROCM_LAYOUTS: Final = (
    "amdgcn/bitcode",
    "lib/amdgcn/bitcode",
    "lib/llvm/amdgcn/bitcode",
    "lib/llvm/lib/clang/*/lib/amdgcn/bitcode",
    "lib/bitcode",
)
_DEBIAN_LAYOUTS: Final = ("lib/llvm-*/lib/clang/*/amdgcn/bitcode", "lib/*-linux-gnu/amdgcn/bitcode")
_GRID_BARRIERS: Final = ("__ockl_grid_sync", "__ockl_grid_bar_", "__ockl_multi_grid_sync", "__ockl_gws_")
_CHIP_FILE_PREFIX: Final = "oclc_isa_version_"


def _under(roots: list[str], layouts: tuple[str, ...]) -> Iterator[str]:
    for root in roots:
        for layout in layouts:
            if "*" not in layout:
                yield os.path.join(root, layout)
            else:
                import glob

                yield from sorted(glob.glob(os.path.join(glob.escape(root), layout)), reverse=True)


def _environment(*names: str) -> list[str]:
    return [os.environ[name] for name in names if os.environ.get(name)]


def _amd_folders(options: Options) -> Iterator[str]:
    """A place that the user named is the only one tried, so that a slip does not link another version."""
    listed = options.device_library_paths or os.environ.get("HIP_DEVICE_LIB_PATH", "").split(os.pathsep)
    if any(listed):
        yield from filter(None, listed)
    elif roots := [options.rocm_path] if options.rocm_path else _environment("ROCM_PATH"):
        yield from _under(roots, _ROCM_LAYOUTS)
    else:
        yield from _under([sys.prefix, *_environment("CONDA_PREFIX"), "/opt/rocm"], _ROCM_LAYOUTS)
        yield from _under(["/opt"], tuple(f"rocm-*/{layout}" for layout in _ROCM_LAYOUTS))
        yield from _under(["/usr/local", "/usr"], _ROCM_LAYOUTS + _DEBIAN_LAYOUTS)


def _nvidia_folders(options: Options) -> Iterator[str]:
    if roots := [options.cuda_path] if options.cuda_path else _environment("CUDA_PATH", "CUDA_HOME"):
        yield from _under(roots, ("nvvm/libdevice",))
    else:
        roots = [sys.prefix, *_environment("CONDA_PREFIX"), "/usr/local/cuda", "/usr/lib/cuda"]
        yield from _under(roots, ("nvvm/libdevice",))
        yield from _under(sys.path, ("nvidia/*/nvvm/libdevice",))
        yield from _under(["/usr/local"], ("cuda-*/nvvm/libdevice",))


class LibraryKind(NamedTuple):
    file: str
    vendor: Vendor

    @property
    def advice(self) -> str:
        if self.vendor is AMDGCN:
            return (
                "install AMD's device libraries, which need no ROCm: 'conda install -c conda-forge "
                "rocm-device-libs'; then pass --rocm-path= or set ROCM_PATH or HIP_DEVICE_LIB_PATH"
            )
        return "run 'pip install nvidia-nvvm', or name a CUDA toolkit with --cuda-path= or CUDA_PATH"

    def find(self, options: Options) -> DeviceLibrary | None:
        for folder in (_amd_folders if self.vendor is AMDGCN else _nvidia_folders)(options):
            path = os.path.abspath(os.path.join(folder, self.file))
            if is_regular_file(path):
                status = os.stat(path)
                return DeviceLibrary(path, (status.st_size, status.st_mtime_ns))
        return None


_KINDS: Final = {
    "__ocml_": LibraryKind("ocml.bc", AMDGCN),
    "__ockl_": LibraryKind("ockl.bc", AMDGCN),
    "__printf_alloc": LibraryKind("ockl.bc", AMDGCN),
    "__nv_": LibraryKind("libdevice.10.bc", NVPTX),
}


def kind_of(name: str, target: Target) -> LibraryKind | None:
    """The library that a function of this name belongs to."""
    kind = next((kind for prefix, kind in _KINDS.items() if name.startswith(prefix)), None)
    return kind if kind and kind.vendor is target.vendor and name.isidentifier() else None


def _chip_file(target: Target) -> str:
    return f"{_CHIP_FILE_PREFIX}{target.chip.name.removeprefix('gfx')}.bc"


def _knows_chip(library: DeviceLibrary, target: Target) -> bool:
    return is_regular_file(os.path.join(os.path.dirname(library.path), _chip_file(target)))


def may_know_chip(library: DeviceLibrary, target: Target) -> bool:
    """AMD's libraries come with a file for each chip that they know. Some copies leave all of those out."""
    if target.vendor is not AMDGCN or _knows_chip(library, target):
        return True
    import glob

    return not glob.glob(f"{_CHIP_FILE_PREFIX}*.bc", root_dir=os.path.dirname(library.path))


def barrier_fault(library: DeviceLibrary, name: str, target: Target) -> str | None:
    """Why the function cannot be used, if it is a grid barrier. A library picks its barrier by the chip's
    number. For a chip that it does not know, it may pick one that the runtime does not set up."""
    if not name.startswith(_GRID_BARRIERS) or _knows_chip(library, target):
        return None
    return (
        f"a grid barrier needs device libraries that know {target.chip.name}, "
        f"and there is no {_chip_file(target)} beside '{library.path}'; install newer ones"
    )


def control_constants(options: Options, target: Target) -> str:
    """AMD ships a file for each value, and so for each chip. Defining them here lets a newer chip work."""
    math = options.fast_math_flags
    constants = [
        ("ISA_version", "i32", isa_version(target.chip.name)),
        ("ABI_version", "i32", (options.code_object_version or 6) * 100),
        ("wavefrontsize64", "i8", target.wave_size == 64),
        ("wavefrontsize_log2", "i32", target.wave_size.bit_length() - 1),
        ("finite_only_opt", "i8", math >= FINITE),
        ("unsafe_math_opt", "i8", math >= UNSAFE),
        ("daz_opt", "i8", flushes_f32(options, target)),
        ("correctly_rounded_sqrt32", "i8", True),
    ]
    return "".join(
        f"@__oclc_{name} = linkonce_odr hidden addrspace(4) constant {type} {value:d}\n"
        for name, type, value in constants
    )
