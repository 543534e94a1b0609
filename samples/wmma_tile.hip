// Multiplies two 16x16 half-precision matrices with one matrix instruction. It suits RDNA 3 (gfx11):
// other generations have other builtins, and spread a tile over the lanes differently.
//
//   hipfront -target-cpu gfx1100 -emit-llvm samples/wmma_tile.hip -o -

typedef _Float16 half16 __attribute__((ext_vector_type(16)));
typedef float float8 __attribute__((ext_vector_type(8)));

enum { TILE = 16, WAVE_SIZE = 32 };

// c = a * b, all three row-major. Launch one wave: its 32 lanes hold the tile between them.
extern "C" __global__ void __launch_bounds__(WAVE_SIZE)
    wmma_tile(const _Float16 *a, const _Float16 *b, float *c) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();

  // Lane i holds row i of a and column i of b. Lanes 16 to 31 must repeat lanes 0 to 15.
  unsigned i = lane % TILE;
  half16 row, column;
#pragma unroll
  for (int k = 0; k < TILE; ++k) {
    row[k] = a[i * TILE + k];
    column[k] = b[k * TILE + i];
  }

  float8 product = {};
  product = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(row, column, product);

  // Lane i gets the even rows of column i of the product, and lane 16 + i gets the odd rows.
#pragma unroll
  for (int n = 0; n < 8; ++n)
    c[(2 * n + lane / TILE) * TILE + i] = product[n];
}
