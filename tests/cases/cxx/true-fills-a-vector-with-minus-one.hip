typedef float float2 __attribute__((ext_vector_type(2)));
typedef short short2 __attribute__((ext_vector_type(2)));
__device__ short2 all = true;
__device__ float2 converted(bool b) { return b; }
__device__ short2 cast(bool b) { return (short2)b + b; }
