// FLAGS: -triple nvptx64-nvidia-cuda -x cuda -target-cpu sm_90 -w
__global__ __attribute__((launch_bounds(-128, 2))) void k() {}
