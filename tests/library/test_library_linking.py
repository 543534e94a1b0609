"""When our library is used, and that what it defines compiles for each family of chips."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from llvmlite import binding

import hipfront
from hipfront.api import read_options, read_target
from hipfront.library import building
from hipfront.library.interface import export_of

HEADERS = Path(hipfront.__file__).parent / "include"
SINE = "#include <hip/hip_runtime.h>\n__global__ void k(float *x) { *x = sinf(*x); }"
HEAP = SINE.replace("*x = sinf(*x);", "\n*(float *)malloc(4) = sinf(*x);")
MIXTURE = """#include <hip/hip_runtime.h>
#include <hip/hip_cooperative_groups.h>
#include <assert.h>
__global__ void k(float *x, double *y, int *n) {
  x[0] = tanf(x[0]) + erfinvf(x[1]) + __fadd_rd(x[2], x[3]) + cbrtf(x[4]) + frexpf(x[5], n);
  y[0] = pow(y[0], y[1]) + fmod(y[2], y[3]) + exp(y[4]);
  assert(n[1]);
  cooperative_groups::this_grid().sync();
  printf("%d\\n", n[2]);
#ifndef __NVPTX__
  n[3] = __ockl_sdot8(n[3], n[4], n[5], true) + __ockl_wgred_add_i32(n[6]);
#endif
}"""
THEIRS = """define float @__ocml_sin_f32(float %x) { ret float 42.0 }
define i64 @__ockl_dm_alloc(i64 %x) { ret i64 4096 }"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Where the vendors' libraries are looked for."""
    for name in ("ROCM_PATH", "CUDA_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("HIP_DEVICE_LIB_PATH", "CUDA_HOME"):
        monkeypatch.delenv(name, raising=False)
    path = tmp_path / "lib/llvm/amdgcn/bitcode"
    path.mkdir(parents=True)
    return path


def install(folder, *chips):
    for name in ("ocml.bc", "ockl.bc"):
        (folder / name).write_bytes(binding.parse_assembly(THEIRS).as_bitcode())
    for chip in chips:
        (folder / f"oclc_isa_version_{chip}.bc").touch()


def used(source=SINE, *flags, chip="gfx942"):
    result = hipfront.compile(source, chip, flags, outputs=["code_object"])
    return [Path(library).name for library in pickle.loads(pickle.dumps(result)).device_libraries]


def test_the_vendors_library_comes_first_if_it_knows_the_chip(folder):
    assert used() == ["hipfront"]
    install(folder)
    assert used() == ["ocml.bc"]
    install(folder, "90a")
    assert used() == ["hipfront"]
    assert used(SINE, "--device-lib=vendor") == ["ocml.bc"]
    assert used(HEAP) == ["ockl.bc", "hipfront"]
    install(folder, "942")
    assert used() == ["ocml.bc"]
    assert used(SINE, "--device-lib=hipfront") == ["hipfront"]


def test_ours_has_what_the_vendors_lacks(folder):
    install(folder, "942")
    assert used(SINE.replace("sinf(*x)", "sinf(*x) + cosf(*x)")) == ["ocml.bc", "hipfront"]


def test_ours_stands_in_for_a_library_that_llvm_cannot_read(folder):
    for name in ("ocml.bc", "ockl.bc"):
        (folder / name).write_bytes(b"BC\xc0\xde from a later LLVM")
    assert used() == ["hipfront"]
    with pytest.raises(
        hipfront.CompileError, match=r":3:.*'__ockl_dm_alloc': LLVM 22 cannot read '.*ockl\.bc'"
    ):
        used(HEAP)


def test_a_grid_barrier_is_ours_unless_the_vendors_surely_knows_the_chip(folder):
    install(folder)
    assert used(
        'extern "C" __device__ void __ockl_grid_sync(); __global__ void k() { __ockl_grid_sync(); }'
    ) == ["hipfront"]


def test_the_heap_needs_amds_library(folder):
    with pytest.raises(hipfront.CompileError, match=r":3:.*ockl\.bc, which was not found.*rocm-device-libs"):
        used(HEAP)
    install(folder)
    with pytest.raises(hipfront.CompileError, match=r":3:.*--device-lib=hipfront rules out ockl\.bc"):
        used(HEAP, "--device-lib=hipfront")


def test_plain_functions_are_defined_even_with_no_library():
    source = """extern "C" __device__ float __ocml_fabs_f32(float);
    extern "C" __device__ unsigned long __ockl_get_local_id(unsigned);
    __global__ void k(float *x) { *x = __ocml_fabs_f32(x[__ockl_get_local_id(0)]); }"""
    assert used(source, "-nogpulib") == used(source, "--device-lib=vendor") == []


def test_verbose_names_the_libraries(tmp_path):
    (tmp_path / "k.hip").write_text(SINE)
    command = [sys.executable, "-m", "hipfront", "--offload-arch=gfx942", "--genco", "-v", "k.hip"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stderr == "k.hip, for gfx942: device libraries: hipfront\n"


def test_every_function_that_the_headers_declare_is_defined():
    text = "".join(path.read_text() for path in HEADERS.rglob("*.h"))
    for chip, pattern in ("gfx942", r"__oc[km]l_\w+"), ("sm_80", r'(?<=")__nv_\w+'):
        target = read_target(chip, [])
        lacking = {name for name in re.findall(pattern, text) if not export_of(name, target)}
        assert {name for name in lacking if not name.startswith(("__ockl_dm_", "__ockl_image_"))} == set()


@pytest.mark.parametrize(
    ("chip", "flags"),
    [("gfx90a", "-O0"), ("gfx950", "-ffast-math"), ("gfx1030", "-mwavefrontsize64"), ("gfx1250", "-O3")],
)
def test_a_mixture_gives_a_code_object(chip, flags):
    result = hipfront.compile(MIXTURE, chip, [flags], outputs=["code_object"])
    assert result.device_libraries == ["hipfront"]
    assert b"hidden_hostcall_buffer" in result.code_object()
    assert (b"hidden_multigrid_sync_arg" in result.code_object()) == (chip != "gfx1030")


def test_nvidia_needs_no_libdevice():
    result = hipfront.compile(MIXTURE, "sm_80")
    assert set(re.findall(r"\.extern \.func[^;]*?(\w+)\s*\(\n", result.assembly())) == {
        "vprintf",
        "__assertfail",
    }
    assert result.device_libraries == ["hipfront"]


@pytest.mark.parametrize(("chip", "uses_hardware"), [("gfx90a", True), ("gfx1030", True), ("gfx950", False)])
def test_the_grid_barrier_is_the_one_that_the_runtime_sets_up(chip, uses_hardware):
    assert ("gws.barrier" in building.text_for(["__ockl_grid_sync"], read_options(chip, []))) == uses_hardware


def test_only_what_is_called_is_compiled():
    assert "tan_tail" not in building.source_for(["__ocml_sin_f32"], read_target("gfx942", []))
    module = building.module_for(["__ocml_sin_f32"], read_options("gfx942", []))
    assert [function.name for function in module.functions if "ocml" in function.name] == ["__ocml_sin_f32"]


def test_the_library_takes_the_programs_denormal_mode_but_not_its_fast_math():
    flags = ["-ffast-math", "-fgpu-flush-denormals-to-zero"]
    text = building.text_for(["__ocml_log1p_f32"], read_options("gfx942", flags))
    assert '"denormal-fp-math-f32"="preserve-sign' in text
    assert not re.search(r"\b(fast|reassoc|contract|nsz)\b", text)
