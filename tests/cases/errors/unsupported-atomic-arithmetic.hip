typedef __attribute__((address_space(3))) int *local_pointer;
__device__ void advance(local_pointer *p) { __atomic_fetch_add(p, 4, __ATOMIC_RELAXED); }
