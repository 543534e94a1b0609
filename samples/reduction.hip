// Sums an array. Each block leaves one partial sum; launch again on those to finish. It suits any chip.
//
//   hipfront -target-cpu gfx90a -emit-llvm samples/reduction.hip -o -
//   hipfront --offload-arch=sm_90a -S samples/reduction.hip -o -

#include <hip/hip_runtime.h>

#define BLOCK_SIZE 256

// Launch any number of blocks of BLOCK_SIZE threads.
extern "C" __global__ void __launch_bounds__(BLOCK_SIZE) block_sums(const float *values, float *sums, unsigned count) {
  __shared__ float partial[BLOCK_SIZE];
  unsigned thread = threadIdx.x;

  // Neighbouring threads read neighbouring values, so that their loads combine.
  float sum = 0.0f;
  for (unsigned i = blockIdx.x * BLOCK_SIZE + thread; i < count; i += gridDim.x * BLOCK_SIZE)
    sum += values[i];
  partial[thread] = sum;

  // Fold the upper half onto the lower until one value is left.
  for (unsigned half = BLOCK_SIZE / 2; half > 0; half /= 2) {
    __syncthreads();
    if (thread < half)
      partial[thread] += partial[thread + half];
  }

  if (thread == 0)
    sums[blockIdx.x] = partial[0];
}
