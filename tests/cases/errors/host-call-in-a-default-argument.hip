int on_host();
__device__ int pick(int value = on_host());
__device__ int call() { return pick(); }
