__attribute__((managed)) __shared__ int both;
__device__ void local() { __attribute__((managed)) int automatic; }
