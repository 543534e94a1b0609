"""Assembly, bitcode and code objects. The device library is a small one of our own, so no ROCm is needed."""

import os
import pickle
import re
import shlex
import subprocess
import sys

import pytest
from llvmlite import binding

import hipfront
from hipfront.backend import messages
from hipfront.backend.objects.linker import link

SCALE = 'extern "C" __global__ void scale(float *x, float by) { x[__builtin_amdgcn_workitem_id_x()] *= by; }'
USES_SINE = """extern "C" __device__ float __ocml_sin_f32(float);
__global__ void k(float *x) {
  *x = __ocml_sin_f32(*x);
}"""
VENDORS = "--device-lib=vendor"
LIBRARY = """
@__oclc_ISA_version = external addrspace(4) constant i32
@0 = internal addrspace(1) global float 0.0
define internal float @helper(float %x) noinline {
  %old = atomicrmw fadd ptr addrspace(1) @0, float %x monotonic
  ret float %old
}
define linkonce_odr float @__ocml_sin_f32(float %x) {
  %version = load i32, ptr addrspace(4) @__oclc_ISA_version
  %r = bitcast i32 %version to float
  ret float %r
}
define linkonce_odr float @__ocml_cos_f32(float %x) {
  %r = call float @helper(float %x)
  ret float %r
}
define linkonce_odr float @__ocml_tan_f32(float %x) {
  %r = call float @helper(float 1.0)
  ret float %r
}
define linkonce_odr double @__ocml_exp_f64(double %x) { ret double 42.0 }
define linkonce_odr i32 @__ocml_lanes() "target-features"="+dpp" {
  %r = call i32 @llvm.amdgcn.wavefrontsize()
  ret i32 %r
}
define linkonce_odr ptr addrspace(1) @__ocml_address() {
  ret ptr addrspace(1) inttoptr (i64 77 to ptr addrspace(1))
}
@__ocml_exp2_f64 = linkonce_odr hidden alias double (double), ptr @__ocml_exp_f64
"""


def write_library(folder, text=LIBRARY):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ocml.bc").write_bytes(binding.parse_assembly(text).as_bitcode())


@pytest.fixture(autouse=True)
def no_library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROCM_PATH", str(tmp_path))
    monkeypatch.delenv("HIP_DEVICE_LIB_PATH", raising=False)


@pytest.fixture
def library(tmp_path):
    write_library(tmp_path / "amdgcn" / "bitcode")


def optimised(source, chip="gfx942", *options):
    return hipfront.compile(source, options=[f"--offload-arch={chip}", "-O3", *options]).ir


def failure(source, chip="gfx942", *options):
    result = hipfront.compile(source, chip, options)
    with pytest.raises(hipfront.CompileError) as raised:
        result.code_object()
    return raised.value.diagnostics[0]


def command(line):
    return subprocess.run([sys.executable, "-m", "hipfront", *line.split()], capture_output=True, text=True)


def test_the_back_end_optimises_unless_a_level_is_chosen():
    result = hipfront.compile(SCALE, "gfx942")
    assert "alloca" in result.ir
    assert result.assembly() == hipfront.compile(SCALE, "gfx942", ["-O3"]).assembly()
    assert "scratch_store" not in result.assembly()
    assert "scratch_store" in hipfront.compile(SCALE, "gfx942", ["-O0"]).assembly()
    assert "alloca" in result.ir


@pytest.mark.parametrize("level", ["1", "2", "3", "s", "z"])
def test_each_level_optimises_the_ir(level):
    result = hipfront.compile(SCALE, "gfx942", ["-O" + level])
    assert "alloca" not in result.ir
    assert "alloca" not in str(binding.parse_bitcode(result.bitcode()))
    assert "alloca" in hipfront.compile(SCALE, "gfx942", ["-O" + level, "-disable-llvm-passes"]).ir


