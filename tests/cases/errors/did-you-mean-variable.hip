__device__ int scale(int stride) { return 2 * strdie; }
