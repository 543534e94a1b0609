__device__ void store(float *, float);
__device__ void store(int *);
__device__ void call(double *p) { store(p, 1); }
