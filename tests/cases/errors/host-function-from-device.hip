int on_host();
__device__ int call() { return on_host(); }
