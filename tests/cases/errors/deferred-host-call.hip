int on_host();
inline __host__ __device__ int on_both() { return on_host(); }
__global__ void kernel(int *out) { *out = on_both(); }
