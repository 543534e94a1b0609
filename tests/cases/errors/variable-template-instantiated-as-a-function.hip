template <class T> __device__ int fill;
template __device__ void fill<float>(float);
