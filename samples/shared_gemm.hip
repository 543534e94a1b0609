// Multiplies matrices a tile at a time in shared memory, for several element types. It suits any chip.
//
//   hipfront -target-cpu gfx1201 -emit-llvm samples/shared_gemm.hip -o -
//   hipfront --offload-arch=sm_90a -S samples/shared_gemm.hip -o -

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

// c = a * b, all three row-major: a is m x k, b is k x n and c is m x n.
// Launch enough blocks of Tile x Tile threads to cover c, with x along its rows.
template <class Element, class Sum, int Tile>
__global__ void __launch_bounds__(Tile * Tile) shared_gemm(const Element *a, const Element *b, Sum *c, int m, int n, int k) {
  __shared__ Sum left[Tile][Tile], right[Tile][Tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * Tile + y, column = blockIdx.x * Tile + x;

  Sum sum = 0;
  for (int step = 0; step < k; step += Tile) {
    // Each thread fetches one element of each tile, and then uses a whole row and column of them.
    left[y][x] = row < m && step + x < k ? Sum(a[row * k + step + x]) : 0;
    right[y][x] = step + y < k && column < n ? Sum(b[(step + y) * n + column]) : 0;
    __syncthreads();
#pragma unroll
    for (int i = 0; i < Tile; ++i)
      sum += left[y][i] * right[i][x];
    __syncthreads();
  }

  if (row < m && column < n)
    c[row * n + column] = sum;
}

template __global__ void shared_gemm<half, float, 16>(const half *, const half *, float *, int, int, int);
template __global__ void shared_gemm<float, float, 16>(const float *, const float *, float *, int, int, int);
template __global__ void shared_gemm<double, double, 8>(const double *, const double *, double *, int, int, int);
