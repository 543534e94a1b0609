typedef float float2 __attribute__((vector_size(8)));
typedef int int2 __attribute__((vector_size(8)));
__device__ int2 positive(float2 v) { return v > 0; }
