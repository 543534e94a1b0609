__device__ _Complex float complex;
__device__ _BitInt(7) narrow;
__device__ _Atomic(int) atomic;
__device__ void deduce() { __auto_type n = 1; }