def test_a_code_object_is_a_shared_object_and_gives_the_kernels_their_resources():
    result = hipfront.compile(SCALE, "gfx1100")
    assert result.kernels[0].resources is None
    code = result.code_object()
    assert (code[:4], code[16], code[18]) == (b"\x7fELF", 3, 224)
    (kernel,) = result.kernels
    assert [(a.name, a.offset, a.size) for a in kernel.arguments] == [("x", 0, 8), ("by", 8, 4)]
    assert (kernel.resources.scratch, kernel.resources.wavefront_size) == (0, 32)
    assert kernel.resources.vgprs > 0


def test_a_target_id_reaches_the_object():
    result = hipfront.compile(SCALE, options=["--offload-arch=gfx942:xnack-:sramecc+"])
    assert b"amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-" in result.code_object()
    assert b"amdgcn-amd-amdhsa--gfx942:xnack+" in hipfront.compile(SCALE, "gfx942:xnack+").code_object()


def test_a_triple_with_no_system_gives_no_code_object(tmp_path):
    assert "gives no code object" in failure(SCALE, "gfx942", "-triple", "amdgcn").message
    (tmp_path / "k.hip").write_text(SCALE)
    assert "define" in command("-triple amdgcn -target-cpu gfx942 -O2 -emit-llvm k.hip -o -").stdout


def test_a_pickled_result_keeps_what_it_made_and_can_make_more():
    result = hipfront.compile(SCALE, "gfx942")
    result.code_object()
    copy = pickle.loads(pickle.dumps(result))
    assert (copy.ir, copy.code_object(), copy.kernels) == (result.ir, result.code_object(), result.kernels)
    assert copy.assembly() == result.assembly()
    assert str(copy.module) == result.ir


def test_the_back_end_does_not_read_the_headers_again(tmp_path):
    (tmp_path / "scale.h").write_text(SCALE)
    result = hipfront.compile('#include "scale.h"', "gfx942")
    (tmp_path / "scale.h").unlink()
    assert b"scale.kd" in result.code_object()


@pytest.mark.parametrize(
    ("chip", "version"), [("gfx90a", 9010), ("gfx1250", 12500), ("gfx10-3-generic", 10300)]
)
def test_the_library_is_linked_and_told_the_chip(library, chip, version):
    assert f"store i32 {version}" in optimised(
        USES_SINE.replace("*x =", "*(int *)x = __builtin_bit_cast(int,").replace("(*x);", "(*x));"), chip
    )


@pytest.mark.parametrize(
    ("chip", "options", "flushes"),
    [("gfx803", [], 1), ("gfx942", [], 0), ("gfx942", ["-fgpu-flush-denormals-to-zero"], 1)],
)
def test_the_library_is_told_whether_denormals_are_flushed(tmp_path, chip, options, flushes):
    text = """@__oclc_daz_opt = external addrspace(4) constant i8
    define linkonce_odr i8 @__ocml_flushes() { %r = load i8, ptr addrspace(4) @__oclc_daz_opt ret i8 %r }"""
    write_library(tmp_path / "amdgcn" / "bitcode", text)
    source = (
        'extern "C" __device__ char __ocml_flushes(); __global__ void k(char *x) { *x = __ocml_flushes(); }'
    )
    assert f"store i8 {flushes}" in optimised(source, chip, *options)


def test_library_functions_share_their_private_state_but_not_with_the_user(library):
    source = """extern "C" { __device__ float __ocml_cos_f32(float), __ocml_tan_f32(float);
    __device__ float helper(float) { return 77; } }
    __global__ void k(float *x) { x[0] = __ocml_cos_f32(*x); x[1] = __ocml_tan_f32(*x); x[2] = helper(0); }"""
    ir = optimised(source)
    assert ir.count("atomicrmw") == 1
    assert ir.count("7.700000e+01") == 1


def test_a_library_function_with_features_of_its_own_gets_the_targets_too(library):
    source = 'extern "C" __device__ int __ocml_lanes(); __global__ void k(int *x) { *x = __ocml_lanes(); }'
    assert "store i32 64," in optimised(source, "gfx1100", "-mwavefrontsize64")
    assert "store i32 32," in optimised(source, "gfx1100", "-mcumode")


