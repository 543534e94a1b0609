template <class T, int N> __global__ void fill(T) {}
template __global__ void fill<float, 4>(float);
extern template __global__ void fill<int, 4>(int);
