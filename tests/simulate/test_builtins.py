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
        ("if (me % 2) x = @wave_reduce_max_u32(x, 0)", np.where(LANES % 2, WORDS[1::2].max(), WORDS)),
        ("x = @wave_reduce_min_i32(x, 0)", [WORDS[WORDS.view(np.int32).argmin()]] * 64),
        ("x = @wave_reduce_sub_u32(me, 0) + 3000", [3000 - LANES.sum()] * 64),
        ("x = @wave_reduce_fadd_f32(me, 0)", [LANES.sum()] * 64),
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


@pytest.mark.parametrize(
    ("chip", "call", "width", "lanes"),
    [
        # Which lane has read each of the elements that lane 9 gets.
        ("gfx950", "ds_read_tr16_b64_v4i16((Shared(short, 4))row)", 16, [2, 6, 10, 14]),
        ("gfx950", "ds_read_tr8_b64_v2i32((Shared(int, 2))row)", 8, range(1, 16, 2)),
        ("gfx950", "ds_read_tr6_b96_v3i32((Shared(int, 3))row)", 6, range(16)),
        ("gfx950", "ds_read_tr4_b64_v2i32((Shared(int, 2))row)", 4, range(16)),
        ("gfx1250", "ds_load_tr16_b128_v8i16((Shared(short, 8))row)", 16, range(8, 16)),
        ("gfx1250", "ds_load_tr8_b64_v2i32((Shared(int, 2))row)", 8, [4, 5, 6, 7, 12, 13, 14, 15]),
        ("gfx1250", "ds_load_tr4_b64_v2i32((Shared(int, 2))row)", 4, [*range(8), *range(16, 24)]),
        ("gfx1201", "global_load_tr_b64_v2i32((Vector<int, 2> *)(in + me))", 8, range(8, 16)),
    ],
)
def test_a_transposing_load_gives_each_lane_a_column(chip, call, width, lanes):
    source = f"""#include <hip/hip_runtime.h>
    template <class T, int n> using Vector = T __attribute__((ext_vector_type(n)));
    #define Shared(T, n) __attribute__((address_space(3))) Vector<T, n> *
    __global__ void k(char *out, uint4 *in) {{
      __shared__ uint4 cells[64];
      unsigned me = threadIdx.x;
      auto row = &(cells[me] = in[me]);
      auto column = __builtin_amdgcn_{call};
      if (me == 9) memcpy(out, &column, {width * len(lanes) // 8});
    }}"""
    rows, out = np.random.default_rng(0).integers(0, 256, (64, 16), np.uint8), np.zeros(16, np.uint8)
    hipfront.compile(source, chip).simulate("k", 1, 64, [out, rows])
    size = width * len(lanes)
    elements = np.unpackbits(rows, axis=1, bitorder="little")[:, :size].reshape(64, -1, width)
    assert np.array_equal(
        np.unpackbits(out, bitorder="little")[:size], elements[lanes, 9 % len(lanes)].ravel()
    )


def read(flags, stride=0, soffset=0):
    resource = f"@make_buffer_rsrc((void *)in, {stride}, 40, {flags})"
    return f"x = @raw_buffer_load_b32({resource}, 4 * me, {soffset}, 0)"


def read_record(flags):
    resource = f"@make_buffer_rsrc((void *)in, 8, 10, {flags})"
    return f"@struct_ptr_buffer_load_lds({resource}, cells, 4, me, 4, 0, 0, 0); x = cells[me]"


@pytest.mark.parametrize(
    ("chip", "body", "wanted"),
    [
        ("gfx942", read(0x20000, soffset=8), WORDS[2:10]),
        ("gfx950", read(0x20000, stride="short(0xc010)"), WORDS[:10]),
        ("gfx942", read(0), []),
        ("gfx942", read_record(0x20000), WORDS[1:20:2]),
        ("gfx1100", read(0x31004000, soffset=8), WORDS[2:10]),
        ("gfx1100", read(0x21004000), WORDS),
        ("gfx1250", read(0), WORDS[:10]),
    ],
)
def test_a_buffer_gives_zeros_out_of_its_range(chip, body, wanted):
    assert np.array_equal(run(body, chip), np.r_[wanted, np.zeros(64 - len(wanted))])


def test_a_buffer_that_adds_the_lane_is_refused():
    with pytest.raises(
        hipfront.CompileError, match="cannot simulate a buffer whose resource has these flags"
    ):
        run(read(0x820000))


def test_twelve_bytes_to_shared_memory_take_sixteen():
    body = (
        "__shared__ uint4 wide[64]; wide[me].w = 1; @global_load_lds((void *)(in + me / 2), wide, 12, 0, 0);"
    )
    assert np.array_equal(run(body + "x = wide[me].z + wide[me].w", "gfx950"), WORDS[LANES // 2 + 2] + 1)


def convert(body, values, chip="gfx950"):
    types = "".join(
        f"using {name}{n} = {type} __attribute__((ext_vector_type({n})));"
        for name, type in (("F", "float"), ("S", "short"), ("H", "_Float16"))
        for n in (2, 8, 16)
    )
    source = f"{types} float f = __uint_as_float(x); x = __float_as_uint({body})"
    return run(source, chip, np.asarray(values, np.float32).view(np.uint32)).view(np.float32)


@pytest.mark.parametrize(
    ("dtype", "body"),
    [
        ("float4_e2m1fn", "@cvt_scalef32_pk_f32_fp4(@cvt_scalef32_pk_fp4_f32(~0, 0, f, 5, 2), 4, 2)[1]"),
        (
            "float6_e2m3fn",
            "@cvt_scalef32_pk32_f32_fp6(@cvt_scalef32_2xpk16_fp6_f32(F16{}, F16{0, f}, 4), 4)[3]",
        ),
        (
            "float6_e3m2fn",
            "@cvt_scalef32_pk32_f16_bf6(@cvt_scalef32_2xpk16_bf6_f32(F16{0, f}, F16{}, 4), 4)[2]",
        ),
        ("float8_e4m3fn", "@cvt_scalef32_f32_fp8(@cvt_scalef32_pk_fp8_f32(S2{}, 0, f, 4, true)[1], 4, 1)"),
        (
            "float8_e5m2",
            "@cvt_scalef32_f16_bf8(H2{}, @cvt_scalef32_pk_bf8_f32(S2{}, 0, f, 4, 0)[0], 4, 1, 1)[1]",
        ),
    ],
)
def test_a_scaled_conversion_divides_by_a_power_of_two_and_rounds(dtype, body):
    values = np.geomspace(0.01, 200, 64, dtype=np.float32) * (-1) ** LANES
    assert np.array_equal(
        convert(body, values), (values / 4).astype(getattr(ml_dtypes, dtype)).astype(float) * 4
    )


def test_eight_floats_are_packed_from_the_low_bits():
    body = "x = @cvt_scalef32_pk8_fp4_f32(F8{0, 1, 2, 3, 4, 6, 8, -12}, 2)"
    assert run("using F8 = float __attribute__((ext_vector_type(8)));" + body, "gfx1250")[0] == 0xF6543210


@pytest.mark.parametrize(
    "narrowed", ["@cvt_sr_fp8_f32(f, me << 26, 0, 1)", "@cvt_scalef32_sr_fp8_f32(0, 2 * f, me << 26, 2, 1)"]
)
def test_stochastic_rounding_goes_up_as_often_as_the_remainder_says(narrowed):
    rounded = convert(f"@cvt_f32_fp8({narrowed}, 1)", [-8.25] * 64)
    assert np.array_equal(rounded, np.where(LANES < 48, -8, -9))
