template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
template <int N> __device__ Vector<short, 2 * N> ones() { return 1; }
__device__ void call() { ones<2>(); }
