using Mask = bool __attribute__((ext_vector_type(8)));
using Nibbles = _BitInt(4) __attribute__((ext_vector_type(8)));
struct Counter { _Atomic(int) count; };
__device__ int read(Counter *counter) { return counter->count; }
__device__ void fill(__float128 *wide) { *wide = 1; }
__device__ bool first(Mask *mask) { return (*mask)[0]; }
__device__ void pair() { Nibbles nibbles = {1, 2}; }