def test_a_librarys_pointer_may_be_declared_as_an_integer(library):
    source = (
        'extern "C" __device__ long __ocml_address(); __global__ void k(long *x) { *x = __ocml_address(); }'
    )
    assert "store i64 77," in optimised(source)


def test_an_intrinsic_that_llvm_22_cannot_compile_comes_from_the_library(library):
    assert "store double 4.200000e+01" in optimised(
        "__global__ void k(double *x) { *x = __builtin_exp(*x); }"
    )


def test_a_library_function_may_be_an_alias_or_absent(library):
    source = "__global__ void k(double *x) { *x = __builtin_exp2(*x); }"
    assert "store double 4.200000e+01" in optimised(source)
    assert hipfront.compile(source, "gfx942", ["-O0"]).code_object()
    assert "ocml.bc' does not define it" in failure(source.replace("exp2", "log"), "gfx942", VENDORS).message


def test_a_library_that_changes_is_read_again(tmp_path):
    source = "__global__ void k(double *x) { *x = __builtin_exp(*x); }"
    for value in (1, 2):
        write_library(tmp_path / "lib", LIBRARY.replace("42.0", f"{value}.0"))
        os.utime(tmp_path / "lib" / "ocml.bc", (value, value))
        assert f"store double {value}.0" in optimised(source, "gfx942", "--hip-device-lib-path=lib")


@pytest.mark.parametrize("way", ["--rocm-path", "ROCM_PATH", "HIP_DEVICE_LIB_PATH"])
def test_ways_to_name_the_library(tmp_path, monkeypatch, way):
    write_library(tmp_path / "env" / "lib" / "amdgcn" / "bitcode")
    if way.isupper():
        monkeypatch.setenv(way, "env" if way == "ROCM_PATH" else f"none{os.pathsep}env/lib/amdgcn/bitcode")
    assert "__ocml" not in optimised(USES_SINE, "gfx942", *["--rocm-path=env"] * way.islower())


def test_a_missing_library_is_named_with_the_line_and_the_remedy():
    error = failure(USES_SINE, "gfx942", VENDORS)
    assert (error.line, error.column) == (3, 8)
    assert re.search("'__ocml_sin_f32'.*ocml.bc.*rocm-device-libs", error.message)
    assert "-nogpulib" in failure(USES_SINE, "gfx942", "-nogpulib").message
    assert "call" in optimised(USES_SINE, "gfx942", "-nogpulib")


def test_dead_code_needs_no_library():
    source = USES_SINE.replace("__global__", "__device__") + SCALE
    assert hipfront.compile(source, "gfx942", [VENDORS]).code_object()


def test_a_broken_library_is_an_error(tmp_path):
    (tmp_path / "ocml.bc").write_bytes(b"not bitcode")
    assert "cannot read" in failure(USES_SINE, "gfx942", "--hip-device-lib-path=.", VENDORS).message


def test_a_library_function_declared_with_the_wrong_type_is_an_error(library):
    error = failure(USES_SINE.replace("(float);", "(double);"))
    assert "differs from the device library's" in error.message
    assert error.line == 3


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("__device__ void f();\n__global__ void k() { f(); }", "undefined symbol '_Z1fv'"),
        ("\nextern __device__ int n;\n__global__ void k(int *x) { *x = n; }", "undefined symbol 'n'"),
        ('__global__ void k() {\nasm volatile("s_noop 0"); }', "invalid instruction 's_noop'"),
        (
            '__device__ void f() asm("llvm.no.such");\n__global__ void k() { f(); }',
            "no intrinsic llvm.no.such",
        ),
        (
            '__device__ void f(int) asm("llvm.amdgcn.s.wait.loadcnt");\n__global__ void k() { f(0); }',
            "LLVM cannot compile this for gfx942",
        ),
        (
            SCALE + "\n__global__ void k(__int128 *x, _Float16 *y) { *y = __builtin_amdgcn_is_shared(x); "
            'asm volatile("" : "={v999}"(*y)); }',
            "LLVM cannot compile this for gfx942",
        ),
    ],
)
def test_what_llvm_refuses_is_a_located_error_and_the_next_compile_works(source, message):
    error = failure(source)
    assert message in error.message
    assert error.line == 2
    assert hipfront.compile(SCALE, "gfx942").code_object()


