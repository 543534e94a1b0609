import pytest
from click.testing import CliRunner

from hipfront.cli import commands
from hipfront.target.builtins import all_builtins, find_builtin
from hipfront.target.drawings import drawing
from hipfront.target.layouts import COPY, SELECT, Place, element_width, layouts_of, selector_of

ROWS = [row for row in all_builtins() if row.matrix and row.folder == "amdgcn"]
KNOWN = [row for row in ROWS if layouts_of(row)]
BITS = {"short": 16, "_Float16": 16, "__fp16": 16, "__bf16": 16, "int": 32, "float": 32}


def run(line):
    return CliRunner().invoke(commands, ["builtins", *line.split()])


def test_only_two_rows_lack_a_layout():
    assert {row.name.removeprefix("__builtin_amdgcn_") for row in ROWS if row not in KNOWN} == {
        "swmmac_bf16f32_16x16x64_bf16",
        "wmma_f64_16x16x4_f64",
    }


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row.name)
def test_a_layout_holds_each_element_once_and_fits_its_parameter(row):
    matrix, layouts = row.matrix, layouts_of(row)
    types = {parameter.name: parameter.type for parameter in row.parameters}
    assert {name for name in layouts if "narrow" not in name} == types.keys() & {
        *"abc",
        *("index", "scale_a", "scale_b"),
    }
    for name, layout in layouts.items():
        bits = [bit for bit in layout.lane_bits + layout.slot_bits if bit.axis not in (COPY, SELECT)]
        is_b, is_scale = name.endswith("b"), name.startswith("scale")
        sizes = {"b": matrix.blocks, "m": matrix.m, "n": matrix.n, "k": matrix.k}
        del sizes["k" if name == "c" else "m" if is_b else "n"]
        skipped = (4 if "scale16" in row.name else 5) if is_scale else int("index" in layouts and not is_b)
        assert sorted(bits) == sorted(
            (axis, place)
            for axis, size in sizes.items()
            for place in range(skipped if axis == "k" else 0, size.bit_length() - 1)
        )
        format = getattr(matrix, name[-1], "")
        width = 2 if name == "index" else 8 if is_scale or format == "f8f6f4" else element_width(format)
        type = types[name.removeprefix("narrow_")]
        room = BITS.get(type.scalar, 64) * (type.lanes or 1)
        used = width << len(layout.slot_bits)
        assert used <= room if name == "index" else used == room
        assert 1 << len(layout.lane_bits) <= (row.wave_size or 64)
        assert layout.size(SELECT) == 1 or selector_of(row, name)
    assert drawing(row, "").count("i = lane % ") >= len(layouts)


def test_places_follow_the_formulas_of_the_32x32_accumulator():
    layout = layouts_of(find_builtin("__builtin_amdgcn_mfma_f32_32x32x8f16"))["c"]
    assert layout.places([("m", range(32)), ("n", range(32))]) == [
        Place(32 * (i // 4 % 2) + j, 4 * (i // 8) + i % 4) for i in range(32) for j in range(32)
    ]


def test_a_drawing_has_a_row_for_each_register():
    lines = [line.split() for line in run("wmma_f32_16x16x16_f16_w32_gfx12 --layout").output.splitlines()]
    assert ["v2", "A[i][8..9]", "A[i][12..13]"] in lines
    assert ["v0", "B[0..1][i]", "B[4..5][i]"] in lines
    assert ["v7", "C[7][i]", "C[15][i]"] in lines


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wmma_f16_16x16x16_f16_w32", "v1[31:16] C[2][i] if opsel=1 C[3][i] if opsel=1"),
        ("wmma_f32_16x16x16_f16_w64", "the groups of lanes must hold the same"),
        ("swmmac_f16_16x16x64_f16", "v0 A[i][0..31] A[i][32..63]"),
        ("mfma_f64_4x4x4f64", "lanes 20-23 A[i][1] of block 1"),
        ("mfma_scale_f32_32x32x64_f8f6f4", "v3-v5 A[i][16..31] A[i][48..63]"),
        ("wmma_scale_f32_32x16x128_f4", "v8 A[i+16][0..7] A[i+16][32..39]"),
    ],
)
def test_a_drawing_shows(name, words):
    assert words in " ".join(run(f"{name} --layout").output.split())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("s_barrier", "is not a matrix builtin"),
        ("wmma_f64_16x16x4_f64", "has no known layout"),
        ("wmma_f32_16x16x16_f16_w32_gfx12 -target-cpu gfx1170", "has no known layout on gfx1170"),
        ("smfmac", "--layout draws one builtin, but 28 match 'smfmac'"),
        ("mfma_f32_4x4x4f16 -target-cpu gfx1100", "does not work on gfx1100"),
    ],
)
def test_what_cannot_be_drawn_is_an_error(line, message):
    done = run(f"{line} --layout")
    assert done.exit_code == 1
    assert message in done.output
