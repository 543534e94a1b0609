// Counts how often each byte value occurs, with atomics. It suits any chip.
//
//   hipfront -target-cpu gfx1100 -emit-llvm samples/histogram.hip -o -
//   hipfront --offload-arch=sm_90a -S samples/histogram.hip -o -

#include <hip/hip_runtime.h>

constexpr unsigned BINS = 256;

// Adds to `bins`, which starts as zeros. `count` is in groups of four bytes. Any launch will do.
extern "C" __global__ void histogram(const uchar4 *bytes, unsigned *bins, unsigned count) {
  // Each block counts in shared memory first, where atomics are quick and only its own threads contend.
  __shared__ unsigned local[BINS];
  for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x)
    local[bin] = 0;
  __syncthreads();

  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    uchar4 four = bytes[i];
    atomicAdd(&local[four.x], 1);
    atomicAdd(&local[four.y], 1);
    atomicAdd(&local[four.z], 1);
    atomicAdd(&local[four.w], 1);
  }
  __syncthreads();

  for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x)
    if (local[bin] != 0)
      atomicAdd(&bins[bin], local[bin]);
}
