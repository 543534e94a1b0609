"""CUDA's own headers and functions, as far as they can be judged without a GPU."""

import re
import shutil
import subprocess
from functools import partial

import ml_dtypes
import numpy as np
import pytest

import cpu
import cuda_values
import hipfront
import minifloats
import values
from wmma_values import PRODUCTS


def compiled(source, chip="sm_90a"):
    return hipfront.compile(source, options=[f"--offload-arch={chip}", "-xcuda", "-O3"])


def assembled(source, tmp_path, chip="sm_90a"):
    """The PTX, which ptxas must accept if it is installed."""
    ptx = compiled(source, chip).assembly()
    if shutil.which("ptxas"):
        (tmp_path / "k.ptx").write_text(ptx)
        done = subprocess.run(
            ["ptxas", f"-arch={chip}", "-O0", "k.ptx"], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
    return ptx


@pytest.mark.parametrize("case", [*cuda_values.FP8, *cuda_values.E8M0, *cuda_values.HALVES], ids=str)
def test_value_in_software(case):
    values.check(case, partial(values.on_cpu, chip="sm_80"))


@pytest.mark.parametrize(
    "case", [case for case in cuda_values.FP8 if re.search(r"\bfloat\d?\b", str(case))], ids=str
)
def test_fp8_value_on_the_chips_instructions(case):
    values.check(case, partial(values.on_cpu, chip="sm_90", models=minifloats.NVIDIA_MODELS))


def test_fp8_types_have_cudas_symbols_and_convert_only_when_asked(tmp_path):
    source = """#include <cuda_fp8.h>
        static_assert(!std::is_convertible_v<float, __nv_fp8_e4m3>);
        static_assert(!std::is_convertible_v<__nv_fp8_e4m3, float>);
        static_assert(cudaRoundNearest == 0 && cudaRoundMinInf == 3);
        __global__ void k(__nv_fp8x4_e5m2 *p, float4 v, __nv_fp8_e4m3 x) {
          v.x = float(x), *p = __nv_fp8x4_e5m2(v);
        }"""
    ptx = assembled(source, tmp_path)
    assert "_Z1kP15__nv_fp8x4_e5m26float413__nv_fp8_e4m3" in ptx
    assert re.findall(r"cvt\S*e.m.x2\S*", ptx) == [
        "cvt.rn.f16x2.e4m3x2",
        *["cvt.rn.satfinite.e5m2x2.f32"] * 2,
    ]


def test_functions_on_packed_integers():
    random, count = np.random.default_rng(0), 2000
    some_bytes = random.choice([0, 1, 0x7F, 0x80, 0x81, 0xFF, *random.integers(0, 256, 6)], (3, count, 4))
    a, b, c = words = some_bytes.astype(np.uint8).view(np.uint32)
    stores = "".join(f"out[{index * count} + i] = {code};\n" for index, code in enumerate(cuda_values.PACKED))
    source = f"""#include <cuda_runtime.h>
        extern "C" __device__ void test(unsigned *out, const unsigned *in) {{
          for (int i = 0; i < {count}; ++i) {{
            const unsigned a = in[i], b = in[{count} + i], c = in[2 * {count} + i];
            bool high, low;
            {stores}
          }}
        }}"""
    got = np.zeros((len(cuda_values.PACKED), count, 1), np.uint32)
    cpu.run(source, got, words, chip="sm_80")
    for row, (code, reference) in zip(got, cuda_values.PACKED.items(), strict=True):
        np.testing.assert_array_equal(row, reference(a, b, c), code)


def instructions(statement, parameters):
    """Each inline instruction of a kernel, with its inputs written in place and its outputs as `_`."""
    ir = compiled(f"#include <cuda_fp16.h>\n__global__ void k({parameters}) {{ {statement}; }}").ir
    for text, constraints, arguments in re.findall(r'asm (?:sideeffect )?"(.*?);", "(.*?)"\((.*)\)', ir):
        given = [argument.split()[-1] for argument in arguments.split(", ")]
        operands = ["_"] * constraints.count("=") + ["?" if x[0] == "%" else f"{float(x):g}" for x in given]
        yield re.sub(
            r"\$(\d+)", lambda n, o=operands: o[int(n[1])], text.replace("$(", "{").replace("$)", "}")
        )


TEXEL = "{_, _, _, _}"
INSTRUCTIONS = {
    "*p = __dp4a(1, 2, 3)": "dp4a.s32.s32 _, 1, 2, 3",
    "*p = __dp2a_lo(make_ushort2(1, 1), make_uchar4(2, 1, 0, 0), 3u)": "dp2a.lo.u32.u32 _, 65537, 258, 3",
    "*p = __dp2a_hi(1, 2, 3)": "dp2a.hi.s32.s32 _, 1, 2, 3",
    "*p = __ldca((char *)p)": "ld.global.ca.u8 _, [?]",
    "*p = __ldcg((half *)p)": "ld.global.cg.u16 _, [?]",
    "*p = __ldcs(p)": "ld.global.cs.b32 _, [?]",
    "*p = __ldlu((double *)p)": "ld.global.lu.v2.b32 {_, _}, [?]",
    "*p = __ldcv((int4 *)p).w": f"ld.global.cv.v4.b32 {TEXEL}, [?]",
    "__stwb((char *)p, 7)": "st.global.wb.u8 [?], 7",
    "__stcg((short *)p, 7)": "st.global.cg.u16 [?], 7",
    "__stcs((long *)p, 9L << 32 | 7)": "st.global.cs.v2.b32 [?], {7, 9}",
    "__stwt((int4 *)p, make_int4(1, 2, 3, 4))": "st.global.wt.v4.b32 [?], {1, 2, 3, 4}",
    "*p = tex1Dfetch<int>(9, 1)": f"tex.1d.v4.s32.s32 {TEXEL}, [9, {{1}}]",
    "*p = tex1D<uchar4>(9, 1).y": f"tex.1d.v4.u32.f32 {TEXEL}, [9, {{1}}]",
    "tex2D(p, 9, 1, 2)": f"tex.2d.v4.f32.f32 {TEXEL}, [9, {{1, 2}}]",
    "*p = tex2Dgather<float4>(9, 1, 2, 2).x": f"tld4.b.2d.v4.f32.f32 {TEXEL}, [9, {{1, 2}}]",
    "*p = surf1Dread<char>(9, 1)": "suld.b.1d.b8.trap {_}, [9, {1}]",
    "surf1Dwrite(short(7), 9, 1, cudaBoundaryModeZero)": "sust.b.1d.b16.zero [9, {1}], {7}",
    "surf2Dread(p, 9, 1, 2, cudaBoundaryModeClamp)": "suld.b.2d.b32.clamp {_}, [9, {1, 2}]",
    "surf2Dwrite(make_int2(7, 8), 9, 1, 2, cudaSurfaceBoundaryMode(cudaBoundaryModeTrap))": (
        "sust.b.2d.v2.b32.trap [9, {1, 2}], {7, 8}"
    ),
}
# The arguments of each shape, its name in PTX, its coordinates there, and the lanes of a gradient.
SHAPES = {
    "1D": ("1", "1d", "1", 1),
    "2D": ("1, 2", "2d", "1, 2", 2),
    "3D": ("1, 2, 3", "3d", "1, 2, 3, 3", 4),
    "1DLayered": ("1, 2", "a1d", "2, 1", 1),
    "2DLayered": ("1, 2, 3", "a2d", "3, 1, 2, 2", 2),
    "Cubemap": ("1, 2, 3", "cube", "1, 2, 3, 3", 4),
    "CubemapLayered": ("1, 2, 3, 4", "acube", "4, 1, 2, 3", 4),
}
GRADIENTS = {
    1: ("5, 6", "{5}, {6}"),
    2: ("float2{5, 6}, float2{7, 8}", "{5, 6}, {7, 8}"),
    4: ("float4{5, 6, 7, 0}, float4{8, 7, 6, 0}", "{5, 6, 7, 7}, {8, 7, 6, 6}"),
}
for shape, (given, geometry, at, lanes) in SHAPES.items():
    rest = f"{geometry}.v4.f32.f32 {TEXEL}, [9, {{{at}}}]"
    INSTRUCTIONS[f"*p = tex{shape}<float>(9, {given})"] = f"tex.{rest}"
    INSTRUCTIONS[f"*p = tex{shape}Lod<float>(9, {given}, 5)"] = f"tex.level.{rest}, 5"
    INSTRUCTIONS[f"*p = tex{shape}Grad<float>(9, {given}, {GRADIENTS[lanes][0]})"] = (
        f"tex.grad.{rest}, {GRADIENTS[lanes][1]}"
    )
    given, geometry, at, _ = SHAPES["2DLayered" if "Cube" in shape else shape]
    INSTRUCTIONS[f"*p = surf{shape}read<int4>(9, {given}).z"] = (
        f"suld.b.{geometry}.v4.b32.trap {TEXEL}, [9, {{{at}}}]"
    )
    INSTRUCTIONS[f"surf{shape}write(7, 9, {given})"] = f"sust.b.{geometry}.b32.trap [9, {{{at}}}], {{7}}"


def test_each_operand_reaches_its_place_in_the_instruction(tmp_path):
    statements = ";\n".join(f"{statement}, p += 4" for statement in INSTRUCTIONS)
    assert dict(zip(INSTRUCTIONS, instructions(statements, "float *p"), strict=True)) == INSTRUCTIONS
    assembled(f"#include <cuda_fp16.h>\n__global__ void k(float *p) {{ {statements}; }}", tmp_path)


@pytest.mark.parametrize(
    ("statement", "instruction"),
    [
        ("*(float4 *)p = __ldg((float4 *)p + 1)", "ld.global.nc.v"),
        ("*p = __ldg(p + 1)", "ld.global.nc.b16"),
        ("atomicAdd(p, p[1])", "add.noftz.f16 "),
        ("atomicAdd((half2 *)p, half2(p[2], p[3]))", "atom.add.noftz.f16x2"),
        ("atomicAdd((nv_bfloat162 *)p, nv_bfloat162(1, 2))", "atom.add.noftz.bf16x2"),
    ],
)
def test_memory_is_reached_by_the_chips_instruction(statement, instruction, tmp_path):
    ptx = assembled(f"#include <cuda_fp8.h>\n__global__ void k(half *p) {{ {statement}; }}", tmp_path)
    assert instruction in ptx.replace("\t", " ")


def test_objects_have_cudas_symbols():
    source = "__global__ void k(cudaTextureObject_t, hipTextureObject_t, cudaSurfaceObject_t) {}"
    assert compiled(source).kernels[0].symbol == "_Z1kyyy"


@pytest.mark.parametrize("product", PRODUCTS, ids=str)
def test_a_product_of_fragments_is_its_five_instructions(product, tmp_path):
    ptx = assembled(product.source(), tmp_path, "sm_80")
    found = [
        name.replace(".sync", "").replace(".aligned", "").replace(".global", "")
        for name in re.findall(r"wmma\.\S+", ptx)
    ]
    assert found == product.instructions()


def test_a_fragment_has_cudas_symbol_and_layout():
    source = """#include <mma.h>
        using namespace nvcuda::wmma;
        using bits = fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>;
        static_assert(sizeof(bits) == 8 && bits::num_elements == 32 && bits::num_storage_elements == 1);
        static_assert(fragment<matrix_b, 32, 8, 16, nv_bfloat16, row_major>::num_elements == 4);
        __global__ void k(fragment<accumulator, 16, 16, 16, float>) {}"""
    assert (
        compiled(source).kernels[0].symbol
        == "_Z1kN6nvcuda4wmma8fragmentINS0_11accumulatorELi16ELi16ELi16EfvEE"
    )


def test_a_fragment_is_filled_in_every_element():
    source = """#include <mma.h>
        using namespace nvcuda::wmma;
        extern "C" __device__ void test(unsigned *out) {
          fragment<matrix_a, 8, 8, 32, experimental::precision::s4, row_major> nibbles;
          fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major> bits;
          fragment<accumulator, 16, 16, 16, half> halves;
          fill_fragment(nibbles, -2), fill_fragment(bits, 1), fill_fragment(halves, 2.0f);
          out[0] = nibbles.x[0], out[1] = bits.x[0], out[2] = halves.x[0], out[3] = halves.x[7];
        }"""
    out = np.zeros(4, np.uint32)
    cpu.run(source, out, chip="sm_80")
    assert out.tolist() == [0xEEEEEEEE, 0xFFFFFFFF, 2, 2]


def test_a_shape_without_an_instruction_is_refused():
    source = """#include <mma.h>
        using namespace nvcuda::wmma;
        __global__ void k(half *p) {
          fragment<matrix_a, 16, 16, 8, half, row_major> a;
          load_matrix_sync(a, p, 8);
        }"""
    with pytest.raises(hipfront.CompileError, match="no matrix instruction for this shape"):
        compiled(source)


@pytest.mark.parametrize("type", ["__half", "__nv_bfloat16", "__nv_fp8_e4m3", "__nv_fp8_e5m2", "float"])
def test_libcuxx_knows_the_limits_of_narrow_types(type):
    dtype = values.TYPES[cuda_values.known(type)][0]
    facts = ml_dtypes.finfo(dtype)
    want = {
        "min": facts.tiny,
        "max": facts.max,
        "lowest": facts.min,
        "epsilon": facts.eps,
        "round_error": 0.5,
    }
    want |= {
        "denorm_min": facts.smallest_subnormal,
        "quiet_NaN": np.nan,
        "infinity": 0 if "e4m3" in type else np.inf,
    }
    source = f"""#include <cuda/std/limits>
        #include <cuda/std/type_traits>
        #include <cuda/std/cstdint>
        using T = {type};
        using L = cuda::std::numeric_limits<const T>;
        static_assert(L::digits == {facts.nmant + 1} && cuda::std::is_same_v<cuda::std::int8_t, signed char>);
        constexpr T largest = L::max();
        extern "C" __device__ void test(T *out) {{ {"".join(f"*out++ = L::{name}();" for name in want)} }}"""
    out = np.zeros(len(want), dtype)
    cpu.run(source, out, chip="sm_80")
    np.testing.assert_array_equal(out.astype(float), [float(x) for x in want.values()])


def test_a_program_may_test_macros_that_are_named_like_cudas_headers():
    source = """#include <cuda.h>
        #include <mma.h>
        #if !defined(CUDA_HELPERS_H) && !defined(MMA_ROWS) && defined(__CUDA_FP16_TYPES_EXIST__)
        __global__ void k(CUtexObject, CUsurfObject) {}
        #endif"""
    assert [kernel.symbol for kernel in compiled(source).kernels] == ["_Z1kyy"]
