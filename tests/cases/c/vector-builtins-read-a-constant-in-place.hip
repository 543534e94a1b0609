typedef int int2 __attribute__((ext_vector_type(2)));
struct Holder { int n; int2 v; };
constexpr Holder held = {1, {2, 3}};
__device__ int2 f() { return __builtin_shufflevector(held.v, held.v, 1, 0); }
__device__ int2 g() { return __builtin_convertvector(held.v, int2); }
