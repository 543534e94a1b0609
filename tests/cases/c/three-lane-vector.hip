typedef float float3 __attribute__((ext_vector_type(3)));
__device__ float3 points[2];
__device__ void copy() { points[0] = points[1]; }
