__device__ unsigned long widen(bool b, unsigned char c) { return b ? c : 9ul; }
