__device__ void count() { static thread_local int calls; }
