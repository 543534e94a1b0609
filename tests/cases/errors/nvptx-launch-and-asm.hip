// FLAGS: -target-cpu sm_80
__global__ void __cluster_dims__(2) clustered() {}
__global__ void writable(__grid_constant__ int n) {}
__device__ void amd(int n) { asm("" : : "v"(n)); }
