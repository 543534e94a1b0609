__device__ float root(float);
__device__ double root(double);
__device__ float call(int n) { return root(n); }
