template <int N> __device__ void load(__attribute__((address_space(N))) int *);
template <class T> __device__ void store(T a, __typeof__(a + 1) b);
