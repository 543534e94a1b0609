"""Inline assembly, against the same rule in NumPy."""

import ml_dtypes
import numpy as np
import pytest

import hipfront

LANES = np.arange(64, dtype=np.uint32)
X, Y = np.random.default_rng(1).integers(0, 1 << 32, (2, 64), np.uint32)
F, G = np.random.default_rng(2).normal(size=(2, 64)).astype(np.float32)
H, K = np.random.default_rng(3).normal(size=(2, 64, 2)).astype(np.float16)
BUFFER = "Four r = {unsigned(size_t(xs)), unsigned(size_t(xs) >> 32), 160, 0x20000};"


def words(values):
    values = np.asarray(values)
    return values.astype(np.uint32) if values.dtype.kind in "biu" else values.ravel().view(np.uint32)


def run(body, x=X, y=Y, chip="gfx942", **settings):
    source = f"""#include <hip/hip_runtime.h>
    using Two = unsigned __attribute__((ext_vector_type(2)));
    using Four = unsigned __attribute__((ext_vector_type(4)));
    __global__ void k(unsigned *out, unsigned *xs, unsigned *ys) {{
      __shared__ unsigned other[4], cells[256];
      unsigned me = threadIdx.x, x = xs[me], y = ys[me], at = (unsigned)(size_t)cells;
      other[0] = 0;
      {body};
      out[me] = x;
    }}"""
    out = np.zeros(64, np.uint32)
    hipfront.compile(source, chip).simulate("k", 1, 64, [out, words(x).copy(), words(y).copy()], **settings)
    return out


def statement(text):
    """x is %0 and y is %1."""
    return f'asm volatile(R"({text})" : "+v"(x) : "v"(y))'


@pytest.mark.parametrize(
    ("text", "x", "y", "wanted"),
    [
        ("v_lshrrev_b32 %0, 4, %0 ; a comment\n v_add_u32 %0, %0, %1", X, Y, (X >> 4) + Y),
        ("v_add3_u32 %0, %0, %1, -1", X, Y, X + Y - 1),
        ("v_bfe_u32 %0, %0, 16, 2*4", X, Y, X >> 16 & 255),
        ("v_bfi_b32 %0, 15, %0, %1", X, Y, X & 15 | Y >> 4 << 4),
        ("v_alignbit_b32 %0, %0, %1, 8", X, Y, X << 24 | Y >> 8),
        ("v_mul_hi_u32 %0, %0, %1", X, Y, X.astype(np.uint64) * Y >> 32),
        ("v_med3_u32 %0, %0, %1, 0", X, Y, np.minimum(X, Y)),
        ("v_sad_u32 %0, %0, %1, 1", X, Y, abs(X.astype(int) - Y) + 1),
        ("v_sub_f32 %0, -%0, |%1|", F, G, -F - abs(G)),
        ("v_mul_f32 %0, %0, 0.5 clamp", F, G, np.clip(F / 2, 0, 1)),
        ("v_fmac_f32 %0, 2.0, %1", F, G, F + 2 * G),
        ("v_max3_f32 %0, %0, %1, 1.0", F, G, np.maximum(np.maximum(F, G), 1)),
        ("v_cvt_i32_f32 %0, %0", F * 9, G, (F * 9).astype(int)),
        ("v_cvt_f16_f32 %0, %1", F, G, G.astype(np.float16).view(np.uint16)),
        ("v_cvt_f32_f16 %0, %1 src0_sel:WORD_1", X, K, K[:, 1].astype(np.float32)),
        ("v_cvt_f16_f32_sdwa %0, %1 dst_sel:WORD_1", H, G, np.c_[H[:, 0], G.astype(np.float16)]),
        ("v_mov_b32_sdwa %0, sext(%1) dst_sel:DWORD src0_sel:BYTE_2", X, Y, Y.view(np.int8)[2::4]),
        ("v_pk_add_f16 %0, %0, %1 neg_lo:[0,1]", H, K, H + K * np.float16([-1, 1])),
        ("v_pk_mul_f16 %0, %0, %1 op_sel:[1,0] op_sel_hi:[0,0]", H, K, H[:, ::-1] * K[:, :1]),
        (
            "v_cvt_pk_fp8_f32 %0, 0, %1 op_sel:[0,0,1]",
            X,
            G,
            X & 0xFFFF | words(G.astype(ml_dtypes.float8_e4m3fnuz).view(np.uint8)) << 24,
        ),
        ("v_add_u32 %0, %1, %1 row_shr:1", X, Y, np.where(LANES % 16, Y + np.roll(Y, 1), X)),
        ("v_add_u32 %0, %1, %1 row_shr:1 bound_ctrl:0", X, Y, Y + np.where(LANES % 16, np.roll(Y, 1), 0)),
        ("v_mov_b32_dpp %0, %1 quad_perm:[1,0,3,2] row_mask:1", X, Y, np.where(LANES < 16, Y[LANES ^ 1], X)),
        ("v_readlane_b32 s9, %1, 5\n s_lshl_b32 s9, s9, 1\n v_mov_b32 %0, s9", X, Y, [Y[5] << 1] * 64),
        ("ds_bpermute_b32 %0, %1, %0 offset:4", X, 4 * LANES, np.roll(X, -1)),
        ("ds_swizzle_b32 %0, %1 offset:swizzle(SWAP,4)", X, Y, Y[LANES ^ 4]),
        ("v_cmp_lt_f32 vcc, %0, %1\n v_cndmask_b32 %0, %0, %1, vcc", F, G, np.maximum(F, G)),
        (
            "v_cmp_gt_i32 s[0:1], 0, %1\n s_bcnt1_i32_b64 s0, s[0:1]\n v_mov_b32 %0, s0",
            X,
            Y,
            [(Y >> 31).sum()] * 64,
        ),
        ("v_add_co_u32 v0, vcc, %0, %1\n v_addc_co_u32 %0, vcc, 0, 0, vcc", X, Y, X + Y < X),
        (
            "s_mov_b64 s[2:3], exec\n v_cmpx_lt_u32 vcc, %0, %1\n v_mov_b32 %0, 7\n s_mov_b64 exec, s[2:3]",
            X,
            Y,
            np.where(X < Y, 7, X),
        ),
        (
            "s_mov_b32 s0, 3\n again%=: v_add_u32 %0, %0, %1\n s_sub_u32 s0, s0, 1\n"
            "s_cmp_lg_u32 s0, 0\n s_cbranch_scc1 again%=",
            X,
            Y,
            X + 3 * Y,
        ),
    ],
)
def test_an_instruction_follows_its_rule(text, x, y, wanted):
    assert np.array_equal(run(statement(text), x, y), words(wanted))


