__host__ int side() { return 0; }
__device__ int side() { return 1; }
__host__ __device__ int ask() { return side(); }
