"""AMD's builtins and inline assembly, each against the same rule in NumPy."""

import ml_dtypes
import numpy as np
import pytest

import hipfront

LANES = np.arange(64)
WORDS = np.random.default_rng(0).integers(0, 1 << 32, 64, np.uint32)
BYTES = WORDS.view(np.int8).reshape(64, 4).astype(int)


def run(body, chip="gfx942", words=WORDS, options=()):
    source = f"""#include <hip/hip_runtime.h>
    __global__ void k(unsigned *out, const unsigned *in) {{
      __shared__ unsigned cells[64];
      unsigned me = threadIdx.x, x = in[me];
      {body.replace("@", "__builtin_amdgcn_")};
      out[me] = x;
    }}"""
    out = np.zeros(64, np.uint32)
    hipfront.compile(source, chip, options=options).simulate("k", 1, 64, [out, words])
    return out


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ("x = __shfl_xor(x, 33)", WORDS[LANES ^ 33]),
        ("x = @ds_permute(4 * (me + 5), x)", np.roll(WORDS, 5)),
        ("x = @update_dpp(9u, x, 0x111, 15, 15, false)", np.where(LANES % 16, np.roll(WORDS, 1), 9)),
        ("x = @sdot4(x, x, 3, false)", (BYTES * BYTES).sum(1) + 3),
        ("x = @perm(0, x, 0x00010203)", WORDS.byteswap()),
        (
            "x = @raw_buffer_load_b64(@make_buffer_rsrc((void *)in, 0, 40, 0x20000), 4 * me, 0, 0)[1]",
            np.where(LANES < 9, np.roll(WORDS, -1), 0),
        ),
        ("@global_load_lds((void *)(in + 63 - me), cells, 4, 0, 0); x = cells[me]", WORDS[::-1]),
        (r'asm("v_lshrrev_b32 %0, 4, %0\n v_add_u32 %0, %0, %1" : "+v"(x) : "v"(me))', (WORDS >> 4) + LANES),
        (
            'cells[me] = x; asm("ds_read_b32 %0, %1 offset:%2" : "=v"(x) : '
            '"v"((unsigned)(size_t)cells), "i"(8))',
            WORDS[[2] * 64],
        ),
    ],
)
def test_a_builtin_follows_its_rule(body, wanted):
    assert np.array_equal(run(body), wanted)


@pytest.mark.parametrize(("chip", "dtype"), [("gfx942", "float8_e4m3fnuz"), ("gfx950", "float8_e4m3fn")])
def test_fp8_is_the_chips_own(chip, dtype):
    values = np.geomspace(1e-4, 230, 64, dtype=np.float32)
    body = "x = __float_as_uint(@cvt_f32_fp8(@cvt_pk_fp8_f32(0, __uint_as_float(x), 0, true), 3))"
    rounded = values.astype(getattr(ml_dtypes, dtype)).astype(np.float32)
    assert np.array_equal(run(body, chip, values.view(np.uint32)).view(np.float32), rounded)


@pytest.mark.parametrize(
    ("expression", "kept", "flushed"),
    [("f * 0.5f", 1 << 22, 0), ("(f / 2) * 4", 1 << 24, 0), ("fabsf(__uint_as_float(5))", 5, 5)],
)
def test_denormals_are_flushed_on_request(expression, kept, flushed):
    body = f"float f = __uint_as_float(1 << 23); x = __float_as_uint({expression})"
    assert (run(body)[0], run(body, options=["-fgpu-flush-denormals-to-zero"])[0]) == (kept, flushed)


def test_a_transposing_read_gives_each_lane_a_column():
    body = """using Four = short __attribute__((vector_size(8)));
      cells[me] = x;
      auto rows = (__attribute__((address_space(3))) Four *)cells;
      x = (unsigned short)@ds_read_tr16_b64_v4i16(rows + me % 32)[2]"""
    assert np.array_equal(run(body, "gfx950")[:32], WORDS.view(np.uint16).reshape(2, 4, 16)[:, 2].ravel())


def test_other_assembly_is_refused():
    with pytest.raises(hipfront.CompileError, match="cannot simulate the assembly 's_mov_b64 exec, 1'"):
        run('asm volatile("s_mov_b64 exec, 1")')
