typedef float float4 __attribute__((ext_vector_type(4)));
struct Scaled { float4 values; int exponent; };
__device__ int exponent(Scaled scaled) { return scaled.exponent; }
