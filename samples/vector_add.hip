// Adds two vectors, one element to a thread. It suits any chip.
//
//   hipfront -target-cpu gfx942 -emit-llvm samples/vector_add.hip -o -
//   hipfront --offload-arch=sm_90a -S samples/vector_add.hip -o -

#include <hip/hip_runtime.h>

// extern "C" keeps the symbol plain, so that a loader can ask for "vector_add".
extern "C" __global__ void vector_add(const float *a, const float *b, float *sum, unsigned count) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  // The last block may have more threads than there are elements left.
  if (i < count)
    sum[i] = a[i] + b[i];
}
