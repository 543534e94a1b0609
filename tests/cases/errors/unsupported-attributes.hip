__device__ __attribute__((aligned(256))) void aligned() {}
__device__ __attribute__((no_such_attribute)) void unknown() {}
__device__ int tail() { [[clang::musttail]] return tail(); }
