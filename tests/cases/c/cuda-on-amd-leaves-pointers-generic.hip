// FLAGS: -x cuda
__global__ void clear(int *p) { *p = __CUDA_ARCH__; }
