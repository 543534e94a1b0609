template <class T> using Int = int;
template <class T> __device__ void fill(T, Int<T> *, int *) {}
__device__ void use() { fill(1, nullptr, nullptr); }