@pytest.mark.parametrize(
    ("chip", "text", "wanted"),
    [
        ("gfx1100", "v_add_nc_u32 %0, %0, %1", X + Y),
        ("gfx1100", "v_add_nc_u16 %0, %0, %1", X & 0xFFFF0000 | (X + Y) & 0xFFFF),
        ("gfx1030", "v_mov_b32 %0, %1 dpp8:[1,0,3,2,5,4,7,6]", Y[LANES ^ 1]),
        ("gfx1201", "v_cmp_lt_u32 vcc_lo, %0, %1\n v_cndmask_b32 %0, %0, %1", np.maximum(X, Y)),
        ("gfx1201", "s_barrier_signal -1\n s_barrier_wait -1\n s_wait_dscnt 0", X),
        ("gfx950", "v_mov_b32 v9, %1\n v_permlane32_swap_b32 %0, v9", np.r_[X[:32], Y[:32]]),
        ("gfx803", "s_waitcnt lgkmcnt(0)\n v_xor_b32 %0, %0, %1", X ^ Y),
    ],
)
def test_each_generation_has_its_own_instructions(chip, text, wanted):
    assert np.array_equal(run(statement(text), chip=chip), wanted)


@pytest.mark.parametrize("check", [True, False])
@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ('cells[me] = x; asm("ds_read_b32 %0, %1 offset:%2" : "=v"(x) : "v"(at), "i"(8))', [X[2]] * 64),
        (
            "for (int i = 0; i < 2; i++)"
            '  asm("ds_write_b32 %0, %1 offset:%2" :: "v"(at + 8 * me), "v"(x + i), "i"(4 * i));'
            "x = cells[2 * me + 1]",
            X + 1,
        ),
        (
            'asm("ds_write2st64_b32 %0, %1, %2 offset1:2" :: "v"((unsigned)(size_t)(cells + me)),'
            '  "v"(x), "v"(y));'
            "x = cells[me] - cells[128 + me]",
            X - Y,
        ),
        ('cells[0] = 0; asm("ds_add_u32 %0, %1" :: "v"(at), "v"(me)); x = cells[0]', [LANES.sum()] * 64),
        (
            'asm("global_load_sbyte %0, %1, %2 offset:1" : "=v"(x) : "v"(4 * me), "s"(ys))',
            Y.view(np.int8)[1::4],
        ),
        ('asm("flat_store_dword %0, %1" :: "v"(xs + me), "v"(y)); x = xs[63 - me]', Y[::-1]),
        (
            'asm("global_atomic_umax %0, %1, %2, off sc0" : "=v"(y) : "v"(xs + me), "v"(y)); x = xs[me] - y',
            np.maximum(X, Y) - X,
        ),
        ('asm("s_load_dword %0, %1, 8" : "=s"(x) : "s"(ys))', [Y[2]] * 64),
        (
            BUFFER + 'Two t; asm("buffer_load_dwordx2 %0, %1, %2, 0 offen offset:4"'
            ' : "=v"(t) : "v"(4 * me), "s"(r)); x = t.y',
            np.where(LANES < 38, np.roll(X, -2), 0),
        ),
        (
            BUFFER
            + 'asm("buffer_store_dword %0, %1, %2, 0 offen" :: "v"(y), "v"(4 * me), "s"(r)); x = xs[me]',
            np.where(LANES < 40, Y, X),
        ),
        (
            BUFFER + 'asm("s_mov_b32 m0, %0" :: "s"(at)); asm("s_add_u32 m0, %0, m0" :: "n"(8));'
            'asm("buffer_load_dword %1, %2, 0 offen lds" : "=r"(y) : "v"(4 * me), "s"(r)); x = cells[me + 2]',
            np.where(LANES < 40, X, 0),
        ),
        (
            'asm("s_mov_b32 m0, %0" :: "s"(at));'
            "__builtin_amdgcn_global_load_lds(ys + me, (__attribute__((address_space(3))) void *)0, 4, 0, 0);"
            "x = cells[me]",
            Y,
        ),
        (
            'asm("v_accvgpr_write_b32 a[%0], %1" :: "n"(70), "v"(y)); asm("v_accvgpr_read_b32 v0, a70");'
            'asm("v_sub_u32 %0, %0, v0" : "+v"(x))',
            X - Y,
        ),
        ('asm("v_not_b32 v3, v4" : "={v3}"(x) : "{v4}"(y))', ~Y),
        ('asm("" : "+s"(x))', [X[0]] * 64),
    ],
)
def test_assembly_reaches_memory_and_named_registers(body, wanted, check):
    assert np.array_equal(run(body, check=check), words(wanted))