def test_an_undefined_symbol_is_traced_to_its_declaration():
    (note,) = failure("namespace n { __device__ void f(); }\n__global__ void k() { n::f(); }").notes
    assert (note.line, note.message) == (1, "it is the symbol of 'n::f', declared here")


def test_the_kernel_that_llvm_refuses_is_found_among_many():
    kernels = [f"__global__ void k{n}(int *x) {{ *x = {n}; }}" for n in range(100)]
    kernels[90] = '__global__ void bad(int *x) { asm volatile("" : "={v999}"(*x)); }'
    assert failure("\n".join(kernels)).line == 91


def test_a_result_whose_code_object_failed_still_gives_assembly():
    result = hipfront.compile('__global__ void k() { asm volatile("s_noop 7"); }', "gfx942")
    with pytest.raises(hipfront.CompileError):
        result.code_object()
    assert "s_noop 7" in result.assembly()
    assert result.kernels[0].resources.scratch == 0


def test_a_chip_that_llvm_22_lacks_is_refused_every_time():
    for _ in range(2):
        assert "does not know the processor 'gfx1310'" in failure(SCALE, "gfx1310").message


def test_a_warning_of_llvm_is_located_and_obeys_the_flags():
    source = "\n__global__ void __attribute__((amdgpu_waves_per_eu(8))) k(int *x) {"
    source += "__shared__ int a[16000]; a[x[0]] = x[1]; __builtin_amdgcn_s_barrier(); x[0] = a[x[2]]; }"
    result = hipfront.compile(source, "gfx942")
    result.code_object()
    assert [(d.severity, d.line) for d in result.diagnostics] == [("warning", 2)]
    assert "occupancy" in failure(source, "gfx942", "-Werror").message


@pytest.mark.parametrize(
    ("flags", "name", "start"),
    [
        ("-target-cpu gfx942 -S", "k.s", b"\t.amdgcn_target"),
        ("-target-cpu gfx942 -c", "k.hsaco", b"\x7fELF"),
        ("-target-cpu gfx942 -emit-obj", "k.o", b"\x7fELF"),
        ("-target-cpu gfx942 -emit-llvm-bc", "k.bc", b"BC"),
        ("--offload-arch=gfx942 -emit-llvm", "k-hip-amdgcn-amd-amdhsa-gfx942.bc", b"BC"),
        ("--offload-arch=gfx942 -c", "k-hip-amdgcn-amd-amdhsa-gfx942.out", b"\x7fELF"),
        ("--offload-arch=gfx942 -c --gpu-bundle-output", "k.hip-hip-amdgcn-amd-amdhsa.hipfb", b"__CLANG"),
        ("--offload-arch=gfx942,gfx90a --genco -j 2", "k.hip-hip-amdgcn-amd-amdhsa.hipfb", b"__CLANG"),
    ],
)
def test_each_form_has_its_file(tmp_path, flags, name, start):
    (tmp_path / "k.hip").write_text(SCALE)
    done = command(flags + " k.hip")
    assert (done.returncode, done.stderr) == (0, "")
    assert {path.name for path in tmp_path.iterdir()} == {"k.hip", name}
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_bundle_holds_what_the_api_makes_and_is_not_written_if_a_chip_fails(tmp_path):
    (tmp_path / "k.hip").write_text(SCALE + "\n#ifdef __gfx90a__\n#error no\n#endif")
    assert command("--offload-arch=gfx942,gfx90a --genco k.hip -o k.co").returncode == 1
    assert not (tmp_path / "k.co").exists()
    assert command("--offload-arch=gfx942,gfx1100 --genco k.hip -o k.co").returncode == 0
    for chip in ("gfx942", "gfx1100"):
        result = hipfront.compile_file("k.hip", options=["--offload-arch=" + chip])
        assert result.code_object() in (tmp_path / "k.co").read_bytes()


