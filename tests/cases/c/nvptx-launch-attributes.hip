// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
struct Map { char bytes[128]; };
__global__ void __launch_bounds__(128, 2, 4) bounded(const __grid_constant__ Map map) {}
__global__ void __launch_bounds__(64) threads_only() {}
