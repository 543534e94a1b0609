typedef float float3 __attribute__((ext_vector_type(3)));
struct Ray { float3 origin, direction, color, normal; };
__device__ float swizzled(float3 v) { return (-v).y; }
__device__ Ray mostly_zero(float x) { return {float3{x, x, x}}; }
