import re
import runpy
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import hipfront
from hipfront.target.builtins import find_builtin
from hipfront.target.layouts import COPY, NUMBERED_FORMATS, element_width, layouts_of, selector_of

FLOATS = {
    "f64": np.float64,
    "f32": np.float32,
    "xf32": np.float32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "fp6": ml_dtypes.float6_e2m3fn,
    "bf6": ml_dtypes.float6_e3m2fn,
    "f4": ml_dtypes.float4_e2m1fn,
    "e8": ml_dtypes.float8_e8m0fnu,
}
FNUZ = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}
PAIRS = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
ROOM = 128  # bytes for each lane's operand
VECTORS = "template <class T, int N> using V = T __attribute__((ext_vector_type(N)));\n"


def spell(type):
    return f"V<{type.scalar}, {type.lanes}>" if type.lanes else type.scalar


class Product:
    """One call of a builtin by one wave. `inputs` has whole matrices, which a test may change."""

    def __init__(self, name, chip, **modifiers):
        self.row, self.chip, self.modifiers = find_builtin(f"__builtin_amdgcn_{name}"), chip, modifiers
        self.layouts, self.wave = layouts_of(self.row), self.row.wave_size or 64
        matrix, rng = self.row.matrix, np.random.default_rng(1)
        blocks, m, n, k = matrix.blocks, matrix.m, matrix.n, matrix.k
        self.formats = {"a": matrix.a, "b": matrix.b, "c": matrix.c, "d": matrix.d, "index": "i2"}
        step = 2 if "index" in self.layouts else 1
        self.inputs = {"c": rng.integers(-9, 10, (blocks, m, n)).astype(float)}
        for side, shape in (("a", (blocks, m, k // step)), ("b", (blocks, k, n))):
            if self.formats[side] == "f8f6f4":
                self.formats[side] = NUMBERED_FORMATS[modifiers.get(f"format_{side}", 0)]
            choices = [-3, -1.5, -0.5, 0, 1, 2, 4] if self.formats[side] in FLOATS else range(-8, 8)
            if self.formats[side].startswith("iu") and not modifiers.get(f"signed_{side}"):
                choices = range(1 << element_width(self.formats[side]))
            self.inputs[side] = rng.choice(choices, shape).astype(float)
            if f"scale_{side}" in self.layouts:
                axis, count = 2 if side == "a" else 1, self.layouts[f"scale_{side}"].size("k")
                scales = 2.0 ** rng.integers(-2, 3, (*shape[:axis], count, *shape[axis + 1 :]))
                self.inputs[f"scale_{side}"] = scales.repeat(k // count, axis)
                self.formats[f"scale_{side}"] = "fp8" if modifiers.get(f"scale_format_{side}") else "e8"
        if step == 2:
            self.inputs["index"] = rng.choice(PAIRS, (1, m, k // 4)).reshape(1, m, k // 2)

    def dtype(self, name):
        format = self.formats[name]
        return FNUZ[format] if format in FNUZ and self.chip == "gfx942" else FLOATS.get(format, np.int64)

    def bit_places(self, name, shape):
        """The lanes of each copy, and the bits of each element."""
        width = element_width(self.formats[name].replace("e", ""))
        key = "c" if name == "d" else name
        layout = self.layouts.get(f"narrow_{key}" if width < 8 else "", self.layouts[key])
        axes = "bmn" if key == "c" else "bkn" if key.endswith("b") else "bmk"
        step = self.row.matrix.k // shape[2] if axes == "bmk" else 1
        ranges = [range(shape[0]), range(shape[1]), range(0, step * shape[2], step)]
        selected = 0 if self.modifiers.get("cbsz") else self.modifiers.get(selector_of(self.row, key), 0)
        lanes, slots = np.array(layout.places(list(zip(axes, ranges, strict=True)), selected)).T[..., None]
        return [lanes + 16 * copy for copy in range(layout.size(COPY))], slots * width + np.arange(width)

    def registers(self, name):
        matrix = self.inputs[name]
        copies, bits = self.bit_places(name, matrix.shape)
        stored = matrix.astype(self.dtype(name)).reshape(-1, 1).view(np.uint8)
        registers = np.ones((self.wave, 8 * ROOM), np.uint8)
        for lanes in copies:
            registers[lanes, bits] = np.unpackbits(stored, 1, bits.shape[1], "little")
        return np.packbits(registers, 1, "little")

    def source(self):
        def lane_value(name, type):
            return f"*({spell(type)} *)({name} + {ROOM} * __builtin_amdgcn_workitem_id_x())"

        arguments = [
            str(self.modifiers.get(p.name, 0))
            if p.immediate or p.name in self.modifiers
            else lane_value(p.name, p.type)
            for p in self.row.parameters
        ]
        parameters = ", ".join(f"char *{name}" for name in ["d", *self.inputs])
        call = f"{self.row.name}({', '.join(arguments)})"
        return (
            f"{VECTORS}__global__ void k({parameters}) {{\n{lane_value('d', self.row.result)} = {call};\n}}"
        )

    def run(self, **registers):
        options = ["-mwavefrontsize64"] if self.row.wave_size == 64 else []
        self.result = np.zeros((self.wave, ROOM), np.uint8)
        arguments = [registers[name] if name in registers else self.registers(name) for name in self.inputs]
        hipfront.compile(self.source(), self.chip, options=options).simulate(
            "k", 1, self.wave, [self.result, *arguments]
        )
        shape = self.inputs["c"].shape
        (lanes,), bits = self.bit_places("d", shape)
        stored = np.packbits(np.unpackbits(self.result, 1, bitorder="little")[lanes, bits], 1, "little")
        return stored.view(FLOATS.get(self.formats["d"], np.int32)).astype(float).reshape(shape)

    def expected(self, **changed):
        inputs = self.inputs | changed
        a, b = (inputs[side] * inputs.get(f"scale_{side}", 1) for side in "ab")
        if "index" in inputs:
            dense = np.zeros((1, a.shape[1], b.shape[1]))
            np.put_along_axis(dense, np.arange(a.shape[2]) // 2 * 4 + inputs["index"], a, 2)
            a = dense
        return (a @ b + inputs["c"]).astype(self.dtype("d")).astype(float)


BYTES = ["fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8"]
CASES = [
    *[
        (f"{name}_{types}", "gfx1250", {})
        for types in BYTES
        for name in ("wmma_f16_16x16x64", "wmma_f16_16x16x128")
    ],
    *[(f"swmmac_f16_16x16x128_{types}", "gfx1250", {}) for types in BYTES],
    *[(f"wmma_{type}_16x16x32_f16", "gfx1250", {}) for type in ("f16", "f32")],
    *[(f"swmmac_{type}_16x16x64_f16", "gfx1250", {}) for type in ("f16", "f32")],
    ("wmma_bf16f32_16x16x32_bf16", "gfx1250", {}),
    ("wmma_f32_16x16x128_f8f6f4", "gfx1250", {"format_a": 3, "format_b": 1}),
    ("wmma_scale_f32_16x16x128_f8f6f4", "gfx1250", {"format_b": 2, "scale_select_a": 1}),
    (
        "wmma_scale16_f32_32x16x128_f4",
        "gfx1250",
        {"scale_format_a": 2, "scale_format_b": 2, "scale_select_b": 1},
    ),
    ("mfma_f32_32x32x2bf16", "gfx908", {}),
    ("mfma_f64_16x16x4f64", "gfx90a", {}),
    ("mfma_i32_4x4x4i8", "gfx90a", {}),
    ("mfma_f32_16x16x32_fp8_bf8", "gfx942", {}),
    ("mfma_f32_16x16x32_fp8_bf8", "gfx950", {}),
    ("mfma_scale_f32_32x32x64_f8f6f4", "gfx950", {"format_a": 4, "opsel_a": 3, "opsel_b": 1}),
    ("smfmac_f32_16x16x32_f16", "gfx942", {"abid": 3}),
    ("smfmac_f32_16x16x32_f16", "gfx942", {"abid": 3, "cbsz": 1}),
    ("smfmac_i32_32x32x64_i8", "gfx950", {}),
    ("wmma_bf16_16x16x16_bf16_w64", "gfx1100", {"opsel": 1}),
    ("wmma_i32_16x16x16_iu4_w32", "gfx1100", {"signed_a": 1}),
    ("wmma_i32_16x16x16_iu8_w64_gfx12", "gfx1201", {"signed_b": 1}),
    ("swmmac_i32_16x16x32_iu4_w64", "gfx1201", {"signed_a": 1, "signed_b": 1}),
]


@pytest.mark.parametrize(("name", "chip", "modifiers"), CASES)
def test_a_product_agrees_with_numpy(name, chip, modifiers):
    product = Product(name, chip, **modifiers)
    np.testing.assert_array_equal(product.run(), product.expected())


def test_cbsz_and_abid_broadcast_a_block_of_a():
    product = Product("mfma_f32_4x4x4f16", "gfx942", cbsz=2, abid=1)
    np.testing.assert_array_equal(product.run(), product.expected(a=product.inputs["a"][1::4].repeat(4, 0)))


@pytest.mark.parametrize(("blgp", "blocks"), [(1, [0, 1, 0, 1]), (3, [1, 2, 3, 0]), (6, [2, 2, 2, 2])])
def test_blgp_moves_b_between_lanes(blgp, blocks):
    product = Product("mfma_f32_16x16x1f32", "gfx90a", blgp=blgp)
    np.testing.assert_array_equal(product.run(), product.expected(b=product.inputs["b"][blocks]))


@pytest.mark.parametrize(
    ("name", "chip", "modifiers", "changes"),
    [
        ("mfma_f64_4x4x4f64", "gfx942", {"blgp": 5}, {"a": np.negative, "c": np.negative}),
        ("swmmac_f32_16x16x64_f16", "gfx1250", {"neg_b": 1}, {"b": np.negative}),
        ("wmma_f32_16x16x4_f32", "gfx1250", {"mod_c": 1}, {"c": np.negative}),
        ("wmma_f32_16x16x4_f32", "gfx1250", {"mod_c": 2}, {"c": abs}),
        ("wmma_f32_16x16x4_f32", "gfx1250", {"mod_c": 3}, {"c": lambda c: -abs(c)}),
    ],
)
def test_modifiers_change_signs(name, chip, modifiers, changes):
    product = Product(name, chip, **modifiers)
    changed = {key: change(product.inputs[key]) for key, change in changes.items()}
    np.testing.assert_array_equal(product.run(), product.expected(**changed))


@pytest.mark.parametrize("clamp", [0, 1])
def test_integers_wrap_unless_clamped(clamp):
    product = Product("wmma_i32_16x16x16_iu8_w32", "gfx1100", signed_a=1, clamp=clamp)
    product.inputs["c"][0, :8], product.inputs["c"][0, 8:] = 2**31 - 9, 9 - 2**31
    exact = product.expected()
    expected = exact.clip(-(2**31), 2**31 - 1) if clamp else exact.astype(np.int64).astype(np.int32)
    assert (expected != exact).any()
    np.testing.assert_array_equal(product.run(), expected)


def test_xf32_keeps_ten_bits_of_fraction():
    product = Product("mfma_f32_16x16x8_xf32", "gfx942")
    expected = product.expected()
    product.inputs["a"] *= 1 + 2.0**-11
    np.testing.assert_array_equal(product.run(), expected)


def test_a_tied_wmma_keeps_the_other_halves_of_c():
    product = Product("wmma_f16_16x16x16_f16_tied_w32", "gfx1100", opsel=1)
    c = product.registers("c")
    c.view(np.uint16)[:, :16:2] = np.arange(256).reshape(32, 8)
    np.testing.assert_array_equal(product.run(c=c), product.expected())
    assert product.result.view(np.uint16)[:, :16:2].ravel().tolist() == list(range(256))


def test_an_element_of_b_that_no_index_picks_is_not_used():
    product = Product("swmmac_f32_16x16x32_f16_w32", "gfx1201")
    product.inputs["index"][:] = [0, 2] * 8
    expected = product.expected()
    product.inputs["b"][:, 1::2] = np.nan
    np.testing.assert_array_equal(product.run(), expected)


def test_an_mfma_whose_scales_are_the_constant_0_is_not_scaled():
    product = Product("mfma_scale_f32_16x16x128_f8f6f4", "gfx950", scale_a=0, scale_b=0)
    np.testing.assert_array_equal(product.run(), product.expected(scale_a=1, scale_b=1))


def test_scales_that_merely_turn_out_to_be_0_are_refused():
    zeros = np.zeros((64, ROOM), np.uint8)
    with pytest.raises(hipfront.CompileError, match="scales are all 0"):
        Product("mfma_scale_f32_16x16x128_f8f6f4", "gfx950").run(scale_a=zeros, scale_b=zeros)


def test_the_halves_of_a_gfx11_wave_must_agree():
    product = Product("wmma_f32_16x16x16_f16_w32", "gfx1100")
    b = product.registers("b")
    b[31, 0] ^= 1
    with pytest.raises(hipfront.CompileError, match=r":3:\d+: error: .*do not all hold the same A and B"):
        product.run(b=b)


@pytest.mark.parametrize(
    ("name", "chip", "modifiers", "message"),
    [
        ("mfma_f32_32x32x4f16", "gfx942", {"cbsz": 2}, "with 2 for 'cbsz'"),
        ("mfma_f32_32x32x4f16", "gfx942", {"cbsz": 1, "abid": 2}, "with 2 for 'abid'"),
        ("mfma_f32_32x32x8f16", "gfx942", {"blgp": 1}, "with 1 for 'blgp'"),
        ("wmma_scale_f32_32x16x128_f4", "gfx1250", {"scale_format_a": 1, "scale_format_b": 1}, "E5M3"),
        ("wmma_scale_f32_32x16x128_f4", "gfx1250", {"scale_b": 0}, "the constant 0"),
        ("wmma_f32_16x16x16_f16_w32_gfx12", "gfx1170", {}, "layout is not known"),
    ],
)
def test_what_is_not_documented_is_an_error_at_the_call(name, chip, modifiers, message):
    with pytest.raises(hipfront.CompileError, match=rf":3:\d+: error: cannot simulate .*{message}"):
        Product(name, chip, **modifiers).run()


PARTLY_SET = (
    VECTORS
    + """__global__ void k(float *d, int rows, int lanes) {
  int lane = __builtin_amdgcn_workitem_id_x();
  V<_Float16, 4> a, b = 1;
  if (lane % 16 < 4) a = 2;
  V<float, 4> sums = {};
  if (lane < lanes) sums = __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, sums, 0, 0, 0);
  if (lane / 16 * 4 < rows) d[lane] = sums[0];
}"""
)


def test_an_unset_row_of_a_spoils_only_its_row_of_d():
    result, d = hipfront.compile(PARTLY_SET, "gfx942"), np.zeros(64, np.float32)
    result.simulate("k", 1, 64, [d, 4, 64])
    assert d.tolist() == [32] * 16 + [0] * 48
    with pytest.raises(hipfront.KernelFault, match=r":8:\d+: error: .*never set"):
        result.simulate("k", 1, 64, [d, 8, 64])


def test_a_wave_with_inactive_lanes_is_refused():
    with pytest.raises(hipfront.CompileError, match=r":7:\d+: error: .*inactive lanes"):
        hipfront.compile(PARTLY_SET, "gfx942").simulate("k", 1, 64, [np.zeros(64, np.float32), 4, 63])


# This places the elements by formulas of its own, not by the table.
SPARSE = (
    VECTORS
    + """__global__ void k(float *d, _Float16 *kept, unsigned char *places, _Float16 *b) {
  int lane = __builtin_amdgcn_workitem_id_x(), i = lane % 16, group = lane / 16;
  V<_Float16, 16> row;
  V<_Float16, 32> column;
  unsigned index = 0;
  for (int s = 0; s < 16; s++) row[s] = kept[32 * i + s / 8 * 16 + 8 * group + s % 8];
  for (int s = 0; s < 16; s++) index |= unsigned(places[32 * i + 16 * group + s]) << 2 * s;
  for (int s = 0; s < 32; s++) column[s] = b[16 * (s / 16 * 32 + 16 * group + s % 16) + i];
  auto sums = __builtin_amdgcn_swmmac_f32_16x16x64_f16(0, row, 0, column, V<float, 8>{}, index, 0, 0);
  for (int s = 0; s < 8; s++) d[16 * (8 * group + s) + i] = sums[s];
}"""
)


@pytest.mark.parametrize("check", [False, True])
def test_a_sparse_kernel_for_gfx1250(check):
    product, d = Product("swmmac_f32_16x16x64_f16", "gfx1250"), np.zeros((1, 16, 16), np.float32)
    kept, b = (product.inputs[name].astype(np.float16) for name in "ab")
    arguments = [d, kept, product.inputs["index"].astype(np.uint8), b]
    hipfront.compile(SPARSE, "gfx1250").simulate("k", 1, 32, arguments, check=check)
    np.testing.assert_array_equal(d, product.expected(c=0))


class AssembledProduct(Product):
    def source(self):
        head, _, arguments = super().source().partition(f" = {self.row.name}(")
        a, b, c, *rest = re.split(r", (?=\*|\d+[,)])", arguments.partition(");")[0])
        inputs = ", ".join(f'"v"({text})' for text in [a, b, *[text for text in rest if "index" in text]])
        return f'{head} = ({{ auto sums = {c}; asm("{self.line}" : "+v"(sums) : {inputs}); sums; }});\n}}'


@pytest.mark.parametrize(
    ("line", "name", "chip", "modifiers"),
    [
        ("v_mfma_f32_32x32x8f16 %0, %1, %2, %0", "mfma_f32_32x32x8f16", "gfx90a", {}),
        ("v_mfma_f32_32x32x4_2b_bf16 %0, %1, %2, 0", "mfma_f32_32x32x4bf16_1k", "gfx942", {}),
        ("v_smfmac_i32_16x16x64_i8 %0, %1, %2, %3 abid:1", "smfmac_i32_16x16x64_i8", "gfx942", {"abid": 1}),
        ("v_wmma_f32_16x16x16_f16 %0, %1, %2, %0", "wmma_f32_16x16x16_f16_w32", "gfx1100", {}),
        ("v_wmma_f32_16x16x16_f16 %0, %1, %2, %0", "wmma_f32_16x16x16_f16_w64_gfx12", "gfx1201", {}),
    ],
)
def test_a_matrix_instruction_in_inline_assembly(line, name, chip, modifiers):
    product = AssembledProduct(name, chip, **modifiers)
    product.line = line
    np.testing.assert_array_equal(
        product.run(), product.expected(**({"c": 0} if line.endswith(", 0") else {}))
    )


def test_a_modifier_in_assembly_is_never_ignored():
    product = AssembledProduct("wmma_f32_16x16x16_f16_w32", "gfx1100")
    product.line = "v_wmma_f32_16x16x16_f16 %0, %1, %2, %0 neg_lo:[1,0,0]"
    with pytest.raises(hipfront.CompileError, match="cannot simulate the assembly"):
        product.run()


def test_the_sample_passes():
    sample = runpy.run_path(str(Path(__file__).parents[2] / "samples" / "test_wmma_gemm.py"))
    sample["test_it_agrees_with_numpy"](32, 48, 64)
    sample["test_a_size_that_is_no_multiple_of_16_is_caught"]()
