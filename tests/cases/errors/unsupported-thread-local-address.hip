thread_local constexpr int seed = 3;
__device__ const int *use() { return &seed; }
