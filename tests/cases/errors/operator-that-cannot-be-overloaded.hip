struct S {};
__device__ void operator:(S, S) {}
