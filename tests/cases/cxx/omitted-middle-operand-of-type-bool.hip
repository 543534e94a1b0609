__device__ bool test();
__device__ float either(float other) { return test() ?: other; }
