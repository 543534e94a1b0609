template <class T> __device__ T larger(T a, T b);
__device__ float call(float x) { return larger(x, 0); }
