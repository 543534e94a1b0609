// FLAGS: -target-cpu gfx90a
typedef float float4 __attribute__((ext_vector_type(4)));
__device__ float4 step(float4 c) {
  return __builtin_amdgcn_mfma_f32_4x4x1f32(1, 2, c, 1 + 1, 0, 0);
}
