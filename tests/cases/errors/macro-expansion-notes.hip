#define LOAD(p) (*(p))
#define TWICE(p) (LOAD(p) + 1)
__device__ int call(int n) { return TWICE(n); }
