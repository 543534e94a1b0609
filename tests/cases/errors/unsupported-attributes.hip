__device__ __attribute__((naked)) void unused();
__device__ __attribute__((returns_twice)) void used();
__device__ void use() { used(); }
