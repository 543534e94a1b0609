"""Kernels that multiply one tile through CUDA's fragments, with the instructions and the values expected."""

from itertools import product
from typing import NamedTuple

import ml_dtypes
import numpy as np

# For the name of a type in PTX: its name in C++, that of the memory that holds it, and NumPy's.
TYPES = {
    "f16": ("half", "half", np.float16),
    "bf16": ("nv_bfloat16", "nv_bfloat16", ml_dtypes.bfloat16),
    "tf32": ("precision::tf32", "float", np.float32),
    "f32": ("float", "float", np.float32),
    "f64": ("double", "double", np.float64),
    "s32": ("int", "int", np.int32),
    "s8": ("signed char", "signed char", np.int8),
    "u8": ("unsigned char", "unsigned char", np.uint8),
    **{name: (f"experimental::precision::{name}", "void", np.uint8) for name in ("s4", "u4", "b1")},
}


class Product(NamedTuple):
    shape: tuple[int, int, int]
    operand: str
    addend: str
    result: str
    left: str = "row"
    right: str = "col"
    memory: str = "row"  # the layout of the addend and the result

    def __str__(self):
        return "-".join(map(str, [*self.shape, *self[1:]]))

    def source(self):
        (m, n, k), shape = self.shape, ", ".join(map(str, self.shape))
        (operand, held, _), addend, result = TYPES[self.operand], TYPES[self.addend][0], TYPES[self.result][0]
        stride = n if self.memory == "row" else m
        rounding = "for (float &x : a.x) x = __float_to_tf32(x);" if self.operand == "tf32" else ""
        return f"""#include <mma.h>
            using namespace nvcuda::wmma;
            extern "C" __global__ void test({result} *out, {held} *left, {held} *right, {addend} *addend) {{
              fragment<matrix_a, {shape}, {operand}, {self.left}_major> a;
              fragment<matrix_b, {shape}, {operand}, {self.right}_major> b;
              fragment<accumulator, {shape}, {addend}> c;
              fragment<accumulator, {shape}, {result}> d;
              load_matrix_sync(a, left, {k if self.left == "row" else m});
              load_matrix_sync(b, right, {n if self.right == "row" else k});
              load_matrix_sync(c, addend, {stride}, mem_{self.memory}_major);
              {rounding}
              {"bmma_sync" if self.operand == "b1" else "mma_sync"}(d, a, b, c);
              store_matrix_sync(out, d, {stride}, mem_{self.memory}_major);
            }}"""

    def instructions(self):
        shape = "m{}n{}k{}".format(*self.shape)
        operands = "" if self.operand == "f16" else f".{self.operand}" * 2
        operation = ".xor.popc" if self.operand == "b1" else ""
        return [
            f"wmma.load.a.{self.left}.{shape}.{self.operand}",
            f"wmma.load.b.{self.right}.{shape}.{self.operand}",
            f"wmma.load.c.{self.memory}.{shape}.{self.addend}",
            f"wmma.mma{operation}.{self.left}.{self.right}.{shape}.{self.result}{operands}.{self.addend}",
            f"wmma.store.d.{self.memory}.{shape}.{self.result}",
        ]

    def arrays(self):
        """The kernel's three inputs, and the result that they should give."""
        (m, n, k), random = self.shape, np.random.default_rng(0)
        a, b, c = (
            random.integers(0, 2 if self.operand == "b1" else 4, size) for size in ((m, k), (k, n), (m, n))
        )
        d = c + ((a[:, :, None] ^ b).sum(1) if self.operand == "b1" else a @ b)
        placed = zip(
            (a, b, c, d),
            (self.left, self.right, self.memory, self.memory),
            (self.operand, *self[1:4]),
            strict=True,
        )
        return [in_memory(matrix if layout == "row" else matrix.T, type) for matrix, layout, type in placed]


def in_memory(matrix, type):
    flat = matrix.reshape(-1).astype(TYPES[type][2])
    if type == "b1":
        return np.packbits(flat, bitorder="little")
    return flat[::2] | flat[1::2] << 4 if type in ("s4", "u4") else flat


SQUARE = (16, 16, 16)
PRODUCTS = [
    *(
        Product(shape, operand, total, total)
        for shape in (SQUARE, (32, 8, 16), (8, 32, 16))
        for operand, total in (("f16", "f32"), ("f16", "f16"), ("bf16", "f32"), ("s8", "s32"), ("u8", "s32"))
    ),
    *(Product(SQUARE, "f16", "f16", "f32", *layouts, "col") for layouts in product(["row", "col"], repeat=2)),
    Product(SQUARE, "f16", "f32", "f16"),
    Product((16, 16, 8), "tf32", "f32", "f32"),
    Product((8, 8, 4), "f64", "f64", "f64"),
    Product((8, 8, 32), "s4", "s32", "s32"),
    Product((8, 8, 32), "u4", "s32", "s32"),
    Product((8, 8, 128), "b1", "s32", "s32"),
]
