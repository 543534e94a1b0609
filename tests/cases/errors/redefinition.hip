__device__ int limit() { return 1; }
__device__ int limit() { return 2; }
