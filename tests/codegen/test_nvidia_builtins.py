"""What the NVIDIA builtins compile to, and the errors that a wrong call gets."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import hipfront
from hipfront.target.builtins import TABLES, rows_mentioning
from hipfront.target.chips import chip_names
from hipfront.target.rows import spell_row
from hipfront.target.vendors import NVPTX
from hipfront.target.versions import SMS, expand

ROWS = rows_mentioning("nvptx", "")
PRELUDE = "template <class T, int N> using At = T __attribute__((address_space(N)));\n"
PARAMETERS = "int *i, unsigned *u, float *f, double *d, At<int, 1> *global, At<int, 3> *shared, int n"


def compile_body(body, chip="sm_90a", *options, ptx=88):
    source = f"{PRELUDE}__attribute__((device)) void test({PARAMETERS}) {{\n{body}\n}}"
    options = [*["-target-feature", f"+ptx{ptx}"] * chip.startswith("sm"), *options]
    return hipfront.compile(source.replace("$", "__nvvm_"), chip, options)


def ir_of(*arguments, **keywords):
    """With % for each value's name."""
    return re.sub(r"%[\w.]+", "%", compile_body(*arguments, **keywords).ir)


def error_of(*arguments, **keywords):
    with pytest.raises(hipfront.CompileError) as raised:
        compile_body(*arguments, **keywords)
    (error,) = raised.value.diagnostics
    assert error.line == 3
    return "\n".join(part.message for part in (error, *error.notes)).replace("__nvvm_", "$")


def test_the_rows_are_written_as_they_are_read():
    assert sum(not row.is_extension and row.lowering != "unimplemented" for row in ROWS) == 857
    texts = {family: Path(TABLES, f"{family}.txt").read_text() for family in {row.family for row in ROWS}}
    for row in ROWS:
        assert f"\n{spell_row(row)}\n" in texts[row.family]
        assert "@" not in row.fields.get("call", "") or str(row.call) == row.fields["call"]


def test_the_docs_describe_every_lowering_and_check():
    docs = (Path(__file__).parents[2] / "docs" / "builtin-tables.md").read_text()
    names = {name for row in ROWS for name in (row.lowering, row.check)}
    assert names - {""} <= set(re.findall(r"^\| `(\w+)", docs, re.MULTILINE))


def test_the_versions_are_those_of_the_chips():
    assert set(SMS) == set(chip_names(NVPTX))
    assert expand("sm_120+,ptx91+") == "(sm_120|sm_121|sm_120f|sm_121f|sm_120a|sm_121a),(ptx91|ptx92)"


@pytest.mark.parametrize(("chip", "ptx", "warns"), [("sm_60", 88, 0), ("sm_70", 63, 0), ("sm_70", 64, 1)])
def test_a_shuffle_without_a_mask_is_gone_from_later_back_ends(chip, ptx, warns):
    warnings = compile_body("$shfl_up_i32(n, 1, 0);", chip, ptx=ptx).diagnostics
    assert ["'__nvvm_shfl_sync_up_i32'" in warning.notes[-1].message for warning in warnings] == [
        True
    ] * warns


