// FLAGS: -mprintf-kind=buffered
extern "C" __device__ int printf(const char *, ...);
__device__ void greet() { printf("hello\n"); }