def test_resource_usage_alone_prints_a_table_and_writes_nothing(tmp_path):
    (tmp_path / "k.hip").write_text(SCALE)
    title, headings, row = command("--offload-arch=gfx942 --resource-usage k.hip").stdout.splitlines()
    assert (title, headings.split()[1], row.split()[0]) == ("k.hip, for gfx942:", "VGPRs", "scale")
    assert [path.name for path in tmp_path.iterdir()] == ["k.hip"]


def test_inline_assembly_goes_to_the_assembler_that_was_named(tmp_path):
    (tmp_path / "k.hip").write_text(SCALE)
    assert command("-target-cpu gfx1100 -O3 -emit-obj k.hip").returncode == 0
    (tmp_path / "mock.py").write_text(
        "import shutil, sys\n"
        "assert sys.argv[1:3] == ['--target=amdgcn-amd-amdhsa', '-mcpu=gfx1100']\n"
        "if 's_nop 7' not in sys.stdin.read(): sys.exit('<stdin>:9:1: error: invalid instruction')\n"
        "shutil.copy('k.o', sys.argv[-1])\n"
    )
    flag = "--assembler=" + shlex.join([sys.executable, "mock.py"])
    source = '__global__ void k() {\nasm volatile("s_nop 7"); }'
    assert hipfront.compile(source, "gfx1100", [flag]).code_object() == link((tmp_path / "k.o").read_bytes())
    error = failure(source.replace("s_nop", "s_no"), "gfx1100", flag)
    assert (error.line, error.message) == (
        2,
        "cannot assemble this file's inline assembly: invalid instruction",
    )
    assert "cannot run 'absent'" in failure(source, "gfx1100", "--assembler=absent").message
    assert hipfront.compile(SCALE, "gfx1100", ["--assembler=absent"]).code_object()


def test_names_and_inline_assembly_keep_their_bytes(tmp_path):
    (tmp_path / "k.hip").write_bytes('__global__ void ké() { asm("; '.encode() + b'\xe9"); }')
    done = command("-target-cpu gfx942 -S --resource-usage k.hip")
    assert done.stdout.splitlines()[2].startswith("ké ")
    assert b"; \xe9\n" in (tmp_path / "k.s").read_bytes()


def test_a_code_object_reaches_its_variables_without_a_table():
    source = "__device__ int count; __global__ void k() { ++count; }"
    assert b".got" not in hipfront.compile(source, "gfx942").code_object()


def test_libdevice_is_linked_with_precise_square_roots(tmp_path):
    (tmp_path / "nvvm" / "libdevice").mkdir(parents=True)
    text = """@name = private constant [17 x i8] c"__CUDA_PREC_SQRT\\00"
    declare i32 @__nvvm_reflect(ptr)
    define i32 @__nv_precise() {
      %r = call i32 @__nvvm_reflect(ptr @name)
      ret i32 %r
    }"""
    (tmp_path / "nvvm/libdevice/libdevice.10.bc").write_bytes(binding.parse_assembly(text).as_bitcode())
    source = 'extern "C" __device__ int __nv_precise(); __global__ void k(int *x) { *x = __nv_precise(); }'
    assert "store i32 1," in optimised(source, "sm_90a", "--cuda-path=.")
    with pytest.raises(hipfront.CompileError, match="pip install nvidia-nvvm"):
        optimised(source, "sm_90a", "--cuda-path=elsewhere")


def test_ptx_has_no_packed_add_of_shorts():
    source = (
        "typedef short pair __attribute__((ext_vector_type(2))); __global__ void k(pair *p) { *p += p[1]; }"
    )
    assembly = hipfront.compile(source, "sm_90a").assembly()
    assert (assembly.count("add.s16x2"), assembly.count("add.s16 ")) == (0, 2)