def test_an_extension_is_named_after_its_intrinsic():
    for row in (row for row in ROWS if row.is_extension):
        assert row.name == row.intrinsic.removesuffix(".p0").replace("llvm.", "__").replace(".", "_")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("__syncthreads();", "@llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"),
        ("$bar0_popc(n);", "icmp ne i32 %, 0\n  % = call i32 @llvm.nvvm.barrier.cta.red.popc"),
        ("$atom_add_gen_i((volatile int *)i, 1);", "atomicrmw add ptr %, i32 1 monotonic, align 4"),
        ("$atom_cta_max_gen_ui(u, 1);", 'atomicrmw umax ptr %, i32 1 syncscope("block") monotonic'),
        ("$atom_sys_add_gen_d(d, 1);", "atomicrmw fadd ptr %, double 1.000000e+00 monotonic, align 8"),
        ("$atom_cas_gen_i(shared, 1, 2);", "cmpxchg ptr addrspace(3) %, i32 1, i32 2 monotonic monotonic"),
        ("*f = $fabs_f(-2.5f);", "store float 2.500000e+00"),
        ("*f = $fabs_ftz_f(-1e-40f);", "store float 0.000000e+00"),
        ("*i = *(int *)$mapa_shared_cluster(shared, 1);", "addrspacecast ptr addrspace(7) % to ptr"),
        ("$ldg_f(f);", "load float, ptr addrspace(1) %, align 4, !invariant.load"),
        ("$ldu_i(global);", "@llvm.nvvm.ldu.global.i.i32.p1(ptr addrspace(1) %, i32 4)"),
        (
            "$match_all_sync_i32p(~0u, n, i);",
            "extractvalue { i32, i1 } %, 1\n  % = zext i1 % to i32\n  store",
        ),
        ("$cp_async_ca_shared_global_4(shared, global);", "global.4(ptr addrspace(3) %, ptr addrspace(1) %)"),
        (
            "$cp_async_ca_shared_global_4(shared, global, 2L);",
            "4.s(ptr addrspace(3) %, ptr addrspace(1) %, i32 2)",
        ),
        ('*u = $reflect("__CUDA_ARCH");', "store i32 900,"),
        ('*u = $reflect("anything");', "store i32 0,"),
        ("__hmma_m16n16k16_ld_a(i, shared, 16, 1);", "load.a.col.stride.f16.p3(ptr addrspace(3) %, i32 16)"),
        (
            "__hmma_m16n16k16_st_c_f16(i, i, 16, 0);",
            "d.row.stride.f16.p0(ptr %, <2 x half> %, <2 x half> %, <2",
        ),
        ("__imma_m16n16k16_mma_s8(i, i, i, i, 2, 1);", "wmma.m16n16k16.mma.col.row.s8.satfinite(i32 %,"),
        (
            "__dmma_m8n8k4_mma_f64(d, d, d, d, 1, 0);",
            "getelementptr double, ptr %, i32 1\n  % = extractvalue",
        ),
        ("$tensormap_replace_box_dim(shared, 4, n);", "box.dim.p3(ptr addrspace(3) %, i32 4, i32 %)"),
        ("$cp_async_bulk_tensor_prefetch_tile_1d(i, n, 0, false);", "tile.1d(ptr %, i32 %, i64 0, i1 false)"),
    ],
)
def test_lowering(body, expected):
    assert expected in ir_of(body)


def test_a_generic_tensor_map_is_tested_at_run_time():
    calls = re.findall(r"call \w+ @llvm\.nvvm\.([\w.]+)", ir_of("$tensormap_replace_rank(i, 2);"))
    assert calls == ["isspacep.shared", "tensormap.replace.rank.p3", "tensormap.replace.rank.p1"]


def test_a_reducing_load_returns_the_values_and_stores_the_reduction():
    body = "f[1] = $tcgen05_ld_red_16x32bx2_x4_f32((At<void, 6> *)n, 8, 1, true, false, f)[3];"
    text = ir_of(body, "sm_103a")
    assert "x4.f32(ptr addrspace(6) %, i64 8, i32 1, i1 true, i1 false)" in text
    assert "extractvalue { <4 x float>, float } %, 1\n  store float" in text
    assert "with LLVM 22" in error_of(body, "sm_103a", "--llvm-version=22")


