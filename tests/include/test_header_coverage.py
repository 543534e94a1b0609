"""Every function of the HIP headers compiles alone, and has a test of its value."""

import re
from pathlib import Path

import pytest
import test_amd_textures
import test_cuda_headers
import test_minifloat_headers
import test_numeric_headers

import atomic_values
import cuda_values
import hipfront
import numeric_values
import ocp_values
import runtime_values
import values
import warp_values
import wmma_values

HEADERS = Path(hipfront.__file__).parent / "include/hip"
TESTS = Path(__file__).parents[1]
INTERNAL = re.compile(
    r"__HIP|__hip(front|_(?!ds_|move_|cvt_|bfloat|fp8x?\d?_e))|HIP_vector_base|\w+_(t|public)$"
)
MEMBER = re.compile(r"^  (?:template <.*?> )?__device__ [\w ]*?\b([a-z]\w*)\(", re.M)
DECLARATIONS_ONLY = ("api.h", "enums.h", "device_libraries.h")
VECTOR = r"u?(char|short|int|long|longlong|float|double)\d"


def files(*folders):
    return [path for folder in folders for path in sorted((HEADERS / folder).iterdir())]


def entry_names(path):
    return " ".join(re.findall(r"^//: (.*)", path.read_text(), re.M)).split()


def untested(paths, *texts):
    names = {name for path in paths for name in [*entry_names(path), *MEMBER.findall(path.read_text())]}
    words = set(re.findall(r"\w+", " ".join(texts)))
    # The tests of vectors paste their names together. The others are reached through a macro or a keyword.
    indirect = re.compile(rf"(make_)?{VECTOR}|__hip_\w+_N|__assert_fail|virtual|_Complex|__complex(__)?")
    return sorted(name for name in names - words if not INTERNAL.match(name) and not indirect.fullmatch(name))


def on_the_cpu():
    sources = [*(TESTS / "programs").iterdir(), TESTS / "include/test_runtime_services.py"]
    cases = [*numeric_values.CASES, *runtime_values.DIRECTED, *test_minifloat_headers.OTHERS]
    cases += [
        *(str(row) for rows in ocp_values.CONVERSIONS.values() for row in rows),
        *test_amd_textures.CALLS,
    ]
    sources.append(TESTS / "include/test_amd_textures.py")
    complex = [code for _, code, _ in test_numeric_headers.COMPLEX_CASES]
    return [*map(Path.read_text, sources), *map(str, cases), *complex, *values.TYPES]


def test_every_function_on_amd_has_a_test_of_its_value():
    paths = [path for path in files("runtime", "numeric", "amd") if path.name not in DECLARATIONS_ONLY]
    assert untested(paths, *on_the_cpu()) == []


def test_every_function_of_nvidias_own_has_a_test_of_its_value():
    paths = [path for path in files("nvidia") if path.name not in ("api.h", "bf16.h")]
    rows = [*runtime_values.ON_NVIDIA, *(row[2] for row in warp_values.ROWS), *atomic_values.ATOMICS]
    rows += [
        *cuda_values.FP8,
        *cuda_values.E8M0,
        *cuda_values.HALVES,
        *cuda_values.PACKED,
        *cuda_values.DOTS,
        *test_cuda_headers.INSTRUCTIONS,
    ]
    rows += [
        *(product.source() for product in wmma_values.PRODUCTS),
        Path(test_cuda_headers.__file__).read_text(),
    ]
    refused = re.findall(r"^__HIP_ONLY_AMD\((\w+)", (HEADERS / "nvidia/machine.h").read_text(), re.M)
    assert (
        untested(paths, *map(str, rows), *refused, (TESTS / "include/test_nvidia_gpu.py").read_text()) == []
    )


@pytest.mark.parametrize(
    ("vendor", "chip", "own"),
    [
        ("amd", "gfx942", ["enums", "device_libraries", "internals", "../runtime/textures", "textures"]),
        ("nvidia", "sm_90a", ["atomics", "packed", "caches", "../runtime/textures", "textures"]),
    ],
)
def test_each_entry_compiles_alone(vendor, chip, own):
    # The public headers are left out, because they make the compiler tolerate what it cannot read.
    order = ["api", "libc", "wrappers", "*math", "math", "*vectors", "vectors", "operators"]
    order += ["*machine", "*waves", "integers", "waves", "atomics", "groups", "reductions"]
    paths = [f"{vendor}/{name[1:]}.h" if name[0] == "*" else f"runtime/{name}.h" for name in order]
    paths += [f"{vendor}/{name}.h" for name in own]
    loads = "#include <limits>\n" + "".join(f'#pragma hipfront library "hip/{path}"\n' for path in paths)
    tried = [HEADERS / path for path in paths if Path(path).name not in ("enums.h", "device_libraries.h")]
    first_names = {name for path in tried for name in re.findall(r"^//: (\w+)", path.read_text(), re.M)}
    for name in first_names - {"virtual"}:
        if not name.startswith("__HIP"):
            assert hipfront.compile(f"{loads}namespace own {{ int {name}; }}", chip).diagnostics == [], name
