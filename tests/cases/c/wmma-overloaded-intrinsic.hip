// FLAGS: -target-cpu gfx1100
typedef _Float16 half16 __attribute__((ext_vector_type(16)));
typedef float float8 __attribute__((ext_vector_type(8)));
__device__ float8 square(half16 a) { return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, a, float8{}); }
