"""AMD's detail headers and library functions by name, and our headers beside an installed toolkit."""

import re
from pathlib import Path

import pytest

import hipfront

HEADERS = Path(hipfront.__file__).parent / "include/hip"
RUNTIME = "#include <hip/hip_runtime.h>\n"
KERNEL = "__global__ void k(int *p) { p[threadIdx.x] = 1; }"


def symbols(source, chip="gfx942", *options):
    return [kernel.symbol for kernel in hipfront.compile(source, chip, options).kernels]


@pytest.mark.parametrize("name", sorted(path.name for path in (HEADERS / "amd_detail").iterdir()))
def test_a_detail_header_can_come_first(name):
    assert symbols(f"#include <hip/amd_detail/{name}>\n{RUNTIME}{KERNEL}") == ["_Z1kPi"]


def test_a_library_function_has_one_symbol_under_both_its_names():
    source = f"{RUNTIME} __global__ void k(float *p) {{ *p = tanf(p[1]) + __ocml_tan_f32(p[2]); }}"
    ir = hipfront.compile(source, "gfx942").ir
    assert len(re.findall(r"call .*@__ocml_tan_f32\(float", ir)) == 2
    assert len(re.findall(r"^declare .*@__ocml_tan_f32", ir, re.M)) == 1


def test_every_library_function_can_be_named_under_its_own_symbol():
    names = re.findall(
        r"^__HIP_\w+ .*?(__oc[km]l_\w+)", (HEADERS / "amd/device_libraries.h").read_text(), re.M
    )
    uses = "".join(f"*p++ = (void *){name};" for name in names)
    ir = hipfront.compile(f"{RUNTIME} __global__ void k(void **p) {{ {uses} }}", "gfx942").ir
    assert sorted(re.findall(r"^declare .*@(__oc\w+)", ir, re.M)) == sorted(names)


def test_an_enumeration_is_in_a_symbol_under_its_own_name():
    source = f"{RUNTIME} __global__ void k(hipDataType, HIPfilter_mode, hipError_t) {{}}"
    assert symbols(source) == ["_Z1k11hipDataType19HIPfilter_mode_enum10hipError_t"]


@pytest.mark.parametrize(("flags", "traps"), [([], True), (["-DNDEBUG"], False)])
def test_hips_own_assertion_follows_ndebug(flags, traps):
    source = f"{RUNTIME} __global__ void k(int *p) {{ __hip_assert(*p); }}"
    assert ("@llvm.trap" in hipfront.compile(source, "gfx942", flags).ir) == traps


@pytest.mark.parametrize(("flags", "spaces"), [(0, []), (1, ["local"]), (2, ["global"]), (3, [])])
def test_a_barrier_orders_the_memory_that_it_is_asked_to(flags, spaces):
    source = f"{RUNTIME} __global__ void k() {{ __work_group_barrier({flags}); }}"
    ir = hipfront.compile(source, "gfx942", ["-O3"]).ir
    assert ir.count("fence syncscope") == (2 if flags else 0)
    assert re.findall(r'"amdgpu-synchronize-as", !"(\w+)"', ir) == spaces


def test_a_library_may_specialise_a_vector():
    source = f"""{RUNTIME} struct odd {{ int n; }};
        template <> struct HIP_vector_base<odd, 8> {{ typedef odd Native_vec_[8]; Native_vec_ data; }};
        using V = HIP_vector_type<odd, 8>;
        template <> __host__ __device__ V &V::operator++() noexcept {{
          return data[7].n = 77, *this;
        }}
        __global__ void k(HIP_vector_type<odd, 8> *v) {{ ++*v; }}"""
    assert "store i32 77" in hipfront.compile(source, "gfx942").ir


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.fixture
def rocm(tmp_path):
    theirs = ["hip_version.h", "hip_runtime.h", "hip_bf16.h", "amd_detail/amd_hip_fp16.h"]
    write(tmp_path, {f"hip/{name}": "#error AMD's" for name in theirs})
    library = '#include "../hip/hip_runtime.h"\nconstexpr int answer = 42;'
    write(tmp_path, {"rocprim/rocprim.hpp": library, "hip/hip_newer.h": "#define NEWER 1"})
    return tmp_path


@pytest.mark.parametrize("flag", ["-I", "-isystem"])
def test_beside_rocm_the_runtime_is_ours_and_the_libraries_are_its(rocm, flag):
    source = f"""#include <rocprim/rocprim.hpp>
        #include <hip/amd_detail/amd_hip_fp16.h>
        #include <hip/hip_newer.h>
        #include "{rocm}/hip/hip_bf16.h"
        static_assert(answer == 42 && NEWER && HIP_VERSION_MAJOR == 7);
        __global__ void k(__half, __hip_bfloat16) {{}}"""
    assert symbols(source, "gfx942", flag, str(rocm)) == ["_Z1k6__half14__hip_bfloat16"]


@pytest.mark.parametrize("folder", ["hip", "absent/include/hip/"])
def test_hips_headers_are_found_without_their_folder(rocm, folder):
    source = "#include <hip_bf16.h>\n#ifndef HIP_BF16_MINE\n__global__ void k(__hip_bfloat16) {}\n#endif"
    assert symbols(source, "gfx942", f"-I{rocm}/{folder}") == ["_Z1k14__hip_bfloat16"]
    with pytest.raises(hipfront.CompileError, match="file not found"):
        symbols(source, "gfx942", f"-I{rocm}")


def test_a_programs_own_copy_of_a_header_is_read(tmp_path):
    write(tmp_path, {"hip/hip_fp16.h": "struct mine;"})
    source = f"#include <hip/hip_fp16.h>\n{RUNTIME} __global__ void k(mine *) {{}}"
    assert symbols(source, "gfx942", f"-I{tmp_path}") == ["_Z1kP4mine"]


def test_beside_cuda_the_runtime_is_ours(tmp_path):
    write(tmp_path, {"crt/host_defines.h": "", "cuda_fp16.h": "#error NVIDIA's"})
    source = "#include <cuda_fp16.h>\n__global__ void k(__half) {}"
    assert symbols(source, "sm_80", f"-I{tmp_path}") == ["_Z1k6__half"]
