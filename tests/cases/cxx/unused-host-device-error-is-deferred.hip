int host_only();
inline __host__ __device__ int never_used() { return host_only(); }
__global__ void kernel() {}
