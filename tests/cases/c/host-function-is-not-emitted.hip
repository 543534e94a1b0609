int on_host() { return 1; }
__host__ __device__ int on_both() { return 2; }
static __device__ int unused() { return 3; }
