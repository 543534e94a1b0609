__device__ int compute();
__device__ int dynamic = compute();
__shared__ int initialised = 1;
