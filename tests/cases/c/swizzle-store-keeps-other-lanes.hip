typedef float float4 __attribute__((ext_vector_type(4)));
__device__ float4 v;
__device__ void swap() { v.xz = v.wy; }
