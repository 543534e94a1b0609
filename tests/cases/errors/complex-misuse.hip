__device__ float narrowed(_Complex float z) { return z; }
__device__ bool ordered(_Complex float z) { return z < z; }
