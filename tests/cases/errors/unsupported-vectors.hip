typedef bool bool4 __attribute__((ext_vector_type(4)));
typedef __fp16 storage2 __attribute__((ext_vector_type(2)));
__device__ void add(storage2 *v) { v[0] = v[0] + v[1]; }
