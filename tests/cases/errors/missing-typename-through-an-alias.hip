struct Traits { using type = int; };
template <class T> __device__ int zero() { using Own = T; return Own::type(0); }
__device__ int use() { return zero<Traits>(); }
