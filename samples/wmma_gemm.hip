// A half-precision GEMM on the matrix cores of RDNA 4 (gfx12). test_wmma_gemm.py runs it with no GPU.
//
//   hipfront -target-cpu gfx1201 -emit-llvm samples/wmma_gemm.hip -o -

typedef _Float16 half8 __attribute__((ext_vector_type(8)));
typedef float float8 __attribute__((ext_vector_type(8)));

enum { TILE = 16, WAVE_SIZE = 32 };

// c = a * b, where a is m by k and b is k by n, all row-major and all sizes multiples of 16.
// Launch (n / 16, m / 16) blocks of one wave. Each makes one tile of c.
extern "C" __global__ void __launch_bounds__(WAVE_SIZE)
    wmma_gemm(float *c, const _Float16 *a, const _Float16 *b, int n, int k) {
  int lane = __builtin_amdgcn_workitem_id_x(), i = lane % TILE, group = lane / TILE;
  int top = __builtin_amdgcn_workgroup_id_y() * TILE, left = __builtin_amdgcn_workgroup_id_x() * TILE;

  float8 sums = {};
  for (int start = 0; start < k; start += TILE) {
    // `hipfront builtins wmma_f32_16x16x16_f16_w32_gfx12 --layout` draws this.
    half8 row, column;
    for (int slot = 0; slot < 8; ++slot) {
      int depth = start + slot / 4 * 8 + group * 4 + slot % 4;
      row[slot] = a[(top + i) * k + depth];
      column[slot] = b[depth * n + left + i];
    }
    sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(row, column, sums);
  }

  for (int slot = 0; slot < 8; ++slot)
    c[(top + 8 * group + slot) * n + left + i] = sums[slot];
}
