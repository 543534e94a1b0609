__device__ unsigned long size(short s) { return sizeof(s ?: short(1)); }
__device__ int folded(int n) { return 2 ?: n; }
