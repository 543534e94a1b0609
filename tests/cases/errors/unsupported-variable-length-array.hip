__device__ void scratch(int n) { float values[n]; }
