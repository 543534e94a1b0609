__device__ void publish(int *flag, int order) { __atomic_store_n(flag, 1, order); }
