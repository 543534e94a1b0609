typedef __fp16 halves __attribute__((ext_vector_type(2)));
__device__ halves twice(halves h) { return h + h; }
