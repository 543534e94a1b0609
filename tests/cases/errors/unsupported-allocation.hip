__device__ int *allocate() { return new int; }
__device__ void release(int *p) { delete p; }
__device__ void array(void *p) { new (p) int[4]; }
__device__ void pooled(void *p) { new (p, 16) int; }
