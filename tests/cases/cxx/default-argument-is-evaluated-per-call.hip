__device__ int fresh();
__device__ void use(int = fresh());
__device__ void twice() { use(), use(); }
