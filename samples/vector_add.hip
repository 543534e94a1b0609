// Adds two vectors, one element to a thread. It suits any chip.
//
//   hipfront -target-cpu gfx942 -emit-llvm samples/vector_add.hip -o -

// In the HIP runtime's words: blockIdx.x * blockDim.x + threadIdx.x.
__device__ unsigned global_index() {
  return __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() +
         __builtin_amdgcn_workitem_id_x();
}

// extern "C" keeps the symbol plain, so that a loader can ask for "vector_add".
extern "C" __global__ void vector_add(const float *a, const float *b, float *sum, unsigned count) {
  unsigned i = global_index();
  // The last block may have more threads than there are elements left.
  if (i < count)
    sum[i] = a[i] + b[i];
}