def test_a_matrix_instruction_takes_named_registers():
    text = "v_mfma_f32_16x16x4_f32 a[4:7], %0, %1, 0\n v_accvgpr_read_b32 %0, a5"
    a, b = np.round(4 * F), np.round(4 * G)
    product = a.reshape(4, 16).T @ b.reshape(4, 16)
    assert np.array_equal(run(statement(text), a, b).view(np.float32), product[1::4].ravel())


def test_a_register_that_was_never_written_is_unset():
    with pytest.raises(hipfront.KernelFault, match="of the v registers at byte 28"):
        run(statement("v_mov_b32 %0, v7"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "s_nop 0\n s_setreg_b32 hwreg(HW_REG_MODE), s0",
            r"the assembly 's_setreg_b32 hwreg\(HW_REG_MODE\), s0'\n",
        ),
        ("v_add_nc_u32 %0, %0, %1", "the assembly 'v_add_nc_u32 %0, %0, %1': .*gfx942"),
        ("ds_read_b64 %0, %1", "the assembly 'ds_read_b64 %0, %1': .*2 VGPRs"),
        ("v_mul_f32 %0, %0, %1 mul:2", "its 'mul' is not modelled"),
        (".rept 2\n s_nop 0\n .endr", "not the directive '.rept'"),
        ("s_mov_b64 exec, 1", "does not restore exec"),
        ("s_mov_b64 exec, 1\n v_readfirstlane_b32 s0, %0", "scalar register while exec"),
        ("s_branch end\n s_getpc_b64 s[0:1]\n end:", "the assembly 's_getpc_b64"),
    ],
)
def test_other_assembly_is_refused(text, message):
    with pytest.raises(hipfront.CompileError, match=f"error: cannot simulate .*{message}"):
        run(statement(text))
