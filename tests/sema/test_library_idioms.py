"""Idioms of kernel libraries for which Clang's IR is not the measure."""

import hipfront


def test_static_member_through_a_reference_sizes_an_array() -> None:
    source = """struct Tile { static constexpr int rows = 6; };
    __global__ void k(const Tile &tile, int *out) { int part[tile.rows / 2]; *out = sizeof part; }"""
    ir = hipfront.compile(source, "gfx942").ir
    assert "alloca [3 x i32]" in ir
    assert "store i32 12," in ir
