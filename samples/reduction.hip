// Sums an array. Each block leaves one partial sum; launch again on those to finish. It suits any chip.
//
//   hipfront -target-cpu gfx90a -emit-llvm samples/reduction.hip -o -

#define BLOCK_SIZE 256

// __syncthreads(). The barrier makes the threads wait, and the fences make their writes visible.
__device__ void sync_block() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Launch `blocks` blocks of BLOCK_SIZE threads.
extern "C" __global__ void __launch_bounds__(BLOCK_SIZE)
    block_sums(const float *values, float *sums, unsigned count, unsigned blocks) {
  __shared__ float partial[BLOCK_SIZE];
  unsigned thread = __builtin_amdgcn_workitem_id_x();
  unsigned block = __builtin_amdgcn_workgroup_id_x();

  // Neighbouring threads read neighbouring values, so that their loads combine.
  float sum = 0.0f;
  for (unsigned i = block * BLOCK_SIZE + thread; i < count; i += blocks * BLOCK_SIZE)
    sum += values[i];
  partial[thread] = sum;

  // Fold the upper half onto the lower until one value is left.
  for (unsigned half = BLOCK_SIZE / 2; half > 0; half /= 2) {
    sync_block();
    if (thread < half)
      partial[thread] += partial[thread + half];
  }

  if (thread == 0)
    sums[block] = partial[0];
}
