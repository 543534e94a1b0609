import re
from pathlib import Path

import pytest

from hipfront.isa.assembler import assemble
from hipfront.isa.scanner import column
from hipfront.isa.table import chips, table_of
from hipfront.target.chips import make_target

ROWS = Path(__file__).with_name("encodings.txt").read_text().splitlines()[1:]


def run(chip, text):
    name, _, wave_size = chip.partition("/")
    return assemble(text, name, int(wave_size or table_of(name).wave_sizes[0]))


@pytest.mark.parametrize("row", ROWS)
def test_bytes_are_llvms(row):
    chip, line, words = re.fullmatch(r"(\S+) (.*) ; (.*)", row).groups()
    program, errors = run(chip, line)
    assert not errors
    assert program.sections[0].data == b"".join(bytes.fromhex(word)[::-1] for word in words.split())


@pytest.mark.parametrize(
    ("chip", "line", "message"),
    [
        ("gfx942", "^v_ad_f32 v0, v1, v2", "invalid instruction 'v_ad_f32' did you mean 'v_add_f32'"),
        (
            "gfx1100",
            "^v_accvgpr_read_b32 v0, a0",
            "not supported on gfx1100 gfx908, gfx90a, gfx942 and gfx950 have",
        ),
        ("gfx942", "^v_fma_f32_e32 v0, v1, v2, v3", "e32 variant"),
        ("gfx942", "^v_add_f32 v0, v1", "too few operands"),
        ("gfx942", "s_nop 0, ^1", "too many operands"),
        ("gfx942", "s_nop ^0x10000", "from -32768 to 65535"),
        ("gfx942", "v_add_f32 ^v[0:1], v1, v2", "expected one VGPR"),
        ("gfx942", "v_add_f32 ^v256, v1, v2", "out of range"),
        ("gfx942", "s_mov_b64 ^s[1:2], 0", "alignment"),
        ("gfx942", "v_add_f64 v[0:1], ^v[3:4], v[6:7]", "alignment"),
        ("gfx1030", "v_mad_u64_u32 v[0:1], ^s[0:1], v2, v2, v[0:1]", "expected one SGPR"),
        ("gfx942", "^v_add_f32 v0, s1, s2", "constant bus"),
        ("gfx1030", "^v_fma_f32 v0, s1, s2, 100", "constant bus"),
        ("gfx942", "v_fma_f32 v0, v1, ^100, v2", "literal operands are not supported"),
        ("gfx1030", "v_fma_f32 v0, 100, ^101, v2", "only one unique literal"),
        ("gfx908", "v_pk_fmac_f16 v0, v1, ^0x3f800000", "literal operands are not supported"),
        ("gfx942", "v_add_f16 v0, ^1e10, v2", "out of range"),
        ("gfx942", "v_and_b32 v0, ^-v1, v2", "does not take 'neg'"),
        ("gfx942", "global_load_dword v0, v[0:1], off ^glc", "'glc' is not a modifier"),
        ("gfx942", "global_load_dword v0, v[0:1], off ^offset:4096", "from -4096 to 4095"),
        ("gfx942", "^global_atomic_add v0, v[0:1], v2, off", "needs sc0"),
        ("gfx942", "v_mov_b32 v0, v1 row_shl:1 ^row_shr:1", "conflicts"),
        ("gfx942", "s_waitcnt ^lgkmcnt(16)", "from 0 to 15"),
        ("gfx942", "s_nop ^vmcnt(0)", "no field 'vmcnt'"),
        ("gfx906", "s_getreg_b32 s0, ^hwreg(HW_REG_XCC_ID)", "gfx906 has no 'HW_REG_XCC_ID'"),
        ("gfx1100", "v_fma_f16 v0.l, v1.l, v2.l, v3.l ^op_sel:[1,0,0,0]", "conflicts"),
        ("gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 ^v2, v2", "even and the other odd"),
        ("gfx1100", "v_dual_mov_b32 v0, v1 :: ^v_dual_mov_b32 v3, v5", "different VGPR banks"),
        ("gfx1100/64", "^v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v3, v2", "wavesize=32"),
        ("gfx942", "v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], ^a[4:19]", "partially overlap"),
        ("gfx1030", "image_load ^v0, v1, s[0:7] dmask:3 dim:1D", "does not match dmask"),
        ("gfx1201", "global_load_b32 v0, v[0:1], off ^th:TH_LOAD_BYPASS", "SCOPE_SYS"),
    ],
)
def test_a_mistake_is_named_and_placed(chip, line, message):
    (error,) = run(chip, line.replace("^", "")).errors
    assert message in f"{error.message} {error.note}"
    assert column(error.line, error.token) == line.index("^") + 1


@pytest.mark.parametrize("chip", chips())
def test_the_tables_agree_with_the_compiler_on_each_chip(chip):
    assert table_of(chip).wave_sizes == make_target(chip, []).chip.wave_sizes
    assert not run(chip, "v_mov_b32 v0, 1\ns_endpgm").errors


@pytest.mark.parametrize("chip", ["gfx950", "gfx1030", "gfx1150", "gfx1201", "gfx1250"])
def test_every_row_can_be_read(chip):
    table = table_of(chip)
    assert len(table.mnemonics()) > 1000
    assert all(
        table.forms(table.canonical(name)) for name in table.mnemonics() if not name.startswith("v_dual")
    )
