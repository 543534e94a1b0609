// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
struct Pair { int a; float b; };
struct Empty {};
__device__ Pair swap(Pair p, Empty);
__global__ void kernel(Pair p, Pair *out, short s) { *out = swap(p, {}); }