@pytest.mark.parametrize(
    ("body", "chip", "ptx", "expected"),
    [
        ("$redux_sync_add(n, n);", "sm_75", 88, r"'\$redux_sync_add' needs target feature \(sm_80\|sm_86\|"),
        ("$redux_sync_add(n, n);", "sm_75", 88, ".*\nit works on sm_80 to sm_121f, from PTX 7.0"),
        (
            "$fence_sc_cluster(); $barrier_cluster_arrive_relaxed();",
            "sm_90",
            78,
            ".*\n.*-target-feature \\+ptx80",
        ),
        ("$redux_sync_fmin(1, n);", "sm_100", 88, r".* \(sm_100a\),\(ptx86\|.*\nit works on sm_100a,"),
        ("$pm_event_mask(n);", "sm_90", 88, r"argument to '\$pm_event_mask' must be a constant integer"),
        ("__hmma_m16n16k16_mma_f32f32(f, i, i, f, 4, 0);", "sm_90", 88, r"argument value 4 is outside"),
        ("$cp_async_ca_shared_global_4(shared, global, 1, 2);", "sm_90", 88, "too many arguments"),
        ("$memcpy(0, 0, 1, 1);", "sm_90", 88, "cannot compile this builtin function yet"),
        ("$tensormap_replace_rank(i, 1);", "sm_90", 88, ".* needs target feature .*\nit works on sm_90a, "),
        ("$tensormap_replace_box_dim(i, 5, 1);", "sm_90a", 88, r"argument value 5 .* range \[0, 4\]"),
        ("$tensormap_replace_swizzle_mode(i, 4);", "sm_90a", 88, "invalid mode value: 4 needs .* sm_103a"),
        ("$tensormap_replace_rank((At<int, 4> *)i, 1);", "sm_90a", 88, "builtin requires a global, shared"),
        ("$tcgen05_ld_red_32x32b_x2_i32(i, 0, u);", "sm_103a", 88, "builtin requires a pointer to tensor"),
        ("$shfl_sync_dwn_i32(n, n, n, n);", "sm_90", 88, r".* did you mean '\$shfl_sync_down_i32'"),
        ("__builtin_amdgcn_s_barrier();", "sm_90", 88, "use of undeclared identifier [^;]*\n.* of AMD GPUs"),
        ("__syncthreads();", "gfx942", 0, "use of undeclared identifier [^;]*\n.* <hip/hip_runtime.h>"),
        ("$membar_gl();", "gfx942", 0, "use of undeclared identifier [^;]*\n.* of NVIDIA GPUs"),
    ],
)
def test_errors(body, chip, ptx, expected):
    assert re.match(expected, error_of(body, chip, ptx=ptx))


def test_only_hip_moves_a_generic_pointer_to_a_parameters_address_space():
    body = "$mbarrier_inval_shared((long long *)i);"
    assert "addrspacecast ptr % to ptr addrspace(3)" in ir_of(body)
    assert error_of(body, "sm_90", "-x", "cuda").startswith("cannot initialize a parameter")


@pytest.mark.parametrize(
    ("chip", "expected"), [("sm_75", "1 0 0 0"), ("sm_90a", "1 1 1 0"), ("gfx942", "0 0 0 1")]
)
def test_has_builtin(chip, expected):
    names = ["__syncthreads", "$redux_sync_add", "$tensormap_replace_rank", "__builtin_amdgcn_s_barrier"]
    body = "".join(f"*i = __has_builtin({name});" for name in names)
    assert re.findall(r"store i32 (\d),", ir_of(body, chip)) == expected.split()


def test_a_name_of_nvidias_is_free_on_amd():
    source = "__device__ void __syncthreads() {} __device__ void f() { __syncthreads(); }"
    assert "call void @_Z13__syncthreadsv" in hipfront.compile(source, "gfx942").ir


def test_look_up():
    found = {info.name: info for info in hipfront.list_builtins("", "sm_90a")}
    assert found["__nvvm_tensormap_replace_rank"].extension
    assert not found["__hmma_m16n16k16_ld_a"].extension
    assert not {"__nvvm_redux_sync_fmin", "__builtin_amdgcn_s_barrier", "__nvvm_memcpy"} & found.keys()
    assert "sm_80 to sm_121f" in str(found["__nvvm_redux_sync_add"])


def test_a_compile_for_amd_does_not_read_nvidias_tables():
    code = (
        "import sys, hipfront; from hipfront.target import builtins as b\n"
        "source = '__device__ void __syncthreads(); __global__ void k() { __syncthreads(); }'\n"
        "assert hipfront.compile(source, 'gfx942').ir\n"
        "misses = b._families.cache_info().misses\n"
        "assert b._families('nvptx') and b._families.cache_info().misses == misses + 1\n"
        "assert 'hipfront.target.versions' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