def test_a_failed_assertion_is_told_without_the_path_of_llvms_build():
    line = 'python: /build/llvm/Lower.cpp:98: llvm::SDValue f(int) const: Assertion `x && "why"\' failed.'
    assert messages.without_preamble(line) == 'an assertion failed at Lower.cpp:98: x && "why"'


@pytest.mark.parametrize("chip", ["sm_90a", "gfx942"])
def test_assembly_does_not_depend_on_what_was_compiled_before(chip):
    source = "__global__ void k(void (*f)()) { f(); }"
    assert hipfront.compile(source, chip).assembly() == hipfront.compile(source, chip).assembly()


def test_resources_are_those_of_the_code_object_where_assembly_differs(tmp_path):
    source = """__device__ __attribute__((weak)) int f() { return 1; }
    extern "C" __global__ void k(int *x) { *x = f(); }"""
    result = hipfront.compile(source, "gfx942")
    result.assembly()
    of_assembly = result.kernels[0].resources
    result.code_object()
    assert result.kernels[0].resources.sgprs < of_assembly.sgprs
    (tmp_path / "k.hip").write_text(source)
    line = "-target-cpu gfx942 --resource-usage k.hip"
    assert command(line).stdout == command(line + " --genco").stdout != ""


@pytest.mark.parametrize("refuses", ["'-real-true16' not in sys.argv", "'-Xclangas' in sys.argv"])
def test_an_assembler_of_either_age_takes_whole_registers_for_gfx12(tmp_path, refuses):
    (tmp_path / "k.hip").write_text(SCALE)
    assert command("-target-cpu gfx1200 -emit-obj k.hip").returncode == 0
    script = f"import shutil, sys\nif {refuses}: sys.exit(str(sys.argv))\nshutil.copy('k.o', sys.argv[-1])"
    flag = "--assembler=" + shlex.join([sys.executable, "-c", script])
    result = hipfront.compile('__global__ void k() { asm volatile("s_nop 7"); }', "gfx1200", [flag])
    assert result.code_object() == link((tmp_path / "k.o").read_bytes())


GRID_BARRIER = 'extern "C" __device__ void __ockl_grid_sync();\n__global__ void k() { __ockl_grid_sync(); }'


def test_a_grid_barrier_needs_a_library_that_knows_the_chip(tmp_path, library):
    folder = tmp_path / "amdgcn" / "bitcode"
    barrier = "define void @__ockl_grid_sync() { call void @llvm.amdgcn.s.sleep(i32 5) ret void }"
    (folder / "ockl.bc").write_bytes(binding.parse_assembly(barrier).as_bitcode())
    (folder / "oclc_isa_version_90a.bc").touch()
    assert "s_sleep 5" in hipfront.compile(GRID_BARRIER, "gfx90a").assembly()
    with pytest.raises(hipfront.CompileError, match=r":2:.*no oclc_isa_version_942\.bc beside"):
        hipfront.compile(GRID_BARRIER, "gfx942", [VENDORS]).code_object()
    assert hipfront.compile(USES_SINE, "gfx942", [VENDORS]).code_object()


@pytest.mark.parametrize(
    ("chip", "flags", "is_fused"),
    [
        ("gfx942", "", False),
        ("gfx942", "-ffp-contract=fast-honor-pragmas", False),
        ("gfx942", "-ffp-contract=fast", True),
        ("gfx942", "-ffast-math", True),
        ("sm_80", "", False),
        ("sm_80", "-ffp-contract=fast", True),
        ("sm_80", "-x cuda -nogpuinc", True),
        ("sm_80", "-x cuda -nogpuinc -ffp-contract=on", False),
    ],
)
def test_fast_contraction_overrides_a_pragma_in_the_back_end_alone(chip, flags, is_fused):
    source = "__global__ void k(float *x) {\n#pragma clang fp contract(off)\nx[0] = x[1] * x[2] + x[3]; }"
    result = hipfront.compile(source, options=[f"--offload-arch={chip}", "-O3", *flags.split()])
    assert bool(re.search(r"v_fma|fma\.rn", result.assembly())) == is_fused
    assert " contract " not in result.ir
