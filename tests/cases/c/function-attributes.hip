__device__ __attribute__((const)) int no_memory();
__device__ __attribute__((noreturn)) void stop(int);
__device__ __attribute__((always_inline)) inline int inlined() { return no_memory(); }
__device__ __attribute__((weak)) void replaceable() { stop(inlined()); }
